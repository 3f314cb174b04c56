package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchScriptHostTest {
    @TempDir
    Path directory;

    @Test
    void passesSpritesBetweenScriptsAndLaterOptions() throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        Files.writeString(cli.resolvePath("create.lua"), "Sprite(2, 1).cels[1].image:clear(Color(1, 2, 3))");
        Files.writeString(cli.resolvePath("resize.lua"), "app.sprite:resize(3, 1) io.write(app.params.label)");
        cli.runExpectingSuccess(
                "-b --script @create.lua --script-param label=a=😀 --script @resize.lua --save-as @out.png");
        assertThat(cli.getStdout()).isEqualTo("a=😀");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("out.png")))
                .containsExactly(0xff010203, 0xff010203, 0xff010203);
    }

    @Test
    void stopsAtAFailedScript() throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        Files.writeString(cli.resolvePath("broken.lua"), "Sprite(1, 1)\napp.sprite:sharpen()");
        assertThat(cli.runExpectingError("-b --script @broken.lua --save-as @out.png"))
                .contains("broken.lua:2: Sprite.sharpen is not supported");
        assertThat(cli.listFiles()).containsExactly("broken.lua");
    }
}
