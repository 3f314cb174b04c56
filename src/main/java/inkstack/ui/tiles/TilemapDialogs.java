package inkstack.ui.tiles;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.TileTemplate;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.tiles.TileDocuments;
import inkstack.operation.tiles.TileOperations;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NewSpritePaletteFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JSpinner;

/** The dialogs that create a tile, a tilemap or a tilemap layer. */
final class TilemapDialogs {
    static final int MAX_CELLS_PER_SIDE = 1024;

    private final Workbench workbench;
    private final Editor editor;

    TilemapDialogs(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    void showNewTileDialog() {
        ObservableProperty<Integer> width = new ObservableProperty<>(32);
        ObservableProperty<TileTemplate> template = new ObservableProperty<>(TileTemplate.DIAMOND);
        NewSpritePaletteFields paletteFields = new NewSpritePaletteFields(editor);
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Width",
                        Widgets.createComboBox(
                                "Width",
                                width,
                                List.of(8, 16, 24, 32, 48, 64, 96, 128),
                                pixels -> pixels + " pixels, on a diamond of " + pixels + "×" + pixels / 2))
                .addRow(
                        "Template",
                        Widgets.createComboBox(
                                "Template", template, List.of(TileTemplate.values()), TileTemplate::getLabel));
        if (paletteFields.addTo(form).showDialog(workbench.getWindow(), "New Dimetric Tile", "Create")) {
            Sprite templateSprite = paletteFields.createBlankSprite(1, 1);
            int grayIndex = new NearestColorSearch(templateSprite.palette(), templateSprite.transparentIndex())
                    .findNearestIndex(Argb.of(170, 170, 180));
            Sprite tile = TileDocuments.createTileSprite(
                    templateSprite,
                    template.get()
                            .createImage(
                                    width.get(),
                                    DimetricFaceColors.of(templateSprite, grayIndex),
                                    templateSprite.transparentIndex()),
                    TileLayout.DIMETRIC);
            editor.openDocument(new EditorDocument(
                    editor.createUniqueTitle("Tile"),
                    DocumentStyle.of(tile)
                            .withProfile(BuiltInProfiles.get("isometric"))
                            .applyTo(tile)));
        }
    }

    void showNewMapDialog() {
        TileShapeFields shapeFields = new TileShapeFields(TileLayout.SQUARE, Sprite.DEFAULT_GRID);
        ObservableProperty<Integer> columnCount = new ObservableProperty<>(10);
        ObservableProperty<Integer> rowCount = new ObservableProperty<>(10);
        NewSpritePaletteFields paletteFields = new NewSpritePaletteFields(editor);
        if (paletteFields
                .addTo(addMapSizeRow(shapeFields.addTo(new FormBuilder()), columnCount, rowCount))
                .showDialog(workbench.getWindow(), "New Tilemap", "Create")) {
            Sprite templateSprite = paletteFields.createBlankSprite(1, 1);
            editor.openDocument(new EditorDocument(
                    editor.createUniqueTitle("Map"),
                    TileDocuments.createMapSprite(
                            templateSprite,
                            shapeFields.createEmptyTileset(templateSprite),
                            columnCount.get(),
                            rowCount.get())));
        }
    }

    static FormBuilder addMapSizeRow(
            FormBuilder form, ObservableProperty<Integer> columnCount, ObservableProperty<Integer> rowCount) {
        return form.addRow(
                "Map size",
                Widgets.createSpinner("Columns", columnCount, 1, Math.max(columnCount.get(), MAX_CELLS_PER_SIDE)),
                Widgets.createMutedLabel("×"),
                Widgets.createSpinner("Rows", rowCount, 1, Math.max(rowCount.get(), MAX_CELLS_PER_SIDE)),
                Widgets.createMutedLabel("tiles"));
    }

    void showNewLayerDialog(EditorDocument document, Optional<Tileset> currentTileset) {
        Sprite sprite = document.getSprite();
        ObservableProperty<Integer> tilesetId =
                new ObservableProperty<>(currentTileset.map(Tileset::id).orElse(Layer.NO_TILESET));
        List<Integer> tilesetIds = Stream.concat(
                        sprite.tilesets().stream().map(Tileset::id), Stream.of(Layer.NO_TILESET))
                .toList();
        Function<Integer, Optional<Tileset>> findTileset =
                id -> id == Layer.NO_TILESET ? Optional.empty() : Optional.of(sprite.getTileset(id));
        TileShapeFields shapeFields = new TileShapeFields(TileLayout.SQUARE, sprite.grid());
        ObservableProperty<Integer> elevation = new ObservableProperty<>(0);
        JSpinner elevationSpinner = Widgets.createSpinner("Elevation", elevation, 0, SpriteLimits.MAX_DIMENSION);
        tilesetId.bind(id -> {
            Optional<Tileset> selectedTileset = findTileset.apply(id);
            shapeFields.setTileset(selectedTileset);
            elevationSpinner.setEnabled(
                    selectedTileset.filter(Tileset::isDimetric).isPresent());
        });
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Tileset",
                        Widgets.createComboBox(
                                "Tile set",
                                tilesetId,
                                tilesetIds,
                                id -> findTileset.apply(id).map(Tileset::name).orElse("New tileset")));
        if (shapeFields
                .addTo(form)
                .addRow("Elevation", elevationSpinner, Widgets.createMutedLabel("pixels"))
                .showDialog(workbench.getWindow(), "New Tilemap Layer", "Add")) {
            Operation operation = shapeFields
                    .withShape(TileOperations.NEW_LAYER)
                    .with(TileOperations.ELEVATION, elevationSpinner.isEnabled() ? elevation.get() : 0);
            OperationRunner.run(
                    editor,
                    document,
                    tilesetId.get() == Layer.NO_TILESET
                            ? operation
                            : operation.with(TileOperations.TILESET_ID, tilesetId.get()));
        }
    }

    void showElevationDialog(EditorDocument document) {
        int currentElevation = TileDocuments.getElevation(
                document.getSprite(), document.getSnapshot().layerId());
        ObservableProperty<Integer> elevation =
                new ObservableProperty<>(Math.clamp(currentElevation, 0, SpriteLimits.MAX_DIMENSION));
        if (new FormBuilder()
                .addRow(
                        "Elevation",
                        Widgets.createSpinner("Elevation", elevation, 0, SpriteLimits.MAX_DIMENSION),
                        Widgets.createMutedLabel("pixels above the ground layer"))
                .showDialog(workbench.getWindow(), "Layer Elevation", "OK")) {
            OperationRunner.run(
                    editor, document, TileOperations.SET_ELEVATION.with(TileOperations.ELEVATION, elevation.get()));
        }
    }

    void showConvertLayerDialog(EditorDocument document) {
        document.commitTransaction();
        DocumentSnapshot snapshot = document.getSnapshot();
        TileShapeFields shapeFields =
                new TileShapeFields(TileLayout.SQUARE, snapshot.sprite().grid());
        ObservableProperty<Boolean> matchTransformed = new ObservableProperty<>(true);
        JLabel summaryLabel = Widgets.withName(Widgets.createMutedLabel(" "), "Summary");
        CoalescingExecutor worker = editor.createCoalescingExecutor("Counting tiles");
        Supplier<Operation> conversion = () -> shapeFields
                .withShape(TileOperations.FROM_LAYER)
                .with(TileOperations.MATCH_TRANSFORMED, matchTransformed.get());
        Runnable updateSummary = () -> {
            Operation operation = conversion.get();
            worker.submit(() -> formatTileCount(operation, snapshot), summaryLabel::setText);
        };
        shapeFields.onChange(updateSummary);
        matchTransformed.bind(_ -> updateSummary.run());
        if (shapeFields
                .addTo(new FormBuilder())
                .addRow("", Widgets.createCheckBox("Match flipped and rotated tiles", matchTransformed))
                .addWideRow(summaryLabel)
                .showDialog(workbench.getWindow(), "Convert Layer to Tilemap", "Convert")) {
            OperationRunner.run(editor, document, conversion.get());
        }
    }

    void showMapFromFramesDialog(EditorDocument document) {
        Sprite sprite = document.getSprite();
        boolean isDimetric = TileLayout.DIMETRIC.supportsTileSize(sprite.width(), sprite.height())
                && !Composition.of(sprite, 0)
                        .renderIndexed(new Rect(0, sprite.height() - 1, 1, 1))
                        .isOpaqueAt(0, 0);
        ObservableProperty<TileLayout> layout =
                new ObservableProperty<>(isDimetric ? TileLayout.DIMETRIC : TileLayout.SQUARE);
        FormBuilder form = new FormBuilder()
                .addRow("Tiles", Widgets.createComboBox("Tiles", layout))
                .addWideRow(Widgets.createMutedLabel("Each frame becomes a " + sprite.width() + "×" + sprite.height()
                        + " tile of a new map, which opens in its own tab."));
        if (form.showDialog(workbench.getWindow(), "New Map from This Sprite", "Create")) {
            editor.getTasks()
                    .submitJob(
                            "Creating the map",
                            _ -> TileDocuments.fromFrames(sprite, layout.get()),
                            map -> editor.openDocument(new EditorDocument(editor.createUniqueTitle("Map"), map))
                                    .markUnsaved());
        }
    }

    private static String formatTileCount(Operation conversion, DocumentSnapshot snapshot) {
        try {
            Sprite tiled = conversion.computeUnvalidated(snapshot).snapshot().sprite();
            return "Unique tiles: "
                    + (tiled.getTileset(tiled.getLayer(snapshot.layerId()).tilesetId())
                                    .tiles()
                                    .size()
                            - 1);
        } catch (InvalidRequestException exception) {
            return String.valueOf(exception.getMessage());
        }
    }
}
