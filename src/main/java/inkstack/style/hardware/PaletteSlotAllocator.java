package inkstack.style.hardware;

import inkstack.color.Palette;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.SearchBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Assigns a sub-palette to each cell and a slot to each color, so that recolored copies of a tile share one pattern.
 */
final class PaletteSlotAllocator {
    private static final int QUICK_ATTEMPTS = 4;
    private static final int THOROUGH_ATTEMPTS = 64;

    private record CellTiles(ColorIdSet colorIds, List<Integer> tiles) {}

    private final AnalyzedFrame frame;
    private final HardwareColorModel colorModel;
    private final boolean allowFlips;
    private final SubPalettePacking packing;
    private final int capacity;
    private final List<TileSignature> signatures;
    private final List<CellTiles> cells = new ArrayList<>();

    PaletteSlotAllocator(AnalyzedFrame frame, HardwareColorModel colorModel, boolean allowFlips) {
        this.frame = frame;
        this.colorModel = colorModel;
        this.allowFlips = allowFlips;
        packing = SubPalettePacking.of(frame, colorModel);
        AttributeCells attributeCells = AttributeCells.of(frame, colorModel);
        capacity = attributeCells.capacity();
        signatures = TileSignature.findAll(frame, colorModel, allowFlips);
        attributeCells
                .cells()
                .forEach(cell ->
                        cells.add(new CellTiles(cell.colorIds().without(packing.backdrop()), new ArrayList<>())));
        for (int tile = 0; tile < signatures.size(); tile++) {
            cells.get(AttributeCells.getCellIndex(
                            frame, colorModel, signatures.get(tile).area()))
                    .tiles()
                    .add(tile);
        }
    }

    /** Returns a lower bound on the tile count over all slot orders. */
    static int computeMinTileCount(AnalyzedFrame frame, HardwareColorModel colorModel, boolean allowFlips) {
        return TileSignature.findOccurrences(frame, colorModel, allowFlips).getPatternCount()
                * colorModel.getTilesPerPattern();
    }

    /**
     * Returns the best layout found. Spare sub-palettes and other orders are tried only while they could bring the tile
     * count within {@code maxTiles}.
     */
    TileData allocateSlots(int maxTiles) {
        List<CellTiles> order = sortCellsByGain();
        TileData best = new GreedyPass(packing.palettes(), false).createLayout(order);
        int minTileCount = best.countTiles(allowFlips);
        if (minTileCount <= maxTiles
                || colorModel.paletteCount() == 1
                || computeMinTileCount(frame, colorModel, allowFlips) > maxTiles) {
            return best;
        }
        Random random = new Random(0);
        for (int attempt = 0; attempt < getMaxAttempts() && minTileCount > maxTiles; attempt++) {
            TileData layout =
                    new GreedyPass(attempt % 2 == 0 ? packing.palettes() : List.of(), true).createLayout(order);
            int count = layout.isComplete() ? layout.countTiles(allowFlips) : minTileCount;
            if (count < minTileCount) {
                best = layout;
                minTileCount = count;
            }
            if (attempt % 2 == 1) {
                Collections.shuffle(order, random);
            }
        }
        return best;
    }

    /** Returns the attempt limit, scaled so that a frame larger than any map takes no longer than the largest map. */
    private int getMaxAttempts() {
        int maxAttempts = frame.getBudget() == SearchBudget.QUICK ? QUICK_ATTEMPTS : THOROUGH_ATTEMPTS;
        return Math.clamp((long) maxAttempts * HardwareColorModel.MAX_MAP_TILES / signatures.size(), 1, maxAttempts);
    }

    /** Orders cells by potential saving, because the first cell that needs a slot determines it. */
    private List<CellTiles> sortCellsByGain() {
        Map<TilePattern, TileSignature> firstBySignature = new HashMap<>();
        Set<TilePattern> recoloredSignatures = new HashSet<>();
        for (TileSignature tile : signatures) {
            if (!firstBySignature
                    .computeIfAbsent(tile.getSignature(), _ -> tile)
                    .hasSameColors(tile)) {
                recoloredSignatures.add(tile.getSignature());
            }
        }
        SortedMap<Integer, List<CellTiles>> cellsByGain = new TreeMap<>(Comparator.reverseOrder());
        for (CellTiles cell : cells) {
            int gain = 0;
            for (int tile : cell.tiles()) {
                gain = Math.max(
                        gain,
                        recoloredSignatures.contains(signatures.get(tile).getSignature())
                                ? signatures.get(tile).getColorCount()
                                : 0);
            }
            cellsByGain.computeIfAbsent(gain, _ -> new ArrayList<>()).add(cell);
        }
        return cellsByGain.values().stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
    }

    /**
     * One greedy pass. Each sub-palette retains capacity for its reserved colors, so every cell that fit the packing
     * still fits.
     */
    private final class GreedyPass {
        private final List<ColorIdSet> reservedColors;
        private final boolean mayGrow;
        private final int firstOwnSlot = colorModel.getSlotCount() - capacity;
        private final List<int[]> slots = new ArrayList<>();
        private final Map<TilePattern, List<int[]>> valuesBySignature = new HashMap<>();
        private final TileData.Tile[] tiles = new TileData.Tile[signatures.size()];

        GreedyPass(List<ColorIdSet> palettes, boolean mayGrow) {
            this.mayGrow = mayGrow;
            reservedColors = new ArrayList<>(palettes);
            while (reservedColors.size() < (mayGrow ? colorModel.paletteCount() : 1)) {
                reservedColors.add(ColorIdSet.EMPTY);
            }
            reservedColors.forEach(_ -> slots.add(createEmptySlots(colorModel.getSlotCount())));
        }

        TileData createLayout(List<CellTiles> order) {
            order.forEach(this::assignCell);
            return new TileData(
                    colorModel,
                    packing.backdrop(),
                    slots.stream()
                            .map(row -> Arrays.stream(row).boxed().toList())
                            .toList(),
                    List.of(tiles));
        }

        private void assignCell(CellTiles cell) {
            int best = TileData.NO_PALETTE;
            int[] bestRow = createEmptySlots(firstOwnSlot + cell.colorIds().size());
            int minCost = Integer.MAX_VALUE;
            for (int palette = 0; palette < reservedColors.size() && minCost > 0; palette++) {
                int growth = cell.colorIds().getUnionSize(reservedColors.get(palette))
                        - reservedColors.get(palette).size();
                if (growth > (mayGrow ? capacity - reservedColors.get(palette).size() : 0)) {
                    continue;
                }
                int[] row = slots.get(palette).clone();
                int cost = growth;
                for (int tile : cell.tiles()) {
                    cost += tryReusePattern(signatures.get(tile), row) ? 0 : Palette.MAX_SIZE;
                }
                if (cost < minCost) {
                    minCost = cost;
                    best = palette;
                    bestRow = row;
                }
            }
            assignRemainingSlots(cell.colorIds(), bestRow);
            if (best != TileData.NO_PALETTE) {
                slots.set(best, bestRow);
                reservedColors.set(best, reservedColors.get(best).union(cell.colorIds()));
            }
            for (int tile : cell.tiles()) {
                tiles[tile] = recordTile(signatures.get(tile), best, bestRow);
            }
        }

        private TileData.Tile recordTile(TileSignature tile, int palette, int[] row) {
            int[] values = new int[tile.getColorCount()];
            for (int index = 0; index < values.length; index++) {
                values[index] = Math.max(0, findSlot(tile.getColorId(index), row));
            }
            List<int[]> knownValues = valuesBySignature.computeIfAbsent(tile.getSignature(), _ -> new ArrayList<>());
            boolean isNew = true;
            for (int[] other : knownValues) {
                isNew &= !Arrays.equals(other, values);
            }
            if (isNew) {
                knownValues.add(values);
            }
            return new TileData.Tile(tile.area(), palette, tile.toPattern(values));
        }

        /**
         * Assigns the tile's colors to the slots of an existing pattern with the same signature, if {@code row} allows.
         * Returns whether it did.
         */
        private boolean tryReusePattern(TileSignature tile, int[] row) {
            for (int[] values : valuesBySignature.getOrDefault(tile.getSignature(), List.of())) {
                boolean fits = true;
                for (int index = 0; index < values.length && fits; index++) {
                    fits = canAssignSlot(tile.getColorId(index), values[index], row);
                }
                if (fits) {
                    for (int index = 0; index < values.length; index++) {
                        if (tile.getColorId(index) != AnalyzedFrame.TRANSPARENT) {
                            row[values[index]] = tile.getColorId(index);
                        }
                    }
                    return true;
                }
            }
            return false;
        }

        private boolean canAssignSlot(int colorId, int slot, int[] row) {
            if (colorId == AnalyzedFrame.TRANSPARENT) {
                return slot == 0;
            }
            return slot < row.length
                    && (row[slot] == colorId || (row[slot] == TileData.UNUSED && findSlot(colorId, row) < 0));
        }

        /** Assigns the remaining colors to free slots, from dark to light. */
        private void assignRemainingSlots(ColorIdSet colorIds, int[] row) {
            List<Integer> unassignedIds = new ArrayList<>();
            for (int colorId = colorIds.findNextId(0); colorId >= 0; colorId = colorIds.findNextId(colorId + 1)) {
                if (findSlot(colorId, row) < 0) {
                    unassignedIds.add(colorId);
                }
            }
            unassignedIds.sort(Comparator.comparingDouble(frame::getLightness));
            unassignedIds.forEach(colorId -> row[findSlot(TileData.UNUSED, row)] = colorId);
        }

        private int[] createEmptySlots(int length) {
            int[] row = new int[length];
            Arrays.fill(row, TileData.UNUSED);
            Arrays.fill(row, 0, firstOwnSlot, packing.backdrop());
            return row;
        }
    }

    private static int findSlot(int colorId, int[] row) {
        for (int slot = 0; slot < row.length; slot++) {
            if (row[slot] == colorId) {
                return slot;
            }
        }
        return -1;
    }
}
