package inkstack.document;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Objects;

/**
 * A named set of visible layers and variants. Each layer records its own outfits, so that they follow it when it is
 * renamed, moved or duplicated; see {@link Outfits}.
 *
 * @param variants the names of palette variants, in the order in which they apply
 */
public record Outfit(
        @SerializedName("name") String name,
        @SerializedName("variants") List<String> variants) {
    /** Stores an unmodifiable copy of {@code variants}. */
    public Outfit {
        Objects.requireNonNull(name);
        variants = List.copyOf(variants);
    }
}
