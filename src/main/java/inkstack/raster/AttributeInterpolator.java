package inkstack.raster;

/** A polygon attribute that is a linear function of screen position. */
final class AttributeInterpolator {
    /**
     * Slightly past the pixel center, so that a center on a texel boundary follows the same top-left rule as polygon
     * edges.
     */
    private static final double SAMPLE_OFFSET = 0.5 + 1.0 / 2048;

    /** The number of elements that {@link #write} stores. */
    static final int LENGTH = 3;

    double gradientX;
    private double gradientY;
    private double originValue;

    /** Sets this to the edge function of two vertices: their cross product, which is 0 on the line through them. */
    void setEdgeFunction(ClipPolygon polygon, int vertexA, int vertexB) {
        gradientX = polygon.computeMinor(vertexA, vertexB, Projection.Y, Projection.W);
        gradientY = polygon.computeMinor(vertexA, vertexB, Projection.W, Projection.X);
        originValue = polygon.computeMinor(vertexA, vertexB, Projection.X, Projection.Y)
                + SAMPLE_OFFSET * (gradientX + gradientY);
    }

    /** Sets this to the weighted sum of three other interpolators. */
    void setWeightedSum(
            AttributeInterpolator a,
            double weightA,
            AttributeInterpolator b,
            double weightB,
            AttributeInterpolator c,
            double weightC) {
        gradientX = weightA * a.gradientX + weightB * b.gradientX + weightC * c.gradientX;
        gradientY = weightA * a.gradientY + weightB * b.gradientY + weightC * c.gradientY;
        originValue = weightA * a.originValue + weightB * b.originValue + weightC * c.originValue;
    }

    void write(double[] target, int offset) {
        target[offset] = gradientX;
        target[offset + 1] = gradientY;
        target[offset + 2] = originValue;
    }

    void read(double[] source, int offset) {
        gradientX = source[offset];
        gradientY = source[offset + 1];
        originValue = source[offset + 2];
    }

    double evaluate(double column, double row) {
        return gradientX * column + (gradientY * row + originValue);
    }

    /** Like {@link #evaluate}, at the exact center of the pixel. */
    double evaluateAtCenter(int column, int row) {
        return evaluate(column + 0.5 - SAMPLE_OFFSET, row + 0.5 - SAMPLE_OFFSET);
    }
}
