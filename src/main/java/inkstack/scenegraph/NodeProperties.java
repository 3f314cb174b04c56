package inkstack.scenegraph;

import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.scene.BillboardMode;
import inkstack.scene.Walker;
import java.util.List;
import java.util.Map;

/**
 * The properties of nodes, apart from {@link SourceProperties}. {@link NodeType#getSchema} lists those of each type.
 * Lengths are world units and angles are degrees.
 */
public final class NodeProperties {
    /** How player input moves a node. */
    public enum Controller {
        NONE,
        /** Moves in the input's direction, relative to the camera. */
        WALK,
        /** Forward input accelerates, and sideways input steers. */
        DRIVE
    }

    /** The axes along which an image repeats without end. */
    public enum Repeat {
        NONE,
        HORIZONTAL,
        BOTH
    }

    /** How a tile map's images are drawn. */
    public enum TileShape {
        /** Textures of square cells. */
        SQUARE,
        /** Dimetric images, drawn unscaled with a diamond at the bottom. A cell is one unit wide. */
        DIAMOND,
        /** Flat-topped hexagonal images, drawn unscaled. Odd columns are offset by half a cell. A tile that is taller than wide has a pointy top, and is rotated to fit. */
        HEXAGON
    }

    /** The coordinate system of a backdrop's position. */
    public enum BackdropSpace {
        /** x is a bearing and y an elevation in degrees, so that it rotates with the camera. */
        SKY,
        /** x and y are units from the screen's center, y up. It scrolls by {@link #PARALLAX} times the camera's movement. */
        SCREEN
    }

    private static final int MAX_LENGTH = ParameterType.MAX_COORDINATE;

    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", ParameterType.TextKind.PLAIN);

    /** Nodes with the same group are listed together in the outline, and are culled together by {@link #CULL_RADIUS}. */
    public static final Parameter<String> GROUP = Parameter.ofText("group", "Group", ParameterType.TextKind.PLAIN);

    public static final Parameter<Vector3> POSITION = Parameter.ofVector("position", "Position");

    /** About the y axis, counterclockwise from above: at 90 the node's +z points along +x. Applied last. */
    public static final Parameter<Double> YAW = Parameter.ofAngle("yaw", "Yaw", 0);

    /** About the x axis, right-handed. Applied after the roll. Collision ignores it. */
    public static final Parameter<Double> PITCH = Parameter.ofAngle("pitch", "Pitch", 0);

    /** About the z axis, right-handed. Applied first. Collision ignores it. */
    public static final Parameter<Double> ROLL = Parameter.ofAngle("roll", "Roll", 0);

    public static final Parameter<Double> SCALE = Parameter.ofDecimal("scale", "Scale", 0.001, 1000, 0.25, 1);

    /** A node that is not visible does not collide either. */
    public static final Parameter<Boolean> VISIBLE = Parameter.ofBoolean("visible", "Visible", true);

    /** The moods in which the node is visible; empty for all. */
    public static final Parameter<List<String>> MOODS =
            Parameter.ofList("moods", "Only in moods", new ParameterType.TextType(ParameterType.TextKind.MOOD_NAME));

    /** An object of {@link MotionProperties}. */
    public static final Parameter<ParameterValues> MOTION =
            Parameter.ofObject("motion", "Motion", MotionProperties.SCHEMA);

    /** Milliseconds added to the time of the node's animation, motion and path. */
    public static final Parameter<Integer> TIME_OFFSET =
            Parameter.ofInteger("timeOffset", "Time offset (ms)", 0, 3_600_000, 0);

    /** Whether light and shadow leave the colors unchanged. */
    public static final Parameter<Boolean> UNLIT = Parameter.ofBoolean("unlit", "Unlit", false);

    public static final Parameter<Boolean> CASTS_SHADOW = Parameter.ofBoolean("castsShadow", "Casts shadow", true);

    /** Hides the node while a perspective camera is within this horizontal distance; 0 for never. */
    public static final Parameter<Double> CULL_RADIUS =
            Parameter.ofDecimal("cullRadius", "Hide near camera", 0, MAX_LENGTH, 0.5, 0);

    /** Whether controlled nodes stand on it and are stopped by it. */
    public static final Parameter<Boolean> SOLID = Parameter.ofBoolean("solid", "Solid", true);

    /** The size of a box, centered above the position, that replaces the node's own collision shape. */
    public static final Parameter<Vector3> COLLIDER =
            new Parameter<>("collider", "Collision box", new ParameterType.VectorType(0), Vector3.ZERO);

    public static final Parameter<Controller> CONTROLLER = Parameter.ofChoice(
            "controller",
            "Controller",
            ParameterType.ChoiceType.of(
                    Map.entry("none", Controller.NONE),
                    Map.entry("walk", Controller.WALK),
                    Map.entry("drive", Controller.DRIVE)));

    /** Units per second, under a controller and along a path. */
    public static final Parameter<Double> SPEED = Parameter.ofDecimal("speed", "Speed", 0.01, 1000, 0.5, 4);

    /** Degrees per second under {@link Controller#DRIVE}. */
    public static final Parameter<Double> TURN_SPEED = Parameter.ofDecimal("turnSpeed", "Turn speed", 0, 3600, 5, 140);

    /** The name of a path node to follow. A node with a controller leaves it at the first input. */
    public static final Parameter<String> PATH = Parameter.ofText("path", "Path", ParameterType.TextKind.NODE_NAME);

    /** Units per second along the path; 0 waits at its start. Not set: {@link #SPEED}. */
    public static final Parameter<Double> PATH_SPEED =
            Parameter.ofDecimal("pathSpeed", "Speed on path", 0, 1000, 0.5, 4);

    /** Rotates the node from its heading while it follows its path. */
    public static final Parameter<Double> PATH_YAW = Parameter.ofAngle("pathYaw", "Yaw on path", 0);

    /** Rotates a controlled node from its heading toward the side of the input. */
    public static final Parameter<Double> LEAN = Parameter.ofDecimal("lean", "Lean", 0, 90, 5, 0);

    /** The highest step that a controlled node climbs without jumping. */
    public static final Parameter<Double> STEP_HEIGHT =
            Parameter.ofDecimal("stepHeight", "Step height", 0, MAX_LENGTH, 0.1, Walker.STEP_HEIGHT);

    public static final Parameter<Double> JUMP_HEIGHT =
            Parameter.ofDecimal("jumpHeight", "Jump height", 0.001, MAX_LENGTH, 0.25, Walker.JUMP_HEIGHT);

    public static final Parameter<BillboardMode> BILLBOARD_MODE = Parameter.ofChoice(
            "mode",
            "Faces camera",
            ParameterType.ChoiceType.of(
                    Map.entry("full", BillboardMode.FULL),
                    Map.entry("upright", BillboardMode.UPRIGHT),
                    Map.entry("fixed", BillboardMode.FIXED)));

    /** Whether the tag follows the direction from which the camera sees the node, and the node's movement. */
    public static final Parameter<Boolean> FACINGS = Parameter.ofBoolean("facings", "Use facings", true);

    public static final Parameter<Boolean> MIRRORED = Parameter.ofBoolean("mirrored", "Mirrored", false);

    /** Clockwise rotations of the image by 90 degrees. */
    public static final Parameter<Integer> QUARTER_TURNS =
            Parameter.ofInteger("quarterTurns", "Quarter turns", 0, 3, 0);

    /**
     * For decorations of a few pixels. The image is drawn unscaled while its scale is near 1, and is hidden while it is
     * too far or too near for that.
     */
    public static final Parameter<Boolean> DETAIL = Parameter.ofBoolean("detail", "Small detail", false);

    /** Cuts the source into slices of this size, bottom first. Not set: each top-level layer is a slice. */
    public static final Parameter<Size> SLICES = Parameter.ofSize("slices", "Slice size", Size.NONE);

    /** Whether the first of the {@link #SLICES} in the source is the top one. */
    public static final Parameter<Boolean> TOP_FIRST = Parameter.ofBoolean("topFirst", "Top slice first", false);

    /** Whether a stack's front is opposite to the end that its sprite defines or its shape suggests. */
    public static final Parameter<Boolean> REVERSE_FRONT = Parameter.ofBoolean("reverseFront", "Reverse front", false);

    /** Texels from one slice to the next. */
    public static final Parameter<Double> SPACING = Parameter.ofDecimal("spacing", "Spacing", 1, 16, 0.5, 1);

    /** Whether the stack view fills the gaps between slices. */
    public static final Parameter<Boolean> FILL_GAPS = Parameter.ofBoolean("fillGaps", "Fill gaps", false);

    public static final Parameter<Boolean> OUTLINE = Parameter.ofBoolean("outline", "Outline", false);

    /**
     * Whether it has a shadow without a sun: an ellipse under a billboard, or a stack's shape toward the lower right.
     * {@link #CASTS_SHADOW} must be on too.
     */
    public static final Parameter<Boolean> DROP_SHADOW = Parameter.ofBoolean("dropShadow", "Drop shadow", false);

    /** A box's size. For a floor, x and z are the area over which its image repeats; not set: the image's size. */
    public static final Parameter<Vector3> SIZE =
            new Parameter<>("size", "Size", new ParameterType.VectorType(0), new Vector3(1, 1, 1));

    public static final Parameter<Repeat> REPEAT = Parameter.ofChoice(
            "repeat",
            "Repeat",
            ParameterType.ChoiceType.of(
                    Map.entry("none", Repeat.NONE),
                    Map.entry("horizontal", Repeat.HORIZONTAL),
                    Map.entry("both", Repeat.BOTH)));

    public static final Parameter<Size> TILE_SIZE = Parameter.ofSize("tileSize", "Tile size", new Size(16, 16));

    public static final Parameter<TileShape> TILE_SHAPE = Parameter.ofChoice(
            "tileShape",
            "Tile shape",
            ParameterType.ChoiceType.of(
                    Map.entry("square", TileShape.SQUARE),
                    Map.entry("diamond", TileShape.DIAMOND),
                    Map.entry("hexagon", TileShape.HEXAGON)));

    /** Each cell's tile, in the source's reading order; -1 for no cell. Not set: the source itself is the map. */
    public static final Parameter<IntGrid> TILES = Parameter.ofGrid("tiles", "Tiles", -1, MAX_LENGTH);

    /** The tile on each cell's vertical faces; -1 for the material {@code side}, or else the cell's own tile. */
    public static final Parameter<IntGrid> SIDES = Parameter.ofGrid("sides", "Side tiles", -1, MAX_LENGTH);

    /** Each cell's height, in multiples of {@link #HEIGHT_STEP}. */
    public static final Parameter<IntGrid> HEIGHTS = Parameter.ofGrid("heights", "Heights", -1024, 1024);

    /** 0 for a flat cell; 1 to 4 for one that rises by one step toward -z, +x, +z or -x. */
    public static final Parameter<IntGrid> SLOPES = Parameter.ofGrid("slopes", "Slopes", 0, 4);

    public static final Parameter<Double> HEIGHT_STEP =
            Parameter.ofDecimal("heightStep", "Height step", 0.001, 1000, 0.25, 0.5);

    /** Raises every cell by this height, with sides down to the position. It makes walls of a layer. */
    public static final Parameter<Double> EXTRUDE = Parameter.ofDecimal("extrude", "Wall height", 0, 1000, 0.5, 0);

    /** Whether diamond tiles only hide later nodes and receive shadows, for a map whose image an earlier backdrop draws. */
    public static final Parameter<Boolean> DEPTH_ONLY = Parameter.ofBoolean("depthOnly", "Depth only", false);

    /** The height of the ridge, which runs along x, above the box; 0 for a flat top. */
    public static final Parameter<Double> ROOF_HEIGHT =
            Parameter.ofDecimal("roofHeight", "Roof height", 0, 1000, 0.25, 0);

    public static final Parameter<Double> ROOF_OVERHANG =
            Parameter.ofDecimal("roofOverhang", "Roof overhang", 0, 1000, 0.125, 0);

    /** Scales a mesh's longest side to this length, and centers its base on the position; 0 retains its coordinates. */
    public static final Parameter<Double> FIT_SIZE = Parameter.ofDecimal("fitSize", "Fit to size", 0, 1000, 0.25, 0);

    /** Objects of {@link MaterialProperties}. */
    public static final Parameter<List<ParameterValues>> MATERIALS =
            Parameter.ofList("materials", "Materials", new ParameterType.ObjectType(MaterialProperties.SCHEMA));

    /** In the node's own coordinates. */
    public static final Parameter<List<Vector3>> POINTS =
            Parameter.ofList("points", "Points", new ParameterType.VectorType(-MAX_LENGTH));

    /** Whether the last point connects to the first. A node travels an open path in both directions. */
    public static final Parameter<Boolean> CLOSED = Parameter.ofBoolean("closed", "Closed", false);

    /** Whether a node at the end of an open path restarts instead of reversing, as over a repeating floor. */
    public static final Parameter<Boolean> RESTARTS = Parameter.ofBoolean("restarts", "Restarts", false);

    /** Whether the points control a cubic B-spline instead of being connected directly. */
    public static final Parameter<Boolean> SMOOTH = Parameter.ofBoolean("smooth", "Smooth", false);

    /** A path's width as a road, which the road view draws with the path's source. */
    public static final Parameter<Double> WIDTH = Parameter.ofDecimal("width", "Road width", 0.125, 1000, 0.5, 4);

    /** How far the middle of each segment hangs below a straight line. */
    public static final Parameter<Double> SAG = Parameter.ofDecimal("sag", "Sag", 0, 1000, 0.125, 0);

    /** A line's color, and that of a floor or box without a source. */
    public static final Parameter<Integer> COLOR = MaterialProperties.COLOR;

    public static final Parameter<Double> RADIUS = Parameter.ofDecimal("radius", "Radius", 0.01, 1000, 0.25, 3);

    /** Ramp steps added at a light's center. */
    public static final Parameter<Double> INTENSITY = Parameter.ofDecimal("intensity", "Intensity", 0, 16, 0.25, 2);

    public static final Parameter<BackdropSpace> SPACE = Parameter.ofChoice(
            "space",
            "Attached to",
            ParameterType.ChoiceType.of(
                    Map.entry("sky", BackdropSpace.SKY), Map.entry("screen", BackdropSpace.SCREEN)));

    /** 0 is fixed to the screen, and 1 moves with the ground. */
    public static final Parameter<Double> PARALLAX = Parameter.ofDecimal("parallax", "Parallax", 0, 4, 0.05, 0);

    /** Not set: {@link #PARALLAX}. */
    public static final Parameter<Double> VERTICAL_PARALLAX =
            Parameter.ofDecimal("verticalParallax", "Vertical parallax", 0, 4, 0.05, 0);

    /** Whether a backdrop is drawn over the other nodes. */
    public static final Parameter<Boolean> FOREGROUND = Parameter.ofBoolean("foreground", "Foreground", false);

    private NodeProperties() {}
}
