package inkstack.scenegraph.preview.views;

import inkstack.parameter.Parameter;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.map.MapSceneBuilder;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The top-down and three-quarter views of a garden, or of a map that {@link MapSceneBuilder} raises. */
public final class OverheadView extends FlatView {
    public static final OverheadView TOP_DOWN = new OverheadView(ViewType.TOP_DOWN, "Top-Down", "garden-top-down");
    public static final OverheadView THREE_QUARTER =
            new OverheadView(ViewType.THREE_QUARTER, "Three-Quarter", "garden");

    private static final int MAP_BACKGROUND_COLOR = 0xff2b2b45;

    private final ViewType type;
    private final String label;
    private final String sampleName;

    private OverheadView(ViewType type, String label, String sampleName) {
        super(ROLE_OR_MAP, SpriteRole.FLOOR);
        this.type = type;
        this.label = label;
        this.sampleName = sampleName;
    }

    @Override
    public ViewType getType() {
        return type;
    }

    @Override
    public String getLabel() {
        return label;
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(ROLE_OR_MAP, CommonViewOptions.MOOD, CommonViewOptions.WALKER);
    }

    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return showsMap(request) ? 1 : super.getRequiredHeight(request);
    }

    @Override
    Scene createLevel(ViewContext context, String role) {
        Scene sample = context.loadSample(sampleName);
        // The sample's ground includes its paths, so they are a separate node only over another floor.
        boolean hasFloor = findSprite(context, SpriteRole.FLOOR).isPresent();
        return context.fillSlots(
                findMap(context)
                        .map(map -> replaceLevel(sample, map, context))
                        .orElseGet(() -> sample.mapNodes(node ->
                                node.getName().equals("paths") ? node.with(NodeProperties.VISIBLE, hasFloor) : node)),
                role);
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        List<String> parts = new ArrayList<>(super.listStatusMessages(context, world, renderer));
        NodeInstance hero = world.getCamera().getFollowedNode();
        if (hero != null) {
            parts.add("at " + Math.round(hero.getX() * world.getTexelsPerUnit()) + ", "
                    + Math.round(hero.getZ() * world.getTexelsPerUnit()));
        }
        return parts.isEmpty() ? parts : List.of(String.join(" · ", parts));
    }

    @Override
    public Map<String, Object> getCameraParameters(ViewContext context, SceneRenderer renderer) {
        Map<String, Object> parameters = new LinkedHashMap<>(renderer.getCameraParameters());
        parameters.put("rowsPerHeight", type == ViewType.THREE_QUARTER ? 1 : 0);
        return parameters;
    }

    /** A wall sprite has its own shading. */
    private static SceneNode disableShading(SceneNode node) {
        return node.has(NodeProperties.MATERIALS)
                ? node.with(
                        NodeProperties.MATERIALS,
                        node.get(NodeProperties.MATERIALS).stream()
                                .map(material -> material.with(MaterialProperties.UNLIT, true))
                                .toList())
                : node;
    }

    private Scene replaceLevel(Scene sample, MapSource map, ViewContext context) {
        boolean hasWallSprite = findSprite(context, SpriteRole.WALL).isPresent();
        List<SceneNode> nodes =
                context.computeCached("map builder", MapSceneBuilder::new).buildNodes(map.sprite(), map.source(), type);
        Scene scene = sample.removeNodes(_ -> true)
                .addNodes(nodes)
                .mapNodes(node -> node.get(SourceProperties.SLOT).equals(HERO)
                        ? node.with(NodeProperties.DROP_SHADOW, true)
                        : hasWallSprite ? disableShading(node) : node)
                .withSlot(HERO, sample.findNode(HERO).orElseThrow().get(SourceProperties.SOURCE))
                .with(SceneProperties.ENVIRONMENT, EnvironmentProperties.SKY, MAP_BACKGROUND_COLOR)
                .with(
                        SceneProperties.MOODS,
                        sample.get(SceneProperties.MOODS).stream()
                                .map(mood -> mood.without(EnvironmentProperties.SKY))
                                .toList());
        return limitScrolling(scene, map.sprite().getBounds());
    }
}
