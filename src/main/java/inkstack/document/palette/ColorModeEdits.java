package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Changes the {@link ColorMode} of a sprite, and checks which modes hold its pixels. */
public final class ColorModeEdits {
    private ColorModeEdits() {}

    /**
     * Returns the sprite's own mode if that holds its pixels exactly, and otherwise one that does. Painting in color on a
     * grayscale sprite, or pasting true colors into an indexed one, makes the result {@link ColorMode#RGB}.
     */
    public static ColorMode findStorableMode(Sprite sprite) {
        ColorMode mode = ColorMode.of(sprite);
        if (sprite.hasTrueColor()) {
            return mode == ColorMode.GRAYSCALE && isGray(sprite) ? mode : ColorMode.RGB;
        }
        if (mode == ColorMode.INDEXED || hasTilesWithFramePalettes(sprite)) {
            return ColorMode.INDEXED;
        }
        return mode == ColorMode.GRAYSCALE && isGray(sprite) ? mode : ColorMode.RGB;
    }

    /**
     * Returns the sprite in {@code mode}. Grayscale replaces each color with the gray of its lightness, and indexed
     * reduces true colors to one palette.
     *
     * @throws InvalidRequestException if {@code mode} is not indexed, and tilemaps are displayed with per-frame palettes
     */
    public static SpriteRecoloring.Result convertSprite(Sprite sprite, ColorMode mode) {
        if (mode == ColorMode.INDEXED) {
            SpriteRecoloring.Result reduced = sprite.hasTrueColor()
                    ? SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withMaxColors(Palette.MAX_SIZE))
                    : new SpriteRecoloring.Result(sprite, List.of());
            return new SpriteRecoloring.Result(mode.applyTo(reduced.sprite()), reduced.conversionWarnings());
        }
        if (hasTilesWithFramePalettes(sprite)) {
            throw new InvalidRequestException("color mode " + mode.getKey()
                    + " cannot store tilemaps whose palette changes between frames; convert them to image layers");
        }
        List<String> warnings = new ArrayList<>();
        if (sprite.hasFramePalettes()) {
            warnings.add("per-frame palettes are stored only as the colors of the pixels");
        }
        if (mode == ColorMode.GRAYSCALE && !isGray(sprite)) {
            warnings.add("colors were converted to gray");
        }
        return new SpriteRecoloring.Result(
                mode.applyTo(mode == ColorMode.GRAYSCALE ? convertToGray(sprite) : sprite), warnings);
    }

    private static boolean hasTilesWithFramePalettes(Sprite sprite) {
        return !sprite.tilesets().isEmpty() && sprite.hasFramePalettes();
    }

    private static boolean isGray(Sprite sprite) {
        for (Layer layer : sprite.getAllLayers()) {
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                Cel cel = layer.getCel(frame);
                if (cel != null && !isGray(cel.image(), sprite.getFramePalette(frame))) {
                    return false;
                }
            }
        }
        return sprite.tilesets().stream()
                .flatMap(tileset -> tileset.tiles().stream())
                .allMatch(tile -> isGray(tile.image(), sprite.palette()));
    }

    private static boolean isGray(IndexedImage image, Palette palette) {
        int[] lookupTable = palette.lookupTable(image.getTransparentIndex());
        if (!image.hasTrueColor()) {
            return image.getUsedIndices().stream().allMatch(index -> isGray(lookupTable[index]));
        }
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.copyColors(0, y, row.length, lookupTable, row, 0);
            if (!IntStream.of(row).allMatch(ColorModeEdits::isGray)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isGray(int color) {
        return Argb.red(color) == Argb.green(color) && Argb.red(color) == Argb.blue(color);
    }

    private static Sprite convertToGray(Sprite sprite) {
        IntUnaryOperator toGray = ColorModeEdits::convertToGray;
        return PaletteEdits.mapPalettes(
                PaletteLink.removeFrom(AdjustmentEdits.adjustTrueColors(sprite, toGray)),
                palette -> palette.map(toGray));
    }

    private static int convertToGray(int color) {
        if (isGray(color)) {
            return color;
        }
        int level = Argb.green(new OkLab(OkLab.of(color).l(), 0, 0).toArgb());
        return Argb.of(level, level, level, Argb.alpha(color));
    }
}
