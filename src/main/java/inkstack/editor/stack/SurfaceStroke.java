package inkstack.editor.stack;

import inkstack.document.InvalidRequestException;
import inkstack.document.stack.Voxel;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Signal;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelMode;
import inkstack.operation.stack.VoxelWriter;
import inkstack.raster.Point;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a canvas tool on a proxy document that holds a surface of the stack, and copies its changes to the voxels. A
 * freehand stroke begins a new segment, on another proxy, whenever the pointer leaves its surface.
 */
final class SurfaceStroke implements ModelEdit {
    /** The largest step between two picked pixels, along either axis, that continues a segment. */
    private static final int MAX_CONNECTED_DISTANCE = 3;

    private static final int SAMPLES_PER_VOXEL = 4;

    private final ToolManager toolManager;
    private final VoxelTransaction transaction;
    private SurfaceBrush brush;
    private SurfaceImage image;
    private EditorDocument proxy;
    private Signal.Subscription proxySubscription = () -> {};
    /** The stack with the completed segments. */
    private DocumentSnapshot confirmed;

    private @Nullable Gesture segment;
    private PointerState lastPointer = PointerState.ofPixel(0, 0);
    private PointerState lastSurfacePointer = lastPointer;
    /** True while a tool handles an event, so that the voxels are written once afterwards. */
    private boolean isDispatching;

    private boolean isPressed;

    SurfaceStroke(ToolManager toolManager, EditorDocument document, SurfaceBrush brush, FaceHit start) {
        this.toolManager = toolManager;
        this.brush = brush;
        transaction = new VoxelTransaction(
                toolManager.getEditor(), document, brush.tool().label());
        confirmed = getTransaction().getBaseSnapshot();
        image = brush.createImage(start);
        proxy = loadProxy(image);
        getTransaction().onEnd(() -> {
            proxySubscription.cancel();
            if (proxy.hasTransaction()) {
                proxy.undo();
            }
        });
    }

    @Override
    public EditTransaction getTransaction() {
        return transaction.getTransaction();
    }

    @Override
    public Gesture press(Viewpoint viewpoint, PointerState press) {
        brush = brush.withViewpoint(viewpoint);
        isPressed = true;
        lastPointer = press;
        dispatchEvent(() -> beginSegment(press));
        return GestureFactory.of(
                pointer -> dispatchEvent(() -> movePointer(pointer)),
                () -> {
                    isPressed = false;
                    dispatchEvent(this::finishSegment);
                    cancelSegment();
                },
                () -> {
                    getTransaction().cancel();
                    cancelSegment();
                });
    }

    @Override
    public void hover(Viewpoint viewpoint, PointerState pointer) {
        brush = brush.withViewpoint(viewpoint);
        dispatchEvent(() -> toolManager.hover(proxy, brush.toSurface(pointer, image.getSurface())));
    }

    private void movePointer(PointerState pointer) {
        if (!brush.isFreehand()) {
            dragSegment(pointer);
            return;
        }
        double dx = pointer.x() - lastPointer.x();
        double dy = pointer.y() - lastPointer.y();
        int sampleCount = Math.max(1, (int) Math.ceil(Math.hypot(dx, dy)
                * Math.min(1, SAMPLES_PER_VOXEL / brush.viewpoint().camera().zoom())));
        // Samples only find where the pointer changes surfaces. Between those, the tool draws its own straight line.
        PointerState previous = lastPointer;
        for (int sample = 1; sample <= sampleCount; sample++) {
            PointerState current = pointer.withPosition(
                    lastPointer.x() + dx * sample / sampleCount, lastPointer.y() + dy * sample / sampleCount);
            Optional<FaceHit> hit = brush.pickFace(current);
            if (segment == null || !continuesSegment(previous, current, hit)) {
                dragSegment(previous);
                finishSegment();
                hit.ifPresent(face -> switchSurface(face, current));
            } else if (changesElevation(previous, current)) {
                dragSegment(previous);
                dragSegment(current);
            }
            previous = current;
        }
        dragSegment(pointer);
        lastPointer = pointer;
    }

    private boolean continuesSegment(PointerState previous, PointerState current, Optional<FaceHit> hit) {
        PaintSurface surface = image.getSurface();
        Optional<Voxel> solid = hit.map(FaceHit::voxel).filter(brush.viewpoint().volume()::isSolid);
        Point from = brush.toSurface(previous, surface).getPixel();
        Point to = brush.toSurface(current, surface).getPixel();
        // Added voxels continue in their plane past the edge of the model.
        return solid.map(surface::contains).orElse(brush.mode() == VoxelMode.ADD)
                && Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())) <= MAX_CONNECTED_DISTANCE;
    }

    private boolean changesElevation(PointerState previous, PointerState current) {
        Function<PointerState, Optional<Integer>> elevation = pointer -> brush.viewpoint()
                .pickSolid(pointer)
                .map(hit -> image.getSurface().getGrid().getElevation(hit.voxel()));
        return !elevation.apply(previous).equals(elevation.apply(current));
    }

    private void switchSurface(FaceHit hit, PointerState pointer) {
        confirmed = confirmed.withSprite(transaction.applyChanges(confirmed, proxy.getSprite(), this::writeChanges));
        image = image.getSurface().contains(hit.voxel()) ? image : brush.createImage(hit);
        // Each segment starts from the voxels before the stroke, so a voxel that two of them cover is shaded once.
        proxy = loadProxy(image);
        beginSegment(pointer.withModifiers(false, false, false, false));
    }

    private EditorDocument loadProxy(SurfaceImage newImage) {
        proxySubscription.cancel();
        EditorDocument newProxy = SurfaceProxies.loadImage(
                getTransaction().getDocument(), newImage, brush.viewpoint().camera());
        proxySubscription = newProxy.onChange(this::updateStack);
        return newProxy;
    }

    private void beginSegment(PointerState pointer) {
        lastSurfacePointer = brush.toSurface(pointer, image.getSurface());
        segment = toolManager.press(proxy, lastSurfacePointer);
        if (proxy.isBusy()) {
            proxy.runAfterPendingEdit(this::updateStack);
        }
    }

    private void dragSegment(PointerState pointer) {
        if (segment != null) {
            lastSurfacePointer = brush.toSurface(pointer, image.getSurface());
            segment.drag(lastSurfacePointer);
        }
    }

    private void finishSegment() {
        if (segment != null) {
            segment.finish(lastSurfacePointer);
            segment = null;
        }
    }

    private void cancelSegment() {
        if (segment != null) {
            segment.cancel();
            segment = null;
        }
    }

    private void dispatchEvent(Runnable handler) {
        if (getTransaction().isOpen()) {
            isDispatching = true;
            try {
                handler.run();
            } catch (InvalidRequestException exception) {
                getTransaction().cancel();
                throw exception;
            } finally {
                isDispatching = false;
            }
            updateStack();
        }
    }

    private void writeChanges(VoxelWriter writer) {
        image.writeChanges(proxy.getSprite(), writer);
    }

    private void updateStack() {
        if (!isDispatching && getTransaction().isOpen()) {
            transaction.showStep(transaction.applyChanges(confirmed, proxy.getSprite(), this::writeChanges));
            if (!isPressed && !proxy.hasTransaction() && !proxy.isBusy()) {
                getTransaction().commit();
            }
        }
    }
}
