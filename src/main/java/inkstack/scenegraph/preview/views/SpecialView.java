package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.util.IdentityCache;
import java.util.function.Function;

/** What the definitions of the five views with renderers of their own share. */
abstract class SpecialView implements ViewDefinition {
    static final String HERO = SpriteRole.HERO.getKey();
    static final String FLOOR = SpriteRole.FLOOR.getKey();
    static final String WALL = SpriteRole.WALL.getKey();
    static final String PROP = SpriteRole.PROP.getKey();
    static final String AUTO = "auto";
    static final Parameter<Double> YAW = ViewParameters.createYaw(1);
    static final Parameter<Double> FOV = Parameter.ofDecimal("fov", "Field of view", 10, 120, 1, 50);

    private static final IdentityCache<Sprite, SpriteKind> KINDS = new IdentityCache<>();

    /** A map of any size extends past the screen. */
    @Override
    public int getRequiredHeight(PreviewRequest request) {
        return classifySprite(request.getSprite()) == SpriteKind.MAP
                ? 1
                : ViewDefinition.super.getRequiredHeight(request);
    }

    static SpriteKind classifySprite(Sprite sprite) {
        return KINDS.computeIfAbsent(sprite, SpriteKind::classify);
    }

    /** Returns the value of the option {@code as} or, if that is {@code auto}, the slot for the subject's kind. */
    static String selectSlot(ViewContext context, Parameter<String> as, Function<SpriteKind, String> slotByKind) {
        String value = context.getOptions().get(as);
        return value.equals(AUTO) ? slotByKind.apply(classifySprite(context.getSubject())) : value;
    }

    /** Returns the sample's node with {@code name}. */
    static SceneNode getNode(Scene scene, String name) {
        return scene.findNode(name).orElseThrow();
    }
}
