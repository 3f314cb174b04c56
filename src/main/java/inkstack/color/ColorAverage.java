package inkstack.color;

/** Accumulates a weighted mean of ARGB colors. Channels are also weighted by alpha, so transparency adds no fringe. */
public final class ColorAverage {
    private double totalWeight;
    private double alphaSum;
    private double redSum;
    private double greenSum;
    private double blueSum;

    public void add(int color, double weight) {
        double weightedAlpha = weight * Argb.alpha(color);
        totalWeight += weight;
        alphaSum += weightedAlpha;
        redSum += weightedAlpha * Argb.red(color);
        greenSum += weightedAlpha * Argb.green(color);
        blueSum += weightedAlpha * Argb.blue(color);
    }

    /** Returns the rounded mean, or {@link Argb#TRANSPARENT} if no added color is visible, and resets the sums. */
    public int takeMean() {
        int mean = alphaSum == 0
                ? Argb.TRANSPARENT
                : Argb.of(
                        (int) (redSum / alphaSum + 0.5),
                        (int) (greenSum / alphaSum + 0.5),
                        (int) (blueSum / alphaSum + 0.5),
                        (int) (alphaSum / totalWeight + 0.5));
        totalWeight = alphaSum = redSum = greenSum = blueSum = 0;
        return mean;
    }
}
