package inkstack.scenegraph.asset;

import static inkstack.testing.AsciiImages.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

class SpriteKindTest {
    private static Sprite createSprite(int width, int height, BiPredicate<Integer, Integer> isDrawn) {
        var image = IndexedImage.builder(width, height, 0);
        for (int index = 0; index < width * height; index++) {
            image.set(index % width, index / width, isDrawn.test(index % width, index / width) ? 1 : 0);
        }
        return Sprite.of(image.build(), PALETTE);
    }

    private static SpriteKind classify(int width, int height, BiPredicate<Integer, Integer> isDrawn) {
        return SpriteKind.classify(createSprite(width, height, isDrawn));
    }

    @Test
    void silhouetteIsCharacterAtAnySize() {
        for (int radius : new int[] {4, 8, 16, 100}) {
            assertThat(classify(
                            2 * radius, 2 * radius, (x, y) -> Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius))
                    .as("radius %d", radius)
                    .isEqualTo(SpriteKind.CHARACTER);
        }
        assertThat(classify(150, 118, (x, y) -> y >= 30 && x >= 50 && x < 100)).isEqualTo(SpriteKind.CHARACTER);
    }

    @Test
    void imageThatReachesItsEdgesIsTileOrMapByItsGrid() {
        assertThat(classify(16, 16, (_, y) -> y >= 3)).isEqualTo(SpriteKind.TILE);
        Sprite large = createSprite(128, 128, (_, _) -> true);
        assertThat(SpriteKind.classify(large)).isEqualTo(SpriteKind.MAP);
        assertThat(SpriteKind.classify(large.withGrid(Rect.ofSize(128, 128)))).isEqualTo(SpriteKind.TILE);
    }

    @Test
    void recognizesDimetricAndHexagonalTiles() {
        for (int[] size : new int[][] {{32, 0}, {32, 16}, {16, 5}, {64, 8}}) {
            int width = size[0];
            int height = width / 2 + size[1];
            assertThat(classify(
                            width,
                            height,
                            (x, y) -> Math.min(x, width - 1 - x) >= width / 2 - 2 * (Math.min(y, height - 1 - y) + 1)))
                    .as("%d×%d", width, height)
                    .isEqualTo(SpriteKind.DIMETRIC_TILE);
        }
        assertThat(classify(32, 28, (x, y) -> Math.min(x, 31 - x) >= 8 * (13 - Math.min(y, 27 - y)) / 13))
                .isEqualTo(SpriteKind.HEXAGONAL_TILE);
    }

    @Test
    void sheetsPanoramasAndLevelsWithHolesAreMaps() {
        assertThat(classify(64, 112, (x, y) -> x % 16 > 3 && y % 16 > 3)).isEqualTo(SpriteKind.MAP);
        assertThat(classify(200, 90, (x, y) -> y > 70 + x % 9)).isEqualTo(SpriteKind.MAP);
        assertThat(classify(256, 256, (x, y) -> (x / 32 == 3 || y / 32 == 3))).isEqualTo(SpriteKind.MAP);
    }

    @Test
    void stateTagAndStackFlagHavePriorityOverShape() {
        Sprite sprite = createSprite(16, 16, (_, y) -> y >= 3);
        assertThat(SpriteKind.classify(sprite.withTags(List.of(new Tag("idle", 0, 0)))))
                .isEqualTo(SpriteKind.CHARACTER);
        assertThat(SpriteKind.classify(SpriteStacks.withStackFlag(sprite, true)))
                .isEqualTo(SpriteKind.STACK);
    }
}
