package inkstack.paint;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.testing.AsciiImages;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests {@link OutlineFilter} and {@link MaskOperations}. */
class OutlineFilterTest {
    @Test
    void outlinesIndexZeroWhenAnotherIndexIsTransparent() {
        assertThat(new OutlineFilter(2, false, OutlineFilter.ROUND).applyTo(parseImage(3, "....", ".00.", "....")))
                .isEqualTo(parseImage(3, ".22.", "2002", ".22."));
    }

    @Test
    void matchesPerPixelReference() {
        var random = new Random(2);
        for (int iteration = 0; iteration < 300; iteration++) {
            int width = iteration % 10 == 0 ? 64 : 1 + random.nextInt(140);
            IndexedImage image = AsciiImages.createNoise(random, width, 1 + random.nextInt(6), 2, 1);
            var outline = new OutlineFilter(7, random.nextBoolean(), random.nextInt(512) & OutlineFilter.SQUARE);
            var expected = image.toBuilder();
            for (int i = 0; i < image.getWidth() * image.getHeight() * 9; i++) {
                int x = i / 9 % width;
                int y = i / 9 / width;
                int dx = i % 3 - 1;
                int dy = i % 9 / 3 - 1;
                if (((outline.sides() >> (i % 9)) & 1) != 0
                        && image.isOpaqueAt(x, y)
                        && !image.isOpaqueAt(x + dx, y + dy)) {
                    expected.set(outline.inside() ? x : x + dx, outline.inside() ? y : y + dy, 7);
                }
            }
            assertThat(outline.applyTo(image)).isEqualTo(expected.build());
        }
    }

    @Test
    void masksGrowAndShrink() {
        Mask dot = AsciiImages.parseMask("...", ".#.", "...");
        assertThat(MaskOperations.grow(dot, 1, true)).isEqualTo(AsciiImages.parseMask(".#.", "###", ".#."));
        assertThat(MaskOperations.shrink(AsciiImages.parseMask("###", "###", "###"), 1, false))
                .isEqualTo(dot);
        assertThat(MaskOperations.extractBorder(AsciiImages.parseMask("###", "###", "###"), 1, true))
                .isEqualTo(AsciiImages.parseMask("###", "#.#", "###"));
        assertThat(MaskOperations.selectNonTransparent(parseImage(3, "...", ".0.", "...")))
                .isEqualTo(dot);
    }
}
