package inkstack.document.relief;

/**
 * Inflates a silhouette like a membrane. The squared height solves a screened Poisson equation, so a small disc becomes
 * a hemisphere, a wide shape levels off at {@link #MAX_HEIGHT}, and no crease forms along the medial axis.
 */
final class SilhouetteInflater {
    /** In pixels. */
    private static final float MAX_HEIGHT = 12;

    /** The Laplacian of a hemisphere's squared height, negated. */
    private static final float PRESSURE = 4;

    private static final float DIAGONAL = 4 + PRESSURE / (MAX_HEIGHT * MAX_HEIGHT);
    /** The optimal factor of successive over-relaxation for {@link #DIAGONAL}. */
    private static final float RELAXATION = 1.79f;

    private static final float TOLERANCE = 0.004f;
    private static final int MAX_ITERATIONS = 80;

    /** A shape that covers this fraction of an image edge continues beyond it, as a tile does. */
    private static final double MIN_OPEN_EDGE_COVERAGE = 0.75;

    private final boolean[] mask;
    private final int width;
    private final int height;
    private final int stride;
    private final float[] values;

    private SilhouetteInflater(boolean[] mask, int width, int height) {
        this.mask = mask;
        this.width = width;
        this.height = height;
        stride = width + 2;
        values = new float[mask.length];
    }

    /**
     * Returns the height in pixels of each element of {@code mask}.
     *
     * @param mask the silhouette of a {@code width}×{@code height} image with a one-pixel border, which is false
     */
    static float[] inflate(boolean[] mask, int width, int height) {
        return new SilhouetteInflater(mask, width, height).solve();
    }

    private float[] solve() {
        for (int index = 0; index < values.length; index++) {
            values[index] = mask[index] ? MAX_HEIGHT * MAX_HEIGHT : 0;
        }
        Edge[] edges = {
            createEdge(stride + 1, 1, width, -stride),
            createEdge(height * stride + 1, 1, width, stride),
            createEdge(stride + 1, stride, height, -1),
            createEdge(stride + width, stride, height, 1)
        };
        extendEdges(edges);
        float maxChange = Float.MAX_VALUE;
        for (int iteration = 0; iteration < MAX_ITERATIONS && maxChange > TOLERANCE; iteration++) {
            maxChange = relaxPixels(0);
            extendEdges(edges);
            maxChange = Math.max(maxChange, relaxPixels(1));
            extendEdges(edges);
        }
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) Math.sqrt(Math.max(0, values[index]));
        }
        return values;
    }

    /** Updates the pixels of one color of a checkerboard, and returns the largest change. */
    private float relaxPixels(int parity) {
        float maxChange = 0;
        for (int y = 1; y <= height; y++) {
            for (int index = y * stride + 1 + ((y + parity) & 1), end = y * stride + width; index <= end; index += 2) {
                if (mask[index]) {
                    float sum = values[index - 1] + values[index + 1] + values[index - stride] + values[index + stride];
                    float change = (sum + PRESSURE) * (1 / DIAGONAL) - values[index];
                    values[index] += RELAXATION * change;
                    if (Math.abs(change) > maxChange) {
                        maxChange = Math.abs(change);
                    }
                }
            }
        }
        return maxChange;
    }

    /** The {@code length} pixels from index {@code start} whose values are copied to the border, {@code outwardStep} away. */
    private record Edge(int start, int step, int length, int outwardStep) {}

    /** Returns an edge of length 0 unless the shape continues beyond it. */
    private Edge createEdge(int start, int step, int length, int outwardStep) {
        int coveredCount = 0;
        for (int position = 0; position < length; position++) {
            coveredCount += mask[start + position * step] ? 1 : 0;
        }
        return new Edge(start, step, coveredCount >= MIN_OPEN_EDGE_COVERAGE * length ? length : 0, outwardStep);
    }

    /** Includes the corners of the border, which only the gradient reads. */
    private void extendEdges(Edge[] edges) {
        for (Edge edge : edges) {
            for (int position = -1; edge.length > 0 && position <= edge.length; position++) {
                int index = edge.start + position * edge.step;
                values[index + edge.outwardStep] = values[index];
            }
        }
    }
}
