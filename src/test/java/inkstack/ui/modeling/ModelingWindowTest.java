package inkstack.ui.modeling;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.app.EditorApp;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.EditorDocument;
import inkstack.modeling.solid.ViewSheets;
import inkstack.raster.Rect;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.testing.GltfFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

/** Tests drawn views and the import of a model in a window. */
class ModelingWindowTest extends AbstractWindowTest {
    @Test
    void makesStackFromStrokeAndKeepsTheViews() {
        Sprite sheet = ViewSheets.createBlank(Sprite.createBlank(1, 1, AsciiImages.PALETTE, 0), 6, 3, 2);
        EditorDocument views = openSprite(sheet);
        runOnEventThread(() -> editor.getForeground().set(5));
        runOnEventThread(() -> editor.getDisplayOptions().getVariant().set("Variant of another sprite"));
        Rect side = sheet.regions().getFirst().getKeyAt(0).bounds();
        dragThroughPixels(side.x() + 1, side.y(), side.x() + 4, side.y());
        waitUntil(
                "the solid",
                () -> robot.finder()
                                .findAll(
                                        workbench.getWindow(),
                                        component -> component instanceof JTextArea area
                                                && area.getText().equals("6×3, 2 slices"))
                                .size()
                        == 1);
        // The new summary changes the panel's layout, so a pointer click could miss the button.
        runOnEventThread(window.button("Make Stack").target()::doClick);
        waitUntil("the stack", () -> SpriteStacks.isStack(editor.getSprite()));
        assertThat(StackSlices.renderSlices(getActiveSprite(), 0).getLast())
                .isEqualTo(parseImage(".5555.", ".5555.", ".5555."));
        assertThat(queryOnEventThread(editor::getDocuments)).contains(views);
    }

    @Test
    void importsModelArgumentAtSelectedSize() throws IOException {
        Path model = Files.writeString(tempDirectory.resolve("model.gltf"), GltfFixtures.ALL_FEATURES);
        runOnEventThread(workbench.getWindow()::dispose);
        editor = queryOnEventThread(() -> EditorApp.openWindow(userDataDirectory, List.of(model)))
                .getEditor();
        var dialog = waitForDialog("Import 3D Model");
        dialog.spinner("Longest side").select(8);
        dialog.button("Import").click();
        waitUntil("the stack", () -> SpriteStacks.isStack(editor.getSprite()));
        assertThat(getActiveSprite().getBounds()).isEqualTo(Rect.ofSize(4, 8));
    }
}
