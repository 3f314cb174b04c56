package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Rasterizer;
import inkstack.raster.SpriteBatch;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import inkstack.raster.Texture;

/**
 * Draws {@link Billboard}s between {@link #begin} and {@link #finish}. The mode, surface and swap persist between
 * calls. Does not allocate after its first frame; not thread-safe.
 */
public final class Billboards {
    private final BillboardLayout layout = new BillboardLayout();
    private final SpriteBatch batch = new SpriteBatch();
    private final Rasterizer rasterizer;
    private Framebuffer framebuffer = new Framebuffer(1, 1);
    private Camera camera = new Camera();
    private BillboardMode mode = BillboardMode.FULL;
    private double heading;
    private int surface = Surface.SPRITE;
    private Swap swap = Swap.NONE;

    /** Creates an instance with a rasterizer of its own. */
    public Billboards() {
        this(new Rasterizer());
    }

    /** Draws all but the unscaled billboards with {@code rasterizer}, so that they join its batch. Its target must remain that of {@link #begin}. */
    public Billboards(Rasterizer rasterizer) {
        this.rasterizer = rasterizer;
    }

    /** Starts a batch that draws into {@code target}. The camera must not change until {@link #finish}. */
    public Billboards begin(Framebuffer target, Camera viewCamera) {
        framebuffer = target;
        camera = viewCamera;
        rasterizer.aim(target, viewCamera.projection());
        layout.setCamera(viewCamera);
        return this;
    }

    /** Sets the orientation of subsequent billboards; initially {@link BillboardMode#FULL}. */
    public Billboards setMode(BillboardMode newMode) {
        mode = newMode;
        return this;
    }

    /** Sets the direction that {@link BillboardMode#FIXED} billboards face, in degrees: 0 is +z and 90 is +x. */
    public Billboards setHeading(double degrees) {
        heading = degrees;
        return this;
    }

    /**
     * Sets the surface code of subsequent billboards. {@link Surface#SPRITE}, the default, receives light and shadow;
     * {@link Surface#UNLIT} does not.
     */
    public Billboards surface(int surfaceCode) {
        surface = surfaceCode;
        return this;
    }

    /** Sets the palette swap of subsequent billboards; initially {@link Swap#NONE}. */
    public Billboards setSwap(Swap newSwap) {
        swap = newSwap;
        return this;
    }

    /**
     * Draws screen-aligned billboards unscaled when their scale is from {@code minScale} to {@code maxScale}. Use it
     * for sprites too small to lose pixels to scaling.
     */
    public Billboards setUnscaledRange(double minScale, double maxScale) {
        layout.setUnscaledRange(minScale, maxScale);
        return this;
    }

    /**
     * Returns whether billboards in this mode are drawn as world-space quads, which foreshorten, rather than as screen
     * rectangles.
     */
    public static boolean isWorldPlane(BillboardMode mode, CameraKind kind) {
        boolean uprightIsExact = kind == CameraKind.OBLIQUE || kind == CameraKind.FIXED_SIZE;
        return mode == BillboardMode.FIXED || (mode == BillboardMode.UPRIGHT && !uprightIsExact);
    }

    /**
     * Points {@code camera} at the center of a billboard that is drawn in {@code mode} with its anchor at world
     * position (x, y, z).
     */
    public static void center(Camera camera, Billboard billboard, BillboardMode mode, double x, double y, double z) {
        if (isWorldPlane(mode, camera.getKind())) {
            camera.lookAt(x, y + billboard.getCenterOffsetY() / Camera.PIXELS_PER_UNIT, z);
        } else {
            double scale = camera.getKind() == CameraKind.FIXED_SIZE ? 1 : camera.getZoom();
            camera.lookAt(x, y, z, billboard.getCenterOffsetX() * scale, billboard.getCenterOffsetY() * scale);
        }
    }

    /** Draws or queues a billboard with its anchor at world position (x, y, z). */
    public void draw(Billboard billboard, double x, double y, double z) {
        if (isWorldPlane(mode, camera.getKind())) {
            rasterizer.setSwap(swap);
            billboard.drawAsPlane(
                    rasterizer, x, y, z, mode == BillboardMode.FIXED ? heading : camera.getYaw(), surface);
            return;
        }
        if (layout.update(billboard, x, y, z, 1)) {
            draw(billboard.texture(), layout);
        }
    }

    /** Draws or queues a texture in the rectangle and depth plane of {@code placement}, with the framebuffer's current tag. */
    public void draw(Texture texture, BillboardLayout placement) {
        int left = placement.getLeft();
        int top = placement.getTop();
        int width = placement.getWidth();
        int height = placement.getHeight();
        if (left >= framebuffer.getWidth()
                || top >= framebuffer.getHeight()
                || left + width <= 0
                || top + height <= 0) {
            return;
        }
        if (width == texture.getWidth() && height == texture.getHeight() && !framebuffer.hasTranslucentIndices()) {
            batch.setTag(framebuffer.getTag());
            batch.add(texture, left, top, placement.getDepthAtTop(), placement.getDepthPerRow(), surface, swap);
        } else {
            rasterizer.setSwap(swap);
            rasterizer.fillRectangle(
                    texture, left, top, width, height, placement.getDepthAtTop(), placement.getDepthPerRow(), surface);
        }
    }

    /** Draws the queued billboards. Call it before any pass that reads the framebuffer. */
    public void finish() {
        batch.flush(framebuffer);
    }
}
