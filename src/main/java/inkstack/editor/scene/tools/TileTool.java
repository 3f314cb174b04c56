package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.paint.LineRasterizer;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Paints or erases ground tiles. */
public final class TileTool extends CellTool {
    public enum Mode {
        PENCIL,
        RECTANGLE,
        FILL,
        ERASER
    }

    private static final String PAINT_LABEL = "Paint Tiles";

    private final AssetCatalog catalog;
    private final Mode mode;

    public TileTool(AssetCatalog catalog, Mode mode) {
        this.catalog = catalog;
        this.mode = mode;
    }

    @Override
    public String getHint() {
        return switch (mode) {
            case PENCIL -> "Drag to paint the selected tiles on the ground, or on a cliff.";
            case RECTANGLE ->
                "Drag a rectangle of tiles. A selection of 3×3 or more retains its border; Shift repeats it.";
            case FILL -> "Click to fill an area of equal tiles, or empty ground.";
            case ERASER -> "Drag to erase walls, details or ground. Shift erases a rectangle.";
        };
    }

    @Override
    @Nullable
    Size getTileSize() {
        return mode == Mode.ERASER
                ? null
                : catalog.getSelection().get().map(SheetSelection::cellSize).orElse(null);
    }

    @Override
    Rect getHoverArea(CellTarget target) {
        return catalog.getSelection()
                .get()
                .filter(_ -> mode == Mode.PENCIL && !target.isSide())
                .map(brush -> getFootprint(brush, target.cell()))
                .orElse(CellTarget.toArea(target.cell()));
    }

    @Override
    @Nullable
    Gesture beginGesture(SceneView view, PointerState press, CellTarget target) {
        CellGrid grid = target.grid();
        if (mode == Mode.ERASER) {
            TileLayer layer = TileEdits.findTopLayer(view.getDocument().getScene(), grid, target.cell());
            BiFunction<Scene, Collection<Point>, Scene> erase =
                    (scene, cells) -> TileEdits.eraseCells(scene, grid, cells, layer);
            return press.shift()
                    ? beginRectangle(
                            view,
                            press,
                            target,
                            "Erase Tiles",
                            (snapshot, area) ->
                                    snapshot.withScene(erase.apply(snapshot.scene(), CellGrid.listCells(area))))
                    : beginStroke(
                            view,
                            press,
                            "Erase Tiles",
                            pointer -> target.findCellOnPlane(view, press, pointer),
                            CellTarget::toArea,
                            erase);
        }
        SheetSelection brush = catalog.requireSelection();
        if (mode == Mode.FILL) {
            view.getDocument()
                    .editScene(
                            "Fill Tiles",
                            scene -> TileEdits.paintTiles(
                                    scene,
                                    grid,
                                    TileEdits.findRegion(scene, grid, target.cell()),
                                    brush,
                                    TileEdits.createRepeatingPattern(brush, target.cell())));
            return null;
        }
        if (mode == Mode.RECTANGLE) {
            // A whole image is a texture, which has no border.
            boolean repeats = press.shift() || brush.isWholeImage();
            return beginRectangle(
                    view,
                    press,
                    target,
                    PAINT_LABEL,
                    (snapshot, area) -> snapshot.withScene(TileEdits.paintTiles(
                            snapshot.scene(),
                            grid,
                            CellGrid.listCells(area),
                            brush,
                            repeats
                                    ? TileEdits.createRepeatingPattern(brush, new Point(area.x(), area.y()))
                                    : TileEdits.createBorderedPattern(brush, area))));
        }
        return beginPencil(view, press, target, brush);
    }

    private static Gesture beginPencil(SceneView view, PointerState press, CellTarget target, SheetSelection brush) {
        Function<PointerState, Optional<Point>> cellAt = pointer -> target.findCellOnSurface(view, pointer);
        SceneNode node = target.surfaceNode();
        if (node != null && target.isSide()) {
            if (!TileMapSet.usesSheet(node, brush)) {
                throw new InvalidRequestException("the sides of " + SceneEdits.getDisplayName(node)
                        + " take tiles from the sheet of its top; select a tile there");
            }
            return beginStroke(
                    view,
                    press,
                    "Paint Sides",
                    cellAt,
                    CellTarget::toArea,
                    (scene, cells) -> TileEdits.paintSides(scene, target.grid(), cells, brush, TileLayer.of(node)));
        }
        Rect footprint = getFootprint(brush, target.cell());
        UnaryOperator<Point> pattern = TileEdits.createRepeatingPattern(brush, new Point(footprint.x(), footprint.y()));
        return beginStroke(
                view,
                press,
                PAINT_LABEL,
                cellAt,
                cell -> getFootprint(brush, cell),
                (scene, cells) -> TileEdits.paintTiles(scene, target.grid(), cells, brush, pattern));
    }

    /** Applies {@code edit} to the footprints of all cells on the pointer's path. */
    private static Gesture beginStroke(
            SceneView view,
            PointerState press,
            String label,
            Function<PointerState, Optional<Point>> cellAt,
            Function<Point, Rect> footprintAt,
            BiFunction<Scene, Collection<Point>, Scene> edit) {
        List<Point> vertices = new ArrayList<>();
        Set<Point> cells = new LinkedHashSet<>();
        return beginDrag(view, press, label, cellAt, (snapshot, cell) -> {
            LineRasterizer.rasterizeLine(vertices.isEmpty() ? cell : vertices.getLast(), cell)
                    .forEach(step -> cells.addAll(CellGrid.listCells(footprintAt.apply(step))));
            vertices.add(cell);
            return snapshot.withScene(edit.apply(snapshot.scene(), cells));
        });
    }

    /** Returns the cells that the selection covers when it is centered on {@code cell}. */
    private static Rect getFootprint(SheetSelection brush, Point cell) {
        Rect source = brush.getCells();
        return new Rect(
                cell.x() - (source.width() - 1) / 2,
                cell.y() - (source.height() - 1) / 2,
                source.width(),
                source.height());
    }
}
