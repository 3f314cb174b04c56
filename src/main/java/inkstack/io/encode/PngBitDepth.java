package inkstack.io.encode;

import inkstack.util.Keyed;

/** The bit depth of a PNG's pixels. */
public enum PngBitDepth implements Keyed {
    /** The smallest depth that holds the whole palette, or RGBA for a true-color image. */
    AUTO("auto", 0),
    BITS_1("1", 1),
    BITS_2("2", 2),
    BITS_4("4", 4),
    BITS_8("8", 8),
    RGBA("rgba", 32);

    private final String key;
    private final int bitsPerPixel;

    PngBitDepth(String key, int bitsPerPixel) {
        this.key = key;
        this.bitsPerPixel = bitsPerPixel;
    }

    int getBitsPerPixel() {
        return bitsPerPixel;
    }

    @Override
    public String getKey() {
        return key;
    }
}
