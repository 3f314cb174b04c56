package inkstack.color;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The parameters of a generated ramp. Its colors run from dark to light, and one of them equals {@code base}.
 *
 * @param base the ARGB base color
 * @param steps the number of colors, from 1 to {@link #MAX_STEPS}
 * @param darkest the OKLab lightness of the first step, from 0 to {@code lightest}, unless the base color is darker
 * @param lightest the OKLab lightness of the last step, at most 1, unless the base color is lighter
 * @param easing from -1 to 1: positive values compress the light steps, negative values the dark steps
 * @param chromaArc the fraction of the peak chroma that the ends lose, from 0 to {@link #MAX_CHROMA_ARC}
 * @param hueShift degrees per step, within ±{@link #MAX_HUE_SHIFT}: positive shifts lighter steps toward yellow,
 *     negative toward blue
 */
public record RampParameters(
        @SerializedName("base") int base,
        @SerializedName("steps") int steps,
        @SerializedName("darkest") double darkest,
        @SerializedName("lightest") double lightest,
        @SerializedName("easing") double easing,
        @SerializedName("chromaArc") double chromaArc,
        @SerializedName("hueShift") double hueShift) {
    /** The maximum number of steps. */
    public static final int MAX_STEPS = Palette.MAX_SIZE;
    /** The maximum absolute hue shift, in degrees per step. */
    public static final int MAX_HUE_SHIFT = 20;
    /** The maximum chroma arc. */
    public static final double MAX_CHROMA_ARC = 0.9;

    private static final double CHROMA_PEAK = 0.45;
    /** The OKLCh hue (yellow), in degrees, toward which highlights shift. */
    public static final double HIGHLIGHT_HUE = 100;
    /** Prevents oversaturated middle steps when a very light or dark base color is at an end of the ramp. */
    private static final double MIN_BASE_CHROMA_SCALE = 0.65;
    /** The base color may be an end step only if it is within this distance of that end of the lightness range. */
    private static final double MIN_LIGHTNESS_MARGIN = 0.025;

    /**
     * Validates the parameters.
     *
     * @throws IllegalArgumentException if a component is outside its range
     */
    public RampParameters {
        checkArgument(
                steps >= 1 && steps <= MAX_STEPS,
                "ramp step count is " + steps + "; expected 1 to " + MAX_STEPS + " steps");
        checkArgument(
                darkest >= 0 && darkest <= lightest && lightest <= 1,
                "lightness range is " + darkest + " to " + lightest + "; expected ascending values from 0 to 1");
        checkArgument(Math.abs(easing) <= 1, "easing is " + easing + "; expected -1 to 1");
        checkArgument(
                chromaArc >= 0 && chromaArc <= MAX_CHROMA_ARC,
                "chroma arc is " + chromaArc + "; expected 0 to " + MAX_CHROMA_ARC);
        checkArgument(
                Math.abs(hueShift) <= MAX_HUE_SHIFT,
                "hue shift is " + hueShift + "; expected at most " + MAX_HUE_SHIFT + " degrees per step");
    }

    private static void checkArgument(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Returns default parameters for a ramp of {@code steps} colors around the ARGB color {@code base}. */
    public static RampParameters of(int base, int steps) {
        return new RampParameters(base, steps, 0.2, 0.95, 0.2, 0.65, 10);
    }

    /**
     * Returns parameters that approximate the given colors.
     *
     * @param colors 1 to 256 ARGB colors, darkest first
     */
    public static RampParameters fitToColors(int[] colors) {
        OkLab first = OkLab.of(colors[0]);
        OkLab last = OkLab.of(colors[colors.length - 1]);
        int base = colors[colors.length / 2];
        double arc = 1
                - (first.getChroma() + last.getChroma())
                        / 2
                        / Math.max(0.01, OkLab.of(base).getChroma());
        double shift = (Math.abs(OkLab.computeHueDifference(first.getHue(), HIGHLIGHT_HUE))
                        - Math.abs(OkLab.computeHueDifference(last.getHue(), HIGHLIGHT_HUE)))
                / Math.max(1, colors.length - 1);
        RampParameters parameters = of(base, colors.length)
                .withLightness(Math.min(first.l(), last.l()), Math.max(first.l(), last.l()))
                .withEasing(0)
                .withChromaArc(arc)
                .withHueShift(Math.rint(shift));
        return IntStream.range(0, colors.length)
                .boxed()
                .sorted(Comparator.comparingInt(step -> Math.abs(step - colors.length / 2)))
                .map(step -> parameters.withBase(colors[step]))
                .filter(candidate -> candidate.isBaseOf(colors))
                .findFirst()
                .orElse(parameters);
    }

    /** Returns whether {@code colors} has the base color at {@link #getBaseStep}. */
    public boolean isBaseOf(int[] colors) {
        return colors[getBaseStep()] == base;
    }

    /** Returns a copy with another ARGB base color. */
    public RampParameters withBase(int newBase) {
        return new RampParameters(newBase, steps, darkest, lightest, easing, chromaArc, hueShift);
    }

    /**
     * Returns a copy with another step count.
     *
     * @throws IllegalArgumentException if {@code newSteps} is not from 1 to {@link #MAX_STEPS}
     */
    public RampParameters withSteps(int newSteps) {
        return new RampParameters(base, newSteps, darkest, lightest, easing, chromaArc, hueShift);
    }

    /** Returns a copy with another lightness range, clamped so that {@code 0 <= minLightness <= maxLightness <= 1}. */
    public RampParameters withLightness(double minLightness, double maxLightness) {
        double clampedMin = Math.clamp(minLightness, 0, 1);
        return new RampParameters(
                base, steps, clampedMin, Math.clamp(maxLightness, clampedMin, 1), easing, chromaArc, hueShift);
    }

    /** Returns a copy with another easing, clamped to -1 to 1. */
    public RampParameters withEasing(double newEasing) {
        return new RampParameters(base, steps, darkest, lightest, Math.clamp(newEasing, -1, 1), chromaArc, hueShift);
    }

    /** Returns a copy with another chroma arc, clamped to 0 to {@link #MAX_CHROMA_ARC}. */
    public RampParameters withChromaArc(double newChromaArc) {
        return new RampParameters(
                base, steps, darkest, lightest, easing, Math.clamp(newChromaArc, 0, MAX_CHROMA_ARC), hueShift);
    }

    /** Returns a copy with another hue shift, clamped to ±{@link #MAX_HUE_SHIFT} degrees per step. */
    public RampParameters withHueShift(double newHueShift) {
        return new RampParameters(
                base,
                steps,
                darkest,
                lightest,
                easing,
                chromaArc,
                Math.clamp(newHueShift, -MAX_HUE_SHIFT, MAX_HUE_SHIFT));
    }

    /** Returns the 0-based step that has the base color. */
    public int getBaseStep() {
        double lightness = OkLab.of(base).l();
        int minStep = steps > 2 && lightness > darkest + MIN_LIGHTNESS_MARGIN ? 1 : 0;
        int maxStep = steps > 2 && lightness < lightest - MIN_LIGHTNESS_MARGIN ? steps - 2 : steps - 1;
        return IntStream.rangeClosed(minStep, maxStep)
                .boxed()
                .min(Comparator.comparingDouble(
                        step -> Math.abs(darkest + (lightest - darkest) * getEasedFraction(step) - lightness)))
                .orElseThrow();
    }

    /** Returns the ramp's ARGB colors, darkest first. All have the alpha of the base color. */
    public int[] generateColors() {
        int baseStep = getBaseStep();
        OkLab color = OkLab.of(base);
        return IntStream.range(0, steps)
                .map(step -> step == baseStep
                        ? base
                        : Argb.withAlpha(
                                OkLab.ofLch(
                                                computeLightness(step, baseStep, color.l()),
                                                color.getChroma()
                                                        * computeChromaScale(step)
                                                        / Math.max(MIN_BASE_CHROMA_SCALE, computeChromaScale(baseStep)),
                                                color.getHue()
                                                        + computeHueShift(color.getHue(), (step - baseStep) * hueShift))
                                        .toArgb(),
                                Argb.alpha(base)))
                .toArray();
    }

    /**
     * Generates the colors and reapplies manual edits: each step is offset by the difference between
     * {@code adjustedColors} and the colors of {@code previousParameters} at the proportional step. The base color is
     * not offset.
     */
    public int[] generateColorsWithAdjustments(RampParameters previousParameters, int[] adjustedColors) {
        int[] newColors = generateColors();
        int[] previousColors = previousParameters.generateColors();
        int baseStep = getBaseStep();
        return IntStream.range(0, steps)
                .map(step -> {
                    int previousStep = (int) Math.round(getStepFraction(step) * (previousColors.length - 1));
                    return step == baseStep
                            ? base
                            : transferAdjustment(
                                    previousColors[previousStep], adjustedColors[previousStep], newColors[step]);
                })
                .toArray();
    }

    private static int transferAdjustment(int previousColor, int adjustedColor, int newColor) {
        if (previousColor == adjustedColor) {
            return newColor;
        }
        if (previousColor == newColor) {
            return adjustedColor;
        }
        OkLab previousLab = OkLab.of(previousColor);
        OkLab newLab = OkLab.of(newColor);
        OkLab adjustedLab = OkLab.of(adjustedColor);
        double hue = previousLab.isGray() || adjustedLab.isGray()
                ? newLab.getHue()
                : adjustedLab.getHue() + OkLab.computeHueDifference(previousLab.getHue(), newLab.getHue());
        return Argb.withAlpha(
                OkLab.ofLch(
                                adjustedLab.l() + newLab.l() - previousLab.l(),
                                Math.max(0, adjustedLab.getChroma() + newLab.getChroma() - previousLab.getChroma()),
                                hue)
                        .toArgb(),
                Argb.alpha(adjustedColor));
    }

    /**
     * Returns nine ramps that form a palette by Slynyrd's method: this ramp, seven more at 45° hue intervals, and a
     * desaturated one.
     */
    public List<RampParameters> createHarmony() {
        OkLab color = OkLab.of(base);
        List<RampParameters> ramps = new ArrayList<>(List.of(this));
        for (int hueOffset = 45; hueOffset < 360; hueOffset += 45) {
            double hue = color.getHue() + hueOffset;
            double lightness = color.l() + getLightnessOffset(hue) - getLightnessOffset(color.getHue());
            ramps.add(withBase(OkLab.ofLch(lightness, Math.max(0.08, color.getChroma()), hue)
                    .toArgb()));
        }
        ramps.add(withBase(OkLab.ofLch((darkest + lightest) / 2, 0.018, color.getHue())
                        .toArgb())
                .withChromaArc(0.3));
        return List.copyOf(ramps);
    }

    /** Yellows reach their maximum chroma at high lightness, and blues at low lightness. */
    private static double getLightnessOffset(double hue) {
        return 0.09 * StrictMath.cos(Math.toRadians(hue - HIGHLIGHT_HUE));
    }

    private double getStepFraction(int step) {
        return step / Math.max(1.0, steps - 1);
    }

    private double getEasedFraction(int step) {
        return getStepFraction(step) + 0.8 * easing * getStepFraction(step) * (1 - getStepFraction(step));
    }

    /** Rescales the curve on each side of the base step so that it passes through the base lightness. */
    private double computeLightness(int step, int baseStep, double baseLightness) {
        double fraction = step < baseStep
                ? 1 - getEasedFraction(step) / getEasedFraction(baseStep)
                : (getEasedFraction(step) - getEasedFraction(baseStep)) / (1 - getEasedFraction(baseStep));
        return baseLightness + fraction * ((step < baseStep ? darkest : lightest) - baseLightness);
    }

    private double computeChromaScale(int step) {
        double peakDistance = (getStepFraction(step) - CHROMA_PEAK)
                / (getStepFraction(step) < CHROMA_PEAK ? CHROMA_PEAK : 1 - CHROMA_PEAK);
        return 1 - chromaArc * peakDistance * peakDistance;
    }

    /** Returns the signed rotation of {@code baseHue} by {@code requestedShift} degrees toward yellow; away if negative. */
    static double computeHueShift(double baseHue, double requestedShift) {
        double highlightHueDelta = OkLab.computeHueDifference(baseHue, HIGHLIGHT_HUE);

        if (requestedShift >= 0) {
            return Math.copySign(Math.min(requestedShift, Math.abs(highlightHueDelta)), highlightHueDelta);
        }
        // Yellows darken through orange rather than olive.
        return (highlightHueDelta > -10 ? -1 : 1) * Math.min(-requestedShift, 180 - Math.abs(highlightHueDelta));
    }
}
