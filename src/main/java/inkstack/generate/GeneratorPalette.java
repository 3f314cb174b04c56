package inkstack.generate;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.RampLookup;
import inkstack.color.RampParameters;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.style.hardware.FrameColorsRule;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.rule.Gamut;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The palette entries that a generator may use under a style, arranged in ramps. Immutable. */
public final class GeneratorPalette {
    private static final String DEFAULT_PALETTE_NAME = "endesga-32";
    /**
     * The target OKLab lightness difference between adjacent shades; the next constant is the minimum visible
     * difference.
     */
    private static final double LIGHTNESS_STEP = 0.13;

    private static final double MIN_LIGHTNESS_STEP = 0.04;
    private static final double HUE_SHIFT_DEGREES = 12;
    /** The weight of hue error relative to lightness error, because hue identifies a material. */
    private static final double HUE_WEIGHT = 3;
    /** A low weight for excess chroma, so that highlights prefer saturated colors to grays. */
    private static final double HIGHLIGHT_CHROMA_WEIGHT = 0.5;

    private final Sprite sourceSprite;
    private final @Nullable StyleProfile profile;
    private final RampLookup namedRamps;
    private final List<Integer> usableIndices;
    private final List<OkLab> labColors;
    private final int maxColors;

    private GeneratorPalette(Sprite sourceSprite, @Nullable StyleProfile profile) {
        this.sourceSprite = sourceSprite;
        this.profile = profile;
        Palette palette = sourceSprite.palette();
        namedRamps = new RampLookup(sourceSprite.colorScheme().ramps());
        labColors = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toList();
        Gamut gamut = profile == null ? Gamut.ANY : profile.getGamut();
        Set<Integer> visitedColors = new HashSet<>();
        usableIndices = palette.sortByLightness(palette.getVisibleIndices(sourceSprite.transparentIndex()).stream()
                .sorted(Comparator.comparing(index -> namedRamps.findRamp(index).isEmpty()))
                .filter(index -> Argb.isOpaque(palette.get(index))
                        && gamut.contains(palette.get(index))
                        && visitedColors.add(palette.get(index)))
                .toList());
        maxColors = profile == null ? usableIndices.size() : Math.min(usableIndices.size(), computeColorLimit(profile));
        if (usableIndices.size() < 2) {
            throw new InvalidRequestException("generating requires a palette with at least two opaque colors"
                    + (profile == null ? "" : " that the style allows") + "; found " + usableIndices.size());
        }
    }

    /** Uses the palette, ramps and style of {@code document}. */
    public static GeneratorPalette of(Sprite document) {
        return of(document, DocumentStyle.of(document).loadProfile().orElse(null));
    }

    /** Uses the palette and ramps of {@code document} under {@code profile}; null for no style. */
    public static GeneratorPalette of(Sprite document, @Nullable StyleProfile profile) {
        return new GeneratorPalette(document, profile);
    }

    /** Uses the palette of {@code profile}, or the default palette if it is null. */
    public static GeneratorPalette ofStyle(@Nullable StyleProfile profile) {
        return ofPalette(
                profile == null
                        ? BuiltInPalettes.get(DEFAULT_PALETTE_NAME)
                        : StyledSpriteFactory.createPalette(profile),
                profile);
    }

    public static GeneratorPalette ofPalette(Palette colors, @Nullable StyleProfile profile) {
        Palette truncated = colors.size() < Palette.MAX_SIZE ? colors : colors.resize(Palette.MAX_SIZE - 1);
        return of(Sprite.createBlank(1, 1, truncated.append(Argb.TRANSPARENT), truncated.size()), profile);
    }

    public Optional<StyleProfile> getProfile() {
        return Optional.ofNullable(profile);
    }

    public Palette getPalette() {
        return sourceSprite.palette();
    }

    public int getTransparentIndex() {
        return sourceSprite.transparentIndex();
    }

    /** Returns the indices that may be used, darkest first. */
    public List<Integer> getUsableIndices() {
        return usableIndices;
    }

    /** Returns the darkest usable index. */
    public int getOutlineIndex() {
        return usableIndices.getFirst();
    }

    public int getLightestIndex() {
        return usableIndices.getLast();
    }

    /**
     * Returns the number of colors that is valid in any arrangement, such as 3 for an NES sprite.
     * {@link GeneratorRunner} merges the excess.
     */
    public int getMaxColors() {
        return maxColors;
    }

    private static int computeColorLimit(StyleProfile profile) {
        int frameLimit = profile.findRule(FrameColorsRule.class)
                .map(FrameColorsRule::maxColors)
                .orElse(Palette.MAX_SIZE);
        HardwareColorModel hardware = profile.getColorModel();
        int cellLimit = !profile.hasCells()
                ? Palette.MAX_SIZE
                : hardware.isSpriteMode() ? hardware.colorsPerPalette() : hardware.getSlotCount();
        return Math.min(frameLimit, cellLimit);
    }

    /** Returns whether the style has shades of one hue, so that colors are matched by lightness only. */
    public boolean isMonochrome() {
        return profile != null && profile.get(ProfileSchema.CONVERT_BY_LIGHTNESS);
    }

    /** Returns the usable index nearest to {@code rgb}, given as {@code 0xRRGGBB}. */
    public int findNearestIndex(int rgb) {
        return findBestMatch(OkLab.of(rgb), _ -> true, HUE_WEIGHT).orElseThrow();
    }

    /** Returns a ramp whose base is the entry nearest to {@code rgb}, given as {@code 0xRRGGBB}. */
    public MaterialRamp createRampForColor(int rgb) {
        return createRampForIndex(findNearestIndex(rgb));
    }

    /**
     * Returns a ramp centered on {@code baseIndex}, following its named ramp if it has one and the best-matching
     * entries otherwise.
     */
    public MaterialRamp createRampForIndex(int baseIndex) {
        int shadow = findAdjacentShade(baseIndex, -1);
        int light = findAdjacentShade(baseIndex, 1);
        return new MaterialRamp(findAdjacentShade(shadow, -1), shadow, baseIndex, light, findAdjacentShade(light, 1));
    }

    /** Creates a sprite with one empty layer and one frame, using this palette, its ramps and its style. */
    public Sprite createSprite(int width, int height) {
        Sprite sprite = Sprite.createBlank(width, height, getPalette(), getTransparentIndex())
                .withColorScheme(sourceSprite.colorScheme());
        return profile == null
                ? sprite
                : DocumentStyle.of(sprite)
                        .withProfile(profile)
                        .applyTo(sprite)
                        .withGrid(profile.get(ProfileSchema.GRID));
    }

    private int findAdjacentShade(int startIndex, int direction) {
        int rampIndex = namedRamps.shiftIndex(startIndex, direction);
        if (rampIndex != startIndex && usableIndices.contains(rampIndex)) {
            return rampIndex;
        }
        OkLab start = labColors.get(startIndex);
        double degreesToYellow = OkLab.computeHueDifference(start.getHue(), RampParameters.HIGHLIGHT_HUE);
        double hueShift =
                direction * Math.copySign(Math.min(HUE_SHIFT_DEGREES, Math.abs(degreesToYellow)), degreesToYellow);
        OkLab target = OkLab.ofLch(
                start.l() + direction * LIGHTNESS_STEP, start.getChroma() * 0.85, start.getHue() + hueShift);
        return findBestMatch(
                        target,
                        index -> (labColors.get(index).l() - start.l()) * direction > MIN_LIGHTNESS_STEP,
                        direction > 0 ? HIGHLIGHT_CHROMA_WEIGHT : HUE_WEIGHT)
                .orElse(startIndex);
    }

    private Optional<Integer> findBestMatch(OkLab target, IntPredicate indexFilter, double chromaWeight) {
        return usableIndices.stream()
                .filter(indexFilter::test)
                .min(Comparator.comparingDouble(index -> computeDistance(target, labColors.get(index), chromaWeight)));
    }

    private double computeDistance(OkLab target, OkLab color, double chromaWeight) {
        double lightnessError = (target.l() - color.l()) * (target.l() - color.l());
        double excessChroma = Math.max(0, color.getChroma() - target.getChroma());
        return isMonochrome()
                ? lightnessError
                : lightnessError
                        + chromaWeight * excessChroma * excessChroma
                        + HUE_WEIGHT * (target.distanceSquared(color) - lightnessError - excessChroma * excessChroma);
    }
}
