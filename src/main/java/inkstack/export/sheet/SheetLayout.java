package inkstack.export.sheet;

import inkstack.util.Keyed;

/** How frames are arranged on a sheet. */
public enum SheetLayout implements Keyed {
    ROW("row"),
    COLUMN("column"),
    GRID("grid"),
    /** A row for each tag. */
    TAGS("tags"),
    /** A row for each sprite, layer or tag of a split, unless a column count or a width wraps the frames. */
    BY_ROWS("by-rows"),
    /** {@link #BY_ROWS}, transposed. */
    BY_COLUMNS("by-columns"),
    /** Packed as tightly as possible. */
    PACKED("packed");

    private final String key;

    SheetLayout(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}
