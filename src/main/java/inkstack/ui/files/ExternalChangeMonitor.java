package inkstack.ui.files;

import inkstack.editor.Document;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DiskChanges;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.editor.files.SaveService;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.Workbench;
import java.util.Optional;
import javax.swing.SwingUtilities;

/** Checks, on each window activation, whether another program has modified or deleted the file of an open document or its shared palette. */
final class ExternalChangeMonitor {
    private final Workbench workbench;
    private final Editor editor;

    /** The file state of a document that was last reported to the user. */
    private final DocumentLocal<Optional<FileFingerprint>> reportedFingerprint = new DocumentLocal<>(Optional::empty);

    ExternalChangeMonitor(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();

        Listeners.onActivated(workbench.getWindow(), () -> {
            // A modal dialog opened during this event would not receive the keyboard focus.
            SwingUtilities.invokeLater(() -> {
                editor.getSharedPalettes().reloadFiles();
                editor.getOpenDocuments().forEach(this::checkDocument);
            });
        });
    }

    /** Replaces the document's content with the contents of its file, as one undo step. */
    void reloadDocument(Document<?> document) {
        Runnable showMessage = () -> editor.getStatus()
                .showMessage("Reloaded " + document.getName() + ". Undo restores the previous version.");
        switch (document) {
            case EditorDocument spriteDocument ->
                DiskChanges.reloadDocument(editor, spriteDocument, imported -> {
                    showMessage.run();
                    FileOpener.reportConversion(workbench, document, imported);
                });
            case SceneDocument sceneDocument -> DiskChanges.reloadScene(editor, sceneDocument, showMessage);
        }
    }

    private void checkDocument(Document<?> document) {
        DocumentSource source = DocumentSource.of(document).orElse(null);
        if (source == null || SaveService.isSaveInProgress(document)) {
            return;
        }
        FileFingerprint currentFingerprint = FileFingerprint.of(source.path());
        if (currentFingerprint.equals(source.fingerprint())
                || reportedFingerprint.get(document).equals(Optional.of(currentFingerprint))) {
            return;
        }
        reportedFingerprint.set(document, Optional.of(currentFingerprint));
        boolean wasModified = document.isModified();
        document.markUnsaved();
        if (source.converted()) {
            return;
        }
        if (currentFingerprint.equals(FileFingerprint.ABSENT)) {
            editor.getStatus().showWarning("“" + document.getName() + "” is no longer on disk. Save writes it again.");
        } else if (!wasModified
                || Dialogs.showOptionDialog(
                                workbench.getWindow(),
                                "File Changed",
                                Dialogs.createMessage("Another program has changed “" + document.getName()
                                        + "”, which has unsaved changes here too. Reloading can be undone."),
                                "Reload",
                                "Keep Mine")
                        == 0) {
            reloadDocument(document);
        }
    }
}
