package inkstack.io.aseprite;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.DitherOptions;
import inkstack.color.QuantizationOptions;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests lazy decoding and the pixel pool that backs it. */
class LazyReadingTest {
    /** Exceeds the pixel count threshold for lazy decoding. */
    private static final Sprite LARGE_SPRITE =
            Sprite.ofFrames(List.of(createLargeImage(3), createLargeImage(12)), AsciiImages.PALETTE);

    private static final byte[] FILE_BYTES = AllFieldsSpriteFixture.encodeAseprite(LARGE_SPRITE);

    @Test
    void matchesEagerSpriteAndSavedBytes() {
        Sprite decoded = AsepriteReader.createLazy().decode(FILE_BYTES).toSprite();
        assertThat(AllFieldsSpriteFixture.encodeAseprite(decoded)).isEqualTo(FILE_BYTES);
        assertThat(decoded).isEqualTo(LARGE_SPRITE);
    }

    @Test
    void rgbFileMatchesEagerSpriteAndSavedBytes() {
        Sprite withTransparentEntry = LARGE_SPRITE.withPalette(AsciiImages.PALETTE.withColor(0, Argb.TRANSPARENT));
        // Only the first sprite needs a working palette.
        for (Sprite sprite : List.of(LARGE_SPRITE, withTransparentEntry)) {
            byte[] content = AllFieldsSpriteFixture.encodeAseprite(ColorMode.RGB.applyTo(sprite));
            Sprite decoded = AsepriteReader.createLazy().decode(content).toSprite();
            assertThat(AllFieldsSpriteFixture.encodeAseprite(decoded)).isEqualTo(content);
            assertThat(decoded.layers()).isEqualTo(sprite.layers());
        }
    }

    @Test
    void rejectsCorruptCelBeforeAccess() {
        byte[] corrupt = FILE_BYTES.clone();
        corrupt[corrupt.length - 1] ^= 1;
        assertThatThrownBy(() -> AsepriteReader.createLazy().decode(corrupt))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("cannot decompress");
    }

    @Test
    void lazyImageLoadsOnceOnPixelAccess() {
        AtomicInteger loadCount = new AtomicInteger();
        IndexedImage image = IndexedImage.createLazy(
                3, 2, 0, new PixelPool(6), blank -> blank.set(1, 1, loadCount.incrementAndGet()));
        assertThat(image.withTransparentIndex(0).getBounds()).isEqualTo(Rect.ofSize(3, 2));
        assertThat(loadCount).hasValue(0);
        assertThat(image.toBuilder().set(0, 0, 2).build()).isEqualTo(parseImage("2..", ".1."));
        assertThat(image).isEqualTo(parseImage("...", ".1."));
        assertThat(loadCount).hasValue(1);
    }

    @Test
    void fullPoolEvictsOldestImage() {
        PixelPool pool = new PixelPool(4);
        List<Integer> loadedIndices = new ArrayList<>();
        List<IndexedImage> images = IntStream.range(0, 3)
                .mapToObj(index -> IndexedImage.createLazy(2, 1, 0, pool, blank -> {
                    loadedIndices.add(index);
                    blank.set(1, 0, index);
                }))
                .toList();
        assertThat(IntStream.of(0, 1, 0, 2, 1, 0).map(index -> images.get(index).get(1, 0)))
                .containsExactly(0, 1, 0, 2, 1, 0);
        assertThat(loadedIndices).containsExactly(0, 1, 2, 0);
    }

    @Test
    void quantizationMatchesEagerSprite() {
        Sprite lazy = AsepriteReader.createLazy().decode(FILE_BYTES).toSprite();
        for (DitherOptions dither : List.of(DitherOptions.NONE, DitherOptions.BAYER4)) {
            QuantizationOptions quantization = new QuantizationOptions(4, BuiltInPalettes.get("gameboy"), dither);
            assertThat(SpriteRecoloring.reduceColors(lazy, quantization))
                    .isEqualTo(SpriteRecoloring.reduceColors(LARGE_SPRITE, quantization));
        }
    }

    private static IndexedImage createLargeImage(int index) {
        return IndexedImage.builder(4096, 2048, 0)
                .fill(new Rect(index, 9, 40, 30), index)
                .build();
    }
}
