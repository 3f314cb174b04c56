package inkstack.generate.sprite;

/** A region of the plane, defined by a point test. A pixel is inside if its center is. */
interface ImplicitShape {
    boolean contains(double x, double y);

    static ImplicitShape box(double left, double top, double right, double bottom) {
        return (x, y) -> x >= left && x <= right && y >= top && y <= bottom;
    }

    static ImplicitShape above(double boundary) {
        return (_, y) -> y < boundary;
    }

    static ImplicitShape below(double boundary) {
        return (_, y) -> y > boundary;
    }

    static ImplicitShape leftOf(double boundary) {
        return (x, _) -> x < boundary;
    }

    static ImplicitShape disc(double cx, double cy, double radius) {
        return oval(cx, cy, radius, radius);
    }

    static ImplicitShape oval(double cx, double cy, double rx, double ry) {
        return oval(cx, cy, rx, ry, 2);
    }

    /** Returns a superellipse. An {@code exponent} of 1 gives a diamond, 2 an ellipse, and more a rounded rectangle. */
    static ImplicitShape oval(double cx, double cy, double rx, double ry, double exponent) {
        return (x, y) -> Math.abs(x - cx) <= rx
                && Math.abs(y - cy) <= ry
                && StrictMath.pow(Math.abs(x - cx) / rx, exponent) + StrictMath.pow(Math.abs(y - cy) / ry, exponent)
                        <= 1;
    }

    /**
     * Returns a polyline through {@code points} (x, y pairs) whose radius varies from {@code startRadius} to
     * {@code endRadius}.
     */
    static ImplicitShape taperedLine(double startRadius, double endRadius, double... points) {
        int segmentCount = points.length / 2 - 1;
        return (x, y) -> {
            for (int segment = 0; segment < segmentCount; segment++) {
                double px = x - points[2 * segment];
                double py = y - points[2 * segment + 1];
                double dx = points[2 * segment + 2] - points[2 * segment];
                double dy = points[2 * segment + 3] - points[2 * segment + 1];
                double t = Math.clamp((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1);
                double radius = startRadius + (endRadius - startRadius) * (segment + t) / segmentCount;
                if ((px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy) <= radius * radius) {
                    return true;
                }
            }
            return false;
        };
    }

    /** Returns a polygon; {@code vertices} holds x, y pairs. */
    static ImplicitShape polygon(double... vertices) {
        return (x, y) -> {
            boolean inside = false;
            for (int i = 0; i < vertices.length; i += 2) {
                int j = (i + 2) % vertices.length;
                if ((vertices[i + 1] > y) != (vertices[j + 1] > y)
                        && x
                                < vertices[i]
                                        + (y - vertices[i + 1])
                                                * (vertices[j] - vertices[i])
                                                / (vertices[j + 1] - vertices[i + 1])) {
                    inside = !inside;
                }
            }
            return inside;
        };
    }

    default ImplicitShape union(ImplicitShape other) {
        return (x, y) -> contains(x, y) || other.contains(x, y);
    }

    default ImplicitShape subtract(ImplicitShape other) {
        return (x, y) -> contains(x, y) && !other.contains(x, y);
    }

    default ImplicitShape intersect(ImplicitShape other) {
        return (x, y) -> contains(x, y) && other.contains(x, y);
    }

    default ImplicitShape translate(double dx, double dy) {
        return (x, y) -> contains(x - dx, y - dy);
    }

    /** Returns the half with x ≥ 0 together with its reflection. */
    default ImplicitShape mirrorX() {
        return (x, y) -> contains(Math.abs(x), y);
    }

    /**
     * Rotates the shape onto the diagonal through {@code (0, centerY)}, with y increasing toward the top right. The
     * unit becomes half a pixel diagonal, so pixel centers have integer coordinates and vertical edges become exact 45°
     * lines.
     */
    default ImplicitShape rotateDiagonal(double centerY) {
        return (x, y) -> contains(x + y - centerY, x - y + centerY);
    }
}
