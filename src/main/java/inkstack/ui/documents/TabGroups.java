package inkstack.ui.documents;

import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.Signal;
import inkstack.ui.widgets.CustomView;
import inkstack.ui.widgets.DropSide;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The model of the document area: a row or a column of tab groups. Every open document has at least one view, no group
 * is empty, and the active view displays the editor's active document.
 */
final class TabGroups {
    /** The maximum number of groups that {@link #splitAll} creates. */
    private static final int MAX_SPLIT_COUNT = 4;

    private final Editor editor;
    private final List<TabGroup> groups = new ArrayList<>();
    private final Signal changeSignal = new Signal();
    private @Nullable DocumentView activeView;
    private boolean vertical;

    TabGroups(Editor editor) {
        this.editor = editor;
        editor.onDocumentListChange(this::synchronizeWithEditor);
        synchronizeWithEditor();
    }

    void onChange(Runnable listener) {
        changeSignal.subscribe(listener);
    }

    List<TabGroup> getGroups() {
        return List.copyOf(groups);
    }

    List<DocumentView> listViews() {
        return groups.stream().flatMap(group -> group.getViews().stream()).toList();
    }

    Optional<DocumentView> getActiveView() {
        return Optional.ofNullable(activeView);
    }

    boolean isVertical() {
        return vertical;
    }

    void setVertical(boolean vertical) {
        this.vertical = vertical;
        changeSignal.fire();
    }

    TabGroup getGroup(DocumentView view) {
        return groups.stream()
                .filter(group -> group.getViews().contains(view))
                .findFirst()
                .orElseThrow();
    }

    void activateView(DocumentView view) {
        if (!view.equals(activeView)) {
            editor.commitPendingInput(editor.getActiveDocument());
            setActiveView(view);
        }
        if (view.getDocument().equals(editor.getActiveDocument())) {
            changeSignal.fire();
        } else {
            editor.activateDocument(view.getDocument());
        }
    }

    /** Moves {@code view} before the tab that now has {@code index} in {@code target}, and activates it. */
    void moveToGroup(DocumentView view, TabGroup target, int index) {
        int previousIndex = target.getViews().indexOf(view);
        getGroup(view).removeView(view);
        target.insertView(previousIndex >= 0 && previousIndex < index ? index - 1 : index, view);
        completeChange(view);
    }

    /** Whether {@link #moveBeside} would change the layout without turning the existing groups. */
    boolean canMoveBeside(DocumentView view, TabGroup target, DropSide side) {
        return !target.getViews().equals(List.of(view)) && (groups.size() == 1 || side.isVertical() == vertical);
    }

    /** Moves {@code view} into a new group at {@code side} of {@code target}, and activates it. */
    void moveBeside(DocumentView view, TabGroup target, DropSide side) {
        getGroup(view).removeView(view);
        vertical = side.isVertical();
        insertGroup(groups.indexOf(target) + (side.isLeading() ? 0 : 1), view);
        completeChange(view);
    }

    /** Opens a second view of the sprite of {@code view}, in a new group after its own. */
    void duplicateView(DocumentView view) {
        DocumentView copy = new DocumentView(view.getDocument());
        copy.detachViewport();
        insertGroup(groups.indexOf(getGroup(view)) + 1, copy);
        completeChange(copy);
    }

    /** Activates the view of {@code document} that has {@code customView}, or adds it after the document's own tab. */
    void showView(Document<?> document, Optional<CustomView> customView) {
        DocumentView view = Stream.concat(groups.stream().map(TabGroup::getSelectedView), listViews().stream())
                .filter(other -> other.getDocument().equals(document)
                        && other.getCustomView().equals(customView))
                .findFirst()
                .orElseGet(() -> {
                    DocumentView sibling = findPreferredView(document);
                    DocumentView added = new DocumentView(document, customView);
                    added.detachViewport();
                    getGroup(sibling).insertView(getGroup(sibling).getViews().indexOf(sibling) + 1, added);
                    return added;
                });
        if (!view.equals(activeView)) {
            completeChange(view);
        }
    }

    /** Closes {@code view}. For a document's only standard view this runs Close, which prompts to save. */
    void closeView(DocumentView view) {
        if (streamViews(view.getDocument())
                .noneMatch(other -> !other.equals(view) && other.getCustomView().isEmpty())) {
            activateView(view);
            editor.getCommands().run("file.close");
        } else {
            editor.commitPendingInput(view.getDocument());
            removeViews(List.of(view));
            getActiveView().ifPresent(this::completeChange);
        }
    }

    /** Gives each view its own group, up to {@value #MAX_SPLIT_COUNT}. The last group receives the remaining views. */
    void splitAll() {
        List<DocumentView> views = listViews();
        groups.clear();
        for (DocumentView view : views) {
            if (groups.size() < MAX_SPLIT_COUNT) {
                groups.add(new TabGroup());
            }
            groups.getLast().appendView(view);
        }
        getActiveView().ifPresent(this::completeChange);
    }

    /** Collects one standard view of each document, and its custom views, in a single group. */
    void mergeAll() {
        TabGroup merged = new TabGroup();
        for (Document<?> document : editor.getOpenDocuments()) {
            Stream.concat(Stream.of(findPreferredView(document)), streamViews(document))
                    .filter(view -> view.getCustomView().isEmpty())
                    .findFirst()
                    .ifPresent(merged::appendView);
            streamViews(document)
                    .filter(view -> view.getCustomView().isPresent())
                    .forEach(merged::appendView);
        }
        groups.clear();
        groups.add(merged);
        getActiveView().ifPresent(this::completeChange);
    }

    private void insertGroup(int index, DocumentView view) {
        groups.add(index, new TabGroup());
        groups.get(index).appendView(view);
    }

    private void completeChange(DocumentView newActiveView) {
        groups.removeIf(group -> group.getViews().isEmpty());
        getGroup(newActiveView).selectView(newActiveView);
        activateView(newActiveView);
        storeTabOrder();
    }

    private void storeTabOrder() {
        editor.reorderDocuments(listViews().stream()
                .<Document<?>>map(DocumentView::getDocument)
                .distinct()
                .toList());
    }

    private void synchronizeWithEditor() {
        List<Document<?>> documents = editor.getOpenDocuments();
        for (Document<?> document : documents) {
            if (streamViews(document).findAny().isEmpty()) {
                if (groups.isEmpty()) {
                    groups.add(new TabGroup());
                }
                getActiveView().map(this::getGroup).orElse(groups.getFirst()).appendView(new DocumentView(document));
            }
        }
        boolean activeViewClosed = activeView != null && !documents.contains(activeView.getDocument());
        removeViews(listViews().stream()
                .filter(view -> !documents.contains(view.getDocument()))
                .toList());
        storeTabOrder();
        if (activeViewClosed && activeView != null) {
            // The editor's successor may be a hidden tab of another group.
            activateView(activeView);
            return;
        }
        if (documents.contains(editor.getActiveDocument())) {
            setActiveView(findPreferredView(editor.getActiveDocument()));
        }
        changeSignal.fire();
    }

    /** If the active view is among {@code views}, the selected view of its group or of the nearest one succeeds it. */
    private void removeViews(List<DocumentView> views) {
        Optional<TabGroup> vacatedGroup =
                getActiveView().filter(views::contains).map(this::getGroup);
        views.forEach(view -> getGroup(view).removeView(view));
        int successorIndex = (int) groups.stream()
                .limit(vacatedGroup.map(groups::indexOf).orElse(0))
                .filter(group -> !group.getViews().isEmpty())
                .count();
        groups.removeIf(group -> group.getViews().isEmpty());
        if (groups.isEmpty()) {
            activeView = null;
        } else if (vacatedGroup.isPresent()) {
            setActiveView(
                    groups.get(Math.min(successorIndex, groups.size() - 1)).getSelectedView());
        }
    }

    /** Returns the active view if it displays {@code document}; otherwise a visible view of it, or else its first. */
    private DocumentView findPreferredView(Document<?> document) {
        return Stream.of(getActiveView().stream(), groups.stream().map(TabGroup::getSelectedView), listViews().stream())
                .flatMap(views -> views)
                .filter(view -> view.getDocument().equals(document))
                .findFirst()
                .orElseThrow();
    }

    private Stream<DocumentView> streamViews(Document<?> document) {
        return listViews().stream().filter(view -> view.getDocument().equals(document));
    }

    private void setActiveView(DocumentView view) {
        activeView = view;
        getGroup(view).selectView(view);
        streamViews(view.getDocument()).filter(other -> !other.equals(view)).forEach(DocumentView::detachViewport);
        view.attachViewport();
    }
}
