package inkstack.export.sheet;

import static inkstack.testing.CliExportFixture.getArgbPixels;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import inkstack.color.Argb;
import inkstack.color.PaletteVariant;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the normal and height maps of sheets of flat sprites. */
class SheetMapsTest {
    private static final int WIDTH = 12;
    private static final int HEIGHT = 10;

    private CliExportFixture cli;
    private Sprite colorsOnly;

    /** Frames 0, 1 and 2 have equal colors, and only frame 1 is painted on the Height layer. */
    @BeforeEach
    void saveSprite(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        IndexedImage box = createBox(new Rect(2, 1, 7, 6), 2);
        Sprite sprite =
                Sprite.ofFrames(List.of(box, box, box, createBox(new Rect(5, 3, 6, 7), 3)), AsciiImages.PALETTE);
        int white = AsciiImages.PALETTE.size();
        sprite = sprite.withPalette(sprite.palette().append(Argb.WHITE));
        colorsOnly = sprite.withColorScheme(sprite.colorScheme()
                .withVariants(List.of(
                        PaletteVariant.ofName("Dark").withColor(2, 0xff000040).withColor(white, Argb.BLACK))));
        Layer heightLayer = Layer.createImageLayer(9, "Height")
                .withFlag(Layer.Flag.HEIGHT, true)
                .withCel(1, new Cel(0, 0, 0, createBox(new Rect(0, 0, 5, HEIGHT), white)));
        cli.saveSprite(
                "a.aseprite", colorsOnly.withLayers(List.of(colorsOnly.layers().getFirst(), heightLayer)));
    }

    private static IndexedImage createBox(Rect area, int index) {
        return IndexedImage.builder(WIDTH, HEIGHT, 0).fill(area, index).build();
    }

    @ParameterizedTest
    @CsvSource({
        "--layout packed --trim --merge --spacing 2 --border 1 --extrude 2, 1",
        "--layout grid --trim --max-size 12, 1",
        "--scale 3 --trim --power-of-two, 3",
        "--swaps baked, 1",
        "--swaps baked --merge --trim, 1",
        "--variant Dark, 1",
        "--swaps color-lookup, 1",
        "--split-layers, 1"
    })
    void everyLayoutHasTheMapsOfThePlainRow(String options, int scale) throws IOException {
        cli.runExpectingSuccess("sheet @a.aseprite --maps normal,height -o @row.png");
        cli.runExpectingSuccess("sheet @a.aseprite --maps height,normal --format json-array -o @s.png " + options);
        JsonObject data = cli.readJson("s.json");
        for (String kind : List.of("normal", "height")) {
            BufferedImage row = cli.readImage("row-" + kind + ".png");
            int frameIndex = 0;
            for (JsonElement element : data.getAsJsonArray("frames")) {
                JsonObject frame = element.getAsJsonObject();
                JsonObject page = frame.has("page")
                        ? data.getAsJsonObject("meta")
                                .getAsJsonArray("pages")
                                .get(frame.get("page").getAsInt())
                                .getAsJsonObject()
                        : data.getAsJsonObject("meta");
                BufferedImage map = cli.readImage(page.get(kind + "Map").getAsString());
                assertThat(getAlphas(map))
                        .isEqualTo(getAlphas(cli.readImage(page.get("image").getAsString())));
                Rect area = toRect(frame.getAsJsonObject("frame"));
                Rect source = toRect(frame.getAsJsonObject("spriteSourceSize"));
                for (int y = 0; y < area.height(); y++) {
                    for (int x = 0; x < area.width(); x++) {
                        assertThat(map.getRGB(area.x() + x, area.y() + y))
                                .isEqualTo(row.getRGB(
                                        frameIndex % 4 * WIDTH + (source.x() + x) / scale, (source.y() + y) / scale));
                    }
                }
                frameIndex++;
            }
            assertThat(frameIndex).isGreaterThanOrEqualTo(4);
        }
    }

    @Test
    void framesMergeOnlyIfTheirMapsAreEqual() throws IOException {
        cli.runExpectingSuccess("sheet @a.aseprite --merge -o @plain.png");
        cli.runExpectingSuccess("sheet @a.aseprite --merge --maps height -o @lit.png");
        assertThat(cli.readImage("plain.png").getWidth()).isEqualTo(2 * WIDTH);
        BufferedImage heights = cli.readImage("lit-height.png");
        assertThat(heights.getWidth()).isEqualTo(3 * WIDTH);
        // White raises a pixel by 4, at 12 levels each.
        assertThat(Argb.red(heights.getRGB(WIDTH + 3, 3)) - Argb.red(heights.getRGB(3, 3)))
                .isEqualTo(48);
        assertThat(heights.getRGB(WIDTH + 6, 3)).isEqualTo(heights.getRGB(6, 3));
    }

    @Test
    void flipGreenInvertsOnlyGreen() throws IOException {
        cli.runExpectingSuccess("sheet @a.aseprite --maps normal -o @up.png");
        cli.runExpectingSuccess("sheet @a.aseprite --maps normal --flip-green -o @down.png");
        int top = cli.readImage("up-normal.png").getRGB(4, 1);
        assertThat(Argb.green(top)).isGreaterThan(180);
        assertThat(cli.readImage("down-normal.png").getRGB(4, 1))
                .isEqualTo(Argb.of(Argb.red(top), 255 - Argb.green(top), Argb.blue(top)));
        assertThat(cli.runExpectingError("sheet @a.aseprite --maps height --flip-green -o @x.png"))
                .contains("flip-green");
        assertThat(cli.runExpectingError("sheet @a.aseprite --maps normal,bump -o @x.png"))
                .contains("normal,bump");
    }

    @Test
    void gameMakerMapsKeepTheStripSuffixLast() throws IOException {
        cli.runExpectingSuccess("sheet @a.aseprite --maps normal --format gamemaker -o @run.png");
        assertThat(cli.listFiles()).contains("run_strip4.png", "run-normal_strip4.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "sheet --split-layers", "render --view billboard"})
    void heightLayerIsNotInColorExports(String command) throws IOException {
        cli.saveSprite("b.aseprite", colorsOnly);
        cli.runExpectingSuccess(command + " @a.aseprite -o @a.png");
        cli.runExpectingSuccess(command + " @b.aseprite -o @b.png");
        assertThat(getArgbPixels(cli.readImage("a.png"))).isEqualTo(getArgbPixels(cli.readImage("b.png")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void heightLayerIsSavedAsAHiddenLayer(boolean isHidden) throws IOException {
        Sprite sprite = AsepriteReader.read(cli.resolvePath("a.aseprite"));
        List<Layer> layers = new ArrayList<>(sprite.layers());
        layers.set(1, layers.get(1).withFlag(Layer.Flag.HIDDEN, isHidden));
        Path file = cli.saveSprite("b.aseprite", sprite.withLayers(layers));
        assertThat(AsepriteReader.read(file).layers()).isEqualTo(layers);
        assertThat(layers.get(1).hasFlag(Layer.Flag.HEIGHT)).isTrue();
        // In a layer chunk, the flags are 18 bytes before the name's text. Bit 0 is "visible" and bit 1 is "editable".
        byte[] bytes = Files.readAllBytes(file);
        assertThat(bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("Height") - 18])
                .isEqualTo((byte) 2);
    }

    private static int[] getAlphas(BufferedImage image) {
        return Arrays.stream(getArgbPixels(image)).map(Argb::alpha).toArray();
    }

    private static Rect toRect(JsonObject json) {
        return new Rect(
                json.get("x").getAsInt(),
                json.get("y").getAsInt(),
                json.get("w").getAsInt(),
                json.get("h").getAsInt());
    }
}
