package inkstack.ui.stack;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.SliceLayoutDetector;
import inkstack.document.stack.SliceSheetLayout;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.files.PendingImport;
import inkstack.editor.stack.StackCommands;
import inkstack.io.SpriteFiles;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.util.Optional;

/** Imports slice sheets as stacks, from a file or from an open document. */
final class SliceSheetImport {
    /** A file that was read, and the slice layout detected in it. */
    private record LoadedSheet(PendingImport pendingImport, SliceSheetLayout detectedLayout) {}

    private final Workbench workbench;
    private final Editor editor;

    SliceSheetImport(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    void chooseFile() {
        new NativeFileChooser(workbench, "Import Slice Sheet", "Slice sheets and models", SpriteFiles.EXTENSIONS)
                .showOpenDialog()
                .ifPresent(path -> editor.getTasks()
                        .submitJob(
                                "Reading " + path.getFileName(),
                                _ -> {
                                    PendingImport pendingImport = PendingImport.read(path);
                                    return new LoadedSheet(
                                            pendingImport,
                                            detectLayout(
                                                    pendingImport.loadedSprite().sprite(), pendingImport.name()));
                                },
                                this::importSheet));
    }

    void sliceDocument(EditorDocument document) {
        document.commitTransaction();
        Sprite sheet = document.getSprite();
        editor.getTasks()
                .submitJob(
                        "Finding the slices",
                        _ -> detectLayout(sheet, document.getName()),
                        detectedLayout -> SliceSheetDialog.showDialog(workbench, sheet, detectedLayout)
                                .ifPresent(stack -> StackCommands.openStack(editor, document.getName(), stack)));
    }

    private static SliceSheetLayout detectLayout(Sprite sheet, String name) {
        return SliceLayoutDetector.detectLayout(Composition.of(sheet, 0).indices(), name);
    }

    private void importSheet(LoadedSheet sheet) {
        Sprite loadedSprite = sheet.pendingImport().loadedSprite().sprite();
        Optional<Sprite> stack = SpriteStacks.isStack(loadedSprite)
                ? Optional.of(loadedSprite)
                : SliceSheetDialog.showDialog(workbench, loadedSprite, sheet.detectedLayout());
        stack.ifPresent(sprite -> {
            EditorDocument document =
                    StackCommands.openStack(editor, sheet.pendingImport().name(), sprite);
            Optional.ofNullable(sheet.pendingImport().source())
                    .ifPresent(source -> source.toConverted().attachTo(document));
            Dialogs.showConversionWarnings(
                    workbench,
                    sheet.pendingImport().name(),
                    sheet.pendingImport().loadedSprite().warnings(),
                    "");
        });
    }
}
