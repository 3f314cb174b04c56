package inkstack.document.stack;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.raster.IndexedImage;
import java.util.List;

/**
 * One frame of a stack as a voxel volume, for cross-sections along the other two axes.
 *
 * @param slices images of one size, bottom first
 */
public record VoxelVolume(List<IndexedImage> slices, int transparentIndex) {
    public VoxelVolume {
        slices = List.copyOf(slices);
    }

    public static VoxelVolume of(Sprite sprite, int frame) {
        return new VoxelVolume(StackSlices.renderSlices(sprite, frame), sprite.transparentIndex());
    }

    public int getWidth() {
        return slices.getFirst().getWidth();
    }

    /** Returns the depth of the volume, which is the canvas height. */
    public int getDepth() {
        return slices.getFirst().getHeight();
    }

    public int getHeight() {
        return slices.size();
    }

    public VoxelBox getBounds() {
        return new VoxelBox(Voxel.ORIGIN, new Voxel(getWidth() - 1, getDepth() - 1, getHeight() - 1));
    }

    /** Returns whether the voxel is inside the volume and not transparent. */
    public boolean isSolid(int x, int y, int z) {
        return z >= 0 && z < slices.size() && slices.get(z).isOpaqueAt(x, y);
    }

    public boolean isSolid(Voxel voxel) {
        return isSolid(voxel.x(), voxel.y(), voxel.z());
    }

    /** Returns the palette index of {@code voxel}, which must be inside the volume. */
    public int getIndex(Voxel voxel) {
        return slices.get(voxel.z()).get(voxel.x(), voxel.y());
    }

    /** Returns the true color of {@code voxel}, which must be inside the volume, as {@link IndexedImage#getTrueColor} does. */
    public int getTrueColor(Voxel voxel) {
        return slices.get(voxel.z()).getTrueColor(voxel.x(), voxel.y());
    }

    /** Returns the cross-section at canvas row {@code y}, seen from the last row, with the top slice in row 0. */
    public IndexedImage getRowSection(int y) {
        IndexedImage.Builder builder = IndexedImage.builder(getWidth(), getHeight(), transparentIndex);
        byte[] row = new byte[getWidth()];
        for (int sliceIndex = 0; sliceIndex < getHeight(); sliceIndex++) {
            IndexedImage slice = slices.get(sliceIndex);
            slice.copyRow(0, y, row.length, row, 0);
            builder.setRow(getHeight() - 1 - sliceIndex, row, 0);
            for (int x = 0; slice.hasTrueColorInRow(y) && x < row.length; x++) {
                builder.copyPixel(x, getHeight() - 1 - sliceIndex, slice, x, y);
            }
        }
        return builder.build();
    }

    /** Returns the cross-section at canvas column {@code x}, seen from column 0, with canvas row 0 at its left edge. */
    public IndexedImage getColumnSection(int x) {
        IndexedImage.Builder builder = IndexedImage.builder(getDepth(), getHeight(), transparentIndex);
        for (int sliceIndex = 0; sliceIndex < getHeight(); sliceIndex++) {
            for (int y = 0; y < getDepth(); y++) {
                builder.copyPixel(y, getHeight() - 1 - sliceIndex, slices.get(sliceIndex), x, y);
            }
        }
        return builder.build();
    }
}
