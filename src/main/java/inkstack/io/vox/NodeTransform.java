package inkstack.io.vox;

import inkstack.document.InvalidRequestException;
import java.util.Map;
import java.util.function.IntToLongFunction;

/** An axis-aligned rotation or reflection, given as matrix rows, followed by a translation. */
record NodeTransform(VoxelVector xRow, VoxelVector yRow, VoxelVector zRow, VoxelVector offset) {
    static final NodeTransform IDENTITY =
            new NodeTransform(createAxisVector(0, 1), createAxisVector(1, 1), createAxisVector(2, 1), VoxelVector.ZERO);

    /** Parses the frame attributes of a transform node. */
    static NodeTransform of(Map<String, String> attributes) {
        int rotationBits = VoxDictionary.getIntegers(attributes, "_r", "4")[0];
        int[] translation = VoxDictionary.getIntegers(attributes, "_t", "0 0 0");
        int xRowAxis = rotationBits & 3;
        int yRowAxis = rotationBits >> 2 & 3;
        if (xRowAxis == 3 || yRowAxis == 3 || xRowAxis == yRowAxis) {
            throw new InvalidRequestException(
                    "invalid rotation " + rotationBits + "; expected two distinct axes 0-2 in bits 0-3");
        }
        return new NodeTransform(
                createAxisVector(xRowAxis, decodeSign(rotationBits, 4)),
                createAxisVector(yRowAxis, decodeSign(rotationBits, 5)),
                createAxisVector(3 - xRowAxis - yRowAxis, decodeSign(rotationBits, 6)),
                new VoxelVector(translation[0], translation[1], translation[2]));
    }

    /** Transforms a point of the voxel lattice. */
    VoxelVector apply(VoxelVector point) {
        return new VoxelVector(dot(xRow, point), dot(yRow, point), dot(zRow, point)).plus(offset);
    }

    /** Transforms a voxel. Both the argument and the result are its minimum corner. */
    VoxelVector applyToVoxel(VoxelVector voxel) {
        return apply(voxel).combine(apply(voxel.plus(new VoxelVector(1, 1, 1))), Math::min);
    }

    /** Returns the transform that applies {@code inner} and then this transform. */
    NodeTransform compose(NodeTransform inner) {
        return new NodeTransform(
                inner.combineRows(xRow), inner.combineRows(yRow), inner.combineRows(zRow), apply(inner.offset));
    }

    NodeTransform withOffset(VoxelVector newOffset) {
        return new NodeTransform(xRow, yRow, zRow, newOffset);
    }

    private VoxelVector combineRows(VoxelVector weights) {
        IntToLongFunction column =
                axis -> dot(weights, new VoxelVector(xRow.get(axis), yRow.get(axis), zRow.get(axis)));
        return new VoxelVector(column.applyAsLong(0), column.applyAsLong(1), column.applyAsLong(2));
    }

    static long dot(VoxelVector row, VoxelVector vector) {
        return row.x() * vector.x() + row.y() * vector.y() + row.z() * vector.z();
    }

    private static VoxelVector createAxisVector(int axis, int sign) {
        return new VoxelVector(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
    }

    private static int decodeSign(int rotationBits, int bitIndex) {
        return (rotationBits >> bitIndex & 1) == 0 ? 1 : -1;
    }
}
