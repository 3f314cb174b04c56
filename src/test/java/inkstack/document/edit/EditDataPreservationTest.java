package inkstack.document.edit;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.assertValid;
import static inkstack.testing.SpriteFixtures.createAnimation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.CelRange;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.TileLayout;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.FrameSliceConverter;
import inkstack.document.stack.SliceEdits;
import inkstack.document.stack.StackTransform;
import inkstack.document.tile.TilesetEdits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Verifies that edits do not link unrelated cels or make opaque pixels transparent. */
class EditDataPreservationTest {
    /** Its first pixel is black, with the index that is transparent on other layers. */
    private static final Sprite BACKGROUND = createAnimation(parseImage(IndexedImage.OPAQUE, "01"));

    private static final int[] COLORS = {Argb.BLACK, AsciiImages.PALETTE.get(1)};

    private static int[] renderLayerColors(Sprite sprite, Layer layer) {
        assertValid(sprite);
        return Composition.of(sprite, List.of(layer), 0).renderArgb().getPixels();
    }

    @Test
    void repeatedCopiesDoNotCreateLinks() {
        Sprite frameCopies = createAnimation(parseImage("1"));
        Sprite celCopies = frameCopies;
        for (int lastFrame = 0; lastFrame < 99; lastFrame++) {
            frameCopies = FrameEdits.insertFrames(
                    frameCopies, lastFrame, lastFrame, lastFrame + 1, FrameEdits.NewFrameContent.COPIES);
            celCopies = CelEdits.transferCels(
                    celCopies, CelRange.of(0, lastFrame), List.of(0), lastFrame + 1, CelEdits.TransferMode.COPY);
        }
        assertThat(frameCopies.getLayer(0).cels().getDistinctCels()).hasSize(100);
        assertThat(celCopies.getLayer(0).cels().getDistinctCels()).hasSize(100);
    }

    @Test
    void frameSliceRoundTripsDoNotCreateLinks() {
        Sprite sprite = createAnimation(Collections.nCopies(32, parseImage("1")).toArray(IndexedImage[]::new))
                .withTags(List.of(new Tag("Frame 1", 0, 15), new Tag("Frame 2", 16, 31)));
        for (int iteration = 0; iteration < 10; iteration++) {
            sprite = FrameSliceConverter.toFrames(FrameSliceConverter.toSlices(sprite));
        }
        assertThat(sprite.layers().getFirst().cels().getDistinctCels()).hasSize(32);
    }

    @Test
    void copyingBackgroundPreservesColors() {
        Sprite duplicated = LayerEdits.duplicateLayers(BACKGROUND, List.of(0), LayerEdits.InsertPosition.ABOVE, 0);
        assertThat(renderLayerColors(duplicated, duplicated.getLayer(1))).isEqualTo(COLORS);

        Sprite twoLayerSprite = LayerEdits.insertLayers(
                BACKGROUND, List.of(Layer.createImageLayer(1, "Above")), LayerEdits.InsertPosition.ABOVE, 0);
        Sprite moved =
                CelEdits.transferCels(twoLayerSprite, CelRange.of(0, 0), List.of(1), 0, CelEdits.TransferMode.MOVE);
        assertThat(renderLayerColors(moved, moved.getLayer(1))).isEqualTo(COLORS);
    }

    @Test
    void copyingEmptyCelKeepsBackgroundOpaque() {
        Sprite twoLayerSprite = LayerEdits.insertLayers(
                BACKGROUND, List.of(Layer.createImageLayer(1, "Above")), LayerEdits.InsertPosition.ABOVE, 0);
        Sprite cleared =
                CelEdits.transferCels(twoLayerSprite, CelRange.of(1, 0), List.of(0), 0, CelEdits.TransferMode.COPY);
        assertThat(renderLayerColors(cleared, cleared.getLayer(0))).containsExactly(Argb.BLACK, Argb.BLACK);
    }

    @Test
    void upperSlicesAreNeverBackgroundLayers() {
        Sprite copied = SliceEdits.copySliceUp(BACKGROUND, 0, 1, 0);
        for (Sprite stack : List.of(
                copied,
                SliceEdits.duplicateSlice(BACKGROUND, 0),
                SliceEdits.repeatSlices(BACKGROUND, 2),
                StackTransform.FLIP_UPSIDE_DOWN.applyTo(SliceEdits.addSliceAbove(BACKGROUND, 0)))) {
            Layer topSlice = stack.layers().get(1);
            assertThat(topSlice.hasFlag(Layer.Flag.BACKGROUND)).isFalse();
            assertThat(renderLayerColors(stack, topSlice)).isEqualTo(COLORS);
        }
    }

    @Test
    void newTransparentIndexIsUnusedByTiles() {
        Sprite fullPaletteSprite = BACKGROUND.withPalette(AsciiImages.PALETTE.resize(Palette.MAX_SIZE));
        Sprite tiled = TilesetEdits.addTileset(
                fullPaletteSprite,
                TilesetEdits.createEmptyTileset(fullPaletteSprite, "Tiles", TileLayout.SQUARE, 1, 1)
                        .append(List.of(parseImage("2"))));
        assertThat(BackgroundLayerConversion.withUnusedTransparentIndex(tiled)
                        .getTileset(0)
                        .getTileImage(1))
                .isEqualTo(parseImage(3, "2"));
    }

    @Test
    void lockedDescendantPreventsDeletingOrMergingGroup() {
        Sprite sprite = LayerEdits.groupLayers(
                        SpriteFixtures.createLayered(parseImage("1"), parseImage("2")), List.of(1))
                .updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true));
        List<Runnable> edits = List.of(
                () -> LayerEdits.deleteLayers(sprite, List.of(2)),
                () -> LayerMerge.mergeDown(sprite, 2),
                () -> LayerMerge.flattenVisible(sprite),
                () -> SliceEdits.deleteSlices(sprite, 1, 1),
                () -> SliceEdits.copySliceUp(sprite, 0, 1, 0));
        assertThatThrownBy(() -> LayerEdits.setBackground(sprite.withLayers(List.of(sprite.getLayer(1))), 1, true))
                .hasMessage("“Layer 2” is locked");
        edits.forEach(edit -> assertThatThrownBy(edit::run).hasMessage("“Layer 2” is locked"));
    }

    @Test
    void scaleRejectsCelTooLargeToSave() {
        Sprite cropped =
                SpriteTransforms.resizeCanvas(createAnimation(IndexedImage.createBlank(4096, 1, 0)), Rect.ofSize(1, 1));
        assertThatThrownBy(() -> SpriteTransforms.scale(cropped, 32, 1)).hasMessageContaining("outside the canvas");
    }

    @Test
    void duplicatingLayersEnforcesLayerLimit() {
        Sprite halfLimitSprite = BACKGROUND.withLayers(List.of(Layer.createGroup(
                0,
                "Half",
                IntStream.rangeClosed(1, SpriteLimits.MAX_LAYERS / 2)
                        .mapToObj(id -> Layer.createImageLayer(id, ""))
                        .toList())));
        List<Runnable> edits = List.of(
                () -> LayerEdits.duplicateLayers(halfLimitSprite, List.of(0), LayerEdits.InsertPosition.ABOVE, 0),
                () -> SliceEdits.duplicateSlice(halfLimitSprite, 0),
                () -> FrameSliceConverter.toSlices(
                        halfLimitSprite.withFrames(List.of(AnimationFrame.DEFAULT, AnimationFrame.DEFAULT))));
        edits.forEach(edit -> assertThatThrownBy(edit::run).hasMessage("the sprite would have 8194 layers (max 8192)"));
    }

    @Test
    void backgroundWithFullPaletteConvertsWithoutTransparentPixels() {
        Palette fullPalette = Palette.of(
                IntStream.range(0, 256).map(blue -> 0xff000000 | blue).toArray());
        Sprite sprite = Sprite.of(parseImage(IndexedImage.OPAQUE, "01"), fullPalette);

        Sprite converted = LayerEdits.setBackground(sprite, 0, false);

        assertThat(Composition.of(converted, 0).renderArgb().getPixels()).containsExactly(0xff000000, 0xff000001);
    }
}
