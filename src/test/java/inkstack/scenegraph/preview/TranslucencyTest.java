package inkstack.scenegraph.preview;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslucencyTest {
    private static final int BLUE = Argb.of(20, 20, 200);
    private static final int RED = Argb.of(250, 0, 0);
    private static final int GREEN = Argb.of(0, 250, 0);
    /** 0.6 × BLUE + 0.4 × RED. */
    private static final int RED_OVER_BLUE = Argb.of(112, 12, 120);

    private static final int GREEN_OVER_BLUE = Argb.of(12, 112, 120);

    private static IndexedImage createRectangle(Rect area, int index) {
        return IndexedImage.builder(16, 16, 0).fill(area, index).build();
    }

    /** A blue body on the left, under a red layer that covers its right half and extends past it. */
    private static Sprite createSprite(BlendMode mode, int opacity) {
        return SpriteFixtures.createLayered(
                        createRectangle(new Rect(1, 1, 8, 15), 1), createRectangle(new Rect(5, 1, 10, 15), 2))
                .withPalette(Palette.of(Argb.TRANSPARENT, BLUE, RED, GREEN))
                .updateLayer(1, layer -> layer.withBlending(mode, opacity));
    }

    @Test
    void everyViewBlendsLayersWithinTheSprite() {
        Sprite translucent = createSprite(BlendMode.NORMAL, 102);
        Sprite translucentEntry = createSprite(BlendMode.NORMAL, 255)
                .withPalette(Palette.of(Argb.TRANSPARENT, BLUE, Argb.withAlpha(RED, 102)));
        Sprite multiplied = createSprite(BlendMode.MULTIPLY, 255);
        for (ViewDefinition view : ViewRegistry.getAll()) {
            for (boolean isBare : List.of(false, true)) {
                for (Sprite sprite : List.of(translucent, translucentEntry)) {
                    assertThat(countPixels(
                                    ViewRegistry.renderStill(
                                            createRequest(sprite, view.getId()).withSubjectOnly(isBare)),
                                    RED_OVER_BLUE))
                            .as("%s, bare %s", view.getId(), isBare)
                            .isPositive();
                }
                assertThat(countPixels(
                                ViewRegistry.renderStill(
                                        createRequest(multiplied, view.getId()).withSubjectOnly(isBare)),
                                Argb.of(20, 0, 0)))
                        .as("%s, bare %s", view.getId(), isBare)
                        .isPositive();
            }
        }
    }

    @Test
    void bareRenderKeepsAlpha() {
        ArgbImage image = ViewRegistry.renderStill(
                createRequest(createSprite(BlendMode.NORMAL, 102), "billboard").withSubjectOnly(true));
        assertThat(List.of(
                        countPixels(image, BLUE),
                        countPixels(image, RED_OVER_BLUE),
                        countPixels(image, Argb.withAlpha(RED, 102))))
                .containsExactly(60L, 60L, 90L);
    }

    @Test
    void everyViewBlendsTranslucentPixelsOverTheScene() {
        Sprite sprite = createSprite(BlendMode.NORMAL, 102);
        for (ViewDefinition view : ViewRegistry.getAll()) {
            int[] actual = ViewRegistry.renderStill(createRequest(sprite, view.getId()))
                    .getPixels();
            int[] withGreenLayer = ViewRegistry.renderStill(createRequest(
                            sprite.withPalette(Palette.of(Argb.TRANSPARENT, BLUE, GREEN, RED)), view.getId()))
                    .getPixels();
            // Over any backdrop, the two differ by 0.4 × 250 in red.
            long blendedCount = IntStream.range(0, actual.length)
                    .filter(offset -> actual[offset] != RED_OVER_BLUE
                            && Math.abs(Argb.red(actual[offset]) - Argb.red(withGreenLayer[offset]) - 100) <= 1)
                    .count();
            assertThat(blendedCount).as(view.getId()).isPositive();
            assertThat(actual).as(view.getId()).doesNotContain(RED);
        }
    }

    @Test
    void translucentPixelsShowTheFloorBehindThem() {
        PreviewRequest request = createRequest(createSprite(BlendMode.NORMAL, 102), "mode7", "fog=off")
                .withRoleSprites(Map.of(SpriteRole.FLOOR, createSolidSprite(16, 16, GREEN)));
        assertThat(countPixels(ViewRegistry.renderStill(request), Argb.of(100, 150, 0)))
                .isPositive();
    }

    @Test
    void overlappingTranslucentSlicesBlendBackToFront() {
        Sprite stack = SpriteFixtures.createLayered(
                        parseImage("1", "1", "1"), parseImage("2", "2", "2"), parseImage("3", "3", "3"))
                .withPalette(Palette.of(Argb.TRANSPARENT, BLUE, Argb.withAlpha(RED, 102), Argb.withAlpha(GREEN, 102)));
        ArgbImage image = ViewRegistry.renderStill(
                createRequest(stack, "stack", "spin=off").withSubjectOnly(true));
        // 0.6 × RED_OVER_BLUE + 0.4 × GREEN.
        assertThat(Arrays.stream(image.getPixels())
                        .filter(color -> color != Argb.TRANSPARENT)
                        .toArray())
                .hasSize(5)
                .endsWith(Argb.of(67, 107, 72), RED_OVER_BLUE, BLUE);
    }

    @Test
    void blendedColorsFollowVariantsAndCycles() {
        Sprite sprite = createSprite(BlendMode.NORMAL, 102)
                .withColorScheme(new ColorScheme(
                        List.of(),
                        List.of(new PaletteVariant("green", new TreeMap<>(Map.of(2, GREEN)))),
                        List.of(new ColorCycle("pulse", List.of(2, 3), 100, false))));
        PreviewRequest request =
                createRequest(sprite, "billboard").withSubjectOnly(true).withFrame(0, true);
        PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
        assertThat(countPixels(session.render(request, 0, PlayerInput.NONE, 0).copyScreenImage(), RED_OVER_BLUE))
                .isEqualTo(60);
        assertThat(countPixels(session.render(request, 100, PlayerInput.NONE, 0).copyScreenImage(), GREEN_OVER_BLUE))
                .isEqualTo(60);
        assertThat(countPixels(
                        session.render(request.withColors("green", color -> color), 0, PlayerInput.NONE, 0)
                                .copyScreenImage(),
                        GREEN_OVER_BLUE))
                .isEqualTo(60);
    }

    @Test
    void editsThatProduceOver256ColorsInTotalRenderAsInANewSession() {
        PreviewSession session = new PreviewSession(ViewRegistry.getById("billboard"));
        for (int opacity = 1; opacity < 255; opacity++) {
            Sprite sprite = createSprite(BlendMode.NORMAL, opacity);
            PreviewRequest request = createRequest(sprite, "billboard").withSubjectOnly(true);
            assertThat(session.render(request, 0, PlayerInput.NONE, 0)
                            .copyScreenImage()
                            .getPixels())
                    .contains(Composition.of(sprite, 0).renderArgb().getPixels());
        }
        PreviewRequest request = createRequest(createSprite(BlendMode.NORMAL, 102), "billboard");
        session.render(request, 0, PlayerInput.NONE, 0);
        PreviewRequest edited = createRequest(
                request.getSprite().updateLayer(1, layer -> layer.withBlending(BlendMode.SCREEN, 200)), "billboard");
        assertThat(session.render(edited, 0, PlayerInput.NONE, 0)
                        .copyScreenImage()
                        .getPixels())
                .isEqualTo(ViewRegistry.renderStill(edited).getPixels());
    }

    @Test
    void turntableExportHasTheBlendedColorsOfEachVariant(@TempDir Path directory) throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite(
                "glass.aseprite",
                createSprite(BlendMode.NORMAL, 102)
                        .withColorScheme(ColorScheme.NONE.withVariants(
                                List.of(new PaletteVariant("green", new TreeMap<>(Map.of(2, GREEN)))))));
        cli.runExpectingSuccess("export @glass.aseprite --as turntable --set angles=1 -o @turn.png");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("turn.png")))
                .contains(BLUE, RED_OVER_BLUE, GREEN_OVER_BLUE, Argb.withAlpha(RED, 102))
                .doesNotContain(RED, GREEN);
    }
}
