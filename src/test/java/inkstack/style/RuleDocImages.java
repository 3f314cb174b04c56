package inkstack.style;

import inkstack.color.BlendMode;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.SearchBudget;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Objects;

/** Renders the manual's image for each rule: its example with the findings outlined, next to the fixed sprite. */
public final class RuleDocImages {
    private static final int MARGIN = 10;
    private static final int ARROW_WIDTH = 36;

    private RuleDocImages() {}

    public static BufferedImage renderExample(RuleKind rule) {
        RuleExamples.Example example = RuleExamples.of(rule);
        StyleReport report =
                new StyleChecker(example.profile()).checkFrame(example.violating(), 0, SearchBudget.THOROUGH);
        Sprite fixedSprite =
                Objects.requireNonNullElseGet(example.manuallyFixed(), () -> report.applyFixes(report.findings()));
        int zoom = Math.min(96 / fixedSprite.height(), 240 / fixedSprite.width());
        int width = fixedSprite.width() * zoom;
        BufferedImage image = new BufferedImage(
                2 * (width + MARGIN) + ARROW_WIDTH,
                fixedSprite.height() * zoom + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(0x2b2d30));
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.translate(MARGIN, MARGIN);
        drawSprite(graphics, example.violating(), 0, zoom);
        drawSprite(graphics, fixedSprite, width + ARROW_WIDTH, zoom);
        graphics.setColor(rule.getSeverity() == Severity.ERROR ? new Color(0xff2fd0) : new Color(0xffe100));
        report.findings().forEach(finding -> drawMaskOutline(graphics, finding.getPixels(), zoom));
        int centerY = fixedSprite.height() * zoom / 2;
        graphics.setColor(Color.LIGHT_GRAY);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.fillPolygon(
                new int[] {width + 13, width + 25, width + 13}, new int[] {centerY - 7, centerY, centerY + 7}, 3);
        graphics.dispose();
        return image;
    }

    private static void drawSprite(Graphics2D graphics, Sprite sprite, int left, int zoom) {
        ArgbImage colors = Composition.of(sprite, 0).renderArgb();
        for (int y = 0; y < colors.getHeight(); y++) {
            for (int x = 0; x < colors.getWidth(); x++) {
                graphics.setColor(new Color(BlendMode.NORMAL.composite(
                        (x / 4 + y / 4) % 2 == 0 ? 0xff80858e : 0xff70757e, colors.get(x, y), 255)));
                graphics.fillRect(left + x * zoom, y * zoom, zoom, zoom);
            }
        }
    }

    private static void drawMaskOutline(Graphics2D graphics, Mask pixels, int zoom) {
        for (Point position : PointSets.of(pixels)) {
            for (Point offset : PointSets.NEIGHBORS_4) {
                if (!pixels.contains(position.x() + offset.x(), position.y() + offset.y())) {
                    graphics.fillRect(
                            (position.x() + Math.max(0, offset.x())) * zoom,
                            (position.y() + Math.max(0, offset.y())) * zoom,
                            offset.x() == 0 ? zoom + 1 : 1,
                            offset.y() == 0 ? zoom + 1 : 1);
                }
            }
        }
    }
}
