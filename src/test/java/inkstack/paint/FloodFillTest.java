package inkstack.paint;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests {@link FloodFill} against a per-pixel search. */
class FloodFillTest {
    @Test
    void matchesBreadthFirstSearch() {
        var random = new Random(1);
        for (int iteration = 0; iteration < 400; iteration++) {
            IndexedImage image = AsciiImages.createNoise(random, 1 + random.nextInt(70), 1 + random.nextInt(40), 5, 3)
                    .remap(new int[] {0, 0, 0, 1, 3}, 3);
            Point seed = new Point(random.nextInt(image.getWidth()), random.nextInt(image.getHeight()));
            boolean isEightConnected = random.nextBoolean();
            boolean tiled = random.nextBoolean();
            Mask limit = random.nextBoolean() ? Mask.EMPTY : Mask.of(new Rect(seed.x(), seed.y(), 1, 1).grow(11));
            FloodFill flood = FloodFill.from(
                    image,
                    seed,
                    isEightConnected ? FloodFill.Connectivity.EIGHT : FloodFill.Connectivity.FOUR,
                    limit,
                    new WrapAround(image.getWidth(), image.getHeight(), tiled, tiled));
            Mask expected = fillBreadthFirst(image, seed, isEightConnected, tiled, limit);
            assertThat(flood.toMask()).isEqualTo(expected);
            assertThat(StrokeBuffer.of(image).paintFill(flood, Ink.ofSolid(9)).image())
                    .isEqualTo(Ink.ofSolid(9).applyTo(image, SpanSource.of(expected)));
        }
    }

    private static Mask fillBreadthFirst(
            IndexedImage image, Point seed, boolean isEightConnected, boolean tiled, Mask limit) {
        var visited = Mask.builder(image.getBounds());
        var queue = new ArrayDeque<>(List.of(seed));
        while (!queue.isEmpty()) {
            Point next = queue.poll();
            int x = tiled ? Math.floorMod(next.x(), image.getWidth()) : next.x();
            int y = tiled ? Math.floorMod(next.y(), image.getHeight()) : next.y();
            if (image.getBounds().contains(x, y)
                    && !visited.contains(x, y)
                    && (limit.isEmpty() || limit.contains(x, y))
                    && image.get(x, y) == image.get(seed.x(), seed.y())) {
                visited.add(x, y);
                for (int i = 0; i < 9; i++) {
                    if (isEightConnected || i % 2 == 1) {
                        queue.add(new Point(x + i % 3 - 1, y + i / 3 - 1));
                    }
                }
            }
        }
        return visited.build();
    }

    @Test
    void globalFillIncludesDisconnectedPixels() {
        assertThat(FloodFill.from(parseImage("1.1", ".21"), Point.ORIGIN, FloodFill.Connectivity.GLOBAL)
                        .toMask())
                .isEqualTo(AsciiImages.parseMask("#.#", "..#"));
    }
}
