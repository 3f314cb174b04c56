package inkstack.paint;

/**
 * Smooths a stroke: the brush moves only when the pointer is more than {@code radius} away, and then trails it at that
 * distance.
 */
public final class StrokeStabilizer {
    private final double radius;
    private SubpixelPoint brushPosition;

    /** A {@code radius} of 0 follows the pointer exactly. */
    public StrokeStabilizer(SubpixelPoint start, double radius) {
        this.brushPosition = start;
        this.radius = radius;
    }

    /** Moves the pointer and returns the new brush position. */
    public SubpixelPoint update(SubpixelPoint pointer) {
        double distance = brushPosition.distanceTo(pointer);
        if (distance > radius) {
            SubpixelPoint offset = brushPosition.minus(pointer);
            brushPosition = pointer.plus(offset.x() * radius / distance, offset.y() * radius / distance);
        }
        return brushPosition;
    }
}
