package inkstack.editor;

import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.util.Keyed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Per-user settings that persist across documents and sessions. */
public final class UserPreferences {
    private final Path file;
    private final Properties values = new Properties();

    private final ObservableProperty<List<String>> readErrors = new ObservableProperty<>(List.of());
    private final Map<String, ObservableProperty<?>> propertiesByKey = new HashMap<>();
    private final Map<ObservableProperty<?>, Object> defaultValues = new HashMap<>();
    private final Signal changeSignal = new Signal();
    private boolean isFileUnreadable;

    /** Reads {@code file}. A missing file gives the defaults; so does an unreadable one, which is reported and retained. */
    public UserPreferences(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (NoSuchFileException _) {
            // No preference has been saved yet.
        } catch (IOException | IllegalArgumentException exception) {
            isFileUnreadable = true;
            addReadError("Cannot read " + file + " (" + exception.getMessage() + "); it will be renamed, not replaced");
        }
    }

    /** Returns a message for each stored value that could not be read. Such a value stays stored until it is set. */
    public ObservableProperty<List<String>> getReadErrors() {
        return readErrors;
    }

    public String get(String key, String defaultValue) {
        return values.getProperty(key, defaultValue);
    }

    public int getInt(String key, int defaultValue) {
        return parseValue(
                key,
                defaultValue,
                text -> Optional.of(text)
                        .filter(digits -> digits.matches("-?\\d{1,9}"))
                        .map(Integer::valueOf));
    }

    /** Returns the value of {@code key}; empty if none is stored, or if {@code parser} rejects it, which is reported. */
    public <T> Optional<T> parseOptional(String key, Function<String, Optional<T>> parser) {
        String text = values.getProperty(key);
        Optional<T> value = Optional.ofNullable(text).flatMap(parser);
        if (text != null && value.isEmpty()) {
            addReadError("The preference " + key + " has an invalid value, and is ignored");
        }
        return value;
    }

    public Set<String> listKeys() {
        return values.stringPropertyNames();
    }

    public void put(String key, Object value) {
        String text = formatValue(value);
        if (!text.equals(values.setProperty(key, text))) {
            changeSignal.fire();
        }
    }

    public void remove(String key) {
        if (values.remove(key) != null) {
            changeSignal.fire();
        }
    }

    /** Adds a listener that runs after a stored value has changed. */
    public Signal.Subscription onChange(Runnable listener) {
        return changeSignal.subscribe(listener);
    }

    /** Creates a boolean property that is persisted under {@code key}. Call at most once per key. */
    public ObservableProperty<Boolean> createBooleanProperty(String key, boolean defaultValue) {
        return createPersistentProperty(
                key,
                defaultValue,
                parseValue(
                        key,
                        defaultValue,
                        text -> Optional.of(text)
                                .filter(word -> word.matches("(?i)true|false"))
                                .map(Boolean::valueOf)));
    }

    public ObservableProperty<Integer> createIntProperty(String key, int defaultValue) {
        return createPersistentProperty(key, defaultValue, getInt(key, defaultValue));
    }

    /** Creates a property whose stored value is clamped to the range from {@code min} to {@code max}. */
    public ObservableProperty<Integer> createIntProperty(String key, int defaultValue, int min, int max) {
        return createPersistentProperty(key, defaultValue, Math.clamp(getInt(key, defaultValue), min, max));
    }

    public ObservableProperty<String> createStringProperty(String key, String defaultValue) {
        return createPersistentProperty(key, defaultValue, get(key, defaultValue));
    }

    public <E extends Enum<E> & Keyed> ObservableProperty<E> createEnumProperty(String key, E defaultValue) {
        E initialValue = parseValue(
                key,
                defaultValue,
                text -> Arrays.stream(defaultValue.getDeclaringClass().getEnumConstants())
                        .filter(option -> formatValue(option).equalsIgnoreCase(text))
                        .findFirst());
        return createPersistentProperty(key, defaultValue, initialValue);
    }

    /** Returns the property that a feature has created for {@code key}, if its values have {@code type}. */
    @SuppressWarnings("unchecked") // The filter checks the type argument.
    public <T> Optional<ObservableProperty<T>> findProperty(String key, Class<T> type) {
        return Optional.ofNullable(propertiesByKey.get(key))
                .filter(property -> type.isInstance(property.get()))
                .map(property -> (ObservableProperty<T>) property);
    }

    /** Returns the default value of {@code property}, which this object must have created. */
    @SuppressWarnings("unchecked") // createPersistentProperty stores a T for each ObservableProperty<T>.
    public <T> T getDefaultValue(ObservableProperty<T> property) {
        return (T) Objects.requireNonNull(defaultValues.get(property));
    }

    /** Writes the preferences file. May be called on any thread. */
    public synchronized void save() {
        if (isFileUnreadable) {
            try {
                Files.move(file, file.resolveSibling(file.getFileName() + ".unreadable-" + System.currentTimeMillis()));
            } catch (IOException exception) {
                throw new FileException(file, exception);
            }
            isFileUnreadable = false;
        }
        AtomicFile.write(file, out -> values.store(out, null));
    }

    /** Formats a {@link Keyed} constant from its key, never from its Java name: {@code darkest-color} as {@code DARKEST_COLOR}. */
    private static String formatValue(Object value) {
        return value instanceof Keyed constant
                ? constant.getKey().toUpperCase(Locale.ROOT).replace('-', '_')
                : value.toString();
    }

    private <T> T parseValue(String key, T defaultValue, Function<String, Optional<T>> parser) {
        String text = values.getProperty(key);
        if (text == null) {
            return defaultValue;
        }
        return parser.apply(text.strip()).orElseGet(() -> {
            addReadError("The preference " + key + " has the invalid value “" + text + "”; " + formatValue(defaultValue)
                    + " is in use");
            return defaultValue;
        });
    }

    private void addReadError(String message) {
        readErrors.set(Stream.concat(readErrors.get().stream(), Stream.of(message))
                .distinct()
                .toList());
    }

    private <T> ObservableProperty<T> createPersistentProperty(String key, T defaultValue, T initialValue) {
        ObservableProperty<T> property = new ObservableProperty<>(initialValue);
        property.onChange(() -> put(key, property.get()));
        defaultValues.remove(propertiesByKey.put(key, property));
        defaultValues.put(property, defaultValue);
        return property;
    }
}
