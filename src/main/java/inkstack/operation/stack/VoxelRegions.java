package inkstack.operation.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds connected sets of voxels, as runs along x, with a scanline flood fill. */
public final class VoxelRegions {
    private final VoxelVolume volume;
    private final Predicate<Voxel> condition;
    /** By slice, the pixels that were tested, in row-major order. */
    private final BitSet[] visited;

    private final List<VoxelBox> runs = new ArrayList<>();

    private VoxelRegions(VoxelVolume volume, Predicate<Voxel> condition) {
        this.volume = volume;
        this.condition = condition;
        visited = Stream.generate(BitSet::new).limit(volume.getHeight()).toArray(BitSet[]::new);
    }

    /** Returns the solid voxels that are connected to {@code seed} through its color. */
    public static List<VoxelBox> findSameColor(VoxelVolume volume, Voxel seed, VoxelSelection limit) {
        return findConnected(volume, seed, false, limit::allowsVoxel);
    }

    /** Returns the voxels whose {@code face} is exposed, and is coplanar with and connected to that of {@code seed}. */
    public static List<Voxel> findFace(
            VoxelVolume volume, Voxel seed, VoxelFace face, boolean anyColor, VoxelSelection limit) {
        int axis = face.getAxis();
        List<Voxel> voxels = new ArrayList<>();
        findConnected(
                        volume,
                        seed,
                        anyColor,
                        voxel -> voxel.getCoordinate(axis) == seed.getCoordinate(axis)
                                && limit.allowsVoxel(voxel)
                                && !volume.isSolid(voxel.add(face.getNormal())))
                .forEach(run -> run.forEachVoxel(voxels::add));
        return voxels;
    }

    private static List<VoxelBox> findConnected(
            VoxelVolume volume, Voxel seed, boolean anyColor, Predicate<Voxel> condition) {
        if (!volume.isSolid(seed)) {
            return List.of();
        }
        int seedIndex = volume.getIndex(seed);
        int seedColor = volume.getTrueColor(seed);
        VoxelRegions search = new VoxelRegions(
                volume,
                voxel -> condition.test(voxel)
                        && (anyColor
                                || (volume.getIndex(voxel) == seedIndex && volume.getTrueColor(voxel) == seedColor)));
        search.scanRow(seed.x(), seed.x(), seed.y(), seed.z());
        for (int index = 0; index < search.runs.size(); index++) {
            Voxel start = search.runs.get(index).min();
            int lastX = search.runs.get(index).max().x();
            for (int step = -1; step <= 1; step += 2) {
                search.scanRow(start.x(), lastX, start.y() + step, start.z());
                search.scanRow(start.x(), lastX, start.y(), start.z() + step);
            }
        }
        return search.runs;
    }

    /** Adds the runs of row {@code y} in slice {@code z} that overlap the columns {@code firstX} to {@code lastX}, inclusive. */
    private void scanRow(int firstX, int lastX, int y, int z) {
        if (y < 0 || y >= volume.getDepth() || z < 0 || z >= visited.length) {
            return;
        }
        int rowOffset = y * volume.getWidth();
        BitSet tested = visited[z];
        for (int x = tested.nextClearBit(rowOffset + firstX) - rowOffset;
                x <= lastX;
                x = tested.nextClearBit(rowOffset + x) - rowOffset) {
            int left = x;
            int right = x;
            if (isIncluded(x, y, z)) {
                while (isIncluded(left - 1, y, z)) {
                    left--;
                }
                while (isIncluded(right + 1, y, z)) {
                    right++;
                }
                runs.add(new VoxelBox(new Voxel(left, y, z), new Voxel(right, y, z)));
            }
            tested.set(rowOffset + left, rowOffset + right + 1);
        }
    }

    private boolean isIncluded(int x, int y, int z) {
        return volume.isSolid(x, y, z) && condition.test(new Voxel(x, y, z));
    }
}
