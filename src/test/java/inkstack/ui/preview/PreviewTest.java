package inkstack.ui.preview;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.scene.SceneAssets;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    @TempDir
    Path directory;

    @Test
    void roleMarksDocumentModifiedAndOrbitDoesNot() {
        Editor editor = new Editor(directory, Runnable::run);
        PreviewModel preview = new PreviewModel(editor, new SceneAssets(editor));
        EditorDocument document =
                editor.openDocument(new EditorDocument("hero", SpriteFixtures.createAnimation(parseImage("1"))));
        ViewDefinition view = ViewRegistry.getById("stack");
        ParameterTexts orbited = ParameterTexts.NONE.with(ViewParameters.createYaw(1), 45.0);

        preview.getSettings().update(settings -> settings.withOptions(view, orbited));
        assertThat(document.getSprite().getSetting(ViewSettings.SETTING).getViewOptions(view))
                .isEqualTo(orbited);
        assertThat(document.isModified()).isFalse();

        preview.getSettings().update(settings -> settings.withRole(SpriteRole.FLOOR, "grass.png"));
        assertThat(document.isModified()).isTrue();
    }
}
