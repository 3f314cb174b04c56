package inkstack.scenegraph.preview;

import com.google.gson.annotations.SerializedName;
import inkstack.document.SettingKey;
import inkstack.parameter.ParameterTexts;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The preview settings stored in a document.
 *
 * @param view the id of the selected view; empty for the sprite's default view
 * @param options the options of each view, keyed by view id
 * @param roles the file assigned to each role, relative to the document's directory if it has one
 */
public record ViewSettings(
        @SerializedName("view") String view,
        @SerializedName("screen") ScreenSettings screen,
        @SerializedName("options") SortedMap<String, ParameterTexts> options,
        @SerializedName("roles") SortedMap<SpriteRole, String> roles) {
    public static final ViewSettings DEFAULT =
            new ViewSettings("", ScreenSettings.DEFAULT, new TreeMap<>(), new TreeMap<>());
    public static final SettingKey<ViewSettings> SETTING = new SettingKey<>("view", ViewSettings.class, DEFAULT);

    public ViewSettings {
        options = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(options)));
        roles = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(roles)));
    }

    public ParameterTexts getViewOptions(ViewDefinition sceneView) {
        return options.getOrDefault(sceneView.getId(), ParameterTexts.NONE);
    }

    public ViewSettings withView(String viewId) {
        return new ViewSettings(viewId, screen, options, roles);
    }

    public ViewSettings withScreen(ScreenSettings newScreen) {
        return new ViewSettings(view, newScreen, options, roles);
    }

    public ViewSettings withOptions(ViewDefinition sceneView, ParameterTexts values) {
        SortedMap<String, ParameterTexts> newOptions = new TreeMap<>(options);
        newOptions.compute(sceneView.getId(), (_, _) -> values.equals(ParameterTexts.NONE) ? null : values);
        return new ViewSettings(view, screen, newOptions, roles);
    }

    /** Assigns {@code file} to {@code role}; null restores the scene's built-in asset. */
    public ViewSettings withRole(SpriteRole role, @Nullable String file) {
        SortedMap<SpriteRole, String> newRoles = new TreeMap<>(roles);
        newRoles.compute(role, (_, _) -> file);
        return new ViewSettings(view, screen, options, newRoles);
    }

    /** Removes every role assignment that refers to {@code file}. */
    public ViewSettings withoutRoleFile(String file) {
        SortedMap<SpriteRole, String> newRoles = new TreeMap<>(roles);
        newRoles.values().removeIf(file::equals);
        return new ViewSettings(view, screen, options, newRoles);
    }
}
