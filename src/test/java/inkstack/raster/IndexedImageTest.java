package inkstack.raster;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.testing.AsciiImages;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IndexedImageTest {
    @Test
    void editSharesUnchangedRows() {
        var original = parseImage("11..", "22..", "33..");
        var edited = original.toBuilder().set(3, 1, 4).set(0, 2, 3).build();

        assertThat(original).isEqualTo(parseImage("11..", "22..", "33.."));
        assertThat(IntStream.range(0, 3).mapToObj(y -> edited.sharesRow(original, y)))
                .containsExactly(true, false, true);
        assertThat(edited.computeDifferenceBounds(original)).isEqualTo(new Rect(3, 1, 1, 1));
    }

    @Test
    void reusingBuilderDoesNotModifyBuiltImage() {
        var builder = parseImage("..").toBuilder().set(0, 0, 1);
        var first = builder.build();

        assertThat(builder.set(1, 0, 2).build()).isEqualTo(parseImage("12"));
        assertThat(first).isEqualTo(parseImage("1."));
    }

    @Test
    void indexZeroIsOpaqueWhenAnotherIsTransparent() {
        var overlay = parseImage(3, "0.", ".0");

        assertThat(parseImage(3, "11", "11").toBuilder().draw(overlay, 0, 0).build())
                .isEqualTo(parseImage(3, "01", "10"));
        assertThat(overlay.crop(new Rect(-1, 0, 3, 1))).isEqualTo(parseImage(3, ".0."));
        assertThat(overlay.computeOpaqueBounds()).isEqualTo(Rect.ofSize(2, 2));
    }

    @Test
    void wordWiseDrawMatchesPerPixelDraw() {
        var random = new Random(1);
        for (int iteration = 0; iteration < 200; iteration++) {
            int transparentIndex = random.nextInt(256);
            var background = AsciiImages.createNoise(random, 37, 3, 256, transparentIndex);
            var overlay = AsciiImages.createNoise(random, 1 + random.nextInt(40), 2, 3, 0)
                    .remap(
                            new int[] {transparentIndex, transparentIndex ^ 0x80, (transparentIndex + 1) & 0xff},
                            transparentIndex);
            int left = random.nextInt(30) - 10;
            var result = background.toBuilder().draw(overlay, left, 1).build();
            for (int i = 0; i < 37 * 3; i++) {
                int x = i % 37;
                int y = i / 37;
                assertThat(result.get(x, y))
                        .isEqualTo(
                                overlay.isOpaqueAt(x - left, y - 1)
                                        ? overlay.get(x - left, y - 1)
                                        : background.get(x, y));
            }
        }
    }

    @Test
    void rotationsAndFlipsAreExact() {
        var image = parseImage("123", "456");

        assertThat(Orientation.CLOCKWISE.apply(image)).isEqualTo(parseImage("41", "52", "63"));
        assertThat(Orientation.FLIP_HORIZONTAL.apply(image)).isEqualTo(parseImage("321", "654"));
        for (Orientation first : Orientation.values()) {
            for (Orientation second : Orientation.values()) {
                assertThat(first.andThen(second).apply(image)).isEqualTo(second.apply(first.apply(image)));
            }
        }
    }
}
