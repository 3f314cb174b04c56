package inkstack.style;

import static inkstack.style.RuleExamples.createImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.convert.StyleConverter;
import inkstack.style.rule.SearchBudget;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpritePerLayerTest {
    private static final String PER_LAYER = "extends: \"nes-sprite\", sprite-per-layer: true";
    private static final StyleProfile PROFILE = ProfileJson.read("{" + PER_LAYER + ", rules: {master-palette: false}}");

    /** Creates two 8×8 sprites of colors 1 to 3, of which the second has an overlay of colors 5 and 6. */
    private static Sprite createOverlaySprite() {
        return SpriteFixtures.createLayered(
                        createImage(16, 8, (x, _) -> 1 + x % 3),
                        createImage(16, 8, (x, y) -> x > 11 && y < 4 ? 5 + y % 2 : 0))
                .updateLayer(1, layer -> layer.withName("Face"));
    }

    private static Sprite paintPixel(Sprite sprite, int layerId, int x, int y, int index) {
        return CelPixels.write(
                sprite,
                layerId,
                0,
                CelPixels.read(sprite, layerId, 0).toBuilder().set(x, y, index).build());
    }

    private static StyleReport checkSprite(StyleProfile profile, Sprite sprite) {
        return new StyleChecker(profile).checkFrame(sprite, 0, SearchBudget.THOROUGH);
    }

    @Test
    void overlayIsValidOnlyPerLayer() {
        assertThat(checkSprite(PROFILE.withFlattenedLayers(), createOverlaySprite())
                        .findings())
                .extracting(StyleFinding::getMessage)
                .containsExactly("Sprite at 8, 0 uses 5 colors (max 3)");
        StyleReport report = checkSprite(PROFILE, createOverlaySprite());
        assertThat(report.findings()).isEmpty();
        assertThat(report.getBudgetUsages())
                .extracting(usage -> usage.label() + " " + usage.used())
                .contains("Sub-palettes 2", "Tiles 3", "On a line 3", "Sprites 3");
    }

    @Test
    void reportsAndFixesCoveredPixelOnItsLayer() {
        Sprite valid = createOverlaySprite();
        StyleReport report =
                new StyleChecker(PROFILE).recheckFrame(checkSprite(PROFILE, valid), paintPixel(valid, 0, 13, 1, 9));
        assertThat(report.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.getMessage())
                    .isEqualTo("Sprite at 8, 0 on layer “" + valid.getLayer(0).name() + "” uses 4 colors (max 3)");
            assertThat(finding.getPixels()).isEqualTo(Mask.of(new Rect(13, 1, 1, 1)));
        });
        Sprite fixed = report.applyFixes(report.findings());
        assertThat(CelPixels.read(fixed, 0, 0).get(13, 1)).isBetween(1, 3);
        assertThat(fixed.getLayer(1)).isEqualTo(valid.getLayer(1));
    }

    @Test
    void marksInvalidColorOnAllLayers() {
        Sprite sprite = SpriteFixtures.createLayered(
                        createImage(152, 8, (x, y) -> x == 3 && y == 6 ? 1 : 0),
                        createImage(152, 8, (x, y) -> x == 140 && y == 2 ? 1 : 0))
                .withPalette(Palette.of(Argb.BLACK, 0xff123456));
        assertThat(checkSprite(ProfileJson.read("{" + PER_LAYER + "}"), sprite).findings())
                .singleElement()
                .returns(Mask.of(new Rect(3, 6, 1, 1)).union(Mask.of(new Rect(140, 2, 1, 1))), StyleFinding::getPixels);
    }

    @Test
    void lockAllowsThreeColorsOnEachLayer() {
        Sprite locked = DocumentStyle.of(createOverlaySprite())
                .withProfile(PROFILE)
                .withLocked(true)
                .applyTo(createOverlaySprite());
        Sprite threeColors = paintPixel(locked, 1, 9, 6, 7);
        StyleLockValidator validator = new StyleLockValidator();
        assertThat(validator.findViolation(locked, threeColors, 0)).isEmpty();
        assertThat(validator.findViolation(locked, paintPixel(threeColors, 1, 10, 6, 1), 0))
                .contains("Stopped by the style lock: Sprite at 8, 0 on layer “Face” uses 4 colors (max 3)");
    }

    @Test
    void scanlineAddsLayersOnlyWhereTheirSpritesOverlap() {
        IndexedImage body = createImage(64, 24, (_, y) -> y < 8 ? 1 : 0);
        Sprite overlapping =
                SpriteFixtures.createLayered(body, createImage(64, 24, (x, y) -> x < 8 && y >= 5 && y < 13 ? 2 : 0));
        assertThat(checkSprite(PROFILE, overlapping).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.getMessage()).startsWith("Lines 5 to 7 cross 9 sprites");
            assertThat(finding.getBounds()).isEqualTo(new Rect(56, 5, 8, 3));
        });
        // The sprite of row 10 must start below the body, which is not its first choice on its own.
        Sprite adjacent = SpriteFixtures.createLayered(
                createImage(64, 24, (_, y) -> y >= 2 && y < 10 ? 1 : 0),
                createImage(64, 24, (x, y) -> x < 8 && y == 10 ? 2 : 0));
        assertThat(checkSprite(PROFILE, adjacent).findings()).isEmpty();
        assertThat(checkSprite(PROFILE, overlapping.updateLayer(1, layer -> layer.withFlag(Layer.Flag.HIDDEN, true)))
                        .findings())
                .isEmpty();
    }

    @Test
    void subPalettesListTheirColorsAndCells() {
        Sprite sprite = createOverlaySprite();
        List<SubPaletteUsage> usages =
                SubPaletteUsage.findAll(PROFILE, checkSprite(PROFILE, sprite).analyzedFrame());
        assertThat(usages)
                .extracting(usage -> usage.cells().mask().get())
                .containsExactly(Mask.of(Rect.ofSize(16, 8)), Mask.of(new Rect(8, 0, 8, 8)));
        assertThat(usages).extracting(SubPaletteUsage::cellCount).containsExactly(2, 1);
        Palette palette = sprite.palette();
        assertThat(usages.getFirst().colors())
                .containsExactly(Argb.TRANSPARENT, palette.get(1), palette.get(2), palette.get(3));
    }

    @Test
    void conversionKeepsValidOverlays() {
        Sprite sprite = createOverlaySprite();
        assertThat(new StyleConverter(PROFILE, StyleConverter.OversizeMode.SHRINK)
                        .convert(sprite, _ -> {})
                        .sprite()
                        .layers())
                .isEqualTo(sprite.layers());
    }

    @Test
    void requiresSpriteMode() {
        assertThatThrownBy(() -> ProfileJson.read("{" + PER_LAYER + ", color-zero: \"backdrop\"}"))
                .hasMessageContaining("sprite-per-layer requires color-zero to be transparent");
    }
}
