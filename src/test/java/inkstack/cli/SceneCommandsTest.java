package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.scenegraph.preview.PreviewRequestFixtures;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneCommandsTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;
    private static final int SKY = 0xff010203;

    @TempDir
    Path directory;

    private CliExportFixture cli;

    @BeforeEach
    void createFiles() throws IOException {
        cli = new CliExportFixture(directory);
        cli.saveSprite("red.aseprite", PreviewRequestFixtures.createSolidSprite(4, 6, RED));
        cli.saveSprite("green.aseprite", PreviewRequestFixtures.createSolidSprite(2, 2, GREEN));
        writeScene(
                "{'name': 'hero', 'type': 'billboard', 'slot': 'hero', 'source': 'red.aseprite', 'position': [1, 0, 0]}");
    }

    private void writeScene(String nodes) throws IOException {
        String text = "{'version': 1, 'screen': {'width': 64, 'height': 32}, 'environment': {'sky': '#010203'},"
                + " 'camera': {'projection': 'orthographic', 'yaw': 180}, 'nodes': [" + nodes + "]}";
        Files.writeString(directory.resolve("town.scene.json"), text.replace('\'', '"'));
    }

    private int[] renderPixels(String options) throws IOException {
        cli.runExpectingSuccess("render @town.scene.json --overwrite -o @{name}.png" + options);
        return CliExportFixture.getArgbPixels(cli.readImage("town.png"));
    }

    @Test
    void usesTheScreenAndCameraOfTheFile() throws IOException {
        int[] pixels = renderPixels("");
        assertThat(pixels).hasSize(64 * 32).containsOnly(RED, SKY);
        assertThat(pixels[15 * 64 + 32 - 16]).isEqualTo(RED);
    }

    @Test
    void optionsOverrideTheFile() throws IOException {
        assertThat(renderPixels(" --yaw 0 --size 40x20")[9 * 40 + 20 + 16]).isEqualTo(RED);
        assertThat(renderPixels(" --hero @green.aseprite")).containsOnly(GREEN, SKY);
        assertThat(renderPixels(" --bare")).containsOnly(RED, 0);
    }

    @Test
    void orbitStartsAtTheYawOfTheFile() throws IOException {
        cli.runExpectingSuccess("render @town.scene.json --orbit --seconds 0.2 -o @orbit.gif");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("orbit.gif"))).isEqualTo(renderPixels(""));
    }

    @Test
    void loopReportsRoundedDelaysOnce() throws IOException {
        writeScene(
                "{'type': 'billboard', 'source': 'red.aseprite', 'motion': {'period': 200, 'steps': 6, 'offsets': [[0, 0, 0], [1, 0, 0]]}}");
        cli.runExpectingSuccess("render @town.scene.json -o @loop.gif");
        assertThat(cli.getStderr()).containsOnlyOnce("durations were rounded");
    }

    @Test
    void writesCameraParameters() throws IOException {
        cli.runExpectingSuccess("render @town.scene.json -o @camera.json");
        assertThat(directory.resolve("camera.json")).content().contains("\"yawDegrees\": 180.0", "\"screenWidth\": 64");
    }

    @Test
    void missingAssetIsAnErrorUnlessItsSlotIsFilled() throws IOException {
        writeScene("{'name': 'oak', 'type': 'billboard', 'slot': 'prop', 'source': 'absent.png'}");
        assertThat(cli.runExpectingError("render @town.scene.json -o @town.png"))
                .contains("town.scene.json", "oak", "absent.png");
        assertThat(directory.resolve("town.png")).doesNotExist();
        assertThat(cli.runExpectingError("info @town.scene.json")).contains("absent.png");
        assertThat(renderPixels(" --prop @green.aseprite")).containsOnly(GREEN, SKY);
    }

    @Test
    void rejectsOptionsThatApplyOnlyToSprites() {
        for (String option : List.of("--frame 1", "--tag walk", "--variant Dusk")) {
            assertThat(cli.runExpectingError("render @town.scene.json -o @town.png " + option))
                    .contains(option.substring(2, 5));
        }
    }

    @Test
    void outputNeverReplacesAnAsset() throws IOException {
        cli.runExpectingSuccess("export @red.aseprite -o @red.png");
        writeScene("{'type': 'billboard', 'source': 'red.png'}");
        cli.runExpectingError("render @town.scene.json -o @red.png");
        assertThat(cli.readImage("red.png").getWidth()).isEqualTo(4);
    }

    @Test
    void infoListsNodesSlotsAndFiles() {
        cli.runExpectingSuccess("info @town.scene.json");
        assertThat(cli.getStdout()).contains("64x32", "billboard (1)", "slots     hero", "files     red.aseprite");
    }
}
