package inkstack.document;

import inkstack.util.Keyed;
import java.nio.charset.StandardCharsets;

/** How a sprite's file stores its pixels. In memory a sprite has palette indices in every mode. */
public enum ColorMode implements Keyed {
    /** Palette indices. The mode of a new sprite. */
    INDEXED("indexed"),
    /** Red, green, blue and alpha. */
    RGB("rgb"),
    /** Gray level and alpha. */
    GRAYSCALE("grayscale");

    /** The entry of the sprite's {@link UserData#preservedData} that holds the key. Absent for {@link #INDEXED}. */
    private static final String USER_DATA_KEY = "color-mode";

    private final String key;

    ColorMode(String key) {
        this.key = key;
    }

    /** Returns the mode of the file that {@code sprite} was read from, or the mode that was last applied to it. */
    public static ColorMode of(Sprite sprite) {
        Blob stored = sprite.userData().preservedData().get(USER_DATA_KEY);
        return stored == null ? INDEXED : fromKey(new String(stored.toBytes(), StandardCharsets.UTF_8));
    }

    /**
     * Returns the mode whose {@link #getKey} is {@code key}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static ColorMode fromKey(String key) {
        return Keyed.findByKey(values(), key)
                .orElseThrow(() -> new IllegalArgumentException("unknown color mode " + key));
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns {@code sprite} with this mode. No color changes. */
    public Sprite applyTo(Sprite sprite) {
        return sprite.withUserData(sprite.userData()
                .withPreservedData(USER_DATA_KEY, this == INDEXED ? null : key.getBytes(StandardCharsets.UTF_8)));
    }
}
