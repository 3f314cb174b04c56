package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;

/** Tiled mode: spans that leave the canvas on one side wrap to the opposite side. */
public record WrapAround(int width, int height, boolean wrapsX, boolean wrapsY) implements SpanMapper {
    @Override
    public void mapSpan(int y, int left, int right, Mask.SpanConsumer target) {
        int row = wrapsY ? Math.floorMod(y, height) : y;
        if (!wrapsX) {
            target.accept(row, left, right);
            return;
        }
        int start = Math.floorMod(left, width);
        int end = start + Math.min(right - left, width);
        target.accept(row, start, Math.min(end, width));
        if (end > width) {
            target.accept(row, 0, end - width);
        }
    }

    /** Returns the canvas image with a one-pixel border of wrapped content on each wrapping side. */
    IndexedImage addWrappedBorder(IndexedImage tile) {
        int borderX = wrapsX ? 1 : 0;
        int borderY = wrapsY ? 1 : 0;
        IndexedImage.Builder padded = IndexedImage.builder(
                tile.getWidth() + 2 * borderX, tile.getHeight() + 2 * borderY, tile.getTransparentIndex());
        for (int row = -borderY; row <= borderY; row++) {
            for (int column = -borderX; column <= borderX; column++) {
                padded.paste(tile, borderX + column * tile.getWidth(), borderY + row * tile.getHeight());
            }
        }
        return padded.build();
    }

    /** Returns column {@code x} within the width: wrapped if this wraps horizontally, and otherwise clamped. */
    int wrapOrClampX(int x) {
        return wrapsX ? Math.floorMod(x, width) : Math.clamp(x, 0, width - 1);
    }

    /** Like {@link #wrapOrClampX}, for row {@code y}. */
    int wrapOrClampY(int y) {
        return wrapsY ? Math.floorMod(y, height) : Math.clamp(y, 0, height - 1);
    }
}
