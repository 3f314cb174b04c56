package inkstack.raster;

import java.util.Arrays;

/**
 * Inflates a silhouette into a height map. The squared height solves Poisson's equation, which turns a disc into a
 * sphere and a limb into a cylinder, without the ridges of a distance transform.
 */
public final class PoissonHeightMap {
    /**
     * The light direction's component in the canvas plane; LIGHT_Z is the component toward the viewer. A low angle
     * keeps the highlight off a face.
     */
    private static final double LIGHT_XY = 0.8;

    private static final double LIGHT_Z = 0.6;

    private static final int ITERATION_COUNT = 24;
    private static final double RELAXATION_FACTOR = 1.5;
    /** Up to this size the iterations converge from zero; a larger grid starts from the half-resolution solution. */
    private static final int MAX_DIRECT_SIZE = 8;

    private final Rect bounds;
    private final float[] squaredHeights;

    public PoissonHeightMap(Mask shape) {
        bounds = shape.getBounds().grow(1);
        boolean[] inside = new boolean[bounds.width() * bounds.height()];
        shape.forEachSpan((y, left, right) -> Arrays.fill(inside, getOffset(left, y), getOffset(right, y), true));
        squaredHeights = solve(inside, bounds.width(), bounds.height());
    }

    /** Returns the cosine between the surface normal at a pixel of the shape and a light in the canvas direction (lightDx, lightDy). */
    public double computeBrightness(int x, int y, int lightDx, int lightDy) {
        int offset = getOffset(x, y);
        double nx = (squaredHeights[offset - 1] - squaredHeights[offset + 1]) / 4.0;
        double ny = (squaredHeights[offset - bounds.width()] - squaredHeights[offset + bounds.width()]) / 4.0;
        double planarDot = (nx * lightDx + ny * lightDy) / StrictMath.sqrt(lightDx * lightDx + lightDy * lightDy);
        return (LIGHT_XY * planarDot + LIGHT_Z * StrictMath.sqrt(squaredHeights[offset]))
                / StrictMath.sqrt(nx * nx + ny * ny + squaredHeights[offset]);
    }

    /** Returns the height in pixels at a pixel of the shape. */
    public double getHeight(int x, int y) {
        return Math.sqrt(squaredHeights[getOffset(x, y)]);
    }

    private int getOffset(int x, int y) {
        return (y - bounds.y()) * bounds.width() + x - bounds.x();
    }

    /** Solves by successive over-relaxation. The grid's border cells must be outside the shape. */
    private static float[] solve(boolean[] inside, int width, int height) {
        float[] squaredHeights = Math.min(width, height) > MAX_DIRECT_SIZE
                ? solveAtHalfResolution(inside, width, height)
                : new float[inside.length];
        for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
            for (int offset = width; offset < inside.length - width; offset++) {
                if (inside[offset]) {
                    double target = (squaredHeights[offset - 1]
                                            + squaredHeights[offset + 1]
                                            + squaredHeights[offset - width]
                                            + squaredHeights[offset + width])
                                    / 4.0
                            + 1;
                    squaredHeights[offset] = (float) Math.max(
                            0.5, squaredHeights[offset] + RELAXATION_FACTOR * (target - squaredHeights[offset]));
                }
            }
        }
        return squaredHeights;
    }

    private static float[] solveAtHalfResolution(boolean[] inside, int width, int height) {
        int halfWidth = width / 2 + 2;
        int halfHeight = height / 2 + 2;
        boolean[] coarseInside = new boolean[halfWidth * halfHeight];
        for (int y = 1; y < height - 1; y += 2) {
            for (int x = 1; x < width - 1; x += 2) {
                coarseInside[(y + 1) / 2 * halfWidth + (x + 1) / 2] = inside[y * width + x];
            }
        }
        float[] coarseSolution = solve(coarseInside, halfWidth, halfHeight);
        float[] squaredHeights = new float[inside.length];
        for (int y = 1; y < height - 1; y++) {
            int upperRowStart = (y + 1) / 2 * halfWidth;
            int lowerRowStart = (y + 2) / 2 * halfWidth;
            for (int x = 1; x < width - 1; x++) {
                // The mean of four samples, multiplied by 4 because doubling the size quadruples the squared height.
                squaredHeights[y * width + x] = !inside[y * width + x]
                        ? 0
                        : coarseSolution[upperRowStart + (x + 1) / 2]
                                + coarseSolution[upperRowStart + (x + 2) / 2]
                                + coarseSolution[lowerRowStart + (x + 1) / 2]
                                + coarseSolution[lowerRowStart + (x + 2) / 2];
            }
        }
        return squaredHeights;
    }
}
