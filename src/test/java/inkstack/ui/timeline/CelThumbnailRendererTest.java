package inkstack.ui.timeline;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.testing.AsciiImages;
import org.junit.jupiter.api.Test;

/** Tests {@link CelThumbnailRenderer}. */
class CelThumbnailRendererTest {
    private static final int BACKGROUND = 0xff404040;

    @Test
    void centersOpaqueBounds() {
        assertThat(new CelThumbnailRenderer(AsciiImages.PALETTE, BACKGROUND, 4, 1, 1)
                        .renderThumbnail(parseImage("......", "....12"))
                        .getPixels())
                .containsExactly(BACKGROUND, AsciiImages.PALETTE.get(1), AsciiImages.PALETTE.get(2), BACKGROUND);
    }

    @Test
    void scalesSmallImageByIntegerFactorOnHighDensityDisplay() {
        int color = AsciiImages.PALETTE.get(1);
        assertThat(new CelThumbnailRenderer(AsciiImages.PALETTE, BACKGROUND, 6, 2, 2)
                        .renderThumbnail(parseImage("1"))
                        .getPixels())
                .containsExactly(
                        BACKGROUND,
                        BACKGROUND,
                        color,
                        color,
                        BACKGROUND,
                        BACKGROUND,
                        BACKGROUND,
                        BACKGROUND,
                        color,
                        color,
                        BACKGROUND,
                        BACKGROUND);
    }

    @Test
    void downsamplesCheckerboardToMeanColor() {
        int meanColor = new CelThumbnailRenderer(
                        Palette.of(Argb.TRANSPARENT, Argb.BLACK, Argb.WHITE), BACKGROUND, 1, 1, 1)
                .renderThumbnail(parseImage("12", "21"))
                .get(0, 0);
        assertThat(Argb.red(meanColor)).isBetween(126, 129);
    }
}
