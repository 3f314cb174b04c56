package inkstack.scenegraph.runtime;

import inkstack.scenegraph.asset.Bounds;

/** Intersection tests between the collision shapes of two nodes. Shapes that only touch do not intersect. */
final class NodeOverlap {
    private static final double TOLERANCE = 1e-6;

    private NodeOverlap() {}

    static boolean overlaps(NodeInstance first, NodeInstance second) {
        return first.getCollider().getBottom() < second.getCollider().getTop() - TOLERANCE
                && second.getCollider().getBottom() < first.getCollider().getTop() - TOLERANCE
                && !isSeparated(first, second)
                && !isSeparated(second, first)
                && reachesSurface(first, second)
                && reachesSurface(second, first);
    }

    /** Returns whether one of the two horizontal axes of {@code reference} separates the colliders. */
    private static boolean isSeparated(NodeInstance reference, NodeInstance other) {
        Bounds box = other.getShape().collider;
        double minX = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double minZ = Double.POSITIVE_INFINITY;
        double maxZ = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = (corner & 1) == 0 ? box.minX() : box.maxX();
            double cornerZ = (corner & 2) == 0 ? box.minZ() : box.maxZ();
            double worldX = other.getCollider().toWorldX(cornerX, cornerZ);
            double worldZ = other.getCollider().toWorldZ(cornerX, cornerZ);
            minX = Math.min(minX, reference.getCollider().toLocalX(worldX, worldZ));
            maxX = Math.max(maxX, reference.getCollider().toLocalX(worldX, worldZ));
            minZ = Math.min(minZ, reference.getCollider().toLocalZ(worldX, worldZ));
            maxZ = Math.max(maxZ, reference.getCollider().toLocalZ(worldX, worldZ));
        }
        Bounds referenceBox = reference.getShape().collider;
        return maxX <= referenceBox.minX() + TOLERANCE
                || minX >= referenceBox.maxX() - TOLERANCE
                || maxZ <= referenceBox.minZ() + TOLERANCE
                || minZ >= referenceBox.maxZ() - TOLERANCE;
    }

    /** For a tile map or a mesh, returns whether its surface is above the bottom of {@code other} near that node's center. */
    private static boolean reachesSurface(NodeInstance terrain, NodeInstance other) {
        if (terrain.getShape().isBox()) {
            return true;
        }
        Bounds box = other.getShape().collider;
        double centerX = (box.minX() + box.maxX()) / 2;
        double centerZ = (box.minZ() + box.maxZ()) / 2;
        double radius = other.getScale() * Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()) / 2;
        return terrain.getCollider()
                        .getMaxHeight(
                                other.getCollider().toWorldX(centerX, centerZ),
                                other.getCollider().toWorldZ(centerX, centerZ),
                                radius)
                > other.getCollider().getBottom() + TOLERANCE;
    }
}
