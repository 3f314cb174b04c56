package inkstack.ui.shell;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.RampEdits;
import inkstack.editor.EditorDocument;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import javax.swing.JSlider;
import javax.swing.MenuSelectionManager;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class PendingInputWindowTest extends AbstractWindowTest {
    private static Sprite createRampSprite() {
        return RampEdits.detectRamps(
                Sprite.of(parseImage("12345"), Palette.parse("000000 303030 585858 808080 a8a8a8 d0d0d0")));
    }

    @Test
    void sliderDragEndsInItsOwnDocumentOnSwitch() {
        EditorDocument other = openSprite(createRampSprite());
        EditorDocument edited = openSprite(createRampSprite());
        JSlider slider = window.slider("Steps").target();
        window.slider("Steps").slideTo(queryOnEventThread(slider::getValue) + 1);
        Sprite beforeDrag = getActiveSprite();
        int thumbX = queryOnEventThread(() -> 6
                + (slider.getWidth() - 12)
                        * (slider.getValue() - slider.getMinimum())
                        / (slider.getMaximum() - slider.getMinimum()));
        int y = slider.getHeight() / 2;

        robot.moveMouse(slider, thumbX, y);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        robot.moveMouse(slider, thumbX + 20, y);
        waitUntil(
                "the drag", () -> edited.hasTransaction() && !edited.getSprite().equals(beforeDrag));
        Sprite dragged = getActiveSprite();
        pressShortcut("ctrl TAB");
        waitUntil("the switch", () -> editor.getDocument().equals(other));
        robot.moveMouse(slider, thumbX + 45, y);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();

        assertThat(queryOnEventThread(other::isModified)).isFalse();
        assertThat(queryOnEventThread(() -> edited.getCommittedSnapshot().sprite()))
                .isEqualTo(dragged);
    }

    @Test
    void typedSpinnerValueAppliesToItsOwnDocumentOnSwitch() {
        EditorDocument other = openSprite(createRampSprite());
        EditorDocument edited = openSprite(createRampSprite());
        window.spinner("Layer opacity").enterText("40");
        pressShortcut("ctrl TAB");
        waitUntil(
                "the switch",
                () -> editor.getDocument().equals(other)
                        && workbench.getCanvas().getComponent().isFocusOwner());

        assertThat(queryOnEventThread(() -> edited.getSnapshot().getLayer().opacity()))
                .isEqualTo(102);
        assertThat(queryOnEventThread(other::isModified)).isFalse();
    }

    @Test
    void canvasDragEndsWhenItsDocumentCloses() {
        EditorDocument other = openSprite(SpriteFixtures.createAnimation(parseImage("....")));
        EditorDocument closed = openSprite(SpriteFixtures.createAnimation(parseImage("....")));
        moveToPixel(0, 0);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        waitUntil("the stroke", closed::hasTransaction);
        runOnEventThread(() -> editor.closeDocument(closed));
        moveToPixel(2, 0);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        dragThroughPixels(3, 0);
        waitUntil("the next stroke", () -> other.getHistory().getStepCount() == 1);

        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 0)).isEqualTo(parseImage("...1"));
    }

    @Test
    void escapeClosesPopupBeforeDialog() {
        openSprite(createRampSprite());
        runCommand("variant.new");
        DialogFixture dialog = waitForDialog("New Variant");
        dialog.button("Color").click();
        waitUntil("the popup", () -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0);
        pressShortcut("ESCAPE");
        waitUntil(
                "the popup to close",
                () -> MenuSelectionManager.defaultManager().getSelectedPath().length == 0);
        dialog.requireVisible();
        pressShortcut("ESCAPE");
        waitUntil("the dialog to close", () -> !dialog.target().isShowing());
    }
}
