package inkstack.editor.tools;

import inkstack.document.Layer;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.canvas.FloatingSelection;
import inkstack.operation.canvas.PaintColors;
import inkstack.operation.canvas.PixelOperations;
import inkstack.operation.canvas.TargetCel;
import inkstack.operation.canvas.TransformOperations;
import inkstack.paint.ImagePlacement;
import inkstack.paint.Ink;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Moves, scales, flips and rotates the selected pixels.
 *
 * <p>Every gesture is committed at once, so there is no floating state to lose. The pixels still behave as
 * floating: while the snapshot is the result of a transform, the next one reuses its {@link FloatingSelection}.
 */
public final class SelectionTransformer {
    private static final DocumentLocal<FloatingSelectionHistory> HISTORY =
            new DocumentLocal<>(FloatingSelectionHistory::new);

    private static final double SNAP_DEGREES = 15;
    /** The cost per pixel of rotating by an arbitrary angle, relative to copying. */
    private static final int SMOOTHING_COST = 32;

    private final ToolManager toolManager;
    private final EditorDocument document;

    SelectionTransformer(ToolManager toolManager, EditorDocument document) {
        this.document = document;
        this.toolManager = toolManager;
    }

    /** Returns the selection's transform box; empty if the current tool shows no handles. */
    public Optional<ImagePlacement> getTransformBox() {
        ToolDescriptor tool = toolManager.getSelectedTool().get();
        DocumentSnapshot snapshot = document.getSnapshot();
        if (snapshot.selection().isEmpty() || !(tool.hasTrait(Trait.SELECTS) || tool.hasTrait(Trait.MOVES))) {
            return Optional.empty();
        }
        return document.hasTransaction() && findFloatingSelection(snapshot).isEmpty()
                ? Optional.empty()
                : Optional.of(getPlacement());
    }

    /** Returns the placement of the selected pixels, including any rotation or scaling since they were lifted. */
    public ImagePlacement getPlacement() {
        DocumentSnapshot snapshot = document.getSnapshot();
        return findFloatingSelection(snapshot)
                .map(FloatingSelection::placement)
                .orElseGet(() -> ImagePlacement.of(snapshot.selection().getBounds()));
    }

    /** Starts a transform of the current selection, which lasts until {@link #commitTransform} or another selection. */
    void beginTransform() {
        getHistory().beginTransform(document.getSnapshot().selection());
    }

    boolean isTransforming() {
        return getTransformBox().isPresent() && getHistory().isTransforming(document.getSnapshot());
    }

    /** Merges the floating pixels into their cels and keeps the selection. A later transform lifts them again. */
    void commitTransform() {
        document.commitTransaction();
        getHistory().endTransform(document.getSnapshot().selection());
        // Notifies the listeners, since the handles return to the selection's bounds.
        document.updateNavigation(UnaryOperator.identity());
    }

    /** Returns the center of rotation, in the normalized coordinates of {@link ImagePlacement#getPoint}. */
    SubpixelPoint getPivot() {
        return findFloatingSelection(document.getSnapshot())
                .map(FloatingSelection::pivot)
                .orElse(FloatingSelection.CENTER);
    }

    /** Applies {@link TransformOperations#TRANSFORM}, with the arguments of {@code transform}, to the floating pixels. */
    public void applyTransform(Operation transform) {
        transformSelection(
                transform.getUndoLabel(),
                placement -> TransformOperations.transformPlacement(placement, transform.getArguments()));
    }

    /** Changes the placement of the selected pixels, as one undo step. */
    public void transformSelection(String label, UnaryOperator<ImagePlacement> change) {
        document.commitTransaction();
        ImagePlacement targetPlacement = change.apply(getPlacement());
        int celCount = TargetCel.ofRange(document.getSnapshot()).size();
        Supplier<FloatingSelection> floatingSupplier = createFloatingSupplier();
        commitFloatingSelection(label, estimateCost(targetPlacement, celCount), () -> {
            FloatingSelection floating = floatingSupplier.get();
            return floating.withPlacement(change.apply(floating.placement()));
        });
    }

    private EditCostEstimate estimateCost(ImagePlacement box, int celCount) {
        EditCostEstimate transformCost = EditCostEstimate.ofCels(box.computeBounds(), celCount)
                .times(box.degrees() % 90 == 0 ? 1 : SMOOTHING_COST);
        return transformCost.plus(EditCostEstimate.ofCels(document.getSprite().getBounds(), celCount));
    }

    /** Runs {@link TransformOperations#PASTE} with the arguments of {@code paste}, and keeps the pixels floating. */
    void applyPaste(Operation paste, EditCostEstimate cost) {
        FloatingSelectionHistory history = getHistory();
        toolManager.getEditor().getEditScheduler().editSnapshot(document, paste.getUndoLabel(), cost, baseSnapshot -> {
            DocumentSnapshot result = paste.computeUnvalidated(baseSnapshot).snapshot();
            history.add(TransformOperations.createPastedSelection(baseSnapshot, paste.getArguments()), result);
            return result;
        });
    }

    /** Composites a floating selection as one undo step. {@code selectionSupplier} may be called on any thread. */
    void commitFloatingSelection(String label, EditCostEstimate cost, Supplier<FloatingSelection> selectionSupplier) {
        FloatingSelectionHistory history = getHistory();
        toolManager.getEditor().getEditScheduler().editSnapshot(document, label, cost, baseSnapshot -> {
            FloatingSelection floating = selectionSupplier.get();
            DocumentSnapshot result = floating.compositeOnto(baseSnapshot, false);
            history.add(floating, result);
            return result;
        });
    }

    Gesture beginDrag(TransformHandle handle, PointerState press) {
        document.commitTransaction();
        ToolDescriptor selectedTool = toolManager.getSelectedTool().get();
        boolean isCopy = handle.action() == TransformHandle.Action.MOVE
                && press.ctrl()
                && (selectedTool.hasTrait(Trait.SELECTS) || selectedTool.hasTrait(Trait.MOVES));
        FloatingSelection lifted = createFloatingSupplier().get();
        FloatingSelection start = isCopy ? lifted.stampCopy(document.getSprite()) : lifted;
        String label = switch (handle.action()) {
            case MOVE -> isCopy ? "Copy Selection" : "Move Selection";
            case SCALE -> "Scale Selection";
            case ROTATE, PIVOT -> "Rotate Selection";
        };
        EditTransaction transaction = document.beginTransaction(label);
        AtomicReference<FloatingSelection> latest = new AtomicReference<>(start);
        return GestureFactory.of(
                pointer -> {
                    FloatingSelection next = applyDrag(start, handle, press, pointer);
                    if (transaction.isOpen() && !next.equals(latest.getAndSet(next))) {
                        updateTransaction(transaction, next, next.isExpensiveToRender());
                        toolManager.getEditor().getStatus().getHint().set(formatHint(next.placement()));
                    }
                },
                () -> endDrag(transaction, label, Objects.requireNonNull(latest.get())),
                transaction::cancel);
    }

    /** Ends a drag, replacing a low-quality preview with the full render, in the background if it is expensive. */
    private void endDrag(EditTransaction transaction, String label, FloatingSelection floating) {
        Mask displayedSelection = document.getSnapshot().selection();
        if (transaction.isOpen()
                && floating.isExpensiveToRender()
                && !ObjectIdentity.isSame(
                        displayedSelection, transaction.getBaseSnapshot().selection())) {
            EditCostEstimate cost =
                    estimateCost(floating.placement(), floating.floatingCels().size());
            if (!cost.isWithinClickBudget()) {
                getHistory().remove(displayedSelection);
                transaction.cancel();
                commitFloatingSelection(label, cost, () -> floating);
                return;
            }
            updateTransaction(transaction, floating, false);
        }
        transaction.commit();
    }

    private FloatingSelection applyDrag(
            FloatingSelection start, TransformHandle handle, PointerState press, PointerState pointer) {
        ImagePlacement box = start.placement();
        SubpixelPoint position = pointer.getPosition();
        SubpixelPoint delta = position.minus(press.getPosition());
        return switch (handle.action()) {
            case MOVE -> {
                Point moveOffset = MoveTool.computeDragOffset(
                        toolManager.getSnapping(document), box.computeBounds(), press, pointer);
                yield start.withPlacement(box.translate(moveOffset.x(), moveOffset.y()));
            }
            case SCALE ->
                start.withPlacement(box.resizeByHandle(
                        handle.u(),
                        handle.v(),
                        box.getPoint(handle.u(), handle.v()).plus(delta.x(), delta.y()),
                        pointer.shift(),
                        pointer.alt()));
            case ROTATE -> {
                SubpixelPoint pivot =
                        box.getPoint(start.pivot().x(), start.pivot().y());
                double step = pointer.shift() ? SNAP_DEGREES : 1;
                double targetDegrees = box.degrees()
                        + position.minus(pivot).getAngleDegrees()
                        - press.getPosition().minus(pivot).getAngleDegrees();
                yield start.withPlacement(
                        box.rotateAround(pivot, Math.rint(targetDegrees / step) * step - box.degrees()));
            }
            case PIVOT -> {
                SubpixelPoint offset = new SubpixelPoint(
                                Math.rint(2 * position.x()) / 2, Math.rint(2 * position.y()) / 2)
                        .minus(box.center())
                        .rotate(-box.degrees());
                yield start.withPivot(new SubpixelPoint(2 * offset.x() / box.width(), 2 * offset.y() / box.height()));
            }
        };
    }

    private static String formatHint(ImagePlacement box) {
        return "At " + box.computeBounds().x() + ", " + box.computeBounds().y() + " · " + Math.abs(box.width()) + " × "
                + Math.abs(box.height()) + " · " + Math.round(box.degrees())
                + "° · Shift keeps the axis, the proportions or 15° steps · Alt scales from the center";
    }

    /** Renders {@code floating} into {@code transaction}, replacing the history entry of its previous step. */
    private void updateTransaction(EditTransaction transaction, FloatingSelection floating, boolean previewOnly) {
        DocumentSnapshot result = floating.compositeOnto(transaction.getBaseSnapshot(), previewOnly);
        Mask displayedSelection = document.getSnapshot().selection();
        if (!ObjectIdentity.isSame(
                displayedSelection, transaction.getBaseSnapshot().selection())) {
            getHistory().remove(displayedSelection);
        }
        if (transaction.acceptsStep(result.sprite())) {
            getHistory().add(floating, result);
            transaction.update(result);
        } else {
            transaction.update(transaction.getBaseSnapshot());
        }
    }

    /** Returns a supplier, safe on any thread, of the existing floating selection or of newly lifted pixels. */
    private Supplier<FloatingSelection> createFloatingSupplier() {
        DocumentSnapshot snapshot = document.getSnapshot();
        Optional<FloatingSelection> existing = findFloatingSelection(snapshot);
        List<TargetCel> targets = TargetCel.ofRange(snapshot);
        Editor editor = toolManager.getEditor();
        PaintColors colors = editor.resolvePaintColors(document, editor.getBackgroundColor());
        IntFunction<Ink> eraseInkFactory =
                PixelOperations.createEraseInkFactory(colors.getBackground().index());
        boolean paintsBackground = targets.stream()
                .anyMatch(target -> snapshot.sprite().getLayer(target.layerId()).hasFlag(Layer.Flag.BACKGROUND));
        DocumentSnapshot source =
                paintsBackground ? snapshot.withSprite(colors.appendPendingColors(snapshot.sprite())) : snapshot;
        return () -> existing.orElseGet(() -> FloatingSelection.lift(source, targets, eraseInkFactory));
    }

    private Optional<FloatingSelection> findFloatingSelection(DocumentSnapshot snapshot) {
        return getHistory().findFloatingSelection(snapshot);
    }

    private FloatingSelectionHistory getHistory() {
        return HISTORY.get(document);
    }
}
