package inkstack.scenegraph.preview;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenViewportTest {
    private static ScreenViewport createViewport(ScreenSettings.Scaling scaling, int width, int height) {
        return ScreenViewport.of(new ScreenSettings(320, 180, scaling, false), width, height, 48, 0);
    }

    private static int[] paintRow(ScreenSettings screen, int width, int margin, double scroll, int... row) {
        int[] windowPixels = new int[width * 4];
        RenderedFrame frame = new RenderedFrame(List::of);
        frame.resize(screen, margin);
        frame.setScroll(scroll, 0);
        Arrays.setAll(frame.getImage().getPixels(), index -> row[index % row.length]);
        ScreenViewport.of(screen, width, 4, 1, 0).paint(frame, 9, windowPixels);
        return Arrays.copyOfRange(windowPixels, width, 2 * width);
    }

    @Test
    void integerScalingLetterboxes() {
        assertThat(createViewport(ScreenSettings.Scaling.INTEGER, 1000, 600).getBounds())
                .isEqualTo(new Rect(20, 30, 960, 540));
    }

    @Test
    void variableWidthPreservesHeight() {
        ScreenViewport viewport = createViewport(ScreenSettings.Scaling.VARIABLE_WIDTH, 2400, 1080);
        assertThat(viewport.screen().width()).isEqualTo(400);
        assertThat(viewport.screen().height()).isEqualTo(180);
        assertThat(viewport.scale()).isEqualTo(6);
    }

    @Test
    void fillScalingCoversWindowAndFitsSprite() {
        assertThat(createViewport(ScreenSettings.Scaling.FILL, 341, 265)
                        .getBounds()
                        .contains(Rect.ofSize(341, 265)))
                .isTrue();
        assertThat(createViewport(ScreenSettings.Scaling.FILL, 341, 265).scale())
                .isEqualTo(2);
        assertThat(ScreenViewport.of(ScreenSettings.DEFAULT, 341, 265, 200, 0).scale())
                .isEqualTo(1);
    }

    @Test
    void sharpBilinearBlendsOnlyAtPixelBoundaries() {
        assertThat(paintRow(new ScreenSettings(2, 1, ScreenSettings.Scaling.SHARP_BILINEAR, false), 5, 0, 0, 0, 100))
                .containsExactly(0, 0, 50, 100, 100);
        assertThat(paintRow(new ScreenSettings(2, 1, ScreenSettings.Scaling.INTEGER, false), 5, 0, 0, 0, 100))
                .containsExactly(0, 0, 100, 100, 9);
    }

    @Test
    void smoothScrollingShiftsByWindowPixels() {
        assertThat(paintRow(new ScreenSettings(2, 1, ScreenSettings.Scaling.INTEGER, true), 8, 1, 0.25, 1, 2, 3, 4))
                .containsExactly(2, 2, 2, 3, 3, 3, 3, 4);
    }
}
