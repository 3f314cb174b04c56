package inkstack.util;

import java.util.Locale;
import java.util.Optional;

/** Formats and parses short text for messages and labels. */
public final class TextFormatting {

    private TextFormatting() {}

    /** Formats a count with a noun, adding "s" unless it is 1: "1 tile", "3 tiles". */
    public static String formatCount(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Converts an identifier to a label: {@code color-dodge} becomes "Color dodge". */
    public static String toLabel(String id) {
        return capitalize(id.replace('-', ' '));
    }

    /** Returns {@code text} with its first code point in upper case. */
    public static String capitalize(String text) {
        int firstCharEnd = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
        return text.substring(0, firstCharEnd).toUpperCase(Locale.ROOT) + text.substring(firstCharEnd);
    }

    /** Parses exactly {@code count} integers between commas; empty if {@code text} is anything else. */
    public static Optional<int[]> parseIntegers(String text, int count) {
        String[] fields = text.split(",", -1);
        int[] numbers = new int[fields.length];
        try {
            for (int index = 0; index < fields.length; index++) {
                numbers[index] = Integer.parseInt(fields[index].strip());
            }
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
        return numbers.length == count ? Optional.of(numbers) : Optional.empty();
    }
}
