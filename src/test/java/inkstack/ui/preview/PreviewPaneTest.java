package inkstack.ui.preview;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.cli.Cli;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

/** Tests the preview pane in a window. */
class PreviewPaneTest extends AbstractWindowTest {
    private static final int RED = 0xfffe0102;

    private JComponent findViewport() {
        return robot.finder().findByName("Preview", PreviewViewport.class);
    }

    /** Paints {@code viewport} into an image. Must be called on the event thread. */
    private static BufferedImage captureImage(JComponent viewport) {
        BufferedImage image = new BufferedImage(viewport.getWidth(), viewport.getHeight(), BufferedImage.TYPE_INT_ARGB);
        viewport.paint(image.createGraphics());
        return image;
    }

    private static int[] getCenterPixels(BufferedImage image, int width, int height) {
        return image.getRGB(
                (image.getWidth() - width) / 2, (image.getHeight() - height) / 2, width, height, null, 0, width);
    }

    private List<JComboBox<?>> listVisibleComboBoxes() {
        PreviewPane pane = robot.finder().findByType(PreviewPane.class);
        return robot
                .finder()
                .findAll(pane, component -> component instanceof JComboBox && component.isShowing())
                .stream()
                .<JComboBox<?>>map(component -> (JComboBox<?>) component)
                .toList();
    }

    @Test
    void showsComboBoxesAtFullWidthInViewsWithSliders() {
        runOnEventThread(() -> editor.getCommands().run(PreviewFeature.ANIMATE_COMMAND_ID));
        openSprite(SpriteFiles.open(Path.of("samples/witch.aseprite")).sprite());
        for (String viewId : List.of("raycast", "road", "terrain", "four-sides")) {
            runOnEventThread(() -> editor.getCommands().run("preview.view-" + viewId));
            assertThat(listVisibleComboBoxes())
                    .as(viewId)
                    .isNotEmpty()
                    .allMatch(box -> queryOnEventThread(() -> box.getWidth() >= box.getPreferredSize().width));
        }
    }

    @Test
    void hidesSampleOptionsWhileSceneIsPinned() {
        runOnEventThread(() -> editor.getCommands().run(PreviewFeature.ANIMATE_COMMAND_ID));
        EditorDocument sprite =
                openSprite(SpriteFiles.open(Path.of("samples/witch.aseprite")).sprite());
        runOnEventThread(() -> editor.getCommands().run("preview.view-road"));
        assertThat(listVisibleComboBoxes())
                .extracting(JComboBox::getName)
                .containsExactlyInAnyOrder("Show as", "Lighting");
        runOnEventThread(() -> {
            editor.getCommands().run("file.new-scene");
            editor.getCommands().run(PreviewSceneCommands.PIN_COMMAND_ID);
            editor.activateDocument(sprite);
            editor.getCommands().run("preview.view-road");
        });
        assertThat(listVisibleComboBoxes()).extracting(JComboBox::getName).containsExactly("Lighting");
    }

    @Test
    void matchesRenderCommandOutputInEveryView() {
        runOnEventThread(() -> editor.getCommands().run(PreviewFeature.ANIMATE_COMMAND_ID));
        Sprite witch = SpriteFiles.open(Path.of("samples/witch.aseprite")).sprite();
        EditorDocument document = openSprite(witch.withSetting(
                ViewSettings.SETTING, ViewSettings.DEFAULT.withScreen(ScreenSettings.DEFAULT.withSize(128, 96))));
        JComponent viewport = findViewport();
        int scaleFactor = queryOnEventThread(() -> Math.min(viewport.getWidth() / 128, viewport.getHeight() / 96));
        Path file = tempDirectory.resolve("witch.aseprite");
        Path imageFile = tempDirectory.resolve("view.png");
        for (ViewDefinition view : ViewRegistry.getAll()) {
            runOnEventThread(() -> editor.getCommands().run("preview.view-" + view.getId()));
            AsepriteWriter.save(queryOnEventThread(document::getSprite), file);
            assertThat(new Cli(
                                    new PrintWriter(new StringWriter()),
                                    new PrintWriter(System.err, true, java.nio.charset.StandardCharsets.UTF_8))
                            .run("render", file.toString(), "--enlarge", "" + scaleFactor, "-o", imageFile.toString()))
                    .isZero();
            int[] expectedPixels =
                    SpriteFiles.decode(imageFile).getImages().getFirst().getPixels();
            waitUntil(
                    "the pane to equal render in " + view.getId(),
                    () -> Arrays.equals(
                            getCenterPixels(captureImage(viewport), 128 * scaleFactor, 96 * scaleFactor),
                            expectedPixels));
        }
    }

    @Test
    void updatesDuringStrokeAndOrbitsOnDrag() {
        openSprite(Sprite.createBlank(16, 16, Palette.of(Argb.TRANSPARENT, RED), 0));
        window.toggleButton("Stack view").click();
        JComponent viewport = findViewport();
        moveToPixel(2, 8);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        moveToPixel(13, 8);
        waitUntil(
                "the stroke in the pane",
                () -> Arrays.stream(getCenterPixels(captureImage(viewport), 60, 60))
                                .filter(pixel -> pixel == RED)
                                .count()
                        > 8);
        assertThat(queryOnEventThread(() -> editor.getDocument().hasTransaction()))
                .isTrue();
        robot.releaseMouse(MouseButton.LEFT_BUTTON);

        robot.pressMouse(viewport, new java.awt.Point(200, 40));
        robot.moveMouse(viewport, 50, 40);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        waitUntil(
                "a yaw of 90 degrees",
                () -> editor.getSprite()
                                .getSetting(ViewSettings.SETTING)
                                .getViewOptions(new StackView())
                                .get(StackView.YAW)
                        == 90);
        assertThat(queryOnEventThread(() -> editor.getDocument().getHistory().getStepCount()))
                .as("orbiting adds no undo step")
                .isEqualTo(1);
    }

    @Test
    void canvasColorCyclesShareThePreviewClock() {
        openSprite(SpriteFixtures.createAnimation(parseImage("12")));
        PreviewViewport viewport = robot.finder().findByType(PreviewViewport.class);

        assertThat(queryOnEventThread(
                        () -> editor.getDisplayOptions().getCycleStartNanos().get()))
                .isEqualTo(queryOnEventThread(
                        () -> viewport.getScheduler().getClock().getStartNanos()));
    }
}
