package inkstack.document;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.function.UnaryOperator;

/**
 * Updates the variant and outfit names in a sprite's export presets. It edits their stored JSON, since their type belongs
 * to the {@code export} package, and a sprite also follows a renamed variant while it is being read.
 */
public final class PresetReferences {
    /** The name of the setting that holds the presets. */
    public static final String SETTING_NAME = "exports";

    private PresetReferences() {}

    /** Applies {@code mapper} to the {@link inkstack.color.VariantSelector} of each preset. */
    public static Sprite mapVariantSelectors(Sprite sprite, UnaryOperator<String> mapper) {
        return mapField(sprite, "variant", mapper);
    }

    static Sprite renameOutfit(Sprite sprite, String name, String newName) {
        return mapField(sprite, "outfit", other -> other.equals(name) ? newName : other);
    }

    private static Sprite mapField(Sprite sprite, String key, UnaryOperator<String> mapper) {
        return sprite.withSettings(sprite.settings().editJson(SETTING_NAME, root -> {
            if (root.get("presets") instanceof JsonArray presets) {
                presets.forEach(element -> {
                    if (element instanceof JsonObject preset
                            && preset.get("subset") instanceof JsonObject subset
                            && subset.get(key) instanceof JsonPrimitive text
                            && !text.getAsString().isEmpty()) {
                        subset.addProperty(key, mapper.apply(text.getAsString()));
                    }
                });
            }
        }));
    }
}
