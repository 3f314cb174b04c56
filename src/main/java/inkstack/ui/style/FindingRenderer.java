package inkstack.ui.style;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Composition;
import inkstack.raster.Rect;
import inkstack.style.RuleKind;
import inkstack.style.StyleFinding;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;

/** Paints a row of the findings list, and hit-tests its buttons. */
final class FindingRenderer extends JPanel implements ListCellRenderer<FindingRow> {
    private static final long serialVersionUID = 1;
    private static final int THUMBNAIL_SIZE = 32;
    private static final int GAP = 6;

    /** The clickable areas of a row. */
    enum HitZone {
        BODY,
        FIX,
        DISMISS
    }

    private final transient Supplier<AnalyzedFrame> frameSupplier;
    private final transient Predicate<RuleKind> isCollapsed;
    private final transient Function<FindingRow, HitZone> hoveredZone;
    private transient @Nullable FindingRow row;
    private boolean selected;

    FindingRenderer(
            Supplier<AnalyzedFrame> frameSupplier,
            Predicate<RuleKind> isCollapsed,
            Function<FindingRow, HitZone> hoveredZone) {
        this.frameSupplier = frameSupplier;
        this.isCollapsed = isCollapsed;
        this.hoveredZone = hoveredZone;
    }

    static HitZone getZoneAt(FindingRow row, int x, int width) {
        if (row.hasDismissButton() && x >= getDismissButtonX(row, width)) {
            return HitZone.DISMISS;
        }
        return row.hasFixButton() && x >= getFixButtonX(row, width) ? HitZone.FIX : HitZone.BODY;
    }

    private static int getDismissButtonX(FindingRow row, int width) {
        return width - UIScale.scale(row.hasDismissButton() ? 22 : GAP);
    }

    private static int getFixButtonX(FindingRow row, int width) {
        return getDismissButtonX(row, width) - UIScale.scale(!row.hasFixButton() ? 0 : row.heading() ? 46 : 32);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends FindingRow> list, FindingRow findingRow, int index, boolean isSelected, boolean focused) {
        row = findingRow;
        selected = isSelected;
        setPreferredSize(UIScale.scale(new Dimension(1, findingRow.heading() ? 22 : THUMBNAIL_SIZE + 4)));
        getAccessibleContext()
                .setAccessibleName(
                        findingRow.heading()
                                ? findingRow.getFirstFinding().rule().getTitle()
                                : findingRow.getFirstFinding().getMessage());
        return this;
    }

    @Override
    protected void paintComponent(Graphics g) {
        FindingRow findingRow = Objects.requireNonNull(row);
        g.setColor(selected ? Theme.withAlpha(Theme.getAccentColor(), 60) : Theme.getPanelColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setFont(Theme.getSmallFont());
        int textEnd = getFixButtonX(findingRow, getWidth());
        if (findingRow.heading()) {
            paintHeading(g, findingRow, textEnd);
        } else {
            paintFinding(g, findingRow.getFirstFinding(), textEnd);
        }
        g.setFont(Theme.getSmallFont());
        if (findingRow.hasFixButton()) {
            paintButton(
                    g,
                    findingRow.heading() ? "Fix all" : "Fix",
                    textEnd,
                    getDismissButtonX(findingRow, getWidth()),
                    hoveredZone.apply(findingRow) == HitZone.FIX);
        }
        if (findingRow.hasDismissButton()) {
            paintIcon(
                    g,
                    Icons.getIcon(
                            "close",
                            hoveredZone.apply(findingRow) == HitZone.DISMISS
                                    ? Theme::getTextColor
                                    : Theme::getMutedTextColor),
                    getDismissButtonX(findingRow, getWidth()) + UIScale.scale(3));
        }
    }

    private void paintHeading(Graphics g, FindingRow heading, int right) {
        RuleKind rule = heading.getFirstFinding().rule();
        paintIcon(g, Icons.getIcon(isCollapsed.test(rule) ? "chevron-right" : "chevron-down"), UIScale.scale(4));
        g.setFont(Theme.getSmallFont().deriveFont(Font.BOLD));
        g.setColor(StyleOverlay.getSeverityColor(rule.getSeverity()));
        paintWrappedText(g, rule.getTitle() + "  " + heading.findings().size(), UIScale.scale(22), right, 1);
    }

    private void paintFinding(Graphics g, StyleFinding finding, int right) {
        AnalyzedFrame analyzedFrame = frameSupplier.get();
        Rect bounds = finding.getBounds();
        int size = Math.max(8, Math.max(bounds.width(), bounds.height()));
        Rect area = new Rect(
                        bounds.x() - (size - bounds.width()) / 2, bounds.y() - (size - bounds.height()) / 2, size, size)
                .intersect(analyzedFrame.getBounds());
        Rectangle thumbnailBounds = new Rectangle(
                UIScale.scale(GAP + 2), UIScale.scale(2), UIScale.scale(THUMBNAIL_SIZE), UIScale.scale(THUMBNAIL_SIZE));
        g.setColor(Theme.getCanvasColor());
        g.fillRect(thumbnailBounds.x, thumbnailBounds.y, thumbnailBounds.width, thumbnailBounds.height);
        PixelArtGraphics.paintFitted(
                g,
                PixelArtGraphics.createThumbnail(
                        Composition.of(analyzedFrame.getSprite(), analyzedFrame.getFrameIndex()),
                        analyzedFrame.getPalette(),
                        area,
                        THUMBNAIL_SIZE),
                thumbnailBounds,
                true);
        g.setColor(Theme.getTextColor());
        paintWrappedText(
                g,
                finding.getMessage(),
                thumbnailBounds.x + thumbnailBounds.width + UIScale.scale(GAP),
                right - UIScale.scale(2),
                2);
    }

    /**
     * Paints {@code text} wrapped at spaces, on at most {@code maxLineCount} lines, ending with an ellipsis if it is
     * truncated.
     */
    private void paintWrappedText(Graphics g, String text, int left, int right, int maxLineCount) {
        FontMetrics metrics = g.getFontMetrics();
        List<String> lines = new ArrayList<>();
        for (String remainingText = text; !remainingText.isEmpty() && lines.size() < maxLineCount; ) {
            String ellipsis = lines.size() == maxLineCount - 1 ? "…" : "";
            int end = remainingText.length();
            while (metrics.stringWidth(remainingText.substring(0, end) + (end < remainingText.length() ? ellipsis : ""))
                            > right - left
                    && remainingText.lastIndexOf(' ', end - 1) > 0) {
                end = remainingText.lastIndexOf(' ', end - 1);
            }
            lines.add(remainingText.substring(0, end) + (end < remainingText.length() ? ellipsis : ""));
            remainingText = remainingText.substring(end).strip();
        }
        int top = (getHeight() - lines.size() * metrics.getHeight()) / 2 + metrics.getAscent();
        for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
            FlatUIUtils.drawString(this, g, lines.get(lineIndex), left, top + lineIndex * metrics.getHeight());
        }
    }

    private void paintButton(Graphics g, String label, int left, int right, boolean highlighted) {
        int height = UIScale.scale(18);
        Object[] hints = FlatUIUtils.setRenderingHints(g);
        g.setColor(highlighted ? Theme.getAccentColor() : Theme.withAlpha(Theme.getTextColor(), 36));
        g.fillRoundRect(left, (getHeight() - height) / 2, right - left, height, UIScale.scale(GAP), UIScale.scale(GAP));
        FlatUIUtils.resetRenderingHints(g, hints);
        g.setColor(highlighted ? Color.WHITE : Theme.getTextColor());
        paintWrappedText(g, label, (left + right - g.getFontMetrics().stringWidth(label)) / 2, getWidth(), 1);
    }

    private void paintIcon(Graphics g, Icon icon, int left) {
        icon.paintIcon(this, g, left, (getHeight() - icon.getIconHeight()) / 2);
    }
}
