package inkstack.docs;

import inkstack.raster.ArgbImage;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Arranges images in a grid for the manual. */
final class ContactSheet {
    private static final int TARGET_WIDTH = 880;
    private static final int GAP = 2;
    private static final int CAPTION_HEIGHT = 24;
    private static final Color BACKGROUND_COLOR = new Color(0x7d8798);
    private static final Color CAPTIONED_BACKGROUND_COLOR = new Color(0x2b2d30);

    private ContactSheet() {}

    static BufferedImage renderGrid(List<ArgbImage> images, int columnCount) {
        return renderGrid(images, List.of(), columnCount);
    }

    /**
     * Centers each image in its cell, at the integer zoom that brings the sheet nearest to {@link #TARGET_WIDTH}.
     *
     * @param captions one for each image, or none
     */
    static BufferedImage renderGrid(List<ArgbImage> images, List<String> captions, int columnCount) {
        int width = GAP + images.stream().mapToInt(ArgbImage::getWidth).max().orElseThrow();
        int height = GAP + images.stream().mapToInt(ArgbImage::getHeight).max().orElseThrow();
        int zoom = Math.max(1, Math.round((float) TARGET_WIDTH / (columnCount * width)));
        int rowHeight = zoom * height + (captions.isEmpty() ? 0 : CAPTION_HEIGHT);
        var sheet = new BufferedImage(
                zoom * columnCount * width,
                Math.ceilDiv(images.size(), columnCount) * rowHeight,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setColor(captions.isEmpty() ? BACKGROUND_COLOR : CAPTIONED_BACKGROUND_COLOR);
        graphics.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        graphics.setColor(Color.WHITE);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        for (int index = 0; index < images.size(); index++) {
            ArgbImage image = images.get(index);
            int left = index % columnCount * zoom * width;
            int top = index / columnCount * rowHeight;
            graphics.drawImage(
                    PixelArtGraphics.toBufferedImage(image),
                    left + (width - image.getWidth()) / 2 * zoom,
                    top + (height - image.getHeight()) / 2 * zoom,
                    zoom * image.getWidth(),
                    zoom * image.getHeight(),
                    null);
            if (!captions.isEmpty()) {
                String caption = captions.get(index);
                graphics.drawString(
                        caption,
                        left + (zoom * width - graphics.getFontMetrics().stringWidth(caption)) / 2,
                        top + rowHeight - CAPTION_HEIGHT / 3);
            }
        }
        graphics.dispose();
        return sheet;
    }

    /** Joins {@code sheets} from top to bottom, each centered. */
    static BufferedImage joinVertically(List<BufferedImage> sheets) {
        var joined = new BufferedImage(
                sheets.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow(),
                sheets.stream().mapToInt(BufferedImage::getHeight).sum(),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = joined.createGraphics();
        graphics.setColor(BACKGROUND_COLOR);
        graphics.fillRect(0, 0, joined.getWidth(), joined.getHeight());
        for (BufferedImage sheet : sheets) {
            graphics.drawImage(sheet, (joined.getWidth() - sheet.getWidth()) / 2, 0, null);
            graphics.translate(0, sheet.getHeight());
        }
        graphics.dispose();
        return joined;
    }
}
