package inkstack.ui.scene;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JComponent;

/** Lets the user walk or drive the hero in the viewport. Stopping returns every node to its position in the document. */
final class PlayMode {
    static final String COMMAND_ID = "scene.play";

    private static final String HINT =
            "Playing: WASD or the arrow keys move, Space jumps, dragging orbits. Escape returns to editing.";

    private final SceneWorkspace workspace;
    private final Editor editor;
    private final MovementKeyListener keyListener = new MovementKeyListener(true, this::sendInput);
    private final ObservableProperty<Optional<SceneView>> playingView = new ObservableProperty<>(Optional.empty());

    /** Whether the viewport looked through the scene's camera before play started. */
    private boolean usedSceneCamera;

    private PlayMode(SceneWorkspace workspace) {
        this.workspace = workspace;
        editor = workspace.getEditor();
    }

    static void install(SceneWorkspace workspace) {
        PlayMode mode = new PlayMode(workspace);
        mode.addCommands();
        workspace.onViewportCreated(mode::addKeyListeners);
        workspace.addToolbarItem(mode::createButton);
        workspace.getTool().onChange(mode::stopPlaying);
        workspace.getEditor().onDocumentListChange(() -> {
            if (!mode.playingView.get().equals(workspace.getActiveView())) {
                mode.stopPlaying();
            }
        });
    }

    private void addCommands() {
        MenuPosition position = MenuPosition.Menu.SCENE.getGroupPosition(60);
        editor.getCommands()
                .add(
                        workspace
                                .createCommand(COMMAND_ID, "Play Scene", _ -> true, view -> {
                                    if (playingView.get().isPresent()) {
                                        stopPlaying();
                                    } else {
                                        startPlaying(view);
                                    }
                                })
                                .setCheckedCondition(() -> playingView.get().isPresent())
                                .setShortcuts("P")
                                .setIcon("scene-play")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.set-hero",
                                        "Set as Hero",
                                        view -> findSelectedCandidate(view).isPresent(),
                                        view -> findSelectedCandidate(view).ifPresent(node -> setHero(view, node)))
                                .setShortcuts("shift P")
                                .setMenuPosition(position));
    }

    private JComponent createButton() {
        AbstractButton button = Widgets.createCommandButton(editor, COMMAND_ID);
        button.setText("Play");
        return button;
    }

    private static Optional<SceneNode> findSelectedCandidate(SceneView view) {
        List<SceneNode> nodes = view.getDocument().getSnapshot().getSelectedNodes();
        return nodes.stream()
                .filter(node -> nodes.size() == 1 && SceneEdits.canControl(node))
                .findFirst();
    }

    /** Returns a visible billboard that is animated: the selected one, or else the first with facings, or else the first. */
    private static Optional<SceneNode> findCharacter(SceneView view) {
        return view.getWorld().getNodes().stream()
                .filter(node -> node.isVisible()
                        && node.getDrawType() == NodeType.BILLBOARD
                        && SceneEdits.canControl(node.getNode())
                        && node.getMaterial().hasSprite()
                        && node.getMaterial().getFrames().getFrameCount() > 1)
                .min(Comparator.comparing((NodeInstance node) -> !view.getDocument()
                                .getSnapshot()
                                .selectedIds()
                                .contains(node.getNode().id()))
                        .thenComparing(
                                node -> node.get(SourceProperties.FRAME_TAGS).isEmpty()
                                        && node.getMaterial()
                                                .getAsset()
                                                .getAnimations()
                                                .getAnimations()
                                                .isEmpty()))
                .map(NodeInstance::getNode);
    }

    /** Also gives the scene's camera the view that the viewport shows. */
    private void setHero(SceneView view, SceneNode node) {
        ViewType viewType = view.getCamera().view();
        boolean walks = view.getWorld()
                        .findNode(node.id())
                        .map(NodeInstance::getDrawType)
                        .orElse(node.type())
                == NodeType.BILLBOARD;
        view.getDocument()
                .editScene(
                        "Set Hero",
                        scene -> SceneEdits.setHero(
                                viewType == scene.get(SceneProperties.CAMERA).get(CameraProperties.VIEW)
                                        ? scene
                                        : scene.with(SceneProperties.CAMERA, CameraProperties.VIEW, viewType),
                                node.id(),
                                walks ? NodeProperties.Controller.WALK : NodeProperties.Controller.DRIVE));
        editor.getStatus()
                .showMessage("The hero is " + SceneEdits.getDisplayName(node)
                        + "; Scene › Set as Hero chooses another. WASD moves, and Escape ends play");
    }

    private void startPlaying(SceneView view) {
        if (view.getDocument().getScene().getNodes().stream()
                .allMatch(node -> node.get(NodeProperties.CONTROLLER) == NodeProperties.Controller.NONE)) {
            setHero(
                    view,
                    findCharacter(view)
                            .or(() -> findSelectedCandidate(view))
                            .orElseThrow(() -> new InvalidRequestException(
                                    "the scene has no hero; select the node to control, and choose Play again")));
        }
        usedSceneCamera = view.getUsesSceneCamera().get();
        if (view.getDocument().getScene().get(SceneProperties.CAMERA).get(CameraProperties.CHASE)) {
            // The viewport's own camera does not turn with a vehicle.
            view.getUsesSceneCamera().set(true);
        }
        playingView.set(Optional.of(view));
        keyListener.releaseKeys();
        workspace.clearGuides();
        workspace.focusViewport();
        editor.getStatus().getSceneHint().set(HINT);
    }

    private void stopPlaying() {
        playingView.get().ifPresent(view -> {
            playingView.set(Optional.empty());
            view.getPlayerInput().set(Optional.empty());
            view.getUsesSceneCamera().update(usesSceneCamera -> usesSceneCamera && usedSceneCamera);
            view.resetWorld();
            workspace.showToolHint();
        });
    }

    private void addKeyListeners(JComponent viewport) {
        int[] movementKeys = {KeyEvent.VK_W, KeyEvent.VK_A, KeyEvent.VK_S, KeyEvent.VK_D};
        playingView.bind(view -> ShortcutKeys.reserveKeys(viewport, view.isPresent() ? movementKeys : new int[0]));
        keyListener.attachTo(viewport);
    }

    private void sendInput(PlayerInput input) {
        playingView.get().ifPresent(view -> view.getPlayerInput().set(Optional.of(input)));
    }
}
