package inkstack.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredDataErrorsTest {
    @TempDir
    private Path userDataDirectory;

    @Test
    void reportsUnreadableSpriteSettingWhenItIsUsed() {
        Editor editor = createEditor();
        SpriteSettings settings = SpriteSettings.fromJsonMap(Map.of("pivot", "{\"at\":7}"));
        editor.openDocument(new EditorDocument(
                "hero", Sprite.createBlank(4, 4, Palette.of(0, -1), 0).withSettings(settings)));

        assertThat(editor.getSprite().getPivot()).isEmpty();

        assertThat(editor.getStatus().getMessage().get().getText()).contains("hero", "“pivot” cannot be read");
    }

    @Test
    void retainsAndReportsInvalidPreference() throws IOException {
        Path file = Files.writeString(userDataDirectory.resolve("preferences.properties"), "onion.before=many\n");
        Editor editor = createEditor();

        assertThat(editor.getPreferences().createIntProperty("onion.before", 1).get())
                .isEqualTo(1);
        editor.getPreferences().save();

        assertThat(editor.getStatus().getMessage().get().getText()).contains("onion.before", "many");
        assertThat(file).content().contains("onion.before=many");
    }

    @Test
    void retainsAndReportsMalformedPreferenceFile() throws IOException {
        String content = "files.folder=C:\\users\nkeys.edit.undo=F9\n";
        Files.writeString(userDataDirectory.resolve("preferences.properties"), content);
        Editor editor = createEditor();

        editor.getPreferences().save();

        assertThat(editor.getStatus().getMessage().get().getText()).contains("Cannot read");
        try (Stream<Path> files = Files.list(userDataDirectory)) {
            assertThat(files.filter(file -> file.toString().contains(".unreadable")))
                    .singleElement()
                    .satisfies(file -> assertThat(file).hasContent(content));
        }
    }

    private Editor createEditor() {
        Editor editor = new Editor(userDataDirectory, Runnable::run);
        StoredDataErrors.install(editor);
        return editor;
    }
}
