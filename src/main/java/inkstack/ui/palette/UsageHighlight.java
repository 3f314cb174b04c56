package inkstack.ui.palette;

import inkstack.color.Argb;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.PaletteMaskPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.Graphics2D;
import java.util.List;

/** While the pointer hovers over a palette entry, dims all canvas pixels that use another entry. */
final class UsageHighlight implements CanvasHost.Overlay {
    private static final int HOVER_DELAY_MILLIS = 400;
    private static final int DIM_ALPHA = 205;

    private final Editor editor;
    private final ObservableProperty<Integer> highlightedIndex = new ObservableProperty<>(-1);

    UsageHighlight(Workbench workbench, ObservableProperty<Integer> hoveredIndex) {
        editor = workbench.getEditor();
        OneShotTimer hoverTimer = new OneShotTimer(() -> highlightedIndex.set(hoveredIndex.get()));
        hoveredIndex.onChange(() -> {
            if (highlightedIndex.get() >= 0) {
                highlightedIndex.set(hoveredIndex.get());
            } else {
                hoverTimer.schedule(HOVER_DELAY_MILLIS);
            }
        });
        highlightedIndex.onChange(workbench.getCanvas()::repaintAll);
        workbench.onClosed(hoverTimer::cancel);
    }

    @Override
    public void paint(Graphics2D g, Viewport viewport) {
        if (highlightedIndex.get() >= 0) {
            PaletteMaskPainter.paintMask(
                    g,
                    viewport,
                    editor,
                    List.of(highlightedIndex.get()),
                    Argb.withAlpha(Theme.getCanvasColor().getRGB(), DIM_ALPHA));
        }
    }
}
