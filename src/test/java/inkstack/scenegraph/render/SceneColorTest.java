package inkstack.scenegraph.render;

import static inkstack.scenegraph.render.RenderFixture.HEIGHT;
import static inkstack.scenegraph.render.RenderFixture.SKY;
import static inkstack.scenegraph.render.RenderFixture.WIDTH;
import static inkstack.scenegraph.render.RenderFixture.assertSamePixels;
import static inkstack.scenegraph.render.RenderFixture.blit;
import static inkstack.scenegraph.render.RenderFixture.countColor;
import static inkstack.scenegraph.render.RenderFixture.createImage;
import static inkstack.scenegraph.render.RenderFixture.createSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneColorTest {
    private static final String TOP_DOWN = "'view': 'top-down'";
    private static final String GRAY_FLOOR = "'type': 'floor', 'source': 'gray', 'repeat': 'both'";
    /** A ramp from dark to light at indices 1 to 5. */
    private static final int[] GRAYS = {0, 0xff202020, 0xff505050, 0xff808080, 0xffb0b0b0, 0xffe0e0e0};

    private final RenderFixture fixture = new RenderFixture();

    SceneColorTest() {
        fixture.assets.putSprite(
                "gray",
                Sprite.of(createImage(16, 16, (_, _) -> 3), Palette.of(GRAYS))
                        .withColorScheme(
                                ColorScheme.NONE.withRamps(List.of(new Ramp("gray", List.of(1, 2, 3, 4, 5))))));
    }

    @Test
    void everySpriteKeepsItsColors() {
        ArgbImage expected = createSky();
        List<String> nodes = new ArrayList<>();
        for (int x = -9; x < 9; x++) {
            blit(expected, fixture.addNoise("sprite" + x, 14, 14), 153 + 16 * x, 76);
            nodes.add("'type': 'billboard', 'source': 'sprite%d', 'position': [%d, 0, 0]".formatted(x, x));
        }
        assertTrue(Arrays.stream(expected.getPixels()).distinct().count() > 2048);
        assertSamePixels(expected, fixture.render("'projection': 'orthographic'", "", nodes.toArray(String[]::new)));
        assertEquals(List.of(), fixture.renderer.listWarnings());
    }

    @Test
    void paletteLimitsFrame() {
        fixture.addSprite("limit", 1, 1, (_, _) -> 1, 0, 0xff000000, 0xffff0000);
        fixture.addColor("orange", 8, 8, 0xffee3010);
        ArgbImage actual = fixture.render(TOP_DOWN, ", 'palette': 'limit'", "'type': 'floor', 'source': 'orange'");
        assertEquals(64, countColor(actual, 0xffff0000));
        assertEquals(WIDTH * HEIGHT - 64, countColor(actual, 0xff000000));
    }

    @Test
    void translucentSurfacesBlendFromFarToNear() {
        fixture.addColor("red", 8, 8, 0x80ff0000);
        fixture.addColor("blue", 8, 8, 0x400000ff);
        ArgbImage actual = fixture.render(
                TOP_DOWN,
                "",
                "'type': 'floor', 'source': 'red', 'position': [0, 2, 0]",
                "'type': 'floor', 'source': 'blue', 'position': [0, 1, 0]",
                "'type': 'floor', 'source': 'red', 'position': [0, -1, 0]",
                GRAY_FLOOR);
        assertEquals(
                64,
                countColor(
                        actual,
                        BlendMode.NORMAL.composite(
                                BlendMode.NORMAL.composite(GRAYS[3], 0x400000ff, 255), 0x80ff0000, 255)));
    }

    @ParameterizedTest
    @CsvSource({"billboard, NORMAL", "billboard, MULTIPLY", "stack, NORMAL", "stack, MULTIPLY"})
    void layersBlendAsInExportInEveryVariantAndCycleStep(String type, BlendMode mode) {
        Palette palette = Palette.of(0, 0xffc08040, 0xff2060ff, 0xff10f020);
        Sprite bottom = Sprite.of(createImage(8, 8, (_, _) -> 1), palette);
        Layer top = Sprite.of(createImage(8, 8, (_, _) -> 2), palette)
                .layers()
                .getFirst()
                .withId(99)
                .withBlending(mode, 100);
        ColorScheme scheme = ColorScheme.NONE
                .withVariants(List.of(new PaletteVariant("Red", new TreeMap<>(Map.of(1, 0xffff0000)))))
                .withCycles(List.of(new ColorCycle("water", List.of(2, 3), 100, false)));
        Sprite sprite =
                bottom.withLayers(List.of(bottom.layers().getFirst(), top)).withColorScheme(scheme);
        fixture.assets.putSprite("sprite", sprite);
        for (String variant : List.of("", "Red")) {
            fixture.render(
                    "'view': 'stack'", ", 'variant': '" + variant + "'", "'type': '" + type + "', 'source': 'sprite'");
            for (int timeMillis : new int[] {0, 100}) {
                fixture.world.update(PlayerInput.NONE, 0, timeMillis);
                Palette colors = scheme.applyCycles(scheme.applyVariant(palette, variant), timeMillis);
                assertEquals(
                        Composition.of(sprite, 0)
                                .renderArgb(colors, sprite.getBounds())
                                .get(0, 0),
                        fixture.render(fixture.renderer).get(160, 88));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'type': 'box', 'size': [2, 2, 2], 'color': '#ff0000'",
                "'type': 'billboard', 'source': 'red'",
                "'type': 'stack', 'source': 'cube', 'slices': '32x32'"
            })
    void shadowFallsAwayFromSunAndFollowsRamp(String caster) {
        fixture.addColor("red", 32, 32, 0xffff0000);
        fixture.addColor("cube", 32 * 32, 32, 0xffff0000);
        String sun = ", 'sun': {'yaw': -90, 'pitch': 45}";
        ArgbImage actual = fixture.render(TOP_DOWN, sun, GRAY_FLOOR, caster);
        assertEquals(GRAYS[2], actual.get(160 + 24, 92));
        assertEquals(GRAYS[3], actual.get(160 - 24, 92));
        assertEquals(GRAYS[3], actual.get(160 + 56, 92));
        assertEquals(0xffff0000, actual.get(164, 84));
        assertEquals(
                0, countColor(fixture.render(TOP_DOWN, sun, GRAY_FLOOR, caster + ", 'castsShadow': false"), GRAYS[2]));
    }

    @Test
    void dropShadowStaysOnFloorDuringJump() {
        fixture.addColor("hero", 32, 4, 0xffff0000);
        ArgbImage standing = fixture.render(
                "'pitch': 40",
                ", 'sun': {}",
                GRAY_FLOOR,
                "'type': 'billboard', 'name': 'hero', 'source': 'hero', 'controller': 'walk'");
        int dropShadowColor = GRAYS[1];
        assertTrue(countColor(standing, dropShadowColor) > 0);
        fixture.world.update(new PlayerInput(0, 0, true), 0.05);
        for (int step = 0; step < 4; step++) {
            fixture.world.update(PlayerInput.NONE, 0.05);
        }
        assertTrue(fixture.world.getNode("hero").getY() > 0.5);
        assertTrue(
                countColor(fixture.render(fixture.renderer), dropShadowColor) >= countColor(standing, dropShadowColor));
    }

    @Test
    void lightChangesOnlyLitSurfacesWithinItsRadius() {
        String light = "'type': 'light', 'position': [0, 0.1, 0], 'radius': 3, 'intensity': 2.2";
        ArgbImage actual = fixture.render(TOP_DOWN, "", GRAY_FLOOR, light);
        assertEquals(GRAYS[5], actual.get(160, 90));
        assertEquals(GRAYS[3], actual.get(160 + 48, 90));
        assertEquals(
                WIDTH * HEIGHT,
                countColor(fixture.render(TOP_DOWN, "", GRAY_FLOOR + ", 'unlit': true", light), GRAYS[3]));
    }

    @Test
    void lightUsesDetectedRampAndContinuesPastItsEnd() {
        int darkGreen = 0xff2c8838;
        fixture.addSprite("grass", 16, 16, (x, _) -> 1 + x / 8, 0, darkGreen, 0xff60c050);
        ArgbImage actual = fixture.render(
                TOP_DOWN, ", 'sun': {'ambient': -2, 'strength': 0}", "'type': 'floor', 'source': 'grass'");
        assertEquals(128, countColor(actual, darkGreen));
        assertEquals(
                OkLab.of(darkGreen).l() - 0.17, OkLab.of(actual.get(164, 90)).l(), 0.01);
    }

    @Test
    void sharedOutlineIsLitInItsOwnHue() {
        fixture.assets.putSprite(
                "outline",
                Sprite.of(createImage(16, 16, (_, _) -> 1), Palette.of(0, 0xff202020, 0xff2040c0, 0xffc02020))
                        .withColorScheme(ColorScheme.NONE.withRamps(
                                List.of(new Ramp("blue", List.of(1, 2)), new Ramp("red", List.of(1, 3))))));
        OkLab shade = OkLab.of(fixture.render(
                        TOP_DOWN, ", 'sun': {'ambient': 1, 'strength': 0}", "'type': 'floor', 'source': 'outline'")
                .get(160, 90));
        assertEquals(OkLab.of(0xff202020).l() + 0.085, shade.l(), 0.01);
        assertEquals(0, shade.getChroma(), 0.03);
    }

    @Test
    void colorWithoutRampIsDarkenedInItsOwnHue() {
        OkLab source = OkLab.of(0xff40c040);
        OkLab shade = OkLab.of(fixture.render(
                        TOP_DOWN, ", 'sun': {'ambient': -2, 'strength': 0}", "'type': 'floor', 'color': '#40c040'")
                .get(164, 94));
        assertEquals(source.l() - 0.17, shade.l(), 0.01);
        assertEquals(source.getHue(), shade.getHue(), 15);
    }

    @Test
    void fogLeavesNearGroundAndHidesFarGround() {
        ArgbImage actual = fixture.render("", ", 'fog': {'color': '#ff0000', 'start': 0, 'end': 10}", GRAY_FLOOR);
        assertEquals(0xffff0000, actual.get(160, 5));
        assertEquals(GRAYS[3], actual.get(160, 100));
    }

    @Test
    void skyBandBeginsAtItsElevation() {
        ArgbImage actual =
                fixture.render("'pitch': 0", ", 'skyBands': [{'elevation': 0, 'color': '#ff0000'}]", "'type': 'light'");
        assertEquals(SKY, actual.get(7, 86));
        assertEquals(0xffff0000, actual.get(7, 93));
    }

    @Test
    void outlineSurroundsStackOnGround() {
        fixture.addSprite("cube", 4 * 6, 6, (_, _) -> 1, 0, 0xffff0000, 0xff000010);
        assertEquals(
                2 * (6 + 9),
                countColor(
                        fixture.render(
                                "'view': 'stack'",
                                "",
                                "'type': 'stack', 'source': 'cube', 'slices': '6x6', 'outline': true",
                                GRAY_FLOOR),
                        0xff000010));
    }
}
