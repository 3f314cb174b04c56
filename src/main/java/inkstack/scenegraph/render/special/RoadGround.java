package inkstack.scenegraph.render.special;

import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Mode7Camera;
import inkstack.scene.YawRotation;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.scenegraph.runtime.TileMapCells;

/** Draws the ground of the road view row by row. Each row shows a line that is perpendicular to the road. */
final class RoadGround {
    private static final double FIXED_POINT_ONE = 0x1p32;

    private final YawRotation nodeRotation = new YawRotation();
    private final YawRotation viewRotation = new YawRotation();
    private final double[] sample = new double[4];

    // The current row. Lengths are texels.
    private int row;
    private int baseCell;
    private double trackPosition;
    private double texelsPerColumn;
    /** The distance to the right of the road's center at the center of column 0. */
    private double firstOffset;

    /** Draws a floor, a tile map or the path's own surface. The road's camera must be set. */
    void drawNode(
            SceneWorld world, Camera camera, ViewTarget target, RoadTrack track, Mode7Camera eye, NodeInstance node) {
        Framebuffer framebuffer = target.getFramebuffer();
        Texture texture = target.bindMaterial(node, node.getMaterial());
        int surface = node.get(NodeProperties.UNLIT) ? Surface.UNLIT : Surface.UP;
        double roadWidth = track.path.getWidth() * world.getTexelsPerUnit();
        double nearDistance = camera.getNearDistance() * Camera.PIXELS_PER_UNIT;
        for (row = framebuffer.getHeight() - 1; row >= 0 && Double.isFinite(track.road.getRowDistance(row)); row--) {
            double distance = track.road.getRowDistance(row);
            int depth = Framebuffer.clampDepth((int) (Framebuffer.NEAREST * nearDistance / distance));
            baseCell = Framebuffer.packCell(depth, surface, 0);
            trackPosition = eye.getY() - eye.getFocalLength() + distance;
            texelsPerColumn = distance / camera.getFocalLength();
            firstOffset = (0.5 - eye.getCenterX()) * texelsPerColumn - track.road.getCenterOffset(distance);
            if (node.getDrawType() == NodeType.PATH) {
                drawRepeatingSpan(framebuffer, texture, roadWidth, roadWidth / texture.getWidth(), true);
            } else if (node.get(NodeProperties.REPEAT) == NodeProperties.Repeat.BOTH) {
                drawRepeatingSpan(framebuffer, texture, roadWidth, node.getScale(), false);
            } else {
                drawWorldSpan(world, framebuffer, track, node, texture);
            }
        }
    }

    /** Repeats a texture along the road from its left edge, with the top of the texture facing away. */
    private void drawRepeatingSpan(
            Framebuffer framebuffer, Texture texture, double roadWidth, double scale, boolean isLimitedToRoad) {
        int left = isLimitedToRoad ? findColumn(framebuffer, -roadWidth / 2) : 0;
        int right = isLimitedToRoad ? findColumn(framebuffer, roadWidth / 2) : framebuffer.getWidth();
        byte[] texels =
                texture.getRows()[Math.floorMod((long) Math.floor(-trackPosition / scale), texture.getHeight())];
        int transparentIndex = texture.getTransparentIndex();
        long period = (long) (texture.getWidth() * FIXED_POINT_ONE);
        long step = (long) (texelsPerColumn / scale * FIXED_POINT_ONE) % period;
        long u = Math.floorMod(
                (long) ((firstOffset + left * texelsPerColumn + roadWidth / 2) / scale * FIXED_POINT_ONE), period);
        int rowStart = row * framebuffer.getWidth();
        for (int column = left; column < right; column++) {
            int index = texels[(int) (u >> Integer.SIZE)] & 0xff;
            if (index != transparentIndex) {
                framebuffer.writeCell(rowStart + column, baseCell | index);
            }
            u += u + step >= period ? step - period : step;
        }
    }

    /** Samples a floor, or the tops of a tile map, at their world positions beside the path. */
    private void drawWorldSpan(
            SceneWorld world, Framebuffer framebuffer, RoadTrack track, NodeInstance node, Texture floorTexture) {
        int texelsPerUnit = world.getTexelsPerUnit();
        track.path.sampleRepeating(trackPosition / track.texelsPerPathUnit, sample);
        nodeRotation.setYaw(node.getYaw());
        viewRotation.setYaw(track.computeCameraYaw(trackPosition) - node.getYaw());
        double centerX = nodeRotation.toViewRight(sample[0] - node.getX(), sample[2] - node.getZ());
        double centerZ = -nodeRotation.toViewForward(sample[0] - node.getX(), sample[2] - node.getZ());
        Bounds area = node.getBounds();
        FrameImage tiles =
                node.getDrawType() == NodeType.TILEMAP ? node.getMaterial().getImage() : null;
        for (int column = 0; column < framebuffer.getWidth(); column++) {
            double offset = (firstOffset + column * texelsPerColumn) / texelsPerUnit;
            double x = (centerX + viewRotation.toGroundX(offset, 0)) / node.getScale();
            double z = (centerZ + viewRotation.toGroundY(offset, 0)) / node.getScale();
            if (x < area.minX() || x >= area.maxX() || z < area.minZ() || z >= area.maxZ()) {
                continue;
            }
            Texture texture = floorTexture;
            if (tiles != null) {
                TileMapCells cells = node.getTileMap();
                int tile = cells.getTile((int) (x / cells.getCellWidth()), (int) (z / cells.getCellDepth()));
                if (tile < 0) {
                    continue;
                }
                texture = tiles.getTile(tile);
            }
            int index = texture.get(
                    Math.floorMod((long) Math.floor(x * texelsPerUnit), texture.getWidth()),
                    Math.floorMod((long) Math.floor(z * texelsPerUnit), texture.getHeight()));
            if (index != texture.getTransparentIndex()) {
                framebuffer.writeCell(row * framebuffer.getWidth() + column, baseCell | index);
            }
        }
    }

    /** Returns the first column whose center is at least {@code offset} texels to the right of the road's center. */
    private int findColumn(Framebuffer framebuffer, double offset) {
        return (int) Math.clamp(Math.ceil((offset - firstOffset) / texelsPerColumn), 0, framebuffer.getWidth());
    }
}
