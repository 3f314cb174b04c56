package inkstack.scenegraph.preview.views;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.DimetricProjection;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.preview.ViewContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The dimetric tilemap layers of a sprite as a scene. A backdrop shows the canvas exactly, with its other layers and its
 * blending, and depth-only tile maps support and hide the hero. A tile is as high as its image extends above its diamond.
 */
final class DimetricMap {
    /** The cells around the map's center, along each axis, among which the hero's start is selected. */
    private static final int START_RADIUS = 4;

    private static final int SHEET_COLUMN_COUNT = 16;

    /**
     * One layer's cells.
     *
     * @param sheet the silhouette of each distinct cell value
     * @param tiles each cell's index in {@code sheet}, or -1
     * @param rises the height of each of those images above its diamond, in texels
     */
    private record LayerCells(Sprite sheet, IntGrid tiles, List<Integer> rises, Map<Integer, IntGrid> tilesByRise) {}

    private final ViewContext context;
    private final List<TileMap> maps;
    private final List<LayerCells> layers;
    private final Point origin;
    private final int texelsPerUnit;

    /** The subject must have a layer in {@link #listLayers}. */
    DimetricMap(ViewContext context, DimetricProjection projection) {
        this.context = context;
        Sprite sprite = context.getSubject();
        int frameIndex = Math.clamp(context.getRequest().frameIndex(), 0, sprite.getFrameCount() - 1);
        maps = listLayers(sprite).stream()
                .map(layer -> TileMap.of(sprite, layer.id(), frameIndex))
                .toList();
        layers = IntStream.range(0, maps.size())
                .mapToObj(index -> context.computeCached(
                        "dimetric layer " + index, () -> collectCells(maps.get(index)), maps.get(index)))
                .toList();
        origin = findOrigin(maps.getFirst());
        texelsPerUnit = DimetricView.getTexelsPerUnit(projection);
    }

    /** Returns the visible tilemap layers that have a dimetric tile set, bottom first. */
    static List<Layer> listLayers(Sprite sprite) {
        return sprite.getAllLayers().stream()
                .filter(layer -> layer.kind() == Layer.Kind.TILEMAP
                        && !layer.hasFlag(Layer.Flag.HIDDEN)
                        && sprite.getTileset(layer.tilesetId()).isDimetric())
                .toList();
    }

    Scene createScene() {
        Sprite sprite = context.getSubject();
        Point start = findStartCell();
        double startHeight = getHeight(start);
        Vector3 position =
                new Vector3(start.x() + 0.5, Double.isFinite(startHeight) ? startHeight : 0, start.y() + 0.5);
        Scene scene = DimetricView.loadSea(context, "hero")
                .with(SceneProperties.TEXELS_PER_UNIT, texelsPerUnit)
                .mapNodes(
                        node -> node.type() == NodeType.BILLBOARD ? node.with(NodeProperties.POSITION, position) : node)
                .addNode(SceneNode.of(NodeType.BACKDROP)
                        .with(SourceProperties.SLOT, DimetricRole.MAP.getSlot())
                        .with(NodeProperties.SPACE, NodeProperties.BackdropSpace.SCREEN)
                        .with(NodeProperties.PARALLAX, 1.0));
        for (int index = 0; index < maps.size() && !context.getRequest().subjectOnly(); index++) {
            scene = scene.addNodes(createOccluders(index));
        }
        // The hero is drawn after the tiles that hide it, and retains its id when their number changes.
        scene = scene.reorderNode(
                scene.getNodes().indexOf(scene.findNode("hero").orElseThrow()),
                scene.getNodes().size() - 1);
        scene = context.fillSlots(scene, DimetricRole.MAP.getSlot())
                .mapNodes(node -> ViewContext.isSubject(node) ? node.with(SourceProperties.PIVOT, origin) : node);
        Rect canvas = sprite.getBounds().translate(-origin.x(), -origin.y());
        return context.getRequest().subjectOnly()
                ? DimetricView.centerCamera(scene, context, canvas)
                : FlatView.limitScrolling(scene, canvas);
    }

    /** Returns one tile map for each height of tile in a layer. */
    private List<SceneNode> createOccluders(int layerIndex) {
        LayerCells cells = layers.get(layerIndex);
        Tileset tileset = maps.get(layerIndex).tileset();
        SceneNode prototype = SceneNode.of(NodeType.TILEMAP)
                .with(
                        SourceProperties.SOURCE,
                        context.putSprite("<tiles " + layerIndex + ">", cells.sheet())
                                .get(SourceProperties.SOURCE))
                .with(NodeProperties.POSITION, getLayerPosition(layerIndex))
                .with(NodeProperties.TILE_SHAPE, NodeProperties.TileShape.DIAMOND)
                .with(NodeProperties.TILE_SIZE, new Size(tileset.getTileWidth(), tileset.getTileHeight()))
                .with(NodeProperties.DEPTH_ONLY, true);
        return cells.tilesByRise().entrySet().stream()
                .map(entry -> prototype
                        .with(NodeProperties.TILES, entry.getValue())
                        .with(NodeProperties.EXTRUDE, (double) entry.getKey() / texelsPerUnit))
                .toList();
    }

    /** A layer that is higher on the canvas than the bottom one is above it. */
    private Vector3 getLayerPosition(int layerIndex) {
        Point layerOrigin = findOrigin(maps.get(layerIndex));
        double shift = (layerOrigin.x() - origin.x()) / (2.0 * texelsPerUnit);
        return new Vector3(shift, (double) (origin.y() - layerOrigin.y()) / texelsPerUnit, -shift);
    }

    /** Returns the top of a cell in units; infinity if no layer has a tile there. */
    private double getHeight(Point cell) {
        return IntStream.range(0, layers.size())
                .filter(index -> layers.get(index).tiles().get(cell.x(), cell.y(), -1) >= 0)
                .mapToDouble(index -> getLayerPosition(index).y()
                        + (double) layers.get(index)
                                        .rises()
                                        .get(layers.get(index).tiles().get(cell.x(), cell.y(), -1))
                                / texelsPerUnit)
                .max()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns a low cell near the center that is not occluded. */
    private Point findStartCell() {
        TileGrid grid = maps.getFirst().grid();
        Point center = new Point(grid.getColumnCount() / 2, grid.getRowCount() / 2);
        return listNeighborhood(center, START_RADIUS)
                .min(Comparator.comparingDouble(cell -> getHeight(cell)
                        + computeOcclusion(cell)
                        + Math.hypot(cell.x() - center.x(), cell.y() - center.y()) / 8))
                .orElse(center);
    }

    /** Returns the total height by which the cells in front of {@code cell} exceed it. */
    private double computeOcclusion(Point cell) {
        return listNeighborhood(cell.translate(1, 1), 1)
                .mapToDouble(front -> getHeight(front) - getHeight(cell))
                .filter(rise -> rise > 0 && Double.isFinite(rise))
                .sum();
    }

    private static Stream<Point> listNeighborhood(Point cell, int radius) {
        int side = 2 * radius + 1;
        return IntStream.range(0, side * side)
                .mapToObj(index -> cell.translate(index % side - radius, index / side - radius));
    }

    /** Returns the canvas position of the top corner of the first cell's diamond. */
    private static Point findOrigin(TileMap map) {
        Rect diamond = map.getCellFootprint(Point.ORIGIN);
        return new Point(diamond.x() + diamond.width() / 2, diamond.y());
    }

    private static LayerCells collectCells(TileMap map) {
        Tileset tileset = map.tileset();
        Map<Integer, Integer> indexByCell = new LinkedHashMap<>();
        IntGrid tiles = IntGrid.of(
                Math.min(IntGrid.MAX_SIDE, map.grid().getColumnCount()),
                Math.min(IntGrid.MAX_SIDE, map.grid().getRowCount()),
                (column, row) -> {
                    int cell = map.grid().get(column, row);
                    return tileset.isVisibleCell(cell)
                            ? indexByCell.computeIfAbsent(cell, _ -> indexByCell.size())
                            : -1;
                });
        int width = tileset.getTileWidth();
        int height = tileset.getTileHeight();
        IndexedImage.Builder sheet = IndexedImage.builder(
                SHEET_COLUMN_COUNT * width, (indexByCell.size() / SHEET_COLUMN_COUNT + 1) * height, 0);
        List<Integer> rises = new ArrayList<>();
        indexByCell.forEach((cell, index) -> {
            IndexedImage image = tileset.renderCell(cell);
            rises.add(TileLayout.computeTileElevation(image, width));
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    if (image.isOpaqueAt(x, y)) {
                        sheet.set(index % SHEET_COLUMN_COUNT * width + x, index / SHEET_COLUMN_COUNT * height + y, 1);
                    }
                }
            }
        });
        Map<Integer, IntGrid> tilesByRise = new TreeMap<>();
        for (int rise : Set.copyOf(rises)) {
            tilesByRise.put(rise, IntGrid.of(tiles.getColumnCount(), tiles.getRowCount(), (column, row) -> {
                int tile = tiles.get(column, row, -1);
                return tile >= 0 && rises.get(tile) == rise ? tile : -1;
            }));
        }
        return new LayerCells(
                Sprite.of(sheet.build(), Palette.of(Argb.TRANSPARENT, Argb.BLACK)), tiles, rises, tilesByRise);
    }
}
