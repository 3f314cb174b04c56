package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.export.console.ConsoleTileExporter;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.ReferenceConsoleRenderer;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

/** Tests drawing under NES and Game Boy rules, and exporting their console data. */
class ConsoleExportWorkflowTest extends AbstractWorkflowTest {
    private static final int[][] SUB_PALETTES = {
        {0x11, 0x21, 0x31}, {0x16, 0x27, 0x38}, {0x19, 0x29, 0x3a}, {0x14, 0x24, 0x34}
    };

    @Test
    void drawsAndExportsNesAndGameBoyData() throws IOException {
        createStyledSprite("NES background", 256);
        assertThat(getActiveSprite().getBounds()).isEqualTo(Rect.ofSize(256, 240));
        assertThat(getActiveSprite().getSetting(ViewSettings.SETTING).screen().height())
                .isEqualTo(240);
        IntStream.range(0, 4).forEach(cell -> paintPixels(96 + 16 * cell, 96, SUB_PALETTES[cell]));
        awaitLabel("Sub-palettes", "4/4");
        awaitLabel("Tiles", "2/256");
        assertThat(window.robot()
                        .finder()
                        .findByName(window.target(), "Sub-palette 3")
                        .getWidth())
                .isPositive();

        paintPixels(96, 104, 0x27);
        awaitLabel("In a cell", "5/4");
        fixAndUndoAndRedo();
        paintPixels(96, 128, 0x11, 0x27, 0x29);
        awaitLabel("Sub-palettes", "5/4");
        fixAndUndoAndRedo();

        Sprite validSprite = getActiveSprite();
        window.toggleButton("style.lock").click();
        paintPixels(96, 108, 0x14);
        assertThat(getActiveSprite().layers()).isEqualTo(validSprite.layers());
        assertThat(queryOnEventThread(
                        () -> editor.getStatus().getMessage().get().getText()))
                .contains("Cell at 96, 96 uses 4 colors");

        exportConsoleData("nes", "level.chr", "level.pal");
        assertThat(decodeNes())
                .isEqualTo(Composition.of(validSprite, 0).renderArgb().getPixels());

        runCommand("style.convert");
        DialogFixture convertDialog = waitForDialog("Convert to a Style");
        convertDialog.comboBox("Style").selectItem("Game Boy background");
        confirmDialog(convertDialog, "Convert a Copy");
        awaitLabel("Colors", "4/4");
        exportConsoleData("gameboy", "small.2bpp", "small.tilemap");
        assertThat(tempDirectory.resolve("small.tilemap")).hasSize(32 * 30);
        assertThat(Files.readAllBytes(tempDirectory.resolve("small.2bpp")))
                .as("the backdrop is the darkest shade")
                .startsWith(-1, -1, -1, -1);

        createStyledSprite("NES sprite", 80);
        dragThroughPixels(0, 12, 63, 12);
        awaitLabel("On a line", "8/8");
        awaitLabel("Style summary", "Clean");
        dragThroughPixels(64, 12, 79, 12);
        awaitLabel("On a line", "10/8");
        awaitLabel("Style summary", "1 error");
    }

    private void createStyledSprite(String style, int width) {
        runCommand("style.new");
        DialogFixture dialog = waitForDialog("New from a Style");
        dialog.comboBox("Style").selectItem(style);
        runOnEventThread(() -> dialog.spinner("Width").target().setValue(width));
        confirmDialog(dialog, "Create");
        awaitCanvas();
    }

    /** Paints one pixel of each color, two pixels apart. */
    private void paintPixels(int x, int y, int... indices) {
        for (int i = 0; i < indices.length; i++) {
            paintPath(indices[i], x + 1 + 2 * i, y + 1);
        }
    }

    private void awaitLabel(String name, String text) {
        waitUntil(
                name + " " + text,
                () -> !robot.finder()
                        .findAll(
                                workbench.getWindow(),
                                component -> component instanceof JLabel label
                                        && name.equals(label.getName())
                                        && text.equals(label.getText()))
                        .isEmpty());
    }

    private void fixAndUndoAndRedo() {
        Sprite violatingSprite = getActiveSprite();
        JList<?> list = window.list("Findings").target();
        waitUntil("the finding", () -> list.getModel().getSize() == 2);
        Rectangle row = queryOnEventThread(() -> list.getCellBounds(1, 1));
        robot.click(list, new java.awt.Point(row.width - 20, (int) row.getCenterY()), MouseButton.LEFT_BUTTON, 1);
        awaitLabel("Style summary", "Clean");
        runCommand("edit.undo");
        assertThat(getActiveSprite()).isEqualTo(violatingSprite);
        runCommand("edit.redo");
    }

    private void exportConsoleData(String kind, String file, String companionFile) {
        runCommand("export.as." + kind);
        DialogFixture dialog = waitForDialog("Export");
        dialog.textBox("File").setText(tempDirectory.resolve(file).toString());
        dialog.checkBox(ConsoleTileExporter.MAP.label()).check();
        confirmDialog(dialog, "Export");
        waitUntil(
                "the files",
                () -> Files.exists(tempDirectory.resolve(companionFile))
                        && editor.getTasks().getRunningTasks().get().isEmpty());
    }

    private int[] decodeNes() throws IOException {
        byte[] tiles = Files.readAllBytes(tempDirectory.resolve("level.chr"));
        byte[] nametable = Files.readAllBytes(tempDirectory.resolve("level.nam"));
        byte[] attributes = Files.readAllBytes(tempDirectory.resolve("level.atr"));
        byte[] colors = Files.readAllBytes(tempDirectory.resolve("level.pal"));
        return ReferenceConsoleRenderer.renderNes(tiles, nametable, attributes, colors)
                .getPixels();
    }
}
