package inkstack.document.edit;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.createAnimation;
import static inkstack.testing.SpriteFixtures.createLayered;
import static inkstack.testing.SpriteFixtures.flattenFrame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StructureEditsTest {
    private static final Sprite FOUR_FRAMES = createAnimation(
                    parseImage("1"), parseImage("2"), parseImage("3"), parseImage("4"))
            .withTags(List.of(new Tag("a", 0, 1), new Tag("b", 2, 3)));

    private static String describeFrames(Sprite sprite) {
        SpriteFixtures.assertValid(sprite);
        return IntStream.range(0, sprite.getFrameCount())
                        .mapToObj(frame ->
                                String.valueOf(flattenFrame(sprite, frame).get(0, 0)))
                        .collect(Collectors.joining())
                + sprite.tags().stream()
                        .map(tag -> " " + tag.name() + tag.from() + tag.to())
                        .collect(Collectors.joining());
    }

    @Test
    void regionKeyAppliesUntilNextKey() {
        for (int keyCount = 1; keyCount < 10; keyCount++) {
            Region region = new Region(
                    "box",
                    IntStream.range(0, keyCount)
                            .mapToObj(keyIndex -> new Region.Key(2 + 3 * keyIndex, Rect.ofSize(1, 1), null, null))
                            .toList(),
                    UserData.NONE);
            assertThat(region.findKey(1)).isEmpty();
            for (int frame = 2; frame < 35; frame++) {
                assertThat(region.findKey(frame).orElseThrow().frame())
                        .isEqualTo(2 + 3 * Math.min(keyCount - 1, (frame - 2) / 3));
            }
        }
    }

    @Test
    void transferPastLastFrameAppendsFramesUpToLimit() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"))
                .withTags(List.of(new Tag("all", 0, 1)));
        int layerId = sprite.layers().getFirst().id();
        CelRange range = new CelRange(List.of(layerId), 0, 1);
        Sprite extendedSprite = CelEdits.transferCels(sprite, range, List.of(layerId), 3, CelEdits.TransferMode.COPY);
        assertThat(IntStream.range(0, extendedSprite.getFrameCount())
                        .mapToObj(frame -> SpriteFixtures.flattenFrame(extendedSprite, frame)))
                .containsExactly(parseImage("1"), parseImage("2"), parseImage("."), parseImage("1"), parseImage("2"));
        assertThat(extendedSprite.tags()).containsExactly(new Tag("all", 0, 4));
        assertThatThrownBy(() -> CelEdits.transferCels(
                        sprite, range, List.of(layerId), SpriteLimits.MAX_FRAMES - 1, CelEdits.TransferMode.COPY))
                .hasMessageContaining("10001 frames");
    }

    @Test
    void frameEditsUpdateTags() {
        assertThat(describeFrames(FrameEdits.insertFrames(FOUR_FRAMES, 1, 1, 2, FrameEdits.NewFrameContent.COPIES)))
                .isEqualTo("12234 a02 b34");
        assertThat(describeFrames(FrameEdits.insertFrames(FOUR_FRAMES, 0, 0, 1, FrameEdits.NewFrameContent.EMPTY)))
                .isEqualTo("10234 a02 b34");
        assertThat(describeFrames(FrameEdits.deleteFrames(FOUR_FRAMES, 1, 2))).isEqualTo("14 a00 b11");
        assertThat(describeFrames(FrameEdits.deleteFrames(FOUR_FRAMES, 0, 1))).isEqualTo("34 b01");
        assertThat(describeFrames(FrameEdits.moveFrames(FOUR_FRAMES, 0, 1, 2))).isEqualTo("3412 a23 b01");
        assertThat(describeFrames(FrameEdits.moveFrames(FOUR_FRAMES, 0, 0, 1))).isEqualTo("2134 a01 b23");
        assertThat(describeFrames(FrameEdits.moveFrames(FOUR_FRAMES, 0, 0, 2))).isEqualTo("2314 a00 b13");
    }

    @Test
    void frameEditsUpdateRegionKeys() {
        var secondBounds = new Rect(1, 1, 2, 2);
        var region = new Region("hit", Rect.ofSize(1, 1)).withKey(new Region.Key(2, secondBounds, null, null));
        var reversed = FrameEdits.reverseFrames(FOUR_FRAMES.withRegions(List.of(region)), 0, 3)
                .regions()
                .getFirst();

        assertThat(reversed.keys())
                .containsExactly(
                        new Region.Key(0, secondBounds, null, null), new Region.Key(2, Rect.ofSize(1, 1), null, null));
    }

    @Test
    void copiedCelsAreIndependentAndLinkedCelsShareChanges() {
        var range = new CelRange(List.of(0), 0, 1);
        var copied = CelEdits.transferCels(FOUR_FRAMES, range, List.of(0), 3, CelEdits.TransferMode.COPY);
        var linked = CelEdits.transferCels(FOUR_FRAMES, range, List.of(0), 2, CelEdits.TransferMode.LINK);

        assertThat(describeFrames(CelPixels.write(copied, 0, 0, parseImage("9"))))
                .isEqualTo("92312 a01 b24");
        assertThat(describeFrames(CelPixels.write(linked, 0, 0, parseImage("9"))))
                .startsWith("9292");
        assertThat(describeFrames(CelPixels.write(CelEdits.unlinkCels(linked, range), 0, 0, parseImage("9"))))
                .startsWith("9212");
        assertThat(describeFrames(CelEdits.transferCels(FOUR_FRAMES, range, List.of(0), 1, CelEdits.TransferMode.MOVE)))
                .startsWith("0124");
    }

    @Test
    void mergePreservesPixelsAndLinks() {
        var threeFrameSprite = FrameEdits.insertFrames(
                FrameEdits.insertFrames(
                        createLayered(parseImage("11."), parseImage(".2.")), 0, 0, 1, FrameEdits.NewFrameContent.LINKS),
                0,
                0,
                1,
                FrameEdits.NewFrameContent.LINKS);
        var merged = LayerMerge.mergeDown(threeFrameSprite, 1);
        var flipped = CelEdits.mapCels(
                merged,
                CelRange.ofAllCels(merged),
                cel -> cel.withImage(Orientation.FLIP_HORIZONTAL.apply(cel.image())));

        assertThat(merged.layers())
                .singleElement()
                .satisfies(layer -> assertThat(layer.cels().getDistinctCels()).hasSize(1));
        for (int frame = 0; frame < 3; frame++) {
            assertThat(flattenFrame(merged, frame)).isEqualTo(parseImage("12."));
            assertThat(flattenFrame(flipped, frame)).isEqualTo(parseImage(".21"));
        }
    }

    @Test
    void mergingTranslucentLayerAppendsBlendedColor() {
        var sprite = createLayered(parseImage("1"), parseImage("2"))
                .withPalette(Palette.parse("000000 ff8000 0080ff"))
                .updateLayer(1, layer -> layer.withBlending(BlendMode.NORMAL, 51));

        assertThat(Composition.of(LayerMerge.mergeDown(sprite, 1), 0)
                        .renderArgb()
                        .get(0, 0))
                .isEqualTo(0xffcc8033);
    }

    @Test
    void mergeNeverDiscardsHiddenLayer() {
        var sprite = createLayered(parseImage("1"), parseImage("2"), parseImage("3"))
                .updateLayer(1, layer -> layer.withFlag(Layer.Flag.HIDDEN, true));

        assertThatThrownBy(() -> LayerMerge.mergeDown(sprite, 2)).hasMessageContaining("Layer 2");
        assertThat(LayerMerge.flattenVisible(sprite).layers())
                .extracting(Layer::name)
                .containsExactly("Layer 1", "Layer 2");
    }

    @Test
    void layersMoveIntoGroupsButNeverIntoThemselves() {
        var grouped =
                LayerEdits.groupLayers(createLayered(parseImage("1"), parseImage("2"), parseImage("3")), List.of(0, 1));

        assertThat(grouped.getAllLayers()).extracting(Layer::id).containsExactly(3, 0, 1, 2);
        assertThat(LayerEdits.moveLayers(grouped, List.of(2), LayerEdits.InsertPosition.BELOW, 1)
                        .getLayer(3)
                        .children())
                .extracting(Layer::id)
                .containsExactly(0, 2, 1);
        assertThat(LayerEdits.moveLayers(grouped, List.of(3), LayerEdits.InsertPosition.ABOVE, 0))
                .isEqualTo(grouped);
    }

    @Test
    void convertingBackgroundToNormalLayerPreservesColors() {
        var opaque = createAnimation(parseImage(IndexedImage.OPAQUE, "01"));

        assertThat(Composition.of(LayerEdits.setBackground(opaque, 0, false), 0)
                        .renderArgb()
                        .getPixels())
                .containsExactly(0xff000000, 0xffbe4a2f);
    }

    @Test
    void trimTranslatesPixelsPivotAndRegions() {
        var sprite = createAnimation(parseImage(3, "....", ".0..", "...."), parseImage(3, "....", "....", "..1."))
                .withPivot(new Point(2, 3))
                .withRegions(List.of(new Region("r", new Rect(1, 1, 1, 1))));
        var trimmed = SpriteTransforms.trim(sprite);

        assertThat(flattenFrame(trimmed, 0)).isEqualTo(parseImage(3, "0.", ".."));
        assertThat(trimmed.getPivot()).contains(new Point(1, 2));
        assertThat(trimmed.regions().getFirst().keys().getFirst().bounds()).isEqualTo(Rect.ofSize(1, 1));
    }

    @Test
    void spriteTransformsMatchFlattenedImageTransforms() {
        var random = new Random(2);
        for (int iteration = 0; iteration < 200; iteration++) {
            var cel = new Cel(
                    0,
                    random.nextInt(9) - 4,
                    random.nextInt(9) - 4,
                    AsciiImages.createNoise(random, 1 + random.nextInt(12), 1 + random.nextInt(12), 6, 3));
            var sprite = Sprite.createBlank(9, 7, AsciiImages.PALETTE, 3).withCel(0, 0, cel);
            int width = 1 + random.nextInt(30);
            int height = 1 + random.nextInt(30);
            var orientation = Orientation.of(random.nextBoolean(), random.nextBoolean(), random.nextBoolean());

            assertThat(flattenFrame(SpriteTransforms.scale(sprite, width, height), 0))
                    .isEqualTo(Resampler.resize(flattenFrame(sprite, 0), width, height));
            assertThat(flattenFrame(SpriteTransforms.applyOrientation(sprite, orientation), 0))
                    .isEqualTo(orientation.apply(flattenFrame(sprite, 0)));
        }
    }
}
