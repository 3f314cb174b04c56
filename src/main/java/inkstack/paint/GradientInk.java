package inkstack.paint;

import inkstack.color.DitherOptions;
import inkstack.color.Ramp;
import inkstack.raster.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An ink that steps through palette entries between two points, dithering between adjacent entries.
 *
 * @param indices the palette indices from {@code from} to {@code to}; at least one
 * @param radial true for concentric circles around {@code from}, false for a linear gradient
 */
public record GradientInk(List<Integer> indices, Point from, Point to, boolean radial, DitherOptions dither)
        implements Ink {
    /**
     * Returns the indices from {@code startIndex} to {@code endIndex} along the first ramp that contains both, or just
     * those two if no ramp does.
     */
    public static List<Integer> findRampIndices(int startIndex, int endIndex, List<Ramp> ramps) {
        for (Ramp ramp : ramps) {
            int start = ramp.indices().indexOf(startIndex);
            int end = ramp.indices().indexOf(endIndex);
            if (start >= 0 && end >= 0) {
                return IntStream.rangeClosed(0, Math.abs(end - start))
                        .mapToObj(step -> ramp.indices().get(start + step * Integer.signum(end - start)))
                        .toList();
            }
        }
        return List.of(startIndex, endIndex);
    }

    @Override
    public boolean coversPixel(int x, int y) {
        return true;
    }

    @Override
    public void paint(byte[] row, int y, int left, int right) {
        int[] shades = indices.stream().mapToInt(Integer::intValue).toArray();
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double inverseLengthSquared = 1 / Math.max(1, dx * dx + dy * dy);
        double offsetY = y - from.y();
        int lastStep = shades.length - 1;
        double[] thresholds = new double[Math.min(right - left, DitherOptions.THRESHOLD_PERIOD)];
        Arrays.setAll(thresholds, offset -> dither.getThreshold(left + offset, y));
        for (int x = left; x < right; x++) {
            double offsetX = x - from.x();
            double t = radial
                    ? Math.sqrt((offsetX * offsetX + offsetY * offsetY) * inverseLengthSquared)
                    : (offsetX * dx + offsetY * dy) * inverseLengthSquared;
            int step = t <= 0
                    ? 0
                    : t >= 1
                            ? lastStep
                            : (int) (t * lastStep
                                    + 0.5
                                    - thresholds[(x - left) & (DitherOptions.THRESHOLD_PERIOD - 1)]);
            row[x] = (byte) shades[step];
        }
    }
}
