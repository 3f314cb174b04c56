package inkstack.ui.lighting;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.relief.ReliefSettings;
import inkstack.editor.EditorDocument;
import inkstack.editor.Viewport;
import inkstack.raster.IndexedImage;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import javax.swing.JSlider;
import org.junit.jupiter.api.Test;

/** Tests the Height layer and the Lighting panel in a window. */
class LightingWindowTest extends AbstractWindowTest {
    @Test
    void paintsHeightsAndUndoesSettings() {
        Sprite sprite = Sprite.of(IndexedImage.createBlank(16, 16, 0), AsciiImages.PALETTE);
        queryOnEventThread(() -> editor.openDocument(new EditorDocument("a", sprite)));
        waitUntil("the canvas", () -> !editor.getDocument().getViewport().get().equals(Viewport.UNINITIALIZED));
        runCommand("sprite.lighting");
        runCommand("layer.new-height");
        dragThroughPixels(2, 3, 5, 3);
        waitUntil("the stroke", () -> editor.getDocument().getHistory().getStepCount() == 2);
        Layer heightLayer = getActiveSprite().layers().getLast();
        assertThat(heightLayer.hasFlag(Layer.Flag.HEIGHT)).isTrue();
        assertThat(heightLayer.getCel(0).image().computeOpaqueBounds().width()).isEqualTo(4);
        assertThat(Composition.of(getActiveSprite(), 0).renderArgb().getPixels())
                .containsOnly(0);

        JSlider slider = robot.finder().findByName("Roundness slider", JSlider.class, false);
        queryOnEventThread(() -> {
            slider.setValue(2);
            slider.setValue(5);
            return slider;
        });
        assertThat(getActiveSprite().getSetting(ReliefSettings.SETTING).roundness())
                .isEqualTo(0.25);
        runCommand("edit.undo");
        waitUntil("the default roundness", () -> slider.getValue() == 14);
        assertThat(getActiveSprite().getSetting(ReliefSettings.SETTING)).isEqualTo(ReliefSettings.DEFAULT);
    }
}
