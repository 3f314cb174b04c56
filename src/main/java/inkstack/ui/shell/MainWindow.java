package inkstack.ui.shell;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.Signal;
import inkstack.editor.UserPreferences;
import inkstack.ui.canvas.CanvasCommands;
import inkstack.ui.canvas.CanvasView;
import inkstack.ui.dock.FloatingPanelWindow;
import inkstack.ui.dock.Workspace;
import inkstack.ui.documents.DocumentArea;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.CustomView;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Workbench;
import inkstack.ui.widgets.Workbench.DockPosition;
import inkstack.ui.widgets.Workbench.DockedPanel;
import inkstack.ui.widgets.Workbench.Strip;
import inkstack.ui.widgets.WorkspaceLayout;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The editor's main window, which lays out the panels that features dock into it. */
public final class MainWindow implements Workbench {
    private final Editor editor;
    private final JFrame frame = new JFrame("Inkstack");
    private final CanvasView canvas;
    private final Workspace workspace;
    private final DocumentArea documentArea;
    /**
     * Holds the workspace and the welcome view. An inactive one is hidden instead of removed, so that it receives
     * theme changes.
     */
    private final JPanel pages = new JPanel(new CardLayout());

    private @Nullable JComponent welcomeView;
    private final Signal shownSignal = new Signal();
    private final Signal closedSignal = new Signal();
    private final ShortcutDispatcher shortcutDispatcher;

    public MainWindow(Editor editor) {
        this.editor = editor;
        canvas = new CanvasView(editor, () -> UIScale.getSystemScaleFactor(frame.getGraphicsConfiguration()));
        shortcutDispatcher =
                new ShortcutDispatcher(frame, editor, canvas, PendingInput.install(this), this::focusCanvas);
        restoreWindowBounds();
        documentArea = new DocumentArea(editor, canvas);
        workspace = new Workspace(editor, frame, this::getExpectedSize, documentArea.getComponent());
        pages.add(new JPanel());
        pages.add(workspace.getComponent());
        frame.add(pages);
        frame.add(new StatusBar(editor, documentArea.getActiveCustomView()).getComponent(), BorderLayout.SOUTH);
        frame.setJMenuBar(MainMenuBar.of(editor.getCommands()));
        frame.setName("Inkstack");
        CanvasCommands.install(editor, canvas, documentArea.getActiveCustomView()::get);
        ShellCommands.install(this);
        addWindowListeners();
    }

    /** Shows the window. The view from {@code welcomeFactory} replaces the workspace while no document is open. */
    public void showWindow(Supplier<JComponent> welcomeFactory) {
        Runnable updatePage = () -> {
            if (!editor.getOpenDocuments().isEmpty()) {
                showPage(workspace.getComponent());
            } else if (welcomeView != null) {
                showPage(welcomeView);
            } else if (editor.getTasks().getRunningTasks().get().isEmpty()) {
                // Created only when no task is running, because a file that is still loading would replace it
                // immediately.
                welcomeView = welcomeFactory.get();
                showPage(welcomeView);
                workspace.schedulePrebuild();
            }
        };
        Runnable showActiveDocument = () -> {
            workspace.updateForActiveDocument();
            boolean wasVisible = workspace.getComponent().isVisible();
            updatePage.run();
            if (!wasVisible) {
                focusCanvas();
            }
        };
        editor.onDocumentListChange(showActiveDocument);
        showActiveDocument.run();
        editor.getTasks().getRunningTasks().onChange(() -> SwingUtilities.invokeLater(updatePage));
        editor.watchValue(
                () -> !editor.getOpenDocuments().isEmpty()
                        ? DocumentArea.formatTitle(editor.getActiveDocument()) + " – Inkstack"
                        : "Inkstack",
                frame::setTitle);
        frame.setIconImages(Icons.getWindowIcons());
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(shortcutDispatcher);
        showFrame();
    }

    @Override
    public Editor getEditor() {
        return editor;
    }

    @Override
    public JFrame getWindow() {
        return frame;
    }

    @Override
    public CanvasHost getCanvas() {
        return canvas;
    }

    @Override
    public DockedPanel addDockedPanel(
            DockPosition position, String title, Supplier<? extends JComponent> contentFactory) {
        return workspace.getSpriteLayout().addDockedPanel(position, title, contentFactory);
    }

    @Override
    public void setStripContent(Strip strip, Supplier<? extends JComponent> contentFactory) {
        workspace.getSpriteLayout().setStripContent(strip, contentFactory);
    }

    @Override
    public WorkspaceLayout getSceneLayout() {
        return workspace.getSceneLayout();
    }

    @Override
    public void setSceneViewport(
            Supplier<? extends JComponent> viewportFactory,
            Function<SceneDocument, ? extends JComponent> inactiveFactory) {
        documentArea.setSceneViewport(viewportFactory, inactiveFactory);
    }

    @Override
    public ObservableProperty<Boolean> getReadyProperty() {
        return workspace.getReadyProperty();
    }

    @Override
    public void onShown(Runnable action) {
        shownSignal.subscribe(action);
    }

    @Override
    public void onClosed(Runnable action) {
        closedSignal.subscribe(action);
    }

    @Override
    public void showCustomView(EditorDocument document, CustomView view) {
        documentArea.showView(document, Optional.of(view));
    }

    @Override
    public void showCanvas(EditorDocument document) {
        documentArea.showView(document, Optional.empty());
    }

    @Override
    public ObservableProperty<Optional<CustomView>> getActiveCustomView() {
        return documentArea.getActiveCustomView();
    }

    private void focusCanvas() {
        JComponent editingComponent = documentArea.getEditingComponent();
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow() instanceof FloatingPanelWindow) {
            editingComponent.requestFocus();
        } else {
            editingComponent.requestFocusInWindow();
        }
    }

    /** Applies the stored size and state. The first window fills the screen. */
    private void restoreWindowBounds() {
        Rectangle screenBounds = getScreenBounds();
        UserPreferences preferences = editor.getPreferences();
        frame.setMinimumSize(new Dimension(Math.min(screenBounds.width, 900), Math.min(screenBounds.height, 560)));
        frame.setSize(
                Math.min(screenBounds.width, preferences.getInt("window.width", screenBounds.width)),
                Math.min(screenBounds.height, preferences.getInt("window.height", screenBounds.height)));
        frame.setLocationRelativeTo(null);
        frame.setExtendedState(preferences.getInt("window.state", JFrame.MAXIMIZED_BOTH) & JFrame.MAXIMIZED_BOTH);
    }

    /**
     * Shows the frame in its extended state. On X11, AWT can compute the position of a frame that is mapped maximized
     * from estimated insets and never correct it, which offsets menus and dialogs. So it is maximized after mapping.
     */
    private void showFrame() {
        int extendedState = frame.getExtendedState();
        if (SystemInfo.isLinux) {
            frame.setExtendedState(JFrame.NORMAL);
        }
        frame.setVisible(true);
        frame.setExtendedState(extendedState);
    }

    /** Returns the window's size or, before it is shown, the size that it will have. */
    private Dimension getExpectedSize() {
        return !frame.isShowing() && frame.getExtendedState() == JFrame.MAXIMIZED_BOTH
                ? getScreenBounds().getSize()
                : frame.getSize();
    }

    private static Rectangle getScreenBounds() {
        return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }

    private void showPage(JComponent page) {
        if (page.getParent() == null) {
            pages.add(page);
        }
        for (Component child : pages.getComponents()) {
            child.setVisible(child.equals(page));
        }
    }

    private void addWindowListeners() {
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                focusCanvas();
                shownSignal.fire();
            }

            @Override
            public void windowDeactivated(WindowEvent event) {
                canvas.releaseInput();
                // The opposite window is null if it belongs to another application.
                if (event.getOppositeWindow() == null) {
                    savePreferences();
                }
            }

            @Override
            public void windowClosing(WindowEvent event) {
                editor.getCommands().run("file.quit");
            }

            @Override
            public void windowClosed(WindowEvent event) {
                KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(shortcutDispatcher);
                savePreferences();
                workspace.dispose();
                closedSignal.fire();
            }
        });
    }

    private void savePreferences() {
        UserPreferences preferences = editor.getPreferences();
        preferences.put("window.state", frame.getExtendedState());
        if (frame.getExtendedState() == JFrame.NORMAL) {
            preferences.put("window.width", frame.getWidth());
            preferences.put("window.height", frame.getHeight());
        }
        editor.getStatus().runReportingErrors(preferences::save);
    }
}
