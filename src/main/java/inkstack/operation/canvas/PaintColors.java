package inkstack.operation.canvas;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.raster.IndexedImage;
import inkstack.style.DocumentStyle;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The palette indices of the foreground and background colors for one edit. A mixed color that the palette lacks gets a
 * pending index past the palette's end, and its entry is added only if the edit paints a pixel with it. Immutable.
 */
public final class PaintColors {
    private final DocumentSnapshot snapshot;
    private final String variantName;
    private final List<Integer> pendingColors = new ArrayList<>();
    private final Resolution foreground;
    private final Resolution background;

    /**
     * The index that a color paints.
     *
     * @param approximationReason why the palette cannot take a mixed color, so that {@code index} is only the nearest
     */
    public record Resolution(int index, Optional<String> approximationReason) {}

    /** Resolves both colors against the current frame's palette, as the variant named {@code variantName} displays it. */
    public PaintColors(
            DocumentSnapshot snapshot, String variantName, PaintColorSpec foreground, PaintColorSpec background) {
        this.snapshot = snapshot;
        this.variantName = variantName;
        this.foreground = resolveColor(foreground);
        this.background = resolveColor(background);
    }

    public Resolution getForeground() {
        return foreground;
    }

    public Resolution getBackground() {
        return background;
    }

    /** Returns whether {@code index} is that of a mixed color which is not in the palette yet. */
    public boolean isPending(int index) {
        return index >= snapshot.sprite().palette().size();
    }

    /** Returns the current frame's palette with the variant applied, followed by the pending colors. */
    public Palette getPalette() {
        Palette palette = snapshot.sprite()
                .colorScheme()
                .applyVariant(snapshot.sprite().getFramePalette(snapshot.frame()), variantName);
        return pendingColors.isEmpty()
                ? palette
                : palette.append(
                        pendingColors.stream().mapToInt(Integer::intValue).toArray());
    }

    /** Returns {@code sprite} with an entry for every pending color. */
    public Sprite appendPendingColors(Sprite sprite) {
        return appendColors(sprite, pendingColors);
    }

    /**
     * Appends the pending colors that {@code painted} uses, and remaps their pixels if an unused one precedes them.
     *
     * @param painted {@code original} with other pixels and the same palette
     */
    public Sprite appendPaintedColors(Sprite original, Sprite painted) {
        if (pendingColors.isEmpty()) {
            return painted;
        }
        int firstIndex = original.palette().size();
        BitSet paintedIndices = findPaintedIndices(original, painted);
        int[] table = IntStream.range(0, Palette.MAX_SIZE).toArray();
        List<Integer> paintedColors = new ArrayList<>();
        for (int offset = 0; offset < pendingColors.size(); offset++) {
            if (paintedIndices.get(firstIndex + offset)) {
                table[firstIndex + offset] = firstIndex + paintedColors.size();
                paintedColors.add(pendingColors.get(offset));
            }
        }
        int endIndex = firstIndex + paintedColors.size();
        return appendColors(
                paintedColors.isEmpty() || paintedIndices.length() <= endIndex
                        ? painted
                        : painted.mapImages(image -> image.getUsedIndices().length() > endIndex
                                ? image.remap(table, image.getTransparentIndex())
                                : image),
                paintedColors);
    }

    /** Returns {@code operation}, which must not edit the palette, extended to accept the pending indices. */
    public Operation extendOperation(Operation operation) {
        return pendingColors.isEmpty()
                ? operation
                : operation.mapEdit(edit -> (input, arguments) -> {
                    Sprite original = input.sprite();
                    Operation.Result result = edit.evaluate(
                            input.withSprite(original.withPalette(original.palette()
                                    .append(pendingColors.stream()
                                            .mapToInt(Integer::intValue)
                                            .toArray()))),
                            arguments);
                    Sprite painted = result.snapshot().sprite().withPalette(original.palette());
                    return new Operation.Result(
                            result.snapshot().withSprite(appendPaintedColors(original, painted)),
                            result.paletteRemap(),
                            result.conversionWarnings());
                });
    }

    private Resolution resolveColor(PaintColorSpec spec) {
        if (spec.mixedColor().isEmpty()) {
            return new Resolution(
                    Math.min(spec.index(), snapshot.sprite().palette().size() - 1), Optional.empty());
        }
        Sprite sprite = snapshot.sprite();
        int color = spec.mixedColor().getAsInt();
        if (Argb.alpha(color) == 0) {
            return new Resolution(sprite.transparentIndex(), Optional.empty());
        }
        // A background layer displays the transparent entry, but any other layer of the range would be erased by it.
        int transparentIndex = snapshot.range().layerIds().size() == 1
                ? sprite.getLayerTransparentIndex(snapshot.getLayer())
                : sprite.transparentIndex();
        Palette palette = getPalette();
        for (int index : palette.getVisibleIndices(transparentIndex)) {
            if (palette.get(index) == color) {
                return new Resolution(index, Optional.empty());
            }
        }
        boolean isLocked = DocumentStyle.of(sprite).locked();
        if (isLocked || palette.size() == Palette.MAX_SIZE) {
            return new Resolution(
                    new NearestColorSearch(palette, transparentIndex).findNearestVisibleIndex(color),
                    Optional.of(isLocked ? "the style is locked" : "the palette is full"));
        }
        pendingColors.add(color);
        return new Resolution(palette.size(), Optional.empty());
    }

    private Sprite appendColors(Sprite sprite, List<Integer> colors) {
        Sprite result = sprite;
        for (int color : colors) {
            result = VariantEdits.appendDisplayedColor(result, variantName, color);
        }
        return result;
    }

    /** Returns a superset of the indices that the edit wrote. Rows that a cel shares with its original are skipped. */
    private static BitSet findPaintedIndices(Sprite original, Sprite painted) {
        BitSet indices = new BitSet();
        for (Layer layer : painted.getAllLayers()) {
            Optional<Layer> originalLayer = original.findLayer(layer.id());
            if (originalLayer
                    .filter(candidate -> ObjectIdentity.isSame(candidate, layer))
                    .isPresent()) {
                continue;
            }
            Map<Integer, IndexedImage> originalImages = new HashMap<>();
            originalLayer.ifPresent(
                    found -> found.cels().getDistinctCels().forEach(cel -> originalImages.put(cel.id(), cel.image())));
            layer.cels()
                    .getDistinctCels()
                    .forEach(cel -> collectChangedRows(originalImages.get(cel.id()), cel.image(), indices));
        }
        painted.tilesets()
                .forEach(tileset ->
                        tileset.tiles().forEach(tile -> indices.or(tile.image().getUsedIndices())));
        return indices;
    }

    private static void collectChangedRows(@Nullable IndexedImage original, IndexedImage image, BitSet indices) {
        if (original == null || !original.getBounds().equals(image.getBounds())) {
            indices.or(image.getUsedIndices());
        } else if (!ObjectIdentity.isSame(original, image)) {
            byte[] row = new byte[image.getWidth()];
            boolean[] isUsed = new boolean[Palette.MAX_SIZE];
            for (int y = 0; y < image.getHeight(); y++) {
                if (!image.sharesRow(original, y)) {
                    image.copyRow(0, y, row.length, row, 0);
                    for (byte index : row) {
                        isUsed[index & 0xff] = true;
                    }
                }
            }
            IntStream.range(0, isUsed.length).filter(index -> isUsed[index]).forEach(indices::set);
        }
    }
}
