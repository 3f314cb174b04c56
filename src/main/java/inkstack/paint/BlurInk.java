package inkstack.paint;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;

/** Paints each pixel with the palette entry nearest to the average of the 3×3 block around it. */
public final class BlurInk implements Ink {
    private final IndexedImage original;
    private final PaletteBlender blender;
    private final WrapAround wrap;

    /** {@code wrap} must have the size of {@code original}, the image before the stroke. */
    public BlurInk(IndexedImage original, Palette palette, WrapAround wrap) {
        this.original = original;
        this.wrap = wrap;
        blender = new PaletteBlender(palette, original.getTransparentIndex());
    }

    @Override
    public void paint(byte[] row, int y, int left, int right) {
        PaletteBlender.Blend blend = blender.createBlend();
        for (int x = left; x < right; x++) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    blend.addPixel(original, wrap.wrapOrClampX(x + dx), wrap.wrapOrClampY(y + dy), 1);
                }
            }
            int oldIndex = row[x] & 0xff;
            row[x] = (byte) blend.resolveIndex(oldIndex, oldIndex);
        }
    }
}
