package inkstack.scenegraph.preview.views;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Replaces the route and the trees of the Mode 7 sample for a user's floor or eye position. Lengths are texels. */
final class RaceCourse {
    private static final Pattern CHECKPOINT_NAME = Pattern.compile("start|checkpoint", Pattern.CASE_INSENSITIVE);
    private static final int MIN_CHECKPOINT_COUNT = 3;
    private static final double TEXELS_PER_SECOND = 120;

    /** A straight route over a smaller map crosses as many repeats of it as fit in this length. */
    private static final int MIN_STRAIGHT_LENGTH = 256;

    /** Props stand in two rows along the map's center line, up to a distance before and after the route. */
    private static final int PROP_SPACING = 64;

    private static final int PROP_OFFSET = 44;
    private static final int PROP_RANGE = 1536;

    private RaceCourse() {}

    /** Returns the centers of the regions named Start and Checkpoint, in order; empty if they are too few for a lap. */
    static List<Point> findCheckpoints(Sprite map) {
        List<Point> points = map.regions().stream()
                .filter(region -> CHECKPOINT_NAME.matcher(region.name()).lookingAt())
                .flatMap(region -> region.keys().stream().limit(1))
                .map(Region.Key::bounds)
                .map(area -> new Point(area.x() + area.width() / 2, area.y() + area.height() / 2))
                .toList();
        return points.size() < MIN_CHECKPOINT_COUNT ? List.of() : points;
    }

    /**
     * @param floor the user's floor, which has no props unless {@code hasProp}
     * @param eyeDistance the distance from the eye to the racer
     */
    static Scene layOutCourse(
            Scene sample, ViewContext context, Optional<Sprite> floor, boolean hasProp, double eyeDistance) {
        ParameterTexts options = context.getOptions();
        if (floor.isEmpty() && !options.has(Mode7View.EYE_POSITION)) {
            return sample;
        }
        Sprite map = floor.orElseGet(
                () -> context.loadSprite(sample.findNode("ground").orElseThrow().get(SourceProperties.SOURCE)));
        List<Point> checkpoints = findCheckpoints(map);
        boolean isLap = !checkpoints.isEmpty() && !options.has(Mode7View.EYE_POSITION);
        List<Vector3> points;
        Scene scene = sample;
        if (isLap) {
            points = checkpoints.stream()
                    .map(point -> toPosition(point.x(), point.y()))
                    .toList();
        } else if (options.has(Mode7View.EYE_POSITION)) {
            Point eye = options.get(Mode7View.EYE_POSITION);
            double yaw = options.get(Mode7View.YAW);
            double x = eye.x() - eyeDistance * Degrees.sin(yaw);
            double y = eye.y() - eyeDistance * Degrees.cos(yaw);
            // The route spans whole repeats of the map, so that it loops. The camera's yaw makes up the difference.
            double dx = -Math.rint(Degrees.sin(yaw)) * computeStraightLength(map.width());
            double dy = -Math.rint(Degrees.cos(yaw)) * computeStraightLength(map.height());
            points = List.of(toPosition(x, y), toPosition(x + dx, y + dy));
            scene = scene.with(
                    SceneProperties.CAMERA,
                    CameraProperties.YAW,
                    Math.IEEEremainder(yaw - Math.toDegrees(StrictMath.atan2(dx, dy)) - 180, 360));
        } else {
            points = List.of(
                    toPosition(map.width() / 2.0, map.height() / 2.0),
                    toPosition(map.width() / 2.0, map.height() / 2.0 - computeStraightLength(map.height())));
        }
        scene = scene.mapNodes(node -> node.type() == NodeType.PATH
                ? node.with(NodeProperties.POINTS, points)
                        .with(NodeProperties.CLOSED, isLap)
                        .with(NodeProperties.SMOOTH, isLap)
                        .with(NodeProperties.RESTARTS, !isLap)
                : node.has(NodeProperties.PATH)
                        ? node.with(NodeProperties.POSITION, points.getFirst())
                                .with(NodeProperties.PATH_SPEED, TEXELS_PER_SECOND / Camera.PIXELS_PER_UNIT)
                        : node);
        if (floor.isEmpty()) {
            return scene;
        }
        SceneNode prop = sample.getNodes().stream()
                .filter(RaceCourse::isProp)
                .findFirst()
                .orElseThrow()
                .without(NodeProperties.NAME);
        double startRow = isLap ? 0 : points.getFirst().z() * Camera.PIXELS_PER_UNIT;
        return scene.removeNodes(RaceCourse::isProp)
                .addNodes(hasProp ? createPropRows(prop, map, startRow) : List.of());
    }

    private static List<SceneNode> createPropRows(SceneNode prop, Sprite map, double startRow) {
        int range = PROP_RANGE + computeStraightLength(map.height());
        return IntStream.range((int) (startRow - range) / PROP_SPACING, (int) (startRow + range) / PROP_SPACING)
                .boxed()
                .flatMap(index -> Stream.of(-PROP_OFFSET, PROP_OFFSET)
                        .map(offset -> prop.with(
                                NodeProperties.POSITION,
                                toPosition(map.width() / 2.0 + offset, (double) index * PROP_SPACING))))
                .toList();
    }

    private static boolean isProp(SceneNode node) {
        return node.get(SourceProperties.SLOT).equals(SpriteRole.PROP.getKey());
    }

    private static int computeStraightLength(int mapSide) {
        return mapSide * Math.max(1, MIN_STRAIGHT_LENGTH / mapSide);
    }

    private static Vector3 toPosition(double x, double y) {
        return new Vector3(x / Camera.PIXELS_PER_UNIT, 0, y / Camera.PIXELS_PER_UNIT);
    }
}
