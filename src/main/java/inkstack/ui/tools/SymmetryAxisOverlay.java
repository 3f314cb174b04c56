package inkstack.ui.tools;

import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.editor.tools.SymmetryAxisHandles;
import inkstack.editor.tools.SymmetrySettings;
import inkstack.editor.tools.ToolManager;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;

/** Paints the symmetry axes and their handles. */
final class SymmetryAxisOverlay {
    private SymmetryAxisOverlay() {}

    static void install(Workbench workbench, ToolManager toolManager) {
        Editor editor = workbench.getEditor();
        CanvasHost canvas = workbench.getCanvas();
        editor.watchValue(() -> SymmetrySettings.getSymmetry(editor.getSprite()), _ -> canvas.repaintAll());
        toolManager.getSelectedTool().onChange(canvas::repaintAll);
        canvas.addOverlay((g, viewport) -> paint(
                g, viewport, toolManager.getAxisHandles(editor.getDocument()).getHandles(), (int)
                        Math.round(5 * canvas.getDisplayScale())));
    }

    private static void paint(Graphics2D g, Viewport viewport, List<SymmetryAxisHandles.Handle> handles, int radius) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(Theme.getAccentColor());
        for (SymmetryAxisHandles.Handle handle : handles) {
            int x = viewport.toDeviceX(handle.position().x());
            int y = viewport.toDeviceY(handle.position().y());
            handles.stream()
                    .filter(other -> other.vertical() == handle.vertical())
                    .forEach(other -> g.drawLine(
                            x,
                            y,
                            viewport.toDeviceX(other.position().x()),
                            viewport.toDeviceY(other.position().y())));
            g.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
        }
    }
}
