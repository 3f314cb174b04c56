package inkstack.editor.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.flattenFrame;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NamedPalette;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteReorderEdits;
import inkstack.document.palette.RampEdits;
import inkstack.document.palette.VariantEdits;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.palette.VariantGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaletteEditControllerTest {
    private static final Sprite SPRITE = Sprite.of(parseImage(".123"), Palette.parse("000000 ff8080 a00000 400000"));

    private Editor editor;
    private PaletteEditController controller;
    private RampEditorModel rampModel;

    @BeforeEach
    void setUp(@TempDir Path userDataDirectory) {
        editor = new Editor(userDataDirectory, Runnable::run);
        controller = new PaletteEditController(editor);
        rampModel = new RampEditorModel(controller);
        editor.openDocument(new EditorDocument("test", SPRITE));
    }

    @Test
    void activeColorsTrackReorderThroughUndoAndRedo() {
        ActiveColorTracker.install(editor);
        editor.getForeground().set(1);
        EditorDocument document = editor.getDocument();
        document.editSprite(
                "Reverse",
                sprite -> PaletteReorderEdits.reverseEntries(
                                sprite, sprite.palette().getIndices())
                        .applyTo(sprite));
        document.undo();
        assertThat(List.of(editor.getForeground().get(), editor.getBackground().get()))
                .containsExactly(1, 0);
        document.redo();
        assertThat(controller.getForegroundColor()).isEqualTo(0xffff8080);
        assertThat(editor.getForeground().get()).isNotEqualTo(1);
        assertThat(editor.getBackground().get()).isEqualTo(editor.getSprite().transparentIndex());
    }

    @Test
    void addingStepsPreservesEndHuesOfNamedRamp() {
        editor.getForeground().set(2);
        rampModel.updateParameters(parameters -> parameters.withBase(0xff3f6fd1).withHueShift(15));
        rampModel.commit();
        rampModel.addToPalette(editor.getDocument());
        Palette originalColors = rampModel.getState().get().colors();
        rampModel.setStepCount(9);
        rampModel.commit();
        Palette resizedColors = rampModel.getState().get().colors();
        assertThat(resizedColors.size()).isEqualTo(9);
        assertThat(Math.abs(OkLab.computeHueDifference(
                        OkLab.of(originalColors.get(4)).getHue(),
                        OkLab.of(resizedColors.get(8)).getHue())))
                .isLessThan(10);
    }

    @Test
    void foregroundKeepsIndexOfRecoloredEntry() {
        ActiveColorTracker.install(editor);
        editor.getForeground().set(1);
        OperationRunner.run(editor, editor.getDocument(), controller.createRecoloring(List.of(1), _ -> 0xffa00000));
        editor.getDocument().undo();
        assertThat(editor.getForeground().get()).isEqualTo(1);
        assertThat(rampModel.getState().get().parameters().base())
                .as("the new ramp follows it")
                .isEqualTo(0xffff8080);
    }

    @Test
    void undoRestoresExactStatesAfterAppendAndReorder() {
        List<Sprite> states = new ArrayList<>(List.of(SPRITE));
        controller.addColor(editor.getDocument());
        states.add(editor.getSprite());
        controller.previewColor(0xff00ff00);
        controller.previewColor(0xff0000ff);
        controller.commitColor();
        states.add(editor.getSprite());
        controller.reorderPalette(editor.getDocument(), PaletteOperations.REVERSE);
        states.add(editor.getSprite());
        assertThat(flattenFrame(editor.getSprite(), 0)).isEqualTo(parseImage(4, ".321"));
        assertThat(List.of(
                        controller.getForegroundColor(), editor.getBackground().get()))
                .containsExactly(0xff0000ff, 4);
        for (int position : new int[] {2, 1, 0, 1, 2, 3}) {
            editor.getDocument().setHistoryPosition(position);
            assertThat(editor.getSprite()).isEqualTo(states.get(position));
        }
    }

    @Test
    void rampDragPreviewsAndCommitsOneUndoStep() {
        editor.getDocument()
                .editSprite("Name", sprite -> RampEdits.createRampFromEntries(sprite, "Cloth", List.of(1, 2, 3)));
        rampModel.updateParameters(parameters -> parameters.withBase(0xff006000));
        rampModel.updateParameters(parameters -> parameters.withBase(0xff2040c0));
        assertThat(Arrays.stream(Composition.of(editor.getSprite(), 0)
                                .renderArgb()
                                .getPixels())
                        .skip(1))
                .contains(0xff2040c0)
                .allMatch(color -> Argb.blue(color) > Argb.red(color));
        rampModel.commit();
        editor.getDocument().undo();
        assertThat(editor.getSprite().palette()).isEqualTo(SPRITE.palette());
        assertThat(rampModel.getState().get().colors()).hasToString("400000 a00000 ff8080");
    }

    @Test
    void addsNewRampWithDisplayedColorsAndParameters() {
        editor.getForeground().set(2);
        rampModel.updateParameters(parameters -> parameters.withHueShift(17));
        rampModel.commit();
        rampModel.setStepColor(3, 0xffd08050);
        rampModel.commit();
        assertThat(editor.getSprite()).isEqualTo(SPRITE);
        rampModel.addToPalette(editor.getDocument());
        Ramp addedRamp = rampModel.getRamp().orElseThrow();
        assertThat(addedRamp.getColors(editor.getSprite().palette())).hasSize(5).contains(0xffa00000, 0xffd08050);
        assertThat(addedRamp.shape().hueShift()).isEqualTo(17);
    }

    @Test
    void editsApplyToDisplayedVariant() {
        editor.getDocument()
                .editSprite(
                        "Add",
                        sprite -> VariantEdits.addVariant(
                                RampEdits.createRampFromEntries(sprite, "Cloth", List.of(2, 3)),
                                PaletteVariant.ofName("team")));
        editor.getDisplayOptions().getVariant().set("team");
        controller.beginEntryEdit();
        controller.previewColor(0xff00ff00);
        controller.commitColor();
        rampModel.selectRamp(0);
        rampModel.setStepColor(0, 0xff000040);
        rampModel.commit();
        assertThat(editor.getSprite().palette()).isEqualTo(SPRITE.palette());
        assertThat(controller.getPalette()).hasToString("000000 00ff00 a00000 000040");
    }

    @Test
    void wholePaletteAdjustmentAppliesToLaterColors() {
        PaletteVariant faded = new VariantGenerator(
                        VariantGenerator.Kind.FADE, List.of(), 1, Argb.WHITE, SPRITE.palette())
                .applyTo(PaletteVariant.ofName("white").withColor(1, 0xff00ff00), SPRITE);
        assertThat(faded.applyTo(SPRITE.palette().append(0xff0000ff)).toArray()).containsOnly(Argb.WHITE);
        PaletteVariant partialVariant = new VariantGenerator(
                        VariantGenerator.Kind.NEAREST_IN_PALETTE, List.of(1, 3), 0, 0, BuiltInPalettes.get("1-bit"))
                .applyTo(PaletteVariant.ofName("ink"), SPRITE);
        assertThat(partialVariant.applyTo(SPRITE.palette())).hasToString("000000 ffffff a00000 000000");
    }

    @Test
    void libraryDeduplicatesNamesAndReportsInvalidFiles() throws IOException {
        PaletteLibrary library = new PaletteLibrary(editor);
        library.savePalette(new NamedPalette("../mine", "", SPRITE.palette()));
        library.savePalette(new NamedPalette("../mine", "", SPRITE.palette()));
        Files.writeString(library.getDirectory().resolve("bad.hex"), "red");
        assertThat(library.loadPalettes().palettes()).hasSize(2 + BuiltInPalettes.NAMES.size());
        assertThat(library.loadPalettes().errorMessages())
                .singleElement()
                .asString()
                .contains("bad.hex", "line 1");
    }
}
