package inkstack.editor.stack;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.ActiveColor;
import inkstack.editor.EditScheduler;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.SelectionMode;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.operation.canvas.PaintColors;
import inkstack.operation.stack.VoxelMode;
import inkstack.operation.stack.VoxelOperations;
import inkstack.operation.stack.VoxelRegions;
import inkstack.operation.stack.VoxelSelection;
import inkstack.operation.stack.VoxelWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Begins the edits that work on voxels directly: boxes, extrusion, solid fills, selection and moving. */
final class SolidTools {
    /** The cost of searching and writing a voxel, in the pixels of an {@link EditCostEstimate}. */
    private static final int VOXEL_COST_PIXELS = 4;

    private final ToolManager toolManager;
    private final Editor editor;
    private final EditorDocument document;
    private final Viewpoint viewpoint;

    SolidTools(ToolManager toolManager, EditorDocument document, Viewpoint viewpoint) {
        this.toolManager = toolManager;
        this.document = document;
        this.viewpoint = viewpoint;
        editor = toolManager.getEditor();
    }

    /** Begins a box that is added in front of {@code hit} or carved behind it. It starts carved if {@code carves} is true. */
    ModelEdit beginBox(FaceHit hit, boolean carves) {
        VoxelTransaction transaction = new VoxelTransaction(editor, document, "Box");
        PaintColors colors = resolveColors();
        int index = colors.getForeground().index();
        Sprite paletteSource = colors.appendPendingColors(document.getSprite());
        Voxel normal = hit.face().getNormal();
        boolean isSection = viewpoint.section().isPresent();
        return new BoxEdit(toolManager, transaction.getTransaction(), viewpoint, hit, false, (base, distance) -> {
            // A cross-section has no outside, so its box starts in the plane and keeps its mode in both directions.
            int extent = carves || isSection ? distance : distance + 1;
            boolean adds = isSection ? !carves : extent > 0;
            VoxelMode mode = !adds ? VoxelMode.REMOVE : isSection ? VoxelMode.REPLACE : VoxelMode.ADD;
            Optional<VoxelBox> box = (mode == VoxelMode.ADD ? base.translate(normal) : base)
                    .union(base.translate(Voxel.ORIGIN.addScaled(normal, extent)))
                    .intersect(viewpoint.volume().getBounds());
            transaction.showMirrored(
                    paletteSource,
                    (writer, transform) -> box.ifPresent(area ->
                            writer.writeBox(area.mapCorners(transform), mode, index, IndexedImage.NO_TRUE_COLOR)));
            box.ifPresent(this::showSize);
        });
    }

    /** Extrudes the face at {@code hit} by the dragged distance; a click extrudes by {@code clickDistance}. */
    Gesture beginExtrusion(FaceHit hit, PointerState press, int clickDistance) {
        List<Voxel> region = findFace(hit, press);
        if (region.isEmpty()) {
            throw new InvalidRequestException("This face is covered or outside the selection, and cannot be extruded");
        }
        VoxelTransaction transaction = new VoxelTransaction(editor, document, "Extrude");
        Sprite sprite = document.getSprite();
        ObservableProperty<Integer> distance = new ObservableProperty<>(clickDistance);
        distance.bind(value -> {
            transaction.showMirrored(
                    sprite,
                    (writer, transform) -> VoxelOperations.extrudeRegion(
                            writer, viewpoint.volume(), region, hit.face(), value, transform));
            editor.getStatus().getHint().set("Distance " + value + " · Escape cancels");
        });
        AtomicBoolean hasMoved = new AtomicBoolean();
        return GestureFactory.createTransactional(transaction.getTransaction(), press, pointer -> {
            int dragged = viewpoint.measureDrag(press, pointer, hit.face());
            if (dragged != 0 || hasMoved.get()) {
                hasMoved.set(true);
                distance.set(dragged);
            }
        });
    }

    /** Returns the voxels that an extrusion at {@code hit} extends. */
    List<Voxel> findFace(FaceHit hit, PointerState pointer) {
        return VoxelRegions.findFace(viewpoint.volume(), hit.voxel(), hit.face(), pointer.shift(), getSelection());
    }

    /**
     * Colors or removes all voxels that are connected to {@code hit} through its color. Returns null if the stack is
     * large, and is filled in the background.
     */
    @Nullable
    Gesture fillSolid(FaceHit hit, PointerState press, boolean removes) {
        document.commitTransaction();
        PaintColors colors = resolveColors();
        int index =
                (press.button() == PointerState.Button.LEFT ? colors.getForeground() : colors.getBackground()).index();
        Sprite paletteSource = colors.appendPendingColors(document.getSprite());
        VoxelSelection selection = getSelection();
        List<UnaryOperator<Voxel>> transforms = VoxelSymmetry.getTransforms(document.getSprite());
        Consumer<VoxelWriter> fill = writer -> {
            List<VoxelBox> region = VoxelRegions.findSameColor(viewpoint.volume(), hit.voxel(), selection);
            transforms.forEach(transform -> region.forEach(run -> writer.writeBox(
                    run.mapCorners(transform),
                    removes ? VoxelMode.REMOVE : VoxelMode.PAINT,
                    index,
                    IndexedImage.NO_TRUE_COLOR)));
        };
        if (estimateSearchCost().isWithinClickBudget()) {
            VoxelTransaction transaction = new VoxelTransaction(editor, document, "Bucket");
            transaction.showStep(transaction.applyChanges(document.getSnapshot(), paletteSource, fill));
            return GestureFactory.createTransactional(transaction.getTransaction(), press, _ -> {});
        }
        String variant = editor.getDisplayOptions().getVariant().get();
        editor.getEditScheduler().submitEdit(document, "Bucket", EditCostEstimate.HEAVY, snapshot -> {
            VoxelWriter writer = new VoxelWriter(snapshot);
            fill.accept(writer);
            return new EditScheduler.EditResult(
                    snapshot.withSprite(VoxelTransaction.buildSprite(writer, paletteSource, variant)),
                    () -> writer.getSkipReason().ifPresent(editor.getStatus()::showWarning));
        });
        return null;
    }

    /** Returns the cost of a flood fill through the whole stack. */
    private EditCostEstimate estimateSearchCost() {
        return EditCostEstimate.ofCels(
                        document.getSprite().getBounds(), viewpoint.volume().getHeight())
                .times(VOXEL_COST_PIXELS);
    }

    ModelEdit beginSelection(FaceHit hit, PointerState press) {
        EditTransaction transaction = document.beginTransaction("Select");
        return new BoxEdit(
                toolManager,
                transaction,
                viewpoint,
                hit,
                true,
                (base, distance) -> base.union(
                                base.translate(Voxel.ORIGIN.addScaled(hit.face().getNormal(), distance)))
                        .intersect(viewpoint.volume().getBounds())
                        .ifPresent(box -> {
                            transaction.update(combineSelection(
                                    transaction.getBaseSnapshot(), VoxelSelection.of(box), getSelectionMode(press)));
                            showSize(box);
                        }));
    }

    /** Selects the footprint and the slices of the voxels that are connected to {@code hit} through its color. */
    @Nullable
    Gesture selectSameColor(FaceHit hit, PointerState press) {
        SelectionMode mode = getSelectionMode(press);
        return editor.getEditScheduler().beginClickEdit(document, "Select", estimateSearchCost(), press, snapshot -> {
            List<VoxelBox> region = VoxelRegions.findSameColor(viewpoint.volume(), hit.voxel(), VoxelSelection.NONE);
            Mask.Builder footprint = Mask.builder(snapshot.sprite().getBounds());
            region.forEach(run ->
                    footprint.addSpan(run.min().y(), run.min().x(), run.max().x() + 1));
            IntSummaryStatistics slices =
                    region.stream().mapToInt(run -> run.min().z()).summaryStatistics();
            return combineSelection(
                    snapshot, new VoxelSelection(footprint.build(), slices.getMin(), slices.getMax()), mode);
        });
    }

    /** Moves the selection, or the whole model, in the plane of {@code hit}. */
    Gesture beginMove(FaceHit hit, PointerState press, boolean copies) {
        EditTransaction transaction = document.beginTransaction(VoxelOperations.MOVE.getUndoLabel());
        FloatingMove move = new FloatingMove(document, copies);
        AtomicReference<Voxel> displayedOffset = new AtomicReference<>(Voxel.ORIGIN);
        transaction.onEnd(() -> {
            if (!document.getCommittedSnapshot().equals(transaction.getBaseSnapshot())) {
                move.recordMove(Objects.requireNonNull(displayedOffset.get()));
            }
        });
        return GestureFactory.createTransactional(transaction, press, pointer -> {
            Voxel dragged = viewpoint.intersectPlane(pointer, hit).addScaled(hit.voxel(), -1);
            Voxel offset = move.clampOffset(pointer.shift() ? keepLongestAxis(dragged) : dragged);
            if (!offset.equals(displayedOffset.get())) {
                editor.getStatus().runReportingErrors(() -> {
                    transaction.update(move.moveVoxels(offset));
                    displayedOffset.set(offset);
                    editor.getStatus()
                            .getHint()
                            .set("Offset " + offset.x() + ", " + offset.y() + ", " + offset.z()
                                    + " · Shift keeps to one axis");
                });
            }
        });
    }

    Gesture beginColorPicking(PointerState press) {
        ActiveColor color =
                press.button() == PointerState.Button.LEFT ? editor.getForegroundColor() : editor.getBackgroundColor();
        PaintColorSpec previousSpec = color.getSpec();
        VoxelVolume volume = viewpoint.volume();
        Gesture gesture = GestureFactory.of(
                pointer -> viewpoint
                        .pickFace(pointer)
                        .map(FaceHit::voxel)
                        .filter(volume.getBounds()::contains)
                        .ifPresent(voxel -> color.setSpec(
                                PaintColorSpec.ofPixel(volume.getIndex(voxel), volume.getTrueColor(voxel)))),
                () -> {},
                () -> color.setSpec(previousSpec));
        gesture.drag(press);
        return gesture;
    }

    private static Voxel keepLongestAxis(Voxel offset) {
        int axis = Math.abs(offset.x()) >= Math.abs(offset.y()) ? 0 : 1;
        axis = Math.abs(offset.getCoordinate(axis)) >= Math.abs(offset.z()) ? axis : 2;
        return Voxel.ORIGIN.addScaled(VoxelFace.of(axis, true).getNormal(), offset.getCoordinate(axis));
    }

    private SelectionMode getSelectionMode(PointerState press) {
        return toolManager.getOptions().selectionMode.get().applyModifiers(press);
    }

    private static DocumentSnapshot combineSelection(DocumentSnapshot base, VoxelSelection shape, SelectionMode mode) {
        VoxelSelection previous = VoxelSelection.of(base);
        Mask footprint = mode.combine(previous.footprint(), shape.footprint());
        int overlapLow = Math.max(previous.low(), shape.low());
        int overlapHigh = Math.min(previous.high(), shape.high());
        VoxelSelection result = switch (previous.isEmpty() ? SelectionMode.REPLACE : mode) {
            case REPLACE -> new VoxelSelection(footprint, shape.low(), shape.high());
            case ADD ->
                new VoxelSelection(
                        footprint, Math.min(previous.low(), shape.low()), Math.max(previous.high(), shape.high()));
            case SUBTRACT -> new VoxelSelection(footprint, previous.low(), previous.high());
            case INTERSECT ->
                overlapLow > overlapHigh ? VoxelSelection.NONE : new VoxelSelection(footprint, overlapLow, overlapHigh);
        };
        return result.applyTo(base);
    }

    private PaintColors resolveColors() {
        PaintColors colors = editor.resolvePaintColors(document);
        OperationRunner.reportApproximation(editor, colors.getForeground());
        return colors;
    }

    private VoxelSelection getSelection() {
        return VoxelSelection.of(document.getSnapshot());
    }

    private void showSize(VoxelBox box) {
        Voxel size = box.getSize();
        editor.getStatus()
                .getHint()
                .set(size.x() + " × " + size.y() + " × " + size.z()
                        + " · release, move to set the depth, then click · Escape cancels");
    }
}
