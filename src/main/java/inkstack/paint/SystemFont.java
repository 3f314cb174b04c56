package inkstack.paint;

import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.util.List;

/** Renders text in the operating system's fonts without anti-aliasing. */
public final class SystemFont {
    private static final FontRenderContext ALIASED_CONTEXT = new FontRenderContext(null, false, false);

    private SystemFont() {}

    public static List<String> getFamilyNames() {
        return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames());
    }

    /** Returns the distance between baselines, in pixels. */
    public static int getLineHeight(String family, int size) {
        return Math.round(new Font(family, Font.PLAIN, size)
                .getLineMetrics("H", ALIASED_CONTEXT)
                .getHeight());
    }

    /**
     * Renders one line with the top-left corner of its first capital near (0, 0). Text beyond the maximum canvas width
     * is clipped.
     */
    public static SpanSource render(String text, String family, int size) {
        Font font = new Font(family, Font.PLAIN, size);
        if (text.isBlank()) {
            return SpanSource.of(Mask.EMPTY);
        }
        TextLayout layout = new TextLayout(text, font, ALIASED_CONTEXT);
        int baseline = new TextLayout("H", font, ALIASED_CONTEXT).getPixelBounds(ALIASED_CONTEXT, 0, 0).height;
        Rectangle box = layout.getPixelBounds(ALIASED_CONTEXT, 0, baseline);
        box.grow(1, 1);
        BufferedImage image = new BufferedImage(
                Math.min(box.width, SpriteLimits.MAX_DIMENSION), box.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_OFF);
        layout.draw(g, -box.x, baseline - box.y);
        g.dispose();
        byte[] levels = (byte[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
        return SpanSource.of(
                MaskOperations.selectNonTransparent(IndexedImage.of(image.getWidth(), image.getHeight(), 0, levels))
                        .translate(box.x, box.y));
    }
}
