package inkstack.ui.widgets;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The side of an area at which a dragged tab splits it. */
public enum DropSide {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM;

    /** The depth of each side's drop zone, as a fraction of the area's extent. */
    private static final double ZONE_FRACTION = 0.25;

    /** Returns the side of {@code area} that {@code point} is nearest to; empty in the center of the area. */
    public static Optional<DropSide> findAt(Rectangle area, Point point) {
        return Stream.of(values())
                .filter(side -> side.computeDistance(area, point) < ZONE_FRACTION)
                .min(Comparator.comparingDouble(side -> side.computeDistance(area, point)));
    }

    /** Whether a split at this side stacks its parts vertically. */
    public boolean isVertical() {
        return this == TOP || this == BOTTOM;
    }

    /** Whether this side precedes the rest of the area. */
    public boolean isLeading() {
        return this == LEFT || this == TOP;
    }

    /** Returns the part of {@code area} along this side, at most {@code maxDepth} pixels and half of the area deep. */
    public Rectangle computeBounds(Rectangle area, int maxDepth) {
        int width = isVertical() ? area.width : Math.min(maxDepth, area.width / 2);
        int height = isVertical() ? Math.min(maxDepth, area.height / 2) : area.height;
        return isLeading()
                ? new Rectangle(area.x, area.y, width, height)
                : new Rectangle(area.x + area.width - width, area.y + area.height - height, width, height);
    }

    private double computeDistance(Rectangle area, Point point) {
        double fraction = isVertical() ? (point.y - area.y) / area.getHeight() : (point.x - area.x) / area.getWidth();
        return isLeading() ? fraction : 1 - fraction;
    }
}
