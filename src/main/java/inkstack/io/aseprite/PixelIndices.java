package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The palette indices of a cel or tileset in an RGB or grayscale file. They are stored only where the colors do not
 * determine them: for pixels of an entry that repeats an earlier one, and for images with true colors.
 *
 * @param hasTrueColor whether a pixel without a matching index is a true color, even if the palette has its color
 */
record PixelIndices(PixelSnapshot snapshot, boolean hasTrueColor) {
    /** Returns the index that each color has by default: its first entry other than the transparent one. */
    static Map<Integer, Integer> mapDefaultIndices(Palette palette, int transparentIndex) {
        Map<Integer, Integer> indicesByColor = new HashMap<>();
        indicesByColor.put(Argb.TRANSPARENT, transparentIndex);
        for (int index : palette.getVisibleIndices(transparentIndex)) {
            indicesByColor.putIfAbsent(palette.get(index), index);
        }
        return indicesByColor;
    }

    /** Returns whether {@code image} uses an index other than the default index of its color. */
    static boolean isAmbiguous(IndexedImage image, Palette palette, Map<Integer, Integer> defaultIndices) {
        int[] colors = palette.lookupTable(image.getTransparentIndex());
        IntPredicate isRepeatedEntry = index -> defaultIndices.getOrDefault(colors[index], -1) != index;
        // The pixels are scanned only if the palette has such an entry.
        return IntStream.range(0, palette.size()).anyMatch(isRepeatedEntry)
                && image.getUsedIndices().stream().anyMatch(isRepeatedEntry);
    }

    /** Returns {@code userData} with the indices of {@code image}, whose rectangle on the canvas is {@code bounds}. */
    static UserData attach(UserData userData, IndexedImage image, Rect bounds, int transparentIndex) {
        byte[] stream = ZlibStreams.of(image.hasTrueColor() ? clearTrueColorIndices(image, transparentIndex) : image);
        return ExtensionProperties.withIndices(
                userData,
                Base64.getEncoder().encodeToString(PixelSnapshot.encode(bounds, 1, stream)),
                image.hasTrueColor());
    }

    /** Returns null if {@code userData} has no readable indices. The colors then decide. */
    static @Nullable PixelIndices find(UserData userData, Rect currentBounds) {
        ExtensionProperties properties = new ExtensionProperties(userData);
        String encoded = properties.findIndices();
        try {
            return encoded == null
                    ? null
                    : new PixelIndices(
                            new PixelSnapshot(Base64.getDecoder().decode(encoded), currentBounds),
                            properties.hasTrueColorFlag());
        } catch (IllegalArgumentException | InvalidRequestException _) {
            return null;
        }
    }

    /** The index of a true color only approximates it, and is found again on reading. */
    private static IndexedImage clearTrueColorIndices(IndexedImage image, int transparentIndex) {
        IndexedImage.Builder indices = IndexedImage.builder(image.getWidth(), image.getHeight(), transparentIndex);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getTrueColor(x, y) == IndexedImage.NO_TRUE_COLOR) {
                    indices.set(x, y, image.get(x, y));
                }
            }
        }
        return indices.build();
    }
}
