package inkstack.util;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Allocates names without returning the same one twice. Not thread-safe. */
public final class UniqueNameAllocator {
    /** For each allocated key, the suffix that the next name with that key tries first. */
    private final Map<String, Integer> nextSuffixByName = new HashMap<>();

    private final UnaryOperator<String> toKey;

    public UniqueNameAllocator() {
        this(UnaryOperator.identity());
    }

    /** Treats names as equal if {@code toKey} maps them to one key. It may truncate, but not to less than a suffix. */
    public UniqueNameAllocator(UnaryOperator<String> toKey) {
        this.toKey = toKey;
    }

    /**
     * Allocates and returns {@code name} or, if it is already allocated, the first free of "name-2", "name-3" and so
     * on.
     */
    public String allocateName(String name) {
        String key = toKey.apply(name);
        String candidate = name;
        while (nextSuffixByName.putIfAbsent(toKey.apply(candidate), 2) != null) {
            int number = nextSuffixByName.getOrDefault(key, 2);
            nextSuffixByName.put(key, number + 1);
            String suffix = "-" + number;
            String stem = name;
            while (!toKey.apply(stem + suffix).endsWith(suffix)) {
                stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
            }
            candidate = stem + suffix;
        }
        return candidate;
    }
}
