package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The palette of images that have colors which their sprite's palette lacks, from true-color pixels or blending.
 *
 * @param spriteIndices the entries of the sprite's palette that come first, so that their variants, ramps and cycles still apply
 * @param extraEntries the entries that follow
 */
record LocalPalette(List<Integer> spriteIndices, List<ExtraEntry> extraEntries) {
    /**
     * One image to index.
     *
     * @param area the part of the composition's canvas
     * @param approximation the same pixels as the nearest entries of the sprite's palette
     * @param mode how the image blends with what is behind it
     */
    record Part(Composition composition, Rect area, IndexedImage approximation, BlendMode mode) {}

    /**
     * An entry that has the color of the pixel (x, y) of a composition, in whichever variant or cycle step is shown.
     *
     * @param signature a hash of that pixel's colors in all variants, and of {@code mode}
     * @param nearestIndex the nearest entry of the sprite's palette
     */
    record ExtraEntry(Composition composition, int x, int y, BlendMode mode, long signature, int nearestIndex) {
        int computeColor(Palette spritePalette) {
            return composition.renderArgb(spritePalette, new Rect(x, y, 1, 1)).get(0, 0);
        }
    }

    /**
     * The images of the parts, in the indices of {@code palette} or, if that is null, of their sprite.
     *
     * @param isReduced whether the colors exceeded a palette, so that the images only approximate them
     */
    record Result(List<IndexedImage> images, @Nullable LocalPalette palette, boolean isReduced) {}

    private static final long HASH_MULTIPLIER = 0x9e3779b97f4a7c15L;

    /**
     * Indexes {@code parts} exactly, if together they fit one palette.
     *
     * @param parts at least one, from one frame of a sprite
     * @param isNeeded selects, by {@code y * width + x}, the pixels that are drawn; the others get arbitrary indices
     */
    static Result indexImages(List<Part> parts, ColorScheme scheme, IntPredicate isNeeded) {
        List<IndexedImage> approximations =
                parts.stream().map(Part::approximation).toList();
        List<Palette> palettes =
                listDisplayPalettes(parts.getFirst().composition().getPalette(), scheme);
        BitSet retainedIndices = new BitSet();
        Map<Long, Integer> extraIndices = new HashMap<>();
        List<ExtraEntry> extraEntries = new ArrayList<>();
        List<short[]> entriesByPart = new ArrayList<>();
        for (Part part : parts) {
            entriesByPart.add(classifyPixels(part, palettes, isNeeded, retainedIndices, extraIndices, extraEntries));
        }
        int capacity = Palette.MAX_SIZE - extraEntries.size();
        if (extraEntries.isEmpty() || retainedIndices.cardinality() > capacity) {
            return new Result(approximations, null, !extraEntries.isEmpty());
        }
        scheme.cycles().forEach(cycle -> retainGroup(retainedIndices, cycle.indices(), capacity));
        scheme.ramps().forEach(ramp -> retainGroup(retainedIndices, ramp.indices(), capacity));
        List<Integer> spriteIndices = retainedIndices.stream().boxed().toList();
        int[] localIndices = new int[2 * Palette.MAX_SIZE];
        Arrays.setAll(
                localIndices,
                entry -> entry < Palette.MAX_SIZE
                        ? spriteIndices.indexOf(entry)
                        : spriteIndices.size() + entry - Palette.MAX_SIZE);
        List<IndexedImage> images = new ArrayList<>();
        for (IndexedImage approximation : approximations) {
            short[] entries = entriesByPart.get(images.size());
            byte[] indices = new byte[entries.length];
            for (int offset = 0; offset < indices.length; offset++) {
                indices[offset] = (byte) Math.max(0, localIndices[entries[offset]]);
            }
            int transparentIndex = approximation.getTransparentIndex();
            images.add(IndexedImage.of(
                    approximation.getWidth(),
                    approximation.getHeight(),
                    transparentIndex == IndexedImage.OPAQUE ? IndexedImage.OPAQUE : localIndices[transparentIndex],
                    indices));
        }
        return new Result(List.copyOf(images), new LocalPalette(spriteIndices, List.copyOf(extraEntries)), false);
    }

    /** Returns whether both palettes, or neither, exist and give the same colors in every variant. */
    static boolean haveSameColors(@Nullable LocalPalette first, @Nullable LocalPalette second) {
        if (first == null || second == null) {
            return first == null && second == null;
        }
        return first.spriteIndices.equals(second.spriteIndices)
                && Arrays.equals(first.listSignatures(), second.listSignatures());
    }

    private long[] listSignatures() {
        return extraEntries.stream().mapToLong(ExtraEntry::signature).toArray();
    }

    /** Two pixels share an entry only if they have the same color in each of these palettes. */
    private static List<Palette> listDisplayPalettes(Palette palette, ColorScheme scheme) {
        return Stream.concat(
                        Stream.of(palette, scheme.applyCycles(palette, ColorCycle::stepMillis)),
                        scheme.variants().stream().map(variant -> scheme.applyVariant(palette, variant.name())))
                .distinct()
                .toList();
    }

    /**
     * Returns each pixel's sprite index, or 256 plus the index of its extra entry, and adds the entries that it needs.
     * The result is undefined once there are more than 256 extra entries.
     */
    private static short[] classifyPixels(
            Part part,
            List<Palette> palettes,
            IntPredicate isNeeded,
            BitSet retainedIndices,
            Map<Long, Integer> extraIndices,
            List<ExtraEntry> extraEntries) {
        byte[] indices = part.approximation().toBytes();
        int transparentIndex = part.approximation().getTransparentIndex();
        if (transparentIndex != IndexedImage.OPAQUE) {
            retainedIndices.set(transparentIndex);
        }
        int[][] pixels = palettes.stream()
                .map(palette ->
                        part.composition().renderArgb(palette, part.area()).getPixels())
                .toArray(int[][]::new);
        int[][] spriteColors = palettes.stream()
                .map(palette -> palette.lookupTable(transparentIndex))
                .toArray(int[][]::new);
        short[] entries = new short[indices.length];
        for (int offset = 0; offset < indices.length && extraEntries.size() <= Palette.MAX_SIZE; offset++) {
            if (!isNeeded.test(offset)) {
                continue;
            }
            int index = indices[offset] & 0xff;
            boolean isExact = part.mode() == BlendMode.NORMAL || index == transparentIndex;
            long signature = part.mode().name().hashCode();
            for (int palette = 0; palette < pixels.length; palette++) {
                int color = pixels[palette][offset];
                isExact &=
                        color == spriteColors[palette][index] || (Argb.alpha(color) == 0 && index == transparentIndex);
                signature = signature * HASH_MULTIPLIER + color;
            }
            if (isExact) {
                retainedIndices.set(index);
                entries[offset] = (short) index;
                continue;
            }
            int extraIndex = extraIndices.computeIfAbsent(signature, _ -> extraEntries.size());
            if (extraIndex == extraEntries.size()) {
                Rect area = part.area();
                extraEntries.add(new ExtraEntry(
                        part.composition(),
                        area.x() + offset % area.width(),
                        area.y() + offset / area.width(),
                        part.mode(),
                        signature,
                        index));
            }
            entries[offset] = (short) (Palette.MAX_SIZE + extraIndex);
        }
        return entries;
    }

    /** Adds a whole ramp or cycle if one of its entries is retained and all of them fit. */
    private static void retainGroup(BitSet retainedIndices, List<Integer> group, int capacity) {
        long missingCount =
                group.stream().filter(index -> !retainedIndices.get(index)).count();
        if (missingCount < group.size() && retainedIndices.cardinality() + missingCount <= capacity) {
            group.forEach(retainedIndices::set);
        }
    }
}
