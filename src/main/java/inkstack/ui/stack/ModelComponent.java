package inkstack.ui.stack;

import inkstack.editor.Editor;
import inkstack.editor.Signal;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.stack.ModelTools;
import inkstack.editor.stack.Viewpoint;
import inkstack.editor.tools.ToolManager;
import inkstack.ui.widgets.GestureTracker;
import inkstack.ui.widgets.KeyInterceptor;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.ShortcutKeys;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A view of a stack that passes the pointer to {@link ModelTools}, and displays their cursor. */
abstract class ModelComponent extends JPanel implements KeyInterceptor {
    private static final long serialVersionUID = 1;

    final transient Editor editor;
    final transient ModelViews views;
    private final transient GestureTracker gestures = new GestureTracker(this::dispatchInput);
    private transient @Nullable PointerState pointer;
    private transient List<ModelTools.CursorFace> cursorFaces = List.of();
    private transient List<Signal.Subscription> subscriptions = List.of();
    private Rectangle cursorBounds = new Rectangle();

    private boolean isDispatching;

    ModelComponent(Editor editor, ModelViews views) {
        super(null);
        this.editor = editor;
        this.views = views;
        setFocusable(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        MouseAdapter mouseHandler = new MouseHandler();
        addMouseListener(mouseHandler);
        addMouseMotionListener(mouseHandler);
        Listeners.onFocusLost(this, () -> gestures.setSpaceDown(false));
    }

    abstract Viewpoint getViewpoint();

    /** Returns whether the view displays the active document, and that is a stack that the tools can edit. */
    abstract boolean isEditable();

    /** Handles a press of {@code button}, a constant of {@link MouseEvent}; usually by calling {@link #pressTool}. */
    abstract @Nullable Gesture beginGesture(PointerState press, int button);

    /** Returns the status bar text that follows the tool's. */
    abstract String getNavigationHint();

    /** Called after each change of the editor while the view is in a window. */
    void onEditorChanged() {}

    /** Called after the pointer has moved with no button pressed; {@code position} is null once it has left. */
    void onHover(@Nullable PointerState position) {}

    final @Nullable Gesture pressTool(PointerState press) {
        return isEditable() ? views.getTools().press(this::getViewpoint, press) : null;
    }

    @Override
    public void addNotify() {
        super.addNotify();
        subscriptions = List.of(
                editor.onChange(this::onEditorChanged),
                // The switch to another document has committed what was drawn.
                editor.watchValue(editor::getDocument, _ -> gestures.cancelGesture()),
                editor.onChange(this::refreshCursor),
                editor.getCommands().onChange(this::refreshCursor));
    }

    @Override
    public void removeNotify() {
        subscriptions.forEach(Signal.Subscription::cancel);
        subscriptions = List.of();
        if (pointer != null) {
            gestures.finishGesture(pointer);
        }
        clearPointer();
        super.removeNotify();
    }

    @Override
    public final boolean handleKey(KeyEvent event) {
        if (gestures.handleEscape(event)) {
            return true;
        }
        boolean isSpace = event.getKeyCode() == KeyEvent.VK_SPACE
                && (gestures.isSpaceDown() || (pointer != null && !event.isControlDown()));
        if (isSpace) {
            gestures.setSpaceDown(event.getID() == KeyEvent.KEY_PRESSED);
        }
        if (pointer != null) {
            PointerState modified = pointer.withModifiers(
                    event.isShiftDown(), ShortcutKeys.isCommandDown(event), event.isAltDown(), gestures.isSpaceDown());
            if (!modified.equals(pointer)) {
                movePointer(modified);
            }
        }
        return isSpace;
    }

    /** Computes the cursor again, after the model, the camera or the tool has changed. */
    final void refreshCursor() {
        if (pointer != null && !gestures.isActive() && !editor.getDocument().hasTransaction()) {
            movePointer(pointer);
        }
    }

    final void paintCursor(Graphics2D g) {
        if (!cursorFaces.isEmpty()) {
            createOverlay().paintCursor(g, cursorFaces);
        }
    }

    final ModelOverlay createOverlay() {
        return new ModelOverlay(getViewpoint(), getWidth(), getHeight());
    }

    final PointerState toPointer(MouseEvent event) {
        return gestures.toPointer(
                event,
                event.getX() + 0.5 - getWidth() / 2.0,
                event.getY() + 0.5 - getHeight() / 2.0,
                editor.getPen().get());
    }

    private void movePointer(PointerState position) {
        pointer = position;
        if (gestures.isActive()) {
            gestures.dragGesture(position);
        } else if (isEditable()) {
            dispatchInput(() -> {
                ModelTools tools = views.getTools();
                setCursorFaces(tools.hover(getViewpoint(), position));
                if (!tools.isEditing()) {
                    editor.getStatus().getHint().set(tools.getHint(position) + " · " + getNavigationHint());
                }
                onHover(position);
            });
        }
    }

    /** Runs {@code handler} unless another is running, whose edits would otherwise re-enter the tools through listeners. */
    private void dispatchInput(Runnable handler) {
        if (!isDispatching) {
            isDispatching = true;
            try {
                editor.getStatus().runReportingErrors(handler);
            } finally {
                isDispatching = false;
            }
        }
    }

    private void setCursorFaces(List<ModelTools.CursorFace> faces) {
        Rectangle bounds = faces.isEmpty() ? new Rectangle() : createOverlay().computeCursorBounds(faces);
        if (!faces.equals(cursorFaces) || !bounds.equals(cursorBounds)) {
            repaint(cursorBounds);
            repaint(bounds);
            cursorFaces = faces;
            cursorBounds = bounds;
        }
    }

    private void clearPointer() {
        if (!gestures.isActive() && pointer != null) {
            pointer = null;
            setCursorFaces(List.of());
            editor.getStatus()
                    .getHint()
                    .set(ToolManager.of(editor).getSelectedTool().get().hint());
            onHover(null);
        }
    }

    private final class MouseHandler extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            // Precedes the tool, since the text tool moves the focus to its field.
            requestFocusInWindow();
            gestures.handlePress(event, () -> {
                PointerState press = toPointer(event);
                pointer = press;
                setCursorFaces(List.of());
                return beginGesture(press, event.getButton());
            });
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            movePointer(toPointer(event));
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            movePointer(toPointer(event));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (gestures.isPressedButton(event)) {
                pointer = toPointer(event);
                gestures.finishGesture(pointer);
                if (contains(event.getPoint())) {
                    movePointer(toPointer(event));
                } else {
                    clearPointer();
                }
            }
        }

        @Override
        public void mouseExited(MouseEvent event) {
            clearPointer();
        }
    }
}
