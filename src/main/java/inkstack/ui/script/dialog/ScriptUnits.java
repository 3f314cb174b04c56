package inkstack.ui.script.dialog;

import com.formdev.flatlaf.util.UIScale;

/** Converts the lengths of scripts, which are designed for an interface that is magnified twice, to Swing's. */
public final class ScriptUnits {
    private ScriptUnits() {}

    static int getPixelsPerUnit() {
        return UIScale.scale(2);
    }

    static int toPixels(int units) {
        return Math.clamp(units, -8192, 8192) * getPixelsPerUnit();
    }

    public static int toUnits(int pixels) {
        return Math.floorDiv(pixels, getPixelsPerUnit());
    }
}
