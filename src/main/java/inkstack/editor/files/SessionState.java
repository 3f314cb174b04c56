package inkstack.editor.files;

import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What an editor had open beside its modified documents. Each backup stores it.
 *
 * @param projectDirectory null if no project was open
 * @param unmodifiedFiles the files of the unmodified documents, in tab order
 * @param pinnedSceneName the pinned scene's {@link DocumentSource#getRoleName}; null if none was pinned
 */
public record SessionState(
        @Nullable Path projectDirectory,
        List<Path> unmodifiedFiles,
        @Nullable String pinnedSceneName) {
    static final SessionState EMPTY = new SessionState(null, List.of(), null);

    private static final String PROJECT_KEY = "project";
    private static final String FILE_KEY_PREFIX = "open-file.";
    private static final String PINNED_SCENE_KEY = "pinned-scene";

    static SessionState of(Editor editor) {
        return new SessionState(
                editor.getProjectDirectory().get().orElse(null),
                editor.getOpenDocuments().stream()
                        .filter(document -> !document.isModified())
                        .flatMap(document -> DocumentSource.of(document).stream())
                        .map(DocumentSource::path)
                        .toList(),
                editor.getPinnedScene().get().map(DocumentSource::getRoleName).orElse(null));
    }

    static SessionState readMetadata(Properties metadata) {
        List<Path> files = new ArrayList<>();
        while (metadata.containsKey(FILE_KEY_PREFIX + files.size())) {
            files.add(Path.of(metadata.getProperty(FILE_KEY_PREFIX + files.size())));
        }
        String project = metadata.getProperty(PROJECT_KEY);
        return new SessionState(
                project == null ? null : Path.of(project), List.copyOf(files), metadata.getProperty(PINNED_SCENE_KEY));
    }

    void writeMetadata(Properties metadata) {
        if (projectDirectory != null) {
            metadata.setProperty(PROJECT_KEY, projectDirectory.toString());
        }
        for (int index = 0; index < unmodifiedFiles.size(); index++) {
            metadata.setProperty(
                    FILE_KEY_PREFIX + index, unmodifiedFiles.get(index).toString());
        }
        if (pinnedSceneName != null) {
            metadata.setProperty(PINNED_SCENE_KEY, pinnedSceneName);
        }
    }

    /** Pins the scene again if it is open in {@code editor} and no other is pinned. */
    public void restorePinnedScene(Editor editor) {
        Optional<SceneDocument> scene = editor.getSceneDocuments().stream()
                .filter(document -> DocumentSource.getRoleName(document).equals(pinnedSceneName))
                .findFirst();
        editor.getPinnedScene().update(current -> current.or(() -> scene));
    }
}
