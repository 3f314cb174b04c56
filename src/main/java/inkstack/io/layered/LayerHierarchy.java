package inkstack.io.layered;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds a layer tree from a flat list in which each layer names its parent. */
final class LayerHierarchy {
    private LayerHierarchy() {}

    /**
     * Returns the top-level layers.
     *
     * @param layers bottom first
     * @param parentIndices for each layer, the index of a group in {@code layers}, or a negative number
     */
    static List<Layer> nestLayers(List<Layer> layers, List<Integer> parentIndices) {
        Map<Integer, List<Integer>> childrenByParent = IntStream.range(0, layers.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> Math.max(-1, parentIndices.get(index))));
        List<Layer> roots = collectChildren(layers, childrenByParent, -1, 0);
        if (LayerTree.flatten(roots).size() < layers.size()) {
            throw new InvalidRequestException("invalid parent index of a layer; expected an enclosing group");
        }
        return roots;
    }

    private static List<Layer> collectChildren(
            List<Layer> layers, Map<Integer, List<Integer>> childrenByParent, int parentIndex, int depth) {
        List<Layer> children = new ArrayList<>();
        for (int index : childrenByParent.getOrDefault(parentIndex, List.of())) {
            Layer layer = layers.get(index);
            if (layer.isGroup()) {
                LayeredSpriteBuilder.requireGroupDepth(depth);
                layer = layer.withChildren(collectChildren(layers, childrenByParent, index, depth + 1));
            }
            children.add(layer);
        }
        return children;
    }
}
