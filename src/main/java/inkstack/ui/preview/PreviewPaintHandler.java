package inkstack.ui.preview;

import inkstack.editor.Editor;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SurfacePainter;
import inkstack.editor.tools.TexelTool;
import inkstack.editor.tools.ToolManager;
import java.awt.Cursor;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Paints on the pinned scene with the left button, and consumes the mouse events that it uses. */
final class PreviewPaintHandler extends MouseAdapter {
    static final String HINT = "Drag: paint · Alt+click: pick a color · Right-drag: orbit · WASD: move · Wheel: zoom";

    private final PreviewViewport viewport;
    private final PreviewModel preview;
    private final Editor editor;
    private final SurfacePainter painter;
    private @Nullable Gesture gesture;
    private boolean pressed;

    private PreviewPaintHandler(PreviewViewport viewport, PreviewModel preview, SurfacePainter painter) {
        this.viewport = viewport;
        this.preview = preview;
        this.painter = painter;
        editor = preview.getEditor();
    }

    /** Must precede {@link PreviewInputHandler#install}. */
    static void install(PreviewViewport viewport, PreviewModel preview, SurfacePainter painter) {
        PreviewPaintHandler handler = new PreviewPaintHandler(viewport, preview, painter);
        viewport.addMouseListener(handler);
        viewport.addMouseMotionListener(handler);
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    handler.endGesture(Gesture::cancel);
                }
            }
        });
        preview.getPaintingProperty()
                .bind(painting ->
                        viewport.setCursor(painting ? Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR) : null));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        endGesture(Gesture::cancel);
        if (!preview.getPaintingProperty().get() || event.getButton() != MouseEvent.BUTTON1) {
            return;
        }
        pressed = true;
        TexelTool tool = event.isAltDown()
                ? TexelTool.EYEDROPPER
                : TexelTool.findTool(ToolManager.of(editor).getSelectedTool().get())
                        .orElse(null);
        if (tool == null) {
            editor.getStatus().showWarning("Choose the pencil, eraser, bucket or eyedropper to paint in the preview");
            return;
        }
        editor.getStatus().runReportingErrors(() -> {
            editor.commitPendingInput(editor.getActiveDocument());
            gesture = painter.beginStroke(tool, viewport::pickSurface, toPointer(event));
        });
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Gesture current = gesture;
        if (pressed) {
            event.consume();
        }
        if (current != null) {
            editor.getStatus().runReportingErrors(() -> current.drag(toPointer(event)));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1) {
            pressed = false;
            endGesture(current -> current.finish(toPointer(event)));
        }
    }

    private void endGesture(Consumer<Gesture> finalCall) {
        Gesture current = gesture;
        gesture = null;
        if (current != null) {
            editor.getStatus().runReportingErrors(() -> finalCall.accept(current));
        }
    }

    private static PointerState toPointer(MouseEvent event) {
        return PointerState.ofPixel(event.getX(), event.getY());
    }
}
