package inkstack.style.convert;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.RectFormatting;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.StyleAutoFixer;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.style.hardware.AlphaRule;
import inkstack.style.hardware.ColorSubsetSelector;
import inkstack.style.hardware.FrameColorsRule;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.TileCountRule;
import inkstack.style.hardware.TileData;
import inkstack.style.hardware.TileMerger;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.Gamut;
import inkstack.style.rule.SearchBudget;
import inkstack.util.Keyed;
import inkstack.util.ParallelJobs;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Converts any sprite to a flattened one that satisfies a profile's error-level rules, minimizing visible change. The
 * {@code scanline} and {@code mixels} rules are not fixed, because that would require moving or redrawing the art.
 */
public record StyleConverter(StyleProfile profile, OversizeMode oversizeMode) {
    /** How an oversized image is reduced. */
    public enum OversizeMode implements Keyed {
        /** Scale down to the largest size that the style allows. */
        SHRINK("shrink"),
        /** Scale down to the style's screen size, even if a map could be larger. */
        SHRINK_TO_SCREEN("shrink-to-screen"),
        CROP("crop");

        private final String key;

        OversizeMode(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /**
     * The converted sprite.
     *
     * @param changes descriptions of the changes, as lowercase clauses
     * @param remainingErrors the findings that could not be fixed
     */
    public record Result(Sprite sprite, List<String> changes, List<StyleFinding> remainingErrors) {}

    /** Converts {@code source}. {@code progress} receives a fraction from 0 to 1, and may throw to cancel. */
    public Result convert(Sprite source, DoubleConsumer progress) {
        // Flattening valid overlays would lose their extra colors.
        if (profile.get(ProfileSchema.SPRITE_PER_LAYER)
                && (oversizeMode != OversizeMode.SHRINK_TO_SCREEN
                        || profile.get(ProfileSchema.SCREEN).contains(source.getBounds()))) {
            List<StyleFinding> errors = new StyleChecker(profile.withErrorRulesOnly()).checkAllFrames(source);
            if (errors.stream()
                    .allMatch(error -> error.rule() == RuleKind.SCANLINE || error.rule() == RuleKind.MIXELS)) {
                return new Result(StyledSpriteFactory.applyProfile(source, profile), List.of(), errors);
            }
        }
        List<String> changes = new ArrayList<>();
        if (source.getAllLayers().size() > 1) {
            changes.add("the layers were flattened");
        }
        if (!source.colorScheme().equals(ColorScheme.NONE) || !source.regions().isEmpty()) {
            changes.add("ramps, variants, cycles and regions were left out");
        }
        ImageIndexer.Result flattened = new ImageIndexer(
                        QuantizationOptions.DEFAULT.withMaxColors(Palette.MAX_SIZE - 1))
                .indexImages(IntStream.range(0, source.getFrameCount())
                        .mapToObj(frame ->
                                thresholdAlpha(Composition.of(source, frame).renderArgb()))
                        .toList());
        boolean hasTranslucentColors = Arrays.stream(source.palette().lookupTable(source.transparentIndex()))
                .anyMatch(color -> color != Argb.TRANSPARENT && !Argb.isOpaque(color));
        if (hasTranslucentColors && requiresBinaryAlpha()) {
            changes.add("semi-transparent colors became opaque or transparent");
        }
        List<IndexedImage> images = flattened.images().stream()
                .map(new ProfileResizer(profile, oversizeMode)::applyTo)
                .toList();
        if (!images.getFirst().getBounds().equals(source.getBounds())) {
            changes.add("the size went from " + RectFormatting.formatSize(source.getBounds()) + " to "
                    + RectFormatting.formatSize(images.getFirst().getBounds()));
        }
        int[] weights = countPixelsByIndex(images, flattened.palette().size());
        Optional<Palette> shadeRamp = profile.getPalette().filter(_ -> profile.get(ProfileSchema.CONVERT_BY_LIGHTNESS));
        Palette colors = shadeRamp
                .map(ramp -> LightnessMapper.mapPalette(flattened.palette(), weights, ramp))
                .orElse(flattened.palette());
        Palette candidates = selectCandidateColors(colors, weights, shadeRamp);
        progress.accept(0.2);
        Sprite remapped = profile.hasCells()
                ? new SubPaletteRemapper(
                                images.stream()
                                        .map(image -> AnalyzedFrame.of(image, colors))
                                        .toList(),
                                getCellColorModel(),
                                candidates,
                                shadeRamp.isPresent())
                        .remapFrames()
                : remapToSinglePalette(images, colors, candidates, shadeRamp);
        long originalColorCount = Arrays.stream(countPixelsByIndex(
                        flattened.images(), flattened.palette().size()))
                .filter(pixelCount -> pixelCount > 0)
                .count();
        Sprite merged = mergeTiles(remapped, changes, progress);
        Sprite animated = merged.withFrames(source.frames().stream()
                        .map(frame -> new AnimationFrame(frame.durationMillis()))
                        .toList())
                .withTags(source.tags());
        StyleChecker checker = new StyleChecker(profile.withErrorRulesOnly());
        Sprite result = StyledSpriteFactory.applyProfile(StyledSpriteFactory.withTransparentEntry(animated), profile);
        List<StyleFinding> remainingErrors = checker.checkAllFrames(result);
        if (remainingErrors.stream().anyMatch(finding -> finding.hasFix() && finding.rule() != RuleKind.MIXELS)) {
            result = StyleAutoFixer.fixAllFrames(
                    result, profile.withErrorRulesOnly().filterRules(rule -> rule != RuleKind.MIXELS));
            remainingErrors = checker.checkAllFrames(result);
        }
        int resultColorCount = countColors(result);
        if (resultColorCount != originalColorCount) {
            changes.add(TextFormatting.formatCount(originalColorCount, "color") + " became " + resultColorCount);
        }
        return new Result(result, changes, remainingErrors);
    }

    private static int countColors(Sprite sprite) {
        return ParallelJobs.streamIndices(sprite.getFrameCount())
                .mapToObj(frame ->
                        AnalyzedFrame.of(sprite, frame, SearchBudget.QUICK).getColorIds())
                .reduce(ColorIdSet.EMPTY, ColorIdSet::union)
                .size();
    }

    private boolean requiresBinaryAlpha() {
        return profile.hasRule(RuleKind.ALPHA)
                || profile.hasCells()
                || profile.hasRule(RuleKind.MASTER_PALETTE)
                || profile.hasRule(RuleKind.FRAME_COLORS);
    }

    private ArgbImage thresholdAlpha(ArgbImage image) {
        return !requiresBinaryAlpha()
                ? image
                : new ArgbImage(
                        image.getWidth(),
                        image.getHeight(),
                        Arrays.stream(image.getPixels())
                                .map(color -> Argb.alpha(color) >= AlphaRule.OPAQUE_ALPHA_THRESHOLD
                                        ? Argb.withAlpha(color, 255)
                                        : Argb.TRANSPARENT)
                                .toArray());
    }

    private static int[] countPixelsByIndex(List<IndexedImage> images, int paletteSize) {
        int[] weights = new int[paletteSize];
        for (IndexedImage image : images) {
            int[] counts = image.computeHistogram();
            Arrays.setAll(
                    weights,
                    index -> index == image.getTransparentIndex()
                            ? 0
                            : (int) Math.min(Integer.MAX_VALUE, (long) weights[index] + counts[index]));
        }
        return weights;
    }

    /** Returns the colors that the result may use: the gamut's, reduced to the per-frame color limit. */
    private Palette selectCandidateColors(Palette colors, int[] weights, Optional<Palette> shadeRamp) {
        Gamut gamut = profile.getGamut();
        IntStream gamutColors = shadeRamp
                .or(() -> Optional.ofNullable(gamut.masterPalette()))
                .map(palette -> Arrays.stream(palette.toArray()))
                .orElseGet(() -> IntStream.range(0, colors.size())
                        .filter(index -> weights[index] > 0)
                        .map(index -> gamut.findNearest(colors.get(index))));
        int[] distinctColors = gamutColors.distinct().toArray();
        Palette candidates = distinctColors.length == 0 ? Palette.of(Argb.BLACK) : Palette.of(distinctColors);
        int maxColors = profile.findRule(FrameColorsRule.class)
                .map(FrameColorsRule::maxColors)
                .orElse(Palette.MAX_SIZE);
        HardwareColorModel colorModel = profile.getColorModel();
        if (maxColors >= candidates.size()
                || (profile.hasRule(RuleKind.SUB_PALETTES)
                        && maxColors > colorModel.paletteCount() * colorModel.colorsPerPalette())) {
            return candidates;
        }
        int[] selectedIndices = ColorSubsetSelector.of(
                        SubPaletteRemapper.toWeightedOkLab(colors), SubPaletteRemapper.toWeightedOkLab(candidates))
                .selectSubset(weights, maxColors, -1);
        return selectedIndices.length == 0
                ? candidates
                : Palette.of(Arrays.stream(selectedIndices)
                        .sorted()
                        .map(candidates::get)
                        .toArray());
    }

    /**
     * Returns the profile's color model or, if sub-palettes are unlimited, one with as many as fit in a palette, up to
     * 16.
     */
    private HardwareColorModel getCellColorModel() {
        HardwareColorModel colorModel = profile.getColorModel();
        return profile.hasRule(RuleKind.SUB_PALETTES)
                ? colorModel
                : new HardwareColorModel(
                        colorModel.cellSize(),
                        Math.min(16, Palette.MAX_SIZE / colorModel.getSlotCount()),
                        colorModel.colorsPerPalette(),
                        colorModel.colorZeroMode());
    }

    /**
     * Remaps to a single palette. A master palette is kept complete and in order, followed by a transparent entry if
     * needed.
     */
    private Sprite remapToSinglePalette(
            List<IndexedImage> images, Palette colors, Palette candidates, Optional<Palette> shadeRamp) {
        Palette outputPalette = shadeRamp
                .or(() -> Optional.ofNullable(profile.getGamut().masterPalette()))
                .orElse(candidates);
        NearestColorSearch candidateSearch = new NearestColorSearch(candidates, -1);
        NearestColorSearch outputSearch = new NearestColorSearch(outputPalette, -1);
        int transparentIndex = images.getFirst().getTransparentIndex();
        int[] table = IntStream.range(0, colors.size())
                .map(index -> index == transparentIndex
                        ? outputPalette.size()
                        : outputSearch.findNearestIndex(
                                candidates.get(candidateSearch.findNearestIndex(colors.get(index)))))
                .toArray();
        boolean opaque = transparentIndex == IndexedImage.OPAQUE;
        return Sprite.ofFrames(
                images.stream()
                        .map(image -> image.remap(table, opaque ? transparentIndex : outputPalette.size()))
                        .toList(),
                opaque ? outputPalette : outputPalette.append(Argb.TRANSPARENT));
    }

    private Sprite mergeTiles(Sprite remapped, List<String> changes, DoubleConsumer progress) {
        TileCountRule rule = profile.findRule(TileCountRule.class).orElse(null);
        if (rule == null || !profile.hasRule(RuleKind.SUB_PALETTES)) {
            return remapped;
        }
        List<IndexedImage> images = new ArrayList<>();
        int maxTileCount = 0;
        for (int frame = 0; frame < remapped.getFrameCount(); frame++) {
            progress.accept(0.6 + 0.3 * frame / remapped.getFrameCount());
            AnalyzedFrame analyzedFrame = AnalyzedFrame.of(remapped, frame, SearchBudget.QUICK);
            IndexedImage.Builder image = analyzedFrame.getImage().toBuilder();
            int tileCount = rule.getLayout(analyzedFrame).countTiles(rule.allowFlips());
            if (tileCount > rule.maxTiles()) {
                TileData layout =
                        TileData.fromIndices(analyzedFrame, rule.colorModel()).orElseThrow();
                TileMerger.mergeTiles(analyzedFrame, layout, rule.allowFlips(), rule.maxTiles())
                        .forEachPixel((x, y, palette, value) -> image.set(
                                x,
                                y,
                                layout.getColorId(palette, value) == AnalyzedFrame.TRANSPARENT
                                        ? 0
                                        : palette * rule.colorModel().getSlotCount() + value));
            }
            maxTileCount = Math.max(maxTileCount, tileCount);
            images.add(image.build());
        }
        if (maxTileCount > rule.maxTiles()) {
            changes.add(maxTileCount + " tiles were merged into " + rule.maxTiles());
        }
        return Sprite.ofFrames(images, remapped.palette());
    }
}
