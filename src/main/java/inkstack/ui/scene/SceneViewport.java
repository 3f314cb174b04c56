package inkstack.ui.scene;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.scene.SceneAssets;
import inkstack.editor.scene.SceneFrame;
import inkstack.editor.scene.SceneView;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows the frames of a {@link SceneView}. One frame is rendered at a time, and none while nothing changes. */
final class SceneViewport extends JComponent {
    private static final long serialVersionUID = 1;
    private static final int FRAME_INTERVAL_MILLIS = 16;

    private final transient List<SceneOverlay> overlays;
    private final transient SceneAssets assets;
    private final transient OneShotTimer frameTimer = new OneShotTimer(this::renderFrame);
    private final transient Signal frameSignal = new Signal();
    private final transient ObservableProperty<List<String>> messages = new ObservableProperty<>(List.of());
    private transient List<Signal.Subscription> subscriptions = List.of();
    private transient @Nullable SceneView view;
    /** The last frame with its overlays, in device pixels. */
    private transient @Nullable BufferedImage composedImage;

    private boolean frameStale;
    private boolean overlaysStale;

    SceneViewport(SceneAssets assets, List<SceneOverlay> overlays) {
        this.assets = assets;
        this.overlays = overlays;
        Widgets.withName(this, "Scene viewport");
        setOpaque(true);
        setFocusable(true);
        Listeners.onResized(this, this::requestFrame);
        addHierarchyListener(_ -> requestFrame());
        addPropertyChangeListener("graphicsConfiguration", _ -> requestFrame());
    }

    void setView(@Nullable SceneView newView) {
        subscriptions.forEach(Signal.Subscription::cancel);
        view = newView;
        composedImage = null;
        messages.set(List.of());
        subscriptions = newView == null
                ? List.of()
                : List.of(newView.onInvalidate(this::requestFrame), assets.watchSnapshot(this::requestFrame));
    }

    /** Returns {@link SceneFrame#messages} of the last frame. */
    ObservableProperty<List<String>> getMessages() {
        return messages;
    }

    /** Adds a listener that runs after each frame, while queries of the view do not wait. */
    void onFrameRendered(Runnable listener) {
        frameSignal.subscribe(listener);
    }

    void repaintOverlays() {
        overlaysStale = true;
        repaint();
    }

    @Override
    public void updateUI() {
        repaintOverlays();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (overlaysStale && view != null && !view.isRendering()) {
            composeImage(view);
        }
        graphics.setColor(Theme.getCanvasColor());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        if (composedImage != null) {
            ((Graphics2D) graphics)
                    .drawImage(
                            composedImage,
                            AffineTransform.getScaleInstance(1 / getDeviceScale(), 1 / getDeviceScale()),
                            null);
        }
    }

    /** Deferred, so that the changes of one event share a frame and the event's queries do not wait. */
    private void requestFrame() {
        if (!frameStale) {
            frameStale = true;
            SwingUtilities.invokeLater(this::renderFrame);
        }
    }

    private void renderFrame() {
        SceneView renderedView = view;
        if (renderedView != null && renderedView.isRendering()) {
            // The running frame may belong to another viewport, whose completion does not notify this one.
            frameTimer.schedule(FRAME_INTERVAL_MILLIS);
            return;
        }
        frameStale = false;
        frameTimer.cancel();
        if (renderedView == null || !isShowing() || getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        long startNanos = System.nanoTime();
        renderedView.renderFrame(getWidth(), getHeight(), getDeviceScale(), waitMillis -> {
            if (!renderedView.equals(view)) {
                return;
            }
            frameSignal.fire();
            composeImage(renderedView);
            repaint();
            if (frameStale) {
                SwingUtilities.invokeLater(this::renderFrame);
            } else if (waitMillis != SceneClock.NEVER) {
                frameTimer.schedule(Math.max(
                        1, Math.max(waitMillis, FRAME_INTERVAL_MILLIS) - (System.nanoTime() - startNanos) / 1_000_000));
            }
        });
    }

    private void composeImage(SceneView idleView) {
        overlaysStale = false;
        SceneFrame frame = idleView.getFrame().orElse(null);
        if (frame == null) {
            return;
        }
        int width = Math.max(1, (int) Math.ceil(getWidth() * getDeviceScale()));
        int height = Math.max(1, (int) Math.ceil(getHeight() * getDeviceScale()));
        if (composedImage == null || composedImage.getWidth() != width || composedImage.getHeight() != height) {
            composedImage = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        Graphics2D graphics = composedImage.createGraphics();
        graphics.setColor(Theme.getCanvasColor());
        graphics.fillRect(0, 0, width, height);
        graphics.scale(getDeviceScale(), getDeviceScale());
        graphics.drawImage(
                PixelArtGraphics.toBufferedImage(frame.image()),
                new AffineTransform(frame.scale(), 0, 0, frame.scale(), frame.left(), frame.top()),
                null);
        graphics.clip(new Rectangle2D.Double(
                frame.left(),
                frame.top(),
                frame.image().getWidth() * frame.scale(),
                frame.image().getHeight() * frame.scale()));
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setFont(Theme.getSmallFont());
        for (SceneOverlay overlay : overlays) {
            Graphics2D overlayGraphics = (Graphics2D) graphics.create();
            overlay.paintOverlay(overlayGraphics, idleView);
            overlayGraphics.dispose();
        }
        graphics.dispose();
        messages.set(frame.messages());
    }

    private double getDeviceScale() {
        return UIScale.getSystemScaleFactor(getGraphicsConfiguration());
    }
}
