package inkstack.app;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.testing.AbstractWindowTest;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

/** Tests that the status bar, tabs and panels stay synchronized with the document. */
class WindowStateSyncTest extends AbstractWindowTest {
    private static Sprite createBlankSprite() {
        return Sprite.createBlank(16, 16, Palette.of(Argb.TRANSPARENT, Argb.WHITE), 0);
    }

    private void awaitPositionLabel(String text) {
        JLabel position = window.label("Position").target();
        waitUntil("the status bar to say " + text, () -> position.getText().equals(text));
    }

    private void awaitFullyVisible(String description, JComponent component) {
        waitUntil(
                description,
                () -> component.getWidth() > 0 && component.getVisibleRect().width == component.getWidth());
    }

    @Test
    void positionLabelTracksPixelUnderPointer() {
        openSprite(createBlankSprite());
        dragThroughPixels(3, 4);
        awaitPositionLabel("3, 4    index 1  #ffffff");
        pressShortcut("ctrl Z");
        awaitPositionLabel("3, 4    transparent");
        openSprite(createBlankSprite());
        awaitPositionLabel("");
    }

    @Test
    void ctrlReleasedInDialogResetsModifierState() {
        openSprite(createBlankSprite());
        moveToPixel(1, 1);
        moveToPixel(3, 4);
        String pencilHint =
                queryOnEventThread(() -> editor.getStatus().getHint().get());
        robot.pressKey(KeyEvent.VK_CONTROL);
        waitUntil("the move tool", () -> !editor.getStatus().getHint().get().equals(pencilHint));
        runCommand("file.new");
        DialogFixture dialog = waitForDialog("New Sprite");
        robot.releaseKey(KeyEvent.VK_CONTROL);
        waitUntil("the pencil", () -> editor.getStatus().getHint().get().equals(pencilHint));
        dialog.button("Cancel").click();
    }

    @Test
    void longStatusMessageKeepsFrameAndZoomVisible() {
        openSprite(createBlankSprite());
        runOnEventThread(() -> editor.getStatus().showMessage("long ".repeat(200)));
        awaitFullyVisible("the frame and zoom", window.label("Frame and zoom").target());
    }

    @Test
    void activeTabStaysVisibleWhenTitleGrows() {
        IntStream.range(0, 16).forEach(_ -> openSprite(createBlankSprite()));
        dragThroughPixels(3, 4);
        JTabbedPane tabs = window.tabbedPane("Documents").target();
        awaitFullyVisible("the last title", queryOnEventThread(() -> (JComponent) tabs.getTabComponentAt(15)));
    }

    @Test
    void scrollsDisplayedVariantIntoView() {
        List<PaletteVariant> variants = IntStream.range(0, 12)
                .mapToObj(index -> PaletteVariant.ofName("Team " + index))
                .toList();
        openSprite(createBlankSprite().withColorScheme(ColorScheme.NONE.withVariants(variants)));
        runCommand("variant.new");
        confirmDialog(waitForDialog("New Variant"), "Add");
        JComponent cards = window.panel("Variant cards").target();
        waitUntil(
                "the last card",
                () -> cards.getVisibleRect().x > 0 && cards.getVisibleRect().getMaxX() == cards.getWidth());
    }
}
