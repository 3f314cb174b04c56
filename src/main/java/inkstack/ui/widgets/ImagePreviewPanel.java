package inkstack.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Displays one image scaled to fit, as the live preview of a dialog. */
public final class ImagePreviewPanel extends JPanel {
    private static final long serialVersionUID = 1;

    private transient @Nullable BufferedImage image;

    public ImagePreviewPanel(int preferredWidth, int preferredHeight) {
        setPreferredSize(UIScale.scale(new Dimension(preferredWidth, preferredHeight)));
    }

    public void setImage(@Nullable BufferedImage newImage) {
        image = newImage;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        int margin = UIScale.scale(4);
        if (image != null) {
            PixelArtGraphics.paintFitted(
                    g, image, new Rectangle(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin), true);
        }
    }
}
