package inkstack.raster;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.ColorHistogram;
import inkstack.color.QuantizationOptions;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunLengthImageTest {
    @Test
    void roundTripsImagesAroundColorLimit() {
        Random random = new Random(4);
        for (int colorCount : new int[] {1, 40, 254, 255, 256}) {
            int[] colors = random.ints()
                    .map(color -> color | Argb.BLACK)
                    .distinct()
                    .limit(colorCount)
                    .toArray();
            if (colorCount < 256) {
                colors[0] = Argb.TRANSPARENT;
            }
            List<ArgbImage> images = IntStream.range(1, 5)
                    .mapToObj(runLength -> new ArgbImage(
                            37,
                            30,
                            IntStream.range(0, 37 * 30)
                                    .map(pixelIndex -> colors[(pixelIndex / runLength + runLength) % colorCount])
                                    .toArray()))
                    .toList();
            ImageIndexer.Result result = new ImageIndexer(QuantizationOptions.DEFAULT).indexImages(images);
            assertThat(RunLengthImage.of(images.getFirst()) == null).isEqualTo(colorCount == 256);
            assertThat(result.conversionWarnings()).isEmpty();
            for (int imageIndex = 0; imageIndex < images.size(); imageIndex++) {
                assertThat(ArgbImage.of(result.images().get(imageIndex), result.palette())
                                .getPixels())
                        .isEqualTo(images.get(imageIndex).getPixels());
            }
        }
    }

    @Test
    void mergesAllTransparentColors() {
        RunLengthImage image = RunLengthImage.of(
                new ArgbImage(3, 2, new int[] {0x00ff0000, Argb.WHITE, Argb.WHITE, Argb.WHITE, 0, 0x80000000}));
        assertThat(image.toIndexed(List.of(Argb.WHITE, 0x80000000, Argb.TRANSPARENT)::indexOf, 2, null)
                        .toBytes())
                .containsExactly(2, 0, 0, 0, 2, 1);
        ColorHistogram histogram = new ColorHistogram();
        image.addTo(histogram);
        assertThat(histogram.hasTransparentPixels()).isTrue();
        assertThat(histogram.getEntries())
                .containsExactly(new ColorHistogram.Entry(0x80000000, 1), new ColorHistogram.Entry(Argb.WHITE, 3));
    }

    @Test
    void splitsRunsAtLengthLimitAndRowEnd() {
        for (int runLength : new int[] {255, 256, 257, 512, 513, 700}) {
            int[] pixels = IntStream.range(0, 600 * 3)
                    .map(offset -> offset / runLength % 2 == 0 ? Argb.WHITE : 0)
                    .toArray();
            byte[] expected = new byte[pixels.length];
            IntStream.range(0, pixels.length)
                    .forEach(offset -> expected[offset] = (byte) (pixels[offset] == 0 ? 7 : 200));
            IndexedImage lazy = RunLengthImage.of(new ArgbImage(600, 3, pixels))
                    .toIndexed(color -> color == 0 ? 7 : 200, 7, new PixelPool(0));
            assertThat(lazy.toBytes()).isEqualTo(expected);
        }
    }
}
