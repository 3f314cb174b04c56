package inkstack.document;

import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@link SettingKey}s of one sprite. Each is stored as its JSON text and parsed on first use, so a setting that this
 * version does not know, or cannot read, is saved again unchanged. Immutable and thread-safe.
 */
public final class SpriteSettings {
    public static final SpriteSettings NONE = new SpriteSettings(new TreeMap<>(), Map.of(), null);

    private final SortedMap<String, String> jsonByName;

    /** Parsed values by setting name; empty for a text that cannot be read. */
    private final Map<String, Optional<Object>> parsedValues;

    /** Null if no text came from a file. */
    private final @Nullable SettingErrorLog errorLog;

    private SpriteSettings(
            SortedMap<String, String> jsonByName,
            Map<String, Optional<Object>> parsedValues,
            @Nullable SettingErrorLog errorLog) {
        this.jsonByName = Collections.unmodifiableSortedMap(jsonByName);
        this.parsedValues = new ConcurrentHashMap<>(parsedValues);
        this.errorLog = errorLog;
    }

    /** Wraps JSON texts, by setting name, that were read from a file. */
    public static SpriteSettings fromJsonMap(Map<String, String> jsonByName) {
        return new SpriteSettings(new TreeMap<>(jsonByName), Map.of(), new SettingErrorLog());
    }

    /** Returns the unmodifiable JSON texts by setting name. */
    public SortedMap<String, String> getJsonByName() {
        return jsonByName;
    }

    /** Returns whether a value is stored for {@code setting}. */
    public boolean contains(SettingKey<?> setting) {
        return jsonByName.containsKey(setting.name());
    }

    /**
     * Returns the stored value, or the setting's default if there is none. An unreadable value also gives the default,
     * and is reported to {@link #onReadError}.
     */
    public <T> T get(SettingKey<T> setting) {
        return parseValue(setting).map(setting.type()::cast).orElse(setting.defaultValue());
    }

    /**
     * Returns settings with {@code value} stored. Unknown top-level fields of the previous value are retained. An
     * unreadable previous value is retained under the name {@code NAME.unreadable}.
     */
    public <T> SpriteSettings withValue(SettingKey<T> setting, T value) {
        Optional<Object> storedValue = parseValue(setting);
        if (value.equals(storedValue.orElse(setting.defaultValue()))) {
            return this;
        }
        SortedMap<String, String> newTexts = new TreeMap<>(jsonByName);
        String storedText = newTexts.remove(setting.name());
        if (storedText != null && storedValue.isEmpty()) {
            String backupName = setting.name() + ".unreadable";
            while (newTexts.containsKey(backupName)) {
                backupName += ".unreadable";
            }
            newTexts.put(backupName, storedText);
        }
        String newText = storedText != null && storedValue.isPresent()
                ? SettingJson.update(storedText, storedValue.get(), value)
                : SettingJson.write(value);
        if (!newText.equals(SettingJson.write(setting.defaultValue()))) {
            newTexts.put(setting.name(), newText);
        }
        SpriteSettings result = new SpriteSettings(newTexts, parsedValues, errorLog);
        result.parsedValues.put(setting.name(), Optional.of(value));
        return result;
    }

    /** Returns settings in which {@code edit} has changed the JSON object stored as {@code name}, if there is one. */
    SpriteSettings editJson(String name, Consumer<JsonObject> edit) {
        String text = jsonByName.get(name);
        String newText = text == null ? null : SettingJson.edit(text, edit);
        if (newText == null || newText.equals(text)) {
            return this;
        }
        SortedMap<String, String> newTexts = new TreeMap<>(jsonByName);
        newTexts.put(name, newText);
        SpriteSettings result = new SpriteSettings(newTexts, parsedValues, errorLog);
        result.parsedValues.remove(name);
        return result;
    }

    /**
     * Sends {@code listener} one lowercase clause for each stored value that cannot be read, on the thread that first
     * uses it. Earlier errors are sent at once. Only the first listener of a file's settings is called.
     */
    public void onReadError(Consumer<String> listener) {
        if (errorLog != null) {
            errorLog.setListener(listener);
        }
    }

    private Optional<Object> parseValue(SettingKey<?> setting) {
        String json = jsonByName.get(setting.name());
        if (json == null) {
            return Optional.empty();
        }
        Optional<Object> value = parsedValues.get(setting.name());
        if (value == null) {
            value = parseText(setting, json);
            // Concurrent callers all get the first result, so that identity stays a valid cache key.
            parsedValues.putIfAbsent(setting.name(), value);
            value = parsedValues.getOrDefault(setting.name(), value);
        }
        return value;
    }

    private Optional<Object> parseText(SettingKey<?> setting, String json) {
        try {
            return Optional.of(SettingJson.read(setting, json));
        } catch (RuntimeException exception) {
            // Gson wraps an exception from a record's constructor in a plain RuntimeException.
            Throwable cause = exception.getCause() == null ? exception : exception.getCause();
            String detail = cause.getMessage() == null
                    ? "a required field is missing"
                    : cause.getMessage().lines().findFirst().orElse("");
            if (errorLog != null) {
                errorLog.addError(
                        setting.name(),
                        "the setting “" + setting.name() + "” cannot be read (" + detail
                                + "); it is not applied, and stays in the file");
            }
            return Optional.empty();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpriteSettings that && jsonByName.equals(that.jsonByName);
    }

    @Override
    public int hashCode() {
        return jsonByName.hashCode();
    }

    @Override
    public String toString() {
        return jsonByName.toString();
    }
}
