package inkstack.testing;

import inkstack.app.EditorApp;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Viewport;
import inkstack.editor.files.RecentFiles;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Workbench;
import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import javax.swing.JDialog;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens the real window, with empty settings, and drives it with real mouse and key input. */
public abstract class AbstractWindowTest {
    private static final int TIMEOUT_MILLIS = 30_000;
    private static final int POLL_INTERVAL_MILLIS = 10;

    @TempDir
    protected Path userDataDirectory;

    @TempDir
    protected Path tempDirectory;

    protected Robot robot;
    protected Workbench workbench;
    protected Editor editor;
    protected FrameFixture window;

    @BeforeEach
    void openWindow() throws Exception {

        robot = SynchronousRobot.create();
        // A window manager maximizes asynchronously, which can move a component after the robot has located it.
        Files.writeString(userDataDirectory.resolve("preferences.properties"), "window.state=0");
        workbench = queryOnEventThread(() -> EditorApp.openWindow(userDataDirectory, List.of()));
        editor = workbench.getEditor();
        // Otherwise exporting an unsaved document would write to the real home directory.
        runOnEventThread(
                () -> new RecentFiles(editor.getPreferences()).updateLastDirectory(tempDirectory.resolve("any")));
        window = new FrameFixture(robot, workbench.getWindow());
        waitUntil(
                "the window",
                () -> workbench.getWindow().isFocused()
                        && workbench.getReadyProperty().get());
    }

    @AfterEach
    void closeWindow() {
        if (robot != null) {
            robot.cleanUp();
            robot.waitForIdle();
        }
    }

    protected static <T> T queryOnEventThread(Callable<T> action) {
        return GuiActionRunner.execute(action);
    }

    protected void runOnEventThread(Runnable action) {
        GuiActionRunner.execute(action::run);
        robot.waitForIdle();
    }

    /** Waits until {@code condition}, evaluated on the event thread, is true. An exception counts as false. */
    protected static void waitUntil(String description, Callable<Boolean> condition) {
        long deadlineNanos = System.nanoTime() + TIMEOUT_MILLIS * 1_000_000L;
        Throwable lastFailure = null;
        while (System.nanoTime() < deadlineNanos) {
            try {
                if (queryOnEventThread(condition)) {
                    return;
                }
            } catch (RuntimeException | AssertionError failure) {
                lastFailure = failure;
            }
            Pause.pause(POLL_INTERVAL_MILLIS);
        }
        throw new AssertionError("timed out waiting for " + description, lastFailure);
    }

    protected EditorDocument openSprite(Sprite sprite) {
        EditorDocument document = queryOnEventThread(() -> editor.openDocument(new EditorDocument("test", sprite)));
        waitUntil("the canvas", () -> !document.getViewport().get().equals(Viewport.UNINITIALIZED));
        robot.focusAndWaitForFocusGain(workbench.getCanvas().getComponent());
        return document;
    }

    protected Sprite getActiveSprite() {
        return queryOnEventThread(editor::getSprite);
    }

    /** Starts a command without waiting for it, since it may open a dialog. */
    protected void runCommand(String commandId) {
        SwingUtilities.invokeLater(() -> editor.getCommands().run(commandId));
        robot.waitForIdle();
    }

    /** Selects the tab of the open panel {@code title}. */
    protected void selectPanel(String title) {
        JTabbedPane tabs = (JTabbedPane)
                robot.finder().find(component -> component instanceof JTabbedPane pane && pane.indexOfTab(title) >= 0);
        runOnEventThread(() -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
    }

    protected DialogFixture waitForDialog(String title) {
        DialogFixture dialog =
                WindowFinder.findDialog(title).withTimeout(TIMEOUT_MILLIS).using(robot);
        // The window manager may move the dialog until it has focus.
        waitUntil("focus in " + title, dialog.target()::isFocused);
        return dialog;
    }

    protected void confirmDialog(DialogFixture dialog, String buttonName) {
        dialog.button(buttonName).click();
        waitForDialogClose(dialog.target());
    }

    /** Runs a command that opens a file chooser, and selects {@code file}. */
    protected void chooseFile(String commandId, Path file) {
        runCommand(commandId);
        var chooser =
                JFileChooserFinder.findFileChooser().withTimeout(TIMEOUT_MILLIS).using(robot);
        Window dialog = queryOnEventThread(() -> SwingUtilities.getWindowAncestor(chooser.target()));
        waitUntil("focus in the chooser", dialog::isFocused);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
        waitForDialogClose(dialog);
    }

    private void waitForDialogClose(Window dialog) {
        waitUntil("the dialog to close", () -> !dialog.isShowing());
        // Without a window manager, focus must be restored explicitly.
        waitUntil("a window to take the focus", () -> {
            Window frontWindow = Arrays.stream(workbench.getWindow().getOwnedWindows())
                    .filter(owned ->
                            owned instanceof JDialog ownedDialog && ownedDialog.isModal() && ownedDialog.isShowing())
                    .findFirst()
                    .orElse(workbench.getWindow());
            frontWindow.toFront();
            (frontWindow.equals(workbench.getWindow()) ? workbench.getCanvas().getComponent() : frontWindow)
                    .requestFocus();
            return frontWindow.isFocused();
        });
    }

    /** Presses a shortcut written in command syntax, such as {@code "ctrl Z"}. */
    protected void pressShortcut(String shortcut) {
        KeyStroke stroke = ShortcutKeys.parseKeyStroke(shortcut);
        int oldStyleModifiers = 0xf;
        robot.pressAndReleaseKey(stroke.getKeyCode(), stroke.getModifiers() & oldStyleModifiers);
    }

    protected void moveToPixel(int x, int y) {
        Viewport viewport =
                queryOnEventThread(() -> editor.getDocument().getViewport().get());
        robot.moveMouse(workbench.getCanvas().getComponent(), viewport.toDeviceX(x + 0.5), viewport.toDeviceY(y + 0.5));
        robot.waitForIdle();
    }

    /** Drags the left button through sprite pixels given as x, y pairs. A single pair is a click. */
    protected void dragThroughPixels(int... path) {
        moveToPixel(path[0], path[1]);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        for (int i = 2; i < path.length; i += 2) {
            moveToPixel(path[i], path[i + 1]);
        }
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }
}
