package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.scenegraph.SceneFile;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneCommandTest {
    @Test
    void writesARenderableSceneWithRelativePaths(@TempDir Path directory) {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite("map.aseprite", SpriteFixtures.createAnimation(parseImage("12", "34")));
        cli.saveSprite("hero.aseprite", SpriteFixtures.createAnimation(parseImage("1.")));
        cli.runExpectingSuccess("scene @map.aseprite --hero @hero.aseprite -o @out/town.scene.json");
        assertThat(SceneFile.read(cli.resolvePath("out/town.scene.json")).listFiles())
                .containsExactly("../hero.aseprite", "../map.aseprite");
        cli.runExpectingSuccess("render @out/town.scene.json -o @town.png");
        assertThat(cli.runExpectingError("scene @map.aseprite -o @town.png")).contains("ends in .scene.json");
    }
}
