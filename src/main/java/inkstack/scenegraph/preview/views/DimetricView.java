package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.DimetricProjection;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows a sprite on a 2:1 tile grid: as the land, a wall or the hero of an island, or as a map. */
public final class DimetricView implements ViewDefinition {
    static final Parameter<DimetricRole> AS = Parameter.ofEnum("as", "Show as", DimetricRole.AUTO);
    static final Parameter<Point> FIELD =
            ViewParameters.createIntegerPair("field", "Map size", "x", 1, 256, new Point(5, 5));

    private static final Parameter<Double> TILE_WIDTH = Parameter.ofDecimal("tile-width", "Tile width", 4, 512, 4, 32);
    private static final Parameter<Double> YAW = ViewParameters.createYaw(90);

    /** The camera's yaw at a {@link #YAW} of 0, in degrees. */
    private static final double VIEW_YAW = 45;

    /** Wider tiles are shown without the island, which would be off the screen. */
    private static final int MAX_ISLAND_TILE_WIDTH = 256;

    @Override
    public ViewType getType() {
        return ViewType.DIMETRIC;
    }

    @Override
    public String getLabel() {
        return "Dimetric";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, CommonViewOptions.WALKER, CommonViewOptions.MOOD, FIELD, TILE_WIDTH, YAW);
    }

    @Override
    public boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        return !control.isAnyOf(FIELD)
                || Set.of(DimetricRole.AUTO, DimetricRole.TILE, DimetricRole.WALL)
                        .contains(options.get(AS));
    }

    @Override
    public boolean isAutomatic(Parameter<?> control) {
        return control.isAnyOf(TILE_WIDTH);
    }

    @Override
    public boolean isDefaultFor(Sprite sprite) {
        return sprite.tilesets().stream().anyMatch(Tileset::isDimetric);
    }

    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return isDefaultFor(request.getSprite()) ? 1 : ViewDefinition.super.getRequiredHeight(request);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.FLOOR, SpriteRole.WALL, SpriteRole.PROP);
    }

    @Override
    public Scene createScene(ViewContext context) {
        DimetricRole role = getRole(context);
        DimetricProjection projection = getProjection(context);
        boolean hasNoIsland = context.getRequest().subjectOnly() || projection.tileWidth() > MAX_ISLAND_TILE_WIDTH;
        Scene scene;
        if (role == DimetricRole.MAP) {
            scene = new DimetricMap(context, projection).createScene();
        } else if (!hasNoIsland) {
            scene = new DimetricIsland(context, role, projection).createScene();
        } else if (role == DimetricRole.CHARACTER) {
            scene = context.fillSlots(loadSea(context, "hero"), role.getSlot());
        } else {
            scene = createField(context, projection);
        }
        if (role != DimetricRole.MAP && (role == DimetricRole.CHARACTER || !hasNoIsland)) {
            scene = scene.with(SceneProperties.CAMERA, CameraProperties.YAW, 90.0 * countQuarterTurns(context));
        }
        Optional<Sprite> hero = role.findSprite(context, SpriteRole.HERO);
        return scene.mapNodes(node -> {
            if (!node.get(SourceProperties.SLOT).equals(SpriteRole.HERO.getKey())) {
                return node;
            }
            if (hero.isEmpty()) {
                return context.getOptions().get(CommonViewOptions.WALKER)
                        ? node
                        : node.without(SourceProperties.SOURCE);
            }
            // A stack is aligned with the grid, and a billboard's facing is measured from the camera.
            return SpriteStacks.isStack(hero.get())
                    ? node
                    : node.with(NodeProperties.YAW, node.get(NodeProperties.YAW) + VIEW_YAW);
        });
    }

    /** The options of a sample are applied when it is created, because the sample depends on them. */
    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        if (!context.getRequest().isScene()) {
            return scene;
        }
        int sceneTileWidth = 2 * scene.get(SceneProperties.TEXELS_PER_UNIT);
        Scene result = context.overrideCamera(scene, YAW, CameraProperties.YAW)
                .mapNodes(node -> fitTileSlot(node, context::findRoleSprite, sceneTileWidth));
        return context.getOptions().has(TILE_WIDTH)
                ? result.with(
                        SceneProperties.CAMERA,
                        CameraProperties.ZOOM,
                        Math.clamp(context.getOptions().get(TILE_WIDTH) / sceneTileWidth, 0.05, 16))
                : result;
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        if (context.getRequest().isScene()) {
            return List.of();
        }
        int width = getProjection(context).tileWidth();
        return List.of(getRole(context).getKey() + " on tiles " + width + "×" + width / 2);
    }

    @Override
    public Map<String, Object> getCameraParameters(ViewContext context, SceneRenderer renderer) {
        if (context.getRequest().isScene()) {
            return renderer.getCameraParameters();
        }
        DimetricProjection projection = getProjection(context);
        Map<String, Object> parameters = new LinkedHashMap<>();
        parameters.put("yaw", (int) VIEW_YAW);
        parameters.put("pitch", 30);
        parameters.put("tileWidth", projection.tileWidth());
        parameters.put("tileHeight", projection.tileWidth() / 2.0);
        parameters.put("levelHeight", projection.levelHeight());
        return parameters;
    }

    static int countQuarterTurns(ViewContext context) {
        return (int) Math.round(context.getOptions().get(YAW) / 90) % 4;
    }

    static int getTexelsPerUnit(DimetricProjection projection) {
        return Math.clamp(projection.tileWidth() / 2, 1, 1024);
    }

    /** Returns the island sample with only its sea and the node named {@code retainedName}. */
    static Scene loadSea(ViewContext context, String retainedName) {
        return context.loadSample("dimetric")
                .removeNodes(node ->
                        node.type() != NodeType.BACKDROP && !node.getName().equals(retainedName));
    }

    /** Aims the camera at the center of {@code area}, which is in pixels from the world's origin. */
    static Scene centerCamera(Scene scene, ViewContext context, Rect area) {
        ScreenSettings screen = context.getRequest().settings().screen();
        double texelsPerUnit = scene.get(SceneProperties.TEXELS_PER_UNIT);
        double right = (area.x() - (screen.width() - area.width()) / 2 + screen.width() / 2.0) / (2 * texelsPerUnit);
        double down = (area.y() - (screen.height() - area.height()) / 2 + screen.height() / 2.0) / texelsPerUnit;
        return scene.with(SceneProperties.CAMERA, CameraProperties.FOLLOW, "")
                .with(SceneProperties.CAMERA, CameraProperties.TARGET, new Vector3(down + right, 0, down - right));
    }

    /** If {@code node} is a diamond tile map in the slot of a role that has a sprite, makes that sprite the tile of every cell. */
    static SceneNode fitTileSlot(SceneNode node, Function<SpriteRole, Optional<Sprite>> spriteByRole, int tileWidth) {
        if (node.get(NodeProperties.TILE_SHAPE) != NodeProperties.TileShape.DIAMOND) {
            return node;
        }
        IntGrid tiles = node.get(NodeProperties.TILES);
        return Stream.of(SpriteRole.FLOOR, SpriteRole.WALL)
                .filter(role -> role.getKey().equals(node.get(SourceProperties.SLOT)))
                .flatMap(role -> spriteByRole.apply(role).stream())
                .findFirst()
                .map(tile -> node.with(NodeProperties.TILE_SIZE, new Size(tile.width(), tile.height()))
                        .with(
                                NodeProperties.TILES,
                                IntGrid.of(
                                        tiles.getColumnCount(),
                                        tiles.getRowCount(),
                                        (column, row) -> Math.min(0, tiles.get(column, row, -1))))
                        .with(
                                NodeProperties.EXTRUDE,
                                Math.min(
                                        1000.0,
                                        (double) DimetricBlocks.computeRise(tile, tileWidth)
                                                / Math.max(1, tileWidth / 2))))
                .orElse(node);
    }

    /** Returns the subject's tiles alone, centered. */
    private static Scene createField(ViewContext context, DimetricProjection projection) {
        Point size = context.getOptions().get(FIELD);
        Sprite tile = context.getSubject();
        int unit = getTexelsPerUnit(projection);
        Scene scene = loadSea(context, "floor-tiles")
                .with(SceneProperties.TEXELS_PER_UNIT, unit)
                .mapNodes(node -> node.type() != NodeType.TILEMAP
                        ? node
                        : fitTileSlot(
                                node.without(NodeProperties.POSITION)
                                        .without(NodeProperties.HEIGHTS)
                                        .with(NodeProperties.TILES, IntGrid.of(size.x(), size.y(), (_, _) -> 0)),
                                _ -> Optional.of(tile),
                                projection.tileWidth()));
        int top = unit - tile.height();
        int cellCount = size.x() + size.y();
        return centerCamera(
                context.fillSlots(scene, SpriteRole.FLOOR.getKey()),
                context,
                new Rect(-size.y() * unit, top, cellCount * unit, cellCount * unit / 2 - top));
    }

    private static DimetricRole getRole(ViewContext context) {
        return context.computeCached("dimetric role", () -> DimetricRole.resolveRole(context), context);
    }

    private static DimetricProjection getProjection(ViewContext context) {
        return context.computeCached(
                "dimetric projection", () -> computeProjection(context, getRole(context)), context);
    }

    private static DimetricProjection computeProjection(ViewContext context, DimetricRole role) {
        Sprite subject = context.getSubject();
        ParameterTexts options = context.getOptions();
        Optional<Sprite> tile =
                role.findSprite(context, SpriteRole.FLOOR).or(() -> role.findSprite(context, SpriteRole.WALL));
        int width = role == DimetricRole.MAP
                ? subject.getTileset(DimetricMap.listLayers(subject).getFirst().tilesetId())
                        .getTileWidth()
                : options.has(TILE_WIDTH) || tile.isEmpty()
                        ? options.get(TILE_WIDTH).intValue()
                        : tile.get().width();
        int rise = role == DimetricRole.BLOCK ? DimetricBlocks.computeRise(subject, width) : 0;
        return new DimetricProjection(width, rise > 0 ? rise : Math.max(1, width / 4));
    }
}
