package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.List;

/** A walk through a walled garden, or through the user's own map. */
public final class RaycastView extends SpecialView {
    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", AUTO, WALL, FLOOR, PROP);
    /** The texels of a prop that are one cell high, unless the prop is taller. */
    private static final int PROP_TEXELS_PER_CELL = 44;

    @Override
    public ViewType getType() {
        return ViewType.RAYCAST;
    }

    @Override
    public String getLabel() {
        return "Raycast";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, CommonViewOptions.MOOD, YAW, FOV);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.WALL, SpriteRole.FLOOR, SpriteRole.PROP);
    }

    @Override
    public Scene createScene(ViewContext context) {
        String slot = selectSlot(context, AS, kind -> switch (kind) {
            case MAP -> FLOOR;
            case TILE -> WALL;
            default -> PROP;
        });
        Scene scene = context.fillSlots(context.loadSample("raycast"), slot);
        double texelsPerCell = scene.get(SceneProperties.TEXELS_PER_UNIT);
        Sprite prop = context.findSlotSprite(slot, SpriteRole.PROP).orElse(null);
        if (prop != null) {
            double scale = texelsPerCell / Math.max(PROP_TEXELS_PER_CELL, Math.max(prop.height(), prop.width() / 2));
            scene = ViewContext.editSlot(scene, PROP, NodeProperties.SCALE, scale);
        }
        Sprite floor = context.findSlotSprite(slot, SpriteRole.FLOOR).orElse(null);
        if (floor == null) {
            return scene;
        }
        if (classifySprite(floor) == SpriteKind.MAP) {
            boolean hasWall = context.findSlotSprite(slot, SpriteRole.WALL).isPresent();
            return RaycastMapBuilder.replaceLevel(scene, context, hasWall, prop != null);
        }
        // One copy of the tile covers a cell.
        double scale = texelsPerCell / floor.width();
        SceneNode garden = getNode(scene, "garden");
        Vector3 size = garden.get(NodeProperties.SIZE);
        return scene.updateNode(
                garden.id(),
                node -> node.with(NodeProperties.SCALE, scale)
                        .with(NodeProperties.SIZE, new Vector3(size.x() / scale, 0, size.z() / scale)));
    }
}
