package inkstack.testing;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Small sprite fixtures, and assertions of the invariants of every sprite. */
public final class SpriteFixtures {
    private SpriteFixtures() {}

    /** Creates a sprite with one layer, of id 0, and one frame per image. */
    public static Sprite createAnimation(IndexedImage... frames) {
        return Sprite.ofFrames(List.of(frames), AsciiImages.PALETTE);
    }

    /** Creates a sprite with one frame and one layer per image, bottom first, with ids from 0. */
    public static Sprite createLayered(IndexedImage... images) {
        var layers = IntStream.range(0, images.length)
                .mapToObj(id -> Layer.createImageLayer(id, "Layer " + (id + 1))
                        .withCels(CelTrack.ofImages(List.of(images[id]))))
                .toList();
        return createAnimation(images[0]).withLayers(layers);
    }

    public static IndexedImage flattenFrame(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).indices();
    }

    /**
     * Returns {@code sprite} with sequential ids from 0. Files store no ids, so compare a reloaded sprite with this.
     */
    public static Sprite normalizeIds(Sprite sprite) {
        var layerIds = sprite.getAllLayers().stream().map(Layer::id).toList();
        var tilesetIds = sprite.tilesets().stream().map(Tileset::id).toList();
        return sprite.withTilesets(sprite.tilesets().stream()
                        .map(tileset -> tileset.withId(tilesetIds.indexOf(tileset.id())))
                        .toList())
                .mapLayers(layer -> {
                    var celIds =
                            layer.cels().getDistinctCels().stream().map(Cel::id).toList();
                    var result = layer.withId(layerIds.indexOf(layer.id()))
                            .withCels(layer.cels().map(cel -> cel.withId(celIds.indexOf(cel.id()))));
                    return layer.kind() == Layer.Kind.TILEMAP
                            ? result.withTileset(tilesetIds.indexOf(layer.tilesetId()))
                            : result;
                });
    }

    public static void assertValid(Sprite sprite) {
        assertThat(sprite.transparentIndex())
                .as("transparent index")
                .isBetween(0, sprite.palette().size() - 1);
        assertThat(sprite.getAllLayers())
                .as("layers")
                .isNotEmpty()
                .extracting(Layer::id)
                .doesNotHaveDuplicates();
        assertThat(sprite.getAllLayers().stream().skip(1))
                .as("layers above the bottom one")
                .noneMatch(layer -> layer.hasFlag(Layer.Flag.BACKGROUND));
        for (Tag tag : sprite.tags()) {
            assertThat(List.of(0, tag.from(), tag.to(), sprite.getFrameCount() - 1))
                    .as("tag %s", tag)
                    .isSorted();
        }
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            assertThat(sprite.getFramePalette(frame).size())
                    .isEqualTo(sprite.palette().size());
        }
        for (Tileset tileset : sprite.tilesets()) {
            tileset.tiles().forEach(tile -> assertImageMatchesPalette(tile.image(), sprite, sprite.transparentIndex()));
        }
        sprite.getAllLayers().forEach(layer -> assertValid(sprite, layer));
    }

    private static void assertValid(Sprite sprite, Layer layer) {
        assertThat(layer.cels().getLength())
                .as("cels of %s", layer.name())
                .isLessThanOrEqualTo(layer.isGroup() ? 0 : sprite.getFrameCount());
        assertThat(layer.isGroup() || layer.children().isEmpty())
                .as("only groups have children")
                .isTrue();
        var celsById = new HashMap<Integer, Cel>();
        for (int frame = 0; frame < layer.cels().getLength(); frame++) {
            Cel cel = layer.getCel(frame);
            if (cel == null) {
                continue;
            }
            assertThat(cel.withZIndex(0))
                    .as("linked cel")
                    .isEqualTo(celsById.computeIfAbsent(cel.id(), _ -> cel.withZIndex(0)));
            assertImageMatchesPalette(cel.image(), sprite, sprite.getLayerTransparentIndex(layer));
            assertThat(cel.tiles() != null)
                    .as("tiles on %s", layer.name())
                    .isEqualTo(layer.kind() == Layer.Kind.TILEMAP);
            if (cel.tiles() != null) {
                assertThat(cel.image())
                        .as("a map's picture")
                        .isEqualTo(sprite.getTileset(layer.tilesetId()).render(cel.tiles()));
            }
        }
    }

    private static void assertImageMatchesPalette(IndexedImage image, Sprite sprite, int transparentIndex) {
        assertThat(image.getTransparentIndex())
                .as("an image's transparent index")
                .isEqualTo(transparentIndex);
        assertThat(image.getUsedIndices().length())
                .as("highest index + 1")
                .isLessThanOrEqualTo(sprite.palette().size());
    }
}
