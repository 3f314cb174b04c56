package inkstack.ui.scene;

import static inkstack.editor.MenuPosition.Menu.FILE;
import static inkstack.editor.MenuPosition.Menu.SCENE;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Registers New Scene and the commands of the Scene menu. */
final class SceneCommands {
    private static final double NEW_SCENE_PITCH = 40;

    /** In texels. */
    private static final int SPRITE_ZOOM_MARGIN = 8;

    private final SceneWorkspace workspace;
    private final Editor editor;

    private SceneCommands(SceneWorkspace workspace) {
        this.workspace = workspace;
        editor = workspace.getEditor();
    }

    static void install(SceneWorkspace workspace, FileOpener opener) {
        SceneCommands commands = new SceneCommands(workspace);
        workspace
                .getEditor()
                .getCommands()
                .add(Command.of("file.new-scene", "New Scene", commands::openNewScene)
                        .allowWithoutDocument()
                        .setMenuPosition(FILE.getGroupPosition(10).withOrder(1)));
        commands.addNodeCommands(opener);
        commands.addViewCommands();
    }

    /** Returns the id of the command that adds a node of {@code type}. */
    static String getAddCommandId(NodeType type) {
        return "scene.add." + type.getKey();
    }

    /** The scene has a sun, without which the tops and sides of terrain look the same. */
    private void openNewScene() {
        editor.openDocument(new SceneDocument(
                editor.createUniqueTitle("Scene"),
                Scene.EMPTY
                        .with(SceneProperties.CAMERA, CameraProperties.PITCH, NEW_SCENE_PITCH)
                        .with(
                                SceneProperties.ENVIRONMENT,
                                EnvironmentProperties.SUN,
                                ParameterValues.of(EnvironmentProperties.SUN_SCHEMA))));
    }

    private void addNodeCommands(FileOpener opener) {
        for (NodeType type : NodeType.values()) {
            editor.getCommands()
                    .add(workspace
                            .createCommand(
                                    getAddCommandId(type),
                                    type.getLabel() + (needsSource(type) ? "…" : ""),
                                    _ -> true,
                                    view -> addNode(view, type))
                            .setMenuPosition(SCENE.getSubmenuPosition(10, "Add")));
        }
        MenuPosition position = SCENE.getGroupPosition(20);
        editor.getCommands()
                .add(
                        workspace
                                .createCommand(
                                        "scene.duplicate",
                                        "Duplicate",
                                        SceneCommands::hasSelection,
                                        view -> view.getDocument()
                                                .editSnapshot("Duplicate", SceneEdits::duplicateSelection))
                                .setShortcuts("ctrl D")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.delete",
                                        "Delete",
                                        SceneCommands::hasSelection,
                                        view -> view.getDocument().editSnapshot("Delete", SceneEdits::deleteSelection))
                                .setShortcuts("DELETE", "BACK_SPACE")
                                .setIcon("trash")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.hide",
                                        "Hide or Show",
                                        SceneCommands::hasSelection,
                                        view -> SceneEdits.toggleVisibility(
                                                view.getDocument(),
                                                view.getDocument().getSnapshot().getSelectedNodes()))
                                .setShortcuts("H")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.open-sprite",
                                        "Open Sprite",
                                        view -> !listSpriteFiles(view).isEmpty(),
                                        view -> openSprite(view, opener))
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.select-all",
                                        "Select All Nodes",
                                        _ -> true,
                                        view -> view.getDocument()
                                                .selectNodes(view.getDocument().getScene().getNodes().stream()
                                                        .map(SceneNode::id)
                                                        .toList()))
                                .setShortcuts("ctrl A")
                                .setMenuPosition(SCENE.getSubmenuPosition(20, "Select")),
                        workspace
                                .createCommand(
                                        "scene.select-group",
                                        "Select Group",
                                        view -> !listSelectedGroups(view).isEmpty(),
                                        SceneCommands::selectGroups)
                                .setShortcuts("ctrl G")
                                .setMenuPosition(SCENE.getSubmenuPosition(20, "Select")),
                        workspace
                                .createCommand(
                                        "scene.deselect",
                                        "Deselect Nodes",
                                        SceneCommands::hasSelection,
                                        view -> view.getDocument().selectNodes(List.of()))
                                .setShortcuts("ctrl shift A")
                                .setMenuPosition(SCENE.getSubmenuPosition(20, "Select")));
    }

    private void addViewCommands() {
        MenuPosition position = SCENE.getGroupPosition(50);
        editor.getCommands()
                .add(
                        workspace
                                .createCommand("scene.frame", "Frame Selection", _ -> true, workspace::frameSelection)
                                .setShortcuts("F")
                                .setIcon("scene-frame")
                                .setMenuPosition(position),
                        createZoomCommand("scene.zoom-in", "Zoom In", 1)
                                .setShortcuts("EQUALS", "ADD", "ctrl EQUALS")
                                .setMenuPosition(position),
                        createZoomCommand("scene.zoom-out", "Zoom Out", -1)
                                .setShortcuts("MINUS", "SUBTRACT", "ctrl MINUS")
                                .setMenuPosition(position),
                        createToggle("scene.animate", "Play Animations", SceneView::getAnimated)
                                .setIcon("play")
                                .setMenuPosition(position),
                        createToggle(
                                        "scene.look-through-camera",
                                        "Look Through Scene Camera",
                                        SceneView::getUsesSceneCamera)
                                .setShortcuts("0")
                                .setIcon("scene-camera")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.set-camera",
                                        "Set Scene Camera from View",
                                        view -> !view.getUsesSceneCamera().get(),
                                        view -> {
                                            view.getDocument()
                                                    .editScene(
                                                            "Set Camera",
                                                            scene -> SceneEdits.setCamera(scene, view.getCamera()));
                                            view.getUsesSceneCamera().set(true);
                                        })
                                .setIcon("scene-set-camera")
                                .setMenuPosition(position));
    }

    private Command createZoomCommand(String id, String label, int stepCount) {
        return workspace.createCommand(
                id, label, _ -> true, view -> view.setCamera(view.getCamera().addZoomSteps(stepCount)));
    }

    private Command createToggle(String id, String label, Function<SceneView, ObservableProperty<Boolean>> state) {
        return workspace
                .createCommand(id, label, _ -> true, view -> state.apply(view).update(value -> !value))
                .setCheckedCondition(() -> workspace
                        .getActiveView()
                        .filter(view -> state.apply(view).get())
                        .isPresent());
    }

    /** Opens the sprite of the selected node, and zooms to the rectangle that the node shows. */
    private static void openSprite(SceneView view, FileOpener opener) {
        Path file = listSpriteFiles(view).getFirst();
        Rect area =
                view.getDocument().getSnapshot().getSelectedNodes().getFirst().get(SourceProperties.RECT);
        opener.openFiles(List.of(file), document -> {
            if (!area.isEmpty() && document instanceof EditorDocument spriteDocument) {
                spriteDocument.requestZoom(area.grow(SPRITE_ZOOM_MARGIN));
            }
        });
    }

    /** Returns the sprite file of the selected node; empty unless exactly one is selected. */
    private static List<Path> listSpriteFiles(SceneView view) {
        List<SceneNode> nodes = view.getDocument().getSnapshot().getSelectedNodes();
        return nodes.stream()
                .filter(node -> nodes.size() == 1 && node.type() != NodeType.MESH)
                .map(node -> new File(node.get(SourceProperties.SOURCE)))
                .filter(File::isAbsolute)
                .map(File::toPath)
                .toList();
    }

    private static Set<String> listSelectedGroups(SceneView view) {
        return view.getDocument().getSnapshot().getSelectedNodes().stream()
                .map(node -> node.get(NodeProperties.GROUP))
                .filter(group -> !group.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Extends the selection to all nodes that share a group with a selected node. */
    private static void selectGroups(SceneView view) {
        Set<String> groups = listSelectedGroups(view);
        SceneDocument document = view.getDocument();
        Set<Integer> selectedIds = document.getSnapshot().selectedIds();
        document.selectNodes(document.getScene().getNodes().stream()
                .filter(node -> selectedIds.contains(node.id()) || groups.contains(node.get(NodeProperties.GROUP)))
                .map(SceneNode::id)
                .toList());
    }

    static boolean hasSelection(SceneView view) {
        return !view.getDocument().getSnapshot().selectedIds().isEmpty();
    }

    private static boolean needsSource(NodeType type) {
        return switch (type) {
            case FLOOR, TILEMAP, BILLBOARD, STACK, MESH, BACKDROP -> true;
            case BOX, LINE, LIGHT, PATH -> false;
        };
    }

    /** Adds a node on the ground at the camera's target, and shows its handles. */
    private void addNode(SceneView view, NodeType type) {
        Vector3 position = GroundHeightField.of(view.getWorld())
                .snapPosition(view.getCamera().target(), 1);
        SceneNode node = SceneNode.of(type).with(NodeProperties.NAME, type.getKey());
        node = switch (type) {
            case BACKDROP, FLOOR, TILEMAP -> node;
            case LIGHT -> node.with(NodeProperties.POSITION, position.add(0, 1.5, 0));
            case LINE, PATH ->
                node.with(NodeProperties.POSITION, position)
                        .with(NodeProperties.POINTS, List.of(Vector3.ZERO, new Vector3(4, 0, 0)));
            case BILLBOARD, STACK, MESH, BOX -> node.with(NodeProperties.POSITION, position);
        };
        if (needsSource(type)) {
            Path file = promptForSource(workspace.getWorkbench(), type == NodeType.MESH)
                    .orElse(null);
            if (file == null) {
                return;
            }
            node = node.with(SourceProperties.SOURCE, file.normalize().toString())
                    .with(NodeProperties.NAME, FileNames.getBaseName(file));
        }
        List<SceneNode> addedNodes = List.of(node);
        view.getDocument()
                .editSnapshot("Add " + type.getLabel(), snapshot -> SceneEdits.addNodes(snapshot, addedNodes));
        editor.getCommands().run("scene.tool.select");
    }

    private static Optional<Path> promptForSource(Workbench workbench, boolean isMesh) {
        return new NativeFileChooser(
                        workbench,
                        "Choose a Source",
                        isMesh ? "OBJ meshes" : "Sprites and images",
                        isMesh ? List.of("obj") : SpriteFiles.EXTENSIONS)
                .showOpenDialog();
    }
}
