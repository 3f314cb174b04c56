package inkstack.export.console;

import inkstack.color.OkLab;
import inkstack.document.ColorMode;
import inkstack.style.hardware.TileData;
import inkstack.style.rule.AnalyzedFrame;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Orders Game Boy pixel values from light to dark, as {@code rgbgfx} does for a true-color image. */
final class LightnessOrder {
    private LightnessOrder() {}

    /**
     * Returns whether the color order of {@code layout} is computed: by the sub-palette search, or because the source is
     * not indexed and its palette is sorted by ascending lightness, as a palette derived from pixels is.
     */
    static boolean isOrderAutomatic(AnalyzedFrame frame, TileData layout, ColorMode sourceMode) {
        List<Integer> indices = frame.getPalette().getIndices().stream()
                .filter(index -> frame.toColorId(index) != AnalyzedFrame.TRANSPARENT)
                .toList();
        return (sourceMode != ColorMode.INDEXED
                        && frame.getPalette().sortByLightness(indices).equals(indices))
                || TileData.fromIndices(frame, layout.colorModel()).isEmpty();
    }

    /** Returns {@code layout} with each sub-palette ordered: transparent, the used colors by descending lightness, then unused entries. */
    static TileData sortLightestFirst(AnalyzedFrame frame, TileData layout) {
        List<List<Integer>> valueOrders = layout.palettes().stream()
                .map(colorIds -> IntStream.range(0, colorIds.size())
                        .boxed()
                        .sorted(Comparator.comparingDouble(value -> computeSortKey(frame, colorIds.get(value))))
                        .toList())
                .toList();
        return new TileData(
                layout.colorModel(),
                layout.backdrop(),
                IntStream.range(0, valueOrders.size())
                        .mapToObj(palette -> valueOrders.get(palette).stream()
                                .map(value -> layout.getColorId(palette, value))
                                .toList())
                        .toList(),
                layout.tiles().stream()
                        .map(tile -> new TileData.Tile(
                                tile.area(),
                                tile.palette(),
                                tile.values().map(valueOrders.get(tile.palette())::indexOf)))
                        .toList());
    }

    private static double computeSortKey(AnalyzedFrame frame, int colorId) {
        if (colorId == AnalyzedFrame.TRANSPARENT) {
            return Double.NEGATIVE_INFINITY;
        }
        return colorId != TileData.UNUSED && frame.getColorIds().contains(colorId)
                ? -OkLab.of(frame.getColor(colorId)).l()
                : Double.POSITIVE_INFINITY;
    }
}
