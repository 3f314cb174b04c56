package inkstack.document;

import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Traverses and transforms nested lists of layers. */
public final class LayerTree {
    private LayerTree() {}

    /** Returns every layer in pre-order: bottom first, with each group before its children. */
    public static List<Layer> flatten(List<Layer> roots) {
        List<Layer> result = new ArrayList<>(roots.size());
        addAll(roots, result);
        return result;
    }

    private static void addAll(List<Layer> layers, List<Layer> result) {
        for (Layer layer : layers) {
            result.add(layer);
            addAll(layer.children(), result);
        }
    }

    /** Returns the non-group layers that are included in the flattened image, bottom first. */
    public static List<Layer> getRenderedLayers(List<Layer> roots) {
        return roots.stream()
                .filter(Layer::isRendered)
                .flatMap(layer -> layer.isGroup() ? getRenderedLayers(layer.children()).stream() : Stream.of(layer))
                .toList();
    }

    /**
     * Returns the ancestors of a layer, outermost first, followed by the layer itself; empty if no layer has that id.
     */
    public static List<Layer> findPath(List<Layer> roots, int id) {
        for (Layer layer : roots) {
            if (layer.id() == id) {
                return List.of(layer);
            }
            List<Layer> childPath = layer.isGroup() ? findPath(layer.children(), id) : List.of();
            if (!childPath.isEmpty()) {
                return Stream.concat(Stream.of(layer), childPath.stream()).toList();
            }
        }
        return List.of();
    }

    /**
     * Applies {@code mapper} to every layer, children before their group. Unchanged layers and lists keep their
     * identity.
     */
    public static List<Layer> map(List<Layer> roots, UnaryOperator<Layer> mapper) {
        List<Layer> mappedLayers = new ArrayList<>(roots.size());
        boolean anyChanged = false;
        for (Layer layer : roots) {
            List<Layer> children = layer.isGroup() ? map(layer.children(), mapper) : layer.children();
            Layer result = mapper.apply(
                    ObjectIdentity.isSame(children, layer.children()) ? layer : layer.withChildren(children));
            anyChanged |= !ObjectIdentity.isSame(result, layer);
            mappedLayers.add(result);
        }
        return anyChanged ? mappedLayers : roots;
    }
}
