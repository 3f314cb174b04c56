package inkstack.script.session;

import inkstack.document.ColorMode;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.palette.ColorModeEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.util.ObjectIdentity;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sprite that is open to scripts, with the undo history of their own edits. Confined to the script's thread. */
public final class ScriptDocument {
    private static final int MAX_UNDO_STEPS = 1000;

    private record State(
            DocumentSnapshot snapshot, ColorMode mode, ElementIds<Tag> tagIds, ElementIds<Region> regionIds) {}

    private final int id;
    private State state;
    private String fileName;
    private @Nullable Sprite savedSprite;
    private @Nullable Path file;
    private int saveCount;
    private final Deque<State> undoStates = new ArrayDeque<>();
    private final Deque<State> redoStates = new ArrayDeque<>();
    private final Deque<State> transactionStarts = new ArrayDeque<>();

    ScriptDocument(int id, DocumentSnapshot snapshot, @Nullable Path file) {
        Sprite sprite = snapshot.sprite();
        this.id = id;
        state = new State(
                snapshot,
                findMode(sprite),
                ElementIds.of(sprite.tags(), Tag::name),
                ElementIds.of(sprite.regions(), Region::name));
        fileName = file == null ? "Sprite" : file.toString();
        this.file = file;
        savedSprite = sprite;
    }

    private static ColorMode findMode(Sprite sprite) {
        return ColorMode.of(sprite) == ColorMode.RGB ? ColorMode.RGB : ColorModeEdits.findStorableMode(sprite);
    }

    /** Returns {@code sprite.id}, which is unique in the session. */
    public int getId() {
        return id;
    }

    public DocumentSnapshot getSnapshot() {
        return state.snapshot();
    }

    public Sprite getSprite() {
        return state.snapshot().sprite();
    }

    /** Returns the mode in which scripts see the pixels. */
    public ColorMode getColorMode() {
        return state.mode();
    }

    /** Returns a stable id for each of the sprite's tags. */
    public List<Integer> getTagIds() {
        return state.tagIds().ids();
    }

    /** Returns a stable id for each of the sprite's regions. */
    public List<Integer> getRegionIds() {
        return state.regionIds().ids();
    }

    /** Returns {@code sprite.filename}: a path, or the title of a sprite that has no file. */
    public String getFileName() {
        return fileName;
    }

    public void setFileName(String newFileName) {
        fileName = newFileName;
    }

    /** Returns whether the sprite was read from or saved to a file. */
    public boolean hasFile() {
        return file != null;
    }

    /** Returns the file that the sprite was last read from or saved to, whatever {@link #getFileName} is. */
    public Optional<Path> getFile() {
        return Optional.ofNullable(file);
    }

    /** Returns the number of calls of {@link #markSaved}. */
    public int getSaveCount() {
        return saveCount;
    }

    public boolean isModified() {
        return !ObjectIdentity.isSame(savedSprite, getSprite());
    }

    /** Records that the current sprite is the content of {@code file}. */
    public void markSaved(Path file) {
        fileName = file.toString();
        this.file = file;
        saveCount++;
        savedSprite = getSprite();
    }

    /** Records that the current sprite has changes that its file lacks. */
    public void markModified() {
        savedSprite = null;
    }

    /** Takes over the host's state. The history of the scripts' edits is discarded, since the host has its own. */
    public void resetSnapshot(DocumentSnapshot snapshot) {
        undoStates.clear();
        redoStates.clear();
        if (!ObjectIdentity.isSame(snapshot.sprite(), getSprite())) {
            state = deriveState(snapshot, findMode(snapshot.sprite()));
        } else {
            amendSnapshot(snapshot);
        }
    }

    /** Replaces the snapshot without an undo step. */
    public void amendSnapshot(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        state = deriveState(
                snapshot, ColorMode.of(sprite) == ColorMode.of(getSprite()) ? state.mode() : findMode(sprite));
    }

    private State deriveState(DocumentSnapshot snapshot, ColorMode mode) {
        return new State(
                snapshot,
                mode,
                state.tagIds().withElements(snapshot.sprite().tags()),
                state.regionIds().withElements(snapshot.sprite().regions()));
    }

    /** Replaces the snapshot as one undo step, or as part of the open transaction. */
    public void editSnapshot(DocumentSnapshot snapshot) {
        State previous = state;
        amendSnapshot(snapshot);
        recordStep(previous);
    }

    /** Like {@link #editSnapshot}, for an edit of the sprite only. */
    public void editSprite(Sprite sprite) {
        editSnapshot(getSnapshot().withSprite(sprite));
    }

    /** Like {@link #editSnapshot}, with the result of {@code operation}, which may change the color mode. */
    public void applyOperation(Operation operation) {
        State previous = state;
        DocumentSnapshot result = operation.applyTo(getSnapshot());
        state = deriveState(result, findMode(result.sprite()));
        recordStep(previous);
    }

    private void recordStep(State previous) {
        if (transactionStarts.isEmpty()) {
            undoStates.push(previous);
            redoStates.clear();
            if (undoStates.size() > MAX_UNDO_STEPS) {
                undoStates.removeLast();
            }
        }
    }

    /** Starts a group of edits. Transactions nest. */
    public void beginTransaction() {
        transactionStarts.push(state);
    }

    /** Ends the innermost transaction, and keeps or reverts its edits. */
    public void endTransaction(boolean commits) {
        State start = transactionStarts.pop();
        if (!commits) {
            state = start;
        } else if (!ObjectIdentity.isSame(start.snapshot().sprite(), getSprite())
                || !start.snapshot().selection().equals(getSnapshot().selection())) {
            recordStep(start);
        }
    }

    public int getUndoStepCount() {
        return undoStates.size();
    }

    public int getRedoStepCount() {
        return redoStates.size();
    }

    /** Reverts the last step, and returns whether there was one. */
    public boolean undo() {
        return moveInHistory(undoStates, redoStates);
    }

    /** Repeats the last reverted step, and returns whether there was one. */
    public boolean redo() {
        return moveInHistory(redoStates, undoStates);
    }

    private boolean moveInHistory(Deque<State> source, Deque<State> target) {
        if (source.isEmpty()) {
            return false;
        }
        target.push(state);
        state = source.pop();
        return true;
    }

    /** Returns an action that restores the current snapshot and history. */
    Runnable createCheckpoint() {
        State savedState = state;
        List<State> savedUndoStates = List.copyOf(undoStates);
        return () -> {
            state = savedState;
            undoStates.clear();
            undoStates.addAll(savedUndoStates);
            redoStates.clear();
            transactionStarts.clear();
        };
    }
}
