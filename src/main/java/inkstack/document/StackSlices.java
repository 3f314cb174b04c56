package inkstack.document;

import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Interprets a sprite as a sprite stack: each top-level layer or group is one slice, bottom first. Frames remain
 * animation frames.
 */
public final class StackSlices {
    private StackSlices() {}

    /** Returns the top-level layers that are slices. Hidden and empty layers count; auxiliary layers do not. */
    public static List<Layer> getSliceLayers(Sprite sprite) {
        return sprite.layers().stream().filter(layer -> !layer.isAuxiliary()).toList();
    }

    /** Returns every slice of a frame, flattened to canvas size, bottom first. */
    public static List<IndexedImage> renderSlices(Sprite sprite, int frame) {
        return getSliceLayers(sprite).stream()
                .map(layer -> renderSlice(sprite, layer, frame))
                .toList();
    }

    /** Returns one slice of a frame, flattened to canvas size. */
    public static IndexedImage renderSlice(Sprite sprite, Layer slice, int frame) {
        return Composition.of(sprite, List.of(slice), frame).indices();
    }

    /** Returns the index, from the bottom, of the slice that contains a layer, or -1 if there is none. */
    public static int findSliceIndex(Sprite sprite, int layerId) {
        List<Layer> slices = getSliceLayers(sprite);
        return IntStream.range(0, slices.size())
                .filter(sliceIndex -> !LayerTree.findPath(List.of(slices.get(sliceIndex)), layerId)
                        .isEmpty())
                .findFirst()
                .orElse(-1);
    }

    /**
     * Returns the layer to activate when moving from {@code previousLayerId} to a slice. In a group, this is the layer
     * of the same name, or else the topmost layer; an empty group returns itself.
     */
    public static Layer findPaintLayer(Sprite sprite, int sliceIndex, int previousLayerId) {
        return findPaintLayerByName(
                getSliceLayers(sprite).get(sliceIndex),
                sprite.findLayer(previousLayerId).map(Layer::name).orElse(""));
    }

    /** Like {@link #findPaintLayer}, given the slice and the name of the previous layer. */
    public static Layer findPaintLayerByName(Layer slice, String name) {
        List<Layer> leafLayers = LayerTree.flatten(slice.children()).stream()
                .filter(layer -> !layer.isGroup())
                .toList();
        return leafLayers.stream()
                .filter(layer -> layer.name().equals(name))
                .findFirst()
                .orElse(leafLayers.isEmpty() ? slice : leafLayers.getLast());
    }
}
