package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.util.TextFormatting;

/** Consecutive frames, as inclusive indices from 0. {@link #toString} returns the text that {@link #parse} accepts. */
public record FrameRange(int from, int to) {
    /**
     * Parses {@code FROM,TO}. An end past the last of {@code frameCount} frames becomes that frame.
     *
     * @throws InvalidRequestException if {@code text} is malformed, or the range has none of those frames
     */
    public static FrameRange parse(String text, int frameCount) {
        return TextFormatting.parseIntegers(text, 2)
                .filter(ends -> ends[0] >= 0 && ends[0] < frameCount && ends[1] >= ends[0])
                .map(ends -> new FrameRange(ends[0], Math.min(ends[1], frameCount - 1)))
                .orElseThrow(() -> new InvalidRequestException("invalid frame range “" + text
                        + "”; expected FROM,TO with FROM from 0 to " + (frameCount - 1) + ", and TO at least FROM"));
    }

    @Override
    public String toString() {
        return from + "," + to;
    }
}
