package inkstack.ui.timeline;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.palette.VariantEdits;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.Component;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

/** Tests the timeline in a window. */
class TimelineWindowTest extends AbstractWindowTest {
    private static final int CELL_WIDTH = 30;
    private static final int ROW_HEIGHT = 28;

    private void dragInComponent(String name, int... coordinates) {
        Component component = robot.finder().findByName(name);
        robot.pressMouse(component, new java.awt.Point(coordinates[0], coordinates[1]), MouseButton.LEFT_BUTTON);
        for (int i = 2; i < coordinates.length; i += 2) {
            robot.moveMouse(component, coordinates[i], coordinates[i + 1]);
        }
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }

    private List<Integer> getFirstPixelPerFrame() {
        return IntStream.range(0, getActiveSprite().getFrameCount())
                .mapToObj(frame ->
                        SpriteFixtures.flattenFrame(getActiveSprite(), frame).get(0, 0))
                .toList();
    }

    @Test
    void addsRetimesMovesTagsAndPlaysFrames() {
        openSprite(SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"), parseImage("3")));
        pressShortcut("END");
        runCommand("frame.new");
        pressShortcut("P");
        waitForDialog("Frame Duration").textBox().requireText("100");
        waitForDialog("Frame Duration").spinner("Duration").enterText("250");
        waitForDialog("Frame Duration").button("OK").click();
        waitUntil("the duration", () -> editor.getSprite().frames().get(3).durationMillis() == 250);

        dragInComponent("Frames", 15, 12, 30, 12, CELL_WIDTH + 15, 12);
        dragInComponent("Frames", 20, 12, 2 * CELL_WIDTH, 12, 3 * CELL_WIDTH, 12);
        assertThat(getFirstPixelPerFrame()).containsExactly(3, 1, 2, 3);

        pressShortcut("F2");
        waitForDialog("New Tag").button("OK").click();
        waitUntil(
                "the tag",
                () -> editor.getSprite().tags().equals(List.of(new Tag("Tag 1", 1, 2)))
                        && workbench.getWindow().isFocused());
        int initialFrame = queryOnEventThread(editor::getDisplayedFrame);
        pressShortcut("ENTER");
        waitUntil("the tag's other frame", () -> editor.getDisplayedFrame() == 3 - initialFrame);
    }

    private int getFirstThumbnailColor() {
        Component celGrid = robot.finder().findByName("Cels");
        BufferedImage screenshot = new BufferedImage(CELL_WIDTH, ROW_HEIGHT, BufferedImage.TYPE_INT_ARGB);
        return queryOnEventThread(() -> {
            celGrid.paint(screenshot.getGraphics().create(0, 0, CELL_WIDTH, ROW_HEIGHT));
            return screenshot.getRGB(CELL_WIDTH / 2, ROW_HEIGHT / 2);
        });
    }

    @Test
    void thumbnailsUseDisplayedVariant() {
        Sprite baseSprite = Sprite.of(parseImage("111", "111", "111"), AsciiImages.PALETTE);
        openSprite(VariantEdits.addVariant(
                baseSprite, PaletteVariant.ofName("Night").withColor(1, 0xff123456)));
        waitUntil("the thumbnail", () -> getFirstThumbnailColor() == AsciiImages.PALETTE.get(1));
        runCommand("variant.next");
        waitUntil("the variant's thumbnail", () -> getFirstThumbnailColor() == 0xff123456);
    }

    @Test
    void reordersAndSolosLayersAndDisablesHtmlInLabels() {
        openSprite(SpriteFixtures.createLayered(parseImage("1"), parseImage("2"), parseImage("3")));
        dragInComponent("Layers", 90, ROW_HEIGHT / 2, 90, 2 * ROW_HEIGHT, 90, 3 * ROW_HEIGHT - 4);
        assertThat(getActiveSprite().layers()).extracting(Layer::id).containsExactly(2, 0, 1);

        // Dispatches a synthetic event, because Openbox intercepts a real Alt+click to move windows.
        Component layerColumn = robot.finder().findByName("Layers");
        runOnEventThread(() -> layerColumn.dispatchEvent(new MouseEvent(
                layerColumn,
                MouseEvent.MOUSE_PRESSED,
                0,
                MouseEvent.ALT_DOWN_MASK | MouseEvent.BUTTON1_DOWN_MASK,
                10,
                ROW_HEIGHT + ROW_HEIGHT / 2,
                1,
                false,
                MouseEvent.BUTTON1)));
        assertThat(getFirstPixelPerFrame()).containsExactly(1);

        assertThat(queryOnEventThread(() -> Stream.of(
                                new JLabel("<html><b>x"), new JMenuItem("<html><b>x"), new JButton("<html><b>x"))
                        .map(component -> component.getClientProperty("html"))
                        .filter(Objects::nonNull)
                        .count()))
                .isZero();
    }
}
