package inkstack.ui.canvas;

import com.formdev.flatlaf.util.SystemInfo;
import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Point;
import inkstack.ui.widgets.GestureTracker;
import inkstack.ui.widgets.ShortcutKeys;
import java.awt.Cursor;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Handles panning and zooming, and forwards all other pointer input to the active tool. */
final class CanvasInputHandler extends MouseAdapter {
    private final Editor editor;
    private final CanvasView canvas;
    private Cursor toolCursor = Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR);
    private final GestureTracker gestures;
    private @Nullable Point panAnchor;

    private final WheelEventTranslator wheel;

    CanvasInputHandler(Editor editor, CanvasView canvas) {
        this.editor = editor;
        this.canvas = canvas;
        gestures = new GestureTracker(editor.getStatus()::runReportingErrors);
        wheel = new WheelEventTranslator(SystemInfo.isMacOS, editor.getSettings().wheelZooms::get);
        editor.getPen().onChange(this::dispatchPenState);
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        new PinchGesture(this::zoomAtPointer).attachTo(canvas);
        // A gesture and the stored pointer position belong to one document. The switch has committed what was drawn.
        editor.watchValue(editor::getDocument, _ -> {
            cancelGesture();
            clearPointer();
        });
    }

    void setToolCursor(Cursor cursor) {
        toolCursor = cursor;
        updateCursor();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        if (panAnchor != null) {
            cancelGesture();
        } else {
            gestures.handlePress(event, () -> beginGesture(event));
        }
    }

    private @Nullable Gesture beginGesture(MouseEvent press) {
        if (press.getButton() == MouseEvent.BUTTON2 || gestures.isSpaceDown()) {
            setPanAnchor(toDevicePosition(press));
        } else if (press.getButton() == MouseEvent.BUTTON1 || press.getButton() == MouseEvent.BUTTON3) {
            editor.stopPlayback();
            PointerState pointer = updatePointer(press);
            return editor.getTool().get().press(editor.getDocument(), pointer);
        }
        return null;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (panAnchor == null) {
            dispatchPointerMove(updatePointer(event));
            return;
        }
        Point position = toDevicePosition(event);
        editor.getDocument()
                .getViewport()
                .set(canvas.getViewport().panBy(position.x() - panAnchor.x(), position.y() - panAnchor.y()));
        panAnchor = position;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        dispatchPointerMove(updatePointer(event));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (gestures.isPressedButton(event)) {
            updatePointer(event);
            finishGesture();
            dispatchPointerMove(updatePointer(event));
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        clearPointer();
    }

    private void clearPointer() {
        if (!gestures.isActive()) {
            editor.getPointer().set(Optional.empty());
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        updatePointer(event);
        switch (wheel.translateEvent(event)) {
            case WheelEventTranslator.Zoom(int steps) -> {
                if (editor.getSettings().wheelZoomsFromCenter.get()) {
                    SubpixelPoint center = canvas.getViewport().getCenter();
                    zoomAt(steps, center.x(), center.y());
                } else {
                    zoomAtPointer(steps);
                }
            }
            case WheelEventTranslator.ResizeBrush resize -> resize.applyTo(editor);
            case WheelEventTranslator.SelectColor selection -> selection.applyTo(editor);
            case WheelEventTranslator.Pan(double dx, double dy) -> {
                double scale = canvas.getDisplayScale();
                editor.getDocument().getViewport().set(canvas.getViewport().panBy((int) Math.round(dx * scale), (int)
                        Math.round(dy * scale)));
            }
        }
    }

    private void zoomAtPointer(int steps) {
        editor.getPointer().get().ifPresent(pointer -> zoomAt(steps, pointer.x(), pointer.y()));
    }

    private void zoomAt(int steps, double spriteX, double spriteY) {
        for (int i = 0; i < Math.abs(steps); i++) {
            editor.getDocument().getViewport().set(canvas.getViewport().stepZoom(steps, spriteX, spriteY));
        }
    }

    /** Passes a change of pressure to the gesture, since AWT reports no event for a pen that does not move. */
    private void dispatchPenState() {
        if (gestures.isActive()) {
            editor.getPointer()
                    .get()
                    .map(pointer -> pointer.withPen(editor.getPen().get()))
                    .ifPresent(pointer -> {
                        editor.getPointer().set(Optional.of(pointer));
                        dispatchPointerMove(pointer);
                    });
        }
    }

    boolean handleKey(KeyEvent event) {
        int keyCode = event.getKeyCode();

        if (gestures.handleEscape(event)) {
            return true;
        }
        boolean isSpace = keyCode == KeyEvent.VK_SPACE
                && (gestures.isSpaceDown() || gestures.isActive() || !event.isControlDown());
        if (isSpace) {
            gestures.setSpaceDown(event.getID() == KeyEvent.KEY_PRESSED);
            updateCursor();
        }
        if (isSpace
                || keyCode == KeyEvent.VK_SHIFT
                || keyCode == KeyEvent.VK_CONTROL
                || keyCode == KeyEvent.VK_META
                || keyCode == KeyEvent.VK_ALT) {
            setModifierKeys(event.isShiftDown(), ShortcutKeys.isCommandDown(event), event.isAltDown());
        }
        return isSpace || keyCode == KeyEvent.VK_ALT;
    }

    void releaseInput() {
        gestures.setSpaceDown(false);
        finishGesture();
        setModifierKeys(false, false, false);
    }

    private void setModifierKeys(boolean shift, boolean ctrl, boolean alt) {
        editor.getPointer().get().ifPresent(previousPointer -> {
            PointerState pointer = previousPointer.withModifiers(shift, ctrl, alt, gestures.isSpaceDown());
            editor.getPointer().set(Optional.of(pointer));
            dispatchPointerMove(pointer);
        });
    }

    private void dispatchPointerMove(PointerState pointer) {
        if (gestures.isActive()) {
            gestures.dragGesture(pointer);
        } else {
            editor.getStatus().runReportingErrors(() -> editor.getTool().get().hover(editor.getDocument(), pointer));
        }
    }

    private void finishGesture() {
        setPanAnchor(null);
        editor.getPointer().get().ifPresentOrElse(gestures::finishGesture, gestures::cancelGesture);
    }

    private void cancelGesture() {
        setPanAnchor(null);
        gestures.cancelGesture();
    }

    private void setPanAnchor(@Nullable Point position) {
        panAnchor = position;
        updateCursor();
    }

    private void updateCursor() {
        Cursor cursor = gestures.isSpaceDown() || panAnchor != null
                ? Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR)
                : toolCursor;
        if (!cursor.equals(canvas.getCursor())) {
            canvas.setCursor(cursor);
        }
    }

    private PointerState updatePointer(MouseEvent event) {
        Viewport viewport = canvas.getViewport();
        Point position = toDevicePosition(event);
        PointerState pointer = gestures.toPointer(
                event,
                viewport.toSpriteX(position.x() + 0.5),
                viewport.toSpriteY(position.y() + 0.5),
                editor.getPen().get());
        editor.getPointer().set(Optional.of(pointer));
        return pointer;
    }

    private Point toDevicePosition(MouseEvent event) {
        double scale = canvas.getSystemScale();
        return new Point(
                (int) Math.floor((event.getX() + 0.5) * scale), (int) Math.floor((event.getY() + 0.5) * scale));
    }
}
