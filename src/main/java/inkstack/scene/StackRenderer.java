package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws stacks without a depth test. It traverses each screen column from the far edge of the footprint to the near
 * one, with the 16 pixels above in a shift register: each step merges a cell's 16 rows into the register, and shifts
 * out one finished pixel. The orientation persists between calls. Does not allocate per frame; not thread-safe.
 *
 * <p>Below a vertical scale of 1, a screen row spans more than one cell. It is then sampled several times, at most one
 * cell apart, and each slice shows its nearest filled sample, so that a wall one cell thick is never skipped.
 */
public final class StackRenderer {
    private static final int FRACTION_BITS = 32;
    private static final double FIXED_POINT_ONE = 1L << FRACTION_BITS;

    private static final double ROUNDING_TOLERANCE = 1e-3;
    private static final int TOP_BYTE_SHIFT = Long.SIZE - Byte.SIZE;
    /** For each occupancy mask of eight rows, a long with 0xff in the bytes of the empty rows. */
    private static final long[] EMPTY_ROW_MASKS = IntStream.range(0, 256)
            .mapToLong(mask -> IntStream.range(0, Long.BYTES)
                    .filter(row -> (mask >> row & 1) == 0)
                    .mapToLong(row -> 0xffL << (Byte.SIZE * row))
                    .sum())
            .toArray();

    /** By 8-bit row mask: a 4-bit group of ones for each set bit. */
    private static final long[] ROW_NIBBLE_MASKS = IntStream.range(0, 256)
            .mapToLong(mask -> Long.expand(mask, 0x11111111L) * 0xf)
            .toArray();

    /** Each 4-bit group holds its own index, which is a row within a band. */
    private static final long ROW_NIBBLES = 0xfedcba9876543210L;

    private static final int NIBBLE_BITS = 4;

    private boolean writesRows;
    private double cos = 1;
    private double sin;
    private double scaleY = 1;
    private long uPerColumn = (long) FIXED_POINT_ONE;
    private long vPerColumn;
    private long uPerRow;
    private long vPerRow = (long) FIXED_POINT_ONE;
    private int samplesPerRow = 1;
    private long uPerSample;
    private long vPerSample = (long) FIXED_POINT_ONE;
    private double samplesPerU;
    private double samplesPerV = 1;
    private int surface = Surface.SPRITE;

    /** The footprint coordinates at the center of pixel (0, 0), followed by the footprint's screen bounds. */
    private long originU;

    private long originV;
    private int left;
    private int right;
    private int top;
    private int bottom;

    /**
     * Sets the clockwise rotation of the slices, and the vertical scale applied after it.
     *
     * @param verticalScale positive; 1 for no foreshortening
     */
    public StackRenderer setOrientation(YawRotation yaw, double verticalScale) {
        return setOrientation(yaw.getCos(), yaw.getSin(), verticalScale);
    }

    /** Like {@link #setOrientation(YawRotation, double)}, given the yaw's cosine and sine. */
    public StackRenderer setOrientation(double cosYaw, double sinYaw, double verticalScale) {
        cos = cosYaw;
        sin = sinYaw;
        scaleY = verticalScale;
        uPerColumn = Math.round(cos * FIXED_POINT_ONE);
        vPerColumn = Math.round(-sin * FIXED_POINT_ONE);
        samplesPerRow = (int) Math.ceil(1 / scaleY);
        uPerSample = Math.round(sin / scaleY / samplesPerRow * FIXED_POINT_ONE);
        vPerSample = Math.round(cos / scaleY / samplesPerRow * FIXED_POINT_ONE);
        uPerRow = uPerSample * samplesPerRow;
        vPerRow = vPerSample * samplesPerRow;
        samplesPerU = uPerSample == 0 ? 0 : FIXED_POINT_ONE / uPerSample;
        samplesPerV = vPerSample == 0 ? 0 : FIXED_POINT_ONE / vPerSample;
        return this;
    }

    /** Sets the {@link Surface} code to write; initially {@link Surface#SPRITE}. */
    public StackRenderer setSurface(int surfaceCode) {
        surface = surfaceCode;
        return this;
    }

    /** Sets whether a drawn pixel's depth is the row of its voxel above the base, instead of {@link Framebuffer#FARTHEST}. */
    public StackRenderer setWritesRows(boolean enabled) {
        writesRows = enabled;
        return this;
    }

    /**
     * Draws a stack with the pivot of its bottom slice at the top-left corner of pixel (x, y), plus the pivot's
     * fractional part.
     */
    public void draw(Framebuffer framebuffer, SpriteStack stack, int x, int y) {
        setPosition(stack, x, y);
        int endColumn = Math.min(right, framebuffer.getWidth());
        for (int band = 0; band < stack.masks.length; band++) {
            for (int column = Math.max(0, left); column < endColumn; column++) {
                drawColumn(framebuffer, stack, band, column);
            }
        }
    }

    /** Receives the coordinates of one pixel. */
    @FunctionalInterface
    public interface PixelVisitor {
        void visitPixel(int x, int y);
    }

    /**
     * Applies {@code shadowSwap} to the ground pixels in the shadow of a stack at (x, y), for a light at the upper
     * left.
     */
    public void drawShadow(Framebuffer framebuffer, SpriteStack stack, int x, int y, Swap shadowSwap) {
        forEachShadowPixel(
                framebuffer, stack, x, y, (column, row) -> framebuffer.darkenGroundPixel(column, row, shadowSwap));
    }

    /**
     * Visits the pixels of {@link #drawShadow}. A pixel may be visited more than once, and may be above or to the left of
     * {@code framebuffer}.
     */
    public void forEachShadowPixel(Framebuffer framebuffer, SpriteStack stack, int x, int y, PixelVisitor visitor) {
        setPosition(stack, x, y);
        int height = bottom - top;
        for (int band = 0; band < stack.masks.length; band++) {
            int shift = band * SpriteStack.BAND_HEIGHT / 2;
            for (int start = left - height; start < right; start++) {
                int shadowMask = 0;
                // The shadow on the first visible pixel can originate up to half a band earlier.
                int firstStep = Math.max(
                        Math.max(0, left - start), -Math.min(start, top) - shift - SpriteStack.BAND_HEIGHT / 2 - 1);
                int end = Math.min(framebuffer.getWidth() - start, framebuffer.getHeight() - top) - shift - 1;
                for (int step = firstStep;
                        step < end && ((step < height && start + step < right) || shadowMask != 0);
                        step++) {
                    int cell = findCellIndex(stack, start + step, top + step);
                    shadowMask |= cell < 0 ? 0 : stack.masks[band][cell];
                    if ((shadowMask & 3) != 0) {
                        visitor.visitPixel(start + step + shift + 1, top + step + shift + 1);
                    }
                    shadowMask >>>= 2;
                }
            }
        }
    }

    /**
     * Returns the index, from the bottom, of the slice that {@link #draw} at (x, y) shows at (pixelX, pixelY); -1 for
     * none.
     */
    public int pickSlice(SpriteStack stack, int x, int y, int pixelX, int pixelY) {
        SpriteStack.Voxel voxel = pickVoxel(stack, x, y, pixelX, pixelY);
        return voxel == null ? -1 : voxel.sliceIndex();
    }

    /** Like {@link #pickSlice}, with the position in the slice; null for none. */
    public SpriteStack.@Nullable Voxel pickVoxel(SpriteStack stack, int x, int y, int pixelX, int pixelY) {
        setPosition(stack, x, y);
        Rect footprint = stack.footprint;
        for (int row = stack.rowCount - 1; row >= 0; row--) {
            for (int sample = samplesPerRow - 1; sample >= 0; sample--) {
                int cell = findCell(
                        stack, getColumnU(pixelX), getColumnV(pixelX), (pixelY + row) * samplesPerRow + sample);
                int slice = cell < 0 ? -1 : stack.getSliceIndex(cell, row);
                if (slice >= 0) {
                    return new SpriteStack.Voxel(
                            footprint.x() + cell % footprint.width(), footprint.y() + cell / footprint.width(), slice);
                }
            }
        }
        return null;
    }

    /** Returns the first column of the bottom slice's bounds in the last call, unclipped. */
    public int getLeft() {
        return left;
    }

    /** Returns the column after those bounds. */
    public int getRight() {
        return right;
    }

    /** Returns the first row of those bounds. */
    public int getTop() {
        return top;
    }

    /** Returns the row after those bounds. */
    public int getBottom() {
        return bottom;
    }

    private void drawColumn(Framebuffer framebuffer, SpriteStack stack, int band, int column) {
        int bandOffset = band * SpriteStack.BAND_HEIGHT;
        long columnU = getColumnU(column);
        long columnV = getColumnV(column);
        Rect bounds = stack.bandBounds[band];
        long startU = columnU - ((long) bounds.x() << FRACTION_BITS);
        long startV = columnV - ((long) bounds.y() << FRACTION_BITS);
        int farRow = Math.max(
                Math.max(top, bandOffset) * samplesPerRow,
                Math.max(
                        findFirstSample(startU, samplesPerU, bounds.width()),
                        findFirstSample(startV, samplesPerV, bounds.height())));
        int nearRow = Math.min(
                (Math.min(bottom, framebuffer.getHeight() + bandOffset + SpriteStack.BAND_HEIGHT - 2) + 1)
                                * samplesPerRow
                        - 1,
                Math.min(
                        findLastSample(startU, samplesPerU, bounds.width()),
                        findLastSample(startV, samplesPerV, bounds.height())));
        while (farRow <= nearRow && findCell(stack, columnU, columnV, farRow) < 0) {
            farRow++;
        }
        while (farRow <= nearRow && findCell(stack, columnU, columnV, nearRow) < 0) {
            nearRow--;
        }
        if (farRow > nearRow) {
            return;
        }
        int firstRow = samplesPerRow == 1 ? farRow : farRow / samplesPerRow;
        int firstOffset = (firstRow - bandOffset - SpriteStack.BAND_HEIGHT + 1) * framebuffer.getWidth() + column;
        long firstU = columnU + farRow * uPerSample;
        long firstV = columnV + farRow * vPerSample;
        if (samplesPerRow == 1) {
            traverseColumn(framebuffer, stack, band, firstOffset, nearRow - farRow + 1, firstU, firstV);
        } else {
            traverseSamples(
                    framebuffer,
                    stack,
                    band,
                    firstOffset,
                    nearRow - farRow + 1,
                    (firstRow + 1) * samplesPerRow - farRow,
                    firstU,
                    firstV);
        }
    }

    /**
     * {@code firstPixelIndex} is the framebuffer cell at the top of the shift register in the first step; negative
     * above the framebuffer.
     */
    private void traverseColumn(
            Framebuffer framebuffer,
            SpriteStack stack,
            int band,
            int firstPixelIndex,
            int stepCount,
            long firstU,
            long firstV) {
        int[] cells = framebuffer.getCells();
        char[] masks = stack.masks[band];
        long[] indices = stack.indices[band];
        int width = stack.footprint.width();
        int stride = framebuffer.getWidth();
        int baseCell =
                Framebuffer.packCell(writesRows ? band * SpriteStack.BAND_HEIGHT : Framebuffer.FARTHEST, surface, 0);
        int pixelIndex = firstPixelIndex;
        long u = firstU;
        long v = firstV;
        long lowerRegister = 0;
        long upperRegister = 0;
        long rowRegister = 0;
        int occupancy = 0;
        for (int step = 0; step < stepCount; step++, pixelIndex += stride, u += uPerRow, v += vPerRow) {
            int cell = (int) (v >> FRACTION_BITS) * width + (int) (u >> FRACTION_BITS);
            int mask = masks[cell];
            upperRegister = ((upperRegister << Byte.SIZE | lowerRegister >>> TOP_BYTE_SHIFT)
                            & EMPTY_ROW_MASKS[mask >> Byte.SIZE])
                    | indices[2 * cell + 1];
            lowerRegister = (lowerRegister << Byte.SIZE & EMPTY_ROW_MASKS[mask & 0xff]) | indices[2 * cell];
            occupancy = occupancy << 1 | mask << SpriteStack.BAND_HEIGHT;
            rowRegister = writesRows ? insertRows(rowRegister << NIBBLE_BITS, mask) : 0;
            if ((occupancy & ~pixelIndex) < 0) {
                cells[pixelIndex] = baseCell | packTopPixel(upperRegister, rowRegister);
            }
        }
        flushRegister(cells, pixelIndex, stride, baseCell, upperRegister, lowerRegister, rowRegister, occupancy);
    }

    /**
     * Like {@link #traverseColumn}, for several samples per row. It reads the nearest sample of each row, and the others only where a
     * neighboring cell fills a slice that this one does not.
     *
     * @param sampleCount the number of samples in the column, at least 1
     * @param firstRowSampleCount the number of samples from the first one to the end of its row
     */
    private void traverseSamples(
            Framebuffer framebuffer,
            SpriteStack stack,
            int band,
            int firstOffset,
            int sampleCount,
            int firstRowSampleCount,
            long firstU,
            long firstV) {
        int[] cells = framebuffer.getCells();
        char[] masks = stack.masks[band];
        char[] dilatedMasks = stack.getDilatedMasks(band, samplesPerRow - 1);
        long[] indices = stack.indices[band];
        int width = stack.footprint.width();
        int stride = framebuffer.getWidth();
        int baseCell =
                Framebuffer.packCell(writesRows ? band * SpriteStack.BAND_HEIGHT : Framebuffer.FARTHEST, surface, 0);
        int offset = firstOffset;
        long lowerRegister = 0;
        long upperRegister = 0;
        long rowRegister = 0;
        int occupancy = 0;
        long u = firstU - uPerSample;
        long v = firstV - vPerSample;
        int rowSampleCount = Math.min(firstRowSampleCount, sampleCount);
        for (int remainingCount = sampleCount; remainingCount > 0; offset += stride) {
            u += rowSampleCount * uPerSample;
            v += rowSampleCount * vPerSample;
            int cell = (int) (v >> FRACTION_BITS) * width + (int) (u >> FRACTION_BITS);
            int mask = masks[cell];
            upperRegister = upperRegister << Byte.SIZE | lowerRegister >>> TOP_BYTE_SHIFT;
            lowerRegister <<= Byte.SIZE;
            occupancy <<= 1;
            rowRegister <<= NIBBLE_BITS;
            if (dilatedMasks[cell] != mask) {
                for (int distance = rowSampleCount - 1; distance > 0; distance--) {
                    int farCell = (int) ((v - distance * vPerSample) >> FRACTION_BITS) * width
                            + (int) ((u - distance * uPerSample) >> FRACTION_BITS);
                    int farMask = masks[farCell];
                    upperRegister = (upperRegister & EMPTY_ROW_MASKS[farMask >> Byte.SIZE]) | indices[2 * farCell + 1];
                    lowerRegister = (lowerRegister & EMPTY_ROW_MASKS[farMask & 0xff]) | indices[2 * farCell];
                    occupancy |= farMask << SpriteStack.BAND_HEIGHT;
                    rowRegister = writesRows ? insertRows(rowRegister, farMask) : 0;
                }
            }
            upperRegister = (upperRegister & EMPTY_ROW_MASKS[mask >> Byte.SIZE]) | indices[2 * cell + 1];
            lowerRegister = (lowerRegister & EMPTY_ROW_MASKS[mask & 0xff]) | indices[2 * cell];
            occupancy |= mask << SpriteStack.BAND_HEIGHT;
            rowRegister = writesRows ? insertRows(rowRegister, mask) : 0;
            if ((occupancy & ~offset) < 0) {
                cells[offset] = baseCell | packTopPixel(upperRegister, rowRegister);
            }
            remainingCount -= rowSampleCount;
            rowSampleCount = Math.min(samplesPerRow, remainingCount);
        }
        flushRegister(cells, offset, stride, baseCell, upperRegister, lowerRegister, rowRegister, occupancy);
    }

    /** Writes the pixels that remain in the register after a column's last step, from {@code firstOffset} downward. */
    private static void flushRegister(
            int[] cells,
            int firstOffset,
            int stride,
            int baseCell,
            long upperBytes,
            long lowerBytes,
            long rowNibbles,
            int filledBits) {
        long rowRegister = rowNibbles;
        long upperRegister = upperBytes;
        long lowerRegister = lowerBytes;
        for (int occupancy = filledBits << 1, offset = firstOffset;
                occupancy != 0 && offset < cells.length;
                occupancy <<= 1, offset += stride) {
            upperRegister = upperRegister << Byte.SIZE | lowerRegister >>> TOP_BYTE_SHIFT;
            lowerRegister <<= Byte.SIZE;
            rowRegister <<= NIBBLE_BITS;
            if ((occupancy & ~offset) < 0) {
                cells[offset] = baseCell | packTopPixel(upperRegister, rowRegister);
            }
        }
    }

    /** Returns the first sample at which a coordinate, {@code start} at sample 0, is in {@code [0, size)}; possibly 1 less. */
    private static int findFirstSample(long start, double samplesPerUnit, int size) {
        return samplesPerUnit == 0
                ? Integer.MIN_VALUE
                : (int) Math.ceil(((samplesPerUnit < 0 ? size : 0) - start / FIXED_POINT_ONE) * samplesPerUnit
                        - ROUNDING_TOLERANCE);
    }

    private static int findLastSample(long start, double samplesPerUnit, int size) {
        return samplesPerUnit == 0
                ? Integer.MAX_VALUE
                : (int) Math.floor(((samplesPerUnit < 0 ? 0 : size) - start / FIXED_POINT_ONE) * samplesPerUnit
                        + ROUNDING_TOLERANCE);
    }

    private int findCellIndex(SpriteStack stack, int x, int y) {
        return findCell(stack, originU + x * uPerColumn + y * uPerRow, originV + x * vPerColumn + y * vPerRow, 0);
    }

    /** Returns u at sample 0 of a screen column. The samples of a row are symmetric about its center. */
    private long getColumnU(int column) {
        return originU + column * uPerColumn - ((uPerRow - uPerSample) >> 1);
    }

    private long getColumnV(int column) {
        return originV + column * vPerColumn - ((vPerRow - vPerSample) >> 1);
    }

    /** Returns the index of the cell {@code sample} steps after {@code (startU, startV)}; -1 outside the footprint. */
    private int findCell(SpriteStack stack, long startU, long startV, int sample) {
        long u = (startU + sample * uPerSample) >> FRACTION_BITS;
        long v = (startV + sample * vPerSample) >> FRACTION_BITS;
        int width = stack.footprint.width();
        return u < 0 || v < 0 || u >= width || v >= stack.footprint.height() ? -1 : (int) (v * width + u);
    }

    private void setPosition(SpriteStack stack, int x, int y) {
        Rect footprint = stack.footprint;
        double fractionX = stack.pivotX - Math.floor(stack.pivotX);
        double fractionY = stack.pivotY - Math.floor(stack.pivotY);
        double sampleOffsetX = 0.5 - fractionX;
        double sampleOffsetY = (0.5 - fractionY) / scaleY;
        originU =
                Math.round((stack.pivotX - footprint.x() + sampleOffsetX * cos + sampleOffsetY * sin) * FIXED_POINT_ONE)
                        - x * uPerColumn
                        - y * uPerRow;
        originV =
                Math.round((stack.pivotY - footprint.y() - sampleOffsetX * sin + sampleOffsetY * cos) * FIXED_POINT_ONE)
                        - x * vPerColumn
                        - y * vPerRow;
        double halfWidth = footprint.width() / 2.0;
        double halfHeight = footprint.height() / 2.0;
        double centerU = footprint.x() + halfWidth - stack.pivotX;
        double centerV = footprint.y() + halfHeight - stack.pivotY;
        double centerX = x + fractionX + centerU * cos - centerV * sin;
        double centerY = y + fractionY + (centerU * sin + centerV * cos) * scaleY;
        double extentX = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
        double extentY = (halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos)) * scaleY;
        left = (int) Math.floor(centerX - extentX);
        right = (int) Math.ceil(centerX + extentX);
        top = (int) Math.floor(centerY - extentY);
        bottom = (int) Math.ceil(centerY + extentY);
    }

    /** Replaces the 4-bit groups of the rows in {@code mask} by their indices. */
    private static long insertRows(long rowRegister, int mask) {
        long nibbleMask = ROW_NIBBLE_MASKS[mask & 0xff] | ROW_NIBBLE_MASKS[mask >> Byte.SIZE] << Integer.SIZE;
        return rowRegister ^ ((rowRegister ^ ROW_NIBBLES) & nibbleMask);
    }

    /** Returns the index and the row within its band of the pixel that leaves the registers next. */
    private static int packTopPixel(long upperRegister, long rowRegister) {
        return Framebuffer.packCell(
                (int) (rowRegister >>> (Long.SIZE - NIBBLE_BITS)), 0, (int) (upperRegister >>> TOP_BYTE_SHIFT));
    }
}
