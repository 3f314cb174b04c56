package inkstack.ui.canvas;

import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.Viewport;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JPanel;

/** Displays a sprite in a pane that is not active: with live edits, but without input, overlays or onion skins. */
public final class InactiveCanvas extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Editor editor;
    private final CanvasView canvas;
    private final transient EditorDocument document;
    private final transient ObservableProperty<Viewport> viewport;
    private transient CanvasRenderState renderState;
    private transient List<Object> geometry = List.of();
    private transient Signal.Subscription subscription = () -> {};

    /** {@code canvas} supplies the layer selection and the appearance. */
    public InactiveCanvas(
            Editor editor, CanvasView canvas, EditorDocument document, ObservableProperty<Viewport> viewport) {
        this.editor = editor;
        this.canvas = canvas;
        this.document = document;
        this.viewport = viewport;
        renderState = canvas.createRenderState(document, List.of());
        Widgets.withName(this, "Inactive canvas");
    }

    @Override
    public void addNotify() {
        super.addNotify();
        subscription = editor.onChange(this::repaintChanges);
        repaintChanges();
    }

    @Override
    public void removeNotify() {
        subscription.cancel();
        super.removeNotify();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        canvas.paintDocument(graphics, this, getViewport(), renderState, List.of());
    }

    private Viewport getViewport() {
        return canvas.updateViewport(viewport, this, document.getSprite(), renderState.bounds());
    }

    private void repaintChanges() {
        CanvasRenderState previousState = renderState;
        Sprite sprite = document.getSprite();
        canvas.updateViewport(viewport, this, sprite, previousState.bounds());
        renderState = canvas.createRenderState(document, List.of());
        List<Object> previousGeometry = geometry;
        geometry = List.of(
                viewport.get(),
                sprite.getBounds(),
                editor.getDisplayOptions().getTiling().get());
        if (geometry.equals(previousGeometry)) {
            canvas.repaintArea(
                    this, viewport.get(), renderState.bounds(), renderState.computeDirtyRegion(previousState));
        } else {
            repaint();
        }
    }
}
