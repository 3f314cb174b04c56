package inkstack.ui.pen;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.editor.input.PenState;
import inkstack.editor.tools.ToolManager;
import inkstack.paint.MaskOperations;
import inkstack.raster.Rect;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.function.Consumer;
import javax.swing.JFrame;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class PenInputTest extends AbstractWindowTest {
    /** Replaces the native library. */
    private static final class FakeDriver implements PenDriver {
        volatile boolean failsToLoad;
        volatile boolean isEnabled;
        volatile Consumer<PenState> sampleListener;

        @Override
        public void load() {
            if (failsToLoad) {
                throw new UnsatisfiedLinkError("no stylus library");
            }
        }

        @Override
        public void attach(JFrame frame, Consumer<PenState> listener) {
            sampleListener = listener;
        }

        @Override
        public void setEnabled(boolean enabled) {
            isEnabled = enabled;
        }
    }

    private final FakeDriver driver = new FakeDriver();

    private PenFeature startFeature() {
        openSprite(Sprite.createBlank(16, 16, AsciiImages.PALETTE, 0));
        PenFeature feature = new PenFeature(workbench, () -> driver);
        runOnEventThread(() -> {
            editor.getSettings().penEnabled.set(true);
            editor.getForeground().set(1);
            ToolManager.of(editor).getOptions().brushSize.set(5);
            feature.start();
        });
        moveToPixel(1, 1);
        moveToPixel(8, 8);
        return feature;
    }

    private Rect getPaintedBounds() {
        return MaskOperations.selectNonTransparent(SpriteFixtures.flattenFrame(getActiveSprite(), 0))
                .getBounds();
    }

    @Test
    void stationaryPenPassesPressureToStroke() {
        // The native library accepts no subclass.
        assertThat(workbench.getWindow()).isExactlyInstanceOf(JFrame.class);
        startFeature();
        waitUntil("the driver", () -> driver.isEnabled);
        driver.sampleListener.accept(new PenState(PenState.Device.PEN_TIP, 0));
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
        assertThat(getPaintedBounds()).isEqualTo(new Rect(8, 8, 1, 1));
        driver.sampleListener.accept(new PenState(PenState.Device.PEN_TIP, 0.5));
        robot.waitForIdle();
        // The event thread is busy during both samples, so the first is outdated.
        runOnEventThread(() -> {
            driver.sampleListener.accept(new PenState(PenState.Device.PEN_TIP, 1));
            driver.sampleListener.accept(new PenState(PenState.Device.PEN_TIP, 0.5));
        });
        driver.sampleListener.accept(PenState.MOUSE);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
        assertThat(getPaintedBounds()).isEqualTo(new Rect(7, 7, 3, 3));
    }

    @Test
    void mousePaintsWithoutNativeLibrary() {
        driver.failsToLoad = true;
        PenFeature feature = startFeature();
        waitUntil("the failure", () -> feature.getFailureReason().get().contains("no stylus library"));
        dragThroughPixels(8, 8);
        assertThat(getPaintedBounds()).isEqualTo(new Rect(6, 6, 5, 5));
    }
}
