package inkstack.editor;

import inkstack.scenegraph.Scene;
import java.util.Collection;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * An open scene and its node selection. Its asset paths are absolute, so that they stay valid over Save As, undo and
 * recovery; they become relative when the file is written.
 */
public final class SceneDocument extends Document<SceneSnapshot> {
    /** Creates an unmodified document with no file and no selection. */
    public SceneDocument(String name, Scene scene) {
        super(name, new SceneSnapshot(scene, Set.of()));
    }

    public Scene getScene() {
        return getSnapshot().scene();
    }

    /** Applies {@code change} as one undo step. Adds no step if the result is equal. */
    public void editScene(String label, UnaryOperator<Scene> change) {
        editSnapshot(label, snapshot -> snapshot.withScene(change.apply(snapshot.scene())));
    }

    /** Replaces the selection, which is no undo step. Commits any open transaction. */
    public void selectNodes(Collection<Integer> nodeIds) {
        updateNavigation(snapshot -> snapshot.withSelection(nodeIds));
    }

    /** Commits any open transaction and begins a new one. */
    public Transaction<SceneSnapshot> beginTransaction(String label) {
        prepareForEdit();
        return openTransaction(new Transaction<>(this, label));
    }

    @Override
    Scene getContent(SceneSnapshot snapshot) {
        return snapshot.scene();
    }

    @Override
    SceneSnapshot withContentOf(SceneSnapshot snapshot, SceneSnapshot contentSource) {
        return snapshot.withScene(contentSource.scene());
    }

    @Override
    SnapshotDiff computeDiff(SceneSnapshot previous, SceneSnapshot next) {
        return new SnapshotDiff(
                !previous.scene().equals(next.scene()),
                false,
                Math.max(
                        SnapshotSizeEstimator.estimateUnsharedBytes(previous, next),
                        SnapshotSizeEstimator.estimateUnsharedBytes(next, previous)));
    }
}
