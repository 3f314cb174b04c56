package inkstack.app;

import inkstack.editor.Viewport;
import inkstack.testing.AbstractWindowTest;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntPredicate;
import javax.swing.JComponent;
import org.assertj.swing.fixture.DialogFixture;

/** Steps shared by the five workflow tests. */
abstract class AbstractWorkflowTest extends AbstractWindowTest {

    /** Waits for the canvas of a newly opened document, and focuses it. */
    protected void awaitCanvas() {
        waitUntil(
                "the canvas",
                () -> editor.hasDocument()
                        && editor.getTasks().getRunningTasks().get().isEmpty()
                        && !editor.getDocument().getViewport().get().equals(Viewport.UNINITIALIZED));
        robot.focusAndWaitForFocusGain(workbench.getCanvas().getComponent());
    }

    /** Drags the current tool with one palette entry. */
    protected void paintPath(int index, int... path) {
        runOnEventThread(() -> editor.getForeground().set(index));
        dragThroughPixels(path);
    }

    /** Runs a command that opens the export dialog, and waits for the file. */
    protected Path exportAs(String commandId, String name) {
        Path file = tempDirectory.resolve(name);
        runCommand(commandId);
        DialogFixture dialog = waitForDialog("Export");
        dialog.textBox("File").setText(file.toString());
        confirmDialog(dialog, "Export");
        waitUntil(
                name,
                () -> Files.exists(file)
                        && editor.getTasks().getRunningTasks().get().isEmpty());
        return file;
    }

    protected JComponent findPreviewComponent() {
        return (JComponent) robot.finder()
                .find(
                        workbench.getWindow(),
                        component -> component.isShowing() && "Preview".equals(component.getName()));
    }

    /** Counts the preview pixels whose color satisfies {@code colorFilter}. Call on the event thread. */
    protected long countPreviewPixels(IntPredicate colorFilter) {
        JComponent preview = findPreviewComponent();
        BufferedImage image = new BufferedImage(preview.getWidth(), preview.getHeight(), BufferedImage.TYPE_INT_ARGB);
        preview.paint(image.createGraphics());
        return Arrays.stream(((DataBufferInt) image.getRaster().getDataBuffer()).getData())
                .filter(colorFilter)
                .count();
    }
}
