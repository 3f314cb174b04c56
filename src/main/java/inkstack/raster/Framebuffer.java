package inkstack.raster;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engine's render target. Each pixel is one int, called a <em>cell</em>, so a depth test and a write access one
 * word. Not thread-safe.
 *
 * <p>From the most significant bit, a cell has a zero sign bit, 17 bits of depth (larger is nearer), a 6-bit
 * {@link Surface} code and an 8-bit palette index. A plain palette index is therefore a valid cell: unlit, at the
 * farthest depth.
 *
 * <p>A {@link #createTagged tagged} framebuffer also stores the current <em>tag</em> with each pixel that is drawn. A tag
 * identifies an object, and so the palette bank that its indices refer to.
 */
public final class Framebuffer {
    /** The depth of the background. */
    public static final int FARTHEST = 0;
    /** The depth of the near plane. */
    public static final int NEAREST = (1 << 17) - 1;
    /** The bit position of the depth within a cell. */
    public static final int DEPTH_SHIFT = 14;
    /** The bits of a cell that contain its surface code and palette index. */
    public static final int ATTRIBUTE_MASK = (1 << DEPTH_SHIFT) - 1;

    private static final int CELLS_PER_CACHE_LINE = 16;

    /** It keeps the JIT from eliminating the loads of {@link #prefetchRows}. */
    @SuppressWarnings("unused")
    private int prefetchSink;

    private final int width;
    private final int height;
    private final int[] cells;
    private final int @Nullable [] tags;
    private final @Nullable FragmentBuffer fragments;
    private int tag;
    private int endTag = Integer.MAX_VALUE;
    private boolean @Nullable [] translucentIndices;

    /**
     * Creates a framebuffer of the given size in pixels, cleared to index 0.
     *
     * @throws IllegalArgumentException if {@code width} or {@code height} is less than 1
     */
    public Framebuffer(int width, int height) {
        this(width, height, false);
    }

    private Framebuffer(int width, int height, boolean tagged) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "framebuffer size is " + width + "×" + height + "; expected at least 1×1");
        }
        this.width = width;
        this.height = height;
        cells = new int[Math.multiplyExact(width, height)];
        tags = tagged ? new int[cells.length] : null;
        fragments = tagged ? new FragmentBuffer(cells.length) : null;
    }

    private Framebuffer(Framebuffer source) {
        width = source.width;
        height = source.height;
        cells = source.cells;
        tags = source.tags;
        fragments = source.fragments;
    }

    /** Returns a framebuffer on the same pixels with its own current tag, so that threads can draw opaque pixels in disjoint rows. */
    Framebuffer createView() {
        return new Framebuffer(this);
    }

    /** Creates a framebuffer that stores a tag and a list of translucent fragments for each pixel. */
    public static Framebuffer createTagged(int width, int height) {
        return new Framebuffer(width, height, true);
    }

    /**
     * Sets the tag of subsequent pixels.
     *
     * @param newTranslucentIndices 256 flags, or null if all are false. A pixel whose index is flagged does not change
     *     its cell. It is added to {@link #getFragments}, or discarded if the framebuffer is not tagged.
     */
    public void setTag(int newTag, boolean @Nullable [] newTranslucentIndices) {
        tag = newTag;
        translucentIndices = newTranslucentIndices;
    }

    /** Makes the pixels whose tag is at least {@code newEndTag} count as drawn later, so that they remain at an equal depth. */
    void setEndTag(int newEndTag) {
        endTag = newEndTag;
    }

    /** Returns the current tag. */
    public int getTag() {
        return tag;
    }

    /** Returns whether the current tag has translucent indices. */
    public boolean hasTranslucentIndices() {
        return translucentIndices != null;
    }

    /** Returns the row-major tags of a tagged framebuffer, not a copy. */
    public int[] getTags() {
        return Objects.requireNonNull(tags, "tags");
    }

    /** Returns the translucent pixels of a tagged framebuffer. */
    public FragmentBuffer getFragments() {
        return Objects.requireNonNull(fragments, "fragments");
    }

    /** Writes a cell with the current tag, without a depth test. */
    public void writeCell(int cellIndex, int cell) {
        if (translucentIndices == null || !translucentIndices[cell & 0xff]) {
            cells[cellIndex] = cell;
            if (tags != null) {
                tags[cellIndex] = tag;
            }
        } else if (fragments != null) {
            fragments.addFragment(cellIndex, cell, tag);
        }
    }

    /** Like {@link #writeCell}, for a cell that is at least as near as the present one. See {@link #setEndTag}. */
    void writeTestedCell(int cellIndex, int cell) {
        if ((cell ^ cells[cellIndex]) > ATTRIBUTE_MASK || tags == null || tags[cellIndex] < endTag) {
            writeCell(cellIndex, cell);
        }
    }

    /** Loads rows into the processor's cache in address order, which is faster than by scattered accesses. */
    void prefetchRows(int top, int bottom) {
        int sum = 0;
        for (int cellIndex = top * width; cellIndex < bottom * width; cellIndex += CELLS_PER_CACHE_LINE) {
            sum += cells[cellIndex] + (tags == null ? 0 : tags[cellIndex]);
        }
        prefetchSink = sum;
    }

    /** Like {@link #writeCell}, for the texels from {@code start} up to {@code end}; texel u goes to cell {@code offset + u}. */
    void writeRun(int offset, int baseCell, byte[] texels, int start, int end) {
        if (translucentIndices != null) {
            for (int u = start; u < end; u++) {
                writeCell(offset + u, baseCell | (texels[u] & 0xff));
            }
            return;
        }
        for (int u = start; u < end; u++) {
            cells[offset + u] = baseCell | (texels[u] & 0xff);
        }
        if (tags != null) {
            Arrays.fill(tags, offset + start, offset + end, tag);
        }
    }

    /** Writes a cell with the current tag if it passes the depth test. */
    public void drawCell(int cellIndex, int cell) {
        if ((cell | ATTRIBUTE_MASK) >= cells[cellIndex]) {
            writeTestedCell(cellIndex, cell);
        }
    }

    /**
     * Packs a cell. The ranges are not checked.
     *
     * @param depth from {@link #FARTHEST} to {@link #NEAREST}
     * @param surface a {@link Surface} code
     * @param index a palette index, from 0 to 255
     */
    public static int packCell(int depth, int surface, int index) {
        return depth << DEPTH_SHIFT | surface << 8 | index;
    }

    /** Returns the depth of a cell, from {@link #FARTHEST} to {@link #NEAREST}. */
    public static int unpackDepth(int cell) {
        return cell >>> DEPTH_SHIFT;
    }

    /** Returns the {@link Surface} code of a cell. */
    public static int unpackSurface(int cell) {
        return cell >> 8 & (Surface.COUNT - 1);
    }

    /** Returns the palette index of a cell. */
    public static int unpackIndex(int cell) {
        return cell & 0xff;
    }

    /** Returns {@code cell} with its palette index replaced by {@code index}, from 0 to 255. */
    public static int withIndex(int cell, int index) {
        return (cell & ~0xff) | index;
    }

    /** Clamps a depth to the range of geometry, from {@code FARTHEST + 1} to {@link #NEAREST}. */
    public static int clampDepth(int depth) {
        return Math.clamp(depth, FARTHEST + 1, NEAREST);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the row-major backing array, not a copy, for inner loops. */
    public int[] getCells() {
        return cells;
    }

    /** Fills the framebuffer with a palette index, unlit and at the background depth, with tag 0 and no fragments. */
    public void clear(int index) {
        Arrays.fill(cells, index);
        if (tags != null && fragments != null) {
            Arrays.fill(tags, 0);
            fragments.clear();
        }
    }

    /**
     * Like {@link #clear}, for the rows from {@code top} (inclusive) to {@code bottom} (exclusive), clipped to the
     * framebuffer.
     */
    public void clearRows(int top, int bottom, int index) {
        int firstRow = Math.clamp(top, 0, height);
        Arrays.fill(cells, firstRow * width, Math.clamp(bottom, firstRow, height) * width, index);
    }

    /** Returns the palette index of pixel (x, y), which must be inside the framebuffer. */
    public int getIndex(int x, int y) {
        return unpackIndex(cells[y * width + x]);
    }

    /** Returns the depth of pixel (x, y), which must be inside the framebuffer. */
    public int getDepth(int x, int y) {
        return unpackDepth(cells[y * width + x]);
    }

    /** Writes a cell to pixel (x, y) if it is inside the framebuffer and passes the depth test. */
    public void drawPixel(int x, int y, int cell) {
        if (x >= 0 && y >= 0 && x < width && y < height) {
            drawCell(y * width + x, cell);
        }
    }

    /**
     * Applies {@code shadowSwap} to pixel (x, y) if it is inside the framebuffer and its surface is {@link Surface#UP}.
     * The pixel becomes unlit background, so overlapping shadows do not accumulate.
     */
    public void darkenGroundPixel(int x, int y, Swap shadowSwap) {
        int cellIndex = y * width + x;
        if (x >= 0 && y >= 0 && x < width && y < height && unpackSurface(cells[cellIndex]) == Surface.UP) {
            cells[cellIndex] = shadowSwap.apply(cells[cellIndex]);
        }
    }

    /**
     * Converts every pixel's palette index to a color. This is the last step of rendering a frame.
     *
     * @param colors 256 ARGB colors, by index
     * @param argb receives {@code width * height} colors in row-major order
     * @throws IllegalArgumentException if {@code colors.length} is not 256
     */
    public void lookup(int[] colors, int[] argb) {
        int[] source = cells;
        // Masking with the table's length lets the JIT eliminate the bounds check.
        int mask = colors.length - 1;
        if (mask != 0xff) {
            throw new IllegalArgumentException("lookup table has " + colors.length + " entries; expected 256");
        }
        for (int cellIndex = 0; cellIndex < source.length; cellIndex++) {
            argb[cellIndex] = colors[source[cellIndex] & mask];
        }
    }

    /**
     * Copies the palette indices into an image.
     *
     * @param transparentIndex the transparent index of the result, or {@link IndexedImage#OPAQUE}
     */
    public IndexedImage toImage(int transparentIndex) {
        byte[] indices = new byte[cells.length];
        for (int cellIndex = 0; cellIndex < cells.length; cellIndex++) {
            indices[cellIndex] = (byte) cells[cellIndex];
        }
        return IndexedImage.of(width, height, transparentIndex, indices);
    }
}
