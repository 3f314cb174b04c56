package inkstack.generate.postprocess;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.PoissonHeightMap;
import inkstack.raster.Rect;
import inkstack.style.rule.PointSets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SilhouettePostProcessorTest {
    private static final Ramp REDS = new Ramp("Reds", List.of(2, 3, 4, 5, 6));
    private static final GeneratorPalette PALETTE = GeneratorPalette.of(
            Sprite.createBlank(1, 1, Palette.parse("000000 080808 401020 802030 c04040 f08060 ffd0a0"), 0)
                    .withColorScheme(ColorScheme.NONE.withRamps(List.of(REDS))));

    private static IndexedImage applyProcessor(SilhouettePostProcessor processor, IndexedImage source) {
        return processor.applyTo(source, PALETTE);
    }

    @Test
    void despecklesButPreservesDiagonalLines() {
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                true, ShadingMode.FLAT, LightDirection.TOP, null, OutlineStyle.NONE),
                        parseImage("444..3.", "4.4....", "444.5..", ".....5.")))
                .isEqualTo(parseImage("444....", "444....", "444.5..", ".....5."));
    }

    @Test
    void selectiveOutlineIsTintedOnLitSide() {
        IndexedImage square = parseImage("....", ".44.", ".44.", "....");
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                false, ShadingMode.FLAT, LightDirection.TOP_LEFT, null, OutlineStyle.DARK),
                        square))
                .isEqualTo(parseImage(".11.", "1441", "1441", ".11."));
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                false, ShadingMode.FLAT, LightDirection.TOP_LEFT, null, OutlineStyle.SELECTIVE),
                        square))
                .isEqualTo(parseImage(".22.", "2441", "2441", ".11."));
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                false, ShadingMode.FLAT, LightDirection.RIGHT, null, OutlineStyle.SELECTIVE),
                        square))
                .isEqualTo(parseImage(".11.", "1442", "1442", ".11."));
    }

    @Test
    void preservesLineArtUnlessRampIsSpecified() {
        IndexedImage plate = parseImage("414", "444", "444");
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                false, ShadingMode.BEVELED, LightDirection.TOP, null, OutlineStyle.NONE),
                        plate))
                .isEqualTo(parseImage("515", "444", "333"));
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                false, ShadingMode.BEVELED, LightDirection.TOP, REDS, OutlineStyle.NONE),
                        plate))
                .isEqualTo(parseImage("555", "444", "333"));
    }

    @Test
    void discBrightnessMatchesSphere() {
        for (int radius : List.of(8, 30, 200)) {
            Mask.Builder disc = Mask.builder(new Rect(-radius, -radius, 2 * radius + 1, 2 * radius + 1));
            PointSets.forEach(Mask.of(new Rect(-radius, -radius, 2 * radius + 1, 2 * radius + 1)), (x, y) -> {
                if (Math.hypot(x, y) < radius) {
                    disc.add(x, y);
                }
            });
            PoissonHeightMap heightMap = new PoissonHeightMap(disc.build());
            for (LightDirection light : LightDirection.values()) {
                for (int x = -radius * 3 / 4; x <= radius * 3 / 4; x++) {
                    double u = (double) x / radius;
                    double expectedBrightness = 0.8 * u * light.getDx() / Math.hypot(light.getDx(), light.getDy())
                            + 0.6 * Math.sqrt(1 - u * u);
                    assertThat(heightMap.computeBrightness(x, 0, light.getDx(), light.getDy()))
                            .as("%d of %d", x, radius)
                            .isCloseTo(expectedBrightness, within(0.06));
                }
            }
        }
    }

    @Test
    void leavesEmptyImageUnchanged() {
        assertThat(applyProcessor(
                        new SilhouettePostProcessor(
                                true, ShadingMode.GLOSSY, LightDirection.TOP, REDS, OutlineStyle.DARK),
                        parseImage("..", "..")))
                .isEqualTo(parseImage("..", ".."));
    }

    @Test
    void unshadedPixelsRetainTrueColors() {
        IndexedImage source = parseImage("444.", "4.4.", "444.").toBuilder()
                .setTrueColor(0, 1, 4, 0xffc14243)
                .build();
        IndexedImage result = applyProcessor(
                new SilhouettePostProcessor(true, ShadingMode.FLAT, LightDirection.TOP, null, OutlineStyle.DARK),
                source);
        assertThat(result.getTrueColor(0, 1)).isEqualTo(0xffc14243);
        assertThat(result.getTrueColor(1, 1)).isEqualTo(0xffc14243);
        assertThat(result.get(3, 1)).isEqualTo(1);
    }
}
