package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import inkstack.testing.SpriteFixtures;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JList;
import javax.swing.ListModel;
import org.junit.jupiter.api.Test;

/** Tests the dimetric tile workflow: drawing a tile, painting terrain and walls, and exporting a Tiled map. */
class DimetricTilesWorkflowTest extends AbstractWorkflowTest {
    private static final int GRASS = 12;
    private static final int WATER = 17;
    private static final int STONE = 21;
    private static final int WALL_TILE = 5;

    @Test
    void drawsAndExportsDimetricMap() throws IOException {
        drawGrass();
        runCommand("tiles.from-frames");
        confirmDialog(waitForDialog("New Map from This Sprite"), "Create");
        awaitCanvas();
        paintLake();
        walkBehindAWall();
        exportForTiled();
    }

    private void drawGrass() {
        runCommand("tiles.new-tile");
        confirmDialog(waitForDialog("New Dimetric Tile"), "Create");
        awaitCanvas();
        selectPanel("Style");
        pressShortcut("G");
        paintPath(GRASS, 16, 8);
        int green = getActiveSprite().palette().get(GRASS);
        waitUntil("the field", () -> countPreviewPixels(color -> color == green) > 20 * 256);

        pressShortcut("B");
        paintPath(getActiveSprite().transparentIndex(), 7, 4);
        paintPath(GRASS, 24, 3);
        waitUntil(
                "both faults",
                () -> getFindingsText().contains("a gap of 1 pixel")
                        && getFindingsText().contains("overlaps its neighbors by 1 pixel"));
        pressShortcut("ctrl Z");
        pressShortcut("ctrl Z");

        runCommand("tiles.snap");
        pressShortcut("L");
        paintPath(GRASS + 1, 8, 6, 17, 9);
        IndexedImage tile = SpriteFixtures.flattenFrame(getActiveSprite(), 0);
        assertThat(IntStream.range(0, 8))
                .as("a line at 2:1")
                .allMatch(step -> tile.get(8 + step, 6 + step / 2) == GRASS + 1);
    }

    private void paintLake() {
        addTemplate(WATER, "diamond");
        Stream.of("block", "slope-left", "wall-left").forEach(shape -> addTemplate(STONE, shape));
        selectTile(2);
        runCommand("tiles.new-terrain");
        confirmDialog(waitForDialog("New Terrain"), "Add");
        assertThat(getTileset().metadata().terrains()).hasSize(1);
        dragThroughPixels(64, 96, 96, 96);
        IndexedImage map = SpriteFixtures.flattenFrame(getActiveSprite(), 0);
        assertThat(IntStream.rangeClosed(64, 96))
                .as("a level drag makes one lake")
                .allMatch(x -> IntStream.range(80, 112).anyMatch(y -> map.get(x, y) == WATER));

        runOnEventThread(() -> editor.getForeground().set(WATER));
        pressShortcut("shift CLOSE_BRACKET");
        runCommand("cycle.add");
        int foam = getActiveSprite().palette().get(WATER + 1);
        waitUntil("the water to cycle", () -> editor.getDisplayedPalette().get(WATER) == foam);
    }

    private void walkBehindAWall() {
        runCommand("tiles.new-layer");
        confirmDialog(waitForDialog("New Tilemap Layer"), "Add");
        selectTile(WALL_TILE);
        dragThroughPixels(240, 96, 128, 152);
        IntPredicate isWalkerColor = color -> Argb.red(color) > 250 && Argb.green(color) > 235;
        waitUntil("the walker", () -> countPreviewPixels(isWalkerColor) > 50);
        long unoccludedCount = queryOnEventThread(() -> countPreviewPixels(isWalkerColor));
        robot.click(findPreviewComponent());
        robot.pressKey(KeyEvent.VK_S);
        try {
            waitUntil("the wall to hide the walker", () -> countPreviewPixels(isWalkerColor) < unoccludedCount / 2);
        } finally {
            robot.releaseKey(KeyEvent.VK_S);
        }
        pressShortcut("ESCAPE");
    }

    private void exportForTiled() throws IOException {
        String originalTmx = exportTmx("before.tmx");
        assertThat(originalTmx).contains("orientation=\"isometric\"");
        Sprite map = getActiveSprite();
        assertThat(renderTmx(originalTmx, "before-tiles.png", map))
                .isEqualTo(Composition.of(map, 0).renderArgb().getPixels());
        addTemplate(GRASS, "slab");
        assertThat(exportTmx("after.tmx").replace("after", "before")).isEqualTo(originalTmx);
    }

    /**
     * Renders a TMX map as Tiled does: each tile is anchored on its cell's diamond, ids start at 1, and the sheet is in
     * row-major order.
     */
    private int[] renderTmx(String tmx, String sheetName, Sprite map) throws IOException {
        BufferedImage sheet = ImageIO.read(tempDirectory.resolve(sheetName).toFile());
        int height = getTileset().getTileHeight();
        int columns = sheet.getWidth() / 32;
        BufferedImage image = new BufferedImage(map.width(), map.height(), BufferedImage.TYPE_INT_ARGB);
        Pattern.compile("csv\">([^<]*)").matcher(tmx).results().forEach(layer -> {
            int[] cells = Arrays.stream(layer.group(1).strip().split(",\\s*", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            IntStream.range(0, cells.length)
                    .filter(index -> cells[index] > 0)
                    .forEach(index -> image.getGraphics()
                            .drawImage(
                                    sheet.getSubimage(
                                            (cells[index] - 1) % columns * 32,
                                            (cells[index] - 1) / columns * height,
                                            32,
                                            height),
                                    (7 + index % 8 - index / 8) * 16,
                                    (index % 8 + index / 8) * 8,
                                    null));
        });
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private String exportTmx(String name) throws IOException {
        return Files.readString(exportAs("tiles.export", name));
    }

    private void addTemplate(int index, String shape) {
        runOnEventThread(() -> editor.getForeground().set(index));
        runCommand("tiles.template." + shape);
    }

    /** Clicks a tile in the tile palette, whose cells are 36 pixels wide. */
    private void selectTile(int tile) {
        robot.click(robot.finder().findByName("Tile palette"), new java.awt.Point(36 * tile - 18, 10));
    }

    private Tileset getTileset() {
        return getActiveSprite().tilesets().getFirst();
    }

    private String getFindingsText() {
        ListModel<?> rows =
                robot.finder().findByName("Findings", JList.class, false).getModel();
        return IntStream.range(0, rows.getSize())
                .mapToObj(row -> rows.getElementAt(row).toString())
                .collect(Collectors.joining());
    }
}
