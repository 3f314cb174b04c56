package inkstack.raster;

import org.jspecify.annotations.Nullable;

/**
 * Draws convex polygons, lines and points through a {@link Projection}, with depth testing and clipping. Does not
 * allocate after its first frame; not thread-safe.
 *
 * <pre>{@code
 * rasterizer.aim(framebuffer, camera.projection());
 * rasterizer.addVertex(0, 0, 0, 0, 1).addVertex(1, 0, 0, 1, 1).addVertex(0, 1, 0, 0, 0);
 * rasterizer.fillPolygon(bricks, Surface.fromNormal(0, 0, 1));
 * }</pre>
 */
public final class Rasterizer {
    /** The maximum number of vertices in one polygon. */
    public static final int MAX_VERTICES = 32;

    private static final Texture UNUSED_TEXTURE = Texture.flat(0);

    private final ClipPolygon polygon = new ClipPolygon();
    private final ScanConverter scanConverter = new ScanConverter();
    private final SpanFiller spanFiller = new SpanFiller();
    private final Blitter blitter = new Blitter();
    private final FrustumCuller culler = new FrustumCuller();
    private final double[] vertexU = new double[MAX_VERTICES];
    private final double[] vertexV = new double[MAX_VERTICES];
    private Framebuffer framebuffer = new Framebuffer(1, 1);
    private Projection projection = new Projection();
    private @Nullable PolygonQueue queue;
    private boolean isBatching;

    /**
     * Sets the render target and projection for subsequent calls, and discards pending vertices. The projection is not
     * copied.
     */
    public void aim(Framebuffer target, Projection viewProjection) {
        framebuffer = target;
        projection = viewProjection;
        polygon.clear();
    }

    /**
     * Queues subsequent polygons, so that {@link #finishBatch} can fill them on all cores. The pixels are the same, provided
     * that nothing but this rasterizer accesses the target until then. Does nothing during a batch.
     */
    public void beginBatch() {
        isBatching = true;
    }

    /**
     * Groups the polygons that a batch queues next into an object. Objects are filled from near to far, which skips hidden texels and changes no pixel. The target must be tagged.
     *
     * @param depth a typical depth of the object, which determines only the order
     * @param firstTag greater than every earlier tag in the target, and not greater than any later one
     */
    public void beginObject(int depth, int firstTag) {
        if (queue != null) {
            queue.beginObject(Framebuffer.clampDepth(depth), firstTag);
        }
    }

    /** Fills the queued polygons and ends the batch, if there is one. */
    public void finishBatch() {
        flushQueue();
        isBatching = false;
    }

    private void flushQueue() {
        if (queue != null) {
            queue.flush();
        }
    }

    /** Returns a reused culler, updated for the current target and projection. */
    public FrustumCuller getCuller() {
        culler.update(projection, framebuffer);
        return culler;
    }

    /** Sets the palette swap for the textures of subsequent polygons. */
    public void setSwap(Swap swap) {
        spanFiller.swap = swap;
    }

    /**
     * Adds a world-space vertex to the pending polygon, up to {@link #MAX_VERTICES}. The first three vertices must not
     * be collinear; they alone define the texture mapping.
     *
     * @param u 0 at the left edge of the texture and 1 at the right; the texture repeats
     * @param v 0 at the top edge of the texture and 1 at the bottom
     */
    public Rasterizer addVertex(double x, double y, double z, double u, double v) {
        vertexU[polygon.getVertexCount()] = u;
        vertexV[polygon.getVertexCount()] = v;
        polygon.addVertex(projection, x, y, z);
        return this;
    }

    /**
     * Draws the pending polygon if it is counterclockwise on screen, skipping transparent texels, and clears its
     * vertices.
     *
     * @param surface the {@link Surface} code to write
     */
    public void fillPolygon(Texture texture, int surface) {
        drawPolygon(texture, surface, false);
    }

    /** Like {@link #fillPolygon}, without back-face culling. */
    public void fillDoubleSided(Texture texture, int surface) {
        drawPolygon(texture, surface, true);
    }

    /** Like {@link #fillDoubleSided}, with computed texels and no palette swap. */
    public void fillSampled(TexelSampler sampler, int surface) {
        spanFiller.sampler = sampler;
        drawPolygon(UNUSED_TEXTURE, surface, true);
        spanFiller.sampler = null;
    }

    /** Returns the unrounded depth of the last drawn polygon at the center of a pixel. */
    public double interpolateDepth(int column, int row) {
        return spanFiller.interpolateDepth(column, row);
    }

    /** Returns the u of the last drawn polygon at a pixel, before it is wrapped. */
    public double interpolateU(int column, int row) {
        return spanFiller.interpolateU(column, row);
    }

    /** Returns the v of the last drawn polygon at a pixel, before it is wrapped. */
    public double interpolateV(int column, int row) {
        return spanFiller.interpolateV(column, row);
    }

    private void drawPolygon(Texture texture, int surface, boolean doubleSided) {
        double winding = polygon.computeWinding();
        if (winding < 0 || (doubleSided && winding > 0)) {
            spanFiller.computeGradients(polygon, winding, vertexU, vertexV);
            polygon.clip();
            if (polygon.getVertexCount() >= 3) {
                scanConverter.begin(polygon, winding < 0, framebuffer.getHeight());
                fillOrQueue(texture, surface);
            }
        }
        polygon.clear();
    }

    private void fillOrQueue(Texture texture, int surface) {
        if (canQueue()) {
            obtainQueue().addPolygon(scanConverter, spanFiller, texture, surface);
        } else {
            flushQueue();
            spanFiller.fillSpans(framebuffer, scanConverter, texture, surface);
        }
    }

    /** Draws a texture scaled to a rectangle of pixels, with depth as in {@link Blitter#setDepth(double, double)}. It ignores the projection. */
    public void fillRectangle(
            Texture texture,
            int left,
            int top,
            int width,
            int height,
            double depthAtTop,
            double depthPerRow,
            int surface) {
        if (canQueue()) {
            obtainQueue().addRectangle(texture, left, top, width, height, depthAtTop, depthPerRow, surface);
        } else {
            flushQueue();
            blitter.setDepth(depthAtTop, depthPerRow)
                    .setSurface(surface)
                    .setSwap(spanFiller.swap)
                    .drawScaled(framebuffer, texture, left, top, width, height);
        }
    }

    /** The fragment buffer is not thread-safe, and the queue stores no swap. */
    private boolean canQueue() {
        return isBatching && !framebuffer.hasTranslucentIndices() && spanFiller.swap.equals(Swap.NONE);
    }

    private PolygonQueue obtainQueue() {
        if (queue == null || !queue.getFramebuffer().equals(framebuffer)) {
            flushQueue();
            queue = new PolygonQueue(framebuffer);
        }
        return queue;
    }

    /**
     * Draws a depth-tested line, one pixel wide, between two world-space points. No polygon vertices may be pending.
     *
     * @param index the palette index
     * @param surface the {@link Surface} code to write
     */
    public void drawLine(
            double fromX, double fromY, double fromZ, double toX, double toY, double toZ, int index, int surface) {
        flushQueue();
        polygon.addVertex(projection, fromX, fromY, fromZ);
        polygon.addVertex(projection, toX, toY, toZ);
        polygon.clip();
        if (polygon.getVertexCount() == 2) {
            boolean xMajor = Math.abs(getLineDelta(Projection.X)) >= Math.abs(getLineDelta(Projection.Y));
            int majorAxis = xMajor ? Projection.X : Projection.Y;
            int minorAxis = xMajor ? Projection.Y : Projection.X;
            double start = polygon.getProjected(0, majorAxis);
            double length = getLineDelta(majorAxis);
            int end = Math.min(
                    xMajor ? framebuffer.getWidth() : framebuffer.getHeight(),
                    Blitter.toFirstPixel(Math.max(start, start + length)));
            for (int majorPosition = Math.max(0, Blitter.toFirstPixel(Math.min(start, start + length)));
                    majorPosition < end;
                    majorPosition++) {
                double fraction = (majorPosition + 0.5 - start) / length;
                int minorPosition = toPixel(polygon.getProjected(0, minorAxis) + fraction * getLineDelta(minorAxis));
                int depth = Framebuffer.clampDepth(
                        (int) (polygon.getProjected(0, Projection.DEPTH) + fraction * getLineDelta(Projection.DEPTH)));
                framebuffer.drawPixel(
                        xMajor ? majorPosition : minorPosition,
                        xMajor ? minorPosition : majorPosition,
                        Framebuffer.packCell(depth, surface, index));
            }
        }
        polygon.clear();
    }

    private double getLineDelta(int component) {
        return polygon.getProjected(1, component) - polygon.getProjected(0, component);
    }

    /**
     * Draws one depth-tested pixel at a world-space point, at any distance. No polygon vertices may be pending.
     *
     * @param index the palette index
     * @param surface the {@link Surface} code to write
     */
    public void drawPoint(double x, double y, double z, int index, int surface) {
        flushQueue();
        polygon.addVertex(projection, x, y, z);
        polygon.clip();
        if (polygon.getVertexCount() == 1) {
            int depth = Framebuffer.clampDepth((int) polygon.getProjected(0, Projection.DEPTH));
            framebuffer.drawPixel(
                    toPixel(polygon.getProjected(0, Projection.X)),
                    toPixel(polygon.getProjected(0, Projection.Y)),
                    Framebuffer.packCell(depth, surface, index));
        }
        polygon.clear();
    }

    /**
     * Returns the pixel that contains a coordinate. A small bias keeps rounding error from making a coordinate on a
     * pixel boundary flicker.
     */
    public static int toPixel(double coordinate) {
        return (int) Math.floor(coordinate + 1e-6);
    }
}
