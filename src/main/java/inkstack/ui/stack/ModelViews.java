package inkstack.ui.stack;

import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.VoxelFace;
import inkstack.editor.Command;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.Tool;
import inkstack.editor.stack.ModelTools;
import inkstack.editor.stack.OrbitCamera;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.stack.VoxelMode;
import inkstack.raster.Point;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The state that the 3D views and the cross-sections share, and their commands and tools. */
final class ModelViews {
    static final String TOGGLE_COMMAND_ID = "stack.3d-view";
    static final List<VoxelMode> MODES = List.of(VoxelMode.PAINT, VoxelMode.ADD, VoxelMode.REMOVE);

    private static final MenuPosition SUBMENU = MenuPosition.Menu.STACK.getSubmenuPosition(15, "3D Options");

    final ObservableProperty<Boolean> shaded;
    final ObservableProperty<Boolean> gridVisible;
    /** Whether the 3D view leaves out the slices above the selected ones. */
    final ObservableProperty<Boolean> cutsAbove = new ObservableProperty<>(false);
    /** The canvas position of the voxel under the pointer in a 3D view. */
    final ObservableProperty<Optional<Point>> hoveredPosition = new ObservableProperty<>(Optional.empty());

    private final Workbench workbench;
    private final Editor editor;
    private final ObservableProperty<VoxelMode> mode = new ObservableProperty<>(VoxelMode.PAINT);
    private final DocumentLocal<Optional<ModelTab>> tabs = new DocumentLocal<>(Optional::empty);
    private final DocumentLocal<Optional<Point>> sectionPositions = new DocumentLocal<>(Optional::empty);
    private final Signal sectionMoved = new Signal();
    private final List<Command> directionCommands = new ArrayList<>();
    private @Nullable ModelTools tools;
    private @Nullable ModelToolBar toolBar;

    private ModelViews(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        shaded = editor.getPreferences().createBooleanProperty("stack.3d-shading", true);
        gridVisible = editor.getPreferences().createBooleanProperty("stack.3d-grid", true);
        editor.onDocumentClosed(document -> {
            if (toolBar != null) {
                tabs.get(document).ifPresent(toolBar::detachFrom);
            }
        });
    }

    static ModelViews install(Workbench workbench) {
        ModelViews views = new ModelViews(workbench);
        views.addViewCommands();
        views.addDirectionCommands();
        views.addTool(ModelTools.BOX_TOOL_ID, "Voxel Box", "tool-voxel-box", "alt U");
        views.addTool(ModelTools.EXTRUDE_TOOL_ID, "Extrude", "tool-extrude", "alt X");
        return views;
    }

    static String getCommandId(VoxelMode mode) {
        return "stack.3d-" + mode.getKey();
    }

    ModelTools getTools() {
        if (tools == null) {
            tools = new ModelTools(editor, mode);
        }
        return tools;
    }

    ModelToolBar getToolBar() {
        if (toolBar == null) {
            toolBar = new ModelToolBar(editor, this);
        }
        return toolBar;
    }

    List<Command> getDirectionCommands() {
        return directionCommands;
    }

    /** Returns the canvas position that the active stack's cross-sections cut while the pointer is elsewhere. */
    Point getSectionPosition() {
        Sprite sprite = editor.getSprite();
        return sectionPositions
                .get(editor.getDocument())
                .map(position -> new Point(
                        Math.clamp(position.x(), 0, sprite.width() - 1),
                        Math.clamp(position.y(), 0, sprite.height() - 1)))
                .orElse(new Point(sprite.width() / 2, sprite.height() / 2));
    }

    void setSectionPosition(Point position) {
        sectionPositions.set(editor.getDocument(), Optional.of(position));
        sectionMoved.fire();
    }

    void onSectionMoved(Runnable listener) {
        sectionMoved.subscribe(listener);
    }

    private ModelTab showTab(EditorDocument document) {
        ModelTab tab = tabs.get(document).orElseGet(() -> new ModelTab(workbench, this, document));
        tabs.set(document, Optional.of(tab));
        workbench.showCustomView(document, tab);
        return tab;
    }

    private boolean isTabActive() {
        return workbench
                .getActiveCustomView()
                .get()
                .filter(ModelTab.class::isInstance)
                .isPresent();
    }

    private void addViewCommands() {
        addStackCommand(
                Command.of(TOGGLE_COMMAND_ID, "3D View", document -> {
                            if (isTabActive()) {
                                workbench.showCanvas(document);
                            } else {
                                showTab(document);
                            }
                        })
                        .setCheckedCondition(this::isTabActive)
                        .setKeywords(List.of("voxel", "model", "paint", "orbit"))
                        .setShortcuts("F9"),
                "tile-box",
                MenuPosition.Menu.STACK.getGroupPosition(15));
        for (VoxelMode choice : MODES) {
            addStackCommand(
                    Command.createChoice(
                                    getCommandId(choice), Widgets.formatEnumLabel(choice) + " Voxels", mode, choice)
                            .setShortcuts("ctrl " + (MODES.indexOf(choice) + 1)),
                    "voxel-" + choice.getKey(),
                    SUBMENU);
        }
        addStackCommand(Command.createToggle("stack.3d-shading", "Shade Faces", shaded), "scene-light", SUBMENU);
        addStackCommand(Command.createToggle("stack.3d-grid", "Voxel Grid", gridVisible), "voxel-grid", SUBMENU);
        addStackCommand(Command.createToggle("stack.3d-cut", "Hide Slices Above", cutsAbove), "voxel-cut", SUBMENU);
        Stream.of(shaded, gridVisible, cutsAbove)
                .forEach(option -> option.onChange(() -> editor.getDocuments()
                        .forEach(document -> tabs.get(document)
                                .ifPresent(tab -> tab.getViewport().repaint()))));
    }

    private void addDirectionCommands() {
        addDirectionCommand(
                "corner",
                "Corner",
                camera -> camera.withAngles(ModelViewport.DEFAULT_YAW, ModelViewport.DEFAULT_PITCH));
        for (VoxelFace face : VoxelFace.values()) {
            addDirectionCommand(face.getKey(), Widgets.formatEnumLabel(face), camera -> camera.withFacing(face));
        }
    }

    private void addDirectionCommand(String key, String label, UnaryOperator<OrbitCamera> rotation) {
        Command command = Command.of(
                "stack.3d-" + key,
                label + " View",
                document -> showTab(document).getViewport().fitModel(rotation));
        directionCommands.add(command);
        editor.getCommands()
                .add(command.setEnabledCondition(document -> SpriteStacks.isStack(document.getSprite()))
                        .setMenuPosition(MenuPosition.Menu.STACK.getSubmenuPosition(15, "Look From")));
    }

    private void addStackCommand(Command command, String iconName, MenuPosition position) {
        editor.getCommands()
                .add(command.setEnabledCondition(document -> SpriteStacks.isStack(document.getSprite()))
                        .setIcon(iconName)
                        .setMenuPosition(position));
    }

    /** Adds a tool that {@link ModelTools} implements. On the canvas, a click with it opens the 3D view. */
    private void addTool(String id, String label, String iconName, String shortcut) {
        Tool canvasTool = (document, _) -> {
            SwingUtilities.invokeLater(() -> {
                if (document.equals(editor.getDocument())) {
                    showTab(document);
                }
            });
            return null;
        };
        ToolManager.of(editor)
                .addTool(ToolDescriptor.of(
                                id,
                                label,
                                iconName,
                                "Works in the 3D view and the sections · click the canvas to open the 3D view",
                                canvasTool)
                        .withShortcuts(shortcut)
                        .withTraits(ToolDescriptor.Trait.SYMMETRY)
                        .withAvailability(SpriteStacks::isStack));
    }
}
