package inkstack.document;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rejects edits of locked layers. A group's lock applies to all its descendants. */
public final class LayerLocks {
    private LayerLocks() {}

    /**
     * Checks that the cels of the given layers may be modified.
     *
     * @throws InvalidRequestException if one of the layers or its ancestors is locked
     */
    public static void requireUnlocked(Sprite sprite, List<Integer> layerIds) {
        requireUnlocked(sprite.layers(), new HashSet<>(layerIds), null);
    }

    private static void requireUnlocked(List<Layer> layers, Set<Integer> ids, @Nullable Layer lockedGroup) {
        for (Layer layer : layers) {
            Layer lockedLayer = lockedGroup == null && layer.hasFlag(Layer.Flag.LOCKED) ? layer : lockedGroup;
            if (lockedLayer != null && ids.contains(layer.id())) {
                throw new InvalidRequestException("“" + lockedLayer.name() + "” is locked");
            }
            requireUnlocked(layer.children(), ids, lockedLayer);
        }
    }

    /**
     * Checks that the given layers may be removed or replaced.
     *
     * @throws InvalidRequestException if one of the layers, its ancestors or its descendants is locked
     */
    public static void requireReplaceable(Sprite sprite, List<Layer> layers) {
        requireUnlocked(
                sprite, LayerTree.flatten(layers).stream().map(Layer::id).toList());
    }
}
