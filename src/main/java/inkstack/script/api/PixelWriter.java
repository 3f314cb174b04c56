package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.raster.IndexedImage;
import inkstack.script.session.ScriptDocument;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Stores script pixel values in a sprite's images. A color that the palette lacks becomes a true color, since the palette
 * of an RGB sprite is independent of its pixels. Not thread-safe.
 */
final class PixelWriter {
    private final PixelFormat format;
    private final Palette palette;
    private final int transparentIndex;
    private final int[] lookupTable;
    private final Map<Integer, Integer> indicesByColor = new HashMap<>();

    /** One more than the nearest index of each color at 4 bits a channel; 0 until it is needed. */
    private final int[] approximations = new int[1 << 12];

    private @Nullable NearestColorSearch search;

    /** {@code transparentIndex} is that of the images to write: {@link IndexedImage#OPAQUE} on a background layer. */
    PixelWriter(PixelFormat format, Palette palette, int transparentIndex) {
        this.format = format;
        this.palette = palette;
        this.transparentIndex = transparentIndex;
        lookupTable = palette.lookupTable(transparentIndex);
        if (format.hasColors()) {
            palette.getVisibleIndices(transparentIndex)
                    .forEach(index -> indicesByColor.putIfAbsent(lookupTable[index], index));
        }
    }

    int readPixel(IndexedImage image, int x, int y) {
        return format.hasColors() ? format.fromArgb(image.getColor(x, y, lookupTable)) : image.get(x, y);
    }

    void writePixel(IndexedImage.Builder target, int x, int y, int pixel) {
        if (!format.hasColors()) {
            target.set(x, y, pixel);
            return;
        }
        int argb = format.toArgb(pixel);
        if (Argb.alpha(argb) == 0 && transparentIndex != IndexedImage.OPAQUE) {
            target.set(x, y, transparentIndex);
            return;
        }
        int color = Argb.alpha(argb) == 0 ? Argb.withAlpha(argb, 255) : argb;
        Integer index = indicesByColor.get(color);
        if (index != null) {
            target.set(x, y, index);
        } else {
            target.setTrueColor(x, y, findApproximation(color), color);
        }
    }

    private int findApproximation(int color) {
        int key = Argb.red(color) >> 4 << 8 | Argb.green(color) >> 4 << 4 | Argb.blue(color) >> 4;
        if (approximations[key] == 0) {
            if (search == null) {
                search = new NearestColorSearch(palette, transparentIndex);
            }
            approximations[key] = 1 + search.findNearestVisibleIndex((color & 0xf0f0f0) | 0xff080808);
        }
        return approximations[key] - 1;
    }

    /**
     * Converts {@code image}. A pixel with the same value in {@code previous} keeps its index there, so that entries of
     * equal color stay apart; if all do, the result is {@code previous}.
     */
    IndexedImage writeImage(ScriptImage image, @Nullable IndexedImage previous) {
        ScriptImage source = image.convert(format, palette, Math.max(0, transparentIndex));
        IndexedImage base =
                previous != null && previous.getWidth() == source.width && previous.getHeight() == source.height
                        ? previous
                        : null;
        IndexedImage.Builder target =
                base != null ? base.toBuilder() : IndexedImage.builder(source.width, source.height, transparentIndex);
        boolean isChanged = false;
        for (int y = 0; y < source.height; y++) {
            for (int x = 0; x < source.width; x++) {
                if (base == null || readPixel(base, x, y) != source.get(x, y)) {
                    writePixel(target, x, y, source.get(x, y));
                    isChanged = true;
                }
            }
        }
        if (base != null && !isChanged) {
            return base;
        }
        IndexedImage result = target.build();
        return format.hasColors() ? result.withTrueColorTracking() : result;
    }

    /** Returns {@code sprite} with a palette long enough for every index of {@code image}. */
    Sprite extendPalette(Sprite sprite, IndexedImage image) {
        int missingCount = format.hasColors()
                ? 0
                : image.getUsedIndices().length() - sprite.palette().size();
        return missingCount <= 0
                ? sprite
                : PaletteEdits.appendColors(
                        sprite,
                        IntStream.range(0, missingCount).map(_ -> Argb.BLACK).toArray());
    }

    static PixelWriter ofLayer(ScriptDocument document, Layer layer, int frame) {
        Sprite sprite = document.getSprite();
        return new PixelWriter(
                PixelFormat.of(document.getColorMode()),
                sprite.getFramePalette(frame),
                sprite.getLayerTransparentIndex(layer));
    }
}
