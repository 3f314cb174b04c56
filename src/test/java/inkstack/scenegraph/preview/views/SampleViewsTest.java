package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleViewsTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;
    private static final Sprite HERO = createSolidSprite(8, 12, RED);

    private static int[] renderPixels(PreviewRequest request) {
        return ViewRegistry.renderStill(request).getPixels();
    }

    @ParameterizedTest
    @ValueSource(strings = {"village", "island", "plain"})
    void sampleLoadsFromItsFileWithoutWarnings(String name) {
        SceneWorld world = SceneWorld.load(Path.of("samples/scenes", name + SceneFile.EXTENSION));
        assertThat(world.getAssets().listWarnings()).isEmpty();
        assertThat(world.getScene().listSlots()).contains("hero");
        assertThat(world.getNodes().stream().map(NodeInstance::getName))
                .doesNotContain("")
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"billboard", "stack"})
    void defaultOfEachOptionEqualsTheSample(String viewId) {
        PreviewRequest request = createRequest(HERO, viewId);
        ViewDefinition view = ViewRegistry.getById(viewId);
        ParameterTexts defaults = ParameterTexts.NONE;
        for (Parameter<?> control : view.getApplicableControls(ParameterTexts.NONE)) {
            defaults = control.key().equals("mesh")
                    ? defaults
                    : defaults.withText(control, ParameterTexts.NONE.getText(control));
        }
        assertThat(renderPixels(request.withSettings(request.settings().withOptions(view, defaults))))
                .isEqualTo(renderPixels(request));
    }

    @Test
    void moodDoesNotSelectAVariantOfTheSubject() {
        Sprite sprite = HERO.withColorScheme(
                ColorScheme.NONE.withVariants(List.of(new PaletteVariant("Night", new TreeMap<>(Map.of(1, GREEN))))));
        assertThat(renderPixels(createRequest(sprite, "billboard", "mood=night", "lit=off")))
                .contains(RED)
                .doesNotContain(GREEN);
    }

    @Test
    void groundShowsThroughTransparentPixelsOfAFloor() {
        PreviewRequest request = createRequest(HERO, "billboard", "pitch=90");
        assertThat(renderPixels(request.withRoleSprites(
                        Map.of(SpriteRole.FLOOR, Sprite.createBlank(4, 4, Palette.of(0, GREEN), 0)))))
                .isEqualTo(renderPixels(request));
        assertThat(countPixels(
                        ViewRegistry.renderStill(
                                request.withRoleSprites(Map.of(SpriteRole.FLOOR, createSolidSprite(4, 4, GREEN)))),
                        GREEN))
                .isGreaterThan(96 * 64 / 2);
    }

    @Test
    void heroStaysOnTheIslandAndOutOfThePond() {
        for (int heading = 0; heading < 360; heading += 15) {
            SceneWorld world = new PreviewSession(new BillboardView()).loadWorld(createRequest(HERO, "billboard"));
            NodeInstance hero = world.getNode("hero");
            for (int step = 0; step < 60; step++) {
                hero.move(heading, 4.5, 0.1);
                assertThat(Math.hypot(hero.getX() - 5.2, hero.getZ() - 4))
                        .as("heading %d", heading)
                        .isGreaterThan(1.5);
            }
            assertThat(Math.hypot(hero.getX(), hero.getZ()))
                    .as("heading %d", heading)
                    .isBetween(1.0, 16.0);
            assertThat(hero.getY()).as("heading %d", heading).isBetween(0.0, 1.3);
        }
    }
}
