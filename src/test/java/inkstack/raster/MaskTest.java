package inkstack.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

class MaskTest {
    @Test
    void setOperationsMatchPerPixelLogic() {
        var random = new Random(6);
        for (int iteration = 0; iteration < 100; iteration++) {
            Mask first = createRandomMask(random);
            Mask second = createRandomMask(random);
            assertThat(first.union(second))
                    .isEqualTo(createMask((x, y) -> first.contains(x, y) || second.contains(x, y)));
            assertThat(first.subtract(second))
                    .isEqualTo(createMask((x, y) -> first.contains(x, y) && !second.contains(x, y)));
            assertThat(first.intersect(second))
                    .isEqualTo(createMask((x, y) -> first.contains(x, y) && second.contains(x, y)));
        }
    }

    private static Mask createRandomMask(Random random) {
        Rect area = new Rect(random.nextInt(80) - 40, random.nextInt(8) - 4, random.nextInt(90), random.nextInt(6));
        return createMask((x, y) -> area.contains(x, y) && random.nextInt(4) > 0);
    }

    private static Mask createMask(BiPredicate<Integer, Integer> predicate) {
        var builder = Mask.builder(new Rect(-40, -4, 170, 14));
        for (int y = -4; y < 10; y++) {
            for (int x = -40; x < 130; x++) {
                if (predicate.test(x, y)) {
                    builder.add(x, y);
                }
            }
        }
        return builder.build();
    }
}
