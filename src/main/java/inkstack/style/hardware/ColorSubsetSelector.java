package inkstack.style.hardware;

import inkstack.color.OkLab;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Selects the subset of candidate colors that represents an image's colors with minimum error. */
public final class ColorSubsetSelector {
    private static final int MAX_SWAP_ROUNDS = 4;

    private final double[][] errors;
    /** The nearest candidate to each color. */
    private final int[] nearestCandidates;

    /** {@code errors[candidate][color]} is the error of replacing one pixel of a color with a candidate. */
    private ColorSubsetSelector(double[][] errors) {
        this.errors = errors;
        nearestCandidates = new int[errors[0].length];
        for (int candidate = 1; candidate < errors.length; candidate++) {
            for (int color = 0; color < nearestCandidates.length; color++) {
                nearestCandidates[color] = errors[candidate][color] < errors[nearestCandidates[color]][color]
                        ? candidate
                        : nearestCandidates[color];
            }
        }
    }

    public static ColorSubsetSelector of(List<OkLab> colors, List<OkLab> candidates) {
        return new ColorSubsetSelector(candidates.stream()
                .map(candidate ->
                        colors.stream().mapToDouble(candidate::distanceSquared).toArray())
                .toArray(double[][]::new));
    }

    /**
     * Returns the {@code count} ids of {@code usedIds} that, with {@code fixedId}, best represent all of them.
     * {@code pixelCounts} is indexed by color id.
     */
    public static ColorIdSet selectColorIds(
            AnalyzedFrame frame, ColorIdSet usedIds, int[] pixelCounts, int count, int fixedId) {
        int[] colorIds = usedIds.union(ColorIdSet.of(fixedId)).toArray();
        double[][] errors = new double[colorIds.length][colorIds.length];
        int[] weights = new int[colorIds.length];
        for (int candidate = 0; candidate < colorIds.length; candidate++) {
            weights[candidate] = pixelCounts[colorIds[candidate]];
            for (int color = 0; color < colorIds.length; color++) {
                errors[candidate][color] = frame.getColorError(colorIds[candidate], colorIds[color]);
            }
        }
        int[] selected = new ColorSubsetSelector(errors)
                .selectSubset(weights, count, Math.max(-1, Arrays.binarySearch(colorIds, fixedId)));
        Arrays.setAll(selected, index -> colorIds[selected[index]]);
        return ColorIdSet.of(selected);
    }

    public double getError(int candidate, int color) {
        return errors[candidate][color];
    }

    /** Returns the element of {@code candidates} with the least error for {@code color}. */
    public int findNearest(int[] candidates, int color) {
        int best = candidates[0];
        for (int candidate : candidates) {
            best = errors[candidate][color] < errors[best][color] ? candidate : best;
        }
        return best;
    }

    /**
     * Selects up to {@code count} candidates greedily, then swaps them while the error decreases.
     *
     * @param weights the pixel count of each color
     * @param fixedCandidate a candidate that is always included, first and in addition to {@code count}; negative for
     *     none
     */
    public int[] selectSubset(int[] weights, int count, int fixedCandidate) {
        int[] colors = findUsedColors(weights);
        List<Integer> selected = new ArrayList<>(fixedCandidate < 0 ? List.of() : List.of(fixedCandidate));
        int fixedCount = selected.size();
        for (int i = 0; i < colors.length && selected.size() <= fixedCount + count; i++) {
            if (!selected.contains(nearestCandidates[colors[i]])) {
                selected.add(nearestCandidates[colors[i]]);
            }
        }
        if (selected.size() > fixedCount + count) {
            selected.subList(fixedCount, selected.size()).clear();
            selectGreedily(selected, count, colors, weights);
        }
        return selected.stream().mapToInt(candidate -> candidate).toArray();
    }

    private static int[] findUsedColors(int[] weights) {
        int[] colors = new int[weights.length];
        int count = 0;
        for (int color = 0; color < weights.length; color++) {
            colors[count] = color;
            count += weights[color] > 0 ? 1 : 0;
        }
        return Arrays.copyOf(colors, count);
    }

    private void selectGreedily(List<Integer> selected, int count, int[] colors, int[] weights) {
        int fixedCount = selected.size();
        while (selected.size() < fixedCount + count) {
            selected.add(findBestAddition(selected, colors, weights));
        }
        boolean improved = count > 1;
        for (int round = 0; round < MAX_SWAP_ROUNDS && improved; round++) {
            improved = false;
            for (int swapIndex = 0; swapIndex < count; swapIndex++) {
                int removed = selected.remove(/* index */ fixedCount);
                selected.add(findBestAddition(selected, colors, weights));
                improved |= selected.getLast() != removed;
            }
        }
    }

    private int findBestAddition(List<Integer> selected, int[] colors, int[] weights) {
        double[] currentErrors = new double[colors.length];
        Arrays.fill(currentErrors, Double.MAX_VALUE);
        boolean[] isSelected = new boolean[errors.length];
        for (int candidate : selected) {
            isSelected[candidate] = true;
            for (int i = 0; i < colors.length; i++) {
                currentErrors[i] = Math.min(currentErrors[i], errors[candidate][colors[i]]);
            }
        }
        int best = 0;
        double minError = Double.MAX_VALUE;
        for (int candidate = 0; candidate < errors.length; candidate++) {
            double sum = 0;
            for (int i = 0; i < colors.length && sum < minError && !isSelected[candidate]; i++) {
                double error = errors[candidate][colors[i]];
                sum += weights[colors[i]] * (error < currentErrors[i] ? error : currentErrors[i]);
            }
            if (sum < minError && !isSelected[candidate]) {
                minError = sum;
                best = candidate;
            }
        }
        return best;
    }
}
