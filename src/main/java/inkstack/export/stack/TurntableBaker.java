package inkstack.export.stack;

import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders a stack to indexed images, and appends a palette entry for each color that blending produces. */
final class TurntableBaker {
    private final Sprite stack;
    private final TurntableRenderer turntable;
    /** The empty name of the base palette, then the variants' names. */
    private final List<String> variantNames;

    private final boolean mayBlend;
    /** The key is an entry's color in each of {@link #variantNames}. */
    private final Map<List<Integer>, Integer> appendedIndices = new LinkedHashMap<>();

    private boolean hasOverflowed;

    TurntableBaker(Sprite stack, TurntableRenderer turntable) {
        this.stack = stack;
        this.turntable = turntable;
        variantNames = Stream.concat(
                        Stream.of(""), stack.colorScheme().variants().stream().map(PaletteVariant::name))
                .toList();
        mayBlend = IntStream.range(0, stack.getFrameCount())
                .mapToObj(frame -> Composition.of(stack, frame))
                .anyMatch(composition -> variantNames.stream()
                        .anyMatch(name -> !composition.isExactlyIndexed(
                                stack.colorScheme().applyVariant(composition.getPalette(), name))));
    }

    /** Returns an image in the indices of {@link #getPalette}. {@code yaw} is in degrees. */
    IndexedImage renderImage(int frame, double yaw) {
        IndexedImage unblended = turntable.renderIndices(frame, yaw);
        if (!mayBlend) {
            return unblended;
        }
        List<int[]> blended = variantNames.stream()
                .map(name -> turntable.renderColors(frame, yaw, name).getPixels())
                .toList();
        List<int[]> tables = variantNames.stream()
                .map(name -> stack.colorScheme()
                        .applyVariant(stack.getFramePalette(frame), name)
                        .lookupTable(stack.transparentIndex()))
                .toList();
        NearestColorSearch nearest = new NearestColorSearch(stack.getFramePalette(frame), stack.transparentIndex());
        byte[] indices = unblended.toBytes();
        for (int offset = 0; offset < indices.length; offset++) {
            boolean isUnchanged = true;
            for (int variant = 0; variant < tables.size(); variant++) {
                isUnchanged &= blended.get(variant)[offset] == tables.get(variant)[indices[offset] & 0xff];
            }
            if (!isUnchanged) {
                List<Integer> colors = new ArrayList<>();
                for (int[] pixels : blended) {
                    colors.add(pixels[offset]);
                }
                indices[offset] = (byte) allocateIndex(colors, nearest);
            }
        }
        return IndexedImage.of(unblended.getWidth(), unblended.getHeight(), unblended.getTransparentIndex(), indices);
    }

    private int allocateIndex(List<Integer> colors, NearestColorSearch nearest) {
        Integer existingIndex = appendedIndices.get(colors);
        if (existingIndex != null) {
            return existingIndex;
        }
        int index = stack.palette().size() + appendedIndices.size();
        if (index >= Palette.MAX_SIZE) {
            hasOverflowed = true;
            return nearest.findNearestIndex(colors.getFirst());
        }
        appendedIndices.put(colors, index);
        return index;
    }

    /** Returns whether a blended color took the nearest entry because the palette was full. */
    boolean hasOverflowed() {
        return hasOverflowed;
    }

    /** Returns {@code base}, the stack's palette or a frame's, with the entries appended so far. */
    Palette getPalette(Palette base) {
        return base.resize(stack.palette().size())
                .append(appendedIndices.keySet().stream()
                        .mapToInt(List::getFirst)
                        .toArray());
    }

    /** Returns the stack's color scheme, with each variant's colors for the entries appended so far. */
    ColorScheme getColorScheme() {
        List<PaletteVariant> variants = new ArrayList<>();
        for (PaletteVariant variant : stack.colorScheme().variants()) {
            int position = variants.size() + 1;
            SortedMap<Integer, Integer> overrides = new TreeMap<>(variant.colors());
            appendedIndices.forEach((colors, index) -> overrides.put(index, colors.get(position)));
            variants.add(variant.withColors(overrides));
        }
        return stack.colorScheme().withVariants(variants);
    }
}
