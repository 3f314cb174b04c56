package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import java.util.List;

/** The top-level properties of a scene file, apart from its version and nodes. */
public final class SceneProperties {
    public static final Parameter<Integer> SCREEN_WIDTH = Parameter.ofInteger("width", "Width", 1, 4096, 320);
    public static final Parameter<Integer> SCREEN_HEIGHT = Parameter.ofInteger("height", "Height", 1, 4096, 180);
    public static final ParameterSchema SCREEN_SCHEMA = ParameterSchema.of(SCREEN_WIDTH, SCREEN_HEIGHT);

    /** The world scale. */
    public static final Parameter<Integer> TEXELS_PER_UNIT =
            Parameter.ofInteger("texelsPerUnit", "Texels per unit", 1, 1024, 16);

    public static final Parameter<ParameterValues> SCREEN = Parameter.ofObject("screen", "Screen", SCREEN_SCHEMA);

    /** The active camera; an object of {@link CameraProperties}. */
    public static final Parameter<ParameterValues> CAMERA =
            Parameter.ofObject("camera", "Camera", CameraProperties.SCHEMA);

    /** Named cameras, each of which can be copied to {@link #CAMERA}. */
    public static final Parameter<List<ParameterValues>> CAMERAS =
            Parameter.ofList("cameras", "Saved cameras", new ParameterType.ObjectType(CameraProperties.SCHEMA));

    /** An object of {@link EnvironmentProperties}. */
    public static final Parameter<ParameterValues> ENVIRONMENT =
            Parameter.ofObject("environment", "Environment", EnvironmentProperties.SCHEMA);

    /** The active mood. A name that {@link #MOODS} lacks leaves the environment unchanged. */
    public static final Parameter<String> MOOD = Parameter.ofText("mood", "Mood", ParameterType.TextKind.MOOD_NAME);

    public static final Parameter<List<ParameterValues>> MOODS =
            Parameter.ofList("moods", "Moods", new ParameterType.ObjectType(EnvironmentProperties.MOOD_SCHEMA));

    public static final ParameterSchema SCHEMA =
            ParameterSchema.of(TEXELS_PER_UNIT, SCREEN, CAMERA, CAMERAS, ENVIRONMENT, MOOD, MOODS);

    private SceneProperties() {}
}
