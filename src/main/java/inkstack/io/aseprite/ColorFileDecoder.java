package inkstack.io.aseprite;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.PixelPool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes an RGB or grayscale file to a sprite that retains what a save in the same color mode writes back. */
final class ColorFileDecoder {
    private final ParsedAsepriteFile file;

    ColorFileDecoder(ParsedAsepriteFile file) {
        this.file = file;
    }

    /** {@code pool} makes the images lazy; null to decode them eagerly. */
    DecodeResult decode(@Nullable PixelPool pool) {
        WorkingPalette saved = new ExtensionProperties(file.userData.toUserData())
                .removeSettings()
                .get(WorkingPalette.SETTING);
        if (!saved.colors().isEmpty()) {
            LoadedSprite loaded = new WorkingPaletteIndexer(file, saved, pool).readSprite();
            return DecodeResult.of(loaded.withSprite(
                    preservePixels(attachFormat(WorkingPalette.removeFrom(loaded.sprite()), /* isDerived= */ false))));
        }
        DecodeResult decoded = new TrueColorSpriteIndexer(file, pool).toDecodeResult();
        return DecodeResult.ofTrueColor(decoded.getImages(), quantization -> {
            LoadedSprite loaded = decoded.convert(quantization);
            Sprite sprite = attachFormat(loaded.sprite(), /* isDerived= */ true);
            return quantization.keepsTrueColor()
                    ? new LoadedSprite(
                            preservePixels(sprite), loaded.warnings(), LoadedSprite.Fidelity.NATIVE, loaded.notes())
                    : loaded.withSprite(sprite);
        });
    }

    private Sprite attachFormat(Sprite sprite, boolean isDerived) {
        return StoredPalette.attach(file, file.header.getColorMode().applyTo(sprite), isDerived);
    }

    /** Retains the compressed bytes and the hidden colors of each cel and tileset. {@code sprite} must be exact. */
    private Sprite preservePixels(Sprite sprite) {
        int bitsPerPixel = file.header.bitsPerPixel();
        List<Tileset> tilesets = new ArrayList<>();
        for (Tileset tileset : sprite.tilesets()) {
            TilesetChunk chunk = file.tilesets.get(tilesets.size());
            EncodedImage image = chunk.image;
            // The legacy layout gains an empty first tile, so its stream no longer applies.
            if (image == null || chunk.isZeroATile()) {
                tilesets.add(tileset);
                continue;
            }
            tilesets.add(tileset.withUserData(
                    ColorStreams.preserveHiddenColors(tileset.userData(), image, 0, 0, bitsPerPixel)));
            ColorStreams.putCached(tilesets.getLast(), image, bitsPerPixel, sprite.palette());
        }
        return sprite.withTilesets(tilesets)
                .mapLayers(layer -> layer.kind() == Layer.Kind.IMAGE ? preserveCels(layer, sprite) : layer);
    }

    /** The id of a layer that was just read is its index in the file. */
    private Layer preserveCels(Layer layer, Sprite sprite) {
        int bitsPerPixel = file.header.bitsPerPixel();
        Map<Integer, Cel> celsById = new HashMap<>();
        return layer.withCels(CelTrack.of(layer.cels().getLength(), frame -> {
            Cel cel = layer.getCel(frame);
            if (cel == null) {
                return null;
            }
            return celsById.computeIfAbsent(cel.id(), _ -> {
                        EncodedImage source = (EncodedImage) Objects.requireNonNull(
                                        file.layers.get(layer.id()).cels.get(frame))
                                .cel()
                                .content;
                        ColorStreams.putCached(cel.image(), source, bitsPerPixel, sprite.palette());
                        return cel.withUserData(ColorStreams.preserveHiddenColors(
                                cel.userData(), source, cel.x(), cel.y(), bitsPerPixel));
                    })
                    .withZIndex(cel.zIndex());
        }));
    }
}
