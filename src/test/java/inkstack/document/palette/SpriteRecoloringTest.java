package inkstack.document.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.assertValid;
import static inkstack.testing.SpriteFixtures.flattenFrame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.QuantizationOptions;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.document.AnimationFrame;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.document.tile.TilemapConverter;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpriteRecoloringTest {
    private static final Palette FOUR_COLORS = Palette.parse("000000 ff0000 0080ff ffffff");

    private static int[] renderColors(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    @Test
    void loadingSmallerPaletteKeepsIndicesInRange() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage(".3a"));
        assertThat(flattenFrame(PaletteEdits.loadByIndex(sprite, FOUR_COLORS), 0))
                .isEqualTo(parseImage(".32"));
        assertThat(renderColors(
                        SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withPalette(FOUR_COLORS))
                                .sprite(),
                        0))
                .containsExactly(0, 0xffffffff, 0xff0080ff);
    }

    @Test
    void recoloringPreservesValidityAndTransparency() {
        Random random = new Random(13);
        for (int iteration = 0; iteration < 30; iteration++) {
            Sprite sprite = PaletteReorderEditsTest.createComplexSprite(random);
            QuantizationOptions fourColorOptions = QuantizationOptions.DEFAULT.withPalette(FOUR_COLORS);
            for (Sprite recolored : List.of(
                    PaletteEdits.loadByIndex(sprite, FOUR_COLORS),
                    SpriteRecoloring.reduceColors(sprite, fourColorOptions).sprite(),
                    SpriteRecoloring.reduceColors(sprite, fourColorOptions.withDither(DitherOptions.BAYER4))
                            .sprite(),
                    SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withMaxColors(3))
                            .sprite())) {
                assertValid(recolored);
                assertThat(Arrays.stream(renderColors(recolored, 1))
                                .map(Argb::alpha)
                                .toArray())
                        .isEqualTo(Arrays.stream(renderColors(sprite, 1))
                                .map(Argb::alpha)
                                .toArray());
            }
        }
    }

    @Test
    void remapsLinkedCelsWithPerFramePalettes() {
        Sprite singleFrameSprite = Sprite.of(parseImage("1"), Palette.parse("000000 f01010"));
        Sprite sprite = singleFrameSprite
                .withFrames(List.of(
                        AnimationFrame.DEFAULT,
                        new AnimationFrame(100, Palette.parse("000000 1070f0")),
                        AnimationFrame.DEFAULT))
                .updateLayer(0, layer -> layer.withCels(CelTrack.of(3, _ -> layer.getCel(0))));
        Sprite remapped = SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withPalette(FOUR_COLORS))
                .sprite();
        assertThat(List.of(renderColors(remapped, 0)[0], renderColors(remapped, 1)[0]))
                .containsExactly(0xffff0000, 0xff0080ff);
        assertThat(remapped.getLayer(0).cels().areLinked(0, 2)).isTrue();
    }

    @Test
    void celDitheringMatchesImageDithering() {
        Random random = new Random(4);
        Sprite sprite =
                SpriteFixtures.createAnimation(Stream.generate(() -> AsciiImages.createNoise(random, 70, 9, 16, 0))
                        .limit(6)
                        .toArray(IndexedImage[]::new));
        for (DitherOptions dither : DitherOptions.ALL) {
            QuantizationOptions options =
                    new QuantizationOptions(Palette.MAX_SIZE, BuiltInPalettes.get("gameboy"), dither);
            Sprite reduced = SpriteRecoloring.reduceColors(sprite, options).sprite();
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                assertThat(SpriteFixtures.flattenFrame(reduced, frame))
                        .as("%s", dither)
                        .isEqualTo(new ImageIndexer(options)
                                .indexImage(Composition.of(sprite, frame).renderArgb())
                                .images()
                                .getFirst());
            }
        }
    }

    @Test
    void preservesDuplicateEntriesWhenColorsFit() {
        Sprite sprite = Sprite.of(parseImage(".13"), Palette.parse("000000 ff0000 00ff00 ff0000"));
        SpriteRecoloring.Result result =
                SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withMaxColors(2));
        assertThat(flattenFrame(result.sprite(), 0)).isEqualTo(parseImage(".12"));
        assertThat(result.conversionWarnings()).isEmpty();
    }

    @Test
    void transparentIndexChangesOnlyToUnusedEntry() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage(".12"));
        assertThat(flattenFrame(PaletteEdits.setTransparentIndex(sprite, 3), 0)).isEqualTo(parseImage(3, ".12"));
        assertThatThrownBy(() -> PaletteEdits.setTransparentIndex(sprite, 2)).hasMessageContaining("index 2");
    }

    @Test
    void pastedColorsAreMatchedOrAppended() {
        Sprite sprite = Sprite.of(parseImage(".."), Palette.parse("000000 ff0000 ff0000 101010"));
        Palette sourcePalette = Palette.parse("000000 ffffff ff0000 e00000");
        PastePaletteMapper.RemapResult appended = PastePaletteMapper.remapImage(
                sprite, parseImage(1, "0.23"), sourcePalette, PastePaletteMapper.Mode.APPEND);
        assertThat(appended.image()).isEqualTo(parseImage("4.25"));
        assertThat(appended.sprite().palette()).hasToString("000000 ff0000 ff0000 101010 000000 e00000");
        assertThat(PastePaletteMapper.remapImage(
                                sprite, parseImage(1, "0.23"), sourcePalette, PastePaletteMapper.Mode.MATCH)
                        .image())
                .isEqualTo(parseImage("3.21"));
    }

    @Test
    void resizingRampRemapsPixelsAndVariants() {
        Sprite sprite = Sprite.of(parseImage("1234"), Palette.parse("000000 400000 a00000 ff8080 0000ff"));
        sprite = VariantEdits.addVariant(
                RampEdits.createRampFromEntries(sprite, "Cloth", List.of(3, 1, 2)),
                PaletteVariant.ofName("green").withColor(3, 0xff80ff80));
        RampParameters fiveStepParameters = RampParameters.of(0xffa00000, 5);
        Sprite resized = RampEdits.updateRamp(sprite, 0, 0, fiveStepParameters, fiveStepParameters.generateColors());
        assertThat(flattenFrame(resized, 0)).isEqualTo(parseImage("1356"));
        assertThat(resized.colorScheme().ramps())
                .containsExactly(new Ramp("Cloth", List.of(1, 2, 3, 4, 5), fiveStepParameters));
        assertThat(renderColors(SpriteRecoloring.applyVariant(resized, "green"), 0))
                .containsExactly(
                        fiveStepParameters.generateColors()[0],
                        fiveStepParameters.generateColors()[2],
                        0xff80ff80,
                        0xff0000ff);
        assertThat(flattenFrame(
                        RampEdits.updateRamp(
                                resized,
                                0,
                                0,
                                fiveStepParameters.withSteps(2),
                                fiveStepParameters.withSteps(2).generateColors()),
                        0))
                .isEqualTo(parseImage("1223"));
    }

    @Test
    void colorSchemeRoundTripsThroughFile(@TempDir Path directory) {
        RampParameters parameters = RampParameters.of(0xff3e8948, 5).withEasing(-0.3);
        Sprite sprite = RampEdits.addGeneratedRamp(
                PaletteReorderEditsTest.createComplexSprite(new Random(14)), parameters, parameters.generateColors());
        AsepriteWriter.save(sprite, directory.resolve("a.aseprite"));
        assertThat(SpriteFiles.open(directory.resolve("a.aseprite")).sprite().colorScheme())
                .isEqualTo(sprite.colorScheme());
    }

    @Test
    void cycleRotatesInBothDirections() {
        Sprite sprite = CycleEdits.addCycle(Sprite.of(parseImage("1"), FOUR_COLORS), List.of(0, 1, 2, 3));
        assertThat(sprite.colorScheme().applyCycles(FOUR_COLORS, 130)).hasToString("000000 ffffff ff0000 0080ff");
        assertThat(CycleEdits.setTiming(sprite, 0, 100, true).colorScheme().applyCycles(FOUR_COLORS, 130))
                .hasToString("000000 0080ff ffffff ff0000");
        assertThatThrownBy(() -> CycleEdits.addCycle(sprite, List.of(1, 2))).hasMessageContaining("already");
    }

    @Test
    void variantNamesAreUniqueIgnoringCase() {
        Sprite sprite = VariantEdits.addVariant(
                VariantEdits.addVariant(SpriteFixtures.createAnimation(parseImage("1")), PaletteVariant.ofName("Red")),
                PaletteVariant.ofName("red"));
        assertThat(sprite.colorScheme().variants())
                .extracting(PaletteVariant::name)
                .containsExactly("Red", "red 2");
        assertThatThrownBy(() -> VariantEdits.renameVariant(sprite, "red 2", "RED"))
                .isInstanceOf(InvalidRequestException.class);
        assertThatThrownBy(() -> SpriteRecoloring.applyVariant(sprite, "blue")).hasMessageContaining("Red, red 2");
    }

    @Test
    void remapsTilemapsWithPerFramePalettes() {
        Sprite singleFrameSprite = new TilemapConverter(TileLayout.SQUARE, 1, 1, false)
                .applyTo(Sprite.of(parseImage("12"), Palette.parse("000000 f01010 f0f0f0")), 0);
        Sprite sprite = singleFrameSprite
                .withFrames(List.of(
                        AnimationFrame.DEFAULT,
                        new AnimationFrame(100, singleFrameSprite.palette().withColor(1, 0xff1070f0)),
                        new AnimationFrame(100, singleFrameSprite.palette().withColor(0, 0xff111111))))
                .updateLayer(0, layer -> layer.withCels(CelTrack.of(3, _ -> layer.getCel(0))));
        Sprite remapped = SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withPalette(FOUR_COLORS))
                .sprite();
        assertValid(remapped);
        assertThat(renderColors(remapped, 0)).containsExactly(0xffff0000, 0xffffffff);
        assertThat(renderColors(remapped, 1)).containsExactly(0xff0080ff, 0xffffffff);
        assertThat(remapped.getTileset(0).tiles())
                .as("the empty tile, two, and one in other colors")
                .hasSize(4);
        assertThat(remapped.getLayer(0).cels().areLinked(0, 2))
                .as("frames with equal colors stay linked")
                .isTrue();
    }
}
