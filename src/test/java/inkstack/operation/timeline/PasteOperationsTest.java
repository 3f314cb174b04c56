package inkstack.operation.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.document.edit.CelEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PasteOperationsTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int GRAY = 0xff808080;

    private static IndexedImage createImage(int transparentIndex, int left, int right) {
        return IndexedImage.of(2, 1, transparentIndex, new byte[] {(byte) left, (byte) right});
    }

    /** Frames 0 and 1 are linked and show red and nothing; frame 2 shows green and red. Index 2 is transparent. */
    private static Sprite createSource() {
        Sprite sprite = Sprite.ofFrames(
                List.of(createImage(2, 0, 2), createImage(2, 0, 2), createImage(2, 1, 0)),
                Palette.of(RED, GREEN, GRAY));
        return CelEdits.linkCels(sprite, new CelRange(List.of(0), 0, 1))
                .withFrames(List.of(new AnimationFrame(30), new AnimationFrame(70), new AnimationFrame(250)))
                .withTags(List.of(new Tag("hit", 1, 2)))
                .withRegions(List.of(new Region("box", Rect.ofSize(1, 1))
                        .withKey(new Region.Key(2, Rect.ofSize(2, 1), null, null))));
    }

    private static Sprite createTarget() {
        return Sprite.of(createImage(0, 1, 2), Palette.of(RED, BLUE, GREEN)).withTags(List.of(new Tag("idle", 0, 0)));
    }

    private static Sprite paste(Operation operation, Sprite source, Sprite target) {
        Sprite result = operation
                .with(PasteOperations.SOURCE, Optional.of(source))
                .applyTo(DocumentSnapshot.of(target))
                .sprite();
        SpriteFixtures.assertValid(result);
        return result;
    }

    private static int[] renderFrame(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    @Test
    void framesKeepColorsDurationsLinksTagsAndRegions() {
        Sprite result = paste(PasteOperations.PASTE_FRAMES_AFTER, createSource(), createTarget());

        assertThat(result.frames()).extracting(AnimationFrame::durationMillis).containsExactly(100, 30, 70, 250);
        assertThat(renderFrame(result, 0)).containsExactly(BLUE, GREEN);
        assertThat(renderFrame(result, 2)).containsExactly(RED, 0);
        assertThat(renderFrame(result, 3)).containsExactly(GREEN, RED);
        assertThat(result.palette().toArray()).containsExactly(RED, BLUE, GREEN, RED);
        assertThat(result.layers()).hasSize(1);
        assertThat(result.getLayer(0).cels().findFirstFrames(_ -> true)).containsExactly(0, 1, 3);
        assertThat(result.tags()).containsExactly(new Tag("idle", 0, 0), new Tag("hit", 2, 3));
        assertThat(result.regions().getFirst().keys())
                .extracting(Region.Key::frame)
                .containsExactly(1, 3);
    }

    @Test
    void fullPaletteKeepsMissingColorsAsTrueColors() {
        Palette full = Palette.of(IntStream.range(0, 256)
                .map(level -> Argb.of(level, level, level))
                .toArray());
        Sprite result = paste(PasteOperations.PASTE_LAYERS, createSource(), Sprite.createBlank(2, 1, full, 0));

        assertThat(result.palette()).isEqualTo(full);
        assertThat(renderFrame(result, 2)).containsExactly(GREEN, RED);
    }

    @Test
    void indexedCelsReplaceTrueColorCels() {
        Sprite target = Sprite.of(
                createImage(0, 1, 1).withTrueColors(new ArgbImage(2, 1, new int[] {GRAY, GRAY})), Palette.of(0, BLUE));
        Sprite result = paste(PasteOperations.PASTE_CELS, createSource(), target);

        assertThat(renderFrame(result, 0)).containsExactly(RED, 0);
        assertThat(result.frames()).extracting(AnimationFrame::durationMillis).containsExactly(100, 70, 250);
    }

    @Test
    void linkedCelsWithDifferentFramePalettesKeepTheirColors() {
        Sprite source = createSource()
                .withFrames(List.of(
                        new AnimationFrame(1),
                        new AnimationFrame(1, Palette.of(GRAY, GREEN, GRAY)),
                        new AnimationFrame(1)));
        Sprite result = paste(PasteOperations.PASTE_FRAMES, source, createTarget());

        assertThat(renderFrame(result, 0)).containsExactly(RED, 0);
        assertThat(renderFrame(result, 1)).containsExactly(GRAY, 0);
    }

    @Test
    void backgroundKeepsTheColorOfItsTransparentIndex() {
        Sprite source =
                Sprite.of(createImage(IndexedImage.OPAQUE, 0, 1), createTarget().palette());

        assertThat(renderFrame(paste(PasteOperations.PASTE_LAYERS, source, createTarget()), 0))
                .containsExactly(RED, BLUE);
    }

    @Test
    void groupWithTilemapBringsItsTilesetOnce() {
        Tileset tileset = new Tileset(
                0,
                "Tiles",
                List.of(new Tileset.Tile(createImage(2, 2, 2)), new Tileset.Tile(createImage(2, 1, 0))),
                UserData.NONE);
        Layer map = Layer.createTilemapLayer(1, "Map", 0)
                .withCel(
                        0,
                        new Cel(0, 0, 0, tileset.getTileImage(1)).withTiles(TileGrid.createFilled(1, 1, 1), tileset));
        Sprite source = createSource()
                .withTilesets(List.of(tileset))
                .withLayers(List.of(Layer.createGroup(0, "Level", List.of(map))));
        Sprite result = paste(
                PasteOperations.PASTE_LAYERS, source, paste(PasteOperations.PASTE_LAYERS, source, createTarget()));

        assertThat(result.tilesets()).hasSize(1);
        assertThat(result.getAllLayers())
                .extracting(Layer::name)
                .containsExactly("Layer 1", "Level", "Map", "Level", "Map");
        assertThat(renderFrame(result, 0)).containsExactly(GREEN, RED);
    }

    @Test
    void onlyContinuousLayersLinkToTheOriginals() {
        for (boolean isContinuous : List.of(false, true)) {
            Sprite sprite = createSource().updateLayer(0, layer -> layer.withFlag(Layer.Flag.CONTINUOUS, isContinuous));
            Sprite result = PasteOperations.PASTE_FRAMES
                    .applyTo(DocumentSnapshot.of(sprite))
                    .sprite();

            assertThat(result.getLayer(0).cels().areLinked(0, 1)).isEqualTo(isContinuous);
            assertThat(result.palette()).isEqualTo(sprite.palette());
        }
    }

    @Test
    void rejectsCelsForLockedLayer() {
        Sprite target = createTarget().updateLayer(0, layer -> layer.withFlag(Layer.Flag.LOCKED, true));

        assertThatThrownBy(() -> paste(PasteOperations.PASTE_CELS, createSource(), target))
                .hasMessage("“Layer 1” is locked");
    }
}
