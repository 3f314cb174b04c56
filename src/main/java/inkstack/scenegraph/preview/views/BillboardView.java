package inkstack.scenegraph.preview.views;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.scene.BillboardMode;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.List;

/** A sprite standing in a low-poly village. It can also be the village's floor, walls or props, or the texture of a mesh. */
public final class BillboardView implements ViewDefinition {
    private static final Parameter<BillboardMode> MODE = Parameter.ofEnum("billboard", "Billboard", BillboardMode.FULL);
    private static final Parameter<SpriteRole> ROLE = Parameter.ofEnum("as", "Show as", SpriteRole.HERO);
    private static final Parameter<Boolean> COPIES = Parameter.ofOnOff("copies", "Distance copies", false);
    private static final Parameter<Boolean> CHECKERBOARD = Parameter.ofOnOff("checkerboard", "Test pattern", false);
    private static final Parameter<Boolean> LIT = Parameter.ofOnOff("lit", "Apply lighting", true);
    private static final Parameter<Integer> QUARTER_TURNS = Parameter.ofChoice(
            "turn", "Rotation", new ParameterType.ChoiceType<>(List.of("0", "90", "180", "270"), List.of(0, 1, 2, 3)));

    /** The index in the village's options at which the sprite's own are listed. */
    private static final int OWN_CONTROLS_INDEX = 4;

    private static final String HERO_SLOT = SpriteRole.HERO.getKey();

    @Override
    public ViewType getType() {
        return ViewType.BILLBOARD;
    }

    @Override
    public String getLabel() {
        return "Billboard";
    }

    @Override
    public List<Parameter<?>> getControls() {
        List<Parameter<?>> controls = new ArrayList<>(VillageOptions.ALL);
        controls.addAll(OWN_CONTROLS_INDEX, List.of(ROLE, MODE, COPIES, CHECKERBOARD, LIT, QUARTER_TURNS));
        return controls;
    }

    @Override
    public boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        return VillageOptions.isApplicable(control, options);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.values());
    }

    @Override
    public Scene createScene(ViewContext context) {
        if (context.getRequest().subjectOnly()) {
            return context.fillSlots(createBareScene(), HERO_SLOT);
        }
        Scene village = context.loadSample(VillageOptions.SAMPLE_NAME);
        return VillageOptions.fillSlots(
                showsCopies(context)
                        ? village
                        : context.computeCached(
                                "village without copies", () -> village.removeNodes(BillboardView::isCopy)),
                context.getOptions().get(ROLE),
                context);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        ParameterTexts options = context.getOptions();
        Scene result = VillageOptions.applyOptions(scene, context);
        result = context.overrideSlot(result, HERO_SLOT, MODE, NodeProperties.BILLBOARD_MODE);
        result = context.overrideSlot(result, SpriteRole.PROP.getKey(), MODE, NodeProperties.BILLBOARD_MODE);
        result = context.overrideSlot(result, HERO_SLOT, QUARTER_TURNS, NodeProperties.QUARTER_TURNS);
        if (options.has(LIT)) {
            result = ViewContext.editSlot(result, HERO_SLOT, NodeProperties.UNLIT, !options.get(LIT));
        }
        if (options.get(CHECKERBOARD) && !context.getRequest().subjectOnly()) {
            ParameterValues pattern =
                    context.putSprite("<test pattern>", SampleScenes.loadSprite("village/test-pattern.aseprite"));
            result = ViewContext.editSlot(result.withSlot(HERO_SLOT, pattern), HERO_SLOT, NodeProperties.UNLIT, true);
        }
        return options.has(COPIES) || options.get(CHECKERBOARD)
                ? result.mapNodes(node -> isCopy(node) ? node.with(NodeProperties.VISIBLE, showsCopies(context)) : node)
                : result;
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {

        List<NodeInstance> copies = showsCopies(context)
                ? world.getNodes().stream()
                        .filter(node -> isCopy(node.getNode()))
                        .toList()
                : List.of();
        return List.of(TexelRatio.describeScale(world, renderer, copies));
    }

    /** Returns the village's camera and hero alone, without reading its file. */
    private static Scene createBareScene() {
        return Scene.EMPTY
                .with(SceneProperties.CAMERA, CameraProperties.FOLLOW, HERO_SLOT)
                .with(SceneProperties.CAMERA, CameraProperties.PITCH, VillageOptions.PITCH.defaultValue())
                .addNode(SceneNode.of(NodeType.BILLBOARD)
                        .with(NodeProperties.NAME, HERO_SLOT)
                        .with(SourceProperties.SLOT, HERO_SLOT));
    }

    private static boolean showsCopies(ViewContext context) {
        return context.getOptions().get(COPIES) || context.getOptions().get(CHECKERBOARD);
    }

    private static boolean isCopy(SceneNode node) {
        return node.type() == NodeType.BILLBOARD
                && node.get(NodeProperties.GROUP).equals(VillageOptions.COPIES_GROUP);
    }
}
