package inkstack.export.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests the occupancy and validity of {@link RectanglePacker} layouts. */
class RectanglePackerTest {
    private static final PackingSettings NO_PADDING = new PackingSettings(0, 0, 0, false, 0);

    @Test
    void packsSimilarBoxesWithHighOccupancy() {
        for (int seed = 0; seed < 4; seed++) {
            List<PixelSize> boxes = createRandomBoxes(new Random(seed), 120, 116, 129);
            List<List<PackedRectangle>> pages = RectanglePacker.pack(boxes, NO_PADDING);
            assertValidLayout(pages, boxes, NO_PADDING);
            PixelSize page = PackedRectangle.computeUsedSize(pages.getFirst(), boxes);
            assertThat((double) boxes.stream().mapToLong(PixelSize::getArea).sum() / page.getArea())
                    .isGreaterThan(0.985);
            assertThat((double) page.width() / page.height()).isBetween(0.45, 2.2);
        }
    }

    @Test
    void packsEveryBoxOnceWithoutOverlapWithinPageLimit() {
        Random random = new Random(7);
        for (int iteration = 0; iteration < 40; iteration++) {
            List<PixelSize> boxes = createRandomBoxes(random, 1 + random.nextInt(40), 1 + random.nextInt(30), 32);
            PackingSettings settings = new PackingSettings(0, 0, 0, random.nextBoolean(), random.nextInt(3) * 64);
            assertValidLayout(RectanglePacker.pack(boxes, settings), boxes, settings);
        }
    }

    private static List<PixelSize> createRandomBoxes(Random random, int count, int minSize, int bound) {
        return Stream.generate(() -> new PixelSize(random.nextInt(minSize, bound), random.nextInt(minSize, bound)))
                .limit(count)
                .toList();
    }

    private static void assertValidLayout(
            List<List<PackedRectangle>> pages, List<PixelSize> boxes, PackingSettings settings) {
        assertThat(pages.stream()
                        .flatMap(List::stream)
                        .map(PackedRectangle::boxIndex)
                        .sorted())
                .containsExactlyElementsOf(
                        IntStream.range(0, boxes.size()).boxed().toList());
        for (List<PackedRectangle> page : pages) {
            List<Rect> occupiedAreas = new ArrayList<>();
            for (PackedRectangle placement : page) {
                PixelSize size = boxes.get(placement.boxIndex());
                Rect area =
                        new Rect(placement.position().x(), placement.position().y(), size.width(), size.height());
                assertThat(Rect.ofSize(settings.getMaxExtent(), settings.getMaxExtent())
                                .contains(area))
                        .isTrue();
                assertThat(occupiedAreas)
                        .allMatch(other -> other.intersect(area).isEmpty());
                occupiedAreas.add(area);
            }
        }
    }
}
