package inkstack.ui.preview;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.SceneDocument;
import inkstack.editor.scene.LiveAssetLibrary;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A scene document that the preview shows, and the view settings for it, which are not saved. */
final class PinnedScene {
    private final SceneDocument document;
    private List<Object> cameraKey = List.of();

    /** The scene's own view, screen and camera angles. */
    private ViewSettings initialSettings = ViewSettings.DEFAULT;

    private ViewSettings settings = ViewSettings.DEFAULT;

    PinnedScene(SceneDocument document) {
        this.document = document;
    }

    SceneDocument getDocument() {
        return document;
    }

    /** Returns the settings, which are reset when the scene's camera or screen is edited. */
    ViewSettings getSettings() {
        Scene scene = document.getScene();
        List<Object> key = List.of(scene.get(SceneProperties.CAMERA), scene.get(SceneProperties.SCREEN));
        if (!key.equals(cameraKey)) {
            cameraKey = key;
            initialSettings = ViewRegistry.copyCameraToAllViews(
                    PreviewRequest.of(new PreviewSubject.OfScene(scene, SampleScenes.LOADER, Map.of())));
            settings = initialSettings;
        }
        return settings;
    }

    void setSettings(ViewSettings newSettings) {
        settings = newSettings;
    }

    /** Returns a request whose assets are those of {@code library}. {@code nodeMapper} is applied to each node. The camera shows a node of {@code editedFile}. */
    PreviewRequest createRequest(
            ViewDefinition view, LiveAssetLibrary library, File editedFile, UnaryOperator<SceneNode> nodeMapper) {
        ViewSettings current = getSettings().withView(view.getId());
        // The copied angles are clamped to the sliders' ranges, so they apply only after an option has been changed.
        boolean isUnchanged = current.getViewOptions(view).equals(initialSettings.getViewOptions(view));
        return PreviewRequest.of(new PreviewSubject.OfScene(
                        document.getScene().mapNodes(nodeMapper),
                        library.getLoader(),
                        Map.of(),
                        findFocusNodeIds(editedFile)))
                .withSettings(isUnchanged ? current.withOptions(view, ParameterTexts.NONE) : current);
    }

    /**
     * Returns a mapper that makes each player-controlled billboard of the sprite in {@code file} play the tag around
     * {@code frameIndex}, turned so that the scene's camera sees that facing. While {@code stroking}, it shows that frame from every side.
     */
    UnaryOperator<SceneNode> createAnimationMapper(File file, Sprite sprite, int frameIndex, boolean stroking) {
        Tag tag = sprite.getEnclosingTag(frameIndex);
        if (tag.name().isEmpty() || sprite.findTag(tag.name()).isEmpty()) {
            return UnaryOperator.identity();
        }
        Integer facing =
                sprite.getSetting(PoseTable.SETTING).resolveRow(tag.name()).facing();
        double cameraYaw = document.getScene().get(SceneProperties.CAMERA).get(CameraProperties.YAW);
        return node -> {
            if (node.type() != NodeType.BILLBOARD
                    || node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.WALK
                    || node.has(SourceProperties.FRAME_SIZE)
                    || !new File(node.get(SourceProperties.SOURCE)).equals(file)) {
                return node;
            }
            SceneNode animatedNode = node.with(SourceProperties.TAG, tag.name());
            if (stroking) {
                animatedNode =
                        animatedNode.with(SourceProperties.FRAME, frameIndex).with(NodeProperties.FACINGS, false);
            }
            // The world applies a yaw only when its value changes, so a full turn makes each stroke reset the heading.
            return facing == null
                    ? animatedNode
                    : animatedNode.with(NodeProperties.YAW, cameraYaw + facing + (stroking ? 360 : 0));
        };
    }

    /**
     * Returns the selected nodes whose source is {@code file}, or else all such nodes. Empty if one of them is ground or a
     * backdrop, whose position does not tell whether it is on the screen.
     */
    private Set<Integer> findFocusNodeIds(File file) {
        Predicate<SceneNode> showsFile =
                node -> node.type() != NodeType.PATH && new File(node.get(SourceProperties.SOURCE)).equals(file);
        List<SceneNode> selectedNodes = document.getSnapshot().getSelectedNodes().stream()
                .filter(showsFile)
                .toList();
        List<SceneNode> nodes = selectedNodes.isEmpty()
                ? document.getScene().getNodes().stream().filter(showsFile).toList()
                : selectedNodes;
        return nodes.stream()
                        .anyMatch(node -> Set.of(NodeType.FLOOR, NodeType.TILEMAP, NodeType.BACKDROP)
                                .contains(node.type()))
                ? Set.of()
                : nodes.stream().map(SceneNode::id).collect(Collectors.toSet());
    }
}
