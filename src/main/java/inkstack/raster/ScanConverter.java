package inkstack.raster;

/**
 * Computes the span of pixel centers that a convex polygon covers in each row, by the top-left fill rule. A shared edge
 * is stepped with identical integers for both polygons, so there are no cracks or overlaps.
 */
final class ScanConverter {
    private static final int SUBPIXEL_BITS = 12;
    private static final int SUBPIXELS = 1 << SUBPIXEL_BITS;
    private static final int FRACTION_BITS = 32;
    private static final long ROUNDING_BIAS = (1L << (FRACTION_BITS - 1)) - 1;
    private static final int OUTLINE_HEADER_LENGTH = 3;

    final EdgeWalker leftEdge = new EdgeWalker();
    final EdgeWalker rightEdge = new EdgeWalker();
    int firstRow;
    int endRow;

    // The columns that the polygon of begin may cover, unclipped, and the depth of its nearest vertex.
    int firstColumn;
    int endColumn;
    int maxDepth;

    /** The vertex coordinates, in subpixels. */
    private final int[] vertexX = new int[ClipPolygon.MAX_VERTICES];

    private final int[] vertexY = new int[ClipPolygon.MAX_VERTICES];
    private int vertexCount;

    void begin(ClipPolygon polygon, boolean counterclockwise, int height) {
        vertexCount = polygon.getVertexCount();
        long minYKey = Long.MAX_VALUE;
        int maxY = Integer.MIN_VALUE;
        int minX = Integer.MAX_VALUE;
        int maxX = Integer.MIN_VALUE;
        maxDepth = Framebuffer.FARTHEST;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            double scale = SUBPIXELS / polygon.get(vertex, Projection.W);
            int y = (int) Math.rint(polygon.get(vertex, Projection.Y) * scale);
            vertexX[vertex] = (int) Math.rint(polygon.get(vertex, Projection.X) * scale);
            vertexY[vertex] = y;
            minYKey = Math.min(minYKey, (long) y << 32 | vertex);
            maxY = Math.max(maxY, y);
            minX = Math.min(minX, vertexX[vertex]);
            maxX = Math.max(maxX, vertexX[vertex]);
            maxDepth = Math.max(maxDepth, (int) (polygon.get(vertex, Projection.DEPTH) * scale) >> SUBPIXEL_BITS);
        }
        int topVertex = (int) minYKey;
        firstRow = Math.max(0, toFirstPixel(vertexY[topVertex]));
        endRow = Math.min(height, toFirstPixel(maxY));
        firstColumn = toFirstPixel(minX);
        endColumn = toFirstPixel(maxX);
        leftEdge.begin(topVertex, counterclockwise ? 1 : vertexCount - 1);
        rightEdge.begin(topVertex, counterclockwise ? vertexCount - 1 : 1);
    }

    /** Returns the number of elements that {@link #writeOutline} stores for a polygon. */
    static int getOutlineLength(int vertexCount) {
        return OUTLINE_HEADER_LENGTH + 2 * vertexCount;
    }

    /** Stores the polygon of {@link #begin} before any row has been stepped, and returns the offset after it. */
    int writeOutline(int[] target, int offset) {
        target[offset] = vertexCount;
        target[offset + 1] = leftEdge.vertex;
        target[offset + 2] = leftEdge.vertexStep;
        int end = offset + OUTLINE_HEADER_LENGTH;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            target[end++] = vertexX[vertex];
            target[end++] = vertexY[vertex];
        }
        return end;
    }

    /** Begins a stored polygon, for a range of the rows that it covers. */
    void readOutline(int[] source, int offset, int top, int bottom) {
        vertexCount = source[offset];
        leftEdge.begin(source[offset + 1], source[offset + 2]);
        rightEdge.begin(source[offset + 1], vertexCount - source[offset + 2]);
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            vertexX[vertex] = source[offset + getOutlineLength(vertex)];
            vertexY[vertex] = source[offset + getOutlineLength(vertex) + 1];
        }
        firstRow = top;
        endRow = bottom;
    }

    private static int toFirstPixel(int subpixels) {
        return (subpixels + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS;
    }

    /** Steps along the left or right chain of edges, down from the top vertex. */
    final class EdgeWalker {
        private int vertex;
        private int vertexStep;
        private int edgeEndRow;
        private long x;
        private long slope;

        private void begin(int topVertex, int step) {
            vertex = topVertex;
            vertexStep = step;
            edgeEndRow = Integer.MIN_VALUE;
        }

        /**
         * Returns the first column whose center is at or past the edge, unclipped. Call once per row, in order from the
         * first row.
         */
        int nextColumn(int row) {
            if (row >= edgeEndRow) {
                advanceToEdge(row);
            }
            int column = (int) (x >> FRACTION_BITS);
            x += slope;
            return column;
        }

        private void advanceToEdge(int row) {
            int topVertex;
            do {
                topVertex = vertex;
                vertex += vertexStep - vertexCount;
                vertex += (vertex >> 31) & vertexCount;
                edgeEndRow = toFirstPixel(vertexY[vertex]);
            } while (edgeEndRow <= row);
            slope = ((long) (vertexX[vertex] - vertexX[topVertex]) << FRACTION_BITS)
                    / (vertexY[vertex] - vertexY[topVertex]);
            // Step from the edge's first row, so that the result does not depend on where the polygon is clipped.
            int edgeFirstRow = toFirstPixel(vertexY[topVertex]);
            long subpixelOffset = (long) edgeFirstRow * SUBPIXELS + SUBPIXELS / 2 - vertexY[topVertex];
            x = ((long) vertexX[topVertex] << (FRACTION_BITS - SUBPIXEL_BITS))
                    + ((subpixelOffset * slope) >> SUBPIXEL_BITS)
                    + ROUNDING_BIAS
                    + (row - edgeFirstRow) * slope;
        }
    }
}
