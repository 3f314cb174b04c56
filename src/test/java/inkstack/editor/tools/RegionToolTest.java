package inkstack.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.CelRange;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegionToolTest {
    private static final Rect BOX = new Rect(2, 2, 6, 6);

    @TempDir
    Path directory;

    private ToolTestDriver createDriver(Rect center) {
        Sprite sprite = Sprite.createBlank(16, 16, Palette.of(0, Argb.WHITE), 0)
                .withFrames(Collections.nCopies(4, AnimationFrame.DEFAULT))
                .withRegions(List.of(new Region("hit", List.of(new Region.Key(0, BOX, center, null)), UserData.NONE)));
        ToolTestDriver driver = new ToolTestDriver(directory, sprite);
        driver.toolManager.addTool(
                ToolDescriptor.of("region", "Region", "region", "", new RegionTool(driver.toolManager, (_, _) -> {}))
                        .withTraits(ToolDescriptor.Trait.KEEPS_MODIFIERS));
        driver.toolManager.selectTool("region");
        return driver;
    }

    private static void dragExactly(ToolTestDriver driver, double x, double y, int dx, int dy) {
        PointerState pointer = PointerState.ofPixel(0, 0).withPosition(x, y);
        driver.toolManager.press(driver.document, pointer).finish(pointer.withPosition(x + dx, y + dy));
    }

    private static List<Region.Key> getKeys(ToolTestDriver driver) {
        return driver.document.getSprite().regions().getFirst().keys();
    }

    @Test
    void dragKeysCurrentFrameAndClickDoesNot() {
        ToolTestDriver driver = createDriver(null);
        driver.document.selectCel(0, 2);
        assertThat(getKeys(driver.drag(4, 4))).hasSize(1);

        assertThat(getKeys(driver.drag(4, 4, 7, 5)))
                .containsExactly(
                        new Region.Key(0, BOX, null, null), new Region.Key(2, new Rect(5, 3, 6, 6), null, null));
        driver.document.undo();
        assertThat(getKeys(driver)).hasSize(1);
    }

    @Test
    void dragInRangeChangesOnlyItsFrames() {
        ToolTestDriver driver = createDriver(null);
        driver.document.updateNavigation(
                snapshot -> snapshot.withCurrentCel(0, 1).withRange(new CelRange(List.of(0), 1, 2)));

        assertThat(getKeys(driver.drag(4, 4, 5, 4)))
                .containsExactly(
                        new Region.Key(0, BOX, null, null),
                        new Region.Key(1, new Rect(3, 2, 6, 6), null, null),
                        new Region.Key(3, BOX, null, null));
    }

    @Test
    void editsNinePatchPivotAndEdges() {
        ToolTestDriver driver = createDriver(new Rect(2, 2, 2, 2));
        dragExactly(driver, 4, 5, -1, 0);
        driver.setModifiers("ctrl").drag(4, 6);
        dragExactly(driver, 2, 2, -2, -1);

        assertThat(getKeys(driver))
                .containsExactly(new Region.Key(0, new Rect(0, 1, 8, 7), new Rect(1, 2, 5, 3), new Point(5, 6)));
    }

    @Test
    void dragInsideCanvasSizedRegionCreatesAnother() {
        ToolTestDriver driver = createDriver(null);
        Region canvasRegion = new Region("canvas", Rect.ofSize(16, 16));
        driver.document.editSprite("Setup", sprite -> sprite.withRegions(List.of(canvasRegion)));
        driver.drag(2, 2, 7, 7);

        assertThat(driver.document.getSprite().regions()).containsExactly(canvasRegion, new Region("Region 1", BOX));
    }
}
