package inkstack.style.rule;

import inkstack.raster.Rect;

/**
 * Bitmasks of where a frame's pixels differ from their neighbors, 64 pixels per word. Bit {@code i} of each result
 * describes pixel {@code (x + i, y)}. Pixels outside the frame are transparent. Rules use this to find candidate pixels
 * quickly.
 */
public final class EdgeBitmasks {
    /** Each row starts with one word for the pixels to the left of the frame. */
    private static final int MARGIN = Long.SIZE;

    private static final int OPAQUE_PLANE = 0;
    private static final int LEFT_PLANE = 1;
    /** The plane of the upper neighbor, between the planes of the two upper diagonal neighbors. */
    private static final int UP_PLANE = 3;

    private static final int PLANE_COUNT = 5;

    /** Returns a bitmask for the 64 pixels of row {@code y} starting at {@code x}. */
    @FunctionalInterface
    public interface BitmaskFunction {
        long getBits(int x, int y);
    }

    /** For each row and one below the frame, the opaque plane and the difference plane of each preceding neighbor, interleaved by word. */
    private final long[][] rows;

    private EdgeBitmasks(AnalyzedFrame frame) {
        rows = frame.computePerBlock(
                        EdgeBitmasks.class,
                        Rect.ofSize(frame.getWidth(), 1),
                        1,
                        row -> computeRowPlanes(frame, row.y()))
                .toArray(new long[frame.getHeight() + 1][]);
        rows[frame.getHeight()] = computeRowPlanes(frame, frame.getHeight());
    }

    public static EdgeBitmasks of(AnalyzedFrame frame) {
        return frame.computeIfAbsent(EdgeBitmasks.class, _ -> new EdgeBitmasks(frame));
    }

    public long getOpaqueBits(int x, int y) {
        return readPlane(OPAQUE_PLANE, x, y);
    }

    /** Returns the pixels whose color differs from the neighbor at ({@code dx}, {@code dy}), each from -1 to 1. */
    public long getDifferenceBits(int x, int y, int dx, int dy) {
        return isLaterNeighbor(dx, dy)
                ? readPlane(getPlane(-dx, -dy), x + dx, y + dy)
                : readPlane(getPlane(dx, dy), x, y);
    }

    public long getEqualBits(int x, int y, int dx, int dy) {
        return ~getDifferenceBits(x, y, dx, dy);
    }

    /** Returns the opaque pixels that share an edge with a transparent one. */
    public long getBoundaryBits(int x, int y) {
        long opaqueBits = getOpaqueBits(x, y);
        return opaqueBits == 0
                ? 0
                : opaqueBits
                        & ~(getOpaqueBits(x - 1, y)
                                & getOpaqueBits(x + 1, y)
                                & getOpaqueBits(x, y - 1)
                                & getOpaqueBits(x, y + 1));
    }

    /** Returns {@link #getOpaqueBits} at {@code x} for {@code rowCount} rows from {@code top}. */
    public long[] readOpaqueRows(int x, int top, int rowCount) {
        return readPlaneRows(OPAQUE_PLANE, x, top, rowCount);
    }

    /** Returns {@link #getDifferenceBits} at {@code x} for {@code rowCount} rows from {@code top}. */
    public long[] readDifferenceRows(int x, int top, int rowCount, int dx, int dy) {
        return isLaterNeighbor(dx, dy)
                ? readPlaneRows(getPlane(-dx, -dy), x + dx, top + dy, rowCount)
                : readPlaneRows(getPlane(dx, dy), x, top, rowCount);
    }

    /** A difference is stored with the later of its two pixels, in row-major order. */
    private static boolean isLaterNeighbor(int dx, int dy) {
        return 2 * dy + dx > 0;
    }

    /** Returns the plane of the earlier neighbor at ({@code dx}, {@code dy}). */
    private static int getPlane(int dx, int dy) {
        return dy == 0 ? LEFT_PLANE : UP_PLANE + dx;
    }

    public boolean hasOpaquePixel(Rect area) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x += Long.SIZE) {
                if ((getOpaqueBits(x, y) & createLowMask(area.getRight() - x)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Visits the pixels of {@code area} whose bit is set, in row-major order. */
    public static void forEachPixel(Rect area, BitmaskFunction function, PointSets.Visitor visitor) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x += Long.SIZE) {
                for (long bits = function.getBits(x, y) & createLowMask(area.getRight() - x);
                        bits != 0;
                        bits &= bits - 1) {
                    visitor.visit(x + Long.numberOfTrailingZeros(bits), y);
                }
            }
        }
    }

    /** Returns the number of pixels in {@code area} whose bit is set. */
    public static int countPixels(Rect area, BitmaskFunction function) {
        int count = 0;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x += Long.SIZE) {
                count += Long.bitCount(function.getBits(x, y) & createLowMask(area.getRight() - x));
            }
        }
        return count;
    }

    /** Returns a mask of the low {@code count} bits. {@code count} must be at least 1. */
    public static long createLowMask(int count) {
        return -1L >>> Math.max(0, Long.SIZE - count);
    }

    private long readPlane(int plane, int x, int y) {
        if (y < 0 || y >= rows.length) {
            return 0;
        }
        long[] row = rows[y];
        int index = ((x + MARGIN) >> 6) * PLANE_COUNT + plane;
        return index < 0 || index + PLANE_COUNT >= row.length
                ? 0
                : (row[index] >>> x) | (row[index + PLANE_COUNT] << 1 << ~x);
    }

    private long[] readPlaneRows(int plane, int x, int top, int rowCount) {
        long[] bits = new long[rowCount];
        for (int row = 0; row < rowCount; row++) {
            bits[row] = readPlane(plane, x, top + row);
        }
        return bits;
    }

    private static long[] computeRowPlanes(AnalyzedFrame frame, int y) {
        // One extra word holds the pixel to the right of the row, and another pads the last read.
        int wordCount = frame.getWidth() / Long.SIZE + 1;
        long[] planes = new long[(wordCount + 2) * PLANE_COUNT];
        ColorIdRow row = new ColorIdRow(frame, y);
        ColorIdRow rowAbove = new ColorIdRow(frame, y - 1);
        for (int word = 0; word < wordCount; word++) {
            int x = word * Long.SIZE;
            int index = (word + 1) * PLANE_COUNT;
            planes[index + OPAQUE_PLANE] = row.getOpaqueBits(x);
            planes[index + LEFT_PLANE] = row.getDifferenceBits(x, row, x - 1);
            for (int dx = -1; dx <= 1; dx++) {
                planes[index + UP_PLANE + dx] = row.getDifferenceBits(x, rowAbove, x + dx);
            }
        }
        planes[UP_PLANE + 1] = rowAbove.getOpaqueBits(0) << 63;
        return planes;
    }
}
