package inkstack.scenegraph.render;

import inkstack.raster.FrustumCuller;
import java.util.Arrays;
import java.util.List;

/** A bounding volume hierarchy over nodes in Morton order. A node whose {@link NodeGeometry#isInTree} is cleared is skipped. */
final class BoundsTree {
    private static final int LEAF_SIZE = 8;
    private static final int MORTON_BITS = 15;

    private final NodeGeometry[] nodes;
    /** A complete binary tree: box {@code n} contains boxes {@code 2n} and {@code 2n + 1}, and box 1 is the root. */
    private final BoundingBox[] boxes;

    /** Sets {@link NodeGeometry#isInTree} of each node. Their bounds must not be empty. */
    BoundsTree(List<NodeGeometry> members) {
        BoundingBox centers = new BoundingBox();
        members.forEach(member -> centers.addCube(member.bounds.getCenter(0), 0, member.bounds.getCenter(2), 1));
        double cellsPerUnit = (1 << (MORTON_BITS - 1)) / Math.max(centers.getExtent(0), centers.getExtent(2));
        long[] keys = new long[members.size()];
        for (int index = 0; index < keys.length; index++) {
            long code = 0;
            for (int axis = 0; axis <= 2; axis += 2) {
                int cell = (int)
                        ((members.get(index).bounds.getCenter(axis) - centers.getCenter(axis) + centers.getExtent(axis))
                                * cellsPerUnit);
                for (int bit = 0; bit < MORTON_BITS; bit++) {
                    code |= (long) (cell >> bit & 1) << (2 * bit + axis / 2);
                }
            }
            keys[index] = code << Integer.SIZE | index;
        }
        Arrays.sort(keys);
        nodes = new NodeGeometry[keys.length];
        Arrays.setAll(nodes, index -> members.get((int) keys[index]));
        int leafCount = Integer.highestOneBit(Math.max(1, 2 * Math.ceilDiv(nodes.length, LEAF_SIZE) - 1));
        boxes = new BoundingBox[2 * leafCount];
        Arrays.setAll(boxes, _ -> new BoundingBox());
        for (int index = 0; index < nodes.length; index++) {
            nodes[index].isInTree = true;
            boxes[leafCount + index / LEAF_SIZE].addBox(nodes[index].bounds);
        }
        for (int index = boxes.length - 1; index > 1; index--) {
            boxes[index / 2].addBox(boxes[index]);
        }
    }

    int getSize() {
        return nodes.length;
    }

    /** Adds the nodes that may intersect the frustum to {@code result}. */
    void collectNodes(FrustumCuller culler, List<NodeGeometry> result) {
        collectNodes(1, culler, result);
    }

    private void collectNodes(int boxIndex, FrustumCuller culler, List<NodeGeometry> result) {
        if (boxes[boxIndex].isOutside(culler)) {
            return;
        }
        if (2 * boxIndex < boxes.length) {
            collectNodes(2 * boxIndex, culler, result);
            collectNodes(2 * boxIndex + 1, culler, result);
            return;
        }
        int first = (boxIndex - boxes.length / 2) * LEAF_SIZE;
        for (int index = first; index < Math.min(nodes.length, first + LEAF_SIZE); index++) {
            if (nodes[index].isInTree && !nodes[index].bounds.isOutside(culler)) {
                result.add(nodes[index]);
            }
        }
    }
}
