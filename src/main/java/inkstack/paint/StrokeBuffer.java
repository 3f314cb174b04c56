package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * The immutable state of an image during a stroke.
 *
 * <p>Inks read {@code original}, never {@code image}, so a pixel that is covered twice is shaded once. To revert part
 * of a stroke, keep the earlier instance.
 *
 * @param selection the pixels that may change; empty to allow all
 */
public record StrokeBuffer(IndexedImage original, IndexedImage image, Mask selection) {

    public static StrokeBuffer of(IndexedImage image) {
        return of(image, Mask.EMPTY);
    }

    public static StrokeBuffer of(IndexedImage image, Mask selection) {
        return new StrokeBuffer(image, image, selection);
    }

    public StrokeBuffer paintSpans(SpanSource spans, Ink ink) {
        IndexedImage.Builder target = image.toBuilder();
        spans.forEachSpan(createPainter(target, ink));
        return new StrokeBuffer(original, target.build(), selection);
    }

    /**
     * Stamps the brush on each pixel of {@code path}. For a multicolor brush, {@code inkFactory} is called once per
     * color.
     */
    public StrokeBuffer paintStroke(
            SpanSource path, Brush brush, SpanMapper mapper, int colorIndex, IntFunction<Ink> inkFactory) {
        IndexedImage.Builder target = image.toBuilder();
        Map<Integer, Mask.SpanConsumer> painters = new HashMap<>();
        brush.sweep(
                path,
                colorIndex,
                color -> painters.computeIfAbsent(color, _ -> {
                    Mask.SpanConsumer painter = createPainter(target, inkFactory.apply(color));
                    return (y, left, right) -> mapper.mapSpan(y, left, right, painter);
                }));
        return new StrokeBuffer(original, target.build(), selection);
    }

    /** Paints a flood-filled area, which must already be restricted to the selection. */
    public StrokeBuffer paintFill(FloodFill area, Ink ink) {
        IndexedImage.Builder target = image.toBuilder();
        int width = image.getWidth();
        Ink boundInk = ink.withSource(original);
        ParallelRows.forEachBand(image.getHeight(), (top, bottom) -> {
            byte[] paintedRow = RowBitmasks.createPaddedRow(width);
            byte[] row = RowBitmasks.createPaddedRow(width);
            for (int y = top; y < bottom; y++) {
                if (area.mayIntersectRow(y)) {
                    original.copyRow(0, y, width, paintedRow, 0);
                    boundInk.paint(paintedRow, y, 0, width);
                    image.copyRow(0, y, width, row, 0);
                    area.copyFilledPixels(y, paintedRow, row);
                    target.setRow(y, row, 0);
                    for (int x = 0; image.hasTrueColorInRow(y) && x < width; x++) {
                        if (area.contains(x, y) && ink.coversPixel(x, y)) {
                            target.clearTrueColors(y, x, x + 1);
                        }
                    }
                }
            }
        });
        return new StrokeBuffer(original, target.build(), selection);
    }

    private Mask.SpanConsumer createPainter(IndexedImage.Builder target, Ink ink) {
        Ink boundInk = ink.withSource(original);
        byte[] scratchRow = new byte[image.getWidth()];
        Mask.SpanConsumer spanPainter = (y, left, right) -> {
            // setRow allocates nothing for a row that becomes blank or does not change.
            boolean isWholeRow = right - left == image.getWidth();
            byte[] row = isWholeRow ? scratchRow : target.getRow(y);
            original.copyRow(left, y, right - left, row, left);
            boundInk.paint(row, y, left, right);
            if (isWholeRow) {
                target.setRow(y, row, 0);
            }
            for (int x = left; image.hasTrueColorInRow(y) && x < right; x++) {
                if (ink.coversPixel(x, y)) {
                    target.clearTrueColors(y, x, x + 1);
                }
            }
        };
        return (y, left, right) -> {
            int from = Math.max(0, left);
            int to = Math.min(image.getWidth(), right);
            if (y < 0 || y >= image.getHeight() || from >= to) {
                return;
            }
            if (selection.isEmpty()) {
                spanPainter.accept(y, from, to);
            } else {
                selection.forEachSpanInRow(y, from, to, spanPainter);
            }
        };
    }
}
