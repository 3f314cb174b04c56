package inkstack.scenegraph.render;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.scene.Fog;
import inkstack.scene.ShadeTable;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.SceneClock;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The colors of one palette at every light level. An entry that is in a named ramp is shaded along it. Any other
 * entry takes a computed shade, unless its detected ramp has a step of about that lightness, or the palette has named
 * ramps and an entry close to that shade.
 */
final class PaletteBank {
    /** The content that identifies a bank, so that sprites with equal palettes share one. */
    record Key(
            Palette palette,
            List<Ramp> ramps,
            List<Ramp> detectedRamps,
            List<ColorCycle> cycles,
            List<BlendMode> blendModes,
            boolean isAnimated) {
        static Key of(AssetPalette source) {
            return new Key(
                    source.getPalette(),
                    source.getRamps(),
                    source.getDetectedRamps(),
                    source.getCycles(),
                    source.getBlendModes(),
                    source.isAnimated());
        }

        static Key ofColors(int... colors) {
            return new Key(
                    Palette.of(colors),
                    List.of(),
                    List.of(),
                    List.of(),
                    Collections.nCopies(colors.length, BlendMode.NORMAL),
                    false);
        }
    }

    private static final int SHADE_COUNT = ShadeTable.MAX_STEPS - ShadeTable.MIN_STEPS + 1;
    /** The OKLab distance within which a palette entry replaces a computed shade. */
    private static final double MAX_SHADE_ERROR = 0.04;
    /** The OKLab lightness difference within which a step of a detected ramp replaces a computed shade. */
    private static final double MAX_DETECTED_STEP_ERROR = 0.06;

    /** Added to the OKLab b of a computed shade per step, so that shadows are cool and light is warm. */
    private static final double WARMTH_PER_STEP = 0.017;

    private final Key key;
    /** Indexed by {@link #toOffset}. */
    private final int[] colors = new int[SHADE_COUNT * Palette.MAX_SIZE];

    private final int[] baseColors;
    private final int[] cycledColors;
    private final boolean @Nullable [] translucentIndices;
    /** Indexed by {@link #toOffset}: a palette index, or a computed opaque color, which is negative. Empty until lit. */
    private int[] shades = {};

    private long updatedFrameNumber = -1;
    private int fogColor;
    private @Nullable Fog fog;

    PaletteBank(Key key) {
        this.key = key;
        baseColors = key.palette().toArray();
        cycledColors = baseColors.clone();
        System.arraycopy(baseColors, 0, colors, 0, baseColors.length);
        boolean hasTranslucency = Arrays.stream(baseColors).anyMatch(Argb::isTranslucent)
                || Arrays.stream(baseColors).noneMatch(Argb::isOpaque)
                || key.blendModes().stream().anyMatch(mode -> mode != BlendMode.NORMAL);
        translucentIndices = hasTranslucency ? new boolean[Palette.MAX_SIZE] : null;
        updateTranslucency();
    }

    /** Returns the offset in {@link #getColors} of {@code index} after {@code steps}, which must be in a {@link ShadeTable}'s range. */
    static int toOffset(int steps, int index) {
        return (steps & (SHADE_COUNT - 1)) << Byte.SIZE | index;
    }

    /**
     * Prepares {@link #getColors} for a frame.
     *
     * @param source the palette whose cycles apply, or null for none
     * @param isLit whether shades other than 0 are needed
     */
    void update(@Nullable AssetPalette source, SceneClock clock, long frameNumber, boolean isLit) {
        if (updatedFrameNumber == frameNumber) {
            return;
        }
        updatedFrameNumber = frameNumber;
        boolean isChanged = false;
        if (source != null && key.isAnimated()) {
            source.writeColors(clock, cycledColors, 0);
            isChanged = !Arrays.equals(cycledColors, 0, cycledColors.length, colors, 0, cycledColors.length);
        }
        if (isLit && shades.length == 0) {
            shades = computeShades();
            isChanged = true;
        }
        if (isChanged) {
            writeColors();
        }
    }

    int[] getColors() {
        return colors;
    }

    /** Returns a flag for each index that is not opaque, or null if the palette has no translucent entry. */
    boolean @Nullable [] getTranslucentIndices() {
        return translucentIndices;
    }

    BlendMode getBlendMode(int index) {
        return key.blendModes().get(index);
    }

    /** Returns the palette index of the color at {@code offset}, or a negative value if it is a computed shade. */
    int findIndex(int offset) {
        return offset < Palette.MAX_SIZE ? offset : shades[offset];
    }

    /** Sets the opaque color of {@link #findFog}. Call it before the threads of a frame do. */
    void setFogColor(int color) {
        if (color != fogColor) {
            fogColor = color;
            boolean staysInPalette =
                    !key.ramps().isEmpty() && Arrays.stream(baseColors).anyMatch(entry -> entry == color);
            fog = staysInPalette ? new Fog(key.palette(), color) : null;
        }
    }

    /** Returns fog that stays in the palette, or null unless the palette has ramps and the fog's color. */
    @Nullable
    Fog findFog() {
        return fog;
    }

    private int[] computeShades() {
        int[] result = new int[colors.length];
        ShadeTable table = key.ramps().isEmpty() ? null : new ShadeTable(key.palette(), key.ramps());
        RampLookup ramps = new RampLookup(key.ramps());
        RampLookup detectedRamps = new RampLookup(key.detectedRamps());
        for (int index = 0; index < baseColors.length; index++) {
            // A shared outline or highlight would take the hue of its first ramp on every material.
            Ramp ramp = ramps.findRamp(index).orElse(null);
            boolean isInRamp =
                    ramp != null && ramps.trimSharedEnds(ramp).indices().contains(index);
            for (int steps = ShadeTable.MIN_STEPS; steps <= ShadeTable.MAX_STEPS; steps++) {
                int shade = table == null ? index : table.shadeIndex(index, steps);
                if (steps != 0 && !isInRamp) {
                    OkLab ideal = ShadeTable.computeIdealShade(OkLab.of(baseColors[index]), steps);
                    int detectedStep = findDetectedStep(detectedRamps.getRamps(index), ideal.l());
                    if (detectedStep >= 0) {
                        shade = detectedStep;
                    } else if (shade == index || OkLab.of(baseColors[shade]).distance(ideal) > MAX_SHADE_ERROR) {
                        shade = new OkLab(ideal.l(), ideal.a(), ideal.b() + steps * WARMTH_PER_STEP).toArgb();
                    }
                }
                result[toOffset(steps, index)] = shade < baseColors.length ? shade : index;
            }
        }
        return result;
    }

    /**
     * Returns the entry nearest to {@code lightness} in the only ramp of {@code ramps}, or -1 if none is near. Detected steps
     * vary in size, so counting them would vary the strength of the light. A shared outline or highlight has no one ramp.
     */
    private int findDetectedStep(List<Ramp> ramps, double lightness) {
        int bestIndex = -1;
        double minError = MAX_DETECTED_STEP_ERROR;
        for (int index : ramps.size() == 1 ? ramps.getFirst().indices() : List.<Integer>of()) {
            double error = index < baseColors.length
                    ? Math.abs(OkLab.of(baseColors[index]).l() - lightness)
                    : minError;
            if (error < minError) {
                minError = error;
                bestIndex = index;
            }
        }
        return bestIndex;
    }

    private void writeColors() {
        System.arraycopy(cycledColors, 0, colors, 0, cycledColors.length);
        for (int index = 0; index < cycledColors.length; index++) {
            int color = cycledColors[index];
            int baseIndex = index;
            // A cycle permutes the entries. A blended color may be new, and then retains its own shades.
            for (int count = 0; count < baseColors.length && baseColors[baseIndex] != color; count++) {
                baseIndex = (baseIndex + 1) % baseColors.length;
            }
            for (int offset = Palette.MAX_SIZE; offset < shades.length; offset += Palette.MAX_SIZE) {
                int shade = shades[offset + index] >= 0 ? shades[offset + index] : shades[offset + baseIndex];
                colors[offset + index] = Argb.withAlpha(shade >= 0 ? cycledColors[shade] : shade, Argb.alpha(color));
            }
        }
        updateTranslucency();
    }

    private void updateTranslucency() {
        for (int index = 0; translucentIndices != null && index < cycledColors.length; index++) {
            translucentIndices[index] = !Argb.isOpaque(cycledColors[index]) || getBlendMode(index) != BlendMode.NORMAL;
        }
    }
}
