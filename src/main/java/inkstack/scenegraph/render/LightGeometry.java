package inkstack.scenegraph.render;

import inkstack.raster.Projection;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;

/** A point light. It draws nothing; its bounds select it for the {@link LightingPass}. */
final class LightGeometry extends NodeGeometry {
    LightGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    void addBounds(Projection matrix, double unitScale) {
        bounds.addCube(
                node.getX() * unitScale,
                node.getY() * unitScale,
                node.getZ() * unitScale,
                node.get(NodeProperties.RADIUS) * unitScale);
    }

    @Override
    ShadowType getCasterType() {
        return ShadowType.NONE;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return true;
    }

    @Override
    void draw(DrawContext context) {}
}
