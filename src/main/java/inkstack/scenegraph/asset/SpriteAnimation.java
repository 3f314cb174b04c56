package inkstack.scenegraph.asset;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import java.util.Arrays;

/** The frames and timing of one tag, with its state and facing. Immutable. */
public final class SpriteAnimation {
    private final Tag tag;
    private final String action;
    private final PoseTable.Row pose;
    private final int[] frameIndices;
    private final long[] endMillis;

    /** The duration of all repeats of a tag that ends. */
    private final long totalMillis;

    SpriteAnimation(Sprite sprite, Tag tag, String action, PoseTable.Row pose) {
        this.tag = tag;
        this.action = action;
        this.pose = pose;
        frameIndices = tag.getLoopFrames().stream().mapToInt(Integer::intValue).toArray();
        endMillis = Arrays.stream(frameIndices)
                .mapToLong(index -> Math.max(1, sprite.frames().get(index).durationMillis()))
                .toArray();
        Arrays.parallelPrefix(endMillis, Long::sum);
        long stepCount = tag.getTotalStepCount();
        int remainder = (int) (stepCount % endMillis.length);
        totalMillis = tag.repeat() == 0
                ? Long.MAX_VALUE
                : stepCount / endMillis.length * endMillis[endMillis.length - 1]
                        + (remainder == 0 ? 0 : endMillis[remainder - 1]);
    }

    public Tag getTag() {
        return tag;
    }

    /** Returns the state and facing, from the sprite's table or else from the tag's name. */
    public PoseTable.Row getPose() {
        return pose;
    }

    /** Returns the frame of the endless loop at the clock's time plus {@code offsetMillis}. */
    public int getFrameIndex(SceneClock clock, long offsetMillis) {
        return frameIndices[clock.getStep(endMillis, offsetMillis)];
    }

    /** Returns the duration of all the tag's repeats, or {@link Long#MAX_VALUE} if it loops without end. */
    public long getTotalMillis() {
        return totalMillis;
    }

    /** Returns the frame on which the tag's last repeat ends. */
    public int getLastFrameIndex() {
        return frameIndices[Math.floorMod(tag.getTotalStepCount() - 1, frameIndices.length)];
    }

    String getAction() {
        return action;
    }
}
