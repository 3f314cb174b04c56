package inkstack.scenegraph.render.special;

import inkstack.color.Palette;
import inkstack.parameter.Size;
import inkstack.raster.Blitter;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.HexGrid;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;

/**
 * The three-quarter projection, in which hexagon tile maps are copied to the screen unscaled. A tile with no
 * transparent texel is cut to shape. A tile map's material {@code marker} outlines the cell under the followed node.
 */
final class HexRenderer implements ViewRenderer {
    private final Blitter blitter = new Blitter();
    /** The shaped tiles and the markers, for the orientation {@link #isPointy}. */
    private final Map<Texture, Texture> shapedTiles = new WeakHashMap<>();

    private final Map<HexGrid, Texture> markers = new HashMap<>();
    private boolean isPointy;
    private int markerIndex;
    private HexGrid lastGrid = new HexGrid(1, 1, false);
    private boolean hasGrid;

    @Override
    public void aimCamera(SceneWorld world, Camera camera) {
        if (isPointy != world.getCamera().get(CameraProperties.POINTY)) {
            isPointy = !isPointy;
            shapedTiles.clear();
        }
    }

    @Override
    public void drawNodes(SceneWorld world, Camera camera, ViewTarget target) {
        hasGrid = false;
        List<NodeInstance> nodes = world.getMapNodes();
        for (int index = 0; index < nodes.size(); index++) {
            if (isUnscaledHexMap(world, nodes.get(index))) {
                drawTileMap(world, camera, target, nodes.get(index));
            }
        }
        NodeInstance followedNode = world.getCamera().getFollowedNode();
        for (int index = 0; index < nodes.size() && followedNode != null && followedNode.isDrawn(); index++) {
            if (isUnscaledHexMap(world, nodes.get(index))) {
                drawMarker(world, camera, target, nodes.get(index), followedNode);
            }
        }
    }

    @Override
    public boolean handlesNode(SceneWorld world, NodeInstance node) {
        return isUnscaledHexMap(world, node);
    }

    @Override
    public void applyShading(SceneWorld world, Camera camera, ViewTarget target) {
        NodeInstance node = world.getCamera().getFollowedNode();
        if (node != null && SimpleShading.hasDropShadow(node)) {
            double unitScale = ViewCameras.getUnitScale(world);
            double x = node.getX() * unitScale;
            double y = node.getFloorHeight() * unitScale;
            double z = node.getZ() * unitScale;
            double radius = SimpleShading.computeShadowRadius(world, node) * camera.getZoom();
            SimpleShading.drawDropShadow(
                    target,
                    Camera.snapToPixel(camera.projectColumn(x, y, z)),
                    Camera.snapToPixel(camera.projectRow(x, y, z)),
                    radius,
                    0.4 * radius);
        }
    }

    @Override
    public Map<String, Object> describeCamera(SceneWorld world, Camera camera) {
        Map<String, Object> parameters = new TreeMap<>(Map.of("top", isPointy ? "pointy" : "flat"));
        if (hasGrid) {
            parameters.put("hexWidth", lastGrid.width());
            parameters.put("hexHeight", lastGrid.height());
        }
        return parameters;
    }

    private static boolean isUnscaledHexMap(SceneWorld world, NodeInstance node) {
        return node.getDrawType() == NodeType.TILEMAP
                && node.isDrawn()
                && node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.HEXAGON
                && node.getYaw() == 0
                && node.getScale() == 1
                && world.getCamera().get(CameraProperties.ZOOM) == 1;
    }

    /** Returns the shape of the node's cells on the screen. */
    private HexGrid computeScreenGrid(NodeInstance node) {
        Size size = node.get(NodeProperties.TILE_SIZE);
        int longSide = Math.max(size.width(), size.height());
        int shortSide = Math.min(size.width(), size.height());
        int width = isPointy ? shortSide : longSide;
        int height = isPointy ? longSide : shortSide;
        if (lastGrid.width() != width || lastGrid.height() != height || lastGrid.pointyTop() != isPointy) {
            lastGrid = new HexGrid(width, height, isPointy);
        }
        return lastGrid;
    }

    private void drawTileMap(SceneWorld world, Camera camera, ViewTarget target, NodeInstance node) {
        TileMapCells cells = node.getTileMap();
        target.bindMaterial(node, node.getMaterial());
        FrameImage image = node.getMaterial().getImage();
        HexGrid grid = computeScreenGrid(node);

        hasGrid = true;
        double unitScale = ViewCameras.getUnitScale(world);
        Framebuffer framebuffer = target.getFramebuffer();
        // In world units: half the screen's longer side, and the height by which a cell can be raised into view.
        double radius =
                (Math.max(framebuffer.getWidth(), framebuffer.getHeight()) / 2.0 + 2 * grid.width() + 2 * grid.height())
                                / world.getTexelsPerUnit()
                        + node.getBounds().maxY()
                        - node.getBounds().minY()
                        + Math.abs(camera.getFocus().y() / unitScale - node.getY());
        double centerX = camera.getFocus().x() / unitScale - node.getX();
        double centerZ = camera.getFocus().z() / unitScale - node.getZ();
        int endRow = (int) Math.min(cells.getRowCount(), (centerZ + radius) / cells.getCellDepth());
        int endColumn = (int) Math.min(cells.getColumnCount(), (centerX + radius) / cells.getCellWidth());
        for (int row = (int) Math.max(0, (centerZ - radius) / cells.getCellDepth()); row < endRow; row++) {
            for (int column = (int) Math.max(0, (centerX - radius) / cells.getCellWidth());
                    column < endColumn;
                    column++) {
                if (!cells.hasCell(column, row)) {
                    continue;
                }
                int tile = cells.getTile(column, row);
                int sideTile = cells.getSideTile(column, row);
                double top = cells.getHeight(column, row, 0.5, 0.5);
                // The side is a copy of a tile on every row from the base.
                for (double y = node.getBounds().minY(); y < top; y += 1.0 / world.getTexelsPerUnit()) {
                    drawCell(
                            world,
                            camera,
                            target,
                            node,
                            shapeTile(image, sideTile < 0 ? tile : sideTile, grid),
                            column,
                            row,
                            y);
                }
                drawCell(world, camera, target, node, shapeTile(image, tile, grid), column, row, top);
            }
        }
    }

    private void drawMarker(
            SceneWorld world, Camera camera, ViewTarget target, NodeInstance node, NodeInstance followedNode) {
        MaterialInstance material = node.findMaterial("marker");
        if (material == null) {
            return;
        }
        TileMapCells cells = node.getTileMap();
        Point cell = cells.findCell(followedNode.getX() - node.getX(), followedNode.getZ() - node.getZ());
        if (!cells.hasCell(cell.x(), cell.y())) {
            return;
        }
        int index = target.bindMaterial(node, material).get(0, 0);
        if (index != markerIndex) {
            markerIndex = index;
            markers.clear();
        }
        HexGrid grid = computeScreenGrid(node);
        Texture marker = markers.get(grid);
        if (marker == null) {
            marker = createOutline(grid, index);
            markers.put(grid, marker);
        }
        drawCell(
                world, camera, target, node, marker, cell.x(), cell.y(), cells.getHeight(cell.x(), cell.y(), 0.5, 0.5));
    }

    /** Copies a texture, centered on a cell, with the depth of level ground at the node's height {@code y}. */
    private void drawCell(
            SceneWorld world,
            Camera camera,
            ViewTarget target,
            NodeInstance node,
            Texture texture,
            int column,
            int row,
            double y) {
        TileMapCells cells = node.getTileMap();
        double unitScale = ViewCameras.getUnitScale(world);
        double centerX = (node.getX() + (column + 2.0 / 3) * cells.getCellWidth()) * unitScale;
        double centerY = (node.getY() + y) * unitScale;
        double centerZ = (node.getZ() + (row + 0.5 + column % 2 / 2.0) * cells.getCellDepth()) * unitScale;
        double centerRow = camera.projectRow(centerX, centerY, centerZ);
        double depthPerRow = camera.getDepthPerUnit(0) / camera.getRowsPerUnit();
        blitter.setSurface(node.get(NodeProperties.UNLIT) ? Surface.UNLIT : Surface.UP)
                .setDepth(camera.projectDepth(centerX, centerY, centerZ) - depthPerRow * centerRow, depthPerRow)
                .draw(
                        target.getFramebuffer(),
                        texture,
                        Camera.snapToPixel(camera.projectColumn(centerX, centerY, centerZ) - texture.getWidth() / 2.0),
                        Camera.snapToPixel(centerRow - texture.getHeight() / 2.0));
    }

    private Texture shapeTile(FrameImage image, int tileIndex, HexGrid grid) {
        Texture tile = image.getTile(tileIndex);
        Texture shapedTile = shapedTiles.get(tile);
        if (shapedTile == null) {
            IndexedImage indices = image.getIndices().crop(image.getCellRect(tileIndex));
            shapedTile = Texture.of(
                    tile.isFullyOpaque()
                            ? cutToHexagon(indices, grid)
                            : tile.getWidth() == grid.width() ? indices : Orientation.CLOCKWISE.apply(indices));
            shapedTiles.put(tile, shapedTile);
        }
        return shapedTile;
    }

    /** Returns {@code tile} itself if it uses all 256 indices, which leaves none to be transparent. */
    private static IndexedImage cutToHexagon(IndexedImage tile, HexGrid grid) {
        int transparentIndex = tile.getUsedIndices().nextClearBit(0);
        if (transparentIndex >= Palette.MAX_SIZE) {
            return tile;
        }
        IndexedImage.Builder builder = IndexedImage.builder(grid.width(), grid.height(), transparentIndex);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.coversPixel(x, y)) {
                    builder.set(x, y, tile.get(x % tile.getWidth(), y % tile.getHeight()));
                }
            }
        }
        return builder.build();
    }

    private static Texture createOutline(HexGrid grid, int index) {
        IndexedImage.Builder builder = IndexedImage.builder(grid.width(), grid.height(), index ^ 1);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.coversPixel(x, y)
                        && !(grid.coversPixel(x - 1, y)
                                && grid.coversPixel(x + 1, y)
                                && grid.coversPixel(x, y - 1)
                                && grid.coversPixel(x, y + 1))) {
                    builder.set(x, y, index);
                }
            }
        }
        return Texture.of(builder.build());
    }
}
