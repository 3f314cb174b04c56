package inkstack.scenegraph.preview.views;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.RenderedFrame;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BillboardViewTest {
    private static final ViewDefinition VIEW = new BillboardView();
    private static final int RED = 0xffff0001;
    private static final int GREEN = 0xff00ff01;
    private static final int BLUE = 0xff0100ff;
    private static final Palette COLORS = Palette.of(0, RED, GREEN, BLUE);
    private static final Sprite HERO = Sprite.of(createRectangle(10, 20, 1), COLORS);

    private static final Sprite SCENERY = SampleScenes.loadSprite("common/palette.aseprite");
    private static final int TREAD_INDEX = 22;

    private final PreviewSession session = new PreviewSession(VIEW);

    private static IndexedImage createRectangle(int width, int height, int index) {
        return IndexedImage.builder(width, height, 0)
                .fill(Rect.ofSize(width, height), index)
                .build();
    }

    /** {@code settings} are pairs of a control's id and its value. */
    static PreviewRequest createViewRequest(Sprite subject, String... settings) {
        SortedMap<String, String> texts = new TreeMap<>();
        for (int offset = 0; offset < settings.length; offset += 2) {
            texts.put(settings[offset], settings[offset + 1]);
        }
        return PreviewRequest.of(subject)
                .withSettings(ViewSettings.DEFAULT.withView(VIEW.getId()).withOptions(VIEW, new ParameterTexts(texts)));
    }

    private RenderedFrame renderStill(PreviewRequest request) {
        return session.render(request, 0, PlayerInput.NONE, 0);
    }

    private static long countColor(RenderedFrame image, int color) {
        return Arrays.stream(image.getImage().getPixels())
                .filter(pixel -> pixel == color)
                .count();
    }

    private RenderedFrame holdInput(PreviewRequest request, PlayerInput input, double seconds) {
        session.render(request, 0, input, seconds);
        return session.render(request, 0, PlayerInput.NONE, 5);
    }

    @Test
    void heroIsUnshadedAndEveryPixelIsInThePalette() {
        for (var mood : Map.of("day", "", "night", "Night", "space", "Space").entrySet()) {
            for (String camera : List.of("perspective", "fixed-size", "orthographic", "oblique")) {
                RenderedFrame image =
                        renderStill(createViewRequest(HERO, "mood", mood.getKey(), "camera", camera, "haze", "on"));
                assertThat(countColor(image, RED)).as("%s, %s", mood, camera).isGreaterThanOrEqualTo(200);
                assertThat(Arrays.stream(image.getImage().getPixels())
                                .distinct()
                                .toArray())
                        .hasSizeGreaterThan(30);
                assertThat(SCENERY.colorScheme()
                                .applyVariant(SCENERY.palette(), mood.getValue())
                                .append(RED, GREEN, BLUE)
                                .toArray())
                        .contains(Arrays.stream(image.getImage().getPixels())
                                .distinct()
                                .toArray());
            }
        }
    }

    @Test
    void orbitChangesTheFacingAndNotTheAnchor() {
        Sprite turning = Sprite.ofFrames(
                        List.of(createRectangle(10, 20, 1), createRectangle(10, 20, 2), createRectangle(10, 20, 3)),
                        COLORS)
                .withTags(List.of(new Tag("south", 0, 0), new Tag("east", 1, 1), new Tag("north", 2, 2)));
        int[] expected = {RED, GREEN, BLUE, GREEN};
        for (int quarter = 0; quarter < 4; quarter++) {
            ArgbImage image = renderStill(
                            createViewRequest(turning, "yaw", "" + (90 * quarter + 10), "pitch", "50", "lit", "off"))
                    .getImage();
            assertThat(List.of(image.get(155, 80), image.get(164, 99))).containsOnly(expected[quarter]);
            assertThat(image.get(164, 100)).isNotEqualTo(expected[quarter]);
        }
    }

    @Test
    void onASmallScreenTheCameraNeverEndsUpInsideAHouse() {
        for (int yaw = 110; yaw < 270; yaw += 10) {
            PreviewRequest request = createViewRequest(HERO, "yaw", "" + yaw, "lit", "off");
            assertThat(countColor(
                            renderStill(request.withSettings(
                                    request.settings().withScreen(ScreenSettings.DEFAULT.withSize(160, 128)))),
                            RED))
                    .as("at yaw %d", yaw)
                    .isGreaterThan(50);
        }
    }

    @Test
    void aPropHidesTheHeroFromOneSideOnly() {
        Map<SpriteRole, Sprite> tree = Map.of(SpriteRole.PROP, Sprite.of(createRectangle(24, 48, 2), COLORS));
        assertThat(countColor(
                        renderStill(createViewRequest(HERO, "yaw", "90", "lit", "off")
                                .withRoleSprites(tree)),
                        RED))
                .isZero();
        assertThat(countColor(
                        renderStill(createViewRequest(HERO, "yaw", "0", "lit", "off")
                                .withRoleSprites(tree)),
                        RED))
                .isEqualTo(200);
    }

    @Test
    void theDocumentCanBeTheFloorOrTheWalls() {
        assertThat(renderStill(createViewRequest(HERO, "as", "floor", "pitch", "90"))
                        .getImage()
                        .get(140, 100))
                .isEqualTo(RED);
        assertThat(countColor(renderStill(createViewRequest(HERO, "as", "wall", "edges", "off")), RED))
                .isBetween(200L, 3000L);
    }

    @Test
    void theReadoutGivesThePixelsThatATexelCovers() {
        assertThat(renderStill(createViewRequest(HERO)).listStatusMessages())
                .containsExactly("1 texel = 1 px at the focus");
        assertThat(renderStill(createViewRequest(HERO, "zoom", "2", "camera", "oblique"))
                        .listStatusMessages())
                .containsExactly("1 texel = 2 px everywhere");
        assertThat(renderStill(createViewRequest(
                                HERO, "zoom", "2", "exact", "on", "billboard", "upright", "pitch", "60"))
                        .listStatusMessages())
                .containsExactly("1 texel = 1 × 0.5 px at the focus");
    }

    @Test
    void aQuarterTurnIsExact() {
        ArgbImage image = renderStill(
                        createViewRequest(Sprite.of(parseImage("12", "3.", "..", ".1"), COLORS), "turn", "90")
                                .withSubjectOnly(true))
                .getImage();
        assertThat(IntStream.range(0, 8).map(offset -> image.get(158 + offset % 4, 89 + offset / 4)))
                .containsExactly(0, 0, BLUE, RED, RED, 0, 0, GREEN);
    }

    @Test
    void cameraParametersMatchTheFormula() {
        PreviewRequest request =
                createViewRequest(Sprite.of(createRectangle(16, 36, 1), COLORS), "pitch", "30", "yaw", "125");
        JsonObject parameters = JsonParser.parseString(new PreviewSession(VIEW)
                        .getCameraJson(request.withSettings(
                                request.settings().withScreen(ScreenSettings.DEFAULT.withSize(640, 360)))))
                .getAsJsonObject();
        assertThat(parameters.get("heightAboveFeet").getAsDouble()).isCloseTo(14.554, within(0.0005));
        assertThat(parameters.get("distanceBehindFeet").getAsDouble()).isCloseTo(22.959, within(0.0005));
    }

    /** The hero starts south of the stairs and a little to their left. */
    @Test
    void heroClimbsTheStairsAndThenNoFrameIsRequested() {
        PreviewRequest request = createViewRequest(HERO, "camera", "oblique", "lit", "off");
        renderStill(request);
        holdInput(request, new PlayerInput(1, 0, false), 1 / 4.5);
        holdInput(request, new PlayerInput(0, 1, false), 4 / 4.5);
        RenderedFrame onTerrace = holdInput(request, new PlayerInput(0, 1, false), 4 / 4.5);
        // The terrace's edge is one unit, or 8 rows, in front of the feet, and its stairs go down from there.
        assertThat(onTerrace.getImage().get(160, 100 + 8 + 2))
                .isEqualTo(SCENERY.palette().get(TREAD_INDEX));
        assertThat(onTerrace.getImage().get(160, 99)).isEqualTo(RED);
        assertThat(onTerrace.getNextFrameDelayMillis()).isEqualTo(SceneClock.NEVER);
    }

    /** Only the sky, and the hero with its shadow, may fail to move with the world. */
    @Test
    void parallelCameraScrollsByWholePixels() {
        for (String camera : List.of("orthographic", "oblique")) {
            for (String yaw : List.of("0", "33")) {
                PreviewSession ownSession = new PreviewSession(VIEW);
                PreviewRequest request =
                        createViewRequest(HERO, "camera", camera, "yaw", yaw, "pitch", "40", "mood", "night");
                int[] before = ownSession
                        .render(request, 0, PlayerInput.NONE, 0)
                        .getImage()
                        .getPixels()
                        .clone();
                ownSession.render(request, 0, new PlayerInput(1, 0, false), 7.3 / 16 / 4.5);
                int[] after = ownSession
                        .render(request, 0, PlayerInput.NONE, 5)
                        .getImage()
                        .getPixels();
                Rect hero = new Rect(120, 60, 80, 70);
                Rect land = Rect.ofEdges(1, 1, 312, 150);
                assertThat(IntStream.range(0, 320 * 180)
                                .filter(offset -> land.contains(offset % 320, offset / 320)
                                        && !hero.contains(offset % 320, offset / 320)
                                        && after[offset] != before[offset + 7]))
                        .as("%s at yaw %s", camera, yaw)
                        .isEmpty();
            }
        }
    }
}
