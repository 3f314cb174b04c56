package inkstack.ui.files;

import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.ColorModeEdits;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.files.SaveService;
import inkstack.export.Exporter;
import inkstack.export.ImageFileFormat;
import inkstack.export.SpriteFeature;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.SceneFile;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;

/** Implements Save and Save As, with the confirmations that prevent unintended overwrites. */
final class FileSaver {
    private static final List<String> NATIVE_EXTENSIONS = List.of("aseprite", "ase");

    private final Workbench workbench;
    private final Editor editor;
    private final SaveService saveService;
    private final ExternalChangeMonitor changeMonitor;
    private final RecentFiles recentFiles;
    private final SceneReferences sceneReferences;

    FileSaver(Workbench workbench, ExternalChangeMonitor changeMonitor, RecentFiles recentFiles) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        saveService = new SaveService(editor);
        this.changeMonitor = changeMonitor;
        this.recentFiles = recentFiles;
        sceneReferences = new SceneReferences(workbench);
    }

    /**
     * Saves {@code document}. {@code onSaved} runs after the file is written, and not if the user cancels or the write
     * fails.
     */
    void saveDocument(Document<?> document, Runnable onSaved) {
        saveRoleDocuments(document, Set.of(document), () -> saveToTarget(document, onSaved));
    }

    void saveAs(Document<?> document, Runnable onSaved) {
        saveRoleDocuments(document, Set.of(document), () -> promptForFile(document, onSaved));
    }

    /**
     * Offers to save each document that fills a preview role of {@code document} and has no file, then runs {@code
     * onDone} unless the user cancels.
     *
     * @param excluded the documents not to prompt for: those declined, and those whose own save is waiting for this one
     */
    private void saveRoleDocuments(Document<?> document, Set<Document<?>> excluded, Runnable onDone) {
        EditorDocument roleDocument = document instanceof EditorDocument spriteDocument
                ? saveService.findUnsavedRoleDocuments(spriteDocument).stream()
                        .filter(candidate -> !excluded.contains(candidate))
                        .findFirst()
                        .orElse(null)
                : null;
        if (roleDocument == null) {
            onDone.run();
            return;
        }
        Set<Document<?>> nextExcluded = new HashSet<>(excluded);
        nextExcluded.add(roleDocument);
        Runnable resume = () -> {
            if (editor.getOpenDocuments().contains(document)) {
                editor.activateDocument(document);
                saveRoleDocuments(document, nextExcluded, onDone);
            }
        };
        JComponent message = Dialogs.createMessage("“" + roleDocument.getName() + "” fills a preview role in “"
                + document.getName() + "”, but has no file yet. The role can be stored only as a file path.");
        switch (Dialogs.showOptionDialog(
                workbench.getWindow(), "Unsaved Role", message, "Save It First…", "Omit the Role", "Cancel")) {
            case 0 -> saveRoleDocuments(roleDocument, nextExcluded, () -> saveToTarget(roleDocument, resume));
            case 1 -> resume.run();
            default -> {}
        }
    }

    private void saveToTarget(Document<?> document, Runnable onSaved) {
        Optional<Path> target = SaveService.getSaveTarget(document);
        if (target.isEmpty()) {
            promptForFile(document, onSaved);
        } else if (SaveService.isSaveInProgress(document)
                || !DocumentSource.of(document).orElseThrow().isChangedOnDisk()) {
            writeDocument(document, target.get(), onSaved);
        } else {
            resolveConflict(document, target.get(), onSaved);
        }
    }

    private void promptForFile(Document<?> document, Runnable onSaved) {
        editor.activateDocument(document);
        if (document instanceof SceneDocument) {
            new NativeFileChooser(workbench, "Save As", "Scenes", List.of(SceneFile.EXTENSION.substring(1)))
                    .showSaveDialog(SaveService.suggestSavePath(document))
                    .ifPresent(file -> writeDocument(document, file, onSaved));
            return;
        }
        new NativeFileChooser(workbench, "Save As", "Aseprite sprites", NATIVE_EXTENSIONS)
                .showSaveDialog(SaveService.suggestSavePath(document))
                .ifPresent(file -> {
                    // The chooser appends .aseprite to a name such as hero.png.
                    if (SaveService.findImageFormat(document, file.resolveSibling(FileNames.getBaseName(file)))
                            .isPresent()) {
                        saveToTarget(document, onSaved);
                    } else if (!redirectToExport(file)) {
                        writeDocument(document, file, onSaved);
                    }
                });
    }

    /**
     * Returns whether the typed name has the extension of an export format, as {@code hero.png} does; if so, offers to
     * export.
     */
    private boolean redirectToExport(Path file) {
        Path typedFile = file.resolveSibling(FileNames.getBaseName(file));
        String typedExtension = FileNames.getExtension(typedFile.toString());
        // One PNG file holds several frames only as a sheet.
        Optional<Exporter> exporter =
                typedExtension.equals("png") && editor.getSprite().getFrameCount() > 1
                        ? ExporterRegistry.findById("sheet")
                        : ExporterRegistry.getAll().stream()
                                .filter(candidate -> candidate.getExtensions().contains(typedExtension)
                                        && !NATIVE_EXTENSIONS.contains(typedExtension))
                                .findFirst();
        if (exporter.isPresent()
                && Dialogs.showConfirmDialog(
                        workbench.getWindow(),
                        "Save As",
                        Dialogs.createMessage(
                                "A ." + typedExtension
                                        + " file cannot store all sprite data. Use Export to write one; the sprite stays unsaved. Save As writes .aseprite."),
                        "Export…")) {
            DocumentExportState.of(editor, editor.getDocument()).requestOutput(typedFile);
            editor.getCommands().run("export.as." + exporter.get().getId());
        }
        return exporter.isPresent();
    }

    /** Saves the modified documents sequentially, stopping at the first one that is not saved. */
    void saveAll() {
        saveSequentially(editor.getOpenDocuments().stream()
                .filter(Document::isModified)
                .toList()
                .iterator());
    }

    private void saveSequentially(Iterator<Document<?>> documents) {
        if (documents.hasNext()) {
            saveDocument(documents.next(), () -> saveSequentially(documents));
        }
    }

    private void resolveConflict(Document<?> document, Path file, Runnable onSaved) {
        JComponent message = Dialogs.createMessage(
                "Another program has changed “" + document.getName()
                        + "” since it was opened or saved here. Overwriting it loses that program's changes. Reloading can be undone.");
        switch (Dialogs.showOptionDialog(
                workbench.getWindow(), "File Changed", message, "Save As…", "Overwrite", "Reload", "Cancel")) {
            case 0 -> promptForFile(document, onSaved);
            case 1 -> writeDocument(document, file, onSaved);
            case 2 -> changeMonitor.reloadDocument(document);
            default -> {}
        }
    }

    private void writeDocument(Document<?> document, Path file, Runnable onSaved) {
        try {
            saveService.requireReplaceable(document, file);
        } catch (InvalidRequestException exception) {
            Dialogs.showMessageDialog(workbench.getWindow(), "Save As", Objects.requireNonNull(exception.getMessage()));
            promptForFile(document, onSaved);
            return;
        }
        Optional<DocumentSource> previousSource = DocumentSource.of(document);
        Runnable onWritten = () -> {
            recentFiles.add(file);
            switch (document) {
                case SceneDocument scene -> sceneReferences.reportUnsavedSprites(scene);
                case EditorDocument _ ->
                    previousSource.ifPresent(source -> sceneReferences.promptToReplaceFile(source, file));
            }
            onSaved.run();
        };
        Set<SpriteFeature> unsupportedFeatures = saveService.findUnsupportedFeatures(document, file);
        if (unsupportedFeatures.isEmpty()) {
            if (confirmColorMode(document, file)) {
                saveService.saveDocument(document, file, onWritten);
            }
            return;
        }
        editor.activateDocument(document);
        JComponent message = Dialogs.createMessage("“" + file.getFileName() + "” cannot store "
                + SpriteFeature.formatNames(unsupportedFeatures) + ". An .aseprite file keeps everything.");
        List<String> options = new ArrayList<>(List.of("Save as .aseprite…", "Write Anyway", "Cancel"));
        // No single image stands for an animation.
        if (unsupportedFeatures.contains(SpriteFeature.FRAMES)) {
            options.remove(1);
        }
        int choice = Dialogs.showOptionDialog(workbench.getWindow(), "Save", message, options.toArray(String[]::new));
        if (choice == 0) {
            promptForFile(document, onSaved);
        } else if (choice == 1 && options.size() == 3 && confirmColorMode(document, file)) {
            saveService.saveWithLosses(document, file, onWritten);
        }
    }

    /** If the sprite's color mode cannot store its pixels, offers one that can. Returns false if the user cancels. */
    private boolean confirmColorMode(Document<?> document, Path file) {
        if (!(document instanceof EditorDocument spriteDocument)
                || SaveService.findImageFormat(document, file).equals(Optional.of(ImageFileFormat.GIF))) {
            return true;
        }
        ColorMode mode = ColorMode.of(spriteDocument.getSprite());
        ColorMode storableMode = ColorModeEdits.findStorableMode(spriteDocument.getSprite());
        if (storableMode == mode) {
            return true;
        }
        String label = ColorModeCommands.getLabel(mode);
        boolean isConfirmed = Dialogs.showConfirmDialog(
                workbench.getWindow(),
                "Color Mode",
                Dialogs.createMessage("“" + document.getName() + "” now has colors that its color mode, " + label
                        + ", cannot store. To convert the colors instead, cancel and choose Sprite › Color Mode › "
                        + label + "."),
                "Save as " + ColorModeCommands.getLabel(storableMode));
        if (isConfirmed) {
            spriteDocument.replaceSprite("Color Mode", storableMode.applyTo(spriteDocument.getSprite()));
        }
        return isConfirmed;
    }
}
