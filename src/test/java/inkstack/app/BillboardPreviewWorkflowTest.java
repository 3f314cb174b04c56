package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.io.SpriteFiles;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequestFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JPopupMenuFixture;
import org.junit.jupiter.api.Test;

/** Tests previewing a character, a prop and a floor as billboards with different cameras, and then in Mode 7. */
class BillboardPreviewWorkflowTest extends AbstractWorkflowTest {
    private static final int TREE_COLOR = 0xff01fe02;
    private static final int FLOOR_COLOR = 0xff0102fe;
    private static final int STROKE_COLOR = 0xfffe01fd;

    private static final int BACK_MARKER_COLOR = 0xff01fdfe;

    @Test
    void previewsCharacterInSceneAndExports() throws IOException {
        runOnEventThread(() -> editor.openDocument(
                new EditorDocument("tree", PreviewRequestFixtures.createSolidSprite(40, 64, TREE_COLOR))));
        runOnEventThread(() -> editor.openDocument(
                new EditorDocument("floor", PreviewRequestFixtures.createSolidSprite(16, 16, FLOOR_COLOR))));
        Sprite witch = SpriteFiles.open(Path.of("samples/witch.aseprite")).sprite();
        openSprite(withMarkedBack(witch.withPalette(witch.palette().append(STROKE_COLOR, BACK_MARKER_COLOR))));
        window.button("preview.settings").click();
        DialogFixture settings = waitForDialog("Preview Settings");
        settings.comboBox("Screen preset").selectItem("320×180");
        assignRole(settings, "Prop role", "tree");
        assignRole(settings, "Floor role", "floor");
        waitUntil("the tree and the floor", () -> countColor(TREE_COLOR) > 0 && countColor(FLOOR_COLOR) > 0);
        awaitReadout("1 texel = 1 px at the focus", "320×180");
        settings.checkBox("Texel = pixel").uncheck();
        awaitReadout("0.75");
        settings.checkBox("Texel = pixel").check();
        settings.comboBox("Camera").selectItem("Orthographic");
        settings.close();

        assertThat(queryOnEventThread(() -> countColor(BACK_MARKER_COLOR))).isZero();
        robot.click(findPreviewComponent());
        IntStream.range(0, 12).forEach(_ -> pressShortcut("LEFT"));
        waitUntil("her back", () -> countColor(BACK_MARKER_COLOR) > 0);

        window.toggleButton("Mode 7 view").click();
        runOnEventThread(() -> editor.getDisplayOptions().getVariant().set("Dusk"));
        int[] dusk = witch.colorScheme().findVariant("Dusk").orElseThrow().colors().values().stream()
                .mapToInt(color -> color)
                .toArray();
        waitUntil(
                "the variant on the floor",
                () -> countColor(FLOOR_COLOR) > 10_000 && Arrays.stream(dusk).anyMatch(color -> countColor(color) > 0));
        runOnEventThread(() -> editor.getForeground().set(witch.palette().size()));
        moveToPixel(2, 20);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        moveToPixel(2, 26);
        waitUntil("the stroke while it plays", () -> countColor(STROKE_COLOR) >= 7);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);

        window.checkBox("Drive").uncheck();
        Sprite loop =
                SpriteFiles.open(exportFile("preview.export-loop", "scene.gif")).sprite();
        assertThat(loop.getBounds()).isEqualTo(Rect.ofSize(320, 180));
        assertThat(loop.getFrameCount()).isGreaterThanOrEqualTo(4);
        assertThat(loop.palette().toArray()).contains(STROKE_COLOR, FLOOR_COLOR);
        window.toggleButton("Billboard view").click();
        awaitReadout("texel");
        assertThat(Files.readString(exportFile("preview.export-camera", "camera.json")))
                .contains("\"orthographic\"", "\"screenHeight\": 180");
    }

    private static Sprite withMarkedBack(Sprite witch) {
        int hatLayerId = witch.layers().getLast().id();
        Sprite marked = witch;
        for (int frame : witch.findTag("walk-up").orElseThrow().getLoopFrames()) {
            marked = CelPixels.write(
                    marked,
                    hatLayerId,
                    frame,
                    CelPixels.read(marked, hatLayerId, frame).toBuilder()
                            .fill(new Rect(8, 0, 8, 8), witch.palette().size() - 1)
                            .build());
        }
        return marked;
    }

    private void assignRole(DialogFixture settings, String role, String documentName) {
        settings.button(role).click();
        new JPopupMenuFixture(robot, robot.findActivePopupMenu())
                .menuItemWithPath(documentName)
                .click();
    }

    private void awaitReadout(String... expectedTexts) {
        JLabel readout = window.label("Preview readout").target();
        waitUntil(
                "the readout to say " + List.of(expectedTexts),
                () -> Arrays.stream(expectedTexts).allMatch(readout.getText()::contains));
    }

    private Path exportFile(String commandId, String name) {
        Path file = tempDirectory.resolve(name);
        chooseFile(commandId, file);
        waitUntil(name, () -> Files.exists(file));
        return file;
    }

    /** Counts the preview pixels of {@code color}. Call on the event thread. */
    private long countColor(int color) {
        return countPreviewPixels(pixel -> pixel == color);
    }
}
