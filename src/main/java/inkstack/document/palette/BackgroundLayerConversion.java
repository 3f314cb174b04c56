package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.util.stream.IntStream;

/** Preserves a background layer's colors when its pixels move to layers on which one index is transparent. */
public final class BackgroundLayerConversion {
    private BackgroundLayerConversion() {}

    /**
     * Returns the sprite with a transparent index that no background layer uses.
     *
     * @throws InvalidRequestException if all 256 indices are in use
     */
    public static Sprite withUnusedTransparentIndex(Sprite sprite) {
        boolean usedByBackground = sprite.getAllLayers().stream()
                .filter(layer -> layer.hasFlag(Layer.Flag.BACKGROUND))
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .anyMatch(cel -> cel.image().getUsedIndices().get(sprite.transparentIndex()));
        if (!usedByBackground) {
            return sprite;
        }
        if (sprite.palette().size() < Palette.MAX_SIZE) {
            return PaletteEdits.setTransparentIndex(
                    PaletteEdits.appendColors(sprite, Argb.TRANSPARENT),
                    sprite.palette().size());
        }
        PaletteUsage usage = PaletteUsage.of(sprite);
        int unusedIndex = IntStream.range(0, Palette.MAX_SIZE)
                .filter(index -> !usage.isUsed(index))
                .findFirst()
                .orElseThrow(
                        () -> new InvalidRequestException(
                                "the background uses all 256 colors, and a layer needs one index for transparency; reduce it to 255 colors"));
        return PaletteEdits.setTransparentIndex(sprite, unusedIndex);
    }

    /** Converts any background layer to a normal layer with the same colors, which may then be moved above others. */
    public static Sprite withoutBackground(Sprite sprite) {
        Sprite converted = withUnusedTransparentIndex(sprite);
        return converted.mapLayers(layer -> toTransparentLayer(converted, layer));
    }

    /**
     * Converts a background layer to a normal layer with the sprite's transparent index. Other layers are returned
     * unchanged.
     */
    public static Layer toTransparentLayer(Sprite sprite, Layer layer) {
        return !layer.hasFlag(Layer.Flag.BACKGROUND)
                ? layer
                : layer.withFlag(Layer.Flag.BACKGROUND, false)
                        .withCels(layer.cels().map(cel -> cel.withTransparentIndex(sprite.transparentIndex())));
    }
}
