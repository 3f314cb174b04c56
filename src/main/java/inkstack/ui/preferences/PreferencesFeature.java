package inkstack.ui.preferences;

import static inkstack.editor.MenuPosition.Menu.EDIT;

import inkstack.editor.Command;
import inkstack.editor.EditorSettings;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.Color;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;

/** Registers the Preferences command, and applies the checkerboard settings. */
public final class PreferencesFeature {
    private PreferencesFeature() {}

    /** {@code penFailureReason} is empty unless the pen driver has failed to load. */
    public static void install(Workbench workbench, ObservableProperty<String> penFailureReason) {
        EditorSettings settings = workbench.getEditor().getSettings();
        Runnable applyCheckerColors = () -> {
            boolean isCustom = settings.usesCustomCheckerColors.get();
            Theme.overrideCheckerColor(false, isCustom ? new Color(settings.evenCheckerColor.get()) : null);
            Theme.overrideCheckerColor(true, isCustom ? new Color(settings.oddCheckerColor.get()) : null);
        };
        applyCheckerColors.run();
        List.of(
                        settings.checkerSize,
                        settings.usesCustomCheckerColors,
                        settings.evenCheckerColor,
                        settings.oddCheckerColor)
                .forEach(setting -> setting.onChange(() -> {
                    applyCheckerColors.run();
                    Arrays.stream(Window.getWindows()).forEach(Window::repaint);
                }));
        workbench
                .getCommands()
                .add(Command.of(
                                "edit.preferences",
                                "Preferences…",
                                () -> new PreferencesDialog(workbench, penFailureReason).showDialog())
                        .setShortcuts("ctrl COMMA")
                        .setKeywords(List.of("settings", "options", "checkerboard", "tablet", "wheel", "right-click"))
                        .allowWithoutDocument()
                        .setMenuPosition(EDIT.getGroupPosition(90)));
    }
}
