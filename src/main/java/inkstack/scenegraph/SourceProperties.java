package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;

/** Selects the pixels of a node or a material: a sprite file, or a rectangle, layer, tag or variant of one. */
public final class SourceProperties {
    /** A sprite file; for a mesh node, an OBJ file. A material without one uses its node's sprite. */
    public static final Parameter<String> SOURCE = Parameter.ofText("source", "Source", ParameterType.TextKind.FILE);

    /** In texels of the source. Not set: the whole canvas. */
    public static final Parameter<Rect> RECT =
            new Parameter<>("rect", "Rectangle", new ParameterType.RectType(), Rect.EMPTY);

    /** A layer or group at any depth, shown even if it is hidden. Not set: all visible layers. */
    public static final Parameter<String> LAYER = Parameter.ofText("layer", "Layer", ParameterType.TextKind.LAYER_NAME);

    /** The animation that loops. */
    public static final Parameter<String> TAG = Parameter.ofText("tag", "Tag", ParameterType.TextKind.TAG_NAME);

    /** Shows this frame, counted from 0, instead of an animation. */
    public static final Parameter<Integer> FRAME = Parameter.ofInteger("frame", "Still frame", 0, 65_535, 0);

    /** Cuts the rectangle into animation frames of this size, in reading order. */
    public static final Parameter<Size> FRAME_SIZE = Parameter.ofSize("frameSize", "Frame size", Size.NONE);

    /** Milliseconds per frame with {@link #FRAME_SIZE}. */
    public static final Parameter<Integer> FRAME_DURATION =
            Parameter.ofInteger("frameDuration", "Frame duration (ms)", 1, 65_535, 150);

    /** With {@link #FRAME_SIZE}, the tag name of each row of frames, such as {@code walk-down}. Names beyond the last row are ignored. */
    public static final Parameter<List<String>> FRAME_TAGS =
            Parameter.ofList("frameTags", "Frame tags", new ParameterType.TextType(ParameterType.TextKind.PLAIN));

    /** Whether {@link #FRAME_TAGS} names columns instead of rows. */
    public static final Parameter<Boolean> TAGS_BY_COLUMN =
            Parameter.ofBoolean("tagsByColumn", "Tags name columns", false);

    /** A {@link inkstack.color.VariantSelector}. It applies after the variants of {@link #OUTFIT}. */
    public static final Parameter<String> VARIANT =
            Parameter.ofText("variant", "Variant", ParameterType.TextKind.VARIANT_NAME);

    /** An outfit of the sprite, which selects its visible layers and its variants. */
    public static final Parameter<String> OUTFIT =
            Parameter.ofText("outfit", "Outfit", ParameterType.TextKind.OUTFIT_NAME);

    /** The anchor, in texels from the rectangle's top-left corner. Not set: the sprite's pivot, or the node type's default. */
    public static final Parameter<Point> PIVOT =
            new Parameter<>("pivot", "Pivot", new ParameterType.PointType(), Point.ORIGIN);

    /** The name under which {@link Scene#withSlot} replaces the source. */
    public static final Parameter<String> SLOT = Parameter.ofText("slot", "Slot", ParameterType.TextKind.SLOT_NAME);

    public static final ParameterSchema SCHEMA = ParameterSchema.of(
            SOURCE,
            RECT,
            LAYER,
            TAG,
            FRAME,
            FRAME_SIZE,
            FRAME_DURATION,
            FRAME_TAGS,
            TAGS_BY_COLUMN,
            VARIANT,
            OUTFIT,
            PIVOT,
            SLOT);

    private SourceProperties() {}
}
