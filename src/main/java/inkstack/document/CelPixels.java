package inkstack.document;

import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads and writes a cel as one canvas-sized image, regardless of the cel's position and size. */
public final class CelPixels {
    private CelPixels() {}

    /**
     * Returns the layer's pixels within the canvas in a frame; a blank image if it has no cel there.
     *
     * @throws IllegalArgumentException if no layer has that id
     */
    public static IndexedImage read(Sprite sprite, int layerId, int frame) {
        return read(sprite, sprite.getLayer(layerId), frame);
    }

    /** Like {@link #read(Sprite, int, int)}, without looking up the layer. */
    public static IndexedImage read(Sprite sprite, Layer layer, int frame) {
        Cel cel = layer.getCel(frame);
        return cel == null
                ? IndexedImage.createBlank(sprite.width(), sprite.height(), sprite.getLayerTransparentIndex(layer))
                : cel.getPixels(sprite.getBounds());
    }

    /**
     * Writes a canvas-sized image into a cel and the cels linked to it. Pixels outside the canvas are preserved, and an
     * unchanged image returns the same sprite. On a tilemap layer the tiles are modified, so every cell that uses them
     * changes.
     *
     * @throws InvalidRequestException if the layer is a group
     */
    public static Sprite write(Sprite sprite, int layerId, int frame, IndexedImage image) {
        return writeChanges(sprite, layerId, frame, read(sprite, layerId, frame), image);
    }

    /** Like {@link #write}, for several layers at once. */
    public static Sprite writeAll(Sprite sprite, int frame, Map<Integer, IndexedImage> imagesByLayerId) {
        Sprite result = sprite;
        List<Layer> changedLayers = new ArrayList<>();
        for (Layer layer : sprite.getLayersById(imagesByLayerId.keySet())) {
            IndexedImage previousImage = read(sprite, layer, frame);
            IndexedImage image = Objects.requireNonNull(imagesByLayerId.get(layer.id()));
            if (layer.kind() != Layer.Kind.IMAGE) {
                result = writeChanges(result, layer.id(), frame, previousImage, image);
            } else if (!image.equals(previousImage)) {
                changedLayers.add(withLayerImage(sprite, layer, frame, image));
            }
        }
        return changedLayers.isEmpty() ? result : result.replaceLayers(changedLayers);
    }

    /**
     * Like {@link #write}, for one of several images that were read together. Writing an earlier one may have changed
     * shared tiles, so only the pixels that differ from {@code previousImage} are written to tiles.
     */
    public static Sprite writeChanges(
            Sprite sprite, int layerId, int frame, IndexedImage previousImage, IndexedImage image) {
        Layer layer = sprite.getLayer(layerId);
        if (layer.isGroup()) {
            throw new InvalidRequestException("“" + layer.name() + "” is a group and has no pixels");
        }
        if (image.equals(previousImage)) {
            return sprite;
        }
        if (layer.kind() != Layer.Kind.TILEMAP) {
            return sprite.updateLayer(layerId, _ -> withLayerImage(sprite, layer, frame, image));
        }
        TileMap tilemap = TileMap.of(sprite, layerId, frame);
        return TilemapPixelWriter.writePixels(
                        tilemap, previousImage, image, tilemap.getEditableCells(image.getBounds()))
                .writeToSprite(sprite, layerId, frame);
    }

    /**
     * Like {@link #writeChanges}, for a tilemap layer and pixels that may extend outside the canvas. The grid grows to
     * contain every pixel of {@code editedCel} that differs from {@code previousCel}.
     */
    public static Sprite writeTilemapChanges(Sprite sprite, int layerId, int frame, Cel previousCel, Cel editedCel) {
        IndexedImage image = editedCel.image();
        TileMap tilemap = TileMap.of(sprite, layerId, frame).translate(-editedCel.x(), -editedCel.y());
        return TilemapPixelWriter.writePixels(
                        tilemap,
                        previousCel.getPixels(editedCel.getBounds()),
                        image,
                        tilemap.findCellsUnder(image.getBounds())
                                .union(tilemap.grid().getBounds()))
                .translate(editedCel.x(), editedCel.y())
                .writeToSprite(sprite, layerId, frame);
    }

    private static Layer withLayerImage(Sprite sprite, Layer layer, int frame, IndexedImage image) {
        Cel cel = layer.getCel(frame);
        return layer.withCel(
                frame,
                cel == null ? new Cel(layer.cels().getUnusedId(), 0, 0, image) : withCelImage(sprite, cel, image));
    }

    private static Cel withCelImage(Sprite sprite, Cel cel, IndexedImage image) {
        if (sprite.getBounds().contains(cel.getBounds())) {
            return cel.withImage(image).withPosition(0, 0);
        }
        Cel expandedCel = cel.expandToCover(sprite.getBounds(), sprite.transparentIndex());
        return expandedCel.withImage(expandedCel.image().toBuilder()
                .paste(image, -expandedCel.x(), -expandedCel.y())
                .build());
    }
}
