package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.editor.EditTransaction;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Defines a box in two steps: a drag sets its base, then a move along the normal and a click set its height. */
final class BoxEdit implements ModelEdit {
    private final ToolManager toolManager;
    private final EditTransaction transaction;
    private final Viewpoint initialViewpoint;
    private final FaceHit start;
    private final boolean followsModel;
    private final BiConsumer<VoxelBox, Integer> boxListener;
    private Voxel corner;
    private int distance;
    /** Where the drag ended; null until it has. */
    private @Nullable PointerState release;

    /**
     * @param followsModel whether the second corner is the solid voxel under the pointer, even outside the plane of {@code start}
     * @param boxListener receives the base, and the distance in voxels that the pointer has moved along the normal
     */
    BoxEdit(
            ToolManager toolManager,
            EditTransaction transaction,
            Viewpoint viewpoint,
            FaceHit start,
            boolean followsModel,
            BiConsumer<VoxelBox, Integer> boxListener) {
        this.toolManager = toolManager;
        this.transaction = transaction;
        this.start = start;
        this.followsModel = followsModel;
        this.boxListener = boxListener;
        initialViewpoint = viewpoint;
        corner = start.voxel();
    }

    @Override
    public EditTransaction getTransaction() {
        return transaction;
    }

    @Override
    public Gesture press(Viewpoint viewpoint, PointerState press) {
        if (release != null) {
            return GestureFactory.createTransactional(transaction, press, pointer -> hover(viewpoint, pointer));
        }
        Consumer<PointerState> moveHandler = pointer -> {
            corner = initialViewpoint
                    .pickSolid(pointer)
                    .filter(_ -> followsModel)
                    .map(FaceHit::voxel)
                    .orElseGet(() -> initialViewpoint.intersectPlane(pointer, start));
            release = pointer;
            reportBox();
        };
        moveHandler.accept(press);
        return GestureFactory.of(
                moveHandler,
                () -> {
                    if (transaction.isOpen()) {
                        toolManager.setPendingTransaction(transaction);
                    }
                },
                transaction::cancel);
    }

    @Override
    public void hover(Viewpoint viewpoint, PointerState pointer) {
        int newDistance = release == null ? 0 : viewpoint.measureDrag(release, pointer, start.face());
        if (newDistance != distance) {
            distance = newDistance;
            reportBox();
        }
    }

    private void reportBox() {
        if (transaction.isOpen()) {
            boxListener.accept(VoxelBox.fromCorners(start.voxel(), corner), distance);
        }
    }
}
