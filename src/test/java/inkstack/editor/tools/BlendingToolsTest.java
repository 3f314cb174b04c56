package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.editor.DisplayOptions;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendingToolsTest {
    /** Transparent, then grays of 0, 85, 170 and 255, and a second black. */
    private static final Palette GRAYS = Palette.of(0, 0xff000000, 0xff555555, 0xffaaaaaa, 0xffffffff, 0xff000000);

    @TempDir
    private Path userDataDirectory;

    private ToolTestDriver openRows(String... rows) {
        return new ToolTestDriver(
                userDataDirectory,
                SpriteFixtures.createAnimation(parseImage(rows)).withPalette(GRAYS));
    }

    @ParameterizedTest
    @CsvSource({"0, 154.", "33, 224.", "67, 3344", "100, 4444"})
    void opacityBlendsOncePerStroke(int opacity, String expectedRow) {
        ToolTestDriver driver = openRows("154.");
        driver.editor.getForeground().set(4);
        driver.options.opacity.set(opacity);
        driver.drag(0, 0, 3, 0, 0, 0).assertPixels(expectedRow);
        driver.document.undo();
        driver.runCommands("select.all", "edit.fill").assertPixels(expectedRow);
    }

    @ParameterizedTest
    @CsvSource({"0, 11", "10, 11", "50, 22", "100, .."})
    void eraserOpacityReducesAlphaOncePerStroke(int opacity, String expectedRow) {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory,
                SpriteFixtures.createAnimation(parseImage("11")).withPalette(Palette.of(0, 0xffff0000, 0x80ff0000)));
        driver.options.eraserOpacity.set(opacity);
        driver.runCommands("tool.eraser").drag(0, 0, 1, 0, 0, 0).assertPixels(expectedRow);
    }

    @Test
    void blurAveragesNeighborsAndKeepsEqualEntriesApart() {
        ToolTestDriver driver = openRows("551444");
        driver.runCommands("tool.blur").drag(0, 0, 5, 0).assertPixels("552344");
        driver.document.undo();
        driver.editor.getDisplayOptions().getTiling().set(DisplayOptions.Tiling.HORIZONTAL);
        driver.drag(0, 0, 5, 0).assertPixels("252343");
    }

    @Test
    void jumbleMovesPixelsByAtMostOne() {
        ToolTestDriver driver = openRows(Collections.nCopies(8, "11114444").toArray(String[]::new));
        IndexedImage original = driver.flattenFrame();
        IndexedImage jumbled =
                driver.runCommands("tool.jumble").drag(4, 0, 4, 7).flattenFrame();
        Rect changedArea = jumbled.computeDifferenceBounds(original);
        assertThat(List.of(changedArea.x(), changedArea.getRight())).containsExactly(3, 5);
        assertThat(jumbled.getUsedIndices()).isEqualTo(original.getUsedIndices());
    }

    @ParameterizedTest
    @CsvSource({"0, 45231., 1", "84, 44231., 2", "85, 44431., 3", "170, 44444., 5", "255, 444444, 6"})
    void toleranceLimitsBucketAndWand(int tolerance, String expectedRow, int expectedWidth) {
        ToolTestDriver driver = openRows("15231.");
        driver.editor.getForeground().set(4);
        driver.options.tolerance.set(tolerance);
        assertThat(driver.runCommands("tool.wand").drag(0, 0).getSelection())
                .isEqualTo(Mask.of(Rect.ofSize(expectedWidth, 1)));
        driver.runCommands("select.none", "tool.bucket").drag(0, 0).assertPixels(expectedRow);
    }
}
