package inkstack.raster;

import org.jspecify.annotations.Nullable;

/** An axis-aligned rectangle of pixels with its top-left pixel at (x, y). The right and bottom edges are exclusive. */
public record Rect(int x, int y, int width, int height) {
    /** The rectangle of size 0 at the origin. */
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    /** Returns a rectangle at the origin. */
    public static Rect ofSize(int width, int height) {
        return new Rect(0, 0, width, height);
    }

    /**
     * Returns the rectangle with the given edges, or {@link #EMPTY} if {@code right <= left} or {@code bottom <= top}.
     */
    public static Rect ofEdges(int left, int top, int right, int bottom) {
        return right <= left || bottom <= top ? EMPTY : new Rect(left, top, right - left, bottom - top);
    }

    /** Returns the smallest rectangle that contains both pixels. */
    public static Rect fromCorners(Point first, Point second) {
        return new Rect(first.x(), first.y(), 1, 1).union(new Rect(second.x(), second.y(), 1, 1));
    }

    /** Returns {@code x + width}, the first column outside the rectangle. */
    public int getRight() {
        return x + width;
    }

    /** Returns {@code y + height}, the first row outside the rectangle. */
    public int getBottom() {
        return y + height;
    }

    /** Returns whether the width or height is zero or negative. */
    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** Returns whether pixel (px, py) is inside the rectangle. */
    public boolean contains(int px, int py) {
        return px >= x && py >= y && px < getRight() && py < getBottom();
    }

    /** Returns whether every pixel of {@code other} is inside this rectangle; true if {@code other} is empty. */
    public boolean contains(Rect other) {
        return other.isEmpty() || intersect(other).equals(other);
    }

    /** Returns the overlap of both rectangles, or {@link #EMPTY}. */
    public Rect intersect(Rect other) {
        return ofEdges(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(getRight(), other.getRight()),
                Math.min(getBottom(), other.getBottom()));
    }

    /** Returns the bounding rectangle of both rectangles, ignoring an empty one. */
    public Rect union(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return ofEdges(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(getRight(), other.getRight()),
                Math.max(getBottom(), other.getBottom()));
    }

    /** Returns this rectangle moved by (dx, dy). */
    public Rect translate(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    // Implemented explicitly: bootstrapping the generated equals and hashCode adds tens of milliseconds to a CLI run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect that && x == that.x && y == that.y && width == that.width && height == that.height;
    }

    @Override
    public int hashCode() {
        return ((x * 31 + y) * 31 + width) * 31 + height;
    }

    /** Returns this rectangle expanded by {@code margin} pixels on every side; a negative margin shrinks it. */
    public Rect grow(int margin) {
        return ofEdges(x - margin, y - margin, getRight() + margin, getBottom() + margin);
    }
}
