package inkstack.style.rule;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Edits a flattened frame by writing each pixel to the layer on which it is visible. */
final class VisibleLayerWriter {
    private static final int NONE = -1;

    private final Sprite sprite;
    private final int frame;
    /** These two are ordered bottom first. */
    private final List<Layer> layers;

    private final List<Cel> cels;
    private final Map<Integer, IndexedImage.Builder> buildersByLayerId = new TreeMap<>();

    VisibleLayerWriter(Sprite sprite, int frame) {
        this.sprite = sprite;
        this.frame = frame;
        Composition composition = Composition.of(sprite, frame);
        layers = composition.getLayers();
        cels = composition.getCels();
    }

    /** Sets a pixel of {@code layer}, whether or not another layer covers it. */
    void setLayerPixel(Layer layer, int x, int y, int index) {
        buildersByLayerId
                .computeIfAbsent(layer.id(), id -> CelPixels.read(sprite, sprite.getLayer(id), frame).toBuilder())
                .set(x, y, index);
    }

    /**
     * Sets a pixel. The transparent index erases it on all layers, and is visible only on a background. A new pixel
     * goes to a neighbor's layer.
     */
    void setPixel(int x, int y, int index) {
        int topLevel = layers.size() - 1;
        int level = findOpaqueLevel(x, y, topLevel);
        if (index == sprite.transparentIndex()) {
            for (; level != NONE; level = findOpaqueLevel(x, y, level - 1)) {
                setLayerPixel(layers.get(level), x, y, index);
            }
            return;
        }
        for (int neighbor = 0; level == NONE && neighbor < PointSets.NEIGHBORS_8.size(); neighbor++) {
            level = findOpaqueLevel(
                    x + PointSets.NEIGHBORS_8.get(neighbor).x(),
                    y + PointSets.NEIGHBORS_8.get(neighbor).y(),
                    topLevel);
        }
        setLayerPixel(layers.get(level == NONE ? topLevel : level), x, y, index);
    }

    /**
     * Returns the edited sprite.
     *
     * @throws InvalidRequestException if a modified layer is locked
     */
    Sprite buildSprite() {
        Map<Integer, IndexedImage> imagesByLayer = new TreeMap<>();
        buildersByLayerId.forEach((layerId, builder) -> imagesByLayer.put(layerId, builder.build()));
        LayerLocks.requireUnlocked(sprite, List.copyOf(imagesByLayer.keySet()));
        return CelPixels.writeAll(sprite, frame, imagesByLayer);
    }

    /** Returns the highest level at or below {@code topLevel} where the pixel is opaque, or {@link #NONE}. */
    private int findOpaqueLevel(int x, int y, int topLevel) {
        for (int level = topLevel; level >= 0; level--) {
            Cel cel = cels.get(level);
            if (cel.image().isOpaqueAt(x - cel.x(), y - cel.y())) {
                return level;
            }
        }
        return NONE;
    }
}
