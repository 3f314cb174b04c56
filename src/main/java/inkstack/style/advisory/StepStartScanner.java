package inkstack.style.advisory;

import inkstack.raster.Rect;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.PointSets;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pixels of a block where a run of an edge starts diagonally adjacent to another run. Each array holds one word
 * for each row of the block and its margin.
 */
final class StepStartScanner {
    /** The distance in pixels from a start to the farthest edge pixel that decides it. */
    private static final int MARGIN = 2;

    private final EdgeBitmasks edgeMasks;
    private final EdgeRunSequence.EdgeKind edgeKind;
    private final Rect window;
    private final long[] opaqueRows;

    /** The differences from each neighbor, in row-major order; read on first use. */
    private final long[] @Nullable [] differencesByNeighbor = new long[9][];

    /** {@code block} must be at most 60 pixels wide. */
    StepStartScanner(EdgeBitmasks edgeMasks, EdgeRunSequence.EdgeKind edgeKind, Rect block) {
        this.edgeMasks = edgeMasks;
        this.edgeKind = edgeKind;
        window = block.grow(MARGIN);
        opaqueRows = edgeMasks.readOpaqueRows(window.x(), window.y(), window.height());
    }

    /** Visits the starts in row-major order. One-pixel runs between two others are omitted: no rule reports a 1:1 slope. */
    void forEachStepStart(OrientedEdgeImage view, PointSets.Visitor visitor) {
        long[] edges = findEdges(view.toX(0, -1), view.toY(0, -1));
        long[] backward = findContinuations(edges, view.toX(-1, 0), view.toY(-1, 0));
        long[] forward = findContinuations(edges, view.toX(1, 0), view.toY(1, 0));
        long[] steps = new long[edges.length];
        long[] longRuns = forward.clone();
        for (int corner = 0; corner < 4; corner++) {
            int du = corner < 2 ? -1 : 1;
            int dv = corner % 2 * 2 - 1;
            long[] diagonal = findContinuations(edges, view.toX(du, dv), view.toY(du, dv));
            addMatches(longRuns, diagonal, du < 0 ? backward : forward, view.toX(du, dv), view.toY(du, dv));
            if (du < 0) {
                addMatches(steps, diagonal, diagonal, 0, 0);
            }
        }
        long blockBits = EdgeBitmasks.createLowMask(window.width() - 2 * MARGIN) << MARGIN;
        for (int row = MARGIN; row < edges.length - MARGIN; row++) {
            for (long starts = steps[row] & longRuns[row] & ~backward[row] & blockBits;
                    starts != 0;
                    starts &= starts - 1) {
                visitor.visit(window.x() + Long.numberOfTrailingZeros(starts), window.y() + row);
            }
        }
    }

    /** Returns the pixels that match {@link #edgeKind}, for an edge that faces ({@code dx}, {@code dy}). */
    private long[] findEdges(int dx, int dy) {
        long[] edges = new long[opaqueRows.length];
        if (edgeKind == EdgeRunSequence.EdgeKind.SILHOUETTE) {
            long[] outside = edgeMasks.readOpaqueRows(window.x() + dx, window.y() + dy, edges.length);
            for (int row = 0; row < edges.length; row++) {
                edges[row] = opaqueRows[row] & ~outside[row];
            }
        } else {
            long[] above = getDifferences(dx, dy);
            long[] below = getDifferences(-dx, -dy);
            for (int row = 0; row < edges.length; row++) {
                edges[row] = opaqueRows[row] & above[row] & below[row];
            }
        }
        return edges;
    }

    /** Returns the edge pixels whose edge continues at offset ({@code dx}, {@code dy}); undefined on the window's border. */
    private long[] findContinuations(long[] edges, int dx, int dy) {
        long[] continuations = new long[edges.length];
        addMatches(continuations, edges, edges, dx, dy);
        if (edgeKind == EdgeRunSequence.EdgeKind.LINE) {
            long[] differences = getDifferences(dx, dy);
            for (int row = 0; row < continuations.length; row++) {
                continuations[row] &= ~differences[row];
            }
        }
        return continuations;
    }

    /** Adds to {@code target} those of {@code pixels} whose neighbor at ({@code dx}, {@code dy}) is in {@code neighbors}. */
    private static void addMatches(long[] target, long[] pixels, long[] neighbors, int dx, int dy) {
        int leftShift = Math.max(0, -dx);
        int rightShift = Math.max(0, dx);
        for (int row = 1; row < target.length - 1; row++) {
            target[row] |= pixels[row] & (neighbors[row + dy] << leftShift >>> rightShift);
        }
    }

    private long[] getDifferences(int dx, int dy) {
        int neighborIndex = 3 * (dy + 1) + dx + 1;
        long[] differences = differencesByNeighbor[neighborIndex];
        if (differences == null) {
            differences = edgeMasks.readDifferenceRows(window.x(), window.y(), window.height(), dx, dy);
            differencesByNeighbor[neighborIndex] = differences;
        }
        return differences;
    }
}
