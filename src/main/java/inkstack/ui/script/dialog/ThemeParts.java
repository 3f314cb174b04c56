package inkstack.ui.script.dialog;

import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;
import javax.swing.UIManager;

/** Maps the names of Aseprite's theme colors and parts to the current theme, by the words that they contain. */
final class ThemeParts {
    private ThemeParts() {}

    static Color getColor(String name) {
        if (name.contains("disabled")) {
            return Theme.getDisabledTextColor();
        }
        if (name.contains("link") || name.contains("separator") || name.equals("selected")) {
            return Theme.getAccentColor();
        }
        if (name.endsWith("text") && !name.contains("face")) {
            return name.contains("selected") ? Color.WHITE : Theme.getTextColor();
        }
        if (name.contains("selected") || name.contains("highlight") || name.contains("active")) {
            return Theme.getAccentColor();
        }
        if (name.contains("hot") || name.contains("border") || name.contains("shadow")) {
            return Theme.getBorderColor();
        }
        return name.matches(".*(background|editor|workspace).*") ? Theme.getCanvasColor() : Theme.getPanelColor();
    }

    /** Paints a button, or for a part such as {@code sunken_normal} a text field. */
    static void paintFrame(Graphics2D g, String part, Rectangle area) {
        Shape shape =
                new RoundRectangle2D.Double(area.x + 0.25, area.y + 0.25, area.width - 0.5, area.height - 0.5, 3, 3);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        if (part.matches(".*(sunken|editor|list).*")) {
            g.setColor(UIManager.getColor("TextField.background"));
        } else if (part.matches(".*(selected|pushed|pressed).*")) {
            g.setColor(Theme.getAccentColor());
        } else {
            g.setColor(UIManager.getColor(part.contains("hot") ? "Button.hoverBackground" : "Button.background"));
        }
        g.fill(shape);
        g.setColor(part.contains("focused") ? Theme.getAccentColor() : UIManager.getColor("Component.borderColor"));
        g.setStroke(new BasicStroke(0.5f));
        g.draw(shape);
    }

    /** Paints the editor's icon for {@code part}, or an empty frame if it has none. */
    static void paintIcon(Graphics2D g, String part, Rectangle area) {
        String name = switch (part) {
            case "tool_magic_wand" -> "tool-wand";
            case "tool_paint_bucket" -> "tool-bucket";
            case "tool_rectangular_marquee" -> "tool-marquee";
            default -> part.replaceFirst("^icon_", "").replaceAll("[^a-z]", "-");
        };
        if (Icons.class.getResource("/icons/" + name + ".svg") == null) {
            paintFrame(g, "sunken", area);
            return;
        }
        Icon icon = Icons.getIcon(name);
        g.translate(area.x, area.y);
        g.scale((double) area.width / icon.getIconWidth(), (double) area.height / icon.getIconHeight());
        icon.paintIcon(null, g, 0, 0);
    }
}
