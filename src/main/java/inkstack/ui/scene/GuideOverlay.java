package inkstack.ui.scene;

import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneGuide;
import inkstack.editor.scene.SceneView;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Draws the {@link SceneGuide}s of the current tool. */
final class GuideOverlay implements SceneOverlay {
    private static final int GRID_RADIUS_CELLS = 7;
    private static final int LABEL_OFFSET_PIXELS = 12;
    private static final Color FILL_COLOR = new Color(0x38ffffff, true);
    private static final Color SHADOW_COLOR = new Color(0x90000000, true);

    @Override
    public void paintOverlay(Graphics2D graphics, SceneView view) {
        for (SceneGuide guide : view.getGuides()) {
            switch (guide) {
                case SceneGuide.Polygon(List<Vector3> vertices) ->
                    drawRegion(graphics, SceneOverlay.projectPolygon(view, vertices));
                case SceneGuide.Grid(Vector3 center) -> drawGrid(graphics, view, center);
                case SceneGuide.Label(Vector3 position, String text) ->
                    view.projectPosition(position)
                            .ifPresent(point ->
                                    SceneOverlay.drawLabel(graphics, text, point.x(), point.y() - LABEL_OFFSET_PIXELS));
                case SceneGuide.Preview(Vector3 position, ArgbImage image) ->
                    drawPreview(graphics, view, position, image);
                case SceneGuide.Marquee(SubpixelPoint from, SubpixelPoint to) -> {
                    Rectangle2D area = new Rectangle2D.Double();
                    area.setFrameFromDiagonal(from.x(), from.y(), to.x(), to.y());
                    drawRegion(graphics, area);
                }
                case SceneGuide.Highlight(Vector3 position) ->
                    view.projectPosition(position)
                            .ifPresent(point -> drawRegion(graphics, SceneOverlay.createCircle(point, 9)));
            }
        }
    }

    private static void drawRegion(Graphics2D graphics, Shape shape) {
        graphics.setColor(FILL_COLOR);
        graphics.fill(shape);
        graphics.setColor(SHADOW_COLOR);
        graphics.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
        graphics.setColor(Color.WHITE);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(shape);
    }

    private static void drawGrid(Graphics2D graphics, SceneView view, Vector3 center) {
        if (!view.getSnapEnabled().get()) {
            return;
        }
        double step = view.getGridSpacing().get();
        Vector3 origin = new Vector3(
                NodeTransforms.snapValue(center.x(), step), center.y(), NodeTransforms.snapValue(center.z(), step));
        for (int line = -GRID_RADIUS_CELLS; line <= GRID_RADIUS_CELLS; line++) {
            for (int cell = -GRID_RADIUS_CELLS; cell < GRID_RADIUS_CELLS; cell++) {
                double opacity = 1 - Math.hypot(line, cell + 0.5) / GRID_RADIUS_CELLS;
                if (opacity > 0) {
                    graphics.setColor(Theme.withAlpha(Color.WHITE, (int) (170 * opacity)));
                    SceneOverlay.drawLine(
                            graphics,
                            view,
                            origin.add(line * step, 0, cell * step),
                            origin.add(line * step, 0, (cell + 1) * step));
                    SceneOverlay.drawLine(
                            graphics,
                            view,
                            origin.add(cell * step, 0, line * step),
                            origin.add((cell + 1) * step, 0, line * step));
                }
            }
        }
    }

    private static void drawPreview(Graphics2D graphics, SceneView view, Vector3 position, ArgbImage image) {
        double scale = view.getPixelsPerUnit(position) / view.getWorld().getTexelsPerUnit();
        view.projectPosition(position).ifPresent(point -> {
            Graphics2D translucent = (Graphics2D) graphics.create();
            translucent.setComposite(AlphaComposite.SrcOver.derive(0.7f));
            translucent.drawImage(
                    PixelArtGraphics.toBufferedImage(image),
                    new AffineTransform(
                            scale,
                            0,
                            0,
                            scale,
                            point.x() - image.getWidth() * scale / 2,
                            point.y() - image.getHeight() * scale),
                    null);
            translucent.dispose();
        });
    }
}
