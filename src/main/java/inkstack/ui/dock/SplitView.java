package inkstack.ui.dock;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.dock.DockNode.Split;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.internal.DockedSplitPanel;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.util.function.DoubleConsumer;
import javax.swing.JSplitPane;
import javax.swing.plaf.basic.BasicSplitPaneDivider;

/** Displays a {@link Split}. The divider is positioned during layout, so it is never painted elsewhere first. */
final class SplitView extends DockedSplitPanel {
    private static final long serialVersionUID = 1;
    static final int MIN_PANE_SIZE = 60;

    private transient Split split;
    private boolean layingOut;

    /** {@code resizeListener} receives the new {@link Split#size} while the user drags the divider. */
    SplitView(DockingAPI docking, Window window, Split initialSplit, DoubleConsumer resizeListener) {
        super(docking, window, "");
        split = initialSplit;
        setOrientation(split.vertical() ? JSplitPane.VERTICAL_SPLIT : JSplitPane.HORIZONTAL_SPLIT);
        setMinimumSize(UIScale.scale(new Dimension(MIN_PANE_SIZE, MIN_PANE_SIZE)));
        JSplitPane pane = getSplitPane();
        pane.putClientProperty(FlatClientProperties.STYLE_CLASS, "dock");
        pane.addPropertyChangeListener(JSplitPane.DIVIDER_LOCATION_PROPERTY, _ -> {
            if (!layingOut
                    && EventQueue.getCurrentEvent() instanceof MouseEvent event
                    && event.getComponent() instanceof BasicSplitPaneDivider divider
                    && pane.equals(divider.getParent())) {
                resizeListener.accept(split.computeSize(pane.getDividerLocation(), getLength()));
            }
        });
    }

    boolean isVertical() {
        return split.vertical();
    }

    void setSplit(Split newSplit) {
        if (!newSplit.equals(split)) {
            split = newSplit;
            revalidate();
        }
    }

    /** Ignores the library's proportional positions, which it applies in later events. */
    @Override
    public void setDividerLocation(double proportion) {}

    @Override
    public void doLayout() {
        super.doLayout();
        layingOut = true;
        JSplitPane pane = getSplitPane();
        pane.setDividerSize(Split.getDividerSize());
        // The first layout after a resize distributes the new space, and would overwrite the location.
        pane.doLayout();
        pane.setDividerLocation(split.computeFirstLength(getLength()));
        pane.doLayout();
        layingOut = false;
    }

    private int getLength() {
        return split.vertical() ? getHeight() : getWidth();
    }
}
