package inkstack.io.vox;

import java.util.function.LongBinaryOperator;

/** A position or size in voxels. */
record VoxelVector(long x, long y, long z) {
    static final VoxelVector ZERO = new VoxelVector(0, 0, 0);

    long get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    VoxelVector plus(VoxelVector other) {
        return combine(other, Long::sum);
    }

    VoxelVector minus(VoxelVector other) {
        return combine(other, (left, right) -> left - right);
    }

    /** Returns half of this size, rounded down, which is the pivot of a model of this size. */
    VoxelVector halve() {
        return new VoxelVector(x / 2, y / 2, z / 2);
    }

    VoxelVector combine(VoxelVector other, LongBinaryOperator operator) {
        return new VoxelVector(
                operator.applyAsLong(x, other.x), operator.applyAsLong(y, other.y), operator.applyAsLong(z, other.z));
    }
}
