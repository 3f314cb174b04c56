package inkstack.ui.dock;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.UserPreferences;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds the current layout and the user's named layouts in the preferences. */
final class LayoutStore {
    private static final String CURRENT_KEY = "layout.current";
    /** Followed by a layout's name, the key of a saved layout. */
    private static final String SAVED_KEY_PREFIX = "layout.saved.";

    private final UserPreferences preferences;
    private final Supplier<Dimension> windowSize;
    private final ObservableProperty<DockLayout> layout;
    /** The layout that was last selected: the key of a built-in layout, or the preference key of a saved one. */
    private final ObservableProperty<String> selectedKey;

    LayoutStore(UserPreferences preferences, Supplier<Dimension> windowSize) {
        this.preferences = preferences;
        this.windowSize = windowSize;
        selectedKey = preferences.createStringProperty("layout.selected", BuiltInLayout.DRAWING.getKey());
        layout = new ObservableProperty<>(readLayout(CURRENT_KEY)
                .or(() -> new ReleasedLayoutReader(preferences, UIScale.unscale(windowSize.get().height)).readLayout())
                .orElseGet(() -> createBuiltInLayout(BuiltInLayout.DRAWING)));
        layout.onChange(this::storeCurrentLayout);
    }

    ObservableProperty<DockLayout> getLayoutProperty() {
        return layout;
    }

    List<String> listSavedNames() {
        return preferences.listKeys().stream()
                .filter(key -> key.startsWith(SAVED_KEY_PREFIX))
                .map(key -> key.substring(SAVED_KEY_PREFIX.length()))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Returns the name of the selected layout; empty if that is a built-in one. */
    Optional<String> findSelectedName() {
        return listSavedNames().stream()
                .filter(name -> selectedKey.get().equals(SAVED_KEY_PREFIX + name))
                .findFirst();
    }

    boolean isSelected(BuiltInLayout builtInLayout) {
        return selectedKey.get().equals(builtInLayout.getKey());
    }

    void selectLayout(BuiltInLayout builtInLayout) {
        selectLayout(builtInLayout.getKey(), createBuiltInLayout(builtInLayout));
    }

    /** Selects a saved layout. An unreadable one is reported, and leaves the current layout unchanged. */
    void selectSavedLayout(String name) {
        readLayout(SAVED_KEY_PREFIX + name)
                .ifPresent(savedLayout -> selectLayout(SAVED_KEY_PREFIX + name, savedLayout));
    }

    /** Discards the changes that were made since the selected layout was selected or saved. */
    void resetLayout() {
        findSelectedName()
                .ifPresentOrElse(
                        this::selectSavedLayout,
                        () -> selectLayout(Stream.of(BuiltInLayout.values())
                                .filter(this::isSelected)
                                .findFirst()
                                .orElse(BuiltInLayout.DRAWING)));
    }

    /** Saves the current layout as {@code name}, replacing a layout of that name, and writes the preferences. */
    void saveLayout(String name) {
        preferences.put(SAVED_KEY_PREFIX + name, DockLayoutJson.format(layout.get()));
        selectedKey.set(SAVED_KEY_PREFIX + name);
        preferences.save();
    }

    void deleteLayout(String name) {
        preferences.remove(SAVED_KEY_PREFIX + name);
    }

    private void selectLayout(String key, DockLayout newLayout) {
        selectedKey.set(key);
        layout.set(newLayout);
        storeCurrentLayout();
    }

    private void storeCurrentLayout() {
        preferences.put(CURRENT_KEY, DockLayoutJson.format(layout.get()));
    }

    private DockLayout createBuiltInLayout(BuiltInLayout builtInLayout) {
        return builtInLayout.createLayout(UIScale.unscale(windowSize.get().width));
    }

    private Optional<DockLayout> readLayout(String key) {
        return preferences.parseOptional(key, DockLayoutJson::parse);
    }
}
