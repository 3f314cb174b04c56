package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scene.SpriteStack;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.MotionProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.TextFormatting;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Shows a sprite's slices as a stack: on a turntable, or as a vehicle in the village. */
public final class StackView implements ViewDefinition {
    public static final Parameter<String> SCENE = Parameter.ofChoice("scene", "Scene", "island", "plain", "village");
    public static final Parameter<Double> YAW = VillageOptions.YAW;
    public static final Parameter<Boolean> SPIN = Parameter.ofOnOff("spin", "Spin", true);
    public static final Parameter<Double> SQUASH =
            Parameter.ofDecimal(ViewParameters.SQUASH, "Squash", 0.1, 1, 0.05, 1);
    public static final Parameter<Double> SPACING = Parameter.ofDecimal("spacing", "Spacing", 1, 16, 0.5, 1);
    public static final Parameter<Boolean> FILL = Parameter.ofOnOff("fill", "Fill gaps", false);
    public static final Parameter<Boolean> OUTLINE = Parameter.ofOnOff("outline", "Outline", false);

    private static final Parameter<Boolean> SHADOW = Parameter.ofOnOff("shadow", "Shadow", true);
    private static final Parameter<String> HIGHLIGHT =
            Parameter.ofChoice("highlight", "Current slice", "ring", "cutaway", "none");

    private static final List<Parameter<?>> TURNTABLE_ONLY = List.of(SPIN, SQUASH, FILL, SHADOW, OUTLINE);
    private static final List<Parameter<?>> TURNTABLE_CONTROLS =
            List.of(SCENE, SPIN, CommonViewOptions.MOOD, YAW, SQUASH, SPACING, FILL, SHADOW, OUTLINE, HIGHLIGHT);

    private static final String HERO_SLOT = SpriteRole.HERO.getKey();
    private static final int SPIN_MILLIS = 12_000;

    /** Units per second. */
    private static final double VEHICLE_SPEED = 7;

    /** Degrees. It shows two sides of the vehicle. */
    private static final double VEHICLE_HEADING = 60;

    /** The radius in texels of the paved square of each {@code island/land-RADIUS.aseprite}, ascending. */
    private static final List<Integer> SQUARE_RADII = List.of(14, 21, 32, 48, 72, 112, 160);

    /** That of {@code island.scene.json}. */
    private static final int SAMPLE_SQUARE_RADIUS = 21;

    /** Texels between the stack and the edge of the square. */
    private static final int SQUARE_MARGIN = 3;

    @Override
    public ViewType getType() {
        return ViewType.STACK;
    }

    @Override
    public String getLabel() {
        return "Stack";
    }

    @Override
    public List<Parameter<?>> getControls() {
        Set<Parameter<?>> controls = new LinkedHashSet<>(List.of(SCENE, SPIN, VillageOptions.CAMERA));
        controls.addAll(TURNTABLE_CONTROLS);
        controls.addAll(VillageOptions.ALL);
        return List.copyOf(controls);
    }

    @Override
    public boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        return isInVillage(options)
                ? !TURNTABLE_ONLY.contains(control) && VillageOptions.isApplicable(control, options)
                : TURNTABLE_CONTROLS.contains(control);
    }

    @Override
    public boolean isDefaultFor(Sprite sprite) {
        return SpriteStacks.isStack(sprite);
    }

    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return 2 * computeRadius(request.getSprite())
                + countRows(request.getSprite(), request.settings().getViewOptions(this));
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.FLOOR, SpriteRole.WALL, SpriteRole.PROP, SpriteRole.SKIN);
    }

    @Override
    public List<SpriteRole> getRoles(ParameterTexts options) {
        return isInVillage(options) ? getRoles() : List.of();
    }

    @Override
    public Scene createScene(ViewContext context) {
        PreviewRequest request = context.getRequest();
        String highlight = context.getOptions().get(HIGHLIGHT);
        if (!request.subjectOnly() && !highlight.equals("none")) {
            context.setSubject(SliceHighlight.markActiveSlice(context, highlight.equals("cutaway")));
        }
        if (drivesInVillage(context)) {
            double yaw = VEHICLE_HEADING
                    - request.getSprite().getSetting(PoseTable.SETTING).stackForward();
            Scene village = context.loadSample(VillageOptions.SAMPLE_NAME)
                    .removeNodes(node -> node.get(NodeProperties.GROUP).equals(VillageOptions.COPIES_GROUP))
                    .mapNodes(node -> node.get(SourceProperties.SLOT).equals(HERO_SLOT)
                            ? node.withType(NodeType.STACK)
                                    .with(NodeProperties.CONTROLLER, NodeProperties.Controller.DRIVE)
                                    .with(NodeProperties.SPEED, VEHICLE_SPEED)
                                    .with(NodeProperties.YAW, yaw)
                            : node);
            return VillageOptions.fillSlots(village, SpriteRole.HERO, context);
        }
        boolean isPlain =
                request.subjectOnly() || context.getOptions().get(SCENE).equals("plain");
        return context.fillSlots(
                isPlain
                        ? context.loadSample("plain")
                        : resizeIsland(context.loadSample("island"), computeRadius(request.getSprite())),
                HERO_SLOT);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        ParameterTexts options = context.getOptions();
        Scene result = overrideStacks(scene, context, SPACING, NodeProperties.SPACING);
        if (drivesInVillage(context)) {
            return VillageOptions.applyOptions(result, context);
        }
        result = context.overrideCamera(result, YAW, CameraProperties.YAW);
        result = context.overrideCamera(result, SQUASH, CameraProperties.SQUASH);
        result = overrideStacks(result, context, FILL, NodeProperties.FILL_GAPS);
        result = overrideStacks(result, context, OUTLINE, NodeProperties.OUTLINE);
        if (!options.get(SHADOW)) {
            result = result.mapNodes(
                    node -> node.type() == NodeType.STACK ? node.with(NodeProperties.CASTS_SHADOW, false) : node);
        }
        if (!options.has(SPIN)) {
            return result;
        }
        ParameterValues motion = ParameterValues.of(MotionProperties.SCHEMA);
        return result.with(
                SceneProperties.CAMERA,
                CameraProperties.MOTION,
                options.get(SPIN)
                        ? motion.with(MotionProperties.PERIOD, SPIN_MILLIS)
                                .with(MotionProperties.ROTATION, new Vector3(0, 360, 0))
                        : motion);
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        PreviewRequest request = context.getRequest();
        if (request.isScene() || drivesInVillage(context)) {
            return List.of();
        }
        int sliceCount = StackSlices.getSliceLayers(request.getSprite()).size();
        return List.of(
                request.activeSlice() < 0
                        ? TextFormatting.formatCount(sliceCount, "slice")
                        : "slice " + (request.activeSlice() + 1) + " of " + sliceCount);
    }

    /** Returns the distance in texels from the pivot to the farthest corner of the canvas. */
    static int computeRadius(Sprite sprite) {
        double x = Math.max(getPivotX(sprite), sprite.width() - getPivotX(sprite));
        double y = Math.max(getPivotY(sprite), sprite.height() - getPivotY(sprite));
        return (int) Math.ceil(Math.sqrt(x * x + y * y));
    }

    /** Returns the screen rows from the bottom slice to the top one, inclusive. */
    static int countRows(Sprite sprite, ParameterTexts options) {
        return SpriteStack.computeSliceRow(
                        Math.max(0, StackSlices.getSliceLayers(sprite).size() - 1), options.get(SPACING))
                + 1;
    }

    private static double getPivotX(Sprite sprite) {
        return sprite.getPivot().map(pivot -> (double) pivot.x()).orElse(sprite.width() / 2.0);
    }

    private static double getPivotY(Sprite sprite) {
        return sprite.getPivot().map(pivot -> (double) pivot.y()).orElse(sprite.height() / 2.0);
    }

    private static boolean isInVillage(ParameterTexts options) {
        return options.get(SCENE).equals("village");
    }

    /** A bare stack is always on the turntable. */
    private static boolean drivesInVillage(ViewContext context) {
        return isInVillage(context.getOptions())
                && !context.getRequest().subjectOnly()
                && !context.getRequest().isScene();
    }

    /** Overrides a property of the hero slot or, in a scene that has none, of all stacks. */
    private static <T> Scene overrideStacks(
            Scene scene, ViewContext context, Parameter<T> option, Parameter<T> property) {
        if (!context.getOptions().has(option)
                || !context.getRequest().isScene()
                || scene.listSlots().contains(HERO_SLOT)) {
            return context.overrideSlot(scene, HERO_SLOT, option, property);
        }
        return scene.mapNodes(node -> node.type() == NodeType.STACK
                ? node.with(property, context.getOptions().get(option))
                : node);
    }

    /** Selects the smallest land whose square holds a stack of {@code stackRadius} texels, and moves the props onto its lawn. */
    private static Scene resizeIsland(Scene island, int stackRadius) {
        int radius = SQUARE_RADII.stream()
                .filter(candidate -> candidate >= stackRadius + SQUARE_MARGIN)
                .findFirst()
                .orElse(SQUARE_RADII.getLast());
        double offset = (double) (radius - SAMPLE_SQUARE_RADIUS) / island.get(SceneProperties.TEXELS_PER_UNIT);
        return island.mapNodes(node -> {
            if (node.getName().equals("land")) {
                return node.with(SourceProperties.SOURCE, "island/land-" + radius + ".aseprite");
            }
            if (!node.get(NodeProperties.GROUP).equals("props")) {
                return node;
            }
            Vector3 position = node.get(NodeProperties.POSITION);
            double factor = offset / Math.sqrt(position.x() * position.x() + position.z() * position.z());
            return node.with(NodeProperties.POSITION, position.add(factor * position.x(), 0, factor * position.z()));
        });
    }
}
