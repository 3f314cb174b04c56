package inkstack.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.UserData;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.timeline.TimelineClip;
import inkstack.editor.timeline.TimelineFocus;
import inkstack.editor.timeline.TimelineRow;
import inkstack.operation.Operation;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** The state shared by the timeline's three components: the rows, the cell size, and range selection. */
final class TimelineModel {
    private static final int BORDER_WIDTH = 4;

    private final Editor editor;
    private final ObservableProperty<Boolean> showThumbnails;
    private List<TimelineRow> rows = List.of();

    TimelineModel(Editor editor, ObservableProperty<Boolean> showThumbnails) {
        this.editor = editor;
        this.showThumbnails = showThumbnails;
        editor.watchValue(() -> editor.getSprite().layers(), _ -> rows = TimelineRow.of(editor.getSprite()));
    }

    Editor getEditor() {
        return editor;
    }

    ObservableProperty<Boolean> getShowThumbnailsProperty() {
        return showThumbnails;
    }

    List<TimelineRow> getRows() {
        return rows;
    }

    int getCellWidth() {
        return UIScale.scale(showThumbnails.get() ? 30 : 22);
    }

    int getRowHeight() {
        return UIScale.scale(showThumbnails.get() ? 28 : 20);
    }

    /** Returns the index of the frame nearest to {@code x}. */
    int getFrameAt(int x) {
        return Math.clamp(x / getCellWidth(), 0, editor.getSprite().getFrameCount() - 1);
    }

    /** Returns the index of the row nearest to {@code y}. */
    int getRowAt(int y) {
        return Math.clamp(y / getRowHeight(), 0, rows.size() - 1);
    }

    int getCurrentRow() {
        return TimelineRow.indexOf(rows, editor.getSnapshot().layerId());
    }

    /** Returns the selected range in cell coordinates: x is the frame index and y the row index. */
    Rect getSelectedCells() {
        CelRange range = editor.getSnapshot().range();
        int activeRow = getCurrentRow();
        var selectedRows = IntStream.range(0, rows.size())
                .filter(row -> row == activeRow
                        || range.layerIds().contains(rows.get(row).layer().id()))
                .summaryStatistics();
        return Rect.ofEdges(range.from(), selectedRows.getMin(), range.to() + 1, selectedRows.getMax() + 1);
    }

    Rectangle toPixelBounds(Rect cells) {
        return new Rectangle(
                cells.x() * getCellWidth(),
                cells.y() * getRowHeight(),
                cells.width() * getCellWidth(),
                cells.height() * getRowHeight());
    }

    /**
     * Returns whether a press at {@code event} moves the selection: anywhere in {@code selectionBounds} for several
     * cells or with Ctrl, otherwise only on its border.
     */
    static boolean isMoveHandle(Rectangle selectionBounds, boolean multipleCells, MouseEvent event) {
        Rectangle innerBounds = new Rectangle(selectionBounds);
        innerBounds.grow(-UIScale.scale(BORDER_WIDTH), -UIScale.scale(BORDER_WIDTH));
        return !event.isShiftDown()
                && selectionBounds.contains(event.getPoint())
                && (multipleCells || ShortcutKeys.isCommandDown(event) || !innerBounds.contains(event.getPoint()));
    }

    /**
     * Selects {@code cells} and activates the cell at {@code row} and {@code frame}. A collapsed group's layers are
     * selected with it.
     */
    void selectCells(int row, int frame, Rect cells, TimelineClip.Kind kind) {
        List<Integer> layerIds = rows.subList(cells.y(), cells.getBottom()).stream()
                .map(TimelineRow::layer)
                .flatMap(layer -> layer.hasFlag(Layer.Flag.COLLAPSED)
                        ? LayerTree.flatten(List.of(layer)).stream()
                        : Stream.of(layer))
                .map(Layer::id)
                .toList();
        int layerId = rows.get(row).layer().id();
        editor.stopPlayback();
        editor.getDocument()
                .updateNavigation(snapshot -> snapshot.withCurrentCel(layerId, frame)
                        .withRange(new CelRange(layerIds, cells.x(), cells.getRight() - 1)));
        TimelineFocus.acquire(editor.getDocument(), kind);
    }

    /** Selects the frames from {@code anchorFrame} to {@code frame} on all layers, keeping the active layer. */
    void selectFrames(int anchorFrame, int frame) {
        editor.stopPlayback();
        editor.getDocument()
                .updateNavigation(snapshot -> snapshot.withCurrentCel(snapshot.layerId(), frame)
                        .withRange(CelRange.ofAllCels(snapshot.sprite())
                                .withFrames(Math.min(anchorFrame, frame), Math.max(anchorFrame, frame))));
        TimelineFocus.acquire(editor.getDocument(), TimelineClip.Kind.FRAMES);
    }

    void runOperation(Operation operation) {
        editor.getStatus().runReportingErrors(() -> OperationRunner.run(editor, editor.getDocument(), operation));
    }

    void showPopupMenu(MouseEvent event, String... commandIds) {
        CommandMenus.createPopupMenu(editor.getCommands(), commandIds)
                .show(event.getComponent(), event.getX(), event.getY());
    }

    static Graphics2D createClearedGraphics(Graphics graphics, JComponent component, Color backgroundColor) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(backgroundColor);
        g.fillRect(0, 0, component.getWidth(), component.getHeight());
        return g;
    }

    /** Tints {@code area} with the color of {@code data}, and marks its top-right corner if there is text. */
    static void paintUserData(Graphics2D g, UserData data, Rectangle area) {
        if (data.color() != Argb.TRANSPARENT) {
            g.setColor(Theme.withAlpha(new Color(data.color()), 100));
            g.fill(area);
        }
        if (!data.text().isEmpty()) {
            int right = area.x + area.width;
            int size = UIScale.scale(6);
            g.setColor(Theme.getTextColor());
            g.fillPolygon(new int[] {right - size, right, right}, new int[] {area.y, area.y, area.y + size}, 3);
        }
    }

    /** Returns {@code caption}, followed by the text of {@code data} if it has one. */
    static String formatToolTip(String caption, UserData data) {
        return data.text().isEmpty() ? caption : caption + ": " + data.text();
    }
}
