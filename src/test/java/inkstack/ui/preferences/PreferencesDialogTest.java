package inkstack.ui.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import inkstack.editor.Editor;
import inkstack.editor.UserPreferences;
import inkstack.testing.AbstractWindowTest;
import inkstack.ui.widgets.Theme;
import java.awt.Color;
import java.awt.event.KeyEvent;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class PreferencesDialogTest extends AbstractWindowTest {
    @Test
    void okStoresChangesAndCancelRevertsThem() {
        runCommand("edit.preferences");
        DialogFixture dialog = waitForDialog("Preferences");
        dialog.tabbedPane("Sections").selectTab("Canvas");
        dialog.spinner("Checker size").select(3);
        dialog.checkBox("Pixel grid").check();
        confirmDialog(dialog, "OK");
        UserPreferences stored =
                queryOnEventThread(() -> new Editor(userDataDirectory, Runnable::run).getPreferences());
        assertThat(stored.getInt("checker.size", 0)).isEqualTo(3);
        assertThat(stored.get("canvas.pixel-grid", "")).isEqualTo("true");

        Color themeColor = Theme.getCheckerColor(false);
        runCommand("edit.preferences");
        dialog = waitForDialog("Preferences");
        dialog.tabbedPane("Sections").selectTab("Canvas");
        dialog.button(JButtonMatcher.withText("Restore Defaults").andShowing()).click();
        assertThat(editor.getSettings().checkerSize.get()).isEqualTo(8);
        dialog.checkBox("Custom checker colors").check();
        assertThat(Theme.getCheckerColor(false)).isEqualTo(new Color(0x808080));
        dialog.tabbedPane("Sections").selectTab("General");
        dialog.comboBox("Theme").focus().pressAndReleaseKeys(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN);
        waitUntil("the light theme", () -> !FlatLaf.isLafDark());
        confirmDialog(dialog, "Cancel");
        assertThat(editor.getSettings().checkerSize.get()).isEqualTo(3);
        assertThat(Theme.getCheckerColor(false)).isEqualTo(themeColor);
    }
}
