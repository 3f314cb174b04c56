package inkstack.scenegraph.preview.views;

import inkstack.parameter.Parameter;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.List;

/** A tower on a floating island, whose ledges line up into a route to the top only as the camera rotates. */
public final class FourSidesView extends SpecialView {
    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", AUTO, HERO, WALL, PROP);

    @Override
    public ViewType getType() {
        return ViewType.FOUR_SIDES;
    }

    @Override
    public String getLabel() {
        return "Four Sides";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, CommonViewOptions.MOOD, YAW);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.WALL, SpriteRole.PROP);
    }

    @Override
    public Scene createScene(ViewContext context) {
        String slot = selectSlot(context, AS, kind -> kind == SpriteKind.MAP || kind == SpriteKind.TILE ? WALL : HERO);
        return context.fillSlots(context.loadSample("four-sides"), slot);
    }
}
