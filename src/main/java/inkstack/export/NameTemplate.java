package inkstack.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Text with placeholders, such as {@code {name}-{frame001}}. Digits after a key format a 0-based number: their value is
 * added to it, and their count is the minimum width.
 */
public final class NameTemplate {
    /** A key, and the digits after it, which may be empty. */
    public record Placeholder(String key, String digits) {
        /** Formats the 0-based {@code index}: 4 becomes {@code 005} for the digits {@code 001}. */
        public String formatIndex(int index) {
            String number = Long.toString(index + (digits.isEmpty() ? 0 : Long.parseLong(digits)));
            return "0".repeat(Math.max(0, digits.length() - number.length())) + number;
        }

        /** Applies the digits, if there are any, to {@code value}, which is then empty or a decimal index. */
        public String formatValue(String value) {
            return digits.isEmpty() || value.isEmpty() ? value : formatIndex(Integer.parseInt(value));
        }

        @Override
        public String toString() {
            return "{" + key + digits + "}";
        }
    }

    /** The most digits that a placeholder has; such a number fits a {@code long}. */
    public static final int MAX_DIGITS = 18;

    /** The text around the placeholders; one more element than {@link #placeholders}. */
    private final List<String> literals = new ArrayList<>();

    private final List<Placeholder> placeholders = new ArrayList<>();

    /** A brace that does not enclose a word is literal text. */
    public NameTemplate(String text) {
        int literalStart = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', open + 1)) {
            int close = open + 1;
            while (close < text.length()
                    && (Character.isLetterOrDigit(text.charAt(close)) || text.charAt(close) == '_')) {
                close++;
            }
            if (close > open + 1 && text.startsWith("}", close)) {
                String word = text.substring(open + 1, close);
                int keyLength = findTrailingDigits(word);
                literals.add(text.substring(literalStart, open));
                placeholders.add(new Placeholder(word.substring(0, keyLength), word.substring(keyLength)));
                literalStart = close + 1;
            }
        }
        literals.add(text.substring(literalStart));
    }

    /** Returns the index at which the trailing ASCII digits of {@code text} start, counting at most {@link #MAX_DIGITS}. */
    public static int findTrailingDigits(String text) {
        int start = text.length();
        while (start > Math.max(0, text.length() - MAX_DIGITS)
                && text.charAt(start - 1) >= '0'
                && text.charAt(start - 1) <= '9') {
            start--;
        }
        return start;
    }

    public List<Placeholder> getPlaceholders() {
        return Collections.unmodifiableList(placeholders);
    }

    public boolean containsKey(String key) {
        for (Placeholder placeholder : placeholders) {
            if (placeholder.key.equals(key)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the text with each placeholder replaced by the result of {@code formatter}. */
    public String format(Function<Placeholder, String> formatter) {
        StringBuilder result = new StringBuilder(literals.getFirst());
        for (int index = 0; index < placeholders.size(); index++) {
            result.append(formatter.apply(placeholders.get(index))).append(literals.get(index + 1));
        }
        return result.toString();
    }
}
