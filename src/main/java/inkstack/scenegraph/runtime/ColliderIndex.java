package inkstack.scenegraph.runtime;

import java.util.Comparator;
import java.util.List;

/** Finds the nodes near a position without visiting all of them. Static nodes are sorted by x. */
final class ColliderIndex {
    /** A static node with a larger collider is tested in every query. */
    private static final double MAX_SORTED_RADIUS = 4;

    private final NodeInstance[] sortedNodes;
    private final List<NodeInstance> largeNodes;
    private final List<NodeInstance> dynamicNodes;

    /** @param dynamicNodes a live list */
    ColliderIndex(List<NodeInstance> allNodes, List<NodeInstance> dynamicNodes) {
        this.dynamicNodes = dynamicNodes;
        List<NodeInstance> staticNodes = allNodes.stream()
                .filter(node -> !node.isDynamic() && node.hasCollider())
                .toList();
        largeNodes = staticNodes.stream()
                .filter(node -> node.getCollider().getRadius() > MAX_SORTED_RADIUS)
                .toList();
        sortedNodes = staticNodes.stream()
                .filter(node -> node.getCollider().getRadius() <= MAX_SORTED_RADIUS)
                .sorted(Comparator.comparingDouble(NodeInstance::getX))
                .toArray(NodeInstance[]::new);
    }

    /** Replaces the content of {@code result} by the nodes whose colliders may be within {@code range} of (x, z). */
    void findNear(double x, double z, double range, List<NodeInstance> result) {
        result.clear();
        for (int index = 0; index < largeNodes.size(); index++) {
            addIfNear(largeNodes.get(index), x, z, range, result);
        }
        double margin = range + MAX_SORTED_RADIUS;
        for (int index = findFirstIndex(x - margin);
                index < sortedNodes.length && sortedNodes[index].getX() <= x + margin;
                index++) {
            addIfNear(sortedNodes[index], x, z, range, result);
        }
        for (int index = 0; index < dynamicNodes.size(); index++) {
            addIfNear(dynamicNodes.get(index), x, z, range, result);
        }
    }

    private int findFirstIndex(double minX) {
        int low = 0;
        int high = sortedNodes.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sortedNodes[middle].getX() < minX) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static void addIfNear(NodeInstance node, double x, double z, double range, List<NodeInstance> result) {
        if (node.getCollider().isNear(x, z, range) && node.hasCollider()) {
            result.add(node);
        }
    }
}
