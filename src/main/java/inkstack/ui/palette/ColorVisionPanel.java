package inkstack.ui.palette;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.ColorVisionFilter;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorAdjacency;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.IdentityCache;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/**
 * Selects the simulated color vision deficiency, and lists the colors that are adjacent in the sprite and
 * indistinguishable under it.
 */
final class ColorVisionPanel {
    private static final List<ColorVisionFilter> DEFICIENCIES =
            List.of(ColorVisionFilter.PROTANOPIA, ColorVisionFilter.DEUTERANOPIA, ColorVisionFilter.TRITANOPIA);

    /** Two adjacent colors that are indistinguishable under {@code visionFilter}. */
    private record ConfusablePair(
            ColorVisionFilter visionFilter, ColorAdjacency.AdjacentPair contact, Palette colors) {}

    private final PaletteEditController controller;
    private final Editor editor;
    private final ObservableProperty<ColorVisionFilter> visionFilter;
    private final CoalescingExecutor worker;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 6, gap 4, fill, wrap", "[grow, fill]", "[][grow, fill]"));
    private final JLabel summaryLabel = Widgets.withName(Widgets.createMutedLabel(" "), "Vision summary");
    private final JList<ConfusablePair> pairList = Widgets.withName(new JList<>(), "Confusable colors");
    private final IdentityCache<Sprite, ColorAdjacency> adjacencyCache = new IdentityCache<>();

    ColorVisionPanel(PaletteEditController controller, ObservableProperty<ColorVisionFilter> visionFilter) {
        this.controller = controller;
        this.visionFilter = visionFilter;
        editor = controller.getEditor();
        worker = editor.createCoalescingExecutor("Comparing colors");
        pairList.setCellRenderer((_, pair, _, selected, _) ->
                new PaintedPanel("Confusable pair", 215, 24, (g, area) -> paintRow(g, area, pair, selected)));
        pairList.setOpaque(false);
        pairList.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        pairList.setVisibleRowCount(0);
        pairList.setRequestFocusEnabled(false);
        pairList.setToolTipText(
                "Click to edit a pair. A lightness (L) difference of 15 makes it distinct for all vision types.");
        pairList.addListSelectionListener(_ -> {
            if (!pairList.isSelectionEmpty()) {
                selectColors(pairList.getSelectedValue().contact());
            }
        });
        panel.add(
                Widgets.createComboBox(
                        "Vision filter",
                        visionFilter,
                        List.of(ColorVisionFilter.values()),
                        ColorVisionFilter::getLabel),
                "split 2, growx 0, gapright 8");
        panel.add(summaryLabel, "wmin 0");
        panel.add(Widgets.createScrollPane(pairList), "wmin 0, hmin 0");
        editor.watchValue(
                () -> List.of(
                        editor.getDocument().getRevision(),
                        editor.getDisplayOptions().getVariant().get()),
                _ -> updatePairs());
        visionFilter.onChange(this::updatePairs);
        panel.addHierarchyListener(_ -> updatePairs());
    }

    JComponent getComponent() {
        return panel;
    }

    private void selectColors(ColorAdjacency.AdjacentPair contact) {
        if (contact.second() < editor.getSprite().palette().size()) {
            editor.getForegroundColor().selectIndex(contact.first());
            controller.setSelection(List.of(contact.first(), contact.second()));
        }
    }

    private void updatePairs() {
        if (!panel.isShowing()) {
            return;
        }
        Sprite sprite = editor.getSprite();
        Palette palette = controller.getPalette();
        boolean isNormalVision = visionFilter.get() == ColorVisionFilter.NORMAL;
        List<ColorVisionFilter> filters = isNormalVision ? DEFICIENCIES : List.of(visionFilter.get());
        worker.submit(
                () -> filters.stream()
                        .flatMap(filter ->
                                adjacencyCache
                                        .computeIfAbsent(sprite, ColorAdjacency::of)
                                        .findConfusablePairs(filter, palette)
                                        .stream()
                                        .map(contact -> new ConfusablePair(
                                                filter,
                                                contact,
                                                palette.selectEntries(List.of(contact.first(), contact.second())))))
                        .toArray(ConfusablePair[]::new),
                pairs -> {
                    pairList.setListData(pairs);
                    summaryLabel.setText(
                            pairs.length > 0
                                    ? "Confusable adjacent colors:"
                                    : isNormalVision
                                            ? "No confusable colors for any vision type."
                                            : "No confusable adjacent colors.");
                });
    }

    private static void paintRow(Graphics2D g, Rectangle area, ConfusablePair pair, boolean selected) {
        if (selected) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), 80));
            g.fill(area);
        }
        int margin = UIScale.scale(3);
        Rectangle swatchBounds = new Rectangle(margin, margin, UIScale.scale(32), area.height - 2 * margin);
        SwatchPainter.paintStrip(g, pair.colors(), swatchBounds);
        swatchBounds.translate(swatchBounds.width + 2 * margin, 0);
        SwatchPainter.paintStrip(g, pair.colors().map(pair.visionFilter()), swatchBounds);
        g.setColor(Theme.getTextColor());
        g.setFont(Theme.getSmallFont());
        g.drawString(
                pair.contact().first() + " and " + pair.contact().second() + " · "
                        + pair.visionFilter().getLabel(),
                swatchBounds.x + swatchBounds.width + 3 * margin,
                UIScale.scale(16));
    }
}
