package inkstack.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class OkLabTest {
    private static final Offset<Double> TOLERANCE = within(1e-5);

    @Test
    void matchesPublishedValues() {
        assertLab(0xffffffff, 1, 0, 0);
        assertLab(0xffff0000, 0.62796, 0.22486, 0.12585);
        assertLab(0xff00ff00, 0.86644, -0.23389, 0.17950);
        assertLab(0xff0000ff, 0.45201, -0.03246, -0.31153);
        assertLab(0xffbe4a2f, 0.56063, 0.12802, 0.08792);
        assertThat(OkLab.of(0xff0000ff).getHue()).isCloseTo(264.05, within(0.01));
    }

    private static void assertLab(int color, double l, double a, double b) {
        OkLab lab = OkLab.of(color);
        assertThat(new double[] {lab.l(), lab.a(), lab.b()}).containsExactly(new double[] {l, a, b}, TOLERANCE);
    }

    @Test
    void everyChannelModelRoundTripsColors() {
        new Random(1).ints(3000).map(color -> color | Argb.BLACK).forEach(color -> {
            for (ColorChannelModel model : ColorChannelModel.values()) {
                assertThat(model.toArgb(model.toChannelValues(color))).isEqualTo(color);
            }
        });
        assertThat(ColorChannelModel.HSV.toChannelValues(0xff336699))
                .containsExactly(new double[] {210, 66.67, 60}, within(0.01));
    }

    @Test
    void gamutMappingPreservesLightnessAndHue() {
        for (int hue = 0; hue < 360; hue += 15) {
            OkLab mappedColor = OkLab.of(OkLab.ofLch(0.7, 0.4, hue).toArgb());
            assertThat(mappedColor.l()).isCloseTo(0.7, within(0.004));
            assertThat(OkLab.computeHueDifference(hue, mappedColor.getHue())).isCloseTo(0, within(1.0));
        }
    }

    @Test
    void parsesAndFormatsHexWithTrailingAlpha() {
        assertThat(Argb.parse(" #BE4A2F80 ")).isEqualTo(0x80be4a2f);
        assertThat(Argb.toHex(0x80be4a2f)).isEqualTo("be4a2f80");
        assertThatThrownBy(() -> Argb.parse("be4a2")).hasMessageContaining("not a color");
    }

    @Test
    void gamutConstraintSnapsToHardwareColors() {
        assertThat(GamutConstraint.BIT_DEPTHS.get(1).snapColor(0x80123af9)).isEqualTo(0x801133ff);
        assertThat(GamutConstraint.ofMasterPalette(
                                BuiltInPalettes.find("PICO 8").orElseThrow())
                        .snapColor(0xfff00555))
                .isEqualTo(0xffff004d);
    }

    @Test
    void visionFiltersDetectConfusableColors() {
        assertThat(Argb.toHex(ColorVisionFilter.PROTANOPIA.applyAsInt(0xffff0000)))
                .isEqualTo("6d5f00");
        assertThat(Argb.toHex(ColorVisionFilter.DEUTERANOPIA.applyAsInt(0x80ff0000)))
                .isEqualTo("a3900080");
        assertThat(Argb.toHex(ColorVisionFilter.GRAY.applyAsInt(0xffff0000))).isEqualTo("888888");
        assertThat(Arrays.stream(ColorVisionFilter.values())
                        .filter(filter -> filter.isConfusable(0xffc85040, 0xff5f8f3a)))
                .containsExactly(ColorVisionFilter.GRAY, ColorVisionFilter.DEUTERANOPIA);
    }
}
