package inkstack.scenegraph.preview.views;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.preview.LoopRenderer;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlainViewTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = Argb.WHITE;
    private static final Palette PALETTE = Palette.of(0, RED, BLUE);
    private static final Sprite SPRITE = Sprite.ofFrames(
                    List.of(IndexedImage.of(2, 1, 0, new byte[] {1, 0}), IndexedImage.of(2, 1, 0, new byte[] {2, 1})),
                    PALETTE)
            .withFrames(List.of(new AnimationFrame(60), new AnimationFrame(200)));

    private final PlainView view = new PlainView();

    private PreviewRequest createRequest(Sprite sprite, ParameterTexts options, int width, int height) {
        return PreviewRequest.of(sprite)
                .withSettings(ViewSettings.DEFAULT
                        .withView("plain")
                        .withOptions(view, options.with(PlainView.BACKGROUND, WHITE))
                        .withScreen(ScreenSettings.DEFAULT.withSize(width, height)));
    }

    @Test
    void scalesWidePixelsAtCenter() {
        PreviewRequest request = createRequest(
                new PixelRatio(2, 1).applyTo(SPRITE), ParameterTexts.NONE.with(PlainView.SCALE, 2), 10, 1);

        assertThat(ViewRegistry.renderStill(request.withFrame(1, false)).getPixels())
                .containsExactly(WHITE, BLUE, BLUE, BLUE, BLUE, RED, RED, RED, RED, WHITE);
    }

    @Test
    void loopsTiledFramesWithTheirDurations() {
        LoopRenderer loop = new LoopRenderer(
                view, createRequest(SPRITE, ParameterTexts.NONE.with(PlainView.TILED, true), 4, 1), 0, false);

        assertThat(loop.getDurationsMillis()).containsExactly(60, 200);
        assertThat(loop.renderFrame(0).getPixels()).containsExactly(WHITE, RED, WHITE, RED);
        assertThat(loop.renderFrame(1).getPixels()).containsExactly(RED, BLUE, RED, BLUE);
    }

    @Test
    void fitReducesSpriteLargerThanScreen() {
        Sprite sprite = Sprite.of(IndexedImage.of(5, 1, 0, new byte[] {1, 1, 1, 2, 2}), PALETTE);

        assertThat(ViewRegistry.renderStill(createRequest(sprite, ParameterTexts.NONE, 2, 1))
                        .getPixels())
                .containsExactly(RED, BLUE);
    }

    @Test
    void isDefaultForScreensStripsAndBars() {
        assertThat(view.isDefaultFor(Sprite.createBlank(320, 180, PALETTE, 0))).isTrue();
        assertThat(view.isDefaultFor(Sprite.createBlank(16, 128, PALETTE, 0))).isTrue();
        assertThat(view.isDefaultFor(Sprite.createBlank(64, 8, PALETTE, 0))).isTrue();
        assertThat(view.isDefaultFor(Sprite.createBlank(32, 32, PALETTE, 0))).isFalse();
        assertThat(view.isDefaultFor(Sprite.createBlank(128, 160, PALETTE, 0))).isFalse();
    }
}
