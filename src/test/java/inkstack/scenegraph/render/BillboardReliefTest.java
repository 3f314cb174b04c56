package inkstack.scenegraph.render;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.relief.ReliefSettings;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the scene lighting of a disc whose variant has the step of its ramp in the red channel. */
class BillboardReliefTest {
    private static final String CAMERA = "'projection': 'orthographic', 'pitch': 0, 'yaw': 0";
    private static final String LEFT_SUN = ", 'sun': {'yaw': -75, 'pitch': 5, 'ambient': 0, 'strength': 2}";
    private static final int[] STEP_COLORS =
            IntStream.rangeClosed(1, 5).map(step -> Argb.of(40 * step, 0, 0)).toArray();

    private final RenderFixture fixture = new RenderFixture();

    private ArgbImage renderDisc(boolean litInScenes, String environment, String fields, String... lights) {
        Ramp ramp = new Ramp("Gray", List.of(1, 2, 3, 4, 5));
        Sprite disc = Sprite.of(
                        RenderFixture.createImage(17, 17, (x, y) -> Math.hypot(x - 8, y - 8) < 8 ? 3 : 0),
                        Palette.of(0, 0xff202020, 0xff505050, 0xff808080, 0xffb0b0b0, 0xffe0e0e0))
                .withColorScheme(ColorScheme.NONE
                        .withRamps(List.of(ramp))
                        .withVariants(List.of(PaletteVariant.ofName("Red").withRamp(ramp, STEP_COLORS))))
                .withSetting(ReliefSettings.SETTING, new ReliefSettings(1, 0, 0, litInScenes));
        fixture.assets.putSprite("disc", disc);
        String node = "'type': 'billboard', 'source': 'disc', 'variant': 'Red'" + fields;
        return fixture.render(CAMERA, environment, lights.length == 0 ? node : node + "}, {" + lights[0]);
    }

    /** Returns the steps, from 1 to 5, near the left, right, top and bottom edges. */
    private static List<Integer> sampleEdges(ArgbImage image) {
        Rect bounds = Rect.EMPTY;
        for (int index = 0; index < image.getPixels().length; index++) {
            if (image.getPixels()[index] != RenderFixture.SKY) {
                assertThat(STEP_COLORS).contains(image.getPixels()[index]);
                bounds = bounds.union(new Rect(index % image.getWidth(), index / image.getWidth(), 1, 1));
            }
        }
        int x = bounds.x() + bounds.width() / 2;
        int y = bounds.y() + bounds.height() / 2;
        return IntStream.of(image.get(x - 6, y), image.get(x + 6, y), image.get(x, y - 6), image.get(x, y + 6))
                .mapToObj(color -> Argb.red(color) / 40)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ", 'mirrored': true",
                ", 'quarterTurns': 1",
                ", 'quarterTurns': 3, 'mirrored': true",
                ", 'roll': 90",
                ", 'mode': 'fixed'",
                ", 'mode': 'fixed', 'yaw': 180"
            })
    void sunLightsTheSideThatFacesIt(String fields) {
        List<Integer> steps = sampleEdges(renderDisc(true, LEFT_SUN, fields));
        assertThat(steps.subList(0, 2)).containsExactly(5, 1);
    }

    @Test
    void pointLightShadesFromItsPosition() {
        List<Integer> steps = sampleEdges(
                renderDisc(true, "", "", "'type': 'light', 'position': [0, 3, 0], 'radius': 12, 'intensity': 1.3"));
        assertThat(steps).containsExactly(3, 3, 4, 2);
    }

    @Test
    void otherSpritesAndUnlitNodesKeepTheirColors() {
        assertThat(sampleEdges(renderDisc(false, LEFT_SUN, ""))).containsOnly(3);
        assertThat(sampleEdges(renderDisc(true, LEFT_SUN, ", 'unlit': true"))).containsOnly(3);
        assertThat(sampleEdges(renderDisc(true, "", ""))).containsOnly(3);
    }
}
