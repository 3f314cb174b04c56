package inkstack.document;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/**
 * An animated tile: wherever {@code tile} is used, the tiles in {@code frames} are displayed in a loop.
 *
 * @param frames one or more tile indices
 * @param millis the duration of each frame in milliseconds, at least 1
 */
public record TileAnimation(
        @SerializedName("tile") int tile,
        @SerializedName("frames") List<Integer> frames,
        @SerializedName("millis") int millis) {
    /**
     * Copies {@code frames}.
     *
     * @throws IllegalArgumentException if {@code frames} is empty or {@code millis} is less than 1
     */
    public TileAnimation {
        frames = List.copyOf(frames);
        if (frames.isEmpty() || millis < 1) {
            throw new IllegalArgumentException("tile animation has " + frames.size() + " frames of " + millis
                    + " ms; expected at least 1 frame of at least 1 ms");
        }
    }

    /** Returns the index of the tile displayed at {@code elapsedMillis}. */
    public int getTileAt(long elapsedMillis) {
        return frames.get(Math.floorMod(elapsedMillis / millis, frames.size()));
    }

    /** Returns whether {@code tileIndex} is the animated tile or one of its frames. */
    public boolean usesTile(int tileIndex) {
        return tileIndex == tile || frames.contains(tileIndex);
    }
}
