package inkstack.operation.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.SliceRange;
import inkstack.raster.Mask;

/**
 * The selection of a stack in three dimensions: the selected pixels in the selected slices.
 *
 * @param footprint empty for no selection
 * @param low the lowest slice index
 * @param high the highest slice index, inclusive
 */
public record VoxelSelection(Mask footprint, int low, int high) {
    public static final VoxelSelection NONE = new VoxelSelection(Mask.EMPTY, 0, 0);

    public static VoxelSelection of(DocumentSnapshot snapshot) {
        return snapshot.selection().isEmpty()
                ? NONE
                : SliceRange.of(snapshot)
                        .map(range -> new VoxelSelection(snapshot.selection(), range.low(), range.high()))
                        .orElse(NONE);
    }

    public static VoxelSelection of(VoxelBox box) {
        return new VoxelSelection(
                Mask.of(box.getFootprint()), box.min().z(), box.max().z());
    }

    public boolean isEmpty() {
        return footprint.isEmpty();
    }

    public boolean contains(int x, int y, int z) {
        return z >= low && z <= high && footprint.contains(x, y);
    }

    /** Returns whether an edit may change {@code voxel}: it is selected, or nothing is. */
    public boolean allowsVoxel(Voxel voxel) {
        return isEmpty() || contains(voxel.x(), voxel.y(), voxel.z());
    }

    public VoxelBox getBounds() {
        return VoxelBox.of(footprint.getBounds(), low, high);
    }

    /** Returns {@code snapshot} with this selection. An empty one leaves only the current slice selected. */
    public DocumentSnapshot applyTo(DocumentSnapshot snapshot) {
        return (isEmpty()
                        ? snapshot.withCurrentCel(snapshot.layerId(), snapshot.frame())
                        : SliceRange.selectLevels(snapshot, low, high))
                .withSelection(footprint.intersect(Mask.of(snapshot.sprite().getBounds())));
    }
}
