package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/**
 * The pixel grid of a stack seen from outside one of its faces, upright and not mirrored.
 *
 * @param right the offset of one column
 * @param down the offset of one row
 * @param size the size of the stack
 */
record FaceGrid(VoxelFace face, Voxel right, Voxel down, Voxel size) {
    /** Top and bottom faces take the rotation that is nearest to upright in {@code viewpoint}. */
    static FaceGrid of(VoxelFace face, Viewpoint viewpoint) {
        Voxel normal = face.getNormal();
        Voxel size = viewpoint.volume().getBounds().getSize();
        if (normal.z() == 0) {
            return new FaceGrid(face, new Voxel(normal.y(), -normal.x(), 0), VoxelFace.BOTTOM.getNormal(), size);
        }
        Vector3 viewRight = viewpoint.camera().getRight();
        int axis = Math.abs(viewRight.x()) >= Math.abs(viewRight.y()) ? 0 : 1;
        Voxel right = VoxelFace.of(axis, viewRight.getCoordinate(axis) > 0).getNormal();
        return new FaceGrid(face, right, new Voxel(-right.y() * normal.z(), right.x() * normal.z(), 0), size);
    }

    Rect getBounds() {
        return Rect.ofSize(Math.abs(size.computeDotProduct(right)), Math.abs(size.computeDotProduct(down)));
    }

    Point toPixel(Voxel voxel) {
        return new Point(
                voxel.computeDotProduct(right) + getOrigin(right), voxel.computeDotProduct(down) + getOrigin(down));
    }

    /** Returns the position of {@code voxel} along the normal. */
    int getElevation(Voxel voxel) {
        return voxel.computeDotProduct(face.getNormal());
    }

    Voxel toVoxel(int column, int row, int elevation) {
        return Voxel.ORIGIN
                .addScaled(right, column - getOrigin(right))
                .addScaled(down, row - getOrigin(down))
                .addScaled(face.getNormal(), elevation);
    }

    private int getOrigin(Voxel direction) {
        return Math.max(0, -size.computeDotProduct(direction) - 1);
    }
}
