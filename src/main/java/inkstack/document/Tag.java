package inkstack.document;

import inkstack.util.Keyed;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A named animation over the frame indices {@code from} to {@code to}, inclusive.
 *
 * @param repeat the number of passes, where each direction of a ping-pong counts as one; 0 repeats indefinitely
 */
public record Tag(String name, int from, int to, Direction direction, int repeat, UserData userData) {
    /** The name of the animation of a sprite whose author named none. */
    public static final String DEFAULT_NAME = "default";

    /** The playback direction. The ordinals are the {@code .aseprite} direction numbers. */
    public enum Direction implements Keyed {
        FORWARD("forward"),
        REVERSE("reverse"),
        PING_PONG("ping-pong"),
        PING_PONG_REVERSE("ping-pong-reverse");

        private final String key;

        Direction(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** Creates a tag that plays forward and repeats indefinitely. */
    public Tag(String name, int from, int to) {
        this(name, from, to, Direction.FORWARD, 0, UserData.NONE);
    }

    /** Returns whether {@code frame} is from {@link #from} to {@link #to}. */
    public boolean contains(int frame) {
        return frame >= from && frame <= to;
    }

    public int getFrameCount() {
        return to - from + 1;
    }

    /** Returns a renamed copy. */
    public Tag withName(String newName) {
        return new Tag(newName, from, to, direction, repeat, userData);
    }

    /** Returns a copy over other frames, inclusive. */
    public Tag withRange(int firstFrame, int lastFrame) {
        return new Tag(name, firstFrame, lastFrame, direction, repeat, userData);
    }

    /** Returns a copy with another direction and repeat count; 0 repeats indefinitely. */
    public Tag withPlayback(Direction newDirection, int repeatCount) {
        return new Tag(name, from, to, newDirection, repeatCount, userData);
    }

    /** Returns the frame indices of one loop in playback order: a ping-pong over 0 to 3 gives 0 1 2 3 2 1. */
    public List<Integer> getLoopFrames() {
        return generateSequence(getLoopLength());
    }

    /** Returns the frame indices of all {@link #repeat} passes, or of one loop if the tag repeats indefinitely. */
    public List<Integer> getRepeatedFrames() {
        return repeat == 0 ? getLoopFrames() : generateSequence(Math.toIntExact(getTotalStepCount()));
    }

    /**
     * Returns the number of frames displayed during all {@link #repeat} passes, which cycle through
     * {@link #getLoopFrames}.
     */
    public long getTotalStepCount() {
        return isPingPong() ? 1 + (long) repeat * (getFrameCount() - 1) : (long) repeat * getFrameCount();
    }

    private boolean isPingPong() {
        return direction == Direction.PING_PONG || direction == Direction.PING_PONG_REVERSE;
    }

    private int getLoopLength() {
        return isPingPong() ? Math.max(1, 2 * getFrameCount() - 2) : getFrameCount();
    }

    private List<Integer> generateSequence(int stepCount) {
        int loopLength = getLoopLength();
        boolean backward = direction == Direction.REVERSE || direction == Direction.PING_PONG_REVERSE;
        return IntStream.range(0, stepCount)
                .map(step -> step % loopLength < getFrameCount() ? step % loopLength : loopLength - step % loopLength)
                .mapToObj(offset -> backward ? to - offset : from + offset)
                .toList();
    }
}
