package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelMover;
import inkstack.operation.stack.VoxelOperations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One move of voxels in a series. Until another edit intervenes, each move starts again from the state before the first,
 * so voxels that the selection passes over are neither lost nor carried along.
 */
final class FloatingMove {
    /** The states that the moves of the current series led to, which undo may return to. */
    private static final DocumentLocal<List<MoveRecord>> MOVE_RECORDS = new DocumentLocal<>(ArrayList::new);

    private final EditorDocument document;
    private final VoxelMover mover;
    private final boolean copies;
    private final Voxel startOffset;

    private record MoveRecord(VoxelMover mover, boolean copies, Voxel offset, DocumentSnapshot result) {}

    /** Begins a move of the committed state. If {@code copies} is true, a copy of the voxels starts a new series. */
    FloatingMove(EditorDocument document, boolean copies) {
        this.document = document;
        DocumentSnapshot snapshot = document.getCommittedSnapshot();
        List<MoveRecord> moveRecords = MOVE_RECORDS.get(document);
        Optional<MoveRecord> previous = moveRecords.reversed().stream()
                .filter(placement -> !copies && placement.result().equals(snapshot))
                .findFirst();
        if (previous.isEmpty()) {
            moveRecords.clear();
        }
        mover = previous.map(MoveRecord::mover).orElseGet(() -> new VoxelMover(snapshot));
        this.copies = previous.map(MoveRecord::copies).orElse(copies);
        startOffset = previous.map(MoveRecord::offset).orElse(Voxel.ORIGIN);
    }

    /** Returns the offset nearest to {@code offset} that keeps the voxels inside the stack. */
    Voxel clampOffset(Voxel offset) {
        return mover.clampOffset(startOffset.add(offset)).addScaled(startOffset, -1);
    }

    /** Returns the state after a move by {@code offset}; see {@link VoxelMover#moveVoxels}. */
    DocumentSnapshot moveVoxels(Voxel offset) {
        return mover.moveVoxels(startOffset.add(offset), copies);
    }

    /** Records that the document's committed state is the result of {@link #moveVoxels} for the clamped {@code offset}. */
    void recordMove(Voxel offset) {
        MOVE_RECORDS
                .get(document)
                .add(new MoveRecord(mover, copies, startOffset.add(offset), document.getCommittedSnapshot()));
    }

    /** Moves the selection, or the whole model, by {@code offset} as one undo step. */
    static void nudgeVoxels(EditorDocument document, Voxel offset) {
        document.commitTransaction();
        FloatingMove move = new FloatingMove(document, false);
        document.editSnapshot(VoxelOperations.MOVE.getUndoLabel(), _ -> move.moveVoxels(offset));
        move.recordMove(move.clampOffset(offset));
    }
}
