package inkstack.style.convert;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleChecker;
import inkstack.style.StyleProfile;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StyleConverterTest {
    private static Sprite createNoisyGradient(int width, int height, int transparentIndex) {
        Random random = new Random(4);
        Palette colors = Palette.of(IntStream.range(0, 64)
                .map(index -> Argb.of(index % 8 * 35, index / 8 * 35, 200 - index * 3, index == 9 ? 200 : 255))
                .toArray());
        IndexedImage.Builder image = IndexedImage.builder(width, height, transparentIndex);
        for (int pixel = 0; pixel < width * height; pixel++) {
            image.set(
                    pixel % width,
                    pixel / width,
                    (pixel % width * 7 / width + random.nextInt(2))
                            + 8 * (pixel / width * 7 / height + random.nextInt(2)));
        }
        return Sprite.of(image.build(), colors);
    }

    private static StyleConverter.Result convertSprite(Sprite sprite, StyleProfile profile) {
        return new StyleConverter(profile, StyleConverter.OversizeMode.SHRINK).convert(sprite, _ -> {});
    }

    @Test
    void convertedSpritePassesEveryBuiltInProfile() {
        for (StyleProfile profile : BuiltInProfiles.getAll()) {
            for (int transparentIndex : List.of(IndexedImage.OPAQUE, 3)) {
                Sprite converted = convertSprite(createNoisyGradient(35, 27, transparentIndex), profile)
                        .sprite();
                SpriteFixtures.assertValid(converted);
                assertThat(new StyleChecker(profile.withErrorRulesOnly()).checkAllFrames(converted))
                        .as(profile.getName())
                        .isEmpty();
                assertThat(DocumentStyle.of(converted).loadProfile()).contains(profile);
            }
        }
    }

    @Test
    void downscalesOversizedImageAndMergesTiles() {
        StyleProfile nes = BuiltInProfiles.get("nes-background");
        StyleConverter.Result result = convertSprite(createNoisyGradient(512, 200, IndexedImage.OPAQUE), nes);
        assertThat(result.sprite().getBounds()).isEqualTo(Rect.ofSize(256, 104));
        assertThat(result.changes()).anyMatch(change -> change.endsWith("merged into 256"));
        assertThat(new StyleChecker(nes).checkAllFrames(result.sprite())).isEmpty();
    }

    @Test
    void preservesPixelsAndTimingOfValidSprite() {
        StyleProfile nes = BuiltInProfiles.get("nes-sprite");
        Sprite validSprite = Sprite.ofFrames(
                        List.of(
                                parseImage("123.....456.....").crop(Rect.ofSize(16, 8)),
                                parseImage("789.....1.3.....").crop(Rect.ofSize(16, 8))),
                        BuiltInPalettes.get("nes"))
                .withFrames(List.of(new AnimationFrame(40), new AnimationFrame(250)));
        Sprite converted = convertSprite(validSprite, nes).sprite();
        assertThat(converted.frames()).isEqualTo(validSprite.frames());
        for (int frame = 0; frame < 2; frame++) {
            assertThat(Composition.of(converted, frame).renderArgb().getPixels())
                    .isEqualTo(Composition.of(validSprite, frame).renderArgb().getPixels());
        }
    }

    @Test
    void mapsFourColorsToShadesByLightness() {
        Sprite colors = Sprite.of(
                parseImage(IndexedImage.OPAQUE, "c6194444"),
                AsciiImages.PALETTE.withColor(4, AsciiImages.PALETTE.get(9)));
        assertThat(SpriteFixtures.flattenFrame(
                                convertSprite(colors, BuiltInProfiles.get("gameboy-background"))
                                        .sprite(),
                                0)
                        .crop(Rect.ofSize(4, 1)))
                .isEqualTo(parseImage(IndexedImage.OPAQUE, "0123"));
    }
}
