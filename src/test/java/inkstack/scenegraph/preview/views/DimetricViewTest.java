package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static inkstack.scenegraph.preview.registry.ViewRegistry.renderStill;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.io.SpriteFiles;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.runtime.PlayerInput;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DimetricViewTest {
    private static final int RED = 0xfffe0102;
    private static final int BLUE = 0xff0102fe;

    private final PreviewSession session = new PreviewSession(new DimetricView());

    @Test
    void infersRoleFromShape() {
        assertThat(getStatus(createBlock(32, 0, RED))).isEqualTo("tile on tiles 32×16");
        assertThat(getStatus(createBlock(48, 12, RED))).isEqualTo("block on tiles 48×24");
        assertThat(getStatus(createSolidSprite(10, 20, RED))).isEqualTo("actor on tiles 32×16");
    }

    @Test
    void fieldOfDiamondsHasNoSeams() {
        assertThat(countPixels(
                        renderStill(createRequest(createBlock(32, 0, RED), "dimetric", "field=3x2")
                                .withSubjectOnly(true)),
                        RED))
                .isEqualTo(6 * 256);
    }

    @Test
    void noSceneryShowsBetweenTilesOfAnyWidth() {
        for (int width : new int[] {16, 24, 32, 64, 100}) {
            assertThat(countPixels(
                            renderStill(
                                    createRequest(createBlock(width, 0, RED), "dimetric", "field=21x21", "walker=off")),
                            RED))
                    .as("width %d", width)
                    .isEqualTo(96 * 64);
        }
    }

    @Test
    void resizedBlocksCoverTheirSilhouette() {
        Sprite sheet = DimetricBlocks.resizeSheet(SampleScenes.loadSprite("dimetric/32/blocks.aseprite"), 32, 40, 13);
        IndexedImage actual = Composition.of(sheet, 0).indices();
        IndexedImage expected = Composition.of(createBlock(40, 13, RED), 0).indices();
        for (int y = 0; y < expected.getHeight(); y++) {
            for (int x = 1; x < 39; x++) {
                assertThat(actual.isOpaqueAt(40 + x, 33 + y)).as("%d, %d", x, y).isEqualTo(expected.isOpaqueAt(x, y));
            }
        }
    }

    @Test
    void wallStopsHeroAndOccludesOnlyFromBehind() {
        PreviewRequest request = createRequest(createBlock(32, 0, Argb.WHITE), "dimetric", "field=7x7")
                .withRoleSprites(Map.of(
                        SpriteRole.HERO, createSolidSprite(6, 12, RED), SpriteRole.WALL, createBlock(32, 32, BLUE)));
        assertThat(countPixels(moveHero(request, 1, 1, 30), RED))
                .as("in front of the wall")
                .isEqualTo(72);
        moveHero(request, 1, -1, 10);
        moveHero(request, 1, 1, 7);
        assertThat(countPixels(moveHero(request, -1, 1, 10), RED))
                .as("behind the wall")
                .isZero();
    }

    @Test
    void heroClimbsTerracesOfAnyBlockHeight() {
        for (int rise : new int[] {8, 20}) {
            PreviewRequest request = createRequest(createBlock(32, rise, RED), "dimetric");
            PreviewSession blockSession = new PreviewSession(new DimetricView());
            IntStream.range(0, 16).forEach(_ -> blockSession.render(request, 0, new PlayerInput(1, 1, false), 0.05));
            assertThat(blockSession.loadWorld(request).getNode("hero").getY())
                    .as("rise %d", rise)
                    .isEqualTo(3 * rise / 16.0);
        }
    }

    @Test
    void mapShowsItsCanvasExactly() {
        Sprite map = SpriteFiles.open(Path.of("samples/island.aseprite")).sprite();
        int[] expected = Composition.of(map, 0).renderArgb().getPixels();
        PreviewRequest request = createRequest(map, "dimetric", "walker=off");
        request = request.withSettings(
                request.settings().withScreen(ScreenSettings.DEFAULT.withSize(map.width(), map.height())));
        assertThat(renderStill(request.withSubjectOnly(true)).getPixels()).isEqualTo(expected);
        int[] actual = renderStill(request).getPixels();
        assertThat(IntStream.range(0, expected.length)
                        .filter(index -> Argb.isOpaque(expected[index]) && actual[index] != expected[index])
                        .count())
                .isZero();
    }

    private String getStatus(Sprite sprite) {
        return session.render(createRequest(sprite, "dimetric"), 0, PlayerInput.NONE, 0)
                .listStatusMessages()
                .getFirst();
    }

    private ArgbImage moveHero(PreviewRequest request, double right, double forward, int stepCount) {
        IntStream.range(0, stepCount)
                .forEach(_ -> session.render(request, 0, new PlayerInput(right, forward, false), 0.05));
        return session.render(request, 0, PlayerInput.NONE, 10).getImage();
    }

    private static Sprite createBlock(int width, int rise, int color) {
        IndexedImage.Builder image = IndexedImage.builder(width, width / 2 + rise, 0);
        for (int index = 0; index < width * width / 2; index++) {
            if (TileLayout.DIMETRIC
                    .findCell(index % width, index / width, width, width / 2)
                    .equals(Point.ORIGIN)) {
                image.fill(new Rect(index % width, index / width, 1, rise + 1), 1);
            }
        }
        return Sprite.of(image.build(), Palette.of(Argb.TRANSPARENT, color));
    }
}
