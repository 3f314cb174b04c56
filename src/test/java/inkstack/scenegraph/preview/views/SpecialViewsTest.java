package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Previews sprites in the sample scenes of the five views that have renderers of their own. */
class SpecialViewsTest {
    private static final int RED = 0xffff0001;
    private static final Palette COLORS = Palette.of(0, RED, 0xff101010, 0xffe0e0e0);

    static Stream<ViewDefinition> getViews() {
        return Stream.of(new HexView(), new RaycastView(), new RoadView(), new TerrainView(), new FourSidesView());
    }

    private static Sprite createSprite(int side, Rect area, int index) {
        return Sprite.of(IndexedImage.builder(side, side, 0).fill(area, index).build(), COLORS);
    }

    private static Sprite createFilledSprite(int side, int index) {
        return createSprite(side, Rect.ofSize(side, side), index);
    }

    private static Layer createLayer(int id, String name, Sprite content) {
        return Layer.createImageLayer(id, name)
                .withCels(content.layers().getFirst().cels());
    }

    private static ArgbImage renderStill(PreviewSession session, PreviewRequest request) {
        return session.render(request, 0, PlayerInput.NONE, 0).copyScreenImage();
    }

    @ParameterizedTest
    @MethodSource("getViews")
    void showsTileAndCharacterAndRespondsToInput(ViewDefinition view) {
        Sprite character = Sprite.of(parseImage(".11.", "1111", "1111", ".11."), COLORS);
        PreviewSession session = new PreviewSession(view);
        for (Sprite subject : List.of(createFilledSprite(16, 1), createFilledSprite(128, 1), character)) {
            PreviewRequest request = PreviewRequest.of(subject);
            assertThat(countPixels(renderStill(session, request), RED)).isPositive();
            assertThat(session.loadWorld(request).listErrors()).isEmpty();
            assertThat(Arrays.stream(renderStill(session, request.withSubjectOnly(true))
                                    .getPixels())
                            .distinct())
                    .containsOnly(0, RED);
        }
        PreviewRequest request = PreviewRequest.of(character);
        int[] initialPixels = renderStill(session, request).getPixels();
        assertThat(Arrays.mismatch(
                        session.render(request, 0, new PlayerInput(0, 1, false), 0.3)
                                .getImage()
                                .getPixels(),
                        initialPixels))
                .isNotNegative();
    }

    @ParameterizedTest
    @MethodSource("getViews")
    void rendersSubjectAndRoleSpriteInEverySlot(ViewDefinition view) {
        Sprite sprite = createSolidSprite(16, 16, RED);
        for (SpriteRole role : view.getRoles()) {
            PreviewRequest asSubject = createRequest(sprite, view.getId(), "as=" + role.getKey());
            SpriteRole otherRole = view.getRoles().get(role == view.getRoles().getFirst() ? 1 : 0);
            PreviewRequest asRole = createRequest(
                            createSolidSprite(4, 4, Argb.BLACK), view.getId(), "as=" + otherRole.getKey())
                    .withRoleSprites(Map.of(role, sprite));
            for (PreviewRequest request : List.of(asSubject, asRole)) {
                ArgbImage image = renderStill(
                        new PreviewSession(view),
                        request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT)));
                assertThat(countPixels(image, RED)).as(role.getKey()).isGreaterThanOrEqualTo(256);
            }
        }
    }

    @Test
    void raycastTakesDarkCellsForWallsThatStopThePlayer() {
        IndexedImage plan = IndexedImage.builder(112, 112, 0)
                .fill(Rect.ofSize(112, 112), 2)
                .fill(new Rect(48, 32, 16, 64), 3)
                .build();
        PreviewRequest request = PreviewRequest.of(Sprite.of(plan, COLORS));
        PreviewSession session = new PreviewSession(new RaycastView());

        assertThat(session.getCameraParameters(request)).containsEntry("at", List.of(3.5, 5.5));
        session.render(request, 0, new PlayerInput(0, 1, false), 1);
        session.render(request, 0, new PlayerInput(0, 1, false), 1);
        assertThat(session.loadWorld(request).getNode("player").getZ()).isBetween(2.2, 2.3);
    }

    @Test
    void raycastTakesWallsAndPropsFromLayersAndStartFromRegion() {
        Sprite floor = createFilledSprite(112, 3);
        PreviewRequest request = PreviewRequest.of(floor.withLayers(List.of(
                        floor.layers().getFirst(),
                        createLayer(50, "Walls", createSprite(112, new Rect(0, 0, 112, 16), 2)),
                        createLayer(51, "Props", createSprite(112, new Rect(32, 32, 16, 16), 1))))
                .withRegions(List.of(new Region("Start", new Rect(32, 64, 16, 16)))));
        PreviewSession session = new PreviewSession(new RaycastView());
        ArgbImage image = renderStill(session, request);

        assertThat(session.getCameraParameters(request)).containsEntry("at", List.of(2.5, 4.5));
        // The wall is 3.5 cells ahead, in rows 65 to 120. The prop is 2 cells ahead, in rows 85 to 143.
        assertThat(List.of(image.get(160, 66), image.get(160, 86), image.get(160, 156)))
                .containsExactly(COLORS.get(2), RED, COLORS.get(3));
    }

    @Test
    void terrainIsRaisedByHeightLayerWithoutShowingIt() {
        Sprite map = createFilledSprite(128, 1);
        List<Long> pixelCounts = Stream.of(2, 3)
                .map(index -> map.withLayers(
                        List.of(map.layers().getFirst(), createLayer(50, "Height", createFilledSprite(128, index)))))
                .map(sprite ->
                        countPixels(renderStill(new PreviewSession(new TerrainView()), PreviewRequest.of(sprite)), RED))
                .toList();

        assertThat(pixelCounts.get(1)).isGreaterThan(pixelCounts.get(0) + 320 * 20);
    }

    @Test
    void roadKeepsAWidePropOffThePavement() {
        PreviewRequest request = createRequest(createSolidSprite(240, 16, RED), "road", "as=prop");
        ArgbImage image = renderStill(
                new PreviewSession(new RoadView()),
                request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT)));

        // Beside the car, the road is 198 pixels wide.
        assertThat(image.get(20, 155)).isEqualTo(RED);
        assertThat(IntStream.range(64, 256).map(x -> image.get(x, 155))).doesNotContain(RED);
    }

    @Test
    void hexReportsTheCellUnderTheHero() {
        PreviewRequest request = createRequest(createSolidSprite(4, 6, RED), "hex", "as=hero");
        PreviewSession session = new PreviewSession(new HexView());

        assertThat(session.render(request, 0, new PlayerInput(0, -1, false), 0.35)
                        .listStatusMessages())
                .containsExactly("hero · q 0, r 1");
    }

    @Test
    void hexDrawsPointyTileUnrotated() {
        IndexedImage.Builder tile = IndexedImage.builder(14, 16, 0).fill(new Rect(6, 4, 1, 8), 1);
        PreviewRequest request = createRequest(Sprite.of(tile.build(), COLORS), "hex", "as=floor", "walker=off");
        PreviewSession session = new PreviewSession(new HexView());
        int[] pixels = renderStill(session, request).getPixels();

        assertThat(session.getCameraParameters(request))
                .isEqualTo(Map.of("hexWidth", 14, "hexHeight", 16, "top", "pointy"));
        assertThat(IntStream.range(1, pixels.length)
                        .filter(offset -> pixels[offset] == RED)
                        .map(offset -> pixels[offset - 1]))
                .isNotEmpty()
                .doesNotContain(RED);
    }
}
