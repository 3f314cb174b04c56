package inkstack.scenegraph.runtime;

import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SceneClock;
import org.jspecify.annotations.Nullable;

/** The position of one node on its path. Lengths are world units. */
final class PathFollower {
    @Nullable
    PathCurve path;

    /** Whether the node has been moved or steered, so that it no longer follows the path. */
    boolean isDetached;

    double distance;

    /** The distance to the right of the path. */
    double offset;

    boolean isFollowing() {
        return path != null && !isDetached;
    }

    /**
     * Moves {@code node} to its position at the clock's time, unless it does not follow a path.
     *
     * @param sample a scratch array of four values
     */
    void advance(NodeInstance node, ViewType view, SceneClock clock, double[] sample) {
        if (path == null || isDetached) {
            return;
        }
        // These two views repeat the world, so an open path restarts instead of reversing.
        double lapLength = view == ViewType.ROAD || view == ViewType.TERRAIN ? path.getLength() : path.getLapLength();
        double speed = node.get(
                node.getNode().has(NodeProperties.PATH_SPEED) ? NodeProperties.PATH_SPEED : NodeProperties.SPEED);
        long lapMillis = Math.max(1, Math.round(1000 * lapLength / speed));
        distance = speed == 0 ? 0 : lapLength * clock.getPhase(lapMillis, node.get(NodeProperties.TIME_OFFSET));
        offset = 0;
        path.sample(distance, sample);
        node.moveTo(sample[0], sample[1], sample[2]);
        node.setHeading(sample[3]);
    }
}
