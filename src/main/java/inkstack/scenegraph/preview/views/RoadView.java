package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.runtime.PathCurve;
import java.util.List;

/** A drive over hills, between trees. The car follows the road until the first input. */
public final class RoadView extends SpecialView {
    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", AUTO, HERO, PROP, FLOOR);

    @Override
    public ViewType getType() {
        return ViewType.ROAD;
    }

    @Override
    public String getLabel() {
        return "Road";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, CommonViewOptions.MOOD, FOV);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.PROP, SpriteRole.FLOOR);
    }

    @Override
    public Scene createScene(ViewContext context) {
        String slot = selectSlot(context, AS, kind -> switch (kind) {
            case STACK -> HERO;
            case MAP, TILE -> FLOOR;
            default -> PROP;
        });
        Scene scene = context.fillSlots(context.loadSample("road"), slot);
        if (context.getRequest().subjectOnly()) {
            scene = scene.updateNode(getNode(scene, "road").id(), road -> road.without(SourceProperties.SOURCE));
        }
        // The road covers the same part of any screen, while the slots keep one pixel per texel beside the car.
        double zoom = Math.clamp(
                context.getRequest().settings().screen().width() / (double) SceneProperties.SCREEN_WIDTH.defaultValue(),
                0.05,
                16);
        Sprite prop = context.findSlotSprite(slot, SpriteRole.PROP).orElse(null);
        if (prop != null) {
            scene = movePropsOffRoad(scene, prop.width() / 2.0 / zoom / scene.get(SceneProperties.TEXELS_PER_UNIT));
        }
        return scene.with(SceneProperties.CAMERA, CameraProperties.ZOOM, zoom)
                .mapNodes(node ->
                        node.get(SourceProperties.SLOT).isEmpty() ? node : node.with(NodeProperties.SCALE, 1 / zoom));
    }

    /** Moves the nodes of the prop slot outward until they are {@code minClearance} units from the road's edge. */
    private static Scene movePropsOffRoad(Scene scene, double minClearance) {
        PathCurve road = new PathCurve(getNode(scene, "road"));
        double[] nearest = new double[3];
        double[] center = new double[4];
        return scene.mapNodes(node -> {
            if (!node.get(SourceProperties.SLOT).equals(PROP)) {
                return node;
            }
            Vector3 position = node.get(NodeProperties.POSITION);
            road.findNearestPoint(position.x(), position.z(), nearest);
            road.sample(nearest[0], center);
            double factor = Math.max(0, (road.getWidth() / 2 + minClearance) / Math.abs(nearest[1]) - 1);
            return node.with(
                    NodeProperties.POSITION,
                    position.add((position.x() - center[0]) * factor, 0, (position.z() - center[2]) * factor));
        });
    }
}
