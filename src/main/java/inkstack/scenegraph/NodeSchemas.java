package inkstack.scenegraph;

import static inkstack.scenegraph.NodeProperties.*;

import inkstack.parameter.ParameterSchema;

/** The groups of properties from which {@link NodeType} composes its schemas. */
final class NodeSchemas {
    private static final ParameterSchema IDENTITY = ParameterSchema.of(NAME, GROUP);
    private static final ParameterSchema TRANSFORM = ParameterSchema.of(POSITION, YAW, SCALE);
    private static final ParameterSchema TEXTURED =
            IDENTITY.append(SourceProperties.SCHEMA).append(TRANSFORM);
    private static final ParameterSchema STATE = ParameterSchema.of(VISIBLE, MOODS, MOTION, TIME_OFFSET);
    private static final ParameterSchema SURFACE = ParameterSchema.of(SOLID, UNLIT, CASTS_SHADOW);
    private static final ParameterSchema BODY = SURFACE.append(
                    CULL_RADIUS,
                    COLLIDER,
                    CONTROLLER,
                    SPEED,
                    TURN_SPEED,
                    LEAN,
                    STEP_HEIGHT,
                    JUMP_HEIGHT,
                    PATH,
                    PATH_SPEED,
                    PATH_YAW)
            .append(STATE);

    static final ParameterSchema FLOOR =
            TEXTURED.append(SIZE, REPEAT, COLOR).append(SURFACE).append(STATE).append(MATERIALS);
    static final ParameterSchema TILEMAP = TEXTURED.append(TILE_SIZE, TILE_SHAPE, HEIGHT_STEP, EXTRUDE, DEPTH_ONLY)
            .append(SURFACE)
            .append(STATE)
            .append(MATERIALS, TILES, SIDES, HEIGHTS, SLOPES);
    static final ParameterSchema BILLBOARD = TEXTURED.append(
                    ROLL, BILLBOARD_MODE, FACINGS, MIRRORED, QUARTER_TURNS, DETAIL, DROP_SHADOW)
            .append(BODY);
    static final ParameterSchema STACK = TEXTURED.append(
                    SLICES, TOP_FIRST, REVERSE_FRONT, SPACING, FILL_GAPS, OUTLINE, DROP_SHADOW)
            .append(BODY);
    static final ParameterSchema MESH = IDENTITY.append(SourceProperties.SOURCE)
            .append(TRANSFORM)
            .append(PITCH, ROLL, FIT_SIZE)
            .append(BODY)
            .append(MATERIALS);
    static final ParameterSchema BOX = TEXTURED.append(PITCH, ROLL, SIZE, ROOF_HEIGHT, ROOF_OVERHANG, COLOR)
            .append(BODY)
            .append(MATERIALS);
    static final ParameterSchema LINE = IDENTITY.append(SourceProperties.SOURCE, SourceProperties.RECT)
            .append(TRANSFORM)
            .append(COLOR, SAG, CLOSED, UNLIT)
            .append(STATE)
            .append(POINTS);
    static final ParameterSchema LIGHT =
            IDENTITY.append(POSITION, RADIUS, INTENSITY, SPEED, PATH).append(STATE);
    static final ParameterSchema ROUTE = TEXTURED.append(WIDTH, CLOSED, RESTARTS, SMOOTH, POINTS);
    static final ParameterSchema BACKDROP = IDENTITY.append(SourceProperties.SCHEMA)
            .append(POSITION, SPACE, PARALLAX, VERTICAL_PARALLAX, REPEAT, MIRRORED, FOREGROUND)
            .append(STATE);

    private NodeSchemas() {}
}
