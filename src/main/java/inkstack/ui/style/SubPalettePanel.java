package inkstack.ui.style;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.editor.ObservableProperty;
import inkstack.style.SubPaletteUsage;
import inkstack.ui.widgets.Theme;
import inkstack.util.TextFormatting;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Displays each sub-palette as a numbered strip of swatches, and reports the one under the pointer. */
final class SubPalettePanel extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int SWATCH_HEIGHT = 14;
    private static final int MAX_SWATCHES_PER_ROW = 32;
    /** The number of swatches that share a row of the panel, in strips of 4 or 16. */
    private static final int SWATCHES_PER_PANEL_ROW = 16;

    private final transient ObservableProperty<Optional<Integer>> hoveredIndex;
    private transient List<SubPaletteUsage> usages = List.of();
    private String cellName = "";

    SubPalettePanel(ObservableProperty<Optional<Integer>> hoveredIndex) {
        this.hoveredIndex = hoveredIndex;
        setVisible(false);
    }

    /** Shows {@code newUsages}. {@code newCellName} is the noun for a cell in tooltips. */
    void setUsages(List<SubPaletteUsage> newUsages, String newCellName) {
        boolean hasSameLayout = newUsages.size() == usages.size() && getSlotCount(newUsages) == getSlotCount(usages);
        usages = newUsages;
        cellName = newCellName;
        if (!hasSameLayout) {
            hoveredIndex.set(Optional.empty());
            removeAll();
            int columnCount = Math.max(2, SWATCHES_PER_PANEL_ROW / getSlotCount(usages));
            setLayout(new MigLayout("insets 0, gap 6 3, wrap " + columnCount));
            for (int index = 0; index < usages.size(); index++) {
                int rowCount = Math.ceilDiv(getSlotCount(usages), MAX_SWATCHES_PER_ROW);
                add(
                        new SwatchStrip(index),
                        rowCount > 1
                                ? "span, w 0:100%, h " + rowCount * SWATCH_HEIGHT / 2 + "!"
                                : "w 0:" + 100 / columnCount + "%, h " + SWATCH_HEIGHT + "!");
            }
            setVisible(!usages.isEmpty());
            revalidate();
        }
        repaint();
    }

    private static int getSlotCount(List<SubPaletteUsage> usages) {
        return usages.isEmpty() ? 1 : usages.getFirst().colors().size();
    }

    private final class SwatchStrip extends JComponent {
        private static final long serialVersionUID = 1;

        private final int index;

        SwatchStrip(int index) {
            this.index = index;
            setName("Sub-palette " + index);
            setFont(Theme.getSmallFont());
            setToolTipText("");
            addMouseListener(new MouseAdapter() {
                @Override
                public void mouseEntered(MouseEvent event) {
                    hoveredIndex.set(Optional.of(index));
                    repaint();
                }

                @Override
                public void mouseExited(MouseEvent event) {
                    hoveredIndex.set(Optional.empty());
                    repaint();
                }
            });
        }

        @Override
        public String getToolTipText(MouseEvent event) {
            return getName() + ", in "
                    + TextFormatting.formatCount(usages.get(index).cellCount(), cellName);
        }

        @Override
        protected void paintComponent(Graphics g) {
            boolean isHovered = hoveredIndex.get().equals(Optional.of(index));
            Color lineColor = isHovered ? Theme.getAccentColor() : Theme.getMutedTextColor();
            int left = g.getFontMetrics().stringWidth(String.valueOf(usages.size() - 1)) + UIScale.scale(3);
            g.setColor(lineColor);
            FlatUIUtils.drawString(
                    this,
                    g,
                    String.valueOf(index),
                    0,
                    (getHeight()
                                    + g.getFontMetrics().getAscent()
                                    - g.getFontMetrics().getDescent())
                            / 2);
            List<Integer> colors = usages.get(index).colors();
            int columnCount = Math.min(colors.size(), MAX_SWATCHES_PER_ROW);
            int rowCount = Math.ceilDiv(colors.size(), columnCount);
            int width = (getWidth() - left - 2) / columnCount;
            int height = (getHeight() - 2) / rowCount;
            g.drawRect(left, 0, width * columnCount + 1, height * rowCount + 1);
            for (int slot = 0; slot < colors.size(); slot++) {
                int x = left + 1 + slot % columnCount * width;
                int y = 1 + slot / columnCount * height;
                if (colors.get(slot) == Argb.TRANSPARENT) {
                    g.setColor(lineColor);
                    g.drawLine(x, y + height - 1, x + width - 1, y);
                } else {
                    g.setColor(new Color(colors.get(slot)));
                    g.fillRect(x, y, width, height);
                }
            }
        }
    }
}
