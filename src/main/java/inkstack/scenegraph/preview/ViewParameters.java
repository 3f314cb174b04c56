package inkstack.scenegraph.preview;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.raster.Point;
import java.util.Locale;

/** The kinds of parameter that several views share. */
public final class ViewParameters {
    /** A horizontal drag in the preview changes the yaw; a vertical drag changes the pitch or the squash. */
    public static final String YAW = "yaw";

    public static final String PITCH = "pitch";
    public static final String SQUASH = "squash";

    private ViewParameters() {}

    /** Creates a yaw in degrees, which wraps into [0, 360). */
    public static Parameter<Double> createYaw(double step) {
        return new Parameter<>(YAW, "Yaw", new ParameterType.DecimalType(0, 360, step, true), 0.0);
    }

    /** Creates a parameter of two integers, such as {@code 5x5} or {@code 12,40}. */
    public static Parameter<Point> createIntegerPair(
            String key, String label, String separator, int min, int max, Point defaultValue) {
        var range = new ParameterType.DecimalType(min, max, 1, false);
        return new Parameter<>(
                key,
                label,
                new ParameterType.CustomType<>(
                        "two integers from " + min + " to " + max + ", such as " + defaultValue.x() + separator
                                + defaultValue.y(),
                        text -> {
                            String[] parts = text.toLowerCase(Locale.ROOT).split(separator, -1);
                            Double x = range.tryParse(parts[0]);
                            Double y = parts.length == 2 ? range.tryParse(parts[1]) : null;
                            return x != null && y != null && x % 1 == 0 && y % 1 == 0
                                    ? new Point(x.intValue(), y.intValue())
                                    : null;
                        },
                        value -> value.x() + separator + value.y()),
                defaultValue);
    }

    public static boolean isYaw(Parameter<?> parameter) {
        return parameter.key().equals(YAW);
    }

    public static boolean isTilt(Parameter<?> parameter) {
        return parameter.key().equals(PITCH) || parameter.key().equals(SQUASH);
    }

    /** Formats {@code value} with at most four decimal places and no trailing zeros. */
    public static String formatNumber(double value) {
        return ParameterType.DecimalType.formatNumber(ParameterType.DecimalType.round(value));
    }
}
