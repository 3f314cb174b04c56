package inkstack.operation;

import inkstack.document.Sprite;
import inkstack.raster.Rect;

/** The approximate cost of an edit, in pixels copied, compared or flipped. */
public record EditCostEstimate(double pixels) {
    /** The cost of work that is slow at any size, such as quantization. */
    public static final EditCostEstimate HEAVY = new EditCostEstimate(Double.POSITIVE_INFINITY);

    private static final int MAX_FRAME_BUDGET_PIXELS = 1 << 19;
    private static final int MAX_CLICK_BUDGET_PIXELS = 4 << 20;
    /** The fixed cost per cel, in pixels. */
    private static final int CEL_OVERHEAD_PIXELS = 1024;

    /** Returns the cost of processing every layer in every frame. */
    public static EditCostEstimate of(Sprite sprite) {
        return of(sprite, sprite.getBounds());
    }

    /** Returns the cost of processing every layer in every frame while resizing to {@code canvas}. */
    public static EditCostEstimate of(Sprite sprite, Rect canvas) {
        return ofCels(
                sprite.getBounds().union(canvas), (long) sprite.getAllLayers().size() * sprite.getFrameCount());
    }

    public static EditCostEstimate ofCels(Rect celBounds, long celCount) {
        return new EditCostEstimate(((double) celBounds.width() * celBounds.height() + CEL_OVERHEAD_PIXELS) * celCount);
    }

    public EditCostEstimate plus(EditCostEstimate other) {
        return new EditCostEstimate(pixels + other.pixels);
    }

    public EditCostEstimate times(int factor) {
        return new EditCostEstimate(pixels * factor);
    }

    /**
     * Returns whether to run synchronously during a mouse press or release. A background edit would flicker and reject
     * the next click.
     */
    public boolean isWithinClickBudget() {
        return pixels <= MAX_CLICK_BUDGET_PIXELS;
    }

    /** Returns whether the edit fits on the event thread between two repaints. */
    public boolean isWithinFrameBudget() {
        return pixels <= MAX_FRAME_BUDGET_PIXELS;
    }
}
