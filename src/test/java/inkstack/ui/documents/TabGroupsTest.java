package inkstack.ui.documents;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Viewport;
import inkstack.ui.widgets.DropSide;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TabGroupsTest {
    private Editor editor;
    private TabGroups model;

    @BeforeEach
    void openDocuments(@TempDir Path directory) {
        editor = new Editor(directory, Runnable::run);
        model = new TabGroups(editor);
        List.of("a", "b", "c").forEach(this::openDocument);
    }

    private void openDocument(String name) {
        editor.openDocument(new EditorDocument(name, Sprite.createBlank(4, 4, Palette.of(Argb.BLACK, Argb.WHITE), 0)));
    }

    private DocumentView getView(int index) {
        return model.listViews().get(index);
    }

    private String formatGroups() {
        return model.getGroups().stream()
                .map(group -> group.getViews().stream()
                        .map(view -> view.getDocument().getName())
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("|"));
    }

    @Test
    void reordersTabsAndEditorDocuments() {
        model.moveToGroup(getView(0), model.getGroups().getFirst(), 2);
        assertThat(formatGroups()).isEqualTo("bac");
        model.moveToGroup(getView(2), model.getGroups().getFirst(), 0);
        assertThat(editor.getOpenDocuments()).map(Document::getName).containsExactly("c", "b", "a");
    }

    @Test
    void splitsThreeDocumentsAndMergesThem() {
        model.splitAll();
        assertThat(formatGroups()).isEqualTo("a|b|c");
        model.activateView(getView(0));
        openDocument("d");
        model.duplicateView(getView(2));
        assertThat(formatGroups()).isEqualTo("ad|b|b|c");
        model.mergeAll();
        assertThat(formatGroups()).isEqualTo("adbc");
    }

    @Test
    void closingDocumentActivatesItsOwnGroupsNextTab() {
        model.moveBeside(getView(2), model.getGroups().getFirst(), DropSide.RIGHT);
        model.activateView(getView(1));
        editor.closeDocument(editor.getActiveDocument());
        assertThat(formatGroups()).isEqualTo("a|c");
        assertThat(editor.getActiveDocument().getName()).isEqualTo("a");
    }

    @Test
    void eachViewKeepsItsZoom() {
        EditorDocument document = editor.getDocument();
        DocumentView first = getView(2);
        document.getViewport().set(new Viewport(2, 0, 0, 100, 100));
        model.duplicateView(first);
        DocumentView second = getView(3);
        document.getViewport().set(new Viewport(16, 0, 0, 100, 100));
        assertThat(first.getViewport(document).get().zoom()).isEqualTo(2);

        model.activateView(first);
        assertThat(document.getViewport().get().zoom()).isEqualTo(2);
        assertThat(second.getViewport(document).get().zoom()).isEqualTo(16);

        model.activateView(second);
        model.closeView(second);
        assertThat(formatGroups()).isEqualTo("abc");
        assertThat(document.getViewport().get().zoom()).isEqualTo(2);
    }

    @Test
    void randomChangesKeepViewsConsistentWithEditor() {
        Random random = new Random(21);
        for (int step = 0; step < 1000; step++) {
            if (editor.getOpenDocuments().isEmpty()) {
                openDocument("first");
            }
            DocumentView view = getView(random.nextInt(model.listViews().size()));
            TabGroup group =
                    model.getGroups().get(random.nextInt(model.getGroups().size()));
            DropSide side = List.of(DropSide.values()).get(random.nextInt(4));
            switch (random.nextInt(8)) {
                case 0 -> openDocument("new");
                case 1 -> editor.closeDocument(view.getDocument());
                case 2 -> editor.activateDocument(view.getDocument());
                case 3 -> model.duplicateView(view);
                case 4 ->
                    model.moveToGroup(
                            view, group, random.nextInt(group.getViews().size() + 1));
                case 5 -> model.splitAll();
                case 6 -> model.mergeAll();
                default -> {
                    if (model.canMoveBeside(view, group, side)) {
                        model.moveBeside(view, group, side);
                    }
                }
            }
            assertThat(model.listViews().stream()
                            .map(DocumentView::getDocument)
                            .distinct()
                            .toList())
                    .isEqualTo(editor.getOpenDocuments());
            assertThat(model.getGroups())
                    .noneMatch(candidate -> candidate.getViews().isEmpty());
            if (editor.hasDocument()) {
                DocumentView active = model.getActiveView().orElseThrow();
                assertThat(model.getGroup(active).getSelectedView()).isSameAs(active);
                assertThat(active.getDocument()).isSameAs(editor.getDocument());
                assertThat(active.getViewport(editor.getDocument()))
                        .isSameAs(editor.getDocument().getViewport());
            }
        }
    }
}
