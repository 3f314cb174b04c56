package inkstack.generate.postprocess;

import inkstack.util.Keyed;

/** How a shape is shaded. */
public enum ShadingMode implements Keyed {
    /** One shade. */
    FLAT("flat"),
    /** A flat surface with light and shadow only on its edges. */
    BEVELED("beveled"),
    /** A rounded surface in three shades. */
    ROUND("round"),
    /** A rounded surface with a specular highlight. */
    GLOSSY("glossy");

    private final String key;

    ShadingMode(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}
