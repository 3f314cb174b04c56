package inkstack.scenegraph;

import inkstack.parameter.ParameterSchema;
import inkstack.util.Keyed;

/** The kinds of node. */
public enum NodeType implements Keyed {
    /** A horizontal image with its top-left corner at the position. Columns run along +x, and rows along +z. Material name: {@code height}. */
    FLOOR("floor", "Floor"),

    /** Cells with heights and slopes, oriented like a floor. Material names: {@code side} and {@code marker}. */
    TILEMAP("tilemap", "Tile map"),

    /** An upright image. A sprite that is marked as a stack is drawn as one. */
    BILLBOARD("billboard", "Billboard"),

    /** Slices drawn as a solid. At yaw 0 each slice is oriented like a floor. */
    STACK("stack", "Stack"),

    /** An OBJ file. */
    MESH("mesh", "Mesh"),

    /**
     * A box or gabled house with the center of its base at the position. Textures repeat at the world scale. Material
     * names: {@code wall}, {@code front} (the +z side), {@code gable} and {@code roof}.
     */
    BOX("box", "Box"),

    /** A polyline one pixel wide. With a source, it has the color of the top-left texel, which follows variants. */
    LINE("line", "Line"),

    LIGHT("light", "Light"),

    /** A curve that other nodes follow. Only the road view draws it. */
    PATH("path", "Path"),

    /** An unscaled image behind or in front of the world: a panorama, a cloud, a parallax layer or open water. */
    BACKDROP("backdrop", "Backdrop");

    private final String key;
    private final String label;

    NodeType(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    public ParameterSchema getSchema() {
        return switch (this) {
            case FLOOR -> NodeSchemas.FLOOR;
            case TILEMAP -> NodeSchemas.TILEMAP;
            case BILLBOARD -> NodeSchemas.BILLBOARD;
            case STACK -> NodeSchemas.STACK;
            case MESH -> NodeSchemas.MESH;
            case BOX -> NodeSchemas.BOX;
            case LINE -> NodeSchemas.LINE;
            case LIGHT -> NodeSchemas.LIGHT;
            case PATH -> NodeSchemas.ROUTE;
            case BACKDROP -> NodeSchemas.BACKDROP;
        };
    }
}
