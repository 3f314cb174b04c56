package inkstack.document.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.AnimationFrame;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StackEditsTest {
    private static final Sprite MODEL =
            SpriteStacks.of(List.of(parseImage("123", "456"), parseImage("7..", "..8")), AsciiImages.PALETTE);

    private static List<IndexedImage> renderValidatedSlices(Sprite sprite, int frame) {
        SpriteFixtures.assertValid(sprite);
        return StackSlices.renderSlices(sprite, frame);
    }

    private static Sprite createAnimatedStack() {
        return SpriteStacks.withSlices(
                MODEL.withFrames(List.of(new AnimationFrame(80), new AnimationFrame(40))),
                List.of(
                        List.of(parseImage("1."), parseImage(".."), parseImage("3.")),
                        List.of(parseImage(".1"), parseImage(".."), parseImage(".3"))));
    }

    @Test
    void computesFrontAndSideSections() {
        assertThat(VoxelVolume.of(MODEL, 0).getRowSection(1)).isEqualTo(parseImage("..8", "456"));
        assertThat(VoxelVolume.of(MODEL, 0).getColumnSection(0)).isEqualTo(parseImage("7.", "14"));
    }

    @Test
    void reslicingEditsRejectLockedLayers() {
        Sprite locked = MODEL.updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true));
        assertThatThrownBy(() -> FrameSliceConverter.toFrames(locked)).hasMessage("“Slice 2” is locked");
        assertThatThrownBy(() -> StackTransform.TIP_LEFT.applyTo(locked)).hasMessage("“Slice 2” is locked");
    }

    @Test
    void rotatesWithoutMirroring() {
        assertThat(renderValidatedSlices(StackTransform.TIP_FORWARD.applyTo(MODEL), 0))
                .containsExactly(parseImage("456", "..8"), parseImage("123", "7.."));
        assertThat(renderValidatedSlices(StackTransform.TIP_RIGHT.applyTo(MODEL), 0))
                .containsExactly(parseImage("3.", "68"), parseImage("2.", "5."), parseImage("17", "4."));
        assertThat(renderValidatedSlices(
                        StackTransform.TIP_BACKWARD.applyTo(StackTransform.TIP_FORWARD.applyTo(MODEL)), 0))
                .isEqualTo(renderValidatedSlices(MODEL, 0));
        assertThat(renderValidatedSlices(StackTransform.TIP_LEFT.applyTo(StackTransform.TIP_RIGHT.applyTo(MODEL)), 0))
                .isEqualTo(renderValidatedSlices(MODEL, 0));
    }

    @Test
    void flipRenumbersDefaultNamesAndPreservesCustomNames() {
        Sprite flipped =
                StackTransform.FLIP_UPSIDE_DOWN.applyTo(MODEL.updateLayer(0, layer -> layer.withName("Chassis")));
        assertThat(renderValidatedSlices(flipped, 0))
                .containsExactly(parseImage("7..", "..8"), parseImage("123", "456"));
        assertThat(flipped.layers()).extracting(Layer::name).containsExactly("Slice 1", "Chassis");
    }

    @Test
    void copyUpFillsEmptySlicesInAllFramesAndOthersInOne() {
        Sprite copied = SliceEdits.copySliceUp(createAnimatedStack(), 0, 3, 0);
        assertThat(renderValidatedSlices(copied, 0))
                .containsOnly(parseImage("1."))
                .hasSize(4);
        assertThat(renderValidatedSlices(copied, 1))
                .containsExactly(parseImage(".1"), parseImage(".1"), parseImage(".3"), parseImage(".1"));
        assertThatThrownBy(() -> SliceEdits.copySliceUp(
                        MODEL.updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true)), 0, 1, 0))
                .hasMessageContaining("locked");
    }

    @Test
    void addsDuplicatesAndDeletesSlices() {
        assertThat(renderValidatedSlices(SliceEdits.addSliceAbove(MODEL, 0), 0))
                .containsExactly(parseImage("123", "456"), parseImage("...", "..."), parseImage("7..", "..8"));
        assertThat(renderValidatedSlices(SliceEdits.deleteSlices(SliceEdits.duplicateSlice(MODEL, 1), 0, 0), 0))
                .containsExactly(parseImage("7..", "..8"), parseImage("7..", "..8"));
    }

    @Test
    void animatedStackRoundTripsThroughFrames() {
        Sprite frames = FrameSliceConverter.toFrames(createAnimatedStack());
        SpriteFixtures.assertValid(frames);
        assertThat(IntStream.range(0, 6).mapToObj(frame -> SpriteFixtures.flattenFrame(frames, frame)))
                .containsExactly(
                        parseImage("1."),
                        parseImage(".."),
                        parseImage("3."),
                        parseImage(".1"),
                        parseImage(".."),
                        parseImage(".3"));
        assertThat(SpriteFixtures.normalizeIds(FrameSliceConverter.toSlices(frames)))
                .isEqualTo(createAnimatedStack());
    }

    @Test
    void tagsAndRegionKeysFollowTheirFrames() {
        Region hitbox = new Region("hitbox", new Rect(0, 0, 1, 1));
        Tag drive = new Tag("drive", 1, 1).withPlayback(Tag.Direction.REVERSE, 2);
        Sprite stack = createAnimatedStack()
                .withTags(List.of(new Tag("Frame 1", 0, 1), drive))
                .withRegions(List.of(hitbox.withKey(new Region.Key(1, new Rect(1, 0, 1, 1), null, null))));
        Sprite frames = FrameSliceConverter.toFrames(stack);
        assertThat(frames.tags())
                .containsExactly(
                        new Tag("Frame 1", 0, 2),
                        new Tag("Frame 2", 3, 5),
                        new Tag("Frame 1", 0, 5),
                        drive.withRange(3, 5));
        assertThat(frames.regions().getFirst().keys())
                .extracting(Region.Key::frame)
                .containsExactly(0, 3);
        assertThat(SpriteFixtures.normalizeIds(FrameSliceConverter.toSlices(frames)))
                .isEqualTo(stack);
    }

    @Test
    void layersRoundTripThroughSlices() {
        Sprite layered = SpriteFixtures.createAnimation(parseImage("1."), parseImage("2."));
        layered = layered.withLayers(List.of(
                layered.getLayer(0),
                Layer.createImageLayer(1, "Trim")
                        .withCels(CelTrack.ofImages(List.of(parseImage(".3"), parseImage(".4"))))));
        Sprite stack = FrameSliceConverter.toSlices(layered);
        assertThat(renderValidatedSlices(stack, 0)).containsExactly(parseImage("13"), parseImage("24"));
        assertThat(StackSlices.findPaintLayer(
                                stack,
                                1,
                                stack.layers().getFirst().children().getFirst().id())
                        .name())
                .isEqualTo("Layer 1");
        assertThat(SpriteFixtures.normalizeIds(FrameSliceConverter.toFrames(stack)))
                .isEqualTo(layered);
    }
}
