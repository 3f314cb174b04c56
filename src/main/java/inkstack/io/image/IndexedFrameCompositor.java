package inkstack.io.image;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;

/**
 * Composites delta frames that share a palette, in order, onto an initially transparent canvas. Unchanged rows are
 * shared with the previous frame.
 */
final class IndexedFrameCompositor {
    private final int transparentIndex;
    private IndexedImage frame;
    private IndexedImage frameAfterDisposal;
    private Rect disposedArea = Rect.EMPTY;

    IndexedFrameCompositor(Rect bounds, int transparentIndex) {
        this.transparentIndex = transparentIndex;
        frame = IndexedImage.createBlank(bounds.width(), bounds.height(), transparentIndex);
        frameAfterDisposal = frame;
    }

    /** Draws a delta and returns the complete frame. */
    IndexedImage applyDelta(DeltaFrame delta, IndexedImage pixels) {
        Rect visibleArea = delta.area().intersect(frame.getBounds());
        Rect dirtyArea = visibleArea.union(disposedArea);
        IndexedImage.Builder nextFrame = frame.toBuilder();
        byte[] row = new byte[frame.getWidth()];
        for (int y = dirtyArea.y(); y < dirtyArea.getBottom(); y++) {
            frameAfterDisposal.copyRow(0, y, row.length, row, 0);
            if (visibleArea.contains(visibleArea.x(), y)) {
                if (!delta.blendsOver()) {
                    Arrays.fill(row, visibleArea.x(), visibleArea.getRight(), (byte) transparentIndex);
                }
                pixels.overlayRow(0, y - visibleArea.y(), visibleArea.width(), row, visibleArea.x());
            }
            nextFrame.setRow(y, row, 0);
        }
        frame = nextFrame.build();
        disposedArea = delta.disposal() == DeltaFrame.Disposal.KEEP ? Rect.EMPTY : visibleArea;
        frameAfterDisposal = switch (delta.disposal()) {
            case KEEP -> frame;
            case CLEAR -> frame.toBuilder().fill(visibleArea, transparentIndex).build();
            case RESTORE -> frameAfterDisposal;
        };
        return frame;
    }
}
