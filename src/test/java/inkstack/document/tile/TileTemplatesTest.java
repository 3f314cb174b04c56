package inkstack.document.tile;

import static inkstack.document.tile.TilemapFixtures.createTilemapSprite;
import static inkstack.document.tile.TilemapFixtures.createTileset;
import static inkstack.document.tile.TilemapFixtures.renderValidated;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class TileTemplatesTest {
    private static final DimetricFaceColors FACES = new DimetricFaceColors(1, 2, 3);

    private static Tileset createTerrainTileset(TileLayout layout, TerrainSet.Kind kind) {
        IntFunction<IndexedImage> solidTileFactory = index -> layout == TileLayout.DIMETRIC
                ? TileTemplate.DIAMOND.createImage(16, new DimetricFaceColors(index, index, index), 0)
                : IndexedImage.builder(8, 8, 0).fill(Rect.ofSize(8, 8), index).build();
        return new TerrainTemplate("Water", kind, 2, 1, OptionalInt.empty())
                .addTo(createTileset(layout, solidTileFactory.apply(1), solidTileFactory.apply(2)));
    }

    @Test
    void terrainKeepsTrueColorsOfInsideTile() {
        IndexedImage.Builder water = IndexedImage.builder(8, 8, 0).fill(Rect.ofSize(8, 8), 2);
        Tileset source = createTileset(
                TileLayout.SQUARE,
                IndexedImage.builder(8, 8, 0).fill(Rect.ofSize(8, 8), 1).build(),
                water.setTrueColor(4, 4, 2, 0xff123456).build());

        Tileset tileset = new TerrainTemplate("Water", TerrainSet.Kind.EDGE, 2, 1, OptionalInt.empty()).addTo(source);

        assertThat(tileset.metadata().terrains().getFirst().tiles())
                .allSatisfy(tile -> assertThat(tileset.getTileImage(tile).getTrueColor(4, 4))
                        .isEqualTo(0xff123456));
    }

    @Test
    void rendersDiamondBlockAndSlope() {
        assertThat(TileTemplate.DIAMOND.createImage(8, FACES, 0))
                .isEqualTo(parseImage("...11...", ".111111.", ".111111.", "...11..."));
        assertThat(TileTemplate.BLOCK.createImage(8, FACES, 0))
                .isEqualTo(parseImage(
                        "...11...",
                        ".111111.",
                        "21111113",
                        "22211333",
                        "22223333",
                        "22223333",
                        ".222333.",
                        "...23..."));
        IndexedImage slope = TileTemplate.SLOPE_LEFT.createImage(8, FACES, 0);
        assertThat(slope.computeHistogram()[3]).as("its low side has no wall").isZero();
        assertThat(List.of(slope.get(0, 4), slope.get(5, 5))).containsExactly(2, 1);
    }

    @Test
    void diamondsTileWithoutGapsOrOverlap() {
        for (int width = 4; width <= 64; width += 4) {
            IndexedImage diamond = TileTemplate.DIAMOND.createImage(width, FACES, 0);
            IndexedImage renderedGrid =
                    renderValidated(createTilemapSprite(createTileset(TileLayout.DIMETRIC, diamond), 2, 1, 1, 1, 1));
            assertThat(renderedGrid).isEqualTo(TileTemplate.DIAMOND.createImage(2 * width, FACES, 0));
            assertThat(renderedGrid.computeHistogram()[1]).isEqualTo(4 * diamond.computeHistogram()[1]);
        }
    }

    @Test
    void faceColorsAreConsecutiveRampSteps() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"))
                .withColorScheme(ColorScheme.NONE.withRamps(List.of(new Ramp("Wood", List.of(4, 1, 2, 3)))));
        assertThat(DimetricFaceColors.of(sprite, 3)).isEqualTo(new DimetricFaceColors(3, 2, 1));
        assertThat(DimetricFaceColors.of(sprite, 4)).isEqualTo(new DimetricFaceColors(2, 1, 4));
    }

    @Test
    void sampleGridContainsEveryTerrainTile() {
        for (TerrainSet.Kind kind : TerrainSet.Kind.values()) {
            for (TileLayout layout : TileLayout.values()) {
                Tileset tileset = createTerrainTileset(layout, kind);
                TerrainSet terrain = tileset.metadata().terrains().getFirst();
                assertThat(terrain.tiles().stream().map(tileset::getTileImage).distinct())
                        .hasSize(kind == TerrainSet.Kind.BLOB ? 47 : 16);
                assertThat(Arrays.stream(
                                Autotiler.createTestGrid(tileset, terrain).toArray()))
                        .containsAll(terrain.tiles());
            }
        }
    }

    @Test
    void tileEdgesMatchAfterRandomPaintingAndErasing() {
        Random random = new Random(7);
        for (TerrainSet.Kind kind : TerrainSet.Kind.values()) {
            Tileset tileset = createTerrainTileset(TileLayout.SQUARE, kind);
            TileMap tilemap = new TileMap(tileset, TileGrid.createFilled(6, 6, 1), Point.ORIGIN);
            for (int iteration = 0; iteration < 150; iteration++) {
                tilemap = Autotiler.paintTerrain(
                        tilemap,
                        tileset.metadata().terrains().getFirst(),
                        List.of(new Point(random.nextInt(7), random.nextInt(7))),
                        random.nextInt(3) > 0,
                        Rect.ofSize(6, 6));
                IndexedImage image = tileset.render(tilemap.grid());
                for (int seam = 8; seam < 48; seam += 8) {
                    assertThat(image.crop(new Rect(seam - 1, 0, 1, 48)))
                            .isEqualTo(image.crop(new Rect(seam, 0, 1, 48)));
                    assertThat(image.crop(new Rect(0, seam - 1, 48, 1)))
                            .isEqualTo(image.crop(new Rect(0, seam, 48, 1)));
                }
            }
            assertThat(tileset.render(tilemap.grid()).computeHistogram()[2]).isPositive();
        }
    }

    @Test
    void detectsTerrainTilesInAnyOrder() {
        for (TerrainSet.Kind kind : TerrainSet.Kind.values()) {
            for (TileLayout layout : TileLayout.values()) {
                Tileset tileset = createTerrainTileset(layout, kind);
                TerrainSet generatedTerrain = tileset.metadata().terrains().getFirst();
                List<Integer> shuffled = new ArrayList<>(generatedTerrain.tiles());
                Collections.shuffle(shuffled, new Random(1));
                TerrainTemplate template = new TerrainTemplate("Water", kind, 2, 1, OptionalInt.empty());
                assertThat(template.detectIn(tileset, shuffled).metadata().terrains())
                        .containsExactly(generatedTerrain, generatedTerrain);
                assertThatThrownBy(() -> template.detectIn(tileset, shuffled.subList(0, 9)))
                        .hasMessageContaining("only");
            }
        }
    }

    @Test
    void autotilesFlippedTilemap() {
        Tileset tileset = createTerrainTileset(TileLayout.DIMETRIC, TerrainSet.Kind.CORNER);
        TerrainSet terrain = tileset.metadata().terrains().getFirst();
        TileGrid grid = Autotiler.createTestGrid(tileset, terrain);
        BiFunction<TileGrid, Point, IndexedImage> paintCorner =
                (cells, corner) -> tileset.render(Autotiler.paintTerrain(
                                new TileMap(tileset, cells, Point.ORIGIN),
                                terrain,
                                List.of(corner),
                                true,
                                cells.getBounds())
                        .grid());
        assertThat(paintCorner.apply(
                        TilemapTransforms.orientGrid(grid, tileset, Orientation.FLIP_HORIZONTAL), new Point(2, 4)))
                .isEqualTo(Orientation.FLIP_HORIZONTAL.apply(paintCorner.apply(grid, new Point(4, 2))));
    }

    @Test
    void generatesAndDetectsTerrainOnSlabTops() {
        Tileset slabs = createTileset(
                TileLayout.DIMETRIC,
                TileTemplate.SLAB.createImage(16, new DimetricFaceColors(1, 5, 5), 0),
                TileTemplate.SLAB.createImage(16, new DimetricFaceColors(2, 6, 6), 0));
        for (TerrainSet.Kind kind : TerrainSet.Kind.values()) {
            TerrainTemplate template = new TerrainTemplate("Water", kind, 2, 1, OptionalInt.empty());
            Tileset slabTileset = template.addTo(slabs);
            Tileset flatTileset = createTerrainTileset(TileLayout.DIMETRIC, kind);
            for (int tile = 1; tile < flatTileset.tiles().size(); tile++) {
                IndexedImage topFaces = slabTileset.getTileImage(tile).remap(new int[] {0, 1, 2, 0, 0, 0, 0}, 0);
                assertThat(topFaces.crop(Rect.ofSize(16, 8))).isEqualTo(flatTileset.getTileImage(tile));
            }
            TerrainSet generatedTerrain = slabTileset.metadata().terrains().getFirst();
            assertThat(template.detectIn(slabTileset, generatedTerrain.tiles())
                            .metadata()
                            .terrains())
                    .containsExactly(generatedTerrain, generatedTerrain);
        }
    }
}
