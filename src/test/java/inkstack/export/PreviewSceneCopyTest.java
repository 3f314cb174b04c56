package inkstack.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PreviewSceneCopyTest {
    static List<String> listViewIds() {
        return ViewRegistry.getAll().stream().map(ViewDefinition::getId).toList();
    }

    @ParameterizedTest
    @MethodSource("listViewIds")
    void copyRendersAsThePreviewAndPreservesExistingAssets(String viewId, @TempDir Path directory) throws IOException {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage(".1.", "232", ".4."));
        Path spriteFile = directory.resolve("hero.aseprite");
        AsepriteWriter.save(sprite, spriteFile);
        Path existingDirectory = Files.createDirectory(directory.resolve("town-assets"));
        Path sceneFile = directory.resolve("town.scene.json");
        ViewDefinition view = ViewRegistry.getById(viewId);
        // The copy of the plain view has a scale of 1.
        PreviewRequest request = PreviewRequest.of(sprite)
                .withSettings(ViewSettings.DEFAULT.withOptions(
                        ViewRegistry.getById("plain"), new ParameterTexts(new TreeMap<>(Map.of("magnify", "1")))));

        OutputTransaction.write(
                PreviewSceneCopy.createOutputs(view, request, Map.of(ViewContext.SUBJECT_PATH, spriteFile), sceneFile),
                List.of(spriteFile));

        ArgbImage expected =
                new PreviewSession(view).render(request, 0, PlayerInput.NONE, 0).copyScreenImage();
        ArgbImage actual =
                new ArgbImage(expected.getWidth(), expected.getHeight(), new int[expected.getPixels().length]);
        new SoftwareSceneRenderer().render(SceneWorld.load(sceneFile), actual);
        assertThat(actual.getPixels()).isEqualTo(expected.getPixels());
        assertThat(SceneFile.read(sceneFile).listFiles())
                .contains("hero.aseprite")
                .allMatch(path -> path.equals("hero.aseprite") || path.startsWith("town-assets-2/"));
        assertThat(existingDirectory).isEmptyDirectory();
    }
}
