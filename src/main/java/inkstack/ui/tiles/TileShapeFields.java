package inkstack.ui.tiles;

import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.WIDTH;

import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.editor.ObservableProperty;
import inkstack.operation.Operation;
import inkstack.operation.tiles.TileOperations;
import inkstack.raster.Rect;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;

/** The dialog rows for the layout and size of tiles. */
final class TileShapeFields {
    private static final int MAX_TILE_SIZE = 1024;

    private final ObservableProperty<TileLayout> layout;
    private final ObservableProperty<Integer> width;
    private final ObservableProperty<Integer> height;
    private final List<JComponent> controls;

    /** Creates the fields. {@code defaultSquareSize} is the initial size of square tiles. */
    TileShapeFields(TileLayout initialLayout, Rect defaultSquareSize) {
        layout = new ObservableProperty<>(initialLayout);
        width = new ObservableProperty<>(1);
        height = new ObservableProperty<>(1);
        layout.bind(selectedLayout -> {
            width.set(selectedLayout == TileLayout.DIMETRIC ? 32 : defaultSquareSize.width());
            height.set(selectedLayout == TileLayout.DIMETRIC ? 16 : defaultSquareSize.height());
        });
        width.onChange(() -> height.update(
                currentHeight -> layout.get() == TileLayout.DIMETRIC ? Math.max(1, width.get() / 2) : currentHeight));
        controls = List.of(
                Widgets.createComboBox("Tiles", layout),
                Widgets.createSpinner("Tile width", width, 1, MAX_TILE_SIZE),
                Widgets.createSpinner("Tile height", height, 1, MAX_TILE_SIZE));
    }

    FormBuilder addTo(FormBuilder form) {
        return form.addRow("Tiles", controls.get(0))
                .addRow(
                        "Tile size",
                        controls.get(1),
                        Widgets.createMutedLabel("×"),
                        controls.get(2),
                        Widgets.createMutedLabel("pixels"));
    }

    /** Shows the values of {@code existingTileset} read-only, or enables the fields if it is empty. */
    void setTileset(Optional<Tileset> existingTileset) {
        existingTileset.ifPresent(tileset -> {
            layout.set(tileset.getLayout());
            width.set(tileset.getTileWidth());
            height.set(tileset.getTileHeight());
        });
        controls.forEach(control -> control.setEnabled(existingTileset.isEmpty()));
    }

    void onChange(Runnable listener) {
        List.of(layout, width, height).forEach(property -> property.onChange(listener));
    }

    Tileset createEmptyTileset(Sprite sprite) {
        return TileOperations.createEmptyTileset(sprite, layout.get(), width.get(), height.get());
    }

    /** Returns {@code operation} with the layout and tile size as arguments. */
    Operation withShape(Operation operation) {
        return operation
                .with(TileOperations.LAYOUT, layout.get())
                .with(WIDTH, width.get())
                .with(HEIGHT, height.get());
    }
}
