package inkstack.document;

import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tilemap cel with its tileset: converts between cells and canvas pixels, and edits cells. A cell is identified by a
 * {@link Point} of column and row, which may be outside the grid.
 *
 * @param origin the canvas position of the top-left corner of the image of cell (0, 0)
 */
public record TileMap(Tileset tileset, TileGrid grid, Point origin) {
    /**
     * Returns the tilemap of a layer in one frame. If the frame has no cel, returns an empty tilemap aligned with other
     * cels of the same tileset.
     *
     * @throws InvalidRequestException if the layer is not a tilemap layer
     */
    public static TileMap of(Sprite sprite, int layerId, int frame) {
        Layer layer = sprite.getLayer(layerId);
        if (layer.kind() != Layer.Kind.TILEMAP) {
            throw new InvalidRequestException("“" + layer.name() + "” is not a tilemap layer");
        }
        Tileset tileset = sprite.getTileset(layer.tilesetId());
        Cel cel = layer.getCel(frame);
        if (cel != null) {
            return of(tileset, cel);
        }
        return Stream.concat(Stream.of(layer), sprite.getAllLayers().stream())
                .filter(other -> other.tilesetId() == tileset.id())
                .flatMap(other -> other.cels().getDistinctCels().stream())
                .findFirst()
                .map(template -> of(tileset, template))
                .map(template -> template.withGrid(template.grid.map(_ -> 0)))
                .orElseGet(() -> createEmpty(tileset, sprite.getBounds()));
    }

    /** Returns the tilemap of {@code cel}, which must have a tile grid. */
    public static TileMap of(Tileset tileset, Cel cel) {
        return createAt(tileset, Objects.requireNonNull(cel.tiles()), cel.x(), cel.y());
    }

    /** Returns a tilemap whose rendered image has its top-left corner at canvas position (left, top). */
    public static TileMap createAt(Tileset tileset, TileGrid grid, int left, int top) {
        Rect area = tileset.getCellBounds(grid.getBounds());
        return new TileMap(tileset, grid, new Point(left - area.x(), top - area.y()));
    }

    /**
     * Returns an empty tilemap: square cells that cover {@code canvas}, or the largest dimetric grid that fits in it.
     */
    public static TileMap createEmpty(Tileset tileset, Rect canvas) {
        int width = tileset.getTileWidth();
        int height = tileset.getTileHeight();
        if (!tileset.isDimetric()) {
            return createAt(
                    tileset,
                    TileGrid.createFilled(
                            Math.ceilDiv(canvas.width(), width), Math.ceilDiv(canvas.height(), height), 0),
                    0,
                    0);
        }
        int sideLength = Math.max(1, Math.min(canvas.width() / width, (canvas.height() - height) / (width / 2) + 1));
        return createAt(
                tileset,
                TileGrid.createFilled(sideLength, sideLength, 0),
                (canvas.width() - sideLength * width) / 2,
                0);
    }

    /** Returns the packed {@link TileGrid} value of a cell, or 0 outside the grid. */
    public int getCell(Point cell) {
        return grid.get(cell.x(), cell.y());
    }

    /** Returns the cell whose footprint contains canvas pixel (x, y). */
    public Point findCell(int x, int y) {
        return tileset.findCell(x - origin.x(), y - origin.y());
    }

    /** Returns the grid vertex nearest to canvas pixel (x, y), as the cell whose first corner it is. */
    public Point findNearestCorner(int x, int y) {
        return tileset.isDimetric()
                ? findCell(x, y + tileset.getTileWidth() / 4)
                : findCell(x + tileset.getTileWidth() / 2, y + tileset.getTileHeight() / 2);
    }

    /**
     * Returns the cell that canvas pixel (x, y) visually belongs to: the frontmost cell that is opaque there; otherwise
     * the cell whose footprint contains it, unless that cell is empty and another cell's image extends over the pixel.
     */
    public Point findVisibleCell(int x, int y) {
        Point groundCell = findCell(x, y);
        if (!tileset.isDimetric()) {
            return groundCell;
        }
        Point overlappingCell = null;
        for (int step = 2 * tileset.getTileHeight() / tileset.getTileWidth() + 1; step >= -1; step--) {
            // Only cells in the pixel's screen column and the two adjacent columns can overlap it.
            Point frontCell = groundCell.translate(step, step);
            for (Point cell : List.of(frontCell, frontCell.translate(-1, 0), frontCell.translate(0, -1))) {
                Point tilePixel = tileset.isVisibleCell(getCell(cell)) ? toTilePixel(cell, x, y) : null;
                if (tilePixel != null
                        && tileset.getTileImage(TileGrid.unpackTileIndex(getCell(cell)))
                                .isOpaqueAt(tilePixel.x(), tilePixel.y())) {
                    return cell;
                }
                overlappingCell = overlappingCell == null
                                && tilePixel != null
                                && y < getCellFootprint(cell).y() + tileset.getTileWidth() / 4
                        ? cell
                        : overlappingCell;
            }
        }
        return overlappingCell == null || tileset.isVisibleCell(getCell(groundCell)) ? groundCell : overlappingCell;
    }

    /**
     * Returns the pixel of a cell's tile that is displayed at canvas pixel (x, y), or null outside the cell's image.
     */
    @Nullable
    Point toTilePixel(Point cell, int x, int y) {
        Rect imageBounds = getCellBounds(cell);
        Orientation orientation = TileGrid.unpackOrientation(getCell(cell));
        int orientedWidth = orientation.swapsAxes() ? imageBounds.height() : imageBounds.width();
        int orientedHeight = orientation.swapsAxes() ? imageBounds.width() : imageBounds.height();
        int u = orientation.mirrorsX() ? orientedWidth - 1 - (x - imageBounds.x()) : x - imageBounds.x();
        int v = orientation.mirrorsY() ? orientedHeight - 1 - (y - imageBounds.y()) : y - imageBounds.y();
        if (!imageBounds.contains(x, y) || u < 0 || v < 0 || u >= orientedWidth || v >= orientedHeight) {
            return null;
        }
        return orientation.swapsAxes() ? new Point(v, u) : new Point(u, v);
    }

    /** Returns the canvas rectangle of a cell's image. */
    public Rect getCellBounds(Point cell) {
        return tileset.getCellBounds(cell.x(), cell.y()).translate(origin.x(), origin.y());
    }

    /** Returns the canvas bounding rectangle of a cell's footprint. */
    public Rect getCellFootprint(Point cell) {
        Rect imageBounds = getCellBounds(cell);
        return tileset.getLayout()
                .getFootprint(imageBounds.width(), imageBounds.height())
                .translate(imageBounds.x(), imageBounds.y());
    }

    /** Returns the canvas rectangle of the rendered tilemap. */
    public Rect getBounds() {
        return tileset.getCellBounds(grid.getBounds()).translate(origin.x(), origin.y());
    }

    /**
     * Returns the cells that may be edited: a square tilemap can grow to cover {@code canvas}, while a dimetric one
     * keeps its size.
     */
    public Rect getEditableCells(Rect canvas) {
        return tileset.isDimetric() ? grid.getBounds() : findCellsUnder(canvas);
    }

    /** Returns the rectangle of cells whose footprints cover {@code area}, in canvas coordinates. */
    public Rect findCellsUnder(Rect area) {
        return tileset.findCellsUnder(area.translate(-origin.x(), -origin.y()));
    }

    /** Returns a copy moved by (dx, dy) canvas pixels. */
    public TileMap translate(int dx, int dy) {
        return new TileMap(tileset, grid, origin.translate(dx, dy));
    }

    /** Returns a copy with another tileset. */
    public TileMap withTileset(Tileset newTileset) {
        return new TileMap(newTileset, grid, origin);
    }

    /** Returns a copy with another grid and the same origin. */
    public TileMap withGrid(TileGrid newGrid) {
        return new TileMap(tileset, newGrid, origin);
    }

    /**
     * Returns a copy with packed values set by cell. The grid grows to contain them, which changes cell coordinates but
     * moves nothing on the canvas.
     */
    public TileMap withCells(Map<Point, Integer> changes) {
        return withCells(setter -> changes.forEach((cell, value) -> setter.set(cell.x(), cell.y(), value)));
    }

    /**
     * Like {@link #withCells(Map)}, for every cell in a mask. {@code cellSupplier} receives the column and row, and is
     * called twice per cell.
     */
    public TileMap withCells(Mask cells, IntBinaryOperator cellSupplier) {
        return withCells(setter -> cells.forEachSpan((row, left, right) -> {
            for (int column = left; column < right; column++) {
                setter.set(column, row, cellSupplier.applyAsInt(column, row));
            }
        }));
    }

    private interface CellSetter {
        void set(int column, int row, int value);
    }

    private TileMap withCells(Consumer<CellSetter> changes) {
        Rect[] expandedBounds = {grid.getBounds()};
        changes.accept((column, row, value) -> {
            if (value != 0 && !expandedBounds[0].contains(column, row)) {
                expandedBounds[0] = expandedBounds[0].union(new Rect(column, row, 1, 1));
            }
        });
        Rect area = expandedBounds[0];
        int[] cells = grid.crop(area).toArray();
        changes.accept((column, row, value) -> {
            if (area.contains(column, row)) {
                cells[(row - area.y()) * area.width() + column - area.x()] = value;
            }
        });
        Rect originBounds = getCellBounds(new Point(area.x(), area.y()));
        return new TileMap(
                tileset,
                new TileGrid(area.width(), area.height(), cells),
                new Point(originBounds.x(), originBounds.y()));
    }

    /**
     * Returns {@code sprite} with this tilemap and its tileset stored on a tilemap layer. Links are preserved, and the
     * same sprite is returned if nothing changes.
     */
    public Sprite writeToSprite(Sprite sprite, int layerId, int frame) {
        TileMap previous = of(sprite, layerId, frame);
        Sprite result = ObjectIdentity.isSame(tileset, previous.tileset) ? sprite : tileset.writeToSprite(sprite);
        if (grid.equals(previous.grid) && origin.equals(previous.origin)) {
            return result;
        }
        Layer layer = result.getLayer(layerId);
        Cel cel = layer.getCel(frame);
        if (cel != null
                && origin.equals(previous.origin)
                && grid.getBounds().equals(previous.grid.getBounds())
                && getBounds().equals(cel.getBounds())) {
            return result.withCel(
                    layerId, frame, tileset.redrawCel(cel, grid, grid.computeDifferenceBounds(previous.grid)));
        }
        return result.withCel(
                layerId,
                frame,
                writeToCel(cel == null ? new Cel(layer.cels().getUnusedId(), 0, 0, tileset.getTileImage(0)) : cel));
    }

    /** Returns {@code cel} with the position, grid and rendered image of this tilemap. */
    public Cel writeToCel(Cel cel) {
        return tileset.redrawCel(cel.withPosition(getBounds().x(), getBounds().y()), grid, grid.getBounds());
    }
}
