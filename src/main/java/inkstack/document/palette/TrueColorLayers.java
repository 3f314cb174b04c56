package inkstack.document.palette;

import inkstack.color.DitherOptions;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Converts layers that have {@linkplain IndexedImage#hasTrueColor true colors}, and detects edits that discard them. */
public final class TrueColorLayers {
    private TrueColorLayers() {}

    /**
     * Maps each true color of a layer to the sprite's palette; indexed pixels are unchanged. For a tilemap layer, its
     * tileset is converted.
     */
    public static Sprite convertToIndexed(Sprite sprite, int layerId, DitherOptions dither) {
        Layer layer = sprite.getLayer(layerId);
        UnaryOperator<IndexedImage> converter = image -> convertImage(sprite, image, dither);
        return layer.kind() == Layer.Kind.TILEMAP
                ? sprite.getTileset(layer.tilesetId()).mapImages(converter).writeToSprite(sprite)
                : sprite.mapImageCels(
                        candidate -> candidate.id() == layerId,
                        _ -> true,
                        cel -> cel.withImage(converter.apply(cel.image())));
    }

    private static IndexedImage convertImage(Sprite sprite, IndexedImage image, DitherOptions dither) {
        if (!image.hasTrueColor()) {
            return image;
        }
        IndexedImage indices = ImageIndexer.createMapper(sprite.palette(), image.getTransparentIndex(), dither)
                .apply(ArgbImage.of(image, sprite.palette()));
        IndexedImage.Builder builder = image.toBuilder();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getTrueColor(x, y) != IndexedImage.NO_TRUE_COLOR) {
                    builder.set(x, y, indices.get(x, y));
                }
            }
        }
        return builder.build();
    }

    /**
     * Returns a layer of {@code original} whose true colors were discarded because the edit rebuilt its images from
     * indices. Painting over them, deleting them and converting them explicitly are not reported.
     */
    public static Optional<Layer> findLayerWithDiscardedColors(Sprite original, Sprite edited) {
        List<Layer> trueColorLayers =
                original.getAllLayers().stream().filter(Layer::hasTrueColor).toList();
        if (trueColorLayers.isEmpty()) {
            return Optional.empty();
        }
        Set<IndexedImage> editedImages = collectImages(edited);
        Set<IndexedImage> newImages = collectImages(edited);
        collectImages(original).forEach(newImages::remove);
        // An edit that restructures layers reassigns ids, so any new image may be derived from a replaced one.
        boolean rebuildsEveryImage = newImages.stream().noneMatch(IndexedImage::tracksTrueColor)
                && newImages.stream().anyMatch(TrueColorLayers::isRebuiltFromIndices);
        for (Layer layer : trueColorLayers) {
            boolean losesImage = layer.cels().getDistinctCels().stream()
                    .anyMatch(cel -> cel.image().hasTrueColor() && !editedImages.contains(cel.image()));
            if (losesImage
                    && (rebuildsEveryImage
                            || edited.findLayer(layer.id()).stream()
                                    .flatMap(editedLayer -> findSuccessors(layer, editedLayer))
                                    .anyMatch(image -> newImages.contains(image) && isRebuiltFromIndices(image)))) {
                return Optional.of(layer);
            }
        }
        return Optional.empty();
    }

    /** Returns the images in {@code editedLayer} of the cels that have true colors in {@code layer}. */
    private static Stream<IndexedImage> findSuccessors(Layer layer, Layer editedLayer) {
        Map<Integer, Cel> celsById = new HashMap<>();
        editedLayer.cels().getDistinctCels().forEach(cel -> celsById.put(cel.id(), cel));
        return layer.cels().getDistinctCels().stream()
                .filter(cel -> cel.image().hasTrueColor())
                .flatMap(cel -> Stream.ofNullable(celsById.get(cel.id())))
                .map(Cel::image);
    }

    /** An image of a single index is a cleared cel. */
    private static boolean isRebuiltFromIndices(IndexedImage image) {
        return !image.tracksTrueColor() && image.getUsedIndices().cardinality() > 1;
    }

    /** Returns a mutable set, compared by identity, of the images of all cels. */
    private static Set<IndexedImage> collectImages(Sprite sprite) {
        Set<IndexedImage> images = Collections.newSetFromMap(new IdentityHashMap<>());
        sprite.streamCels().forEach(cel -> images.add(cel.image()));
        return images;
    }
}
