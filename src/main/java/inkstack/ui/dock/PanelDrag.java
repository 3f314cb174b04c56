package inkstack.ui.dock;

import com.formdev.flatlaf.util.UIScale;
import inkstack.raster.Rect;
import inkstack.ui.widgets.DropHighlight;
import inkstack.ui.widgets.DropSide;
import java.awt.Dimension;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** One drag of a panel's tab: highlights the drop target under the pointer, and converts the drop to a layout change. */
final class PanelDrag {
    private static final int POLL_INTERVAL_MILLIS = 25;
    private static final Dimension MIN_FLOATING_SIZE = new Dimension(300, 260);

    private final String panelId;
    private final Dimension panelSize;
    private final List<DockTreeView> views;
    private final DropHighlight highlight = new DropHighlight();
    /** Polls the pointer, because a native drag delivers no mouse events. */
    private final Timer pollTimer = new Timer(POLL_INTERVAL_MILLIS, _ -> updateHighlight());

    /** The highlighted {@code area} of {@code component}, and the effect of a drop there. */
    private record DropTarget(JComponent component, Rectangle area, UnaryOperator<PanelArrangement> change) {}

    /** Starts the drag. {@code views} are the windows that accept the drop, from front to back. */
    PanelDrag(String panelId, Dimension panelSize, List<DockTreeView> views) {
        this.panelId = panelId;
        this.panelSize = panelSize;
        this.views = views;
        pollTimer.start();
    }

    String getPanelId() {
        return panelId;
    }

    /** Ends the drag, and returns its effect. A panel that is dropped on no target floats at the pointer. */
    UnaryOperator<PanelArrangement> finish() {
        pollTimer.stop();
        highlight.dismiss();
        Point pointer = getPointerPosition();
        Dimension minSize = UIScale.scale(MIN_FLOATING_SIZE);
        Rect bounds = new Rect(
                pointer.x - UIScale.scale(40),
                pointer.y - UIScale.scale(12),
                Math.max(minSize.width, panelSize.width),
                Math.max(minSize.height, panelSize.height));
        return findTarget(pointer)
                .map(DropTarget::change)
                .orElse(arrangement -> arrangement.floatPanel(panelId, bounds));
    }

    private void updateHighlight() {
        findTarget(getPointerPosition())
                .ifPresentOrElse(target -> highlight.showOver(target.component(), target.area()), highlight::dismiss);
    }

    private static Point getPointerPosition() {
        return MouseInfo.getPointerInfo().getLocation();
    }

    private Optional<DropTarget> findTarget(Point screenPosition) {
        for (DockTreeView view : views) {
            for (JComponent leaf : view.getLeaves()) {
                Point position = new Point(screenPosition);
                SwingUtilities.convertPointFromScreen(position, leaf);
                if (leaf.isShowing() && leaf.contains(position)) {
                    return leaf instanceof GroupView group
                            ? Optional.of(findGroupTarget(group, position))
                            : findSideTarget(
                                    leaf,
                                    position,
                                    DockNode.DOCUMENTS_ID,
                                    UIScale.scale(PanelArrangement.DEFAULT_PANEL_DEPTH));
                }
            }
        }
        return Optional.empty();
    }

    private DropTarget findGroupTarget(GroupView group, Point position) {
        JTabbedPane tabs = group.getTabs();
        String targetId = group.getSelectedId();
        if (position.y < tabs.getBoundsAt(0).getMaxY()) {
            int index = DropHighlight.findInsertionIndex(tabs, position);
            String nextId = index < tabs.getTabCount() ? tabs.getTitleAt(index) : "";
            return new DropTarget(
                    tabs,
                    DropHighlight.computeInsertionBounds(tabs, index),
                    arrangement -> arrangement.moveToGroup(panelId, targetId, nextId));
        }
        return findSideTarget(group, position, targetId, Integer.MAX_VALUE)
                .orElse(new DropTarget(
                        group,
                        new Rectangle(group.getSize()),
                        arrangement -> arrangement.moveToGroup(panelId, targetId, "")));
    }

    private Optional<DropTarget> findSideTarget(JComponent leaf, Point position, String targetId, int maxDepth) {
        Rectangle area = new Rectangle(leaf.getSize());
        return DropSide.findAt(area, position)
                .map(side -> new DropTarget(
                        leaf,
                        side.computeBounds(area, maxDepth),
                        arrangement -> arrangement.moveBeside(panelId, targetId, side)));
    }
}
