package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;

/** One face of a voxel. For a wall of the stack's bounds, {@code voxel} is just outside them and {@code face} points inward. */
public record FaceHit(Voxel voxel, VoxelFace face) {
    /** Returns the coordinate of the face's plane on its axis. */
    public int getPlanePosition() {
        return voxel.getCoordinate(face.getAxis()) + (face.isPositive() ? 1 : 0);
    }

    /** Returns the voxel in front of the face. */
    public Voxel getNeighbor() {
        return voxel.add(face.getNormal());
    }
}
