package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the choice of shades in a palette with a shared outline (1) and a shared highlight (6). */
class RampWalkerTest {
    private static final Palette PALETTE =
            Palette.of(0xff505050, 0xff101010, 0xff801010, 0xffd03030, 0xff707070, 0xffc8c8c8, 0xffffffff, 0xff00c000);
    private static final List<Ramp> RAMPS =
            List.of(new Ramp("Red", List.of(1, 2, 3, 6)), new Ramp("Gray", List.of(1, 4, 5, 6)));

    @Test
    void outlineIsNeitherShadedNorAShade() {
        RampWalker walker = new RampWalker(PALETTE, RAMPS, true, 0);
        assertThat(walker.findShade(1, 2)).isEqualTo(1);
        assertThat(walker.findShade(3, -2)).isEqualTo(2);
    }

    @Test
    void sharedHighlightDarkensAlongTheMostSimilarRamp() {
        assertThat(new RampWalker(PALETTE, RAMPS, true, 0).findShade(6, -2)).isEqualTo(4);
    }

    @Test
    void entryWithoutRampKeepsItsHueAndStaysOpaque() {
        RampWalker walker = new RampWalker(PALETTE, List.of(), false, 0);
        assertThat(walker.findShade(3, -2)).isEqualTo(2);
        assertThat(walker.findShade(7, -2)).isEqualTo(7);
        assertThat(walker.findShade(4, -1)).isEqualTo(4);
    }
}
