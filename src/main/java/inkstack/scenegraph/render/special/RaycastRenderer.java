package inkstack.scenegraph.render.special;

import inkstack.scene.Camera;
import inkstack.scene.Mode7Camera;
import inkstack.scene.Raycaster;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A first-person view from the camera's target. Extruded tile maps are walls, which a {@link Raycaster} draws. */
final class RaycastRenderer implements ViewRenderer {
    /** In world units, unless the scene sets an eye height. */
    private static final double DEFAULT_EYE_HEIGHT = 0.9;
    /** In world units. The near plane is at a twelfth of it, which is inside a walking node's collider. */
    private static final double FOCUS_DISTANCE = 1;

    private final Mode7Camera localEye = new Mode7Camera();
    private final Map<TileMapCells, Raycaster> raycasters = new WeakHashMap<>();
    private @Nullable TileWallStyle wallStyle;
    /** The eye's y in world units. */
    private double eyeY;

    @Override
    public void aimCamera(SceneWorld world, Camera camera) {
        CameraState state = world.getCamera();
        NodeInstance followedNode = state.getFollowedNode();
        double unitScale = ViewCameras.getUnitScale(world);
        eyeY = (followedNode == null ? state.getY() : followedNode.getY()) + getEyeHeight(world);
        ViewCameras.setLevelLens(camera, 0.5, camera.getFocalLength() / (FOCUS_DISTANCE * world.getTexelsPerUnit()));
        ViewCameras.moveEye(
                camera, state.getX() * unitScale, eyeY * unitScale, state.getZ() * unitScale, state.getYaw());
    }

    @Override
    public void drawNodes(SceneWorld world, Camera camera, ViewTarget target) {
        List<NodeInstance> nodes = world.getMapNodes();
        for (int index = 0; index < nodes.size(); index++) {
            if (isWallGrid(nodes.get(index))) {
                drawWalls(world, camera, target, nodes.get(index));
            }
        }
    }

    @Override
    public boolean handlesNode(SceneWorld world, NodeInstance node) {
        return node.equals(world.getCamera().getFollowedNode()) || isWallGrid(node);
    }

    @Override
    public void applyShading(SceneWorld world, Camera camera, ViewTarget target) {
        SimpleShading.darkenSides(target);
        double unitScale = ViewCameras.getUnitScale(world);
        List<NodeInstance> nodes = world.getNodes();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance node = nodes.get(index);
            double x = node.getX() * unitScale;
            double y = node.getY() * unitScale;
            double z = node.getZ() * unitScale;
            double depth = camera.computeViewDepth(x, y, z);
            if (depth > 1 && node.getY() < eyeY && SimpleShading.hasDropShadow(node) && !handlesNode(world, node)) {
                double radius = SimpleShading.computeShadowRadius(world, node) * camera.getWorldScale(depth);
                SimpleShading.drawDropShadow(
                        target,
                        camera.projectColumn(x, y, z),
                        camera.projectRow(x, y, z),
                        radius,
                        radius * (eyeY * unitScale - y) / depth);
            }
        }
    }

    @Override
    public Map<String, Object> describeCamera(SceneWorld world, Camera camera) {
        return ViewCameras.describeLevelCamera(
                camera, world.getCamera().getX(), world.getCamera().getZ(), getEyeHeight(world));
    }

    private static double getEyeHeight(SceneWorld world) {
        return world.getCamera().has(CameraProperties.EYE_HEIGHT)
                ? world.getCamera().get(CameraProperties.EYE_HEIGHT) / world.getTexelsPerUnit()
                : DEFAULT_EYE_HEIGHT;
    }

    /** Returns whether a node consists of square walls of one height, whose tops and bottoms the eye cannot see. */
    private boolean isWallGrid(NodeInstance node) {
        return node.getDrawType() == NodeType.TILEMAP
                && node.isDrawn()
                && node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.SQUARE
                && node.getTileMap().getCellWidth() == node.getTileMap().getCellDepth()
                && !node.getNode().has(NodeProperties.HEIGHTS)
                && !node.getNode().has(NodeProperties.SLOPES)
                && eyeY > node.getY()
                && eyeY < node.getY() + node.get(NodeProperties.EXTRUDE) * node.getScale();
    }

    private void drawWalls(SceneWorld world, Camera camera, ViewTarget target, NodeInstance node) {
        TileMapCells cells = node.getTileMap();
        if (wallStyle == null) {
            wallStyle = new TileWallStyle(node, target);
        }
        wallStyle.setNode(node, target);
        double engineUnitsPerCell = cells.getCellWidth() * node.getScale() * ViewCameras.getUnitScale(world);
        raycasters
                .computeIfAbsent(cells, RaycastRenderer::createRaycaster)
                .drawDepthTested(
                        target.getFramebuffer(),
                        ViewCameras.toLocalEye(world, camera, node, 1 / cells.getCellWidth(), localEye),
                        wallStyle,
                        node.get(NodeProperties.EXTRUDE) / cells.getCellWidth(),
                        camera.getNearDistance() / engineUnitsPerCell);
    }

    private static Raycaster createRaycaster(TileMapCells cells) {
        int columnCount = cells.getColumnCount();
        byte[] wallTypes = new byte[columnCount * cells.getRowCount()];
        for (int index = 0; index < wallTypes.length; index++) {
            wallTypes[index] = (byte) (cells.hasCell(index % columnCount, index / columnCount) ? 1 : 0);
        }
        return new Raycaster(columnCount, cells.getRowCount(), wallTypes);
    }
}
