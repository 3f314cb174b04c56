package inkstack.generate.world;

import static inkstack.generate.world.SurfaceMaterial.*;
import static inkstack.generate.world.TerrainTransitionPainter.EdgeStyle.*;

import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Generates two seamless tiles and their transition terrain, on a small map that Paint Terrain can extend. */
public final class TileGenerator implements SpriteGenerator {
    private static final int TILE_SIZE = SeamlessPattern.SIZE;

    private static final int MAP_SIZE_TILES = 6;
    /** The corner masks of a 4×4 sheet in which adjacent tiles connect. */
    private static final List<Integer> SHEET_MASKS =
            List.of(32, 10, 168, 160, 136, 42, 170, 162, 2, 130, 138, 128, 0, 8, 34, 40);

    private record TerrainPreset(
            SurfaceMaterial inside,
            TerrainTransitionPainter.EdgeStyle edgeStyle,
            List<SurfaceMaterial> groundMaterials) {
        TerrainPreset(
                SurfaceMaterial inside,
                TerrainTransitionPainter.EdgeStyle edgeStyle,
                SurfaceMaterial... groundMaterials) {
            this(inside, edgeStyle, List.of(groundMaterials));
        }
    }

    private static final List<TerrainPreset> PRESETS = List.of(
            new TerrainPreset(WATER.withColor(0x0099db), LIQUID, GRASS, MEADOW),
            new TerrainPreset(WATER, LIQUID, SAND, SNOW, FLAGSTONES, ROCK),
            new TerrainPreset(LAVA, LIQUID, BASALT, BASALT, COBBLES),
            new TerrainPreset(SLIME, LIQUID, PLATES, BASALT.withColor(0x3a4466), FLAGSTONES),
            new TerrainPreset(ICE, WORN, SNOW),
            new TerrainPreset(EARTH, WORN, GRASS, MEADOW, SNOW),
            new TerrainPreset(SAND, WORN, GRASS, MEADOW),
            new TerrainPreset(COBBLES, WORN, GRASS, MEADOW, SNOW),
            new TerrainPreset(GRASS, RAISED, EARTH, SAND, ROCK),
            new TerrainPreset(HEDGE, RAISED, SAND, GRASS.withColor(0x63c74d), FLAGSTONES),
            new TerrainPreset(SNOW, RAISED, ROCK, EARTH, WATER),
            new TerrainPreset(ROCK.withColor(0x8b9bb4), RAISED, SAND, GRASS, LAVA),
            new TerrainPreset(PLANKS, LAID, WATER, GRASS),
            new TerrainPreset(BRICKS, LAID, GRASS, SAND, WATER),
            new TerrainPreset(CARPET, LAID, PLANKS, FLAGSTONES));

    @Override
    public String getName() {
        return "tile";
    }

    @Override
    public String getDescription() {
        return "Two seamless 16×16 tiles, with the terrain that joins them";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        TerrainPreset preset = random.forkInvariant().nextElement(PRESETS);
        SurfaceMaterial ground = random.nextElement(preset.groundMaterials());
        MaterialTexture outside = ground.createTexture(random.fork("outside"), palette);
        MaterialTexture inside =
                preset.inside().createTexture(random.fork("inside"), palette).withContrastTo(outside, palette);
        boolean grassy = ground.name().equals(GRASS.name()) || ground.equals(MEADOW);
        MaterialRamp bank = grassy
                ? palette.createRampForColor(0xb86f50)
                : palette.createRampForIndex(outside.primary().shadow());
        TerrainTransitionPainter painter = new TerrainTransitionPainter(
                inside, outside, preset.edgeStyle(), bank, TileableNoise.of(random, TILE_SIZE));

        Tileset tileset = painter.createTileset(
                inside.name() + " and " + outside.name().toLowerCase(Locale.ROOT),
                palette.getTransparentIndex(),
                createGroundVariants(random, palette, ground, outside, grassy));
        int size = MapSizeLimit.computeRepeatingSize(palette, MAP_SIZE_TILES * TILE_SIZE);
        return GeneratedSpriteFactory.withDefaultView(
                "top-down",
                palette.createSprite(size, size)
                        .withGrid(Rect.ofSize(TILE_SIZE, TILE_SIZE))
                        .withTilesets(List.of(tileset))
                        .withLayers(List.of(GeneratedSpriteFactory.createTilemapLayer(
                                0,
                                "Ground",
                                tileset,
                                createSampleGrid(random.fork("map"), tileset, size / TILE_SIZE)))));
    }

    /** Lays out the terrain tiles in a 4×4 sheet. */
    @Override
    public Sprite toSingleImage(Sprite result) {
        Tileset tileset = result.tilesets().getFirst();
        Map<Integer, Integer> tiles = tileset.metadata().terrains().getFirst().getTilesByMask();
        return GeneratedSpriteFactory.createSingleLayerSprite(
                result,
                tileset.render(TileGrid.of(
                        4, 4, (column, row) -> Objects.requireNonNull(tiles.get(SHEET_MASKS.get(row * 4 + column))))));
    }

    /** Returns ground tiles with decals, which reduce visible repetition. */
    private static List<IndexedImage> createGroundVariants(
            SeededRandom random,
            GeneratorPalette palette,
            SurfaceMaterial ground,
            MaterialTexture texture,
            boolean grassy) {
        MaterialRamp petals = palette.createRampForColor(random.nextElement(List.of(0xffffff, 0xf6757a, 0xe43b44)));
        boolean stony = grassy || List.of(SAND, SNOW, EARTH, WATER, LAVA).contains(ground);
        return Stream.of(
                        grassy ? DecorationPatterns.FLOWERS.toImage(palette, texture.primary(), petals) : null,
                        (stony ? DecorationPatterns.STONES : DecorationPatterns.CRACK)
                                .toImage(palette, texture.primary(), palette.createRampForColor(0x8b9bb4)))
                .filter(Objects::nonNull)
                .map(texture::renderTileWithDecal)
                .toList();
    }

    /** Grows a terrain region from the center. It does not touch the border, so the map also tiles seamlessly. */
    private static TileGrid createSampleGrid(SeededRandom random, Tileset tileset, int gridSize) {
        Rect inner = Rect.ofEdges(1, 1, gridSize, gridSize);
        TileableNoise noise = TileableNoise.of(random, gridSize);
        List<Point> vertices = new ArrayList<>(List.of(new Point(gridSize / 2, gridSize / 2)));
        for (int iteration = 0; vertices.size() < inner.width() * inner.height() * 0.55; iteration++) {
            Point from = vertices.get((int) (noise.sampleWhite(0, 0, iteration) * vertices.size()));
            Point step = TerrainSet.getNeighborOffset(2 * (int) (noise.sampleWhite(1, 0, iteration) * 4));
            Point next = from.translate(step.x(), step.y());
            if (inner.contains(next.x(), next.y()) && !vertices.contains(next)) {
                vertices.add(next);
            }
        }
        TileGrid terrainGrid = TerrainTransitionPainter.createGrid(tileset, gridSize, vertices);
        return TileGrid.of(gridSize, gridSize, (column, row) -> {
            int variant = TerrainTransitionPainter.FIRST_EXTRA_TILE + (int) (noise.sampleWhite(column, row, -1) * 5);
            return terrainGrid.get(column, row) == TerrainTransitionPainter.GROUND_TILE
                            && tileset.isVisibleCell(variant)
                    ? variant
                    : terrainGrid.get(column, row);
        });
    }
}
