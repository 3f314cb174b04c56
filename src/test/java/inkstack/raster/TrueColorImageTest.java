package inkstack.raster;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TrueColorImageTest {
    private static final int GRAY = 0xff808080;
    private static final int RED = 0xffff0000;
    private static final Palette PALETTE = Palette.of(0, GRAY, RED);
    private static final int A = 0xff808081;
    private static final int B = 0xff808082;
    private static final int C = 0x40808083;
    private static final int D = 0xff808084;
    private static final int E = 0xff808085;
    private static final IndexedImage IMAGE = IndexedImage.of(3, 2, 0, new byte[] {1, 1, 1, 1, 0, 1})
            .withTrueColors(new ArgbImage(3, 2, new int[] {A, B, C, D, 0, E}));

    private static void assertColors(IndexedImage image, int... expected) {
        assertThat(ArgbImage.of(image, PALETTE).getPixels()).containsExactly(expected);
    }

    @Test
    void transformsMoveTrueColorsWithTheirPixels() {
        assertColors(Orientation.FLIP_HORIZONTAL.apply(IMAGE), C, B, A, E, 0, D);
        assertColors(Orientation.CLOCKWISE.apply(IMAGE), D, A, 0, B, E, C);
        assertColors(IMAGE.crop(new Rect(2, 0, 2, 2)), C, 0, E, 0);
        assertColors(IMAGE.crop(new Rect(0, 1, 3, 1)), D, 0, E);
        assertColors(Resampler.resize(IMAGE.crop(new Rect(0, 0, 2, 1)), 4, 2), A, A, B, B, A, A, B, B);
        assertColors(IMAGE.toBuilder().draw(IMAGE, 1, 0).build(), A, A, B, D, D, E);
    }

    @Test
    void paintingWithTheApproximatingIndexReplacesTheTrueColor() {
        assertColors(IMAGE.toBuilder().set(1, 0, 1).build(), A, GRAY, C, D, 0, E);
        assertColors(IMAGE.toBuilder().fill(new Rect(2, 0, 1, 2), 1).build(), A, B, GRAY, D, 0, GRAY);
        IndexedImage stamp = IndexedImage.of(2, 1, 0, new byte[] {1, 0});
        assertColors(IMAGE.toBuilder().draw(stamp, 0, 0).build(), GRAY, B, C, D, 0, E);
        assertColors(IMAGE.toBuilder().paste(stamp, 0, 0).build(), GRAY, 0, C, D, 0, E);
        assertColors(IMAGE, A, B, C, D, 0, E);
    }

    @Test
    void writingARowReplacesOnlyTheTrueColorsOfChangedIndices() {
        IndexedImage.Builder builder = IMAGE.toBuilder();
        builder.getRow(0)[1] = 2;
        IndexedImage first = builder.build();
        builder.setRow(1, new byte[] {0, 0, 1}, 0);
        assertColors(builder.build(), A, RED, C, 0, 0, E);
        assertColors(first, A, RED, C, D, 0, E);
    }

    @Test
    void remappingKeepsTrueColorsVisible() {
        assertColors(IMAGE.remap(new int[] {0, 2, 1}, 0), A, B, C, D, 0, E);
        IndexedImage erased = IMAGE.remap(new int[] {0, 0, 0}, 0);
        assertColors(erased, A, B, C, D, 0, E);
        assertThat(erased.computeOpaqueBounds()).isEqualTo(IMAGE.getBounds());
        assertThat(IMAGE.withTransparentIndex(1).isOpaqueAt(0, 0)).isTrue();
    }

    @Test
    void comparisonIncludesTrueColors() {
        IndexedImage painted = IMAGE.toBuilder().set(2, 1, 1).build();
        assertThat(painted).isNotEqualTo(IMAGE);
        assertThat(IMAGE.computeDifferenceBounds(painted)).isEqualTo(new Rect(2, 1, 1, 1));
        assertThat(IMAGE.sharesRow(painted, 1)).isFalse();
        assertThat(IMAGE.sharesRow(painted, 0)).isTrue();
        assertThat(Orientation.HALF_TURN.apply(Orientation.HALF_TURN.apply(IMAGE)))
                .isEqualTo(IMAGE);
        assertThat(IMAGE.estimateUnsharedBytes(null))
                .isGreaterThan(IMAGE.withoutTrueColor().estimateUnsharedBytes(null) + 6 * Integer.BYTES);
    }

    @Test
    void paintingOverEveryPixelIsDistinguishedFromDiscardingTrueColors() {
        IndexedImage painted = IMAGE.toBuilder().fill(IMAGE.getBounds(), 2).build();
        assertThat(painted.hasTrueColor()).isFalse();
        assertThat(painted.tracksTrueColor()).isTrue();
        assertThat(IndexedImage.of(3, 2, 0, IMAGE.toBytes()).tracksTrueColor()).isFalse();
        assertColors(IMAGE.withoutTrueColor(), GRAY, GRAY, GRAY, GRAY, 0, GRAY);
    }

    @Test
    void lazyImageIsComputedOnlyWhenRead() {
        AtomicInteger loadCount = new AtomicInteger();
        IndexedImage lazyImage = IndexedImage.createLazyTrueColor(3, 2, 0, new PixelPool(100), () -> {
                    loadCount.incrementAndGet();
                    return IMAGE;
                })
                .remap(new int[] {0, 2, 1}, 0);
        assertThat(lazyImage.hasTrueColor()).isTrue();
        assertThat(loadCount.get()).isEqualTo(0);
        assertColors(lazyImage, A, B, C, D, 0, E);
        assertThat(loadCount.get()).isEqualTo(1);
    }
}
