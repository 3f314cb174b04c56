package inkstack.color;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Deterministic color quantization: k-means in OKLab, seeded by variance splitting. */
public final class Quantizer {
    private static final int MAX_SWAP_ITERATIONS = 8;

    private Quantizer() {}

    /**
     * Returns at most {@code maxColors} distinct ARGB colors that represent {@code colors}; the input colors themselves
     * if they fit.
     */
    public static int[] quantize(List<ColorHistogram.Entry> colors, int maxColors) {
        if (colors.size() <= maxColors) {
            return colors.stream().mapToInt(ColorHistogram.Entry::color).toArray();
        }
        WeightedColorSet colorSet = new WeightedColorSet(colors);
        double[][] centers = VarianceSplit.computeCenters(colorSet, maxColors);
        KMeans.refineCenters(colorSet, centers);
        return Arrays.stream(centers)
                .mapToInt(WeightedColorSet::toColor)
                .distinct()
                .toArray();
    }

    /**
     * Returns at most {@code maxColors} ARGB colors of {@code masterPalette} that best represent {@code colors}, in
     * palette order.
     */
    public static int[] selectFromPalette(Palette masterPalette, List<ColorHistogram.Entry> colors, int maxColors) {
        NearestColorSearch nearestSearch = new NearestColorSearch(masterPalette, -1);
        BitSet candidates = new BitSet();
        colors.forEach(entry -> candidates.set(nearestSearch.findNearestIndex(entry.color())));
        if (candidates.cardinality() <= maxColors) {
            return candidates.stream().map(masterPalette::get).toArray();
        }
        BitSet selectedIndices = new BitSet();
        Arrays.stream(quantize(colors, maxColors))
                .forEach(center -> selectedIndices.set(nearestSearch.findNearestIndex(center)));
        // Snapping to the palette moves the centers and may merge them, so refill the set, then replace each entry in
        // turn with the best candidate.
        WeightedColorSet colorSet = new WeightedColorSet(colors);
        while (selectedIndices.cardinality() < maxColors) {
            selectedIndices.set(findBestCandidate(colorSet, masterPalette, selectedIndices, candidates));
        }
        BitSet previousSelection = new BitSet();
        for (int iteration = 0;
                iteration < MAX_SWAP_ITERATIONS && !selectedIndices.equals(previousSelection);
                iteration++) {
            previousSelection = (BitSet) selectedIndices.clone();
            for (int selectedIndex : previousSelection.stream().toArray()) {
                selectedIndices.clear(selectedIndex);
                selectedIndices.set(findBestCandidate(colorSet, masterPalette, selectedIndices, candidates));
            }
        }
        return selectedIndices.stream().map(masterPalette::get).toArray();
    }

    private static int findBestCandidate(
            WeightedColorSet colorSet, Palette masterPalette, BitSet selectedIndices, BitSet candidates) {
        double[] errors = new double[colorSet.size()];
        Arrays.fill(errors, Double.MAX_VALUE);
        for (int selectedIndex : selectedIndices.stream().toArray()) {
            double[] point = WeightedColorSet.toPoint(masterPalette.get(selectedIndex));
            for (int pointIndex = 0; pointIndex < errors.length; pointIndex++) {
                errors[pointIndex] = Math.min(
                        errors[pointIndex], WeightedColorSet.distanceSquared(point, colorSet.getPoint(pointIndex)));
            }
        }
        int bestIndex = 0;
        double minError = Double.MAX_VALUE;
        for (int candidate :
                candidates.stream().filter(index -> !selectedIndices.get(index)).toArray()) {
            double[] point = WeightedColorSet.toPoint(masterPalette.get(candidate));
            double totalError = 0;
            for (int pointIndex = 0; pointIndex < errors.length; pointIndex++) {
                totalError += colorSet.getWeight(pointIndex)
                        * Math.min(
                                errors[pointIndex],
                                WeightedColorSet.distanceSquared(point, colorSet.getPoint(pointIndex)));
            }
            if (totalError < minError) {
                minError = totalError;
                bestIndex = candidate;
            }
        }
        return bestIndex;
    }
}
