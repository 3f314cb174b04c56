package inkstack.document;

/**
 * Identifies one value that is saved with a sprite as JSON.
 *
 * @param name the key under which it is stored
 * @param type a record that Gson can map, whose constructor rejects invalid values
 * @param defaultValue the value for a sprite without the setting; it also supplies fields that an older file lacks
 */
public record SettingKey<T>(String name, Class<T> type, T defaultValue) {}
