package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.FrameEdits;
import inkstack.editor.EditTransaction;
import inkstack.operation.EditCostEstimate;
import inkstack.style.DocumentStyle;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StyleLockTest {
    private static final String TWO_COLORS = "{rules: {frame-colors: {max: 2}}}";

    @TempDir
    private Path userDataDirectory;

    @Test
    void strokeStopsAtTheFirstViolation() {
        ToolTestDriver driver = openLocked(SpriteFixtures.createAnimation(parseImage("2..3", "2...")), TWO_COLORS);

        driver.drag(3, 0, 2, 0, 1, 0);
        assertThat(CelPixels.read(driver.editor.getSprite(), 0, 0)).isEqualTo(parseImage("2111", "2..."));

        driver.editor.getForeground().set(4);
        driver.drag(1, 1, 2, 1);
        assertThat(CelPixels.read(driver.editor.getSprite(), 0, 0)).isEqualTo(parseImage("2111", "2..."));
        assertThat(getStatusText(driver)).contains("style lock");
    }

    @Test
    void strokeOnLinkedCelIsCheckedInEveryFrame() {
        Sprite layered = SpriteFixtures.createLayered(parseImage("...", "..."), parseImage("...", "22."));
        Sprite linked = FrameEdits.insertFrames(layered, 0, 0, 1, FrameEdits.NewFrameContent.LINKS)
                .withCel(0, 1, null)
                .withCel(0, 1, new Cel(7, 0, 0, parseImage("...", "..3")));
        List<Consumer<ToolTestDriver>> strokes = List.of(
                driver -> driver.drag(1, 0, 2, 0),
                driver -> driver.runCommands("tool.line").drag(0, 0, 2, 0),
                driver -> driver.runCommands("tool.polygon").drag(0, 0, 2, 0).runCommands("tool.confirm"),
                driver -> driver.runCommands("tool.polygon")
                        .drag(0, 0, 2, 0)
                        .document
                        .selectCel(1, 1));
        for (Consumer<ToolTestDriver> stroke : strokes) {
            ToolTestDriver driver = openLocked(linked, TWO_COLORS);
            Sprite expected = driver.editor.getSprite();
            stroke.accept(driver);
            assertThat(driver.editor.getSprite()).isEqualTo(expected);
            assertThat(getStatusText(driver)).contains("style lock").endsWith(", in frame 2");
        }
    }

    @Test
    void rangeEditIsCheckedInEveryFrame() {
        // In frame 2, the top layer covers the third color.
        Sprite sprite = FrameEdits.insertFrames(
                        SpriteFixtures.createLayered(parseImage("...."), parseImage("....")),
                        0,
                        0,
                        1,
                        FrameEdits.NewFrameContent.LINKS)
                .withCel(0, 1, null)
                .withCel(1, 1, null)
                .withCel(0, 1, new Cel(7, 0, 0, parseImage("4232")))
                .withCel(1, 1, new Cel(7, 0, 0, parseImage("2...")));
        List<Consumer<ToolTestDriver>> edits = List.of(
                driver -> driver.runCommands("edit.flip-horizontal"),
                driver -> driver.runCommands("edit.clear"),
                driver -> driver.runCommands("select.all", "select.nudge-right"),
                driver -> driver.runCommands("tool.move").drag(0, 0, 1, 0));
        for (Consumer<ToolTestDriver> edit : edits) {
            ToolTestDriver driver = openLocked(sprite, TWO_COLORS);
            Sprite expected = driver.editor.getSprite();
            driver.document.updateNavigation(snapshot -> snapshot.withRange(new CelRange(List.of(1), 0, 1)));
            edit.accept(driver);
            assertThat(driver.editor.getSprite()).isEqualTo(expected);
            assertThat(getStatusText(driver)).endsWith(", in frame 2");
        }
    }

    @Test
    void paletteEditIsRejectedThroughEveryEditPath() {
        ToolTestDriver driver = openLocked(
                SpriteFixtures.createAnimation(parseImage(".."), parseImage("12")),
                "{palette: 'endesga-32', rules: {master-palette: true}}");
        Sprite expected = driver.editor.getSprite();
        UnaryOperator<Sprite> recolor =
                sprite -> sprite.withPalette(sprite.palette().withColor(2, 0xff123456));

        assertThatThrownBy(() -> driver.document.editSprite("Recolor", recolor)).hasMessageEndingWith(", in frame 2");
        assertThatThrownBy(() -> driver.document.editSpriteCoalescing("Recolor", recolor))
                .isInstanceOf(InvalidRequestException.class);
        assertThatThrownBy(() -> driver.editor
                        .getEditScheduler()
                        .editSnapshot(
                                driver.document,
                                "Recolor",
                                new EditCostEstimate(1),
                                snapshot -> snapshot.withSprite(recolor.apply(snapshot.sprite()))))
                .isInstanceOf(InvalidRequestException.class);
        EditTransaction transaction = driver.document.beginTransaction("Recolor");
        transaction.update(transaction.getBaseSnapshot().withSprite(recolor.apply(expected)));
        transaction.commit();

        assertThat(driver.editor.getSprite()).isEqualTo(expected);
        assertThat(getStatusText(driver)).contains("master palette");
    }

    @Test
    void layerEditIsRejected() {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("112"), parseImage("3.."))
                .updateLayer(1, layer -> layer.withFlag(Layer.Flag.HIDDEN, true));
        ToolTestDriver driver = openLocked(sprite, TWO_COLORS);

        assertThatThrownBy(() -> driver.document.editSprite(
                        "Show", current -> current.updateLayer(1, layer -> layer.withFlag(Layer.Flag.HIDDEN, false))))
                .hasMessageContaining("style lock");

        ToolTestDriver opaqueDriver = openLocked(sprite, "{rules: {alpha: true}}");
        assertThatThrownBy(() -> opaqueDriver.document.editSprite(
                        "Opacity",
                        current -> current.updateLayer(0, layer -> layer.withBlending(BlendMode.NORMAL, 100))))
                .hasMessageContaining("style lock");
    }

    @Test
    void frameThatAlreadyViolatesTheStyleCanBeDuplicated() {
        ToolTestDriver driver =
                openLocked(SpriteFixtures.createAnimation(parseImage("123"), parseImage("1..")), TWO_COLORS);

        driver.document.editSprite(
                "Duplicate", sprite -> FrameEdits.insertFrames(sprite, 0, 0, 1, FrameEdits.NewFrameContent.LINKS));

        assertThat(driver.editor.getSprite().getFrameCount()).isEqualTo(3);
    }

    private ToolTestDriver openLocked(Sprite sprite, String profileJson) {
        return new ToolTestDriver(userDataDirectory, new DocumentStyle(profileJson, true, List.of()).applyTo(sprite));
    }

    private static String getStatusText(ToolTestDriver driver) {
        return driver.editor.getStatus().getMessage().get().getText();
    }
}
