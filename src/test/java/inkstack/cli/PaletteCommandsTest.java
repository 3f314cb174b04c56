package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.io.aseprite.AsepriteWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack palette} and {@code inkstack ramp}. */
class PaletteCommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path directory;

    private int runCli(String... args) {
        return new Cli(new PrintWriter(out), new PrintWriter(err)).run(args);
    }

    @Test
    void savesAndPrintsRampFromDarkToLight() {
        String file = directory.resolve("ramp.gpl").toString();
        assertThat(runCli("ramp", "--base", "#BE4A2F", "--steps", "3", "--darkest", "0", "--lightest", "1", "-o", file))
                .isZero();
        assertThat(runCli("palette", file)).isZero();
        assertThat(out.toString().lines()).containsExactly("000000", "be4a2f", "ffffff");
    }

    @Test
    void adjustsColorsInOrder() throws IOException {
        String file = Files.writeString(directory.resolve("a.hex"), "ff0000\n00000000\n")
                .toString();
        assertThat(runCli(
                        "palette", file, "--adjust", "hue=120", "--adjust", "invert", "--adjust", "curve=0:16,255:128"))
                .isZero();
        assertThat(out.toString().lines()).containsExactly("801080", "00000000");
        for (String invalid : List.of("hue", "contrast=101", "gamma=2", "invert=1", "curve=9:9,1:1")) {
            assertThat(runCli("palette", file, "--adjust", invalid)).isNotZero();
            assertThat(err.toString()).contains("invalid --adjust " + invalid + "; expected");
        }
    }

    @Test
    void adjustsSpriteBeforeMappingToPalette() throws IOException {
        Path file = directory.resolve("red.aseprite");
        AsepriteWriter.save(Sprite.of(parseImage("1"), Palette.parse("00000000 ff0000")), file);
        String palette = Files.writeString(directory.resolve("two.hex"), "e01010\n10e0e0\n")
                .toString();
        Path output = directory.resolve("out.png");
        assertThat(runCli(
                        "export", file.toString(), "--adjust", "invert", "--palette", palette, "-o", output.toString()))
                .isZero();
        assertThat(ImageIO.read(output.toFile()).getRGB(0, 0)).isEqualTo(0xff10e0e0);
    }

    @Test
    void printsVariantColors() {
        Path file = directory.resolve("hero.aseprite");
        AsepriteWriter.save(
                VariantEdits.addVariant(
                        Sprite.of(parseImage("1"), Palette.parse("00000000 ff0000")),
                        PaletteVariant.ofName("blue").withColor(1, 0xff0000ff)),
                file);
        assertThat(runCli("palette", file.toString(), "--variant", "blue")).isZero();
        assertThat(out.toString().lines()).containsExactly("00000000", "0000ff");
    }

    @Test
    void reportsInvalidArguments() throws IOException {
        String file = Files.writeString(directory.resolve("a.hex"), "ff0000").toString();
        assertThat(List.of(
                        runCli("ramp", "--base", "red"),
                        runCli("ramp", "--base", "ff0000", "--steps", "0"),
                        runCli("palette", file, "-o", file),
                        runCli("palette", "nes", "--colors", "0")))
                .containsOnly(2);
        assertThat(err.toString())
                .contains("not a color", "1 to 256 steps", "replace an input", "--colors")
                .doesNotContain("Exception");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void printsRampsInEveryVariant() {
        Path file = directory.resolve("hero.aseprite");
        AsepriteWriter.save(
                Sprite.of(parseImage("21"), Palette.parse("00000000 4868b8 283878"))
                        .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                                PaletteVariant.ofName("Light").withColor(1, 0xffaaaaaa),
                                PaletteVariant.ofName("Dark").withColor(2, 0xff111111)))),
                file);
        assertThat(runCli("palette", file.toString(), "--ramps", "--variant", "Light", "--variant", "Dark"))
                .isZero();
        assertThat(out.toString().lines()).containsExactly("Blue: 111111 aaaaaa");
    }

    @Test
    void printsDetectedRamps() {
        Path file = directory.resolve("hero.aseprite");
        AsepriteWriter.save(Sprite.of(parseImage("21"), Palette.parse("00000000 4868b8 283878")), file);
        assertThat(runCli("palette", file.toString(), "--ramps")).isZero();
        assertThat(out.toString().lines()).containsExactly("Blue: 283878 4868b8");
    }
}
