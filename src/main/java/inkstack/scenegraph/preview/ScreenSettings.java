package inkstack.scenegraph.preview;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.util.Keyed;
import java.util.Objects;

/**
 * The game's resolution, and how it is scaled to a window.
 *
 * @param smoothScroll whether the upscaled image is shifted by the subpixel offset that camera snapping removed
 */
public record ScreenSettings(
        @SerializedName("width") int width,
        @SerializedName("height") int height,
        @SerializedName("scaling") Scaling scaling,
        @SerializedName("smoothScroll") boolean smoothScroll) {
    public static final int MAX_SIZE = 4096;
    public static final ScreenSettings DEFAULT = new ScreenSettings(320, 180, Scaling.FILL, false);

    /** How the screen is scaled to a window. */
    public enum Scaling implements Keyed {
        /** Integer scale; the resolution follows the window, and the stored size applies only to exports. */
        @SerializedName("FILL")
        FILL("fill"),
        /** The largest integer scale that fits, letterboxed. */
        @SerializedName("WHOLE")
        INTEGER("whole"),
        /** Integer scale; the height is fixed and the width grows to fill the window. */
        @SerializedName("VARIABLE_WIDTH")
        VARIABLE_WIDTH("variable-width"),
        /** Fractional scale to fit, interpolating only at pixel boundaries. */
        @SerializedName("SHARP_BILINEAR")
        SHARP_BILINEAR("sharp-bilinear");

        private final String key;

        Scaling(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public ScreenSettings {
        Objects.requireNonNull(scaling);
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new InvalidRequestException("invalid screen size " + width + "×" + height
                    + "; expected a width and height of 1 to " + MAX_SIZE + " pixels");
        }
    }

    /** Returns a copy with a fixed size; {@link Scaling#FILL} becomes {@link Scaling#INTEGER}. */
    public ScreenSettings withSize(int newWidth, int newHeight) {
        return new ScreenSettings(
                newWidth, newHeight, scaling == Scaling.FILL ? Scaling.INTEGER : scaling, smoothScroll);
    }

    public ScreenSettings withScaling(Scaling newScaling) {
        return new ScreenSettings(width, height, newScaling, smoothScroll);
    }

    public ScreenSettings withSmoothScroll(boolean enabled) {
        return new ScreenSettings(width, height, scaling, enabled);
    }
}
