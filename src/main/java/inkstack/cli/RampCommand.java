package inkstack.cli;

import inkstack.color.Argb;
import inkstack.color.ColorNames;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.RampParameters;
import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import java.util.Arrays;
import java.util.List;

/** {@code inkstack ramp}: generates a color ramp, or a palette of ramps, from a base color. */
final class RampCommand extends PaletteOutputCommand {
    private static final RampParameters DEFAULTS = RampParameters.of(Argb.BLACK, 9);

    private final Parameter<String> base =
            arguments.addText("base", "HEX", "A color that the ramp will hold exactly.", CommandArguments.REQUIRED);
    private final Parameter<Integer> steps = arguments.addInteger(
            "steps", DEFAULTS.steps(), "The number of colors (default: " + DEFAULTS.steps() + ").");
    private final Parameter<Double> hueShift = addDecimal(
            "hue-shift", "DEG", "Hue shift toward yellow per lighter step, from -20 to 20", DEFAULTS.hueShift());
    private final Parameter<Double> darkest =
            addDecimal("darkest", "L", "Lightness of the first step, from 0 to 1", DEFAULTS.darkest());
    private final Parameter<Double> lightest =
            addDecimal("lightest", "L", "Lightness of the last step", DEFAULTS.lightest());
    private final Parameter<Double> easing =
            addDecimal("easing", "E", "From -1 to 1; above 0 the steps shrink near the top", DEFAULTS.easing());
    private final Parameter<Double> chromaArc =
            addDecimal("chroma-arc", "A", "The fraction of chroma that the ends lose, up to 0.9", DEFAULTS.chromaArc());
    private final Parameter<Boolean> harmony =
            arguments.addFlag("harmony", "A whole palette: eight such ramps 45 degrees apart, and grays.");

    RampCommand() {
        super("Print a ramp of shades around one color, dark first.");
    }

    @Override
    protected void run() {
        RampParameters parameters = parseRampParameters();
        int[] colors = (arguments.get(harmony) ? parameters.createHarmony() : List.of(parameters))
                .stream()
                        .flatMapToInt(ramp -> Arrays.stream(ramp.generateColors()))
                        .toArray();
        if (colors.length > Palette.MAX_SIZE) {
            throw new InvalidRequestException(
                    "the result has " + colors.length + " colors; expected at most 256. Reduce --steps");
        }
        writePalette(new NamedPalette(ColorNames.of(parameters.base()), "", Palette.of(colors)), List.of());
    }

    private RampParameters parseRampParameters() {
        try {
            return new RampParameters(
                    Argb.parse(arguments.get(base)),
                    arguments.get(steps),
                    arguments.get(darkest),
                    arguments.get(lightest),
                    arguments.get(easing),
                    arguments.get(chromaArc),
                    arguments.get(hueShift));
        } catch (IllegalArgumentException exception) {
            throw new InvalidRequestException(String.valueOf(exception.getMessage()));
        }
    }

    private Parameter<Double> addDecimal(String key, String label, String help, double defaultValue) {
        return arguments.addDecimal(key, defaultValue, label, help + " (default: " + defaultValue + ").");
    }
}
