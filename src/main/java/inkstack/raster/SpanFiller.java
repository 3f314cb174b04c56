package inkstack.raster;

import org.jspecify.annotations.Nullable;

/** Fills the spans of one polygon with a perspective-correct, repeating texture, with depth testing. */
final class SpanFiller {
    /** Texture coordinates have 32 fraction bits. */
    private static final double FIXED_POINT_ONE = 0x1p32;

    /** Adding this constant leaves the rounded integer in the low mantissa bits, which is faster than a cast. */
    private static final double ROUNDING_MAGIC = 0x1.8p52;
    /** The maximum texture position error, in pixels, between two exact perspective divisions. */
    private static final double TOLERANCE = 1.0 / 8;

    /** The number of elements that {@link #writeGradients} stores. */
    static final int GRADIENTS_LENGTH = 4 * AttributeInterpolator.LENGTH;

    Swap swap = Swap.NONE;
    /** Replaces the texture while it is not null. */
    @Nullable
    TexelSampler sampler;

    private final TexturedSpanQueue spanQueue = new TexturedSpanQueue();
    private final AttributeInterpolator depth = new AttributeInterpolator();
    private final AttributeInterpolator oneOverW = new AttributeInterpolator();
    private final AttributeInterpolator uOverW = new AttributeInterpolator();
    private final AttributeInterpolator vOverW = new AttributeInterpolator();
    /** The unnormalized barycentric weights: each is 0 at the other two vertices. */
    private final AttributeInterpolator firstWeight = new AttributeInterpolator();

    private final AttributeInterpolator secondWeight = new AttributeInterpolator();
    private final AttributeInterpolator thirdWeight = new AttributeInterpolator();

    /**
     * Computes the attribute gradients from the first three vertices before clipping, so that clipping need not
     * interpolate attributes.
     *
     * @param winding the result of {@link ClipPolygon#computeWinding}
     */
    void computeGradients(ClipPolygon polygon, double winding, double[] u, double[] v) {
        firstWeight.setEdgeFunction(polygon, 1, 2);
        secondWeight.setEdgeFunction(polygon, 2, 0);
        thirdWeight.setEdgeFunction(polygon, 0, 1);
        double scale = 1 / winding;
        interpolateAttribute(oneOverW, scale, 1, 1, 1);
        interpolateAttribute(
                depth,
                scale * (1 << Framebuffer.DEPTH_SHIFT),
                polygon.get(0, Projection.DEPTH),
                polygon.get(1, Projection.DEPTH),
                polygon.get(2, Projection.DEPTH));
        interpolateAttribute(uOverW, scale * FIXED_POINT_ONE, u[0], u[1], u[2]);
        interpolateAttribute(vOverW, scale * FIXED_POINT_ONE, v[0], v[1], v[2]);
    }

    private void interpolateAttribute(
            AttributeInterpolator attribute, double scale, double firstValue, double secondValue, double thirdValue) {
        attribute.setWeightedSum(
                firstWeight, scale * firstValue, secondWeight, scale * secondValue, thirdWeight, scale * thirdValue);
    }

    /** Stores the result of {@link #computeGradients}, for {@link #readGradients} of another instance. */
    void writeGradients(double[] target, int offset) {
        depth.write(target, offset);
        oneOverW.write(target, offset + AttributeInterpolator.LENGTH);
        uOverW.write(target, offset + 2 * AttributeInterpolator.LENGTH);
        vOverW.write(target, offset + 3 * AttributeInterpolator.LENGTH);
    }

    void readGradients(double[] source, int offset) {
        depth.read(source, offset);
        oneOverW.read(source, offset + AttributeInterpolator.LENGTH);
        uOverW.read(source, offset + 2 * AttributeInterpolator.LENGTH);
        vOverW.read(source, offset + 3 * AttributeInterpolator.LENGTH);
    }

    void fillSpans(Framebuffer framebuffer, ScanConverter scanConverter, Texture texture, int surface) {
        int width = framebuffer.getWidth();
        int surfaceBits = Framebuffer.packCell(0, surface, 0);
        boolean isFlatColor =
                sampler == null && texture.getWidth() == 1 && texture.getHeight() == 1 && texture.isFullyOpaque();
        int attributeBits = isFlatColor ? surfaceBits | swap.apply(texture.get(0, 0)) : 0;
        long zPerPixel = (int) Math.rint(depth.gradientX);
        boolean isSteep = Math.abs(depth.gradientX) >= Integer.MAX_VALUE;
        for (int y = scanConverter.firstRow; y < scanConverter.endRow; y++) {
            int x = Math.max(0, scanConverter.leftEdge.nextColumn(y));
            int end = Math.min(width, scanConverter.rightEdge.nextColumn(y));
            if (x >= end) {
                continue;
            }
            // Stepping from column 0 gives coplanar polygons identical depths, wherever their spans begin.
            long z = isSteep ? (long) depth.evaluate(x, y) : (long) depth.evaluate(0, y) + zPerPixel * x;
            long zStep = zPerPixel;
            long lastZ = z + zStep * (end - 1 - x);
            if (!RowDepths.areInDepthRange(z, lastZ)) {
                z = RowDepths.clampFixedDepth(z);
                zStep = (RowDepths.clampFixedDepth(lastZ) - z) / Math.max(1, end - 1 - x);
            }
            long cursor = ((long) (y * width + x) << 32) + z;
            long cursorStep = (1L << 32) + zStep;
            if (isFlatColor) {
                fillFlatSpan(framebuffer, cursor, cursorStep, end - x, attributeBits);
                continue;
            }
            do {
                int length = queueRun(cursor, cursorStep, x, y, end - x);
                if (spanQueue.isFull()) {
                    flushSpans(framebuffer, texture, surfaceBits);
                }
                cursor += length * cursorStep;
                x += length;
            } while (x < end);
        }
        flushSpans(framebuffer, texture, surfaceBits);
    }

    private void flushSpans(Framebuffer framebuffer, Texture texture, int surfaceBits) {
        if (sampler == null) {
            spanQueue.flush(framebuffer, texture, swap, surfaceBits);
        } else {
            spanQueue.flush(framebuffer, sampler, surfaceBits);
        }
    }

    double interpolateDepth(int column, int row) {
        return depth.evaluateAtCenter(column, row) / (1 << Framebuffer.DEPTH_SHIFT);
    }

    double interpolateU(int column, int row) {
        return uOverW.evaluate(column, row) / oneOverW.evaluate(column, row) / FIXED_POINT_ONE;
    }

    double interpolateV(int column, int row) {
        return vOverW.evaluate(column, row) / oneOverW.evaluate(column, row) / FIXED_POINT_ONE;
    }

    /** See {@link TexturedSpanQueue} for the cursor format. */
    private static void fillFlatSpan(
            Framebuffer framebuffer, long startCursor, long cursorStep, int length, int attributeBits) {
        for (long cursor = startCursor, end = startCursor + length * cursorStep; cursor != end; cursor += cursorStep) {
            framebuffer.drawCell((int) (cursor >> 32), ((int) cursor & ~Framebuffer.ATTRIBUTE_MASK) | attributeBits);
        }
    }

    /**
     * Queues up to {@code maxLength} pixels, as many as one quadratic approximates, and returns their count. With
     * {@code s = perspectiveSlope}, after n pixels the texture coordinate has advanced by {@code n / (1 + s·n)} initial
     * steps; the quadratic {@code n − s·n²} has an error of about {@code s²·n³}.
     */
    private int queueRun(long cursor, long cursorStep, double x, double y, int maxLength) {
        double w = 1 / oneOverW.evaluate(x, y);
        double perspectiveSlope = oneOverW.gradientX * w;
        int length = maxLength;
        while (length > 1 && perspectiveSlope * perspectiveSlope * ((long) length * length * length) > TOLERANCE) {
            length = (length + 1) >> 1;
        }
        double u = uOverW.evaluate(x, y) * w;
        double v = vOverW.evaluate(x, y) * w;
        double uStep = uOverW.gradientX * w - u * perspectiveSlope;
        double vStep = vOverW.gradientX * w - v * perspectiveSlope;
        long quadraticTerm = packUv(perspectiveSlope * uStep, perspectiveSlope * vStep);
        spanQueue.add(
                cursor, cursorStep, length, packUv(u, v), packUv(uStep, vStep) - quadraticTerm, -2 * quadraticTerm);
        return length;
    }

    private static long packUv(double u, double v) {
        return (Double.doubleToRawLongBits(v + ROUNDING_MAGIC) << 32)
                + (int) Double.doubleToRawLongBits(u + ROUNDING_MAGIC);
    }
}
