package inkstack.io.encode;

import inkstack.document.PixelRatio;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The frames of an animation, all of one size, with their durations in milliseconds.
 *
 * @param imageFactory creates the image for a frame index; may be called repeatedly, on any thread
 * @param playCount the number of passes, up to 65,535; 0 loops forever
 */
public record ImageSequence(
        List<Integer> durationsMillis, IntFunction<EncodableImage> imageFactory, int playCount, PixelRatio pixelRatio) {
    public ImageSequence {
        durationsMillis = List.copyOf(durationsMillis);
    }

    /** Creates a sequence with square pixels. It plays once unless {@code loops} is true. */
    public ImageSequence(List<Integer> durationsMillis, IntFunction<EncodableImage> imageFactory, boolean loops) {
        this(durationsMillis, imageFactory, loops ? 0 : 1, PixelRatio.SQUARE);
    }

    public int getFrameCount() {
        return durationsMillis.size();
    }

    public EncodableImage getImage(int frameIndex) {
        return imageFactory.apply(frameIndex);
    }
}
