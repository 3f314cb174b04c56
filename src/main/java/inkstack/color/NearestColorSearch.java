package inkstack.color;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Exact nearest-neighbor search over a palette in OKLab. Ties go to the lowest index, and an opaque color maps to an
 * opaque entry if there is one. Thread-safe.
 *
 * <p>OKLab is divided into cubic cells, each of which lazily caches the entries that can be nearest to a point inside
 * it.
 */
public final class NearestColorSearch {
    private static final int CELLS_PER_UNIT = 32;
    private static final int LIGHTNESS_CELLS = CELLS_PER_UNIT + 1;
    private static final int CHROMA_CELLS = 20;
    private static final int NEUTRAL_CELL = CHROMA_CELLS / 2;

    private final Palette palette;
    private final OkLab[] labColors;
    private final int transparentIndex;
    private final int[] visibleIndices;
    private final int[] opaqueIndices;
    private final AtomicReferenceArray<int[]> candidatesByCell =
            new AtomicReferenceArray<>(LIGHTNESS_CELLS * CHROMA_CELLS * CHROMA_CELLS);

    /**
     * Creates a search over the visible entries of {@code palette}.
     *
     * @param transparentIndex the result for colors whose alpha is nearer to 0 than to that of the best entry; negative
     *     for none
     */
    public NearestColorSearch(Palette palette, int transparentIndex) {
        this.palette = palette;
        this.transparentIndex = transparentIndex;
        labColors = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        visibleIndices = defaultIfEmpty(
                palette.getVisibleIndices(transparentIndex).stream()
                        .mapToInt(Integer::intValue)
                        .toArray(),
                new int[] {0});
        opaqueIndices = defaultIfEmpty(
                Arrays.stream(visibleIndices)
                        .filter(index -> Argb.isOpaque(palette.get(index)))
                        .toArray(),
                visibleIndices);
    }

    private static int[] defaultIfEmpty(int[] indices, int[] defaultIndices) {
        return indices.length > 0 ? indices : defaultIndices;
    }

    /**
     * Returns the index of the entry nearest to an ARGB color. Alpha contributes to the distance of a non-opaque color.
     */
    public int findNearestIndex(int argb) {
        int alpha = Argb.alpha(argb);
        if (alpha == 0 && transparentIndex >= 0) {
            return transparentIndex;
        }
        int bestIndex = findNearestVisibleIndex(argb);
        boolean nearerToTransparent = alpha < Math.abs(Argb.alpha(palette.get(bestIndex)) - alpha);
        return nearerToTransparent && transparentIndex >= 0 ? transparentIndex : bestIndex;
    }

    /** Like {@link #findNearestIndex(int)}, among the visible entries only. */
    public int findNearestVisibleIndex(int argb) {
        if (Argb.isOpaque(argb)) {
            return findNearestIndex(OkLab.of(argb));
        }
        int alpha = Argb.alpha(argb);
        OkLab color = OkLab.of(argb);
        int bestIndex = 0;
        double minDistance = Double.MAX_VALUE;
        for (int index : visibleIndices) {
            double alphaDifference = (Argb.alpha(palette.get(index)) - alpha) / 255.0;
            double distance = color.distanceSquared(labColors[index]) + alphaDifference * alphaDifference;
            if (distance < minDistance) {
                minDistance = distance;
                bestIndex = index;
            }
        }
        return bestIndex;
    }

    /** Returns the index of the opaque entry nearest to {@code color}. */
    public int findNearestIndex(OkLab color) {
        int l = findCell(color.l());
        int a = findCell(color.a()) + NEUTRAL_CELL;
        int b = findCell(color.b()) + NEUTRAL_CELL;
        if ((l | a | b) < 0 || l >= LIGHTNESS_CELLS || a >= CHROMA_CELLS || b >= CHROMA_CELLS) {
            return findNearestAmong(opaqueIndices, color);
        }
        int cell = (l * CHROMA_CELLS + a) * CHROMA_CELLS + b;
        int[] candidates = candidatesByCell.get(cell);
        if (candidates == null) {
            candidates = findCandidates(new OkLab(
                    (l + 0.5) / CELLS_PER_UNIT,
                    (a - NEUTRAL_CELL + 0.5) / CELLS_PER_UNIT,
                    (b - NEUTRAL_CELL + 0.5) / CELLS_PER_UNIT));
            candidatesByCell.set(cell, candidates);
        }
        return candidates.length == 1 ? candidates[0] : findNearestAmong(candidates, color);
    }

    /** Rounds down without a call, since the JVM's first-tier compiler does not inline {@link Math#floor}. */
    private static int findCell(double coordinate) {
        double scaled = coordinate * CELLS_PER_UNIT;
        int truncated = (int) scaled;
        return truncated > scaled ? truncated - 1 : truncated;
    }

    /**
     * Two palette indices whose mix approximates a color.
     *
     * @param first the nearest entry
     * @param second the nearest entry that improves the match when mixed with {@code first}; equal to {@code first} if
     *     there is none
     * @param secondFraction the proportion of {@code second} in the best mix: 0 for an exact match, 0.5 if both are
     *     equally near
     */
    public record ColorMix(int first, int second, double secondFraction) {}

    /** Returns the two opaque entries to mix for {@code color}. */
    public ColorMix findTwoNearest(OkLab color) {
        int first = findNearestIndex(color);
        int second = first;
        double secondFraction = 0;
        double firstDistance = color.distanceSquared(labColors[first]);
        double minDistance = Double.MAX_VALUE;
        for (int index : opaqueIndices) {
            double distance = color.distanceSquared(labColors[index]);
            if (distance < minDistance) {
                double pairDistance = labColors[first].distanceSquared(labColors[index]);
                if (pairDistance > 0 && firstDistance - distance + pairDistance > 0) {
                    minDistance = distance;
                    second = index;
                    secondFraction = (firstDistance - distance + pairDistance) / (2 * pairDistance);
                }
            }
        }
        return new ColorMix(first, second, secondFraction);
    }

    /**
     * Returns the entries that can be nearest within a cell. The difference of two squared distances is linear in the
     * color, so its minimum over a cell is at a vertex.
     */
    private int[] findCandidates(OkLab center) {
        OkLab nearestColor = labColors[findNearestAmong(opaqueIndices, center)];
        double minDistance = center.distanceSquared(nearestColor);
        int[] candidates = new int[opaqueIndices.length];
        int count = 0;
        for (int index : opaqueIndices) {
            OkLab candidate = labColors[index];
            double maxImprovement = (Math.abs(candidate.l() - nearestColor.l())
                            + Math.abs(candidate.a() - nearestColor.a())
                            + Math.abs(candidate.b() - nearestColor.b()))
                    / CELLS_PER_UNIT;
            if (center.distanceSquared(candidate) - minDistance <= maxImprovement + 1e-12) {
                candidates[count++] = index;
            }
        }
        return Arrays.copyOf(candidates, count);
    }

    private int findNearestAmong(int[] indices, OkLab color) {
        int bestIndex = indices[0];
        double minDistance = Double.MAX_VALUE;
        for (int index : indices) {
            double distance = color.distanceSquared(labColors[index]);
            if (distance < minDistance) {
                minDistance = distance;
                bestIndex = index;
            }
        }
        return bestIndex;
    }
}
