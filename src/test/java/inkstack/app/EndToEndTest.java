package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import inkstack.document.Sprite;
import inkstack.editor.Viewport;
import inkstack.editor.templates.SampleDocument;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

/** Opens, paints, previews, saves, reopens and exports a sample with real mouse and key input. */
class EndToEndTest extends AbstractWindowTest {
    private static final int MAGENTA = 0xffff00ff;

    private void openFile(Path file) {
        chooseFile("file.open", file);
        waitUntil(
                "the file",
                () -> editor.hasDocument()
                        && !editor.getDocument().getViewport().get().equals(Viewport.UNINITIALIZED));
    }

    private boolean previewContainsColor(int color) {
        Component pane = robot.finder()
                .find(
                        workbench.getWindow(),
                        component -> "Preview".equals(component.getName()) && component.isShowing());
        var image = new BufferedImage(pane.getWidth(), pane.getHeight(), BufferedImage.TYPE_INT_RGB);
        pane.paint(image.getGraphics());
        return Arrays.stream(image.getRGB(0, 0, pane.getWidth(), pane.getHeight(), null, 0, pane.getWidth()))
                .anyMatch(pixel -> pixel == color);
    }

    @Test
    void editsSavesAndExportsSpriteSheet() throws IOException {
        Path file = tempDirectory.resolve("witch.aseprite");
        Sprite sample = SampleDocument.WITCH.load();
        int colorIndex = sample.palette().size();
        AsepriteWriter.save(sample.withPalette(sample.palette().append(MAGENTA)), file);
        openFile(file);
        runOnEventThread(() -> editor.getForeground().set(colorIndex));
        runCommand("brush.larger");
        runCommand("brush.larger");
        assertThat(queryOnEventThread(() -> previewContainsColor(MAGENTA))).isFalse();

        moveToPixel(6, 20);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        moveToPixel(17, 20);
        waitUntil(
                "the stroke in the preview, with the button still down",
                () -> editor.getDocument().hasTransaction() && previewContainsColor(MAGENTA));
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        for (String view : List.of("Stack", "Dimetric", "Mode 7", "Billboard")) {
            window.toggleButton(view + " view").click();
            waitUntil("the stroke in the view " + view, () -> previewContainsColor(MAGENTA));
        }

        pressShortcut("ctrl S");
        waitUntil("the save", () -> !editor.getDocument().isModified());
        pressShortcut("ctrl W");
        waitUntil("the tab to close", () -> !editor.hasDocument());
        openFile(file);
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 0).get(12, 20))
                .isEqualTo(colorIndex);

        pressShortcut("ctrl E");
        waitForDialog("Export").button("Export").click();
        waitUntil(
                "the sheet",
                () -> Files.exists(tempDirectory.resolve("witch-sheet.json"))
                        && editor.getTasks().getRunningTasks().get().isEmpty());
        var frames = JsonParser.parseString(Files.readString(tempDirectory.resolve("witch-sheet.json")))
                .getAsJsonObject()
                .getAsJsonArray("frames");
        var firstFrame = frames.get(0).getAsJsonObject().getAsJsonObject("frame");
        assertThat(frames).hasSize(16);
        assertThat(ImageIO.read(tempDirectory.resolve("witch-sheet.png").toFile())
                        .getRGB(
                                firstFrame.get("x").getAsInt() + 12,
                                firstFrame.get("y").getAsInt() + 20))
                .isEqualTo(MAGENTA);
    }
}
