package inkstack.ui.scene;

import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.NodeSelectTool;
import inkstack.editor.scene.SceneTool;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Installs the scene workspace with its commands, panels and selection tool. */
public final class SceneFeature {
    private final SceneWorkspace workspace;
    private @Nullable SceneOutline outline;

    private SceneFeature(SceneWorkspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the workspace, for the features that extend it. */
    public static SceneWorkspace install(
            Workbench workbench, FileOpener opener, Supplier<SceneRenderer> rendererFactory) {
        SceneTool selectTool = new NodeSelectTool(() -> workbench.getCommands().run("scene.open-sprite"));
        SceneWorkspace workspace = new SceneWorkspace(workbench, rendererFactory, selectTool);
        SceneFeature feature = new SceneFeature(workspace);
        SceneCommands.install(workspace, opener);
        workspace.addTool("select", "Select", "scene-select", "V", selectTool);
        workspace.addOverlay(new NodeOverlay());
        workspace.addOverlay(new GuideOverlay());
        workspace.addOverlay(new GizmoOverlay(workspace));
        workspace.addToolbarItem(feature::createViewControls);
        PlayMode.install(workspace);
        TransformCommands.install(workspace);
        NodeClipboardCommands.install(workspace);
        feature.addPanels(workbench);
        Listeners.onActivated(workbench.getWindow(), () -> workspace.getAssets().checkFiles());
        workbench.onClosed(workspace.getAssets()::close);
        return workspace;
    }

    private void addPanels(Workbench workbench) {
        Workbench.DockedPanel outlinePanel = workbench
                .getSceneLayout()
                .addDockedPanel(
                        Workbench.DockPosition.LEFT_TOP,
                        "Outline",
                        () -> getOutline().getComponent());
        workbench
                .getSceneLayout()
                .addDockedPanel(
                        Workbench.DockPosition.RIGHT_TOP, "Node", () -> SceneInspector.createNodePanel(workspace));
        workbench
                .getSceneLayout()
                .addDockedPanel(
                        Workbench.DockPosition.RIGHT_TOP,
                        "Camera and Sky",
                        () -> SceneInspector.createScenePanel(workspace));
        workbench
                .getCommands()
                .add(workspace
                        .createCommand(
                                "scene.rename",
                                "Rename",
                                view -> view.getDocument()
                                                .getSnapshot()
                                                .selectedIds()
                                                .size()
                                        == 1,
                                _ -> {
                                    outlinePanel.reveal();
                                    getOutline().beginRename();
                                })
                        .setShortcuts("F2")
                        .setMenuPosition(MenuPosition.Menu.SCENE.getGroupPosition(20)));
    }

    private SceneOutline getOutline() {
        if (outline == null) {
            outline = new SceneOutline(workspace);
        }
        return outline;
    }

    private JComponent createViewControls() {
        ObservableProperty<ViewType> viewType = new ObservableProperty<>(ViewType.BILLBOARD);
        List<AbstractButton> buttons = Stream.of(
                        "scene.frame", "scene.animate", "scene.look-through-camera", "scene.set-camera")
                .map(id -> Widgets.createCommandButton(workspace.getEditor(), id))
                .toList();
        CommandRegistry commands = workspace.getEditor().getCommands();
        workspace.watchActiveView(view -> {
            viewType.set(view.getCamera().view());
            // Navigation leaves the scene camera without running a command.
            for (AbstractButton button : buttons) {
                button.setSelected(commands.isChecked(commands.get(button.getName())));
                button.setEnabled(commands.isEnabled(commands.get(button.getName())));
            }
        });
        viewType.onChange(() -> workspace
                .getActiveView()
                .filter(view -> view.getCamera().view() != viewType.get())
                .ifPresent(view -> {
                    if (view.getUsesSceneCamera().get()) {
                        view.getDocument()
                                .editScene(
                                        "Camera View",
                                        scene -> scene.with(
                                                SceneProperties.CAMERA, CameraProperties.VIEW, viewType.get()));
                    } else {
                        view.setCamera(view.getCamera().withView(viewType.get()));
                    }
                }));
        JPanel controls = new JPanel(new MigLayout("insets 0, gapx 2"));
        controls.add(new JLabel("View"), "gapright 4");
        controls.add(
                Widgets.createComboBox(
                        "Scene view",
                        viewType,
                        List.of(ViewType.values()),
                        type -> type == ViewType.MODE7 ? "Mode 7" : TextFormatting.capitalize(type.getKey())),
                "gapright 6");
        buttons.forEach(controls::add);
        return controls;
    }
}
