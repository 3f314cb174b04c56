package inkstack.generate.sprite;

import inkstack.color.OkLab;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;

/**
 * Allocates ramps to the materials of one sprite. With enough colors, each material has its own ramp. If the style
 * allows only a few, all materials share the outline color, a key color and the lightest color, and differ in which
 * dominates.
 */
final class MaterialAllocator {
    static final List<Integer> BRIGHT_COLORS = List.of(
            0xe43b44, 0xf77622, 0x63c74d, 0x0099db, 0xb55088, 0xf6757a, 0xfeae34, 0x2fb8a0, 0x8a6fe0, 0x3e8948,
            0xb86f50, 0x8b9bb4);
    static final List<Integer> GEM_COLORS = List.of(0xe43b44, 0x63c74d, 0x0099db, 0xb55088, 0xf77622);
    static final int STEEL = 0xb0bcd4;
    static final int IRON = 0x5a6988;
    static final int GOLD = 0xfeae34;
    static final int WOOD = 0xa8603c;
    static final int CREAM = 0xf4dcb0;

    private static final int MIN_COLORS_FOR_RAMPS = 6;
    /** The target OKLab lightness of the key color, which contrasts with both the outline and the lightest color. */
    private static final double KEY_LIGHTNESS = 0.72;
    /** The minimum OKLab lightness against which the outline color is visible. */
    private static final double MIN_LIGHTNESS = 0.48;

    private final GeneratorPalette palette;
    private final int keyIndex;

    /** {@code keyColor} is the RGB color that is retained when only one midtone is available. */
    MaterialAllocator(GeneratorPalette palette, int keyColor) {
        this.palette = palette;
        OkLab requested = OkLab.of(keyColor);
        int nearestIndex = palette.findNearestIndex(new OkLab(
                        palette.isMonochrome() ? 0.7 : (requested.l() + KEY_LIGHTNESS) / 2,
                        requested.a(),
                        requested.b())
                .toArgb());
        keyIndex = palette.getMaxColors() < 3 ? palette.getLightestIndex() : nearestIndex;
    }

    /** Returns a random element of {@code choices} that is distinguishable from {@code usedColor}. */
    static int pickContrastingColor(SeededRandom random, List<Integer> choices, int usedColor) {
        return random.nextElement(choices.stream()
                .filter(color -> OkLab.of(color).distance(OkLab.of(usedColor)) > 0.17)
                .toList());
    }

    static boolean hasLimitedColors(GeneratorPalette palette) {
        return palette.getMaxColors() < MIN_COLORS_FOR_RAMPS;
    }

    boolean isColorLimited() {
        return hasLimitedColors(palette);
    }

    MaterialRamp createOutlineRamp() {
        return MaterialRamp.ofSingleIndex(palette.getOutlineIndex());
    }

    MaterialRamp createWhiteRamp() {
        return MaterialRamp.ofSingleIndex(palette.getLightestIndex());
    }

    /** Returns a ramp for {@code rgb}, based on the key color if colors are limited. */
    MaterialRamp createMidtoneRamp(int rgb) {
        return isColorLimited()
                ? new MaterialRamp(
                        palette.getOutlineIndex(),
                        keyIndex,
                        keyIndex,
                        palette.getLightestIndex(),
                        palette.getLightestIndex())
                : createFullRamp(rgb);
    }

    /** Like {@link #createMidtoneRamp}, but without a light shade that would merge with the white of an eye. */
    MaterialRamp createMatteRamp(int rgb) {
        return isColorLimited()
                ? new MaterialRamp(palette.getOutlineIndex(), keyIndex, keyIndex, keyIndex, palette.getLightestIndex())
                : createFullRamp(rgb);
    }

    /** Returns a ramp for {@code rgb}, based on the lightest color if colors are limited. */
    MaterialRamp createLightRamp(int rgb) {
        return isColorLimited()
                ? new MaterialRamp(
                        palette.getOutlineIndex(),
                        keyIndex,
                        palette.getLightestIndex(),
                        palette.getLightestIndex(),
                        palette.getLightestIndex())
                : createFullRamp(rgb);
    }

    /** Returns {@code ramp} shifted one step darker, for background parts. */
    static MaterialRamp darken(MaterialRamp ramp) {
        return ramp.shadow() == ramp.deepShadow()
                ? ramp
                : new MaterialRamp(
                        ramp.getIndex(-2), ramp.getIndex(-2), ramp.getIndex(-1), ramp.getIndex(0), ramp.getIndex(1));
    }

    /** Avoids the outline color as base or shadow, because the sprite would merge with its outline. */
    private MaterialRamp createFullRamp(int rgb) {
        MaterialRamp ramp = palette.createRampForColor(rgb);
        boolean tooDark = ramp.base() == palette.getOutlineIndex()
                || OkLab.of(palette.getPalette().get(ramp.base())).l() < MIN_LIGHTNESS;
        MaterialRamp adjusted = tooDark ? palette.createRampForIndex(ramp.light()) : ramp;
        return adjusted.shadow() != palette.getOutlineIndex()
                ? adjusted
                : new MaterialRamp(
                        adjusted.getIndex(-2),
                        adjusted.getIndex(0),
                        adjusted.getIndex(0),
                        adjusted.getIndex(1),
                        adjusted.getIndex(2));
    }
}
