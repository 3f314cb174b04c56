package inkstack.document.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.RampParameters;
import inkstack.document.Sprite;
import org.junit.jupiter.api.Test;

class RampEditsTest {
    private static final int BASE = 0xffbe4a2f;
    private static final int[] COLORS = {0xff401010, BASE, 0xffffc090};
    private static final RampParameters SHAPE = RampParameters.of(BASE, 3);

    @Test
    void newRampReusesEntryThatPixelsUse() {
        Sprite actual = RampEdits.addGeneratedRamp(
                Sprite.of(parseImage("2"), Palette.of(Argb.TRANSPARENT, BASE, BASE)), SHAPE, COLORS);
        assertThat(actual.palette()).isEqualTo(Palette.of(Argb.TRANSPARENT, BASE, BASE, COLORS[0], COLORS[2]));
        assertThat(actual.colorScheme().ramps().getLast().indices()).containsExactly(3, 2, 4);
    }

    @Test
    void newRampSkipsTransparentEntryAndEntriesOfOtherRamps() {
        Sprite first = RampEdits.addGeneratedRamp(Sprite.of(parseImage("."), Palette.of(BASE)), SHAPE, COLORS);
        assertThat(first.colorScheme().ramps().getLast().indices()).containsExactly(1, 2, 3);
        assertThat(RampEdits.addGeneratedRamp(first, SHAPE, COLORS)
                        .colorScheme()
                        .ramps()
                        .getLast()
                        .indices())
                .containsExactly(4, 5, 6);
    }
}
