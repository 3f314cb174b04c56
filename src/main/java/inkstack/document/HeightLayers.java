package inkstack.document;

import inkstack.color.BlendMode;
import java.util.ArrayList;
import java.util.List;

/** Selects the layers that have {@link Layer.Flag#HEIGHT}. */
public final class HeightLayers {
    /** The opacity of the color layers under a Height layer that is being edited. */
    private static final int UNDERLAY_OPACITY = 96;

    private HeightLayers() {}

    /** Returns the Height layers that are not hidden, bottom first, as ordinary layers for a {@link Composition}. */
    public static List<Layer> getVisibleLayers(List<Layer> roots) {
        List<Layer> layers = new ArrayList<>();
        for (Layer layer : roots) {
            if (layer.isRendered()) {
                layers.addAll(getVisibleLayers(layer.children()));
            } else if (layer.hasFlag(Layer.Flag.HEIGHT) && !layer.hasFlag(Layer.Flag.HIDDEN)) {
                layers.add(layer.withFlag(Layer.Flag.HEIGHT, false));
            }
        }
        return layers;
    }

    /**
     * Returns the layers to display while {@code activeLayerId} is edited: the Height layers over faded color layers if
     * it is a visible Height layer, and otherwise {@code roots}.
     */
    public static List<Layer> getDisplayedLayers(List<Layer> roots, int activeLayerId) {
        List<Layer> layers = getVisibleLayers(roots);
        if (layers.stream().noneMatch(layer -> layer.id() == activeLayerId)) {
            return roots;
        }
        layers.addFirst(Layer.createGroup(-1, "", roots).withBlending(BlendMode.NORMAL, UNDERLAY_OPACITY));
        return layers;
    }
}
