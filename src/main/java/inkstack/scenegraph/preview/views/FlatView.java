package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;
import java.util.Optional;

/** The choice of the subject's role, and the other steps that the side, top-down, three-quarter and cabinet views share. */
abstract class FlatView implements ViewDefinition {
    static final String AUTO = "auto";
    static final String MAP = "map";
    static final String HERO = SpriteRole.HERO.getKey();
    static final Parameter<String> ROLE_OR_MAP =
            Parameter.ofChoice("as", "Show as", AUTO, "hero", "floor", "wall", "prop", MAP);

    /** The scale of the samples. */
    static final double TEXELS_PER_UNIT = 16;

    private static final String DEFAULT_HERO_FILE = "common/sprout.aseprite";

    /** The yaw at which a stack shows both its nose and its side. */
    private static final double STACK_YAW = -45;

    /** A map that the view shows instead of its own level, with the {@link SourceProperties} that show it. */
    record MapSource(Sprite sprite, ParameterValues source) {}

    private final Parameter<String> roleOption;
    private final SpriteRole tileRole;

    /** @param tileRole the role that {@code auto} gives a tile, and also a map if {@code roleOption} lacks that choice */
    FlatView(Parameter<String> roleOption, SpriteRole tileRole) {
        this.roleOption = roleOption;
        this.tileRole = tileRole;
    }

    /** Returns the scene in which the subject has {@code role}, which is the key of a role or {@link #MAP}. */
    abstract Scene createLevel(ViewContext context, String role);

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.FLOOR, SpriteRole.WALL, SpriteRole.PROP);
    }

    @Override
    public final Scene createScene(ViewContext context) {
        Scene scene = context.getRequest().subjectOnly()
                ? createBareScene(context)
                : createLevel(context, resolveRole(context));
        Sprite hero = context.getRequest().subjectOnly()
                ? context.getSubject()
                : findSprite(context, SpriteRole.HERO).orElse(null);
        return hero != null && SpriteStacks.isStack(hero) && getType() != ViewType.SIDE
                ? ViewContext.editSlot(scene, HERO, NodeProperties.YAW, STACK_YAW)
                : scene;
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        return context.getOptions().get(CommonViewOptions.WALKER)
                ? scene
                : scene.mapNodes(node -> node.get(SourceProperties.SLOT).equals(HERO)
                                && node.get(SourceProperties.SOURCE).endsWith(DEFAULT_HERO_FILE)
                        ? node.without(SourceProperties.SOURCE)
                        : node);
    }

    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        return context.getRequest().isScene() ? List.of() : List.of(resolveRole(context));
    }

    /** Returns the subject's role. The subject must be a sprite. */
    final String resolveRole(ViewContext context) {
        String role = context.getOptions().get(roleOption);
        if (!role.equals(AUTO)) {
            return role;
        }
        SpriteKind kind = context.classifySubject();
        if (kind == SpriteKind.MAP && roleOption.type().accepts(MAP)) {
            return MAP;
        }
        return (kind == SpriteKind.TILE || kind == SpriteKind.MAP)
                        && context.findRoleSprite(tileRole).isEmpty()
                ? tileRole.getKey()
                : HERO;
    }

    /** Returns the subject if it has {@code role}, or else the sprite that is assigned to it. */
    final Optional<Sprite> findSprite(ViewContext context, SpriteRole role) {
        return context.findSlotSprite(resolveRole(context), role);
    }

    /** Returns the subject if it is shown as a map, or else the floor if it is a map. */
    final Optional<MapSource> findMap(ViewContext context) {
        if (resolveRole(context).equals(MAP)) {
            return Optional.of(new MapSource(context.getSubject(), context.getSubjectSource()));
        }
        return context.findRoleSprite(SpriteRole.FLOOR)
                .filter(floor -> SpecialView.classifySprite(floor) == SpriteKind.MAP)
                .map(floor -> new MapSource(floor, context.getRoleSource(SpriteRole.FLOOR, floor)));
    }

    /** Returns whether the request shows its sprite as a map. */
    final boolean showsMap(PreviewRequest request) {
        String role = request.settings().getViewOptions(this).get(roleOption);
        return role.equals(AUTO) ? SpecialView.classifySprite(request.getSprite()) == SpriteKind.MAP : role.equals(MAP);
    }

    /** Returns the scene with a camera that shows nothing outside {@code area}, in texels from the world's origin. */
    static Scene limitScrolling(Scene scene, Rect area) {
        return scene.with(SceneProperties.CAMERA, CameraProperties.SCROLL_MIN, new Point(area.x(), area.y()))
                .with(
                        SceneProperties.CAMERA,
                        CameraProperties.SCROLL_MAX,
                        new Point(area.getRight(), area.getBottom()));
    }

    static SceneNode withY(SceneNode node, double y) {
        Vector3 position = node.get(NodeProperties.POSITION);
        return node.with(NodeProperties.POSITION, new Vector3(position.x(), y, position.z()));
    }

    /** Returns a backdrop in screen space that shows {@code source}. */
    static SceneNode createBackdrop(ParameterValues source, Point pivot) {
        SceneNode node =
                SceneNode.of(NodeType.BACKDROP).with(NodeProperties.SPACE, NodeProperties.BackdropSpace.SCREEN);
        return node.withValues(node.values().withOverrides(source)).with(SourceProperties.PIVOT, pivot);
    }

    /** Returns the subject's image at the screen's center; for a stack, its solid. */
    private Scene createBareScene(ViewContext context) {
        Scene scene = Scene.EMPTY.with(SceneProperties.CAMERA, CameraProperties.VIEW, getType());
        Sprite sprite = context.getSubject();
        if (SpriteStacks.isStack(sprite)) {
            return context.fillSlots(
                    scene.with(SceneProperties.CAMERA, CameraProperties.FOLLOW, HERO)
                            .addNode(SceneNode.of(NodeType.BILLBOARD)
                                    .with(NodeProperties.NAME, HERO)
                                    .with(SourceProperties.SLOT, HERO)),
                    HERO);
        }
        return scene.addNode(createBackdrop(
                context.getSubjectSource(),
                new Point(Math.ceilDiv(sprite.width(), 2), Math.ceilDiv(sprite.height(), 2))));
    }
}
