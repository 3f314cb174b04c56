package inkstack.operation.registry;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.ChannelAdjustments;
import inkstack.color.HueSaturation;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.ToneCurve;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.AdjustmentOperations;
import inkstack.raster.ArgbImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.DocumentStyle;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdjustmentOperationsTest {
    private static final int RED = 0xffff0000;
    private static final int CYAN = 0xff00ffff;
    private static final int BLUE = 0xff0000ff;
    private static final int YELLOW = 0xffffff00;
    private static final Sprite SPRITE =
            SpriteFixtures.createAnimation(parseImage("112.")).withPalette(Palette.of(0, RED, BLUE, 0xff00f0f0));

    private static Sprite invertFirstPixel(Sprite sprite, boolean addsColors) {
        return AdjustmentOperations.INVERT
                .with(AdjustmentOperations.ADD_COLORS, addsColors)
                .applyTo(DocumentSnapshot.of(sprite).withSelection(Mask.of(Rect.ofSize(1, 1))))
                .sprite();
    }

    private static int[] getPixelColors(Sprite sprite, String variantName) {
        SpriteFixtures.assertValid(sprite);
        return ArgbImage.of(
                        SpriteFixtures.flattenFrame(sprite, 0),
                        sprite.colorScheme().applyVariant(sprite.palette(), variantName))
                .getPixels();
    }

    /** The expected HSL and HSV colors are those of Python's colorsys. */
    @ParameterizedTest
    @CsvSource({
        "HSL, false, 120, 0, 0, ff0000, 00ff00",
        "HSL, false, -120, 0, 0, cc6633, 6633cc",
        "HSL, false, 0, -100, 0, c86432, 7d7d7d",
        "HSL, false, 0, 0, -50, c86432, 643219",
        "HSL, true, 0, 0, 20, 660000, cc0000",
        "HSV, false, 0, -50, 0, c86428, c89678",
        "HSV, true, 0, 0, 20, 000000, 333333",
        "OKLCH, false, 90, 0, 0, 808080, 808080"
    })
    void adjustsHueAndSaturation(
            HueSaturation.Model model,
            boolean isAdditive,
            int hue,
            int saturation,
            int lightness,
            String color,
            String expected) {
        assertThat(Argb.toHex(new HueSaturation(model, isAdditive, hue, saturation, lightness, 0)
                        .applyAsInt(Argb.parse(color))))
                .isEqualTo(expected);
    }

    @Test
    void adjustsChannels() {
        assertThat(ChannelAdjustments.ofBrightnessContrast(20, 0).applyAsInt(0xff0064f0))
                .isEqualTo(0xff3397ff);
        assertThat(ChannelAdjustments.ofBrightnessContrast(0, 50).applyAsInt(0xff1064c8))
                .isEqualTo(0xff0056ec);
        assertThat(IntStream.of(0, 60, 110, 130, 255).map(ToneCurve.tryParse("10:20, 110:220,150:100")))
                .containsExactly(20, 120, 220, 160, 100);
        assertThat(Stream.of("", "1", "5:5,5:6", "0:256", "a:1").map(ToneCurve::tryParse))
                .containsOnlyNulls();
    }

    @Test
    void selectedPixelsGetNewEntryInEveryVariant() {
        Sprite result = invertFirstPixel(
                VariantEdits.addVariant(SPRITE, PaletteVariant.ofName("Team").withColor(1, BLUE)), true);
        assertThat(result.palette()).isEqualTo(SPRITE.palette().append(CYAN));
        assertThat(getPixelColors(result, "")).containsExactly(CYAN, RED, BLUE, 0);
        assertThat(getPixelColors(result, "Team")).containsExactly(YELLOW, BLUE, BLUE, 0);
        assertThat(SpriteFixtures.flattenFrame(invertFirstPixel(result, true), 0))
                .isEqualTo(parseImage("112."));
    }

    @Test
    void pixelsTakeNearestEntryOnRequestOrWithLockedStyle() {
        Sprite locked = new DocumentStyle("{rules: {frame-colors: {max: 3}}}", true, List.of()).applyTo(SPRITE);
        for (Sprite result : List.of(invertFirstPixel(SPRITE, false), invertFirstPixel(locked, true))) {
            assertThat(result.palette()).isEqualTo(SPRITE.palette());
            assertThat(SpriteFixtures.flattenFrame(result, 0)).isEqualTo(parseImage("312."));
        }
    }

    @Test
    void fullPaletteGivesTrueColors() {
        Sprite result = invertFirstPixel(SPRITE.withPalette(SPRITE.palette().resize(256)), true);
        assertThat(result.hasTrueColor()).isTrue();
        assertThat(getPixelColors(result, "")).containsExactly(CYAN, RED, BLUE, 0);
    }

    @Test
    void trueColorsAreAdjustedExactly() {
        Sprite sprite = SPRITE.mapImages(
                image -> image.withTrueColors(new ArgbImage(4, 1, new int[] {0x80f01020, 0xfff01021, 0, 0})));
        Sprite result = invertFirstPixel(sprite, true);
        assertThat(result.palette()).isEqualTo(SPRITE.palette());
        assertThat(getPixelColors(result, "")).containsExactly(0x800fefdf, 0xfff01021, BLUE, 0);
        assertThat(getPixelColors(
                        AdjustmentOperations.INVERT
                                .with(AdjustmentOperations.TARGET, AdjustmentOperations.Target.SPRITE)
                                .applyTo(DocumentSnapshot.of(sprite))
                                .sprite(),
                        ""))
                .containsExactly(0x800fefdf, 0xff0fefde, YELLOW, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Team", "Other+Team"})
    void entriesChangeOnlyInLastVariantAndChosenChannels(String selector) {
        Sprite result = AdjustmentOperations.INVERT
                .with(AdjustmentOperations.TARGET, AdjustmentOperations.Target.ENTRIES)
                .with(AdjustmentOperations.INDICES, List.of(1))
                .with(AdjustmentOperations.BLUE, false)
                .with(OperationParameters.VARIANT, selector)
                .applyTo(DocumentSnapshot.of(VariantEdits.addVariant(
                        VariantEdits.addVariant(SPRITE, PaletteVariant.ofName("Other")),
                        PaletteVariant.ofName("Team"))))
                .sprite();
        assertThat(getPixelColors(result, "")).containsExactly(RED, RED, BLUE, 0);
        assertThat(getPixelColors(result, "Team")).containsExactly(0xff00ff00, 0xff00ff00, BLUE, 0);
    }
}
