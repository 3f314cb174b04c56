package inkstack.editor.stack;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import inkstack.raster.IndexedImage;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.stream.IntStream;

/** Flattens the slices of a document's stack, and reuses those that did not change. Confined to the event thread. */
public final class VolumeCache {
    private static final DocumentLocal<VolumeCache> INSTANCE = new DocumentLocal<>(VolumeCache::new);

    private List<Object> key = List.of();
    private List<Layer> layers = List.of();
    private List<IndexedImage> images = List.of();

    private VolumeCache() {}

    /** Returns a frame of the displayed sprite, which has no slices if all its layers are reference layers. */
    public static VoxelVolume getVolume(EditorDocument document, int frame) {
        return INSTANCE.get(document).updateVolume(document.getSprite(), frame);
    }

    private VoxelVolume updateVolume(Sprite sprite, int frame) {
        List<Object> newKey =
                List.of(frame, sprite.getBounds(), sprite.getFramePalette(frame), sprite.transparentIndex());
        List<Layer> newLayers = StackSlices.getSliceLayers(sprite);
        int reusableCount = newKey.equals(key) ? layers.size() : 0;
        images = IntStream.range(0, newLayers.size())
                .mapToObj(
                        index -> index < reusableCount && ObjectIdentity.isSame(layers.get(index), newLayers.get(index))
                                ? images.get(index)
                                : StackSlices.renderSlice(sprite, newLayers.get(index), frame))
                .toList();
        key = newKey;
        layers = newLayers;
        return new VoxelVolume(images, sprite.transparentIndex());
    }
}
