package inkstack.editor.tools;

import inkstack.editor.ActiveColor;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.FreehandPath;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies a paint tool to the current cel of a document that need not be active, at texels picked in a scene. Successive
 * texels may be in different tiles of a sheet; the whole stroke is one undo step.
 */
public final class TexelStroke {
    /** A connected part of a freehand stroke. */
    private record Segment(PaintOperation operation, FreehandPath path, Rect area, Point lastTexel) {}

    private final ToolManager toolManager;
    private final EditorDocument document;
    private final TexelTool tool;
    private final ActiveColor color;
    private @Nullable PaintStroke stroke;
    private @Nullable Segment segment;
    private boolean ended;

    /** {@code color} is the color to paint with, which the eyedropper sets. */
    public TexelStroke(ToolManager toolManager, EditorDocument document, TexelTool tool, ActiveColor color) {
        this.toolManager = toolManager;
        this.document = document;
        this.tool = tool;
        this.color = color;
    }

    /**
     * Extends the stroke to {@code texel}. The bucket and the eyedropper use only the first call.
     *
     * @param area the rectangle of the canvas, such as one tile, to which the paint is clipped
     * @param connected whether to draw a line from the previous texel, if that has the same {@code area}
     * @throws inkstack.document.InvalidRequestException if the current layer is not editable
     */
    public void addTexel(Point texel, Rect area, boolean connected) {
        if (ended) {
            return;
        }
        PaintOperationFactory factory =
                toolManager.getOperationFactory(document).withTarget(color, area);
        if (tool == TexelTool.PENCIL || tool == TexelTool.ERASER) {
            extendPath(factory, texel, area, connected);
            return;
        }
        ended = true;
        PointerState pointer = PointerState.ofPixel(texel.x(), texel.y());
        Gesture gesture = tool == TexelTool.BUCKET
                ? new BucketTool(toolManager).press(document, pointer, factory)
                : new EyedropperTool(toolManager).press(document, pointer, factory);
        if (gesture != null) {
            gesture.finish(pointer);
        }
    }

    /** Commits or cancels a freehand stroke. */
    public void endStroke(boolean shouldCommit) {
        ended = true;
        if (stroke != null) {
            stroke.getTransaction().end(shouldCommit);
        }
    }

    private void extendPath(PaintOperationFactory factory, Point texel, Rect area, boolean connected) {
        if (stroke == null) {
            stroke = factory.beginStroke(tool == TexelTool.PENCIL ? "Pencil" : "Eraser");
        }
        Segment previous = segment;
        if (!stroke.getTransaction().isOpen()
                || (previous != null && previous.lastTexel().equals(texel))) {
            return;
        }
        Segment next;
        if (previous != null && connected && previous.area().equals(area)) {
            next = new Segment(previous.operation(), previous.path(), area, texel);
        } else {
            if (previous != null) {
                // The last texel of a path is only previewed until it is confirmed.
                stroke.extend(previous.operation().createPainter(List.of(previous.lastTexel())), buffer -> buffer);
            }
            next = new Segment(
                    tool == TexelTool.PENCIL
                            ? factory.createPaintOperation(PointerState.Button.LEFT)
                            : factory.createEraseOperation(PointerState.Button.LEFT),
                    new FreehandPath(
                            texel, toolManager.getOptions().pixelPerfect.get()),
                    area,
                    texel);
        }
        segment = next;
        stroke.extend(
                next.operation().createPainter(next.path().extendTo(texel)),
                next.operation().createPainter(List.of(texel)));
    }
}
