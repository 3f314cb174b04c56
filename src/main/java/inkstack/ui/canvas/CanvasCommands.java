package inkstack.ui.canvas;

import static inkstack.editor.MenuPosition.Menu.VIEW;

import inkstack.document.SpriteLimits;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.DisplayOptions;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.canvas.CanvasOperations;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CustomView;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.GridLines;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JLabel;

/** Registers the View menu's zoom, grid and tiled mode commands, and paints the grid overlays. */
public final class CanvasCommands {
    private static final int MIN_GRID_SPACING = 4;

    private final Editor editor;
    private final CanvasView canvas;
    private final Supplier<Optional<CustomView>> activeCustomView;
    private final ObservableProperty<Boolean> pixelGridVisible;

    private CanvasCommands(Editor editor, CanvasView canvas, Supplier<Optional<CustomView>> activeCustomView) {
        this.activeCustomView = activeCustomView;
        this.editor = editor;
        this.canvas = canvas;
        pixelGridVisible = editor.getPreferences().createBooleanProperty("canvas.pixel-grid", false);
    }

    public static void install(Editor editor, CanvasView canvas, Supplier<Optional<CustomView>> activeCustomView) {
        CanvasCommands canvasCommands = new CanvasCommands(editor, canvas, activeCustomView);
        canvasCommands.addZoomCommands();
        canvasCommands.addGridCommands();
    }

    private void addZoomCommands() {
        CommandRegistry commands = editor.getCommands();
        commands.add(
                Command.of(
                                "view.zoom-in",
                                "Zoom In",
                                () -> applyZoom(
                                        view -> view.stepZoom(1),
                                        (viewport, pivot) -> viewport.stepZoom(1, pivot.x(), pivot.y())))
                        .setShortcuts("ctrl EQUALS", "ctrl PLUS", "ctrl ADD")
                        .setMenuPosition(VIEW.getGroupPosition(10)),
                Command.of(
                                "view.zoom-out",
                                "Zoom Out",
                                () -> applyZoom(
                                        view -> view.stepZoom(-1),
                                        (viewport, pivot) -> viewport.stepZoom(-1, pivot.x(), pivot.y())))
                        .setShortcuts("ctrl MINUS", "ctrl SUBTRACT")
                        .setMenuPosition(VIEW.getGroupPosition(10)),
                Command.of(
                                "view.fit",
                                "Fit on Screen",
                                () -> applyZoom(
                                        CustomView::zoomToFit,
                                        (viewport, _) -> viewport.zoomToFit(
                                                editor.getSprite().getBounds())))
                        .setShortcuts("ctrl 0")
                        .setMenuPosition(VIEW.getGroupPosition(10)));
        for (int key = 1; key <= 6; key++) {
            int factor = 1 << (key - 1);
            commands.add(Command.of(
                            "view.zoom-" + factor,
                            "Zoom " + 100 * factor + "%",
                            () -> applyZoom(
                                    view -> view.setZoom(factor),
                                    (viewport, pivot) -> viewport.zoomTo(factor, pivot.x(), pivot.y())))
                    .setShortcuts(String.valueOf(key))
                    .setMenuPosition(VIEW.getSubmenuPosition(10, "Zoom")));
        }
    }

    /**
     * Applies {@code zoomOperation} with the pointer as pivot, or the viewport center if the pointer is outside the
     * canvas. A custom view that is active receives {@code customZoom} instead.
     */
    private void applyZoom(
            Consumer<CustomView> customZoom, BiFunction<Viewport, PointerState, Viewport> zoomOperation) {
        if (activeCustomView.get().isPresent()) {
            activeCustomView.get().ifPresent(customZoom);
            return;
        }
        Viewport viewport = canvas.getViewport();
        PointerState viewportCenter = PointerState.ofPixel(0, 0)
                .withPosition(viewport.getCenter().x(), viewport.getCenter().y());
        editor.getDocument()
                .getViewport()
                .set(zoomOperation.apply(viewport, editor.getPointer().get().orElse(viewportCenter)));
    }

    private void addGridCommands() {
        DisplayOptions display = editor.getDisplayOptions();
        editor.getCommands()
                .add(
                        Command.createToggle("view.grid", "Grid", display.getGridVisible())
                                .setShortcuts("ctrl QUOTE")
                                .setMenuPosition(VIEW.getGroupPosition(20)),
                        Command.createToggle("view.pixel-grid", "Pixel Grid", pixelGridVisible)
                                .setShortcuts("ctrl shift QUOTE")
                                .setMenuPosition(VIEW.getGroupPosition(20)),
                        Command.createToggle("view.snap", "Snap to Grid", display.getSnapToGrid())
                                .setShortcuts("shift S")
                                .setMenuPosition(VIEW.getGroupPosition(20)),
                        Command.of("view.grid-settings", "Grid Settings…", this::showGridSettingsDialog)
                                .setMenuPosition(VIEW.getGroupPosition(20)));
        for (DisplayOptions.Tiling tiling : DisplayOptions.Tiling.values()) {
            String label = tiling == DisplayOptions.Tiling.NONE
                    ? "Not Tiled"
                    : tiling == DisplayOptions.Tiling.BOTH
                            ? "Tiled in Both Axes"
                            : "Tiled " + Widgets.formatEnumLabel(tiling) + "ly";
            editor.getCommands()
                    .add(Command.createChoice("view.tiled-" + tiling.getKey(), label, display.getTiling(), tiling)
                            .setMenuPosition(VIEW.getSubmenuPosition(20, "Tiled Mode")));
        }
        pixelGridVisible.onChange(canvas::repaint);
        canvas.addOverlay((g, viewport) -> {
            if (pixelGridVisible.get()) {
                paintGrid(g, viewport, Rect.ofSize(1, 1), new Color(0x30808080, true));
            }
            if (display.getGridVisible().get()) {
                paintGrid(g, viewport, editor.getSprite().grid(), Theme.withAlpha(Theme.getAccentColor(), 150));
            }
        });
    }

    private void showGridSettingsDialog(EditorDocument document) {
        Rect grid = document.getSprite().grid();
        ObservableProperty<Integer> x = new ObservableProperty<>(grid.x());
        ObservableProperty<Integer> y = new ObservableProperty<>(grid.y());
        ObservableProperty<Integer> width = new ObservableProperty<>(grid.width());
        ObservableProperty<Integer> height = new ObservableProperty<>(grid.height());
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Cell",
                        Widgets.createSpinner("Cell width", width, 1, SpriteLimits.MAX_DIMENSION),
                        new JLabel("×"),
                        Widgets.createSpinner("Cell height", height, 1, SpriteLimits.MAX_DIMENSION))
                .addRow(
                        "Offset",
                        Widgets.createSpinner("Offset x", x, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION),
                        new JLabel(","),
                        Widgets.createSpinner("Offset y", y, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION));
        if (form.showDialog(canvas, "Grid Settings", "OK")) {
            OperationRunner.run(
                    editor,
                    document,
                    CanvasOperations.withBounds(
                            CanvasOperations.SET_GRID, new Rect(x.get(), y.get(), width.get(), height.get())));
            editor.getDisplayOptions().getGridVisible().set(true);
        }
    }

    private void paintGrid(Graphics2D g, Viewport viewport, Rect cell, Color color) {
        if (Math.min(cell.width() * viewport.getScaleX(), cell.height() * viewport.getScaleY()) >= MIN_GRID_SPACING) {
            GridLines.paint(g, viewport, editor.getSprite().getBounds(), cell, color);
        }
    }
}
