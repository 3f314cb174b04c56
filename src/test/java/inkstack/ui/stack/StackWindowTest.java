package inkstack.ui.stack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.EditorDocument;
import inkstack.editor.Viewport;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.operation.SliceRange;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;

/** Tests stack editing in a window. */
class StackWindowTest extends AbstractWindowTest {
    @Test
    void paintsThroughSliceRangeAndAnimatesOneSlice() {
        runCommand("stack.new");
        var dialog = waitForDialog("New Stack");
        dialog.spinner("Slices").select(4);
        dialog.button("Create").click();
        waitUntil(
                "the stack",
                () -> SpriteStacks.isStack(editor.getSprite())
                        && !editor.getDocument().getViewport().get().equals(Viewport.UNINITIALIZED));
        robot.focusAndWaitForFocusGain(workbench.getCanvas().getComponent());
        pressShortcut("shift PAGE_UP");
        dragThroughPixels(2, 3, 5, 3);
        waitUntil("two painted slices", () -> getPaintedWidths(0).equals(List.of(4, 4, 0, 0)));
        pressShortcut("PAGE_DOWN");
        runCommand("stack.animate");
        dragThroughPixels(6, 3);
        waitUntil(
                "one slice changed in the new frame", () -> getPaintedWidths(1).equals(List.of(5, 4, 0, 0)));
        assertThat(queryOnEventThread(() -> getPaintedWidths(0))).containsExactly(4, 4, 0, 0);
        assertThat(getActiveSprite().getLayer(1).cels().areLinked(0, 1)).isTrue();
        robot.click(robot.finder().findByType(SliceStrip.class), new java.awt.Point(40, 18));
        waitUntil(
                "the top slice",
                () -> SliceRange.of(editor.getSnapshot()).equals(Optional.of(new SliceRange(3, 3, 3))));
    }

    @Test
    void paintsInModelViewAndSectionAndCancelsWithEscape() {
        IndexedImage slice = AsciiImages.parseImage("111", "111", "111");
        Sprite cube = SpriteStacks.of(List.of(slice, slice, slice), Palette.parse("000000 ff0000 00ff00"));
        EditorDocument document = openSprite(cube);
        runOnEventThread(() -> editor.getForeground().set(2));
        runCommand("stack.3d-front");
        ModelViewport viewport = robot.finder().findByType(ModelViewport.class);
        robot.focusAndWaitForFocusGain(viewport);
        robot.pressMouse(viewport, new java.awt.Point(viewport.getWidth() / 2, viewport.getHeight() / 2));
        waitUntil("the stroke", () -> getMiddleSlice().equals(AsciiImages.parseImage("111", "112", "111")));
        robot.pressAndReleaseKey(KeyEvent.VK_ESCAPE);
        robot.releaseMouseButtons();
        waitUntil("the cancelled stroke", () -> !document.hasTransaction());
        assertThat(getActiveSprite().layers()).isEqualTo(cube.layers());

        robot.click(viewport);
        robot.click(robot.finder().findByName("Side section"));
        waitUntil("both strokes", () -> getMiddleSlice().equals(AsciiImages.parseImage("111", "122", "111")));
        runCommand("stack.3d-view");
        waitUntil("the canvas", () -> workbench.getCanvas().getComponent().isShowing() && !viewport.isShowing());
    }

    @Test
    void modelTabSurvivesMergingPanesAndTakesTypedText() {
        IndexedImage slice = AsciiImages.parseImage("111", "111", "111");
        EditorDocument document =
                openSprite(SpriteStacks.of(List.of(slice, slice, slice), Palette.parse("000000 ff0000 00ff00")));
        Stream.of("stack.3d-front", "view.split", "view.merge-panes", "tool.text")
                .forEach(this::runCommand);
        ModelViewport viewport = robot.finder().findByType(ModelViewport.class);
        robot.click(viewport);
        waitUntil("the focus in the text field", () -> workbench.getWindow().getFocusOwner() instanceof JTextComponent);
        runCommand("tool.cancel");
        assertThat(queryOnEventThread(document::hasTransaction)).isFalse();
        runCommand("stack.3d-view");
        waitUntil("the canvas", () -> workbench.getCanvas().getComponent().isShowing() && !viewport.isShowing());
        assertThat(window.tabbedPane("Documents").target().getTabCount()).isEqualTo(2);
    }

    @Test
    void modelShortcutsBelongToNoOtherCommand() {
        List<String> shortcuts = queryOnEventThread(() -> editor.getCommands().getCommands().stream()
                .flatMap(command -> editor.getCommands().getShortcuts(command).stream())
                .toList());
        assertThat(shortcuts)
                .containsOnlyOnce("F9", "ctrl 1", "ctrl 2", "ctrl 3", "alt U", "alt X", "alt PAGE_UP", "alt PAGE_DOWN");
    }

    private IndexedImage getMiddleSlice() {
        return StackSlices.renderSlices(editor.getSprite(), 0).get(1);
    }

    private List<Integer> getPaintedWidths(int frame) {
        return StackSlices.renderSlices(editor.getSprite(), frame).stream()
                .map(slice -> slice.computeOpaqueBounds().width())
                .toList();
    }

    @Test
    void statusBarShowsZoomOfActiveTab() {
        openSprite(SpriteStacks.of(List.of(AsciiImages.parseImage("11", "11")), Palette.parse("000000 ff0000")));
        String canvasText = window.label("Frame and zoom").text();
        runCommand("stack.3d-view");
        runOnEventThread(
                () -> workbench.getActiveCustomView().get().orElseThrow().setZoom(1.23));
        assertThat(window.label("Frame and zoom").text()).endsWith(" 123%");
        runCommand("stack.3d-view");
        window.label("Frame and zoom").requireText(canvasText);
    }

    @Test
    void importedSheetFacesAlongItsLongerSide() {
        Path file = tempDirectory.resolve("van_4x4.aseprite");
        AsepriteWriter.save(
                Sprite.of(
                        AsciiImages.parseImage(Collections.nCopies(12, ".11.").toArray(String[]::new)),
                        Palette.of(0, 0xffff0000)),
                file);

        chooseFile("stack.import", file);
        confirmDialog(waitForDialog("Cut into Slices"), "Import");

        waitUntil("the stack", () -> SpriteStacks.isStack(editor.getSprite()));
        assertThat(getActiveSprite().getSetting(PoseTable.SETTING).stackForward())
                .isZero();
    }
}
