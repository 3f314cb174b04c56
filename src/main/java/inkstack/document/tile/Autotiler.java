package inkstack.document.tile;

import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Paints a terrain on a tilemap and selects matching tiles around the change. The tiles in the tilemap are the only
 * stored terrain state.
 */
public final class Autotiler {
    private static final int NO_TERRAIN = -1;

    private final TileMap tilemap;
    private final TerrainSet terrain;
    private final Map<Integer, Integer> tilesByMask;
    private final Map<Integer, Integer> masksByTile = new HashMap<>();
    private final Set<Point> paintedPositions;
    private final boolean addTerrain;

    private Autotiler(TileMap tilemap, TerrainSet terrain, Set<Point> paintedPositions, boolean addTerrain) {
        this.tilemap = tilemap;
        this.terrain = terrain;
        this.paintedPositions = paintedPositions;
        this.addTerrain = addTerrain;
        tilesByMask = terrain.getTilesByMask();
        tilesByMask.forEach((mask, tile) -> masksByTile.put(tile, mask));
    }

    /**
     * Returns the grid position that a terrain brush affects at canvas pixel (x, y): a cell or, for a corner terrain, a
     * corner.
     */
    public static Point findPaintPosition(TileMap tilemap, TerrainSet terrain, int x, int y) {
        return terrain.kind() == TerrainSet.Kind.CORNER ? tilemap.findNearestCorner(x, y) : tilemap.findCell(x, y);
    }

    /**
     * Adds or removes the terrain at the given {@linkplain #findPaintPosition positions}. Only {@code editableCells}
     * change.
     */
    public static TileMap paintTerrain(
            TileMap tilemap, TerrainSet terrain, List<Point> positions, boolean addTerrain, Rect editableCells) {
        boolean isCornerTerrain = terrain.kind() == TerrainSet.Kind.CORNER;
        Rect allowedPositions = isCornerTerrain
                ? new Rect(editableCells.x(), editableCells.y(), editableCells.width() + 1, editableCells.height() + 1)
                : editableCells;
        Set<Point> paintedPositions = positions.stream()
                .filter(position -> allowedPositions.contains(position.x(), position.y()))
                .collect(Collectors.toSet());
        Autotiler autotiler = new Autotiler(tilemap, terrain, paintedPositions, addTerrain);
        Map<Point, Integer> cells = new HashMap<>();
        for (Point position : paintedPositions) {
            for (int dy = -1; dy <= (isCornerTerrain ? 0 : 1); dy++) {
                for (int dx = -1; dx <= (isCornerTerrain ? 0 : 1); dx++) {
                    Point cell = position.translate(dx, dy);
                    if (editableCells.contains(cell.x(), cell.y())) {
                        cells.computeIfAbsent(
                                cell, isCornerTerrain ? autotiler::selectByCorners : autotiler::selectByNeighbors);
                    }
                }
            }
        }
        return tilemap.withCells(cells);
    }

    /** Returns a small grid in which every tile of the terrain is adjacent to tiles that it must match. */
    public static TileGrid createTestGrid(Tileset tileset, TerrainSet terrain) {
        List<String> rows = switch (terrain.kind()) {
            case CORNER -> List.of(".#.##", "..#.#", ".###.", "##..#", "###.#");
            case EDGE -> List.of("####.#", ".#..#.", ".#####", "###.##", "#..###", "#..##.");
            case BLOB ->
                List.of(
                        "###.#.#..##.",
                        ".#..##..####",
                        "#######..##.",
                        "#######.###.",
                        ".####.#..#..",
                        "#.#.#####.##",
                        "#######.#.##",
                        "#..##.#####.",
                        "#.#####.#.##",
                        ".##..#####.#",
                        "#..##.#.####",
                        "##..####.##.");
        };
        int margin = terrain.kind() == TerrainSet.Kind.CORNER ? 1 : 0;
        List<Point> positions = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.size(); x++) {
                if (rows.get(y).charAt(x) == '#') {
                    positions.add(new Point(x + margin, y + margin));
                }
            }
        }
        TileGrid backgroundGrid =
                TileGrid.createFilled(rows.size() + margin, rows.size() + margin, terrain.background());
        return paintTerrain(
                        new TileMap(tileset, backgroundGrid, Point.ORIGIN),
                        terrain,
                        positions,
                        true,
                        backgroundGrid.getBounds())
                .grid();
    }

    private int selectByCorners(Point cell) {
        int previousMask = getMask(cell);
        int mask = 0;
        for (int bit = 1; bit < 8; bit += 2) {
            Point offset = TerrainSet.getNeighborOffset(bit);
            Point corner = cell.translate(Math.max(0, offset.x()), Math.max(0, offset.y()));
            boolean cornerSet = paintedPositions.contains(corner)
                    ? addTerrain
                    : previousMask != NO_TERRAIN && (previousMask >> bit & 1) == 1;
            mask |= cornerSet ? 1 << bit : 0;
        }
        return mask == Math.max(0, previousMask)
                ? tilemap.getCell(cell)
                : mask == 0 ? terrain.background() : getTileForMask(mask);
    }

    private int selectByNeighbors(Point cell) {
        if (!hasTerrain(cell)) {
            return getMask(cell) == NO_TERRAIN ? tilemap.getCell(cell) : terrain.background();
        }
        int mask = 0;
        for (int bit = 0; bit < 8; bit++) {
            Point offset = TerrainSet.getNeighborOffset(bit);
            mask |= hasTerrain(cell.translate(offset.x(), offset.y())) ? 1 << bit : 0;
        }
        return getTileForMask(terrain.kind().normalizeMask(mask));
    }

    private boolean hasTerrain(Point cell) {
        return paintedPositions.contains(cell) ? addTerrain : getMask(cell) != NO_TERRAIN;
    }

    private int getTileForMask(int mask) {
        return Objects.requireNonNull(tilesByMask.get(mask));
    }

    private int getMask(Point cell) {
        int value = tilemap.getCell(cell);
        Integer mask = masksByTile.get(TileGrid.unpackTileIndex(value));
        return mask == null
                ? NO_TERRAIN
                : TerrainSet.transformMask(
                        mask,
                        TilemapTransforms.toGridOrientation(tilemap.tileset(), TileGrid.unpackOrientation(value)));
    }
}
