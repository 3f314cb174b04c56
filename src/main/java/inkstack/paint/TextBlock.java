package inkstack.paint;

import inkstack.util.Keyed;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Lays out lines of text. */
public final class TextBlock {
    /** The position of each line within the width of the widest. */
    public enum Alignment implements Keyed {
        LEFT("left"),
        CENTER("center"),
        RIGHT("right");

        private final String key;

        Alignment(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    private TextBlock() {}

    /**
     * Renders each line of {@code text} with {@code lineRenderer}, {@code lineHeight} pixels below the previous one.
     * {@code lineRenderer} must start a line at (0, 0).
     */
    public static SpanSource render(
            String text, Function<String, SpanSource> lineRenderer, int lineHeight, Alignment alignment) {
        List<SpanSource> lines = text.lines().map(lineRenderer).toList();
        int[] widths =
                lines.stream().mapToInt(line -> line.computeBounds().getRight()).toArray();
        int maxWidth = Arrays.stream(widths).max().orElse(0);
        return consumer -> {
            for (int i = 0; i < lines.size(); i++) {
                int dx = switch (alignment) {
                    case LEFT -> 0;
                    case CENTER -> (maxWidth - widths[i]) / 2;
                    case RIGHT -> maxWidth - widths[i];
                };
                int dy = i * lineHeight;
                lines.get(i).forEachSpan((y, left, right) -> consumer.accept(y + dy, left + dx, right + dx));
            }
        };
    }
}
