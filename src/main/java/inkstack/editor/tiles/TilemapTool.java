package inkstack.editor.tiles;

import inkstack.document.InvalidRequestException;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.tile.Autotiler;
import inkstack.document.tile.TilemapEdits;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tools that edit tilemap cells. With each, the right button erases and Alt picks tiles from the tilemap. */
public enum TilemapTool {
    STAMP(
            "Stamp Tiles",
            "tile-stamp",
            "J",
            "Drag to stamp · Shift: a rectangle · right button: erase · Alt: pick tiles"),
    FILL(
            "Fill with Tiles",
            "tile-fill",
            "shift J",
            "Click to fill cells of one tile · right button: erase them · Alt: pick tiles"),
    TERRAIN(
            "Paint Terrain",
            "tile-terrain",
            "R",
            "Drag to paint the terrain · Shift: a rectangle · right button: erase"),
    UNIQUE(
            "Make Unique",
            "tile-unique",
            "alt J",
            "Click a cell to give it a copy of its tile, which can be painted alone");

    private final String label;
    private final String icon;
    private final String shortcut;
    private final String hint;

    TilemapTool(String label, String icon, String shortcut, String hint) {
        this.shortcut = shortcut;
        this.label = label;
        this.icon = icon;
        this.hint = hint;
    }

    public String getLabel() {
        return label;
    }

    public String getIcon() {
        return icon;
    }

    public String getShortcut() {
        return shortcut;
    }

    public String getHint() {
        return hint;
    }

    /**
     * Begins this tool's gesture.
     *
     * @throws InvalidRequestException if the current layer is not an editable tilemap
     */
    public Gesture press(EditorDocument document, PointerState pointer) {
        TileBrush brush = TileBrush.of(document);
        if (pointer.alt()) {
            return new PickGesture(TilemapGesture.getTilemap(document.getSnapshot()), brush, pointer.getPixel());
        }
        boolean isPainting = pointer.button() == PointerState.Button.LEFT;
        TileGrid stamp = isPainting ? brush.getStamp() : TileGrid.createFilled(1, 1, 0);
        if (isPainting && brush.getTiles().isEmpty()) {
            throw new InvalidRequestException(
                    "there are no tiles yet; add one in the Tiles panel, or paint on the map");
        }
        return switch (this) {
            case STAMP ->
                TilemapGesture.begin(
                        document,
                        label,
                        pointer,
                        TilemapGesture::getCellAt,
                        (map, path, currentPointer, cellBounds) -> TilemapEdits.applyStamp(
                                map,
                                stamp,
                                alignToStamp(getAffectedPositions(path, currentPointer), path.getFirst(), stamp),
                                cellBounds));
            case FILL ->
                TilemapGesture.begin(
                        document,
                        label,
                        pointer,
                        TilemapGesture::getCellAt,
                        (map, path, _, cellBounds) -> TilemapEdits.floodFill(map, stamp, path.getFirst(), cellBounds));
            case TERRAIN -> {
                TerrainSet terrain = brush.getTerrain()
                        .orElseThrow(() -> new InvalidRequestException(
                                "this tile set has no terrain; make one with Tiles › New Terrain"));
                yield TilemapGesture.begin(
                        document,
                        label,
                        pointer,
                        (map, pixel) -> Autotiler.findPaintPosition(map, terrain, pixel.x(), pixel.y()),
                        (map, path, currentPointer, cellBounds) -> Autotiler.paintTerrain(
                                map,
                                terrain,
                                getAffectedPositions(connectDiagonals(path), currentPointer),
                                isPainting,
                                cellBounds));
            }
            case UNIQUE ->
                TilemapGesture.begin(
                        document,
                        label,
                        pointer,
                        (map, pixel) -> map.findVisibleCell(pixel.x(), pixel.y()),
                        (map, path, _, _) -> TilemapEdits.makeUnique(map, path.getFirst()));
        };
    }

    private static List<Point> getAffectedPositions(List<Point> path, PointerState pointer) {
        if (!pointer.shift()) {
            return path;
        }
        Rect area = Rect.fromCorners(path.getFirst(), path.getLast());
        return IntStream.range(0, area.width() * area.height())
                .mapToObj(i -> new Point(area.x() + i % area.width(), area.y() + i / area.width()))
                .toList();
    }

    /**
     * Inserts a cell at each diagonal step, because terrain connects only along edges. On a dimetric map, a horizontal
     * drag consists of diagonal steps.
     */
    private static List<Point> connectDiagonals(List<Point> path) {
        List<Point> connectedPath = new ArrayList<>(path.subList(0, 1));
        for (int i = 1; i < path.size(); i++) {
            connectedPath.add(new Point(path.get(i).x(), path.get(i - 1).y()));
            connectedPath.add(path.get(i));
        }
        return connectedPath;
    }

    /**
     * Aligns {@code positions} to multiples of the stamp size from {@code start}, so that repeated stamps do not
     * overlap.
     */
    private static List<Point> alignToStamp(List<Point> positions, Point start, TileGrid stamp) {
        return positions.stream()
                .map(position -> position.translate(
                        -Math.floorMod(position.x() - start.x(), stamp.getColumnCount()),
                        -Math.floorMod(position.y() - start.y(), stamp.getRowCount())))
                .distinct()
                .toList();
    }

    /** Picks the tile under a click, or the block of cells spanned by a drag. */
    private record PickGesture(TileMap map, TileBrush brush, Point start) implements Gesture {
        @Override
        public void drag(PointerState pointer) {}

        @Override
        public void finish(PointerState pointer) {
            Point end = pointer.getPixel();
            brush.selectTiles(map.grid()
                    .crop(Rect.fromCorners(
                            map.findVisibleCell(start.x(), start.y()), map.findVisibleCell(end.x(), end.y()))));
        }

        @Override
        public void cancel() {}
    }
}
