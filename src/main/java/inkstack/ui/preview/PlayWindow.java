package inkstack.ui.preview;

import inkstack.editor.ObservableProperty;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Theme;
import java.awt.Dimension;
import java.awt.GraphicsDevice;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.JFrame;
import javax.swing.WindowConstants;

/** A standalone window that runs a scene interactively. */
public final class PlayWindow {
    private static final Dimension DEFAULT_SIZE = new Dimension(1280, 720);

    private final JFrame frame = new JFrame();
    private final PreviewViewport viewport = new PreviewViewport("Scene");
    private final ObservableProperty<ViewSettings> settings;
    private final PreviewRequest request;

    private PlayWindow(PreviewRequest request) {
        this.request = request;
        settings = new ObservableProperty<>(ViewRegistry.copyCameraToAllViews(request));
    }

    /**
     * Opens the window. Must be called on the event thread.
     *
     * @param roleResolver assigns sprites to the roles of a request
     * @param onClosed runs after the window is disposed
     */
    public static JFrame open(
            String name, PreviewRequest request, UnaryOperator<PreviewRequest> roleResolver, Runnable onClosed) {
        Theme.install(Theme.Kind.DARK);
        PlayWindow window = new PlayWindow(request);
        window.settings.bind(settings -> {
            window.viewport
                    .getScheduler()
                    .setRequest(
                            _ -> roleResolver.apply(
                                    request.withSettings(settings).withFrame(request.frameIndex(), true)),
                            true);
            window.frame.setTitle(name + " · " + window.getView().getLabel()
                    + " — WASD: move · Arrows: orbit · Tab: next view · F11: full screen · Esc: quit");
        });
        window.showWindow(onClosed);
        return window.frame;
    }

    private ViewDefinition getView() {
        return ViewRegistry.resolveView(request.withSettings(settings.get()));
    }

    private void showWindow(Runnable onClosed) {
        PreviewInputHandler.install(viewport, this::getView, settings);
        viewport.setFocusTraversalKeysEnabled(false);
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                handleKeyPress(event.getKeyCode());
            }
        });
        viewport.setPreferredSize(DEFAULT_SIZE);
        frame.add(viewport);
        frame.setIconImages(Icons.getWindowIcons());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                onClosed.run();
            }
        });
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        viewport.requestFocusInWindow();
    }

    private void handleKeyPress(int keyCode) {
        List<ViewDefinition> views = ViewRegistry.getAll();
        GraphicsDevice screenDevice = frame.getGraphicsConfiguration().getDevice();
        switch (keyCode) {
            case KeyEvent.VK_TAB ->
                settings.update(previous -> previous.withView(
                        views.get((views.indexOf(getView()) + 1) % views.size()).getId()));
            case KeyEvent.VK_F11 ->
                screenDevice.setFullScreenWindow(screenDevice.getFullScreenWindow() == null ? frame : null);
            case KeyEvent.VK_ESCAPE -> frame.dispose();
            default -> {}
        }
    }
}
