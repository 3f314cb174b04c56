package inkstack.paint;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Tests scaling, flipping and rotation in {@link ImageTransformer}. */
class ImageTransformerTest {
    private static final Rect LARGE_CLIP = new Rect(-200, -200, 400, 400);

    private static MaskedImage transform(IndexedImage image, UnaryOperator<ImagePlacement> change) {
        return ImageTransformer.apply(
                        MaskedImage.of(image), change.apply(ImagePlacement.of(image.getBounds())), true, LARGE_CLIP)
                .orElseThrow();
    }

    @Test
    void rightAngleRotationsAndFlipsAreExact() {
        var random = new Random(3);
        for (int iteration = 0; iteration < 100; iteration++) {
            IndexedImage image = AsciiImages.createNoise(random, 1 + random.nextInt(12), 1 + random.nextInt(12), 6, 3);
            int quarterTurns = random.nextInt(4);
            MaskedImage rotated = transform(
                    image,
                    box -> box.rotateAround(box.center(), 90 * quarterTurns).flip(true));
            assertThat(rotated.image())
                    .isEqualTo(Orientation.ofQuarterTurns(quarterTurns)
                            .andThen(Orientation.FLIP_HORIZONTAL)
                            .apply(image));
            assertThat(rotated.mask().countPixels()).isEqualTo(image.getWidth() * image.getHeight());
        }
    }

    @Test
    void clippingDoesNotChangeRightAngleRotations() {
        var random = new Random(4);
        for (int iteration = 0; iteration < 100; iteration++) {
            MaskedImage source =
                    MaskedImage.of(AsciiImages.createNoise(random, 2 + random.nextInt(9), 2 + random.nextInt(9), 6, 3));
            ImagePlacement placement = new ImagePlacement(
                    new SubpixelPoint(random.nextInt(9) / 2.0, random.nextInt(9) / 2.0),
                    source.image().getWidth() * (random.nextBoolean() ? 1 : -1),
                    source.image().getHeight() * (random.nextBoolean() ? 1 : -1),
                    90 * random.nextInt(1, 4));
            MaskedImage unclipped =
                    ImageTransformer.apply(source, placement, true, LARGE_CLIP).orElseThrow();
            Rect bounds = unclipped.getBounds();
            Rect clip = new Rect(bounds.x(), bounds.y(), bounds.width() - 1, bounds.height());
            assertThat(ImageTransformer.apply(source, placement, true, clip))
                    .contains(new MaskedImage(
                            unclipped.image().crop(Rect.ofSize(clip.width(), clip.height())), Mask.of(clip)));
        }
    }

    @Test
    void handleScalesFromOppositeHandleAndFlipsBeyondIt() {
        MaskedImage doubled =
                transform(parseImage("12"), box -> box.resizeByHandle(1, 1, new SubpixelPoint(4, 1), true, false));
        assertThat(doubled.image()).isEqualTo(parseImage("1122", "1122"));
        assertThat(doubled.getBounds()).isEqualTo(Rect.ofSize(4, 2));
        MaskedImage mirrored =
                transform(parseImage("12"), box -> box.resizeByHandle(1, 0, new SubpixelPoint(-2, 9), false, false));
        assertThat(mirrored.image()).isEqualTo(parseImage("21"));
        assertThat(mirrored.getBounds()).isEqualTo(new Rect(-2, 0, 2, 1));
    }

    @Test
    void samplerMatchesThreeScale2xPasses() {
        IndexedImage image =
                AsciiImages.createNoise(new Random(5), 14, 11, 3, 0).remap(new int[] {0, 4, 4}, 0);
        IndexedImage upscaled = applyScale2x(
                applyScale2x(applyScale2x(image.crop(image.getBounds().grow(4)))));
        var sampler = new Scale2xSampler(MaskedImage.of(image), true);
        var sampled = IndexedImage.builder(14 * 8, 11 * 8, 0);
        for (int y = 0; y < sampled.getHeight(); y++) {
            for (int x = 0; x < sampled.getWidth(); x++) {
                sampled.set(x, y, sampler.sample((x + 0.5) / 8, (y + 0.5) / 8));
            }
        }
        assertThat(sampled.build()).isEqualTo(upscaled.crop(sampled.getBounds().translate(32, 32)));
    }

    private static IndexedImage applyScale2x(IndexedImage image) {
        var out = IndexedImage.builder(image.getWidth() * 2, image.getHeight() * 2, 0);
        for (int y = 1; y < image.getHeight() - 1; y++) {
            for (int x = 1; x < image.getWidth() - 1; x++) {
                int up = image.get(x, y - 1);
                int down = image.get(x, y + 1);
                int left = image.get(x - 1, y);
                int right = image.get(x + 1, y);
                int center = image.get(x, y);
                boolean edge = up != down && left != right;
                out.set(2 * x, 2 * y, edge && left == up ? left : center)
                        .set(2 * x + 1, 2 * y, edge && right == up ? right : center);
                out.set(2 * x, 2 * y + 1, edge && left == down ? left : center)
                        .set(2 * x + 1, 2 * y + 1, edge && right == down ? right : center);
            }
        }
        return out.build();
    }

    @Test
    void rotationAddsNoColorsAndPreservesArea() {
        IndexedImage disc = new OutlineFilter(0, false, OutlineFilter.ROUND)
                .applyTo(Ink.ofSolid(5)
                        .applyTo(
                                IndexedImage.createBlank(34, 24, 3),
                                ShapeRasterizer.rasterizeEllipse(new Rect(2, 2, 30, 20), true)));
        for (int degrees = 5; degrees < 360; degrees += 14) {
            int angle = degrees;
            IndexedImage rotated = transform(disc, box -> box.rotateAround(box.center(), angle))
                    .image();
            assertThat(rotated.getUsedIndices().stream()).containsExactly(0, 3, 5);
            assertThat(rotated.computeHistogram()[5]).isCloseTo(disc.computeHistogram()[5], within(15));
        }
    }
}
