package inkstack.color;

import java.util.Arrays;
import java.util.List;

/** Basic English color names, used as default names for ramps and variants. */
public final class ColorNames {
    private static final double[] HUE_UPPER_BOUNDS = {12, 42, 78, 115, 165, 215, 280, 325};
    private static final List<String> HUE_NAMES =
            List.of("Pink", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple");

    private ColorNames() {}

    /** Returns the capitalized name of an ARGB color, such as "Teal", "Brown" or "Gray". */
    public static String of(int color) {
        OkLab lab = OkLab.of(color);
        if (lab.getChroma() < 0.04) {
            return "Gray";
        }
        if (lab.getHue() > 25 && lab.getHue() < 95 && lab.getChroma() < 0.125) {
            return lab.l() < 0.68 ? "Brown" : "Tan";
        }
        return HUE_NAMES.get((int) Arrays.stream(HUE_UPPER_BOUNDS)
                        .filter(upperBound -> upperBound <= lab.getHue())
                        .count()
                % HUE_NAMES.size());
    }
}
