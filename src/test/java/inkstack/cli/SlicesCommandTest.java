package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.raster.IndexedImage;
import inkstack.testing.SpriteFixtures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack slices}. */
class SlicesCommandTest {
    @TempDir
    Path directory;

    private final StringWriter messages = new StringWriter();

    private int runSlices(String... options) {
        Path sheet = directory.resolve("sheet.aseprite");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("12", "..", "34")), sheet);
        String[] args = Stream.concat(
                        Stream.of(
                                "slices",
                                sheet.toString(),
                                "-o",
                                directory.resolve("out.png").toString()),
                        Stream.of(options))
                .toArray(String[]::new);
        return new Cli(new PrintWriter(messages), new PrintWriter(messages)).run(args);
    }

    private IndexedImage readOutput() {
        return SpriteFixtures.flattenFrame(
                SpriteFiles.open(directory.resolve("out.png")).sprite(), 0);
    }

    @Test
    void writesRowWithBottomSliceFirst() {
        assertThat(runSlices("--slices", "2x1", "--top-first")).isZero();
        assertThat(readOutput()).isEqualTo(parseImage("34..12"));
    }

    @Test
    void writesGridWithTopSliceFirst() {
        assertThat(runSlices("--slices", "2x1", "--columns", "2", "--write-top-first"))
                .isZero();
        assertThat(readOutput()).isEqualTo(parseImage("34..", "12.."));
    }

    @Test
    void reportsPathAndSizesWhenSheetIsNotDivisible() {
        assertThat(runSlices("--slices", "2x2")).isEqualTo(2);
        assertThat(messages.toString()).contains("sheet.aseprite", "2×3", "2×2");
        assertThat(directory.resolve("out.png")).doesNotExist();
    }
}
