package inkstack.editor.tiles;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.TerrainTemplate;
import inkstack.document.tile.TileTemplate;
import inkstack.document.tile.TilemapConverter;
import inkstack.document.tile.TilesetEdits;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.operation.registry.OperationRegistry;
import inkstack.operation.tiles.TileDocuments;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileEditingTest {
    @TempDir
    Path userDataDirectory;

    private Editor editor;
    private ToolManager toolManager;

    @BeforeEach
    void createEditor() {
        editor = new Editor(userDataDirectory, Runnable::run);
        toolManager = ToolManager.of(editor);
        TileTools.install(toolManager, new ObservableProperty<>(4));
        new TileCommands(editor).install();
    }

    private EditorDocument openMap() {
        return editor.openDocument(new EditorDocument(
                "map",
                new TilemapConverter(TileLayout.SQUARE, 2, 1, false)
                        .applyTo(SpriteFixtures.createAnimation(parseImage("1234..", "......")), 0)));
    }

    private void dragTool(String toolId, PointerState start, PointerState end) {
        toolManager.selectTool(toolId);
        Gesture gesture = Objects.requireNonNull(toolManager.press(editor.getDocument(), start));
        gesture.drag(end);
        gesture.finish(end);
    }

    private IndexedImage flattenSprite() {
        SpriteFixtures.assertValid(editor.getSprite());
        return SpriteFixtures.flattenFrame(editor.getSprite(), 0);
    }

    @Test
    void stampsPickedAndFlippedTileAsOneUndoStep() {
        EditorDocument map = openMap();
        dragTool(
                "tile-stamp",
                PointerState.ofPixel(2, 0).withModifiers(false, false, true, false),
                PointerState.ofPixel(2, 0));
        editor.getCommands().run("tiles.flip-x");
        dragTool("tile-stamp", PointerState.ofPixel(0, 1), PointerState.ofPixel(5, 1));
        assertThat(flattenSprite()).isEqualTo(parseImage("1234..", "434343"));
        editor.getForeground().set(9);
        dragTool("pencil", PointerState.ofPixel(0, 1), PointerState.ofPixel(0, 1));
        assertThat(flattenSprite()).isEqualTo(parseImage("1239..", "939393"));
        map.undo();
        map.undo();
        assertThat(flattenSprite()).isEqualTo(parseImage("1234..", "......"));
    }

    @Test
    void tileEditSessionUpdatesTilemap() {
        EditorDocument map = openMap();
        getBrush().selectTiles(List.of(2));
        editor.getForeground().set(9);
        editor.getCommands().run("tiles.edit");
        dragTool("pencil", PointerState.ofPixel(0, 0), PointerState.ofPixel(0, 0));
        editor.getDocument()
                .editSprite("New color", tile -> tile.withPalette(tile.palette().withColor(4, 0xff123456)));
        editor.activateDocument(map);
        assertThat(editor.getDocuments()).containsExactly(map);
        assertThat(flattenSprite()).isEqualTo(parseImage("129g..", "......"));
        map.undo();
        assertThat(flattenSprite()).isEqualTo(parseImage("1234..", "......"));
    }

    @Test
    void testMapEditsTilesWithoutEnteringTheDocument() {
        EditorDocument map = openMap();
        map.editSnapshot("Terrain", OperationRegistry.get("tiles.new-terrain")::applyTo);
        Sprite original = map.getSprite();
        editor.getCommands().run("tiles.test-map");
        EditorDocument testMap = editor.getDocument();
        testMap.editSprite(
                "Paint",
                sprite ->
                        sprite.getTileset(0).withTileImage(2, parseImage("99")).writeToSprite(sprite));
        editor.activateDocument(map);
        assertThat(editor.getDocuments()).containsExactly(map);
        assertThat(flattenSprite()).isEqualTo(parseImage("1299..", "......"));
        assertThat(map.getSprite())
                .isEqualTo(original.getTileset(0)
                        .withTileImage(2, parseImage("99"))
                        .writeToSprite(original));
    }

    @Test
    void testMapWithAnotherLayerStaysOpen() {
        EditorDocument map = openMap();
        map.editSnapshot("Terrain", OperationRegistry.get("tiles.new-terrain")::applyTo);
        editor.getCommands().run("tiles.test-map");
        EditorDocument testMap = editor.getDocument();
        testMap.editSnapshot("Layer", OperationRegistry.get("layer.new")::applyTo);
        editor.activateDocument(map);
        assertThat(editor.getDocuments()).contains(testMap);
        assertThat(testMap.isModified()).isTrue();
    }

    @Test
    void transformKeepsTilemapPixelsOutsideTheCanvas() {
        EditorDocument map = openMap();
        map.editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(Rect.ofSize(4, 1))));
        toolManager.getTransformer(map).transformSelection("Move", placement -> placement.translate(-3, -1));
        assertThat(flattenSprite()).isEqualTo(parseImage("......", "......"));
        assertThat(map.getSnapshot().getCel().getPixels(new Rect(-3, -1, 4, 1))).isEqualTo(parseImage("1234"));

        // A new selection lifts the pixels from the cel again.
        map.editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(new Rect(-4, -1, 6, 1))));
        toolManager.getTransformer(map).transformSelection("Move", placement -> placement.translate(4, 2));
        assertThat(flattenSprite()).isEqualTo(parseImage("......", ".1234."));
    }

    @Test
    void brushBelongsToItsDocumentAndNotifiesListeners() {
        EditorDocument inactiveMap = openMap();
        EditorDocument activeMap = openMap();
        TileBrush.of(inactiveMap).selectTiles(List.of(2));
        assertThat(TileBrush.of(inactiveMap).getTiles()).containsExactly(2);
        assertThat(TileBrush.of(activeMap).getTiles()).containsExactly(1);

        List<List<Integer>> observedSelections = new ArrayList<>();
        editor.onChange(() -> observedSelections.add(getBrush().getTiles()));
        TileBrush.of(activeMap).selectTiles(List.of(2, 1));
        assertThat(observedSelections).contains(List.of(2, 1));
    }

    @Test
    void transformGrowsDimetricMap() {
        IndexedImage tile = parseImage("...11...", ".122331.", ".144551.", "...11...");
        Tileset tileset = TilesetEdits.createEmptyTileset(
                        SpriteFixtures.createAnimation(tile), "Tiles", TileLayout.DIMETRIC, 8, 4)
                .append(List.of(tile));
        EditorDocument map = editor.openDocument(new EditorDocument(
                "map",
                TilesetEdits.createTilemapSprite(
                        SpriteFixtures.createAnimation(tile), tileset, TileGrid.createFilled(1, 1, 1))));
        map.editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(Rect.ofSize(8, 4))));
        toolManager.getTransformer(map).transformSelection("Move", placement -> placement.translate(-11, 5));
        assertThat(map.getSnapshot().getCel().getPixels(new Rect(-11, 5, 8, 4))).isEqualTo(tile);
    }

    @Test
    void paintingWrapsOnTheDiamond() {
        editor.openDocument(new EditorDocument("tile", Sprite.createBlank(8, 4, AsciiImages.PALETTE, 0)));
        editor.getCommands().run("tiles.wrap");
        dragTool("pencil", PointerState.ofPixel(0, 0), PointerState.ofPixel(4, 0));
        assertThat(flattenSprite()).isEqualTo(parseImage("...11...", "........", "....111.", "........"));
    }

    @Test
    void boxToolShadesThreeFacesFromRamp() {
        editor.openDocument(new EditorDocument(
                "tile",
                Sprite.createBlank(8, 8, AsciiImages.PALETTE, 0)
                        .withColorScheme(ColorScheme.NONE.withRamps(List.of(new Ramp("Wood", List.of(3, 2, 1)))))));
        dragTool(
                "tile-box",
                PointerState.ofPixel(0, 0).withPosition(4, 8),
                PointerState.ofPixel(0, 0).withPosition(4, 4));
        assertThat(flattenSprite())
                .isEqualTo(parseImage(
                        "...11...",
                        ".111111.",
                        "21111113",
                        "22211333",
                        "22223333",
                        "22223333",
                        ".222333.",
                        "...23..."));
    }

    @Test
    void dimetricTilemapRoundTripsThroughFile() {
        Sprite grass = SpriteFixtures.createAnimation(
                TileTemplate.DIAMOND.createImage(8, new DimetricFaceColors(7, 7, 7), 0),
                TileTemplate.DIAMOND.createImage(8, new DimetricFaceColors(9, 9, 9), 0));
        editor.openDocument(new EditorDocument("map", TileDocuments.fromFrames(grass, TileLayout.DIMETRIC)));
        editor.getDocument()
                .editSprite(
                        "Terrain",
                        sprite -> TilesetEdits.setAnimation(
                                new TerrainTemplate("Water", TerrainSet.Kind.CORNER, 2, 1, OptionalInt.empty())
                                        .addTo(sprite.getTileset(0))
                                        .writeToSprite(sprite),
                                0,
                                List.of(2, 3),
                                150));
        dragTool("tile-terrain", PointerState.ofPixel(30, 12), PointerState.ofPixel(40, 16));
        IndexedImage flattened = flattenSprite();
        editor.getCommands().run("tiles.template.block");
        assertThat(flattenSprite().crop(flattened.getBounds().translate(0, 4))).isEqualTo(flattened);
        dragTool("tile-stamp", PointerState.ofPixel(20, 20), PointerState.ofPixel(20, 20));
        Path file = userDataDirectory.resolve("map.aseprite");
        AsepriteWriter.save(editor.getSprite(), file);
        Sprite reloaded = AsepriteReader.read(file);
        assertThat(flattenSprite().getUsedIndices().stream()).contains(7, 9, 1);
        assertThat(SpriteFixtures.flattenFrame(reloaded, 0)).isEqualTo(flattenSprite());
        assertThat(reloaded.tilesets()).isEqualTo(editor.getSprite().tilesets());
    }

    private TileBrush getBrush() {
        return TileBrush.of(editor.getDocument());
    }
}
