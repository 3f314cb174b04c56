package inkstack.scene;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.raster.Framebuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Maps each palette index to a darker or lighter one: along its ramp, or to the best OKLab match if it is in no ramp.
 * Immutable.
 */
public final class ShadeTable implements PixelShader {
    /** The darkest shade, in ramp steps. */
    public static final int MIN_STEPS = -4;
    /** The lightest shade, in ramp steps. */
    public static final int MAX_STEPS = 3;
    /** Light and fog leave an entry with less alpha unchanged, since every shade is opaque. */
    public static final int MIN_SHADED_ALPHA = 254;

    private static final double LIGHTNESS_PER_STEP = 0.085;
    private static final double CHROMA_PER_STEP = 0.9;
    /** A hue error is more visible than a lightness error. */
    private static final double HUE_WEIGHT = 3;

    private final byte[] table = new byte[(MAX_STEPS - MIN_STEPS + 1) * Palette.MAX_SIZE];

    /** Only opaque entries are selected as shades. See {@link #MIN_SHADED_ALPHA}. */
    public ShadeTable(Palette palette, List<Ramp> ramps) {
        RampLookup lookup = new RampLookup(ramps);
        OkLab[] colors = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        int[] opaqueIndices = IntStream.range(0, palette.size())
                .filter(index -> Argb.isOpaque(palette.get(index)))
                .toArray();
        for (int index = 0; index < Palette.MAX_SIZE; index++) {
            boolean needsSearch =
                    lookup.findRamp(index).isEmpty() && index < palette.size() && isShaded(palette.get(index));
            for (int steps = MIN_STEPS; steps <= MAX_STEPS; steps++) {
                int shadedIndex = needsSearch && steps != 0
                        ? findBestShade(colors, opaqueIndices, index, steps)
                        : lookup.shiftIndex(index, steps);
                table[(steps - MIN_STEPS) * Palette.MAX_SIZE + index] = (byte) shadedIndex;
            }
        }
    }

    /** Returns whether light and fog may replace {@code color} with an opaque entry. */
    public static boolean isShaded(int color) {
        return Argb.alpha(color) >= MIN_SHADED_ALPHA;
    }

    /**
     * Returns {@code index} shifted by {@code steps}, darker if negative. {@code steps} is clamped to
     * {@link #MIN_STEPS} to {@link #MAX_STEPS}.
     */
    public int shadeIndex(int index, int steps) {
        return table[(Math.clamp(steps, MIN_STEPS, MAX_STEPS) - MIN_STEPS) * Palette.MAX_SIZE + index] & 0xff;
    }

    @Override
    public void shadePixel(int[] cells, int cellIndex, int steps) {
        cells[cellIndex] =
                Framebuffer.withIndex(cells[cellIndex], shadeIndex(Framebuffer.unpackIndex(cells[cellIndex]), steps));
    }

    /** Returns the color that {@code color} would have after {@code steps} if no palette constrained it. */
    public static OkLab computeIdealShade(OkLab color, int steps) {
        double chromaScale = StrictMath.pow(CHROMA_PER_STEP, Math.abs(steps));
        return new OkLab(color.l() + steps * LIGHTNESS_PER_STEP, color.a() * chromaScale, color.b() * chromaScale);
    }

    private static int findBestShade(OkLab[] colors, int[] candidates, int index, int steps) {
        OkLab color = colors[index];
        double chromaScale = StrictMath.pow(CHROMA_PER_STEP, Math.abs(steps));
        int bestIndex = index;
        double minError = computeError(color, color, steps, chromaScale);
        for (int candidate : candidates) {
            OkLab candidateColor = colors[candidate];
            double error = computeError(candidateColor, color, steps, chromaScale);
            if (error < minError && (candidateColor.l() - color.l()) * steps > 0) {
                minError = error;
                bestIndex = candidate;
            }
        }
        return bestIndex;
    }

    private static double computeError(OkLab candidate, OkLab source, int steps, double chromaScale) {
        double l = candidate.l() - source.l() - steps * LIGHTNESS_PER_STEP;
        double a = candidate.a() - source.a() * chromaScale;
        double b = candidate.b() - source.b() * chromaScale;
        return l * l + HUE_WEIGHT * (a * a + b * b);
    }
}
