package inkstack.export.sheet;

import inkstack.util.Keyed;

/** The maps that are written beside a sheet, in its layout. */
public enum SheetMaps implements Keyed {
    NONE("none", "None"),
    NORMAL("normal", "Normal"),
    HEIGHT("height", "Height"),
    BOTH("normal,height", "Normal and height");

    private final String key;
    private final String label;

    SheetMaps(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String getKey() {
        return key;
    }

    String getLabel() {
        return label;
    }

    /** Returns whether the single map {@code map} is one of these. */
    boolean includes(SheetMaps map) {
        return this == map || this == BOTH;
    }
}
