package inkstack.ui.generate;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.generate.GeneratorGallery;
import inkstack.editor.generate.GeneratorResult;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.Optional;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;

/** The thumbnail grid of the generator gallery. */
final class GeneratorResultList {
    private static final int COLUMN_COUNT = 7;
    private static final int MARGIN = 4;
    private static final int CELL_SIZE = GeneratorResult.THUMBNAIL_SIDE + 2 * MARGIN;

    private GeneratorResultList() {}

    /** Creates the grid. The first result is selected when it arrives; {@code onActivate} runs on a double click. */
    static JComponent of(
            GeneratorGallery gallery,
            ObservableProperty<Optional<GeneratorResult>> selectedResult,
            Runnable onActivate) {
        DefaultListModel<GeneratorResult> model = new DefaultListModel<>();
        JList<GeneratorResult> list = Widgets.withName(new JList<>(model), "Results");
        int rowCount = GeneratorGallery.PAGE_SIZE / COLUMN_COUNT;
        int cellSize = UIScale.scale(CELL_SIZE);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(cellSize);
        list.setFixedCellHeight(cellSize);
        list.setPreferredSize(new Dimension(COLUMN_COUNT * cellSize, rowCount * cellSize));
        list.setMinimumSize(list.getPreferredSize());
        list.setBackground(Theme.getPanelColor());
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer((_, result, _, selected, _) -> createCell(result, selected));
        list.addListSelectionListener(_ -> selectedResult.set(Optional.ofNullable(list.getSelectedValue())));
        Listeners.onDoubleClick(list, onActivate);
        gallery.getResults().bind(results -> {
            if (results.isEmpty()) {
                model.clear();
            }
            model.addAll(results.subList(model.size(), results.size()));
            if (results.size() == 1) {
                list.setSelectedIndex(0);
            }
        });
        return list;
    }

    private static JComponent createCell(GeneratorResult result, boolean selected) {
        JPanel cell = new JPanel() {
            @Override
            protected void paintComponent(Graphics g) {
                int margin = UIScale.scale(MARGIN);
                int borderWidth = selected ? margin * 3 / 4 : margin / 4;
                g.setColor(selected ? Theme.getAccentColor() : Theme.getPanelColor());
                g.fillRect(0, 0, getWidth(), getHeight());
                g.setColor(Theme.getCheckerColor(true));
                g.fillRect(borderWidth, borderWidth, getWidth() - 2 * borderWidth, getHeight() - 2 * borderWidth);
                PixelArtGraphics.paintFitted(
                        g,
                        PixelArtGraphics.toBufferedImage(result.thumbnail()),
                        new Rectangle(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin),
                        false);
            }
        };
        cell.setToolTipText(result.getTitle());
        return Widgets.withName(cell, result.getTitle());
    }
}
