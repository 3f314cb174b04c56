package inkstack.ui.timeline;

import static inkstack.operation.OperationParameters.LAYER_ID;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Layer;
import inkstack.document.edit.LayerEdits;
import inkstack.editor.Editor;
import inkstack.editor.timeline.LayerCommands;
import inkstack.editor.timeline.TimelineClip;
import inkstack.editor.timeline.TimelineRow;
import inkstack.operation.timeline.LayerOperations;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.jspecify.annotations.Nullable;

/**
 * The timeline's row header: each layer's visibility toggle, lock toggle and name. Dragging a name reorders the layers.
 */
final class LayerColumn extends JPanel {
    private static final long serialVersionUID = 1;
    private static final String TRUE_COLOR_BADGE = "RGB";
    private static final int WIDTH = 150;
    private static final int TOGGLE_WIDTH = 20;
    private static final int INDENT_WIDTH = 12;

    /** The position at which dragged layers are inserted, relative to the layer in {@code row}. */
    private record DropLocation(int row, LayerEdits.InsertPosition side) {}

    private final transient TimelineModel timeline;
    private final transient Editor editor;
    private final transient Map<String, Icon> iconCache = new HashMap<>();
    private transient @Nullable DropLocation dropLocation;

    LayerColumn(TimelineModel timeline) {
        this.timeline = timeline;
        editor = timeline.getEditor();
        Widgets.withName(this, "Layers");
        setToolTipText("");
        TimelineDragHandler.install(this, this::beginDrag, this::showContextMenu, _ -> false);
        editor.watchValue(
                () -> List.of(
                        editor.getSnapshot().range().layerIds(),
                        editor.getSnapshot().layerId(),
                        timeline.getRows().stream()
                                .map(row -> List.of(
                                        row.layer().name(),
                                        row.layer().flags(),
                                        row.layer().userData(),
                                        row.layer().hasTrueColor(),
                                        row.depth()))
                                .toList()),
                _ -> repaint());
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(WIDTH), timeline.getRows().size() * timeline.getRowHeight());
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        return switch (event.getX() / UIScale.scale(TOGGLE_WIDTH)) {
            case 0 -> "Show or hide; Alt+click to solo this layer";
            case 1 -> "Lock or unlock";
            default -> {
                Layer layer =
                        timeline.getRows().get(timeline.getRowAt(event.getY())).layer();
                yield TimelineModel.formatToolTip(layer.name(), layer.userData())
                        + (layer.hasTrueColor() ? " (true color: palette edits and variants do not change it)" : "");
            }
        };
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = TimelineModel.createClearedGraphics(graphics, this, Theme.getPanelColor());
        Rectangle clip = g.getClipBounds();
        int height = timeline.getRowHeight();
        for (int row = timeline.getRowAt(clip.y); row <= timeline.getRowAt(clip.y + clip.height); row++) {
            paintRow(g, row, row * height, height);
        }
        g.setColor(Theme.getBorderColor());
        g.fillRect(getWidth() - 1, 0, 1, getHeight());
        if (dropLocation != null) {
            g.setColor(Theme.getTextColor());
            int top = (dropLocation.row() + (dropLocation.side() == LayerEdits.InsertPosition.BELOW ? 1 : 0)) * height;
            int left = getNameX(timeline.getRows().get(dropLocation.row()));
            g.drawRect(
                    left,
                    Math.max(0, top - 1),
                    getWidth() - left - 2,
                    dropLocation.side() == LayerEdits.InsertPosition.INSIDE ? height : 1);
        }
        g.dispose();
    }

    private void paintRow(Graphics2D g, int index, int top, int height) {
        TimelineRow row = timeline.getRows().get(index);
        Layer layer = row.layer();
        TimelineModel.paintUserData(g, layer.userData(), new Rectangle(0, top, getWidth() - 1, height - 1));
        boolean isActive = index == timeline.getCurrentRow();
        if (isActive || editor.getSnapshot().range().layerIds().contains(layer.id())) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), isActive ? 90 : 30));
            g.fillRect(0, top, getWidth(), height - 1);
        }
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, top + height - 1, getWidth(), 1);
        paintIcon(g, layer.hasFlag(Layer.Flag.HIDDEN) ? "eye-closed" : "eye", 0, top, row.visible());
        paintIcon(
                g,
                layer.hasFlag(Layer.Flag.LOCKED) ? "lock" : "unlocked",
                UIScale.scale(TOGGLE_WIDTH),
                top,
                layer.hasFlag(Layer.Flag.LOCKED));
        int left = getNameX(row);
        if (layer.isGroup() || layer.hasFlag(Layer.Flag.CONTINUOUS)) {
            paintIcon(
                    g,
                    !layer.isGroup() ? "link" : layer.hasFlag(Layer.Flag.COLLAPSED) ? "chevron-right" : "chevron-down",
                    left - UIScale.scale(4),
                    top,
                    true);
            left += UIScale.scale(TOGGLE_WIDTH - 4);
        }
        int right = getWidth() - UIScale.scale(4);
        if (layer.hasTrueColor()) {
            right = paintTrueColorBadge(g, right, top, height) - UIScale.scale(4);
        }
        g.setFont(getFont()
                .deriveFont(
                        layer.isGroup()
                                ? Font.BOLD
                                : layer.hasFlag(Layer.Flag.BACKGROUND) || layer.isAuxiliary()
                                        ? Font.ITALIC
                                        : Font.PLAIN));
        g.setColor(row.visible() ? Theme.getTextColor() : Theme.getMutedTextColor());
        FontMetrics metrics = g.getFontMetrics();
        String name = BasicGraphicsUtils.getClippedString(this, metrics, layer.name(), right - left);
        FlatUIUtils.drawString(this, g, name, left, top + (height + metrics.getAscent() - metrics.getDescent()) / 2);
    }

    /** Paints the badge with its right edge at {@code right}, and returns the x of its left edge. */
    private int paintTrueColorBadge(Graphics2D g, int right, int top, int height) {
        g.setFont(getFont().deriveFont(Font.BOLD, getFont().getSize2D() * 0.75f));
        FontMetrics metrics = g.getFontMetrics();
        int padding = UIScale.scale(3);
        int left = right - metrics.stringWidth(TRUE_COLOR_BADGE) - 2 * padding;
        int badgeTop = top + (height - metrics.getHeight()) / 2;
        g.setColor(Theme.getMutedTextColor());
        g.drawRect(left, badgeTop, right - left - 1, metrics.getHeight() - 1);
        FlatUIUtils.drawString(this, g, TRUE_COLOR_BADGE, left + padding, badgeTop + metrics.getAscent());
        return left;
    }

    private void paintIcon(Graphics2D g, String name, int left, int top, boolean highlighted) {
        Icon icon = iconCache.computeIfAbsent(
                name + highlighted,
                _ -> highlighted ? Icons.getIcon(name) : Icons.getIcon(name, Theme::getDisabledTextColor));
        icon.paintIcon(this, g, left + UIScale.scale(3), top + (timeline.getRowHeight() - icon.getIconHeight()) / 2);
    }

    private static int getNameX(TimelineRow row) {
        return UIScale.scale(2 * TOGGLE_WIDTH + 4 + INDENT_WIDTH * row.depth());
    }

    private @Nullable TimelineDragHandler beginDrag(MouseEvent event) {
        int index = event.getY() / timeline.getRowHeight();
        if (index >= timeline.getRows().size()) {
            return null;
        }
        TimelineRow row = timeline.getRows().get(index);
        Layer layer = row.layer();
        int column = event.getX() / UIScale.scale(TOGGLE_WIDTH);
        if (column == 0 && event.isAltDown()) {
            LayerCommands.toggleSolo(editor, editor.getDocument(), layer.id());
        } else if (column < 2) {
            toggleFlag(
                    layer,
                    column == 0 ? Layer.Flag.HIDDEN : Layer.Flag.LOCKED,
                    column == 0 ? "Layer Visibility" : "Layer Lock");
        } else if (layer.isGroup() && event.getX() < getNameX(row) + UIScale.scale(INDENT_WIDTH)) {
            toggleFlag(layer, Layer.Flag.COLLAPSED, "Collapse or Expand Group");
        } else if (event.getClickCount() == 2) {
            editor.getCommands().run("layer.rename");
        } else {
            return beginLayerDrag(index, event);
        }
        return null;
    }

    private void toggleFlag(Layer layer, Layer.Flag flag, String undoLabel) {
        timeline.runOperation(LayerOperations.SET_FLAG
                .with(LAYER_ID, layer.id())
                .with(LayerOperations.FLAG, flag)
                .with(LayerOperations.ENABLED, !layer.hasFlag(flag))
                .withUndoLabel(undoLabel));
    }

    private void selectRows(int anchorRow, int row) {
        int frame = editor.getDisplayedFrame();
        timeline.selectCells(
                row,
                frame,
                Rect.fromCorners(new Point(frame, anchorRow), new Point(frame, row)),
                TimelineClip.Kind.LAYERS);
    }

    private boolean isRowSelected(int row) {
        return editor.getSnapshot()
                .range()
                .layerIds()
                .contains(timeline.getRows().get(row).layer().id());
    }

    private @Nullable TimelineDragHandler beginLayerDrag(int row, MouseEvent pressEvent) {
        if (pressEvent.isShiftDown()) {
            selectRows(timeline.getCurrentRow(), row);
            return null;
        }
        if (!isRowSelected(row)
                || editor.getSnapshot().range().layerIds().size()
                        == editor.getSprite().getAllLayers().size()) {
            selectRows(row, row);
        }
        return new TimelineDragHandler() {
            @Override
            public void onDrag(MouseEvent event) {
                int hoveredRow = timeline.getRowAt(event.getY());
                double rowFraction = (double) event.getY() / timeline.getRowHeight() - hoveredRow;
                boolean dropIntoGroup =
                        timeline.getRows().get(hoveredRow).layer().isGroup() && rowFraction > 0.3 && rowFraction < 1;
                dropLocation = isRowSelected(hoveredRow)
                        ? null
                        : new DropLocation(
                                hoveredRow,
                                dropIntoGroup
                                        ? LayerEdits.InsertPosition.INSIDE
                                        : rowFraction < 0.5
                                                ? LayerEdits.InsertPosition.ABOVE
                                                : LayerEdits.InsertPosition.BELOW);
                scrollRectToVisible(new Rectangle(0, event.getY(), 1, 1));
                repaint();
            }

            @Override
            public void onRelease(MouseEvent event) {
                DropLocation location = dropLocation;
                dropLocation = null;
                if (location == null) {
                    selectRows(row, row);
                    return;
                }
                int anchorLayerId =
                        timeline.getRows().get(location.row()).layer().id();
                boolean copy = ShortcutKeys.isCommandDown(event);
                timeline.runOperation(LayerOperations.MOVE
                        .with(LAYER_ID, anchorLayerId)
                        .with(LayerOperations.POSITION, location.side())
                        .with(LayerOperations.COPY, copy)
                        .withUndoLabel(copy ? "Duplicate Layer" : "Move Layer"));
            }
        };
    }

    private void showContextMenu(MouseEvent event) {
        int row = timeline.getRowAt(event.getY());
        if (!isRowSelected(row)) {
            selectRows(row, row);
        }
        timeline.showPopupMenu(
                event,
                "layer.rename",
                "layer.solo",
                "layer.continuous",
                "layer.background",
                "layer.convert-to-indexed",
                "",
                "layer.cut",
                "layer.copy",
                "edit.paste",
                "",
                "layer.new",
                "layer.group",
                "layer.duplicate",
                "layer.merge-down",
                "",
                "layer.delete");
    }
}
