package inkstack.style;

import static inkstack.style.RuleExamples.MUSHROOM;
import static inkstack.style.RuleExamples.SLIME;
import static inkstack.style.RuleExamples.createImage;
import static inkstack.style.RuleExamples.createSlope;
import static inkstack.style.RuleExamples.createSprite;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import inkstack.color.BlendMode;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.style.rule.Gamut;
import inkstack.style.rule.SearchBudget;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StyleRulesTest {
    private static List<StyleFinding> findViolations(String rules, IndexedImage image) {
        return new StyleChecker(ProfileJson.read("{rules: {" + rules + "}}")).checkAllFrames(createSprite(image));
    }

    private static List<Rect> findViolationBounds(String rules, IndexedImage image) {
        return findViolations(rules, image).stream()
                .map(StyleFinding::getBounds)
                .toList();
    }

    private static IndexedImage createLine(int... runs) {
        return createSlope(List.of(14, 0), runs);
    }

    @ParameterizedTest
    @EnumSource
    void ruleDetectsExampleAndFixResolvesIt(RuleKind rule) {
        RuleExamples.Example example = RuleExamples.of(rule);
        StyleChecker checker = new StyleChecker(example.profile());
        StyleReport report = checker.checkFrame(example.violating(), 0, SearchBudget.QUICK);
        assertThat(report.findings())
                .isNotEmpty()
                .allMatch(finding -> !finding.getPixels().isEmpty());
        Sprite fixedSprite =
                Objects.requireNonNullElseGet(example.manuallyFixed(), () -> report.applyFixes(report.findings()));
        SpriteFixtures.assertValid(fixedSprite);
        assertThat(checker.checkAllFrames(fixedSprite)).isEmpty();
    }

    @Test
    void cleanArtHasNoFindings() {
        for (String style : List.of("eight-inks", "hi-bit", "hd-2d", "isometric")) {
            assertThat(new StyleChecker(BuiltInProfiles.get(style))
                            .checkAllFrames(SpriteFixtures.createAnimation(MUSHROOM, SLIME)))
                    .as(style)
                    .isEmpty();
        }
    }

    @Test
    void orphanRuleIgnoresEyesDitherAndAntiAliasing() {
        IndexedImage face = createImage(16, 16, (_, _) -> 3);
        assertThat(findViolationBounds(
                        "orphan: true", face.toBuilder().set(5, 7, 14).build()))
                .containsExactly(new Rect(5, 7, 1, 1));
        assertThat(findViolationBounds(
                        "orphan: true",
                        face.toBuilder().set(5, 7, 14).set(10, 7, 14).build()))
                .isEmpty();
        assertThat(findViolationBounds("orphan: true", createImage(16, 16, (x, y) -> x % 4 == 1 && y % 4 == 1 ? 2 : 3)))
                .isEmpty();
        assertThat(findViolationBounds(
                        "orphan: true",
                        face.toBuilder()
                                .fill(new Rect(0, 8, 16, 8), 4)
                                .set(7, 7, 2)
                                .build()))
                .isEmpty();
    }

    @Test
    void orphanRuleFindsStrayPixelsNearOtherArt() {
        IndexedImage square = createImage(24, 16, (x, y) -> x < 10 && y > 2 && y < 13 ? 3 : 0);
        assertThat(findViolationBounds(
                        "orphan: true", square.toBuilder().set(11, 7, 3).build()))
                .as("one pixel from the silhouette, in its color")
                .containsExactly(new Rect(11, 7, 1, 1));
        assertThat(findViolationBounds(
                        "orphan: true", square.toBuilder().set(9, 7, 10).build()))
                .as("a foreign color on the silhouette")
                .containsExactly(new Rect(9, 7, 1, 1));
        IndexedImage face = createImage(16, 16, (x, y) -> x > 4 && x < 11 && y > 4 && y < 11 ? 3 : 0);
        assertThat(findViolationBounds(
                        "orphan: true", face.toBuilder().set(8, 7, 14).build()))
                .as("the eye of a face in profile")
                .isEmpty();
    }

    @Test
    void detectsAndFixesDoubledCornerInOutlineInEveryOrientation() {
        IndexedImage outlined = createImage(16, 16, (x, y) -> x == y ? 14 : x < y ? 3 + y % 2 : 0);
        IndexedImage rightAngle = createImage(16, 16, (x, y) -> Math.min(x, y) == 2 && Math.max(x, y) < 14 ? 14 : 0);
        IndexedImage tip = createImage(16, 16, (x, y) -> x > 2 && x < 14 && y > 2 && (y == 3 || y == x) ? 14 : 0);
        for (Orientation orientation : Orientation.values()) {
            Sprite doubled = SpriteFixtures.createAnimation(
                    orientation.apply(outlined.toBuilder().set(8, 7, 14).build()));
            StyleReport report = new StyleChecker(ProfileJson.read("{rules: {jaggy: true}}"))
                    .checkFrame(doubled, 0, SearchBudget.QUICK);
            assertThat(report.findings())
                    .extracting(StyleFinding::getBounds)
                    .containsExactly(orientation.apply(new Rect(8, 7, 1, 1), 16, 16));
            assertThat(SpriteFixtures.flattenFrame(report.applyFixes(report.findings()), 0))
                    .isEqualTo(orientation.apply(outlined));
            assertThat(findViolationBounds("jaggy: true", orientation.apply(rightAngle)))
                    .isEmpty();
            assertThat(findViolationBounds("jaggy: true", orientation.apply(tip)))
                    .isEmpty();
        }
    }

    @Test
    void detectsJaggiesInEveryOrientationAndIgnoresCurves() {
        for (Orientation orientation : Orientation.values()) {
            IndexedImage jaggy = createLine(3, 3, 3, 1, 3, 3, 3);
            assertThat(findViolationBounds("jaggy: true", orientation.apply(jaggy)))
                    .containsExactly(orientation.apply(new Rect(9, 4, 1, 1), jaggy.getWidth(), jaggy.getHeight()));
            assertThat(findViolationBounds("jaggy: true", orientation.apply(createLine(1, 3, 1))))
                    .hasSize(1);
            for (IndexedImage smooth : List.of(
                    createLine(2, 2, 2, 2, 2),
                    createLine(5, 3, 2, 2, 1, 1, 1),
                    createLine(1, 1, 2, 2),
                    createLine(6, 3, 1, 3, 6),
                    createLine(1, 2, 4, 2, 1))) {
                assertThat(findViolationBounds("jaggy: true", orientation.apply(smooth)))
                        .isEmpty();
            }
        }
    }

    @Test
    void detectsDoubledCornerUnlessWholeLineIsDoubled() {
        IndexedImage doubled =
                createLine(2, 2, 2, 2, 2, 2, 2, 2).toBuilder().set(8, 4, 14).build();
        assertThat(findViolationBounds("jaggy: true", doubled)).containsExactly(new Rect(8, 4, 1, 1));
        assertThat(findViolationBounds("jaggy: {doubles: false}", doubled)).isEmpty();
        assertThat(findViolationBounds(
                        "jaggy: true", createImage(24, 14, (x, y) -> x >= 2 * y && x <= 2 * y + 2 ? 14 : 0)))
                .isEmpty();
    }

    @Test
    void marksDitherAcrossBlocks() {
        Rect dither = new Rect(50, 25, 30, 20);
        assertThat(findViolations(
                        "dither-density: true",
                        createImage(90, 50, (x, y) -> dither.contains(x, y) ? 9 + (x + y) % 2 : 0)))
                .singleElement()
                .returns(Mask.of(dither), StyleFinding::getPixels)
                .returns(dither, StyleFinding::getBounds)
                .returns(600, StyleFinding::getPixelCount);
    }

    @Test
    void outlineFindingsDependOnPolicy() {
        IndexedImage plain = createImage(12, 12, (x, y) -> x > 1 && x < 10 && y > 1 && y < 10 ? 10 : 0);
        IndexedImage litFromBelow = plain.toBuilder()
                .fill(new Rect(3, 9, 6, 1), 11)
                .fill(new Rect(9, 3, 1, 6), 11)
                .set(9, 9, 0)
                .build();
        assertThat(findViolations("outline: {policy: dark}", plain)).hasSize(1);
        assertThat(findViolations("outline: {policy: none}", plain)).isEmpty();
        assertThat(findViolations("outline: {policy: none}", SLIME)).hasSize(1);
        assertThat(findViolations("outline: {policy: selective}", plain)).isEmpty();
        assertThat(findViolationBounds("outline: {policy: selective}", litFromBelow))
                .containsExactly(new Rect(3, 3, 7, 7));
    }

    @Test
    void mergesWidespreadAdviceIntoOneFinding() {
        IndexedImage plain = createImage(16, 16, (x, y) -> x > 1 && x < 12 && y > 1 && y < 12 ? 10 : 0);
        IndexedImage[] shapes = Collections.nCopies(20, SLIME).toArray(IndexedImage[]::new);
        Arrays.fill(shapes, 0, 9, plain);
        assertThat(findViolations("outline: true", RuleExamples.concatenateImages(shapes)))
                .hasSize(9);
        assertThat(findViolations("detail: {max-clusters: 2}", RuleExamples.concatenateImages(shapes)))
                .extracting(StyleFinding::getMessage)
                .containsExactly("11 of the 20 cells have more detail than the style allows");

        Arrays.fill(shapes, 0, 12, plain);
        StyleChecker checker = new StyleChecker(ProfileJson.read("{rules: {outline: true}}"));
        StyleReport report =
                checker.checkFrame(createSprite(RuleExamples.concatenateImages(shapes)), 0, SearchBudget.QUICK);
        assertThat(report.findings())
                .extracting(StyleFinding::getMessage, StyleFinding::getPixelCount)
                .containsExactly(tuple("12 of the 20 shapes lack a whole dark outline", 12 * 36));
        assertThat(checker.checkAllFrames(report.applyFixes(report.findings()))).isEmpty();
    }

    @Test
    void acceptsEveryGenesisPlaneSize() {
        StyleChecker checker = new StyleChecker(BuiltInProfiles.get("genesis").withOnlyRules(List.of(RuleKind.SIZE)));
        assertThat(Stream.of(
                                Rect.ofSize(1024, 256),
                                Rect.ofSize(512, 512),
                                Rect.ofSize(256, 1024),
                                Rect.ofSize(1024, 264),
                                Rect.ofSize(520, 512))
                        .map(size -> checker.checkAllFrames(
                                        Sprite.createBlank(size.width(), size.height(), AsciiImages.PALETTE, 0))
                                .size()))
                .containsExactly(0, 0, 0, 1, 1);
    }

    @Test
    void materialRuleCountsNamedRampsExcludingOutline() {
        StyleChecker checker = new StyleChecker(ProfileJson.read("{rules: {material-values: true}}"));
        ColorScheme clay = ColorScheme.NONE.withRamps(List.of(new Ramp("Clay", List.of(14, 4, 1, 2, 3))));
        assertThat(checker.checkAllFrames(createSprite(parseImage("e4123")))).isEmpty();
        assertThat(checker.checkAllFrames(createSprite(parseImage("e4127")).withColorScheme(clay)))
                .isEmpty();
        assertThat(checker.checkAllFrames(createSprite(parseImage("e4123")).withColorScheme(clay)))
                .hasSize(1);
    }

    @Test
    void seamRuleReportsGapsAndOverlaps() {
        IndexedImage tile = RuleExamples.createDiamond();
        assertThat(findViolationBounds("seam: true", tile)).isEmpty();
        assertThat(findViolationBounds(
                        "seam: true",
                        tile.toBuilder().set(15, 0, 0).set(1, 1, 7).build()))
                .containsExactly(new Rect(15, 0, 1, 1), new Rect(1, 1, 1, 1));
        assertThat(findViolationBounds(
                        "seam: true",
                        tile.toBuilder().set(15, 0, 0).set(31, 8, 7).build()))
                .as("a bump that fills the dent")
                .isEmpty();
    }

    @Test
    void mixelsRuleIgnoresUniformScaleAndRegularPatterns() {
        assertThat(findViolations(
                        "mixels: true", Resampler.resize(RuleExamples.concatenateImages(MUSHROOM, SLIME), 96, 48)))
                .isEmpty();
        IndexedImage noise = AsciiImages.createNoise(new Random(1), 32, 32, 6, IndexedImage.OPAQUE);
        assertThat(findViolations(
                        "mixels: true",
                        createImage(64, 32, (x, y) -> 1 + (x < 32 ? noise.get(x, y) : (x / 2 + y / 2) % 2))))
                .isEmpty();
        assertThat(findViolations(
                        "mixels: true",
                        createImage(64, 32, (x, y) -> 1 + (x < 32 ? noise.get(x, y) : noise.get(x / 2, y / 2)))))
                .isNotEmpty();
    }

    @Test
    void accentColorIsLimitedByCoverage() {
        String rule = "frame-colors: {max: 2, accent-percent: 10}";
        assertThat(findViolations(rule, createImage(10, 10, (x, y) -> x == 0 ? 5 : 1 + y % 2)))
                .isEmpty();
        assertThat(findViolations(rule, createImage(10, 10, (x, y) -> x < 2 ? 5 : 1 + y % 2)))
                .hasSize(1);
    }

    @Test
    void duplicateEntriesCountAsOneColor() {
        Sprite duplicateColors =
                Sprite.of(parseImage("1234"), AsciiImages.PALETTE.withColor(4, AsciiImages.PALETTE.get(1)));
        assertThat(new StyleChecker(BuiltInProfiles.get("nes-sprite").withOnlyRules(List.of(RuleKind.SPRITE_COLORS)))
                        .checkAllFrames(duplicateColors))
                .isEmpty();
    }

    @Test
    void scanlineRuleCountsSpritesAtAnyOffset() {
        String rule = "scanline: {per-line: 8}";
        IndexedImage.Builder screen = IndexedImage.builder(128, 40, 0);
        IntStream.range(0, 4).forEach(index -> screen.fill(new Rect(3 + 21 * index, 5, 16, 24), 1));
        assertThat(findViolations(rule, screen.build())).isEmpty();
        assertThat(findViolationBounds(
                        rule, screen.fill(new Rect(100, 5, 16, 24), 1).build()))
                .containsExactly(new Rect(100, 5, 16, 8), new Rect(100, 13, 16, 8), new Rect(100, 21, 16, 8));
        assertThat(findViolationBounds(
                        "scanline: {per-line: 32, pixels-per-line: 272, largest-sprite: 64x64}",
                        createImage(280, 1, (_, _) -> 1)))
                .containsExactly(new Rect(272, 0, 8, 1));
    }

    @Test
    void gamutAcceptsEveryBitExpansion() {
        Gamut gamut15Bit = new Gamut(null, 5);
        assertThat(List.of(0xfff80800, 0xffff0818, 0xffff0819)).allMatch(gamut15Bit::contains);
        assertThat(gamut15Bit.contains(0xff656565)).isFalse();
        assertThat(new Gamut(null, 3).findNearest(0xff7020f0)).isEqualTo(0xff6d24ff);
    }

    @Test
    void reportsBlendModesAndTranslucentColors() {
        StyleChecker checker = new StyleChecker(ProfileJson.read("{rules: {alpha: true}}"));
        Sprite layers = SpriteFixtures.createLayered(parseImage("11"), parseImage("2."));
        for (Sprite blending : List.of(
                layers.updateLayer(1, layer -> layer.withBlending(BlendMode.MULTIPLY, 255)),
                layers.withPalette(AsciiImages.PALETTE.withColor(2, 0x80ff0000)))) {
            StyleReport report = checker.checkFrame(blending, 0, SearchBudget.QUICK);
            assertThat(report.findings()).extracting(StyleFinding::getBounds).containsExactly(new Rect(0, 0, 1, 1));
            assertThat(checker.checkAllFrames(report.applyFixes(report.findings())))
                    .isEmpty();
        }
    }
}
