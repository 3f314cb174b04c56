package inkstack.ui.canvas;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.HeightLayers;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.Viewport;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Paints the active document. Only the visible region is rendered, and an edit repaints only its dirty region. */
public final class CanvasView extends JPanel implements CanvasHost {
    private static final long serialVersionUID = 1;
    private static final int OVERLAY_MARGIN = 6;

    private final transient Editor editor;
    private final transient List<Overlay> overlays = new ArrayList<>();
    private final transient List<Supplier<List<OnionSkinImage>>> onionSkinSources = new ArrayList<>();
    private final transient CanvasInputHandler inputHandler;
    private final transient DoubleSupplier systemScale;
    private transient Function<DocumentSnapshot, List<Layer>> layerSelector =
            snapshot -> snapshot.sprite().layers();
    private transient CanvasRenderState renderState;
    private transient Signal.Subscription viewportSubscription = () -> {};

    /** The sprite bounds of a document when the canvas last displayed it. */
    private final transient DocumentLocal<Rect> lastPaintedBounds = new DocumentLocal<>(() -> Rect.EMPTY);

    /**
     * Creates the canvas.
     *
     * @param systemScale supplies the device pixels per Swing pixel of the screen that displays the canvas
     */
    public CanvasView(Editor editor, DoubleSupplier systemScale) {
        this.editor = editor;
        this.systemScale = systemScale;
        renderState = createRenderState();
        Widgets.withName(this, "Canvas");
        setFocusable(true);
        // Key presses on the canvas are shortcuts, which an input method would treat as the start of a composition.
        enableInputMethods(false);
        inputHandler = new CanvasInputHandler(editor, this);
        editor.watchValue(editor::getDocument, document -> {
            viewportSubscription.cancel();
            viewportSubscription = document.getViewport().onChange(this::repaint);
            repaint();
        });
        editor.watchValue(
                () -> List.of(editor.getSprite().getBounds(), PixelRatio.of(editor.getSprite())), _ -> repaint());
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().grid(),
                        editor.getDisplayOptions().getGridVisible().get(),
                        editor.getDisplayOptions().getTiling().get()),
                _ -> repaint());
        editor.onChange(() -> {
            CanvasRenderState previousState = renderState;
            renderState = createRenderState();
            repaintArea(renderState.computeDirtyRegion(previousState));
        });
    }

    /**
     * Handles Space, Escape and the modifier keys, whichever panel has the focus. Returns true if the event is
     * consumed.
     */
    public boolean handleKey(KeyEvent event) {
        return inputHandler.handleKey(event);
    }

    /** Resets the state of pressed keys and finishes any gesture. Called when the window loses the focus. */
    public void releaseInput() {
        inputHandler.releaseInput();
    }

    @Override
    public void addOverlay(Overlay overlay) {
        overlays.add(overlay);
    }

    @Override
    public void addOnionSkinSource(Supplier<List<OnionSkinImage>> onionSkinSource) {
        onionSkinSources.add(onionSkinSource);
    }

    @Override
    public void setLayerSelector(Function<DocumentSnapshot, List<Layer>> selector) {
        layerSelector = selector;
    }

    @Override
    public void repaintArea(Rect area) {
        if (!area.isEmpty()) {
            repaintArea(this, getViewport(), renderState.bounds(), area);
        }
    }

    /** Repaints {@code area} of the sprite that {@code component} displays, in each tiled copy. */
    void repaintArea(JComponent component, Viewport viewport, Rect spriteBounds, Rect area) {
        if (area.isEmpty()) {
            return;
        }
        double scale = getSystemScale();
        for (Point tileOffset : getTileOffsets(spriteBounds)) {
            Rect deviceBounds = viewport.toDevice(area.translate(tileOffset.x(), tileOffset.y()))
                    .grow((int) (OVERLAY_MARGIN * getDisplayScale()));
            component.repaint(
                    (int) (deviceBounds.x() / scale),
                    (int) (deviceBounds.y() / scale),
                    (int) (deviceBounds.width() / scale) + 2,
                    (int) (deviceBounds.height() / scale) + 2);
        }
    }

    @Override
    public void repaintAll() {
        renderState = createRenderState();
        repaint();
    }

    @Override
    public void zoomTo(Rect area) {
        editor.getDocument()
                .getViewport()
                .set(getViewport().zoomToFit(area.grow(Math.max(8, Math.max(area.width(), area.height()) / 4))));
    }

    @Override
    public void setToolCursor(Cursor cursor) {
        inputHandler.setToolCursor(cursor);
    }

    @Override
    public double getDisplayScale() {
        return getSystemScale() * UIScale.getUserScaleFactor();
    }

    @Override
    public JComponent getComponent() {
        return this;
    }

    double getSystemScale() {
        return systemScale.getAsDouble();
    }

    /**
     * Returns the active document's viewport, resized to this component. It stays fitted until the user zooms or pans.
     */
    Viewport getViewport() {
        EditorDocument document = editor.getDocument();
        Rect previousBounds = lastPaintedBounds.get(document);
        if (getWidth() > 0 && getHeight() > 0) {
            lastPaintedBounds.set(document, document.getSprite().getBounds());
        }
        updateViewport(document.getViewport(), this, document.getSprite(), previousBounds);
        if (isShowing() && getWidth() > 0 && getHeight() > 0) {
            document.takeRequestedZoom()
                    .ifPresent(area -> document.getViewport().update(viewport -> viewport.zoomToFit(area)));
        }
        return document.getViewport().get();
    }

    /** Resizes {@code viewport} to {@code component}, and refits it if it was fitted to {@code previousBounds}. */
    Viewport updateViewport(
            ObservableProperty<Viewport> viewport, JComponent component, Sprite sprite, Rect previousBounds) {
        int width = (int) (component.getWidth() * getSystemScale());
        int height = (int) (component.getHeight() * getSystemScale());
        if (width > 0 && height > 0) {
            Viewport previous = viewport.get();
            Viewport resized = previous.withPixelRatio(PixelRatio.of(sprite)).withSize(width, height);
            boolean fitted = previousBounds.isEmpty()
                    || previous.equals(Viewport.UNINITIALIZED)
                    || previous.equals(previous.zoomToFit(previousBounds));
            viewport.set(fitted ? resized.zoomToFit(sprite.getBounds()) : resized.panToKeepVisible(sprite.getBounds()));
        }
        return viewport.get();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        paintDocument(graphics, this, getViewport(), renderState, overlays);
    }

    /** Paints {@code state} over the whole of {@code component}. */
    void paintDocument(
            Graphics graphics,
            JComponent component,
            Viewport viewport,
            CanvasRenderState state,
            List<Overlay> visibleOverlays) {
        graphics.setColor(Theme.getCanvasColor());
        graphics.fillRect(0, 0, component.getWidth(), component.getHeight());
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics,
                0,
                0,
                component.getWidth(),
                component.getHeight(),
                (g, x, y, width, height, _) -> {
                    g.translate(x, y);
                    g.clipRect(0, 0, width, height);
                    for (Point tileOffset : getTileOffsets(state.bounds())) {
                        paintSprite(g, state, viewport.panBySpritePixels(tileOffset.x(), tileOffset.y()));
                    }
                    Rect borderBounds = viewport.toDevice(state.bounds());
                    g.setColor(Theme.getBorderColor());
                    g.drawRect(
                            borderBounds.x() - 1,
                            borderBounds.y() - 1,
                            borderBounds.width() + 1,
                            borderBounds.height() + 1);
                    for (Overlay overlay : visibleOverlays) {
                        Graphics2D overlayGraphics = (Graphics2D) g.create();
                        overlay.paint(overlayGraphics, viewport);
                        overlayGraphics.dispose();
                    }
                    g.translate(-x, -y);
                });
    }

    private void paintSprite(Graphics2D g, CanvasRenderState state, Viewport viewport) {
        Rect area =
                viewport.toSprite(PixelArtGraphics.toRect(g.getClipBounds())).intersect(state.bounds());
        if (!area.isEmpty()) {
            state.paint(
                    g,
                    viewport,
                    area,
                    new CanvasRenderState.Checkerboard(
                            editor.getSettings().checkerSize.get(),
                            Theme.getCheckerColor(false).getRGB(),
                            Theme.getCheckerColor(true).getRGB()));
        }
    }

    /**
     * Returns the offsets at which the sprite is drawn: the origin and, in tiled mode, those of the adjacent copies.
     */
    private List<Point> getTileOffsets(Rect spriteBounds) {
        return editor.getDisplayOptions().getTiling().get().getCopyOffsets(spriteBounds);
    }

    private CanvasRenderState createRenderState() {
        List<OnionSkinImage> onionSkins = onionSkinSources.stream()
                .flatMap(source -> source.get().stream())
                .toList();
        return createRenderState(editor.getDocument(), onionSkins);
    }

    CanvasRenderState createRenderState(EditorDocument document, List<OnionSkinImage> onionSkins) {
        int frame = document.equals(editor.getDocument())
                ? editor.getDisplayedFrame()
                : document.getSnapshot().frame();
        return CanvasRenderState.of(
                document.getSprite(),
                HeightLayers.getDisplayedLayers(
                        layerSelector.apply(document.getSnapshot()),
                        document.getSnapshot().layerId()),
                frame,
                editor.getDisplayOptions().getDisplayPalette(document.getSprite(), frame),
                editor.getDisplayOptions().getVisionFilter().get(),
                onionSkins);
    }
}
