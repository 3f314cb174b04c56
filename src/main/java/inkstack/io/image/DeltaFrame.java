package inkstack.io.image;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;

/**
 * One frame of a GIF, APNG or WebP: a rectangle of pixels drawn over the result of the previous frames.
 *
 * @param blendsOver true to alpha-blend with the canvas, false to replace its pixels
 * @param durationMillis 0 if the file specifies no duration
 */
public record DeltaFrame(Rect area, boolean blendsOver, Disposal disposal, long durationMillis, PixelSource pixels) {
    /** How the area is treated after the frame has been displayed. */
    public enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /** Decodes the pixels of a non-empty area. Results are not cached. */
    public interface PixelSource {
        /** Returns ARGB pixels in row-major order. */
        int[] decodeColors();

        /** Returns the indices of a paletted file; every pixel with alpha 0 has the transparent index. Thread-safe. */
        default IndexedImage decodeIndices() {
            throw new UnsupportedOperationException("the file has no palette");
        }
    }
}
