package inkstack.scenegraph.render.special;

import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Degrees;
import inkstack.scene.Raycaster;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;
import org.jspecify.annotations.Nullable;

/** The textures and surfaces of the walls of an extruded tile map. One instance serves each map in turn. */
final class TileWallStyle implements Raycaster.WallStyle {
    private NodeInstance node;
    private ViewTarget target;
    private FrameImage tiles;
    private @Nullable MaterialInstance sideMaterial;
    private double sinYaw;
    private double cosYaw;

    TileWallStyle(NodeInstance node, ViewTarget target) {
        setNode(node, target);
    }

    /** Selects the tile map, in its current frame and at its current yaw. */
    void setNode(NodeInstance newNode, ViewTarget newTarget) {
        node = newNode;
        target = newTarget;
        tiles = node.getMaterial().getImage();
        sideMaterial = node.findMaterial("side");
        sinYaw = Degrees.sin(node.getYaw());
        cosYaw = Degrees.cos(node.getYaw());
    }

    @Override
    public Texture bindTexture(int column, int row) {
        TileMapCells cells = node.getTileMap();
        int sideTile = cells.getSideTile(column, row);
        if (sideTile < 0 && sideMaterial != null) {
            return target.bindMaterial(node, sideMaterial);
        }
        target.bindMaterial(node, node.getMaterial());
        return tiles.getTile(sideTile < 0 ? cells.getTile(column, row) : sideTile);
    }

    @Override
    public int computeSurface(int normalX, int normalY) {
        return node.get(NodeProperties.UNLIT)
                ? Surface.UNLIT
                : Surface.fromNormal(normalX * cosYaw + normalY * sinYaw, 0, normalY * cosYaw - normalX * sinYaw);
    }
}
