package inkstack.editor.files;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Resampler;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UpscaleDetectorTest {
    private final IndexedImage original = AsciiImages.createNoise(new Random(6), 9, 5, 16, 0);

    @Test
    void detectsFactorAndRestoresOriginal() {
        for (int factor = 1; factor <= 12; factor++) {
            Sprite upscaled = SpriteFixtures.createAnimation(Resampler.resize(original, 9 * factor, 5 * factor));
            assertThat(UpscaleDetector.detectScaleFactor(upscaled)).isEqualTo(factor);
            assertThat(SpriteFixtures.flattenFrame(UpscaleDetector.downscaleSprite(upscaled, factor), 0))
                    .isEqualTo(original);
        }
    }

    @Test
    void rejectsUpscaleIfAnyFrameHasOffGridPixel() {
        IndexedImage upscaled = Resampler.resize(original, 36, 20);
        assertThat(UpscaleDetector.detectScaleFactor(SpriteFixtures.createAnimation(
                        upscaled,
                        upscaled.toBuilder()
                                .set(35, 19, (upscaled.get(35, 19) + 1) % 16)
                                .build())))
                .isEqualTo(1);
    }

    @Test
    void ignoresResultBelowMinimumSize() {
        assertThat(UpscaleDetector.detectScaleFactor(
                        SpriteFixtures.createAnimation(Resampler.resize(parseImage("12", "21"), 32, 32))))
                .isEqualTo(1);
    }
}
