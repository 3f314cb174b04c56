package inkstack.ui.timeline;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.BlendMode;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.timeline.LayerOperations;
import inkstack.parameter.Parameter;
import inkstack.raster.Rect;
import inkstack.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The Timeline panel: a tool bar above the scrollable layer column, frame ruler and cel grid. */
final class TimelinePanel {
    private TimelinePanel() {}

    static JComponent of(TimelineModel timeline) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(createToolBar(timeline.getEditor()), BorderLayout.NORTH);
        panel.add(createGrid(timeline));
        return panel;
    }

    private static JComponent createGrid(TimelineModel timeline) {
        Editor editor = timeline.getEditor();
        CelGrid celGrid = new CelGrid(timeline);
        FrameRuler ruler = new FrameRuler(timeline);
        LayerColumn layerColumn = new LayerColumn(timeline);
        JScrollPane scrollPane = new JScrollPane(celGrid);
        scrollPane.putClientProperty(FlatClientProperties.STYLE, "border: 1,0,0,0,$Inkstack.line");
        scrollPane.setColumnHeaderView(ruler);
        scrollPane.setRowHeaderView(layerColumn);
        scrollPane.setCorner(
                ScrollPaneConstants.UPPER_LEFT_CORNER,
                createButtonRow(editor, "layer.new", "layer.new-group", "layer.delete"));
        scrollPane.getHorizontalScrollBar().setUnitIncrement(timeline.getCellWidth());
        scrollPane.getVerticalScrollBar().setUnitIncrement(timeline.getRowHeight() / 2);
        JViewport viewport = scrollPane.getViewport();
        scrollPane
                .getRowHeader()
                .addChangeListener(_ -> scrollPane
                        .getVerticalScrollBar()
                        .setValue(scrollPane.getRowHeader().getViewPosition().y));
        scrollPane
                .getColumnHeader()
                .addChangeListener(_ -> scrollPane
                        .getHorizontalScrollBar()
                        .setValue(scrollPane.getColumnHeader().getViewPosition().x));
        Runnable revalidateAll = () -> {
            List.of(celGrid, ruler, layerColumn).forEach(JComponent::revalidate);
            scrollPane.repaint();
        };
        timeline.getShowThumbnailsProperty().onChange(revalidateAll);
        editor.watchValue(
                () -> List.of(celGrid.getPreferredSize(), ruler.getPreferredSize()), _ -> revalidateAll.run());
        editor.watchValue(
                () -> new Rect(editor.getDisplayedFrame(), timeline.getCurrentRow(), 1, 1),
                cell -> SwingUtilities.invokeLater(() -> {
                    if (!viewport.getViewRect().contains(timeline.toPixelBounds(cell))) {
                        celGrid.scrollRectToVisible(timeline.toPixelBounds(cell));
                    }
                }));
        return scrollPane;
    }

    private static JComponent createToolBar(Editor editor) {
        JPanel toolBar = new JPanel(new MigLayout("insets 1 4 1 6, gap 4, fillx", "[]10[]10[]push[][][][]"));
        toolBar.add(createButtonRow(
                editor, "frame.first", "frame.previous-in-tag", "frame.play", "frame.next-in-tag", "frame.last"));
        toolBar.add(createButtonRow(editor, "frame.new", "tag.new", "cel.link"));
        toolBar.add(createButtonRow(editor, "frame.onion-skin", "frame.onion-settings"));
        ObservableProperty<BlendMode> blendMode = createDocumentProperty(
                editor,
                () -> editor.getSnapshot().getLayer().blendMode(),
                mode -> adjustLayer(editor.getDocument(), LayerOperations.BLEND_MODE, mode, "Blend Mode"));
        ObservableProperty<Integer> opacityPercent = createDocumentProperty(
                editor,
                () -> Math.round(editor.getSnapshot().getLayer().opacity() / 2.55f),
                newPercent -> adjustLayer(
                        editor.getDocument(), LayerOperations.OPACITY, Math.round(newPercent * 2.55f), "Opacity"));
        JComponent blendModeComboBox = Widgets.createComboBox("Blend mode", blendMode);
        JComponent opacitySpinner = Widgets.createSpinner("Layer opacity", opacityPercent, 0, 100);
        blendModeComboBox.setToolTipText("The layer's blend mode");
        opacitySpinner.setToolTipText("The layer's opacity");
        toolBar.add(Widgets.createMutedLabel("Layer"));
        toolBar.add(blendModeComboBox, "wmin 60");
        toolBar.add(opacitySpinner);
        toolBar.add(Widgets.createMutedLabel("%"));
        return toolBar;
    }

    private static <T> void adjustLayer(
            EditorDocument document, Parameter<T> parameter, T value, String propertyLabel) {
        OperationRunner.runCoalescing(
                document,
                LayerOperations.SET_BLENDING
                        .with(parameter, value)
                        .withUndoLabel(propertyLabel + " of "
                                + document.getSnapshot().getLayer().name()));
    }

    /** Returns a property that mirrors a value of the document, and calls {@code setter} when a control changes it. */
    private static <T> ObservableProperty<T> createDocumentProperty(
            Editor editor, Supplier<T> getter, Consumer<T> setter) {
        ObservableProperty<T> property = new ObservableProperty<>(getter.get());
        editor.watchValue(getter, property::set);
        property.onChange(() -> {
            if (!property.get().equals(getter.get())) {
                setter.accept(property.get());
            }
        });
        return property;
    }

    private static JComponent createButtonRow(Editor editor, String... commandIds) {
        JPanel row = new JPanel(new MigLayout("insets 0, gap 0, aligny bottom"));
        for (String id : commandIds) {
            row.add(Widgets.createCommandButton(editor, id));
        }
        return row;
    }
}
