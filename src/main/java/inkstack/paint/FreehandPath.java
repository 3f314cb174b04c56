package inkstack.paint;

import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a freehand path incrementally. The last pixel stays pending, because the next move may make it the corner of
 * an L, which pixel-perfect mode removes.
 */
public final class FreehandPath {
    private final boolean pixelPerfect;
    private @Nullable Point lastCommitted;
    private Point pending;

    public FreehandPath(Point start, boolean pixelPerfect) {
        this.pixelPerfect = pixelPerfect;
        pending = start;
    }

    /** Extends the path to {@code target} and returns the newly committed pixels. */
    public List<Point> extendTo(Point target) {
        List<Point> line = LineRasterizer.rasterizeLine(pending, target);
        List<Point> committed = new ArrayList<>();
        for (Point next : line.subList(1, line.size())) {
            if (!(pixelPerfect && lastCommitted != null && LineRasterizer.isCorner(lastCommitted, pending, next))) {
                committed.add(pending);
                lastCommitted = pending;
            }
            pending = next;
        }
        return committed;
    }
}
