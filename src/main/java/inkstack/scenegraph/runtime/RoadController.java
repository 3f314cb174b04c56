package inkstack.scenegraph.runtime;

import inkstack.scene.Degrees;
import inkstack.scene.Follow;
import inkstack.scenegraph.NodeProperties;

/** Drives a node along its path in the road view: forward input accelerates, and sideways input changes lanes. */
final class RoadController {
    /** The top speed, as a multiple of the speed at which the node follows its path without input. */
    private static final double TOP_SPEED_FACTOR = 1.3;

    private static final double OFF_ROAD_SPEED_FACTOR = 0.35;
    private static final double STEERING_WIDTHS_PER_SECOND = 0.96;
    /** The outward drift in a curve. */
    private static final double DRIFT_WIDTHS_PER_DEGREE = 0.01;

    private static final double MAX_OFFSET_WIDTHS = 0.6;
    private static final double STEERING_DEGREES = 25;

    private final Follow speed = new Follow(0.5, 0.25);
    private final double[] sample = new double[4];

    /** Returns whether the node is still moving. */
    boolean applyInput(NodeInstance node, PathCurve path, PlayerInput input, double seconds) {
        double width = path.getWidth();
        double offset = node.getPathOffset();
        double topSpeed = TOP_SPEED_FACTOR
                * node.get(NodeProperties.SPEED)
                * (Math.abs(offset) > width / 2 ? OFF_ROAD_SPEED_FACTOR : 1);
        double distance = node.getPathDistance() + speed.advance(input.forward() * topSpeed, seconds) * seconds;
        path.sampleRepeating(node.getPathDistance(), sample);
        double previousHeading = sample[3];
        path.sampleRepeating(distance, sample);
        offset += width
                * (input.right() * STEERING_WIDTHS_PER_SECOND * seconds
                        + Math.IEEEremainder(sample[3] - previousHeading, 360) * DRIFT_WIDTHS_PER_DEGREE);
        offset = Math.clamp(offset, -MAX_OFFSET_WIDTHS * width, MAX_OFFSET_WIDTHS * width);
        node.setPathPosition(distance, offset);
        node.moveTo(
                sample[0] - offset * Degrees.cos(sample[3]), sample[1], sample[2] + offset * Degrees.sin(sample[3]));
        node.setHeading(sample[3] - STEERING_DEGREES * input.right());
        return speed.getValue() != 0;
    }
}
