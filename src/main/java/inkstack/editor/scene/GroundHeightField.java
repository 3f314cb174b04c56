package inkstack.editor.scene;

import inkstack.editor.input.PointerState;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The surface on which nodes stand: the floors, and the tile maps that are not walls. Immutable. */
public final class GroundHeightField {
    /** Has the height 0 everywhere. */
    public static final GroundHeightField FLAT = new GroundHeightField(List.of());

    /** {@code cells} is null for a floor. */
    private record Part(
            SceneNode node, Bounds bounds, @Nullable TileMapCells cells) {
        /** Returns negative infinity outside the part. */
        double getHeight(double x, double z) {
            Vector3 local = NodeTransforms.toLocal(node, new Vector3(x, 0, z));
            double baseHeight = node.get(NodeProperties.POSITION).y();
            if (local.x() < bounds.minX()
                    || local.x() >= bounds.maxX()
                    || local.z() < bounds.minZ()
                    || local.z() >= bounds.maxZ()) {
                return Double.NEGATIVE_INFINITY;
            }
            if (cells == null) {
                return baseHeight;
            }
            double u = local.x() / cells.getCellWidth();
            double v = local.z() / cells.getCellDepth();
            return cells.hasCell((int) u, (int) v)
                    ? baseHeight + cells.getHeight((int) u, (int) v, u % 1, v % 1) * node.get(NodeProperties.SCALE)
                    : Double.NEGATIVE_INFINITY;
        }
    }

    private final List<Part> parts;

    private GroundHeightField(List<Part> parts) {
        this.parts = parts;
    }

    public static GroundHeightField of(SceneWorld world) {
        return new GroundHeightField(world.getNodes().stream()
                .filter(node -> node.isVisible()
                        && isGround(node.getNode())
                        && node.getDrawType() == node.getNode().type()
                        && node.isDrawn())
                .map(node -> new Part(
                        node.getNode(),
                        node.getBounds(),
                        node.getDrawType() == NodeType.TILEMAP ? node.getTileMap() : null))
                .toList());
    }

    /** Returns the ground that the selection of {@code view} follows when it moves: {@link #FLAT} if it includes a floor or a tile map. */
    public static GroundHeightField forSelection(SceneView view) {
        return view.getDocument().getSnapshot().getSelectedNodes().stream()
                        .anyMatch(GroundHeightField::isFloorOrTileMap)
                ? FLAT
                : of(view.getWorld());
    }

    public static boolean isGround(SceneNode node) {
        return isFloorOrTileMap(node) && node.get(NodeProperties.EXTRUDE) == 0;
    }

    public static boolean isFloorOrTileMap(SceneNode node) {
        return node.type() == NodeType.FLOOR || node.type() == NodeType.TILEMAP;
    }

    /** Returns the highest surface at (x, z), or 0 if there is none. */
    public double getHeight(double x, double z) {
        return parts.stream()
                .mapToDouble(part -> part.getHeight(x, z))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    /** Returns the position of the ground under {@code pointer}, looking through other nodes; empty above the horizon. */
    public Optional<Vector3> findPosition(SceneView view, PointerState pointer) {
        return view.pickSurface(pointer.x(), pointer.y())
                .filter(pick -> isGround(pick.node().getNode()))
                .map(PickResult::position)
                .or(() -> view.unprojectPosition(pointer.x(), pointer.y(), 0)
                        .flatMap(position -> view.unprojectPosition(
                                pointer.x(), pointer.y(), getHeight(position.x(), position.z()))));
    }

    /** Returns the ground at the multiples of {@code step} that are nearest to the x and z of {@code position}. */
    public Vector3 snapPosition(Vector3 position, double step) {
        double x = NodeTransforms.snapValue(position.x(), step);
        double z = NodeTransforms.snapValue(position.z(), step);
        return NodeTransforms.roundVector(new Vector3(x, getHeight(x, z), z));
    }
}
