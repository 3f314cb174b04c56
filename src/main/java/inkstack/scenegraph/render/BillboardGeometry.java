package inkstack.scenegraph.render;

import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.BillboardLayout;
import inkstack.scene.BillboardMode;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import org.jspecify.annotations.Nullable;

/** A billboard: a rectangle on the screen, or a quad in the world. Its shadow is that of a quad that faces the sun. */
final class BillboardGeometry extends NodeGeometry {
    /** The scales at which a {@link NodeProperties#DETAIL} is drawn unscaled. */
    private static final double MIN_UNSCALED = 0.62;

    private static final double MAX_UNSCALED = 1.6;

    /** A detail is hidden below this scale, and nearer than this fraction of the distance to the target. */
    private static final double MIN_DETAIL_SCALE = 0.3;

    private static final double MIN_DETAIL_DISTANCE_FRACTION = 0.4;

    /** Cached, because most details are rejected without reading anything else of their node. */
    private boolean isDetail;

    private boolean hasController;

    /** Null unless the node is static and its image depends on neither the time nor the camera. */
    private @Nullable StillImage stillImage;

    private @Nullable BillboardRelief relief;

    /** What a still billboard's rectangle needs from its node, which is a dozen scattered objects. */
    private record StillImage(
            Billboard billboard,
            AssetPalette palette,
            PaletteBank bank,
            int surface,
            double x,
            double y,
            double z,
            double scale) {}

    BillboardGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    void invalidate() {
        isDetail = node.get(NodeProperties.DETAIL);
        hasController = node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.NONE;
        stillImage = null;
    }

    /** Returns whether the node is a character, whose sun shadow has a drop shadow too. */
    boolean hasControllerShadow() {
        return hasController && shadowType == ShadowType.SPRITE;
    }

    /** Returns the greatest distance from the anchor to a corner of the image, in engine units. */
    double computeRadius(double unitScale) {
        Bounds box = node.getBounds();
        boolean isTurned = node.get(NodeProperties.QUARTER_TURNS) != 0;
        double width = isTurned ? 2 * box.maxX() : box.maxX();
        double height = isTurned ? box.maxY() - box.minY() : Math.max(-box.minY(), box.maxY());
        return Math.sqrt(width * width + height * height) * node.getScale() * unitScale;
    }

    @Override
    void addBounds(Projection matrix, double unitScale) {
        bounds.addCube(
                node.getX() * unitScale, node.getY() * unitScale, node.getZ() * unitScale, computeRadius(unitScale));
    }

    @Override
    ShadowType getCasterType() {
        return ShadowType.SPRITE;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return true;
    }

    @Override
    void draw(DrawContext context) {
        if (isDetail && context.pass != DrawContext.Pass.SHADOW && isOutsideDetailRange(context)) {
            return;
        }
        if (stillImage != null && isIndexed && context.pass == DrawContext.Pass.COLOR) {
            drawStillImage(context, stillImage);
            return;
        }
        Billboard billboard = node.getBillboard(context.camera.getYaw());
        context.bindMaterial(node, node.getMaterial());
        int surface = context.applyUnlit(Surface.SPRITE);
        if (context.lighting != null
                && surface != Surface.UNLIT
                && node.getMaterial().hasSprite()
                && node.getMaterial().getAsset().isReliefLit()) {
            relief = relief == null ? new BillboardRelief(node) : relief;
            billboard = relief.shadeBillboard(context, context.lighting, billboard);
        }
        if (context.pass == DrawContext.Pass.SHADOW || context.view.isWorldPlane(node)) {
            double yaw = node.get(NodeProperties.BILLBOARD_MODE) == BillboardMode.FIXED
                    ? node.getYaw()
                    : context.pass == DrawContext.Pass.SHADOW ? context.sunYaw : context.camera.getYaw();
            context.setTransform(node, node.getScale() / Camera.PIXELS_PER_UNIT, yaw, 0, node.getRoll());
            drawQuad(context, billboard, surface);
            return;
        }
        if (!updateLayout(context, billboard, node.getX(), node.getY(), node.getZ(), node.getScale())) {
            return;
        }
        if (node.getRoll() != 0 || context.pass == DrawContext.Pass.PICK) {
            aimAtLayout(context, billboard);
            drawQuad(context, billboard, surface);
        } else {
            context.billboards.surface(surface).draw(billboard.texture(), context.layout);
            if (isIndexed && isStill()) {
                AssetPalette palette = node.getMaterial().getPalette();
                stillImage = new StillImage(
                        billboard,
                        palette,
                        context.frame.getBank(node.getMaterial(), palette),
                        surface,
                        node.getX(),
                        node.getY(),
                        node.getZ(),
                        node.getScale());
            }
        }
    }

    /** A tag or a yaw can mirror a single frame, and a tileset can animate it. A billboard mode depends on the view. */
    private boolean isStill() {
        MaterialInstance material = node.getMaterial();
        return material.hasSprite()
                && material.getFrames().getFrameCount() == 1
                && material.getAsset().getSprite().tags().isEmpty()
                && material.get(SourceProperties.FRAME_TAGS).isEmpty()
                && node.getYaw() == 0
                && material.getAsset().getSprite().tilesets().isEmpty()
                && !material.getAsset().isReliefLit()
                && node.get(NodeProperties.BILLBOARD_MODE) == BillboardMode.FULL;
    }

    private void drawStillImage(DrawContext context, StillImage image) {
        if (updateLayout(context, image.billboard, image.x, image.y, image.z, image.scale)) {
            context.frame.selectTag(context.frame.addTag(node, image.palette, image.bank));
            context.billboards.surface(image.surface).draw(image.billboard.texture(), context.layout);
        }
    }

    /** Returns false if the billboard, at a position in world units, is not in front of the camera. */
    private boolean updateLayout(DrawContext context, Billboard billboard, double x, double y, double z, double scale) {
        double unitScale = context.view.getUnitScale();
        context.layout.setUnscaledRange(isDetail ? MIN_UNSCALED : 1, isDetail ? MAX_UNSCALED : 1);
        return context.layout.update(billboard, x * unitScale, y * unitScale, z * unitScale, scale);
    }

    @Override
    void drawDropShadow(DrawContext context) {
        context.dropShadows.drawBillboardShadow(context, node);
    }

    private boolean isOutsideDetailRange(DrawContext context) {
        Camera camera = context.camera;
        double unitScale = context.view.getUnitScale();
        double viewDepth =
                camera.computeViewDepth(node.getX() * unitScale, node.getY() * unitScale, node.getZ() * unitScale);
        return camera.getWorldScale(viewDepth) <= MIN_DETAIL_SCALE
                || (camera.getKind().isPerspective()
                        && viewDepth <= MIN_DETAIL_DISTANCE_FRACTION * camera.getFocusDistance());
    }

    /** Maps texels from the anchor, y up, to the layout's rectangle and depth plane, rotated by the roll. */
    private void aimAtLayout(DrawContext context, Billboard billboard) {
        BillboardLayout layout = context.layout;
        double scaleX = (double) layout.getWidth() / billboard.texture().getWidth();
        double scaleY = (double) layout.getHeight() / billboard.texture().getHeight();
        double column = layout.getLeft() + billboard.anchorX() * scaleX;
        double row = layout.getTop() + billboard.anchorY() * scaleY;
        double sin = Degrees.sin(node.getRoll());
        double cos = Degrees.cos(node.getRoll());
        double slope = layout.getDepthPerRow();
        Projection projection = context.localProjection;
        projection.setRow(Projection.X, cos * scaleX, -sin * scaleY, 0, column - context.originColumn);
        projection.setRow(Projection.Y, -sin * scaleX, -cos * scaleY, 0, row - context.originRow);
        projection.setRow(
                Projection.DEPTH,
                -sin * scaleX * slope,
                -cos * scaleY * slope,
                0,
                layout.getDepthAtTop() + slope * row);
        projection.setRow(Projection.W, 0, 0, 0, 1);
        context.rasterizer.aim(context.target, projection);
    }

    private void drawQuad(DrawContext context, Billboard billboard, int surface) {
        Texture texture = billboard.texture();
        int left = -billboard.anchorX();
        int right = left + texture.getWidth();
        int top = billboard.anchorY();
        int bottom = top - texture.getHeight();
        context.rasterizer
                .addVertex(left, top, 0, 0, 0)
                .addVertex(left, bottom, 0, 0, 1)
                .addVertex(right, bottom, 0, 1, 1)
                .addVertex(right, top, 0, 1, 0)
                .fillDoubleSided(texture, surface);
        if (context.consumeHit()) {
            context.hit.depth = context.rasterizer.interpolateDepth(0, 0);
            context.hit.setTexel(
                    toFrameTexel(node, billboard, context.findHitTexel(texture.getWidth(), texture.getHeight())));
        }
    }

    /** Returns the flip that the node's current billboard has, if any. */
    static Orientation getMirroring(NodeInstance node, Billboard billboard) {
        Texture unmirrored = node.getMaterial()
                .getImage()
                .getBillboard(0, 0, false, node.get(NodeProperties.QUARTER_TURNS))
                .texture();
        return billboard.texture().equals(unmirrored) ? Orientation.UPRIGHT : Orientation.FLIP_HORIZONTAL;
    }

    /** Undoes the mirroring and the quarter turns of the node's current billboard. */
    static Point toFrameTexel(NodeInstance node, Billboard billboard, Point texel) {
        int quarterTurns = node.get(NodeProperties.QUARTER_TURNS);
        Rect area = Orientation.ofQuarterTurns(-quarterTurns)
                .andThen(getMirroring(node, billboard))
                .apply(
                        new Rect(texel.x(), texel.y(), 1, 1),
                        billboard.texture().getWidth(),
                        billboard.texture().getHeight());
        return new Point(area.x(), area.y());
    }
}
