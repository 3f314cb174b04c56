package inkstack.style.advisory;

import inkstack.raster.Point;
import inkstack.style.rule.AnalyzedFrame;
import java.util.List;

/**
 * A view of a frame oriented so that one edge direction faces up: {@code u} runs along the edge, and {@code v} into the
 * shape.
 */
record OrientedEdgeImage(AnalyzedFrame frame, boolean transposed, int sign) {
    /** Returns the views for top, left, bottom and right edges, in that order. */
    static List<OrientedEdgeImage> createAll(AnalyzedFrame frame) {
        return List.of(
                new OrientedEdgeImage(frame, false, 1),
                new OrientedEdgeImage(frame, true, 1),
                new OrientedEdgeImage(frame, false, -1),
                new OrientedEdgeImage(frame, true, -1));
    }

    int getColorId(int u, int v) {
        return frame.getColorId(toX(u, v), toY(u, v));
    }

    Point toPoint(int u, int v) {
        return new Point(toX(u, v), toY(u, v));
    }

    int toX(int u, int v) {
        return transposed ? sign * v : u;
    }

    int toY(int u, int v) {
        return transposed ? u : sign * v;
    }

    int toU(int x, int y) {
        return transposed ? y : x;
    }

    int toV(int x, int y) {
        return sign * (transposed ? x : y);
    }
}
