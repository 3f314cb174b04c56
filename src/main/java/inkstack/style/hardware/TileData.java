package inkstack.style.hardware;

import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A frame in console form: sub-palettes, and tiles whose pixel values index them.
 *
 * @param palettes the color id of each value: {@link AnalyzedFrame#TRANSPARENT} for transparent, {@link #UNUSED} for a
 *     free slot
 * @param tiles in row-major order
 */
public record TileData(HardwareColorModel colorModel, int backdrop, List<List<Integer>> palettes, List<Tile> tiles) {
    public static final int UNUSED = -2;
    /** The sub-palette of a tile whose cell fits none. */
    public static final int NO_PALETTE = -1;

    /** One positioned pattern. {@code area} is clipped to the frame; values outside it are 0. */
    public record Tile(Rect area, int palette, TilePattern values) implements PatternOccurrences.PositionedTile {
        @Override
        public @Nullable TilePattern getStoredPattern(HardwareColorModel colorModel, boolean allowFlips) {
            return colorModel.isSpriteMode() && values.isBlank()
                    ? null
                    : allowFlips ? values.getCanonicalFlip() : values;
        }
    }

    /**
     * Returns the layout implied by the palette indices, if the palette has one row per sub-palette and every cell uses
     * a single row. A pixel's value is then its column in that row.
     */
    public static Optional<TileData> fromIndices(AnalyzedFrame frame, HardwareColorModel colorModel) {
        return frame.computeIfAbsent(List.of(TileData.class, colorModel), _ -> IndexedLayout.of(frame, colorModel));
    }

    /**
     * Returns the layout that is counted and exported: that of the palette indices if it fits {@code maxTiles},
     * otherwise the best one found.
     */
    public static TileData of(AnalyzedFrame frame, HardwareColorModel colorModel, boolean allowFlips, int maxTiles) {
        Optional<TileData> indexedLayout = fromIndices(frame, colorModel);
        if (indexedLayout.isPresent()
                && (isSlotOrderIrrelevant(frame, colorModel)
                        || indexedLayout.get().countTiles(allowFlips) <= maxTiles)) {
            return indexedLayout.get();
        }
        TileData allocatedLayout = new PaletteSlotAllocator(frame, colorModel, allowFlips).allocateSlots(maxTiles);
        return indexedLayout
                .filter(layout -> layout.countTiles(allowFlips) <= allocatedLayout.countTiles(allowFlips))
                .orElse(allocatedLayout);
    }

    /** Returns whether slot order cannot affect the tile count, as with one sub-palette that has no duplicate color. */
    static boolean isSlotOrderIrrelevant(AnalyzedFrame frame, HardwareColorModel colorModel) {
        ColorUsageStatistics statistics = ColorUsageStatistics.of(frame);
        return colorModel.paletteCount() == 1
                && statistics.getColorIds().size()
                        == statistics.getUsedIndices().stream()
                                .filter(index -> frame.toColorId(index) != AnalyzedFrame.TRANSPARENT)
                                .count()
                && fromIndices(frame, colorModel).isPresent();
    }

    PatternOccurrences findOccurrences(boolean allowFlips) {
        return new PatternOccurrences(tiles, colorModel, allowFlips);
    }

    /** Returns the number of 8×8 tiles that the unique patterns use. */
    public int countTiles(boolean allowFlips) {
        return findOccurrences(allowFlips).getPatternCount() * colorModel.getTilesPerPattern();
    }

    /** Whether every cell has a sub-palette. */
    public boolean isComplete() {
        return tiles.stream().allMatch(tile -> tile.palette() != NO_PALETTE);
    }

    public int getColorId(int palette, int value) {
        return palettes.get(palette).get(value);
    }

    /** Receives a pixel's position, sub-palette and value. */
    public interface PixelConsumer {
        void accept(int x, int y, int palette, int value);
    }

    public void forEachPixel(PixelConsumer consumer) {
        for (Tile tile : tiles) {
            for (int y = 0; y < tile.area().height(); y++) {
                for (int x = 0; x < tile.area().width(); x++) {
                    consumer.accept(
                            tile.area().x() + x,
                            tile.area().y() + y,
                            tile.palette(),
                            tile.values().get(x, y));
                }
            }
        }
    }

    SubPalettePacking toPacking() {
        return new SubPalettePacking(
                SubPalettePacking.Outcome.FITS,
                backdrop,
                palettes.stream()
                        .map(row -> ColorIdSet.of(row.stream()
                                        .mapToInt(colorId -> colorId)
                                        .toArray())
                                .without(backdrop))
                        .toList());
    }
}
