package inkstack.generate.world;

import static inkstack.generate.world.DecorationPatterns.*;
import static inkstack.generate.world.SurfaceMaterial.*;

import inkstack.document.Region;
import inkstack.document.Sprite;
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
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates a map with the tilemap layers Floor, Walls and Props and the regions Start and Exit, which the overhead and
 * raycast views read.
 */
public final class DungeonGenerator implements SpriteGenerator {
    private static final int TILE_SIZE = SeamlessPattern.SIZE;
    private static final int MAP_SIZE_TILES = 29;

    /** The tiles that follow the terrain tiles, in tileset order. */
    private enum ExtraTile {
        SHADED,
        CRACKED,
        STAIRS,
        BEDROCK,
        WALL,
        LIT_WALL,
        MARKED_WALL,
        CHEST,
        CLUTTER,
        MORE_CLUTTER,
        SKULL;

        int getTileIndex() {
            return TerrainTransitionPainter.FIRST_EXTRA_TILE + List.of(values()).indexOf(this);
        }
    }

    /**
     * The materials of a dungeon.
     *
     * @param patch the material of the rug or pool at the center of some rooms
     * @param accent the RGB color of banners, crystals and mushrooms
     */
    private record Theme(
            SurfaceMaterial wall, SurfaceMaterial floor, SurfaceMaterial patch, boolean cave, int accent) {}

    private static final List<Theme> THEMES = List.of(
            new Theme(COBBLES.withColor(0x8b9bb4), BASALT.withColor(0x3a4466), LAVA, true, 0xe43b44),
            new Theme(
                    BRICKS.withColor(0x8b9bb4),
                    COBBLES.withColor(0x3a4466),
                    SLIME.withColor(0x3e8948),
                    false,
                    0x3e8948),
            new Theme(BRICKS.withColor(0xbe4a2f), FLAGSTONES.withColor(0x3a4466), LAVA, false, 0x68386c),
            new Theme(BRICKS.withColor(0xb86f50), SAND.withColor(0xead4aa), WATER.withColor(0x0099db), false, 0x0099db),
            new Theme(COBBLES.withColor(0x8b9bb4), PLANKS.withColor(0x733e39), CARPET, false, 0x124e89),
            new Theme(
                    BRICKS.withColor(0x68386c),
                    FLAGSTONES.withColor(0x8b9bb4),
                    WATER.withColor(0x0099db),
                    false,
                    0xfeae34),
            new Theme(
                    COBBLES.withColor(0xc28569), EARTH.withColor(0x733e39), WATER.withColor(0x0099db), true, 0xfeae34),
            new Theme(
                    COBBLES.withColor(0x5a6988), GRASS.withColor(0x3e8948), WATER.withColor(0x0099db), true, 0xb55088),
            new Theme(COBBLES.withColor(0x0099db), SNOW.withColor(0xc0cbdc), WATER.withColor(0x124e89), true, 0xb55088),
            new Theme(BRICKS.withColor(0x8b9bb4), FLAGSTONES.withColor(0x3a4466), CARPET, false, 0xe43b44));

    @Override
    public String getName() {
        return "dungeon";
    }

    @Override
    public String getDescription() {
        return "Rooms or caves on a tile map, for the top-down, three-quarter and raycast views";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        int size = MapSizeLimit.requireMinSize(8 * TILE_SIZE, palette, MAP_SIZE_TILES * TILE_SIZE, this);
        Theme theme = random.forkInvariant().nextElement(THEMES);
        DungeonLayout layout = new DungeonLayout(random.fork("plan"), size / TILE_SIZE, theme.cave());
        Tileset tileset = createTileset(random.fork("tiles"), palette, theme);
        // The raycast camera initially faces -y, so start in the room with the longest line of sight in that direction.
        Point start = layout.getRooms().stream()
                .map(DungeonLayout::getCenter)
                .max(Comparator.comparingLong(position -> IntStream.rangeClosed(0, position.y())
                        .takeWhile(distance -> layout.isOpen(position.x(), position.y() - distance))
                        .count()))
                .orElseThrow();
        Point exit = layout.getRooms().stream()
                .map(DungeonLayout::getCenter)
                .max(Comparator.comparingInt(
                        position -> Math.abs(position.x() - start.x()) + Math.abs(position.y() - start.y())))
                .orElseThrow();
        TileableNoise noise = TileableNoise.of(random, layout.getSize());
        TileGrid floor = createFloorGrid(
                layout,
                TerrainTransitionPainter.createGrid(
                        tileset,
                        layout.getSize(),
                        selectPatchVertices(random, layout, theme.cave(), List.of(start, exit))),
                exit,
                noise);
        Sprite blank =
                GeneratedSpriteFactory.withViewOption("raycast", "mood", "night", palette.createSprite(size, size));
        return GeneratedSpriteFactory.withDefaultView(
                "top-down",
                blank.withGrid(Rect.ofSize(TILE_SIZE, TILE_SIZE))
                        .withTilesets(List.of(tileset))
                        .withRegions(List.of(createRegion("Start", start), createRegion("Exit", exit)))
                        .withLayers(List.of(
                                GeneratedSpriteFactory.createTilemapLayer(0, "Floor", tileset, floor),
                                GeneratedSpriteFactory.createTilemapLayer(
                                        1,
                                        "Walls",
                                        tileset,
                                        TileGrid.of(
                                                layout.getSize(),
                                                layout.getSize(),
                                                (x, y) -> selectWallTile(layout, noise, x, y))),
                                GeneratedSpriteFactory.createTilemapLayer(
                                        2,
                                        "Props",
                                        tileset,
                                        TileGrid.of(
                                                layout.getSize(),
                                                layout.getSize(),
                                                (x, y) -> List.of(start, exit).contains(new Point(x, y))
                                                        ? 0
                                                        : selectPropTile(layout, noise, x, y))))));
    }

    private static Region createRegion(String name, Point cell) {
        return new Region(name, new Rect(cell.x() * TILE_SIZE, cell.y() * TILE_SIZE, TILE_SIZE, TILE_SIZE));
    }

    private static Tileset createTileset(SeededRandom random, GeneratorPalette palette, Theme theme) {
        MaterialTexture floor = theme.floor().createTexture(random.fork("floor"), palette);
        MaterialTexture wall =
                theme.wall().createTexture(random.fork("wall"), palette).withContrastTo(floor, palette);
        MaterialTexture patch =
                theme.patch().createTexture(random.fork("patch"), palette).withContrastTo(floor, palette);
        MaterialRamp accent = palette.createRampForColor(theme.accent());
        MaterialRamp wood = palette.createRampForColor(0xb86f50);
        MaterialRamp iron = palette.createRampForColor(0x8b9bb4);
        MaterialRamp bone = palette.createRampForColor(0xead4aa);
        boolean cave = theme.cave();
        List<IndexedImage> extraTiles = Stream.of(ExtraTile.values())
                .map(extraTile -> switch (extraTile) {
                    case SHADED ->
                        GeneratedSpriteFactory.createImage(
                                TILE_SIZE,
                                TILE_SIZE,
                                palette.getTransparentIndex(),
                                (x, y) -> floor.getShadedIndex(x, y, y < 1 ? -2 : y < 5 ? -1 : 0));
                    case CRACKED ->
                        floor.renderTileWithDecal(
                                (cave ? STONES : CRACK).toImage(palette, floor.primary(), wall.primary()));
                    case STAIRS -> floor.renderTileWithDecal(STAIRS.toImage(palette, wall.primary(), iron));
                    case BEDROCK ->
                        GeneratedSpriteFactory.createImage(
                                TILE_SIZE,
                                TILE_SIZE,
                                palette.getTransparentIndex(),
                                (_, _) -> palette.getOutlineIndex());
                    case WALL -> wall.renderTile(palette.getTransparentIndex());
                    case LIT_WALL ->
                        wall.renderTileWithDecal(
                                TORCH.toImage(palette, wall.primary(), palette.createRampForColor(0xf77622)));
                    case MARKED_WALL ->
                        wall.renderTileWithDecal((cave ? VEIN : random.nextElement(List.of(BANNER, BANNER, GRATE)))
                                .toImage(palette, wall.primary(), accent));
                    case CHEST ->
                        alignToTileBottom(CHEST.toImage(
                                palette, palette.createRampForColor(0xbe4a2f), palette.createRampForColor(0xfeae34)));
                    case CLUTTER ->
                        alignToTileBottom(
                                cave
                                        ? CRYSTALS.toImage(palette, wall.primary(), accent)
                                        : BARREL.toImage(palette, wood, iron));
                    case MORE_CLUTTER ->
                        alignToTileBottom(
                                cave
                                        ? MUSHROOMS.toImage(palette, bone, palette.createRampForColor(0xe43b44))
                                        : POT.toImage(palette, palette.createRampForColor(0xd77643), accent));
                    case SKULL -> alignToTileBottom(SKULL.toImage(palette, bone, bone));
                })
                .toList();
        TerrainTransitionPainter.EdgeStyle edge = theme.patch().equals(CARPET)
                ? TerrainTransitionPainter.EdgeStyle.LAID
                : TerrainTransitionPainter.EdgeStyle.LIQUID;
        return new TerrainTransitionPainter(patch, floor, edge, wall.primary(), TileableNoise.of(random, TILE_SIZE))
                .createTileset("Dungeon", palette.getTransparentIndex(), extraTiles);
    }

    /** Aligns {@code prop} with the bottom edge of a tile, where the raycast view anchors it. */
    private static IndexedImage alignToTileBottom(IndexedImage prop) {
        return prop.crop(
                new Rect((prop.getWidth() - TILE_SIZE) / 2, prop.getHeight() + 1 - TILE_SIZE, TILE_SIZE, TILE_SIZE));
    }

    /** Returns the grid vertices in the interior of some rooms, excluding those adjacent to walls and pillars. */
    private static List<Point> selectPatchVertices(
            SeededRandom random, DungeonLayout layout, boolean ragged, List<Point> excludedCenters) {
        TileableNoise edgeNoise = TileableNoise.of(random, layout.getSize());
        List<Point> vertices = new ArrayList<>();
        for (Rect room : layout.getRooms()) {
            if (random.nextBoolean(0.6) && !excludedCenters.contains(DungeonLayout.getCenter(room))) {
                for (int y = room.y() + 2; y < room.getBottom() - 1; y++) {
                    for (int x = room.x() + 2; x < room.getRight() - 1; x++) {
                        if (layout.isOpen(x, y)
                                && layout.isOpen(x - 1, y)
                                && layout.isOpen(x, y - 1)
                                && layout.isOpen(x - 1, y - 1)
                                && !(ragged && edgeNoise.sampleWhite(x, y, 0) < 0.25)) {
                            vertices.add(new Point(x, y));
                        }
                    }
                }
            }
        }
        return vertices;
    }

    /** The floor continues under the walls, so that erasing a wall opens a passage. */
    private static TileGrid createFloorGrid(
            DungeonLayout layout, TileGrid terrainGrid, Point exit, TileableNoise noise) {
        return TileGrid.of(layout.getSize(), layout.getSize(), (x, y) -> {
            if (exit.equals(new Point(x, y))) {
                return ExtraTile.STAIRS.getTileIndex();
            }
            if (terrainGrid.get(x, y) != TerrainTransitionPainter.GROUND_TILE || !layout.isOpen(x, y)) {
                return terrainGrid.get(x, y);
            }
            return !layout.isOpen(x, y - 1)
                    ? ExtraTile.SHADED.getTileIndex()
                    : noise.sampleWhite(x, y, 0) < 0.07
                            ? ExtraTile.CRACKED.getTileIndex()
                            : TerrainTransitionPainter.GROUND_TILE;
        });
    }

    private static int selectWallTile(DungeonLayout layout, TileableNoise noise, int x, int y) {
        if (layout.isOpen(x, y)) {
            return 0;
        }
        if (layout.countOpenNeighbors(x, y) == 0) {
            return ExtraTile.BEDROCK.getTileIndex();
        }
        double noiseValue = layout.isOpen(x, y + 1) && x % 2 == 0 ? noise.sampleWhite(x, y, 1) : 1;
        return (noiseValue < 0.4 ? ExtraTile.LIT_WALL : noiseValue < 0.7 ? ExtraTile.MARKED_WALL : ExtraTile.WALL)
                .getTileIndex();
    }

    /** Props are most likely in corners, less likely along walls, and never in corridors. */
    private static int selectPropTile(DungeonLayout layout, TileableNoise noise, int x, int y) {
        boolean sideWall = layout.isOpen(x - 1, y) != layout.isOpen(x + 1, y);
        boolean endWall = layout.isOpen(x, y - 1) != layout.isOpen(x, y + 1);
        double probability =
                sideWall && endWall ? 0.5 : (sideWall || endWall) && layout.countOpenNeighbors(x, y) == 5 ? 0.1 : 0;
        double noiseValue = noise.sampleWhite(x, y, 2);
        if (!layout.isOpen(x, y) || noiseValue >= probability) {
            return 0;
        }
        List<ExtraTile> props = List.of(
                ExtraTile.CHEST,
                ExtraTile.CLUTTER,
                ExtraTile.CLUTTER,
                ExtraTile.MORE_CLUTTER,
                ExtraTile.MORE_CLUTTER,
                ExtraTile.SKULL);
        return props.get((int) (noise.sampleWhite(x, y, 3) * props.size())).getTileIndex();
    }
}
