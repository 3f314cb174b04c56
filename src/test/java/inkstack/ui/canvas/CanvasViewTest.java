package inkstack.ui.canvas;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Blob;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Viewport;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import inkstack.ui.widgets.Theme;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests rendering and pointer mapping of {@link CanvasView} at fractional display scales. */
class CanvasViewTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 1.75, 2})
    void rendersUniformPixelsAndMapsPointerAtEveryDisplayScale(double scale, @TempDir Path userDataDirectory) {
        var checkerboard = IndexedImage.builder(16, 16, 0);
        IntStream.range(0, 256).forEach(i -> checkerboard.set(i % 16, i / 16, 1 + (i + i / 16) % 2));
        var screenImage = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
        GuiActionRunner.execute(() -> {
            Theme.install(Theme.Kind.DARK);
            var editor = new Editor(userDataDirectory, Runnable::run);
            var canvas = new CanvasView(editor, () -> scale);
            editor.openDocument(new EditorDocument("board", SpriteFixtures.createAnimation(checkerboard.build())));
            canvas.setSize(100, 100);
            canvas.zoomTo(editor.getSprite().getBounds());
            editor.getDocument().getViewport().set(new Viewport(3, 10, 10, (int) (100 * scale), (int) (100 * scale)));
            Graphics2D g = screenImage.createGraphics();
            g.scale(scale, scale);
            canvas.paint(g);

            for (int x = 0; x < 48; x++) {
                for (int y = 0; y < 48; y++) {
                    assertThat(screenImage.getRGB(10 + x, 10 + y))
                            .isEqualTo(AsciiImages.PALETTE.get(1 + (x / 3 + y / 3) % 2));
                }
            }
            for (int mouseX = 10; mouseX < 28; mouseX++) {
                canvas.dispatchEvent(new MouseEvent(canvas, MouseEvent.MOUSE_MOVED, 0, 0, mouseX, 12, 0, false));
                assertThat(editor.getPointer().get().orElseThrow().getPixel().x())
                        .isEqualTo(((int) ((mouseX + 0.5) * scale) - 10) / 3);
            }
        });
    }

    @Test
    void checkerboardUsesPreferredSize(@TempDir Path directory) {
        var screenImage = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
        GuiActionRunner.execute(() -> {
            var editor = new Editor(directory, Runnable::run);
            editor.getSettings().checkerSize.set(3);
            paintCanvas(editor, Sprite.createBlank(8, 8, AsciiImages.PALETTE, 0), screenImage);
        });
        int oddColor = Theme.getCheckerColor(true).getRGB();
        assertThat(IntStream.range(0, 8).filter(x -> screenImage.getRGB(10 + 4 * x, 10) == oddColor))
                .containsExactly(3, 4, 5);
        assertThat(IntStream.range(0, 8).filter(y -> screenImage.getRGB(10, 10 + 4 * y) == oddColor))
                .containsExactly(3, 4, 5);
    }

    /** Paints {@code sprite} at zoom 4 with its origin at (10, 10). Call it on the event thread. */
    private static CanvasView paintCanvas(Editor editor, Sprite sprite, BufferedImage screenImage) {
        Theme.install(Theme.Kind.DARK);
        var canvas = new CanvasView(editor, () -> 1);
        editor.openDocument(new EditorDocument("test", sprite));
        canvas.setSize(100, 100);
        canvas.zoomTo(sprite.getBounds());
        editor.getDocument().getViewport().set(new Viewport(4, 10, 10, 100, 100));
        canvas.paint(screenImage.createGraphics());
        return canvas;
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 8, 4", "1, 2, 4, 8", "4, 2, 8, 4"})
    void pixelRatioAppliesToPaintingAndPointer(
            int ratioX, int ratioY, int pixelWidth, int pixelHeight, @TempDir Path directory) {
        IndexedImage image = parseImage("1234", "5612", "3456");
        var screenImage = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
        GuiActionRunner.execute(() -> {
            var editor = new Editor(directory, Runnable::run);
            var canvas = paintCanvas(
                    editor, new PixelRatio(ratioX, ratioY).applyTo(SpriteFixtures.createAnimation(image)), screenImage);
            for (int x = 0; x < 4 * pixelWidth; x++) {
                for (int y = 0; y < 3 * pixelHeight; y++) {
                    assertThat(screenImage.getRGB(10 + x, 10 + y))
                            .isEqualTo(AsciiImages.PALETTE.get(image.get(x / pixelWidth, y / pixelHeight)));
                    canvas.dispatchEvent(
                            new MouseEvent(canvas, MouseEvent.MOUSE_MOVED, 0, 0, 10 + x, 10 + y, 0, false));
                    assertThat(editor.getPointer().get().orElseThrow().getPixel())
                            .isEqualTo(new inkstack.raster.Point(x / pixelWidth, y / pixelHeight));
                }
            }
        });
    }

    @Test
    void referenceLayerIsScaledToItsPreciseBoundsBelowTheArt(@TempDir Path directory) {
        // Flags, then x = 0.5, y = 0, width = 2 and height = 2 in 16.16 fixed point.
        ByteBuffer celExtra = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(1, 0x8000, 0, 0x20000, 0x20000).forEach(celExtra::putInt);
        var userData = new UserData("", 0, new TreeMap<>(Map.of("aseprite/cel-extra", new Blob(celExtra.array()))));
        Cel reference = new Cel(0, 0, 0, parseImage("1234"), null, 255, 0, userData);
        Sprite layers = SpriteFixtures.createLayered(parseImage("....", "...."), parseImage("....", ".5.."));
        Sprite sprite = layers.updateLayer(
                layers.layers().getFirst().id(),
                layer -> layer.withCel(0, reference).withFlag(Layer.Flag.REFERENCE, true));
        var screenImage = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
        GuiActionRunner.execute(() -> paintCanvas(new Editor(directory, Runnable::run), sprite, screenImage));

        for (int x = 0; x < 8; x++) {
            assertThat(screenImage.getRGB(12 + x, 13)).isEqualTo(AsciiImages.PALETTE.get(1 + x / 2));
        }
        assertThat(screenImage.getRGB(12, 17)).isEqualTo(AsciiImages.PALETTE.get(1));
        assertThat(screenImage.getRGB(15, 17)).isEqualTo(AsciiImages.PALETTE.get(5));
        assertThat(screenImage.getRGB(21, 13)).isEqualTo(screenImage.getRGB(10, 13));
    }
}
