package inkstack.scenegraph.render;

import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.NodeInstance;
import org.jspecify.annotations.Nullable;

/** A floor: one quad, which for a repeating floor surrounds the camera. */
final class FloorGeometry extends NodeGeometry {
    /** Engine units from the camera to the edge of a repeating floor. */
    private static final double MAX_DISTANCE = 16_384;

    private @Nullable ScanlineFloor scanlineFloor;

    FloorGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    boolean canFold() {
        return true;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return !ScanlineFloor.supports(view, node);
    }

    @Override
    void draw(DrawContext context) {
        double unitScale = context.view.getUnitScale();
        double scale = node.getScale() * unitScale;
        boolean isFolded = context.foldsGround();
        context.setTransform(node, scale, node.getYaw(), isFolded ? 90 : 0, 0);
        if (context.skipsGround(0)) {
            return;
        }
        Texture texture = context.bindMaterial(node, node.getMaterial());
        int surface = context.applyUnlit(Surface.UP);
        double offsetX = (context.camera.getFocus().x() - node.getX() * unitScale) / scale;
        double offsetZ = (context.camera.getFocus().z() - node.getZ() * unitScale) / scale;
        double centerX = offsetX * Degrees.cos(node.getYaw()) - offsetZ * Degrees.sin(node.getYaw());
        double centerZ = isFolded ? 0 : offsetX * Degrees.sin(node.getYaw()) + offsetZ * Degrees.cos(node.getYaw());
        if (context.pass == DrawContext.Pass.COLOR && ScanlineFloor.supports(context.view, node)) {
            if (scanlineFloor == null) {
                scanlineFloor = new ScanlineFloor();
            }
            scanlineFloor.draw(context, node, texture, surface);
            return;
        }
        Bounds area = node.getBounds();
        double radius = MAX_DISTANCE / scale;
        double left = Math.max(area.minX(), centerX - radius);
        double right = Math.min(area.maxX(), centerX + radius);
        double back = Math.max(isFolded ? 0 : area.minZ(), centerZ - radius);
        double front = Math.min(area.maxZ(), centerZ + radius);
        if (left >= right || back >= front) {
            return;
        }
        double uPerUnit = unitScale * Camera.PIXELS_PER_UNIT / texture.getWidth();
        double vPerUnit = unitScale * Camera.PIXELS_PER_UNIT / texture.getHeight();
        // Whole repeats are subtracted, because the rasterizer's texture coordinates have a limited range.
        double originU = Math.floor(centerX * uPerUnit);
        double originV = Math.floor(centerZ * vPerUnit);
        context.rasterizer
                .addVertex(left, 0, front, left * uPerUnit - originU, front * vPerUnit - originV)
                .addVertex(right, 0, front, right * uPerUnit - originU, front * vPerUnit - originV)
                .addVertex(right, 0, back, right * uPerUnit - originU, back * vPerUnit - originV)
                .addVertex(left, 0, back, left * uPerUnit - originU, back * vPerUnit - originV)
                .fillDoubleSided(texture, surface);
        if (context.consumePolygonHit(0, 1, 0)) {
            context.hit.setTexel(context.findHitTexel(texture.getWidth(), texture.getHeight()));
        }
    }
}
