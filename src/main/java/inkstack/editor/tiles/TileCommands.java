package inkstack.editor.tiles;

import static inkstack.operation.OperationParameters.INDEX;

import inkstack.document.Tileset;
import inkstack.document.tile.TileTemplate;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.operation.tiles.TileOperations;
import inkstack.raster.Orientation;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The Tiles menu commands that open no dialog. */
public final class TileCommands {
    /** The menu position of the commands that add tiles. */
    public static final MenuPosition ADD_TILE_POSITION = Menu.TILES.getSubmenuPosition(30, "Add Tile");
    /** The menu position of the dimetric grid options. */
    public static final MenuPosition DIMETRIC_OPTIONS_POSITION = Menu.TILES.getGroupPosition(60);

    private final Editor editor;

    public TileCommands(Editor editor) {
        this.editor = editor;
    }

    public void install() {
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(editor, TileOperations.TO_PIXELS)
                                .setMenuPosition(Menu.TILES.getGroupPosition(20)),
                        createTilesetCommand(TileOperations.ADD_BLANK, this::addTiles)
                                .setMenuPosition(ADD_TILE_POSITION),
                        createSelectedTilesCommand(TileOperations.DUPLICATE, this::addTiles)
                                .setMenuPosition(ADD_TILE_POSITION),
                        createSelectedTilesCommand(
                                        "tiles.edit",
                                        "Edit Tile in Its Own Tab",
                                        (document, tileset) -> TileEditSession.openTile(
                                                editor,
                                                document,
                                                tileset,
                                                TileBrush.of(document)
                                                        .getTiles()
                                                        .getFirst()))
                                .setIcon("tile-edit")
                                .setMenuPosition(Menu.TILES.getGroupPosition(30)),
                        createSelectedTilesCommand(
                                        TileOperations.DELETE,
                                        (document, operation) -> OperationRunner.run(editor, document, operation))
                                .setIcon("trash")
                                .setMenuPosition(Menu.TILES.getGroupPosition(30)),
                        createTilesetCommand(
                                        "tiles.test-map",
                                        "Edit Terrain in a Test Map",
                                        (document, tileset) -> TileEditSession.openTestMap(
                                                editor,
                                                document,
                                                tileset,
                                                TileBrush.of(document)
                                                        .getTerrain()
                                                        .orElseThrow()))
                                .setEnabledCondition(document ->
                                        TileBrush.of(document).getTerrain().isPresent())
                                .setMenuPosition(Menu.TILES.getGroupPosition(40)),
                        createTilesetCommand(TileOperations.DELETE_TERRAIN, this::deleteTerrain)
                                .setEnabledCondition(document ->
                                        TileBrush.of(document).getTerrain().isPresent())
                                .setMenuPosition(Menu.TILES.getGroupPosition(40)));
        addTemplateCommands();
        addStepCommand("previous", "Previous Tile", "alt OPEN_BRACKET", -1);
        addStepCommand("next", "Next Tile", "alt CLOSE_BRACKET", 1);
        addOrientCommand("flip-x", "Flip Stamp Horizontally", "shift alt H", Orientation.FLIP_HORIZONTAL);
        addOrientCommand("flip-y", "Flip Stamp Vertically", "shift alt V", Orientation.FLIP_VERTICAL);
        addOrientCommand("turn", "Rotate Stamp Clockwise", "shift alt R", Orientation.CLOCKWISE);
        addDimetricToggle("grid", "2:1 Grid", DimetricGridSettings::grid, DimetricGridSettings::withGrid);
        addDimetricToggle("snap", "Snap Lines to 2:1", DimetricGridSettings::snap, DimetricGridSettings::withSnap);
        addDimetricToggle(
                        "wrap",
                        "Wrap Painting on the Diamond",
                        DimetricGridSettings::wrap,
                        DimetricGridSettings::withWrap)
                .setEnabledCondition(document -> document.getSprite().tilesets().isEmpty());
    }

    /** Creates a command that is enabled while there is a current tileset. */
    public Command createTilesetCommand(String id, String label, BiConsumer<EditorDocument, Tileset> action) {
        return Command.of(
                        id,
                        label,
                        document -> action.accept(
                                document, TileBrush.of(document).getTileset().orElseThrow()))
                .setEnabledCondition(
                        document -> TileBrush.of(document).getTileset().isPresent());
    }

    /** Creates a command whose {@code action} receives {@code operation} with the current tileset as an argument. */
    public Command createTilesetCommand(Operation operation, BiConsumer<EditorDocument, Operation> action) {
        return createTilesetCommand(
                operation.getId(),
                operation.getLabel(),
                (document, tileset) ->
                        action.accept(document, operation.with(TileOperations.TILESET_ID, tileset.id())));
    }

    /** Creates a command that is enabled while tiles are selected. */
    public Command createSelectedTilesCommand(String id, String label, BiConsumer<EditorDocument, Tileset> action) {
        return createTilesetCommand(id, label, action)
                .setEnabledCondition(document -> TileBrush.of(document).hasTiles());
    }

    /** Creates a command whose {@code action} receives {@code operation} with the selected tiles as an argument. */
    private Command createSelectedTilesCommand(Operation operation, BiConsumer<EditorDocument, Operation> action) {
        return createTilesetCommand(
                        operation,
                        (document, tilesetOperation) -> action.accept(
                                document,
                                tilesetOperation.with(
                                        TileOperations.TILES,
                                        TileBrush.of(document).getTiles())))
                .setEnabledCondition(document -> TileBrush.of(document).hasTiles());
    }

    private void addStepCommand(String id, String label, String shortcut, int delta) {
        editor.getCommands()
                .add(createSelectedTilesCommand(
                                "tiles." + id,
                                label,
                                (document, tileset) -> TileBrush.of(document)
                                        .selectTiles(List.of(1
                                                + Math.floorMod(
                                                        TileBrush.of(document)
                                                                        .getTiles()
                                                                        .getFirst()
                                                                - 1
                                                                + delta,
                                                        tileset.tiles().size() - 1))))
                        .setShortcuts(shortcut)
                        .setMenuPosition(Menu.TILES.getSubmenuPosition(50, "Stamp")));
    }

    /**
     * Adds the template commands. With a dimetric tileset a template becomes a new tile; without a tileset it is drawn
     * on the current layer.
     */
    private void addTemplateCommands() {
        for (TileTemplate template : TileTemplate.values()) {
            String id = "tiles.template." + template.getKey();
            editor.getCommands()
                    .add(Command.of(id, template.getLabel(), document -> applyTemplate(document, template))
                            .setEnabledCondition(document -> TileBrush.of(document)
                                    .getTileset()
                                    .map(Tileset::isDimetric)
                                    .orElse(true))
                            .setMenuPosition(Menu.TILES.getSubmenuPosition(30, "Dimetric Template")));
        }
    }

    private void applyTemplate(EditorDocument document, TileTemplate template) {
        Optional<Tileset> tileset = TileBrush.of(document).getTileset();
        Operation operation = OperationRunner.withActiveColors(
                editor,
                document,
                (tileset.isPresent() ? TileOperations.ADD_TEMPLATE : TileOperations.DRAW_TEMPLATE)
                        .with(TileOperations.TEMPLATE, template));
        if (tileset.isPresent()) {
            addTiles(
                    document,
                    operation.with(TileOperations.TILESET_ID, tileset.get().id()));
        } else {
            OperationRunner.run(editor, document, operation.withUndoLabel(template.getLabel()));
        }
    }

    /** Runs an operation that appends tiles, and selects them. */
    private void addTiles(EditorDocument document, Operation operation) {
        int tilesetId = operation.getArguments().get(TileOperations.TILESET_ID);
        int previousCount = document.getSprite().getTileset(tilesetId).tiles().size();
        OperationRunner.run(
                editor,
                document,
                operation,
                result -> TileBrush.of(document)
                        .selectTiles(IntStream.range(
                                        previousCount,
                                        result.snapshot()
                                                .sprite()
                                                .getTileset(tilesetId)
                                                .tiles()
                                                .size())
                                .boxed()
                                .toList()));
    }

    private void deleteTerrain(EditorDocument document, Operation operation) {
        OperationRunner.run(
                editor,
                document,
                operation.with(
                        INDEX,
                        TileBrush.of(document)
                                .getTerrains()
                                .indexOf(TileBrush.of(document).getTerrain().orElseThrow())));
    }

    private void addOrientCommand(String id, String label, String shortcut, Orientation orientation) {
        editor.getCommands()
                .add(Command.of(
                                "tiles." + id,
                                label,
                                document -> TileBrush.of(document).orientStamp(orientation))
                        .setShortcuts(shortcut)
                        .setIcon("tile-" + id)
                        .setEnabledCondition(document -> TileBrush.of(document).canOrientStamp(orientation))
                        .setMenuPosition(Menu.TILES.getSubmenuPosition(50, "Stamp")));
    }

    private Command addDimetricToggle(
            String id,
            String label,
            Predicate<DimetricGridSettings> getter,
            BiFunction<DimetricGridSettings, Boolean, DimetricGridSettings> setter) {
        Function<EditorDocument, DimetricGridSettings> settings =
                document -> document.getSprite().getSetting(DimetricGridSettings.SETTING);
        Command command = Command.of(
                        "tiles." + id,
                        label,
                        document -> document.setViewSetting(
                                DimetricGridSettings.SETTING,
                                setter.apply(settings.apply(document), !getter.test(settings.apply(document)))))
                .setCheckedCondition(document -> getter.test(settings.apply(document)))
                .setMenuPosition(DIMETRIC_OPTIONS_POSITION);
        editor.getCommands().add(command);
        return command;
    }
}
