package inkstack.ui.tools;

import inkstack.color.Argb;
import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolPreview;
import inkstack.editor.tools.TransformHandle;
import inkstack.paint.ImagePlacement;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Workbench;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.Timer;

/**
 * Previews the effect of a click: the affected pixels on the canvas, the mouse cursor, and the hint in the status bar.
 */
final class ToolCursor {
    private static final int SPRAY_INTERVAL_MILLIS = 30;
    private static final Color INNER_OUTLINE_COLOR = new Color(0xd0ffffff, true);
    private static final Color OUTER_OUTLINE_COLOR = new Color(0x70000000, true);
    private static final List<Integer> RESIZE_CURSORS = List.of(
            Cursor.E_RESIZE_CURSOR,
            Cursor.SE_RESIZE_CURSOR,
            Cursor.S_RESIZE_CURSOR,
            Cursor.SW_RESIZE_CURSOR,
            Cursor.W_RESIZE_CURSOR,
            Cursor.NW_RESIZE_CURSOR,
            Cursor.N_RESIZE_CURSOR,
            Cursor.NE_RESIZE_CURSOR);

    private final ToolManager toolManager;
    private final Editor editor;
    private final CanvasHost canvas;
    private Rect paintedBounds = Rect.EMPTY;

    private ToolCursor(Workbench workbench, ToolManager toolManager) {
        this.toolManager = toolManager;
        editor = workbench.getEditor();
        canvas = workbench.getCanvas();
    }

    static void install(Workbench workbench, ToolManager toolManager) {
        ToolCursor cursor = new ToolCursor(workbench, toolManager);
        Editor editor = workbench.getEditor();
        workbench.getCanvas().addOverlay(cursor::paint);
        toolManager.getPreview().onChange(cursor::repaint);
        toolManager.getEffectiveTool().bind(_ -> cursor.updateHint());
        toolManager.getPressed().onChange(cursor::updateHint);
        editor.watchValue(editor::hasDocument, _ -> cursor.updateHint());
        editor.getPointer().onChange(cursor::updateCursor);
        editor.onChange(cursor::updatePreview);
        editor.getCommands().onChange(cursor::updatePreview);
        Timer sprayTimer = new Timer(SPRAY_INTERVAL_MILLIS, _ -> toolManager.redispatchPointer());
        toolManager.getPressed().bind(pressed -> {
            if (pressed && toolManager.getEffectiveTool().get().hasTrait(Trait.SPRAY)) {
                sprayTimer.start();
            } else {
                sprayTimer.stop();
            }
        });
        workbench.onClosed(sprayTimer::stop);
    }

    private void updatePreview() {
        if (!toolManager.getPressed().get() && !editor.getDocument().hasTransaction()) {
            toolManager.redispatchPointer();
            updateCursor();
        }
    }

    private void updateHint() {
        if (!toolManager.getPressed().get()) {
            editor.getStatus()
                    .getHint()
                    .set(
                            editor.hasDocument()
                                    ? toolManager.getEffectiveTool().get().hint()
                                    : "");
            updateCursor();
        }
    }

    private void updateCursor() {
        if (!toolManager.getPressed().get()) {
            toolManager.getDisplayScale().set(canvas.getDisplayScale());
            canvas.setToolCursor(Cursor.getPredefinedCursor(
                    editor.getPointer().get().map(this::getCursorTypeAt).orElse(Cursor.CROSSHAIR_CURSOR)));
        }
    }

    private int getCursorTypeAt(PointerState pointer) {
        ToolDescriptor tool = toolManager.getEffectiveTool().get();
        int defaultCursor = tool.hasTrait(Trait.MOVES)
                ? Cursor.MOVE_CURSOR
                : tool.hasTrait(Trait.PANS) ? Cursor.HAND_CURSOR : Cursor.CROSSHAIR_CURSOR;
        return toolManager
                .getAxisHandles(editor.getDocument())
                .findHandleAt(pointer)
                .map(axisHandle -> axisHandle.vertical() ? Cursor.E_RESIZE_CURSOR : Cursor.N_RESIZE_CURSOR)
                .or(() -> toolManager
                        .getSelectionHandles(editor.getDocument())
                        .findHandleAt(pointer)
                        .map(this::getHandleCursorType))
                .orElse(defaultCursor);
    }

    private int getHandleCursorType(TransformHandle handle) {
        ImagePlacement placement = toolManager
                .getTransformer(editor.getDocument())
                .getTransformBox()
                .orElseThrow();
        return switch (handle.action()) {
            case MOVE -> Cursor.MOVE_CURSOR;
            case ROTATE, PIVOT -> Cursor.HAND_CURSOR;
            case SCALE -> {
                double degrees = new SubpixelPoint(
                                        handle.u() * Integer.signum(placement.width()),
                                        handle.v() * Integer.signum(placement.height()))
                                .getAngleDegrees()
                        + placement.degrees();
                yield RESIZE_CURSORS.get(Math.floorMod(Math.round(degrees / 45), RESIZE_CURSORS.size()));
            }
        };
    }

    private void repaint() {
        canvas.repaintArea(paintedBounds);
        paintedBounds = toolManager.getPreview().get().mask().getBounds();
        canvas.repaintArea(paintedBounds);
    }

    private void paint(Graphics2D g, Viewport viewport) {
        ToolPreview preview = toolManager.getPreview().get();
        if (preview.mask().isEmpty()) {
            return;
        }
        for (Point tileOffset : editor.getDisplayOptions()
                .getTiling()
                .get()
                .getCopyOffsets(editor.getSprite().getBounds())) {
            paintCopy(g, preview, viewport.panBySpritePixels(tileOffset.x(), tileOffset.y()));
        }
    }

    private void paintCopy(Graphics2D g, ToolPreview preview, Viewport viewport) {
        IndexedImage image = preview.image();
        if (image == null || !paintPixels(g, preview.mask(), image, viewport)) {
            Mask coverage = MaskOutline.toDeviceMask(preview.mask(), viewport);
            Mask outline = MaskOutline.computeOutline(coverage);
            MaskOutline.fillMask(g, MaskOutline.computeOutline(coverage.union(outline)), OUTER_OUTLINE_COLOR);
            MaskOutline.fillMask(g, outline, INNER_OUTLINE_COLOR);
        }
    }

    /** Paints the pixels of {@code image} within {@code coverage}. Returns false if all of them are transparent. */
    private boolean paintPixels(Graphics2D g, Mask coverage, IndexedImage image, Viewport viewport) {
        int[] colors = editor.getDisplayOptions()
                .getDisplayPalette(
                        editor.resolvePaintColors(editor.getDocument())
                                .appendPendingColors(editor.getDocument()
                                        .getCommittedSnapshot()
                                        .sprite()),
                        editor.getDisplayedFrame())
                .lookupTable(image.getTransparentIndex());
        AtomicBoolean anyVisible = new AtomicBoolean();
        coverage.forEachSpan((y, left, right) -> {
            for (int runStart = left, x = left + 1; x <= right; x++) {
                if (x == right || image.getColor(x, y, colors) != image.getColor(runStart, y, colors)) {
                    int color = image.getColor(runStart, y, colors);
                    Rect deviceSpan = viewport.toDevice(Rect.ofEdges(runStart, y, x, y + 1));
                    g.setColor(new Color(color, true));
                    g.fillRect(deviceSpan.x(), deviceSpan.y(), deviceSpan.width(), deviceSpan.height());
                    anyVisible.compareAndSet(false, color != Argb.TRANSPARENT);
                    runStart = x;
                }
            }
        });
        return anyVisible.get();
    }
}
