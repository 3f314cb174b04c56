package inkstack.ui.widgets;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Type-ahead search for a combo box. Repeating one letter cycles through the options that start with it. */
final class TypeAhead {
    static final int TIMEOUT_MILLIS = 1000;

    private String query = "";
    private long lastKeyTimeMillis;

    /**
     * Appends {@code letter} to the query. Returns the index of a label that starts with the query, else of one with a
     * word that does, else -1.
     */
    int findMatch(List<String> labels, int selectedIndex, char letter, long timeMillis) {
        query = (timeMillis - lastKeyTimeMillis < TIMEOUT_MILLIS ? query : "") + Character.toLowerCase(letter);
        lastKeyTimeMillis = timeMillis;
        boolean cycling = query.chars().distinct().count() == 1;
        String prefix = cycling ? query.substring(0, 1) : query;
        int startIndex = cycling ? selectedIndex + 1 : Math.max(0, selectedIndex);
        return Stream.<Predicate<String>>of(label -> label.startsWith(prefix), label -> label.contains(" " + prefix))
                .flatMapToInt(matcher -> IntStream.range(startIndex, startIndex + labels.size())
                        .map(index -> index % labels.size())
                        .filter(index -> matcher.test(labels.get(index).toLowerCase(Locale.ROOT))))
                .findFirst()
                .orElse(-1);
    }
}
