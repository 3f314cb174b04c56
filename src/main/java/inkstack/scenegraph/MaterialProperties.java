package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;

/** The appearance of the faces that have one material name. A material also has {@link SourceProperties}. */
public final class MaterialProperties {
    /** For a mesh, a {@code usemtl} name; for a box or tile map, a name listed at its {@link NodeType}. */
    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", ParameterType.TextKind.PLAIN);

    /** A flat color, used while the material has no source. */
    public static final Parameter<Integer> COLOR = Parameter.ofColor("color", "Color", 0xffb0b0b0);

    /** Whether a mesh's texture coordinates are world units, so that a texture of any size repeats at the world scale. */
    public static final Parameter<Boolean> TILED = Parameter.ofBoolean("tiled", "Repeat at world scale", false);

    public static final Parameter<Boolean> DOUBLE_SIDED = Parameter.ofBoolean("doubleSided", "Double-sided", true);

    /** Whether light and shadow leave the colors unchanged. */
    public static final Parameter<Boolean> UNLIT = Parameter.ofBoolean("unlit", "Unlit", false);

    public static final ParameterSchema SCHEMA =
            ParameterSchema.of(NAME).append(SourceProperties.SCHEMA).append(COLOR, TILED, DOUBLE_SIDED, UNLIT);

    private MaterialProperties() {}
}
