package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DegreesTest {
    @Test
    void matchesStrictMath() {
        new Random(3).doubles(2000, -720, 720).forEach(degrees -> {
            assertThat(Degrees.sin(degrees)).isCloseTo(StrictMath.sin(Math.toRadians(degrees)), within(2e-15));
            assertThat(Degrees.cos(degrees)).isCloseTo(StrictMath.cos(Math.toRadians(degrees)), within(2e-15));
        });
    }

    @Test
    void isExactAtMultiplesOf90Degrees() {
        assertThat(IntStream.rangeClosed(-2, 4).mapToObj(quadrant -> Degrees.sin(90 * quadrant)))
                .containsExactly(0.0, -1.0, 0.0, 1.0, 0.0, -1.0, 0.0);
        assertThat(IntStream.rangeClosed(-2, 4).mapToObj(quadrant -> Degrees.cos(90 * quadrant)))
                .containsExactly(-1.0, 0.0, 1.0, 0.0, -1.0, 0.0, 1.0);
    }
}
