package inkstack.color;

import inkstack.util.Keyed;
import java.util.function.IntUnaryOperator;

/**
 * Simulates color vision deficiencies on ARGB colors, with the matrices of Machado, Oliveira and Fernandes (2009) at
 * full severity. Alpha is preserved.
 */
public enum ColorVisionFilter implements IntUnaryOperator, Keyed {
    NORMAL("normal", "Normal"),
    GRAY("gray", "Gray"),
    PROTANOPIA("protanopia", "Protanopia"),
    DEUTERANOPIA("deuteranopia", "Deuteranopia"),
    TRITANOPIA("tritanopia", "Tritanopia");

    private static final double[] PROTANOPIA_MATRIX = {
        0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998
    };
    private static final double[] DEUTERANOPIA_MATRIX = {
        0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881
    };
    private static final double[] TRITANOPIA_MATRIX = {
        1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900
    };
    private static final double CONFUSION_DISTANCE = 0.08;

    private final String key;
    private final String label;

    ColorVisionFilter(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    @Override
    public int applyAsInt(int color) {
        return switch (this) {
            case NORMAL -> color;
            case GRAY -> Argb.withAlpha(new OkLab(OkLab.of(color).l(), 0, 0).toArgb(), Argb.alpha(color));
            case PROTANOPIA -> applyMatrix(PROTANOPIA_MATRIX, color);
            case DEUTERANOPIA -> applyMatrix(DEUTERANOPIA_MATRIX, color);
            case TRITANOPIA -> applyMatrix(TRITANOPIA_MATRIX, color);
        };
    }

    /**
     * Returns whether two ARGB colors that are distinct under normal vision are hard to distinguish under this filter.
     */
    public boolean isConfusable(int first, int second) {
        double simulatedDistance = OkLab.of(applyAsInt(first)).distance(OkLab.of(applyAsInt(second)));
        double normalDistance = OkLab.of(first).distance(OkLab.of(second));
        return simulatedDistance < CONFUSION_DISTANCE
                && normalDistance > Math.max(CONFUSION_DISTANCE, 2 * simulatedDistance);
    }

    private static int applyMatrix(double[] matrix, int color) {
        return Argb.of(
                computeChannel(matrix, 0, color),
                computeChannel(matrix, 3, color),
                computeChannel(matrix, 6, color),
                Argb.alpha(color));
    }

    private static int computeChannel(double[] matrix, int rowOffset, int color) {
        return OkLab.linearToSrgb(matrix[rowOffset] * OkLab.srgbToLinear(Argb.red(color))
                + matrix[rowOffset + 1] * OkLab.srgbToLinear(Argb.green(color))
                + matrix[rowOffset + 2] * OkLab.srgbToLinear(Argb.blue(color)));
    }
}
