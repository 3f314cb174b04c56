package inkstack.color;

import inkstack.util.Keyed;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A dithering method and its pattern. {@link #toString} returns the form that {@link #parse} accepts.
 *
 * @param mask the 4×4 bitmask of the pattern methods, as in PICO-8's {@code fillp}: bit 15 is the top-left cell
 */
public record DitherOptions(Method method, int mask) {
    /** The number of pixels after which {@link #getThreshold} repeats, for every method. A power of two. */
    public static final int THRESHOLD_PERIOD = 64;

    private static final int CHECKERBOARD_MASK = 0x5a5a;
    /** No dithering: each pixel maps to its nearest entry. */
    public static final DitherOptions NONE = new DitherOptions(Method.NONE, CHECKERBOARD_MASK);
    /** Ordered dithering with a 2×2 Bayer matrix. */
    public static final DitherOptions BAYER2 = new DitherOptions(Method.BAYER2, CHECKERBOARD_MASK);
    /** Ordered dithering with a 4×4 Bayer matrix. */
    public static final DitherOptions BAYER4 = new DitherOptions(Method.BAYER4, CHECKERBOARD_MASK);
    /** Ordered dithering with an 8×8 Bayer matrix. */
    public static final DitherOptions BAYER8 = new DitherOptions(Method.BAYER8, CHECKERBOARD_MASK);
    /** Ordered dithering with a 64×64 blue-noise map. */
    public static final DitherOptions BLUE_NOISE = new DitherOptions(Method.BLUE_NOISE, CHECKERBOARD_MASK);
    /** A checkerboard of the two nearest entries, only where they are about equally near. */
    public static final DitherOptions TWO_NEAREST = new DitherOptions(Method.TWO_NEAREST, CHECKERBOARD_MASK);
    /** Floyd–Steinberg error diffusion. */
    public static final DitherOptions FLOYD_STEINBERG = new DitherOptions(Method.FLOYD_STEINBERG, CHECKERBOARD_MASK);
    /** One instance for each method; the pattern methods use a checkerboard mask. */
    public static final List<DitherOptions> ALL = Arrays.stream(Method.values())
            .map(method -> new DitherOptions(method, CHECKERBOARD_MASK))
            .toList();

    /**
     * The dithering algorithm. The pattern methods use {@link DitherOptions#mask}, with cells of 1×1, 2×1 or 4×2
     * pixels.
     */
    public enum Method implements Keyed {
        NONE("none", "None"),
        BAYER2("bayer2", "Bayer 2×2"),
        BAYER4("bayer4", "Bayer 4×4"),
        BAYER8("bayer8", "Bayer 8×8"),
        BLUE_NOISE("blue-noise", "Blue noise"),
        TWO_NEAREST("two-nearest", "Two nearest"),
        FLOYD_STEINBERG("floyd-steinberg", "Floyd–Steinberg"),
        PATTERN("pattern", "Pattern"),
        PATTERN_2X1("pattern-2x1", "Pattern, 2×1 cells"),
        PATTERN_4X2("pattern-4x2", "Pattern, 4×2 cells");

        private final String key;
        private final String label;

        Method(String key, String label) {
            this.key = key;
            this.label = label;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /**
     * Parses a name such as {@code bayer4}. A pattern name may end in a hexadecimal mask: {@code pattern:8020}.
     *
     * @throws IllegalArgumentException if the name is unknown
     */
    public static DitherOptions parse(String name) {
        String normalizedName = name.strip().toLowerCase(Locale.ROOT);
        for (DitherOptions dither : ALL) {
            if (normalizedName.equals(dither.toString())) {
                return dither;
            }
            if (dither.isPattern() && normalizedName.matches(dither + ":\\p{XDigit}{4}")) {
                return new DitherOptions(
                        dither.method,
                        HexFormat.fromHexDigits(normalizedName, normalizedName.length() - 4, normalizedName.length()));
            }
        }
        throw new IllegalArgumentException("'" + name + "' is not a dither; choose from "
                + ALL.stream().map(DitherOptions::toString).collect(Collectors.joining(", ")));
    }

    /** Returns the display name of the method. */
    public String getLabel() {
        return method.label;
    }

    /** Returns whether the method uses {@link #mask}. */
    public boolean isPattern() {
        return method == Method.PATTERN || method == Method.PATTERN_2X1 || method == Method.PATTERN_4X2;
    }

    /**
     * Returns the threshold of pixel (x, y), between -0.5 and 0.5; see {@link #selectsSecondColor}. Error diffusion has
     * no threshold map, so it uses blue noise here.
     */
    public double getThreshold(int x, int y) {
        return switch (method) {
            case NONE -> 0;
            case BAYER2 -> BayerMatrix.getThreshold(2, x, y);
            case BAYER4 -> BayerMatrix.getThreshold(4, x, y);
            case BAYER8 -> BayerMatrix.getThreshold(8, x, y);
            case BLUE_NOISE, FLOYD_STEINBERG -> BlueNoise.getThreshold(x, y);
            case TWO_NEAREST -> ((x ^ y) & 1) == 0 ? -0.1 : 0.1;
            case PATTERN -> getMaskThreshold(x, y);
            case PATTERN_2X1 -> getMaskThreshold(x >> 1, y);
            case PATTERN_4X2 -> getMaskThreshold(x >> 2, y >> 1);
        };
    }

    /**
     * Returns whether pixel (x, y) takes the second of two colors, which is when
     * {@code secondFraction > 0.5 + threshold}.
     *
     * @param secondFraction the proportion of the second color in the mix, from 0 to 1
     */
    public boolean selectsSecondColor(double secondFraction, int x, int y) {
        return secondFraction > 0.5 + getThreshold(x, y);
    }

    private double getMaskThreshold(int column, int row) {
        return (mask >> (15 - (row & 3) * 4 - (column & 3)) & 1) == 1 ? -0.25 : 0.25;
    }

    @Override
    public String toString() {
        return mask == CHECKERBOARD_MASK
                ? method.getKey()
                : method.getKey() + ":" + HexFormat.of().toHexDigits((short) mask);
    }
}
