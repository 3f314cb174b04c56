package inkstack.style.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.SearchBudget;
import inkstack.testing.AsciiImages;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubPalettePackingTest {
    private static final HardwareColorModel NES =
            new HardwareColorModel(Rect.ofSize(16, 16), 4, 3, HardwareColorModel.ColorZeroMode.BACKDROP);
    private static final Palette DISTINCT_COLORS = Palette.of(IntStream.range(0, 256)
            .map(index -> Argb.of(index, 255 - index, index * 7 % 256))
            .toArray());

    /** Creates a row of cells, each striped with its color ids. */
    private static AnalyzedFrame createCellRow(int side, List<List<Integer>> colorIdsByCell) {
        IndexedImage.Builder image = IndexedImage.builder(side * colorIdsByCell.size(), side, IndexedImage.OPAQUE);
        for (int pixel = 0; pixel < side * side * colorIdsByCell.size(); pixel++) {
            List<Integer> cellIds = colorIdsByCell.get(pixel / (side * side));
            image.set(pixel / side, pixel % side, cellIds.get(pixel % cellIds.size()));
        }
        return AnalyzedFrame.of(image.build(), DISTINCT_COLORS);
    }

    private static boolean fitsByBruteForce(List<ColorIdSet> sets, int paletteCount, int capacity) {
        for (int choice = 0; choice < Math.pow(paletteCount, sets.size()); choice++) {
            List<Set<Integer>> palettes = Stream.<Set<Integer>>generate(HashSet::new)
                    .limit(paletteCount)
                    .toList();
            for (int set = 0, remainder = choice; set < sets.size(); set++, remainder /= paletteCount) {
                sets.get(set).stream().forEach(palettes.get(remainder % paletteCount)::add);
            }
            if (palettes.stream().allMatch(palette -> palette.size() <= capacity)) {
                return true;
            }
        }
        return false;
    }

    @Test
    void searchMatchesBruteForce() {
        Random random = new Random(7);
        int feasibleCount = 0;
        for (int trial = 0; trial < 200; trial++) {
            int capacity = 3 + trial % 2;
            List<ColorIdSet> sets = Stream.generate(() -> ColorIdSet.of(random.ints(capacity - random.nextInt(2), 0, 6)
                            .map(colorId -> colorId * 50)
                            .toArray()))
                    .limit(6)
                    .toList();
            SubPaletteSearch.Result result = SubPaletteSearch.run(sets, 3, capacity, SearchBudget.QUICK.getMaxSteps());
            assertThat(result.outcome())
                    .as("%s", sets)
                    .isEqualTo(
                            fitsByBruteForce(sets, 3, capacity)
                                    ? SubPalettePacking.Outcome.FITS
                                    : SubPalettePacking.Outcome.IMPOSSIBLE);
            if (result.isFeasible()) {
                feasibleCount++;
                assertThat(result.palettes()).hasSizeLessThan(4).allMatch(palette -> palette.size() <= capacity);
                assertThat(sets)
                        .allMatch(set -> result.palettes().stream().anyMatch(palette -> palette.containsAll(set)));
            }
        }
        assertThat(feasibleCount).isBetween(40, 180);
    }

    @Test
    void packsSetsSampledFromEightSubPalettes() {
        Random random = new Random(2);
        for (int trial = 0; trial < 4; trial++) {
            List<int[]> sourcePalettes = Stream.generate(
                            () -> random.ints(1, 100).distinct().limit(15).toArray())
                    .limit(8)
                    .toList();
            List<ColorIdSet> sets = IntStream.range(0, 600)
                    .mapToObj(cell -> ColorIdSet.of(random.ints(2 + random.nextInt(9), 0, 15)
                            .map(slot -> sourcePalettes.get(cell % 8)[slot])
                            .toArray()))
                    .toList();
            assertThat(SubPaletteSearch.run(sets, 8, 15, SearchBudget.THOROUGH.getMaxSteps())
                            .isFeasible())
                    .isTrue();
        }
    }

    @Test
    void exhaustedBudgetIsUndecided() {
        List<ColorIdSet> ring = IntStream.range(0, 8)
                .mapToObj(colorId -> ColorIdSet.of(colorId, (colorId + 1) % 8))
                .toList();
        assertThat(SubPaletteSearch.run(ring, 4, 3, 60).outcome()).isEqualTo(SubPalettePacking.Outcome.UNDECIDED);
        assertThat(SubPaletteSearch.run(ring, 4, 3, 60_000).outcome()).isEqualTo(SubPalettePacking.Outcome.FITS);
    }

    @Test
    void findsBackdropThatIsNotMostFrequentColor() {
        AnalyzedFrame frame = createCellRow(
                16,
                List.of(List.of(21, 22, 23, 99), List.of(24, 25, 26, 99), List.of(21), List.of(21), List.of(21, 22)));
        assertThat(SubPalettePacking.of(frame, NES))
                .extracting(SubPalettePacking::outcome, SubPalettePacking::backdrop)
                .containsExactly(SubPalettePacking.Outcome.FITS, 99);
    }

    @Test
    void reducesOversizedCellToExistingSubPalette() {
        AnalyzedFrame frame = createCellRow(
                16,
                List.of(
                        List.of(99, 21, 22, 23),
                        List.of(99, 200, 201, 202),
                        List.of(99, 27, 28, 29),
                        List.of(99, 30, 31, 32),
                        List.of(99, 21, 22, 23, 200)));
        assertThat(new CellColorsRule(NES, true).check(frame).violations())
                .singleElement()
                .extracting(RuleViolation::getPixels)
                .isEqualTo(frame.createMask(new Rect(64, 0, 16, 16), colorId -> colorId == 200));
    }

    @Test
    void reportsRareCellSpanningTwoSubPalettes() {
        List<List<Integer>> validCells = List.of(
                List.of(99, 21, 22, 23), List.of(99, 24, 25, 26), List.of(99, 27, 28, 29), List.of(99, 30, 31, 32));
        AnalyzedFrame frame = createCellRow(
                16,
                Stream.of(List.of(List.of(21, 22, 24)), validCells, validCells)
                        .flatMap(List::stream)
                        .toList());
        assertThat(new SubPalettesRule(NES, true).check(frame).violations())
                .singleElement()
                .matches(violation ->
                        Rect.ofSize(16, 16).contains(violation.getPixels().getBounds()));
    }

    @Test
    void deduplicatesRecoloredTilesAndFlipsOnlyIfSupported() {
        IndexedImage tile = AsciiImages.createNoise(new Random(5), 8, 8, 4, IndexedImage.OPAQUE);
        IndexedImage.Builder screen =
                IndexedImage.builder(48, 8, IndexedImage.OPAQUE).fill(Rect.ofSize(48, 8), 99);
        screen.paste(tile.remap(new int[] {99, 21, 22, 23}, IndexedImage.OPAQUE), 0, 0);
        screen.paste(tile.remap(new int[] {99, 70, 50, 60}, IndexedImage.OPAQUE), 16, 0);
        screen.paste(
                Orientation.of(false, true, false).apply(tile.remap(new int[] {99, 21, 22, 23}, IndexedImage.OPAQUE)),
                32,
                0);
        AnalyzedFrame frame = AnalyzedFrame.of(screen.build(), DISTINCT_COLORS);
        assertThat(new TileCountRule(NES, 256, false)
                        .check(frame)
                        .usages()
                        .getFirst()
                        .used())
                .isEqualTo(3);
        assertThat(new TileCountRule(NES, 256, true)
                        .check(frame)
                        .usages()
                        .getFirst()
                        .used())
                .isEqualTo(2);
    }

    @Test
    void usesSpareSubPaletteToReduceTileCount() {
        IndexedImage tile = AsciiImages.createNoise(new Random(5), 16, 16, 2, IndexedImage.OPAQUE);
        IndexedImage screen = IndexedImage.builder(32, 16, IndexedImage.OPAQUE)
                .paste(tile.remap(new int[] {99, 21}, IndexedImage.OPAQUE), 0, 0)
                .paste(tile.remap(new int[] {99, 22}, IndexedImage.OPAQUE), 16, 0)
                .build();
        assertThat(new TileCountRule(NES, 4, false)
                        .check(AnalyzedFrame.of(screen, DISTINCT_COLORS))
                        .violations())
                .isEmpty();
        assertThat(new TileCountRule(NES, 3, false)
                        .check(AnalyzedFrame.of(screen, DISTINCT_COLORS))
                        .violations())
                .hasSize(1);
    }
}
