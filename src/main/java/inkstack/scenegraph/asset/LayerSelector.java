package inkstack.scenegraph.asset;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.util.List;
import java.util.Optional;

/** Converts between a layer and the text that selects it: its name, or {@code NAME#2} for the second layer of that name. */
public final class LayerSelector {
    private LayerSelector() {}

    /** Returns the layer or group at any depth that {@code selector} selects. A layer of exactly that name takes precedence. */
    public static Optional<Layer> findLayer(Sprite sprite, String selector) {
        List<Layer> layers = sprite.getAllLayers();
        return layers.stream()
                .filter(layer -> layer.name().equals(selector))
                .findFirst()
                .or(() -> layers.stream()
                        .filter(layer -> formatSelector(sprite, layer).equals(selector))
                        .findFirst());
    }

    /** Returns a non-empty selector for {@code layer}, which must be in {@code sprite}. */
    public static String formatSelector(Sprite sprite, Layer layer) {
        long earlierCount = sprite.getAllLayers().stream()
                .takeWhile(other -> other.id() != layer.id())
                .filter(other -> other.name().equals(layer.name()))
                .count();
        return earlierCount == 0 && !layer.name().isEmpty() ? layer.name() : layer.name() + "#" + (earlierCount + 1);
    }
}
