package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.CliExportFixture.getArgbPixels;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.AnimationExporter;
import inkstack.export.preset.ExportPreset;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests exports of art with more than 256 colors, and {@code --strict}. */
class LosslessExportTest {
    private static final int SIDE = 24;
    private static final Sprite ANIMATION = SpriteFixtures.createAnimation(parseImage("12"), parseImage("21"));
    private static final Sprite FAST_ANIMATION = ANIMATION.withFrames(Collections.nCopies(2, new AnimationFrame(33)));

    @TempDir
    Path stateDirectory;

    private CliExportFixture cli;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    /** Writes a PNG of {@code colorCount} random visible colors, some translucent, and returns its pixels. */
    private int[] writeNoise(String name, int colorCount) throws IOException {
        int[] colors = new Random(name.hashCode())
                .ints(colorCount)
                .map(color -> color | 0x81000000)
                .toArray();
        int[] pixels = IntStream.range(0, SIDE * SIDE)
                .map(index -> colors[index % colorCount])
                .toArray();
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, SIDE, SIDE, pixels, 0, SIDE);
        ImageIO.write(image, "png", cli.resolvePath(name).toFile());
        return pixels;
    }

    @Test
    void imageFormatsKeepEveryColor() throws IOException {
        int[] expected = writeNoise("in.png", 500);
        for (String commandLine : List.of(
                "export @in.png -o @out.png",
                "export @in.png -o @out.apng",
                "sheet @in.png -o @sheet.png",
                "export @in.png --as slices -o @slices.png",
                "sheet @in.png --grid 24x8 --layout column -o @cells.png")) {
            cli.runExpectingSuccess(commandLine + " --strict");
            assertThat(getArgbPixels(cli.readImage(commandLine.substring(commandLine.lastIndexOf('@') + 1))))
                    .as(commandLine)
                    .isEqualTo(expected);
        }
    }

    @Test
    void atlasKeepsTheColorsOfEverySprite() throws IOException {
        int[] expected = IntStream.concat(
                        Arrays.stream(writeNoise("a.png", 200)), Arrays.stream(writeNoise("b.png", 200)))
                .toArray();
        cli.runExpectingSuccess("sheet @a.png @b.png --layout column --strict -o @out.png");
        assertThat(getArgbPixels(cli.readImage("out.png"))).isEqualTo(expected);
    }

    @Test
    void sliceSheetKeepsBlendedColors() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                Sprite.of(parseImage("1."), Palette.parse("000000 ff0000"))
                        .mapLayers(layer -> layer.withBlending(BlendMode.NORMAL, 128)));
        cli.runExpectingSuccess("export @in.aseprite --as slices --strict -o @out.png");
        assertThat(getArgbPixels(cli.readImage("out.png"))).containsExactly(0x80ff0000, 0);
    }

    @Test
    void colorsAreReducedOnRequestAndListed() throws IOException {
        writeNoise("in.png", 500);
        cli.runExpectingSuccess("export @in.png --colors 256 -o @out.png");
        assertThat(cli.getStderr()).contains("500 colors were reduced");
        assertThat(Arrays.stream(getArgbPixels(cli.readImage("out.png")))
                        .distinct()
                        .count())
                .isLessThanOrEqualTo(256);
    }

    @Test
    void styleCheckReportsTrueColorsAndFixConvertsThem() throws IOException {
        writeNoise("in.png", 500);
        assertThat(cli.run("check @in.png --style pico-8 --rule master-palette"))
                .isEqualTo(1);
        assertThat(cli.getStdout()).contains("True color is outside the palette (576 pixels)");
        cli.runExpectingSuccess("check @in.png --style pico-8 --rule master-palette --fix -o @out.png");
        assertThat(Arrays.stream(getArgbPixels(cli.readImage("out.png")))
                        .map(color -> color & 0xffffff)
                        .distinct()
                        .count())
                .isLessThanOrEqualTo(16);
    }

    @Test
    void strictWritesNothingIfAnyInputLosesData() throws IOException {
        writeNoise("noise.png", 500);
        cli.saveSprite("exact.aseprite", ANIMATION);
        cli.saveSprite("fast.aseprite", FAST_ANIMATION);
        cli.saveSprite("tagged.aseprite", ANIMATION.withTags(List.of(new Tag("hit", 0, 0))));
        Files.writeString(cli.resolvePath("alpha.hex"), "ff000080\n");
        List<String> inputFiles = cli.listFiles();
        for (String commandLine : List.of(
                "export @exact.aseprite @noise.png -o @out/{name}.gif",
                "export @fast.aseprite -o @out.gif",
                "export @noise.png --colors 16 -o @out.png",
                "export @noise.png -o @out.vox",
                "sheet @tagged.aseprite --split-tags -o @out.png",
                "render @tagged.aseprite --size 32x32 -o @{tag}.png",
                "render @noise.png --size 64x64 -o @out.png",
                "check @noise.png --style pico-8 --convert -o @out.png",
                "palette @alpha.hex -o @out.act")) {
            assertThat(cli.runExpectingError(commandLine + " --strict"))
                    .as(commandLine)
                    .contains("nothing was written");
            assertThat(cli.listFiles()).as(commandLine).isEqualTo(inputFiles);
        }
        cli.runExpectingSuccess("export @exact.aseprite --strict -o @out.gif");
        cli.runExpectingSuccess("export @fast.aseprite -o @fast.gif");
        assertThat(cli.getStderr()).contains("rounded to multiples of 10 ms");
    }

    @Test
    void strictBuildRepeatsABuildThatLostData() {
        ExportPreset preset = ExportPreset.of(AnimationExporter.GIF);
        cli.saveSprite("in.aseprite", ExportPreset.writeAll(FAST_ANIMATION, List.of(preset)));
        cli.runExpectingSuccess("build @in.aseprite --state " + stateDirectory);
        assertThat(cli.runExpectingError("build @in.aseprite --strict --state " + stateDirectory))
                .contains("nothing was written");
    }

    @Test
    void strictPresetFailsWhilePlanningOrEncoding() throws IOException {
        ExportPreset preset = ExportPreset.of(AnimationExporter.GIF).withStrict(true);
        cli.saveSprite("fast.aseprite", ExportPreset.writeAll(FAST_ANIMATION, List.of(preset)));
        cli.saveSprite(
                "tagged.aseprite",
                ExportPreset.writeAll(
                        ANIMATION.withTags(List.of(new Tag("hit", 0, 0))), List.of(preset.withOutput("{tag}.gif"))));
        cli.saveSprite("exact.aseprite", ExportPreset.writeAll(ANIMATION, List.of(preset)));
        assertThat(cli.runExpectingError("build @ --state " + stateDirectory)).contains("rounded", "untagged frame");
        assertThat(cli.listFiles()).filteredOn(name -> name.endsWith(".gif")).containsExactly("exact.gif");
    }
}
