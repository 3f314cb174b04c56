package inkstack.scenegraph.render;

import inkstack.raster.FrustumCuller;
import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a world's drawn nodes, with a spatial index of the static ones. An edit updates only the nodes that
 * it changed; those that moved are tested one by one until there are enough of them to rebuild the index.
 */
final class NodeIndex {
    private static final int MIN_REBUILD_COUNT = 64;
    /** The index is rebuilt once one in this many of its nodes has moved or been removed. */
    private static final int REBUILD_DIVISOR = 16;

    private final Map<NodeInstance, NodeGeometry> geometries = new HashMap<>();
    /** The static nodes that are not in {@link #tree}. */
    private final List<NodeGeometry> looseNodes = new ArrayList<>();

    private final List<NodeGeometry> dynamicNodes = new ArrayList<>();
    private final List<NodeGeometry> staticBackdrops = new ArrayList<>();
    private final BoundingBox staticBounds = new BoundingBox();
    private final BoundingBox changedShadowBounds = new BoundingBox();
    private boolean haveSolidCastersChanged;
    private final BoundingBox previousBounds = new BoundingBox();
    private final Projection matrix = new Projection();
    private final ProximityCuller proximityCuller = new ProximityCuller();
    private BoundsTree tree = new BoundsTree(List.of());
    private @Nullable SceneWorld world;
    private int staticVersion;
    private boolean isSideView;
    private int synchronizationNumber;
    private double groundLevel;
    private double maxBillboardRadius;
    private boolean hasMovingShadows;

    /** Brings the index up to date with the world. */
    void update(SceneWorld newWorld, SceneCamera view) {
        List<NodeInstance> dynamicInstances = newWorld.getDynamicNodes();
        boolean changesBounds = isSideView != (view.getView() == ViewType.SIDE);
        isSideView = view.getView() == ViewType.SIDE;
        // Removing a dynamic node does not change the static version.
        boolean hasRemovedNodes = geometries.size() > 2 * newWorld.getNodes().size() + MIN_REBUILD_COUNT;
        if (!newWorld.equals(world)
                || staticVersion != newWorld.getStaticVersion()
                || changesBounds
                || hasRemovedNodes) {
            world = newWorld;
            staticVersion = newWorld.getStaticVersion();
            synchronizeStaticNodes(newWorld, view, changesBounds);
        }
        dynamicNodes.clear();
        for (int index = 0; index < dynamicInstances.size(); index++) {
            if (dynamicInstances.get(index).isDrawn()) {
                NodeGeometry geometry = obtainGeometry(dynamicInstances.get(index));
                refresh(geometry);
                geometry.updateBounds(matrix, view);
                includeBillboard(geometry);
                dynamicNodes.add(geometry);
            }
        }
        proximityCuller.update(dynamicNodes, newWorld.getCamera().getFollowedNode(), view);
    }

    /** Adds the static nodes, other than backdrops, that may intersect the frustum to {@code result}. */
    void collectStaticNodes(FrustumCuller culler, List<NodeGeometry> result) {
        tree.collectNodes(culler, result);
        collectNodes(looseNodes, culler, result);
    }

    /** Adds the dynamic nodes, other than backdrops, that may intersect the frustum to {@code result}. */
    void collectDynamicNodes(FrustumCuller culler, List<NodeGeometry> result) {
        collectNodes(dynamicNodes, culler, result);
    }

    void collectBackdrops(List<NodeGeometry> result) {
        for (int index = 0; index < staticBackdrops.size(); index++) {
            result.add(staticBackdrops.get(index));
        }
        for (int index = 0; index < dynamicNodes.size(); index++) {
            if (dynamicNodes.get(index).type == NodeType.BACKDROP) {
                result.add(dynamicNodes.get(index));
            }
        }
    }

    /** Returns whether a node is hidden by {@link NodeProperties#CULL_RADIUS} in this frame. */
    boolean isNearCamera(NodeGeometry geometry) {
        return proximityCuller.isHidden(geometry);
    }

    @Nullable
    NodeGeometry findGeometry(NodeInstance node) {
        NodeGeometry geometry = geometries.get(node);
        return geometry != null && geometry.version == node.getVersion() ? geometry : null;
    }

    /** Returns the bounds of the static nodes, apart from lights and backdrops. */
    BoundingBox getStaticBounds() {
        return staticBounds;
    }

    /** Returns the bounds of the static shadow casters that have changed since the caller last cleared them. */
    BoundingBox getChangedShadowBounds() {
        return changedShadowBounds;
    }

    /** Returns whether a caster of type {@code SOLID} has changed since the last call. */
    boolean consumeSolidCasterChange() {
        boolean result = haveSolidCastersChanged;
        haveSolidCastersChanged = false;
        return result;
    }

    /** Returns the engine y of the lowest static surface. */
    double getGroundLevel() {
        return groundLevel;
    }

    /** Returns an upper limit of the texels from a billboard's anchor to its corners. */
    double getMaxBillboardRadius() {
        return maxBillboardRadius;
    }

    /** Returns whether any static node has {@link NodeGeometry#hasMovingShadow}. */
    boolean hasMovingShadows() {
        return hasMovingShadows;
    }

    private static void collectNodes(List<NodeGeometry> nodes, FrustumCuller culler, List<NodeGeometry> result) {
        for (int index = 0; index < nodes.size(); index++) {
            if (!nodes.get(index).bounds.isOutside(culler)) {
                result.add(nodes.get(index));
            }
        }
    }

    private void synchronizeStaticNodes(SceneWorld source, SceneCamera view, boolean changesBounds) {
        synchronizationNumber++;
        looseNodes.clear();
        staticBackdrops.clear();
        staticBounds.clear();
        groundLevel = Double.POSITIVE_INFINITY;
        maxBillboardRadius = 0;
        hasMovingShadows = false;
        List<NodeGeometry> staticNodes = new ArrayList<>();
        for (NodeInstance node : source.getNodes()) {
            if (!node.isDrawn()) {
                continue;
            }
            NodeGeometry geometry = obtainGeometry(node);
            geometry.synchronizationNumber = synchronizationNumber;
            if (node.isDynamic()) {
                removeFromIndex(geometry);
                continue;
            }
            if (geometry.version != node.getVersion() || !geometry.isIndexed || (changesBounds && geometry.canFold())) {
                reindex(geometry, view);
            }
            (geometry.type == NodeType.BACKDROP ? staticBackdrops : staticNodes).add(geometry);
        }
        geometries
                .values()
                .removeIf(geometry ->
                        geometry.synchronizationNumber != synchronizationNumber && removeFromIndex(geometry));
        for (NodeGeometry geometry : staticNodes) {
            summarize(geometry, view);
        }
        int staleCount = tree.getSize() - staticNodes.size() + looseNodes.size();
        if (Math.max(staleCount, looseNodes.size()) > MIN_REBUILD_COUNT + staticNodes.size() / REBUILD_DIVISOR) {
            tree = new BoundsTree(staticNodes);
            looseNodes.clear();
        }
        proximityCuller.setStaticNodes(staticNodes);
    }

    private void summarize(NodeGeometry geometry, SceneCamera view) {
        NodeInstance node = geometry.node;
        if (!geometry.isInTree) {
            looseNodes.add(geometry);
        }
        hasMovingShadows |= geometry.hasMovingShadow;
        includeBillboard(geometry);
        if (geometry.type != NodeType.LIGHT) {
            staticBounds.addBox(geometry.bounds);
            double bottom =
                    geometry.type == NodeType.BILLBOARD ? 0 : node.getBounds().minY() * node.getScale();
            groundLevel = Math.min(groundLevel, (node.getY() + bottom) * view.getUnitScale());
        }
    }

    private void includeBillboard(NodeGeometry geometry) {
        if (geometry instanceof BillboardGeometry billboard) {
            maxBillboardRadius = Math.max(maxBillboardRadius, billboard.bounds.getExtent(0) * Camera.PIXELS_PER_UNIT);
        }
    }

    private void reindex(NodeGeometry geometry, SceneCamera view) {
        boolean hasEditedCells = geometry.isIndexed
                && geometry.version != geometry.node.getVersion()
                && !isSideView
                && geometry instanceof TileMapGeometry map
                && map.addEditedRows(changedShadowBounds, matrix, view.getUnitScale());
        if (!hasEditedCells) {
            markShadowChanged(geometry);
        }
        previousBounds.clear();
        previousBounds.addBox(geometry.bounds);
        refresh(geometry);
        geometry.updateBounds(matrix, view);
        geometry.isIndexed = true;
        geometry.isInTree &= geometry.bounds.hasSameCorners(previousBounds);
        if (hasEditedCells) {
            haveSolidCastersChanged = true;
        } else {
            markShadowChanged(geometry);
        }
    }

    /** Always returns true. */
    private boolean removeFromIndex(NodeGeometry geometry) {
        markShadowChanged(geometry);
        geometry.isIndexed = false;
        geometry.isInTree = false;
        return true;
    }

    private void markShadowChanged(NodeGeometry geometry) {
        if (geometry.isIndexed && geometry.shadowType != NodeGeometry.ShadowType.NONE && !geometry.hasMovingShadow) {
            changedShadowBounds.addBox(geometry.bounds);
            haveSolidCastersChanged |= geometry.shadowType == NodeGeometry.ShadowType.SOLID;
        }
    }

    private NodeGeometry obtainGeometry(NodeInstance node) {
        NodeGeometry geometry = geometries.get(node);
        if (geometry == null || geometry.type != node.getDrawType()) {
            if (geometry != null) {
                removeFromIndex(geometry);
            }
            geometry = NodeGeometry.create(node);
            geometries.put(node, geometry);
        }
        return geometry;
    }

    private static void refresh(NodeGeometry geometry) {
        NodeInstance node = geometry.node;
        if (geometry.version != node.getVersion()) {
            geometry.version = node.getVersion();
            geometry.invalidate();
            geometry.hasDropShadow = node.get(NodeProperties.DROP_SHADOW) && node.get(NodeProperties.CASTS_SHADOW);
            geometry.shadowType =
                    node.get(NodeProperties.CASTS_SHADOW) ? geometry.getCasterType() : NodeGeometry.ShadowType.NONE;
            MaterialInstance material = node.getMaterial();
            geometry.hasMovingShadow = geometry.shadowType == NodeGeometry.ShadowType.SPRITE
                    && material.getFrames().getFrameCount() > 1;
        }
    }
}
