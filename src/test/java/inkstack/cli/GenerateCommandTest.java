package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.SpriteFiles;
import inkstack.style.DocumentStyle;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack generate}. */
class GenerateCommandTest {
    @TempDir
    Path directory;

    private final StringWriter messages = new StringWriter();

    private int runGenerate(String output, String... options) {
        String[] args = Stream.concat(Stream.of("generate", "-o", directory + "/" + output), Stream.of(options))
                .toArray(String[]::new);
        return new Cli(new PrintWriter(messages), new PrintWriter(messages)).run(args);
    }

    private Sprite readOutput(String name) {
        return SpriteFiles.open(directory.resolve(name)).sprite();
    }

    @Test
    void batchMatchesIndividualSeeds() {
        assertThat(runGenerate("{name}.png", "ship", "--seed", "7.1", "--count", "2", "--style", "pico-8"))
                .isZero();
        assertThat(runGenerate("alone.png", "ship", "--seed", "7.2", "--style", "pico-8"))
                .isZero();
        assertThat(directory.resolve("ship-7.1.png")).exists();
        assertThat(directory.resolve("ship-7.2.png")).hasSameBinaryContentAs(directory.resolve("alone.png"));
    }

    @Test
    void usesPaletteAndStyleOfDocumentWithoutOverwritingIt() {
        assertThat(runGenerate("first.aseprite", "item", "--style", "gameboy-sprite"))
                .isZero();
        String first = directory.resolve("first.aseprite").toString();
        assertThat(runGenerate("second.aseprite", "creature", "--palette", first, "--scale", "2"))
                .isZero();
        Sprite second = readOutput("second.aseprite");
        assertThat(second.width()).isEqualTo(48);
        assertThat(second.layers()).extracting(Layer::name).contains("Outline", "Face");
        assertThat(second.palette()).isEqualTo(readOutput("first.aseprite").palette());
        assertThat(DocumentStyle.of(second).profile()).isEqualTo("gameboy-sprite");
        assertThat(runGenerate("first.aseprite", "ship", "--palette", first)).isEqualTo(2);
    }

    @Test
    void reportsInvalidArgumentsAndWritesNothing() {
        assertThat(runGenerate("a.png", "dragon")).isEqualTo(2);
        assertThat(runGenerate("a.png", "ship", "--seed", "x")).isEqualTo(2);
        assertThat(runGenerate("a.png", "ship", "--count", "2")).isEqualTo(2);
        assertThat(messages.toString())
                .contains("expected one of creature, ship, item", "invalid seed", "needs {name}");
        assertThat(directory).isEmptyDirectory();
    }
}
