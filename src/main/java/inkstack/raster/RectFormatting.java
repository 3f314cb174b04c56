package inkstack.raster;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formats and parses the sizes and positions of rectangles, for messages and options. */
public final class RectFormatting {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})(?:[xX×]([1-9]\\d{0,8}))?");

    private RectFormatting() {}

    /** Formats the size of a rectangle, as in "16×8". */
    public static String formatSize(Rect area) {
        return area.width() + "×" + area.height();
    }

    /**
     * Parses {@code 16x8}, {@code 16×8}, or one number for a square, as a rectangle at (0, 0). Returns empty for any
     * other text.
     */
    public static Optional<Rect> parseSize(String text) {
        Matcher matcher = SIZE.matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        int width = Integer.parseInt(matcher.group(1));
        return Optional.of(Rect.ofSize(width, matcher.group(2) == null ? width : Integer.parseInt(matcher.group(2))));
    }

    /** Formats the position of a rectangle, as in "3, 5". */
    public static String formatPosition(Rect area) {
        return area.x() + ", " + area.y();
    }
}
