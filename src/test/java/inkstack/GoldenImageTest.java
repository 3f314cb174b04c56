package inkstack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares each view with a stored image. After an intended change, run the command in the failure message and inspect
 * the new image.
 */
class GoldenImageTest {
    @ParameterizedTest
    @CsvSource({
        "billboard, witch", "stack, camper", "dimetric, island", "mode7, track", "side, frog", "top-down, witch",
        "three-quarter, witch", "hex, frog", "cabinet, witch", "raycast, frog", "road, camper", "terrain, track",
        "four-sides, witch"
    })
    void viewMatchesGoldenImage(String view, String sample, @TempDir Path outputDirectory) throws IOException {
        String command = "render samples/" + sample + ".aseprite --view " + view + " --size 320x180 -o ";
        Path goldenFile = Path.of("src/test/resources/inkstack/golden", view + ".png");
        CliExportFixture cli = new CliExportFixture(outputDirectory);

        cli.runExpectingSuccess(command + "@actual.png");

        BufferedImage actualImage = cli.readImage("actual.png");
        assertThat(actualImage.getWidth()).isEqualTo(320);
        int[] actual = CliExportFixture.getArgbPixels(actualImage);
        int[] expected = CliExportFixture.getArgbPixels(ImageIO.read(goldenFile.toFile()));
        assertThat(actual.length).isEqualTo(expected.length);
        assertThat(IntStream.range(0, expected.length)
                        .filter(i -> actual[i] != expected[i])
                        .count())
                .as("pixels that differ; to update, run: inkstack %s%s", command, goldenFile)
                .isZero();
    }
}
