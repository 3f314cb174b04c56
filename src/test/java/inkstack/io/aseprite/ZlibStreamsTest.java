package inkstack.io.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.testing.AsciiImages;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ZlibStreamsTest {
    @Test
    void imageCompressedInMemoryKeepsItsPixels() {
        IndexedImage image = AsciiImages.createNoise(new Random(1), 301, 299, 9, 3);
        assertThat(ZlibStreams.compressInMemory(image, new PixelPool(0))).isEqualTo(image);
    }
}
