package inkstack.paint;

import inkstack.raster.Point;

/** A canvas position with subpixel precision. (0.5, 0.5) is the center of the top-left pixel. */
public record SubpixelPoint(double x, double y) {
    public Point toPixel() {
        return new Point((int) Math.floor(x), (int) Math.floor(y));
    }

    public SubpixelPoint plus(double dx, double dy) {
        return new SubpixelPoint(x + dx, y + dy);
    }

    public SubpixelPoint minus(SubpixelPoint other) {
        return new SubpixelPoint(x - other.x, y - other.y);
    }

    public double distanceTo(SubpixelPoint other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** Returns the clockwise angle from the x axis. */
    public double getAngleDegrees() {
        return Math.toDegrees(Math.atan2(y, x));
    }

    /** Returns this point rotated clockwise about the origin. Exact for multiples of 90°. */
    public SubpixelPoint rotate(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return new SubpixelPoint(x * cos - y * sin, x * sin + y * cos);
    }
}
