package inkstack.ui.tiles;

import inkstack.document.SpriteLimits;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tiles.TileBrush;
import inkstack.editor.tiles.TileCommands;
import inkstack.editor.tiles.TileTools;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.operation.tiles.TileOperations;
import inkstack.ui.tools.OptionsBar;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;

/** Installs the Tiles menu, the tile tools, the 2:1 guides, and the panel that is shown for a sprite with tilesets. */
public final class TilesFeature {
    private TilesFeature() {}

    public static void install(Workbench workbench, OptionsBar optionsBar) {
        Editor editor = workbench.getEditor();
        addCommands(workbench);
        ToolManager toolManager = ToolManager.of(editor);
        ObservableProperty<Integer> boxHeight = editor.getPreferences().createIntProperty("tiles.box-height", 8);
        TileTools.install(toolManager, boxHeight);
        optionsBar.addGroup(
                tool -> tool.id().equals("tile-box"),
                () -> List.of(
                        Widgets.createMutedLabel("Height"), Widgets.createSpinner("Box height", boxHeight, 0, 1024)));

        workbench.getCanvas().addOverlay(new DimetricGridOverlay(editor));
        editor.watchValue(
                () -> editor.getSprite().getSetting(DimetricGridSettings.SETTING),
                _ -> workbench.getCanvas().repaintAll());
        editor.onChange(() -> {
            // The canvas repaints only the sprite's dirty region, which excludes the diamond's adjacent copies.
            if (editor.getSprite().getSetting(DimetricGridSettings.SETTING).wrap()) {
                workbench.getCanvas().repaintAll();
            }
        });
        editor.watchValue(() -> editor.getSnapshot().layerId(), _ -> {
            if (editor.getSprite().getSetting(DimetricGridSettings.SETTING).grid()) {
                workbench.getCanvas().repaintAll();
            }
        });

        Workbench.DockedPanel panel =
                workbench.addDockedPanel(Workbench.DockPosition.RIGHT_BOTTOM, "Tiles", () -> new TilesPanel(editor));
        editor.watchValue(() -> !editor.getSprite().tilesets().isEmpty(), hasTilesets -> {
            panel.setAvailable(hasTilesets);
            if (hasTilesets) {
                panel.reveal();
            }
        });
    }

    private static void addCommands(Workbench workbench) {
        Editor editor = workbench.getEditor();
        TilemapDialogs mapDialogs = new TilemapDialogs(workbench);
        TilesetDialogs tilesetDialogs = new TilesetDialogs(workbench);
        TileCommands tileCommands = new TileCommands(editor);
        editor.getCommands()
                .add(
                        Command.of("tiles.new-tile", "New Dimetric Tile…", mapDialogs::showNewTileDialog)
                                .allowWithoutDocument()
                                .setMenuPosition(Menu.TILES.getGroupPosition(10)),
                        Command.of("tiles.new-map", "New Tilemap…", mapDialogs::showNewMapDialog)
                                .allowWithoutDocument()
                                .setMenuPosition(Menu.TILES.getGroupPosition(10)),
                        Command.of(
                                        "tiles.from-frames",
                                        "New Map from This Sprite…",
                                        mapDialogs::showMapFromFramesDialog)
                                .setEnabledCondition(document ->
                                        TileBrush.of(document).getTileset().isEmpty())
                                .setMenuPosition(Menu.TILES.getGroupPosition(10)),
                        OperationRunner.createDialogCommand(
                                        TileOperations.NEW_LAYER,
                                        document -> mapDialogs.showNewLayerDialog(
                                                document, TileBrush.of(document).getTileset()))
                                .setMenuPosition(Menu.TILES.getGroupPosition(20)),
                        OperationRunner.createDialogCommand(
                                        TileOperations.SET_ELEVATION, mapDialogs::showElevationDialog)
                                .setMenuPosition(Menu.TILES.getGroupPosition(20)),
                        OperationRunner.createDialogCommand(
                                        TileOperations.FROM_LAYER, mapDialogs::showConvertLayerDialog)
                                .setMenuPosition(Menu.TILES.getGroupPosition(20)),
                        tileCommands
                                .createSelectedTilesCommand(
                                        "tiles.new-terrain",
                                        "New Terrain…",
                                        (document, tileset) -> TerrainDialog.showDialog(workbench, document, tileset))
                                .setMenuPosition(Menu.TILES.getGroupPosition(40)));
        tileCommands.install();
        editor.getCommands()
                .add(
                        tileCommands
                                .createTilesetCommand(
                                        "tiles.add-file",
                                        "From a File…",
                                        (document, tileset) ->
                                                new TileImporter(workbench).importFile(document, tileset))
                                .setMenuPosition(TileCommands.ADD_TILE_POSITION),
                        tileCommands
                                .createSelectedTilesCommand(
                                        "tiles.animate", "Animate Tiles…", tilesetDialogs::showAnimationDialog)
                                .setMenuPosition(Menu.TILES.getGroupPosition(30)),
                        tileCommands
                                .createTilesetCommand(
                                        "tiles.properties", "Tileset Properties…", tilesetDialogs::showPropertiesDialog)
                                .setMenuPosition(Menu.TILES.getGroupPosition(30)),
                        tileCommands
                                .createTilesetCommand(
                                        TileOperations.DELETE_TILESET,
                                        (document, operation) -> OperationRunner.run(editor, document, operation))
                                .setMenuPosition(Menu.TILES.getGroupPosition(30)),
                        Command.of(
                                        "tiles.grid-size",
                                        "Diamond Size…",
                                        document -> showDiamondSizeDialog(workbench, document))
                                .setMenuPosition(TileCommands.DIMETRIC_OPTIONS_POSITION));
    }

    private static void showDiamondSizeDialog(Workbench workbench, EditorDocument document) {
        ObservableProperty<Integer> width = new ObservableProperty<>(
                DimetricGridSettings.getGroundBounds(document.getSprite()).width());
        JSpinner spinner = Widgets.createSpinner("Width", width, 4, SpriteLimits.MAX_DIMENSION);
        ((SpinnerNumberModel) spinner.getModel()).setStepSize(4);
        if (new FormBuilder()
                .addRow("Width", spinner, Widgets.createMutedLabel("pixels, a multiple of 4"))
                .showDialog(workbench.getWindow(), "Diamond Size", "OK")) {
            document.setViewSetting(
                    DimetricGridSettings.SETTING,
                    document.getSprite()
                            .getSetting(DimetricGridSettings.SETTING)
                            .withWidth(width.get()));
        }
    }
}
