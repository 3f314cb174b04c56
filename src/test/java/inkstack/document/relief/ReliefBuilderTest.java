package inkstack.document.relief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.SurfaceMap;
import inkstack.testing.AsciiImages;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the heights and normals of flattened frames. */
class ReliefBuilderTest {
    private static final Palette GRAYS = Palette.of(0, 0xff404040, 0xff808080, 0xffc0c0c0);

    private static SurfaceMap buildMap(Sprite sprite) {
        return new ReliefBuilder(sprite).buildMap(sprite, sprite.layers(), 0, sprite.getBounds());
    }

    private static int[] getHeightLevels(Sprite sprite) {
        ArgbImage heights =
                buildMap(sprite).toHeightImage(Composition.of(sprite, 0).renderArgb());
        return Arrays.stream(heights.getPixels()).map(Argb::red).toArray();
    }

    @Test
    void smallDiscHasTheNormalsOfASphere() {
        IndexedImage.Builder disc = IndexedImage.builder(15, 15, 0);
        for (int y = 0; y < 15; y++) {
            for (int x = 0; x < 15; x++) {
                disc.set(x, y, Math.hypot(x - 7, y - 7) < 6.5 ? 2 : 0);
            }
        }
        SurfaceMap map = buildMap(
                Sprite.of(disc.build(), GRAYS).withSetting(ReliefSettings.SETTING, new ReliefSettings(1, 0, 0, false)));
        for (int y = 3; y <= 11; y++) {
            for (int x = 4; x <= 10; x++) {
                assertThat(map.computeDotProduct(x, y, 1, 0, 0)).isCloseTo((x - 7) / 7.0, within(0.12));
                assertThat(map.computeDotProduct(x, y, 0, 1, 0)).isCloseTo((7 - y) / 7.0, within(0.12));
            }
        }
    }

    @Test
    void opaqueTileIsFlatUpToItsEdges() {
        SurfaceMap map = buildMap(Sprite.of(AsciiImages.parseImage("222", "222"), GRAYS));
        for (int index = 0; index < 6; index++) {
            assertThat(map.computeDotProduct(index % 3, index / 3, 0, 0, 1)).isCloseTo(1, within(0.001));
        }
    }

    @Test
    void lighterStepsOfARampAreHigher() {
        Sprite sprite = Sprite.of(AsciiImages.parseImage("123"), GRAYS)
                .withColorScheme(ColorScheme.NONE.withRamps(List.of(new Ramp("Gray", List.of(1, 2, 3)))))
                .withSetting(ReliefSettings.SETTING, new ReliefSettings(0, 1, 0, false));
        assertThat(getHeightLevels(sprite)).containsExactly(64 - 36, 64, 64 + 36);
    }

    @Test
    void stackHasTheHeightOfItsTopVoxel() {
        List<IndexedImage> slices =
                List.of(AsciiImages.parseImage("11.."), AsciiImages.parseImage(".11."), AsciiImages.parseImage("..1."));
        assertThat(getHeightLevels(SpriteStacks.of(slices, GRAYS))).containsExactly(85, 170, 255, 0);
    }
}
