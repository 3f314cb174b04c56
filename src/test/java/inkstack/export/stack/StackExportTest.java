package inkstack.export.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SliceSheetLayout;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.ExportSelection;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.io.SpriteFiles;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests slice sheet, turntable and {@code .vox} exports of a stack. */
class StackExportTest {
    private static final Sprite ANIMATED_STACK = SpriteStacks.withSlices(
            SpriteFixtures.createAnimation(parseImage("."), parseImage(".")),
            List.of(
                    List.of(parseImage("12"), parseImage(".."), parseImage("3.")),
                    List.of(parseImage("45"), parseImage(".."), parseImage(".6"))));

    @TempDir
    Path directory;

    private Path export(Exporter exporter, ExportPart part, String name, ParameterTexts options) {
        OutputTransaction.write(
                new ExportRequest(exporter, new OutputPathTemplate(name), directory, options)
                        .planOutputs(List.of(part), _ -> {}),
                List.of());
        return directory.resolve(name);
    }

    private Sprite exportAndRead(Exporter exporter, Sprite stack, String name, ParameterTexts options) {
        return SpriteFiles.open(export(exporter, ExportPart.of("model", stack), name, options))
                .sprite();
    }

    private static int[] flattenColors(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    @Test
    void writesOneRowOfSlicesPerFrame() {
        Sprite sheet = exportAndRead(new SliceSheetExporter(), ANIMATED_STACK, "strip.png", ParameterTexts.NONE);
        assertThat(flattenColors(sheet, 0))
                .isEqualTo(flattenColors(SpriteFixtures.createAnimation(parseImage("12..3.", "45...6")), 0));
    }

    @Test
    void roundTripsEveryLayout() {
        for (SliceSheetExporter.Layout layout : SliceSheetExporter.Layout.values()) {
            for (boolean topFirst : List.of(false, true)) {
                Sprite sheet = exportAndRead(
                        new SliceSheetExporter(),
                        ANIMATED_STACK,
                        "sheet.png",
                        ParameterTexts.NONE
                                .with(SliceSheetExporter.LAYOUT, layout)
                                .with(SliceSheetExporter.TOP_FIRST, topFirst));
                Sprite imported = new SliceSheetLayout(2, 1, topFirst, layout == SliceSheetExporter.Layout.COLUMN, 2)
                        .applyTo(sheet);
                assertThat(List.of(StackSlices.renderSlices(imported, 0), StackSlices.renderSlices(imported, 1)))
                        .isEqualTo(List.of(
                                StackSlices.renderSlices(ANIMATED_STACK, 0),
                                StackSlices.renderSlices(ANIMATED_STACK, 1)));
            }
        }
    }

    @Test
    void turntableMatchesPreviewForEveryAngleFrameAndVariant() {
        PaletteVariant night = new PaletteVariant("night", new TreeMap<>(Map.of(1, 0xff000040, 6, 0xff004000)));
        Sprite stack = ANIMATED_STACK.withColorScheme(ColorScheme.NONE.withVariants(List.of(night)));
        Sprite sheet = exportAndRead(
                new TurntableSheetExporter(),
                stack,
                "turn.png",
                ParameterTexts.NONE.with(TurntableSheetExporter.ANGLES, 8));
        IndexedImage cell = TurntableRenderer.of(stack).renderIndices(0, 0);
        assertThat(sheet.getBounds()).isEqualTo(Rect.ofSize(16 * cell.getWidth(), 2 * cell.getHeight()));
        for (int poseIndex = 0; poseIndex < 16; poseIndex++) {
            for (int frame = 0; frame < 2; frame++) {
                ViewSettings view = ViewSettings.DEFAULT
                        .withView("stack")
                        .withOptions(
                                new StackView(),
                                ParameterTexts.NONE
                                        .with(StackView.YAW, poseIndex % 8 * 45.0)
                                        .with(StackView.SPIN, false));
                EncodableImage preview = EncodableImage.of(ViewRegistry.renderStill(PreviewRequest.of(stack)
                        .withSettings(view)
                        .withFrame(frame, false)
                        .withColors(poseIndex < 8 ? "" : "night", IntUnaryOperator.identity())
                        .withSubjectOnly(true)));
                EncodableImage baked = EncodableImage.of(sheet, 0)
                        .crop(cell.getBounds()
                                .translate(
                                        (poseIndex % 8 * 2 + frame) * cell.getWidth(),
                                        poseIndex / 8 * cell.getHeight()));
                assertThat(baked.crop(baked.computeContentBounds()).colors().getPixels())
                        .isEqualTo(preview.crop(preview.computeContentBounds())
                                .colors()
                                .getPixels());
            }
        }
    }

    @Test
    void turntableGifLastsWholeNumberOfAnimationLoops() {
        Sprite gif = exportAndRead(
                new TurntableAnimationExporter(),
                ANIMATED_STACK,
                "turn.gif",
                ParameterTexts.NONE
                        .with(TurntableSheetExporter.ANGLES, 4)
                        .with(TurntableAnimationExporter.ROTATION_MILLIS, 750));
        assertThat(gif.frames())
                .extracting(AnimationFrame::durationMillis)
                .containsOnly(100)
                .hasSize(8);
        assertThat(flattenColors(gif, 3))
                .isEqualTo(ArgbImage.of(
                                TurntableRenderer.of(ANIMATED_STACK).renderIndices(1, 90), ANIMATED_STACK.palette())
                        .getPixels());
    }

    @Test
    void scalingPreservesModelProportions() {
        ExportPart doubled = new ExportSelection("", List.of(), "", 2).applyTo(ExportPart.of("model", ANIMATED_STACK));
        assertThat(StackSlices.renderSlices(
                        SpriteFiles.open(export(new VoxExporter(), doubled, "big.vox", ParameterTexts.NONE))
                                .sprite(),
                        0))
                .hasSize(6)
                .endsWith(parseImage("33..", "33.."), parseImage("33..", "33.."));
        IndexedImage unscaled = TurntableRenderer.of(ANIMATED_STACK).renderIndices(0, 0);
        Path sheet = export(
                new TurntableSheetExporter(),
                doubled,
                "big.png",
                ParameterTexts.NONE.with(TurntableSheetExporter.ANGLES, 1));
        assertThat(SpriteFixtures.flattenFrame(SpriteFiles.open(sheet).sprite(), 0)
                        .crop(Rect.ofSize(2 * unscaled.getWidth(), 2 * unscaled.getHeight())))
                .isEqualTo(Resampler.resize(unscaled, 2 * unscaled.getWidth(), 2 * unscaled.getHeight()));
    }
}
