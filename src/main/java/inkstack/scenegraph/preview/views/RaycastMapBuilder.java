package inkstack.scenegraph.preview.views;

import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.LightnessMap;
import inkstack.scenegraph.asset.MapLayerLookup;
import inkstack.scenegraph.preview.ViewContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Converts a map, seen from above in square cells of its grid, to the nodes of a raycast level. A cell is one unit. */
final class RaycastMapBuilder {
    /** The width of an upright cell of the Props layer, in cells. */
    private static final double PROP_WIDTH = 0.6;
    /** The cells from the start to the sprite that has the prop role. */
    private static final int PROP_DISTANCE = 2;

    private final Sprite map;
    private final int frameIndex;
    private final int cellSize;
    private final int columnCount;
    private final int rowCount;

    private RaycastMapBuilder(Sprite map, int frameIndex) {
        this.map = map;
        this.frameIndex = frameIndex;
        int minCellSize = Math.ceilDiv(Math.max(map.width(), map.height()), IntGrid.MAX_SIDE);
        cellSize = Math.min(Math.max(minCellSize, map.grid().width()), Math.min(map.width(), map.height()));
        columnCount = Math.min(IntGrid.MAX_SIDE, map.width() / cellSize);
        rowCount = Math.min(IntGrid.MAX_SIDE, map.height() / cellSize);
    }

    /**
     * Replaces the garden of the raycast sample by the map in its floor slot.
     *
     * @param hasWall whether the wall slot is filled, and replaces the map's own cells as wall faces
     * @param hasProp whether the prop slot is filled, and is shown ahead of the start
     */
    static Scene replaceLevel(Scene sample, ViewContext context, boolean hasWall, boolean hasProp) {
        SceneNode garden = SpecialView.getNode(sample, "garden");
        Sprite map = context.editSprite(
                garden.get(SourceProperties.SOURCE), sprite -> MapLayerLookup.hideLayer(sprite, MapLayerLookup.PROPS));
        RaycastMapBuilder builder = new RaycastMapBuilder(map, garden.get(SourceProperties.FRAME));
        IntGrid walls = builder.findWalls(context.computeCached("raycastLightness", LightnessMap::new));
        Point start = builder.findStart(walls);
        double scale = (double) sample.get(SceneProperties.TEXELS_PER_UNIT) / builder.cellSize;
        SceneNode floor = garden.without(NodeProperties.SIZE).with(NodeProperties.SCALE, scale);
        SceneNode source = floor.without(SourceProperties.SLOT);
        SceneNode wallNode = source.withType(NodeType.TILEMAP)
                .with(NodeProperties.NAME, "walls")
                .with(NodeProperties.TILE_SIZE, new Size(builder.cellSize, builder.cellSize))
                .with(NodeProperties.TILES, walls)
                .with(NodeProperties.EXTRUDE, 1 / scale)
                .with(
                        NodeProperties.MATERIALS,
                        hasWall ? SpecialView.getNode(sample, "walls").get(NodeProperties.MATERIALS) : List.of());
        List<SceneNode> nodes = new ArrayList<>(List.of(floor, wallNode));
        if (builder.hasOpenEdge(walls)) {
            nodes.addFirst(floor.with(NodeProperties.REPEAT, NodeProperties.Repeat.BOTH)
                    .with(NodeProperties.SOLID, false));
        }
        if (hasProp) {
            nodes.add(SpecialView.getNode(sample, "prop")
                    .with(NodeProperties.POSITION, toPosition(start.translate(0, -PROP_DISTANCE))));
        }
        nodes.addAll(builder.createProps(source.withType(NodeType.BILLBOARD)
                .with(NodeProperties.SCALE, PROP_WIDTH * scale)
                .with(NodeProperties.SOLID, false)));
        int playerId = SpecialView.getNode(sample, "player").id();
        return sample.removeNodes(node -> node.id() != playerId && node.type() != NodeType.BACKDROP)
                .updateNode(playerId, player -> player.with(NodeProperties.POSITION, toPosition(start)))
                .addNodes(nodes);
    }

    /** Returns each wall cell's own tile index, and -1 for the other cells. */
    private IntGrid findWalls(LightnessMap lightness) {
        Layer layer = MapLayerLookup.findLayer(map, MapLayerLookup.WALLS);
        int tilesPerRow = map.width() / cellSize;
        if (layer != null) {
            Composition walls = MapLayerLookup.composeLayer(map, layer, frameIndex);
            ArgbImage centers = walls.renderSubsampled(
                    walls.getPalette(), map.getBounds().translate(cellSize / 2, cellSize / 2), cellSize);
            return IntGrid.of(
                    columnCount,
                    rowCount,
                    (column, row) -> Argb.alpha(centers.get(column, row)) > 0 ? row * tilesPerRow + column : -1);
        }
        lightness.update(Composition.of(map, frameIndex), map.getBounds(), cellSize);
        DoubleSummaryStatistics range = IntStream.range(0, columnCount * rowCount)
                .mapToDouble(index -> lightness.get(index % columnCount, index / columnCount))
                .filter(value -> value > 0)
                .summaryStatistics();
        double threshold = range.getCount() == 0 ? 1 : (range.getMin() + range.getMax()) / 2;
        return IntGrid.of(
                columnCount,
                rowCount,
                (column, row) -> lightness.get(column, row) < threshold ? row * tilesPerRow + column : -1);
    }

    /** Returns the open cell of a region named Start, or else the one with the longest view up the map. */
    private Point findStart(IntGrid walls) {
        return map.regions().stream()
                .filter(region -> region.name().equalsIgnoreCase("start"))
                .flatMap(region -> region.findKey(frameIndex).stream())
                .map(Region.Key::bounds)
                .map(area ->
                        new Point((area.x() + area.width() / 2) / cellSize, (area.y() + area.height() / 2) / cellSize))
                .filter(cell -> walls.get(cell.x(), cell.y(), 0) < 0)
                .findFirst()
                .orElseGet(() -> findLongestView(walls));
    }

    private Point findLongestView(IntGrid walls) {
        Point best = Point.ORIGIN;
        int maxLength = 0;
        for (int column = 0; column < columnCount; column++) {
            for (int row = 0, length = 0; row < rowCount; row++) {
                length = walls.get(column, row, 0) < 0 ? length + 1 : 0;
                boolean isMoreCentral = Math.abs(2 * column - columnCount) < Math.abs(2 * best.x() - columnCount);
                if (length > maxLength || (length == maxLength && length > 0 && isMoreCentral)) {
                    maxLength = length;
                    best = new Point(column, row);
                }
            }
        }
        return best;
    }

    private boolean hasOpenEdge(IntGrid walls) {
        return IntStream.range(0, Math.max(columnCount, rowCount))
                .anyMatch(index -> walls.get(index, 0, 0) < 0
                        || walls.get(index, rowCount - 1, 0) < 0
                        || walls.get(0, index, 0) < 0
                        || walls.get(columnCount - 1, index, 0) < 0);
    }

    /** Returns a copy of {@code template} for each cell that the Props layer draws in. */
    private List<SceneNode> createProps(SceneNode template) {
        Layer layer = MapLayerLookup.findLayer(map, MapLayerLookup.PROPS);
        if (layer == null) {
            return List.of();
        }
        IndexedImage image = MapLayerLookup.composeLayer(map, layer, frameIndex).indices();
        List<SceneNode> props = new ArrayList<>();
        for (int index = 0; index < columnCount * rowCount && props.size() < Scene.MAX_NODE_COUNT / 2; index++) {
            Point cell = new Point(index % columnCount, index / columnCount);
            Rect area = new Rect(cell.x() * cellSize, cell.y() * cellSize, cellSize, cellSize);
            if (!image.crop(area).computeOpaqueBounds().isEmpty()) {
                props.add(template.with(SourceProperties.LAYER, layer.name())
                        .with(SourceProperties.RECT, area)
                        .with(NodeProperties.POSITION, toPosition(cell)));
            }
        }
        return List.copyOf(props);
    }

    private static Vector3 toPosition(Point cell) {
        return new Vector3(cell.x() + 0.5, 0, cell.y() + 0.5);
    }
}
