package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.operation.canvas.FloatingSelection;
import inkstack.paint.ImagePlacement;
import inkstack.paint.SubpixelPoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The drag handles with which the {@link SelectionTransformer} moves, scales and rotates the selection. */
public final class SelectionHandles {
    /** The radius around a corner handle within which a press rotates, in handle radii. */
    private static final double ROTATE_ZONE_RADIUS = 4;

    private final ToolManager toolManager;
    private final EditorDocument document;

    SelectionHandles(ToolManager toolManager, EditorDocument document) {
        this.document = document;
        this.toolManager = toolManager;
    }

    /**
     * Returns the visible handles. They are offset outside the box, so that even a one-pixel selection can be dragged.
     */
    public List<TransformHandle> getVisibleHandles() {
        return toolManager
                .getTransformer(document)
                .getTransformBox()
                .map(this::createHandles)
                .orElse(List.of());
    }

    private List<TransformHandle> createHandles(ImagePlacement box) {
        List<TransformHandle> handles = new ArrayList<>();
        double gap = toolManager.getHandleRadius(document);
        double scaleU = 1 + 2 * gap / Math.abs(box.width());
        double scaleV = 1 + 2 * gap / Math.abs(box.height());
        for (int v = -1; v <= 1; v++) {
            for (int u = -1; u <= 1; u++) {
                if (u != 0 || v != 0) {
                    handles.add(new TransformHandle(
                            TransformHandle.Action.SCALE, u, v, box.getPoint(u * scaleU, v * scaleV)));
                }
            }
        }
        SubpixelPoint pivot = toolManager.getTransformer(document).getPivot();
        boolean fitsPivotHandle = Math.max(Math.abs(box.width()), Math.abs(box.height())) > 6 * gap;
        if (!pivot.equals(FloatingSelection.CENTER)
                || (fitsPivotHandle && toolManager.getSelectedTool().get().hasTrait(Trait.MOVES))) {
            handles.add(new TransformHandle(TransformHandle.Action.PIVOT, 0, 0, box.getPoint(pivot.x(), pivot.y())));
        }
        return handles;
    }

    /** Returns the handle that a press at {@code pointer} would drag; empty if it would start a new selection. */
    public Optional<TransformHandle> findHandleAt(PointerState pointer) {
        boolean isCombining = toolManager.getSelectedTool().get().hasTrait(Trait.SELECTS)
                && toolManager.getOptions().selectionMode.get().applyModifiers(pointer) != SelectionMode.REPLACE;
        SubpixelPoint position = pointer.getPosition();
        List<TransformHandle> handles = getVisibleHandles().stream()
                .sorted(Comparator.comparingDouble(handle -> handle.position().distanceTo(position)))
                .toList();
        if (isCombining || toolManager.getPendingTransaction().get().isPresent() || handles.isEmpty()) {
            return Optional.empty();
        }
        double radius = toolManager.getHandleRadius(document);
        TransformHandle nearest = handles.getFirst();
        boolean isInsideSelection = document.getSnapshot()
                .selection()
                .contains(pointer.getPixel().x(), pointer.getPixel().y());
        if (nearest.position().distanceTo(position) <= 1.2 * radius
                && (!isInsideSelection || nearest.action() == TransformHandle.Action.PIVOT)) {
            return Optional.of(nearest);
        }
        if (isInsideSelection) {
            return Optional.of(new TransformHandle(TransformHandle.Action.MOVE, 0, 0, position));
        }
        return handles.stream()
                .filter(handle -> handle.u() * handle.v() != 0
                        && handle.position().distanceTo(position) <= ROTATE_ZONE_RADIUS * radius)
                .findFirst()
                .map(corner ->
                        new TransformHandle(TransformHandle.Action.ROTATE, corner.u(), corner.v(), corner.position()));
    }
}
