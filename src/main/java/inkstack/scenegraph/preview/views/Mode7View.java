package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.Mode7Floor;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.render.ChaseGeometry;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shows a sprite as a Mode 7 floor, or as a racer or a prop on one. */
public final class Mode7View implements ViewDefinition {
    static final Parameter<Double> YAW = ViewParameters.createYaw(1);
    static final Parameter<Point> EYE_POSITION =
            ViewParameters.createIntegerPair("at", "Camera position", ",", -1_000_000, 1_000_000, Point.ORIGIN);

    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", "auto", "floor", "racer", "prop");
    private static final Parameter<Boolean> DRIVE = Parameter.ofOnOff("drive", "Drive", true);
    private static final Parameter<Double> PITCH = Parameter.ofDecimal(ViewParameters.PITCH, "Pitch", 0, 70, 1, 9);
    private static final Parameter<Double> FOV = Parameter.ofDecimal("fov", "Field of view", 10, 120, 1, 50);
    private static final Parameter<Double> HEIGHT = Parameter.ofDecimal("height", "Camera height", 1, 512, 1, 48);
    private static final Parameter<Double> HORIZON =
            Parameter.ofDecimal("horizon", "Horizon row", -ScreenSettings.MAX_SIZE, ScreenSettings.MAX_SIZE, 1, 0);
    private static final Parameter<Mode7Floor.EdgeMode> OUTSIDE =
            Parameter.ofEnum("outside", "Edge mode", Mode7Floor.EdgeMode.WRAP);
    private static final Parameter<Boolean> FOG = Parameter.ofOnOff("fog", "Fog", true);
    private static final Parameter<Boolean> HARDWARE = Parameter.ofOnOff("hardware", "SNES precision", false);

    /** A floor extends off the screen at any size, so it does not limit the preview's zoom beyond this many pixels. */
    private static final int MAX_REQUIRED_HEIGHT = 96;

    /** The rows from which a screen shows the panoramas of twice the size. */
    private static final int MIN_LARGE_SCREEN_HEIGHT = 270;

    /** The fraction of the eye's height by which the repeated tile lies below the map, so that the map is nearer at every pixel. */
    private static final double OUTSIDE_OFFSET_FRACTION = 0.004;

    @Override
    public ViewType getType() {
        return ViewType.MODE7;
    }

    @Override
    public String getLabel() {
        return "Mode 7";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(
                AS,
                DRIVE,
                CommonViewOptions.MOOD,
                YAW,
                PITCH,
                HEIGHT,
                FOV,
                HORIZON,
                EYE_POSITION,
                OUTSIDE,
                FOG,
                HARDWARE);
    }

    @Override
    public boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        return !control.isAnyOf(PITCH) || !options.has(HORIZON);
    }

    @Override
    public boolean isAutomatic(Parameter<?> control) {
        return control.isAnyOf(HORIZON) || control.isAnyOf(EYE_POSITION);
    }

    @Override
    public boolean isDefaultFor(Sprite sprite) {
        return !sprite.tilesets().isEmpty();
    }

    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return Math.min(MAX_REQUIRED_HEIGHT, request.getSprite().height());
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.FLOOR, SpriteRole.PROP);
    }

    @Override
    public Scene createScene(ViewContext context) {
        SpriteRole role = resolveRole(context);
        // A bare prop is shown in the racer's position, because the others are not all on the screen.
        SpriteRole slotRole = role == SpriteRole.PROP && context.getRequest().subjectOnly() ? SpriteRole.HERO : role;
        Optional<Sprite> floor = context.findSlotSprite(role.getKey(), SpriteRole.FLOOR);
        boolean hasProp = context.findSlotSprite(role.getKey(), SpriteRole.PROP).isPresent();
        Scene scene = applyCameraOptions(context.loadSample("mode7"), context);
        ChaseGeometry chase = ChaseGeometry.of(
                scene.get(SceneProperties.CAMERA),
                context.getRequest().settings().screen().height());
        scene = RaceCourse.layOutCourse(scene, context, floor, hasProp, chase.distance());
        scene = scaleFog(scene, context.getOptions());
        // With a given eye position the route is not exactly in the view's direction.
        double pathYaw = context.getOptions().has(EYE_POSITION)
                ? scene.get(SceneProperties.CAMERA).get(CameraProperties.YAW)
                : 0;
        boolean isLargeScreen = context.getRequest().settings().screen().height() >= MIN_LARGE_SCREEN_HEIGHT;
        return context.fillSlots(scene, slotRole.getKey()).mapNodes(node -> {
            if (node.type() == NodeType.BACKDROP && isLargeScreen) {
                return node.with(SourceProperties.SOURCE, "mode7/" + node.getName() + "-large.aseprite")
                        .with(
                                SourceProperties.PIVOT,
                                new Point(
                                        0, 2 * node.get(SourceProperties.PIVOT).y()));
            }
            boolean isUserProp = hasProp && node.get(SourceProperties.SLOT).equals(SpriteRole.PROP.getKey());
            boolean isRacer = node.get(SourceProperties.SLOT).equals(SpriteRole.HERO.getKey());
            SceneNode result = isRacer || isUserProp
                    ? node.with(NodeProperties.SCALE, Math.clamp(chase.texelsPerPixel(), 0.001, 1000))
                    : node;
            if (node.has(NodeProperties.CULL_RADIUS)) {
                return result.with(NodeProperties.CULL_RADIUS, 0.4 * chase.distance() / Camera.PIXELS_PER_UNIT);
            }
            if (!isRacer) {
                return result;
            }
            // Until it is steered, the subject shows the camera the facing that is being edited.
            boolean showsEditedFacing = ViewContext.isSubject(node) && !SpriteStacks.isStack(context.getSubject());
            return result.without(NodeProperties.YAW)
                    .with(
                            NodeProperties.PATH_YAW,
                            pathYaw + (showsEditedFacing ? node.get(NodeProperties.YAW) - 180 : 0));
        });
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        ParameterTexts options = context.getOptions();
        Scene result = scene;
        if (context.getRequest().isScene()) {
            result = context.overrideCamera(applyCameraOptions(scene, context), EYE_POSITION, CameraProperties.EYE);
        }
        if (!options.get(DRIVE)) {
            String followedName = scene.get(SceneProperties.CAMERA).get(CameraProperties.FOLLOW);
            result = result.mapNodes(node -> node.getName().equals(followedName) && node.has(NodeProperties.PATH)
                    ? node.with(NodeProperties.PATH_SPEED, 0.0)
                    : node);
        }
        result = context.overrideEnvironment(result, FOG, EnvironmentProperties.FOG, EnvironmentProperties.FOG_ENABLED);
        return options.has(OUTSIDE) ? applyEdgeMode(result, context) : result;
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        return renderer.getCameraParameters().get("at") instanceof List<?> eye
                        && eye.getFirst() instanceof Double x
                        && eye.getLast() instanceof Double y
                ? List.of("eye at " + Math.round(x) + ", " + Math.round(y))
                : List.of();
    }

    private Scene applyCameraOptions(Scene scene, ViewContext context) {
        Scene result = CommonViewOptions.applyCameraOptions(scene, this, context);
        result = context.overrideCamera(result, HEIGHT, CameraProperties.EYE_HEIGHT);
        result = context.overrideCamera(result, HORIZON, CameraProperties.HORIZON);
        return context.overrideCamera(result, HARDWARE, CameraProperties.HARDWARE);
    }

    private static SpriteRole resolveRole(ViewContext context) {
        return switch (context.getOptions().get(AS)) {
            case "floor" -> SpriteRole.FLOOR;
            case "racer" -> SpriteRole.HERO;
            case "prop" -> SpriteRole.PROP;
            default ->
                context.findRoleSprite(SpriteRole.FLOOR).isEmpty()
                                && (!RaceCourse.findCheckpoints(context.getSubject())
                                                .isEmpty()
                                        || Set.of(SpriteKind.TILE, SpriteKind.MAP)
                                                .contains(context.classifySubject()))
                        ? SpriteRole.FLOOR
                        : SpriteRole.HERO;
        };
    }

    /** Retains the screen rows that the sample's fog covers, whatever the eye's height and the field of view. */
    private static Scene scaleFog(Scene sample, ParameterTexts options) {
        double factor = options.get(HEIGHT)
                / HEIGHT.defaultValue()
                * Degrees.tan(FOV.defaultValue() / 2)
                / Degrees.tan(options.get(FOV) / 2);
        return ViewContext.editEnvironment(
                sample.with(SceneProperties.MOOD, options.get(CommonViewOptions.MOOD)), environment -> {
                    ParameterValues fog = environment.get(EnvironmentProperties.FOG);
                    for (Parameter<Double> distance :
                            List.of(EnvironmentProperties.FOG_START, EnvironmentProperties.FOG_END)) {
                        fog = fog.with(distance, Math.min(10_000, factor * fog.get(distance)));
                    }
                    return environment.with(EnvironmentProperties.FOG, fog);
                });
    }

    /** Applies {@link #OUTSIDE} to the floor in the floor slot or, if there is none, to the first floor. */
    private static Scene applyEdgeMode(Scene scene, ViewContext context) {
        SceneNode floor = scene.getNodes().stream()
                .filter(node -> node.type() == NodeType.FLOOR && node.has(SourceProperties.SOURCE))
                .min(Comparator.comparing(
                        node -> !node.get(SourceProperties.SLOT).equals(SpriteRole.FLOOR.getKey())))
                .orElse(null);
        if (floor == null) {
            return scene;
        }
        Mode7Floor.EdgeMode mode = context.getOptions().get(OUTSIDE);
        Scene result = scene.updateNode(
                floor.id(),
                node -> node.with(
                        NodeProperties.REPEAT,
                        mode == Mode7Floor.EdgeMode.WRAP ? NodeProperties.Repeat.BOTH : NodeProperties.Repeat.NONE));
        if (mode != Mode7Floor.EdgeMode.TILE) {
            return result;
        }
        Sprite map = context.loadSprite(floor.get(SourceProperties.SOURCE));
        Rect area = floor.has(SourceProperties.RECT) ? floor.get(SourceProperties.RECT) : map.getBounds();
        double offset = OUTSIDE_OFFSET_FRACTION
                * scene.get(SceneProperties.CAMERA).get(CameraProperties.EYE_HEIGHT)
                / scene.get(SceneProperties.TEXELS_PER_UNIT);
        return result.addNode(floor.without(NodeProperties.NAME)
                .with(
                        SourceProperties.RECT,
                        new Rect(
                                        area.x(),
                                        area.y(),
                                        map.grid().width(),
                                        map.grid().height())
                                .intersect(area))
                .with(
                        NodeProperties.POSITION,
                        floor.get(NodeProperties.POSITION).add(0, -offset, 0))
                .with(NodeProperties.REPEAT, NodeProperties.Repeat.BOTH));
    }
}
