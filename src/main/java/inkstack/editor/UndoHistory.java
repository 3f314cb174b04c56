package inkstack.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The undo and redo steps of a document. The oldest steps are evicted when their total size exceeds the byte limit. */
public final class UndoHistory<S> {
    /** A snapshot, with a token that changes whenever its content is edited. */
    record State<S>(S snapshot, Object revision) {}

    record Step<S>(String label, State<S> previousState, State<S> nextState, long bytes) {}

    private final List<Step<S>> steps = new ArrayList<>();
    private int position;
    private String startLabel = "Start";
    private long totalBytes;
    private long maxBytes = (long) EditorSettings.DEFAULT_UNDO_MEBIBYTES << 20;

    UndoHistory() {}

    /** Sets the byte limit. No step is evicted until the next one is added. */
    void setMaxBytes(long newMaxBytes) {
        maxBytes = newMaxBytes;
    }

    public int getStepCount() {
        return steps.size();
    }

    /** Returns the label of the oldest reachable state: "Start", or the label of the last evicted step. */
    public String getStartLabel() {
        return startLabel;
    }

    public String getLabel(int stepIndex) {
        return steps.get(stepIndex).label();
    }

    /** Returns the number of applied steps. The remaining steps can be redone. */
    public int getPosition() {
        return position;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size();
    }

    public long getTotalBytes() {
        return totalBytes;
    }

    void addStep(String label, State<S> previousState, State<S> nextState, long stepBytes) {
        while (canRedo()) {
            totalBytes -= steps.removeLast().bytes();
        }
        steps.add(new Step<>(label, previousState, nextState, stepBytes));
        totalBytes += stepBytes;
        while (totalBytes > maxBytes && steps.size() > 1) {
            Step<S> evictedStep = steps.removeFirst();
            totalBytes -= evictedStep.bytes();
            startLabel = evictedStep.label();
        }
        position = steps.size();
    }

    Step<S> getStep(int stepIndex) {
        return steps.get(stepIndex);
    }

    void mapSnapshots(UnaryOperator<S> mapper) {
        UnaryOperator<State<S>> stateMapper = state -> new State<>(mapper.apply(state.snapshot), state.revision);
        steps.replaceAll(step -> new Step<>(
                step.label, stateMapper.apply(step.previousState), stateMapper.apply(step.nextState), step.bytes));
    }

    State<S> undo() {
        return steps.get(--position).previousState();
    }

    State<S> redo() {
        return steps.get(position++).nextState();
    }
}
