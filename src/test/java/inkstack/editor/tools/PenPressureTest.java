package inkstack.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import inkstack.operation.canvas.InkKind;
import inkstack.raster.IndexedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PenPressureTest {
    private static final Palette GRAYS = Palette.of(0, 0xff202020, 0xff505050, 0xff808080, 0xffb0b0b0, 0xffe0e0e0);

    @TempDir
    Path userDataDirectory;

    private ToolTestDriver driver;
    private PressureOptions pressure;

    @BeforeEach
    void createEditor() {
        Sprite sprite = Sprite.createBlank(32, 16, GRAYS, 0);
        driver = new ToolTestDriver(
                userDataDirectory,
                sprite.withColorScheme(
                        sprite.colorScheme().withRamps(List.of(new Ramp("gray", List.of(1, 2, 3, 4, 5))))));
        pressure = driver.toolManager.getPressureOptions();
        pressure.minThresholdPercent.set(0);
        pressure.maxThresholdPercent.set(100);
        driver.options.brushShape.set(ToolOptions.BrushShape.SQUARE);
        driver.options.brushSize.set(8);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0.3, 9", "0.55, 25", "1, 64"})
    void pressureSetsSize(double sensorValue, int expectedPixelCount) {
        tap(PenState.Device.PEN_TIP, sensorValue);
        assertThat(countPixels(1)).isEqualTo(expectedPixelCount);
    }

    @ParameterizedTest
    @CsvSource({"0, 4", "0.2, 16", "0.45, 32", "1, 64"})
    void pressureSetsDensity(double sensorValue, int expectedPixelCount) {
        pressure.controlsSize.set(false);
        pressure.controlsDensity.set(true);
        tap(PenState.Device.PEN_TIP, sensorValue);
        assertThat(countPixels(1)).isEqualTo(expectedPixelCount);
    }

    @ParameterizedTest
    @CsvSource({"0.1, false, 5", "0.5, false, 4", "0.9, false, 3", "0.1, true, 1"})
    void pressureSetsRampStep(double sensorValue, boolean darkens, int expectedIndex) {
        pressure.controlsSize.set(false);
        pressure.controlsRampStep.set(true);
        pressure.lightTouchDarkens.set(darkens);
        driver.editor.getForeground().set(3);
        tap(PenState.Device.PEN_TIP, sensorValue);
        assertThat(countPixels(expectedIndex)).isEqualTo(64);
    }

    @Test
    void firmPressureShadesByMoreStepsButMouseByOne() {
        driver.drag(8, 8);
        pressure.controlsRampStep.set(true);
        driver.options.ink.set(InkKind.SHADING);
        tap(PenState.Device.PEN_TIP, 1);
        assertThat(countPixels(3)).isEqualTo(64);
        driver.drag(8, 8);
        assertThat(countPixels(4)).isEqualTo(64);
    }

    @Test
    void liftingPenKeepsFirmPixels() {
        pressure.controlsSize.set(false);
        pressure.controlsRampStep.set(true);
        Gesture gesture = driver.toolManager.press(driver.document, createPointer(PenState.Device.PEN_TIP, 8, 1));
        gesture.finish(createPointer(PenState.Device.PEN_TIP, 9, 0));
        assertThat(countPixels(1)).isEqualTo(64);
        assertThat(countPixels(3)).isEqualTo(8);
    }

    @Test
    void fastStrokeInterpolatesPressureAndIsOneUndoStep() {
        Gesture gesture = driver.toolManager.press(driver.document, createPointer(PenState.Device.PEN_TIP, 0, 0));
        gesture.finish(createPointer(PenState.Device.PEN_TIP, 31, 1));
        IndexedImage image = driver.flattenFrame();
        List<Long> heights = IntStream.range(0, 32)
                .mapToObj(x ->
                        IntStream.range(0, 16).filter(y -> image.get(x, y) == 1).count())
                .toList();
        assertThat(heights).isSorted().contains(1L, 3L, 5L, 8L);
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void thresholdsRescaleSensorValue() {
        pressure.minThresholdPercent.set(20);
        pressure.maxThresholdPercent.set(60);
        assertThat(List.of(0.1, 0.5, 0.7)).map(pressure::normalizePressure).containsExactly(0.0, 0.75, 1.0);
    }

    @Test
    void eraserEndErasesWithoutChangingSelectedTool() {
        driver.drag(8, 8);
        driver.options.eraserSize.set(4);
        tap(PenState.Device.PEN_ERASER, 1);
        assertThat(countPixels(1)).isEqualTo(64 - 16);
        assertThat(driver.toolManager.getSelectedTool().get().id()).isEqualTo("pencil");
    }

    /** Presses without pressure, raises it to {@code sensorValue} without moving, and lifts the pen. */
    private void tap(PenState.Device device, double sensorValue) {
        Gesture gesture = driver.toolManager.press(driver.document, createPointer(device, 8, 0));
        gesture.drag(createPointer(device, 8, sensorValue));
        gesture.finish(createPointer(device, 8, 0));
    }

    private static PointerState createPointer(PenState.Device device, int x, double sensorValue) {
        return PointerState.ofPixel(x, 8).withPen(new PenState(device, sensorValue));
    }

    private long countPixels(int index) {
        IndexedImage image = driver.flattenFrame();
        return IntStream.range(0, 32 * 16)
                .filter(i -> image.get(i % 32, i / 32) == index)
                .count();
    }
}
