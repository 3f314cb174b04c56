package inkstack.document;

import inkstack.color.Palette;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The duration and optional palette of one animation frame.
 *
 * @param durationMillis from 1 to {@link SpriteLimits#MAX_DURATION_MILLIS}
 * @param palette a per-frame palette read from a file, with the size of the sprite's palette; null to use the sprite's
 */
public record AnimationFrame(int durationMillis, @Nullable Palette palette) {
    /** A frame of 100 ms that uses the sprite's palette. */
    public static final AnimationFrame DEFAULT = new AnimationFrame(100);

    /**
     * Validates the duration.
     *
     * @throws InvalidRequestException if {@code durationMillis} is out of range
     */
    public AnimationFrame {
        if (durationMillis < 1 || durationMillis > SpriteLimits.MAX_DURATION_MILLIS) {
            throw new InvalidRequestException("frame duration is " + durationMillis + " ms; expected 1 to "
                    + SpriteLimits.MAX_DURATION_MILLIS + " ms");
        }
    }

    /** Creates a frame that uses the sprite's palette. */
    public AnimationFrame(int durationMillis) {
        this(durationMillis, null);
    }

    /** Returns a copy with another duration. */
    public AnimationFrame withDuration(int newDurationMillis) {
        return new AnimationFrame(newDurationMillis, palette);
    }

    /** Applies {@code mapper} to the per-frame palette; returns this frame if it has none. */
    public AnimationFrame mapPalette(UnaryOperator<Palette> mapper) {
        return palette == null ? this : new AnimationFrame(durationMillis, mapper.apply(palette));
    }
}
