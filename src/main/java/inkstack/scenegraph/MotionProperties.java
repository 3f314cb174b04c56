package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.Vector3;
import java.util.List;

/** A repeating movement that depends on time alone, such as that of smoke or a windmill's sails. */
public final class MotionProperties {
    /** In milliseconds. */
    public static final Parameter<Integer> PERIOD = Parameter.ofInteger("period", "Period (ms)", 1, 3_600_000, 4000);

    /** Added to the position: evenly spaced over the period and interpolated linearly. Repeat the first to close a loop. */
    public static final Parameter<List<Vector3>> OFFSETS =
            Parameter.ofList("offsets", "Offsets", new ParameterType.VectorType(-ParameterType.MAX_COORDINATE));

    /** Degrees added to pitch (x), yaw (y) and roll (z) over one period. */
    public static final Parameter<Vector3> ROTATION = Parameter.ofVector("rotation", "Rotation");

    /** The number of discrete poses in a period; 0 for continuous movement. */
    public static final Parameter<Integer> STEPS = Parameter.ofInteger("steps", "Steps", 0, 1000, 0);

    public static final ParameterSchema SCHEMA = ParameterSchema.of(PERIOD, OFFSETS, ROTATION, STEPS);

    private MotionProperties() {}
}
