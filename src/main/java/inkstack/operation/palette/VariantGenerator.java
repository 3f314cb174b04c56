package inkstack.operation.palette;

import inkstack.color.Argb;
import inkstack.color.ColorAdjustment;
import inkstack.color.ColorNames;
import inkstack.color.GamutConstraint;
import inkstack.color.NamedPalette;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.color.RampRecoloring;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteUsage;
import inkstack.util.Keyed;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A color operation that creates or modifies a palette variant.
 *
 * @param indices the entries to change, darkest first for a ramp; empty for all
 * @param amount from 0 to 1
 * @param source the colors of the other ramp or palette
 */
public record VariantGenerator(Kind kind, List<Integer> indices, double amount, int color, Palette source) {
    /** The ARGB colors that the dialog offers for a recolored ramp. */
    public static final List<Integer> PRESET_COLORS = Stream.concat(
                    Kind.TEAM_COLORS.stream(), Stream.of(0xfff07f1e, Argb.WHITE, Argb.BLACK))
            .toList();

    /** The operation type, with its default amount and color. */
    public enum Kind implements Keyed {
        NONE("none", "No change yet", 0, Argb.WHITE),
        NEW_RAMP("recolor-ramp", "Recolor ramp", 0, Argb.WHITE),
        OTHER_RAMP("swap-ramp", "Swap ramp for ramp", 0, Argb.WHITE),
        HUE_SHIFT("hue-shift", "Hue shift", 1 / 3.0, Argb.WHITE),
        NIGHT("night", "Night", 0.8, Argb.WHITE),
        FLASH("flash", "Flash", 0.85, 0xffffe9e0),
        FADE("fade", "Fade", 0.5, Argb.BLACK),
        NEAREST_IN_PALETTE("nearest-colors", "Another palette: nearest colors", 0, Argb.WHITE),
        SAME_INDEX_IN_PALETTE("same-indices", "Another palette: same indices", 0, Argb.WHITE);

        private static final List<Integer> TEAM_COLORS =
                List.of(0xffc9423f, 0xff3f9b4b, 0xff3f6fd1, 0xfff7d51d, 0xff8b4fc4, 0xff2fa3a0);
        private static final List<Double> HUE_SHIFT_FRACTIONS = List.of(2 / 6.0, 4 / 6.0, 1 / 6.0, 3 / 6.0, 5 / 6.0);
        private static final double MIN_HUE_DISTANCE_DEGREES = 30;

        private final String key;
        private final String label;
        private final double amount;
        private final int color;

        Kind(String key, String label, double amount, int color) {
            this.key = key;
            this.label = label;
            this.amount = amount;
            this.color = color;
        }

        @Override
        public String getKey() {
            return key;
        }

        public String getLabel() {
            return label;
        }

        /** Returns the default amount. Each additional hue shift variant of {@code sprite} gets a different angle. */
        public double getDefaultAmount(Sprite sprite) {
            long hueShiftCount = sprite.colorScheme().variants().stream()
                    .map(PaletteVariant::tint)
                    .filter(adjustment -> adjustment != null && adjustment.kind() == ColorAdjustment.Kind.HUE_SHIFT)
                    .count();
            return this == HUE_SHIFT
                    ? HUE_SHIFT_FRACTIONS.get((int) (hueShiftCount % HUE_SHIFT_FRACTIONS.size()))
                    : amount;
        }

        /**
         * Returns the default color. For a new ramp, a hue that {@code ramp} has in neither the sprite nor its
         * variants.
         */
        public int getDefaultColor(Sprite sprite, Ramp ramp) {
            if (this != NEW_RAMP || ramp.indices().isEmpty()) {
                return color;
            }
            int middleIndex = ramp.indices().get(ramp.indices().size() / 2);
            List<OkLab> usedColors = Stream.concat(
                            Stream.of(sprite.palette()),
                            sprite.colorScheme().variants().stream().map(variant -> variant.applyTo(sprite.palette())))
                    .map(palette -> OkLab.of(palette.get(middleIndex)))
                    .filter(usedColor -> !usedColor.isGray())
                    .toList();
            return TEAM_COLORS.stream()
                    .filter(teamColor -> sprite.colorScheme()
                            .findVariant(ColorNames.of(teamColor))
                            .isEmpty())
                    .filter(teamColor -> computeMinHueDistance(
                                    usedColors, OkLab.of(teamColor).getHue())
                            > MIN_HUE_DISTANCE_DEGREES)
                    .findFirst()
                    .orElseGet(() -> findMostDistantColor(usedColors));
        }

        private static int findMostDistantColor(List<OkLab> usedColors) {
            int hue = IntStream.range(0, 360)
                    .boxed()
                    .max(Comparator.comparingDouble(candidateHue -> computeMinHueDistance(usedColors, candidateHue)))
                    .orElseThrow();
            return OkLab.ofLch(0.62, 0.14, hue).toArgb();
        }

        private static double computeMinHueDistance(List<OkLab> colors, double hue) {
            return colors.stream()
                    .mapToDouble(other -> Math.abs(OkLab.computeHueDifference(other.getHue(), hue)))
                    .min()
                    .orElse(180);
        }

        public boolean usesAmount() {
            return amount > 0;
        }

        public boolean usesColor() {
            return this == NEW_RAMP || this == FLASH || this == FADE;
        }

        public boolean usesPalette() {
            return this == NEAREST_IN_PALETTE || this == SAME_INDEX_IN_PALETTE;
        }

        public boolean needsRamp() {
            return this == NEW_RAMP || this == OTHER_RAMP;
        }
    }

    /** Returns the default name of a variant whose ramp is recolored to the ARGB {@code color}. */
    public static String suggestName(int color) {
        OkLab lab = OkLab.of(color);
        if (lab.getChroma() < 0.04 && (lab.l() < 0.33 || lab.l() > 0.9)) {
            return lab.l() < 0.33 ? "Black" : "White";
        }
        return ColorNames.of(color);
    }

    /**
     * Applies this operation to the variant's current colors, so that operations accumulate. The first whole-palette
     * adjustment is stored as a rule, and so tracks later palette edits.
     */
    public PaletteVariant applyTo(PaletteVariant variant, Sprite sprite) {
        Palette currentPalette = variant.applyTo(sprite.palette());
        Ramp ramp = new Ramp("", indices);
        return switch (kind) {
            case NONE -> variant;
            case NEW_RAMP -> indices.isEmpty() ? variant : variant.withRamp(ramp, recolorRamp(ramp, sprite));
            case OTHER_RAMP -> variant.withRamp(ramp, source.toArray());
            case HUE_SHIFT -> applyAdjustment(variant, sprite, ColorAdjustment.Kind.HUE_SHIFT);
            case NIGHT -> applyAdjustment(variant, sprite, ColorAdjustment.Kind.NIGHT);
            case FLASH -> applyAdjustment(variant, sprite, ColorAdjustment.Kind.FLASH);
            case FADE -> applyAdjustment(variant, sprite, ColorAdjustment.Kind.FADE);
            case NEAREST_IN_PALETTE ->
                overrideColors(
                        variant,
                        currentPalette.map(
                                GamutConstraint.ofMasterPalette(new NamedPalette("", "", source))::snapColor));
            case SAME_INDEX_IN_PALETTE ->
                overrideColors(
                        variant,
                        currentPalette.withColors(IntStream.range(0, currentPalette.size())
                                .map(index -> (index < source.size() ? source : currentPalette).get(index))
                                .toArray()));
        };
    }

    /** The shading comes from the base palette, since the variant's own may already be compressed toward black or white. */
    private int[] recolorRamp(Ramp ramp, Sprite sprite) {
        PaletteUsage usage = PaletteUsage.of(sprite);
        return RampRecoloring.recolor(
                ramp.getColors(sprite.palette()),
                indices.stream().mapToLong(usage::getPixelCount).toArray(),
                color);
    }

    private PaletteVariant applyAdjustment(PaletteVariant variant, Sprite sprite, ColorAdjustment.Kind adjustmentKind) {
        ColorAdjustment adjustment = new ColorAdjustment(adjustmentKind, amount, color);
        if (!indices.isEmpty() || variant.tint() != null) {
            return overrideColors(variant, variant.applyTo(sprite.palette()).map(adjustment));
        }
        SortedMap<Integer, Integer> overrides = new TreeMap<>(variant.colors());
        overrides.replaceAll((_, oldColor) -> adjustment.applyAsInt(oldColor));
        return new PaletteVariant(variant.name(), overrides, adjustment);
    }

    private PaletteVariant overrideColors(PaletteVariant variant, Palette newPalette) {
        SortedMap<Integer, Integer> overrides = new TreeMap<>(variant.colors());
        (indices.isEmpty() ? newPalette.getVisibleIndices(-1) : indices)
                .forEach(index -> overrides.put(index, newPalette.get(index)));
        return variant.withColors(overrides);
    }
}
