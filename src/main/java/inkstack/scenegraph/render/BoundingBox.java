package inkstack.scenegraph.render;

import inkstack.raster.FrustumCuller;
import inkstack.raster.Projection;
import inkstack.scenegraph.asset.Bounds;

/** A mutable axis-aligned box in engine units. An axis is 0, 1 or 2 for x, y or z. */
final class BoundingBox {
    private double minX;
    private double minY;
    private double minZ;
    private double maxX;
    private double maxY;
    private double maxZ;

    /** Creates an empty box. */
    BoundingBox() {
        clear();
    }

    void clear() {
        minX = minY = minZ = Double.POSITIVE_INFINITY;
        maxX = maxY = maxZ = Double.NEGATIVE_INFINITY;
    }

    boolean isEmpty() {
        return minX > maxX;
    }

    /** Extends the box to contain the cube within {@code radius} of (x, y, z). */
    void addCube(double x, double y, double z, double radius) {
        minX = Math.min(minX, x - radius);
        minY = Math.min(minY, y - radius);
        minZ = Math.min(minZ, z - radius);
        maxX = Math.max(maxX, x + radius);
        maxY = Math.max(maxY, y + radius);
        maxZ = Math.max(maxZ, z + radius);
    }

    void addBox(BoundingBox other) {
        if (!other.isEmpty()) {
            addCube(other.minX, other.minY, other.minZ, 0);
            addCube(other.maxX, other.maxY, other.maxZ, 0);
        }
    }

    /** Extends the box to contain the transformed corners of {@code bounds}, each with a cube of {@code radius}. */
    void addTransformed(Bounds bounds, Projection matrix, double radius) {
        for (int corner = 0; corner < 8; corner++) {
            double x = (corner & 1) == 0 ? bounds.minX() : bounds.maxX();
            double y = (corner & 2) == 0 ? bounds.minY() : bounds.maxY();
            double z = (corner & 4) == 0 ? bounds.minZ() : bounds.maxZ();
            addCube(
                    matrix.transformComponent(0, x, y, z),
                    matrix.transformComponent(1, x, y, z),
                    matrix.transformComponent(2, x, y, z),
                    radius);
        }
    }

    boolean hasSameCorners(BoundingBox other) {
        return minX == other.minX
                && minY == other.minY
                && minZ == other.minZ
                && maxX == other.maxX
                && maxY == other.maxY
                && maxZ == other.maxZ;
    }

    double getCenter(int axis) {
        return (axis == 0 ? minX + maxX : axis == 1 ? minY + maxY : minZ + maxZ) / 2;
    }

    /** Returns half the size along an axis. */
    double getExtent(int axis) {
        return (axis == 0 ? maxX - minX : axis == 1 ? maxY - minY : maxZ - minZ) / 2;
    }

    /** Returns the least or greatest value of one component of a parallel projection over the box, which must not be empty. */
    double projectEdge(Projection projection, int component, boolean isMaximum) {
        double extent = 0;
        for (int axis = 0; axis < 3; axis++) {
            extent += getExtent(axis) * Math.abs(projection.get(component, axis));
        }
        return projection.transformComponent(component, getCenter(0), getCenter(1), getCenter(2))
                + (isMaximum ? extent : -extent);
    }

    boolean isOutside(FrustumCuller culler) {
        return isEmpty()
                || culler.isBoxOutside(
                        getCenter(0), getCenter(1), getCenter(2), getExtent(0), getExtent(1), getExtent(2));
    }
}
