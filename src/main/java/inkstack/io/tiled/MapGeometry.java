package inkstack.io.tiled;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.document.TileLayout;
import inkstack.io.container.JsonNode;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The pixel positions of the cells of a Tiled map, for each orientation. */
final class MapGeometry {
    /** Tiled measures an infinite map in chunks of this many cells. It is even, so the stagger parity is kept. */
    private static final int CHUNK_SIZE = 16;

    private final JsonNode map;
    private final String orientation;
    private final int cellWidth;
    private final int cellHeight;
    private final Rect cells;
    private final boolean staggersColumns;
    private final int staggeredParity;
    private final int hexSideLength;
    private final Point skew;

    /** {@code layers} includes the layers in groups. */
    MapGeometry(JsonNode map, List<TiledLayer> layers) {
        this.map = map;
        orientation = map.getString("orientation", "orthogonal");
        if (!List.of("orthogonal", "isometric", "staggered", "hexagonal", "oblique")
                .contains(orientation)) {
            throw new InvalidRequestException("unknown map orientation “" + orientation
                    + "”; expected orthogonal, isometric, staggered, hexagonal or oblique");
        }
        cellWidth = map.getInt("tilewidth", 0);
        cellHeight = map.getInt("tileheight", 0);
        SpriteLimits.requireSize(cellWidth, cellHeight);
        cells = map.getBoolean("infinite", false)
                ? computeChunkBounds(layers)
                : Rect.ofSize(map.getInt("width", 0), map.getInt("height", 0));
        // A lower bound of the size in any orientation, which keeps pixel positions within an int.
        SpriteLimits.requireSize(
                Math.ceilDiv((long) cells.width() * cellWidth, orientation.equals("orthogonal") ? 1 : 2),
                Math.ceilDiv((long) cells.height() * cellHeight, orientation.equals("orthogonal") ? 1 : 2));
        staggersColumns = map.getString("staggeraxis", "y").equals("x");
        staggeredParity = map.getString("staggerindex", "odd").equals("even") ? 0 : 1;
        hexSideLength = isHexagonal() ? Math.clamp(map.getInt("hexsidelength", 0), 0, SpriteLimits.MAX_DIMENSION) : 0;
        skew = orientation.equals("oblique")
                ? new Point(
                        Math.clamp(map.getInt("skewx", 0), -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION),
                        Math.clamp(map.getInt("skewy", 0), -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION))
                : Point.ORIGIN;
    }

    private static Rect computeChunkBounds(List<TiledLayer> layers) {
        Rect used = layers.stream()
                .flatMap(layer -> layer.chunks().stream())
                .map(chunk -> chunk.gids()
                        .computeTileBounds(tile -> tile != 0)
                        .translate(chunk.area().x(), chunk.area().y()))
                .reduce(Rect.EMPTY, Rect::union);
        return used.isEmpty()
                ? Rect.ofSize(1, 1)
                : Rect.ofEdges(
                        Math.floorDiv(used.x(), CHUNK_SIZE) * CHUNK_SIZE,
                        Math.floorDiv(used.y(), CHUNK_SIZE) * CHUNK_SIZE,
                        Math.ceilDiv(used.getRight(), CHUNK_SIZE) * CHUNK_SIZE,
                        Math.ceilDiv(used.getBottom(), CHUNK_SIZE) * CHUNK_SIZE);
    }

    /** Returns the map's cells in Tiled's coordinates. Other methods count columns and rows from its corner. */
    Rect getCells() {
        return cells;
    }

    Rect getCellSize() {
        return Rect.ofSize(cellWidth, cellHeight);
    }

    String getOrientation() {
        return orientation;
    }

    boolean isHexagonal() {
        return orientation.equals("hexagonal");
    }

    /** Returns the layout of a tilemap with the same cell positions; empty if there is none. */
    Optional<TileLayout> findLayout() {
        if (orientation.equals("isometric")) {
            return cellWidth == 2 * cellHeight && TileLayout.DIMETRIC.supportsTileSize(cellWidth, cellHeight)
                    ? Optional.of(TileLayout.DIMETRIC)
                    : Optional.empty();
        }
        return orientation.equals("orthogonal") ? Optional.of(TileLayout.SQUARE) : Optional.empty();
    }

    /** Returns a cell's bounding rectangle. Tiled aligns a tile image with its bottom left corner. */
    Rect getCellBounds(int column, int row) {
        return switch (orientation) {
            case "isometric" ->
                getCellSize()
                        .translate(
                                Math.floorDiv((column - row + cells.height() - 1) * cellWidth, 2),
                                (column + row) * cellHeight / 2);
            case "staggered", "hexagonal" -> {
                int width = cellWidth & ~1;
                int height = cellHeight & ~1;
                int step = ((staggersColumns ? width : height) - hexSideLength) / 2 + hexSideLength;
                boolean isShifted = ((staggersColumns ? column : row) & 1) == staggeredParity;
                yield staggersColumns
                        ? new Rect(column * step, row * height + (isShifted ? height / 2 : 0), width, height)
                        : new Rect(column * width + (isShifted ? width / 2 : 0), row * step, width, height);
            }
            default ->
                getCellSize()
                        .translate(column * cellWidth + (row + 1) * skew.x(), row * cellHeight + column * skew.y());
        };
    }

    /** Returns the bounding rectangle of all cells. */
    Rect computeBounds() {
        Rect bounds = Rect.EMPTY;
        for (int row : new int[] {0, Math.min(1, cells.height() - 1), cells.height() - 1}) {
            for (int column : new int[] {0, Math.min(1, cells.width() - 1), cells.width() - 1}) {
                bounds = bounds.union(getCellBounds(column, row));
            }
        }
        // A staggered map's last column or row may be unshifted, while the one before it is shifted.
        return bounds.union(getCellBounds(cells.width() - 1, Math.max(0, cells.height() - 2)))
                .union(getCellBounds(Math.max(0, cells.width() - 2), cells.height() - 1));
    }

    /** Returns the pixel position of Tiled's origin, from which an image layer's offset counts. */
    Point getImageOrigin() {
        Rect first = getCellBounds(0, 0);
        Rect origin = getCellBounds(
                Math.clamp(-cells.x(), -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION),
                Math.clamp(-cells.y(), -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION));
        int isometricShift =
                orientation.equals("isometric") ? (cells.height() - map.getInt("height", 0)) * cellWidth / 2 : 0;
        return new Point(origin.x() - first.x() + isometricShift, origin.y() - first.y());
    }

    /** Returns the order in which Tiled draws cells, given as column and row. */
    Comparator<Point> getDrawOrder() {
        if (orientation.equals("orthogonal") || orientation.equals("oblique")) {
            String order = map.getString("renderorder", "right-down");
            int columnSign = order.startsWith("left") ? -1 : 1;
            int rowSign = order.endsWith("up") ? -1 : 1;
            return Comparator.<Point>comparingInt(cell -> rowSign * cell.y())
                    .thenComparingInt(cell -> columnSign * cell.x());
        }
        return Comparator.<Point>comparingInt(
                        cell -> getCellBounds(cell.x(), cell.y()).y())
                .thenComparingInt(Point::x);
    }
}
