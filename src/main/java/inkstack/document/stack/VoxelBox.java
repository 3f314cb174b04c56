package inkstack.document.stack;

import inkstack.raster.Rect;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An axis-aligned box of voxels. Both corners are inclusive. */
public record VoxelBox(Voxel min, Voxel max) {
    /** Returns the smallest box that contains both voxels. */
    public static VoxelBox fromCorners(Voxel first, Voxel second) {
        return new VoxelBox(first, first).union(new VoxelBox(second, second));
    }

    /** Returns the slices from {@code low} to {@code high}, inclusive, of {@code footprint}. */
    public static VoxelBox of(Rect footprint, int low, int high) {
        return new VoxelBox(
                new Voxel(footprint.x(), footprint.y(), low),
                new Voxel(footprint.getRight() - 1, footprint.getBottom() - 1, high));
    }

    public Voxel getSize() {
        return new Voxel(max.x() - min.x() + 1, max.y() - min.y() + 1, max.z() - min.z() + 1);
    }

    /** Returns the canvas area of the box. */
    public Rect getFootprint() {
        return Rect.ofEdges(min.x(), min.y(), max.x() + 1, max.y() + 1);
    }

    public boolean contains(Voxel voxel) {
        return clampVoxel(voxel).equals(voxel);
    }

    /** Returns the voxel of this box that is nearest to {@code voxel}. */
    public Voxel clampVoxel(Voxel voxel) {
        return new Voxel(
                Math.clamp(voxel.x(), min.x(), max.x()),
                Math.clamp(voxel.y(), min.y(), max.y()),
                Math.clamp(voxel.z(), min.z(), max.z()));
    }

    public VoxelBox union(VoxelBox other) {
        return of(
                getFootprint().union(other.getFootprint()),
                Math.min(min.z(), other.min.z()),
                Math.max(max.z(), other.max.z()));
    }

    /** Returns the overlap of both boxes; empty if there is none. */
    public Optional<VoxelBox> intersect(VoxelBox other) {
        Rect footprint = getFootprint().intersect(other.getFootprint());
        int low = Math.max(min.z(), other.min.z());
        int high = Math.min(max.z(), other.max.z());
        return footprint.isEmpty() || low > high ? Optional.empty() : Optional.of(of(footprint, low, high));
    }

    /** Returns the box spanned by the images of its corners. {@code transform} must be a reflection or a translation. */
    public VoxelBox mapCorners(UnaryOperator<Voxel> transform) {
        return fromCorners(transform.apply(min), transform.apply(max));
    }

    public VoxelBox translate(Voxel offset) {
        return new VoxelBox(min.add(offset), max.add(offset));
    }

    /** Returns a vertex of one side of the box, as a grid point. {@code cornerIndex} runs from 0 to 3 around the side. */
    public Voxel getFaceCorner(VoxelFace face, int cornerIndex) {
        int axis = face.getAxis();
        int maxAxisBits = (face.isPositive() ? 1 << axis : 0)
                | (cornerIndex >> 1) << ((axis + 1) % 3)
                | ((cornerIndex ^ (cornerIndex >> 1)) & 1) << ((axis + 2) % 3);
        return new Voxel(
                (maxAxisBits & 1) == 0 ? min.x() : max.x() + 1,
                (maxAxisBits & 2) == 0 ? min.y() : max.y() + 1,
                (maxAxisBits & 4) == 0 ? min.z() : max.z() + 1);
    }

    public void forEachVoxel(Consumer<Voxel> action) {
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y(); y++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    action.accept(new Voxel(x, y, z));
                }
            }
        }
    }
}
