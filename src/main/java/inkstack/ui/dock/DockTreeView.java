package inkstack.ui.dock;

import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import io.github.andrewauclair.moderndocking.internal.DockableWrapper;
import io.github.andrewauclair.moderndocking.internal.DockedSimplePanel;
import io.github.andrewauclair.moderndocking.internal.DockingPanel;
import io.github.andrewauclair.moderndocking.internal.InternalRootDockingPanel;
import java.awt.Dimension;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;

/** Displays the {@link DockNode} tree of one window with the docking library's components. */
final class DockTreeView {
    private final DockingAdapter docking;
    private final Window window;
    private final InternalRootDockingPanel root;
    /** The components of the tree's leaves, including the document area's placeholder. */
    private final List<DockingPanel> leaves = new ArrayList<>();

    private final List<DockableWrapper> dockedWrappers = new ArrayList<>();
    private boolean updating;

    DockTreeView(DockingAdapter docking, Window window) {
        this.docking = docking;
        this.window = window;
        root = docking.createRoot(window);
    }

    Window getWindow() {
        return window;
    }

    JComponent getComponent() {
        return root.getRootPanel();
    }

    List<DockingPanel> getLeaves() {
        return leaves;
    }

    /** Whether the components have the splits and tabs of {@code node}, regardless of sizes and selected tabs. */
    boolean hasStructure(DockNode node, Function<String, PanelDockable> dockables) {
        return root.getPanel() != null && hasStructure(root.getPanel(), node, dockables);
    }

    /** Removes all components, so that their panels can be added to any window. */
    void clear() {
        updating = true;
        root.removeChild(root.getPanel());
        for (DockingPanel leaf : leaves) {
            // The library's own removal fails on a toolkit without drag gesture recognizers.
            if (leaf instanceof GroupView group) {
                group.getTabs().removeAll();
            }
        }
        dockedWrappers.forEach(wrapper -> wrapper.setParent(null));
        dockedWrappers.clear();
        leaves.clear();
        updating = false;
    }

    /** Displays {@code node}. This view must be clear, or have the structure of {@code node}. */
    void showTree(DockNode node, PanelSet panels, Function<String, PanelDockable> dockables) {
        updating = true;
        if (root.getPanel() == null) {
            root.setPanel(createComponent(node, panels, dockables));
        }
        updateComponent(root.getPanel(), node);
        updating = false;
    }

    private static boolean hasStructure(
            DockingPanel component, DockNode node, Function<String, PanelDockable> dockables) {
        return switch (node) {
            case Split split ->
                component instanceof SplitView view
                        && view.isVertical() == split.vertical()
                        && hasStructure(view.getLeft(), split.first(), dockables)
                        && hasStructure(view.getRight(), split.second(), dockables);
            case Group group when group.contains(DockNode.DOCUMENTS_ID) -> component instanceof DockedSimplePanel;
            case Group group ->
                component instanceof GroupView view
                        && view.getDockables().stream()
                                .map(DockableWrapper::getDockable)
                                .toList()
                                .equals(group.panelIds().stream().map(dockables).toList());
        };
    }

    private DockingPanel createComponent(DockNode node, PanelSet panels, Function<String, PanelDockable> dockables) {
        if (node instanceof Split split) {
            SplitView view = new SplitView(
                    docking,
                    window,
                    split,
                    size -> panels.updateArrangement(
                            arrangement -> arrangement.withSplitSize(split.listPanelIds(), size)));
            view.setLeft(createComponent(split.first(), panels, dockables));
            view.setRight(createComponent(split.second(), panels, dockables));
            return view;
        }
        List<PanelDockable> groupDockables =
                node.listPanelIds().stream().map(dockables).toList();
        groupDockables.forEach(PanelDockable::synchronizeTheme);
        List<DockableWrapper> wrappers =
                groupDockables.stream().map(docking::getWrapper).toList();
        wrappers.forEach(wrapper -> wrapper.setWindow(window));
        dockedWrappers.addAll(wrappers);
        DockingPanel leaf;
        if (node.contains(DockNode.DOCUMENTS_ID)) {
            leaf = new DockedSimplePanel(docking, wrappers.getFirst(), "");
            leaf.setMinimumSize(new Dimension());
        } else {
            leaf = new GroupView(docking, wrappers, panels, panelId -> {
                if (!updating && root.isShowing() && !docking.isDragging()) {
                    panels.getPanel(panelId).reveal();
                }
            });
        }
        leaves.add(leaf);
        return leaf;
    }

    private static void updateComponent(DockingPanel component, DockNode node) {
        if (node instanceof Split split && component instanceof SplitView view) {
            view.setSplit(split);
            updateComponent(view.getLeft(), split.first());
            updateComponent(view.getRight(), split.second());
        } else if (node instanceof Group group && component instanceof GroupView view) {
            view.getTabs().setSelectedIndex(group.panelIds().indexOf(group.selectedId()));
        }
    }
}
