package inkstack.editor.export;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.files.DocumentSource;
import inkstack.export.OverwriteException;
import inkstack.export.preset.ExportPermissions;
import inkstack.export.preset.OutsideProjectException;
import inkstack.export.preset.PresetBuild;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.util.TextFormatting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Builds the exports of a project file in the background, after obtaining any required consent from the user. */
public final class ProjectExportService {
    /** {@code results} is empty if an error needs consent, since nothing is written then. */
    private record BuildResult(
            List<PresetBuild.Result> results, List<InvalidRequestException> errors, Set<String> warnings) {}

    private final Editor editor;
    private final ExportService.Prompts prompts;

    public ProjectExportService(Editor editor, ExportService.Prompts prompts) {
        this.editor = editor;
        this.prompts = prompts;
    }

    /**
     * Returns the project file that holds the exports for {@code document}: that of the open project if the document is
     * in it or has no file, else the nearest one, else a new one beside the document. It may not exist yet.
     */
    public Optional<Path> findProjectFile(Document<?> document) {
        Optional<Path> file =
                DocumentSource.of(document).map(source -> source.path().normalize());
        return editor.getProjectDirectory()
                .get()
                .filter(directory -> file.isEmpty() || file.get().startsWith(directory))
                .map(directory -> directory.resolve(ProjectFile.FILE_NAME))
                .or(() -> file.flatMap(ProjectFile::findNearest))
                .or(() -> file.map(path -> path.resolveSibling(ProjectFile.FILE_NAME)));
    }

    /** Writes the stale outputs of the exports that {@code filter} accepts, from the saved files. */
    public void buildExports(Path projectFile, Predicate<ProjectExport> filter) {
        startBuild(projectFile, filter, _ -> false);
    }

    private void startBuild(Path projectFile, Predicate<ProjectExport> filter, Predicate<Path> hasConsent) {
        editor.getTasks()
                .submitJob(
                        "Building the project",
                        progress -> runBuild(projectFile, filter, hasConsent, progress),
                        buildResult -> {
                            switch (buildResult.errors.stream()
                                    .filter(ProjectExportService::needsConsent)
                                    .findFirst()
                                    .orElse(null)) {
                                case OverwriteException conflict -> {
                                    if (prompts.confirmOverwrite(conflict.getFiles())) {
                                        startBuild(
                                                projectFile,
                                                filter,
                                                hasConsent.or(Set.copyOf(conflict.getFiles())::contains));
                                    }
                                }
                                case OutsideProjectException outsideError -> {
                                    if (prompts.confirmWriteOutside(
                                            outsideError.getPreset(),
                                            ProjectFile.getDirectory(projectFile),
                                            outsideError.getFiles())) {
                                        new ExportPermissions(editor.getUserDataDirectory())
                                                .grant(
                                                        projectFile,
                                                        ExportPermissions.Permission.of(
                                                                ExportPermissions.Action.WRITE_OUTSIDE,
                                                                outsideError.getPreset()));
                                        startBuild(projectFile, filter, hasConsent);
                                    }
                                }
                                case null, default -> showSummary(projectFile, buildResult);
                            }
                        });
    }

    private static boolean needsConsent(InvalidRequestException error) {
        return error instanceof OverwriteException || error instanceof OutsideProjectException;
    }

    /** Synchronized, so that an earlier build cannot finish after a later one. */
    private synchronized BuildResult runBuild(
            Path projectFile, Predicate<ProjectExport> filter, Predicate<Path> hasConsent, DoubleConsumer progress) {
        List<InvalidRequestException> errors = new ArrayList<>();
        Set<String> warnings = new ConcurrentSkipListSet<>();
        try (PresetBuild build = new PresetBuild(
                editor.getUserDataDirectory(),
                /* force= */ false,
                /* trust= */ false,
                /* overwrite= */ false,
                /* strict= */ false)) {
            build.setOverwriteConsent(hasConsent);
            build.addProject(projectFile, filter, warnings::add, errors::add);
            progress.accept(1);
            boolean isBlocked = errors.stream().anyMatch(ProjectExportService::needsConsent);
            return new BuildResult(isBlocked ? List.of() : build.commit(warnings::add), errors, warnings);
        }
    }

    private void showSummary(Path projectFile, BuildResult buildResult) {
        if (!buildResult.errors.isEmpty()) {
            editor.getStatus()
                    .showError(buildResult.errors.stream()
                            .map(Throwable::getMessage)
                            .collect(Collectors.joining("\n\n")));
            return;
        }
        int writtenCount = buildResult.results.stream()
                .filter(result -> !result.skipped())
                .mapToInt(result -> result.outputs().size())
                .sum();
        List<String> clauses = new ArrayList<>(List.of(
                writtenCount == 0
                        ? "The project's exports are up to date"
                        : "Exported " + TextFormatting.formatCount(writtenCount, "file")));
        editor.getOpenDocuments().stream()
                .filter(document -> document.isModified()
                        && DocumentSource.of(document)
                                .filter(source -> source.path().startsWith(ProjectFile.getDirectory(projectFile)))
                                .isPresent())
                .forEach(document ->
                        clauses.add("the unsaved changes to “" + document.getName() + "” are not included"));
        clauses.addAll(buildResult.warnings);
        editor.getStatus().showMessage(String.join("; ", clauses));
    }
}
