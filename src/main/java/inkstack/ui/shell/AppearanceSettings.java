package inkstack.ui.shell;

import static inkstack.editor.MenuPosition.Menu.VIEW;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.SwingUtilities;

/** Applies the theme and UI scale stored in the preferences, and registers the commands that change them. */
public final class AppearanceSettings {
    public static final List<Integer> SCALE_PERCENTAGES = List.of(100, 125, 150, 175, 200);

    private AppearanceSettings() {}

    /** Must be called before any component is created. */
    public static void install(Editor editor) {
        ObservableProperty<Theme.Kind> theme = editor.getPreferences().createEnumProperty("theme", Theme.Kind.DARK);
        ObservableProperty<Integer> scalePercent = editor.getPreferences().createIntProperty("scale", 100);
        Runnable applySettings = () -> {
            Theme.install(theme.get());
            UIScale.setZoomFactor((SCALE_PERCENTAGES.contains(scalePercent.get()) ? scalePercent.get() : 100) / 100f);
        };
        applySettings.run();
        List.of(theme, scalePercent)
                .forEach(setting -> setting.onChange(() -> {
                    applySettings.run();
                    // A combo box fails if its UI is replaced during its own action event.
                    SwingUtilities.invokeLater(AppearanceSettings::updateWindows);
                }));
        for (Theme.Kind kind : Theme.Kind.values()) {
            editor.getCommands()
                    .add(Command.createChoice(
                                    "view.theme-" + kind.getKey(),
                                    Widgets.formatEnumLabel(kind) + " Theme",
                                    theme,
                                    kind)
                            .allowWithoutDocument()
                            .setMenuPosition(VIEW.getSubmenuPosition(70, "Theme")));
        }
        for (int percent : SCALE_PERCENTAGES) {
            editor.getCommands()
                    .add(Command.createChoice(
                                    "view.scale-" + percent, "UI Scale " + percent + "%", scalePercent, percent)
                            .allowWithoutDocument()
                            .setMenuPosition(VIEW.getSubmenuPosition(70, "Interface Scale")));
        }
    }

    /**
     * Applies the current theme to each window, or to a disposed one when it is shown again. Updating a disposed window
     * would register its key bindings in a static map of Swing's, which would then retain it.
     */
    private static void updateWindows() {
        for (Window window : Window.getWindows()) {
            if (window.isDisplayable()) {
                SwingUtilities.updateComponentTreeUI(window);
            } else {
                window.addComponentListener(new ComponentAdapter() {
                    @Override
                    public void componentShown(ComponentEvent event) {
                        window.removeComponentListener(this);
                        SwingUtilities.updateComponentTreeUI(window);
                    }
                });
            }
        }
    }
}
