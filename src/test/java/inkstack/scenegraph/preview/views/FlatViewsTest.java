package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.RenderedFrame;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlatViewsTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;
    private static final int BLUE = 0xff0102fe;
    private static final Palette PALETTE = Palette.of(Argb.TRANSPARENT, GREEN, BLUE, RED);

    private static PreviewSession createSession(PreviewRequest request) {
        return new PreviewSession(ViewRegistry.resolveView(request));
    }

    /** Applies the input for {@code stepCount} steps of 50 ms, and returns the frame after everything has come to rest. */
    private static RenderedFrame simulateInput(
            PreviewSession session, PreviewRequest request, double right, double forward, int stepCount) {
        IntStream.range(0, stepCount)
                .forEach(_ -> session.render(request, 0, new PlayerInput(right, forward, false), 0.05));
        IntStream.range(0, 30).forEach(_ -> session.render(request, 0, PlayerInput.NONE, 0.1));
        return session.render(request, 0, PlayerInput.NONE, 0.1);
    }

    private static ArgbImage renderFullScreen(PreviewRequest request) {
        return ViewRegistry.renderStill(request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT)));
    }

    private static IndexedImage createImage(Rect area, int index) {
        return IndexedImage.builder(128, 128, 0).fill(area, index).build();
    }

    /** Returns a map with a green floor, whose second layer has {@code layerName}. */
    private static Sprite createMap(String layerName, IndexedImage layerImage, Rect start) {
        Sprite map = SpriteFixtures.createLayered(createImage(Rect.ofSize(128, 128), 1), layerImage)
                .withPalette(PALETTE);
        return map.updateLayer(map.layers().get(1).id(), layer -> layer.withName(layerName))
                .withRegions(List.of(new Region("Start", start)));
    }

    private static int findFirstColumn(ArgbImage image, int color) {
        return IntStream.range(0, image.getPixels().length)
                .filter(index -> image.getPixels()[index] == color)
                .map(index -> index % image.getWidth())
                .min()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"side", "top-down", "three-quarter", "cabinet"})
    void showsTheSubjectInEveryRole(String view) {
        for (SpriteRole role : ViewRegistry.getById(view).getRoles()) {
            assertThat(countPixels(
                            renderFullScreen(
                                    createRequest(createSolidSprite(16, 16, RED), view, "as=" + role.getKey())),
                            RED))
                    .as(role.getKey())
                    .isGreaterThanOrEqualTo(256);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"side", "top-down", "three-quarter", "cabinet"})
    void showsALargeCharacterOnceAndWhole(String view) {
        PreviewRequest request = createRequest(Sprite.of(createImage(new Rect(40, 30, 50, 90), 3), PALETTE), view);
        assertThat(countPixels(renderFullScreen(request), RED)).isEqualTo(50 * 90);
        assertThat(countPixels(renderFullScreen(request.withSubjectOnly(true)), RED))
                .isEqualTo(50 * 90);
    }

    @ParameterizedTest
    @ValueSource(strings = {"side", "top-down", "three-quarter", "cabinet"})
    void theWalkerOptionRemovesOnlyTheStandIn(String view) {
        Sprite sprite = createSolidSprite(8, 8, RED);
        assertThat(renderFullScreen(createRequest(sprite, view, "as=prop", "walker=off"))
                        .getPixels())
                .isNotEqualTo(
                        renderFullScreen(createRequest(sprite, view, "as=prop")).getPixels());
        assertThat(countPixels(renderFullScreen(createRequest(sprite, view, "as=hero", "walker=off")), RED))
                .isEqualTo(64);
    }

    @Test
    void scrollsTheLayersOfABackdropAtTheirOwnSpeeds() {
        Sprite sprite = SpriteFixtures.createLayered(
                        createImage(new Rect(70, 80, 2, 2), 1), createImage(new Rect(90, 90, 2, 2), 2))
                .withPalette(PALETTE);
        PreviewRequest request = createRequest(sprite, "side", "as=map", "sway=off", "walker=off");
        PreviewSession session = createSession(request);
        ArgbImage before = session.render(request, 0, PlayerInput.NONE, 0).copyScreenImage();
        ArgbImage after = simulateInput(session, request, 1, 0, 5).getImage();
        assertThat(findFirstColumn(after, GREEN)).isEqualTo(findFirstColumn(before, GREEN));
        assertThat(findFirstColumn(before, BLUE) - findFirstColumn(after, BLUE))
                .as("a quarter second at 80 pixels a second")
                .isEqualTo(20);
        assertThat(session.getCameraParameters(request)).containsEntry("layerSpeeds", List.of(0.0, 1.0));
    }

    @Test
    void aSideOnlyCharacterRunsAndIsMirrored() {
        IndexedImage run = IndexedImage.builder(8, 8, 0)
                .fill(new Rect(1, 1, 4, 7), 1)
                .fill(new Rect(5, 1, 2, 7), 3)
                .build();
        Sprite sprite = Sprite.ofFrames(
                        List.of(
                                IndexedImage.builder(8, 8, 0)
                                        .fill(new Rect(1, 1, 6, 7), 2)
                                        .build(),
                                run),
                        PALETTE)
                .withTags(List.of(new Tag("idle", 0, 0), new Tag("run", 1, 1)));
        PreviewRequest request = createRequest(sprite, "side", "sway=off").withFrame(0, true);
        PreviewSession session = createSession(request);
        for (int direction : List.of(1, -1)) {
            ArgbImage image = session.render(request, 0, new PlayerInput(direction, 0, false), 0.05)
                    .getImage();
            assertThat(findFirstColumn(image, RED) - findFirstColumn(image, GREEN))
                    .isEqualTo(direction > 0 ? 4 : -2);
        }
    }

    @Test
    void theUpKeyJumpsOntoAStepInTheSideView() {
        PreviewRequest request = createRequest(createSolidSprite(6, 8, RED), "side", "as=hero");
        PreviewSession session = createSession(request);
        NodeInstance hero = session.loadWorld(request).getNode("hero");
        simulateInput(session, request, 1, 0, 30);
        assertThat(hero.getX()).isBetween(4.5, 5.0);
        assertThat(hero.getY()).isZero();
        simulateInput(session, request, 1, 1, 8);
        assertThat(hero.getY()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"top-down, 24", "three-quarter, 0"})
    void wallsStopTheHeroAndHideItOnlyInThreeQuarterView(String view, int expectedPixelCount) {
        Sprite map = createMap("Walls", createImage(new Rect(0, 80, 128, 8), 2), new Rect(32, 48, 16, 16));
        PreviewRequest request =
                createRequest(map, view).withRoleSprites(Map.of(SpriteRole.HERO, createSolidSprite(4, 6, RED)));
        PreviewSession session = createSession(request);
        assertThat(session.render(request, 0, PlayerInput.NONE, 0).listStatusMessages())
                .containsExactly("map · at 40, 56");
        RenderedFrame stopped = simulateInput(session, request, 0, -1, 20);
        assertThat(session.loadWorld(request).getNode("hero").getZ() * 16).isBetween(77.0, 78.0);
        assertThat(countPixels(stopped.getImage(), RED)).isEqualTo(expectedPixelCount);
    }

    @ParameterizedTest
    @ValueSource(strings = {"top-down", "three-quarter"})
    void aRoofCoversTheHero(String view) {
        Sprite map = createMap("Roof", createImage(new Rect(32, 32, 64, 40), 2), new Rect(56, 68, 16, 16));
        ArgbImage image = renderFullScreen(
                createRequest(map, view).withRoleSprites(Map.of(SpriteRole.HERO, createSolidSprite(10, 24, RED))));
        assertThat(countPixels(image, BLUE)).isEqualTo(64 * 40);
        assertThat(countPixels(image, RED)).isEqualTo(10 * 4);
    }

    @Test
    void aWallDecorationAppearsOnceInThreeQuarterView() {
        IndexedImage walls = createImage(new Rect(0, 64, 128, 16), 2).toBuilder()
                .fill(new Rect(4, 70, 2, 2), 4)
                .build();
        Sprite map = createMap("Walls", walls, new Rect(56, 88, 16, 16)).withPalette(PALETTE.append(Argb.BLACK));
        // Black has no darker shade, so a copy on the front would be black too.
        assertThat(countPixels(renderFullScreen(createRequest(map, "three-quarter", "walker=off")), Argb.BLACK))
                .isEqualTo(2 * 2);
    }

    @Test
    void theCabinetOptionsSetTheDepthAxis() {
        PreviewRequest request =
                createRequest(createSolidSprite(8, 8, RED), "cabinet", "projection=cavalier", "angle=30");
        assertThat(createSession(request).getCameraParameters(request))
                .containsEntry("depthScale", 1.0)
                .containsEntry("depthAngle", 30.0)
                .containsEntry("rowsPerUnit", List.of(0.0, -16.0, 8.0));
    }
}
