package inkstack.raster;

import java.util.Arrays;

/**
 * Draws textures as axis-aligned rectangles, clipped to the framebuffer. Depth, surface and swap settings persist
 * between calls. The depth test is initially disabled, so later draws cover earlier ones. Allocates only to grow; not
 * thread-safe.
 */
public final class Blitter {
    private static final int FRACTION_BITS = 32;
    private static final double FIXED_POINT_ONE = 1L << FRACTION_BITS;

    /** A wider texture grows {@link #pixelByTexel}. */
    private static final int INITIAL_TEXTURE_WIDTH = 256;

    private boolean depthTestEnabled;
    private final RowDepths depths = new RowDepths();
    private int surface = Surface.UNLIT;
    private Swap swap = Swap.NONE;

    /** For each visible column of the current scaled rectangle, the texture's column. */
    private int[] texelByPixel = {};

    /** For each column of the texture and for its right edge, the first visible column that is at or past it. */
    private int[] pixelByTexel = new int[INITIAL_TEXTURE_WIDTH + 1];

    /** Disables the depth test. Subsequent draws overwrite existing pixels and write the background depth. */
    public Blitter disableDepthTest() {
        depthTestEnabled = false;
        return this;
    }

    /**
     * Enables the depth test with a constant depth.
     *
     * @param depth from 1 to {@link Framebuffer#NEAREST}; larger is nearer
     */
    public Blitter setDepth(double depth) {
        return setDepth(depth, 0);
    }

    /**
     * Enables the depth test with depth {@code depthAtTop + depthPerRow * y} at framebuffer coordinate {@code y}, as on
     * a vertical plane.
     */
    public Blitter setDepth(double depthAtTop, double depthPerRow) {
        depthTestEnabled = true;
        depths.set(depthAtTop, depthPerRow);
        return this;
    }

    Blitter setDepth(RowDepths rowDepths) {
        depthTestEnabled = true;
        depths.set(rowDepths);
        return this;
    }

    /** Sets the {@link Surface} code to write; initially {@link Surface#UNLIT}. */
    public Blitter setSurface(int surfaceCode) {
        surface = surfaceCode;
        return this;
    }

    /** Sets the palette swap applied to texels; initially {@link Swap#NONE}. */
    public Blitter setSwap(Swap newSwap) {
        swap = newSwap;
        return this;
    }

    /** Draws a texture unscaled with its top-left texel at pixel (left, top), skipping transparent texels. */
    public void draw(Framebuffer framebuffer, Texture texture, int left, int top) {
        int transparentIndex = texture.getTransparentIndex();
        int firstColumn = Math.max(0, -left);
        int endColumn = Math.min(texture.getWidth(), framebuffer.getWidth() - left);
        int endRow = firstColumn < endColumn ? Math.min(texture.getHeight(), framebuffer.getHeight() - top) : 0;
        for (int v = Math.max(0, -top); v < endRow; v++) {
            int baseCell = getBaseCell(top + v);
            int maxCoveredCell = getMaxCoveredCell(baseCell);
            byte[] texels = texture.getRows()[v];
            int rowOffset = (top + v) * framebuffer.getWidth() + left;
            for (int start = firstColumn;
                    (start = IndexRowOperations.findNext(texels, start, endColumn, transparentIndex, true))
                            < endColumn; ) {
                int end = IndexRowOperations.findNext(texels, start, endColumn, transparentIndex, false);
                drawRun(framebuffer, rowOffset, texels, start, end, baseCell, maxCoveredCell);
                start = end;
            }
        }
    }

    private void drawRun(
            Framebuffer framebuffer,
            int rowOffset,
            byte[] texels,
            int start,
            int end,
            int baseCell,
            int maxCoveredCell) {
        int[] cells = framebuffer.getCells();
        if (!depthTestEnabled && swap.equals(Swap.NONE)) {
            framebuffer.writeRun(rowOffset, baseCell, texels, start, end);
            return;
        }
        for (int u = start; u < end; u++) {
            if (maxCoveredCell >= cells[rowOffset + u]) {
                framebuffer.writeCell(rowOffset + u, baseCell | swap.apply(texels[u]));
            }
        }
    }

    /**
     * Draws a texture scaled to a rectangle, with nearest-neighbor sampling. The rectangle is in pixels and may be
     * fractional; a pixel is drawn if its center is inside.
     */
    public void drawScaled(
            Framebuffer framebuffer, Texture texture, double left, double top, double width, double height) {
        drawScaledRows(framebuffer, texture, left, top, width, height, 0, framebuffer.getHeight());
    }

    /** Like {@link #drawScaled}, for the framebuffer rows from {@code firstRow} to {@code endRow} (exclusive). */
    void drawScaledRows(
            Framebuffer framebuffer,
            Texture texture,
            double left,
            double top,
            double width,
            double height,
            int firstRow,
            int endRow) {
        int firstX = Math.max(0, toFirstPixel(left));
        int columnCount = Math.min(framebuffer.getWidth(), toFirstPixel(left + width)) - firstX;
        int firstY = Math.max(firstRow, toFirstPixel(top));
        int endY = Math.min(endRow, toFirstPixel(top + height));
        if (columnCount <= 0 || firstY >= endY) {
            return;
        }
        texelByPixel = texelByPixel.length < framebuffer.getWidth() ? new int[framebuffer.getWidth()] : texelByPixel;
        mapColumns(
                texture.getWidth(),
                columnCount,
                (long) ((firstX + 0.5 - left) * texture.getWidth() / width * FIXED_POINT_ONE),
                (long) Math.ceil(texture.getWidth() / width * FIXED_POINT_ONE));
        int[] extents = texture.getRowExtents();
        for (int y = firstY; y < endY; y++) {
            int v = Math.min(texture.getHeight() - 1, (int) ((y + 0.5 - top) * texture.getHeight() / height));
            drawScaledRow(
                    framebuffer,
                    texture.getRows()[v],
                    texture.getTransparentIndex(),
                    y * framebuffer.getWidth() + firstX,
                    pixelByTexel[extents[2 * v]],
                    pixelByTexel[extents[2 * v + 1]],
                    getBaseCell(y));
        }
    }

    /** Fills {@link #texelByPixel} and {@link #pixelByTexel} from the fixed-point texture coordinate of the first pixel. */
    private void mapColumns(int textureWidth, int columnCount, long firstU, long uStep) {

        pixelByTexel = pixelByTexel.length <= textureWidth ? new int[2 * textureWidth] : pixelByTexel;
        Arrays.fill(pixelByTexel, 0, textureWidth + 1, columnCount);
        for (int pixel = columnCount - 1; pixel >= 0; pixel--) {
            int texel = Math.min(textureWidth - 1, (int) ((firstU + pixel * uStep) >> FRACTION_BITS));
            texelByPixel[pixel] = texel;
            pixelByTexel[texel] = pixel;
        }
        for (int texel = textureWidth - 1, pixel = columnCount; texel >= 0; texel--) {
            pixel = Math.min(pixel, pixelByTexel[texel]);
            pixelByTexel[texel] = pixel;
        }
    }

    private void drawScaledRow(
            Framebuffer framebuffer,
            byte[] texels,
            int transparentIndex,
            int rowOffset,
            int start,
            int end,
            int baseCell) {
        int[] cells = framebuffer.getCells();
        int maxCoveredCell = getMaxCoveredCell(baseCell);
        // The cursor is a long, because the JIT's unrolling of an int loop slows down short rows.
        for (long pixel = start; pixel != end; pixel++) {
            int cellIndex = rowOffset + (int) pixel;
            if (maxCoveredCell >= cells[cellIndex]) {
                int index = texels[texelByPixel[(int) pixel]] & 0xff;
                if (index != transparentIndex) {
                    framebuffer.writeTestedCell(cellIndex, baseCell | swap.apply(index));
                }
            }
        }
    }

    /** Returns the first pixel whose center is at or past {@code edge}. */
    static int toFirstPixel(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }

    private int getBaseCell(int y) {
        return Framebuffer.packCell(depthTestEnabled ? depths.getIntegerDepth(y) : Framebuffer.FARTHEST, surface, 0);
    }

    /** Returns the largest cell value that {@code baseCell} overwrites under the depth test. */
    private int getMaxCoveredCell(int baseCell) {
        return depthTestEnabled ? baseCell | Framebuffer.ATTRIBUTE_MASK : Integer.MAX_VALUE;
    }
}
