package inkstack.ui.script.host;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ExclusiveEdit;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.PendingImport;
import inkstack.io.core.FileException;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import inkstack.util.ObjectIdentity;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Copies the editor's state to a script's session before a call, and the result back afterwards. Unless noted, a
 * method runs on the event thread while the script's thread waits.
 */
final class DocumentBridge {
    private final Editor editor;
    private final ScriptSession session;
    private final String label;
    private final Consumer<String> warningSink;
    private final ToolBridge toolBridge;
    private final Map<ScriptDocument, Link> links = new LinkedHashMap<>();

    /** The file of each document that the script has opened or saved, as last read by {@link #readSources}. */
    private final Map<ScriptDocument, DocumentSource> pendingSources = new ConcurrentHashMap<>();

    private final Map<ScriptDocument, Integer> knownSaveCounts = new ConcurrentHashMap<>();
    private @Nullable ScriptDocument knownActiveDocument;
    private volatile boolean isRestoredFromHistory;

    /** The editor's side of a script's document during one call. */
    private static final class Link {
        final EditorDocument document;
        DocumentSnapshot base;
        int historyPosition;
        boolean isCreatedByCall;
        boolean hasTraversedHistory;

        @Nullable
        ExclusiveEdit edit;

        @Nullable
        DocumentSnapshot preview;

        Link(EditorDocument document) {
            this.document = document;
            base = document.getCommittedSnapshot();
        }

        /** Returns the open edit, if any, which the caller must end. */
        Optional<ExclusiveEdit> detachEdit() {
            Optional<ExclusiveEdit> result = Optional.ofNullable(edit);
            edit = null;
            preview = null;
            return result;
        }
    }

    DocumentBridge(Editor editor, ScriptSession session, String label, Consumer<String> warningSink) {
        this.editor = editor;
        this.session = session;
        this.label = label;
        this.warningSink = warningSink;
        toolBridge = new ToolBridge(editor, session);
    }

    /** Fills the session. If {@code locks}, the documents become busy; returns false if one is busy already. */
    boolean beginCall(boolean locks) {
        if (locks && editor.getDocuments().stream().anyMatch(Document::isBusy)) {
            return false;
        }
        links.entrySet().removeIf(entry -> {
            boolean isClosed = !editor.getDocuments().contains(entry.getValue().document);
            if (isClosed) {
                session.removeDocument(entry.getKey());
            }
            return isClosed;
        });
        ScriptDocument activeDocument = null;
        for (EditorDocument document : editor.getDocuments()) {
            ScriptDocument scriptDocument = findScriptDocument(document)
                    .orElseGet(() -> session.addDocument(document.getCommittedSnapshot(), null));
            Link link = new Link(document);
            links.put(scriptDocument, link);
            link.edit = locks ? new ExclusiveEdit(document, label) : null;
            link.historyPosition = document.getHistory().getPosition();
            loadDocument(scriptDocument, link);
            activeDocument = document.equals(editor.getDocument()) ? scriptDocument : activeDocument;
        }
        session.setActiveDocument(activeDocument);
        knownActiveDocument = activeDocument;
        isRestoredFromHistory = editor.getDocument().isRestoredFromHistory();
        toolBridge.loadState();
        return true;
    }

    private Optional<ScriptDocument> findScriptDocument(EditorDocument document) {
        return links.entrySet().stream()
                .filter(entry -> entry.getValue().document.equals(document))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private void loadDocument(ScriptDocument scriptDocument, Link link) {
        link.base = link.document.getCommittedSnapshot();
        scriptDocument.resetSnapshot(link.base);
        DocumentSource.of(link.document)
                .ifPresentOrElse(
                        source -> scriptDocument.markSaved(source.path()),
                        () -> scriptDocument.setFileName(link.document.getName()));
        if (link.document.isModified()) {
            scriptDocument.markModified();
        }
        knownSaveCounts.put(scriptDocument, scriptDocument.getSaveCount());
    }

    /** Thread-safe. Returns whether the active document's last change before the call was an undo or a redo. */
    boolean isRestoredFromHistory() {
        return isRestoredFromHistory;
    }

    /** Inspects the files that the script has opened or saved. Call it on the script's thread before publishing. */
    void readSources() {
        for (ScriptDocument document : session.getDocuments()) {
            Integer knownCount = knownSaveCounts.put(document, document.getSaveCount());
            if (knownCount == null || knownCount != document.getSaveCount()) {
                document.getFile()
                        .flatMap(file -> readSource(file, document))
                        .ifPresent(source -> pendingSources.put(document, source));
            }
        }
    }

    /** The source counts as converted unless Save could write the file back without a loss. */
    private static Optional<DocumentSource> readSource(Path file, ScriptDocument document) {
        try {
            PendingImport stored = PendingImport.read(file);
            boolean isPartial = document.getSaveCount() == 0
                    && stored.loadedSprite().sprite().getFrameCount()
                            > document.getSprite().getFrameCount();
            return Optional.ofNullable(stored.source()).map(source -> isPartial ? source.toConverted() : source);
        } catch (FileException _) {
            // The script wrote a numbered sequence or a format that cannot be opened, or has deleted the file.
            return Optional.empty();
        }
    }

    /** Displays the session's documents without recording them. */
    void showPreview() {
        openNewDocuments();
        links.forEach((scriptDocument, link) -> {
            DocumentSnapshot snapshot = scriptDocument.getSnapshot();
            if (!ObjectIdentity.isSame(snapshot, link.preview == null ? link.base : link.preview)) {
                acquireEdit(link).showPreview(snapshot);
                link.preview = snapshot;
            }
        });
        publishActiveState();
    }

    /** Records each changed document as one undo step. Throws {@link InvalidRequestException} before any change. */
    void commitCall() {
        links.forEach((scriptDocument, link) -> {
            if (isChanged(scriptDocument, link)) {
                acquireEdit(link).requireStorable(scriptDocument.getSnapshot());
            }
        });
        openNewDocuments();
        publishActiveState();
        Map.copyOf(links).forEach((scriptDocument, link) -> {
            boolean isChanged = isChanged(scriptDocument, link);
            link.detachEdit().ifPresent(edit -> {
                if (isChanged) {
                    edit.commit(scriptDocument.getSnapshot());
                } else {
                    edit.release();
                }
            });
            applySource(scriptDocument, link, true);
            if (session.findDocument(scriptDocument.getId()).isEmpty()) {
                closeDocument(scriptDocument, link);
            }
        });
        links.replaceAll((_, link) -> new Link(link.document));
    }

    /** A document that the script closed keeps none of the script's changes. */
    private boolean isChanged(ScriptDocument scriptDocument, Link link) {
        DocumentSnapshot snapshot = scriptDocument.getSnapshot();
        return session.findDocument(scriptDocument.getId()).isPresent()
                && (!ObjectIdentity.isSame(snapshot.sprite(), link.base.sprite()) || !snapshot.equals(link.base));
    }

    private void closeDocument(ScriptDocument scriptDocument, Link link) {
        links.remove(scriptDocument);
        knownSaveCounts.remove(scriptDocument);
        if (link.document.isModified() && !link.isCreatedByCall) {
            warningSink.accept("“" + link.document.getName() + "” stays open, since it has unsaved changes");
        } else if (editor.getDocuments().contains(link.document)) {
            editor.closeDocument(link.document);
        }
    }

    /** Restores the editor's documents. It does not read the session, so the script may still be running. */
    void revertCall() {
        Map.copyOf(links).forEach((scriptDocument, link) -> {
            link.detachEdit().ifPresent(ExclusiveEdit::cancel);
            if (link.hasTraversedHistory) {
                link.document.setHistoryPosition(link.historyPosition);
            }
            if (link.isCreatedByCall) {
                closeDocument(scriptDocument, link);
            } else {
                applySource(scriptDocument, link, false);
            }
        });
        links.replaceAll((_, link) -> new Link(link.document));
    }

    private ExclusiveEdit acquireEdit(Link link) {
        if (link.edit == null) {
            if (link.document.hasTransaction()
                    || !ObjectIdentity.isSame(
                            link.document.getCommittedSnapshot().sprite(), link.base.sprite())) {
                throw new InvalidRequestException("“" + link.document.getName()
                        + "” was edited while the script ran, so the script's changes were discarded");
            }
            link.edit = new ExclusiveEdit(link.document, label);
        }
        return link.edit;
    }

    private void openNewDocuments() {
        for (ScriptDocument scriptDocument : session.getDocuments()) {
            if (!links.containsKey(scriptDocument)) {
                EditorDocument document = new EditorDocument(
                        new File(scriptDocument.getFileName()).getName(), scriptDocument.getSprite());
                document.updateNavigation(_ -> scriptDocument.getSnapshot());
                document.markUnsaved();
                Link link = new Link(editor.addDocument(document));
                link.isCreatedByCall = true;
                links.put(scriptDocument, link);
            }
        }
    }

    /** Associates the document with the file that the script opened or saved, unless another tab has that file. */
    private void applySource(ScriptDocument scriptDocument, Link link, boolean isCommitted) {
        DocumentSource source = pendingSources.remove(scriptDocument);
        if (source == null) {
            return;
        }
        List<Document<?>> owners = editor.getOpenDocuments().stream()
                .filter(document -> DocumentSource.isSourceOf(document, source.path()))
                .toList();
        boolean holdsWholeSprite =
                scriptDocument.getSaveCount() == 0 || (!source.converted() && source.imageFormat() == null);
        boolean isOwner = owners.contains(link.document);
        if (isOwner || (owners.isEmpty() && isCommitted && holdsWholeSprite)) {
            source.attachTo(link.document);
            if (isCommitted && holdsWholeSprite && !scriptDocument.isModified()) {
                link.document.markSaved(link.document.getRevision());
            } else {
                link.document.markUnsaved();
            }
        }
    }

    private void publishActiveState() {
        ScriptDocument activeDocument = session.getActiveDocument();
        Link link = activeDocument == null ? null : links.get(activeDocument);
        if (link != null && !Objects.equals(activeDocument, knownActiveDocument)) {
            editor.activateDocument(link.document);
        }
        knownActiveDocument = activeDocument;
        if (activeDocument != null) {
            toolBridge.publishState(activeDocument.getSprite().palette());
        }
    }

    /** Undoes ({@code offset} -1) or redoes (1) a step of the active document that precedes this call. */
    void traverseHistory(int offset) {
        ScriptDocument scriptDocument = session.getActiveDocument();
        Link link = scriptDocument == null ? null : links.get(scriptDocument);
        if (scriptDocument == null || link == null || (offset > 0 && scriptDocument.getUndoStepCount() > 0)) {
            return;
        }
        acquireEdit(link);
        link.detachEdit().ifPresent(ExclusiveEdit::cancel);
        if (!link.hasTraversedHistory) {
            link.historyPosition = link.document.getHistory().getPosition();
            link.hasTraversedHistory = true;
        }
        link.document.setHistoryPosition(link.document.getHistory().getPosition() + offset);
        link.edit = new ExclusiveEdit(link.document, label);
        loadDocument(scriptDocument, link);
    }
}
