package inkstack.io.vox;

import inkstack.io.core.ByteReader;

/**
 * One box of voxels: x to the right, y away from the viewer, z up.
 *
 * @param voxels four bytes each: x, y, z and a color index
 */
record VoxModel(VoxelVector size, ByteReader voxels) {
    int getVoxelCount() {
        return voxels.getRemaining() / 4;
    }
}
