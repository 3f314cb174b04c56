package inkstack.ui.style;

import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.ProfileSchema;
import inkstack.style.Severity;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.style.SubPaletteUsage;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.GridLines;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Paints the attribute grid, the outlines of findings, the cells of a sub-palette, and the fix preview on the canvas. */
final class StyleOverlay implements CanvasHost.Overlay {
    private static final int MIN_CELL_PIXELS = 24;
    private static final Color GRID_COLOR = new Color(128, 160, 255, 70);
    private static final Color SHADOW_COLOR = new Color(0, 0, 0, 150);

    private final Editor editor;
    private final CanvasHost canvas;
    private final ObservableProperty<StyleMonitor.State> state;
    private final FindingActions actions;
    private final ObservableProperty<Boolean> showOutlines;
    private final ObservableProperty<Boolean> showGrid;
    private FindingOutlines outlines = FindingOutlines.NONE;
    private Rect selectedBounds = Rect.EMPTY;
    private Optional<Rect> attributeCell = Optional.empty();

    StyleOverlay(
            Workbench workbench,
            ObservableProperty<StyleMonitor.State> state,
            FindingActions actions,
            ObservableProperty<Boolean> showOutlines,
            ObservableProperty<Boolean> showGrid) {
        this.state = state;
        this.actions = actions;
        this.showOutlines = showOutlines;
        this.showGrid = showGrid;
        editor = workbench.getEditor();
        canvas = workbench.getCanvas();
        state.onChange(this::onStateChanged);
        List.of(showOutlines, showGrid, actions.getPreview(), actions.getSelectedKey(), actions.getHoveredSubPalette())
                .forEach(property -> property.onChange(canvas::repaintAll));
    }

    private void onStateChanged() {
        Optional<Rect> newCell = Optional.ofNullable(state.get().profile)
                .filter(StyleProfile::hasCells)
                .map(profile -> profile.get(ProfileSchema.CELL_SIZE));
        if (!newCell.equals(attributeCell)
                || actions.getHoveredSubPalette().get().isPresent()) {
            canvas.repaintAll();
        } else {
            canvas.repaintArea(state.get().outlines.computeDirtyRegion(outlines));
        }
        attributeCell = newCell;
        outlines = state.get().outlines;
        Rect newSelectedBounds =
                actions.getSelectedFinding().map(StyleFinding::getBounds).orElse(Rect.EMPTY);
        canvas.repaintArea(selectedBounds.union(newSelectedBounds));
        selectedBounds = newSelectedBounds;
    }

    @Override
    public void paint(Graphics2D g, Viewport viewport) {
        if (editor.getPlayingFrame().get().isPresent()) {
            return;
        }
        Optional<FindingActions.FixPreview> preview = actions.getPreview().get();
        if (preview.isPresent()) {
            paintPreview(g, viewport, preview.get());
            return;
        }
        if (showGrid.get()) {
            attributeCell
                    .filter(size -> size.width() * viewport.zoom() >= MIN_CELL_PIXELS)
                    .ifPresent(size ->
                            GridLines.paint(g, viewport, editor.getSprite().getBounds(), size, GRID_COLOR));
        }
        Optional<SubPaletteUsage> subPalette = actions.getHoveredSubPalette()
                .get()
                .filter(index -> index < state.get().subPalettes.size())
                .map(state.get().subPalettes::get);
        if (subPalette.isPresent()) {
            paintCells(g, viewport, subPalette.get().cells().mask().get());
            return;
        }
        if (!showOutlines.get()) {
            return;
        }
        int lineWidth = (int) Math.round(canvas.getDisplayScale() * (viewport.zoom() >= 12 ? 2 : 1));
        Rectangle clip = Objects.requireNonNullElseGet(
                g.getClipBounds(), () -> new Rectangle(viewport.width(), viewport.height()));
        Rect clipArea = viewport.toSprite(PixelArtGraphics.toRect(clip).grow(lineWidth + 2))
                .grow(2);
        List<FindingOutlines.Edge> edges = outlines.edges().stream()
                .filter(edge -> edge.intersects(clipArea))
                .toList();
        edges.forEach(
                edge -> paintEdge(g, viewport, edge.span(), SHADOW_COLOR, viewport.zoom() >= 8 ? lineWidth + 2 : 0));
        edges.forEach(edge -> paintEdge(g, viewport, edge.span(), getSeverityColor(edge.severity()), lineWidth));
        actions.getSelectedFinding()
                .ifPresent(finding ->
                        FindingOutlines.computeOutline(finding.getPixels().intersect(Mask.of(clipArea))).stream()
                                .limit(FindingOutlines.MAX_EDGE_COUNT)
                                .forEach(span -> paintEdge(g, viewport, span, Color.WHITE, lineWidth)));
    }

    static Color getSeverityColor(Severity severity) {
        return severity == Severity.ERROR ? Theme.getErrorColor() : Theme.getWarningColor();
    }

    /** Outlines {@code cells}, and dims the rest of the canvas. */
    private void paintCells(Graphics2D g, Viewport viewport, Mask cells) {
        Rect visibleArea =
                viewport.getVisibleArea().grow(1).intersect(editor.getSprite().getBounds());
        g.setColor(SHADOW_COLOR);
        Mask.of(visibleArea).subtract(cells).forEachSpan((y, left, right) -> {
            int deviceLeft = viewport.toDeviceX(left);
            int deviceTop = viewport.toDeviceY(y);
            g.fillRect(
                    deviceLeft,
                    deviceTop,
                    viewport.toDeviceX(right) - deviceLeft,
                    viewport.toDeviceY(y + 1) - deviceTop);
        });
        int lineWidth = (int) Math.round(2 * canvas.getDisplayScale());
        FindingOutlines.computeOutline(cells.intersect(Mask.of(visibleArea)))
                .forEach(span -> paintEdge(g, viewport, span, Theme.getAccentColor(), lineWidth));
    }

    private static void paintPreview(Graphics2D g, Viewport viewport, FindingActions.FixPreview preview) {
        Rect area = viewport.toDevice(preview.area());
        PixelArtGraphics.paintCheckerboard(g, PixelArtGraphics.toRectangle(area));
        PixelArtGraphics.paintScaled(g, preview.image(), area);
    }

    private static void paintEdge(Graphics2D g, Viewport viewport, Rect span, Color color, int lineWidth) {
        int left = viewport.toDeviceX(span.x());
        int top = viewport.toDeviceY(span.y());
        g.setColor(color);
        g.fillRect(
                left - lineWidth / 2,
                top - lineWidth / 2,
                viewport.toDeviceX(span.getRight()) - left + lineWidth,
                viewport.toDeviceY(span.getBottom()) - top + lineWidth);
    }
}
