package inkstack.scenegraph.render;

import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@link NodeProperties#CULL_RADIUS}. A node is not hidden while the camera is well above it, or while it is nearer
 * to the target than to the camera, where it is meant to cover the target.
 */
final class ProximityCuller {
    private final List<NodeGeometry> staticCandidates = new ArrayList<>();
    private final List<NodeGeometry> hiddenNodes = new ArrayList<>();
    private @Nullable NodeInstance followedNode;

    void setStaticNodes(List<NodeGeometry> nodes) {
        staticCandidates.clear();
        for (NodeGeometry geometry : nodes) {
            if (geometry.node.get(NodeProperties.CULL_RADIUS) > 0) {
                staticCandidates.add(geometry);
            }
        }
    }

    /** Finds the nodes that are too near the camera. {@code newFollowedNode} is never hidden. */
    void update(List<NodeGeometry> dynamicNodes, @Nullable NodeInstance newFollowedNode, SceneCamera view) {
        followedNode = newFollowedNode;
        hiddenNodes.clear();
        if (view.getCamera().getKind().isPerspective()) {
            findHiddenNodes(staticCandidates, view);
            findHiddenNodes(dynamicNodes, view);
        }
    }

    /** Returns whether the node, or another of its group, is too near the camera. A light is never hidden. */
    boolean isHidden(NodeGeometry geometry) {
        for (int index = 0; index < hiddenNodes.size(); index++) {
            String group = hiddenNodes.get(index).node.get(NodeProperties.GROUP);
            if (hiddenNodes.get(index).equals(geometry)
                    || (!group.isEmpty() && group.equals(geometry.node.get(NodeProperties.GROUP)))) {
                return geometry.type != NodeType.LIGHT && !geometry.node.equals(followedNode);
            }
        }
        return false;
    }

    private void findHiddenNodes(List<NodeGeometry> candidates, SceneCamera view) {
        Vector3dc eye = view.getCamera().getEye();
        Vector3dc focus = view.getCamera().getFocus();
        for (int index = 0; index < candidates.size(); index++) {
            NodeGeometry geometry = candidates.get(index);
            double x = geometry.node.getX() * view.getUnitScale();
            double z = geometry.node.getZ() * view.getUnitScale();
            double radius = geometry.node.get(NodeProperties.CULL_RADIUS) * view.getUnitScale();
            double distance = eye.distance(x, eye.y(), z);
            if (distance < radius
                    && distance < focus.distance(x, focus.y(), z)
                    && eye.y() < geometry.bounds.getCenter(1) + geometry.bounds.getExtent(1) + radius / 2) {
                hiddenNodes.add(geometry);
            }
        }
    }
}
