package inkstack.color;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A map of channel values: linear between its points, and constant beyond the first and the last.
 *
 * @param points at least one, by strictly increasing input
 */
public record ToneCurve(List<ControlPoint> points) implements IntUnaryOperator {
    public static final ToneCurve IDENTITY = new ToneCurve(List.of(new ControlPoint(0, 0), new ControlPoint(255, 255)));
    /** The text form, as a phrase that follows "expected". */
    public static final String SYNTAX =
            "input:output pairs from 0 to 255 by increasing input, such as 0:0,128:160,255:255";

    /** A point of the curve. Both values are from 0 to 255. */
    public record ControlPoint(int input, int output) {}

    /** Throws {@link IllegalArgumentException} if {@code points} is empty, unordered or out of range. */
    public ToneCurve {
        points = List.copyOf(points);
        if (!areValid(points)) {
            throw new IllegalArgumentException("points is " + points + "; expected " + SYNTAX);
        }
    }

    /** Returns the curve that {@code text} describes in {@link #SYNTAX}; null if it is invalid. */
    public static @Nullable ToneCurve tryParse(String text) {
        List<ControlPoint> points = new ArrayList<>();
        for (String pair : text.split(",", -1)) {
            String[] values = pair.strip().split(":", -1);
            if (!pair.strip().matches("\\d{1,3}:\\d{1,3}")) {
                return null;
            }
            points.add(new ControlPoint(Integer.parseInt(values[0]), Integer.parseInt(values[1])));
        }
        return areValid(points) ? new ToneCurve(points) : null;
    }

    /** Returns text that {@link #tryParse} converts to this curve. */
    public String toText() {
        return points.stream()
                .map(point -> point.input() + ":" + point.output())
                .collect(Collectors.joining(","));
    }

    @Override
    public int applyAsInt(int value) {
        ControlPoint previous = points.getFirst();
        for (ControlPoint next : points) {
            if (value <= next.input()) {
                return next.input() == previous.input()
                        ? next.output()
                        : previous.output()
                                + Math.round((float) (next.output() - previous.output())
                                        * (value - previous.input())
                                        / (next.input() - previous.input()));
            }
            previous = next;
        }
        return previous.output();
    }

    private static boolean areValid(List<ControlPoint> points) {
        int previousInput = -1;
        for (ControlPoint point : points) {
            if (point.input() <= previousInput
                    || point.input() > 255
                    || point.output() != Argb.clampChannel(point.output())) {
                return false;
            }
            previousInput = point.input();
        }
        return !points.isEmpty();
    }
}
