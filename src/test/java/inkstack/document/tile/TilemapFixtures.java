package inkstack.document.tile;

import static inkstack.testing.AsciiImages.parseImage;

import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Creates test sprites that have one tilemap layer, with id 0. */
final class TilemapFixtures {
    private TilemapFixtures() {}

    static Tileset createTileset(TileLayout layout, IndexedImage... images) {
        return TilesetEdits.createEmptyTileset(
                        SpriteFixtures.createAnimation(images[0]),
                        "Tiles",
                        layout,
                        images[0].getWidth(),
                        images[0].getHeight())
                .append(List.of(images));
    }

    static Sprite createTilemapSprite(Tileset tileset, int columns, int... cells) {
        return TilesetEdits.createTilemapSprite(
                SpriteFixtures.createAnimation(parseImage(".")),
                tileset,
                new TileGrid(columns, cells.length / columns, cells));
    }

    static Sprite editTilemap(Sprite sprite, UnaryOperator<TileMap> mapper) {
        return mapper.apply(TileMap.of(sprite, 0, 0)).writeToSprite(sprite, 0, 0);
    }

    /** Asserts that the sprite is valid and returns its flattened first frame. */
    static IndexedImage renderValidated(Sprite sprite) {
        SpriteFixtures.assertValid(sprite);
        return SpriteFixtures.flattenFrame(sprite, 0);
    }

    static Sprite createRandomTilemap(Random random, TileLayout layout, int width, int height) {
        Tileset tileset = createTileset(
                layout,
                AsciiImages.createNoise(random, width, height, 4, 0),
                AsciiImages.createNoise(random, width, height, 4, 0));
        List<Orientation> orientations = Arrays.stream(Orientation.values())
                .filter(orientation -> TilemapTransforms.canOrient(tileset, orientation))
                .toList();
        return createTilemapSprite(
                tileset,
                3,
                IntStream.range(0, 6)
                        .map(_ -> TileGrid.transformCell(
                                random.nextInt(3), orientations.get(random.nextInt(orientations.size()))))
                        .toArray());
    }
}
