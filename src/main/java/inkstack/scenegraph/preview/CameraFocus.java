package inkstack.scenegraph.preview;

import inkstack.raster.ArgbImage;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Moves one world's camera to the nodes of {@link PreviewSubject.OfScene#focusNodeIds}, and back. */
final class CameraFocus {
    /** A node whose center is within this fraction of the screen's size from an edge counts as off the screen. */
    private static final double EDGE_FRACTION = 0.05;

    private Set<Integer> nodeIds = Set.of();
    private boolean overridesCamera;

    /** Returns whether {@code newNodeIds} differs from the previous ids. */
    boolean setNodeIds(Set<Integer> newNodeIds) {
        boolean isChanged = !newNodeIds.equals(nodeIds);
        nodeIds = newNodeIds;
        return isChanged;
    }

    /** Restores the scene's own camera target. Returns whether it had been replaced. */
    boolean releaseCamera(SceneWorld world) {
        if (!overridesCamera) {
            return false;
        }
        overridesCamera = false;
        world.getCamera().resetTarget(world);
        return true;
    }

    /** Follows the nearest node unless one is in {@code frame}, the last target of {@code renderer}. Returns whether it does. */
    boolean followNearestNode(SceneWorld world, SceneRenderer renderer, ArgbImage frame) {
        CameraState camera = world.getCamera();
        List<NodeInstance> nodes = world.getNodes().stream()
                .filter(node ->
                        node.isVisible() && nodeIds.contains(node.getNode().id()))
                .toList();
        // A first-person camera would be inside the node that it follows.
        if (camera.getView() == ViewType.RAYCAST
                || camera.getView() == ViewType.TERRAIN
                || nodes.stream()
                        .anyMatch(node -> node.equals(camera.getFollowedNode()) || isOnScreen(node, renderer, frame))) {
            return false;
        }
        nodes.stream()
                .min(Comparator.comparingDouble(
                        node -> Math.hypot(node.getX() - camera.getX(), node.getZ() - camera.getZ())))
                .ifPresent(node -> {
                    camera.setFollowedNode(node);
                    overridesCamera = true;
                });
        return overridesCamera;
    }

    private static boolean isOnScreen(NodeInstance node, SceneRenderer renderer, ArgbImage frame) {
        double[] position = new double[2];
        double centerY = node.getY() + node.getBounds().maxY() * node.getScale() / 2;
        return renderer.project(node.getX(), centerY, node.getZ(), position)
                && Math.abs(position[0] / frame.getWidth() - 0.5) <= 0.5 - EDGE_FRACTION
                && Math.abs(position[1] / frame.getHeight() - 0.5) <= 0.5 - EDGE_FRACTION;
    }
}
