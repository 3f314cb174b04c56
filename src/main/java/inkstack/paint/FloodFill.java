package inkstack.paint;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The area selected by a paint bucket or magic wand.
 *
 * <p>Pixels are stored as bits in 8×8 blocks, one block per {@code long} and one column per byte. A single shift
 * advances the frontier by one pixel across a whole block, so a maze of thin corridors costs little more than an open
 * area.
 */
public final class FloodFill {
    private static final int BLOCK_SIZE = 8;
    private static final long TOP_ROW_MASK = LongByteView.ONE_PER_BYTE;
    private static final long BOTTOM_ROW_MASK = TOP_ROW_MASK << 7;
    private static final int LAST_COLUMN_SHIFT = 56;
    private static final int JUMP_COUNT = 5;

    /** Which pixels with the seed's index are filled. */
    public enum Connectivity {
        /** Pixels connected by edges. */
        FOUR,
        /** Pixels connected by edges or corners. */
        EIGHT,
        /** All of them, whether connected or not. */
        GLOBAL
    }

    /**
     * How far a filled pixel's color may be from the seed's.
     *
     * @param maxDifference the limit for each of red, green, blue and alpha, from 0 to 255; 0 also tells equal entries apart
     * @param palette the colors of indexed pixels
     */
    public record Tolerance(int maxDifference, Palette palette) {
        public static final Tolerance EXACT = new Tolerance(0, Palette.of(Argb.BLACK));
    }

    private final Rect bounds;
    // A border of empty blocks surrounds the image, so neighbor lookups need no bounds check.
    private final int stride;
    // Per block: the pixels with the seed's index; those of them not yet filled; and those queued to be filled.
    private final long[] matching;
    private final long[] unvisited;
    private final long[] frontier;
    private final int[] queue;
    private int head;
    private int tail;

    private FloodFill(Rect bounds) {
        this.bounds = bounds;
        stride = Math.ceilDiv(bounds.width(), BLOCK_SIZE) + 2;
        int blockCount = stride * (Math.ceilDiv(bounds.height(), BLOCK_SIZE) + 2);
        unvisited = new long[blockCount];
        matching = new long[blockCount];
        frontier = new long[blockCount];
        queue = new int[Integer.highestOneBit(blockCount) * 2];
    }

    public static FloodFill from(IndexedImage image, Point seed, Connectivity connectivity) {
        return from(image, seed, connectivity, Mask.EMPTY, SpanMapper.IDENTITY);
    }

    /**
     * Fills the pixels that have the seed's true color or, if it has none, its index. A seed outside the image or {@code limit} fills nothing.
     *
     * @param limit the pixels that may be filled; empty to allow all
     * @param wrap maps the pixels just outside the image back into it
     */
    public static FloodFill from(
            IndexedImage image, Point seed, Connectivity connectivity, Mask limit, SpanMapper wrap) {
        return from(image, seed, connectivity, limit, wrap, Tolerance.EXACT);
    }

    /** Like {@link #from(IndexedImage, Point, Connectivity, Mask, SpanMapper)}, for all colors within {@code tolerance}. */
    public static FloodFill from(
            IndexedImage image,
            Point seed,
            Connectivity connectivity,
            Mask limit,
            SpanMapper wrap,
            Tolerance tolerance) {
        FloodFill flood = new FloodFill(image.getBounds());
        if (!image.getBounds().contains(seed.x(), seed.y())
                || !(limit.isEmpty() || limit.contains(seed.x(), seed.y()))) {
            return flood;
        }
        flood.markMatchingPixels(image, seed, limit, tolerance);
        if (connectivity == Connectivity.GLOBAL) {
            Arrays.fill(flood.unvisited, 0);
            return flood;
        }
        flood.seedSpan(seed.y(), seed.x(), seed.x() + 1);
        while (flood.head != flood.tail) {
            if (connectivity == Connectivity.FOUR) {
                flood.spreadFourConnected();
            } else {
                flood.spreadEightConnected();
            }
            flood.seedAcrossEdges(wrap, connectivity == Connectivity.EIGHT ? 1 : 0);
        }
        return flood;
    }

    public boolean contains(int x, int y) {
        return bounds.contains(x, y) && (getFilledBits(getBlockIndex(x, y)) & getBitMask(x, y)) != 0;
    }

    public Mask toMask() {
        return Mask.ofRows(bounds, y -> {
            byte[] bits = new byte[stride - 2];
            for (int column = 0, block = getBlockIndex(0, y); column < bits.length; column++, block++) {
                bits[column] =
                        (byte) LongByteView.packFlags((getFilledBits(block) >>> (y % BLOCK_SIZE)) & TOP_ROW_MASK);
            }
            return BitSet.valueOf(bits);
        });
    }

    boolean mayIntersectRow(int y) {
        int firstBlock = getBlockIndex(0, y);
        for (int block = firstBlock; block < firstBlock + stride - 2; block++) {
            if (getFilledBits(block) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Copies the filled pixels of row {@code y} between two padded rows. */
    void copyFilledPixels(int y, byte[] source, byte[] target) {
        int firstBlock = getBlockIndex(0, y);
        int shift = y % BLOCK_SIZE;
        for (int column = 0; column < stride - 2; column++) {
            int x = column * BLOCK_SIZE;
            LongByteView.set(
                    target,
                    x,
                    LongByteView.selectBytes(
                            (getFilledBits(firstBlock + column) >>> shift) & TOP_ROW_MASK,
                            LongByteView.get(source, x),
                            LongByteView.get(target, x)));
        }
    }

    private void markMatchingPixels(IndexedImage image, Point seed, Mask limit, Tolerance tolerance) {
        int index = image.get(seed.x(), seed.y());
        int trueColor = image.getTrueColor(seed.x(), seed.y());
        boolean isExact = tolerance.maxDifference() == 0;
        int[] colors = isExact ? new int[0] : tolerance.palette().lookupTable(image.getTransparentIndex());
        int seedColor = isExact ? trueColor : image.getColor(seed.x(), seed.y(), colors);
        ParallelRows.forEachBand(bounds.height(), (top, bottom) -> {
            byte[] row = RowBitmasks.createPaddedRow(bounds.width());
            Arrays.fill(row, (byte) ~index);
            Mask.SpanConsumer copy = (y, left, right) -> {
                image.copyRow(left, y, right - left, row, left);
                for (int x = left; (!isExact || image.hasTrueColor()) && x < right; x++) {
                    boolean matches = isExact
                            ? image.getTrueColor(x, y) == trueColor
                                    && (trueColor != IndexedImage.NO_TRUE_COLOR || row[x] == (byte) index)
                            : Argb.computeMaxDifference(seedColor, image.getColor(x, y, colors))
                                    <= tolerance.maxDifference();
                    row[x] = (byte) (matches ? index : ~index);
                }
            };
            for (int y = top; y < bottom; y++) {
                if (limit.isEmpty()) {
                    copy.accept(y, 0, bounds.width());
                } else {
                    Arrays.fill(row, (byte) ~index);
                    limit.forEachSpanInRow(y, 0, bounds.width(), copy);
                }
                markMatchingRow(row, y, index);
            }
        });
        System.arraycopy(unvisited, 0, matching, 0, unvisited.length);
    }

    private void markMatchingRow(byte[] row, int y, int index) {
        int firstBlock = getBlockIndex(0, y);
        int shift = y % BLOCK_SIZE;
        for (int column = 0; column < stride - 2; column++) {
            unvisited[firstBlock + column] |=
                    LongByteView.findEqualBytes(LongByteView.get(row, column * BLOCK_SIZE), index) << shift;
        }
    }

    private void spreadFourConnected() {
        while (head != tail) {
            int block = queue[head++ & (queue.length - 1)];
            long filled = spreadInBlock(frontier[block], unvisited[block]);
            markFilled(block, filled);
            enqueueNeighbors(block, filled, filled);
        }
    }

    private static long spreadInBlock(long start, long fillable) {
        // The valid targets of a two-pixel jump from each direction: the skipped pixel must also be fillable.
        long fromLeft = fillable & (fillable << BLOCK_SIZE);
        long fromRight = fillable & (fillable >>> BLOCK_SIZE);
        long fromAbove = fillable & (fillable << 1) & ~(TOP_ROW_MASK | (TOP_ROW_MASK << 1));
        long fromBelow = fillable & (fillable >>> 1) & ~(BOTTOM_ROW_MASK | (BOTTOM_ROW_MASK >>> 1));
        long filled = dilateFourConnected(start, fillable);
        long previous;
        do {
            // Redundant jumps cost less than a mispredicted branch after each one.
            for (int jump = 0; jump < JUMP_COUNT; jump++) {
                long horizontal =
                        ((filled << (2 * BLOCK_SIZE)) & fromLeft) | ((filled >>> (2 * BLOCK_SIZE)) & fromRight);
                long vertical = ((filled << 2) & fromAbove) | ((filled >>> 2) & fromBelow);
                filled |= horizontal | vertical;
            }
            previous = dilateFourConnected(filled, fillable);
            filled = dilateFourConnected(previous, fillable);
        } while (filled != previous);
        return filled;
    }

    private static long dilateFourConnected(long bits, long fillable) {
        return (dilateHorizontally(bits) | dilateVertically(bits)) & fillable;
    }

    private void spreadEightConnected() {
        while (head != tail) {
            int block = queue[head++ & (queue.length - 1)];
            long fillable = unvisited[block];
            long filled = frontier[block];
            for (long previous = 0; filled != previous; ) {
                previous = dilateHorizontally(dilateVertically(filled)) & fillable;
                filled = dilateHorizontally(dilateVertically(previous)) & fillable;
            }
            markFilled(block, filled);
            enqueueNeighbors(block, dilateVertically(filled), dilateHorizontally(filled));
            enqueue(block - stride - 1, filled << 63);
            enqueue(block + stride + 1, filled >>> 63);
            enqueue(block - stride + 1, ((filled >>> LAST_COLUMN_SHIFT) & 1) << 7);
            enqueue(block + stride - 1, ((filled >>> 7) & 1) << LAST_COLUMN_SHIFT);
        }
    }

    private static long dilateHorizontally(long bits) {
        return bits | (bits << BLOCK_SIZE) | (bits >>> BLOCK_SIZE);
    }

    private static long dilateVertically(long bits) {
        return bits | ((bits << 1) & ~TOP_ROW_MASK) | ((bits >>> 1) & ~BOTTOM_ROW_MASK);
    }

    private void markFilled(int block, long filled) {
        frontier[block] = 0;
        unvisited[block] &= ~filled;
    }

    private void enqueueNeighbors(int block, long horizontal, long vertical) {
        enqueue(block - 1, horizontal << LAST_COLUMN_SHIFT);
        enqueue(block + 1, horizontal >>> LAST_COLUMN_SHIFT);
        enqueue(block - stride, (vertical & TOP_ROW_MASK) << 7);
        enqueue(block + stride, (vertical & BOTTOM_ROW_MASK) >>> 7);
    }

    /**
     * Adds bits to a block's frontier, and queues the block if its frontier was empty. Branch-free, because a maze
     * defeats branch prediction.
     */
    private void enqueue(int block, long bits) {
        long newBits = bits & unvisited[block];
        long pendingBits = frontier[block];
        frontier[block] = pendingBits | newBits;
        queue[tail & (queue.length - 1)] = block;
        tail += (int) (((newBits | -newBits) & ~(pendingBits | -pendingBits)) >>> 63);
    }

    private void seedAcrossEdges(SpanMapper wrap, int diagonalRadius) {
        Mask.SpanConsumer seeds = this::seedSpan;
        for (int x = 0; x < bounds.width(); x++) {
            if (contains(x, 0)) {
                wrap.mapSpan(-1, x - diagonalRadius, x + diagonalRadius + 1, seeds);
            }
            if (contains(x, bounds.getBottom() - 1)) {
                wrap.mapSpan(bounds.getBottom(), x - diagonalRadius, x + diagonalRadius + 1, seeds);
            }
        }
        for (int y = 0; y < bounds.height(); y++) {
            for (int row = y - diagonalRadius; row <= y + diagonalRadius; row++) {
                if (contains(0, y)) {
                    wrap.mapSpan(row, -1, 0, seeds);
                }
                if (contains(bounds.getRight() - 1, y)) {
                    wrap.mapSpan(row, bounds.getRight(), bounds.getRight() + 1, seeds);
                }
            }
        }
    }

    private void seedSpan(int y, int left, int right) {
        for (int x = left; x < right; x++) {
            if (bounds.contains(x, y)) {
                enqueue(getBlockIndex(x, y), getBitMask(x, y));
            }
        }
    }

    private long getFilledBits(int block) {
        return matching[block] & ~unvisited[block];
    }

    private int getBlockIndex(int x, int y) {
        return (y / BLOCK_SIZE + 1) * stride + x / BLOCK_SIZE + 1;
    }

    private static long getBitMask(int x, int y) {
        return 1L << (x % BLOCK_SIZE * BLOCK_SIZE + y % BLOCK_SIZE);
    }
}
