package inkstack.color;

import inkstack.util.Keyed;
import java.util.function.IntUnaryOperator;

/**
 * A change of hue, saturation, lightness and alpha of ARGB colors.
 *
 * @param isAdditive whether a percentage is of the channel's whole range, instead of the color's own value
 * @param hue in degrees
 * @param saturation in percent, from -100 to 100, as are {@code lightness} and {@code alpha}
 */
public record HueSaturation(Model model, boolean isAdditive, int hue, int saturation, int lightness, int alpha)
        implements IntUnaryOperator {
    private static final double MAX_OKLCH_CHROMA = 0.33;

    /** The color space in which the change is made. */
    public enum Model implements Keyed {
        HSL("hsl"),
        HSV("hsv"),
        /** Perceptual: a hue shift keeps the lightness. */
        OKLCH("oklch");

        private final String key;

        Model(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    @Override
    public int applyAsInt(int color) {
        return Argb.withAlpha(hue % 360 == 0 && saturation == 0 && lightness == 0 ? color : adjustRgb(color), (int)
                Math.round(adjustChannel(Argb.alpha(color), alpha, 255)));
    }

    private int adjustRgb(int color) {
        if (model == Model.OKLCH) {
            OkLab lab = OkLab.of(color);
            return OkLab.ofLch(
                            adjustChannel(lab.l(), lightness, 1),
                            adjustChannel(lab.getChroma(), saturation, MAX_OKLCH_CHROMA),
                            lab.getHue() + hue)
                    .toArgb();
        }
        double[] hsv = ColorChannelModel.HSV.toChannelValues(color);
        double newHue = hsv[0] + Math.floorMod(hue, 360);
        if (model == Model.HSV) {
            return ColorChannelModel.HSV.toArgb(
                    new double[] {newHue, adjustChannel(hsv[1], saturation, 100), adjustChannel(hsv[2], lightness, 100)
                    });
        }
        double oldLightness = hsv[2] * (1 - hsv[1] / 200);
        double oldSaturation = hsv[1] == 0 ? 0 : (hsv[2] - oldLightness) / Math.min(oldLightness, 100 - oldLightness);
        double newLightness = adjustChannel(oldLightness, lightness, 100);
        double value =
                newLightness + adjustChannel(oldSaturation, saturation, 1) * Math.min(newLightness, 100 - newLightness);
        return ColorChannelModel.HSV.toArgb(
                new double[] {newHue, value == 0 ? 0 : 200 * (1 - newLightness / value), value});
    }

    private double adjustChannel(double value, int percent, double max) {
        return Math.clamp(value + (isAdditive ? max : value) * percent / 100, 0, max);
    }
}
