package inkstack.ui.scene;

import inkstack.editor.scene.SceneView;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Draws editing aids over the scene viewport. Called on the event thread after each frame, while queries do not wait. */
@FunctionalInterface
public interface SceneOverlay {
    /** {@code graphics} is antialiased, and has the coordinates of {@link SceneView#projectPosition}. */
    void paintOverlay(Graphics2D graphics, SceneView view);

    /** Draws a line between two world positions, unless one is behind the camera. */
    static void drawLine(Graphics2D graphics, SceneView view, Vector3 from, Vector3 to) {
        view.projectPosition(from)
                .ifPresent(start -> view.projectPosition(to)
                        .ifPresent(end -> graphics.draw(new Line2D.Double(start.x(), start.y(), end.x(), end.y()))));
    }

    /** Returns the closed outline of world positions, without those that are behind the camera. */
    static Shape projectPolygon(SceneView view, List<Vector3> vertices) {
        Path2D path = new Path2D.Double();
        for (Vector3 vertex : vertices) {
            view.projectPosition(vertex).ifPresent(point -> {
                if (path.getCurrentPoint() == null) {
                    path.moveTo(point.x(), point.y());
                } else {
                    path.lineTo(point.x(), point.y());
                }
            });
        }
        if (path.getCurrentPoint() != null) {
            path.closePath();
        }
        return path;
    }

    static Shape createCircle(SubpixelPoint center, double radius) {
        return new Ellipse2D.Double(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius);
    }

    /** Draws white text on a dark rectangle whose bottom center is at ({@code x}, {@code y}). */
    static void drawLabel(Graphics2D graphics, String text, double x, double y) {
        FontMetrics metrics = graphics.getFontMetrics();
        int width = metrics.stringWidth(text) + 8;
        int left = (int) x - width / 2;
        graphics.setColor(new Color(0xc0202020, true));
        graphics.fillRoundRect(left, (int) y - metrics.getHeight() - 2, width, metrics.getHeight() + 2, 6, 6);
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, left + 4, (int) y - metrics.getDescent() - 1);
    }
}
