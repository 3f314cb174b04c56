package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.SpriteFiles;
import inkstack.raster.Rect;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests frame ranges, crops, ignored layers, numbered files and regions through the command line. */
class ExportSelectionTest {
    private CliExportFixture cli;
    private Sprite sprite;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        sprite = CliExportFixture.createNoiseSprite(new Random(4), 8, 6, 4)
                .withTags(List.of(new Tag("a", 0, 1), new Tag("b", 2, 3)));
        cli.saveSprite("in.aseprite", sprite);
    }

    private void assertPixels(String file, int frame, Rect area) throws IOException {
        int[] canvas = CliExportFixture.getArgbPixels(sprite, frame);
        int[] expected = IntStream.range(0, area.width() * area.height())
                .map(index ->
                        canvas[(area.y() + index / area.width()) * sprite.width() + area.x() + index % area.width()])
                .toArray();
        assertThat(CliExportFixture.getArgbPixels(cli.readImage(file))).as(file).isEqualTo(expected);
    }

    @Test
    void exportsRangeAndCropWithoutIgnoredLayer() throws IOException {
        Layer guide = CliExportFixture.createNoiseSprite(new Random(5), 8, 6, 4)
                .layers()
                .getFirst()
                .withId(9)
                .withName("Guide");
        cli.saveSprite("in.aseprite", sprite.withLayers(List.of(sprite.layers().getFirst(), guide)));
        cli.runExpectingSuccess(
                "export @in.aseprite --ignore-layer Guide --frame-range 1,2 --crop 1,2,5,3 -o @f{frame009}.png");
        assertThat(cli.listFiles()).containsExactly("f009.png", "f010.png", "in.aseprite");
        assertPixels("f009.png", 1, new Rect(1, 2, 5, 3));
        assertPixels("f010.png", 2, new Rect(1, 2, 5, 3));
        assertThat(cli.runExpectingError("export @in.aseprite --frame-range 0,1 --tag b -o @o.gif"))
                .contains("no frame in the frame range");
    }

    @Test
    void regionFilesFollowItsKeys() throws IOException {
        assertThat(cli.runExpectingError("export @in.aseprite -o @{region}{frame}.png"))
                .contains("has no regions");
        Rect first = new Rect(0, 1, 3, 2);
        Rect second = new Rect(2, 2, 4, 4);
        cli.saveSprite(
                "in.aseprite",
                sprite.withRegions(List.of(new Region("r", first)
                        .withKeys(List.of(
                                new Region.Key(2, first, null, null), new Region.Key(3, second, null, null))))));
        cli.runExpectingSuccess("export @in.aseprite -o @{region}{frame}.png");
        assertThat(cli.listFiles()).containsExactly("in.aseprite", "r2.png", "r3.png");
        assertPixels("r2.png", 2, first);
        assertPixels("r3.png", 3, second);
    }

    @Test
    void numberedImagesRoundTripAsSlices() throws IOException {
        cli.runExpectingSuccess("export @in.aseprite -o @car_{frame8}.png");
        cli.runExpectingSuccess(
                "export @car_10.png @car_11.png @car_8.png @car_9.png --sequence --frames-as-slices -o @{name}.aseprite");
        assertThat(SpriteStacks.isStack(
                        SpriteFiles.open(cli.resolvePath("car.aseprite")).sprite()))
                .isTrue();
        cli.runExpectingSuccess("export @car.aseprite -o @s{slice01}.png");
        for (int slice = 0; slice < 4; slice++) {
            assertPixels("s0" + (slice + 1) + ".png", slice, sprite.getBounds());
        }
        cli.runExpectingError("export @car_8.png --sequence --frame-range 0,0 -o @car_9.png --overwrite");
    }

    @Test
    void sequenceKeepsAllColorsOfImagesOfDifferentSizes() throws IOException {
        for (int side : new int[] {2, 20}) {
            BufferedImage large = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
            IntStream.range(0, side * side).forEach(index -> large.setRGB(index % side, index / side, 0x100 + index));
            BufferedImage small = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
            small.setRGB(0, 0, 0xabcdef);
            ImageIO.write(small, "png", cli.resolvePath("a1.png").toFile());
            ImageIO.write(large, "png", cli.resolvePath("a2.png").toFile());
            cli.runExpectingSuccess("export @a1.png --sequence -o @o{frame}.png");
            int[] expected = new int[side * side];
            expected[0] = 0xffabcdef;
            assertThat(CliExportFixture.getArgbPixels(cli.readImage("o0.png"))).isEqualTo(expected);
            assertThat(CliExportFixture.getArgbPixels(cli.readImage("o1.png")))
                    .isEqualTo(CliExportFixture.getArgbPixels(large));
        }
    }

    @Test
    void tiledRejectsLayoutThatItWouldIgnore() {
        assertThat(cli.runExpectingError("sheet @in.aseprite -o @s.png --format tiled --rows 2"))
                .contains("expected row, column or grid");
    }

    @Test
    void gridSkipsOffsetAndGaps() throws IOException {
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --columns 2 --spacing 3 --border 2");
        cli.runExpectingSuccess("export @s.png --grid 8x6 --grid-offset 2,2 --grid-gap 3 -o @g{frame}.png --strict");
        assertPixels("g3.png", 3, sprite.getBounds());
    }

    @Test
    void namesFramesWithPaddingOrImageExtension() throws IOException {
        cli.runExpectingSuccess(
                "sheet @in.aseprite -o @s.png --format json-hash --frame-names {tag}_{tagframe01} --width 64 --height 32");
        assertThat(cli.readJson("s.json").getAsJsonObject("frames").keySet())
                .containsExactly("a_01", "a_02", "b_01", "b_02");
        assertThat(List.of(
                        cli.readImage("s.png").getWidth(),
                        cli.readImage("s.png").getHeight()))
                .containsExactly(64, 32);
        cli.runExpectingSuccess("sheet @s.png -o @t.png --format json-hash");
        assertThat(cli.readJson("t.json").getAsJsonObject("frames").keySet()).containsExactly("s 0.png");
    }
}
