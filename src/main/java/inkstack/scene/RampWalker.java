package inkstack.scene;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the palette entry that is some steps lighter or darker than another. A dark entry that starts several ramps is
 * an outline: it has no shades, and is not the shade of any entry.
 */
final class RampWalker {
    /** The OKLab lightness of one step where no ramp is named, since detected steps vary in size. */
    private static final double LIGHTNESS_PER_STEP = 0.11;

    private static final double MAX_OUTLINE_LIGHTNESS = 0.35;

    /** The limits of a step that is in no ramp: in OKLab lightness, and in the plane of a and b. */
    private static final double MIN_LIGHTNESS_CHANGE = 0.03;

    private static final double MAX_CHROMA_CHANGE = 0.065;

    /** A detected ramp may join a saturated color to a gray, which would read as another material. */
    private static final double MAX_DETECTED_CHROMA_CHANGE = 0.1;

    private final RampLookup lookup;
    private final boolean areRampsNamed;
    private final OkLab[] colors;
    private final boolean[] isShaded;

    RampWalker(Palette palette, List<Ramp> ramps, boolean areRampsNamed, int transparentIndex) {
        this.areRampsNamed = areRampsNamed;
        lookup = new RampLookup(ramps);
        colors = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        isShaded = new boolean[Palette.MAX_SIZE];
        for (int index = 0; index < colors.length; index++) {
            boolean isOutline = lookup.getRamps(index).size() > 1
                    && lookup.getStep(index) == 0
                    && colors[index].l() < MAX_OUTLINE_LIGHTNESS;
            isShaded[index] = index != transparentIndex && !isOutline && ShadeTable.isShaded(palette.get(index));
        }
    }

    /** Returns the entry {@code steps} lighter than {@code index}, or darker if negative; at most the end of its ramp. */
    int findShade(int index, int steps) {
        if (!isShaded[index] || steps == 0) {
            return index;
        }
        int direction = Integer.signum(steps);
        Ramp ramp = selectRamp(index, direction);
        if (areRampsNamed && lookup.findRamp(index).isPresent()) {
            int shade = index;
            for (int step = 0; step < Math.abs(steps) && isShaded[ramp.shiftIndex(shade, direction)]; step++) {
                shade = ramp.shiftIndex(shade, direction);
            }
            return shade;
        }
        double targetLightness = colors[index].l() + steps * LIGHTNESS_PER_STEP;
        int shade = index;
        while (ramp.shiftIndex(shade, direction) != shade) {
            int next = ramp.shiftIndex(shade, direction);
            if (isShaded[next] && computeChromaChange(shade, next) > MAX_DETECTED_CHROMA_CHANGE) {
                break;
            }
            if (!isShaded[next]
                    || Math.abs(colors[next].l() - targetLightness) >= Math.abs(colors[shade].l() - targetLightness)) {
                return shade;
            }
            shade = next;
        }
        return findSimilarHue(shade, direction, targetLightness);
    }

    /** Returns the ramp of {@code index} whose next step is the most similar color, or a ramp of that entry alone. */
    private Ramp selectRamp(int index, int direction) {
        Ramp bestRamp = new Ramp("", List.of(index));
        double minDistance = Double.MAX_VALUE;
        for (Ramp ramp : lookup.getRamps(index)) {
            int next = ramp.shiftIndex(index, direction);
            if (next != index && isShaded[next] && colors[index].distance(colors[next]) < minDistance) {
                minDistance = colors[index].distance(colors[next]);
                bestRamp = ramp;
            }
        }
        return bestRamp;
    }

    /** Continues past the end of a ramp with an entry of about the same hue, if one is nearer to the target. */
    private int findSimilarHue(int index, int direction, double targetLightness) {
        OkLab color = colors[index];
        int bestIndex = index;
        double minError = Math.abs(color.l() - targetLightness);
        for (int candidate = 0; candidate < colors.length; candidate++) {
            double chromaChange = computeChromaChange(index, candidate);
            double error = StrictMath.hypot(colors[candidate].l() - targetLightness, chromaChange);
            if (isShaded[candidate]
                    && direction * (colors[candidate].l() - color.l()) >= MIN_LIGHTNESS_CHANGE
                    && chromaChange <= MAX_CHROMA_CHANGE
                    && error < minError) {
                minError = error;
                bestIndex = candidate;
            }
        }
        return bestIndex;
    }

    private double computeChromaChange(int from, int to) {
        return StrictMath.hypot(colors[to].a() - colors[from].a(), colors[to].b() - colors[from].b());
    }
}
