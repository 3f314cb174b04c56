package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.document.Sprite;
import inkstack.export.RoleFileResolver;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.preview.PreviewRequestFixtures;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack render}. */
class RenderCommandTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;

    private final StringWriter errors = new StringWriter();

    @TempDir
    Path directory;

    private int runRender(String commandLine) {
        String[] arguments = Arrays.stream(("render " + commandLine).split(" ", -1))
                .map(argument -> argument.matches(".*\\.[a-z]{3,}")
                        ? directory.resolve(argument).toString()
                        : argument)
                .toArray(String[]::new);
        return new Cli(new PrintWriter(new StringWriter()), new PrintWriter(errors)).run(arguments);
    }

    private ArgbImage readImage(String name) {
        return SpriteFiles.decode(directory.resolve(name)).getImages().getFirst();
    }

    @BeforeEach
    void writeSprites() {
        AsepriteWriter.save(PreviewRequestFixtures.createSolidSprite(4, 2, RED), directory.resolve("hero.aseprite"));
        AsepriteWriter.save(
                PreviewRequestFixtures.createSolidSprite(8, 8, GREEN), directory.resolve("tiles/floor.aseprite"));
    }

    @Test
    void appliesOptionsOfSelectedViewAndIgnoresOthers() {
        assertThat(runRender("hero.aseprite --view stack --yaw 90 --fov 30 --bare --size 2x4 --enlarge 3 -o out.png"))
                .isZero();
        assertThat(PreviewRequestFixtures.countPixels(readImage("out.png"), RED))
                .isEqualTo(72);
    }

    @Test
    void appliesSavedSettingsWithRelativeRolePaths() {
        ViewSettings settings = PreviewRequestFixtures.createRequest(
                        PreviewRequestFixtures.createSolidSprite(1, 1, RED), "mode7")
                .settings()
                .withRole(
                        SpriteRole.FLOOR,
                        directory.resolve("tiles/floor.aseprite").toString());
        Path file = directory.resolve("cast/hero.aseprite");
        Sprite saved = RoleFileResolver.forDocument(file)
                .relocatePaths(
                        PreviewRequestFixtures.createSolidSprite(4, 2, RED).withSetting(ViewSettings.SETTING, settings),
                        file);
        AsepriteWriter.save(saved, file);
        assertThat(saved.getSetting(ViewSettings.SETTING).roles())
                .containsEntry(SpriteRole.FLOOR, "../tiles/floor.aseprite");
        assertThat(runRender("cast/hero.aseprite -o with.png")).isZero();
        assertThat(runRender("cast/hero.aseprite --floor none -o without.png")).isZero();
        assertThat(PreviewRequestFixtures.countPixels(readImage("with.png"), GREEN))
                .isGreaterThan(1000);
        assertThat(PreviewRequestFixtures.countPixels(readImage("without.png"), GREEN))
                .isZero();
    }

    @Test
    void writesLoopAndCameraJson() throws IOException {
        assertThat(runRender("hero.aseprite --view stack --bare --size 16x16 --seconds 0.16 -o turn.gif"))
                .isZero();
        assertThat(SpriteFiles.open(directory.resolve("turn.gif")).sprite().getFrameCount())
                .isEqualTo(4);
        assertThat(runRender("hero.aseprite --view mode7 --no-drive --at 3,4 --fov 90 --size 100x100 -o camera.json"))
                .isZero();
        var camera = new CliExportFixture(directory).readJson("camera.json");
        assertThat(camera.get("at")).hasToString("[3.0,4.0]");
        assertThat(camera.get("focalLength").getAsDouble()).isCloseTo(50, within(1e-9));
    }

    @Test
    void rejectsInvalidInputAndWritesNothing() throws IOException {
        Map<String, String> messagesByOptions = Map.of(
                "--view stack --squash 7",
                "expected a number from 0.1 to 1",
                "--view nope",
                "unknown view",
                "--view dimetric --field 0x3",
                "invalid field “0x3”",
                "--frame 1",
                "invalid --frame 1",
                "--size 9999x9",
                "invalid screen size",
                "--floor gone.png",
                "gone.png");
        messagesByOptions.forEach((options, expectedMessage) -> {
            assertThat(runRender("hero.aseprite " + options + " -o out.png")).isEqualTo(2);
            assertThat(errors.toString()).contains(expectedMessage);
        });
        assertThat(directory.resolve("out.png")).doesNotExist();
        assertThat(runRender("hero.aseprite --view stack -o prop.png")).isZero();
        byte[] originalBytes = Files.readAllBytes(directory.resolve("prop.png"));
        assertThat(runRender("hero.aseprite --view dimetric --prop prop.png -o prop.png"))
                .isEqualTo(2);
        assertThat(directory.resolve("prop.png")).hasBinaryContent(originalBytes);
    }
}
