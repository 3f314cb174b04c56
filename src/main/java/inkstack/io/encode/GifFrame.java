package inkstack.io.encode;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexRowOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.function.Consumer;

/** An image in GIF's color model: opaque colors and at most one transparent index. */
final class GifFrame {
    static final int NO_INDEX = -1;

    final int width;
    final int height;
    final byte[] pixels;
    /** The color table: opaque colors, padded to a power of two as GIF requires. */
    final int[] colors;

    final int transparentIndex;

    private GifFrame(IndexedImage image, Palette palette) {
        width = image.getWidth();
        height = image.getHeight();
        pixels = image.toBytes();
        transparentIndex = image.getTransparentIndex();
        int size = Math.max(2, Math.max(palette.size(), transparentIndex + 1));
        colors = palette.resize(Integer.highestOneBit(size - 1) * 2)
                .map(color -> Argb.withAlpha(color, 255))
                .toArray();
    }

    static GifFrame of(EncodableImage image, Consumer<String> warningSink) {
        if (image instanceof EncodableImage.Indexed indexed) {
            return of(indexed.image(), indexed.palette(), warningSink);
        }
        ImageIndexer.Result result = new ImageIndexer(QuantizationOptions.DEFAULT.withMaxColors(Palette.MAX_SIZE))
                .indexImage(image.colors());
        if (!result.conversionWarnings().isEmpty()) {
            warningSink.accept("a GIF frame is limited to 256 colors, so some were mapped to the nearest color");
        }
        return of(result.images().getFirst(), result.palette(), warningSink);
    }

    private static GifFrame of(IndexedImage image, Palette palette, Consumer<String> warningSink) {
        int transparentIndex = image.getTransparentIndex();
        int[] indexMap = new int[Palette.MAX_SIZE];
        Arrays.setAll(indexMap, index -> index);
        boolean needsRemap = false;
        for (int index = 0; index < palette.size(); index++) {
            int alpha = Argb.alpha(palette.get(index));
            if (alpha == 255
                    || index == image.getTransparentIndex()
                    || !image.getUsedIndices().get(index)) {
                continue;
            }
            if (alpha > 0) {
                warningSink.accept(
                        "GIF has no partial transparency, so translucent pixels became opaque or transparent; APNG keeps them");
            }
            if (alpha < 128) {
                transparentIndex = transparentIndex == NO_INDEX ? index : transparentIndex;
                indexMap[index] = transparentIndex;
                needsRemap = true;
            }
        }
        return new GifFrame(needsRemap ? image.remap(indexMap, transparentIndex) : image, palette);
    }

    Rect getBounds() {
        return Rect.ofSize(width, height);
    }

    /**
     * Returns the bounds of the pixels that are opaque here and transparent in {@code next}. Only disposal can clear
     * them.
     */
    Rect computeErasedBounds(GifFrame next) {
        int first = next.transparentIndex == NO_INDEX ? pixels.length : findErasedStart(0, pixels.length, next);
        if (first == pixels.length) {
            return Rect.EMPTY;
        }
        int top = first / width;
        int bottom = Math.ceilDiv(findErasedEnd(first, pixels.length, next), width);
        int left = width;
        int right = 0;
        for (int start = top * width; start < bottom * width; start += width) {
            left = findErasedStart(start, start + left, next) - start;
            right = findErasedEnd(start + right, start + width, next) - start;
        }
        return Rect.ofEdges(left, top, right, bottom);
    }

    /** Returns the offset of the first erased pixel in {@code [from, to)}, or {@code to}. */
    private int findErasedStart(int from, int to, GifFrame next) {
        int start = from;
        while (start + Long.BYTES <= to && !hasErasedPixel(start, next)) {
            start += Long.BYTES;
        }
        while (start < to && !isErased(start, next)) {
            start++;
        }
        return start;
    }

    /** Returns the offset after the last erased pixel in {@code [from, to)}, or {@code from}. */
    private int findErasedEnd(int from, int to, GifFrame next) {
        int end = to;
        while (end - Long.BYTES >= from && !hasErasedPixel(end - Long.BYTES, next)) {
            end -= Long.BYTES;
        }
        while (end > from && !isErased(end - 1, next)) {
            end--;
        }
        return end;
    }

    /** Returns whether {@link #isErased} holds for any of the eight pixels from {@code offset}. */
    private boolean hasErasedPixel(int offset, GifFrame next) {
        long transparentFlags = transparentIndex == NO_INDEX
                ? 0
                : LongByteView.findEqualBytes(LongByteView.get(pixels, offset), transparentIndex);
        return (LongByteView.findEqualBytes(LongByteView.get(next.pixels, offset), next.transparentIndex)
                        & ~transparentFlags)
                != 0;
    }

    private boolean isErased(int offset, GifFrame next) {
        return (next.pixels[offset] & 0xff) == next.transparentIndex && (pixels[offset] & 0xff) != transparentIndex;
    }

    /**
     * Returns the screen after {@code previous} is displayed and {@code disposedArea} is cleared. An element equals
     * that of {@link #pixels} if and only if the screen already shows the correct color.
     */
    byte[] computeScreenAfter(GifFrame previous, Rect disposedArea) {
        boolean hasSameColorTable =
                transparentIndex == previous.transparentIndex && Arrays.equals(colors, previous.colors);
        if (hasSameColorTable && disposedArea.isEmpty()) {
            return previous.pixels;
        }
        byte[] screen = previous.pixels.clone();
        for (int offset = 0; offset < screen.length && !hasSameColorTable; offset++) {
            screen[offset] = (byte) (previous.getColor(offset) == getColor(offset) ? pixels[offset] : ~pixels[offset]);
        }
        for (int y = disposedArea.y(); y < disposedArea.getBottom(); y++) {
            clearRange(screen, y * width + disposedArea.x(), y * width + disposedArea.getRight());
        }
        return screen;
    }

    /** Like {@link #computeScreenAfter}, for the first frame. */
    byte[] createEmptyScreen() {
        byte[] screen = new byte[pixels.length];
        clearRange(screen, 0, screen.length);
        return screen;
    }

    private void clearRange(byte[] screen, int from, int to) {
        if (transparentIndex != NO_INDEX) {
            IndexRowOperations.fill(screen, from, to, transparentIndex);
            return;
        }
        for (int offset = from; offset < to; offset++) {
            screen[offset] = (byte) ~pixels[offset];
        }
    }

    private int getColor(int offset) {
        return (pixels[offset] & 0xff) == transparentIndex ? Argb.TRANSPARENT : colors[pixels[offset] & 0xff];
    }

    /** Returns the bounds of the pixels that differ from {@code screen}. */
    Rect computeChangedBounds(byte[] screen) {
        Rect changedBounds = Rect.EMPTY;
        for (int y = 0; y < height; y++) {
            int start = y * width;
            int left = Arrays.mismatch(pixels, start, start + width, screen, start, start + width);
            if (left >= 0) {
                int right = width;
                while (right > changedBounds.getRight() && pixels[start + right - 1] == screen[start + right - 1]) {
                    right--;
                }
                changedBounds = changedBounds.union(Rect.ofEdges(left, y, Math.max(left + 1, right), y + 1));
            }
        }
        return changedBounds;
    }

    /** Returns {@code area} of an array with the layout of {@link #pixels}. */
    byte[] crop(byte[] source, Rect area) {
        if (area.equals(getBounds())) {
            return source;
        }
        byte[] cropped = new byte[area.width() * area.height()];
        for (int y = 0; y < area.height(); y++) {
            System.arraycopy(source, (area.y() + y) * width + area.x(), cropped, y * area.width(), area.width());
        }
        return cropped;
    }
}
