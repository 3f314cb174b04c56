package inkstack.color;

/**
 * A color in Björn Ottosson's OKLab space, which is used for all distance, lightness and hue computations.
 *
 * @param l the lightness, from 0 (black) to 1 (white)
 * @param a the green-red axis, within about ±0.3 for sRGB colors
 * @param b the blue-yellow axis, within about ±0.3 for sRGB colors
 */
public record OkLab(double l, double a, double b) {
    private static final double[] SRGB_TO_LINEAR = createLinearTable();

    /** Converts an ARGB color, ignoring its alpha. */
    public static OkLab of(int argb) {
        double red = SRGB_TO_LINEAR[Argb.red(argb)];
        double green = SRGB_TO_LINEAR[Argb.green(argb)];
        double blue = SRGB_TO_LINEAR[Argb.blue(argb)];
        double l = StrictMath.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = StrictMath.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = StrictMath.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        return new OkLab(
                0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s);
    }

    /**
     * Converts from OKLCh.
     *
     * @param lightness from 0 to 1
     * @param chroma from 0 to about 0.33 for sRGB colors
     * @param hue in degrees
     */
    public static OkLab ofLch(double lightness, double chroma, double hue) {
        double radians = Math.toRadians(hue);
        return new OkLab(lightness, chroma * StrictMath.cos(radians), chroma * StrictMath.sin(radians));
    }

    /** Returns the distance from the neutral axis: 0 for gray, and up to about 0.33 in sRGB. */
    public double getChroma() {
        return Math.sqrt(a * a + b * b);
    }

    /** Returns whether the chroma is below 0.02, where hue is not meaningful. */
    public boolean isGray() {
        return getChroma() < 0.02;
    }

    /** Returns the hue in degrees, from 0 (inclusive) to 360 (exclusive). */
    public double getHue() {
        return (Math.toDegrees(StrictMath.atan2(b, a)) + 360) % 360;
    }

    /** Returns the shortest signed rotation from {@code fromHue} to {@code toHue}, from -180 to 180 degrees. */
    public static double computeHueDifference(double fromHue, double toHue) {
        return Math.IEEEremainder(toHue - fromHue, 360);
    }

    /** Returns the squared Euclidean distance to {@code other}. */
    public double distanceSquared(OkLab other) {
        double dl = l - other.l;
        double da = a - other.a;
        double db = b - other.b;
        return dl * dl + da * da + db * db;
    }

    /** Returns the Euclidean distance to {@code other}; black to white is 1. */
    public double distance(OkLab other) {
        return Math.sqrt(distanceSquared(other));
    }

    /**
     * Interpolates linearly toward {@code other}.
     *
     * @param fraction 0 for this color, 1 for {@code other}
     */
    public OkLab mix(OkLab other, double fraction) {
        return new OkLab(l + (other.l - l) * fraction, a + (other.a - a) * fraction, b + (other.b - b) * fraction);
    }

    /**
     * Returns the opaque sRGB color. An out-of-gamut color keeps its lightness and hue, and its chroma is reduced until
     * it fits.
     */
    public int toArgb() {
        double[] rgb = toLinearRgb(1);
        if (!isInGamut(rgb)) {
            double chromaScale = 0;
            for (double step = 0.5; step > 1e-5; step /= 2) {
                chromaScale += isInGamut(toLinearRgb(chromaScale + step)) ? step : 0;
            }
            rgb = toLinearRgb(chromaScale);
        }
        return Argb.of(linearToSrgb(rgb[0]), linearToSrgb(rgb[1]), linearToSrgb(rgb[2]));
    }

    /** Converts an sRGB channel, from 0 to 255, to linear light, from 0 to 1. */
    public static double srgbToLinear(int channel) {
        return SRGB_TO_LINEAR[channel];
    }

    /** Converts linear light, from 0 to 1, to an sRGB channel, clamped to 0 to 255. */
    public static int linearToSrgb(double linear) {
        double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
        return Math.clamp(Math.round(encoded * 255), 0, 255);
    }

    private double[] toLinearRgb(double chromaScale) {
        double lightness = Math.clamp(l, 0, 1);
        double longWave = cube(lightness + chromaScale * (0.3963377774 * a + 0.2158037573 * b));
        double mediumWave = cube(lightness - chromaScale * (0.1055613458 * a + 0.0638541728 * b));
        double shortWave = cube(lightness - chromaScale * (0.0894841775 * a + 1.2914855480 * b));
        return new double[] {
            4.0767416621 * longWave - 3.3077115913 * mediumWave + 0.2309699292 * shortWave,
            -1.2684380046 * longWave + 2.6097574011 * mediumWave - 0.3413193965 * shortWave,
            -0.0041960863 * longWave - 0.7034186147 * mediumWave + 1.7076147010 * shortWave
        };
    }

    private static boolean isInGamut(double[] rgb) {
        double tolerance = 1e-5;
        return Math.min(rgb[0], Math.min(rgb[1], rgb[2])) >= -tolerance
                && Math.max(rgb[0], Math.max(rgb[1], rgb[2])) <= 1 + tolerance;
    }

    private static double cube(double value) {
        return value * value * value;
    }

    private static double[] createLinearTable() {
        double[] table = new double[256];
        for (int channel = 0; channel < table.length; channel++) {
            double encoded = channel / 255.0;
            table[channel] = encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
        }
        return table;
    }
}
