package inkstack.modeling.solid;

import inkstack.modeling.PixelCodes;
import inkstack.modeling.VoxelGrid;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.Map;

/** Builds one frame of a solid: the voxels that are opaque in every view. */
final class ViewIntersection {
    private final VoxelGrid grid;
    private final PixelCodes codes = new PixelCodes();

    private ViewIntersection(int[] sizes) {
        grid = new VoxelGrid(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z]);
    }

    /**
     * Returns the slices, bottom first.
     *
     * @param images in the order of {@link DrawnView}, each with the grid's size on its two axes
     * @param sizes by axis
     */
    static List<IndexedImage> computeSlices(Map<DrawnView, IndexedImage> images, int[] sizes, int transparentIndex) {
        ViewIntersection solid = new ViewIntersection(sizes);
        if (!images.isEmpty()) {
            solid.grid.replaceAll(VoxelGrid.EMPTY, VoxelGrid.UNCOLORED);
        }
        images.forEach(solid::carveSilhouette);
        images.forEach((view, image) -> solid.projectColors(view, image, false));
        images.forEach((view, image) -> {
            if (!images.containsKey(view.getOpposite())) {
                solid.projectColors(view, image, true);
            }
        });
        solid.grid.spreadColors();
        // A part that the others hide from all drawn sides connects to no colored voxel.
        images.entrySet().stream()
                .findFirst()
                .ifPresent(first -> solid.colorHiddenVoxels(first.getKey(), first.getValue()));
        return solid.codes.decodeSlices(solid.grid, transparentIndex);
    }

    private void carveSilhouette(DrawnView view, IndexedImage image) {
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                if (!image.isOpaqueAt(column, row)) {
                    fillRay(view, column, row, VoxelGrid.EMPTY);
                }
            }
        }
    }

    private void colorHiddenVoxels(DrawnView view, IndexedImage image) {
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                if (image.isOpaqueAt(column, row)) {
                    fillRay(view, column, row, codes.encodePixel(image, column, row));
                }
            }
        }
    }

    /** Sets the uncolored voxels behind a pixel. */
    private void fillRay(DrawnView view, int column, int row, int value) {
        int offset = view.getVoxelOffset(grid, column, row, 0);
        int stride = view.getDepthStride(grid);
        for (int depth = grid.getSize(view.getDepthAxis()); depth > 0; depth--, offset += stride) {
            if (grid.get(offset) == VoxelGrid.UNCOLORED) {
                grid.set(offset, value);
            }
        }
    }

    /** Colors the first filled voxel behind each pixel, or the last if {@code isFromBehind}, unless it has a color. */
    private void projectColors(DrawnView view, IndexedImage image, boolean isFromBehind) {
        int depthCount = grid.getSize(view.getDepthAxis());
        int stride = view.getDepthStride(grid) * (isFromBehind ? -1 : 1);
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                int offset = view.getVoxelOffset(grid, column, row, isFromBehind ? depthCount - 1 : 0);
                for (int depth = 1; depth < depthCount && grid.get(offset) == VoxelGrid.EMPTY; depth++) {
                    offset += stride;
                }
                if (grid.get(offset) == VoxelGrid.UNCOLORED) {
                    grid.set(offset, codes.encodePixel(image, column, row));
                }
            }
        }
    }
}
