package inkstack.editor;

import java.util.ArrayList;
import java.util.List;

/**
 * Tracks the edits that are made in one document's tab to another document, as by painting a sprite in a scene. Undo and
 * Redo in the host's tab then reach them, in order with the host's own steps.
 */
public final class LinkedEdits {
    /** One undo step of {@code target}, with the values of {@link Document#getRevision} that it applies to. */
    private record Link(Object hostRevision, Document<?> target, Object previousRevision, Object nextRevision) {
        boolean matches(Editor editor, Object targetRevision) {
            return hostRevision.equals(editor.getActiveDocument().getRevision())
                    && targetRevision.equals(target.getRevision())
                    && editor.getOpenDocuments().contains(target);
        }
    }

    private static final DocumentLocal<List<Link>> LINKS = new DocumentLocal<>(ArrayList::new);

    private LinkedEdits() {}

    /** Links the step that {@code target} has made since {@code previousRevision}, if any, to the active document. */
    public static void addLink(Editor editor, Document<?> target, Object previousRevision) {
        Document<?> host = editor.getActiveDocument();
        if (!host.equals(target) && !previousRevision.equals(target.getRevision())) {
            List<Link> links = LINKS.get(host);
            links.removeIf(link -> !editor.getOpenDocuments().contains(link.target())
                    || (link.target().equals(target) && link.previousRevision().equals(previousRevision)));
            links.add(new Link(host.getRevision(), target, previousRevision, target.getRevision()));
        }
    }

    /** Returns the document to which Undo applies. */
    public static Document<?> getUndoDocument(Editor editor) {
        Document<?> host = editor.getActiveDocument();
        return LINKS.get(host).reversed().stream()
                .filter(link -> !host.hasTransaction() && link.matches(editor, link.nextRevision()))
                .<Document<?>>map(Link::target)
                .findFirst()
                .orElse(host);
    }

    /** Returns the document to which Redo applies. */
    public static Document<?> getRedoDocument(Editor editor) {
        return LINKS.get(editor.getActiveDocument()).stream()
                .filter(link -> link.matches(editor, link.previousRevision())
                        && link.target().getHistory().canRedo())
                .<Document<?>>map(Link::target)
                .findFirst()
                .orElse(editor.getActiveDocument());
    }
}
