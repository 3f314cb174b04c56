package inkstack.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.Icon;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class SvgIconTest {
    @Test
    void followsColorAndDeviceScale() {
        GuiActionRunner.execute(() -> Theme.install(Theme.Kind.DARK));
        AtomicReference<Color> color = new AtomicReference<>(Color.RED);
        Icon icon = Icons.getIcon("close", color::get);
        int[] red = paintIcon(icon, 2);
        color.set(Color.GREEN);

        assertThat(red).contains(0xffff0000).doesNotContain(0xff00ff00);
        assertThat(paintIcon(icon, 2)).contains(0xff00ff00).doesNotContain(0xffff0000);
        assertThat(sumAlpha(paintIcon(icon, 4)) / sumAlpha(red)).isBetween(3.8, 4.2);
    }

    private static double sumAlpha(int[] pixels) {
        return Arrays.stream(pixels).map(pixel -> pixel >>> 24).sum();
    }

    private static int[] paintIcon(Icon icon, int scale) {
        return GuiActionRunner.execute(() -> {
            int size = icon.getIconWidth() * scale;
            BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = image.createGraphics();
            graphics.scale(scale, scale);
            icon.paintIcon(null, graphics, 0, 0);
            graphics.dispose();
            return image.getRGB(0, 0, size, size, null, 0, size);
        });
    }
}
