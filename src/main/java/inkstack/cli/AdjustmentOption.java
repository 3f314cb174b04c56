package inkstack.cli;

import inkstack.color.ChannelAdjustments;
import inkstack.color.HueSaturation;
import inkstack.color.ToneCurve;
import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The repeatable {@code --adjust} option: color adjustments, applied in the order given. */
final class AdjustmentOption {
    private static final String SYNTAX =
            "invert, curve=IN:OUT,…, hue=N from -180 to 180, or saturation=N, lightness=N, brightness=N or contrast=N from -100 to 100";

    private final CommandArguments arguments;
    private final Parameter<String> parameter;

    AdjustmentOption(CommandArguments arguments) {
        this.arguments = arguments;
        parameter = arguments.addText(
                "adjust",
                "NAME=N",
                "Adjust hue, saturation, lightness, brightness, contrast or curve, or invert; may be repeated.",
                CommandArguments.REPEATABLE);
    }

    /** Returns the combined function of ARGB colors; empty without the option. Throws {@link InvalidRequestException} for an invalid value. */
    Optional<IntUnaryOperator> findAdjustment() {
        return arguments.getAll(parameter).stream()
                .map(text -> ChannelAdjustments.restrictToChannels(parseAdjustment(text), ChannelAdjustments.RGB_MASK))
                .reduce(IntUnaryOperator::andThen);
    }

    private static IntUnaryOperator parseAdjustment(String text) {
        String[] parts = text.split("=", 2);
        String name = parts[0].strip().toLowerCase(Locale.ROOT);
        String value = parts.length == 2 ? parts[1].strip() : "";
        int limit = name.equals("hue") ? 180 : 100;
        Supplier<InvalidRequestException> error = () -> new InvalidRequestException(
                "invalid --adjust " + text + "; expected " + (name.equals("curve") ? ToneCurve.SYNTAX : SYNTAX));
        if (name.equals("invert") && parts.length == 1) {
            return ChannelAdjustments.ofInversion();
        }
        if (name.equals("curve")) {
            return ChannelAdjustments.ofCurve(
                    Optional.ofNullable(ToneCurve.tryParse(value)).orElseThrow(error));
        }
        int amount = Optional.ofNullable(new ParameterType.IntegerType(-limit, limit).tryParse(value))
                .orElseThrow(error);
        return switch (name) {
            case "hue" -> new HueSaturation(HueSaturation.Model.HSL, false, amount, 0, 0, 0);
            case "saturation" -> new HueSaturation(HueSaturation.Model.HSL, false, 0, amount, 0, 0);
            case "lightness" -> new HueSaturation(HueSaturation.Model.HSL, false, 0, 0, amount, 0);
            case "brightness" -> ChannelAdjustments.ofBrightnessContrast(amount, 0);
            case "contrast" -> ChannelAdjustments.ofBrightnessContrast(0, amount);
            default -> throw error.get();
        };
    }
}
