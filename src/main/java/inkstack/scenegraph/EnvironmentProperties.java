package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.scene.Stipple;
import java.util.List;
import java.util.Map;

/** The sky, sun, fog and post-processing of a scene, or of one of its moods. */
public final class EnvironmentProperties {
    /** The sun's direction from the scene: 0 is +z and 90 is +x. */
    public static final Parameter<Double> SUN_YAW = Parameter.ofAngle("yaw", "Yaw", -50);

    /** Degrees above the horizon. */
    public static final Parameter<Double> SUN_PITCH = Parameter.ofDecimal("pitch", "Pitch", 1, 90, 1, 45);

    /** Ramp steps of a face in shadow. */
    public static final Parameter<Integer> SUN_AMBIENT = Parameter.ofInteger("ambient", "Ambient", -8, 8, -1);

    /** Ramp steps added to a face that points at the sun. */
    public static final Parameter<Double> SUN_STRENGTH = Parameter.ofDecimal("strength", "Strength", 0, 8, 0.1, 1.62);

    public static final Parameter<Boolean> SUN_SHADOWS = Parameter.ofBoolean("shadows", "Shadows", true);
    public static final ParameterSchema SUN_SCHEMA =
            ParameterSchema.of(SUN_YAW, SUN_PITCH, SUN_AMBIENT, SUN_STRENGTH, SUN_SHADOWS);

    public static final Parameter<Boolean> FOG_ENABLED = Parameter.ofBoolean("enabled", "Enabled", true);

    /** Not set: the sky's color. */
    public static final Parameter<Integer> FOG_COLOR = Parameter.ofColor("color", "Color", 0xffffffff);

    /** Units beyond the camera's target. */
    public static final Parameter<Double> FOG_START = Parameter.ofDecimal("start", "Start", -1000, 10_000, 1, 3);

    public static final Parameter<Double> FOG_END = Parameter.ofDecimal("end", "End", -1000, 10_000, 1, 34);
    public static final ParameterSchema FOG_SCHEMA = ParameterSchema.of(FOG_ENABLED, FOG_COLOR, FOG_START, FOG_END);

    /** The band covers the sky below this many degrees above the horizon. */
    public static final Parameter<Double> BAND_ELEVATION =
            Parameter.ofDecimal("elevation", "Below elevation", -90, 90, 1, 0);

    public static final Parameter<Integer> BAND_COLOR = Parameter.ofColor("color", "Color", 0xffffffff);
    public static final ParameterSchema BAND_SCHEMA = ParameterSchema.of(BAND_ELEVATION, BAND_COLOR);

    /** The name of a mood. */
    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", ParameterType.TextKind.PLAIN);

    /** The background color, which may be transparent. */
    public static final Parameter<Integer> SKY = Parameter.ofColor("sky", "Sky", 0xff5fcde4);

    /** Bands of color over {@link #SKY}, highest first, with dithered edges. */
    public static final Parameter<List<ParameterValues>> SKY_BANDS =
            Parameter.ofList("skyBands", "Sky bands", new ParameterType.ObjectType(BAND_SCHEMA));

    /** Not set: no sun. With no light either, every texel has its source's exact color. */
    public static final Parameter<ParameterValues> SUN = Parameter.ofObject("sun", "Sun", SUN_SCHEMA);

    /** Not set: no fog. */
    public static final Parameter<ParameterValues> FOG = Parameter.ofObject("fog", "Fog", FOG_SCHEMA);

    /** Multiplies the intensity of every light node. */
    public static final Parameter<Double> LIGHT_SCALE =
            Parameter.ofDecimal("lightScale", "Light strength", 0, 16, 0.1, 1);

    /** Applies to every sprite that has a variant of this name, unless its node sets a variant, even an empty one. */
    public static final Parameter<String> VARIANT =
            Parameter.ofText("variant", "Variant", ParameterType.TextKind.VARIANT_NAME);

    /** A sprite file whose palette constrains the whole frame. */
    public static final Parameter<String> PALETTE =
            Parameter.ofText("palette", "Limit to palette", ParameterType.TextKind.FILE);

    public static final Parameter<Boolean> EDGES = Parameter.ofBoolean("edges", "Mesh outlines", false);
    /** Hex, raycast, road and terrain views: darkens what faces along x, and the ground under sprites, by one ramp step. The cabinet view darkens those sides only, and the three-quarter view all walls. */
    public static final Parameter<Boolean> SIMPLE_SHADING =
            Parameter.ofBoolean("simpleShading", "Simple shading", false);

    public static final Parameter<Boolean> TILT_SHIFT = Parameter.ofBoolean("tiltShift", "Tilt-shift", false);

    public static final Parameter<Stipple.Anchor> DITHER_ANCHOR = Parameter.ofChoice(
            "ditherAnchor",
            "Dither sticks to",
            ParameterType.ChoiceType.of(
                    Map.entry("surface", Stipple.Anchor.SURFACE), Map.entry("world", Stipple.Anchor.WORLD)));

    public static final Parameter<Double> DITHER_AMOUNT =
            Parameter.ofDecimal("ditherAmount", "Dither amount", 0, 1, 0.05, 0.4);

    public static final ParameterSchema SCHEMA = ParameterSchema.of(
            SKY,
            SKY_BANDS,
            SUN,
            FOG,
            LIGHT_SCALE,
            VARIANT,
            PALETTE,
            EDGES,
            SIMPLE_SHADING,
            TILT_SHIFT,
            DITHER_ANCHOR,
            DITHER_AMOUNT);

    /** A mood is a named set of overrides of the environment. */
    public static final ParameterSchema MOOD_SCHEMA = ParameterSchema.of(NAME).append(SCHEMA);

    private EnvironmentProperties() {}
}
