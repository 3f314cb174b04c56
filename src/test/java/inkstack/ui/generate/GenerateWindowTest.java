package inkstack.ui.generate;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.editor.generate.GeneratorGallery;
import inkstack.editor.generate.GeneratorResult;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.GeneratorRunner;
import inkstack.generate.Seed;
import inkstack.generate.sprite.CreatureGenerator;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.swing.JList;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

/** Tests the generator gallery and the sketch commands in a window. */
class GenerateWindowTest extends AbstractWindowTest {
    @Test
    void addsVariationAsLayersInOneUndoStep() {
        Sprite blankSprite = StyledSpriteFactory.createBlankSprite(BuiltInProfiles.get("nes-sprite"), 40, 40);
        openSprite(blankSprite);
        runCommand("sprite.generate");
        DialogFixture gallery = waitForDialog("Generate");
        gallery.textBox("Seed").setText("7");
        gallery.textBox("Seed").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        JList<?> results = gallery.list("Results").target();
        waitUntil("a page", () -> results.getModel().getSize() == GeneratorGallery.PAGE_SIZE);
        runOnEventThread(() -> results.setSelectedIndex(2));
        gallery.button(JButtonMatcher.withText("More Like This")).click();
        waitUntil("a page", () -> results.getModel().getSize() == GeneratorGallery.PAGE_SIZE);
        assertThat(queryOnEventThread(() -> IntStream.range(0, GeneratorGallery.PAGE_SIZE)
                        .mapToObj(index -> ((GeneratorResult) results.getModel().getElementAt(index))
                                .thumbnail()
                                .getPixels())
                        .map(Arrays::toString)
                        .toList()))
                .doesNotHaveDuplicates();
        runOnEventThread(() -> results.setSelectedIndex(3));
        gallery.checkBox().check();
        gallery.button("Use").click();

        waitUntil("the layers", () -> editor.getSprite().layers().size() == 2);
        Sprite expected = new GeneratorRunner(GeneratorPalette.of(blankSprite))
                .generate(new CreatureGenerator(), Seed.parse("9.3"));
        assertThat(getActiveSprite().layers().get(1).name()).isEqualTo("Creature 9.3");
        assertThat(getActiveSprite().layers().get(1).children()).hasSameSizeAs(expected.layers());
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 0).crop(new Rect(8, 8, 24, 24)))
                .isEqualTo(SpriteFixtures.flattenFrame(expected, 0));
        runOnEventThread(() -> editor.getDocument().undo());
        assertThat(getActiveSprite().layers()).isEqualTo(blankSprite.layers());
    }

    @Test
    void previewsAndAppliesOutlineInOneUndoStep() {
        EditorDocument document =
                openSprite(Sprite.of(parseImage(".....2", ".22...", "......"), Palette.parse("000000 101010 c04040")));
        IndexedImage expectedImage = parseImage(".11.12", "1221.1", ".11...");
        runCommand("sketch.outline");
        DialogFixture outlineDialog = waitForDialog("Outline Sketch");
        waitUntil(
                "the preview",
                () -> SpriteFixtures.flattenFrame(document.getSprite(), 0).equals(expectedImage));
        outlineDialog.button("Apply").click();
        waitUntil("the edit", () -> document.getHistory().getStepCount() == 1);
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 0)).isEqualTo(expectedImage);
    }
}
