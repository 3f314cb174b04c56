package inkstack.ui.ramp;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.Editor;
import inkstack.editor.palette.RampTool;
import inkstack.operation.canvas.SampleSources;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** Lists the art's named and detected ramps, each as a mask on the current frame. It replaces the ramp editor while the ramp tool is selected. */
final class RampMaskList {
    /** A translucent middle gray, against which both dark and light ramps stand out. */
    static final int DIM_COLOR = 0xc0787c84;

    private static final int CELL_WIDTH = 68;
    private static final int CELL_HEIGHT = 84;
    private static final int STRIP_HEIGHT = 8;
    private static final int LABEL_HEIGHT = 14;
    private static final int MARGIN = 3;
    private static final int DIMMED_ALPHA = 30;

    private final Editor editor;
    private final RampTool tool;
    private final JList<Ramp> list = Widgets.withName(new JList<>(), "Ramp masks");
    private final JPanel panel =
            new JPanel(new MigLayout("insets 2 6 4 6, gap 4, fill, wrap", "[grow, fill]", "[grow, fill][]"));
    private IndexedImage image = IndexedImage.createBlank(1, 1, 0);
    private boolean isUpdating;

    RampMaskList(Editor editor, RampTool tool) {
        this.editor = editor;
        this.tool = tool;
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(CELL_WIDTH);
        list.setFixedCellHeight(CELL_HEIGHT);
        list.setOpaque(false);
        list.setCellRenderer((_, ramp, _, isSelected, _) -> new PaintedPanel(
                ramp.name(), CELL_WIDTH, CELL_HEIGHT, (g, area) -> paintCell(g, area, ramp, isSelected)));
        list.addListSelectionListener(_ -> {
            if (!isUpdating && !list.isSelectionEmpty()) {
                tool.pickRamp(list.getSelectedValue());
            }
        });
        panel.add(Widgets.createScrollPane(list), "wmin 0, hmin 0");
        panel.add(
                Widgets.createButton(
                        "Name All Ramps", () -> editor.getCommands().run("ramp.find")),
                "h 22!");
    }

    JComponent getComponent() {
        return panel;
    }

    /** Reads the ramps and the frame of the active document. */
    void updateMasks() {
        IndexedImage frame =
                SampleSources.composeVisibleLayers(editor.getSnapshot()).indices();
        Rect bounds = frame.computeOpaqueBounds();
        image = bounds.isEmpty() ? frame : frame.crop(bounds);
        List<Ramp> ramps = SpriteRamps.of(editor.getSprite()).getArtRamps();
        isUpdating = true;
        list.setListData(ramps.toArray(Ramp[]::new));
        list.setSelectedValue(tool.getPickedRamp(), true);
        isUpdating = false;
    }

    private void paintCell(Graphics2D g, Rectangle cell, Ramp ramp, boolean isSelected) {
        Palette palette = editor.getDisplayedPalette();
        int[] maskColors =
                palette.map(color -> Argb.withAlpha(color, DIMMED_ALPHA)).toArray();
        ramp.indices().forEach(index -> maskColors[index] = palette.get(index));
        int width = cell.width - 2 * MARGIN;
        int stripTop = cell.height - MARGIN - LABEL_HEIGHT - STRIP_HEIGHT;
        g.setColor(new Color(DIM_COLOR));
        g.fillRect(MARGIN, MARGIN, width, stripTop - 2 * MARGIN);
        PixelArtGraphics.paintFitted(
                g,
                PixelArtGraphics.toBufferedImage(image, Palette.of(maskColors)),
                new Rectangle(MARGIN, MARGIN, width, stripTop - 2 * MARGIN),
                false);
        SwatchPainter.paintStrip(
                g, palette.selectEntries(ramp.indices()), new Rectangle(MARGIN, stripTop, width, STRIP_HEIGHT));
        g.setFont(Theme.getSmallFont());
        g.setColor(Theme.getTextColor());
        g.drawString(ramp.name(), MARGIN, cell.height - 2 * MARGIN);
        if (isSelected) {
            g.setColor(Theme.getAccentColor());
            g.drawRect(0, 0, cell.width - 1, cell.height - 1);
        }
    }
}
