package inkstack.modeling;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.core.HeapGuard;
import java.util.function.IntPredicate;

/** A mutable box of voxels, each an {@code int}. Its axes are a slice's columns, a slice's rows, and the slice index. */
public final class VoxelGrid {
    public static final int X = 0;
    public static final int Y = 1;
    public static final int Z = 2;

    public static final int EMPTY = 0;

    /** A filled voxel that has no color yet. */
    public static final int UNCOLORED = -1;

    public static final int MAX_VOXELS = 1 << 25;

    private final int[] sizes;
    private final int[] strides;
    private final int[] voxels;

    /** Creates an empty grid. Throws as {@link #requireSize} does. */
    public VoxelGrid(int width, int depth, int height) {
        requireSize(width, depth, height, 1);
        sizes = new int[] {width, depth, height};
        strides = new int[] {1, width, width * depth};
        voxels = new int[width * depth * height];
    }

    /**
     * Checks that a stack of this size can be built, one frame at a time.
     *
     * @throws InvalidRequestException if a frame exceeds {@link #MAX_VOXELS}, or the stack exceeds the limits of a sprite or the heap
     */
    public static void requireSize(int width, int depth, int height, int frameCount) {
        SpriteLimits.requireSize(width, depth);
        SpriteStacks.requireSliceCount(height);
        long voxelCount = (long) width * depth * height;
        if (voxelCount > MAX_VOXELS) {
            throw new InvalidRequestException("the solid measures " + width + "×" + depth + "×" + height
                    + "; expected at most " + MAX_VOXELS + " voxels");
        }
        HeapGuard.requireAvailable(voxelCount * (2 * Integer.BYTES + frameCount));
    }

    public int getSize(int axis) {
        return sizes[axis];
    }

    /** Returns the difference between the offsets of neighbors along {@code axis}. */
    public int getStride(int axis) {
        return strides[axis];
    }

    public int getVoxelCount() {
        return voxels.length;
    }

    public int getOffset(int x, int y, int z) {
        return x + y * strides[Y] + z * strides[Z];
    }

    public int getCoordinate(int offset, int axis) {
        return offset / strides[axis] % sizes[axis];
    }

    public int get(int offset) {
        return voxels[offset];
    }

    public void set(int offset, int value) {
        voxels[offset] = value;
    }

    /** Returns the offset of the neighbor on {@code side}, from 0 to 5 for -x, +x, -y, +y, -z and +z; -1 outside the grid. */
    public int findNeighbor(int offset, int side) {
        int axis = side / 2;
        int step = side % 2 * 2 - 1;
        int coordinate = getCoordinate(offset, axis) + step;
        return coordinate < 0 || coordinate == sizes[axis] ? -1 : offset + step * strides[axis];
    }

    /** Replaces every {@code oldValue} by {@code newValue}. */
    public void replaceAll(int oldValue, int newValue) {
        for (int offset = 0; offset < voxels.length; offset++) {
            if (voxels[offset] == oldValue) {
                voxels[offset] = newValue;
            }
        }
    }

    /** Gives each {@link #UNCOLORED} voxel the value of the nearest positive voxel that it connects to, in steps across faces. */
    public void spreadColors() {
        floodFill(value -> value > 0);
    }

    /** Fills the empty voxels that do not connect to the grid's border, as {@link #spreadColors} does. */
    public void fillCavities() {
        replaceAll(EMPTY, UNCOLORED);
        for (int z = 0; z < sizes[Z]; z++) {
            for (int y = 0; y < sizes[Y]; y++) {
                boolean isBorderRow = y == 0 || y == sizes[Y] - 1 || z == 0 || z == sizes[Z] - 1;
                for (int x = 0; x < sizes[X]; x += isBorderRow ? 1 : Math.max(1, sizes[X] - 1)) {
                    if (get(getOffset(x, y, z)) == UNCOLORED) {
                        set(getOffset(x, y, z), EMPTY);
                    }
                }
            }
        }
        floodFill(value -> value == EMPTY);
        spreadColors();
    }

    /** Copies the value of each seed voxel, breadth first, to the connected {@link #UNCOLORED} voxels. */
    private void floodFill(IntPredicate isSeedValue) {
        int[] queue = new int[voxels.length];
        int tail = 0;
        for (int offset = 0; offset < voxels.length; offset++) {
            if (isSeedValue.test(voxels[offset])) {
                queue[tail++] = offset;
            }
        }
        for (int head = 0; head < tail; head++) {
            int offset = queue[head];
            for (int axis = 0; axis < 3; axis++) {
                for (int step = -1; step <= 1; step += 2) {
                    int neighbor = offset + step * strides[axis];
                    // The test for the grid's border divides, so it comes last.
                    if (neighbor >= 0
                            && neighbor < voxels.length
                            && voxels[neighbor] == UNCOLORED
                            && getCoordinate(offset, axis) != (step < 0 ? 0 : sizes[axis] - 1)) {
                        voxels[neighbor] = voxels[offset];
                        queue[tail++] = neighbor;
                    }
                }
            }
        }
    }
}
