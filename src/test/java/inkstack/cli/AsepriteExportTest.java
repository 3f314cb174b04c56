package inkstack.cli;

import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteFileBuilder;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteExportTest {
    @TempDir
    Path directory;

    private CliExportFixture cli;

    @BeforeEach
    void createFixture() {
        cli = new CliExportFixture(directory);
    }

    private void saveSource(String row) {
        cli.saveSprite("source.aseprite", SpriteFixtures.createAnimation(parseImage(row)));
    }

    @ParameterizedTest
    @CsvSource({
        "2, auto, 8, true",
        "300, auto, 32, true",
        "2, source, 32, true",
        "2, indexed, 8, true",
        "300, indexed, 8, false",
        "300, rgb, 32, true",
        "2, grayscale, 16, false",
        "300, grayscale, 16, false"
    })
    void writesTheChosenColorMode(int colorCount, String mode, byte expectedDepth, boolean isExact) throws IOException {
        StringBuilder pixels = new StringBuilder();
        for (int x = 0; x < colorCount; x++) {
            pixels.append("80%04xff".formatted(x * 200));
        }
        Path source = Files.write(
                cli.resolvePath("source.aseprite"),
                new AsepriteFileBuilder(colorCount, 1, 32)
                        .addLayer()
                        .addCel(0, 0, 0, colorCount, 1, parseHex(pixels.toString()))
                        .toBytes());
        assertThat(cli.run("export @source.aseprite --set color-mode=" + mode + " -o @out.aseprite"))
                .isZero();
        Path output = cli.resolvePath("out.aseprite");
        assertThat(Files.readAllBytes(output)[12]).isEqualTo(expectedDepth);
        assertThat(cli.getStderr().isEmpty()).as("reports no loss").isEqualTo(isExact);
        assertThat(Arrays.equals(
                        CliExportFixture.getArgbPixels(AsepriteReader.read(output), 0),
                        CliExportFixture.getArgbPixels(AsepriteReader.read(source), 0)))
                .isEqualTo(isExact);
    }

    @Test
    void replacesItsOwnOutputUntilThatIsEdited() throws IOException {
        saveSource("1");
        cli.runExpectingSuccess("export @source.aseprite -o @out.aseprite");
        saveSource("12");
        cli.runExpectingSuccess("export @source.aseprite -o @out.aseprite");
        Path output = cli.resolvePath("out.aseprite");
        assertThat(AsepriteReader.read(output).width()).isEqualTo(2);

        // Another program keeps the checksum property, and changes the first frame's duration.
        byte[] edited = Files.readAllBytes(output);
        edited[136]++;
        Files.write(output, edited);
        assertThat(cli.runExpectingError("export @source.aseprite -o @out.aseprite"))
                .contains("out.aseprite", "--overwrite");
        assertThat(output).hasBinaryContent(edited);
    }

    @Test
    void keepsASpriteThatNoExportWrote() {
        saveSource("1");
        cli.runExpectingSuccess("export @source.aseprite -o @hero.png");
        Path hero = cli.saveSprite("hero.aseprite", SpriteFixtures.createAnimation(parseImage("123")));
        assertThat(cli.runExpectingError("export @hero.png -o @{name}.aseprite"))
                .contains("hero.aseprite");
        assertThat(AsepriteReader.read(hero).width()).isEqualTo(3);
        cli.runExpectingSuccess("export @hero.png -o @{name}.aseprite --overwrite");
        assertThat(AsepriteReader.read(hero).width()).isEqualTo(1);
    }

    @Test
    void replacesAnUnmarkedFileWithTheSameContent() throws IOException {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"));
        cli.saveSprite("source.aseprite", sprite);
        Path output = cli.saveSprite("out.aseprite", sprite);
        byte[] unmarked = Files.readAllBytes(output);
        cli.runExpectingSuccess("export @source.aseprite -o @out.aseprite");
        assertThat(Files.readAllBytes(output)).isNotEqualTo(unmarked);
    }
}
