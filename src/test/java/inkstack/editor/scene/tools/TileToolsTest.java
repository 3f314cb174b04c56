package inkstack.editor.scene.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.editor.SceneDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.SceneToolFixture;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.runtime.PathCurve;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileToolsTest {
    @TempDir
    Path directory;

    private SceneToolFixture fixture;
    private AssetCatalog catalog;

    /** 4×3 tiles of 16 texels. Tile 3 is half transparent, tile 7 is blank, and the others are opaque. */
    private SheetSelection sheet;

    @BeforeEach
    void openScene() {
        fixture = new SceneToolFixture(directory.resolve("data"), "");
        catalog = new AssetCatalog(fixture.editor, fixture.assets);
        sheet = SheetFixtures.saveSheet(
                directory.resolve("tiles.aseprite"),
                8,
                "1122334.",
                "1122334.",
                "223344..",
                "223344..",
                "33441122",
                "33441122");
    }

    @AfterEach
    void closeScene() {
        fixture.close();
    }

    private void selectTiles(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        catalog.getSelection()
                .set(Optional.of(sheet.selectCells(new Point(firstColumn, firstRow), new Point(lastColumn, lastRow))));
    }

    private void dragCells(SceneTool tool, int fromX, int fromZ, int toX, int toZ, String modifiers)
            throws InterruptedException {
        fixture.dragTool(
                tool, new Vector3(fromX + 0.5, 0, fromZ + 0.5), new Vector3(toX + 0.5, 0, toZ + 0.5), modifiers);
    }

    private void paintCells(TileTool.Mode mode, int fromX, int fromZ, int toX, int toZ) throws InterruptedException {
        dragCells(new TileTool(catalog, mode), fromX, fromZ, toX, toZ, "");
    }

    /** Returns each row as hexadecimal digits, with a dot for -1. */
    private List<String> formatGrid(String nodeName, Parameter<IntGrid> property) {
        IntGrid grid = fixture.getNode(nodeName).get(property);
        return IntStream.range(0, grid.getRowCount())
                .mapToObj(row -> IntStream.range(0, grid.getColumnCount())
                        .map(column -> grid.get(column, row, -1))
                        .mapToObj(value -> value < 0 ? "." : Integer.toHexString(value))
                        .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void createsTheMapAndGrowsItWithoutMovingItsCells() throws InterruptedException {
        selectTiles(1, 0, 1, 0);
        paintCells(TileTool.Mode.PENCIL, 0, 0, 2, 0);
        selectTiles(2, 0, 2, 0);
        paintCells(TileTool.Mode.PENCIL, -2, -1, -2, -1);
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("2....", "..111");
        assertThat(fixture.getPosition("ground")).isEqualTo(new Vector3(-2, 0, -1));
        fixture.document.undo();
        fixture.document.undo();
        assertThat(fixture.document.getScene().getNodes()).isEmpty();
    }

    @Test
    void rectangleRetainsTheBorderAndFillStopsAtOtherTiles() throws InterruptedException {
        selectTiles(0, 0, 2, 2);
        paintCells(TileTool.Mode.RECTANGLE, 2, 1, -2, -2);
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("01112", "45556", "45556", "8999a");
        selectTiles(3, 2, 3, 2);
        paintCells(TileTool.Mode.FILL, 0, 0, 0, 0);
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("01112", "4bbb6", "4bbb6", "8999a");
    }

    @Test
    void transparentTilesLieOverTheGroundAndAreErasedFirst() throws InterruptedException {
        selectTiles(3, 0, 3, 1);
        paintCells(TileTool.Mode.PENCIL, 0, 0, 0, 0);
        assertThat(formatGrid("details", NodeProperties.TILES)).containsExactly("3");
        selectTiles(1, 0, 1, 0);
        paintCells(TileTool.Mode.RECTANGLE, 0, 0, 1, 0);
        assertThat(fixture.document.getScene().getNodes())
                .extracting(SceneNode::getName)
                .containsExactly("ground", "details");
        paintCells(TileTool.Mode.ERASER, 0, 0, 0, 0);
        assertThat(fixture.document.getScene().findNode("details")).isEmpty();
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("11");
        paintCells(TileTool.Mode.ERASER, 0, 0, 0, 0);
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly(".1");
    }

    @Test
    void terrainCarriesNodesAndAnotherSheetRetainsItsHeight() throws InterruptedException {
        selectTiles(1, 0, 1, 0);
        paintCells(TileTool.Mode.RECTANGLE, 0, 0, 3, 0);
        dragCells(StampTool.forLights(), 1, 0, 1, 0, "");
        dragCells(new TerrainTool(), 2, 0, 5, 0, "");
        dragCells(new TerrainTool(), 0, 0, 1, 0, "ctrl");
        assertThat(formatGrid("ground", NodeProperties.HEIGHTS)).containsExactly("0011");
        assertThat(formatGrid("ground", NodeProperties.SLOPES)).containsExactly("0200");
        assertThat(fixture.getPosition("light")).isEqualTo(new Vector3(1.5, 1.75, 0.5));

        catalog.getSelection().set(Optional.of(SheetFixtures.saveSheet(directory.resolve("sand.aseprite"), 16, "2")));
        Vector3 top = new Vector3(3.5, 0.5, 0.5);
        fixture.dragTool(new TileTool(catalog, TileTool.Mode.PENCIL), top, top, "");
        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("111.");
        assertThat(fixture.view.getWorld().getGroundHeight(3.5, 0.5)).isEqualTo(0.5);
        assertThat(fixture.view.getWorld().listErrors()).isEmpty();
        assertThat(fixture.view
                        .getWorld()
                        .getNode("ground-2")
                        .findMaterial("side")
                        .getColor())
                .isEqualTo(0xff8f563b);
    }

    @Test
    void wallsEncloseARoomAndThePencilPaintsTheirSides() throws InterruptedException {
        selectTiles(1, 0, 1, 1);
        dragCells(new WallTool(catalog), 0, 0, 3, 2, "");
        assertThat(formatGrid("walls", NodeProperties.TILES)).containsExactly("1111", "1..1", "1111");
        assertThat(fixture.view.getWorld().getGroundHeight(0.5, 1.5)).isEqualTo(1);
        selectTiles(2, 0, 2, 0);
        Vector3 face = new Vector3(1.5, 0.5, 3);
        fixture.dragTool(new TileTool(catalog, TileTool.Mode.PENCIL), face, face, "");
        assertThat(formatGrid("walls", NodeProperties.SIDES)).containsExactly("5555", "5..5", "5255");
    }

    @Test
    void houseCoversTheFootprintAndFacesTheCamera() throws InterruptedException {
        fixture.view.setCamera(fixture.view.getCamera().addAngles(90, 0));
        selectTiles(0, 0, 2, 2);
        dragCells(new CuboidTool(catalog, true), 0, 0, 1, 3, "");
        SceneNode house = fixture.getNode("house");
        assertThat(fixture.getPosition("house")).isEqualTo(new Vector3(1, 0, 2));
        assertThat(house.get(NodeProperties.YAW)).isEqualTo(90);
        assertThat(house.get(NodeProperties.SIZE)).isEqualTo(new Vector3(4, 1, 2));
        assertThat(house.get(NodeProperties.MATERIALS))
                .extracting(material -> material.get(SourceProperties.RECT))
                .containsExactly(new Rect(0, 32, 48, 16), new Rect(16, 32, 16, 16), new Rect(16, 8, 16, 16));
    }

    @Test
    void rejectsAMapBeyondTheSizeLimit() {
        CellGrid grid = CellGrid.of(Scene.EMPTY, sheet.cellSize(), 0);
        assertThatThrownBy(() -> TileEdits.paintTiles(
                        Scene.EMPTY, grid, List.of(Point.ORIGIN, new Point(1024, 0)), sheet, _ -> Point.ORIGIN))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("1025×1");
    }

    @Test
    void oneCellEditSharesEveryOtherRow() {
        IntGrid original = IntGrid.of(1024, 1024, (_, _) -> 1);
        SceneNode node = SceneNode.of(NodeType.TILEMAP).with(NodeProperties.TILES, original);
        TileMapBuilder builder = new TileMapBuilder(node, 16);
        builder.setCell(new CellGrid(node, 16).getCenter(new Point(5, 9)), new TileMapBuilder.Cell(2, -1, 0, 0));
        IntGrid edited = builder.buildNode().orElseThrow().get(NodeProperties.TILES);
        assertThat(edited.get(5, 9, -1)).isEqualTo(2);
        assertThat(original.get(5, 9, -1)).isEqualTo(1);
        assertThat(edited.countUnsharedRows(original)).isEqualTo(1);

        SceneDocument document = new SceneDocument("map", Scene.EMPTY.addNode(node));
        document.editScene("Paint", scene -> scene.mapNodes(map -> map.with(NodeProperties.TILES, edited)));
        // One row takes 4,096 bytes, and the whole grid 4 MiB.
        assertThat(document.getHistory().getTotalBytes()).isBetween(4096L, 16_384L);
    }

    @Test
    void straightRoadHasItsWidthAndAPathOnItsCenterLine() throws InterruptedException {
        selectTiles(1, 0, 1, 0);
        RoadTool tool = new RoadTool(catalog);
        tool.getWidthCells().set(2);

        dragCells(tool, 0, 0, 7, 0, "");

        assertThat(formatGrid("ground", NodeProperties.TILES)).containsExactly("111111111", "111111111");
        assertThat(fixture.getPosition("ground")).isEqualTo(new Vector3(-1, 0, -1));
        assertThat(new PathCurve(fixture.getNode("road")).getLength()).isCloseTo(7, Offset.offset(1e-6));
        assertThat(fixture.getNode("road").get(NodeProperties.CLOSED)).isFalse();
        assertThat(fixture.document.getScene().getNodes())
                .filteredOn(node -> RoadTool.isPaintedRoad(node, fixture.document.getScene()))
                .containsExactly(fixture.getNode("road"));
        fixture.document.undo();
        assertThat(fixture.document.getScene().getNodes()).isEmpty();
    }

    @Test
    void roadThatReturnsToItsStartIsACircuitOnItsTiles() throws InterruptedException {
        selectTiles(1, 0, 1, 0);
        fixture.renderFrame();
        Gesture gesture = new RoadTool(catalog).press(fixture.view, fixture.getPointerAt(new Vector3(-8, 0, -8), ""));
        for (Vector3 corner : List.of(new Vector3(8, 0, -8), new Vector3(8, 0, 8), new Vector3(-8, 0, 8))) {
            gesture.drag(fixture.getPointerAt(corner, ""));
        }
        gesture.finish(fixture.getPointerAt(new Vector3(-8, 0, -7), ""));

        IntGrid tiles = fixture.getNode("ground").get(NodeProperties.TILES);
        Vector3 origin = fixture.getPosition("ground");
        assertThat(fixture.getNode("road").get(NodeProperties.CLOSED)).isTrue();
        assertThat(new PathCurve(fixture.getNode("road")).getPoints())
                .allMatch(point -> tiles.get((int) (point.x() - origin.x()), (int) (point.z() - origin.z()), -1) == 1);
        assertThat(tiles.get((int) -origin.x(), (int) -origin.z(), 0))
                .as("the infield")
                .isEqualTo(-1);
    }

    @Test
    void stampedPartIsNamedByItsCellUntilTheUserRenamesOne() throws InterruptedException {
        StampTool tool = StampTool.forAssets(catalog);
        selectTiles(1, 2, 1, 2);
        dragCells(tool, 0, 0, 0, 0, "");
        dragCells(tool, 2, 0, 2, 0, "");
        fixture.document.editScene(
                "Rename",
                scene -> scene.renameNode(fixture.getNode("tiles-c2r3").id(), "pond"));
        dragCells(tool, 4, 0, 4, 0, "");
        selectTiles(0, 0, 0, 0);
        dragCells(tool, 6, 0, 6, 0, "");

        assertThat(fixture.document.getScene().getNodes())
                .extracting(node -> node.getName())
                .containsExactly("pond", "tiles-c2r3-2", "pond-2", "tiles-c1r1");
    }
}
