package inkstack.ui.dock;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.raster.Rect;
import inkstack.ui.widgets.DropSide;
import inkstack.ui.widgets.Workbench.DockPosition;
import inkstack.ui.widgets.Workbench.DockedPanel;
import inkstack.ui.widgets.Workbench.Strip;
import inkstack.ui.widgets.WorkspaceLayout;
import java.awt.Dimension;
import java.awt.Window;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;

/** The panels and strips that are registered for one kind of document, and their arrangement. */
final class PanelSet implements WorkspaceLayout {
    private static final Dimension FLOATING_SIZE = new Dimension(520, 440);

    private final Window mainWindow;
    private final ObservableProperty<PanelArrangement> storedArrangement;
    private final Map<DockPosition, String> anchorIds;
    private final Map<String, Panel> panels = new LinkedHashMap<>();
    private final Map<Strip, Supplier<? extends JComponent>> stripFactories = new EnumMap<>(Strip.class);
    private final Signal changeSignal = new Signal();

    /** {@code anchorIds} names the panel whose group receives a panel that {@code storedArrangement} does not list. */
    PanelSet(
            Window mainWindow,
            ObservableProperty<PanelArrangement> storedArrangement,
            Map<DockPosition, String> anchorIds) {
        this.mainWindow = mainWindow;
        this.storedArrangement = storedArrangement;
        this.anchorIds = anchorIds;
        storedArrangement.onChange(changeSignal::fire);
    }

    @Override
    public DockedPanel addDockedPanel(
            DockPosition position, String title, Supplier<? extends JComponent> contentFactory) {
        Panel panel = new Panel(position, title, contentFactory);
        if (panels.putIfAbsent(title, panel) != null) {
            throw new IllegalArgumentException("A panel with the title \"" + title + "\" is already registered");
        }
        changeSignal.fire();
        return panel;
    }

    @Override
    public void setStripContent(Strip strip, Supplier<? extends JComponent> contentFactory) {
        stripFactories.put(strip, contentFactory);
    }

    Map<Strip, Supplier<? extends JComponent>> getStripFactories() {
        return stripFactories;
    }

    /** Adds a listener for changes of the arrangement and of the panels' availability. */
    void onChange(Runnable listener) {
        changeSignal.subscribe(listener);
    }

    List<Panel> listPanels() {
        return List.copyOf(panels.values());
    }

    Panel getPanel(String panelId) {
        return Objects.requireNonNull(panels.get(panelId), panelId);
    }

    PanelArrangement computeVisibleArrangement() {
        return computeArrangement().retainVisible(id -> panels.containsKey(id) && getPanel(id).available);
    }

    void updateArrangement(UnaryOperator<PanelArrangement> change) {
        storedArrangement.set(change.apply(computeArrangement()));
    }

    /** Returns the stored arrangement with a position for every registered panel. */
    private PanelArrangement computeArrangement() {
        PanelArrangement arrangement = storedArrangement.get();
        for (Panel panel : panels.values()) {
            DropSide side = switch (panel.position) {
                case LEFT_TOP, LEFT_BOTTOM -> DropSide.LEFT;
                case RIGHT_TOP, RIGHT_BOTTOM -> DropSide.RIGHT;
                case BOTTOM -> DropSide.BOTTOM;
            };
            arrangement = arrangement.addMissingPanel(panel.title, anchorIds.getOrDefault(panel.position, ""), side);
        }
        return arrangement;
    }

    /** A registered panel. */
    final class Panel implements DockedPanel {
        private final DockPosition position;
        private final String title;
        private final Supplier<? extends JComponent> contentFactory;
        private boolean available = true;

        private Panel(DockPosition position, String title, Supplier<? extends JComponent> contentFactory) {
            this.position = position;
            this.title = title;
            this.contentFactory = contentFactory;
        }

        String getTitle() {
            return title;
        }

        JComponent createContent() {
            return contentFactory.get();
        }

        boolean isAvailable() {
            return available;
        }

        void close() {
            updateArrangement(arrangement -> arrangement.withClosed(title, true));
        }

        @Override
        public void reveal() {
            updateArrangement(arrangement -> arrangement.revealPanel(title));
        }

        @Override
        public void toggle() {
            updateArrangement(
                    arrangement -> isShowing() ? arrangement.hideGroup(title) : arrangement.revealPanel(title));
        }

        @Override
        public boolean isShowing() {
            return computeVisibleArrangement()
                    .findGroup(title)
                    .filter(group -> group.selectedId().equals(title))
                    .isPresent();
        }

        @Override
        public void setAvailable(boolean available) {
            if (available != this.available) {
                this.available = available;
                changeSignal.fire();
            }
        }

        @Override
        public boolean isFloating() {
            return storedArrangement.get().isFloating(title);
        }

        @Override
        public void setFloating(boolean floating) {
            Dimension size = UIScale.scale(FLOATING_SIZE);
            int cascadeOffset = UIScale.scale(32)
                    * (1 + storedArrangement.get().floatingTrees().size());
            Rect bounds = new Rect(
                    mainWindow.getX() + mainWindow.getWidth() - size.width - cascadeOffset,
                    mainWindow.getY() + UIScale.scale(96) + cascadeOffset,
                    size.width,
                    size.height);
            updateArrangement(
                    arrangement -> floating ? arrangement.floatPanel(title, bounds) : arrangement.dockPanel(title));
        }
    }
}
