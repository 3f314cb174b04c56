package inkstack.scenegraph.runtime;

import inkstack.scene.Degrees;
import inkstack.scenegraph.asset.Bounds;

/** The collision shape of a node, at its current position, yaw and scale. Lengths are world units. */
final class NodeCollider {
    private final NodeInstance node;
    private double sinYaw;
    private double cosYaw = 1;
    private double radius;

    NodeCollider(NodeInstance node) {
        this.node = node;
    }

    /** Must follow each change of the node's shape or scale. */
    void updateRadius() {
        Bounds box = node.getShape().collider;
        double maxX = Math.max(-box.minX(), box.maxX());
        double maxZ = Math.max(-box.minZ(), box.maxZ());
        radius = node.getScale() * Math.sqrt(maxX * maxX + maxZ * maxZ);
    }

    /** Must follow each change of the node's shape or yaw. */
    void updateRotation() {
        sinYaw = node.getShape().rotates ? Degrees.sin(node.getYaw()) : 0;
        cosYaw = node.getShape().rotates ? Degrees.cos(node.getYaw()) : 1;
    }

    /** Returns false only if the collider is farther than {@code range} from (worldX, worldZ) along an axis. */
    boolean isNear(double worldX, double worldZ, double range) {
        return Math.abs(worldX - node.getX()) <= range + radius && Math.abs(worldZ - node.getZ()) <= range + radius;
    }

    double getBottom() {
        return node.getY() + node.getScale() * node.getShape().collider.minY();
    }

    double getTop() {
        return node.getY() + node.getScale() * node.getShape().collider.maxY();
    }

    /** Returns the world height of the collider's top within {@code range} of a point; negative infinity if there is none. */
    double getMaxHeight(double worldX, double worldZ, double range) {
        return node.getY()
                + node.getScale()
                        * node.getShape()
                                .getMaxHeight(
                                        toLocalX(worldX, worldZ), toLocalZ(worldX, worldZ), range / node.getScale());
    }

    double toLocalX(double worldX, double worldZ) {
        return ((worldX - node.getX()) * cosYaw - (worldZ - node.getZ()) * sinYaw) / node.getScale();
    }

    double toLocalZ(double worldX, double worldZ) {
        return ((worldX - node.getX()) * sinYaw + (worldZ - node.getZ()) * cosYaw) / node.getScale();
    }

    double toWorldX(double localX, double localZ) {
        return node.getX() + node.getScale() * (localX * cosYaw + localZ * sinYaw);
    }

    double toWorldZ(double localX, double localZ) {
        return node.getZ() + node.getScale() * (localZ * cosYaw - localX * sinYaw);
    }

    /** Returns the horizontal distance from the position that contains the collider. */
    double getRadius() {
        return radius;
    }
}
