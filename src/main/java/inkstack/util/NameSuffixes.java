package inkstack.util;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Makes names unique by appending a number. */
public final class NameSuffixes {
    private NameSuffixes() {}

    /** Returns {@code prefix} followed by the lowest number from 1 that gives an unused name, such as "Layer 3". */
    public static String createNumberedName(String prefix, Collection<String> usedNames) {
        return findUnusedName(prefix + " 1", number -> prefix + " " + number, new HashSet<>(usedNames)::contains);
    }

    /**
     * Returns {@code name} if it is unused, ignoring case; otherwise the first unused of "name 2", "name 3" and so on.
     */
    public static String makeUnique(String name, Collection<String> usedNames) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(usedNames);
        return findUnusedName(name, number -> name + " " + number, names::contains);
    }

    /**
     * Returns {@code preferredName} if it is unused; otherwise the first unused result of {@code nameForNumber},
     * counting from 2.
     */
    public static String findUnusedName(
            String preferredName, IntFunction<String> nameForNumber, Predicate<String> isUsed) {
        String candidate = preferredName;
        for (int number = 2; isUsed.test(candidate); number++) {
            candidate = nameForNumber.apply(number);
        }
        return candidate;
    }
}
