package inkstack.export.sheet;

import inkstack.util.Keyed;

/** How a sprite's palette variants are exported. */
public enum VariantExportMode implements Keyed {
    NONE("none", "None"),
    /** Every variant's frames are on the sheet. */
    BAKED("baked", "Baked into the sheet"),
    /** A grayscale sheet of indices, and a lookup texture with one column per index and one row per variant. */
    INDEX_LOOKUP("index-lookup", "Index sheet and lookup"),
    /** A sheet in the base colors, and a lookup texture whose first row contains those colors. */
    COLOR_LOOKUP("color-lookup", "Color sheet and lookup");

    private final String key;
    private final String label;

    VariantExportMode(String key, String label) {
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

    boolean usesLookup() {
        return this == INDEX_LOOKUP || this == COLOR_LOOKUP;
    }
}
