package inkstack.style.rule;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;

/**
 * A copy of the color ids of a small area, for loops that read each pixel several times. Reads must stay within that
 * area.
 */
public final class ColorIdBuffer {
    private final AnalyzedFrame frame;
    private final short[] colorIds;
    private final int width;
    private final int height;
    private int originOffset;

    /** Copies {@code area}. Pixels outside the frame are {@link AnalyzedFrame#TRANSPARENT}. */
    public ColorIdBuffer(AnalyzedFrame frame, Rect area) {
        this.frame = frame;
        width = area.width();
        height = area.height();
        colorIds = new short[width * height];
        moveTo(area.x(), area.y());
    }

    /** Copies the area of the same size whose top-left pixel is at ({@code left}, {@code top}). */
    public void moveTo(int left, int top) {
        originOffset = top * width + left;
        Arrays.fill(colorIds, (short) AnalyzedFrame.TRANSPARENT);
        IndexedImage image = frame.getImage();
        int[] colorIdByIndex = frame.getTable().colorIdByIndex;
        int right = Math.min(left + width, frame.getWidth());
        for (int y = Math.max(0, top); y < Math.min(top + height, frame.getHeight()); y++) {
            int rowOffset = y * width - originOffset;
            for (int x = Math.max(0, left); x < right; x++) {
                colorIds[rowOffset + x] = (short) colorIdByIndex[image.get(x, y)];
            }
        }
    }

    public int getColorId(int x, int y) {
        return colorIds[y * width + x - originOffset];
    }

    /** Returns the color id at a row-major offset in the area. */
    public int getColorId(int offset) {
        return colorIds[offset];
    }

    public boolean isUniform() {
        return Arrays.equals(colorIds, 1, colorIds.length, colorIds, 0, colorIds.length - 1);
    }
}
