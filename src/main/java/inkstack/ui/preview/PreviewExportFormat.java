package inkstack.ui.preview;

import inkstack.editor.Editor;
import inkstack.editor.files.SaveService;
import inkstack.export.OutputTransaction;
import inkstack.export.ViewOutputFile;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import inkstack.util.Keyed;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;

/**
 * The formats in which a view is exported: at the screen's native size, from time zero, without slice highlight or
 * color vision filter.
 */
enum PreviewExportFormat implements Keyed {
    IMAGE("picture", "Image", "png", false),
    LOOP("loop", "Looping GIF", "gif", false),
    ORBIT("orbit", "Orbiting GIF", "gif", true),
    CAMERA("camera", "Camera Parameters", "json", false);

    private final String key;
    private final String title;
    private final String extension;
    private final boolean orbits;

    PreviewExportFormat(String key, String title, String extension, boolean orbits) {
        this.key = key;
        this.title = title;
        this.extension = extension;
        this.orbits = orbits;
    }

    @Override
    public String getKey() {
        return key;
    }

    String getCommandId() {
        return "preview.export-" + getKey();
    }

    String getLabel() {
        return "Export Preview " + title;
    }

    /** Prompts for the output file and writes it in the background. */
    void runExport(Workbench workbench, PreviewModel preview) {
        Editor editor = workbench.getEditor();
        PreviewRequestSupplier requestSupplier =
                preview.createRequestSupplier(preview.getView(), preview.createLibrary());
        List<Path> inputFiles = preview.listInputFiles();
        Path documentPath = SaveService.suggestSavePath(preview.getSubjectDocument());
        Path suggestedPath = documentPath.resolveSibling(
                FileNames.getBaseName(documentPath) + "-" + preview.getView().getId() + "." + extension);
        new NativeFileChooser(workbench, getLabel(), title, List.of(extension))
                .showSaveDialog(suggestedPath)
                .ifPresent(file -> editor.getTasks()
                        .submitJob(
                                "Exporting " + file.getFileName(),
                                progress -> writeFile(requestSupplier, file, inputFiles, progress),
                                editor.getStatus()::showMessage));
    }

    /** Writes {@code file} and returns the status message. */
    private String writeFile(
            PreviewRequestSupplier requestSupplier, Path file, List<Path> inputFiles, DoubleConsumer progress) {
        List<String> messages = new CopyOnWriteArrayList<>(List.of("Exported " + file.getFileName()));
        PreviewRequest request = requestSupplier.createCompleteRequest();
        PreviewRequest exportRequest = request.withFrame(request.frameIndex(), false)
                .withActiveSlice(-1)
                .withColors(request.variantName(), IntUnaryOperator.identity());
        try (OutputTransaction outputs = new OutputTransaction(inputFiles, progress)) {
            outputs.add(List.of(new ViewOutputFile(1, 0, orbits).createOutput(exportRequest, file, messages::add)));
            outputs.commit();
        }
        return String.join(". ", messages);
    }
}
