package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.scene.CameraKind;
import java.util.Map;

/** The properties of a scene's camera. A view ignores those that it has no use for. Angles are degrees. */
public final class CameraProperties {
    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", ParameterType.TextKind.PLAIN);

    public static final Parameter<ViewType> VIEW =
            Parameter.ofChoice("view", "View", ParameterType.ChoiceType.of(ViewType.values(), ViewType::getKey));

    public static final Parameter<CameraKind> PROJECTION = Parameter.ofChoice(
            "projection",
            "Projection",
            ParameterType.ChoiceType.of(
                    Map.entry("perspective", CameraKind.PERSPECTIVE),
                    Map.entry("fixed-size", CameraKind.FIXED_SIZE),
                    Map.entry("orthographic", CameraKind.ORTHOGRAPHIC),
                    Map.entry("oblique", CameraKind.OBLIQUE)));

    /** The world position at the screen's center. */
    public static final Parameter<Vector3> TARGET = Parameter.ofVector("target", "Target");

    /** The name of a node whose center replaces {@link #TARGET}. */
    public static final Parameter<String> FOLLOW =
            Parameter.ofText("follow", "Follow", ParameterType.TextKind.NODE_NAME);

    /** The row of the ground under the followed node, as a fraction of the screen's height. Not set: the node is centered. */
    public static final Parameter<Double> FOLLOW_ROW = Parameter.ofDecimal("followRow", "Feet at row", 0, 1, 0.05, 0.5);

    /**
     * With {@link #SCROLL_MAX}, the corners of the area that a parallel view can show, in projected texels from the world's origin, y down. An area that is smaller than the screen is centered.
     */
    public static final Parameter<Point> SCROLL_MIN =
            new Parameter<>("scrollMin", "Scroll from", new ParameterType.PointType(), Point.ORIGIN);

    /** Not set: scrolling is not limited. */
    public static final Parameter<Point> SCROLL_MAX =
            new Parameter<>("scrollMax", "Scroll to", new ParameterType.PointType(), Point.ORIGIN);

    /** Whether the yaw is measured from behind the followed node. */
    public static final Parameter<Boolean> CHASE = Parameter.ofBoolean("chase", "Stay behind", false);

    /** The camera's direction from the target: 0 is +z and 90 is +x. */
    public static final Parameter<Double> YAW = Parameter.ofAngle("yaw", "Yaw", 0);

    public static final Parameter<Double> PITCH = Parameter.ofDecimal("pitch", "Pitch", 0, 90, 1, 30);

    /** Vertical. */
    public static final Parameter<Double> FOV = Parameter.ofDecimal("fov", "Field of view", 10, 120, 1, 45);

    /** Pixels per texel at the target. */
    public static final Parameter<Double> ZOOM = Parameter.ofDecimal("zoom", "Zoom", 0.05, 16, 0.05, 1);

    /** An object of {@link MotionProperties}. Its offsets move the target, and its rotation adds to pitch and yaw. */
    public static final Parameter<ParameterValues> MOTION =
            Parameter.ofObject("motion", "Motion", MotionProperties.SCHEMA);

    /** Stack view: the vertical scale of slices. */
    public static final Parameter<Double> SQUASH = Parameter.ofDecimal("squash", "Squash", 0.1, 1, 0.05, 1);

    /** Cabinet view: the direction of the depth axis. */
    public static final Parameter<Double> DEPTH_ANGLE = Parameter.ofDecimal("depthAngle", "Depth angle", 15, 75, 5, 45);

    /** Cabinet view: the scale of the depth axis; 1 is the cavalier projection. */
    public static final Parameter<Double> DEPTH_SCALE =
            Parameter.ofDecimal("depthScale", "Depth scale", 0.1, 1, 0.05, 0.5);

    /** Mode 7 and the other horizon views: the eye's height in texels. */
    public static final Parameter<Double> EYE_HEIGHT = Parameter.ofDecimal("eyeHeight", "Eye height", 1, 512, 1, 48);

    /** Mode 7: the eye's x and z in texels. Not set: behind the target. */
    public static final Parameter<Point> EYE =
            new Parameter<>("eye", "Eye position", new ParameterType.PointType(), Point.ORIGIN);

    /** Mode 7: the horizon's screen row. Not set: computed from the pitch. */
    public static final Parameter<Double> HORIZON = Parameter.ofDecimal("horizon", "Horizon row", -4096, 4096, 1, 0);

    /** Mode 7: whether each row's matrix is rounded to 8.8 fixed point. */
    public static final Parameter<Boolean> HARDWARE = Parameter.ofBoolean("hardware", "SNES precision", false);

    /** Hex view: whether the world is rotated by 90 degrees, so that hexagons have a vertex at the top. */
    public static final Parameter<Boolean> POINTY = Parameter.ofBoolean("pointy", "Pointy tops", false);

    /** Terrain view: the height of white, in texels. If it is set, floors with no height map are raised by their lightness. */
    public static final Parameter<Double> RELIEF = Parameter.ofDecimal("relief", "Relief", 0, 200, 1, 64);

    public static final ParameterSchema SCHEMA = ParameterSchema.of(
            NAME,
            VIEW,
            PROJECTION,
            TARGET,
            FOLLOW,
            FOLLOW_ROW,
            SCROLL_MIN,
            SCROLL_MAX,
            CHASE,
            YAW,
            PITCH,
            FOV,
            ZOOM,
            MOTION,
            SQUASH,
            DEPTH_ANGLE,
            DEPTH_SCALE,
            EYE_HEIGHT,
            EYE,
            HORIZON,
            HARDWARE,
            POINTY,
            RELIEF);

    private CameraProperties() {}
}
