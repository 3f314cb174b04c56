package inkstack.document;

/** The size limits of a sprite. */
public final class SpriteLimits {
    /** The maximum canvas width and height, in pixels. */
    public static final int MAX_DIMENSION = 16_384;
    /** The maximum number of frames. */
    public static final int MAX_FRAMES = 10_000;
    /** The maximum duration of one frame. */
    public static final int MAX_DURATION_MILLIS = 65_535;
    /** The maximum nesting depth of layer groups. */
    public static final int MAX_GROUP_DEPTH = 64;
    /** The maximum number of layers that an edit may produce. A file with more layers still opens. */
    public static final int MAX_LAYERS = 8_192;

    private SpriteLimits() {}

    /**
     * Validates a canvas size.
     *
     * @throws InvalidRequestException if {@code width} or {@code height} is not from 1 to {@link #MAX_DIMENSION}
     */
    public static void requireSize(long width, long height) {
        if (width < 1 || height < 1 || width > MAX_DIMENSION || height > MAX_DIMENSION) {
            throw new InvalidRequestException("the size is " + width + "×" + height + "; width and height must be 1 to "
                    + MAX_DIMENSION + " pixels");
        }
    }

    /**
     * Validates a frame count.
     *
     * @throws InvalidRequestException if {@code count} is not from 1 to {@link #MAX_FRAMES}
     */
    public static void requireFrameCount(long count) {
        if (count < 1 || count > MAX_FRAMES) {
            throw new InvalidRequestException(
                    "the sprite would have " + count + " frames; expected 1 to " + MAX_FRAMES);
        }
    }

    /**
     * Validates a layer count.
     *
     * @throws InvalidRequestException if {@code count} exceeds {@link #MAX_LAYERS}
     */
    public static void requireLayerCount(long count) {
        if (count > MAX_LAYERS) {
            throw new InvalidRequestException("the sprite would have " + count + " layers (max " + MAX_LAYERS + ")");
        }
    }
}
