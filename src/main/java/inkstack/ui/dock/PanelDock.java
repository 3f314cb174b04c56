package inkstack.ui.dock;

import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.dock.PanelArrangement.FloatingTree;
import inkstack.ui.widgets.Theme;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Displays a {@link PanelSet} in the main window and in floating windows. Creating it loads the docking library. */
final class PanelDock {
    /** The size of the window that follows the pointer in a drag, small enough to leave the drop target visible. */
    private static final Dimension DRAG_IMAGE_SIZE = new Dimension(160, 28);

    private final JFrame mainWindow;
    private final Runnable dragListener;
    private final DockingAdapter docking;
    private final DockTreeView mainView;
    private final PanelDockable documentsPlaceholder;
    private final Map<PanelSet.Panel, PanelDockable> dockables = new HashMap<>();
    /** The floating windows, each with the panels that it displays. */
    private Map<DockTreeView, List<String>> floatingViews = new LinkedHashMap<>();

    private PanelSet panels;
    private PanelArrangement arrangement;
    private boolean floatingVisible;
    private boolean buildingIncrementally = true;
    private boolean updating;
    private boolean updateRequested;
    private @Nullable PanelDrag drag;

    /** {@code dragListener} runs when a drag changes {@link #computeDisplayedRoot}. */
    PanelDock(JFrame mainWindow, PanelSet initialPanels, Runnable dragListener) {
        this.mainWindow = mainWindow;
        this.dragListener = dragListener;
        panels = initialPanels;
        arrangement = panels.computeVisibleArrangement();
        docking = new DockingAdapter(mainWindow, this::beginDrag, this::finishDrag);
        mainView = new DockTreeView(docking, mainWindow);
        documentsPlaceholder = registerDockable(DockNode.DOCUMENTS_ID, JPanel::new);
    }

    JComponent getComponent() {
        return mainView.getComponent();
    }

    /** Returns the main window's tree, without a panel that is being dragged. */
    DockNode computeDisplayedRoot() {
        String draggedId = drag == null ? "" : drag.getPanelId();
        return arrangement.root().retainPanels(id -> !id.equals(draggedId)).orElseThrow();
    }

    /** Displays the current arrangement of {@code newPanels}. Only a window whose structure changed is rebuilt. */
    void showPanels(PanelSet newPanels, boolean showFloating) {
        panels = newPanels;
        floatingVisible = showFloating;
        updateViews();
    }

    /**
     * Creates the content of one selected panel. Once this returns false for lack of one, each panel is built as soon
     * as it is selected.
     */
    boolean buildNextPanel() {
        buildingIncrementally = listSelectedDockables().stream().anyMatch(PanelDockable::buildContent);
        return buildingIncrementally;
    }

    void dispose() {
        clearViews();
        docking.uninitialize();
    }

    private void clearViews() {
        mainView.clear();
        floatingViews.keySet().forEach(DockTreeView::clear);
    }

    private void updateViews() {
        updateRequested = true;
        // A panel's content may change the arrangement while it is created or displayed.
        if (updating || drag != null) {
            return;
        }
        updating = true;
        try {
            while (updateRequested) {
                updateRequested = false;
                arrangement = panels.computeVisibleArrangement();
                showArrangement();
                if (!buildingIncrementally) {
                    listSelectedDockables().forEach(PanelDockable::buildContent);
                }
            }
        } finally {
            updating = false;
        }
    }

    private void showArrangement() {
        List<DockTreeView> unusedViews = new ArrayList<>(floatingViews.keySet());
        Map<DockTreeView, FloatingTree> trees = new LinkedHashMap<>();
        for (FloatingTree tree : floatingVisible ? arrangement.floatingTrees() : List.<FloatingTree>of()) {
            DockTreeView view = unusedViews.stream()
                    .filter(candidate -> listPanelIds(candidate).stream().anyMatch(tree.root()::contains))
                    .findFirst()
                    .orElseGet(this::createFloatingView);
            unusedViews.remove(view);
            trees.put(view, tree);
        }
        // Every changed window is cleared before any is filled, since a panel may move between them.
        floatingViews = new LinkedHashMap<>();
        for (DockTreeView view : unusedViews) {
            view.clear();
            view.getWindow().dispose();
        }
        clearIfChanged(mainView, arrangement.root());
        trees.forEach((view, tree) -> clearIfChanged(view, tree.root()));
        mainView.showTree(arrangement.root(), panels, this::getDockable);
        trees.forEach((view, tree) -> {
            floatingViews.put(view, tree.root().listPanelIds());
            view.showTree(tree.root(), panels, this::getDockable);
            FloatingPanelWindow window = (FloatingPanelWindow) view.getWindow();
            window.setTitle(String.join(", ", tree.root().listPanelIds()));
            window.setLayoutBounds(tree.bounds());
            if (!window.isVisible()) {
                window.setVisible(true);
            }
        });
    }

    private void clearIfChanged(DockTreeView view, DockNode root) {
        if (!view.hasStructure(root, this::getDockable)) {
            view.clear();
        }
    }

    private List<String> listPanelIds(DockTreeView floatingView) {
        return floatingViews.getOrDefault(floatingView, List.of());
    }

    private DockTreeView createFloatingView() {
        FloatingPanelWindow window = new FloatingPanelWindow(mainWindow);
        DockTreeView view = new DockTreeView(docking, window);
        window.add(view.getComponent());
        window.addListeners(
                bounds -> listPanelIds(view).stream()
                        .findFirst()
                        .ifPresent(id -> panels.updateArrangement(previous -> previous.withFloatingBounds(id, bounds))),
                () -> listPanelIds(view).forEach(id -> panels.getPanel(id).setFloating(false)));
        return view;
    }

    private List<PanelDockable> listSelectedDockables() {
        return Stream.concat(
                        Stream.of(arrangement.root()),
                        arrangement.floatingTrees().stream().map(FloatingTree::root))
                .flatMap(DockNode::streamGroups)
                .map(group -> getDockable(group.selectedId()))
                .toList();
    }

    private PanelDockable getDockable(String panelId) {
        return panelId.equals(DockNode.DOCUMENTS_ID)
                ? documentsPlaceholder
                : dockables.computeIfAbsent(
                        panels.getPanel(panelId), panel -> registerDockable(panelId, panel::createContent));
    }

    private PanelDockable registerDockable(String title, Supplier<JComponent> contentFactory) {
        // Sprites and scenes may each have a panel with this title.
        PanelDockable dockable =
                new PanelDockable(title + "#" + docking.getDockables().size(), title, contentFactory);
        docking.registerDockable(dockable);
        return dockable;
    }

    private void beginDrag(PanelDockable dockable) {
        List<DockTreeView> views = new ArrayList<>(floatingViews.keySet());
        views.add(mainView);
        drag = new PanelDrag(dockable.getTabText(), dockable.getSize(), views);
        if (SwingUtilities.getWindowAncestor(dockable) instanceof JFrame dragImage) {
            // The library disposes this window at the drop. On X11, that can deadlock AWT if the window contains a drop
            // target, such as a text field, so it must not keep the panel.
            dragImage.getContentPane().removeAll();
            dragImage.add(new JLabel(dockable.getTabText(), JLabel.CENTER));
            dragImage.getRootPane().setBorder(BorderFactory.createLineBorder(Theme.getAccentColor()));
            dragImage.setSize(UIScale.scale(DRAG_IMAGE_SIZE));
            dragImage.validate();
        }
        // The library has selected another tab in the dragged panel's group.
        views.stream()
                .flatMap(view -> view.getLeaves().stream())
                .filter(leaf -> leaf instanceof GroupView && leaf.isShowing())
                .forEach(leaf -> getDockable(((GroupView) leaf).getSelectedId()).buildContent());
        dragListener.run();
    }

    private void finishDrag() {
        if (drag == null) {
            return;
        }
        UnaryOperator<PanelArrangement> change = drag.finish();
        // The library uses the source window until this callback returns.
        SwingUtilities.invokeLater(() -> {
            panels.updateArrangement(change);
            // The library has removed the panel from components that still refer to it.
            clearViews();
            drag = null;
            updateViews();
            dragListener.run();
        });
    }
}
