package inkstack.scenegraph.render.special;

import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Mode7Camera;
import inkstack.scene.TerrainMap;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A flight over floors that a {@link TerrainMap} raises by their heights. Other nodes stand on that terrain. The
 * followed node and its group are drawn in front, over the target's position at height 0.
 */
final class TerrainRenderer implements ViewRenderer {
    private static final double HORIZON_FRACTION = 0.27;
    private static final double TARGET_ROW_FRACTION = 0.8;
    /** In texels: the eye's height above the relief, unless the scene sets an eye height. */
    private static final double DEFAULT_ALTITUDE = 8;
    /** In texels. */
    private static final double DRAW_DISTANCE = 760;

    private static final int SLOPE_SURFACE = Surface.fromNormal(1, 0.6, 0);

    /** A floor with its heights. */
    private static final class Terrain {
        final NodeInstance node;
        final TerrainHeights heights = new TerrainHeights();

        @Nullable
        TerrainMap map;

        Terrain(NodeInstance node) {
            this.node = node;
        }
    }

    private final Mode7Camera localEye = new Mode7Camera();
    private List<Terrain> terrains = List.of();
    private @Nullable SceneWorld indexedWorld;
    private int indexedVersion;
    private boolean raisesAllFloors;

    @Override
    public void aimCamera(SceneWorld world, Camera camera) {
        CameraState state = world.getCamera();
        double eyeHeight = state.has(CameraProperties.EYE_HEIGHT)
                ? state.get(CameraProperties.EYE_HEIGHT)
                : state.get(CameraProperties.RELIEF) + DEFAULT_ALTITUDE;
        double unitScale = ViewCameras.getUnitScale(world);
        ViewCameras.setLevelLens(
                camera, HORIZON_FRACTION, camera.getHeight() * (TARGET_ROW_FRACTION - HORIZON_FRACTION) / eyeHeight);
        camera.orbit(state.getYaw(), 0)
                .lookAt(
                        state.getX() * unitScale,
                        computeBaseY(world) * unitScale + eyeHeight / Camera.PIXELS_PER_UNIT,
                        state.getZ() * unitScale);
    }

    @Override
    public void drawNodes(SceneWorld world, Camera camera, ViewTarget target) {
        updateTerrains(world);
        for (int index = 0; index < terrains.size(); index++) {
            drawTerrain(world, camera, target, terrains.get(index));
        }
        double focusX = camera.getFocus().x();
        double focusY = camera.getFocus().y();
        double focusZ = camera.getFocus().z();
        List<NodeInstance> nodes = world.getNodes();
        for (int index = 0; index < nodes.size() && !terrains.isEmpty(); index++) {
            NodeInstance node = nodes.get(index);
            if (ViewCameras.hasGeometry(node) && !isOverlay(world, node) && findTerrain(node) == null) {
                camera.lookAt(focusX, focusY - computeLift(world, node) / Camera.PIXELS_PER_UNIT, focusZ);
                target.drawNode(node);
            }
        }
        double yaw = camera.getYaw();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance node = nodes.get(index);
            if (ViewCameras.hasGeometry(node) && isOverlay(world, node)) {
                // Until it is steered, a billboard shows the facing that it starts with.
                boolean showsInitialFacing = node.isOnPath() && node.getDrawType() == NodeType.BILLBOARD;
                double rise = (node.getY() - computeBaseY(world)) * world.getTexelsPerUnit();
                ViewCameras.aimAtOverlay(
                        world,
                        camera,
                        node,
                        showsInitialFacing ? node.getYaw() - node.get(NodeProperties.YAW) : yaw,
                        Math.rint(camera.getHeight() * TARGET_ROW_FRACTION - rise));
                target.drawNode(node);
            }
        }
        aimCamera(world, camera);
    }

    @Override
    public boolean handlesNode(SceneWorld world, NodeInstance node) {
        return !terrains.isEmpty() || isOverlay(world, node);
    }

    @Override
    public void applyShading(SceneWorld world, Camera camera, ViewTarget target) {
        SimpleShading.darkenSides(target);
    }

    @Override
    public Map<String, Object> describeCamera(SceneWorld world, Camera camera) {
        Vector3d eye = new Vector3d(camera.getEye()).mul(Camera.PIXELS_PER_UNIT);
        return ViewCameras.describeLevelCamera(camera, eye.x, eye.z, eye.y);
    }

    /** Returns the y from which the eye's height is measured. It ignores a followed node's motion. */
    private static double computeBaseY(SceneWorld world) {
        NodeInstance node = world.getCamera().getFollowedNode();
        return node == null
                ? world.getCamera().getY()
                : node.get(NodeProperties.POSITION).y();
    }

    private static boolean isOverlay(SceneWorld world, NodeInstance node) {
        NodeInstance followedNode = world.getCamera().getFollowedNode();
        String group = followedNode == null ? "" : followedNode.get(NodeProperties.GROUP);
        return node.equals(followedNode) || (!group.isEmpty() && group.equals(node.get(NodeProperties.GROUP)));
    }

    private void updateTerrains(SceneWorld world) {
        boolean hasRelief = world.getCamera().has(CameraProperties.RELIEF);
        if (world.equals(indexedWorld) && indexedVersion == world.getStaticVersion() && raisesAllFloors == hasRelief) {
            return;
        }
        indexedWorld = world;
        indexedVersion = world.getStaticVersion();
        raisesAllFloors = hasRelief;
        terrains = world.getNodes().stream()
                .filter(node -> node.getDrawType() == NodeType.FLOOR
                        && node.isDrawn()
                        && node.getMaterial().hasSprite()
                        && (hasRelief || TerrainHeights.hasHeightMap(node)))
                .map(node -> Objects.requireNonNullElseGet(findTerrain(node), () -> new Terrain(node)))
                .toList();
    }

    private @Nullable Terrain findTerrain(NodeInstance node) {
        for (int index = 0; index < terrains.size(); index++) {
            if (terrains.get(index).node.equals(node)) {
                return terrains.get(index);
            }
        }
        return null;
    }

    private void drawTerrain(SceneWorld world, Camera camera, ViewTarget target, Terrain terrain) {
        NodeInstance node = terrain.node;
        terrain.heights.update(node);
        Texture colors = target.bindMaterial(node, node.getMaterial());
        double relief = world.getCamera().get(CameraProperties.RELIEF);
        if (terrain.map == null
                || !terrain.map.hasContent(colors, terrain.heights.getTexture(), node.getScale(), relief)) {
            terrain.map = new TerrainMap(colors, terrain.heights.getTexture(), node.getScale(), relief);
        }
        double texelsPerUnit = world.getTexelsPerUnit() * node.getScale();
        Bounds area = node.getBounds();
        boolean isUnlit = node.get(NodeProperties.UNLIT);
        terrain.map
                .setArea(
                        area.minX() * texelsPerUnit,
                        area.minZ() * texelsPerUnit,
                        area.maxX() * texelsPerUnit,
                        area.maxZ() * texelsPerUnit)
                .setSurfaces(isUnlit ? Surface.UNLIT : Surface.UP, isUnlit ? Surface.UNLIT : SLOPE_SURFACE)
                .drawDepthTested(
                        target.getFramebuffer(),
                        ViewCameras.toLocalEye(world, camera, node, texelsPerUnit, localEye),
                        DRAW_DISTANCE,
                        camera.getNearDistance() * Camera.PIXELS_PER_UNIT);
    }

    /** Returns the texels by which the terrain under a node is raised. */
    private double computeLift(SceneWorld world, NodeInstance node) {
        double lift = 0;
        for (int index = 0; index < terrains.size(); index++) {
            Terrain terrain = terrains.get(index);

            double x = (node.getX() - terrain.node.getX()) * world.getTexelsPerUnit();
            double z = (node.getZ() - terrain.node.getZ()) * world.getTexelsPerUnit();
            if (terrain.map != null) {
                lift = Math.max(
                        lift,
                        terrain.map.getHeight(
                                ViewCameras.toLocalX(terrain.node, x, z), ViewCameras.toLocalZ(terrain.node, x, z)));
            }
        }
        return lift;
    }
}
