package inkstack.util;

import org.jspecify.annotations.Nullable;

/** Reference comparison. Snapshots share unchanged objects, so identity is a constant-time test for "unchanged". */
@SuppressWarnings("ReferenceEquality")
public final class ObjectIdentity {
    private ObjectIdentity() {}

    /** Returns {@code first == second}. Marks a comparison by reference as intentional. */
    public static boolean isSame(@Nullable Object first, @Nullable Object second) {
        return first == second;
    }
}
