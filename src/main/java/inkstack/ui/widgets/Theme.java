package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import inkstack.color.Argb;
import inkstack.util.Keyed;
import java.awt.Color;
import java.awt.Font;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/**
 * Installs the look and feel and provides the colors for custom painting. Do not cache them: the theme can change at
 * runtime.
 */
public final class Theme {
    /** The available themes. */
    public enum Kind implements Keyed {
        DARK("dark"),
        LIGHT("light");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    private Theme() {}

    public static void install(Kind kind) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            FlatLaf.registerCustomDefaultsSource("inkstack.ui.widgets");
            UIManager.addAuxiliaryLookAndFeel(new HtmlDisabler());
        }
        FlatLaf.setup(kind == Kind.DARK ? new FlatDarkLaf() : new FlatLightLaf());
    }

    public static Color getAccentColor() {
        return UIManager.getColor("Component.accentColor");
    }

    public static Color getPanelColor() {
        return UIManager.getColor("Panel.background");
    }

    /** Returns the darker background color behind displayed sprites. */
    public static Color getCanvasColor() {
        return UIManager.getColor("Inkstack.well");
    }

    public static Color getBorderColor() {
        return UIManager.getColor("Inkstack.line");
    }

    public static Color getTextColor() {
        return UIManager.getColor("Label.foreground");
    }

    public static Color getMutedTextColor() {
        return UIManager.getColor("Inkstack.mutedText");
    }

    /** Returns the text color of a disabled or inactive control. */
    public static Color getDisabledTextColor() {
        return UIManager.getColor("Label.disabledForeground");
    }

    public static Color getErrorColor() {
        return UIManager.getColor("Inkstack.error");
    }

    public static Color getWarningColor() {
        return UIManager.getColor("Inkstack.warning");
    }

    /** Returns the color of the odd or even squares of the transparency checkerboard. */
    public static Color getCheckerColor(boolean odd) {
        return UIManager.getColor(odd ? "Inkstack.checkerOdd" : "Inkstack.checkerEven");
    }

    /** Replaces the result of {@link #getCheckerColor} in every theme. A null {@code color} restores the theme's own. */
    public static void overrideCheckerColor(boolean odd, @Nullable Color color) {
        UIManager.put(odd ? "Inkstack.checkerOdd" : "Inkstack.checkerEven", color);
    }

    public static Font getSmallFont() {
        return UIManager.getFont("small.font");
    }

    public static Color withAlpha(Color color, int alpha) {
        return new Color(Argb.withAlpha(color.getRGB(), alpha), true);
    }
}
