package inkstack.editor.stack;

import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelVolume;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A surface of a stack as a height map over a {@link FaceGrid}, which gives each pixel at most one voxel. */
final class PaintSurface {
    /** The largest step, in voxels, between adjacent pixels of one surface. */
    private static final int MAX_STEP = 3;

    private static final int UNMAPPED = Integer.MIN_VALUE;

    private final FaceGrid grid;
    private final FaceHit start;
    private final Rect bounds;
    private final int[] elevations;

    private PaintSurface(FaceGrid grid, FaceHit start, int initialElevation) {
        this.grid = grid;
        this.start = start;
        bounds = grid.getBounds();
        elevations = new int[bounds.width() * bounds.height()];
        Arrays.fill(elevations, initialElevation);
    }

    /** Returns the plane of voxels through {@code start}. */
    static PaintSurface ofPlane(Viewpoint viewpoint, FaceHit start) {
        FaceGrid grid = FaceGrid.of(start.face(), viewpoint);
        return new PaintSurface(grid, start, grid.getElevation(start.voxel()));
    }

    /** Returns the exposed faces that are parallel to {@code start}, and connected to it by small steps. */
    static PaintSurface ofConnectedFaces(Viewpoint viewpoint, FaceHit start) {
        FaceGrid grid = FaceGrid.of(start.face(), viewpoint);
        PaintSurface surface = new PaintSurface(grid, start, UNMAPPED);
        int[] elevations = surface.elevations;
        int width = surface.bounds.width();
        int[] queue = new int[elevations.length];
        Point seed = grid.toPixel(start.voxel());
        queue[0] = seed.y() * width + seed.x();
        elevations[queue[0]] = grid.getElevation(start.voxel());
        int queueLength = 1;
        for (int index = 0; index < queueLength; index++) {
            for (int side = 0; side < 4; side++) {
                int column = queue[index] % width + (side < 2 ? 2 * side - 1 : 0);
                int row = queue[index] / width + (side < 2 ? 0 : 2 * side - 5);
                int offset = row * width + column;
                if (surface.bounds.contains(column, row) && elevations[offset] == UNMAPPED) {
                    elevations[offset] =
                            surface.findElevation(viewpoint.volume(), column, row, elevations[queue[index]]);
                    if (elevations[offset] != UNMAPPED) {
                        queue[queueLength++] = offset;
                    }
                }
            }
        }
        return surface;
    }

    /** Gives the pixels that have no voxel the one in the plane of the start. */
    void extendAlongPlane() {
        int startElevation = grid.getElevation(start.voxel());
        Arrays.setAll(elevations, offset -> elevations[offset] == UNMAPPED ? startElevation : elevations[offset]);
    }

    FaceGrid getGrid() {
        return grid;
    }

    FaceHit getStart() {
        return start;
    }

    /** Returns null if the pixel is not part of the surface. */
    @Nullable
    Voxel findVoxel(int column, int row) {
        int elevation = bounds.contains(column, row) ? elevations[row * bounds.width() + column] : UNMAPPED;
        return elevation == UNMAPPED ? null : grid.toVoxel(column, row, elevation);
    }

    boolean contains(Voxel voxel) {
        Point pixel = grid.toPixel(voxel);
        return voxel.equals(findVoxel(pixel.x(), pixel.y()));
    }

    private int findElevation(VoxelVolume volume, int column, int row, int neighborElevation) {
        Voxel voxel = grid.toVoxel(column, row, neighborElevation);
        Voxel normal = grid.face().getNormal();
        boolean isSolid = volume.isSolid(voxel);
        for (int step = 0; step <= MAX_STEP; step++) {
            int offset = isSolid ? step : -step;
            if (isSolid
                    ? !volume.isSolid(voxel.addScaled(normal, offset + 1))
                    : volume.isSolid(voxel.addScaled(normal, offset))) {
                return neighborElevation + offset;
            }
        }
        return UNMAPPED;
    }
}
