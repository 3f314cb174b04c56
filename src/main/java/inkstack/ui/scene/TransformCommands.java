package inkstack.ui.scene;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** Registers the commands that nudge and rotate the selection, and the snap controls. */
final class TransformCommands {
    private static final String SNAP_COMMAND_ID = "scene.snap";
    private static final List<Double> GRID_SPACINGS = List.of(0.25, 0.5, 1.0, 2.0);

    private final SceneWorkspace workspace;
    private final CommandRegistry commands;
    private final List<Command> nudgeCommands = new ArrayList<>();

    private TransformCommands(SceneWorkspace workspace) {
        this.workspace = workspace;
        commands = workspace.getEditor().getCommands();
    }

    static void install(SceneWorkspace workspace) {
        TransformCommands instance = new TransformCommands(workspace);
        instance.addCommands();
        workspace.addToolbarItem(instance::createSnapControls);
        workspace.onViewportCreated(instance::addArrowKeyListener);
    }

    private void addCommands() {
        addNudge("left", "Nudge Left", "LEFT", new Vector3(-1, 0, 0));
        addNudge("right", "Nudge Right", "RIGHT", new Vector3(1, 0, 0));
        addNudge("back", "Nudge Back", "UP", new Vector3(0, 0, -1));
        addNudge("forward", "Nudge Forward", "DOWN", new Vector3(0, 0, 1));
        addNudge("up", "Nudge Up", "PAGE_UP", new Vector3(0, 1, 0));
        addNudge("down", "Nudge Down", "PAGE_DOWN", new Vector3(0, -1, 0));
        addRotation("left", "Rotate Counterclockwise", "R", 45);
        addRotation("right", "Rotate Clockwise", "shift R", -45);
        commands.add(workspace
                .createCommand(
                        SNAP_COMMAND_ID,
                        "Snap to Grid",
                        _ -> true,
                        view -> view.getSnapEnabled().update(enabled -> !enabled))
                .setCheckedCondition(() -> workspace
                        .getActiveView()
                        .filter(view -> view.getSnapEnabled().get())
                        .isPresent())
                .setShortcuts("shift S")
                .setIcon("scene-snap")
                .setMenuPosition(MenuPosition.Menu.SCENE.getGroupPosition(50)));
    }

    /** {@code direction} is relative to the camera. */
    private void addNudge(String id, String label, String shortcut, Vector3 direction) {
        nudgeCommands.add(addCommand("scene.nudge." + id, label, shortcut, view -> {
            Vector3 offset = NodeTransforms.rotateVector(direction, view.getQuarterYaw())
                    .scale(view.getSnapStep(PointerState.ofPixel(0, 0)));
            GroundHeightField ground = GroundHeightField.forSelection(view);
            view.getDocument()
                    .editSnapshotCoalescing(
                            "Nudge", snapshot -> NodeTransforms.moveSelection(snapshot, offset, ground));
        }));
    }

    private void addRotation(String id, String label, String shortcut, double degrees) {
        addCommand(
                "scene.rotate." + id,
                label,
                shortcut,
                view -> view.getDocument()
                        .editSnapshot("Rotate", snapshot -> NodeTransforms.rotateSelection(snapshot, degrees)));
    }

    private Command addCommand(String id, String label, String shortcut, Consumer<SceneView> action) {
        Command command = workspace
                .createCommand(
                        id,
                        label,
                        view -> view.getPlayerInput().get().isEmpty()
                                && !view.getDocument()
                                        .getSnapshot()
                                        .selectedIds()
                                        .isEmpty(),
                        action)
                .setShortcuts(shortcut)
                .setMenuPosition(MenuPosition.Menu.SCENE.getSubmenuPosition(20, "Move"));
        commands.add(command);
        return command;
    }

    /** In a scene tab, the window passes the arrow keys to the focused component instead of running commands. */
    private void addArrowKeyListener(JComponent viewport) {
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                nudgeCommands.stream()
                        .filter(command ->
                                ShortcutKeys.isShortcut(commands, command, KeyStroke.getKeyStrokeForEvent(event)))
                        .forEach(command -> {
                            commands.run(command);
                            event.consume();
                        });
            }
        });
    }

    private JComponent createSnapControls() {
        ObservableProperty<Double> spacing = new ObservableProperty<>(GRID_SPACINGS.getFirst());
        workspace.watchActiveView(view -> spacing.set(view.getGridSpacing().get()));
        spacing.onChange(() -> workspace
                .getActiveView()
                .ifPresent(view -> view.getGridSpacing().set(spacing.get())));
        JComponent comboBox =
                Widgets.createComboBox("Grid spacing", spacing, GRID_SPACINGS, NodeProperties.RADIUS::format);
        comboBox.setToolTipText("Grid spacing, in world units");
        JPanel controls = new JPanel(new MigLayout("insets 0, gapx 2"));
        controls.add(Widgets.createCommandButton(workspace.getEditor(), SNAP_COMMAND_ID));
        controls.add(comboBox, "w 64!");
        return controls;
    }
}
