package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.MapLayerLookup;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.List;

/** A flight over islands, or over the user's own color map. It follows a path until the first input. */
public final class TerrainView extends SpecialView {
    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", AUTO, FLOOR, HERO);
    private static final Parameter<Double> RELIEF = Parameter.ofDecimal("relief", "Height scale", 0, 200, 1, 64);
    private static final Parameter<Double> ALTITUDE = Parameter.ofDecimal("altitude", "Camera altitude", 1, 200, 1, 8);
    /** A smaller map is enlarged to this many texels. */
    private static final double MIN_MAP_SIDE = 256;

    @Override
    public ViewType getType() {
        return ViewType.TERRAIN;
    }

    @Override
    public String getLabel() {
        return "Terrain";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, CommonViewOptions.MOOD, RELIEF, ALTITUDE, YAW, FOV);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.FLOOR);
    }

    @Override
    public Scene createScene(ViewContext context) {
        String slot = selectSlot(context, AS, kind -> kind == SpriteKind.MAP || kind == SpriteKind.TILE ? FLOOR : HERO);
        Scene scene = context.fillSlots(context.loadSample("terrain"), slot);
        if (context.findSlotSprite(slot, SpriteRole.HERO).isEmpty()) {
            scene = scene.withSlot(HERO, "").removeNodes(node -> node.getName().equals("cloud"));
        }
        return context.findSlotSprite(slot, SpriteRole.FLOOR).isEmpty() ? scene : fitToMap(scene, context);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        Scene result = context.overrideCamera(super.applyOptions(scene, context), RELIEF, CameraProperties.RELIEF);
        double relief = result.get(SceneProperties.CAMERA).get(CameraProperties.RELIEF);
        return context.getOptions().has(ALTITUDE)
                ? result.with(
                        SceneProperties.CAMERA,
                        CameraProperties.EYE_HEIGHT,
                        relief + context.getOptions().get(ALTITUDE))
                : result;
    }

    /** Makes the flight cross the floor slot's map once, along its middle, so that it loops without a jump. */
    private static Scene fitToMap(Scene scene, ViewContext context) {
        Sprite map = context.editSprite(
                getNode(scene, "islands").get(SourceProperties.SOURCE),
                sprite -> MapLayerLookup.hideLayer(sprite, MapLayerLookup.HEIGHT));
        double scale = Math.max(1, MIN_MAP_SIDE / Math.max(map.width(), map.height()));
        double unitsPerTexel = scale / scene.get(SceneProperties.TEXELS_PER_UNIT);
        SceneNode flight = getNode(scene, "flight");
        double x = map.width() * unitsPerTexel / 2;
        double endZ = flight.get(NodeProperties.POINTS).getLast().z();
        List<Vector3> points = List.of(new Vector3(x, 0, endZ + map.height() * unitsPerTexel), new Vector3(x, 0, endZ));
        return scene.updateNode(
                        getNode(scene, "islands").id(),
                        node -> node.without(NodeProperties.MATERIALS).with(NodeProperties.SCALE, scale))
                .updateNode(flight.id(), node -> node.with(NodeProperties.POINTS, points));
    }
}
