package inkstack.raster;

/**
 * A queue of spans with linear depth and quadratic texture coordinates. Separating the setup divisions from the drawing
 * loop lets the CPU pipeline the divisions.
 *
 * <p>A <em>cursor</em> packs a cell index (high 32 bits) and a depth. A <em>packed UV</em> has v (high 32 bits) and u
 * as fractions of the texture size that wrap by overflow. Each advances with one addition. The JIT also does not unroll
 * a loop on a cursor, which would slow down spans of about a dozen pixels.
 */
final class TexturedSpanQueue {
    private static final long FRACTION_MASK = 0xffffffffL;
    /**
     * Larger textures are read from their rows without copying, because they may be a canvas that changes with every
     * stroke.
     */
    private static final int MAX_COPIED_TEXELS = 512 * 512;

    private static final int FIELDS_PER_SPAN = 6;
    private static final int CAPACITY = 128 * FIELDS_PER_SPAN;

    private final long[] queue = new long[CAPACITY];
    private int size;

    /** Queues a span. Per pixel, {@code packedUv} advances by {@code uvStep}, which advances by {@code uvStepDelta}. */
    void add(long cursor, long cursorStep, int length, long packedUv, long uvStep, long uvStepDelta) {
        queue[size + 5] = uvStepDelta;
        queue[size + 4] = uvStep;
        queue[size + 3] = packedUv;
        queue[size + 2] = cursor + length * cursorStep;
        queue[size + 1] = cursorStep;
        queue[size] = cursor;
        size += FIELDS_PER_SPAN;
    }

    boolean isFull() {
        return size == CAPACITY;
    }

    /** Draws and removes the queued spans. {@code surfaceBits} is a cell with only the surface code set. */
    void flush(Framebuffer framebuffer, Texture texture, Swap swap, int surfaceBits) {
        if ((long) texture.getWidth() * texture.getHeight() <= MAX_COPIED_TEXELS
                && texture.isFullyOpaque()
                && texture.hasPowerOfTwoSize()
                && swap.equals(Swap.NONE)) {
            drawPowerOfTwo(framebuffer, texture, surfaceBits);
        } else {
            drawGeneral(framebuffer, texture, swap, surfaceBits);
        }
        size = 0;
    }

    /** The high bits of v and u are the texel's row and column; one multiplication concatenates them. */
    private void drawPowerOfTwo(Framebuffer framebuffer, Texture texture, int surfaceBits) {
        int[] cells = framebuffer.getCells();
        byte[] texels = texture.getTexels();
        int rowBits = Integer.numberOfTrailingZeros(texture.getHeight());
        int columnBits = Integer.numberOfTrailingZeros(texture.getWidth());
        long texelBitsMask = ~(-1L >>> rowBits) | (~(-1L >>> columnBits) >>> Integer.SIZE);
        long gatherMultiplier = 1 + (1L << (Integer.SIZE - rowBits));
        int shift = Long.SIZE - rowBits - columnBits;
        int depthAndSurfaceMask = ~Framebuffer.ATTRIBUTE_MASK | surfaceBits;
        for (int spanOffset = 0; spanOffset < size; spanOffset += FIELDS_PER_SPAN) {
            long cursorStep = queue[spanOffset + 1];
            long end = queue[spanOffset + 2];
            long packedUv = queue[spanOffset + 3];
            long uvStep = queue[spanOffset + 4];
            long uvStepDelta = queue[spanOffset + 5];
            for (long cursor = queue[spanOffset];
                    cursor != end;
                    cursor += cursorStep, packedUv += uvStep, uvStep += uvStepDelta) {
                int cellIndex = (int) (cursor >> 32);
                int maxCoveredCell = (int) cursor | Framebuffer.ATTRIBUTE_MASK;
                if (maxCoveredCell >= cells[cellIndex]) {
                    framebuffer.writeTestedCell(
                            cellIndex,
                            (maxCoveredCell & depthAndSurfaceMask)
                                    | (texels[(int) (((packedUv & texelBitsMask) * gatherMultiplier) >>> shift)]
                                            & 0xff));
                }
            }
        }
    }

    private void drawGeneral(Framebuffer framebuffer, Texture texture, Swap swap, int surfaceBits) {
        int[] cells = framebuffer.getCells();
        byte[][] texels = texture.getRows();
        long columnCount = texture.getWidth();
        long rowCount = texels.length;
        int transparentIndex = texture.getTransparentIndex();
        int depthAndSurfaceMask = ~Framebuffer.ATTRIBUTE_MASK | surfaceBits;
        for (int spanOffset = 0; spanOffset < size; spanOffset += FIELDS_PER_SPAN) {
            long cursorStep = queue[spanOffset + 1];
            long end = queue[spanOffset + 2];
            long packedUv = queue[spanOffset + 3];
            long uvStep = queue[spanOffset + 4];
            long uvStepDelta = queue[spanOffset + 5];
            if (cursorStep == 1L << 32 && uvStepDelta == 0 && uvStep == (int) uvStep && swap.equals(Swap.NONE)) {
                drawLevelSpan(
                        framebuffer,
                        (int) (queue[spanOffset] >> 32),
                        (int) (end >> 32),
                        ((int) end | Framebuffer.ATTRIBUTE_MASK) & depthAndSurfaceMask,
                        texels[(int) (((packedUv >>> 32) * rowCount) >>> 32)],
                        transparentIndex,
                        (int) packedUv,
                        (int) uvStep);
                continue;
            }
            for (long cursor = queue[spanOffset];
                    cursor != end;
                    cursor += cursorStep, packedUv += uvStep, uvStep += uvStepDelta) {
                int cellIndex = (int) (cursor >> 32);
                int maxCoveredCell = (int) cursor | Framebuffer.ATTRIBUTE_MASK;
                if (maxCoveredCell >= cells[cellIndex]) {
                    int index = texels[(int) (((packedUv >>> 32) * rowCount) >>> 32)][
                                    (int) (((packedUv & FRACTION_MASK) * columnCount) >>> 32)]
                            & 0xff;
                    if (index != transparentIndex) {
                        framebuffer.writeTestedCell(
                                cellIndex, (maxCoveredCell & depthAndSurfaceMask) | swap.apply(index));
                    }
                }
            }
        }
    }

    /** Draws a span that has one depth and one row of texels, as the ground and the walls of a flat view do. */
    private static void drawLevelSpan(
            Framebuffer framebuffer,
            int start,
            int end,
            int baseCell,
            byte[] texels,
            int transparentIndex,
            int firstU,
            int uStep) {
        int[] cells = framebuffer.getCells();
        int maxCoveredCell = baseCell | Framebuffer.ATTRIBUTE_MASK;
        int u = firstU;
        for (int cellIndex = start; cellIndex < end; cellIndex++, u += uStep) {
            int index = texels[(int) ((Integer.toUnsignedLong(u) * texels.length) >>> 32)] & 0xff;
            if (index != transparentIndex && maxCoveredCell >= cells[cellIndex]) {
                framebuffer.writeTestedCell(cellIndex, baseCell | index);
            }
        }
    }

    /** Like {@link #flush(Framebuffer, Texture, Swap, int)}, with computed texels. */
    void flush(Framebuffer framebuffer, TexelSampler sampler, int surfaceBits) {
        int[] cells = framebuffer.getCells();
        int depthAndSurfaceMask = ~Framebuffer.ATTRIBUTE_MASK | surfaceBits;
        for (int spanOffset = 0; spanOffset < size; spanOffset += FIELDS_PER_SPAN) {
            long cursorStep = queue[spanOffset + 1];
            long end = queue[spanOffset + 2];
            long packedUv = queue[spanOffset + 3];
            long uvStep = queue[spanOffset + 4];
            long uvStepDelta = queue[spanOffset + 5];
            for (long cursor = queue[spanOffset];
                    cursor != end;
                    cursor += cursorStep, packedUv += uvStep, uvStep += uvStepDelta) {
                int cellIndex = (int) (cursor >> 32);
                int maxCoveredCell = (int) cursor | Framebuffer.ATTRIBUTE_MASK;
                if (maxCoveredCell >= cells[cellIndex]) {
                    int index = sampler.sampleTexel(packedUv & FRACTION_MASK, packedUv >>> 32);
                    if (index >= 0) {
                        framebuffer.writeTestedCell(cellIndex, (maxCoveredCell & depthAndSurfaceMask) | index);
                    }
                }
            }
        }
        size = 0;
    }
}
