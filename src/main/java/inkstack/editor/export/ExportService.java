package inkstack.editor.export;

import inkstack.document.Sprite;
import inkstack.editor.BackgroundTasks;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.export.OverwriteException;
import inkstack.export.preset.ExportPermissions;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectDirectory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs a document's export presets in the background, after obtaining any required permission from the user. */
public final class ExportService {
    /** Confirmation prompts. Each method returns whether to proceed. */
    public interface Prompts {
        boolean confirmWriteOutside(ExportPreset preset, Path projectDirectory, List<Path> files);

        /** {@code files} are all the outputs of {@code presets}. */
        boolean confirmRunOnSave(List<ExportPreset> presets, List<Path> files);

        boolean confirmOverwrite(List<Path> files);
    }

    private record ExportPlan(ExportPreset preset, List<ExportOutput> outputs, List<Path> outsideFiles) {}

    /** {@code presetDocument} is null for a one-off export. */
    private record WriteRequest(
            List<ExportOutput> outputs,
            List<Path> sources,
            @Nullable Path presetDocument) {}

    private record ExportKey(EditorDocument document, List<ExportPreset> presets) {}

    private final Editor editor;
    private final Prompts prompts;
    private final Map<ExportKey, BackgroundTasks.Task> runningTasks = new HashMap<>();
    private final Object commitLock = new Object();

    public ExportService(Editor editor, Prompts prompts) {
        this.editor = editor;
        this.prompts = prompts;
    }

    public void runPresets(EditorDocument document, List<ExportPreset> presets) {
        DocumentExportState exportState = DocumentExportState.of(editor, document);
        Set<String> conversionWarnings = new ConcurrentSkipListSet<>();
        ExportKey exportKey = new ExportKey(document, presets);
        planOutputs(exportKey, conversionWarnings, plans -> {
            if (confirmWritingOutside(exportState, plans)) {
                WriteRequest request = new WriteRequest(
                        listOutputs(plans),
                        exportState.getSourceFiles(),
                        exportState.isStored(presets) ? exportState.getBaseFile() : null);
                startWriting(exportKey, request, exportState.createOutputFilter(), () -> {
                    List<Path> paths = listPaths(request.outputs);
                    exportState.recordExport(presets, paths);
                    showExportSummary(paths, conversionWarnings);
                });
            }
        });
    }

    /** Runs the export-on-save presets. Presets loaded from the file require the user's permission first. */
    public void runOnSavePresets(EditorDocument document) {
        DocumentExportState exportState = DocumentExportState.of(editor, document);
        List<ExportPreset> untrustedPresets = listOnSavePresets(document, false);
        editor.getStatus().runReportingErrors(exportState::savePermissions);
        runOnSave(document, listOnSavePresets(document, true));
        if (untrustedPresets.isEmpty() || exportState.hasDeclinedOnSave()) {
            return;
        }
        planOutputs(new ExportKey(document, untrustedPresets), new ConcurrentSkipListSet<>(), plans -> {
            if (prompts.confirmRunOnSave(untrustedPresets, listPaths(listOutputs(plans)))) {
                untrustedPresets.forEach(
                        preset -> exportState.grantPermission(ExportPermissions.Action.RUN_ON_SAVE, preset));
                editor.getStatus().runReportingErrors(exportState::savePermissions);
                runOnSave(document, untrustedPresets);
            } else {
                exportState.declineOnSave();
            }
        });
    }

    private List<ExportPreset> listOnSavePresets(EditorDocument document, boolean hasConsent) {
        DocumentExportState exportState = DocumentExportState.of(editor, document);
        return ExportPreset.readAll(document.getSprite()).stream()
                .filter(preset -> preset.onSave()
                        && exportState.isPermitted(ExportPermissions.Action.RUN_ON_SAVE, preset) == hasConsent)
                .toList();
    }

    private void runOnSave(EditorDocument document, List<ExportPreset> presets) {
        if (!presets.isEmpty()) {
            runPresets(document, presets);
        }
    }

    private void planOutputs(
            ExportKey exportKey, Set<String> conversionWarnings, Consumer<List<ExportPlan>> onPlanned) {
        Sprite sprite = exportKey.document.getCommittedSnapshot().sprite();
        Path documentPath = DocumentExportState.of(editor, exportKey.document).getBaseFile();
        startJob(
                exportKey,
                _ -> exportKey.presets.stream()
                        .map(preset -> planExport(preset, sprite, documentPath, conversionWarnings::add))
                        .toList(),
                onPlanned);
    }

    /** Prompts for the files that need consent, and writes again if the user gives it. */
    private void startWriting(
            ExportKey exportKey, WriteRequest request, Predicate<Path> hasConsent, Runnable onWritten) {
        startJob(exportKey, progress -> writeOutputs(request, hasConsent, progress), conflicts -> {
            if (conflicts.isEmpty()) {
                onWritten.run();
            } else if (prompts.confirmOverwrite(conflicts)) {
                startWriting(exportKey, request, hasConsent.or(Set.copyOf(conflicts)::contains), onWritten);
            }
        });
    }

    /** Starts {@code job} and cancels any earlier run of the same presets, which could otherwise finish last. */
    private <T> void startJob(ExportKey exportKey, BackgroundTasks.Job<T> job, Consumer<T> resultHandler) {
        runningTasks.values().retainAll(editor.getTasks().getRunningTasks().get());
        BackgroundTasks.Task previousTask = runningTasks.put(
                exportKey, editor.getTasks().submitJob("Exporting " + exportKey.document.getName(), job, result -> {
                    runningTasks.remove(exportKey);
                    resultHandler.accept(result);
                }));
        if (previousTask != null) {
            previousTask.cancel();
        }
    }

    private static ExportPlan planExport(
            ExportPreset preset, Sprite sprite, Path baseFile, Consumer<String> conversionWarnings) {
        List<ExportOutput> outputs = preset.planOutputsWithContext(sprite, baseFile, conversionWarnings);
        return new ExportPlan(preset, outputs, ProjectDirectory.of(baseFile).findExternalPaths(outputs));
    }

    private static List<ExportOutput> listOutputs(List<ExportPlan> plans) {
        return plans.stream().flatMap(plan -> plan.outputs.stream()).toList();
    }

    private static List<Path> listPaths(List<ExportOutput> outputs) {
        return outputs.stream().map(ExportOutput::path).toList();
    }

    private boolean confirmWritingOutside(DocumentExportState exportState, List<ExportPlan> plans) {
        for (ExportPlan plan : plans) {
            if (!plan.outsideFiles.isEmpty()
                    && !exportState.isPermitted(ExportPermissions.Action.WRITE_OUTSIDE, plan.preset)) {
                if (!prompts.confirmWriteOutside(
                        plan.preset,
                        ProjectDirectory.of(exportState.getBaseFile()).path(),
                        plan.outsideFiles)) {
                    return false;
                }
                exportState.grantPermission(ExportPermissions.Action.WRITE_OUTSIDE, plan.preset);
                editor.getStatus().runReportingErrors(exportState::savePermissions);
            }
        }
        return true;
    }

    /** Returns the existing files that need consent to be replaced. If there are any, nothing was written. */
    private List<Path> writeOutputs(WriteRequest request, Predicate<Path> hasConsent, DoubleConsumer progress) {
        try (OutputTransaction transaction = new OutputTransaction(request.sources, progress)) {
            transaction.setOverwriteConsent(hasConsent);
            Path presetDocument = request.presetDocument;
            if (presetDocument != null) {
                transaction.addPresetOutputs(request.outputs, presetDocument);
            } else {
                // The dialog suggests the name of a one-off export, so the user may not know that the file exists.
                List<Path> conflicts = listPaths(request.outputs).stream()
                        .filter(path -> Files.exists(path) && !hasConsent.test(path))
                        .toList();
                if (!conflicts.isEmpty()) {
                    return conflicts;
                }
                transaction.add(request.outputs);
            }
            synchronized (commitLock) {
                progress.accept(1);
                transaction.commit();
            }
            return List.of();
        } catch (OverwriteException conflict) {
            return conflict.getFiles();
        }
    }

    private void showExportSummary(List<Path> paths, Set<String> conversionWarnings) {
        Path firstPath = paths.getFirst().normalize();
        String summary = firstPath.getFileName() + (paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more");
        editor.getStatus()
                .showMessage("Exported " + summary
                        + (conversionWarnings.isEmpty()
                                ? " to " + firstPath.getParent()
                                : "; " + String.join("; ", conversionWarnings)));
    }
}
