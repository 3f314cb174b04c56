package inkstack.scenegraph.asset;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.document.ColorScheme;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneClockTest {
    private final SceneClock clock = new SceneClock();

    @Test
    void reportsTimeUntilNextStep() {
        clock.setTime(730);
        assertThat(clock.getWaitMillis()).isEqualTo(SceneClock.NEVER);
        assertThat(clock.getStep(3, 100, 0)).isEqualTo(1);
        assertThat(clock.getWaitMillis()).isEqualTo(70);
        assertThat(clock.getStep(new long[] {50, 250, 1000}, -480)).isEqualTo(2);
        assertThat(clock.getLongestPeriod()).isEqualTo(1000);
        assertThat(clock.getPhase(1460, 0)).isEqualTo(0.5);
        assertThat(clock.getWaitMillis()).isZero();
    }

    @Test
    void loopStretchesPeriodsToIntegerRepeatCount() {
        clock.setLoopMillis(1000);
        clock.setTime(250);
        assertThat(clock.getPhase(440, 0)).isEqualTo(0.5);
        clock.setTime(1000);
        assertThat(clock.getPhase(440, 0)).isZero();
    }

    @Test
    void cycledColorsEqualThoseOfTheEditor() {
        Palette palette = Palette.of(10, 11, 12, 13, 14, 15);
        ColorScheme scheme = ColorScheme.NONE.withCycles(List.of(
                new ColorCycle("a", List.of(1, 4, 2, 5), 100, false), new ColorCycle("b", List.of(0, 2, 3), 70, true)));
        int[] colors = new int[8];
        for (int millis = 0; millis < 900; millis += 50) {
            clock.setTime(millis);
            new AssetPalette("", palette, scheme, List.of(), "").writeColors(clock, colors, 2);
            assertThat(Arrays.copyOfRange(colors, 2, 8))
                    .isEqualTo(scheme.applyCycles(palette, millis).toArray());
        }
    }
}
