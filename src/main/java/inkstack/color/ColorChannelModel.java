package inkstack.color;

import inkstack.util.Keyed;
import java.util.List;

/** The three-channel color models in which a color can be edited. */
public enum ColorChannelModel implements Keyed {
    OKLCH("oklch"),
    HSV("hsv"),
    RGB("rgb");

    private final String key;

    ColorChannelModel(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /**
     * One channel of a color model.
     *
     * @param label the one-letter display name
     * @param max the upper bound of the value; the lower bound is 0
     * @param decimalDigits the number of fraction digits to display
     */
    public record Channel(String label, double max, int decimalDigits) {}

    /** Returns the three channels, in the order that {@link #toChannelValues} uses. */
    public List<Channel> getChannels() {
        return switch (this) {
            case OKLCH -> List.of(new Channel("L", 100, 1), new Channel("C", 33, 1), new Channel("H", 360, 0));
            case HSV -> List.of(new Channel("H", 360, 0), new Channel("S", 100, 0), new Channel("V", 100, 0));
            case RGB -> List.of(new Channel("R", 255, 0), new Channel("G", 255, 0), new Channel("B", 255, 0));
        };
    }

    /** Returns the three channel values of an ARGB color, ignoring its alpha. */
    public double[] toChannelValues(int color) {
        OkLab lab = OkLab.of(color);
        return switch (this) {
            case OKLCH -> new double[] {100 * lab.l(), 100 * lab.getChroma(), lab.getHue()};
            case HSV -> toHsv(Argb.red(color), Argb.green(color), Argb.blue(color));
            case RGB -> new double[] {Argb.red(color), Argb.green(color), Argb.blue(color)};
        };
    }

    /** Returns the opaque color with the given channel values, each from 0 to its {@link Channel#max}. */
    public int toArgb(double[] values) {
        return switch (this) {
            case OKLCH ->
                OkLab.ofLch(values[0] / 100, values[1] / 100, values[2]).toArgb();
            case HSV ->
                Argb.of(computeRgbChannel(5, values), computeRgbChannel(3, values), computeRgbChannel(1, values));
            case RGB -> Argb.of((int) Math.round(values[0]), (int) Math.round(values[1]), (int) Math.round(values[2]));
        };
    }

    private static double[] toHsv(int red, int green, int blue) {
        int maxChannel = Math.max(red, Math.max(green, blue));
        double chroma = maxChannel - Math.min(red, Math.min(green, blue));
        if (chroma == 0) {
            return new double[] {0, 0, maxChannel / 2.55};
        }
        double hueSector = maxChannel == red
                ? 6 + (green - blue) / chroma
                : maxChannel == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
        return new double[] {60 * (hueSector % 6), 100 * chroma / maxChannel, maxChannel / 2.55};
    }

    private static int computeRgbChannel(int phase, double[] hsv) {
        double hueSector = (phase + hsv[0] / 60) % 6;
        return (int) Math.round(2.55
                * hsv[2]
                * (1 - hsv[1] / 100 * Math.clamp(Math.min(hueSector, 4 - hueSector), 0, 1)));
    }
}
