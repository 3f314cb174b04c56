package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.BackgroundExecutor;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A square icon in the theme's colors. Its SVG file is parsed in the background, and rasterized once for each size
 * and color. Confined to the event thread.
 */
final class SvgIcon implements Icon, FlatLaf.DisabledIconProvider {
    private static final int FOREGROUND_RGB = 0x6e6e6e;
    private static final int ACCENT_RGB = 0x3574f0;
    private static final Map<List<Object>, BufferedImage> IMAGE_CACHE = new HashMap<>();
    private static final Map<String, FlatSVGIcon> SOURCE_CACHE = new ConcurrentHashMap<>();
    private static final BackgroundExecutor PARSER = new BackgroundExecutor("Icons", SwingUtilities::invokeLater);

    private final String resourceName;
    private final int unscaledSize;
    private final Supplier<Color> foreground;
    private final boolean isDisabled;

    SvgIcon(String resourceName, int unscaledSize, Supplier<Color> foreground, boolean isDisabled) {
        this.resourceName = resourceName;
        this.unscaledSize = unscaledSize;
        this.foreground = foreground;
        this.isDisabled = isDisabled;
        if (!SOURCE_CACHE.containsKey(resourceName)) {
            PARSER.execute(() -> getSource(resourceName));
        }
    }

    /** Returns the parsed file. May be called on any thread. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the library's own lock.
    private static FlatSVGIcon getSource(String resourceName) {
        return SOURCE_CACHE.computeIfAbsent(resourceName, _ -> {
            // The library shares one parser, and guards it with this lock only when it loads a file by name.
            synchronized (FlatSVGIcon.class) {
                try {
                    // Unlike the class loader, the module does not first search each module of the JDK.
                    return new FlatSVGIcon(Objects.requireNonNull(
                            SvgIcon.class.getModule().getResourceAsStream(resourceName), resourceName));
                } catch (IOException exception) {
                    throw new UncheckedIOException(exception);
                }
            }
        });
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(unscaledSize);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }

    @Override
    public Icon getDisabledIcon() {
        return new SvgIcon(resourceName, unscaledSize, foreground, true);
    }

    @Override
    public void paintIcon(@Nullable Component component, Graphics graphics, int x, int y) {
        int size = getIconWidth();
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics,
                x,
                y,
                size,
                size,
                (deviceGraphics, deviceX, deviceY, _, _, scale) ->
                        deviceGraphics.drawImage(getImage(scale), deviceX, deviceY, null));
    }

    private BufferedImage getImage(double deviceScale) {
        Color foregroundColor = foreground.get();
        Color accentColor = Theme.getAccentColor();
        // The theme also determines the gray filter of a disabled icon.
        return IMAGE_CACHE.computeIfAbsent(
                List.of(
                        resourceName,
                        getIconWidth(),
                        deviceScale,
                        foregroundColor,
                        accentColor,
                        isDisabled,
                        FlatLaf.isLafDark()),
                _ -> renderImage(deviceScale, foregroundColor, accentColor));
    }

    private BufferedImage renderImage(double deviceScale, Color foregroundColor, Color accentColor) {
        FlatSVGIcon source = new FlatSVGIcon(getSource(resourceName))
                .derive(unscaledSize, unscaledSize)
                .setColorFilter(new FlatSVGIcon.ColorFilter(color -> switch (color.getRGB() & 0xffffff) {
                    case FOREGROUND_RGB -> Theme.withAlpha(foregroundColor, color.getAlpha());
                    case ACCENT_RGB -> Theme.withAlpha(accentColor, color.getAlpha());
                    default -> color;
                }));
        int deviceSize = Math.max(1, (int) Math.ceil(getIconWidth() * deviceScale));
        BufferedImage image = new BufferedImage(deviceSize, deviceSize, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(deviceScale, deviceScale);
        (isDisabled ? source.getDisabledIcon() : source).paintIcon(null, graphics, 0, 0);
        graphics.dispose();
        return image;
    }
}
