package inkstack.raster;

import inkstack.util.LongByteView;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws many unscaled sprites efficiently. It sorts them front to back and keeps one coverage bit per pixel, so a
 * hidden 8×8 block costs one test. Not thread-safe.
 *
 * <p>The output equals that of a {@link Blitter} unless the sprites' depth planes intersect. At equal depth, sprites
 * added later cover earlier ones.
 */
public final class SpriteBatch {
    private static final int BLOCK_SIZE = TextureBlocks.BLOCK_SIZE;
    /** The first bit of each four-pixel half row of a block. */
    private static final long HALF_ROW_START_BITS = 0x1111111111111111L;

    private static final class Entry {
        final RowDepths depths = new RowDepths();
        Texture texture;
        Swap swap = Swap.NONE;
        int left;
        int top;
        int surface;
        int tag;

        Entry(Texture texture) {
            this.texture = texture;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final RadixSorter order = new RadixSorter();
    private final CoverageBuffer coverage = new CoverageBuffer();
    private final Blitter blitter = new Blitter();

    private int entryCount;
    private int tag;

    /** Sets the {@link Framebuffer#setTag tag} of subsequent sprites; initially 0. A batch has no translucent indices. */
    public void setTag(int newTag) {
        tag = newTag;
    }

    /**
     * Queues an unlit sprite with its top-left texel at pixel (left, top).
     *
     * @param depth from 1 to {@link Framebuffer#NEAREST}; larger is nearer
     */
    public void add(Texture texture, int left, int top, int depth) {
        add(texture, left, top, depth, 0, Surface.UNLIT, Swap.NONE);
    }

    /**
     * Queues a sprite with its top-left texel at pixel (left, top), and depth as in
     * {@link Blitter#setDepth(double, double)}.
     *
     * @param surface the {@link Surface} code to write
     */
    public void add(Texture texture, int left, int top, double depthAtTop, double depthPerRow, int surface, Swap swap) {
        if (entryCount == entries.size()) {
            entries.add(new Entry(texture));
        }
        Entry entry = entries.get(entryCount++);
        entry.texture = texture;
        entry.left = left;
        entry.top = top;
        entry.depths.set(depthAtTop, depthPerRow);
        entry.surface = surface;
        entry.swap = swap;
        entry.tag = tag;
    }

    /** Draws all queued sprites, depth-tested against the contents of {@code framebuffer}, and empties the batch. */
    public void flush(Framebuffer framebuffer) {
        if (entryCount == 0) {
            return;
        }
        sortFarToNear(framebuffer.getHeight() / 2);
        int first = 0;
        for (int position = 0; position < entryCount; position++) {
            Entry entry = getSortedEntry(position);
            // Splitting a sprite larger than the framebuffer into blocks would cost more than blitting it.
            if ((long) entry.texture.getWidth() * entry.texture.getHeight() > framebuffer.getCells().length) {
                drawNearToFar(framebuffer, first, position);
                framebuffer.setTag(entry.tag, null);
                blitter.setDepth(entry.depths)
                        .setSurface(entry.surface)
                        .setSwap(entry.swap)
                        .draw(framebuffer, entry.texture, entry.left, entry.top);
                first = position + 1;
            }
        }
        drawNearToFar(framebuffer, first, entryCount);
        entryCount = 0;
    }

    private Entry getSortedEntry(int position) {
        return entries.get(order.getIndex(position));
    }

    private void drawNearToFar(Framebuffer framebuffer, int first, int end) {
        if (first < end) {
            coverage.reset(framebuffer);
        }
        for (int position = end - 1; position >= first; position--) {
            drawEntry(framebuffer, getSortedEntry(position));
        }
    }

    private void drawEntry(Framebuffer framebuffer, Entry entry) {
        framebuffer.setTag(entry.tag, null);
        TextureBlocks blocks = entry.texture.getBlocks();
        int firstColumn = Math.max(0, -entry.left / BLOCK_SIZE);
        int endColumn = Math.min(blocks.columnCount, Math.ceilDiv(framebuffer.getWidth() - entry.left, BLOCK_SIZE));
        int firstRow = Math.max(0, -entry.top / BLOCK_SIZE);
        int endRow = firstColumn < endColumn
                ? Math.min(blocks.rowCount, Math.ceilDiv(framebuffer.getHeight() - entry.top, BLOCK_SIZE))
                : 0;
        boolean useFastPath = entry.swap.equals(Swap.NONE)
                && entry.depths.areRowsInRange(entry.top, entry.top + blocks.rowCount * BLOCK_SIZE);
        for (int row = firstRow, column = firstColumn; row < endRow; ) {
            int blockIndex = row * blocks.columnCount + column;
            int left = entry.left + column * BLOCK_SIZE;
            int top = entry.top + row * BLOCK_SIZE;
            long visibleMask = coverage.coverBlock(blocks.opaqueMasks[blockIndex], left, top);
            if (visibleMask != 0 && useFastPath) {
                long cursor = ((long) (top * framebuffer.getWidth() + left) << 32) + entry.depths.getFixedDepth(top);
                drawBlockFast(
                        framebuffer,
                        cursor,
                        ((long) (framebuffer.getWidth() - BLOCK_SIZE) << 32) + entry.depths.getDepthPerRow(),
                        blocks.texels,
                        blockIndex * Long.SIZE,
                        visibleMask,
                        ~Framebuffer.ATTRIBUTE_MASK | Framebuffer.packCell(0, entry.surface, 0));
            } else if (visibleMask != 0) {
                drawBlockGeneral(framebuffer, entry, left, top, blockIndex * Long.SIZE, visibleMask);
            }
            if (++column == endColumn) {
                column = firstColumn;
                row++;
            }
        }
    }

    /**
     * Draws fully visible half rows first, then the remaining pixels. A cursor packs a cell index (high 32 bits) and a
     * depth, so one multiplication computes both for a row.
     */
    private static void drawBlockFast(
            Framebuffer framebuffer,
            long startCursor,
            long cursorStepPerRow,
            byte[] texels,
            int texelOffset,
            long visibleMask,
            int depthAndSurfaceMask) {
        int[] cells = framebuffer.getCells();
        long pairs = visibleMask & (visibleMask >>> 1);
        long fullHalfRows = pairs & (pairs >>> 2) & HALF_ROW_START_BITS;
        for (long bits = fullHalfRows; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            long cursor = startCursor + (bit >> 3) * cursorStepPerRow;
            int cellIndex = (int) (cursor >> 32) + bit;
            int maxCoveredCell = (int) cursor | Framebuffer.ATTRIBUTE_MASK;
            long indices = LongByteView.get(texels, texelOffset + (bit & -BLOCK_SIZE)) >>> (bit * Byte.SIZE);
            for (int i = 0; i < BLOCK_SIZE / 2; i++) {
                if (maxCoveredCell >= cells[cellIndex + i]) {
                    framebuffer.writeCell(
                            cellIndex + i,
                            (maxCoveredCell & depthAndSurfaceMask) | ((int) (indices >>> (i * Byte.SIZE)) & 0xff));
                }
            }
        }
        for (long bits = visibleMask ^ (fullHalfRows * 0xf); bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            long cursor = startCursor + (bit >> 3) * cursorStepPerRow;
            int cellIndex = (int) (cursor >> 32) + bit;
            int maxCoveredCell = (int) cursor | Framebuffer.ATTRIBUTE_MASK;
            if (maxCoveredCell >= cells[cellIndex]) {
                framebuffer.writeCell(
                        cellIndex, (maxCoveredCell & depthAndSurfaceMask) | (texels[texelOffset + bit] & 0xff));
            }
        }
    }

    private static void drawBlockGeneral(
            Framebuffer framebuffer, Entry entry, int left, int top, int texelOffset, long visibleMask) {
        byte[] texels = entry.texture.getBlocks().texels;
        for (long bits = visibleMask; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            int y = top + bit / BLOCK_SIZE;
            framebuffer.drawPixel(
                    left + bit % BLOCK_SIZE,
                    y,
                    Framebuffer.packCell(
                            entry.depths.getIntegerDepth(y),
                            entry.surface,
                            entry.swap.apply(texels[texelOffset + bit])));
        }
    }

    /** Sorts by each plane's depth at {@code row}. */
    private void sortFarToNear(int row) {
        order.clear();
        for (int index = 0; index < entryCount; index++) {
            order.addKey(entries.get(index).depths.getIntegerDepth(row));
        }
        order.sort();
    }
}
