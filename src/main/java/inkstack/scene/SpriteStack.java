package inkstack.scene;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Slices prepared for a {@link StackRenderer}. Each cell of the footprint stores a bitmask of its occupied rows and
 * their palette indices, where a <em>row</em> is one pixel of height. Not thread-safe while it is updated.
 */
public final class SpriteStack {
    /** A pixel of one slice; the index counts from the bottom. */
    public record Voxel(int x, int y, int sliceIndex) {}

    /** The maximum product of footprint cells and rows. */
    public static final long MAX_VOXELS = 1L << 28;

    /** The number of rows drawn in one pass; their indices fill two longs. */
    static final int BAND_HEIGHT = 2 * Long.BYTES;

    /** The bounds of the opaque pixels of all slices. */
    final Rect footprint;

    final int rowCount;
    /** For each band, the occupancy mask of each cell. */
    final char[][] masks;
    /** For each band, two longs per cell with one byte per row, lowest row first; zero for empty rows. */
    final long[][] indices;

    /** For each band, a rectangle that contains its filled cells, relative to the corner of the footprint. */
    final Rect[] bandBounds;

    final double pivotX;
    final double pivotY;

    /** The slice index of each row; -1 in a gap. */
    private final int[] sliceByRow;

    private final IndexedImage[] slices;

    /** The cached result of {@link #getDilatedMasks} for each band; null until it is computed. */
    private final @Nullable Dilation[] dilations;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Dilation(int radius, char[] masks) {}

    /**
     * Prepares the slices, reading every pixel, so reuse the result while they are displayed.
     *
     * @param slices images of one size, bottom first
     * @param pivotX the x of the rotation axis, in pixels from the left edge
     * @param pivotY the y of the rotation axis, in pixels from the top edge
     * @param spacing the vertical distance between slices, at least 1 pixel
     * @param fillGaps whether each slice is extruded down to the one below
     * @throws IllegalArgumentException if the stack exceeds {@link #MAX_VOXELS}
     */
    public SpriteStack(List<IndexedImage> slices, double pivotX, double pivotY, double spacing, boolean fillGaps) {
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        List<Rect> drawnAreas =
                slices.stream().map(IndexedImage::computeOpaqueBounds).toList();
        footprint = drawnAreas.stream().reduce(Rect.EMPTY, Rect::union);
        rowCount = computeSliceRow(Math.max(0, slices.size() - 1), spacing) + 1;
        int cellCount = footprint.width() * footprint.height();
        if ((long) cellCount * Math.max(rowCount, BAND_HEIGHT) > MAX_VOXELS) {
            throw new IllegalArgumentException("stack size is " + footprint.width() + "×" + footprint.height() + "×"
                    + rowCount + "; expected at most " + MAX_VOXELS + " voxels");
        }
        masks = new char[(rowCount + BAND_HEIGHT - 1) / BAND_HEIGHT][cellCount];
        indices = new long[masks.length][2 * cellCount];
        dilations = new Dilation[masks.length];
        bandBounds = new Rect[masks.length];
        Arrays.fill(bandBounds, Rect.EMPTY);
        sliceByRow = new int[rowCount];
        Arrays.fill(sliceByRow, -1);
        this.slices = slices.toArray(IndexedImage[]::new);
        for (int sliceIndex = 0; sliceIndex < slices.size(); sliceIndex++) {
            int top = computeSliceRow(sliceIndex, spacing);
            int bottom = fillGaps && sliceIndex > 0 ? computeSliceRow(sliceIndex - 1, spacing) + 1 : top;
            Arrays.fill(sliceByRow, bottom, top + 1, sliceIndex);
            storeSlice(sliceIndex, drawnAreas.get(sliceIndex));
        }
    }

    /** Returns a stack with a spacing of one pixel that rotates about the center of the slices. */
    public static SpriteStack of(List<IndexedImage> slices) {
        return new SpriteStack(
                slices, slices.getFirst().getWidth() / 2.0, slices.getFirst().getHeight() / 2.0, 1, false);
    }

    /** Returns the height of a slice above the base, in pixels. */
    public static int computeSliceRow(int sliceIndex, double spacing) {
        return (int) Math.round(sliceIndex * spacing);
    }

    /** Returns the height of the stack in pixels. */
    public int getRowCount() {
        return rowCount;
    }

    /**
     * Incrementally updates the stack after a small edit, and returns whether it succeeded. At most two slices, and not
     * all, may be different instances, and they may differ only within the footprint; otherwise the stack is unchanged.
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean tryUpdate(List<IndexedImage> newSlices) {
        if (newSlices.size() != slices.length) {
            return false;
        }
        int changedCount = 0;
        for (int sliceIndex = 0; sliceIndex < slices.length; sliceIndex++) {
            changedCount += newSlices.get(sliceIndex) == slices[sliceIndex] ? 0 : 1;
        }
        if (changedCount == 0 || changedCount > Math.min(2, slices.length - 1)) {
            return changedCount == 0;
        }
        List<Rect> changedAreas = IntStream.range(0, slices.length)
                .mapToObj(sliceIndex -> newSlices.get(sliceIndex).computeDifferenceBounds(slices[sliceIndex]))
                .toList();
        if (!changedAreas.stream().allMatch(footprint::contains)
                || !newSlices.getFirst().getBounds().equals(slices[0].getBounds())) {
            return false;
        }
        for (int sliceIndex = 0; sliceIndex < slices.length; sliceIndex++) {
            eraseSlice(sliceIndex, changedAreas.get(sliceIndex));
            slices[sliceIndex] = newSlices.get(sliceIndex);
            storeSlice(sliceIndex, changedAreas.get(sliceIndex));
        }
        return true;
    }

    /** Returns the index of the slice at a cell and row, or -1 if it is empty. */
    int getSliceIndex(int cell, int row) {
        return (masks[row / BAND_HEIGHT][cell] >>> (row % BAND_HEIGHT) & 1) != 0 ? sliceByRow[row] : -1;
    }

    /** Returns, for each cell, the union of the masks of {@code band} within {@code radius} cells along both axes. */
    char[] getDilatedMasks(int band, int radius) {
        Dilation dilation = dilations[band];
        if (dilation == null || dilation.radius() != radius) {
            dilation = new Dilation(radius, dilate(masks[band], footprint.width(), radius));
            dilations[band] = dilation;
        }
        return dilation.masks();
    }

    private static char[] dilate(char[] source, int width, int radius) {
        char[] horizontal = source.clone();
        for (int distance = 1; distance <= Math.min(radius, width); distance++) {
            for (int start = 0; start < source.length; start += width) {
                mergeNeighbors(source, horizontal, start, start + width, distance);
            }
        }
        char[] result = horizontal.clone();
        for (int distance = 1; distance <= radius && distance * width < source.length; distance++) {
            mergeNeighbors(horizontal, result, 0, source.length, distance * width);
        }
        return result;
    }

    /** Adds to each mask of {@code target} those of {@code source} at ±{@code distance}, within {@code [start, end)}. */
    private static void mergeNeighbors(char[] source, char[] target, int start, int end, int distance) {
        for (int cell = start; cell < end - distance; cell++) {
            target[cell] |= source[cell + distance];
            target[cell + distance] |= source[cell];
        }
    }

    private void eraseSlice(int sliceIndex, Rect area) {
        for (int row = 0; row < rowCount && !area.isEmpty(); row++) {
            int rowInBand = row % BAND_HEIGHT;
            for (int y = area.y(); y < area.getBottom() && sliceByRow[row] == sliceIndex; y++) {
                for (int cell = toCellIndex(area.x(), y); cell < toCellIndex(area.getRight(), y); cell++) {
                    masks[row / BAND_HEIGHT][cell] &= (char) ~(1 << rowInBand);
                    indices[row / BAND_HEIGHT][2 * cell + rowInBand / Long.BYTES] &=
                            ~(0xffL << (rowInBand % Long.BYTES * Byte.SIZE));
                }
            }
        }
    }

    /** The cells in {@code area} must be empty. */
    private void storeSlice(int sliceIndex, Rect area) {
        for (int row = 0; row < rowCount && !area.isEmpty(); row++) {
            if (sliceByRow[row] == sliceIndex) {
                storeSliceRow(slices[sliceIndex], area, row);
            }
        }
    }

    private void storeSliceRow(IndexedImage slice, Rect area, int row) {
        char[] bandMasks = masks[row / BAND_HEIGHT];
        long[] bandIndices = indices[row / BAND_HEIGHT];
        int rowInBand = row % BAND_HEIGHT;
        byte[] pixels = new byte[area.width()];
        int transparentIndex = slice.getTransparentIndex();
        dilations[row / BAND_HEIGHT] = null;
        Rect storedArea = area.translate(-footprint.x(), -footprint.y());
        bandBounds[row / BAND_HEIGHT] = bandBounds[row / BAND_HEIGHT].union(storedArea);
        for (int y = area.y(); y < area.getBottom(); y++) {
            if (slice.isRowKnownTransparent(y)) {
                continue;
            }
            slice.copyRow(area.x(), y, pixels.length, pixels, 0);
            for (int x = 0, cell = toCellIndex(area.x(), y); x < pixels.length; x++, cell++) {
                if ((pixels[x] & 0xff) != transparentIndex) {
                    bandMasks[cell] |= (char) (1 << rowInBand);
                    bandIndices[2 * cell + rowInBand / Long.BYTES] |=
                            (pixels[x] & 0xffL) << (rowInBand % Long.BYTES * Byte.SIZE);
                }
            }
        }
    }

    private int toCellIndex(int x, int y) {
        return (y - footprint.y()) * footprint.width() + x - footprint.x();
    }
}
