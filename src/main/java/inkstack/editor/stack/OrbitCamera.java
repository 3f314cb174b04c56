package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.parameter.Vector3;
import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;

/**
 * An orthographic camera that orbits a point of a stack. World coordinates are those of {@link Voxel}, and view
 * coordinates are pixels from the center of the view, with y down.
 *
 * @param yaw degrees; at 0 the camera is at +y, and at 90 at +x, in front of the stack
 * @param pitch degrees from -90 (below) to 90 (above)
 * @param zoom pixels per voxel; positive
 * @param target the point at the center of the view
 */
public record OrbitCamera(double yaw, double pitch, double zoom, Vector3 target) {
    public OrbitCamera {
        pitch = Math.clamp(pitch, -90, 90);
    }

    /** Returns the direction toward the right of the view. */
    public Vector3 getRight() {
        return new Vector3(computeCosine(yaw), -computeSine(yaw), 0);
    }

    /** Returns the direction toward the bottom of the view. */
    public Vector3 getDown() {
        return new Vector3(
                computeSine(yaw) * computeSine(pitch), computeCosine(yaw) * computeSine(pitch), -computeCosine(pitch));
    }

    /** Returns the direction toward the viewer. */
    public Vector3 getBackward() {
        return new Vector3(
                computeSine(yaw) * computeCosine(pitch), computeCosine(yaw) * computeCosine(pitch), computeSine(pitch));
    }

    /** Returns whether the outside of {@code face} is turned toward the viewer. */
    public boolean isFacing(VoxelFace face) {
        return getBackward().getCoordinate(face.getAxis()) * (face.isPositive() ? 1 : -1) > 0;
    }

    /** Returns the projection onto a view of {@code width} × {@code height} pixels, whose depth range contains {@code bounds}. */
    public Projection createProjection(double width, double height, VoxelBox bounds) {
        Vector3 center = getCenter(bounds);
        Voxel size = bounds.getSize();
        Projection projection = new Projection();
        setRow(projection, Projection.X, getRight(), zoom, target, width / 2);
        setRow(projection, Projection.Y, getDown(), zoom, target, height / 2);
        setRow(
                projection,
                Projection.DEPTH,
                getBackward(),
                Framebuffer.NEAREST / (size.x() + size.y() + size.z() + 1.0),
                center,
                Framebuffer.NEAREST / 2.0);
        projection.setRow(Projection.W, 0, 0, 0, 1);
        return projection;
    }

    /** Returns the point at view position (x, y) in the plane through the target. */
    public Vector3 unprojectPoint(double x, double y) {
        return target.add(getRight().scale(x / zoom)).add(getDown().scale(y / zoom));
    }

    /** Returns the point at view position (x, y) whose coordinate on {@code axis} is {@code position}. The plane must not be edge-on. */
    public Vector3 intersectPlane(double x, double y, int axis, double position) {
        Vector3 point = unprojectPoint(x, y);
        Vector3 backward = getBackward();
        return point.add(backward.scale((position - point.getCoordinate(axis)) / backward.getCoordinate(axis)));
    }

    public OrbitCamera withAngles(double newYaw, double newPitch) {
        return new OrbitCamera(newYaw, newPitch, zoom, target);
    }

    public OrbitCamera withZoom(double newZoom) {
        return new OrbitCamera(yaw, pitch, newZoom, target);
    }

    /** Returns this camera looking straight at {@code face}. */
    public OrbitCamera withFacing(VoxelFace face) {
        Voxel normal = face.getNormal();
        return withAngles(Math.toDegrees(Math.atan2(normal.x(), normal.y())), 90 * normal.z());
    }

    /** Returns this camera rotated to the given angles about {@code pivot}, which keeps its position in the view. */
    public OrbitCamera orbitAround(Vector3 pivot, double newYaw, double newPitch) {
        Vector3 offset = pivot.subtract(target);
        return new OrbitCamera(newYaw, newPitch, zoom, pivot)
                .panBy(zoom * offset.dot(getRight()), zoom * offset.dot(getDown()));
    }

    /** Returns a camera in which the model has moved by (dx, dy) pixels. */
    public OrbitCamera panBy(double dx, double dy) {
        return new OrbitCamera(yaw, pitch, zoom, unprojectPoint(-dx, -dy));
    }

    /** Returns a camera zoomed by {@code factor} about view position (x, y). */
    public OrbitCamera zoomAt(double factor, double x, double y) {
        return panBy(-x, -y).withZoom(zoom * factor).panBy(x, y);
    }

    /** Returns a camera at the same angles in which {@code bounds} fill {@code width} × {@code height} pixels. */
    public OrbitCamera zoomToFit(VoxelBox bounds, double width, double height) {
        Voxel size = bounds.getSize();
        double fitZoom = Math.min(width / computeExtent(size, getRight()), height / computeExtent(size, getDown()));
        return new OrbitCamera(yaw, pitch, fitZoom, getCenter(bounds));
    }

    public static Vector3 getCenter(VoxelBox box) {
        Voxel sum = box.min().add(box.max());
        return new Vector3((sum.x() + 1) / 2.0, (sum.y() + 1) / 2.0, (sum.z() + 1) / 2.0);
    }

    private static double computeExtent(Voxel size, Vector3 direction) {
        return size.x() * Math.abs(direction.x())
                + size.y() * Math.abs(direction.y())
                + size.z() * Math.abs(direction.z());
    }

    private static void setRow(
            Projection projection, int component, Vector3 direction, double scale, Vector3 origin, double offset) {
        projection.setRow(
                component,
                direction.x() * scale,
                direction.y() * scale,
                direction.z() * scale,
                offset - scale * direction.dot(origin));
    }

    /** Exactly 0 at multiples of 180 degrees, so that an edge-on face is not visible. */
    private static double computeSine(double degrees) {
        return degrees % 180 == 0 ? 0 : Math.sin(Math.toRadians(degrees));
    }

    private static double computeCosine(double degrees) {
        return computeSine(degrees + 90);
    }
}
