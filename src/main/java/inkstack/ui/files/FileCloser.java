package inkstack.ui.files;

import inkstack.editor.BackgroundTasks;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.files.BackupService;
import inkstack.editor.files.DiskChanges;
import inkstack.editor.files.DocumentSource;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Closes documents and quits, prompting for each document that has unsaved changes. */
final class FileCloser {
    private final Workbench workbench;
    private final Editor editor;
    private final FileSaver saver;
    private final BackupService backupService;
    private final Deque<Path> closedFiles = new ArrayDeque<>();

    FileCloser(Workbench workbench, FileSaver saver, BackupService backupService) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        this.saver = saver;
        this.backupService = backupService;
    }

    /** Closes all of {@code documents}, or none if the user cancels. */
    void closeDocuments(List<Document<?>> documents) {
        resolveUnsavedChanges(() -> documents, new HashMap<>(), () -> {
            for (Document<?> document : documents) {
                if (editor.getOpenDocuments().contains(document)) {
                    DocumentSource.of(document).ifPresent(source -> closedFiles.push(source.path()));
                    editor.closeDocument(document);
                }
            }
        });
    }

    void quit() {
        resolveUnsavedChanges(editor::getOpenDocuments, new HashMap<>(), () -> {
            List<BackgroundTasks.Task> runningTasks =
                    editor.getTasks().getRunningTasks().get();
            if (runningTasks.isEmpty()
                    || Dialogs.showConfirmDialog(
                            workbench.getWindow(),
                            "Quit",
                            Dialogs.createMessage(
                                    "“" + runningTasks.getFirst().getLabel() + "” has not finished. Quit anyway?"),
                            "Quit")) {
                backupService.discardAllAndClose();
                workbench.getWindow().dispose();
            }
        });
    }

    /** Returns the paths of closed documents, most recent first. */
    Deque<Path> getClosedFiles() {
        return closedFiles;
    }

    /**
     * Runs {@code onResolved} once the changes of every document are saved or discarded. The user can edit while a save
     * runs, so all documents are checked again after each save.
     */
    private void resolveUnsavedChanges(
            Supplier<List<Document<?>>> documents, Map<Document<?>, Object> discardedRevisions, Runnable onResolved) {
        for (Document<?> document : documents.get()) {
            editor.commitPendingInput(document);
            document.commitTransaction();
            DiskChanges.markUnsavedIfStale(document);
            if (!document.isModified()
                    || document.getRevision().equals(discardedRevisions.get(document))
                    || !editor.getOpenDocuments().contains(document)) {
                continue;
            }
            editor.activateDocument(document);
            int buttonIndex = Dialogs.showOptionDialog(
                    workbench.getWindow(),
                    "Unsaved Changes",
                    Dialogs.createMessage(
                            "Save the changes to “" + document.getName() + "”? Unsaved changes will be lost."),
                    "Save",
                    "Don't Save",
                    "Cancel");
            if (buttonIndex == 0) {
                saver.saveDocument(document, () -> resolveUnsavedChanges(documents, discardedRevisions, onResolved));
            }
            if (buttonIndex != 1) {
                return;
            }
            discardedRevisions.put(document, document.getRevision());
        }
        onResolved.run();
    }
}
