package inkstack.util;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A constant with an explicit name for files, preferences and the command line, independent of its Java name. */
public interface Keyed {
    /** Returns the key: lowercase words joined by hyphens. Users store and type it, so it must never change. */
    String getKey();

    /** Returns the first of {@code constants} whose key is exactly {@code key}. */
    static <E extends Keyed> Optional<E> findByKey(E[] constants, @Nullable String key) {
        for (E constant : constants) {
            if (constant.getKey().equals(key)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
