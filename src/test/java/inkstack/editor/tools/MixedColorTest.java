package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.ColorAdjustment;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.editor.ActiveColor;
import inkstack.editor.EditorDocument;
import inkstack.editor.palette.ActiveColorTracker;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.registry.OperationRegistry;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.DocumentStyle;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixedColorTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int ORANGE = 0xfff04010;
    private static final int TEAL = 0xff108080;
    private static final Palette PALETTE = Palette.of(0, RED, BLUE);

    @TempDir
    private Path userDataDirectory;

    private ToolTestDriver driver;
    private PaletteEditController controller;

    private void openSprite(Sprite sprite) {
        driver = new ToolTestDriver(userDataDirectory, sprite);
        controller = new PaletteEditController(driver.editor);
        ActiveColorTracker.install(driver.editor);
    }

    private static Sprite createSprite() {
        return SpriteFixtures.createAnimation(parseImage("22222222", "22222222", "22222222", "2222222."))
                .withPalette(PALETTE);
    }

    private void mixBackground(int color) {
        driver.editor.getBackgroundColor().getMixedColor().set(OptionalInt.of(color));
    }

    private int[] getColors() {
        SpriteFixtures.assertValid(driver.editor.getSprite());
        return driver.editor.getSprite().palette().toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pencil",
                "spray",
                "bucket",
                "line",
                "curve",
                "rectangle",
                "ellipse",
                "contour",
                "polygon",
                "text"
            })
    void toolAddsOnlyThePaintedColorInItsUndoStep(String tool) {
        for (String button : List.of("left", "right")) {
            Sprite sprite = createSprite();
            openSprite(sprite);
            driver.options.sprayWidth.set(1);
            controller.previewColor(ORANGE);
            mixBackground(TEAL);
            assertThat(driver.editor.getSprite()).isEqualTo(sprite);

            driver.runCommands("tool." + tool).setModifiers(button).drag(0, 0, 3, 2);
            driver.document.commitTransaction();
            int expectedColor = button.equals("left") ? ORANGE : TEAL;
            ActiveColor activeColor =
                    button.equals("left") ? driver.editor.getForegroundColor() : driver.editor.getBackgroundColor();
            assertThat(getColors()).containsExactly(0, RED, BLUE, expectedColor);
            assertThat(driver.flattenFrame().getUsedIndices().get(3)).isTrue();
            assertThat(activeColor.getSpec()).isEqualTo(PaintColorSpec.ofIndex(3));

            driver.document.undo();
            assertThat(driver.editor.getSprite()).isEqualTo(sprite);
            assertThat(activeColor.getMixedColor().get()).hasValue(expectedColor);
            driver.document.redo();
            assertThat(activeColor.getSpec()).isEqualTo(PaintColorSpec.ofIndex(3));
        }
    }

    @Test
    void gradientAddsBothColors() {
        openSprite(createSprite());
        controller.previewColor(ORANGE);
        mixBackground(TEAL);
        driver.runCommands("tool.gradient").drag(0, 0, 7, 0);
        assertThat(getColors()).containsExactly(0, RED, BLUE, ORANGE, TEAL);
    }

    @Test
    void editThatPaintsNoMixedColorAddsNoEntry() {
        openSprite(createSprite());
        controller.previewColor(ORANGE);
        mixBackground(TEAL);
        driver.press(0, 0).cancel();
        driver.drag(20, 20).runCommands("ink.lock-alpha").drag(7, 3);
        assertThat(driver.document.getHistory().getStepCount()).isZero();
        driver.runCommands("tool.eraser").drag(0, 0).runCommands("edit.clear");
        assertThat(getColors()).containsExactly(0, RED, BLUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit.fill", "edit.stroke", "edit.clear", "select.nudge-right"})
    void commandAddsThePaintedColorOnBackgroundLayer(String commandId) {
        openSprite(OperationRegistry.get("layer.background")
                .applyTo(DocumentSnapshot.of(createSprite()))
                .sprite());
        Sprite sprite =
                driver.setSelection(Mask.of(new Rect(0, 0, 1, 1))).editor.getSprite();
        controller.previewColor(ORANGE);
        mixBackground(TEAL);
        driver.runCommands(commandId);
        assertThat(getColors()).hasSize(sprite.palette().size() + 1);
        assertThat(getColors()[driver.flattenFrame().get(0, 0)])
                .isEqualTo(Set.of("edit.fill", "edit.stroke").contains(commandId) ? ORANGE : TEAL);
        driver.document.undo();
        assertThat(driver.editor.getSprite()).isEqualTo(sprite);
    }

    @Test
    void fullPaletteAndLockedStylePaintTheNearestEntry() {
        Map.of(
                        "the palette is full",
                        createSprite()
                                .withPalette(PALETTE.append(
                                        IntStream.range(3, 256).map(_ -> BLUE).toArray())),
                        "the style is locked",
                        new DocumentStyle("{rules: {frame-colors: {max: 2}}}", true, List.of()).applyTo(createSprite()))
                .forEach((reason, sprite) -> {
                    openSprite(sprite);
                    driver.editor.getForeground().set(2);
                    controller.previewColor(ORANGE);
                    driver.drag(0, 0);
                    assertThat(driver.editor.getSprite().palette()).isEqualTo(sprite.palette());
                    assertThat(driver.flattenFrame().get(0, 0)).isEqualTo(1);
                    assertThat(driver.editor.getStatus().getMessage().get().getText())
                            .contains(reason);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Night", "Night+Team"})
    void tintedVariantDisplaysTheColorAsMixed(String selector) {
        openSprite(VariantEdits.addVariant(
                VariantEdits.addVariant(createSprite(), PaletteVariant.ofName("Team")),
                PaletteVariant.ofName("Night").withTint(new ColorAdjustment(ColorAdjustment.Kind.NIGHT, 1, 0))));
        driver.editor.getDisplayOptions().getVariant().set(selector);
        controller.previewColor(RED);
        driver.drag(0, 0).drag(1, 0);
        assertThat(getColors()).containsExactly(0, RED, BLUE, RED);
        assertThat(controller.getPalette().get(driver.flattenFrame().get(0, 0))).isEqualTo(RED);
    }

    @Test
    void entryChangesOnlyInEditMode() {
        openSprite(createSprite());
        controller.beginEntryEdit();
        controller.previewColor(ORANGE);
        controller.commitColor();
        driver.editor.getForeground().set(2);
        controller.previewColor(TEAL);
        controller.commitColor();
        assertThat(getColors()).containsExactly(0, ORANGE, BLUE);

        controller.replaceEntryWithMixedColor(driver.document);
        assertThat(getColors()).containsExactly(0, ORANGE, TEAL);
        controller.getEditingEntry().set(true);
        driver.editor.openDocument(new EditorDocument("other", createSprite()));
        assertThat(controller.getEditingEntry().get()).isFalse();
    }

    @Test
    void mixedColorSurvivesSwapReorderAndDocumentSwitch() {
        openSprite(createSprite());
        controller.previewColor(ORANGE);
        controller.swapActiveColors();
        controller.reorderPalette(driver.document, PaletteOperations.REVERSE);
        driver.editor.openDocument(new EditorDocument("other", createSprite()));
        assertThat(driver.editor.getBackgroundColor().getMixedColor().get()).isEmpty();
        driver.editor.activateDocument(driver.document);
        assertThat(driver.editor.getBackgroundColor().getMixedColor().get()).hasValue(ORANGE);
    }
}
