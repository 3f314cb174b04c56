package inkstack.editor.tools;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.input.Gesture;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.RampTool;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.palette.RampOperations;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the ramp picker and the shading ink on two detected ramps, 1-2-4 and 1-3-5, that share an outline. */
class RampToolsTest {
    private static final Sprite CLOTHES = Sprite.of(
            parseImage("111111111", "122213331", "124413551", "124413551", "111111111"),
            Palette.parse("00000000 181420 283878 782828 4868b8 c04840"));

    private ToolTestDriver driver;
    private PaletteEditController controller;
    private RampTool tool;

    @BeforeEach
    void selectRampTool(@TempDir Path userDataDirectory) {
        driver = new ToolTestDriver(userDataDirectory, CLOTHES);
        controller = new PaletteEditController(driver.editor);
        tool = new RampTool(controller);
        driver.toolManager.addTool(ToolDescriptor.of(RampTool.ID, "Ramp Picker", "tool-ramp", "", tool));
        driver.toolManager.selectTool(RampTool.ID);
    }

    @Test
    void clickPicksRampWithoutEditing() {
        driver.drag(6, 2);
        assertThat(tool.getPickedRamp().indices()).containsExactly(1, 3, 5);
        assertThat(controller.getSelection()).containsExactly(3, 5);
        driver.drag(0, 2);
        assertThat(tool.getPickedRamp().indices()).containsExactly(1, 2, 4);
        driver.drag(8, 2);
        assertThat(tool.getPickedRamp().indices()).containsExactly(1, 3, 5);
        assertThat(driver.document.getHistory().getStepCount()).isZero();
    }

    @Test
    void dragAddsOnlyLastColorAsOneUndoStep() {
        driver.drag(2, 2, 5, 2, 6, 2);
        assertThat(driver.editor.getSprite().colorScheme().ramps())
                .extracting(Ramp::indices)
                .containsExactlyInAnyOrder(List.of(1, 2, 4, 5), List.of(1, 3));
        driver.document.undo();
        assertThat(driver.editor.getSprite()).isEqualTo(CLOTHES);
    }

    @Test
    void dragThatReturnsOrIsCancelledChangesNothing() {
        driver.drag(2, 2, 6, 2, 2, 2);
        Gesture gesture = driver.press(2, 2);
        gesture.drag(driver.createPointer(6, 2));
        gesture.cancel();
        assertThat(driver.editor.getSprite()).isEqualTo(CLOTHES);
        assertThat(driver.document.getHistory().getStepCount()).isZero();
    }

    @Test
    void rightButtonRemovesColorAndKeepsRampPicked() {
        driver.drag(6, 2).setModifiers("right").drag(6, 2);
        assertThat(tool.getPickedRamp().indices()).containsExactly(1, 3);
    }

    @Test
    void shadingLightensSharedOutlineAlongNeighboringRamp() {
        driver.toolManager.selectTool(StandardTools.PENCIL);
        driver.options.ink.set(InkKind.SHADING);
        driver.drag(0, 0, 3, 0).drag(5, 4, 8, 4);
        driver.assertPixels("222211111", "122213331", "124413551", "124413551", "111113333");
    }

    @Test
    void tuningKeepsSharedOutline() {
        Sprite tunedSprite = RampOperations.TUNE
                .with(INDEX, 0)
                .with(RampOperations.STEP_COUNT, 3)
                .applyTo(RampOperations.DETECT.applyTo(driver.editor.getSnapshot()))
                .sprite();
        assertThat(tunedSprite.palette().get(1)).isEqualTo(0xff181420);
        assertThat(tunedSprite.palette()).isNotEqualTo(CLOTHES.palette());
    }
}
