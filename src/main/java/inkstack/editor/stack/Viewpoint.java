package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.input.PointerState;
import inkstack.parameter.Vector3;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * How a view maps pointer positions, in the view coordinates of {@code camera}, to voxels.
 *
 * @param volume the voxels that the view displays: the slices up to the cut, if it has one
 * @param section for a cross-section, any face in the displayed plane of voxels; empty for the 3D view
 */
public record Viewpoint(OrbitCamera camera, VoxelVolume volume, Optional<FaceHit> section) {
    /** Keeps the intersection with a plane that is nearly edge-on within the range that shape tools handle quickly. */
    private static final int MAX_OVERSHOOT = 256;
    /** The least projected length of a unit normal along which a drag is measured. */
    private static final double MIN_NORMAL_LENGTH = 0.3;

    /**
     * Returns the face under {@code pointer}: that of the nearest solid voxel, or else a far wall of the bounds. In a
     * cross-section, empty voxels count too. Empty outside the bounds.
     */
    public Optional<FaceHit> pickFace(PointerState pointer) {
        if (section.isPresent()) {
            return Optional.of(new FaceHit(
                            intersectPlane(pointer, section.get()),
                            section.get().face()))
                    .filter(hit -> volume.getBounds().contains(hit.voxel()));
        }
        Vector3 origin = camera.unprojectPoint(pointer.x(), pointer.y());
        Vector3 backward = camera.getBackward();
        double[] start = {origin.x(), origin.y(), origin.z()};
        double[] direction = {-backward.x(), -backward.y(), -backward.z()};
        int[] size = {volume.getWidth(), volume.getDepth(), volume.getHeight()};
        double entry = Double.NEGATIVE_INFINITY;
        double exit = Double.POSITIVE_INFINITY;
        int entryAxis = 0;
        for (int axis = 0; axis < 3; axis++) {
            if (direction[axis] != 0) {
                double near = ((direction[axis] > 0 ? 0 : size[axis]) - start[axis]) / direction[axis];
                exit = Math.min(exit, near + size[axis] / Math.abs(direction[axis]));
                entryAxis = near > entry ? axis : entryAxis;
                entry = Math.max(entry, near);
            } else if (start[axis] < 0 || start[axis] >= size[axis]) {
                return Optional.empty();
            }
        }
        if (entry >= exit) {
            return Optional.empty();
        }
        int[] cell = new int[3];
        double[] nextCrossing = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            cell[axis] = Math.clamp((long) Math.floor(start[axis] + entry * direction[axis]), 0, size[axis] - 1);
            nextCrossing[axis] = direction[axis] == 0
                    ? Double.POSITIVE_INFINITY
                    : (cell[axis] + (direction[axis] > 0 ? 1 : 0) - start[axis]) / direction[axis];
        }
        int axis = entryAxis;
        while (cell[axis] >= 0 && cell[axis] < size[axis] && !volume.isSolid(cell[0], cell[1], cell[2])) {
            axis = nextCrossing[0] < nextCrossing[1] ? 0 : 1;
            axis = nextCrossing[axis] < nextCrossing[2] ? axis : 2;
            cell[axis] += direction[axis] > 0 ? 1 : -1;
            nextCrossing[axis] += 1 / Math.abs(direction[axis]);
        }
        return Optional.of(new FaceHit(new Voxel(cell[0], cell[1], cell[2]), VoxelFace.of(axis, direction[axis] < 0)));
    }

    /** Like {@link #pickFace}, for solid voxels only. */
    public Optional<FaceHit> pickSolid(PointerState pointer) {
        return pickFace(pointer).filter(hit -> volume.isSolid(hit.voxel()));
    }

    /** Returns the voxel under {@code pointer} whose face is coplanar with {@code plane}. It may be outside the bounds. */
    Voxel intersectPlane(PointerState pointer, FaceHit plane) {
        if (!camera.isFacing(plane.face())) {
            return plane.voxel();
        }
        int planeAxis = plane.face().getAxis();
        Vector3 point = camera.intersectPlane(pointer.x(), pointer.y(), planeAxis, plane.getPlanePosition());
        Voxel size = volume.getBounds().getSize();
        IntUnaryOperator coordinate = axis -> axis == planeAxis
                ? plane.voxel().getCoordinate(axis)
                : Math.clamp(
                        (long) Math.floor(point.getCoordinate(axis)),
                        -MAX_OVERSHOOT,
                        size.getCoordinate(axis) + MAX_OVERSHOOT);
        return new Voxel(coordinate.applyAsInt(0), coordinate.applyAsInt(1), coordinate.applyAsInt(2));
    }

    /** Returns the voxels that a drag covers along the normal of {@code face}. If that points at the viewer, upward is positive. */
    int measureDrag(PointerState start, PointerState end, VoxelFace face) {
        int sign = face.isPositive() ? 1 : -1;
        double normalX = sign * camera.getRight().getCoordinate(face.getAxis());
        double normalY = sign * camera.getDown().getCoordinate(face.getAxis());
        double length = Math.hypot(normalX, normalY);
        double pixels = length < MIN_NORMAL_LENGTH
                ? start.y() - end.y()
                : ((end.x() - start.x()) * normalX + (end.y() - start.y()) * normalY) / (length * length);
        return (int) Math.round(pixels / camera.zoom());
    }
}
