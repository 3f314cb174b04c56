package inkstack.editor.scene.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.scene.SceneAssets;
import inkstack.scenegraph.Scene;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetCatalogTest {
    @Test
    void unsavedSceneListsProjectImagesWithoutExportedOnes(@TempDir Path directory, @TempDir Path dataDirectory)
            throws Exception {
        CliExportFixture cli = new CliExportFixture(directory);
        Path hero = cli.saveSprite("art/hero.aseprite", SpriteFixtures.createAnimation(parseImage("1")));
        Files.writeString(
                directory.resolve("inkstack.json"),
                "{\"version\": 1, \"exports\": [{\"inputs\": [\"art\"], \"output\": \"build/{name}.png\"}]}");
        cli.runExpectingSuccess("build @ --state " + dataDirectory);
        TestEventLoop events = new TestEventLoop();
        Editor editor = new Editor(dataDirectory, events);
        editor.getProjectDirectory().set(Optional.of(directory));
        editor.openDocument(new SceneDocument("town", Scene.EMPTY));
        SceneAssets assets = new SceneAssets(editor);
        AssetCatalog catalog = new AssetCatalog(editor, assets);

        catalog.refreshFiles();
        events.runUntil(() -> !catalog.getFiles().get().isEmpty());
        assets.close();

        assertThat(directory.resolve("build/hero.png")).exists();
        assertThat(catalog.getFiles().get()).containsExactly(hero);
    }
}
