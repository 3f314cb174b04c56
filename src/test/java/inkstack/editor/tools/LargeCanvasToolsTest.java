package inkstack.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.DitherOptions;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.editor.input.Gesture;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the tools that work in the background on a large canvas. */
class LargeCanvasToolsTest {
    private static final int SIZE = 2100;

    private ToolTestDriver driver;

    @BeforeEach
    void openSprite(@TempDir Path userDataDirectory) {
        driver = new ToolTestDriver(userDataDirectory, Sprite.createBlank(SIZE, SIZE, AsciiImages.PALETTE, 0));
        driver.editor.getBackground().set(9);
        driver.options.dither.set(DitherOptions.NONE);
        driver.runCommands("tool.gradient");
    }

    private int getIndex(int x) {
        return CelPixels.read(driver.document.getSprite(), 0, 0).get(x, SIZE - 1);
    }

    @Test
    void gradientCommitsItsDisplayedPreviewAtOnce() throws InterruptedException {
        Gesture gesture = driver.press(0, 0);
        gesture.drag(driver.createPointer(2000, 0));
        assertThat(getIndex(0)).isZero();
        driver.awaitPreview(() -> getIndex(2000) == 9);
        gesture.finish(driver.createPointer(2000, 0));

        assertThat(driver.document.isBusy()).isFalse();
        assertThat(List.of(getIndex(0), getIndex(2000))).containsExactly(1, 9);
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void gradientEndsAtTheReleaseEvenIfItsPreviewIsOutdated() throws InterruptedException {
        Gesture gesture = driver.press(0, 0);
        gesture.drag(driver.createPointer(2000, 0));
        driver.awaitPreview(() -> getIndex(2000) == 9);
        gesture.finish(driver.createPointer(10, 0));
        driver.awaitBackgroundEdit();

        assertThat(List.of(getIndex(0), getIndex(10))).containsExactly(1, 9);
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void wandSubtractsItsAreaFromTheSelection() throws InterruptedException {
        IndexedImage.Builder image = IndexedImage.builder(SIZE, SIZE, 0);
        image.fill(new Rect(0, 0, SIZE, 100), 3);
        driver.document.editSprite("Paint", _ -> Sprite.of(image.build(), AsciiImages.PALETTE));
        driver.setSelection(Mask.of(new Rect(0, 0, 50, 200)))
                .setModifiers("alt shift")
                .runCommands("tool.wand");

        assertThat(driver.toolManager.press(driver.document, driver.createPointer(500, 500)))
                .isNull();
        driver.awaitBackgroundEdit();

        assertThat(driver.getSelection()).isEqualTo(Mask.of(new Rect(0, 0, 50, 100)));
    }
}
