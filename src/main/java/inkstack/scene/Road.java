package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import inkstack.raster.Texture;

/**
 * A looping pseudo-3D road, drawn one scanline at a time as in arcade racers: each row has one depth, and curvature
 * accumulates across rows. Lengths are in texels. The camera is one focal length behind the player, where one texel is
 * one pixel. Does not allocate after its first frame; not thread-safe.
 */
public final class Road {
    /** The length of one road segment, in texels. */
    public static final int SEGMENT_LENGTH = 32;
    /** The distance past the player up to which the road is drawn, in texels. */
    public static final int DRAW_DISTANCE = 128 * SEGMENT_LENGTH;

    private static final double NEAR_DISTANCE = 16;
    private static final int FRACTION_BITS = 16;

    private final double[] bearings;
    private final double[] heights;
    private final double lapBearing;
    /**
     * The lateral offset of the road's center from the camera at each segment boundary, starting at the player's
     * segment.
     */
    private final double[] centerOffsets = new double[DRAW_DISTANCE / SEGMENT_LENGTH + 2];

    private double[] rowDistances = new double[0];
    private Mode7Camera camera = new Mode7Camera();
    private int topRow;

    /**
     * Creates a road from the values at the start of each segment. The arrays are copied and must have the same length.
     *
     * @param bearings the directions in radians, positive to the right
     * @param heights the heights in texels
     */
    public Road(double[] bearings, double[] heights) {
        this(bearings, heights, 0);
    }

    /** Creates a road whose bearing increases by {@code lapBearing} radians in each lap, as on a closed circuit. */
    public Road(double[] bearings, double[] heights, double lapBearing) {
        this.lapBearing = lapBearing;
        this.bearings = bearings.clone();
        this.heights = heights.clone();
    }

    /** Returns the length of one lap, in texels. */
    public int getLength() {
        return heights.length * SEGMENT_LENGTH;
    }

    /** Returns the interpolated direction in radians at {@code trackPosition} texels from the start. */
    public double getBearing(double trackPosition) {
        double lapCount = Math.floor(trackPosition / getLength());
        double lastSegmentFraction = (trackPosition - (lapCount + 1) * getLength()) / SEGMENT_LENGTH + 1;
        return interpolate(bearings, trackPosition) + lapBearing * (lapCount + Math.max(0, lastSegmentFraction));
    }

    /** Returns the framebuffer depth for a view depth in texels. */
    public static int computeDepth(double distance) {
        return Framebuffer.clampDepth((int) (Framebuffer.NEAREST * NEAR_DISTANCE / distance));
    }

    /**
     * Sets the camera and computes the distance of each row. Call it before drawing or projecting, and whenever the camera has changed.
     *
     * @param newCamera x is the player's offset to the right of the road's center, y the distance along the road, and
     *     height is relative to the player; the yaw is ignored
     * @param screenHeight the framebuffer height in pixels
     */
    public void setCamera(Mode7Camera newCamera, int screenHeight) {
        camera = newCamera;
        rowDistances = rowDistances.length == screenHeight ? rowDistances : new double[screenHeight];
        double segmentStart = Math.floor(newCamera.getY() / SEGMENT_LENGTH) * SEGMENT_LENGTH;
        centerOffsets[0] = -newCamera.getX() - getRelativeBearing(segmentStart) * (newCamera.getY() - segmentStart);
        for (int boundary = 1; boundary < centerOffsets.length; boundary++) {
            centerOffsets[boundary] = centerOffsets[boundary - 1]
                    + getRelativeBearing(segmentStart + (boundary - 1) * SEGMENT_LENGTH) * SEGMENT_LENGTH;
        }
        topRow = screenHeight;
        double cameraPosition = newCamera.getY() - newCamera.getFocalLength();
        for (double trackPosition = Math.floor(cameraPosition / SEGMENT_LENGTH) * SEGMENT_LENGTH;
                trackPosition < segmentStart + DRAW_DISTANCE;
                trackPosition += SEGMENT_LENGTH) {
            double nearDistance = trackPosition - cameraPosition;
            double slope = (interpolate(heights, trackPosition + SEGMENT_LENGTH) - interpolate(heights, trackPosition))
                    / SEGMENT_LENGTH;
            // Rows that a nearer hill covers are never revisited.
            for (double farRow = projectRow(nearDistance + SEGMENT_LENGTH); topRow > 0 && topRow - 0.5 > farRow; ) {
                topRow--;
                double distance = (getCameraHeightAbove(trackPosition) + slope * nearDistance)
                        / (slope + (topRow + 0.5 - newCamera.getHorizon()) / newCamera.getFocalLength());
                rowDistances[topRow] = distance > 1 ? Math.min(distance, nearDistance + SEGMENT_LENGTH) : 1;
            }
        }
    }

    /** Returns the view depth of the ground in {@code row}, in texels; infinite above the terrain's silhouette. */
    public double getRowDistance(int row) {
        return row < topRow ? Double.POSITIVE_INFINITY : rowDistances[row];
    }

    /** Returns the screen y of the ground at a view depth, even if a hill hides it. */
    public double projectRow(double distance) {
        return camera.getHorizon()
                + getCameraHeightAbove(camera.getY() - camera.getFocalLength() + distance)
                        * camera.getFocalLength()
                        / distance;
    }

    /** Returns the screen x of a point at a view depth, {@code lateralOffset} texels right of the road's center. */
    public double projectColumn(double distance, double lateralOffset) {
        return camera.getCenterX() + (getCenterOffset(distance) + lateralOffset) * camera.getFocalLength() / distance;
    }

    /** Returns the offset of a ground pixel to the right of the road's center, in texels. */
    public double pickLateralOffset(int column, int row) {
        return (column + 0.5 - camera.getCenterX()) * getRowDistance(row) / camera.getFocalLength()
                - getCenterOffset(getRowDistance(row));
    }

    /**
     * Draws the road and its shoulders. Both textures repeat, with their top edges facing away; transparent texels are
     * skipped.
     *
     * @param roadWidth in texels
     * @param fogSwaps the swaps from near to far
     */
    public void draw(
            Framebuffer framebuffer, Texture shoulderTexture, Texture roadTexture, int roadWidth, Swap[] fogSwaps) {
        for (int row = topRow; row < framebuffer.getHeight(); row++) {
            double distance = rowDistances[row];
            Swap swap = fogSwaps[
                    (int) Math.clamp(
                            (distance - camera.getFocalLength()) / DRAW_DISTANCE * fogSwaps.length,
                            0,
                            fogSwaps.length - 1)];
            int left = (int)
                    Math.clamp(Math.ceil(projectColumn(distance, -roadWidth / 2.0) - 0.5), 0, framebuffer.getWidth());
            int right = (int)
                    Math.clamp(Math.ceil(projectColumn(distance, roadWidth / 2.0) - 0.5), 0, framebuffer.getWidth());
            drawSpan(framebuffer, row, 0, left, shoulderTexture, roadWidth, swap);
            drawSpan(framebuffer, row, left, right, roadTexture, roadWidth, swap);
            drawSpan(framebuffer, row, right, framebuffer.getWidth(), shoulderTexture, roadWidth, swap);
        }
    }

    private void drawSpan(
            Framebuffer framebuffer, int row, int left, int right, Texture texture, int roadWidth, Swap swap) {
        double distance = rowDistances[row];
        int v = Math.floorMod(
                (long) Math.floor(camera.getFocalLength() - camera.getY() - distance), texture.getHeight());
        long uPeriod = (long) texture.getWidth() << FRACTION_BITS;
        long u = Math.floorMod(
                (long) Math.floor((pickLateralOffset(left, row) + roadWidth / 2.0) * (1 << FRACTION_BITS)), uPeriod);
        long uStep = (long) (distance / camera.getFocalLength() * (1 << FRACTION_BITS)) % uPeriod;
        int baseCell = Framebuffer.packCell(computeDepth(distance), Surface.UP, 0);
        int[] cells = framebuffer.getCells();
        for (int cellIndex = row * framebuffer.getWidth() + left, end = cellIndex + right - left;
                cellIndex < end;
                cellIndex++) {
            int index = texture.get((int) (u >> FRACTION_BITS), v);
            if (index != texture.getTransparentIndex()) {
                cells[cellIndex] = baseCell | swap.apply(index);
            }
            u += uStep - (u + uStep >= uPeriod ? uPeriod : 0);
        }
    }

    /** Returns the bearing of the segment that starts at {@code trackPosition}, relative to the player's. */
    private double getRelativeBearing(double trackPosition) {
        return getBearing(trackPosition + SEGMENT_LENGTH / 2.0) - getBearing(camera.getY());
    }

    /**
     * Returns the texels from the camera's axis to the road's center at a view depth; positive is right. The road is
     * treated as straight behind the player.
     */
    public double getCenterOffset(double distance) {
        double segmentPosition = (camera.getY()
                        - Math.floor(camera.getY() / SEGMENT_LENGTH) * SEGMENT_LENGTH
                        + Math.max(0, distance - camera.getFocalLength()))
                / SEGMENT_LENGTH;
        int boundary = Math.min(centerOffsets.length - 2, (int) segmentPosition);
        return centerOffsets[boundary]
                + (centerOffsets[boundary + 1] - centerOffsets[boundary]) * (segmentPosition - boundary);
    }

    private double getCameraHeightAbove(double trackPosition) {
        return camera.getHeight() + interpolate(heights, camera.getY()) - interpolate(heights, trackPosition);
    }

    private static double interpolate(double[] values, double trackPosition) {
        long segment = (long) Math.floor(trackPosition / SEGMENT_LENGTH);
        double startValue = values[Math.floorMod(segment, values.length)];
        return startValue
                + (values[Math.floorMod(segment + 1, values.length)] - startValue)
                        * (trackPosition / SEGMENT_LENGTH - segment);
    }
}
