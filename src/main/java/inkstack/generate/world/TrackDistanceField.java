package inkstack.generate.world;

import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.List;

/** The position of each pixel of a square, wrapping map relative to a {@link TrackCenterline}. */
final class TrackDistanceField {
    /** The number of samples on each side over which curvature is measured. */
    private static final int CURVATURE_SAMPLE_RADIUS = 10;

    private final List<TrackCenterline.Sample> samples;
    private final int size;
    private final double[] squaredDistances;
    private final int[] nearestSampleIndices;

    /** Distances are clamped to {@code maxDistance} pixels. */
    TrackDistanceField(List<TrackCenterline.Sample> samples, int size, int maxDistance) {
        this.samples = samples;
        this.size = size;
        squaredDistances = new double[size * size];
        nearestSampleIndices = new int[size * size];
        Arrays.fill(squaredDistances, maxDistance * maxDistance);
        for (int i = 0; i < samples.size(); i++) {
            TrackCenterline.Sample sample = samples.get(i);
            Rect area = new Rect((int) sample.x(), (int) sample.y(), 1, 1).grow(maxDistance);
            for (int y = area.y(); y < area.getBottom(); y++) {
                for (int x = area.x(); x < area.getRight(); x++) {
                    double squaredDistance = (x + 0.5 - sample.x()) * (x + 0.5 - sample.x())
                            + (y + 0.5 - sample.y()) * (y + 0.5 - sample.y());
                    int index = getArrayIndex(x, y);
                    if (squaredDistance < squaredDistances[index]) {
                        squaredDistances[index] = squaredDistance;
                        nearestSampleIndices[index] = i;
                    }
                }
            }
        }
    }

    double getDistance(int x, int y) {
        return Math.sqrt(squaredDistances[getArrayIndex(x, y)]);
    }

    /** Returns the distance in pixels along the track from its start. */
    double getArcLength(int x, int y) {
        TrackCenterline.Sample sample = getNearestSample(x, y, 0);
        return nearestSampleIndices[getArrayIndex(x, y)] * TrackCenterline.SAMPLE_SPACING
                + (x + 0.5 - sample.x()) * sample.dx()
                + (y + 0.5 - sample.y()) * sample.dy();
    }

    /** Returns the signed distance in pixels from the centerline, positive to the driver's right. */
    double getLateralOffset(int x, int y) {
        TrackCenterline.Sample sample = getNearestSample(x, y, 0);
        return (y + 0.5 - sample.y()) * sample.dx() - (x + 0.5 - sample.x()) * sample.dy();
    }

    /** Returns the sine of the local change in heading, positive for a right turn. */
    double getCurvature(int x, int y) {
        TrackCenterline.Sample previous = getNearestSample(x, y, -CURVATURE_SAMPLE_RADIUS);
        TrackCenterline.Sample next = getNearestSample(x, y, CURVATURE_SAMPLE_RADIUS);
        return previous.dx() * next.dy() - previous.dy() * next.dx();
    }

    private TrackCenterline.Sample getNearestSample(int x, int y, int sampleOffset) {
        return samples.get(Math.floorMod(nearestSampleIndices[getArrayIndex(x, y)] + sampleOffset, samples.size()));
    }

    private int getArrayIndex(int x, int y) {
        return Math.floorMod(y, size) * size + Math.floorMod(x, size);
    }
}
