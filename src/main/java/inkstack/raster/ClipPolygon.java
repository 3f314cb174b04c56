package inkstack.raster;

/** A convex polygon in the homogeneous coordinates of a {@link Projection}, with Sutherland–Hodgman clipping. */
final class ClipPolygon {
    /** The distance from the origin, in pixels, within which fixed-point edge stepping cannot overflow. */
    private static final double GUARD_BAND = 1 << 15;

    private static final int PLANE_COUNT = 6;
    static final int MAX_VERTICES = Rasterizer.MAX_VERTICES + PLANE_COUNT + 1;
    private static final int CAPACITY = 4 * MAX_VERTICES;

    private double[] vertices = new double[CAPACITY];
    private double[] outputVertices = new double[CAPACITY];
    private int vertexCount;
    private boolean needsClipping;

    void clear() {
        vertexCount = 0;
        needsClipping = false;
    }

    int getVertexCount() {
        return vertexCount;
    }

    void addVertex(Projection projection, double x, double y, double z) {
        int offset = 4 * vertexCount++;
        double clipX = projection.transformComponent(Projection.X, x, y, z);
        double clipY = projection.transformComponent(Projection.Y, x, y, z);
        double depth = projection.transformComponent(Projection.DEPTH, x, y, z);
        double w = projection.transformComponent(Projection.W, x, y, z);
        vertices[offset + Projection.W] = w;
        vertices[offset + Projection.DEPTH] = depth;
        vertices[offset + Projection.Y] = clipY;
        vertices[offset + Projection.X] = clipX;
        if (depth > Framebuffer.NEAREST * w
                || depth < w
                || Math.abs(clipX) > GUARD_BAND * w
                || Math.abs(clipY) > GUARD_BAND * w) {
            needsClipping = true;
        }
    }

    double get(int vertex, int component) {
        return vertices[4 * vertex + component];
    }

    /** Returns a vertex's column, row or depth after the perspective divide. */
    double getProjected(int vertex, int component) {
        return get(vertex, component) / get(vertex, Projection.W);
    }

    /**
     * Returns a negative value if the first three vertices are counterclockwise on screen, and zero if the polygon is
     * edge-on.
     */
    double computeWinding() {
        return get(0, Projection.X) * computeMinor(1, 2, Projection.Y, Projection.W)
                + get(0, Projection.Y) * computeMinor(1, 2, Projection.W, Projection.X)
                + get(0, Projection.W) * computeMinor(1, 2, Projection.X, Projection.Y);
    }

    /** Returns the 2×2 determinant of two components of two vertices. */
    double computeMinor(int vertexA, int vertexB, int firstComponent, int secondComponent) {
        return get(vertexA, firstComponent) * get(vertexB, secondComponent)
                - get(vertexA, secondComponent) * get(vertexB, firstComponent);
    }

    /** Clips against the near and far planes and the guard band. Two vertices are clipped as a line segment. */
    void clip() {
        if (!needsClipping) {
            return;
        }
        boolean isLine = vertexCount == 2;
        for (int plane = 0; plane < PLANE_COUNT; plane++) {
            clipAgainstPlane(plane, isLine);
        }
    }

    private void clipAgainstPlane(int plane, boolean isLine) {
        int outputCount = 0;
        for (int vertex = 0; vertex < vertexCount && 4 * (outputCount + 2) <= CAPACITY; vertex++) {
            int nextVertex = (vertex + 1) % vertexCount;
            double distance = getPlaneDistance(plane, vertex);
            double nextDistance = getPlaneDistance(plane, nextVertex);
            if (distance >= 0) {
                System.arraycopy(vertices, 4 * vertex, outputVertices, 4 * outputCount++, 4);
            }
            if ((distance >= 0) != (nextDistance >= 0) && !(isLine && nextVertex == 0)) {
                // Always interpolate from the inside vertex, so that adjacent polygons clip a shared edge at the
                // identical point.
                if (distance >= 0) {
                    writeIntersection(vertex, nextVertex, distance / (distance - nextDistance), outputCount++);
                } else {
                    writeIntersection(nextVertex, vertex, nextDistance / (nextDistance - distance), outputCount++);
                }
            }
        }
        double[] result = outputVertices;
        outputVertices = vertices;
        vertices = result;
        vertexCount = outputCount;
    }

    private void writeIntersection(int from, int to, double fraction, int outputIndex) {
        for (int component = 0; component < 4; component++) {
            outputVertices[4 * outputIndex + component] =
                    get(from, component) + fraction * (get(to, component) - get(from, component));
        }
    }

    private double getPlaneDistance(int plane, int vertex) {
        double w = get(vertex, Projection.W);
        return switch (plane) {
            case 0 -> Framebuffer.NEAREST * w - get(vertex, Projection.DEPTH);
            case 1 -> get(vertex, Projection.DEPTH) - w;
            case 2 -> GUARD_BAND * w + get(vertex, Projection.X);
            case 3 -> GUARD_BAND * w - get(vertex, Projection.X);
            case 4 -> GUARD_BAND * w + get(vertex, Projection.Y);
            default -> GUARD_BAND * w - get(vertex, Projection.Y);
        };
    }
}
