package inkstack.export.sheet;

import org.jspecify.annotations.Nullable;

/** The size of a frame or page in pixels. */
record PixelSize(int width, int height) {
    long getArea() {
        return (long) width * height;
    }

    // Implemented by hand, because the generated methods take tens of milliseconds to link on first use.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PixelSize that && width == that.width && height == that.height;
    }

    @Override
    public int hashCode() {
        return 8191 * width + height;
    }
}
