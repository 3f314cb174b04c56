package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.io.SpriteFiles;
import inkstack.operation.SliceRange;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Tests the sprite stack workflow: drawing, animating and recoloring a vehicle, exporting it in three formats and
 * reimporting it.
 */
class StackedVehicleWorkflowTest extends AbstractWorkflowTest {
    private static final int TIRE = 24;
    private static final int BODY = 8;
    private static final int GLASS = 18;
    private static final int DOOR = 19;
    private static final int ROOF = 11;
    private static final int HUB = 20;

    @Test
    void drawsExportsAndReimportsStack() throws IOException {
        runCommand("stack.new");
        confirmDialog(waitForDialog("New Stack"), "Create");
        awaitCanvas();
        drawCar();
        addVariants();
        Sprite car = getActiveSprite();
        assertThat(StackSlices.renderSlices(car, 0))
                .extracting(slice -> slice.computeOpaqueBounds().width())
                .containsExactly(24, 24, 30, 30, 30, 30, 13, 13, 13, 0, 0, 0);
        assertThat(StackSlices.renderSlices(car, 0).get(2).computeOpaqueBounds())
                .as("mirrored")
                .isEqualTo(new Rect(1, 2, 30, 12));
        assertThat(List.of(getVoxelColor(car, 0, 0, 6, 1), getVoxelColor(car, 1, 0, 6, 1)))
                .containsExactly(car.palette().get(TIRE), car.palette().get(HUB));

        Path strip = exportAs("stack.export.slices", "car.png");
        Path model = exportAs("stack.export.vox", "car.vox");
        exportAs("stack.export.turntable", "turn.png");
        assertTurntableCells();

        chooseFile("stack.import", strip);
        confirmDialog(waitForDialog("Cut into Slices"), "Import");
        assertImportedStack(car, 2);
        chooseFile("file.open", model);
        assertImportedStack(car, 3);
    }

    private void drawCar() {
        runCommand("symmetry.top-bottom");
        pressShortcut("U");
        pressShortcut("U");
        paintPath(TIRE, 4, 1, 9, 3);
        paintPath(TIRE, 22, 1, 27, 3);
        pressShortcut("ctrl PAGE_UP");
        pressShortcut("PAGE_UP");
        paintPath(BODY, 1, 2, 30, 7);
        pressRepeatedly(3, "shift PAGE_UP");
        pressShortcut("ctrl PAGE_UP");
        pressShortcut("PAGE_UP");
        pressRepeatedly(2, "shift PAGE_UP");
        paintPath(GLASS, 8, 3, 20, 7);
        runCommand("symmetry.top-bottom");
        selectSlices(8, 8);
        paintPath(ROOF, 12, 5);
        selectSlices(4, 4);
        paintPath(DOOR, 14, 2);
        selectSlices(1, 0);
        runCommand("stack.animate");
        paintPath(HUB, 6, 1);
    }

    private void addVariants() {
        for (int i = 0; i < 3; i++) {
            runCommand("variant.new");
            confirmDialog(waitForDialog("New Variant"), "Add");
        }
        Sprite car = getActiveSprite();
        assertThat(car.colorScheme().variants())
                .extracting(variant -> variant.applyTo(car.palette()).get(BODY))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .doesNotContain(car.palette().get(BODY));
    }

    /** Asserts that every cell has the same pivot and a transparent border. */
    private void assertTurntableCells() throws IOException {
        IndexedImage sheet = SpriteFixtures.flattenFrame(
                SpriteFiles.open(tempDirectory.resolve("turn.png")).sprite(), 0);
        List<JsonObject> cells = JsonParser.parseString(Files.readString(tempDirectory.resolve("turn.json")))
                .getAsJsonObject()
                .getAsJsonArray("frames")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        assertThat(cells).hasSize(32 * 2 * 4);
        assertThat(cells.stream().map(cell -> cell.get("pivot")).distinct())
                .hasSize(1)
                .doesNotContainNull();
        for (JsonObject cell : cells) {
            JsonObject frameBounds = cell.getAsJsonObject("frame");
            IndexedImage image = sheet.crop(new Rect(
                    frameBounds.get("x").getAsInt(),
                    frameBounds.get("y").getAsInt(),
                    frameBounds.get("w").getAsInt(),
                    frameBounds.get("h").getAsInt()));
            Rect contentBounds = image.computeOpaqueBounds();
            assertThat(contentBounds.width()).isGreaterThanOrEqualTo(14);
            assertThat(image.getBounds().grow(-1).contains(contentBounds))
                    .as("%s", frameBounds)
                    .isTrue();
        }
    }

    private void assertImportedStack(Sprite car, int documentCount) {
        waitUntil("the import", () -> editor.getDocuments().size() == documentCount);
        Sprite imported = getActiveSprite();
        assertThat(StackSlices.getSliceLayers(imported)).hasSize(12);

        assertThat(List.of(
                        getVoxelColor(imported, 0, 4, 14, 2),
                        getVoxelColor(imported, 0, 4, 14, 13),
                        getVoxelColor(imported, 0, 8, 12, 5),
                        getVoxelColor(imported, 1, 0, 6, 1)))
                .containsExactlyElementsOf(
                        Stream.of(DOOR, BODY, ROOF, HUB).map(car.palette()::get).toList());
    }

    private static int getVoxelColor(Sprite stack, int frame, int level, int x, int y) {
        return stack.palette()
                .get(StackSlices.renderSlices(stack, frame).get(level).get(x, y));
    }

    private void selectSlices(int anchorLevel, int leadLevel) {
        runOnEventThread(() -> editor.getDocument()
                .updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, anchorLevel, leadLevel)));
    }

    private void pressRepeatedly(int count, String keys) {
        IntStream.range(0, count).forEach(_ -> pressShortcut(keys));
    }
}
