package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.ArgbImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import org.junit.jupiter.api.Test;

class ClipboardColorsTest {
    private static final int HALF_RED = 0x80ff0000;
    /** Red at alpha 128 over opaque blue. */
    private static final int RED_OVER_BLUE = 0xff80007f;

    private static DocumentSnapshot createSnapshot() {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("1.."), parseImage("22."))
                .withPalette(Palette.parse("000000 0000ff ff0000"), 0);
        return DocumentSnapshot.of(
                sprite.updateLayer(sprite.layers().getLast().id(), layer -> layer.withBlending(BlendMode.NORMAL, 128)));
    }

    @Test
    void copyMergedGivesBlendedColorsToOtherProgramsAndToPaste() {
        ClipboardContent content = ClipboardEdits.copyMerged(createSnapshot());

        assertThat(content.toArgbImage().getPixels()).containsExactly(RED_OVER_BLUE, HALF_RED, 0);
        assertThat(ArgbImage.of(content.maskedImage().image(), content.palette())
                        .getPixels())
                .containsExactly(RED_OVER_BLUE, HALF_RED, 0);
    }

    @Test
    void copyMergedClearsUnselectedPixels() {
        DocumentSnapshot snapshot = createSnapshot().withSelection(AsciiImages.parseMask("#.#"));

        assertThat(ClipboardEdits.copyMerged(snapshot).toArgbImage().getPixels())
                .containsExactly(RED_OVER_BLUE, 0, 0);
    }

    @Test
    void copyAppliesLayerOpacityForOtherProgramsAndKeepsIndices() {
        ClipboardContent content = ClipboardEdits.copy(createSnapshot());

        assertThat(content.toArgbImage().getPixels()).containsExactly(HALF_RED, HALF_RED, 0);
        assertThat(content.maskedImage().image()).isEqualTo(parseImage("22."));
    }
}
