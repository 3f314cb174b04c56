package inkstack.ui.tiles;

import static inkstack.operation.OperationParameters.DURATION_MILLIS;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.NAME;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.document.TileAnimation;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tiles.TileBrush;
import inkstack.operation.Operation;
import inkstack.operation.tiles.TileOperations;
import inkstack.raster.Rect;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.Timer;

/** The dialogs that edit the active tileset. */
final class TilesetDialogs {

    private final Workbench workbench;
    private final Editor editor;

    TilesetDialogs(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    void showPropertiesDialog(EditorDocument document, Tileset tileset) {
        Optional<TileGrid> map = document.getSprite().getAllLayers().stream()
                .filter(layer -> layer.tilesetId() == tileset.id())
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .findFirst()
                .map(cel -> TileMap.of(tileset, cel).grid());
        ObservableProperty<String> name = new ObservableProperty<>(tileset.name());
        ObservableProperty<Integer> height = new ObservableProperty<>(tileset.getTileHeight());
        ObservableProperty<Integer> columnCount =
                new ObservableProperty<>(map.map(TileGrid::getColumnCount).orElse(1));
        ObservableProperty<Integer> rowCount =
                new ObservableProperty<>(map.map(TileGrid::getRowCount).orElse(1));
        FormBuilder form = new FormBuilder().addRow("Name", Widgets.createTextField("Name", name));
        if (tileset.isDimetric()) {
            form.addRow(
                    "Tile height",
                    Widgets.createSpinner(
                            "Tile height", height, tileset.getTileWidth() / 2, SpriteLimits.MAX_DIMENSION),
                    Widgets.createMutedLabel("pixels, including the diamond"));
        }
        int initialPanelColumnCount = tileset.metadata().getMaxBlockColumnCount();
        ObservableProperty<Integer> panelColumnCount = new ObservableProperty<>(initialPanelColumnCount);
        form.addRow(
                "Panel columns",
                Widgets.createSpinner(
                        "Panel columns",
                        panelColumnCount,
                        0,
                        Math.max(initialPanelColumnCount, tileset.tiles().size())),
                Widgets.createMutedLabel("0 fills the panel's width"));
        if (map.isPresent()) {
            TilemapDialogs.addMapSizeRow(form, columnCount, rowCount);
        }
        if (form.showDialog(workbench.getWindow(), "Tileset Properties", "OK")) {
            Rect mapSize = Rect.ofSize(columnCount.get(), rowCount.get());
            Operation operation = TileOperations.SET_PROPERTIES
                    .with(TileOperations.TILESET_ID, tileset.id())
                    .with(NAME, name.get())
                    .with(HEIGHT, height.get());
            if (panelColumnCount.get() != initialPanelColumnCount) {
                operation = operation.with(TileOperations.PANEL_COLUMN_COUNT, panelColumnCount.get());
            }
            boolean resizeMaps =
                    map.filter(grid -> !grid.getBounds().equals(mapSize)).isPresent();
            OperationRunner.run(
                    editor,
                    document,
                    resizeMaps
                            ? operation
                                    .with(TileOperations.COLUMN_COUNT, mapSize.width())
                                    .with(TileOperations.ROW_COUNT, mapSize.height())
                            : operation);
        }
    }

    void showAnimationDialog(EditorDocument document, Tileset tileset) {
        List<Integer> tiles = TileBrush.of(document).getTiles();
        Optional<TileAnimation> existingAnimation = tileset.metadata().animations().stream()
                .filter(animation -> animation.tile() == tiles.getFirst())
                .findFirst();
        if (tiles.size() == 1 && existingAnimation.isEmpty()) {
            throw new InvalidRequestException("select at least 2 tiles to animate: Shift+click the last one");
        }
        List<Integer> frames =
                tiles.size() > 1 ? tiles : existingAnimation.orElseThrow().frames();
        ObservableProperty<Integer> durationMillis = new ObservableProperty<>(
                existingAnimation.map(TileAnimation::millis).orElse(200));
        ImagePreviewPanel preview = new ImagePreviewPanel(240, 140);
        Timer previewTimer = startPreview(tileset, frames, durationMillis, preview);
        FormBuilder form = new FormBuilder()
                .addWideRow(preview)
                .addWideRow(new JLabel("Tile " + tiles.getFirst() + " cycles through " + frames.size()
                        + " tiles wherever it is used."))
                .addRow(
                        "Duration",
                        Widgets.createSpinner("Duration", durationMillis, 1, SpriteLimits.MAX_DURATION_MILLIS),
                        Widgets.createMutedLabel("ms"));
        int buttonIndex = existingAnimation.isPresent()
                ? Dialogs.showOptionDialog(
                        workbench.getWindow(), "Animate Tiles", form.getPanel(), "OK", "Stop Animating", "Cancel")
                : form.showDialog(workbench.getWindow(), "Animate Tiles", "OK") ? 0 : -1;
        previewTimer.stop();
        if (buttonIndex == 0 || buttonIndex == 1) {
            List<Integer> animationFrames = buttonIndex == 0 ? frames : List.of(tiles.getFirst());
            OperationRunner.run(
                    editor,
                    document,
                    TileOperations.ANIMATE
                            .with(TileOperations.TILESET_ID, tileset.id())
                            .with(TileOperations.TILES, animationFrames)
                            .with(DURATION_MILLIS, durationMillis.get()));
        }
    }

    /** Displays {@code tiles} in a loop until the returned timer is stopped. */
    private Timer startPreview(
            Tileset tileset, List<Integer> tiles, ObservableProperty<Integer> durationMillis, ImagePreviewPanel view) {
        ObservableProperty<Integer> frameIndex = new ObservableProperty<>(0);
        frameIndex.bind(index -> view.setImage(PixelArtGraphics.toBufferedImage(
                tileset.getTileImage(tiles.get(index)), editor.getDisplayedPalette())));
        Timer timer = new Timer(durationMillis.get(), _ -> frameIndex.update(index -> (index + 1) % tiles.size()));
        durationMillis.bind(timer::setDelay);
        timer.start();
        return timer;
    }
}
