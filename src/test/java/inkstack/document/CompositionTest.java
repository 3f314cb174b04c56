package inkstack.document;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.createLayered;
import static inkstack.testing.SpriteFixtures.flattenFrame;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompositionTest {
    @Test
    void flattensVisibleLayersToIndices() {
        var sprite = createLayered(parseImage(3, "000."), parseImage(3, ".1.."), parseImage(3, "..22"));

        assertThat(flattenFrame(sprite, 0)).isEqualTo(parseImage(3, "0122"));
        assertThat(flattenFrame(sprite.updateLayer(2, layer -> layer.withFlag(Layer.Flag.HIDDEN, true)), 0))
                .isEqualTo(parseImage(3, "010."));
    }

    @Test
    void zIndexMovesCelAboveHigherLayers() {
        var sprite = createLayered(parseImage("11"), parseImage("2."));

        assertThat(flattenFrame(
                        sprite.withCel(0, 0, sprite.getLayer(0).getCel(0).withZIndex(1)), 0))
                .isEqualTo(parseImage("11"));
    }

    @Test
    void opacityAndBlendModesMixColors() {
        var sprite = createLayered(parseImage("1"), parseImage("2")).withPalette(Palette.parse("000000 ff8000 0080ff"));

        assertThat(Composition.of(sprite.updateLayer(1, layer -> layer.withBlending(BlendMode.NORMAL, 51)), 0)
                        .renderArgb()
                        .get(0, 0))
                .isEqualTo(0xffcc8033);
        assertThat(Composition.of(sprite.updateLayer(1, layer -> layer.withBlending(BlendMode.MULTIPLY, 255)), 0)
                        .renderArgb()
                        .get(0, 0))
                .isEqualTo(0xff004000);
    }

    @Test
    void groupOpacityAppliesToFlattenedGroup() {
        var flatLayers =
                createLayered(parseImage("1"), parseImage("2")).withPalette(Palette.parse("000000 ff0000 0000ff"));
        var grouped = flatLayers.withLayers(
                List.of(Layer.createGroup(2, "Group", flatLayers.layers()).withBlending(BlendMode.NORMAL, 128)));

        assertThat(Composition.of(grouped, 0).renderArgb().get(0, 0)).isEqualTo(0x800000ff);
    }

    @Test
    void writePreservesOffCanvasPixelsAndUpdatesLinkedCels() {
        var cel = new Cel(0, -1, 0, parseImage("12"));
        var sprite = SpriteFixtures.createAnimation(parseImage(".."), parseImage(".."))
                .updateLayer(0, layer -> layer.withCels(CelTrack.of(2, _ -> cel)));
        var painted = CelPixels.write(sprite, 0, 0, parseImage("23"));

        assertThat(painted.getLayer(0).getCel(1).image()).isEqualTo(parseImage("123"));
        assertThat(Composition.of(painted, 1)
                        .computeDifferenceBounds(Composition.of(sprite, 1))
                        .contains(1, 0))
                .isTrue();
    }

    @Test
    void pingPongDoesNotRepeatEndFrames() {
        var tag = new Tag("swing", 0, 3);

        assertThat(tag.withPlayback(Tag.Direction.PING_PONG, 0).getLoopFrames()).containsExactly(0, 1, 2, 3, 2, 1);
        assertThat(tag.withPlayback(Tag.Direction.PING_PONG_REVERSE, 2).getRepeatedFrames())
                .containsExactly(3, 2, 1, 0, 1, 2, 3);
        assertThat(tag.withPlayback(Tag.Direction.REVERSE, 0).getLoopFrames()).containsExactly(3, 2, 1, 0);
    }
}
