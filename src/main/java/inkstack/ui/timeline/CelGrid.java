package inkstack.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.UserData;
import inkstack.document.edit.CelEdits;
import inkstack.editor.Editor;
import inkstack.editor.timeline.TimelineClip;
import inkstack.editor.timeline.TimelineRow;
import inkstack.operation.timeline.FrameOperations;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.ObjectIdentity;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The grid of cels, with one row per layer and one column per frame. Only visible cells are painted. */
final class CelGrid extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient TimelineModel timeline;
    private final transient Editor editor;
    private final transient CelThumbnailCache thumbnailCache;
    private transient Rect dropTarget = Rect.EMPTY;
    private transient List<TimelineRow> paintedRows = List.of();
    private int highlightedFrame;

    CelGrid(TimelineModel timeline) {
        this.timeline = timeline;
        editor = timeline.getEditor();
        thumbnailCache = new CelThumbnailCache(editor, this);
        Widgets.withName(this, "Cels");
        ToolTipManager.sharedInstance().registerComponent(this);
        TimelineDragHandler.install(this, this::beginDrag, this::showContextMenu, this::isOverSelection);
        editor.watchValue(
                () -> List.of(
                        editor.getSnapshot().range(),
                        editor.getSnapshot().layerId(),
                        getPaletteAt(editor.getSnapshot().frame()),
                        editor.getSprite().getBounds(),
                        editor.getSprite().getFrameCount()),
                _ -> repaint());
        // Watches the committed sprite, so that a thumbnail is updated only when a stroke ends.
        editor.watchValue(
                () -> editor.getDocument().getCommittedSnapshot().sprite().layers(),
                _ -> repaintChangedRows(timeline.getRows()));
        editor.watchValue(editor::getDisplayedFrame, frame -> {
            for (int column : new int[] {highlightedFrame, frame}) {
                repaint(timeline.toPixelBounds(
                        new Rect(column, 0, 1, timeline.getRows().size())));
            }
            highlightedFrame = frame;
        });
    }

    @Override
    public Dimension getPreferredSize() {
        return timeline.toPixelBounds(Rect.ofSize(
                        editor.getSprite().getFrameCount() + 1,
                        timeline.getRows().size()))
                .getSize();
    }

    /**
     * Returns the palette without color cycling, which would otherwise re-render every thumbnail on each cycle step.
     */
    private Palette getPaletteAt(int frame) {
        return editor.getDisplayOptions()
                .getVariantPalette(editor.getSprite(), frame)
                .map(editor.getDisplayOptions().getVisionFilter().get());
    }

    private void repaintChangedRows(List<TimelineRow> rows) {
        for (int row = 0; row < Math.max(rows.size(), paintedRows.size()); row++) {
            if (row >= Math.min(rows.size(), paintedRows.size())) {
                repaint(0, row * timeline.getRowHeight(), getWidth(), timeline.getRowHeight());
            } else {
                repaintChangedCells(row, paintedRows.get(row), rows.get(row));
            }
        }
        paintedRows = rows;
    }

    private void repaintChangedCells(int rowIndex, TimelineRow previous, TimelineRow current) {
        boolean isRowChanged = previous.visible() != current.visible()
                || !previous.layer().userData().equals(current.layer().userData());
        Rectangle visibleBounds = getVisibleRect();
        // A cell also shows its links to the adjacent frames.
        int lastFrame = timeline.getFrameAt(visibleBounds.x + visibleBounds.width) + 1;
        for (int frame = timeline.getFrameAt(visibleBounds.x) - 1; frame <= lastFrame; frame++) {
            if (isRowChanged
                    || !ObjectIdentity.isSame(
                            previous.layer().cels().get(frame),
                            current.layer().cels().get(frame))) {
                repaint(timeline.toPixelBounds(new Rect(frame - 1, rowIndex, 3, 1)));
            }
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = TimelineModel.createClearedGraphics(graphics, this, Theme.getCanvasColor());
        Rectangle clip = g.getClipBounds();
        Rect selectedCells = timeline.getSelectedCells();
        for (int frame = timeline.getFrameAt(clip.x); frame <= timeline.getFrameAt(clip.x + clip.width); frame++) {
            Palette palette = getPaletteAt(frame);
            for (int row = timeline.getRowAt(clip.y); row <= timeline.getRowAt(clip.y + clip.height); row++) {
                paintCell(
                        g,
                        timeline.getRows().get(row),
                        frame,
                        palette,
                        timeline.toPixelBounds(new Rect(frame, row, 1, 1)),
                        selectedCells.contains(frame, row));
            }
        }
        paintOutline(g, selectedCells, Theme.getAccentColor(), 1);
        paintOutline(
                g, new Rect(editor.getDisplayedFrame(), timeline.getCurrentRow(), 1, 1), Theme.getAccentColor(), 2);
        paintOutline(g, dropTarget, Theme.getTextColor(), 2);
        g.dispose();
    }

    private void paintCell(
            Graphics2D g, TimelineRow row, int frame, Palette palette, Rectangle cell, boolean selected) {
        g.setColor(Theme.getPanelColor());
        g.fillRect(cell.x, cell.y, cell.width - 1, cell.height - 1);
        Cel cel = row.layer().getCel(frame);
        Rectangle interior = new Rectangle(cell.x, cell.y, cell.width - 1, cell.height - 1);
        int color = cel == null || cel.userData().color() == Argb.TRANSPARENT
                ? row.layer().userData().color()
                : cel.userData().color();
        TimelineModel.paintUserData(g, UserData.NONE.withColor(color), interior);
        if (selected || frame == editor.getDisplayedFrame()) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), selected ? 70 : 24));
            g.fillRect(cell.x, cell.y, cell.width - 1, cell.height - 1);
        }
        if (cel == null) {
            return;
        }
        Graphics2D celGraphics = (Graphics2D) g.create();
        celGraphics.setComposite(AlphaComposite.SrcOver.derive(row.visible() ? 1f : 0.35f));
        celGraphics.setColor(Theme.getMutedTextColor());
        CelTrack track = row.layer().cels();
        int centerX = cell.x + cell.width / 2;
        int linkThickness = UIScale.scale(2);
        if (track.areLinked(frame, frame - 1)) {
            celGraphics.fillRect(cell.x, cell.y + (cell.height - linkThickness) / 2, cell.width / 2, linkThickness);
        }
        if (track.areLinked(frame, frame + 1)) {
            celGraphics.fillRect(
                    centerX, cell.y + (cell.height - linkThickness) / 2, cell.width - cell.width / 2, linkThickness);
        }
        if (timeline.getShowThumbnailsProperty().get() && !track.areLinked(frame, frame - 1)) {
            thumbnailCache.paintThumbnail(
                    celGraphics,
                    cel.image(),
                    palette,
                    new Rectangle(
                            cell.x + linkThickness, cell.y + 1, cell.width - 2 * linkThickness - 1, cell.height - 3));
        } else {
            int dotSize = UIScale.scale(track.areLinked(frame, frame - 1) ? 6 : 10);
            celGraphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            celGraphics.fillOval(centerX - dotSize / 2, cell.y + (cell.height - dotSize) / 2, dotSize, dotSize);
        }
        celGraphics.dispose();
        TimelineModel.paintUserData(g, cel.userData().withColor(Argb.TRANSPARENT), interior);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Point cell = getCellAt(event);
        Cel cel = timeline.getRows().get(cell.y()).layer().getCel(cell.x());
        return cel == null || cel.userData().text().isEmpty()
                ? null
                : TimelineModel.formatToolTip("User data", cel.userData());
    }

    private void paintOutline(Graphics2D g, Rect cells, Color color, int thickness) {
        Rectangle bounds = timeline.toPixelBounds(cells);
        g.setColor(color);
        for (int i = 0; i < UIScale.scale(thickness) && !cells.isEmpty(); i++) {
            g.drawRect(bounds.x + i, bounds.y + i, bounds.width - 2 - 2 * i, bounds.height - 2 - 2 * i);
        }
    }

    private Point getCellAt(MouseEvent event) {
        return new Point(timeline.getFrameAt(event.getX()), timeline.getRowAt(event.getY()));
    }

    private boolean isOverSelection(MouseEvent event) {
        Rect selectedCells = timeline.getSelectedCells();
        return TimelineModel.isMoveHandle(
                timeline.toPixelBounds(selectedCells), selectedCells.width() * selectedCells.height() > 1, event);
    }

    private void selectCells(Point anchor, Point cell) {
        timeline.selectCells(cell.y(), cell.x(), Rect.fromCorners(anchor, cell), TimelineClip.Kind.CELS);
    }

    private @Nullable TimelineDragHandler beginDrag(MouseEvent event) {
        Point cell = getCellAt(event);
        if (event.getClickCount() == 2) {
            editor.getCommands().run("cel.properties");
            return null;
        }
        if (isOverSelection(event)) {
            return beginMoveDrag(cell);
        }
        Point anchor = event.isShiftDown() ? new Point(editor.getSnapshot().frame(), timeline.getCurrentRow()) : cell;
        selectCells(anchor, cell);
        return dragEvent -> selectCells(anchor, getCellAt(dragEvent));
    }

    private TimelineDragHandler beginMoveDrag(Point pressedCell) {
        Rect selectedCells = timeline.getSelectedCells();
        return new TimelineDragHandler() {
            @Override
            public void onDrag(MouseEvent event) {
                int frame = Math.clamp(
                        selectedCells.x() + event.getX() / timeline.getCellWidth() - pressedCell.x(),
                        0,
                        editor.getSprite().getFrameCount());
                int row = Math.clamp(
                        selectedCells.y() + timeline.getRowAt(event.getY()) - pressedCell.y(),
                        0,
                        timeline.getRows().size() - selectedCells.height());
                dropTarget = new Rect(frame, row, selectedCells.width(), selectedCells.height());
                scrollRectToVisible(new Rectangle(event.getX(), event.getY(), 1, 1));
                repaint();
            }

            @Override
            public void onRelease(MouseEvent event) {
                Rect target = dropTarget;
                dropTarget = Rect.EMPTY;
                if (target.isEmpty() || target.equals(selectedCells)) {
                    selectCells(pressedCell, pressedCell);
                    return;
                }
                CelEdits.TransferMode transferMode = !ShortcutKeys.isCommandDown(event)
                        ? CelEdits.TransferMode.MOVE
                        : event.isShiftDown() ? CelEdits.TransferMode.LINK : CelEdits.TransferMode.COPY;
                editor.getStatus().runReportingErrors(() -> {
                    List<Integer> targetLayerIds =
                            offsetLayerIds(editor.getSnapshot().range().layerIds(), target.y() - selectedCells.y());
                    timeline.runOperation(FrameOperations.MOVE_CELS
                            .with(FrameOperations.TARGET_LAYER_IDS, targetLayerIds)
                            .with(FrameOperations.FRAME, target.x())
                            .with(FrameOperations.MODE, transferMode)
                            .withUndoLabel(Widgets.formatEnumLabel(transferMode) + " Cels"));
                });
            }
        };
    }

    private List<Integer> offsetLayerIds(List<Integer> layerIds, int rowOffset) {
        List<Integer> visibleLayerIds =
                timeline.getRows().stream().map(row -> row.layer().id()).toList();
        if (rowOffset != 0 && !visibleLayerIds.containsAll(layerIds)) {
            throw new InvalidRequestException("expand the group to move its cels to other layers");
        }
        return rowOffset == 0
                ? layerIds
                : layerIds.stream()
                        .map(id -> visibleLayerIds.get(visibleLayerIds.indexOf(id) + rowOffset))
                        .toList();
    }

    private void showContextMenu(MouseEvent event) {
        Point cell = getCellAt(event);
        if (!timeline.getSelectedCells().contains(cell.x(), cell.y())) {
            selectCells(cell, cell);
        }
        timeline.showPopupMenu(
                event,
                "cel.properties",
                "",
                "cel.cut",
                "cel.copy",
                "edit.paste",
                "",
                "cel.duplicate",
                "cel.duplicate-linked",
                "cel.link",
                "cel.unlink",
                "",
                "cel.clear");
    }
}
