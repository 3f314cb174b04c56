package inkstack.color;

import com.google.gson.annotations.SerializedName;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * A color filter on ARGB colors that preserves alpha.
 *
 * @param amount the strength, from 0 to 1; for a hue shift, the fraction of 360 degrees
 * @param color the ARGB target color of a flash or fade
 */
public record ColorAdjustment(
        @SerializedName("kind") Kind kind,
        @SerializedName("amount") double amount,
        @SerializedName("color") int color) implements IntUnaryOperator {
    private static final OkLab NIGHT_TINT = OkLab.ofLch(0, 0.075, 268);

    /** The filter: a hue shift, a dark blue night tint, a flash that keeps some shading, or a linear fade. */
    public enum Kind {
        @SerializedName("HUE_TURN")
        HUE_SHIFT,
        @SerializedName("NIGHT")
        NIGHT,
        @SerializedName("FLASH")
        FLASH,
        @SerializedName("FADE")
        FADE
    }

    /**
     * Validates the components.
     *
     * @throws IllegalArgumentException if {@code amount} is not from 0 to 1
     */
    public ColorAdjustment {
        Objects.requireNonNull(kind);
        if (!(amount >= 0 && amount <= 1)) {
            throw new IllegalArgumentException("amount is " + amount + "; expected 0 to 1");
        }
    }

    @Override
    public int applyAsInt(int argb) {
        OkLab lab = OkLab.of(argb);
        OkLab adjustedLab = switch (kind) {
            case HUE_SHIFT -> OkLab.ofLch(lab.l(), lab.getChroma(), lab.getHue() + 360 * amount);
            case NIGHT ->
                lab.mix(
                        new OkLab(
                                0.08 + 0.52 * lab.l(), 0.3 * lab.a() + NIGHT_TINT.a(), 0.3 * lab.b() + NIGHT_TINT.b()),
                        amount);
            case FLASH -> lab.mix(computeFlashColor(lab), amount);
            case FADE -> lab.mix(OkLab.of(color), amount);
        };
        return Argb.withAlpha(adjustedLab.toArgb(), Argb.alpha(argb));
    }

    /** Unlike a fade, a flash keeps part of the lightness variation, so the shading stays visible. */
    private OkLab computeFlashColor(OkLab lab) {
        OkLab flashLab = OkLab.of(color);
        return new OkLab(flashLab.l() + 0.35 * (lab.l() - 0.6), flashLab.a(), flashLab.b());
    }
}
