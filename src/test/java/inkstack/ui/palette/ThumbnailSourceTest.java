package inkstack.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests {@link ThumbnailSource}. */
class ThumbnailSourceTest {
    private static final Palette PALETTE = Palette.parse("00000000 ff0000 00ff00");
    private static final Sprite EMPTY_STACK = SpriteStacks.createBlank(Sprite.createBlank(8, 8, PALETTE, 0), 4);

    @Test
    void stackThumbnailShowsSidesBelowTopSlice() {
        Sprite stack = EMPTY_STACK;
        for (int sliceIndex = 0; sliceIndex < 4; sliceIndex++) {
            stack = CelPixels.write(
                    stack,
                    StackSlices.getSliceLayers(stack).get(sliceIndex).id(),
                    0,
                    IndexedImage.createBlank(8, 8, 0).toBuilder()
                            .fill(stack.getBounds(), sliceIndex < 3 ? 1 : 2)
                            .build());
        }
        ThumbnailSource source = new ThumbnailSource(stack);
        BufferedImage thumbnail =
                source.renderThumbnail(0, PALETTE.withColor(1, 0xff0000ff), source.getArtBounds(0), 64);
        assertThat(CliExportFixture.getArgbPixels(thumbnail))
                .contains(0xff0000ff, 0xff00ff00)
                .doesNotContain(0xffff0000);
    }

    @Test
    void artBoundsCoverAllFramesOfTagWithOnePixelMargin() {
        IndexedImage blank = IndexedImage.createBlank(32, 32, 0);
        Sprite sprite = Sprite.ofFrames(
                        List.of(
                                blank.toBuilder().set(10, 12, 1).build(),
                                blank.toBuilder().set(14, 13, 1).build(),
                                blank.toBuilder().set(31, 0, 1).build()),
                        PALETTE)
                .withTags(List.of(new Tag("walk", 0, 1), new Tag("jump", 2, 2)));
        ThumbnailSource source = new ThumbnailSource(sprite);
        assertThat(source.getArtBounds(0)).isEqualTo(new Rect(9, 11, 7, 4));
        assertThat(source.getArtBounds(2)).isEqualTo(new Rect(30, 0, 2, 2));
    }

    @Test
    void artBoundsExcludeBackgroundColor() {
        Sprite sprite = Sprite.of(
                IndexedImage.builder(16, 16, IndexedImage.OPAQUE)
                        .fill(Rect.ofSize(16, 16), 2)
                        .set(5, 6, 1)
                        .build(),
                PALETTE);
        assertThat(new ThumbnailSource(sprite).getArtBounds(0)).isEqualTo(new Rect(4, 5, 3, 3));
    }

    @Test
    void emptyStackThumbnailIsTransparent() {
        assertThat(CliExportFixture.getArgbPixels(
                        new ThumbnailSource(EMPTY_STACK).renderThumbnail(0, PALETTE, EMPTY_STACK.getBounds(), 64)))
                .containsOnly(0);
    }
}
