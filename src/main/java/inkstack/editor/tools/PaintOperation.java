package inkstack.editor.tools;

import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.Brush;
import inkstack.paint.Ink;
import inkstack.paint.SpanMapper;
import inkstack.paint.SpanSource;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The settings that convert a path into pixels: brush, symmetry and wrap mapping, color and ink.
 *
 * @param inkFactory creates the ink for a color index and the image before the stroke
 */
record PaintOperation(Brush brush, SpanMapper spanMapper, int colorIndex, InkKind.InkFactory inkFactory) {

    UnaryOperator<StrokeBuffer> createPainter(SpanSource path) {
        return buffer -> buffer.paintStroke(
                path, brush, spanMapper, colorIndex, color -> inkFactory.createInk(color, buffer.original()));
    }

    UnaryOperator<StrokeBuffer> createPainter(List<Point> path) {
        return createPainter(SpanSource.of(path));
    }

    /** Returns a copy with a one-pixel brush, which covers exactly the given spans. */
    PaintOperation withPixelBrush() {
        return new PaintOperation(Brush.PIXEL, spanMapper, colorIndex, inkFactory);
    }

    Ink createInk(StrokeBuffer buffer) {
        return inkFactory.createInk(colorIndex, buffer.original());
    }

    ToolPreview createPreview(SpanSource path, DocumentSnapshot snapshot) {
        Mask mask = brush.coverPath(path)
                .mapSpans(spanMapper)
                .toMask(snapshot.sprite().getBounds());
        if (mask.isEmpty()
                || snapshot.getLayer().isGroup()
                || DocumentSnapshot.findNonEditableReason(snapshot.sprite(), snapshot.layerId())
                        .isPresent()) {
            return new ToolPreview(mask, null);
        }
        StrokeBuffer buffer = TargetCel.ofCurrentCel(snapshot).createBuffer(snapshot);
        return new ToolPreview(mask, createPainter(path).apply(buffer).image());
    }
}
