package inkstack.ui.project;

import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.function.Predicate;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;

/** A cell that shows an image above a caption. One instance paints every cell of a list. */
final class ThumbnailCell extends JLabel {
    private static final long serialVersionUID = 1;
    private static final int MARGIN = 4;

    private transient @Nullable BufferedImage image;
    private String fullCaption = "";
    private boolean isSelected;
    private boolean hasError;

    ThumbnailCell() {
        setHorizontalAlignment(CENTER);
        setVerticalAlignment(BOTTOM);
        setBorder(BorderFactory.createEmptyBorder(0, 2, 3, 2));
    }

    /** {@code newImage} is null while it is loading, and after an error. */
    ThumbnailCell setContent(String caption, @Nullable BufferedImage newImage, boolean selected, boolean error) {
        fullCaption = caption;
        setText(caption);
        setFont(Theme.getSmallFont());
        setForeground(error ? Theme.getErrorColor() : Theme.getTextColor());
        image = newImage;
        isSelected = selected;
        hasError = error;
        return this;
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (isSelected) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), 110));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
        int margin = UIScale.scale(MARGIN);
        FontMetrics metrics = getFontMetrics(getFont());
        Rectangle bounds =
                new Rectangle(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin - metrics.getHeight());
        g.setColor(Theme.getCheckerColor(false));
        g.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
        if (image != null) {
            PixelArtGraphics.paintFitted(g, image, bounds, false);
        } else if (hasError) {
            Icon icon = Icons.getIcon("close", Theme::getErrorColor);
            icon.paintIcon(
                    this,
                    g,
                    bounds.x + (bounds.width - icon.getIconWidth()) / 2,
                    bounds.y + (bounds.height - icon.getIconHeight()) / 2);
        }
        setText(abbreviateMiddle(
                fullCaption, text -> metrics.stringWidth(text) <= getWidth() - getInsets().left - getInsets().right));
        super.paintComponent(g);
    }

    /** Replaces the middle of {@code text} with an ellipsis until it {@code fits}, since related files differ at the end of their names. */
    static String abbreviateMiddle(String text, Predicate<String> fits) {
        String result = text;
        for (int count = text.codePointCount(0, text.length()) - 1; count >= 0 && !fits.test(result); count--) {
            result = text.substring(0, text.offsetByCodePoints(0, count / 2)) + "…"
                    + text.substring(text.offsetByCodePoints(text.length(), count / 2 - count));
        }
        return result;
    }
}
