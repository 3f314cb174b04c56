package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static inkstack.scenegraph.preview.registry.ViewRegistry.renderStill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class Mode7ViewTest {
    private static final int RED = 0xfffe0102;
    private static final int BLUE = 0xff0102fe;

    private final PreviewSession session = new PreviewSession(new Mode7View());

    @Test
    void racerPassesCheckpointsInOrderWithContinuousHeading() {
        Sprite map = createSolidSprite(64, 64, RED)
                .withRegions(List.of(
                        new Region("Start", new Rect(-1, -1, 2, 2)),
                        new Region("Tree", new Rect(9, 9, 2, 2)),
                        new Region("Checkpoint 1", new Rect(59, -1, 2, 2)),
                        new Region("checkpoint 2", new Rect(59, 59, 2, 2)),
                        new Region("Checkpoint 3", new Rect(-1, 59, 2, 2))));
        PreviewRequest request = createRequest(map, "mode7").withFrame(0, true);
        session.setLoopMillis(1600);
        NodeInstance racer = renderRacer(request, 200);
        assertThat(16 * racer.getX()).isCloseTo(30, within(0.1));
        assertThat(16 * racer.getZ()).isCloseTo(2.5, within(0.01));
        double heading = racer.getHeading();
        assertThat(heading).isCloseTo(90, within(0.5));
        for (int millis = 201; millis < 300; millis++) {
            assertThat(heading - renderRacer(request, millis).getHeading()).isBetween(0.0, 0.6);
            heading = racer.getHeading();
        }
    }

    @Test
    void straightRouteRestartsAndStopsWithoutDrive() {
        Sprite floor = createSolidSprite(32, 32, RED);
        PreviewRequest request = createRequest(floor, "mode7").withFrame(0, true);
        // The route is 256 texels long, at 120 texels a second.
        assertThat(16 * renderRacer(request, 1000).getZ()).isCloseTo(16 - 120, within(0.1));
        assertThat(16 * renderRacer(request, 3000).getZ()).isCloseTo(16 - 360 + 256, within(0.1));
        assertThat(renderRacer(createRequest(floor, "mode7", "drive=off").withFrame(0, true), 1000)
                        .getZ())
                .isEqualTo(1);
    }

    @Test
    void characterOfAnySizeIsUnscaledRacerAtAnyEyeHeight() {
        Sprite character = Sprite.of(
                IndexedImage.builder(150, 118, 0)
                        .fill(new Rect(65, 88, 20, 30), 1)
                        .build(),
                Palette.of(Argb.TRANSPARENT, RED));
        for (String option : List.of("height=1", "height=48", "height=512", "pitch=70", "fov=10", "horizon=5")) {
            assertThat(countPixels(
                            renderStill(createRequest(character, "mode7", option)
                                    .withRoleSprites(Map.of(SpriteRole.FLOOR, createSolidSprite(8, 8, BLUE)))),
                            RED))
                    .as(option)
                    .isEqualTo(600);
        }
    }

    @Test
    void eyeOptionSetsCameraAtAnyYaw() {
        for (int yaw : new int[] {0, 30, 100, 225}) {
            Map<String, Object> camera = session.getCameraParameters(
                    createRequest(createSolidSprite(200, 88, RED), "mode7", "at=12,40", "yaw=" + yaw));
            assertThat(camera).containsEntry("at", List.of(12.0, 40.0)).containsEntry("yaw", (double) yaw);
        }
    }

    @Test
    void edgeModeSelectsWhatSurroundsMap() {
        Sprite map = Sprite.of(
                IndexedImage.builder(64, 64, 0)
                        .fill(Rect.ofSize(64, 64), 1)
                        .fill(Rect.ofSize(16, 16), 2)
                        .build(),
                Palette.of(Argb.TRANSPARENT, RED, BLUE));
        Function<String, ArgbImage> render = mode -> renderStill(
                createRequest(map, "mode7", "horizon=0", "outside=" + mode).withSubjectOnly(true));
        long mapPixelCount = countPixels(render.apply("clear"), RED);
        assertThat(mapPixelCount).isPositive().isLessThan(countPixels(render.apply("wrap"), RED));
        assertThat(countPixels(render.apply("tile"), RED)).isEqualTo(mapPixelCount);
        assertThat(countPixels(render.apply("tile"), BLUE)).isEqualTo(96 * 64 - mapPixelCount);
    }

    private NodeInstance renderRacer(PreviewRequest request, long millis) {
        session.render(request, millis, PlayerInput.NONE, 0);
        return session.loadWorld(request).getNode("racer");
    }
}
