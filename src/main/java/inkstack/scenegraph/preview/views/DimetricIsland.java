package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.scene.DimetricProjection;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.List;
import java.util.Optional;

/** Fits the island samples to the user's tiles: their width, their heights and the size of the field. */
final class DimetricIsland {
    /** The tile widths of the directories in {@code samples/scenes/dimetric}, ascending. */
    private static final List<Integer> ART_WIDTHS = List.of(16, 32, 64);

    private static final String SAMPLE_ART_DIRECTORY = "dimetric/32/";

    /** The height of a terrace in the samples, in units. */
    private static final double SAMPLE_LEVEL_HEIGHT = 0.5;

    /** The cells along a side of the field in {@code dimetric-field.scene.json}, and those between it and the sea. */
    private static final int SAMPLE_FIELD_SIDE = 5;

    private static final int FIELD_BORDER = 2;

    /** Texels by which a tile lies above the ground that it covers, so that it is nearer at every pixel. */
    private static final double COVER_OFFSET = 0.1;

    private static final String FLOOR_NODE = "floor-tiles";

    private final ViewContext context;
    private final DimetricRole role;
    private final DimetricProjection projection;
    private final int texelsPerUnit;
    private final int artWidth;

    DimetricIsland(ViewContext context, DimetricRole role, DimetricProjection projection) {
        this.context = context;
        this.role = role;
        this.projection = projection;
        texelsPerUnit = DimetricView.getTexelsPerUnit(projection);
        artWidth = ART_WIDTHS.stream()
                .filter(width -> 3 * width >= 4 * texelsPerUnit + 1)
                .findFirst()
                .orElse(ART_WIDTHS.getLast());
    }

    Scene createScene() {
        Optional<Sprite> floor = role.findSprite(context, SpriteRole.FLOOR);
        int floorRise = floor.map(tile -> DimetricBlocks.computeRise(tile, projection.tileWidth()))
                .orElse(0);
        boolean hasWall = role.findSprite(context, SpriteRole.WALL).isPresent();
        Scene sample = role == DimetricRole.TILE || role == DimetricRole.WALL
                ? loadField(floor.isPresent())
                : context.loadSample(floorRise >= projection.levelHeight() ? "dimetric-blocks" : "dimetric");
        IntGrid floorTiles = sample.findNode(FLOOR_NODE)
                .map(node -> node.get(NodeProperties.TILES))
                .orElse(IntGrid.EMPTY);
        Scene scene = sample.with(SceneProperties.TEXELS_PER_UNIT, texelsPerUnit)
                .removeNodes(node -> hasWall && node.getName().equals("wall"))
                .mapNodes(node -> fitNode(node, floorTiles, floorRise));
        return context.fillSlots(scene, role.getSlot())
                .mapNodes(node ->
                        DimetricView.fitTileSlot(node, slot -> role.findSprite(context, slot), projection.tileWidth()));
    }

    private Scene loadField(boolean hasFloor) {
        Point size = context.getOptions().get(DimetricView.FIELD);
        return context.loadSample("dimetric-field")
                .removeNodes(node -> node.getName().equals(hasFloor ? "lawn" : "paving"))
                .mapNodes(node -> resizeField(node, size));
    }

    /** Repeats the interior of the grids, and retains each node's distance from the center or the nearest shore. */
    private static SceneNode resizeField(SceneNode node, Point size) {
        IntGrid tiles = node.get(NodeProperties.TILES);
        if (tiles.getRowCount() == SAMPLE_FIELD_SIDE + 2 * FIELD_BORDER) {
            return node.without(NodeProperties.VISIBLE)
                    .with(
                            NodeProperties.TILES,
                            IntGrid.of(
                                    size.x() + 2 * FIELD_BORDER,
                                    size.y() + 2 * FIELD_BORDER,
                                    (column, row) -> tiles.get(
                                            toSampleIndex(column, size.x()), toSampleIndex(row, size.y()), -1)));
        }
        Vector3 position = node.get(NodeProperties.POSITION);
        return node.type() == NodeType.BACKDROP
                ? node
                : node.with(
                        NodeProperties.POSITION,
                        position.add(computeShift(position.x(), size.x()), 0, computeShift(position.z(), size.y())));
    }

    private static int toSampleIndex(int index, int side) {
        int fieldIndex = index - FIELD_BORDER;
        // The period is even, like that of the lawn's checks.
        return fieldIndex < 0
                ? index
                : fieldIndex < side
                        ? FIELD_BORDER + fieldIndex % (SAMPLE_FIELD_SIDE - 1)
                        : index - side + SAMPLE_FIELD_SIDE;
    }

    private static int computeShift(double coordinate, int side) {
        return coordinate < FIELD_BORDER
                ? 0
                : coordinate < FIELD_BORDER + SAMPLE_FIELD_SIDE
                        ? side / 2 - SAMPLE_FIELD_SIDE / 2
                        : side - SAMPLE_FIELD_SIDE;
    }

    /** @param floorRise the texels by which the floor's tiles raise the nodes that stand on {@code floorTiles} */
    private SceneNode fitNode(SceneNode node, IntGrid floorTiles, int floorRise) {
        if (node.type() == NodeType.BACKDROP) {
            return node;
        }
        double levelHeight = (double) projection.levelHeight() / texelsPerUnit;
        Vector3 position = node.get(NodeProperties.POSITION);
        boolean standsOnFloor = floorTiles.get((int) position.x(), (int) position.z(), -1) >= 0;
        double liftTexels = node.getName().equals(FLOOR_NODE) ? COVER_OFFSET : standsOnFloor ? floorRise : 0;
        double y = Math.rint(position.y() / SAMPLE_LEVEL_HEIGHT) * levelHeight + liftTexels / texelsPerUnit;
        SceneNode result = node.with(NodeProperties.POSITION, new Vector3(position.x(), y, position.z()));
        String artPath = node.get(SourceProperties.SOURCE).replace(SAMPLE_ART_DIRECTORY, "dimetric/" + artWidth + "/");
        if (node.has(NodeProperties.HEIGHTS)) {
            result = result.with(NodeProperties.HEIGHT_STEP, levelHeight);
        }
        if (node.has(NodeProperties.STEP_HEIGHT)) {
            double factor = levelHeight / SAMPLE_LEVEL_HEIGHT;
            result = result.with(NodeProperties.STEP_HEIGHT, factor * node.get(NodeProperties.STEP_HEIGHT))
                    .with(NodeProperties.JUMP_HEIGHT, factor * node.get(NodeProperties.JUMP_HEIGHT));
        }
        return switch (node.get(NodeProperties.GROUP)) {
            case "land" ->
                result.with(SourceProperties.SOURCE, findBlockSheet(artPath))
                        .with(
                                NodeProperties.TILE_SIZE,
                                new Size(2 * texelsPerUnit, texelsPerUnit + projection.levelHeight()))
                        .with(NodeProperties.EXTRUDE, levelHeight);
            // Each frame of a building is shaded for one quarter turn of the camera.
            case "buildings" ->
                result.with(SourceProperties.SOURCE, artPath)
                        .with(NodeProperties.SCALE, 2.0 * texelsPerUnit / artWidth)
                        .with(SourceProperties.FRAME, DimetricView.countQuarterTurns(context));
            default -> result;
        };
    }

    /** Returns the path of a sheet of the land's blocks in the size of the projection. */
    private String findBlockSheet(String artPath) {
        if (projection.equals(new DimetricProjection(artWidth, artWidth / 4))) {
            return artPath;
        }
        Sprite sheet = context.computeCached(
                "dimetric blocks",
                () -> DimetricBlocks.resizeSheet(
                        SampleScenes.loadSprite(artPath), artWidth, 2 * texelsPerUnit, projection.levelHeight()),
                projection);
        return context.putSprite("<blocks>", sheet).get(SourceProperties.SOURCE);
    }
}
