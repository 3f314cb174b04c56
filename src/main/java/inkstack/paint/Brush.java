package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The pixels that one brush stamp covers, relative to the pointer at (0, 0). */
public final class Brush {
    public static final int MAX_SIZE = 64;
    public static final Brush PIXEL = ofSquare(1);
    private static final int NO_COLOR = -1;

    private record Run(int y, int left, int right, int colorIndex) {}

    private final List<Run> runs;

    private Brush(List<Run> runs) {
        this.runs = List.copyOf(runs);
    }

    public static Brush ofCircle(int size) {
        return of(ShapeRasterizer.rasterizeEllipse(createCenteredBounds(size, size), true));
    }

    public static Brush ofSquare(int size) {
        return of(ShapeRasterizer.rasterizeRectangle(createCenteredBounds(size, size), true));
    }

    /** Creates a brush that paints {@code shape} in the current color. */
    public static Brush of(SpanSource shape) {
        List<Run> runs = new ArrayList<>();
        shape.forEachSpan((y, left, right) -> runs.add(new Run(y, left, right, NO_COLOR)));
        return new Brush(runs);
    }

    /** Creates a brush that paints the image's non-transparent pixels in their own colors, centered on the pointer. */
    public static Brush of(MaskedImage maskedImage) {
        IndexedImage image = maskedImage.image();
        Rect box = createCenteredBounds(image.getWidth(), image.getHeight());
        List<Run> runs = new ArrayList<>();
        maskedImage.withPosition(0, 0).mask().forEachSpan((y, left, right) -> {
            int start = left;
            for (int x = left + 1; x <= right; x++) {
                if (x == right || image.get(x, y) != image.get(start, y)) {
                    if (image.isOpaqueAt(start, y)) {
                        runs.add(new Run(y + box.y(), start + box.x(), x + box.x(), image.get(start, y)));
                    }
                    start = x;
                }
            }
        });
        return new Brush(runs);
    }

    private static Rect createCenteredBounds(int width, int height) {
        return new Rect(-width / 2, -height / 2, width, height);
    }

    /** Returns a brush of the same shape that paints in the current color. */
    public Brush toSilhouette() {
        return of(coverPath(SpanSource.of(List.of(Point.ORIGIN))));
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    /** Returns the area covered by stamping the brush on each pixel of {@code path}. */
    public SpanSource coverPath(SpanSource path) {
        return consumer -> sweep(path, NO_COLOR, _ -> consumer);
    }

    /**
     * Stamps the brush along {@code path}, passing each span to the painter for its color: {@code colorIndex}, unless
     * the brush has its own colors.
     */
    public void sweep(SpanSource path, int colorIndex, IntFunction<Mask.SpanConsumer> painterFactory) {
        if (runs.stream().allMatch(run -> run.colorIndex == NO_COLOR)) {
            Mask.SpanConsumer painter = painterFactory.apply(colorIndex);
            path.forEachSpan((y, left, right) ->
                    runs.forEach(run -> painter.accept(y + run.y, left + run.left, right - 1 + run.right)));
            return;
        }
        List<Mask.SpanConsumer> runPainters =
                runs.stream().map(run -> painterFactory.apply(run.colorIndex)).toList();
        path.forEachSpan((y, left, right) -> {
            for (int x = left; x < right; x++) {
                for (int i = 0; i < runs.size(); i++) {
                    Run run = runs.get(i);
                    runPainters.get(i).accept(y + run.y, x + run.left, x + run.right);
                }
            }
        });
    }
}
