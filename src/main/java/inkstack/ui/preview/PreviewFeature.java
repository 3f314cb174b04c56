package inkstack.ui.preview;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.editor.scene.SceneAssets;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import org.jspecify.annotations.Nullable;

/** Adds the preview pane and its commands to the window. */
public final class PreviewFeature {
    static final String ANIMATE_COMMAND_ID = "preview.animate";
    static final String ALL_VIEWS_COMMAND_ID = "preview.all-views";
    static final String DETACH_COMMAND_ID = "preview.own-window";
    static final String SETTINGS_COMMAND_ID = "preview.settings";

    private static final MenuPosition PREVIEW_SUBMENU = MenuPosition.Menu.VIEW.getSubmenuPosition(50, "Preview");
    private static final MenuPosition EXPORT_SUBMENU =
            MenuPosition.Menu.FILE.getSubmenuPosition(40, "Export Preview").withOrder(1);

    private final Workbench workbench;
    private final PreviewModel preview;
    private @Nullable PreviewPane pane;
    private @Nullable PreviewSettingsDialog settingsDialog;

    private PreviewFeature(Workbench workbench, SceneAssets assets) {
        this.workbench = workbench;
        preview = new PreviewModel(workbench.getEditor(), assets);
    }

    public static void install(SceneWorkspace scenes) {
        PreviewFeature feature = new PreviewFeature(scenes.getWorkbench(), scenes.getAssets());
        feature.install();
        scenes.addToolbarItem(feature::createPinButton);
    }

    /** Returns the command ids of the pane's overflow menu. An empty id is a separator. */
    static List<String> getMenuCommandIds(int tabCount) {
        return Stream.of(
                        ViewRegistry.getAll().stream().skip(tabCount).map(PreviewFeature::getCommandId),
                        Stream.of("", PreviewSceneCommands.COPY_COMMAND_ID, ""),
                        Arrays.stream(PreviewExportFormat.values()).map(PreviewExportFormat::getCommandId))
                .flatMap(ids -> ids)
                .toList();
    }

    private static String getCommandId(ViewDefinition view) {
        return "preview.view-" + view.getId();
    }

    private void install() {
        Workbench.DockedPanel panel =
                workbench.addDockedPanel(Workbench.DockPosition.RIGHT_TOP, "Preview", this::getPane);
        CommandRegistry commands = workbench.getCommands();
        commands.add(Command.of("preview.toggle", "Show Preview", panel::toggle)
                .setShortcuts("F7")
                .setCheckedCondition(panel::isShowing)
                .setMenuPosition(PREVIEW_SUBMENU)
                .allowWithoutDocument());
        commands.add(Command.createToggle(ANIMATE_COMMAND_ID, "Animate Preview", preview.getPlayingProperty())
                .setShortcuts("shift F7")
                .setIcon("play")
                .setMenuPosition(PREVIEW_SUBMENU)
                .allowWithoutDocument());
        commands.add(Command.createToggle(ALL_VIEWS_COMMAND_ID, "Show Four Views", preview.getAllViewsProperty())
                .setIcon("four-views")
                .setMenuPosition(PREVIEW_SUBMENU)
                .allowWithoutDocument());
        commands.add(
                Command.of(DETACH_COMMAND_ID, "Floating Preview Window", () -> panel.setFloating(!panel.isFloating()))
                        .setCheckedCondition(panel::isFloating)
                        .setIcon("own-window")
                        .setMenuPosition(PREVIEW_SUBMENU)
                        .allowWithoutDocument());
        commands.add(Command.of(SETTINGS_COMMAND_ID, "Preview Settings…", this::showSettings)
                .setIcon("settings")
                .setMenuPosition(PREVIEW_SUBMENU));
        for (ViewDefinition view : ViewRegistry.getAll()) {
            commands.add(Command.of(getCommandId(view), view.getLabel() + " View", () -> preview.selectView(view))
                    .setCheckedCondition(() -> preview.getView().equals(view))
                    .setMenuPosition(PREVIEW_SUBMENU));
        }
        for (PreviewExportFormat format : PreviewExportFormat.values()) {
            commands.add(Command.of(
                            format.getCommandId(), format.getLabel() + "…", () -> format.runExport(workbench, preview))
                    .setMenuPosition(EXPORT_SUBMENU));
        }
        PreviewSceneCommands.install(workbench, preview);
    }

    private AbstractButton createPinButton() {
        CommandRegistry commands = workbench.getCommands();
        AbstractButton button = Widgets.createCommandButton(workbench.getEditor(), PreviewSceneCommands.PIN_COMMAND_ID);
        button.setText("Pin");
        preview.getPinnedDocument()
                .onChange(() ->
                        button.setSelected(commands.isChecked(commands.get(PreviewSceneCommands.PIN_COMMAND_ID))));
        return button;
    }

    private PreviewPane getPane() {
        if (pane == null) {
            pane = new PreviewPane(workbench, preview);
        }
        return pane;
    }

    private void showSettings() {
        if (settingsDialog == null) {
            settingsDialog = new PreviewSettingsDialog(workbench, preview);
        }
        settingsDialog.showBeside(getPane());
    }
}
