package inkstack.color;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RampRecoloringTest {
    private static final int[] BLUES = Palette.parse("2b3a8f 3f5fc8 6f9bf0").toArray();
    private static final long[] PIXEL_COUNTS = {20, 60, 10};

    @Test
    void blackIsDarkWithDistinctSteps() {
        int[] colors = RampRecoloring.recolor(BLUES, PIXEL_COUNTS, Argb.BLACK);
        assertThat(Argb.green(colors[1])).isLessThan(0x30).isGreaterThan(Argb.green(colors[0]) + 10);
        assertThat(Argb.green(colors[2])).isLessThan(0x60).isGreaterThan(Argb.green(colors[1]) + 10);
    }

    @Test
    void whiteIsLightWithDistinctSteps() {
        int[] colors = RampRecoloring.recolor(BLUES, PIXEL_COUNTS, Argb.WHITE);
        assertThat(Argb.green(colors[1])).isGreaterThan(0xe0).isLessThan(Argb.green(colors[2]) - 10);
        assertThat(Argb.green(colors[0])).isGreaterThan(0xa0).isLessThan(Argb.green(colors[1]) - 10);
    }

    @Test
    void dominantStepIsExactlyYellowAndShadowTurnsOrange() {
        int[] colors = RampRecoloring.recolor(BLUES, PIXEL_COUNTS, 0xffffff00);
        assertThat(colors[1]).isEqualTo(0xffffff00);
        assertThat(Argb.red(colors[0])).isGreaterThan(Argb.green(colors[0]) + 10);
        assertThat(Argb.blue(colors[2])).isGreaterThan(0x80);
    }

    @Test
    void outlineStaysDarkInWhiteRamp() {
        int[] colors =
                RampRecoloring.recolor(Palette.parse("10142c 3f5fc8").toArray(), new long[] {80, 60}, Argb.WHITE);
        assertThat(Argb.green(colors[0])).isLessThan(0x20);
        assertThat(colors[1]).isEqualTo(Argb.WHITE);
    }

    @Test
    void lightnessOrderAndAlphaArePreserved() {
        Random random = new Random(20);
        for (int trial = 0; trial < 300; trial++) {
            int[] grays = random.ints(0, 256)
                    .distinct()
                    .limit(1 + random.nextInt(9))
                    .sorted()
                    .map(level -> Argb.withAlpha(Argb.of(level, level, level), 200))
                    .toArray();
            int[] colors = RampRecoloring.recolor(
                    grays, random.longs(grays.length, 0, 50).toArray(), random.nextInt() | Argb.BLACK);
            assertThat(IntStream.of(colors).map(Argb::alpha).toArray()).containsOnly(200);
            for (int step = 1; step < colors.length; step++) {
                assertThat(OkLab.of(colors[step]).l())
                        .isGreaterThan(OkLab.of(colors[step - 1]).l() - 0.01);
            }
        }
    }
}
