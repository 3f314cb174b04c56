package inkstack.editor.brushes;

import inkstack.document.InvalidRequestException;
import inkstack.editor.ObservableProperty;
import inkstack.editor.tools.PressureOptions;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolOptions;
import inkstack.operation.canvas.InkKind;
import inkstack.paint.Brush;
import inkstack.paint.Ink;
import inkstack.util.Keyed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The tool options that are saved with a brush, as text by key. The keys are stored, so they never change. */
final class BrushSettings {
    private static final String SIZE_KEY = "size";
    private static final String SHAPE_KEY = "shape";

    /** {@code parser} throws {@link IllegalArgumentException} for invalid text. */
    private record Option<T>(String key, ObservableProperty<T> property, Function<String, T> parser) {
        String formatValue() {
            return property.get() instanceof Keyed constant
                    ? constant.getKey()
                    : property.get().toString();
        }

        void applyText(String text) {
            property.set(parser.apply(text));
        }
    }

    private final List<Option<?>> options;

    BrushSettings(ToolManager toolManager) {
        ToolOptions tool = toolManager.getOptions();
        PressureOptions pressure = toolManager.getPressureOptions();
        options = List.of(
                createIntOption(SIZE_KEY, tool.brushSize, 1, Brush.MAX_SIZE),
                createChoiceOption(SHAPE_KEY, tool.brushShape, List.of(ToolOptions.BrushShape.values()), Keyed::getKey),
                createChoiceOption("ink", tool.ink, List.of(InkKind.values()), Keyed::getKey),
                createIntOption("opacity", tool.opacity, 0, Ink.MAX_OPACITY),
                createIntOption("pattern", tool.pattern, 0, 0xffff),
                createBooleanOption("keep-colors", tool.brushKeepsColors),
                createBooleanOption("pixel-perfect", tool.pixelPerfect),
                createBooleanOption("pressure-size", pressure.controlsSize),
                createIntOption("pressure-min-size", pressure.minSize, 1, Brush.MAX_SIZE),
                createBooleanOption("pressure-density", pressure.controlsDensity),
                createBooleanOption("pressure-ramp", pressure.controlsRampStep),
                createIntOption("pressure-ramp-steps", pressure.rampSteps, 1, PressureOptions.MAX_RAMP_STEPS),
                createBooleanOption("pressure-ramp-darkens", pressure.lightTouchDarkens));
    }

    /** Returns the size in {@code settings}, which must be valid. */
    static int getSize(Map<String, String> settings) {
        return Integer.parseInt(settings.getOrDefault(SIZE_KEY, "1"));
    }

    static boolean isSquare(Map<String, String> settings) {
        return ToolOptions.BrushShape.SQUARE.getKey().equals(settings.get(SHAPE_KEY));
    }

    Map<String, String> captureValues() {
        return options.stream().collect(Collectors.toMap(Option::key, Option::formatValue));
    }

    /** Sets the options that {@code settings} has a value for. */
    void applyValues(Map<String, String> settings) {
        options.forEach(
                option -> Optional.ofNullable(settings.get(option.key())).ifPresent(option::applyText));
    }

    /** Throws {@link InvalidRequestException} for the first invalid value. Unknown keys are ignored. */
    void validateValues(Map<String, String> settings) {
        for (Option<?> option : options) {
            String text = settings.get(option.key());
            try {
                var _ = Optional.ofNullable(text).map(option.parser());
            } catch (IllegalArgumentException _) {
                throw new InvalidRequestException("invalid value “" + text + "” for " + option.key());
            }
        }
    }

    private static Option<Integer> createIntOption(String key, ObservableProperty<Integer> property, int min, int max) {
        return new Option<>(key, property, text -> {
            int value = Integer.parseInt(text);
            if (value < min || value > max) {
                throw new IllegalArgumentException(key + " is " + value + "; expected " + min + "–" + max);
            }
            return value;
        });
    }

    private static Option<Boolean> createBooleanOption(String key, ObservableProperty<Boolean> property) {
        return createChoiceOption(key, property, List.of(false, true), String::valueOf);
    }

    private static <T> Option<T> createChoiceOption(
            String key, ObservableProperty<T> property, List<T> choices, Function<T, String> formatter) {
        return new Option<>(
                key,
                property,
                text -> choices.stream()
                        .filter(choice -> formatter.apply(choice).equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(key + " has the unknown value " + text)));
    }
}
