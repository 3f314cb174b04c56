package inkstack.ui.dock;

import io.github.andrewauclair.moderndocking.Dockable;
import io.github.andrewauclair.moderndocking.DockableTabPreference;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.api.DockingStateAPI;
import io.github.andrewauclair.moderndocking.api.RootDockingPanelAPI;
import io.github.andrewauclair.moderndocking.floating.Floating;
import io.github.andrewauclair.moderndocking.internal.DockableWrapper;
import io.github.andrewauclair.moderndocking.internal.DockingInternal;
import io.github.andrewauclair.moderndocking.internal.InternalRootDockingPanel;
import io.github.andrewauclair.moderndocking.layouts.WindowLayout;
import io.github.andrewauclair.moderndocking.settings.Settings;
import java.awt.Window;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.UIManager;

/**
 * Configures Modern Docking to report drags instead of applying them, so that the layout model stays authoritative.
 *
 * <p>The library's drop overlay and floating frames are not used. The overlay is a translucent window, which is black on
 * X11 without a compositor, and the frames have no owner, so they disappear behind the main window.
 */
final class DockingAdapter extends DockingAPI {
    static {
        Settings.setDefaultTabPreference(DockableTabPreference.TOP_ALWAYS);
        Settings.setActiveHighlighterEnabled(false);
        Settings.useExistingDragThreshold(true);
    }

    private final Consumer<PanelDockable> dragStartListener;
    private final DockingStateAPI dockingState;
    private final Map<Window, InternalRootDockingPanel> rootPanels =
            DockingInternal.get(this).getRootPanels();

    DockingAdapter(JFrame mainWindow, Consumer<PanelDockable> dragStartListener, Runnable dropListener) {
        super(mainWindow);
        this.dragStartListener = dragStartListener;
        // After a theme change, the library's listener would update each panel again for every split that contains it.
        Stream.of(UIManager.getPropertyChangeListeners())
                .filter(listener -> listener.getClass().getNestHost().equals(DockingAPI.class))
                .forEach(UIManager::removePropertyChangeListener);
        dockingState = new DockingStateAPI(this) {
            // Without a drop overlay or floating frames, the library ends every drag with this call.
            @Override
            public void restoreWindowLayout(Window window, WindowLayout layout) {
                dropListener.run();
            }
        };
    }

    /** Creates the root panel of {@code window}, with no drop overlay. */
    InternalRootDockingPanel createRoot(Window window) {
        InternalRootDockingPanel root = new InternalRootDockingPanel(this, new RootDockingPanelAPI() {
            private static final long serialVersionUID = 1;

            @Override
            public Window getWindow() {
                return window;
            }
        });
        rootPanels.put(window, root);
        return root;
    }

    /** Whether the user is dragging a panel. */
    boolean isDragging() {
        return Floating.isFloating();
    }

    DockableWrapper getWrapper(Dockable dockable) {
        return DockingInternal.get(this).getWrapper(dockable);
    }

    @Override
    public DockingStateAPI getDockingState() {
        return dockingState;
    }

    /** Called when {@code window} is disposed. Its panels are undocked by {@link DockTreeView#clear} instead. */
    @Override
    public void deregisterDockingPanel(Window window) {
        rootPanels.remove(window);
    }

    @Override
    public void undock(Dockable dockable) {
        super.undock(dockable);
        if (isDragging()) {
            dragStartListener.accept((PanelDockable) dockable);
        }
    }
}
