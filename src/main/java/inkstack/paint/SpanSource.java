package inkstack.paint;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;

/**
 * A set of pixels produced as horizontal spans, which may overlap. Unlike a {@link Mask}, it needs no storage
 * proportional to its size.
 */
@FunctionalInterface
public interface SpanSource {
    void forEachSpan(Mask.SpanConsumer consumer);

    static SpanSource of(Mask mask) {
        return mask::forEachSpan;
    }

    static SpanSource of(List<Point> points) {
        return consumer -> points.forEach(point -> consumer.accept(point.y(), point.x(), point.x() + 1));
    }

    default SpanSource union(SpanSource other) {
        return consumer -> {
            forEachSpan(consumer);
            other.forEachSpan(consumer);
        };
    }

    default SpanSource mapSpans(SpanMapper mapper) {
        return consumer -> forEachSpan((y, left, right) -> mapper.mapSpan(y, left, right, consumer));
    }

    /** Returns a mask of the pixels within {@code clip}. */
    default Mask toMask(Rect clip) {
        Mask.Builder mask = Mask.builder(clip);
        forEachSpan(mask::addSpan);
        return mask.build();
    }

    /** Returns the bounding box of the pixels. */
    default Rect computeBounds() {
        Rect[] bounds = {Rect.EMPTY};
        forEachSpan((y, left, right) -> bounds[0] = bounds[0].union(Rect.ofEdges(left, y, right, y + 1)));
        return bounds[0];
    }
}
