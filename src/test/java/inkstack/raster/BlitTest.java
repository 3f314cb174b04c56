package inkstack.raster;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.testing.AsciiImages;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlitTest {
    private static final Texture ARROW = Texture.of(parseImage("1.2", "345"));

    @Test
    void blitAppliesClippingAndSwap() {
        Framebuffer framebuffer = new Framebuffer(4, 3);
        new Blitter().draw(framebuffer, ARROW, -1, -1);
        new Blitter().setSwap(Swap.of(index -> index + 1)).draw(framebuffer, ARROW.getMirrored(), 1, 2);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("45..", "....", ".3.2"));
    }

    @Test
    void blitIsExactAtWordBoundaryWidths() {
        Random random = new Random(9);
        for (int width : new int[] {1, 63, 64, 65, 127, 128, 129}) {
            IndexedImage image = AsciiImages.createNoise(random, width, 9, 3, 0);
            Framebuffer framebuffer = new Framebuffer(width, 9);
            new Blitter().draw(framebuffer, Texture.of(image), 0, 0);
            assertThat(framebuffer.toImage(0)).isEqualTo(image);
        }
    }

    @Test
    void batchClampsDepthLikeBlitter() {
        Texture texture = Texture.of(AsciiImages.createNoise(new Random(1), 11, 20, 4, 0));
        for (int depth : new int[] {-3, 9, Framebuffer.NEAREST + 9}) {
            Framebuffer expected = new Framebuffer(16, 24);
            Framebuffer actual = new Framebuffer(16, 24);
            new Blitter().setDepth(depth, -1.5).draw(expected, texture, 2, 1);
            SpriteBatch batch = new SpriteBatch();
            batch.add(texture, 2, 1, depth, -1.5, Surface.UNLIT, Swap.NONE);
            batch.flush(actual);
            assertThat(actual.getCells()).isEqualTo(expected.getCells());
        }
    }

    @Test
    void orientationTransformsImagesAndRectsConsistently() {
        IndexedImage image = AsciiImages.createNoise(new Random(2), 71, 37, 200, 0).toBuilder()
                .paste(IndexedImage.createBlank(71, 3, 0), 0, 5)
                .build();
        for (Orientation orientation : Orientation.values()) {
            IndexedImage.Builder expected =
                    IndexedImage.builder(orientation.swapsAxes() ? 37 : 71, orientation.swapsAxes() ? 71 : 37, 0);
            for (int pixelIndex = 0; pixelIndex < 71 * 37; pixelIndex++) {
                expected.fill(
                        orientation.apply(new Rect(pixelIndex % 71, pixelIndex / 71, 1, 1), 71, 37),
                        image.get(pixelIndex % 71, pixelIndex / 71));
            }
            assertThat(orientation.apply(image)).as("%s", orientation).isEqualTo(expected.build());
        }
    }

    @Test
    void scaledBlitSamplesAtPixelCenters() {
        Framebuffer framebuffer = new Framebuffer(6, 3);
        new Blitter().drawScaled(framebuffer, ARROW, -1, -1, 6, 4);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("1..22.", "34455.", "34455."));
    }

    @Test
    void batchOutputMatchesBlitter() {
        Random random = new Random(4);
        SpriteBatch batch = new SpriteBatch();
        for (int iteration = 0; iteration < 40; iteration++) {
            Framebuffer expected = new Framebuffer(1 + random.nextInt(200), 1 + random.nextInt(40));
            Arrays.setAll(expected.getCells(), _ -> Framebuffer.packCell(random.nextInt(3000), Surface.UP, 200));
            Framebuffer actual = new Framebuffer(expected.getWidth(), expected.getHeight());
            Arrays.setAll(actual.getCells(), pixelIndex -> expected.getCells()[pixelIndex]);
            for (int spriteIndex = 0; spriteIndex < 30; spriteIndex++) {
                Texture texture = Texture.of(AsciiImages.createNoise(
                        random, 1 + random.nextInt(150), 1 + random.nextInt(30), 4, iteration % 5 - 1));
                int left = random.nextInt(340) - 140;
                int top = random.nextInt(70) - 30;
                int depth = 1000 + 300 * random.nextInt(8);
                int offset = 4 * spriteIndex;
                Swap swap = spriteIndex % 2 == 0 ? Swap.NONE : Swap.of(index -> index + offset);
                new Blitter()
                        .setDepth(depth, -2.5)
                        .setSurface(Surface.SPRITE)
                        .setSwap(swap)
                        .draw(expected, texture, left, top);
                batch.add(texture, left, top, depth, -2.5, Surface.SPRITE, swap);
            }
            batch.flush(actual);
            assertThat(actual.getCells()).isEqualTo(expected.getCells());
        }
    }
}
