package inkstack.scenegraph.preview.views;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.HexGrid;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;

/** An island of hexagons, which takes the size of the user's tile. The cell under the hero is marked. */
public final class HexView extends SpecialView {
    private static final Parameter<String> AS = Parameter.ofChoice("as", "Show as", AUTO, HERO, FLOOR, PROP);
    private static final Parameter<Boolean> POINTY = Parameter.ofOnOff("pointy", "Pointy tops", false);

    /** In texels; a larger tile is cropped. */
    private static final int MAX_TILE_SIDE = 128;
    /** In texels; smaller cells are too small for the sample's trees, huts and peaks. */
    private static final int MIN_DECORATED_SIDE = 28;

    @Override
    public ViewType getType() {
        return ViewType.HEX;
    }

    @Override
    public String getLabel() {
        return "Hex";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(AS, POINTY, CommonViewOptions.MOOD, CommonViewOptions.WALKER);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of(SpriteRole.HERO, SpriteRole.FLOOR, SpriteRole.PROP);
    }

    @Override
    public Scene createScene(ViewContext context) {
        String slot = selectSubjectSlot(context);
        Scene scene = context.fillSlots(context.loadSample("hex"), slot);
        if (context.findSlotSprite(slot, SpriteRole.HERO).isEmpty()
                && !context.getOptions().get(CommonViewOptions.WALKER)) {
            scene = scene.withSlot(HERO, "");
        }
        if (context.findSlotSprite(slot, SpriteRole.PROP).isPresent()) {
            scene = scene.removeNodes(node -> node.get(NodeProperties.GROUP).equals("forests"));
        }
        Sprite tile = context.findSlotSprite(slot, SpriteRole.FLOOR).orElse(null);
        return tile == null
                ? scene
                : resizeCells(
                        scene,
                        context,
                        new Size(Math.min(MAX_TILE_SIDE, tile.width()), Math.min(MAX_TILE_SIDE, tile.height())));
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        // A tile that is taller than wide has a pointy top whatever the option says.
        return context.getRequest().isScene() || context.getOptions().get(POINTY)
                ? context.overrideCamera(scene, POINTY, CameraProperties.POINTY)
                : scene;
    }

    /** Gives the hero's cell in axial coordinates, in which the cell at the origin is (0, 0). */
    @Override
    public List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        NodeInstance hero = world.getCamera().getFollowedNode();
        NodeInstance land =
                context.getRequest().isScene() ? null : world.findNode("land").orElse(null);
        if (hero == null || land == null) {
            return List.of();
        }
        Size size = land.get(NodeProperties.TILE_SIZE);
        Point cell = new HexGrid(size.width(), size.height(), false)
                .findCell(hero.getX() * world.getTexelsPerUnit(), hero.getZ() * world.getTexelsPerUnit());
        return List.of(selectSubjectSlot(context) + " · q " + cell.x() + ", r " + cell.y());
    }

    /** A bare frame is the sprite alone, at the center. */
    private static String selectSubjectSlot(ViewContext context) {
        return context.getRequest().subjectOnly()
                ? HERO
                : selectSlot(context, AS, kind -> switch (kind) {
                    case TILE, HEXAGONAL_TILE, MAP ->
                        context.findRoleSprite(SpriteRole.FLOOR).isEmpty() ? FLOOR : HERO;
                    default -> HERO;
                });
    }

    /** Scales the sample's layout and its own tiles to cells for a floor slot of {@code tileSize}. */
    private static Scene resizeCells(Scene scene, ViewContext context, Size tileSize) {
        Size sampleSize = getNode(scene, "land").get(NodeProperties.TILE_SIZE);
        Size cellSize =
                new Size(Math.max(tileSize.width(), tileSize.height()), Math.min(tileSize.width(), tileSize.height()));
        double scaleX = (double) cellSize.width() / sampleSize.width();
        double scaleZ = (double) cellSize.height() / sampleSize.height();
        return scene.with(SceneProperties.CAMERA, CameraProperties.POINTY, tileSize.height() > tileSize.width())
                .removeNodes(node -> cellSize.width() < MIN_DECORATED_SIDE
                        && node.type() == NodeType.BILLBOARD
                        && node.get(SourceProperties.SLOT).isEmpty())
                .mapNodes(node -> {
                    Vector3 position = node.get(NodeProperties.POSITION);
                    SceneNode moved = node.with(
                            NodeProperties.POSITION,
                            new Vector3(position.x() * scaleX, position.y(), position.z() * scaleZ));
                    if (node.type() != NodeType.TILEMAP) {
                        return moved;
                    }
                    if (node.get(SourceProperties.SLOT).equals(FLOOR)) {
                        return moved.with(NodeProperties.TILE_SIZE, tileSize)
                                .with(SourceProperties.RECT, Rect.ofSize(tileSize.width(), tileSize.height()));
                    }
                    if (cellSize.equals(sampleSize)) {
                        return moved;
                    }
                    String source = node.get(SourceProperties.SOURCE);
                    String path = "<resized " + source + ">";
                    context.putSprite(
                            path,
                            context.computeCached(
                                    path,
                                    () -> resizeTiles(SampleScenes.loadSprite(source), sampleSize, cellSize),
                                    cellSize));
                    return moved.with(NodeProperties.TILE_SIZE, cellSize).with(SourceProperties.SOURCE, path);
                });
    }

    /** Resamples a row of hexagonal tiles, such that each covers exactly the hexagon of {@code newSize}. */
    private static Sprite resizeTiles(Sprite sheet, Size size, Size newSize) {
        IndexedImage image = Composition.of(sheet, 0).indices();
        HexGrid grid = new HexGrid(newSize.width(), newSize.height(), false);
        int tileCount = image.getWidth() / size.width();
        IndexedImage.Builder builder =
                IndexedImage.builder(tileCount * grid.width(), grid.height(), image.getTransparentIndex());
        for (int y = 0; y < grid.height(); y++) {
            int sourceY = (2 * y + 1) * size.height() / (2 * grid.height());
            for (int x = 0; x < tileCount * grid.width(); x++) {
                int sourceX = (2 * x + 1) * size.width() / (2 * grid.width());
                int centerX = x / grid.width() * size.width() + size.width() / 2;
                while (sourceX != centerX && !image.isOpaqueAt(sourceX, sourceY)) {
                    sourceX += Integer.signum(centerX - sourceX);
                }
                if (grid.coversPixel(x % grid.width(), y)) {
                    builder.set(x, y, image.get(sourceX, sourceY));
                }
            }
        }
        return Sprite.of(builder.build(), sheet.palette()).withColorScheme(sheet.colorScheme());
    }
}
