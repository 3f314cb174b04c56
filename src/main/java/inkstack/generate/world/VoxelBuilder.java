package inkstack.generate.world;

import inkstack.generate.MaterialRamp;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A mutable voxel grid for modeling a sprite stack. x and y are measured from the center and z from the ground; upper
 * bounds are exclusive. Stacks are rendered unlit, so lighting is baked into the slices.
 */
final class VoxelBuilder {
    static final int SIZE = 32;
    private static final int HALF_SIZE = SIZE / 2;
    private static final int MAX_SLICES = 36;

    /** Returns the material of a voxel, or null to leave the voxel unchanged. */
    @FunctionalInterface
    interface VoxelShader {
        @Nullable
        MaterialRamp getMaterial(int x, int y, int z);
    }

    /** Like {@link VoxelShader}, but takes the offset from the shape's center, normalized by its radii. */
    @FunctionalInterface
    interface EllipsoidShader {
        @Nullable
        MaterialRamp getMaterial(double x, double y, double z);
    }

    private final @Nullable MaterialRamp[] voxels = new MaterialRamp[SIZE * SIZE * MAX_SLICES];

    /** Returns a single-shade ramp, which baked lighting does not affect. */
    static MaterialRamp createUnlitRamp(MaterialRamp material, int shadeOffset) {
        return MaterialRamp.ofSingleIndex(material.getIndex(shadeOffset));
    }

    boolean isSolid(int x, int y, int z) {
        return isInBounds(x, y, z) && voxels[getArrayIndex(x, y, z)] != null;
    }

    void fill(int left, int right, int back, int front, int bottom, int top, VoxelShader shader) {
        for (int z = bottom; z < top; z++) {
            for (int y = back; y < front; y++) {
                for (int x = left; x < right; x++) {
                    MaterialRamp material = isInBounds(x, y, z) ? shader.getMaterial(x, y, z) : null;
                    if (material != null) {
                        voxels[getArrayIndex(x, y, z)] = material;
                    }
                }
            }
        }
    }

    void fillBox(int left, int right, int back, int front, int bottom, int top, MaterialRamp material) {
        fill(left, right, back, front, bottom, top, (_, _, _) -> material);
    }

    /** Fills one box on each side of the x axis, at distances from {@code inner} to {@code outer}. */
    void fillMirroredBoxes(int left, int right, int inner, int outer, int bottom, int top, MaterialRamp material) {
        fillBox(left, right, inner, outer, bottom, top, material);
        fillBox(left, right, -outer, -inner, bottom, top, material);
    }

    /** Applies {@code shader} to the solid voxels only. */
    void recolor(VoxelShader shader) {
        fill(
                -HALF_SIZE,
                HALF_SIZE,
                -HALF_SIZE,
                HALF_SIZE,
                0,
                MAX_SLICES,
                (x, y, z) -> isSolid(x, y, z) ? shader.getMaterial(x, y, z) : null);
    }

    /** Fills an ellipsoid with horizontal radius {@code radius} and vertical radius {@code radiusZ}. */
    void fillEllipsoid(
            double centerX, double centerY, double centerZ, double radius, double radiusZ, EllipsoidShader shader) {
        fill(
                (int) (centerX - radius) - 1,
                (int) (centerX + radius) + 1,
                (int) (centerY - radius) - 1,
                (int) (centerY + radius) + 1,
                (int) (centerZ - radiusZ) - 1,
                (int) (centerZ + radiusZ) + 1,
                (x, y, z) -> {
                    double dx = (x + 0.5 - centerX) / radius;
                    double dy = (y + 0.5 - centerY) / radius;
                    double dz = (z + 0.5 - centerZ) / radiusZ;
                    return dx * dx + dy * dy + dz * dz <= 1 ? shader.getMaterial(dx, dy, dz) : null;
                });
    }

    /** Fills a circle in slice {@code z}. */
    void fillDisc(double centerX, double centerY, int z, double radius, EllipsoidShader shader) {
        fillEllipsoid(centerX, centerY, z + 0.5, radius, 0.5, shader);
    }

    /** Returns the slices from the ground up to the highest solid voxel. */
    List<IndexedImage> buildSlices(int transparentIndex) {
        int sliceCount = 1
                + IntStream.range(0, voxels.length)
                                .filter(index -> voxels[index] != null)
                                .max()
                                .orElse(0)
                        / (SIZE * SIZE);
        return IntStream.range(0, sliceCount)
                .mapToObj(z -> GeneratedSpriteFactory.createImage(SIZE, SIZE, transparentIndex, (column, row) -> {
                    MaterialRamp material = voxels[getArrayIndex(column - HALF_SIZE, row - HALF_SIZE, z)];
                    return material == null
                            ? transparentIndex
                            : material.getIndex(computeShadeOffset(column - HALF_SIZE, row - HALF_SIZE, z));
                }))
                .toList();
    }

    /** Top faces are one step lighter. Faces at the x ends, and voxels under an overhang, are each one step darker. */
    private int computeShadeOffset(int x, int y, int z) {
        if (!isSolid(x, y, z + 1)) {
            return 1;
        }
        boolean endFace =
                isSolid(x, y - 1, z) && isSolid(x, y + 1, z) && !(isSolid(x - 1, y, z) && isSolid(x + 1, y, z));
        boolean occluded = isUnderOverhang(x - 1, y, z)
                || isUnderOverhang(x + 1, y, z)
                || isUnderOverhang(x, y - 1, z)
                || isUnderOverhang(x, y + 1, z);
        return (endFace ? -1 : 0) + (occluded ? -1 : 0);
    }

    private boolean isUnderOverhang(int x, int y, int z) {
        return !isSolid(x, y, z) && isSolid(x, y, z + 1);
    }

    private static boolean isInBounds(int x, int y, int z) {
        return x >= -HALF_SIZE && x < HALF_SIZE && y >= -HALF_SIZE && y < HALF_SIZE && z >= 0 && z < MAX_SLICES;
    }

    private static int getArrayIndex(int x, int y, int z) {
        return (z * SIZE + y + HALF_SIZE) * SIZE + x + HALF_SIZE;
    }
}
