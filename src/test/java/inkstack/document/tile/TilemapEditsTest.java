package inkstack.document.tile;

import static inkstack.document.tile.TilemapFixtures.createRandomTilemap;
import static inkstack.document.tile.TilemapFixtures.createTilemapSprite;
import static inkstack.document.tile.TilemapFixtures.createTileset;
import static inkstack.document.tile.TilemapFixtures.editTilemap;
import static inkstack.document.tile.TilemapFixtures.renderValidated;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.CelPixels;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TilemapEditsTest {
    private static final Tileset TILESET =
            createTileset(TileLayout.SQUARE, parseImage("12", "34"), parseImage("55", "5."));
    private static final Rect EDITABLE_CELLS = new Rect(-9, -9, 18, 18);

    private static Sprite paintPixel(Sprite sprite, int x, int y, int index) {
        return CelPixels.write(
                sprite,
                0,
                0,
                CelPixels.read(sprite, 0, 0).toBuilder().set(x, y, index).build());
    }

    @Test
    void incrementalRedrawMatchesFullRender() {
        Random random = new Random(1);
        for (Tileset initialTileset : List.of(
                TilemapFixtures.createTileset(TileLayout.SQUARE, AsciiImages.createNoise(random, 4, 6, 4, 0)),
                TilemapFixtures.createTileset(TileLayout.DIMETRIC, AsciiImages.createNoise(random, 8, 4, 4, 0)),
                TilemapFixtures.createTileset(TileLayout.DIMETRIC, AsciiImages.createNoise(random, 8, 22, 4, 0)))) {
            Supplier<IndexedImage> noiseSupplier = () -> AsciiImages.createNoise(
                    random, initialTileset.getTileWidth(), initialTileset.getTileHeight(), 4, 0);
            Sprite sprite = TilemapFixtures.createTilemapSprite(
                    initialTileset.append(
                            Stream.generate(noiseSupplier).limit(60).toList()),
                    12,
                    random.ints(144, 0, 60).toArray());
            for (int iteration = 0; iteration < 60; iteration++) {
                sprite = TilemapFixtures.editTilemap(
                        sprite,
                        tilemap -> random.nextBoolean()
                                ? tilemap.withCells(
                                        Map.of(new Point(random.nextInt(12), random.nextInt(12)), random.nextInt(60)))
                                : tilemap.withTileset(
                                        tilemap.tileset().withTileImage(1 + random.nextInt(60), noiseSupplier.get())));
                TileMap tilemap = TileMap.of(sprite, 0, 0);
                assertThat(SpriteFixtures.flattenFrame(sprite, 0))
                        .isEqualTo(tilemap.tileset().render(tilemap.grid()));
            }
        }
    }

    @Test
    void paintingRotatedCellEditsSharedTile() {
        Sprite sprite = createTilemapSprite(TILESET, 3, 1, TileGrid.packCell(1, Orientation.CLOCKWISE), 2);
        assertThat(renderValidated(sprite)).isEqualTo(parseImage("123155", "34425."));
        assertThat(renderValidated(paintPixel(sprite, 2, 0, 9))).isEqualTo(parseImage("129155", "94425."));
    }

    @Test
    void paintingEmptyCellAppendsTile() {
        Sprite painted = paintPixel(createTilemapSprite(TILESET, 2, 1, 0), 3, 1, 9);
        assertThat(renderValidated(painted)).isEqualTo(parseImage("12..", "34.9"));
        assertThat(TileMap.of(painted, 0, 0).grid().toArray()).containsExactly(1, 3);
    }

    @Test
    void conflictingCellsGetSeparateTiles() {
        Sprite pasted = CelPixels.write(createTilemapSprite(TILESET, 3, 1, 1, 1), 0, 0, parseImage("728212", "343434"));
        assertThat(renderValidated(pasted)).isEqualTo(parseImage("728212", "343434"));
    }

    @Test
    void paintingUniqueCellAffectsNoOtherCell() {
        Sprite unique = editTilemap(
                createTilemapSprite(TILESET, 2, 1, 1), tilemap -> TilemapEdits.makeUnique(tilemap, new Point(1, 0)));
        assertThat(renderValidated(paintPixel(unique, 2, 0, 9))).isEqualTo(parseImage("1292", "3434"));
    }

    @Test
    void paintedPixelRendersAtSamePosition() {
        Random random = new Random(2);
        for (int iteration = 0; iteration < 400; iteration++) {
            Sprite sprite = iteration % 2 == 0
                    ? createRandomTilemap(random, TileLayout.SQUARE, 3, 3)
                    : createRandomTilemap(random, TileLayout.DIMETRIC, 8, 4 + random.nextInt(9));
            int x = random.nextInt(sprite.width());
            int y = random.nextInt(sprite.height());
            TileMap tilemap = TileMap.of(sprite, 0, 0);
            Point groundCell = tilemap.findCell(x, y);
            if (renderValidated(sprite).isOpaqueAt(x, y)
                    || tilemap.grid().getBounds().contains(groundCell.x(), groundCell.y())) {
                assertThat(renderValidated(paintPixel(sprite, x, y, 9)).get(x, y))
                        .isEqualTo(9);
            }
        }
    }

    @Test
    void rendersTilesInDimetricProjection() {
        Tileset tileset = createTileset(
                TileLayout.DIMETRIC,
                parseImage(".11.", ".11."),
                parseImage(".22.", ".22."),
                parseImage(".33.", ".33."));
        assertThat(renderValidated(createTilemapSprite(tileset, 2, 1, 2, 3, 1)))
                .isEqualTo(parseImage("...11...", ".331122.", ".331122.", "...11..."));
    }

    @Test
    void stampExpandsGridWithoutMovingCells() {
        Sprite sprite = createTilemapSprite(TILESET, 1, 1).withSize(6, 2);
        Sprite moved = sprite.withCel(
                0, 0, Objects.requireNonNull(sprite.getLayer(0).getCel(0)).withPosition(2, 0));
        Sprite stamped = editTilemap(
                moved,
                tilemap -> TilemapEdits.applyStamp(
                        tilemap,
                        new TileGrid(3, 1, new int[] {2, 0, 2}),
                        List.of(new Point(-1, 0)),
                        tilemap.getEditableCells(moved.getBounds())));
        assertThat(renderValidated(stamped)).isEqualTo(parseImage("551255", "5.345."));
    }

    @Test
    void fillStopsAtOtherTilesAndEmptyStampErases() {
        TileMap tilemap = TileMap.of(createTilemapSprite(TILESET, 3, 1, 2, 1, 1, 1, 2), 0, 0);
        assertThat(TilemapEdits.floodFill(tilemap, TileGrid.createFilled(1, 1, 2), Point.ORIGIN, EDITABLE_CELLS)
                        .grid()
                        .toArray())
                .containsExactly(2, 2, 1, 2, 2, 2);
        assertThat(TilemapEdits.applyStamp(
                                tilemap, TileGrid.createFilled(1, 1, 0), List.of(Point.ORIGIN), EDITABLE_CELLS)
                        .grid()
                        .toArray())
                .containsExactly(0, 2, 1, 1, 1, 2);
    }

    @Test
    void tilemapOrientationMatchesImageOrientation() {
        Random random = new Random(4);
        for (Orientation orientation : Orientation.values()) {
            for (Sprite sprite : List.of(
                    createRandomTilemap(random, TileLayout.SQUARE, 3, 3),
                    createRandomTilemap(random, TileLayout.SQUARE, 3, 2))) {
                IndexedImage expected = orientation.apply(renderValidated(sprite));
                assertThat(renderValidated(TilemapTransforms.orientTilemaps(sprite, orientation)
                                .withSize(expected.getWidth(), expected.getHeight())))
                        .isEqualTo(expected);
            }
        }
        Sprite blocks = createRandomTilemap(random, TileLayout.DIMETRIC, 8, 8);
        assertThat(renderValidated(TilemapTransforms.orientTilemaps(blocks, Orientation.FLIP_HORIZONTAL)))
                .isEqualTo(Orientation.FLIP_HORIZONTAL.apply(renderValidated(blocks)));
        assertThatThrownBy(() -> TilemapTransforms.orientTilemaps(blocks, Orientation.CLOCKWISE))
                .isInstanceOf(InvalidRequestException.class);
    }

    @Test
    void scalingResizesTiles() {
        Sprite sprite = createTilemapSprite(TILESET, 2, 1, 2);
        assertThat(renderValidated(TilemapTransforms.scaleTilemaps(sprite, 8, 2).withSize(8, 2)))
                .isEqualTo(parseImage("11225555", "334455.."));
        assertThatThrownBy(() -> TilemapTransforms.scaleTilemaps(sprite, 5, 2)).hasMessageContaining("2×2");
    }

    @Test
    void conversionDeduplicatesTiles() {
        Sprite imageSprite = SpriteFixtures.createAnimation(parseImage("1221..12", "3443..34"));
        Sprite tiled = new TilemapConverter(TileLayout.SQUARE, 2, 2, true).applyTo(imageSprite, 0);
        assertThat(TileMap.of(tiled, 0, 0).grid().toArray())
                .containsExactly(1, TileGrid.packCell(1, Orientation.FLIP_HORIZONTAL), 0, 1);
        assertThat(new TilemapConverter(TileLayout.SQUARE, 2, 2, false)
                        .applyTo(imageSprite, 0)
                        .getTileset(0)
                        .tiles())
                .hasSize(3);
    }

    @Test
    void conversionPreservesPixels() {
        Random random = new Random(6);
        for (int iteration = 0; iteration < 40; iteration++) {
            Sprite imageSprite = SpriteFixtures.createAnimation(AsciiImages.createNoise(
                    random, 1 + random.nextInt(20), 1 + random.nextInt(20), 3, iteration % 4 - 1));
            Sprite tiled = new TilemapConverter(
                            random.nextBoolean() ? TileLayout.SQUARE : TileLayout.DIMETRIC,
                            4,
                            2 + random.nextInt(3),
                            true)
                    .applyTo(imageSprite, 0);
            SpriteFixtures.assertValid(tiled);
            assertThat(Composition.of(TilemapConverter.toPixels(tiled, 0), 0)
                            .renderArgb()
                            .getPixels())
                    .isEqualTo(Composition.of(imageSprite, 0).renderArgb().getPixels());
        }
    }

    @Test
    void deletingTilePreservesOtherIndices() {
        Sprite deleted = TilesetEdits.deleteTiles(createTilemapSprite(TILESET, 2, 1, 2), 0, Set.of(1));
        assertThat(renderValidated(deleted)).isEqualTo(parseImage("..55", "..5."));
        assertThat(TileMap.of(deleted, 0, 0).grid().toArray()).containsExactly(0, 2);
    }

    @Test
    void addingTallerTilePreservesGroundPosition() {
        Sprite flat = createRandomTilemap(new Random(1), TileLayout.DIMETRIC, 8, 4);
        Sprite taller = TilesetEdits.addTiles(
                flat, 0, List.of(TileTemplate.BLOCK.createImage(8, new DimetricFaceColors(1, 2, 3), 0)));
        assertThat(taller.getTileset(0).getTileHeight()).isEqualTo(8);
        assertThat(renderValidated(taller)).isEqualTo(renderValidated(flat));
        assertThatThrownBy(() -> TilesetEdits.withTileHeight(taller, 0, 6)).hasMessageContaining("8");
    }
}
