package inkstack.scenegraph.preview.map;

import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.BillboardMode;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.LayerSelector;
import inkstack.scenegraph.preview.SpriteRole;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a layered map into a scene: ground layers become floors, walls are extruded, objects become billboards, and roofs
 * are overhead. Every node selects a layer or rectangle of the map's file, so it shows later edits. An instance retains
 * the analysis of unchanged layers between calls. Not thread-safe.
 */
public final class MapSceneBuilder {
    /** The name and slot of the controlled node, which has no source. */
    public static final String HERO = SpriteRole.HERO.getKey();

    private static final double TEXELS_PER_UNIT = SceneProperties.TEXELS_PER_UNIT.defaultValue();

    /** In units. The three-quarter view has low walls, which hide less; the others have walls too high to jump onto. */
    private static final double LOW_WALL_HEIGHT = 0.875;

    private static final double WALL_HEIGHT = 1.5;
    private static final double OVERHEAD_HEIGHT = 3;
    private static final int GROUND_COLOR = 0xff3b3f54;
    private static final double HERO_SPEED = 4.5;
    private static final int PROP_DEPTH = 8;

    /** The spacing of the candidates for the start, and the clearance that one needs, in texels. */
    private static final int START_SPACING = 8;

    private IdentityHashMap<Layer, MapLayer> analyses = new IdentityHashMap<>();
    private Rect canvas = Rect.EMPTY;
    private Size cell = Size.NONE;

    /** Returns a sunlit scene in the billboard view, whose nodes have the source {@code path}. */
    public static Scene buildScene(Sprite map, String path) {
        ParameterValues source = ParameterValues.of(SourceProperties.SCHEMA).with(SourceProperties.SOURCE, path);
        return Scene.EMPTY
                .with(SceneProperties.CAMERA, CameraProperties.FOLLOW, HERO)
                .with(SceneProperties.CAMERA, CameraProperties.PITCH, 40.0)
                .with(
                        SceneProperties.ENVIRONMENT,
                        EnvironmentProperties.SUN,
                        ParameterValues.of(EnvironmentProperties.SUN_SCHEMA))
                .addNodes(new MapSceneBuilder().buildNodes(map, source, ViewType.BILLBOARD));
    }

    /**
     * Returns the node {@link #HERO}, and then the map's nodes, with its top-left corner at the origin and 16 texels a unit.
     *
     * @param source the {@link SourceProperties} that show the whole of {@code map}
     */
    public List<SceneNode> buildNodes(Sprite map, ParameterValues source, ViewType view) {
        Map<MapLayer.Role, List<MapLayer>> layers = analyzeLayers(map);
        List<MapLayer> ground = layers.getOrDefault(MapLayer.Role.GROUND, List.of());
        List<MapLayer> walls = layers.getOrDefault(MapLayer.Role.WALL, List.of());
        List<MapLayer> props = layers.getOrDefault(MapLayer.Role.PROP, List.of());
        double wallHeight = view == ViewType.THREE_QUARTER ? LOW_WALL_HEIGHT : WALL_HEIGHT;
        List<SceneNode> nodes = new ArrayList<>();
        Point start = findStart(
                map, ground, Stream.concat(walls.stream(), props.stream()).toList());
        nodes.add(SceneNode.of(NodeType.BILLBOARD)
                .with(NodeProperties.NAME, HERO)
                .with(SourceProperties.SLOT, HERO)
                .with(NodeProperties.POSITION, toPosition(start.x(), 0, start.y()))
                .with(NodeProperties.CONTROLLER, NodeProperties.Controller.WALK)
                .with(NodeProperties.SPEED, HERO_SPEED));
        nodes.addAll(createGround(map, source, ground, layers.size() == 1));
        for (MapLayer layer : walls) {
            nodes.add(createWalls(map, selectLayer(map, source, layer), layer, wallHeight));
        }
        List<MapObject> supports = new ArrayList<>();
        for (MapLayer layer : props) {
            ParameterValues layerSource = selectLayer(map, source, layer);
            List<MapObject> unsupportedObjects = new ArrayList<>();
            for (MapObject object : layer.getObjects()) {
                Optional<MapObject> support = object.findSupport(supports);
                nodes.add(support.map(other -> createBillboard(layerSource, object.bounds(), other)
                                .with(NodeProperties.SOLID, false))
                        .orElseGet(() -> createProp(layerSource, layer, object)));
                if (support.isEmpty()) {
                    unsupportedObjects.add(object);
                }
            }
            supports.addAll(unsupportedObjects);
        }
        for (MapLayer layer : layers.getOrDefault(MapLayer.Role.ABOVE, List.of())) {
            ParameterValues layerSource = selectLayer(map, source, layer);
            nodes.addAll(
                    view == ViewType.TOP_DOWN
                            ? List.of(createForeground(layerSource))
                            : createOverhead(layerSource, layer, supports, walls, wallHeight));
        }
        return nodes;
    }

    private Map<MapLayer.Role, List<MapLayer>> analyzeLayers(Sprite map) {
        Size newCell = map.tilesets().isEmpty()
                ? new Size(
                        Math.max(1, map.grid().width()), Math.max(1, map.grid().height()))
                : new Size(
                        map.tilesets().getFirst().getTileWidth(),
                        map.tilesets().getFirst().getTileHeight());
        IdentityHashMap<Layer, MapLayer> previous =
                newCell.equals(cell) && map.getBounds().equals(canvas) ? analyses : new IdentityHashMap<>();
        analyses = new IdentityHashMap<>();
        cell = newCell;
        canvas = map.getBounds();
        Map<MapLayer.Role, List<MapLayer>> layersByRole = new EnumMap<>(MapLayer.Role.class);
        for (Layer layer : listLayers(map.layers()).toList()) {
            MapLayer analysis = previous.getOrDefault(layer, new MapLayer(layer, canvas, cell));
            layersByRole
                    .computeIfAbsent(analysis.getRole(analyses.isEmpty()), _ -> new ArrayList<>())
                    .add(analysis);
            analyses.put(layer, analysis);
        }
        return layersByRole;
    }

    /** Returns the visible layers, bottom first. A group whose name gives no role is replaced by its children. */
    private static Stream<Layer> listLayers(List<Layer> layers) {
        return layers.stream()
                .filter(Layer::isRendered)
                .flatMap(layer -> layer.isGroup()
                                && MapLayer.Role.findByName(layer.name()).isEmpty()
                        ? listLayers(layer.children())
                        : Stream.of(layer));
    }

    /** Ground with gaps becomes tile maps, whose blank cells cannot be entered. */
    private List<SceneNode> createGround(
            Sprite map, ParameterValues source, List<MapLayer> ground, boolean isWholeMap) {
        if (ground.isEmpty()) {
            return List.of(SceneNode.of(NodeType.FLOOR)
                    .with(NodeProperties.NAME, "Ground")
                    .with(NodeProperties.COLOR, GROUND_COLOR)
                    .with(NodeProperties.SIZE, toPosition(map.width(), 0, map.height())));
        }
        boolean hasGaps =
                ground.stream().noneMatch(layer -> layer.getMask().getPixelCount() == map.width() * map.height());
        SceneNode template = hasGaps
                ? SceneNode.of(NodeType.TILEMAP)
                        .with(NodeProperties.TILE_SIZE, ground.getFirst().fitCell(cell))
                : SceneNode.of(NodeType.FLOOR);
        // One node for all layers retains their blend modes.
        return isWholeMap
                ? List.of(withSource(template, source).with(NodeProperties.NAME, "Ground"))
                : ground.stream()
                        .map(layer -> createLayerNode(template, selectLayer(map, source, layer)))
                        .toList();
    }

    private static SceneNode createWalls(Sprite map, ParameterValues source, MapLayer layer, double height) {
        ParameterValues side = ParameterValues.of(MaterialProperties.SCHEMA)
                .withOverrides(source)
                .with(MaterialProperties.NAME, "side")
                .with(SourceProperties.SLOT, SpriteRole.WALL.getKey());
        Rect front = layer.getWallFront(map);
        return createLayerNode(SceneNode.of(NodeType.TILEMAP), source)
                .with(NodeProperties.TILE_SIZE, layer.getWallCell())
                .with(NodeProperties.EXTRUDE, height)
                .with(
                        NodeProperties.MATERIALS,
                        front.isEmpty() ? List.of() : List.of(side.with(SourceProperties.RECT, front)));
    }

    /** An object of at most half a cell, such as a flower, is not solid. */
    private SceneNode createProp(ParameterValues source, MapLayer layer, MapObject object) {
        Rect bounds = object.bounds();
        SceneNode node = createBillboard(source, bounds, object);
        if (object.isStrip()) {
            return node;
        }
        if (2 * bounds.width() <= cell.width() && 2 * bounds.height() <= cell.height()) {
            return node.with(NodeProperties.SOLID, false);
        }
        // The collider is as wide as the lowest quarter, so that a tree's crown is not in the way.
        int baseHeight = Math.ceilDiv(bounds.height(), 4);
        double centerX = bounds.x() + bounds.width() / 2.0;
        double halfWidth = IntStream.range(bounds.x(), bounds.getRight())
                .filter(x ->
                        layer.getMask().countPixels(new Rect(x, bounds.getBottom() - baseHeight, 1, baseHeight)) > 0)
                .mapToDouble(x -> Math.abs(x + 0.5 - centerX) + 0.5)
                .max()
                .orElse(0);
        return node.with(NodeProperties.COLLIDER, toPosition(2 * halfWidth, bounds.height(), PROP_DEPTH));
    }

    /** Returns a billboard of {@code bounds} at the position of {@code support}. */
    private SceneNode createBillboard(ParameterValues source, Rect bounds, MapObject support) {
        int x = support.bounds().x() + support.bounds().width() / 2;
        int z = support.bounds().getBottom();
        SceneNode node = createPartNode(NodeType.BILLBOARD, source, bounds)
                .with(SourceProperties.PIVOT, new Point(x - bounds.x(), z - bounds.y()))
                .with(NodeProperties.POSITION, toPosition(x, 0, z))
                .with(NodeProperties.FACINGS, false);
        return support.isStrip() ? node.with(NodeProperties.BILLBOARD_MODE, BillboardMode.FIXED) : node;
    }

    /** A part that touches a prop, as a crown does its trunk, is a billboard at that prop. Any other is an overhead floor. */
    private List<SceneNode> createOverhead(
            ParameterValues source, MapLayer layer, List<MapObject> supports, List<MapLayer> walls, double wallHeight) {
        List<SceneNode> nodes = new ArrayList<>();
        for (MapObject object : layer.getObjects()) {
            Rect bounds = object.bounds();
            Optional<MapObject> support = object.findSupport(supports);
            // The shift aligns it with the ground, or with the tops of the walls, in the three-quarter view.
            double shift = OVERHEAD_HEIGHT - (walls.isEmpty() ? 0 : wallHeight);
            nodes.add(support.map(other -> createBillboard(source, bounds, other))
                    .orElseGet(() -> createPartNode(NodeType.FLOOR, source, bounds)
                            .with(
                                    NodeProperties.POSITION,
                                    new Vector3(
                                            bounds.x() / TEXELS_PER_UNIT,
                                            OVERHEAD_HEIGHT,
                                            bounds.y() / TEXELS_PER_UNIT + shift)))
                    .with(NodeProperties.SOLID, false));
        }
        return nodes;
    }

    private static SceneNode createForeground(ParameterValues source) {
        return createLayerNode(SceneNode.of(NodeType.BACKDROP), source)
                .with(SourceProperties.PIVOT, Point.ORIGIN)
                .with(NodeProperties.SPACE, NodeProperties.BackdropSpace.SCREEN)
                .with(NodeProperties.PARALLAX, 1.0)
                .with(NodeProperties.FOREGROUND, true);
    }

    /** Returns the center of the region named Start, or else the open ground nearest to the map's center. */
    private static Point findStart(Sprite map, List<MapLayer> ground, List<MapLayer> obstacles) {
        Point center = new Point(map.width() / 2, map.height() / 2);
        Rect marked = map.regions().stream()
                .filter(region -> region.name().strip().toLowerCase(Locale.ROOT).startsWith("start"))
                .flatMap(region -> region.keys().stream())
                .map(Region.Key::bounds)
                .findFirst()
                .orElse(null);
        if (marked != null) {
            return new Point(marked.x() + marked.width() / 2, marked.y() + marked.height() / 2);
        }
        Point nearest = center;
        long minDistance = Long.MAX_VALUE;
        // Each square ring around the center is searched, until no point of it can be nearer.
        for (int radius = 0;
                radius <= Math.max(center.x(), center.y()) && (long) radius * radius < minDistance;
                radius += START_SPACING) {
            for (int dy = -radius; dy <= radius; dy += START_SPACING) {
                for (int dx = -radius; dx <= radius; dx += Math.abs(dy) == radius ? START_SPACING : 2 * radius) {
                    long distance = (long) dx * dx + (long) dy * dy;
                    if (distance < minDistance && isOpen(center.translate(dx, dy), ground, obstacles)) {
                        nearest = center.translate(dx, dy);
                        minDistance = distance;
                    }
                }
            }
        }
        return nearest;
    }

    private static boolean isOpen(Point position, List<MapLayer> ground, List<MapLayer> obstacles) {
        // The area extends further toward the viewer, where a wall would hide the hero.
        Rect area = new Rect(
                position.x() - START_SPACING, position.y() - START_SPACING, 2 * START_SPACING, 3 * START_SPACING);
        return (ground.isEmpty()
                        || ground.stream().anyMatch(layer -> layer.getMask().contains(position.x(), position.y())))
                && obstacles.stream().allMatch(layer -> layer.getMask().countPixels(area) == 0);
    }

    private static ParameterValues selectLayer(Sprite map, ParameterValues source, MapLayer layer) {
        return source.with(SourceProperties.LAYER, LayerSelector.formatSelector(map, layer.getLayer()));
    }

    private static SceneNode createLayerNode(SceneNode template, ParameterValues source) {
        return withSource(template, source).with(NodeProperties.NAME, source.get(SourceProperties.LAYER));
    }

    private static SceneNode createPartNode(NodeType type, ParameterValues source, Rect bounds) {
        return withSource(SceneNode.of(type), source)
                .with(NodeProperties.GROUP, source.get(SourceProperties.LAYER))
                .with(SourceProperties.RECT, bounds);
    }

    private static SceneNode withSource(SceneNode node, ParameterValues source) {
        return node.withValues(node.values().withOverrides(source));
    }

    private static Vector3 toPosition(double xTexels, double yTexels, double zTexels) {
        return new Vector3(xTexels / TEXELS_PER_UNIT, yTexels / TEXELS_PER_UNIT, zTexels / TEXELS_PER_UNIT);
    }
}
