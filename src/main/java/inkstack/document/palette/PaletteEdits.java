package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Edits of palette colors that preserve pixel indices wherever possible. */
public final class PaletteEdits {
    private PaletteEdits() {}

    /** Sets the color of an entry in every palette of the sprite in which it has the same color as in {@code frame}. */
    public static Sprite setColor(Sprite sprite, int frame, int index, int color) {
        int oldColor = sprite.getFramePalette(frame).get(index);
        return oldColor == color
                ? sprite
                : mapPalettes(
                        sprite, palette -> palette.get(index) == oldColor ? palette.withColor(index, color) : palette);
    }

    /** Applies {@code mapper}, which must preserve the size, to the sprite's palette and every per-frame palette. */
    public static Sprite mapPalettes(Sprite sprite, UnaryOperator<Palette> mapper) {
        Sprite updatedSprite = sprite.withPalette(mapper.apply(sprite.palette()));
        return !sprite.hasFramePalettes()
                ? updatedSprite
                : updatedSprite.withFrames(sprite.frames().stream()
                        .map(frame -> frame.mapPalette(mapper))
                        .toList());
    }

    public static Sprite appendColors(Sprite sprite, int... colors) {
        requireCapacity(sprite, colors.length);
        return sprite.withPalette(sprite.palette().append(colors));
    }

    static void requireCapacity(Sprite sprite, int entryCount) {
        int freeCount = Palette.MAX_SIZE - sprite.palette().size();
        if (entryCount > freeCount) {
            throw new InvalidRequestException((freeCount == 0
                            ? "palette is full (256 colors)"
                            : "cannot add " + entryCount + " colors to a palette of "
                                    + sprite.palette().size() + " (max 256)")
                    + "; remove unused colors first");
        }
    }

    /**
     * Changes the transparent index without changing the image: transparent pixels are remapped to {@code index}, so no
     * non-background layer may already use it.
     */
    public static Sprite setTransparentIndex(Sprite sprite, int index) {
        int oldIndex = sprite.transparentIndex();
        int[] table = IntStream.range(0, Palette.MAX_SIZE)
                .map(sourceIndex -> sourceIndex == oldIndex ? index : sourceIndex)
                .toArray();
        return index == oldIndex
                ? sprite
                : sprite.mapImages(image -> {
                            if (image.getTransparentIndex() == IndexedImage.OPAQUE) {
                                return image;
                            }
                            if (image.getUsedIndices().get(index)) {
                                throw new InvalidRequestException(
                                        "the sprite uses index " + index + "; choose an unused entry");
                            }
                            return image.remap(table, index);
                        })
                        .withPalette(sprite.palette(), index);
    }

    /**
     * Gives each index its color in {@code loadedPalette}. Pixels with an index past its end map to the nearest color,
     * and a transparent index past its end gets an appended entry.
     */
    public static Sprite loadByIndex(Sprite sprite, Palette loadedPalette) {
        Palette oldPalette = sprite.palette();
        int newTransparentIndex = Math.min(sprite.transparentIndex(), loadedPalette.size());
        Palette palette =
                newTransparentIndex < loadedPalette.size() ? loadedPalette : loadedPalette.append(Argb.TRANSPARENT);
        NearestColorSearch nearestSearch = new NearestColorSearch(palette, newTransparentIndex);
        UnaryOperator<IndexedImage> imageRemapper = image -> {
            int[] colors = oldPalette.lookupTable(image.getTransparentIndex());
            int[] table = IntStream.range(0, Palette.MAX_SIZE)
                    .map(index -> index < loadedPalette.size() ? index : nearestSearch.findNearestIndex(colors[index]))
                    .toArray();
            int imageTransparentIndex =
                    image.getTransparentIndex() == IndexedImage.OPAQUE ? IndexedImage.OPAQUE : newTransparentIndex;
            return image.getUsedIndices().length() <= loadedPalette.size()
                    ? image.withTransparentIndex(imageTransparentIndex)
                    : image.remap(table, imageTransparentIndex);
        };
        List<AnimationFrame> frames = rebaseFramePalettes(sprite, palette, loadedPalette.size());
        return (loadedPalette.size() >= oldPalette.size() ? sprite : sprite.mapImages(imageRemapper))
                .withPalette(palette, newTransparentIndex)
                .withFrames(frames)
                .withColorScheme(sprite.colorScheme().clipToPaletteSize(loadedPalette.size()));
    }

    /** Returns the frames with each per-frame palette replaced by {@code newPalette}, except for the entries below {@code endIndex} in which it differs from the sprite's. */
    static List<AnimationFrame> rebaseFramePalettes(Sprite sprite, Palette newPalette, int endIndex) {
        int overridableCount = Math.min(endIndex, sprite.palette().size());
        return sprite.frames().stream()
                .map(frame ->
                        frame.mapPalette(framePalette -> newPalette.withColors(IntStream.range(0, newPalette.size())
                                .map(index -> index < overridableCount
                                                && framePalette.get(index)
                                                        != sprite.palette().get(index)
                                        ? framePalette.get(index)
                                        : newPalette.get(index))
                                .toArray())))
                .toList();
    }
}
