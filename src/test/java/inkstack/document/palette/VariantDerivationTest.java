package inkstack.document.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariantDerivationTest {
    private static final Palette PALETTE = Palette.parse("00000000 ff0000 800000 ffcc99");
    private static final Palette COPY_PALETTE = Palette.parse("00000000 ffcc99 000080 0000ff ff00ff");
    private static final Sprite SPRITE = Sprite.ofFrames(List.of(parseImage(".1123"), parseImage("3211.")), PALETTE);

    @Test
    void matchesAnimationSingleFrameSheetEnlargementAndMatte() {
        for (List<IndexedImage> frames : List.of(
                List.of(parseImage(".3321"), parseImage("1233.")),
                List.of(parseImage("1233.")),
                List.of(parseImage(".33211233.")),
                List.of(parseImage(".3321", "1233.")),
                List.of(parseImage("..33332211", "..33332211")),
                List.of(parseImage("43321")))) {
            VariantDerivation.Result result = deriveVariant(frames);
            assertThat(result.variant().colors()).isEqualTo(Map.of(1, 0xff0000ff, 2, 0xff000080));
            assertThat(result.findWarning()).isEmpty();
        }
    }

    @Test
    void rejectsImagesThatAreNotRecolors() {
        for (String row : List.of(".3221", ".332.", "44444", ".....", ".332")) {
            assertThatThrownBy(() -> deriveVariant(List.of(parseImage(row))))
                    .as(row)
                    .hasMessageContaining("not a recolor");
        }
        assertThatThrownBy(() -> VariantDerivation.deriveVariant(SPRITE, SPRITE, "Same"))
                .hasMessageContaining("own colors");
    }

    @Test
    void reportsRetouchedPixels() {
        IndexedImage blank = IndexedImage.createBlank(30, 30, 0);
        Sprite sprite = Sprite.of(blank.toBuilder().fill(Rect.ofSize(10, 10), 1).build(), PALETTE);
        Sprite copy = Sprite.of(
                blank.toBuilder().fill(Rect.ofSize(10, 10), 3).set(0, 0, 2).build(), COPY_PALETTE);
        VariantDerivation.Result result = VariantDerivation.deriveVariant(sprite, copy, "Blue");
        assertThat(result.variant().colors()).isEqualTo(Map.of(1, 0xff0000ff));
        assertThat(result.findWarning()).hasValue("variant “Blue” differs from its image in 1 retouched pixel");
    }

    @Test
    void suggestedNameOmitsSpriteName() {
        assertThat(VariantDerivation.suggestName("hero", "Hero_red")).isEqualTo("red");
        assertThat(VariantDerivation.suggestName("hero", "heroine")).isEqualTo("heroine");
    }

    private static VariantDerivation.Result deriveVariant(List<IndexedImage> frames) {
        return VariantDerivation.deriveVariant(SPRITE, Sprite.ofFrames(frames, COPY_PALETTE), "Blue");
    }
}
