package inkstack.ui.ramp;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.RampParameters;

/** One of a ramp's three channel curves. Values range from 0 at the bottom of the plot to 1 at the top. */
enum RampCurve {
    LIGHTNESS("Lightness"),
    CHROMA("Chroma"),
    HUE("Hue");

    private static final double MAX_CHROMA = 0.28;
    private static final double HUE_RANGE = 200;

    private final String label;

    RampCurve(String label) {
        this.label = label;
    }

    String getLabel() {
        return label;
    }

    /** Returns the plot value of {@code color}, from 0 to 1. Hue is plotted relative to that of {@code baseColor}. */
    double getPlotValue(int color, int baseColor) {
        OkLab lab = OkLab.of(color);
        double value = switch (this) {
            case LIGHTNESS -> lab.l();
            case CHROMA -> lab.getChroma() / MAX_CHROMA;
            case HUE ->
                0.5
                        + (lab.getChroma() < 0.004
                                ? 0
                                : OkLab.computeHueDifference(OkLab.of(baseColor).getHue(), lab.getHue()) / HUE_RANGE);
        };
        return Math.clamp(value, 0, 1);
    }

    /** Returns {@code color} with this channel changed by {@code delta}, in plot units. */
    int offsetColor(int color, double delta) {
        OkLab lab = OkLab.of(color);
        return Argb.withAlpha(
                (switch (this) {
                            case LIGHTNESS -> OkLab.ofLch(lab.l() + delta, lab.getChroma(), lab.getHue());
                            case CHROMA ->
                                OkLab.ofLch(lab.l(), Math.max(0, lab.getChroma() + delta * MAX_CHROMA), lab.getHue());
                            case HUE -> OkLab.ofLch(lab.l(), lab.getChroma(), lab.getHue() + delta * HUE_RANGE);
                        })
                        .toArgb(),
                Argb.alpha(color));
    }

    /**
     * Returns {@code parameters} with this curve bent upward by {@code delta}, on the light or dark side of the base
     * color.
     */
    RampParameters bendCurve(RampParameters parameters, double delta, boolean lightSide) {
        boolean hueIncreases =
                OkLab.computeHueDifference(OkLab.of(parameters.base()).getHue(), RampParameters.HIGHLIGHT_HUE) >= 0;
        return switch (this) {
            case LIGHTNESS -> parameters.withEasing(parameters.easing() + 5 * delta);
            case CHROMA -> parameters.withChromaArc(parameters.chromaArc() - 2 * delta);
            case HUE ->
                parameters.withHueShift(
                        Math.rint(parameters.hueShift() + (hueIncreases == lightSide ? 80 : -80) * delta));
        };
    }
}
