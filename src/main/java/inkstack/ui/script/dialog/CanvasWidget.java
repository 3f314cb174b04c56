package inkstack.ui.script.dialog;

import inkstack.script.lua.LuaTable;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.PaintedPanel;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Displays the last image that the script painted, so that painting the window never waits for the script. */
final class CanvasWidget extends ScriptWidget {
    /** By {@code MouseCursor} constant. */
    private static final int[] CURSOR_TYPES = {
        Cursor.DEFAULT_CURSOR, Cursor.DEFAULT_CURSOR, Cursor.CROSSHAIR_CURSOR, Cursor.HAND_CURSOR,
        Cursor.DEFAULT_CURSOR, Cursor.HAND_CURSOR, Cursor.MOVE_CURSOR, Cursor.MOVE_CURSOR,
        Cursor.N_RESIZE_CURSOR, Cursor.W_RESIZE_CURSOR, Cursor.N_RESIZE_CURSOR, Cursor.NE_RESIZE_CURSOR,
        Cursor.E_RESIZE_CURSOR, Cursor.SE_RESIZE_CURSOR, Cursor.S_RESIZE_CURSOR, Cursor.SW_RESIZE_CURSOR,
        Cursor.W_RESIZE_CURSOR, Cursor.NW_RESIZE_CURSOR
    };

    private final PaintedPanel view = new PaintedPanel("Script canvas", 1, 1, (g, _) -> paint(g));
    private final Map<Integer, Integer> repeatCountsByKey = new HashMap<>();
    private Dimension sizeInUnits = new Dimension();
    private volatile @Nullable Frame frame;

    /** A painted image, and its size in Swing's pixels. */
    record Frame(BufferedImage image, int width, int height) {}

    CanvasWidget(ScriptContext context, int id, boolean handlesKeys) {
        super(context, id);
        view.setFocusable(handlesKeys);
        Listeners.onResized(view, this::requestPaint);
        view.addPropertyChangeListener("background", _ -> requestPaint());
        view.addMouseWheelListener(event -> postMouseEvent("wheel", event, ScriptEvent.Kind.ACTION));
        view.addMouseHandler(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                view.requestFocusInWindow();
                postMouseEvent("mousedown", event, ScriptEvent.Kind.ACTION);
                if (event.getClickCount() == 2) {
                    postMouseEvent("dblclick", event, ScriptEvent.Kind.ACTION);
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                postMouseEvent("mouseup", event, ScriptEvent.Kind.ACTION);
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                postMouseEvent("mousemove", event, ScriptEvent.Kind.NOTIFICATION);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                postMouseEvent("mousemove", event, ScriptEvent.Kind.ADJUSTMENT);
            }
        });
        view.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                postKeyEvent("keydown", event, repeatCountsByKey.merge(event.getKeyCode(), 1, Integer::sum) - 1);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                repeatCountsByKey.remove(event.getKeyCode());
                postKeyEvent("keyup", event, 0);
            }
        });
    }

    void requestPaint() {
        if (view.getWidth() > 0 && view.getHeight() > 0 && view.isDisplayable()) {
            double deviceScale =
                    view.getGraphicsConfiguration().getDefaultTransform().getScaleX();
            int pixelsPerUnit = ScriptUnits.getPixelsPerUnit();
            postEvent(
                    "paint",
                    Map.of(
                            "width", Math.max(1, view.getWidth() / pixelsPerUnit),
                            "height", Math.max(1, view.getHeight() / pixelsPerUnit),
                            "deviceScale", deviceScale),
                    ScriptEvent.Kind.NOTIFICATION);
        }
    }

    /** Thread-safe. The caller must not draw on the image again. */
    void showFrame(Frame newFrame) {
        frame = newFrame;
        view.repaint();
    }

    private void paint(Graphics2D g) {
        Frame currentFrame = frame;
        if (currentFrame != null) {
            g.drawImage(currentFrame.image(), 0, 0, currentFrame.width(), currentFrame.height(), null);
        }
    }

    private Map<String, Object> createFields(InputEvent event) {
        return new HashMap<>(Map.of(
                "altKey", event.isAltDown(),
                "metaKey", event.isMetaDown(),
                "ctrlKey", event.isControlDown(),
                "shiftKey", event.isShiftDown(),
                "spaceKey", repeatCountsByKey.containsKey(KeyEvent.VK_SPACE)));
    }

    private void postMouseEvent(String name, MouseEvent event, ScriptEvent.Kind kind) {
        Map<String, Object> fields = createFields(event);
        fields.put("x", ScriptUnits.toUnits(event.getX()));
        fields.put("y", ScriptUnits.toUnits(event.getY()));
        fields.put("button", getMouseButton(event));
        fields.put("pressure", 0);
        if (event instanceof MouseWheelEvent wheel) {
            fields.put("deltaX", wheel.isShiftDown() ? wheel.getWheelRotation() : 0);
            fields.put("deltaY", wheel.isShiftDown() ? 0 : wheel.getWheelRotation());
        }
        if (view.isEnabled()) {
            postEvent(name, fields, kind);
        }
    }

    /** Lua closes the dialog on Escape, unless the handler stops the event's propagation. */
    private void postKeyEvent(String name, KeyEvent event, int repeatCount) {
        char character = event.getKeyChar();
        Map<String, Object> fields = createFields(event);
        fields.put("code", KeyCodes.getCode(event));
        fields.put(
                "key",
                character == KeyEvent.CHAR_UNDEFINED || Character.isISOControl(character)
                        ? ""
                        : String.valueOf(character));
        fields.put("repeatCount", repeatCount);
        postEvent(name, fields, ScriptEvent.Kind.ACTION);
        event.consume();
    }

    @Override
    JComponent getComponent() {
        return view;
    }

    @Override
    void applyProperties(LuaTable properties) {
        sizeInUnits = new Dimension(
                properties.getInt("width", sizeInUnits.width), properties.getInt("height", sizeInUnits.height));
        Dimension size = new Dimension(
                ScriptUnits.toPixels(Math.max(1, sizeInUnits.width)),
                ScriptUnits.toPixels(Math.max(1, sizeInUnits.height)));
        view.setPreferredSize(size);
        view.setMinimumSize(size);
        if (properties.has("mousecursor")) {
            view.setCursor(Cursor.getPredefinedCursor(
                    CURSOR_TYPES[Math.clamp(properties.getInt("mousecursor"), 0, CURSOR_TYPES.length - 1)]));
        }
    }
}
