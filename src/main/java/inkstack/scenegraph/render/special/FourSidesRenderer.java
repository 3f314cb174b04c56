package inkstack.scenegraph.render.special;

import inkstack.parameter.Vector3;
import inkstack.raster.Rasterizer;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.YawRotation;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A level orthographic view from one of four sides. The followed node is in front of everything, and flat ground, which
 * would be edge-on, is drawn as a slab.
 */
final class FourSidesRenderer implements ViewRenderer {
    /** In texels: the camera pans once the followed node is this close to a side of the screen. */
    private static final double PAN_MARGIN = 32;
    /** The fraction of the followed node's height by which a camera with its own target rises. */
    private static final double RISE_FRACTION = 0.5;

    /** In world units. */
    private static final double SLAB_THICKNESS = 1;
    /** In world units: how far a repeating floor extends from the camera's focus. */
    private static final double MAX_SLAB_RADIUS = 64;

    private final YawRotation rotation = new YawRotation();
    private final Rasterizer rasterizer = new Rasterizer();

    /** With both a target and a followed node, the camera stays on the target for as long as it shows the node. */
    @Override
    public void aimCamera(SceneWorld world, Camera camera) {
        CameraState state = world.getCamera();
        double unitScale = ViewCameras.getUnitScale(world);
        double pixelsPerUnit = camera.getColumnsPerUnit() * unitScale;
        double x = state.getX();
        double y = state.getY();
        double z = state.getZ();
        NodeInstance node = state.getFollowedNode();
        if (node != null && state.has(CameraProperties.TARGET)) {
            Vector3 target = state.get(CameraProperties.TARGET);
            double rightX = Degrees.cos(state.getYaw());
            double rightZ = -Degrees.sin(state.getYaw());
            double maxRight = Math.max(0, camera.getWidth() / 2.0 - PAN_MARGIN) / pixelsPerUnit;
            double right = (x - target.x()) * rightX + (z - target.z()) * rightZ;
            double pan = right - Math.clamp(right, -maxRight, maxRight);
            double maxUp = camera.getHeight() * 0.4 / pixelsPerUnit;
            x = target.x() + pan * rightX;
            y = Math.clamp(
                    target.y()
                            + RISE_FRACTION
                                    * (y - node.get(NodeProperties.POSITION).y()),
                    y - maxUp / 2,
                    y + maxUp);
            z = target.z() + pan * rightZ;
        } else if (node != null) {
            y += node.getBounds().maxY() * node.getScale() / 2;
        }
        camera.lookAt(x * unitScale, y * unitScale, z * unitScale);
    }

    @Override
    public void drawNodes(SceneWorld world, Camera camera, ViewTarget target) {
        rasterizer.aim(target.getFramebuffer(), camera.projection());
        List<NodeInstance> nodes = world.getMapNodes();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance node = nodes.get(index);
            if (node.getDrawType() == NodeType.FLOOR && node.isDrawn()) {
                drawFloorSlab(world, camera, target, node);
            } else if (node.getDrawType() == NodeType.TILEMAP
                    && node.isDrawn()
                    && node.get(NodeProperties.EXTRUDE) == 0) {
                drawTileSlab(world, target, node);
            }
        }
        NodeInstance node = world.getCamera().getFollowedNode();
        if (node != null && ViewCameras.hasGeometry(node)) {
            ViewCameras.moveToForeground(camera);
            target.drawNode(node);
            aimCamera(world, camera);
        }
    }

    @Override
    public boolean handlesNode(SceneWorld world, NodeInstance node) {
        return node.equals(world.getCamera().getFollowedNode());
    }

    @Override
    public Map<String, Object> describeCamera(SceneWorld world, Camera camera) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        parameters.put("camera", "orthographic");
        parameters.put("pixelsPerUnit", Math.round(camera.getZoom() * world.getTexelsPerUnit()));
        parameters.put("yawDegrees", Math.floorMod(Math.round(camera.getYaw()), 360));
        parameters.put("pitchDegrees", 0);
        return parameters;
    }

    /** Each side shows the strip of the floor along that edge. */
    private void drawFloorSlab(SceneWorld world, Camera camera, ViewTarget target, NodeInstance node) {
        Texture texture = target.bindMaterial(node, node.getMaterial());
        double unitScale = ViewCameras.getUnitScale(world);
        rotation.setYaw(node.getYaw());
        double focusX = (camera.getFocus().x() / unitScale - node.getX()) / node.getScale();
        double focusZ = (camera.getFocus().z() / unitScale - node.getZ()) / node.getScale();
        double centerX = rotation.toViewRight(focusX, focusZ);
        double centerZ = -rotation.toViewForward(focusX, focusZ);
        double radius = MAX_SLAB_RADIUS / node.getScale();
        Bounds area = node.getBounds();
        double left = Math.clamp(centerX - radius, area.minX(), area.maxX());
        double right = Math.clamp(centerX + radius, area.minX(), area.maxX());
        double back = Math.clamp(centerZ - radius, area.minZ(), area.maxZ());
        double front = Math.clamp(centerZ + radius, area.minZ(), area.maxZ());
        drawSlab(world, node, texture, left, back, right, front);
    }

    private void drawTileSlab(SceneWorld world, ViewTarget target, NodeInstance node) {
        TileMapCells cells = node.getTileMap();
        target.bindMaterial(node, node.getMaterial());
        FrameImage tiles = node.getMaterial().getImage();
        double width = cells.getCellWidth();
        double depth = cells.getCellDepth();
        for (int row = 0; row < cells.getRowCount(); row++) {
            for (int column = 0; column < cells.getColumnCount(); column++) {
                if (cells.hasCell(column, row)
                        && !(cells.hasCell(column - 1, row)
                                && cells.hasCell(column + 1, row)
                                && cells.hasCell(column, row - 1)
                                && cells.hasCell(column, row + 1))) {
                    Texture texture = tiles.getTile(cells.getTile(column, row));
                    drawSlab(
                            world, node, texture, column * width, row * depth, (column + 1) * width, (row + 1) * depth);
                }
            }
        }
    }

    /** Draws four faces below a rectangle in the node's coordinates, as if the texture were folded down at its edges. */
    private void drawSlab(
            SceneWorld world,
            NodeInstance node,
            Texture texture,
            double left,
            double back,
            double right,
            double front) {
        drawSlabFace(world, node, texture, left, front, right, front);
        drawSlabFace(world, node, texture, right, front, right, back);
        drawSlabFace(world, node, texture, right, back, left, back);
        drawSlabFace(world, node, texture, left, back, left, front);
    }

    private void drawSlabFace(
            SceneWorld world,
            NodeInstance node,
            Texture texture,
            double startX,
            double startZ,
            double endX,
            double endZ) {
        double thickness = SLAB_THICKNESS / node.getScale();
        double inwardX = Math.signum(endZ - startZ) * thickness;
        double inwardZ = Math.signum(startX - endX) * thickness;
        addSlabVertex(world, node, texture, startX, 0, startZ, inwardX, inwardZ);
        addSlabVertex(world, node, texture, startX, -thickness, startZ, 0, 0);
        addSlabVertex(world, node, texture, endX, -thickness, endZ, 0, 0);
        addSlabVertex(world, node, texture, endX, 0, endZ, inwardX, inwardZ);
        rasterizer.fillPolygon(texture, node.get(NodeProperties.UNLIT) ? Surface.UNLIT : Surface.SPRITE);
    }

    /** The vertex shows the texel of the ground at (x + shiftX, z + shiftZ). */
    private void addSlabVertex(
            SceneWorld world,
            NodeInstance node,
            Texture texture,
            double x,
            double y,
            double z,
            double shiftX,
            double shiftZ) {
        double unitScale = ViewCameras.getUnitScale(world);
        rotation.setYaw(node.getYaw());
        rasterizer.addVertex(
                (node.getX() + rotation.toGroundX(x, -z) * node.getScale()) * unitScale,
                (node.getY() + (y + node.getBounds().minY()) * node.getScale()) * unitScale,
                (node.getZ() + rotation.toGroundY(x, -z) * node.getScale()) * unitScale,
                (x + shiftX) * world.getTexelsPerUnit() / texture.getWidth(),
                (z + shiftZ) * world.getTexelsPerUnit() / texture.getHeight());
    }
}
