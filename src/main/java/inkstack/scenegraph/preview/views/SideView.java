package inkstack.scenegraph.preview.views;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.StackSlices;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.LayerSelector;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A platform game's view of {@code side.scene.json}, or of a backdrop whose layers scroll at different speeds. */
public final class SideView extends FlatView {
    private static final Parameter<Boolean> SWAY = Parameter.ofOnOff("sway", "Auto-pan", true);
    private static final Parameter<Double> GROUND =
            Parameter.ofDecimal("ground", "Ground row", 0, SpriteLimits.MAX_DIMENSION, 1, 0);

    /** The default ground row, as a fraction of a backdrop's height: 2 tiles above the bottom of 15. */
    private static final double GROUND_FRACTION = 13.0 / 15;

    private static final String DISTANCE_GROUP = "distance";
    private static final String LAYERS_GROUP = "layers";
    private static final int BAR_COLOR = 0xff2b2b45;
    /** In units; more than half the largest screen. */
    private static final double BAR_HEIGHT = 256;

    public SideView() {
        super(ROLE_OR_MAP, SpriteRole.FLOOR);
    }

    @Override
    public ViewType getType() {
        return ViewType.SIDE;
    }

    @Override
    public String getLabel() {
        return "Side";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(ROLE_OR_MAP, SWAY, CommonViewOptions.MOOD, GROUND, CommonViewOptions.WALKER);
    }

    @Override
    public boolean isAutomatic(Parameter<?> control) {
        return control.isAnyOf(GROUND);
    }

    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return showsMap(request) ? request.getSprite().height() : super.getRequiredHeight(request);
    }

    @Override
    Scene createLevel(ViewContext context, String role) {
        Scene sample = context.loadSample("side");
        Scene scene = findMap(context)
                .map(map -> replaceLevel(sample, map, context))
                .orElseGet(() -> fitLevel(sample, context));
        return context.fillSlots(scene, role);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        return super.applyOptions(context.getOptions().get(SWAY) ? scene : removeSway(scene), context);
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        long layerCount = world.getNodes().stream()
                .filter(node -> node.get(NodeProperties.GROUP).equals(LAYERS_GROUP))
                .count();
        return layerCount > 0
                ? List.of(TextFormatting.formatCount(layerCount, "layer"))
                : super.listStatusMessages(context, world, renderer);
    }

    @Override
    public Map<String, Object> getCameraParameters(ViewContext context, SceneRenderer renderer) {
        Scene scene = context.getRequest().subject() instanceof PreviewSubject.OfScene subject
                ? subject.scene()
                : createScene(context);
        boolean hasOwnLayers = scene.getNodes().stream()
                .anyMatch(node -> node.get(NodeProperties.GROUP).equals(LAYERS_GROUP));
        Stream<Double> speeds = scene.getNodes().stream()
                .filter(node -> hasOwnLayers
                        ? node.get(NodeProperties.GROUP).equals(LAYERS_GROUP)
                        : node.type() == NodeType.BACKDROP)
                .map(node -> node.get(NodeProperties.PARALLAX));
        Map<String, Object> parameters = new LinkedHashMap<>(renderer.getCameraParameters());
        parameters.put(
                "layerSpeeds",
                Stream.concat(speeds, Stream.of(1.0)).distinct().sorted().toList());
        return parameters;
    }

    /** The floor is the top tile of each column, and the wall is all below it; either serves for both. */
    private Scene fitLevel(Scene sample, ViewContext context) {
        double bottom = -context.getRequest().settings().screen().height() / 2.0 / TEXELS_PER_UNIT;
        Scene scene = sample.mapNodes(node -> node.get(NodeProperties.FOREGROUND) ? withY(node, bottom) : node);
        Optional<Sprite> floor = findSprite(context, SpriteRole.FLOOR);
        Optional<Sprite> wall = findSprite(context, SpriteRole.WALL);
        Sprite topTile = floor.or(() -> wall).orElse(null);
        if (topTile == null) {
            return scene;
        }
        double addedHeight = topTile.height() / TEXELS_PER_UNIT - 1;
        String onlySlot =
                floor.isEmpty() ? SpriteRole.WALL.getKey() : wall.isEmpty() ? SpriteRole.FLOOR.getKey() : null;
        return scene.mapNodes(node -> {
            if (node.type() != NodeType.TILEMAP) {
                return node;
            }
            SceneNode lowered = withY(node, node.get(NodeProperties.POSITION).y() - addedHeight);
            SceneNode fitted = node.getName().equals("turf")
                    ? lowered.with(NodeProperties.EXTRUDE, Math.min(1000, 1 + addedHeight))
                    : lowered;
            return onlySlot == null
                    ? fitted
                    : fitted.with(
                            NodeProperties.MATERIALS,
                            List.of(node.get(NodeProperties.MATERIALS)
                                    .getFirst()
                                    .with(SourceProperties.SLOT, onlySlot)));
        });
    }

    /** The bottom layer stands still, and the top one moves with the hero. Bars cover what is above and below them. */
    private static Scene replaceLevel(Scene sample, MapSource map, ViewContext context) {
        Sprite sprite = map.sprite();
        int groundRow = context.getOptions().has(GROUND)
                ? context.getOptions().get(GROUND).intValue()
                : (int) (sprite.height() * GROUND_FRACTION);
        List<SceneNode> nodes = new ArrayList<>();
        // Under a new id, the hero restarts at the origin.
        nodes.add(sample.findNode(HERO).orElseThrow());
        nodes.add(createBar(groundRow / TEXELS_PER_UNIT + BAR_HEIGHT));
        nodes.add(createBar((groundRow - sprite.height()) / TEXELS_PER_UNIT));
        List<Layer> layers = StackSlices.getSliceLayers(sprite);
        for (int index = 0; index < layers.size(); index++) {
            nodes.add(createBackdrop(map.source(), new Point(sprite.width() / 2, groundRow))
                    .with(NodeProperties.GROUP, LAYERS_GROUP)
                    .with(SourceProperties.LAYER, LayerSelector.formatSelector(sprite, layers.get(index)))
                    .with(NodeProperties.PARALLAX, layers.size() == 1 ? 1 : (double) index / (layers.size() - 1))
                    .with(NodeProperties.VERTICAL_PARALLAX, 1.0)
                    .with(NodeProperties.REPEAT, NodeProperties.Repeat.HORIZONTAL));
        }
        Scene scene = sample.removeNodes(node -> !node.get(NodeProperties.GROUP).equals(DISTANCE_GROUP))
                .addNodes(nodes);
        int extent = ParameterType.MAX_COORDINATE;
        return limitScrolling(
                layers.size() > 1 ? scene : removeSway(scene),
                new Rect(-extent, -groundRow, 2 * extent, sprite.height()));
    }

    /** In this view a floor hangs down from its position. */
    private static SceneNode createBar(double top) {
        return SceneNode.of(NodeType.FLOOR)
                .with(NodeProperties.POSITION, new Vector3(0, top, -1))
                .with(NodeProperties.SIZE, new Vector3(1, 0, BAR_HEIGHT))
                .with(NodeProperties.REPEAT, NodeProperties.Repeat.HORIZONTAL)
                .with(NodeProperties.COLOR, BAR_COLOR)
                .with(NodeProperties.SOLID, false);
    }

    private static Scene removeSway(Scene scene) {
        return scene.with(
                SceneProperties.CAMERA, scene.get(SceneProperties.CAMERA).without(CameraProperties.MOTION));
    }
}
