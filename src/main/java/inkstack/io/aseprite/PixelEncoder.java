package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Encodes the cels and tilesets of one sprite in one color mode. Thread-safe. */
final class PixelEncoder {
    private final Sprite sprite;
    private final ColorMode mode;
    private final Map<Integer, Integer> defaultIndices;
    private final boolean hasWorkingPalette;

    /** {@code storedPalette} is null if the sprite's own palette is the one to store. */
    PixelEncoder(Sprite sprite, ColorMode mode, @Nullable StoredPalette storedPalette) {
        this.sprite = sprite;
        this.mode = mode;
        defaultIndices = mode == ColorMode.INDEXED
                ? Map.of()
                : PixelIndices.mapDefaultIndices(sprite.palette(), sprite.transparentIndex());
        hasWorkingPalette = mode != ColorMode.INDEXED
                && (!(storedPalette == null ? isRestoredFromOwnPalette() : storedPalette.isSourceOf(sprite.palette()))
                        || !sprite.colorScheme().equals(ColorScheme.NONE)
                        || streamImages().anyMatch(this::isAmbiguous));
    }

    /** Returns whether the file needs a {@link WorkingPalette}, because its colors alone do not restore the sprite. */
    boolean hasWorkingPalette() {
        return hasWorkingPalette;
    }

    /** Returns the zlib stream of an image cel that is displayed with {@code palette}. */
    byte[] compress(Cel cel, Palette palette) {
        return mode == ColorMode.INDEXED
                ? ZlibStreams.of(cel.image())
                : ColorStreams.of(
                        cel.image(),
                        List.of(cel.image()),
                        cel.getBounds(),
                        cel.userData(),
                        palette,
                        AsepriteHeader.getBitsPerPixel(mode));
    }

    byte[] compress(Tileset tileset) {
        return mode == ColorMode.INDEXED
                ? ZlibStreams.of(tileset)
                : ColorStreams.of(
                        tileset,
                        getTileImages(tileset),
                        getColumnBounds(tileset),
                        tileset.userData(),
                        sprite.palette(),
                        AsepriteHeader.getBitsPerPixel(mode));
    }

    /** Returns the user data to store for {@code cel}, with its {@link PixelIndices} if it needs them. */
    UserData getUserData(Cel cel) {
        return cel.tiles() == null && needsIndices(cel.image())
                ? PixelIndices.attach(cel.userData(), cel.image(), cel.getBounds(), sprite.transparentIndex())
                : cel.userData();
    }

    UserData getUserData(Tileset tileset) {
        List<IndexedImage> images = getTileImages(tileset);
        if (images.stream().noneMatch(this::needsIndices)) {
            return tileset.userData();
        }
        Rect bounds = getColumnBounds(tileset);
        IndexedImage.Builder column = IndexedImage.builder(bounds.width(), bounds.height(), sprite.transparentIndex());
        for (int tile = 0; tile < images.size(); tile++) {
            column.paste(images.get(tile), 0, tile * tileset.getTileHeight());
        }
        return PixelIndices.attach(tileset.userData(), column.build(), bounds, sprite.transparentIndex());
    }

    /** Whether a reader derives the sprite's palette and transparent index from a file that stores that palette. */
    private boolean isRestoredFromOwnPalette() {
        return mode == ColorMode.RGB
                && sprite.transparentIndex() == sprite.palette().findFirstTransparentIndex()
                && !sprite.hasTrueColor();
    }

    private boolean needsIndices(IndexedImage image) {
        return hasWorkingPalette && (image.hasTrueColor() || isAmbiguous(image));
    }

    private boolean isAmbiguous(IndexedImage image) {
        return PixelIndices.isAmbiguous(image, sprite.palette(), defaultIndices);
    }

    private Stream<IndexedImage> streamImages() {
        return Stream.concat(
                sprite.streamCels().map(Cel::image),
                sprite.tilesets().stream().flatMap(tileset -> getTileImages(tileset).stream()));
    }

    private static List<IndexedImage> getTileImages(Tileset tileset) {
        return tileset.tiles().stream().map(Tileset.Tile::image).toList();
    }

    private static Rect getColumnBounds(Tileset tileset) {
        return Rect.ofSize(
                tileset.getTileWidth(),
                tileset.getTileHeight() * tileset.tiles().size());
    }
}
