package inkstack.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NearestColorSearchTest {
    @Test
    void matchesLinearSearch() {
        Random random = new Random(2);
        for (int size : new int[] {1, 2, 7, 32, 256}) {
            Palette palette = Palette.of(
                    random.ints(size).map(color -> color | Argb.BLACK).toArray());
            OkLab[] entries =
                    Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
            NearestColorSearch nearestSearch = new NearestColorSearch(palette, -1);
            int[] colors = random.ints(8000).map(color -> color | Argb.BLACK).toArray();
            assertThat(Arrays.stream(colors)
                            .map(nearestSearch::findNearestIndex)
                            .toArray())
                    .isEqualTo(Arrays.stream(colors)
                            .map(color -> findByLinearSearch(entries, OkLab.of(color)))
                            .toArray());
        }
    }

    private static int findByLinearSearch(OkLab[] entries, OkLab color) {
        int bestIndex = 0;
        for (int index = 1; index < entries.length; index++) {
            bestIndex = color.distanceSquared(entries[index]) < color.distanceSquared(entries[bestIndex])
                    ? index
                    : bestIndex;
        }
        return bestIndex;
    }

    @Test
    void separatesOpaqueAndTransparentEntries() {
        NearestColorSearch nearestSearch =
                new NearestColorSearch(Palette.parse("ff0000 ff0000fa 0000ff 0000ff 00ff0000"), 0);
        assertThat(nearestSearch.findNearestIndex(0xffff0000))
                .as("an opaque color, on the first of equal entries")
                .isEqualTo(2);
        assertThat(nearestSearch.findNearestIndex(0xf0ff0000)).isEqualTo(1);
        assertThat(nearestSearch.findNearestIndex(0x20ff0000))
                .as("nearly invisible")
                .isZero();
    }

    @Test
    void secondNearestEntryIsOnOppositeSideOfColor() {
        NearestColorSearch.ColorMix mix =
                new NearestColorSearch(Palette.parse("606060 646464 ffffff"), -1).findTwoNearest(OkLab.of(0xff808080));
        assertThat(List.of(mix.first(), mix.second())).containsExactly(1, 2);
        assertThat(mix.secondFraction()).isCloseTo((0.5999 - 0.5032) / (1 - 0.5032), within(0.002));
    }
}
