package inkstack.editor.tools;

import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shape tool that takes several clicks. The last point tracks the pointer, and each release confirms it. */
abstract class MultiClickShapeTool extends ShapeTool {
    private final List<Point> confirmedPoints = new ArrayList<>();
    private @Nullable ShapeTarget activeTarget;

    MultiClickShapeTool(ToolManager toolManager, ShapeTarget.Factory targetFactory) {
        super(toolManager, targetFactory);
    }

    /** Draws the shape defined by two or more points. */
    abstract void drawShape(ShapeTarget target, List<Point> points);

    /** Returns whether the shape is complete once the last of {@code points} is confirmed. */
    abstract boolean isComplete(List<Point> points);

    /** Returns whether the point after {@code points} ends a straight segment, which may snap to a slope. */
    abstract boolean isNextSegmentStraight(List<Point> points);

    @Override
    public final void hover(EditorDocument document, PointerState pointer) {
        if (isInProgress()) {
            updatePreview(document, pointer);
        } else {
            super.hover(document, pointer);
        }
    }

    @Override
    public final Gesture press(EditorDocument document, PointerState press) {
        boolean isFirstClick = !isInProgress();
        if (isFirstClick) {
            activeTarget = targetFactory.begin(document, press);
            confirmedPoints.clear();
            confirmedPoints.add(getSnappedPixel(document, press));
            toolManager.setPendingTransaction(activeTarget.getTransaction());
        }
        EditTransaction transaction = Objects.requireNonNull(activeTarget).getTransaction();
        AtomicReference<Point> lastPoint = new AtomicReference<>(updatePreview(document, press));
        return GestureFactory.of(
                pointer -> lastPoint.set(updatePreview(document, pointer)),
                () -> {
                    Point point = Objects.requireNonNull(lastPoint.get());
                    if (!isFirstClick || !point.equals(confirmedPoints.getFirst())) {
                        confirmedPoints.add(point);
                        if (isComplete(confirmedPoints)) {
                            transaction.commit();
                        }
                    }
                },
                transaction::cancel);
    }

    private boolean isInProgress() {
        return activeTarget != null && activeTarget.getTransaction().isOpen();
    }

    private Point updatePreview(EditorDocument document, PointerState pointer) {
        Point nextPoint = isNextSegmentStraight(confirmedPoints)
                ? toolManager
                        .getSnapping(document)
                        .snapLineEnd(confirmedPoints.getLast(), getSnappedPixel(document, pointer), pointer.shift())
                : getSnappedPixel(document, pointer);
        if (isInProgress()) {
            drawShape(
                    Objects.requireNonNull(activeTarget),
                    Stream.concat(confirmedPoints.stream(), Stream.of(nextPoint))
                            .toList());
        }
        return nextPoint;
    }
}
