package inkstack.ui.manual;

import static inkstack.editor.MenuPosition.Menu.HELP;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JDialog;
import org.jspecify.annotations.Nullable;

/** Opens the manual in a modeless window. Its pages are read in the background on first use. */
public final class ManualFeature {
    private final Workbench workbench;
    private @Nullable JDialog dialog;

    ManualFeature(Workbench workbench) {
        this.workbench = workbench;
    }

    public static void install(Workbench workbench) {
        ManualFeature feature = new ManualFeature(workbench);
        workbench
                .getCommands()
                .add(Command.of("help.manual", "Manual", feature::openManual)
                        .setShortcuts("shift F1")
                        .setKeywords(List.of("help", "documentation", "tutorial"))
                        .allowWithoutDocument()
                        .setMenuPosition(HELP.getGroupPosition(5)));
    }

    private void openManual() {
        if (dialog != null) {
            dialog.setVisible(true);
            return;
        }
        Editor editor = workbench.getEditor();
        new BackgroundExecutor("manual-loader", editor.getEventThread())
                .submit(
                        () -> new Manual(path -> ManualFeature.class.getResource("/" + path)),
                        this::showManual,
                        failure -> editor.getStatus().showError("Cannot read the manual: " + failure));
    }

    void showManual(Manual manual) {
        if (dialog == null) {
            ManualBrowser browser = new ManualBrowser(manual);
            JDialog newDialog = new JDialog(workbench.getWindow(), "Manual");
            newDialog.setName("Manual");
            newDialog.setContentPane(browser.getComponent());
            Dialogs.bindEscape(newDialog, () -> newDialog.setVisible(false));
            Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            newDialog.setPreferredSize(new Dimension(
                    Math.min(UIScale.scale(1100), screen.width * 9 / 10),
                    Math.min(UIScale.scale(800), screen.height * 9 / 10)));
            newDialog.pack();
            newDialog.setLocationRelativeTo(workbench.getWindow());
            browser.showStartPage();
            dialog = newDialog;
        }
        dialog.setVisible(true);
    }
}
