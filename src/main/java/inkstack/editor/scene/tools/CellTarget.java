package inkstack.editor.scene.tools;

import inkstack.editor.input.PointerState;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.SceneGuide;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.render.PickResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cell under the pointer.
 *
 * @param height of the surface, in world units
 * @param surfaceNode the floor or tile map under the pointer, if any
 * @param isSide whether the pointer is on a vertical face of the cell
 */
record CellTarget(
        CellGrid grid, Point cell, double height, @Nullable SceneNode surfaceNode, boolean isSide) {
    /** Bounds a drag toward the horizon. */
    private static final int MAX_DRAG_CELLS = 128;

    /**
     * Returns empty above the horizon.
     *
     * @param tileSize of the grid; null for that of the tile map under the pointer
     */
    static Optional<CellTarget> find(SceneView view, PointerState pointer, @Nullable Size tileSize) {
        Scene scene = view.getDocument().getScene();
        PickResult pick = view.pickSurface(pointer.x(), pointer.y())
                .filter(result ->
                        GroundHeightField.isFloorOrTileMap(result.node().getNode()))
                .orElse(null);
        Size defaultSize = Objects.requireNonNullElse(tileSize, NodeProperties.TILE_SIZE.defaultValue());
        if (pick == null) {
            CellGrid grid = CellGrid.of(scene, defaultSize, 0);
            return GroundHeightField.of(view.getWorld())
                    .findPosition(view, pointer)
                    .map(position -> new CellTarget(grid, grid.toCell(position), position.y(), null, false));
        }
        SceneNode node = pick.node().getNode();
        CellGrid nodeGrid = new CellGrid(node, scene.get(SceneProperties.TEXELS_PER_UNIT));
        boolean isEditable = CellGrid.isEditable(node);
        CellGrid grid = isEditable && (tileSize == null || tileSize.equals(node.get(NodeProperties.TILE_SIZE)))
                ? nodeGrid
                : CellGrid.of(scene, defaultSize, nodeGrid.getBaseHeight());
        Point pickedCell = pick.cell();
        Point cell = grid.equals(nodeGrid) && pickedCell != null ? pickedCell : grid.toCell(pick.position());
        return Optional.of(new CellTarget(
                grid,
                cell,
                pick.position().y(),
                node,
                isEditable && Math.abs(pick.normal().y()) < 0.1));
    }

    /** Returns the cell of this grid to which the pointer has moved on the plane at {@link #height}; empty above the horizon. */
    Optional<Point> findCellOnPlane(SceneView view, PointerState press, PointerState pointer) {
        if (pointer.getPosition().equals(press.getPosition())) {
            return Optional.of(cell);
        }
        return view.unprojectPosition(pointer.x(), pointer.y(), height)
                .map(grid::toCell)
                .map(this::clampCell);
    }

    /** Returns the cell of this grid that is under the pointer, at any height. */
    Optional<Point> findCellOnSurface(SceneView view, PointerState pointer) {
        return find(view, pointer, grid.frame().get(NodeProperties.TILE_SIZE))
                .map(other -> clampCell(grid.toCell(other.grid.getCenter(other.cell))));
    }

    static Rect toArea(Point cell) {
        return new Rect(cell.x(), cell.y(), 1, 1);
    }

    /** Returns the outline of {@code area}, with its size if that is more than one cell. */
    List<SceneGuide> createGuides(Rect area) {
        SceneGuide outline = grid.createOutline(area, height);
        Vector3 top = grid.toWorld(area.x() + area.width() / 2.0, area.y());
        return area.width() * area.height() == 1
                ? List.of(outline)
                : List.of(
                        outline,
                        new SceneGuide.Label(
                                new Vector3(top.x(), height, top.z()), area.width() + "×" + area.height()));
    }

    private Point clampCell(Point other) {
        return new Point(
                Math.clamp(other.x(), cell.x() - MAX_DRAG_CELLS, cell.x() + MAX_DRAG_CELLS),
                Math.clamp(other.y(), cell.y() - MAX_DRAG_CELLS, cell.y() + MAX_DRAG_CELLS));
    }
}
