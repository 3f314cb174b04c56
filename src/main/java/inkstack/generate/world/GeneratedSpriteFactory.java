package inkstack.generate.world;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.generate.GeneratorPalette;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;

/** Creates images, layers and view settings from generated data. */
final class GeneratedSpriteFactory {
    private GeneratedSpriteFactory() {}

    static IndexedImage createImage(int width, int height, int transparentIndex, IntBinaryOperator pixelFunction) {
        byte[] indices = new byte[width * height];
        for (int offset = 0; offset < indices.length; offset++) {
            indices[offset] = (byte) pixelFunction.applyAsInt(offset % width, offset / width);
        }
        return IndexedImage.of(width, height, transparentIndex, indices);
    }

    static Layer createImageLayer(int id, String name, IndexedImage image) {
        return Layer.createImageLayer(id, name).withCels(CelTrack.ofImages(List.of(image)));
    }

    static Layer createTilemapLayer(int id, String name, Tileset tileset, TileGrid grid) {
        Cel cel = new Cel(0, 0, 0, tileset.createBlankImage()).withTiles(grid, tileset);
        return Layer.createTilemapLayer(id, name, tileset.id()).withCels(CelTrack.EMPTY.withCel(0, cel));
    }

    /** Returns {@code sprite} set to open in the preview view {@code viewId}. */
    static Sprite withDefaultView(String viewId, Sprite sprite) {
        return sprite.withSetting(
                ViewSettings.SETTING, sprite.getSetting(ViewSettings.SETTING).withView(viewId));
    }

    /** Returns {@code sprite} with one option of the view {@code viewId} set. */
    static Sprite withViewOption(String viewId, String optionId, String value, Sprite sprite) {
        ParameterTexts options = new ParameterTexts(new TreeMap<>(Map.of(optionId, value)));
        return sprite.withSetting(
                ViewSettings.SETTING,
                sprite.getSetting(ViewSettings.SETTING).withOptions(ViewRegistry.getById(viewId), options));
    }

    /** Creates a sprite that contains only {@code image}, with the palette and style of {@code result}. */
    static Sprite createSingleLayerSprite(Sprite result, IndexedImage image) {
        return GeneratorPalette.of(result)
                .createSprite(image.getWidth(), image.getHeight())
                .withLayers(List.of(createImageLayer(0, "Layer 1", image)));
    }
}
