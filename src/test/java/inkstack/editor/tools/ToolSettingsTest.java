package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.editor.EditorSettings;
import inkstack.editor.brushes.BrushLibrary;
import inkstack.operation.canvas.InkKind;
import inkstack.paint.TextBlock;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolSettingsTest {
    @TempDir
    Path userDataDirectory;

    private ToolTestDriver createDriver(String... rows) {
        return new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(parseImage(rows)));
    }

    @Test
    void rightButtonFollowsPreference() {
        ToolTestDriver driver = createDriver("1234").setModifiers("right");
        var action = driver.editor.getSettings().rightButtonAction;
        action.set(EditorSettings.RightButtonAction.ERASE);
        driver.drag(1, 0).assertPixels("1.34");
        action.set(EditorSettings.RightButtonAction.PICK_FOREGROUND);
        driver.drag(2, 0, 3, 0);
        assertThat(driver.editor.getForeground().get()).isEqualTo(4);
        action.set(EditorSettings.RightButtonAction.RECTANGULAR_MARQUEE);
        driver.drag(0, 0, 2, 0).assertPixels("1.34");
        assertThat(driver.getSelection()).isEqualTo(Mask.of(Rect.ofSize(3, 1)));
    }

    @Test
    void loweredUndoLimitEvictsStepsAtNextEdit() {
        var driver = new ToolTestDriver(userDataDirectory, Sprite.createBlank(1024, 1024, AsciiImages.PALETTE, 0));
        for (int index = 1; index <= 3; index++) {
            driver.editor.getForeground().set(index);
            driver.drag(0, 0, 1023, 1023);
        }
        driver.editor.getSettings().undoLimitMebibytes.set(1);
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(3);
        driver.drag(1023, 0, 0, 1023);
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void textToolAlignsAndSpacesLines() {
        var driver = new ToolTestDriver(userDataDirectory, Sprite.createBlank(9, 15, AsciiImages.PALETTE, 0));
        driver.options.text.set("HH\r\nH");
        driver.options.textAlignment.set(TextBlock.Alignment.RIGHT);
        driver.options.lineSpacing.set(-3);
        driver.runCommands("tool.text").drag(0, 0).runCommands("tool.confirm");
        driver.assertPixels(
                "1..1.1..1",
                "1..1.1..1",
                "1..1.1..1",
                "1111.1111",
                "1..1.1..1",
                "1..1.1..1",
                "1..1.1..1",
                ".........",
                ".....1..1",
                ".....1..1",
                ".....1..1",
                ".....1111",
                ".....1..1",
                ".....1..1",
                ".....1..1");
    }

    @Test
    void savedBrushesSurviveRestart() {
        ToolTestDriver first = createDriver("23.", "4..");
        BrushLibrary library = new BrushLibrary(first.toolManager);
        first.options.brushSize.set(5);
        first.options.ink.set(InkKind.PATTERN);
        first.toolManager.getPressureOptions().controlsDensity.set(true);
        library.saveCurrentBrush("Dither");
        first.options.ink.set(InkKind.PLAIN);
        first.setSelection(AsciiImages.parseMask("##", "#.")).runCommands("brush.from-selection");
        library.saveCurrentBrush("<b>“a/b”");

        ToolTestDriver second = createDriver("111", "111");
        library = new BrushLibrary(second.toolManager);
        List<BrushLibrary.Entry> entries = library.readEntries();
        assertThat(entries).map(entry -> entry.brush().name()).containsExactly("Dither", "<b>“a/b”");
        library.selectBrush(entries.get(1).brush());
        second.drag(2, 1).assertPixels("123", "141");
        library.selectBrush(entries.get(0).brush());
        assertThat(second.options.customBrush.get()).isEmpty();
        assertThat(second.options.brushSize.get()).isEqualTo(5);
        assertThat(second.options.ink.get()).isEqualTo(InkKind.PATTERN);
        assertThat(second.toolManager.getPressureOptions().controlsDensity.get())
                .isTrue();

        library.renameEntry(entries.get(1), "Corner");
        library.deleteEntry(entries.get(0));
        assertThat(library.readEntries()).map(entry -> entry.brush().name()).containsExactly("Corner");
    }

    @Test
    void invalidBrushFileIsReportedAndRetained() throws IOException {
        ToolTestDriver driver = createDriver("1");
        Path directory = Files.createDirectories(userDataDirectory.resolve("brushes"));
        Files.writeString(
                directory.resolve("edited.JSON"), "\ufeff{\"name\": \"Edited\",\r\n\"settings\": {\"size\": 3}}");
        for (String content : List.of("{", "[]", "{}", "{\"name\": \"x\", \"settings\": {\"size\": 999}}")) {
            Path file = Files.writeString(directory.resolve("invalid.json"), content);
            driver.editor.getStatus().showMessage("");
            assertThat(new BrushLibrary(driver.toolManager).readEntries())
                    .map(entry -> entry.brush().name())
                    .containsExactly("Edited");
            assertThat(driver.editor.getStatus().getMessage().get().getText()).contains("invalid.json");
            assertThat(file).hasContent(content);
        }
    }
}
