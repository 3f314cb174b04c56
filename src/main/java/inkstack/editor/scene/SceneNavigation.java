package inkstack.editor.scene;

import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Moves the camera of a {@link SceneView}. None of it changes the document. */
public final class SceneNavigation {
    private static final double ORBIT_DEGREES_PER_PIXEL = 0.4;
    /** Below this ratio of a ground unit's screen area to the square of its length, panning is vertical instead. */
    private static final double MIN_GROUND_FORESHORTENING = 0.15;

    private static final double MAX_FRAMING_ZOOM = 4;

    private SceneNavigation() {}

    /** Returns a gesture that rotates the camera about its target. */
    public static Gesture beginOrbit(SceneView view, PointerState press) {
        ViewportCamera start = view.getCamera();
        return createGesture(
                view, press, (dx, dy) -> start.addAngles(-dx * ORBIT_DEGREES_PER_PIXEL, dy * ORBIT_DEGREES_PER_PIXEL));
    }

    /** Returns a gesture that moves the target over the ground, or vertically if the ground is seen edge-on. */
    public static Gesture beginPan(SceneView view, PointerState press) {
        ViewportCamera start = view.getCamera();
        Vector3 target = start.target();
        SubpixelPoint xAxis = view.projectDirection(target, new Vector3(1, 0, 0));
        SubpixelPoint zAxis = view.projectDirection(target, new Vector3(0, 0, 1));
        double determinant = xAxis.x() * zAxis.y() - zAxis.x() * xAxis.y();
        double squaredLength = xAxis.x() * xAxis.x() + zAxis.x() * zAxis.x();
        if (squaredLength == 0) {
            return createGesture(view, press, (_, _) -> start);
        }
        if (Math.abs(determinant) >= MIN_GROUND_FORESHORTENING * squaredLength) {
            return createGesture(
                    view,
                    press,
                    (dx, dy) -> start.withTarget(target.add(
                            (zAxis.x() * dy - zAxis.y() * dx) / determinant,
                            0,
                            (xAxis.y() * dx - xAxis.x() * dy) / determinant)));
        }
        return createGesture(
                view,
                press,
                (dx, dy) -> start.withTarget(target.add(
                        -dx * xAxis.x() / squaredLength,
                        dy / Math.sqrt(squaredLength),
                        -dx * zAxis.x() / squaredLength)));
    }

    /** Centers the selected nodes, or all if none is selected, and zooms to fit them in {@code viewportSize} pixels. */
    public static void frameSelection(SceneView view, int viewportSize) {
        Set<Integer> selectedIds = view.getDocument().getSnapshot().selectedIds();
        SceneWorld world = view.getWorld();
        world.getNodes().stream()
                .filter(node -> selectedIds.isEmpty()
                        || selectedIds.contains(node.getNode().id()))
                .filter(node -> node.getDrawType() != NodeType.BACKDROP)
                .flatMap(node -> node.get(NodeProperties.REPEAT) == NodeProperties.Repeat.NONE
                        ? NodeGeometry.getCorners(node).stream()
                        : Stream.of(NodeGeometry.getPosition(node)))
                .map(point -> new Bounds(point.x(), point.y(), point.z(), point.x(), point.y(), point.z()))
                .reduce(Bounds::union)
                .ifPresent(bounds -> view.setCamera(view.getCamera()
                        .withTarget(new Vector3(
                                (bounds.minX() + bounds.maxX()) / 2,
                                bounds.minY(),
                                (bounds.minZ() + bounds.maxZ()) / 2))
                        .withZoomAtMost(Math.min(
                                MAX_FRAMING_ZOOM,
                                viewportSize / (bounds.getLongestSide() * world.getTexelsPerUnit())))));
    }

    /** {@code cameraAtOffset} receives the pointer's x and y distance from {@code press}. A click changes nothing. */
    private static Gesture createGesture(
            SceneView view, PointerState press, BiFunction<Double, Double, ViewportCamera> cameraAtOffset) {
        return GestureFactory.of(
                pointer -> {
                    if (!pointer.getPosition().equals(press.getPosition())) {
                        view.setCamera(cameraAtOffset.apply(pointer.x() - press.x(), pointer.y() - press.y()));
                    }
                },
                () -> {},
                () -> view.setCamera(cameraAtOffset.apply(0.0, 0.0)));
    }
}
