package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Ramp;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.DisplayOptions;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.SliceRange;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaintingToolsTest {
    @TempDir
    Path userDataDirectory;

    private ToolTestDriver createDriver(String... rows) {
        return new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(parseImage(rows)));
    }

    private ToolTestDriver createBlankDriver(int width, int height) {
        return new ToolTestDriver(
                userDataDirectory, SpriteFixtures.createAnimation(IndexedImage.createBlank(width, height, 0)));
    }

    @Test
    void strokePreviewsAndCommitsOneUndoStep() {
        ToolTestDriver driver = createBlankDriver(4, 1);
        Gesture stroke = driver.press(0, 0);
        stroke.drag(driver.createPointer(2, 0));
        driver.assertPixels("111.");
        stroke.finish(driver.createPointer(3, 0));
        driver.assertPixels("1111");
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void undoDuringStrokeCancelsStroke() {
        ToolTestDriver driver = createBlankDriver(4, 1).drag(0, 0);
        Gesture stroke = driver.press(1, 0);
        driver.document.undo();
        stroke.drag(driver.createPointer(2, 0));
        stroke.finish(driver.createPointer(3, 0));
        driver.assertPixels("1...");
        driver.document.undo();
        driver.assertPixels("....");
        driver.document.redo();
        driver.assertPixels("1...");
    }

    @Test
    void pixelPerfectRestoresCornerOnOffsetCel() {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory,
                SpriteFixtures.createAnimation(parseImage("..", ".."))
                        .withCel(0, 0, new Cel(0, -1, -1, parseImage("789", "456", "234"))));
        driver.options.pixelPerfect.set(true);
        driver.drag(0, 0, 1, 0, 1, 1).assertPixels("16", "31");
        assertThat(driver.editor.getSnapshot().getCel().image()).isEqualTo(parseImage("789", "416", "231"));
    }

    @Test
    void symmetryIsExactForEvenAndOddSizes() {
        for (int width : List.of(32, 15)) {
            ToolTestDriver driver = createBlankDriver(width, 9)
                    .runCommands("symmetry.left-right")
                    .drag(0, 4);
            assertThat(driver.flattenFrame().get(width - 1, 4)).isEqualTo(1);
            driver.runCommands("brush.larger").drag(3, 2, 5, 6);
            assertThat(driver.flattenFrame()).isEqualTo(Orientation.FLIP_HORIZONTAL.apply(driver.flattenFrame()));
        }
    }

    @Test
    void draggingHandleMovesSymmetryAxis() {
        ToolTestDriver driver = createBlankDriver(6, 1).runCommands("symmetry.left-right");
        SubpixelPoint handlePosition = driver.toolManager
                .getAxisHandles(driver.editor.getDocument())
                .getHandles()
                .getFirst()
                .position();
        PointerState pointer = driver.createPointer(0, 0).withPosition(handlePosition.x(), handlePosition.y());
        driver.toolManager.press(driver.editor.getDocument(), pointer).finish(pointer.withPosition(1.4, 0));
        driver.drag(0, 0).assertPixels("1.1...");
    }

    @Test
    void indexZeroIsOpaqueWhenAnotherIsTransparent() {
        ToolTestDriver driver =
                new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(parseImage(3, "....")));
        driver.editor.getForeground().set(0);
        driver.drag(0, 0, 3, 0).runCommands("tool.eraser").drag(1, 0).assertPixels("0.00");
    }

    @Test
    void eraserPaintsBackgroundColorOnBackgroundLayer() {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory, SpriteFixtures.createAnimation(parseImage(IndexedImage.OPAQUE, "1212")));
        driver.editor.getBackground().set(5);
        driver.runCommands("tool.eraser")
                .drag(3, 0)
                .setModifiers("right")
                .drag(0, 0, 1, 0)
                .assertPixels("5215");
    }

    @Test
    void tiledModeWrapsStrokes() {
        ToolTestDriver driver = createBlankDriver(5, 2);
        driver.editor.getDisplayOptions().getTiling().set(DisplayOptions.Tiling.HORIZONTAL);
        driver.drag(3, 0, 5, 0).drag(1, 2).assertPixels("1..11", ".....");
    }

    @Test
    void shiftClickDrawsThePreviewedLineAndCtrlSnapsIt() {
        ToolTestDriver driver = createBlankDriver(7, 3).drag(0, 0).setModifiers("shift ctrl");
        driver.toolManager.hover(driver.editor.getDocument(), driver.createPointer(6, 2));
        assertThat(driver.toolManager.getPreview().get().mask())
                .isEqualTo(AsciiImages.parseMask("##.....", "..##...", "....##."));
        driver.drag(6, 2).assertPixels("11.....", "..11...", "....11.");
    }

    @Test
    void shadingInkStepsEachPixelOnceAlongItsRamp() {
        var ramps = ColorScheme.NONE.withRamps(List.of(new Ramp("a", List.of(4, 1, 2)), new Ramp("b", List.of(9, 10))));
        ToolTestDriver driver = new ToolTestDriver(
                        userDataDirectory,
                        SpriteFixtures.createAnimation(parseImage("412.9")).withColorScheme(ramps))
                .runCommands("ink.shading");
        driver.drag(0, 0, 4, 0, 0, 0).assertPixels("122.a");
        driver.setModifiers("right").drag(0, 0, 4, 0).assertPixels("411.9");
    }

    @Test
    void inksAndSelectionRestrictPaintedPixels() {
        createDriver("2.3.").runCommands("ink.lock-alpha").drag(0, 0, 3, 0).assertPixels("1.1.");
        createDriver("2.3.").runCommands("ink.replace").drag(0, 0, 3, 0).assertPixels("2131");
        createDriver("2222", "2222")
                .runCommands("ink.pattern", "tool.bucket")
                .drag(0, 0)
                .assertPixels("1212", "2121");
        createDriver("....")
                .setSelection(AsciiImages.parseMask(".#.#"))
                .drag(0, 0, 3, 0)
                .assertPixels(".1.1");
    }

    @Test
    void modifiersSquareCenterAndMoveAShape() {
        ToolTestDriver driver = createBlankDriver(5, 3).runCommands("tool.rectangle");
        Gesture box = driver.press(1, 1);
        box.drag(driver.setModifiers("shift ctrl").createPointer(2, 1));
        driver.assertPixels("111..", "1.1..", "111..");
        box.finish(driver.setModifiers("shift ctrl space").createPointer(4, 1));
        driver.assertPixels("..111", "..1.1", "..111");
        createBlankDriver(3, 3)
                .runCommands("tool.rectangle", "tool.rectangle")
                .drag(0, 0, 2, 2)
                .assertPixels("111", "111", "111");
    }

    @Test
    void snappedShapesFillWholeCells() {
        ToolTestDriver driver = new ToolTestDriver(
                        userDataDirectory,
                        SpriteFixtures.createAnimation(parseImage("......", "......"))
                                .withGrid(Rect.ofSize(2, 2)))
                .runCommands("tool.rectangle");
        driver.editor.getDisplayOptions().getSnapToGrid().set(true);
        driver.drag(1, 0, 4, 1).assertPixels("..11..", "..11..");
    }

    @Test
    void polygonAcceptsClicksUntilClosedOrCancelled() {
        ToolTestDriver driver = createBlankDriver(3, 3)
                .runCommands("tool.polygon")
                .drag(0, 0)
                .drag(2, 0)
                .drag(0, 2)
                .runCommands("tool.cancel");
        driver.assertPixels("...", "...", "...");
        driver.drag(0, 0, 2, 0).drag(0, 2).drag(0, 2).assertPixels("111", "11.", "1..");
        assertThat(driver.document.hasTransaction()).isFalse();
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void curveUsesTwoControlPointsAndContourFills() {
        ToolTestDriver driver = createBlankDriver(9, 4)
                .runCommands("tool.curve")
                .drag(0, 0, 8, 0)
                .drag(0, 4)
                .drag(8, 4);
        assertThat(driver.document.hasTransaction()).isFalse();
        assertThat(driver.flattenFrame().crop(new Rect(4, 0, 1, 4))).isEqualTo(parseImage(".", ".", ".", "1"));
        createBlankDriver(4, 3)
                .runCommands("tool.contour")
                .drag(0, 0, 2, 0, 2, 2, 0, 2)
                .assertPixels("111.", "111.", "111.");
    }

    @Test
    void bucketSamplesAllLayersWhenEnabled() {
        ToolTestDriver driver = new ToolTestDriver(
                        userDataDirectory, SpriteFixtures.createLayered(parseImage("..2."), parseImage("....")))
                .runCommands("tool.bucket");
        driver.options.floodsAllLayers.set(true);
        driver.drag(0, 0).assertPixels("112.");
    }

    @Test
    void largeFloodFillRunsInBackgroundAsOneUndoStep() throws InterruptedException {
        int side = 4096;
        var maze = IndexedImage.builder(side, side, 0);
        for (int x = 1; x < side; x += 2) {
            maze.fill(new Rect(x, x / 2 % 2, 1, side - 1), 2);
        }
        IndexedImage original = maze.build();
        ToolTestDriver driver = new ToolTestDriver(userDataDirectory, SpriteFixtures.createAnimation(original))
                .runCommands("tool.bucket");
        assertThat(driver.toolManager.press(driver.editor.getDocument(), driver.createPointer(0, 0)))
                .isNull();
        assertThat(driver.flattenFrame()).isEqualTo(original);
        driver.awaitBackgroundEdit();
        assertThat(driver.flattenFrame().computeHistogram()[0]).isZero();
        driver.document.undo();
        assertThat(driver.flattenFrame()).isEqualTo(original);
    }

    @Test
    void sprayStaysWithinRadius() {
        ToolTestDriver driver = createBlankDriver(40, 40).runCommands("tool.spray");
        driver.options.sprayWidth.set(11);
        driver.options.sprayFlow.set(100);
        assertThat(driver.drag(20, 20, 20, 20, 20, 20).flattenFrame().computeOpaqueBounds())
                .isEqualTo(new Rect(15, 15, 11, 11));
    }

    @Test
    void stabilizerFiltersJitter() {
        ToolTestDriver driver = createBlankDriver(8, 3);
        driver.options.stabilizer.set(64);
        driver.drag(0, 1, 1, 0, 1, 2, 0, 0, 7, 1).assertPixels("........", "111111..", "........");
    }

    @Test
    void altPicksAColorAndCtrlMovesTheCelWithoutLoss() {
        ToolTestDriver driver = createDriver("57.")
                .setModifiers("alt")
                .drag(1, 0)
                .setModifiers("alt right")
                .drag(0, 0);
        assertThat(List.of(
                        driver.editor.getForeground().get(),
                        driver.editor.getBackground().get()))
                .containsExactly(7, 5);
        driver.setModifiers("ctrl").drag(0, 0, 2, 0).assertPixels("..5");
        driver.drag(2, 0, 1, 0).assertPixels(".57");
    }

    @Test
    void customBrushKeepsSelectionColors() {
        ToolTestDriver driver = createDriver("2.3....")
                .setSelection(AsciiImages.parseMask("###"))
                .runCommands("brush.from-selection")
                .drag(5, 0);
        driver.assertPixels("2.3.2.3");
        driver.options.brushKeepsColors.set(false);
        driver.drag(2, 0).assertPixels("21312.3");
    }

    @Test
    void textPreviewUpdatesUntilConfirmed() {
        ToolTestDriver driver = createBlankDriver(4, 7).runCommands("tool.text").drag(1, 0);
        driver.options.text.set("!");
        driver.runCommands("tool.confirm").assertPixels(".1..", ".1..", ".1..", ".1..", ".1..", "....", ".1..");
        assertThat(driver.document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void rejectsStrokeOnLockedLayer() {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory,
                SpriteFixtures.createAnimation(parseImage(".."))
                        .updateLayer(0, layer -> layer.withFlag(Layer.Flag.LOCKED, true)));
        assertThatThrownBy(() -> driver.drag(0, 0))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("locked");
        assertThat(driver.document.hasTransaction()).isFalse();
    }

    @Test
    void rejectsCustomBrushOverMaxSize() {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory,
                SpriteFixtures.createAnimation(parseImage("1").crop(Rect.ofSize(513, 1))));
        driver.runCommands("select.all", "brush.from-selection");
        assertThat(driver.options.customBrush.get()).isEmpty();
        assertThat(driver.editor.getStatus().getMessage().get().getText()).contains("max 512×512");
        driver.setSelection(Mask.of(Rect.ofSize(512, 1))).runCommands("brush.from-selection");
        assertThat(driver.options.customBrush.get()).isPresent();
    }

    @Test
    void strokeRepeatsOnSelectedSlices() {
        ToolTestDriver driver = new ToolTestDriver(
                userDataDirectory,
                SpriteStacks.withStackFlag(SpriteFixtures.createLayered(parseImage("...."), parseImage("....")), true));
        driver.editor.getDocument().updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, 0, 1));
        driver.drag(0, 0, 1, 0);
        assertThat(CelPixels.read(driver.editor.getSprite(), 0, 0)).isEqualTo(parseImage("11.."));
        assertThat(CelPixels.read(driver.editor.getSprite(), 1, 0)).isEqualTo(parseImage("11.."));
    }
}
