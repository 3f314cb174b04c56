package inkstack.editor;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import java.util.Arrays;
import java.util.List;

/** Maps elapsed time to animation frames, so that slow repaints skip frames instead of slowing playback. */
public final class AnimationPlayback {
    private final List<Integer> frameSequence;
    private final long[] stepEndMillis;
    /** The duration of all repeats; {@code Long.MAX_VALUE} for a tag that loops indefinitely. */
    private final long totalMillis;

    private final int lastFrame;
    private final long startMillis;

    /** Starts playback at {@code frame}, within its enclosing tag, at time {@code nowMillis}. */
    public AnimationPlayback(Sprite sprite, int frame, long nowMillis) {
        Tag tag = sprite.getEnclosingTag(frame);
        frameSequence = tag.getLoopFrames();
        stepEndMillis = new long[frameSequence.size()];
        Arrays.setAll(
                stepEndMillis,
                step -> sprite.frames().get(frameSequence.get(step)).durationMillis());
        Arrays.parallelPrefix(stepEndMillis, Long::sum);
        boolean isInfinite = tag.repeat() == 0;
        long lastStep = isInfinite ? 0 : tag.getTotalStepCount() - 1;
        lastFrame = frameSequence.get((int) (lastStep % frameSequence.size()));
        totalMillis = isInfinite
                ? Long.MAX_VALUE
                : lastStep / frameSequence.size() * getLoopMillis()
                        + stepEndMillis[(int) (lastStep % frameSequence.size())];
        int firstStep = isInfinite ? frameSequence.indexOf(frame) : 0;
        startMillis = nowMillis - (firstStep == 0 ? 0 : stepEndMillis[firstStep - 1]);
    }

    public int getFrameAt(long nowMillis) {
        return isFinished(nowMillis) ? lastFrame : frameSequence.get(getStepAt(nowMillis));
    }

    /** Returns whether a tag with a finite repeat count has finished. */
    public boolean isFinished(long nowMillis) {
        return nowMillis - startMillis >= totalMillis;
    }

    public long getMillisToNextFrame(long nowMillis) {
        return stepEndMillis[getStepAt(nowMillis)] - (nowMillis - startMillis) % getLoopMillis();
    }

    private int getStepAt(long nowMillis) {
        int searchResult = Arrays.binarySearch(stepEndMillis, (nowMillis - startMillis) % getLoopMillis());
        return searchResult >= 0 ? searchResult + 1 : -searchResult - 1;
    }

    private long getLoopMillis() {
        return stepEndMillis[stepEndMillis.length - 1];
    }
}
