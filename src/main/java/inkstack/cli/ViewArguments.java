package inkstack.cli;

import inkstack.export.RoleFileResolver;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Declares an option for each role and for each control of every view. A control shared by several views has one
 * option.
 */
final class ViewArguments {
    private static final String NO_FILE = "none";

    private final CommandArguments arguments;
    private final Map<SpriteRole, Parameter<String>> roles = new EnumMap<>(SpriteRole.class);
    private final Map<String, Parameter<?>> controls = new HashMap<>();

    ViewArguments(CommandArguments arguments) {
        this.arguments = arguments;
        for (SpriteRole role : SpriteRole.values()) {
            roles.put(role, arguments.addText(role.getKey(), "FILE", "The sprite for this role, or " + NO_FILE + "."));
        }
        Map<String, Map<String, Parameter<?>>> controlsById = new LinkedHashMap<>();
        for (ViewDefinition view : ViewRegistry.getAll()) {
            for (Parameter<?> control : view.getControls()) {
                controlsById
                        .computeIfAbsent(control.key(), _ -> new LinkedHashMap<>())
                        .put(view.getId(), control);
            }
        }
        controlsById.forEach((id, controlsByView) -> controls.put(id, addControlOption(id, controlsByView)));
    }

    /**
     * Returns the saved settings, switched to {@code view} and overridden by the options that are present. Options of
     * other views are ignored.
     */
    ViewSettings applyTo(ViewSettings savedSettings, ViewDefinition view, RoleFileResolver resolver) {
        ParameterTexts options = savedSettings.getViewOptions(view);
        for (Parameter<?> control : view.getControls()) {
            Object value = arguments
                    .find(Objects.requireNonNull(controls.get(control.key())))
                    .orElse(null);
            options = switch (value) {
                case null -> options;
                case Boolean enabled -> options.withText(control, enabled ? "on" : "off");
                case Path file -> options.withText(control, resolver.toStoredPath(file));
                default -> options.withText(control, value.toString());
            };
        }
        ViewSettings settings = savedSettings.withView(view.getId()).withOptions(view, options);
        for (var role : roles.entrySet()) {
            for (String name : arguments.getAll(role.getValue())) {
                settings = settings.withRole(
                        role.getKey(), name.equals(NO_FILE) ? null : resolver.toStoredPath(Path.of(name)));
            }
        }
        return settings;
    }

    /** Values are validated later, because the range depends on the view. */
    private Parameter<?> addControlOption(String key, Map<String, Parameter<?>> controlsByView) {
        Parameter<?> first = controlsByView.values().iterator().next();
        if (first.type() instanceof ParameterType.BooleanType) {
            return arguments.addOption(
                    Parameter.ofBoolean(key, first.label(), false),
                    "",
                    first.label() + " (" + String.join(", ", controlsByView.keySet()) + ").",
                    option -> option.negatable(true));
        }
        Map<String, String> viewsByValues = new LinkedHashMap<>();
        controlsByView.forEach((view, control) -> viewsByValues.merge(
                control.type().describeValues(), view, (existing, added) -> existing + ", " + added));
        String help = viewsByValues.entrySet().stream()
                .map(entry -> entry.getValue() + ": " + entry.getKey())
                .collect(Collectors.joining("; ", first.label() + " (", ")."));
        return first.type() instanceof ParameterType.TextType
                ? arguments.addOption(CommandArguments.createPath(key), "FILE", help)
                : arguments.addText(key, "VALUE", help);
    }
}
