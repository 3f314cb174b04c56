package inkstack.ui.widgets;

import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.awt.Color;
import java.awt.Image;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.UIManager;

/** Loads SVG icons from {@code icons/} and maps their colors to the theme. */
public final class Icons {
    private static final int DEFAULT_SIZE = 16;

    /** Defers rendering until first use. */
    private static final class WindowIcons {
        static final List<Image> IMAGES = Stream.of(32, 128)
                .<Image>map(size -> FlatSVGUtils.svg2image("/icons/inkstack.svg", size, size))
                .toList();
    }

    private Icons() {}

    /** Returns the application icon in the sizes that title bars and task switchers use. May be called on any thread. */
    public static List<Image> getWindowIcons() {
        return WindowIcons.IMAGES;
    }

    public static Icon getIcon(String name) {
        return getIcon(name, DEFAULT_SIZE);
    }

    /** {@code size} is the width and height, in unscaled pixels. */
    public static Icon getIcon(String name, int size) {
        return new SvgIcon(getResourceName(name), size, () -> UIManager.getColor("Inkstack.icon"), false);
    }

    public static Icon getIcon(String name, Supplier<Color> foreground) {
        return new SvgIcon(getResourceName(name), DEFAULT_SIZE, foreground, false);
    }

    private static String getResourceName(String name) {
        return "/icons/" + name + ".svg";
    }
}
