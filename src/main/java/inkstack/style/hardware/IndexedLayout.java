package inkstack.style.hardware;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorUsageStatistics;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Derives sub-palettes and pixel values directly from palette indices. See {@link TileData#fromIndices}. */
final class IndexedLayout {
    private static final int ANY_ROW = -1;
    private static final int NO_ROW = -2;

    private IndexedLayout() {}

    static Optional<TileData> of(AnalyzedFrame frame, HardwareColorModel colorModel) {
        int slotCount = colorModel.getSlotCount();
        BitSet usedIndices = ColorUsageStatistics.of(frame).getUsedIndices();
        boolean hasTransparency =
                usedIndices.stream().anyMatch(index -> frame.toColorId(index) == AnalyzedFrame.TRANSPARENT);
        boolean sharesColorZero = hasTransparency || colorModel.colorZeroMode() != HardwareColorModel.ColorZeroMode.OWN;
        int[] colorZeroIds = usedIndices.stream()
                .filter(index -> index % slotCount == 0)
                .map(frame::toColorId)
                .distinct()
                .toArray();
        int backdrop = hasTransparency || !sharesColorZero || colorModel.isSpriteMode()
                ? AnalyzedFrame.TRANSPARENT
                : frame.toColorId(0);
        if (sharesColorZero && Arrays.stream(colorZeroIds).anyMatch(colorId -> colorId != backdrop)) {
            return Optional.empty();
        }
        int[] valueByIndex = IntStream.range(0, Palette.MAX_SIZE)
                .map(index -> frame.toColorId(index) == AnalyzedFrame.TRANSPARENT ? 0 : index % slotCount)
                .toArray();
        int[] rowByIndex = IntStream.range(0, Palette.MAX_SIZE)
                .map(index -> sharesColorZero && valueByIndex[index] == 0 ? ANY_ROW : index / slotCount)
                .toArray();
        int rowCount = Math.max(
                1, usedIndices.stream().map(index -> rowByIndex[index]).max().orElse(0) + 1);
        if (rowCount > colorModel.paletteCount()) {
            return Optional.empty();
        }
        List<Integer> rows = frame.computePerBlock(
                List.of(IndexedLayout.class, colorModel, sharesColorZero),
                colorModel.cellSize(),
                0,
                area -> findPaletteRow(frame.getImage(), area, rowByIndex));
        if (rows.contains(NO_ROW)) {
            return Optional.empty();
        }
        // A tile's row depends on its whole cell, so an edit invalidates tiles up to one cell size away.
        List<TileData.Tile> tiles = frame.computePerBlock(
                List.of(TileData.Tile.class, colorModel, sharesColorZero),
                colorModel.getPatternSize(),
                Math.max(colorModel.cellSize().width(), colorModel.cellSize().height()),
                area -> new TileData.Tile(
                        area,
                        Math.max(0, rows.get(AttributeCells.getCellIndex(frame, colorModel, area))),
                        readPattern(frame.getImage(), area, colorModel.getPatternSize(), valueByIndex)));
        List<List<Integer>> palettes = IntStream.range(0, rowCount)
                .mapToObj(row -> IntStream.range(0, slotCount)
                        .mapToObj(value -> sharesColorZero && value == 0
                                ? backdrop
                                : getSlotColorId(frame, row * slotCount + value))
                        .toList())
                .toList();
        return Optional.of(new TileData(colorModel, backdrop, palettes, tiles));
    }

    private static TilePattern readPattern(IndexedImage image, Rect area, Rect size, int[] valueByIndex) {
        return TilePattern.of(
                size,
                (x, y) -> x < area.width() && y < area.height()
                        ? valueByIndex[image.get(area.x() + x, area.y() + y)]
                        : 0);
    }

    private static int getSlotColorId(AnalyzedFrame frame, int index) {
        return index >= frame.getPalette().size() || frame.toColorId(index) == AnalyzedFrame.TRANSPARENT
                ? TileData.UNUSED
                : frame.toColorId(index);
    }

    private static int findPaletteRow(IndexedImage image, Rect area, int[] rowByIndex) {
        int row = ANY_ROW;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                int pixelRow = rowByIndex[image.get(x, y)];
                if (pixelRow != ANY_ROW && row != ANY_ROW && pixelRow != row) {
                    return NO_ROW;
                }
                row = Math.max(row, pixelRow);
            }
        }
        return row;
    }
}
