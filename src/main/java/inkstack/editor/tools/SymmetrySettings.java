package inkstack.editor.tools;

import com.google.gson.annotations.SerializedName;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import inkstack.paint.Symmetry;

/**
 * A sprite's symmetry settings, saved with it. Axis offsets are in half pixels from the center, so the axes stay
 * centered when the canvas is resized.
 */
public record SymmetrySettings(
        @SerializedName("leftRight") boolean leftRight,
        @SerializedName("topBottom") boolean topBottom,
        @SerializedName("offsetX") int offsetX,
        @SerializedName("offsetY") int offsetY) {
    public static final SettingKey<SymmetrySettings> SETTING =
            new SettingKey<>("symmetry", SymmetrySettings.class, new SymmetrySettings(false, false, 0, 0));

    public static Symmetry getSymmetry(Sprite sprite) {
        SymmetrySettings settings = sprite.getSetting(SETTING);
        return new Symmetry(
                settings.leftRight,
                settings.topBottom,
                computeDoubledAxis(settings.offsetX, sprite.width()),
                computeDoubledAxis(settings.offsetY, sprite.height()));
    }

    private static int computeDoubledAxis(int offset, int size) {
        return size + Math.clamp(offset, 1 - size, size - 1);
    }

    SymmetrySettings toggleAxis(boolean horizontally) {
        return new SymmetrySettings(leftRight ^ horizontally, topBottom ^ !horizontally, offsetX, offsetY);
    }

    SymmetrySettings withOffsets(int x, int y) {
        return new SymmetrySettings(leftRight, topBottom, x, y);
    }
}
