package inkstack.ui.scene;

import inkstack.editor.scene.GizmoHandle;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeSelectTool;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneView;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.SceneNode;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the {@link GizmoHandle}s of the selection while the selection tool is active. */
final class GizmoOverlay implements SceneOverlay {
    private static final Color X_COLOR = new Color(0xff5252);
    private static final Color Y_COLOR = new Color(0x69f0ae);
    private static final Color Z_COLOR = new Color(0x448aff);
    private static final Color RING_COLOR = new Color(0xffee58);
    private static final Color OUTLINE_COLOR = new Color(0xb0000000, true);
    private static final int RING_SEGMENT_COUNT = 48;

    private final SceneWorkspace workspace;

    GizmoOverlay(SceneWorkspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public void paintOverlay(Graphics2D graphics, SceneView view) {
        if (!(workspace.getTool().get() instanceof NodeSelectTool)
                || view.getPlayerInput().get().isPresent()) {
            return;
        }
        List<SceneNode> nodes =
                NodeTransforms.listMovableNodes(view.getDocument().getSnapshot());
        if (nodes.isEmpty()) {
            return;
        }
        Vector3 center = NodeTransforms.computeCenter(nodes);
        double groundHeight = GroundHeightField.forSelection(view).getHeight(center.x(), center.z());
        graphics.setColor(Color.WHITE);
        graphics.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 3}, 0));
        SceneOverlay.drawLine(graphics, view, center, new Vector3(center.x(), groundHeight, center.z()));
        for (GizmoHandle handle : GizmoHandle.listHandles(view)) {
            view.projectPosition(handle.position())
                    .ifPresent(point -> drawHandle(graphics, view, handle, center, point));
        }
    }

    private static void drawHandle(
            Graphics2D graphics, SceneView view, GizmoHandle handle, Vector3 center, SubpixelPoint point) {
        switch (handle.kind()) {
            case MOVE_X -> drawArrow(graphics, view, center, point, X_COLOR);
            case MOVE_Y -> drawArrow(graphics, view, center, point, Y_COLOR);
            case MOVE_Z -> drawArrow(graphics, view, center, point, Z_COLOR);
            case ROTATE, RADIUS -> {
                Vector3 radius = handle.position().subtract(center);
                graphics.setColor(RING_COLOR);
                graphics.setStroke(new BasicStroke(1.25f));
                graphics.draw(SceneOverlay.projectPolygon(
                        view,
                        IntStream.range(0, RING_SEGMENT_COUNT)
                                .mapToObj(index -> center.add(
                                        NodeTransforms.rotateVector(radius, 360.0 * index / RING_SEGMENT_COUNT)))
                                .toList()));
                fillOutlined(graphics, SceneOverlay.createCircle(point, 5), RING_COLOR);
            }
            case POINT, FOOTPRINT, HEIGHT ->
                fillOutlined(graphics, new Rectangle2D.Double(point.x() - 4, point.y() - 4, 8, 8), Color.WHITE);
            case NEW_POINT -> fillOutlined(graphics, SceneOverlay.createCircle(point, 3.5), Color.WHITE);
        }
    }

    private static void drawArrow(Graphics2D graphics, SceneView view, Vector3 center, SubpixelPoint tip, Color color) {
        view.projectPosition(center).ifPresent(start -> {
            graphics.setColor(color);
            graphics.setStroke(new BasicStroke(2));
            graphics.draw(new Line2D.Double(start.x(), start.y(), tip.x(), tip.y()));
            Path2D head = new Path2D.Double();
            head.moveTo(8, 0);
            head.lineTo(-6, 6);
            head.lineTo(-6, -6);
            head.closePath();
            AffineTransform transform = AffineTransform.getTranslateInstance(tip.x(), tip.y());
            transform.rotate(tip.x() - start.x(), tip.y() - start.y());
            fillOutlined(graphics, transform.createTransformedShape(head), color);
        });
    }

    private static void fillOutlined(Graphics2D graphics, Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
        graphics.setColor(OUTLINE_COLOR);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(shape);
    }
}
