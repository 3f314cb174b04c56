package inkstack.ui.dock;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.widgets.ChoiceWidgets;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.internal.DockableWrapper;
import io.github.andrewauclair.moderndocking.internal.DockedTabbedPanel;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.border.Border;
import org.jspecify.annotations.Nullable;

/** Displays a {@link DockNode.Group}: draggable tabs, and a menu for the selected panel. */
final class GroupView extends DockedTabbedPanel {
    private static final long serialVersionUID = 1;

    private final JTabbedPane tabs = (JTabbedPane) getComponent(0);

    /** {@code selectionListener} receives the id of each newly selected panel. */
    GroupView(DockingAPI docking, List<DockableWrapper> wrappers, PanelSet panels, Consumer<String> selectionListener) {
        super(docking, wrappers.getFirst(), "");
        wrappers.stream().skip(1).forEach(this::addPanel);
        wrappers.forEach(wrapper ->
                wrapper.getDisplayPanel().putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, false));
        setMinimumSize(UIScale.scale(new Dimension(SplitView.MIN_PANE_SIZE, SplitView.MIN_PANE_SIZE)));
        tabs.setName("Panels");
        tabs.putClientProperty(FlatClientProperties.STYLE_CLASS, "dock");
        JButton menuButton = ChoiceWidgets.createMenuButton(
                "chevron-down", "Float or close this panel", () -> createMenu(panels.getPanel(getSelectedId())));
        JPanel trailingPanel = new JPanel(new BorderLayout());
        trailingPanel.add(menuButton, BorderLayout.EAST);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailingPanel);
        tabs.addChangeListener(_ -> {
            if (tabs.getSelectedIndex() >= 0) {
                selectionListener.accept(getSelectedId());
            }
        });
    }

    JTabbedPane getTabs() {
        return tabs;
    }

    String getSelectedId() {
        return tabs.getTitleAt(tabs.getSelectedIndex());
    }

    /** Ignores the library's frame; the dividers separate the groups. */
    @Override
    public void setBorder(@Nullable Border border) {}

    /** Reports a tab at every position, which disables the library's drag of a whole group. */
    @Override
    public int getTargetTabIndex(Point screenPosition) {
        return 0;
    }

    private static JPopupMenu createMenu(PanelSet.Panel panel) {
        JPopupMenu menu = new JPopupMenu();
        menu.add((panel.isFloating() ? "Dock " : "Float ") + panel.getTitle())
                .addActionListener(_ -> panel.setFloating(!panel.isFloating()));
        menu.add("Close " + panel.getTitle()).addActionListener(_ -> panel.close());
        return menu;
    }
}
