package inkstack.ui.widgets;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.util.Keyed;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** The main window's API for features that install commands and panels. */
public interface Workbench extends WorkspaceLayout {
    /** Where a panel goes in a layout that does not list it: it becomes a tab beside the main panel of that position. */
    enum DockPosition implements Keyed {
        LEFT_TOP("left-top"),
        LEFT_BOTTOM("left-bottom"),
        RIGHT_TOP("right-top"),
        RIGHT_BOTTOM("right-bottom"),
        BOTTOM("bottom");

        private final String key;

        DockPosition(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** A fixed strip around the canvas. Each has the preferred thickness of its component. */
    enum Strip {
        /** Along the window's left edge. */
        TOOLS,
        /** Along the window's top edge. */
        OPTIONS,
        /** Along the canvas's right edge. */
        BESIDE_CANVAS
    }

    /** A docked panel. */
    interface DockedPanel {
        /** Opens the panel and selects its tab. */
        void reveal();

        /** Hides the panel's tab group if the panel is showing; otherwise reveals the panel. */
        void toggle();

        boolean isShowing();

        /** Adds or removes the panel's tab, for a panel that applies only to some documents. */
        void setAvailable(boolean available);

        boolean isFloating();

        /** Reveals the panel in a floating window of its own, or at its position in the main window. */
        void setFloating(boolean floating);

        /** Creates a command that runs {@link #toggle}, and is checked while the panel is showing. */
        default Command createToggleCommand(String id, String label) {
            return Command.of(id, label, this::toggle).setCheckedCondition(this::isShowing);
        }
    }

    Editor getEditor();

    /** Returns the main window, which is the owner of dialogs. */
    JFrame getWindow();

    CanvasHost getCanvas();

    /** Returns the docks and strips that are shown while a scene tab is selected. Those of this object surround the canvas. */
    WorkspaceLayout getSceneLayout();

    /**
     * Sets the components that display scenes. {@code viewportFactory} is called when the first scene opens, and {@code
     * inactiveFactory} for each scene that is displayed read-only beside the active document.
     */
    void setSceneViewport(
            Supplier<? extends JComponent> viewportFactory,
            Function<SceneDocument, ? extends JComponent> inactiveFactory);

    /** Activates the tab of {@code document} that displays {@code view}, and opens it if necessary. */
    void showCustomView(EditorDocument document, CustomView view);

    /** Activates a tab that displays {@code document} on the canvas. */
    void showCanvas(EditorDocument document);

    /** Returns what the active tab displays in place of the canvas, if anything. */
    ObservableProperty<Optional<CustomView>> getActiveCustomView();

    /** Returns a property that becomes true once all panels are built, shortly after the window appears. */
    ObservableProperty<Boolean> getReadyProperty();

    /** Runs {@code action} once, after the window is first displayed. */
    void onShown(Runnable action);

    /** Runs {@code action} when the window is disposed. Use it to stop timers and threads. */
    void onClosed(Runnable action);

    default CommandRegistry getCommands() {
        return getEditor().getCommands();
    }
}
