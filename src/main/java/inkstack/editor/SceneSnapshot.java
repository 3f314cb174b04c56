package inkstack.editor;

import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * An immutable state of a scene document, as restored by undo.
 *
 * @param selectedIds the ids of the selected nodes; the constructor removes those that the scene lacks
 */
public record SceneSnapshot(Scene scene, Set<Integer> selectedIds) {
    public SceneSnapshot {
        selectedIds = selectedIds.isEmpty()
                ? Set.of()
                : scene.getNodes().stream()
                        .map(SceneNode::id)
                        .filter(selectedIds::contains)
                        .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the selected nodes in scene order. */
    public List<SceneNode> getSelectedNodes() {
        return scene.getNodes().stream()
                .filter(node -> selectedIds.contains(node.id()))
                .toList();
    }

    public SceneSnapshot withScene(Scene newScene) {
        return new SceneSnapshot(newScene, selectedIds);
    }

    public SceneSnapshot withSelection(Collection<Integer> nodeIds) {
        return new SceneSnapshot(scene, Set.copyOf(nodeIds));
    }

    /** Replaces each selected node by the result of {@code edit}. */
    public SceneSnapshot mapSelectedNodes(UnaryOperator<SceneNode> edit) {
        return withScene(scene.mapNodes(node -> selectedIds.contains(node.id()) ? edit.apply(node) : node));
    }

    /** Appends {@code nodes} under new ids, and selects them. */
    public SceneSnapshot addNodes(List<SceneNode> nodes) {
        Scene newScene = scene.addNodes(nodes);
        return new SceneSnapshot(
                newScene,
                newScene.getNodes().stream()
                        .skip(scene.getNodes().size())
                        .map(SceneNode::id)
                        .collect(Collectors.toSet()));
    }
}
