package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Surface;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.List;

/** A polyline one pixel wide, or one pixel if it has a single point. */
final class LineGeometry extends NodeGeometry {
    private static final int SAG_PIECE_COUNT = 12;
    /** Engine units toward the camera, so that a surface does not hide a line that lies on it. */
    private static final double DEPTH_OFFSET = 0.125;

    LineGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    ShadowType getCasterType() {
        return ShadowType.NONE;
    }

    @Override
    void draw(DrawContext context) {
        List<Vector3> points = node.get(NodeProperties.POINTS);
        context.setTransform(
                node, node.getScale() * context.view.getUnitScale(), node.getYaw(), node.getPitch(), node.getRoll());
        context.bindMaterial(node, node.getMaterial());
        Projection projection = context.localProjection;
        double focusDepth = context.camera.projectDepth(
                context.camera.getFocus().x(),
                context.camera.getFocus().y(),
                context.camera.getFocus().z());
        double focusW = context.camera.getKind().isPerspective() ? context.camera.getFocusDistance() : 1;
        projection.setRow(
                Projection.DEPTH,
                projection.get(Projection.DEPTH, 0),
                projection.get(Projection.DEPTH, 1),
                projection.get(Projection.DEPTH, 2),
                projection.get(Projection.DEPTH, 3)
                        + DEPTH_OFFSET * context.camera.getDepthPerUnit(focusDepth) * focusW);
        int surface = context.applyUnlit(Surface.SPRITE);
        int index = node.getMaterial().hasSprite()
                ? node.getMaterial().getImage().getIndices().get(0, 0)
                : 0;
        if (points.size() == 1) {
            context.rasterizer.drawPoint(
                    points.getFirst().x(),
                    points.getFirst().y(),
                    points.getFirst().z(),
                    index,
                    surface);
        }
        int segmentCount = points.size() > 2 && node.get(NodeProperties.CLOSED) ? points.size() : points.size() - 1;
        for (int segment = 0; segment < segmentCount; segment++) {
            drawSegment(
                    context.rasterizer, points.get(segment), points.get((segment + 1) % points.size()), index, surface);
        }
        if (context.consumeHit()) {
            context.hit.material = null;
        }
    }

    private void drawSegment(Rasterizer rasterizer, Vector3 start, Vector3 end, int index, int surface) {
        double sag = node.get(NodeProperties.SAG);
        int pieceCount = sag > 0 ? SAG_PIECE_COUNT : 1;
        double x = start.x();
        double y = start.y();
        double z = start.z();
        for (int piece = 1; piece <= pieceCount; piece++) {
            double fraction = (double) piece / pieceCount;
            double nextX = start.x() + (end.x() - start.x()) * fraction;
            double nextY = start.y() + (end.y() - start.y()) * fraction - 4 * sag * fraction * (1 - fraction);
            double nextZ = start.z() + (end.z() - start.z()) * fraction;
            rasterizer.drawLine(x, y, z, nextX, nextY, nextZ, index, surface);
            x = nextX;
            y = nextY;
            z = nextZ;
        }
    }
}
