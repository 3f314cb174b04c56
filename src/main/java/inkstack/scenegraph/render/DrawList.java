package inkstack.scenegraph.render;

import inkstack.raster.RadixSorter;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.ArrayList;
import java.util.List;

/** A reusable list of nodes that sorts by {@link NodeInstance#getDrawOrder} without allocating. */
final class DrawList {

    private final List<NodeGeometry> nodes = new ArrayList<>();
    private final RadixSorter order = new RadixSorter();

    /** Empties the list, and returns it for filling. Call {@link #sort} afterward. */
    List<NodeGeometry> reset() {
        nodes.clear();
        return nodes;
    }

    void sort() {
        order.clear();
        for (int index = 0; index < nodes.size(); index++) {
            order.addKey(nodes.get(index).node.getDrawOrder());
        }
        order.sort();
    }

    int size() {
        return nodes.size();
    }

    /** Returns a node by its index in the sorted order. */
    NodeGeometry get(int index) {
        return nodes.get(order.getIndex(index));
    }
}
