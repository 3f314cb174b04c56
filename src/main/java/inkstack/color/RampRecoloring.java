package inkstack.color;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Recolors the steps of a ramp so that the art reads as one requested color. The dominant step takes that color, and
 * the others keep their order and relative distance in lightness. All lightness values are OKLab L, from 0 to 1.
 */
public final class RampRecoloring {
    /** Darker colors are indistinguishable from black on a typical display. */
    private static final double MIN_LIGHTNESS = 0.13;

    /** The highlights of a saturated color stay below this, so that they keep a tint. */
    private static final double MAX_SATURATED_LIGHTNESS = 0.95;

    private static final double STEP_GAP = 0.055;

    /** The maximum lightness range that the dominant step of a black ramp reserves for its shadows. */
    private static final double MAX_SHADOW_RANGE = 0.15;

    /** The same for the highlights of a white ramp. */
    private static final double MAX_HIGHLIGHT_RANGE = 0.11;

    /** Steps fade from shadow to outline between these two values. An outline stays dark in a light ramp. */
    private static final double OUTLINE_START = 0.36;

    private static final double OUTLINE_END = 0.26;

    /** Hue shifts, in degrees per unit of lightness. Yellow needs more, because a dark yellow is olive. */
    private static final double HUE_SHIFT_RATE = 45;

    private static final double YELLOW_HUE_SHIFT_RATE = 150;

    private RampRecoloring() {}

    /**
     * Returns the new ARGB color of each of {@code colors}. The dominant step is exactly {@code targetColor}, unless
     * that is too near black or white for the other steps to be visible.
     *
     * @param colors one or more ARGB colors, in any order
     * @param pixelCounts the number of pixels of each color; if all are 0, the middle step is dominant
     */
    public static int[] recolor(int[] colors, long[] pixelCounts, int targetColor) {
        double[] lightness =
                IntStream.of(colors).mapToDouble(color -> OkLab.of(color).l()).toArray();
        List<Integer> order = IntStream.range(0, colors.length)
                .boxed()
                .sorted(Comparator.comparingDouble(step -> lightness[step]))
                .toList();
        int dominantRank = findDominantRank(order, lightness, pixelCounts);
        int dominantStep = order.get(dominantRank);
        List<Integer> shadows = order.subList(0, dominantRank).reversed();
        List<Integer> highlights = order.subList(dominantRank + 1, order.size());

        OkLab target = OkLab.of(targetColor);
        double shadowRange = Math.min(MAX_SHADOW_RANGE, 2 * STEP_GAP * shadows.size());
        boolean isSaturated = target.getChroma() > 0.1;
        // A highlight of a saturated color also differs in chroma, and so needs less lightness.
        double highlightRange = Math.min(MAX_HIGHLIGHT_RANGE, STEP_GAP * highlights.size()) * (isSaturated ? 0.25 : 1);
        double baseLightness = Math.clamp(
                target.l(), colors.length == 1 ? 0 : MIN_LIGHTNESS + Math.max(0.08, shadowRange), 1 - highlightRange);

        double[] newLightness = new double[colors.length];
        newLightness[dominantStep] = baseLightness;
        distributeLightness(shadows, dominantStep, MIN_LIGHTNESS, lightness, newLightness);
        distributeLightness(
                highlights,
                dominantStep,
                isSaturated ? Math.max(MAX_SATURATED_LIGHTNESS, (1 + baseLightness) / 2) : 1,
                lightness,
                newLightness);
        for (int step : shadows) {
            double outlineFraction = Math.clamp((OUTLINE_START - lightness[step]) / (OUTLINE_START - OUTLINE_END), 0, 1)
                    * Math.clamp((lightness[dominantStep] - lightness[step] - 0.1) / 0.1, 0, 1);
            newLightness[step] -= outlineFraction * Math.max(0, newLightness[step] - lightness[step]);
        }
        return IntStream.range(0, colors.length)
                .map(step -> Argb.withAlpha(
                        computeStepColor(target, baseLightness, newLightness[step]),
                        Argb.alpha(colors[step]) * Argb.alpha(targetColor) / 255))
                .toArray();
    }

    /**
     * Returns the position in {@code order} of the median pixel. Pixels are weighted by lightness, because outlines and
     * shadows are frequent but do not determine the perceived color.
     */
    private static int findDominantRank(List<Integer> order, double[] lightness, long[] pixelCounts) {
        double[] cumulativeWeights = order.stream()
                .mapToDouble(step -> pixelCounts[step] * lightness[step])
                .toArray();
        for (int rank = 1; rank < order.size(); rank++) {
            cumulativeWeights[rank] += cumulativeWeights[rank - 1];
        }
        double totalWeight = cumulativeWeights[order.size() - 1];
        return IntStream.range(0, order.size())
                .filter(rank -> cumulativeWeights[rank] > totalWeight / 2)
                .findFirst()
                .orElse(order.size() / 2);
    }

    /** Sets {@code newLightness} for {@code steps}, which are ordered from the dominant step toward {@code limit}. */
    private static void distributeLightness(
            List<Integer> steps, int dominantStep, double limit, double[] lightness, double[] newLightness) {
        double baseLightness = newLightness[dominantStep];
        // Full contrast would turn a black or white ramp gray.
        double contrast = 1 - 0.45 * Math.min(1, Math.abs(baseLightness - 0.6) / 0.35);
        double minGap = Math.min(STEP_GAP, 0.2 / Math.max(1, steps.size()));
        double[] offsets = new double[steps.size() + 1];
        int previousStep = dominantStep;
        for (int rank = 0; rank < steps.size(); rank++) {
            double gap = Math.abs(lightness[steps.get(rank)] - lightness[previousStep]);
            offsets[rank + 1] = offsets[rank] + Math.max(gap * contrast, Math.min(gap, minGap));
            previousStep = steps.get(rank);
        }
        double scale = Math.min(1, Math.abs(limit - baseLightness) / Math.max(1e-9, offsets[steps.size()]));
        for (int rank = 0; rank < steps.size(); rank++) {
            newLightness[steps.get(rank)] =
                    baseLightness + Math.copySign(scale * offsets[rank + 1], limit - baseLightness);
        }
    }

    private static int computeStepColor(OkLab target, double baseLightness, double lightness) {
        double offset = lightness - baseLightness;
        double hue = target.getHue();
        double chromaScale = 1;
        if (offset > 0) {
            chromaScale = Math.sqrt(Math.max(0, 1 - lightness) / (1 - baseLightness));
        } else if (offset < 0) {
            chromaScale = Math.sqrt(lightness / baseLightness);
        }
        boolean isYellow = hue > 80 && hue < 118;
        double hueShift = isYellow && offset < 0
                ? Math.max(55 - hue, offset * YELLOW_HUE_SHIFT_RATE)
                : RampParameters.computeHueShift(hue, offset * HUE_SHIFT_RATE);
        return OkLab.ofLch(lightness, target.getChroma() * chromaScale, hue + hueShift)
                .toArgb();
    }
}
