package inkstack.io.tiled;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.io.container.JsonNode;
import inkstack.io.core.ReferencingFile;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An image file that a tile set or an image layer names.
 *
 * @param colorKey the opaque color that is drawn as transparent; {@link Argb#TRANSPARENT} for none
 */
record TiledImage(Path path, int colorKey) {
    /** Returns the {@code image} of {@code node}, which is part of {@code file}; empty if it has none. */
    static Optional<TiledImage> find(JsonNode node, Path file) {
        String name = node.getString("image", "");
        if (name.startsWith("data:")) {
            throw new InvalidRequestException("an image is embedded in the file; expected the path of an image file");
        }
        String key = node.getString("transparentcolor", "").replace("#", "");
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(new TiledImage(
                        ReferencingFile.resolveReference(file, name),
                        key.matches("\\p{XDigit}{6}") ? Argb.parse("#" + key) : Argb.TRANSPARENT));
    }

    /** Returns {@code image} with the color key transparent. Other pixels keep their indices. */
    EncodableImage applyColorKey(EncodableImage image) {
        if (colorKey == Argb.TRANSPARENT) {
            return image;
        }
        if (image instanceof EncodableImage.Indexed(IndexedImage indices, Palette palette)) {
            int transparentIndex = indices.getTransparentIndex() != IndexedImage.OPAQUE
                    ? indices.getTransparentIndex()
                    : IntStream.range(0, palette.size())
                            .filter(index -> palette.get(index) == colorKey)
                            .findFirst()
                            .orElse(IndexedImage.OPAQUE);
            int[] table = IntStream.range(0, Palette.MAX_SIZE)
                    .map(index -> index < palette.size() && palette.get(index) == colorKey ? transparentIndex : index)
                    .toArray();
            return EncodableImage.of(indices.remap(table, transparentIndex), palette);
        }
        return EncodableImage.of(new ArgbImage(
                image.getWidth(),
                image.getHeight(),
                Arrays.stream(image.colors().getPixels())
                        .map(color -> color == colorKey ? Argb.TRANSPARENT : color)
                        .toArray()));
    }
}
