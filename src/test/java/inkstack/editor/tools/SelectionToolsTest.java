package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.AsciiImages.parseMask;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.palette.PastePaletteMapper;
import inkstack.document.tile.TilemapConverter;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.FilterScope;
import inkstack.paint.CelFilter;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectionToolsTest {
    @TempDir
    Path userDataDirectory;

    private ToolTestDriver createDriver(String... rows) {
        return new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(parseImage(rows)));
    }

    private static void dragFrom(ToolTestDriver driver, SubpixelPoint start, SubpixelPoint end) {
        driver.toolManager
                .press(driver.editor.getDocument(), driver.createPointer(0, 0).withPosition(start.x(), start.y()))
                .finish(driver.createPointer(0, 0).withPosition(end.x(), end.y()));
    }

    private static SubpixelPoint getBottomRightHandle(ToolTestDriver driver) {
        return driver.toolManager.getSelectionHandles(driver.editor.getDocument()).getVisibleHandles().stream()
                .filter(handle -> handle.u() == 1 && handle.v() == 1)
                .findFirst()
                .orElseThrow()
                .position();
    }

    @Test
    void modifiersCombineSelectionsWithoutConstrainingShape() {
        ToolTestDriver driver = createDriver(".......", ".......")
                .runCommands("tool.marquee")
                .drag(0, 0, 1, 0)
                .setModifiers("shift")
                .drag(3, 0, 6, 0);
        assertThat(driver.getSelection()).isEqualTo(parseMask("##.####"));
        assertThat(driver.setModifiers("shift alt").drag(4, 0).getSelection()).isEqualTo(parseMask("##.#.##"));
        assertThat(driver.setModifiers("shift ctrl").drag(1, 0, 5, 1).getSelection())
                .isEqualTo(parseMask(".#.#.#."));
        assertThat(driver.runCommands("select.invert").getSelection()).isEqualTo(parseMask("#.#.#.#", "#######"));
    }

    @Test
    void clickOutsideDeselectsAndReselectRestores() {
        ToolTestDriver driver = createDriver("......")
                .runCommands("tool.lasso")
                .drag(0, 0, 1, 0)
                .drag(5, 0);
        assertThat(driver.getSelection()).isEqualTo(Mask.EMPTY);
        assertThat(driver.runCommands("select.again").getSelection()).isEqualTo(parseMask("##"));
    }

    @Test
    void wandSelectsContiguousAreaAndCommandSelectsAllOfIndex() {
        ToolTestDriver driver = createDriver("11.1").runCommands("tool.wand").drag(0, 0);
        assertThat(driver.getSelection()).isEqualTo(parseMask("##"));
        assertThat(driver.runCommands("select.index").getSelection()).isEqualTo(parseMask("##.#"));
    }

    @Test
    void movesEveryPixelOfOnePixelWideSelection() {
        ToolTestDriver driver = createDriver("1.", "2.", "3.", "4.", "5.", "6.", "7.", "8.")
                .runCommands("tool.marquee")
                .drag(0, 0, 0, 7)
                .drag(0, 3, 1, 3);
        driver.assertPixels(".1", ".2", ".3", ".4", ".5", ".6", ".7", ".8");
    }

    @Test
    void selectionStaysFloatingOffCanvasAndAfterUndo() {
        ToolTestDriver driver = createDriver("12.34")
                .setSelection(parseMask("##"))
                .runCommands("select.nudge-right", "select.nudge-right", "select.nudge-right");
        driver.assertPixels("...12");
        driver.runCommands("select.nudge-right", "select.nudge-right").assertPixels("...34");
        driver.document.undo();
        driver.runCommands("select.nudge-left", "select.nudge-left", "select.nudge-left")
                .assertPixels(".1234");
    }

    @Test
    void otherEditAnchorsFloatingSelection() {
        createDriver("1.3")
                .setSelection(parseMask("#"))
                .runCommands("select.nudge-right", "select.nudge-right", "edit.clear", "select.nudge-left")
                .assertPixels("...");
    }

    @Test
    void ctrlCopiesAndShiftLocksTheAxis() {
        ToolTestDriver driver = createDriver("12..", "....")
                .runCommands("tool.marquee")
                .setSelection(parseMask("##"))
                .setModifiers("ctrl");
        driver.press(0, 0).finish(driver.setModifiers("ctrl shift").createPointer(2, 1));
        driver.assertPixels("1212", "....");
    }

    @Test
    void handlesScaleAndRotate() {
        ToolTestDriver driver = createDriver("12..", "....", "....", "....")
                .setSelection(parseMask("##"))
                .runCommands("tool.marquee");
        dragFrom(
                driver,
                getBottomRightHandle(driver),
                getBottomRightHandle(driver).plus(2, 1));
        driver.assertPixels("1122", "1122", "....", "....");
        SubpixelPoint outside = getBottomRightHandle(driver).plus(0.3, 0.3);
        dragFrom(
                driver,
                outside,
                outside.minus(new SubpixelPoint(2, 1)).rotate(90).plus(2, 1));
        driver.assertPixels(".11.", ".22.", ".22.", "....");
    }

    @Test
    void inverseRotationRestoresPixelsExactly() {
        IndexedImage original =
                AsciiImages.createNoise(new Random(1), 9, 7, 5, 0).crop(new Rect(-5, -5, 20, 20));
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(original))
                .setSelection(Mask.of(new Rect(5, 5, 9, 7)));
        driver.toolManager
                .getTransformer(driver.editor.getDocument())
                .transformSelection("Turn", placement -> placement.rotateAround(placement.center(), 33));
        assertThat(driver.flattenFrame()).isNotEqualTo(original);
        driver.toolManager
                .getTransformer(driver.editor.getDocument())
                .transformSelection("Turn", placement -> placement.rotateAround(placement.center(), -33));
        assertThat(driver.flattenFrame()).isEqualTo(original);
    }

    @Test
    void flippingARangeFlipsALinkedCelOnce() {
        Cel linked = new Cel(0, 0, 0, parseImage("12"));
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("..."), parseImage("..."))
                .withCel(0, 0, linked)
                .withCel(0, 1, linked);
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, sprite);
        driver.document.updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(sprite)));
        driver.runCommands("edit.flip-horizontal").assertPixels(".21");
        driver.setSelection(parseMask(".##"))
                .runCommands("edit.flip-horizontal")
                .assertPixels(".12");
        assertThat(driver.editor.getSprite().getLayer(0).cels().areLinked(0, 1)).isTrue();
    }

    @Test
    void fillStrokeAndClearAreClippedToSelection() {
        ToolTestDriver driver = createDriver("2222", "2222", "2222").setSelection(parseMask("###", "###", "###"));
        driver.runCommands("edit.stroke").assertPixels("1112", "1212", "1112");
        driver.runCommands("edit.fill").assertPixels("1112", "1112", "1112");
        driver.runCommands("edit.clear").assertPixels("...2", "...2", "...2");
    }

    @Test
    void pastesFloatingSelectionAtOriginalPosition() {
        ToolTestDriver driver = createDriver(".12.3").setSelection(parseMask(".##"));
        ClipboardContent content = ClipboardEdits.copy(driver.editor.getSnapshot());
        ClipboardEdits.cut(driver.toolManager, driver.editor.getDocument());
        driver.assertPixels("....3");
        driver.runCommands("select.none", "tool.pencil").drag(1, 0, 2, 0);
        driver.paste(content, PastePaletteMapper.Mode.MATCH);
        driver.assertPixels(".12.3");
        driver.drag(1, 0, 3, 0).assertPixels(".1112");
    }

    @Test
    void undoingPasteRemovesAppendedColors() {
        ToolTestDriver driver = createDriver("..");
        ClipboardContent foreignContent = ClipboardContent.of(
                parseImage(IndexedImage.OPAQUE, "10"), parseMask("#."), Palette.parse("123456 fedcba"));
        driver.paste(foreignContent, PastePaletteMapper.Mode.APPEND);
        driver.runCommands("select.nudge-right").assertPixels(".g");
        assertThat(driver.editor.getSprite().palette()).isEqualTo(AsciiImages.PALETTE.append(0xfffedcba));
        driver.document.setHistoryPosition(0);
        assertThat(driver.editor.getSprite().palette()).isEqualTo(AsciiImages.PALETTE);
    }

    @Test
    void wholeSpriteFilterIncludesHiddenButNotLockedLayers() {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("1"), parseImage("1"), parseImage("1"))
                .updateLayer(0, layer -> layer.withFlag(Layer.Flag.HIDDEN, true))
                .updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true));
        Sprite replaced = FilterScope.EVERYTHING
                .createEdit(CelFilter.ofColorReplacement(1, 2, 0), DocumentSnapshot.of(sprite))
                .apply(sprite);
        assertThat(IntStream.range(0, 3)
                        .map(id -> CelPixels.read(replaced, id, 0).get(0, 0)))
                .containsExactly(2, 1, 2);
    }

    @Test
    void pasteOnBackgroundKeepsIndexZeroAndSkipsTransparentPixels() {
        ToolTestDriver driver = new ToolTestDriver(
                        userDataDirectory, SpriteFixtures.createAnimation(parseImage(IndexedImage.OPAQUE, "0255")))
                .setSelection(parseMask("##"));
        driver.paste(ClipboardEdits.copy(driver.editor.getSnapshot()), PastePaletteMapper.Mode.APPEND);
        driver.runCommands("select.nudge-right", "select.nudge-right").assertPixels("0202");
        driver.paste(
                ClipboardContent.of(parseImage(".7.7"), Mask.EMPTY, AsciiImages.PALETTE),
                PastePaletteMapper.Mode.APPEND);
        driver.assertPixels("0707");
        assertThat(driver.editor.getSprite().palette()).isEqualTo(AsciiImages.PALETTE);
    }

    @Test
    void largeDragAppliesToEveryFrameOfRange() {
        IndexedImage dot = parseImage("1").crop(Rect.ofSize(600, 600));
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(dot, dot));
        driver.document.updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(snapshot.sprite())));
        driver.runCommands("select.all", "tool.move").drag(9, 9, 10, 10, 12, 11);
        assertThat(SpriteFixtures.flattenFrame(driver.editor.getSprite(), 1).computeOpaqueBounds())
                .isEqualTo(new Rect(3, 2, 1, 1));
    }

    @Test
    void expensiveDragCompletesInBackgroundBeforeQueuedNudges() throws InterruptedException {
        IndexedImage dot = parseImage("1").crop(Rect.ofSize(1200, 1200));
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(dot, dot));
        driver.document.updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(snapshot.sprite())));
        driver.runCommands("select.all", "tool.move").drag(9, 9, 12, 11);
        assertThat(driver.document.isBusy()).isTrue();
        driver.runCommands("select.nudge-right", "select.nudge-down").awaitBackgroundEdit();
        assertThat(SpriteFixtures.flattenFrame(driver.editor.getSprite(), 1).computeOpaqueBounds())
                .isEqualTo(new Rect(4, 3, 1, 1));
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(4);
    }

    @Test
    void offCanvasPixelsSurviveOtherEdits() {
        for (int transparentIndex : new int[] {0, 9, IndexedImage.OPAQUE}) {
            ToolTestDriver driver = new ToolTestDriver(
                            userDataDirectory, SpriteFixtures.createAnimation(parseImage(transparentIndex, "2345")))
                    .setSelection(parseMask("##"));
            driver.editor.getBackground().set(7);
            driver.runCommands("select.nudge-left", "select.nudge-left", "select.nudge-left");
            Mask offCanvasSelection = driver.getSelection();
            driver.runCommands("select.none").drag(3, 0).setSelection(offCanvasSelection);
            driver.runCommands("select.nudge-right", "select.nudge-right", "select.nudge-right")
                    .assertPixels("2341");
        }
    }

    @Test
    void oversizedPasteRetainsOffCanvasPixels() {
        ToolTestDriver driver = createDriver("..");
        driver.paste(
                ClipboardContent.of(parseImage("1234"), Mask.EMPTY, AsciiImages.PALETTE),
                PastePaletteMapper.Mode.MATCH);
        driver.toolManager
                .getTransformer(driver.editor.getDocument())
                .transformSelection("Flip", placement -> placement.flip(true));
        driver.document.editSprite("Canvas", sprite -> SpriteTransforms.resizeCanvas(sprite, Rect.ofSize(4, 1)));
        driver.assertPixels("4321");
    }

    @Test
    void celDoesNotGrowForTransparentPixels() {
        ToolTestDriver driver = createDriver("1..").runCommands("select.all", "select.nudge-right");
        assertThat(driver.editor.getSnapshot().getCel().getBounds()).isEqualTo(Rect.ofSize(3, 1));
    }

    @Test
    void pastePreservesIndicesInPerFramePalette() {
        Palette framePalette =
                AsciiImages.PALETTE.withColor(1, AsciiImages.PALETTE.get(2)).withColor(2, 0xff123456);
        ToolTestDriver driver = new ToolTestDriver(
                        userDataDirectory,
                        SpriteFixtures.createAnimation(parseImage("12.."))
                                .withFrames(List.of(new AnimationFrame(100, framePalette))))
                .setSelection(parseMask("##"));
        driver.paste(ClipboardEdits.copy(driver.editor.getSnapshot()), PastePaletteMapper.Mode.APPEND);
        driver.runCommands("select.nudge-right", "select.nudge-right").assertPixels("1212");
        assertThat(driver.editor.getSprite().palette()).isEqualTo(AsciiImages.PALETTE);
        assertThat(driver.editor.getSprite().getFramePalette(0)).isEqualTo(framePalette);
    }

    @Test
    void rangeEditPreservesChangesToSharedTile() {
        Sprite blank = SpriteFixtures.createAnimation(parseImage("2323"), parseImage("2323"));
        Sprite tilemapSprite = new TilemapConverter(TileLayout.SQUARE, 2, 1, false).applyTo(blank, 0);
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, tilemapSprite).setSelection(parseMask("#"));
        driver.document.updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(tilemapSprite)));
        Sprite replaced = FilterScope.RANGE
                .createEdit(CelFilter.ofColorReplacement(2, 5, 0), driver.editor.getSnapshot())
                .apply(tilemapSprite);
        assertThat(SpriteFixtures.flattenFrame(replaced, 0)).isEqualTo(parseImage("5353"));
        driver.runCommands("edit.fill").assertPixels("1313");
        driver.runCommands("select.nudge-right").assertPixels(".1.1");
    }
}
