package inkstack.document;

/**
 * The displayed shape of one pixel, as {@code width:height}. A ratio of 2:1 is twice as wide as it is tall.
 *
 * @param width 1 to {@link #MAX_TERM}
 * @param height 1 to {@link #MAX_TERM}
 */
public record PixelRatio(int width, int height) {
    /** An {@code .aseprite} header stores each term in one byte. */
    public static final int MAX_TERM = 255;

    public static final PixelRatio SQUARE = new PixelRatio(1, 1);

    /** The entry of the sprite's {@link UserData#preservedData} that holds both terms. Absent for square pixels. */
    public static final String USER_DATA_KEY = "aseprite/pixel-ratio";

    public PixelRatio {
        if (width < 1 || width > MAX_TERM || height < 1 || height > MAX_TERM) {
            throw new InvalidRequestException(
                    "invalid pixel ratio " + width + ":" + height + "; expected terms from 1 to " + MAX_TERM);
        }
    }

    public static PixelRatio of(Sprite sprite) {
        Blob stored = sprite.userData().preservedData().get(USER_DATA_KEY);
        if (stored == null) {
            return SQUARE;
        }
        byte[] terms = stored.toBytes();
        return new PixelRatio(Byte.toUnsignedInt(terms[0]), Byte.toUnsignedInt(terms[1]));
    }

    /**
     * The ratio with the smallest terms that differs from {@code aspect} by at most {@code tolerance}, or else the
     * nearest representable one.
     *
     * @param aspect pixel width divided by pixel height; positive
     */
    public static PixelRatio fromAspect(double aspect, double tolerance) {
        PixelRatio nearest = SQUARE;
        for (int height = 1; height <= MAX_TERM && Math.abs(nearest.toAspect() - aspect) > tolerance; height++) {
            PixelRatio candidate = new PixelRatio(Math.clamp(Math.round(aspect * height), 1, MAX_TERM), height);
            if (Math.abs(candidate.toAspect() - aspect) < Math.abs(nearest.toAspect() - aspect)) {
                nearest = candidate;
            }
        }
        return nearest;
    }

    public boolean isSquare() {
        return width == height;
    }

    /** Pixel width divided by pixel height. */
    public double toAspect() {
        return (double) width / height;
    }

    /** Sets the sprite's ratio. No pixel changes. */
    public Sprite applyTo(Sprite sprite) {
        return sprite.withUserData(sprite.userData()
                .withPreservedData(USER_DATA_KEY, isSquare() ? null : new byte[] {(byte) width, (byte) height}));
    }
}
