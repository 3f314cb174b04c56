package inkstack.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.CelPixels;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.generate.sprite.CreatureGenerator;
import inkstack.generate.sprite.ItemGenerator;
import inkstack.generate.sprite.ShipGenerator;
import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.RuleKind;
import inkstack.style.StyleChecker;
import inkstack.style.StyleProfile;
import inkstack.testing.SpriteFixtures;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorRunnerTest {
    private static final List<SpriteGenerator> SPRITE_GENERATORS =
            List.of(new CreatureGenerator(), new ShipGenerator(), new ItemGenerator());

    @Test
    void spritesSatisfyExactRulesOfEveryProfile() {
        int seed = 0;
        for (StyleProfile profile : BuiltInProfiles.getAll()) {
            GeneratorRunner runner = new GeneratorRunner(GeneratorPalette.ofStyle(profile));
            for (SpriteGenerator generator : SPRITE_GENERATORS) {
                for (int i = 0; i < 2; i++) {
                    Sprite result = runner.generate(generator, Seed.of(seed++));
                    SpriteFixtures.assertValid(result);
                    assertThat(new StyleChecker(profile.withErrorRulesOnly()).checkAllFrames(result))
                            .as("%s in %s", generator.getName(), profile.getName())
                            .isEmpty();
                    assertThat(DocumentStyle.of(result).loadProfile()).contains(profile);
                    assertThat(result.layers()).hasSizeGreaterThan(profile.hasRule(RuleKind.OUTLINE) ? 0 : 1);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"nes-sprite, 3", "gameboy-sprite, 3", "eight-inks, 8", "one-bit, 2"})
    void respectsProfileColorLimit(String style, int maxColors) {
        GeneratorRunner runner = new GeneratorRunner(GeneratorPalette.ofStyle(BuiltInProfiles.get(style)));
        for (SpriteGenerator generator : SPRITE_GENERATORS) {
            for (int seed = 0; seed < 8; seed++) {
                assertThat(getDistinctColors(runner.generate(generator, Seed.of(seed))))
                        .hasSizeBetween(2, maxColors);
            }
        }
    }

    /**
     * Users share seeds, so these checksums must be platform-independent and change only with an intentional generator
     * change.
     */
    @ParameterizedTest
    @CsvSource({"creature, 276479479", "ship, 3426587069", "item, 1382547431"})
    void seedProducesDeterministicPixels(String generatorName, long expectedChecksum) {
        CRC32 crc = new CRC32();
        for (int seed = 0; seed < 24; seed++) {
            crc.update(generateFlattened(
                            GeneratorRegistry.getByName(generatorName),
                            Seed.of(seed).withVariation(seed))
                    .toBytes());
        }
        assertThat(crc.getValue()).isEqualTo(expectedChecksum);
    }

    @Test
    void variationsDifferLessThanUnrelatedSeeds() {
        for (SpriteGenerator generator : SPRITE_GENERATORS) {
            int variationDifference = 0;
            int unrelatedDifference = 0;
            for (int seed = 0; seed < 24; seed++) {
                Mask shape = MaskOperations.selectNonTransparent(generateFlattened(generator, Seed.of(seed)));
                variationDifference += countDifferingPixels(
                        shape,
                        MaskOperations.selectNonTransparent(
                                generateFlattened(generator, Seed.of(seed).withVariation(1))));
                unrelatedDifference += countDifferingPixels(
                        shape, MaskOperations.selectNonTransparent(generateFlattened(generator, Seed.of(seed + 100))));
            }
            assertThat(variationDifference).as(generator.getName()).isBetween(1, unrelatedDifference / 2);
        }
    }

    @Test
    void prefersNamedRampForShading() {
        // Without a named ramp, the shadow of the red is the dark red rather than the blue.
        Sprite document =
                Sprite.createBlank(8, 8, Palette.parse("000000 101010 2030a0 a02030 e43b44 ffe0a0 ff8080"), 0);
        assertThat(GeneratorPalette.of(document).createRampForColor(0xe43b44).shadow())
                .isEqualTo(3);
        MaterialRamp namedRamp = GeneratorPalette.of(document.withColorScheme(
                        ColorScheme.NONE.withRamps(List.of(new Ramp("Odd", List.of(2, 4, 5))))))
                .createRampForColor(0xe43b44);
        assertThat(List.of(namedRamp.shadow(), namedRamp.base(), namedRamp.light()))
                .containsExactly(2, 4, 5);
    }

    @Test
    void excludesColorsOutsideProfileGamut() {
        GeneratorPalette palette =
                GeneratorPalette.ofPalette(Palette.parse("123456 000000 ff004d"), BuiltInProfiles.get("pico-8"));
        assertThat(palette.getUsableIndices()).containsExactly(1, 2);
        assertThatThrownBy(
                        () -> GeneratorPalette.ofPalette(Palette.parse("123456 000000"), BuiltInProfiles.get("pico-8")))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("two opaque colors");
    }

    @Test
    void retriesUnfixableViolationThenThrows() {
        GeneratorRunner runner = new GeneratorRunner(GeneratorPalette.ofStyle(BuiltInProfiles.get("nes-sprite")));
        // A width of 72 needs nine hardware sprites per scanline; the limit is eight.
        assertThat(runner.generate(createBarGenerator(new ArrayDeque<>(List.of(72, 72, 64))), Seed.of(1))
                        .width())
                .isEqualTo(64);
        assertThatThrownBy(() ->
                        runner.generate(createBarGenerator(new ArrayDeque<>(Collections.nCopies(99, 72))), Seed.of(1)))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageStartingWith("no generated bar satisfies the style “NES sprite”");
    }

    @Test
    void parsesAndFormatsSeeds() {
        assertThat(Seed.parse(" -7.3.1 "))
                .isEqualTo(Seed.of(-7).withVariation(3).withVariation(1))
                .hasToString("-7.3.1");
        assertThat(Seed.parse("7.3").plus(2)).hasToString("7.5");
        for (String invalidText : List.of("", "7.", "seven", "99999999999999999999")) {
            assertThatThrownBy(() -> Seed.parse(invalidText)).isInstanceOf(InvalidRequestException.class);
        }
    }

    private static SpriteGenerator createBarGenerator(Deque<Integer> widths) {
        return new SpriteGenerator() {
            @Override
            public String getName() {
                return "bar";
            }

            @Override
            public String getDescription() {
                return "A bar.";
            }

            @Override
            public Sprite generate(SeededRandom random, GeneratorPalette palette) {
                Sprite blank = palette.createSprite(widths.pop(), 8);
                return CelPixels.write(
                        blank,
                        blank.layers().getFirst().id(),
                        0,
                        IndexedImage.builder(blank.width(), 8, palette.getTransparentIndex())
                                .fill(blank.getBounds(), palette.getOutlineIndex())
                                .build());
            }
        };
    }

    private static IndexedImage generateFlattened(SpriteGenerator generator, Seed seed) {
        return SpriteFixtures.flattenFrame(
                new GeneratorRunner(GeneratorPalette.ofStyle(null)).generate(generator, seed), 0);
    }

    private static int[] getDistinctColors(Sprite sprite) {
        return Arrays.stream(Composition.of(sprite, 0).renderArgb().getPixels())
                .filter(color -> color != Argb.TRANSPARENT)
                .distinct()
                .toArray();
    }

    private static int countDifferingPixels(Mask first, Mask second) {
        return first.union(second).countPixels() - first.intersect(second).countPixels();
    }
}
