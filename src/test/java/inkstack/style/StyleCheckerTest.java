package inkstack.style;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.CelPixels;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.SearchBudget;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StyleCheckerTest {
    private static final StyleProfile ORPHAN_PROFILE = ProfileJson.read("{rules: {orphan: true}}");

    @Test
    void incrementalCheckMatchesFullCheck() {
        // The cells reported for sub-palettes and tiles intentionally depend on the latest stroke, so those findings
        // are excluded.
        Set<RuleKind> orderDependentRules = EnumSet.of(RuleKind.SUB_PALETTES, RuleKind.TILE_COUNT);
        // The pixels marked in a cell with too many colors depend on those sub-palettes.
        Set<RuleKind> orderDependentMaskRules = EnumSet.of(RuleKind.SPRITE_COLORS, RuleKind.CELL_COLORS);
        SortedMap<RuleKind, ParameterTexts> allRules = new TreeMap<>();
        Arrays.stream(RuleKind.values()).forEach(rule -> allRules.put(rule, ParameterTexts.NONE));
        StyleChecker checker = new StyleChecker(
                new StyleProfile(BuiltInProfiles.get("nes-sprite").general(), allRules));
        Random random = new Random(3);
        List<IndexedImage> stamps = Stream.of(
                        RuleKind.JAGGY,
                        RuleKind.BANDING,
                        RuleKind.PILLOW,
                        RuleKind.ORPHAN,
                        RuleKind.ISO_SLOPE,
                        RuleKind.OUTLINE)
                .map(rule -> SpriteFixtures.flattenFrame(RuleExamples.of(rule).violating(), 0))
                .toList();
        Sprite sprite = Sprite.createBlank(120, 88, AsciiImages.PALETTE, 0);
        StyleReport report = checker.checkFrame(sprite, 0, SearchBudget.QUICK);
        for (int edit = 0; edit < 24; edit++) {
            IndexedImage.Builder image = CelPixels.read(sprite, 0, 0).toBuilder();
            if (edit % 3 == 0) {
                image.set(random.nextInt(120), random.nextInt(88), random.nextInt(16));
            } else {
                image.paste(stamps.get(edit % 5 + edit / 20), random.nextInt(104), random.nextInt(72));
            }
            sprite = CelPixels.write(sprite, 0, 0, image.build());
            report = checker.recheckFrame(report, sprite);
            Function<StyleReport, List<String>> summarize = checkedReport -> checkedReport.findings().stream()
                    .filter(finding -> !orderDependentRules.contains(finding.rule()))
                    .map(finding -> finding.getKey()
                            + finding.getMessage()
                            + (orderDependentMaskRules.contains(finding.rule())
                                    ? 0
                                    : finding.getPixels().hashCode()))
                    .toList();
            assertThat(summarize.apply(report))
                    .isEqualTo(summarize.apply(checker.checkFrame(sprite, 0, SearchBudget.QUICK)));
        }
        assertThat(report.findings().stream().map(StyleFinding::rule).distinct())
                .hasSizeGreaterThan(5);
    }

    @Test
    void findingBoundsAndCountMatchMask() {
        Sprite sprite = Sprite.of(AsciiImages.createNoise(new Random(4), 600, 480, 6, 0), AsciiImages.PALETTE);
        for (String style : List.of("snes-sprite", "gameboy-background", "pico-8")) {
            List<StyleFinding> findings = new StyleChecker(BuiltInProfiles.get(style))
                    .checkFrame(sprite, 0, SearchBudget.QUICK)
                    .findings();
            assertThat(findings).extracting(StyleFinding::rule).contains(RuleKind.TILE_COUNT);
            assertThat(findings)
                    .allMatch(finding -> finding.getPixels().getBounds().equals(finding.getBounds())
                            && finding.getPixels().countPixels() == finding.getPixelCount());
        }
    }

    @Test
    void reportDoesNotRetainPreviousFrames() {
        StyleChecker checker = new StyleChecker(BuiltInProfiles.get("nes-sprite")
                .withOnlyRules(
                        List.of(RuleKind.SPRITE_COLORS, RuleKind.MASTER_PALETTE, RuleKind.JAGGY, RuleKind.OUTLINE)));
        Sprite sprite = Sprite.of(
                IndexedImage.builder(200, 200, 0)
                        .paste(
                                SpriteFixtures.flattenFrame(
                                        RuleExamples.of(RuleKind.JAGGY).violating(), 0),
                                0,
                                0)
                        .paste(parseImage("12345"), 0, 80)
                        .build(),
                AsciiImages.PALETTE);
        StyleReport report = checker.checkFrame(sprite, 0, SearchBudget.QUICK);
        var firstFrameReference = new WeakReference<>(report.analyzedFrame());
        report = checker.recheckFrame(
                report,
                CelPixels.write(
                        sprite,
                        0,
                        0,
                        CelPixels.read(sprite, 0, 0).toBuilder()
                                .set(199, 199, 1)
                                .build()));
        report = checker.recheckFrame(report, sprite);
        System.gc();
        assertThat(report.findings()).extracting(StyleFinding::rule).contains(RuleKind.JAGGY, RuleKind.SPRITE_COLORS);
        assertThat(firstFrameReference.get()).isNull();
    }

    @Test
    void editRecomputesOnlyNearbyBlocks() {
        Sprite sprite = Sprite.of(IndexedImage.createBlank(64, 64, 0), AsciiImages.PALETTE);
        AnalyzedFrame initialFrame = AnalyzedFrame.of(sprite, 0, SearchBudget.QUICK);
        initialFrame.computePerBlock("test", Rect.ofSize(16, 16), 1, area -> area);
        List<Rect> recomputedBlocks = new ArrayList<>();
        initialFrame
                .update(CelPixels.write(
                        sprite,
                        0,
                        0,
                        CelPixels.read(sprite, 0, 0).toBuilder().set(16, 40, 1).build()))
                .computePerBlock("test", Rect.ofSize(16, 16), 1, recomputedBlocks::add);
        assertThat(recomputedBlocks).containsExactly(new Rect(0, 32, 16, 16), new Rect(16, 32, 16, 16));
    }

    @Test
    void fixEditsVisibleLayerAndRespectsLock() {
        IndexedImage background = RuleExamples.createImage(7, 7, (_, _) -> 1);
        Sprite sprite = SpriteFixtures.createLayered(
                background, IndexedImage.builder(7, 7, 0).set(3, 3, 2).build(), IndexedImage.createBlank(7, 7, 0));
        Sprite fixed = StyleAutoFixer.fixAllFrames(sprite, ORPHAN_PROFILE);
        assertThat(SpriteFixtures.flattenFrame(fixed, 0)).isEqualTo(background);
        assertThat(List.of(fixed.getLayer(0), fixed.getLayer(2)))
                .containsExactly(sprite.getLayer(0), sprite.getLayer(2));
        assertThatThrownBy(() -> StyleAutoFixer.fixAllFrames(
                        sprite.updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true)), ORPHAN_PROFILE))
                .hasMessageContaining("“Layer 2” is locked");
    }

    @Test
    void dismissedAdvicePersistsInFile(@TempDir Path tempDirectory) {
        StyleChecker checker = new StyleChecker(ORPHAN_PROFILE);
        Sprite sprite = RuleExamples.createSprite(
                IndexedImage.builder(30, 9, 0).set(4, 4, 1).set(24, 4, 2).build());
        Path file = tempDirectory.resolve("glint.aseprite");
        AsepriteWriter.save(
                DocumentStyle.of(sprite)
                        .withProfile(ORPHAN_PROFILE)
                        .withDismissed(checker.checkAllFrames(sprite).subList(0, 1))
                        .applyTo(sprite),
                file);
        Sprite reopened = SpriteFiles.open(file).sprite();
        assertThat(DocumentStyle.of(reopened).loadProfile()).contains(ORPHAN_PROFILE);
        assertThat(checker.checkAllFrames(reopened))
                .extracting(StyleFinding::getBounds)
                .containsExactly(new Rect(24, 4, 1, 1));
    }

    @Test
    void styleLockRejectsOnlyRegressions() {
        StyleProfile profile =
                BuiltInProfiles.get("nes-sprite").withOnlyRules(List.of(RuleKind.SPRITE_COLORS, RuleKind.ORPHAN));
        Sprite unlocked = RuleExamples.createSprite(parseImage("1234....123....."));
        Sprite locked =
                DocumentStyle.of(unlocked).withProfile(profile).withLocked(true).applyTo(unlocked);
        StyleLockValidator validator = new StyleLockValidator();
        BiFunction<Sprite, String, Optional<String>> validateStroke =
                (sprite, row) -> validator.findViolation(sprite, CelPixels.write(sprite, 0, 0, parseImage(row)), 0);
        assertThat(validateStroke.apply(locked, "1234....1234...."))
                .get()
                .asString()
                .contains("Sprite at 8, 0 uses 4 colors (max 3)");
        assertThat(validateStroke.apply(locked, "12344...1233....")).isEmpty();
        assertThat(validateStroke.apply(locked, "12345...123.....")).isPresent();
        assertThat(validateStroke.apply(locked, "123.....1234...."))
                .as("fixing one cell does not permit a violation in another")
                .isPresent();
        assertThat(validateStroke.apply(unlocked, "1234....1234....")).isEmpty();
    }

    @Test
    void paddingPreservesOffCanvasBackgroundPixels() {
        Sprite cropped = SpriteTransforms.resizeCanvas(
                SpriteFixtures.createAnimation(parseImage(IndexedImage.OPAQUE, "12345")), new Rect(2, 0, 3, 1));
        Sprite padded = StyleAutoFixer.fixAllFrames(cropped, ProfileJson.read("{rules: {size: {multiple: '4x1'}}}"));
        assertThat(SpriteFixtures.flattenFrame(padded, 0)).isEqualTo(parseImage(IndexedImage.OPAQUE, "3455"));
        assertThat(padded.getLayer(0).getCel(0).image()).isEqualTo(parseImage(IndexedImage.OPAQUE, "123455"));
    }

    @Test
    void fixPaintsBackgroundColorAtTransparentIndex() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage(IndexedImage.OPAQUE, "05"));
        Sprite covered = sprite.withLayers(List.of(
                sprite.getLayer(0),
                Layer.createImageLayer(1, "Above").withCels(CelTrack.ofImages(List.of(parseImage(".2"))))));
        PixelFixBuilder fixBuilder = new PixelFixBuilder(AnalyzedFrame.of(covered, 0, SearchBudget.QUICK));
        fixBuilder.setPixel(1, 0, 0);
        assertThat(SpriteFixtures.flattenFrame(fixBuilder.buildSprite(), 0))
                .isEqualTo(parseImage(IndexedImage.OPAQUE, "00"));
    }
}
