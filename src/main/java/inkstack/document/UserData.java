package inkstack.document;

import inkstack.color.Argb;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Custom data that a user or another program attached to a sprite or one of its elements.
 *
 * @param color an ARGB label color; {@link Argb#TRANSPARENT} for none
 * @param preservedData opaque data that a codec read and writes back unchanged, under keys that it defines
 */
public record UserData(String text, int color, SortedMap<String, Blob> preservedData) {
    /** No text, color or preserved data. */
    public static final UserData NONE = new UserData("", 0, new TreeMap<>());

    /** Stores an unmodifiable copy of {@code preservedData}. */
    public UserData {
        preservedData = Collections.unmodifiableSortedMap(new TreeMap<>(preservedData));
    }

    /** Returns a copy with other text. */
    public UserData withText(String newText) {
        return new UserData(newText, color, preservedData);
    }

    /** Returns a copy with one entry of {@link #preservedData} replaced, or removed if {@code bytes} is null. */
    public UserData withPreservedData(String key, byte @Nullable [] bytes) {
        SortedMap<String, Blob> entries = new TreeMap<>(preservedData);
        entries.compute(key, (_, _) -> bytes == null ? null : new Blob(bytes));
        return new UserData(text, color, entries);
    }

    /** Returns a copy with another ARGB label color. */
    public UserData withColor(int newColor) {
        return new UserData(text, newColor, preservedData);
    }
}
