package inkstack.editor.scene.tools;

import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.paint.LineRasterizer;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.ParameterType;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.runtime.PathCurve;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paints a smooth road along a drag, and adds a path on its center line for vehicles to follow. */
public final class RoadTool extends CellTool {
    public static final int MAX_WIDTH_CELLS = 16;

    /** The least distance between control points, in cells. A wider road has them a width apart. */
    private static final int MIN_POINT_SPACING = 3;

    private static final int MIN_CIRCUIT_POINT_COUNT = 4;

    private final AssetCatalog catalog;
    private final ObservableProperty<Integer> widthCells = new ObservableProperty<>(4);

    public RoadTool(AssetCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns whether {@code node} is a path that shares its source with a tile map of {@code scene}, as this tool's paths do. */
    public static boolean isPaintedRoad(SceneNode node, Scene scene) {
        return node.type() == NodeType.PATH
                && node.has(SourceProperties.SOURCE)
                && scene.getNodes().stream()
                        .anyMatch(other -> other.type() == NodeType.TILEMAP
                                && other.get(SourceProperties.SOURCE).equals(node.get(SourceProperties.SOURCE)));
    }

    public ObservableProperty<Integer> getWidthCells() {
        return widthCells;
    }

    @Override
    public String getHint() {
        return "Drag a road of the selected tiles; end at its start for a circuit. Vehicles can follow it as their Path.";
    }

    @Override
    @Nullable
    Size getTileSize() {
        return catalog.getSelection().get().map(SheetSelection::cellSize).orElse(null);
    }

    @Override
    Rect getHoverArea(CellTarget target) {
        int width = widthCells.get();
        return new Rect(target.cell().x() - width / 2, target.cell().y() - width / 2, width, width);
    }

    @Override
    Gesture beginGesture(SceneView view, PointerState press, CellTarget target) {
        SheetSelection brush = catalog.requireSelection();
        GroundHeightField ground = GroundHeightField.of(view.getWorld());
        CellGrid grid = target.grid();
        List<Point> stroke = new ArrayList<>(List.of(target.cell()));
        return beginDrag(
                view, press, "Build Road", pointer -> target.findCellOnSurface(view, pointer), (snapshot, cell) -> {
                    stroke.addAll(LineRasterizer.rasterizeLine(stroke.getLast(), cell));
                    SceneNode path = createPath(stroke, grid, ground)
                            .with(SourceProperties.SOURCE, brush.file().toString())
                            .with(SourceProperties.RECT, brush.area());
                    SceneSnapshot painted = snapshot.withScene(TileEdits.paintTiles(
                            snapshot.scene(),
                            grid,
                            listRoadCells(path, grid),
                            brush,
                            TileEdits.createRepeatingPattern(brush, Point.ORIGIN)));
                    return path.get(NodeProperties.POINTS).size() < 2
                            ? painted
                            : SceneEdits.addNodes(painted, List.of(path));
                });
    }

    /** Returns a path through evenly spaced cells of {@code stroke}, which is closed if the stroke returns to its start. */
    private SceneNode createPath(List<Point> stroke, CellGrid grid, GroundHeightField ground) {
        int width = widthCells.get();
        int spacing = Math.max(MIN_POINT_SPACING, width);
        List<Point> cells = new ArrayList<>(List.of(stroke.getFirst()));
        for (Point cell : stroke) {
            if (computeDistance(cells.getLast(), cell) >= spacing) {
                cells.add(cell);
            }
        }
        boolean isClosed = cells.size() > MIN_CIRCUIT_POINT_COUNT
                && computeDistance(stroke.getFirst(), stroke.getLast()) < spacing;
        if (isClosed && computeDistance(cells.getFirst(), cells.getLast()) < spacing / 2.0) {
            cells.removeLast();
        } else if (!isClosed && !cells.getLast().equals(stroke.getLast())) {
            cells.add(stroke.getLast());
        }
        // The center line of an even number of cells is a cell boundary.
        double offset = width % 2 / 2.0;
        List<Vector3> points = cells.stream()
                .map(cell -> grid.toWorld(cell.x() + offset, cell.y() + offset))
                .map(point -> new Vector3(point.x(), ground.getHeight(point.x(), point.z()), point.z()))
                .toList();
        Vector3 widthVector = grid.toWorld(width, 0).subtract(grid.toWorld(0, 0));
        return SceneNode.of(NodeType.PATH)
                .with(NodeProperties.NAME, "road")
                .with(NodeProperties.POSITION, NodeTransforms.roundVector(points.getFirst()))
                .with(
                        NodeProperties.POINTS,
                        points.stream()
                                .map(point -> NodeTransforms.roundVector(point.subtract(points.getFirst())))
                                .toList())
                .with(
                        NodeProperties.WIDTH,
                        ParameterType.DecimalType.of(NodeProperties.WIDTH)
                                .constrain(
                                        ParameterType.DecimalType.round(Math.hypot(widthVector.x(), widthVector.z()))))
                .with(NodeProperties.SMOOTH, true)
                .with(NodeProperties.CLOSED, isClosed);
    }

    /** Returns the cells whose centers are within half the road's width of {@code path}. */
    private Set<Point> listRoadCells(SceneNode path, CellGrid grid) {
        int width = widthCells.get();
        Set<Point> cells = new LinkedHashSet<>();
        for (Vector3 point : new PathCurve(path).getPoints()) {
            SubpixelPoint center = grid.toCellPosition(point);
            for (Point cell :
                    CellGrid.listCells(CellTarget.toArea(center.toPixel()).grow(width / 2 + 1))) {
                if (Math.hypot(cell.x() + 0.5 - center.x(), cell.y() + 0.5 - center.y()) <= width / 2.0) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    private static double computeDistance(Point first, Point second) {
        return Math.hypot(first.x() - second.x(), first.y() - second.y());
    }
}
