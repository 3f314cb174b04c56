package inkstack.paint;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Maps each span to the spans that are actually painted, such as its mirror images or its wrapped position in tiled
 * mode.
 */
@FunctionalInterface
public interface SpanMapper {
    SpanMapper IDENTITY = (y, left, right, target) -> target.accept(y, left, right);

    void mapSpan(int y, int left, int right, Mask.SpanConsumer target);

    /** Creates a mapper that maps each pixel separately, as non-rectangular wrapping requires. */
    static SpanMapper ofPixels(UnaryOperator<Point> pointMapper) {
        return (y, left, right, target) -> {
            for (int x = left; x < right; x++) {
                Point mapped = pointMapper.apply(new Point(x, y));
                target.accept(mapped.y(), mapped.x(), mapped.x() + 1);
            }
        };
    }

    default SpanMapper andThen(SpanMapper next) {
        return (y, left, right, target) ->
                mapSpan(y, left, right, (row, from, to) -> next.mapSpan(row, from, to, target));
    }

    /** Returns every position that one pixel maps to. */
    default List<Point> mapPoint(Point point) {
        List<Point> points = new ArrayList<>();
        mapSpan(point.y(), point.x(), point.x() + 1, (y, left, _) -> points.add(new Point(left, y)));
        return points;
    }
}
