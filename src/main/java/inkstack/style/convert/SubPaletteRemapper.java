package inkstack.style.convert;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.hardware.AttributeCells;
import inkstack.style.hardware.ColorSubsetSelector;
import inkstack.style.hardware.FrameSheet;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.SubPalettePacking;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Remaps frames to a console's sub-palettes. The new palette has one row per sub-palette, so the result can be
 * validated without a search.
 */
final class SubPaletteRemapper {
    private static final int MAX_BACKDROP_CANDIDATES = 3;
    private static final double NEAR_BLACK_LIGHTNESS = 0.3;
    private static final double CHROMA_WEIGHT = 1.15;

    private final List<AnalyzedFrame> frames;
    private final HardwareColorModel colorModel;
    private final Palette candidates;
    private final ColorSubsetSelector selector;
    private final boolean hasTransparency;
    private final boolean byLightness;
    /** The index of the candidate nearest to each entry of the frames' palette. */
    private final int[] nearestCandidates;

    private final List<AttributeCells.Cell> cells = new ArrayList<>();
    private final List<SubPaletteClusterer.CellColors> cellColors = new ArrayList<>();

    /**
     * Creates a remapper.
     *
     * @param frames frames that share one palette
     * @param candidates the colors that the result may use
     * @param byLightness whether {@code candidates} is one ramp, matched by lightness alone
     */
    SubPaletteRemapper(
            List<AnalyzedFrame> frames, HardwareColorModel colorModel, Palette candidates, boolean byLightness) {
        this.byLightness = byLightness;
        this.frames = frames;
        this.colorModel = colorModel;
        this.candidates = candidates;
        Function<Palette, List<OkLab>> toColorSpace =
                byLightness ? LightnessMapper::toGrayscale : SubPaletteRemapper::toWeightedOkLab;
        selector = ColorSubsetSelector.of(
                toColorSpace.apply(frames.getFirst().getPalette()), toColorSpace.apply(candidates));
        int[] allCandidates = IntStream.range(0, candidates.size()).toArray();
        nearestCandidates = IntStream.range(0, frames.getFirst().getPalette().size())
                .map(colorId -> selector.findNearest(allCandidates, colorId))
                .toArray();
        for (AnalyzedFrame frame : frames) {
            for (AttributeCells.Cell cell : AttributeCells.of(frame, colorModel).cells()) {

                cells.add(cell);
                cellColors.add(
                        new SubPaletteClusterer.CellColors(cell.colorIds(), frame.countPixelsByColor(cell.area())));
            }
        }
        hasTransparency = colorModel.isSpriteMode() || cells.stream().anyMatch(AttributeCells.Cell::hasTransparency);
    }

    /**
     * Returns the colors in the weighted OKLab space used for conversion. On the flat areas of pixel art, plain OKLab
     * overweights differences among dark colors and underweights hue, and would map dark gray to brown instead of
     * black.
     */
    static List<OkLab> toWeightedOkLab(Palette palette) {
        return Arrays.stream(palette.toArray())
                .mapToObj(OkLab::of)
                .map(lab -> new OkLab(
                        Math.max(lab.l(), NEAR_BLACK_LIGHTNESS + (lab.l() - NEAR_BLACK_LIGHTNESS) / 4),
                        CHROMA_WEIGHT * lab.a(),
                        CHROMA_WEIGHT * lab.b()))
                .toList();
    }

    Sprite remapFrames() {
        SubPaletteClusterer.Assignment assignment = findExactAssignment().orElseGet(this::findBestAssignment);
        boolean hasBackdrop =
                !hasTransparency && colorModel.colorZeroMode() == HardwareColorModel.ColorZeroMode.BACKDROP;
        int firstSlot = hasTransparency ? 1 : 0;
        int[] palette = new int[assignment.palettes().size() * colorModel.getSlotCount()];
        List<int[]> indexTables = new ArrayList<>();
        for (int[] subPalette : assignment.palettes()) {
            List<Integer> row =
                    new ArrayList<>(Arrays.stream(subPalette).boxed().toList());
            row.subList(hasBackdrop ? 1 : 0, row.size())
                    .sort(Comparator.comparingDouble(candidate -> (byLightness ? -1 : 1)
                            * OkLab.of(candidates.get(candidate)).l()));
            int rowStart = indexTables.size() * colorModel.getSlotCount();
            for (int slot = 0; slot < colorModel.getSlotCount(); slot++) {
                palette[rowStart + slot] = candidates.get(row.get(Math.clamp(slot - firstSlot, 0, row.size() - 1)));
            }
            indexTables.add(IntStream.range(0, frames.getFirst().getPalette().size())
                    .map(colorId -> rowStart + firstSlot + row.indexOf(selector.findNearest(subPalette, colorId)))
                    .toArray());
        }
        List<IndexedImage> images = new ArrayList<>();
        int cellsPerFrame = cells.size() / frames.size();
        for (AnalyzedFrame frame : frames) {
            IndexedImage.Builder image = IndexedImage.builder(
                    frame.getWidth(), frame.getHeight(), hasTransparency ? 0 : IndexedImage.OPAQUE);
            for (int cell = images.size() * cellsPerFrame; cell < (images.size() + 1) * cellsPerFrame; cell++) {
                remapCell(
                        frame,
                        cells.get(cell).area(),
                        indexTables.get(assignment.paletteOfCell().get(cell)),
                        image);
            }
            images.add(image.build());
        }
        return Sprite.ofFrames(images, Palette.of(palette));
    }

    private static void remapCell(AnalyzedFrame frame, Rect area, int[] indexByColorId, IndexedImage.Builder image) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                if (frame.getColorId(x, y) != AnalyzedFrame.TRANSPARENT) {
                    image.set(x, y, indexByColorId[frame.getColorId(x, y)]);
                }
            }
        }
    }

    /**
     * Returns an assignment if the frames fit the sub-palettes with each color mapped to its nearest candidate, which
     * clustering cannot improve on.
     */
    private Optional<SubPaletteClusterer.Assignment> findExactAssignment() {

        if ((long) frames.size()
                        * (frames.getFirst().getHeight() + colorModel.cellSize().height())
                > SpriteLimits.MAX_DIMENSION) {
            return Optional.empty();
        }
        AnalyzedFrame sheet = AnalyzedFrame.of(
                FrameSheet.of(
                        frames.stream().map(AnalyzedFrame::getImage).toList(),
                        colorModel.cellSize().height()),
                Palette.of(Arrays.stream(nearestCandidates).map(candidates::get).toArray()));
        SubPalettePacking packing = SubPalettePacking.of(sheet, colorModel);
        List<AttributeCells.Cell> snappedCells =
                AttributeCells.of(sheet, colorModel).cells();
        if (packing.palettes().isEmpty()
                || !snappedCells.stream().allMatch(cell -> packing.containsSet(cell.colorIds()))) {
            return Optional.empty();
        }
        List<int[]> palettes = packing.palettes().stream()
                .map(colorIds -> IntStream.concat(ColorIdSet.of(packing.backdrop()).stream(), colorIds.stream())
                        .map(colorId -> nearestCandidates[colorId])
                        .toArray())
                .toList();
        List<Integer> paletteOfCell = snappedCells.stream()
                .map(cell -> IntStream.range(0, palettes.size())
                        .filter(palette -> packing.palettes()
                                .get(palette)
                                .containsAll(cell.colorIds().without(packing.backdrop())))
                        .findFirst()
                        .orElseThrow())
                .toList();
        return Optional.of(new SubPaletteClusterer.Assignment(palettes, paletteOfCell, 0));
    }

    private SubPaletteClusterer.Assignment findBestAssignment() {
        int colorCount = frames.getFirst().getPalette().size();
        int capacity = hasTransparency ? colorModel.getSlotCount() - 1 : colorModel.colorsPerPalette();
        return getBackdropCandidates().stream()
                .map(backdrop -> new SubPaletteClusterer(selector, colorCount, cellColors, capacity, backdrop)
                        .clusterCells(colorModel.paletteCount()))
                .min(Comparator.comparingDouble(SubPaletteClusterer.Assignment::error))
                .orElseThrow();
    }

    /**
     * Returns the backdrop candidates, ordered by the number of cells that would use them; only -1 if there is no
     * backdrop.
     */
    private List<Integer> getBackdropCandidates() {
        if (hasTransparency || colorModel.colorZeroMode() != HardwareColorModel.ColorZeroMode.BACKDROP) {
            return List.of(-1);
        }

        int[] cellCounts = new int[candidates.size()];
        cells.forEach(cell -> cell.colorIds().stream()
                .map(colorId -> nearestCandidates[colorId])
                .distinct()
                .forEach(candidate -> cellCounts[candidate]++));
        // The choice of backdrop matters with 4 colors per sub-palette, but hardly with 16.
        return IntStream.range(0, candidates.size())
                .boxed()
                .sorted(Comparator.comparingInt(candidate -> -cellCounts[candidate]))
                .limit(colorModel.colorsPerPalette() <= 4 ? MAX_BACKDROP_CANDIDATES : 1)
                .toList();
    }
}
