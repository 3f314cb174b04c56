package inkstack.raster;

/**
 * Back-face and view-frustum tests for a {@link Projection}, which reject geometry before its vertices are transformed.
 * Not thread-safe.
 */
public final class FrustumCuller {
    private static final int PLANE_COUNT = 4;

    /** For each side of the frustum, the plane's inward unit normal and its offset. */
    private final double[] planes = new double[4 * PLANE_COUNT];
    /** The eye position in homogeneous coordinates, because in a parallel projection it is a direction. */
    private double eyeX;

    private double eyeY;
    private double eyeZ;
    private double eyeW;

    /** Creates a culler that is undefined until {@link #update(Projection, double, double, double, double)}. */
    public FrustumCuller() {}

    void update(Projection projection, Framebuffer framebuffer) {
        update(projection, 0, 0, framebuffer.getWidth(), framebuffer.getHeight());
    }

    /** Sets the frustum to the one that {@code projection} maps to a rectangle of pixels. */
    public void update(Projection projection, double left, double top, double right, double bottom) {
        setPlane(0, projection, Projection.X, 1, -left);
        setPlane(4, projection, Projection.X, -1, right);
        setPlane(8, projection, Projection.Y, 1, -top);
        setPlane(12, projection, Projection.Y, -1, bottom);
        eyeX = -computeMinor(projection, 1, 2, 3);
        eyeY = computeMinor(projection, 0, 2, 3);
        eyeZ = -computeMinor(projection, 0, 1, 3);
        eyeW = computeMinor(projection, 0, 1, 2);
    }

    /** Returns whether the eye is in front of the world-space plane {@code normal · p = offset}. */
    public boolean isFrontFacing(double normalX, double normalY, double normalZ, double offset) {
        return normalX * eyeX + normalY * eyeY + normalZ * eyeZ > offset * eyeW;
    }

    /** Returns whether a world-space sphere is entirely outside one of the four side planes. */
    public boolean isSphereOutside(double x, double y, double z, double radius) {
        return getPlaneDistance(0, x, y, z) < -radius
                || getPlaneDistance(4, x, y, z) < -radius
                || getPlaneDistance(8, x, y, z) < -radius
                || getPlaneDistance(12, x, y, z) < -radius;
    }

    /** Returns whether an axis-aligned box, given by its center and half sizes, is entirely outside a side plane. */
    public boolean isBoxOutside(double x, double y, double z, double extentX, double extentY, double extentZ) {
        for (int offset = 0; offset < planes.length; offset += 4) {
            double radius = extentX * Math.abs(planes[offset])
                    + extentY * Math.abs(planes[offset + 1])
                    + extentZ * Math.abs(planes[offset + 2]);
            if (getPlaneDistance(offset, x, y, z) < -radius) {
                return true;
            }
        }
        return false;
    }

    private double getPlaneDistance(int planeOffset, double x, double y, double z) {
        return planes[planeOffset] * x
                + planes[planeOffset + 1] * y
                + planes[planeOffset + 2] * z
                + planes[planeOffset + 3];
    }

    private void setPlane(int planeOffset, Projection projection, int component, int sign, double edge) {
        for (int column = 0; column < 4; column++) {
            planes[planeOffset + column] =
                    sign * projection.get(component, column) + edge * projection.get(Projection.W, column);
        }
        double length = Math.sqrt(planes[planeOffset] * planes[planeOffset]
                + planes[planeOffset + 1] * planes[planeOffset + 1]
                + planes[planeOffset + 2] * planes[planeOffset + 2]);
        for (int column = 0; column < 4; column++) {
            planes[planeOffset + column] /= length;
        }
    }

    /** Returns the determinant of three columns of the matrix rows X, Y and W. */
    private static double computeMinor(Projection projection, int a, int b, int c) {
        return projection.get(Projection.X, a) * computeMinor(projection, b, c)
                + projection.get(Projection.X, b) * computeMinor(projection, c, a)
                + projection.get(Projection.X, c) * computeMinor(projection, a, b);
    }

    private static double computeMinor(Projection projection, int a, int b) {
        return projection.get(Projection.Y, a) * projection.get(Projection.W, b)
                - projection.get(Projection.Y, b) * projection.get(Projection.W, a);
    }
}
