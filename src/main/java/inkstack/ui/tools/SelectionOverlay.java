package inkstack.ui.tools;

import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.editor.tools.SelectionHandles;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.TransformHandle;
import inkstack.paint.ImagePlacement;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.Timer;

/** Paints the marching ants, and the handles that scale and rotate the selection. */
final class SelectionOverlay {
    private static final int STEP_MILLIS = 150;

    private final Editor editor;
    private final ToolManager toolManager;
    private final CanvasHost canvas;
    private List<Object> outlineCacheKey = List.of();
    private Mask outline = Mask.EMPTY;
    private Rect paintedBounds = Rect.EMPTY;
    private Optional<SubpixelPoint> rotationCorner = Optional.empty();
    private int phase;

    private SelectionOverlay(Workbench workbench, ToolManager toolManager) {
        this.toolManager = toolManager;
        editor = workbench.getEditor();
        canvas = workbench.getCanvas();
    }

    static void install(Workbench workbench, ToolManager toolManager) {
        SelectionOverlay overlay = new SelectionOverlay(workbench, toolManager);
        Editor editor = workbench.getEditor();
        Timer animationTimer = new Timer(STEP_MILLIS, _ -> {
            overlay.phase++;
            overlay.repaint();
        });
        editor.watchValue(() -> editor.getSnapshot().selection(), selection -> {
            if (selection.isEmpty()) {
                animationTimer.stop();
            } else {
                animationTimer.start();
            }
            overlay.repaint();
        });
        editor.watchValue(() -> overlay.getHandles().getVisibleHandles(), _ -> overlay.repaint());
        toolManager.getSelectedTool().onChange(overlay::repaint);
        editor.getPointer().onChange(overlay::updateRotationCorner);
        workbench.getCanvas().addOverlay(overlay::paint);
        workbench.onClosed(animationTimer::stop);
    }

    private SelectionHandles getHandles() {
        return toolManager.getSelectionHandles(editor.getDocument());
    }

    private void updateRotationCorner() {
        Optional<SubpixelPoint> corner = editor.getPointer()
                .get()
                .filter(_ -> !toolManager.getPressed().get())
                .flatMap(getHandles()::findHandleAt)
                .filter(handle -> handle.action() == TransformHandle.Action.ROTATE)
                .map(TransformHandle::position);
        if (!corner.equals(rotationCorner)) {
            rotationCorner = corner;
            repaint();
        }
    }

    private void repaint() {
        canvas.repaintArea(paintedBounds);
        paintedBounds = editor.getSnapshot().selection().getBounds();
        for (TransformHandle handle : getHandles().getVisibleHandles()) {
            paintedBounds = paintedBounds.union(Rect.fromCorners(
                            handle.position().toPixel(), handle.position().toPixel())
                    .grow((int) Math.ceil(3 * toolManager.getHandleRadius(editor.getDocument()))));
        }
        canvas.repaintArea(paintedBounds);
    }

    private void paint(Graphics2D g, Viewport viewport) {
        Mask selection = editor.getSnapshot().selection();
        List<Object> cacheKey = List.of(selection, viewport);
        if (!cacheKey.equals(outlineCacheKey)) {
            outline = MaskOutline.computeOutline(MaskOutline.toDeviceMask(selection, viewport));
            outlineCacheKey = cacheKey;
        }
        MaskOutline.paintMarchingAnts(g, outline, phase);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        toolManager
                .getTransformer(editor.getDocument())
                .getTransformBox()
                .ifPresent(placement -> paintHandles(g, viewport, placement));
    }

    private void paintHandles(Graphics2D g, Viewport viewport, ImagePlacement placement) {
        double halfSize = Math.round(3 * canvas.getDisplayScale());
        for (TransformHandle handle : getHandles().getVisibleHandles()) {
            int x = viewport.toDeviceX(handle.position().x());
            int y = viewport.toDeviceY(handle.position().y());
            Shape shape = handle.action() == TransformHandle.Action.PIVOT
                    ? new Ellipse2D.Double(x - halfSize - 1, y - halfSize - 1, 2 * halfSize + 2, 2 * halfSize + 2)
                    : new Rectangle2D.Double(x - halfSize, y - halfSize, 2 * halfSize, 2 * halfSize);
            g.setColor(Color.WHITE);
            g.fill(shape);
            g.setColor(Theme.getAccentColor());
            g.draw(shape);
        }
        rotationCorner.ifPresent(corner -> {
            g.setStroke(new BasicStroke(
                    (float) (2 * canvas.getDisplayScale()), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            Arc2D arc = new Arc2D.Double();
            arc.setArcByCenter(
                    viewport.toDeviceX(corner.x()),
                    viewport.toDeviceY(corner.y()),
                    4 * halfSize,
                    -corner.minus(placement.center()).getAngleDegrees() - 60,
                    120,
                    Arc2D.OPEN);
            g.draw(arc);
        });
    }
}
