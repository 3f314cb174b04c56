package inkstack.ui.ramp;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.RampEdits;
import inkstack.testing.AbstractWindowTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the ramp editor in a window. */
class RampWindowTest extends AbstractWindowTest {
    private double getLightness(int index) {
        return OkLab.of(getActiveSprite().palette().get(index)).l();
    }

    @Test
    void arrowKeysSelectAndMoveCurvePoint() {
        Sprite graySprite = Sprite.of(parseImage("1"), Palette.parse("000000 303030 585858 808080 a8a8a8 d0d0d0"));
        openSprite(RampEdits.createRampFromEntries(graySprite, "Gray", List.of(1, 2, 3, 4, 5)));
        double initialLightness = getLightness(2);
        robot.focusAndWaitForFocusGain(robot.finder().findByName("Ramp curve"));
        pressShortcut("RIGHT");
        pressShortcut("UP");
        pressShortcut("UP");
        waitUntil("two steps", () -> editor.getDocument().getHistory().getStepCount() == 2);
        assertThat(getLightness(2)).isCloseTo(initialLightness + 0.02, within(0.005));
        assertThat(getActiveSprite().palette().withColor(2, 0xff585858)).isEqualTo(graySprite.palette());
    }
}
