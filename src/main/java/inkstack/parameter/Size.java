package inkstack.parameter;

/** A width and height in texels, stored as {@code "16x24"}. */
public record Size(int width, int height) {
    /** The default of a size parameter that is not set. */
    public static final Size NONE = new Size(0, 0);

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
