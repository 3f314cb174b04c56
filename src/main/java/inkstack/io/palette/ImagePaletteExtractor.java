package inkstack.io.palette;

import inkstack.color.Argb;
import inkstack.color.ColorList;
import inkstack.color.NamedPalette;
import inkstack.document.Sprite;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.PngLinkChunk;
import inkstack.raster.ArgbImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Extracts the palette of a sprite or image. A strip of square swatches at any scale, as Lospec exports, yields one
 * color per swatch.
 */
final class ImagePaletteExtractor {
    private ImagePaletteExtractor() {}

    static ColorList read(Path file, boolean isSprite) {
        if (isSprite) {
            return listPaletteColors(SpriteFiles.openLazily(file).sprite());
        }
        DecodeResult decoded = SpriteFiles.decode(file);
        if (PngLinkChunk.isPresentIn(AtomicFile.read(file))) {
            return listPaletteColors(SpriteFiles.openLazily(file).sprite());
        }
        if (decoded.getImages().size() == 1) {
            List<Integer> strip = extractSwatches(decoded.getImages().getFirst());
            if (!strip.isEmpty()) {
                return ColorList.of(strip);
            }
        }
        if (!decoded.isTrueColor()) {
            return listPaletteColors(decoded.toSprite());
        }
        return ColorList.of(decoded.getImages().stream()
                .flatMapToInt(image -> Arrays.stream(image.getPixels()))
                .filter(color -> Argb.alpha(color) > 0)
                .boxed()
                .distinct()
                .toList());
    }

    private static ColorList listPaletteColors(Sprite sprite) {
        return ColorList.of(new NamedPalette("", "", sprite.palette()));
    }

    /**
     * Returns one color per swatch, including duplicates, or an empty list if the image is not a row or column of solid
     * squares.
     */
    private static List<Integer> extractSwatches(ArgbImage image) {
        int swatchSize = Math.min(image.getWidth(), image.getHeight());
        if (image.getWidth() % swatchSize != 0 || image.getHeight() % swatchSize != 0) {
            return List.of();
        }
        List<Integer> swatches = new ArrayList<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.get(x, y) != image.get(x - x % swatchSize, y - y % swatchSize)) {
                    return List.of();
                }
                if (x % swatchSize == 0 && y % swatchSize == 0) {
                    swatches.add(image.get(x, y));
                }
            }
        }
        return List.copyOf(swatches);
    }
}
