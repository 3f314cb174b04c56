package inkstack.paint;

import inkstack.raster.Point;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A line direction with equal steps of {@code run} pixels horizontally and {@code rise} pixels vertically. */
public record LineSlope(int run, int rise) {
    /** Horizontal, 2:1, 1:1, 1:2 and vertical. */
    public static final List<LineSlope> STANDARD = List.of(
            new LineSlope(1, 0), new LineSlope(2, 1), new LineSlope(1, 1), new LineSlope(1, 2), new LineSlope(0, 1));

    /** The three axes of a 2:1 dimetric grid, and horizontal. */
    public static final List<LineSlope> DIMETRIC =
            List.of(new LineSlope(1, 0), new LineSlope(2, 1), new LineSlope(0, 1));

    /**
     * Returns the endpoint nearest to {@code to} of a line with a whole number of steps along one of {@code slopes}.
     */
    public static Point snap(Point from, Point to, List<LineSlope> slopes) {
        int distanceX = Math.abs(to.x() - from.x());
        int distanceY = Math.abs(to.y() - from.y());
        double angle = Math.atan2(distanceY, distanceX);
        LineSlope slope = Collections.min(
                slopes,
                Comparator.comparingDouble(candidate -> Math.abs(Math.atan2(candidate.rise, candidate.run) - angle)));
        double projection = (distanceX + 1.0) * slope.run + (distanceY + 1.0) * slope.rise;
        int stepCount = (int) Math.max(1, Math.round(projection / (slope.run * slope.run + slope.rise * slope.rise)));
        return from.translate(
                toSignedOffset(stepCount * slope.run, to.x() - from.x()),
                toSignedOffset(stepCount * slope.rise, to.y() - from.y()));
    }

    private static int toSignedOffset(int pixelCount, int direction) {
        return Math.max(0, pixelCount - 1) * (direction < 0 ? -1 : 1);
    }
}
