package inkstack.export.preset;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.export.ExportOutput;
import inkstack.export.OutputNameConflictException;
import inkstack.export.OutputTransaction;
import inkstack.export.OverwriteException;
import inkstack.export.preset.IncrementalBuildCache.BuildFiles;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.util.ParallelJobs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Runs the presets of documents and the exports of project files. Call {@link #add} or {@link #addProject} for each,
 * then {@link #commit} to write all outputs together.
 */
public final class PresetBuild implements AutoCloseable {
    /** The number of units whose sprites are in memory at once. */
    private static final int BATCH_UNIT_COUNT = 250;

    /** The build result of a document, or of one unit of a project file. {@code sources} are the other files that its outputs depend on. */
    public record Result(Path document, List<Path> sources, List<Path> outputs, boolean skipped) {}

    private final ExportPermissions permissions;
    private final Path userDataDirectory;
    private final boolean force;
    private final boolean trust;
    private final boolean strict;
    private String link = "";
    private Optional<AtlasInputCache> inputCache = Optional.empty();
    private Consumer<String> statusListener = _ -> {};
    private final OutputTransaction transaction = new OutputTransaction(List.of());
    private final List<Result> results = new ArrayList<>();
    private final List<IncrementalBuildCache> caches = new ArrayList<>();
    private final Map<Path, IncrementalBuildCache> directoryCaches = new HashMap<>();
    private Predicate<Path> hasOverwriteConsent;

    /**
     * @param userDataDirectory the per-user data directory
     * @param force whether unchanged documents are built too
     * @param trust whether the user agrees, for this run, to outputs outside a document's project
     * @param overwrite whether the user agrees, for this run, to replace files that the presets did not write
     * @param strict whether the caller commits only if no loss is reported; builds that allowed losses are then repeated
     */
    public PresetBuild(Path userDataDirectory, boolean force, boolean trust, boolean overwrite, boolean strict) {
        permissions = new ExportPermissions(userDataDirectory);
        this.userDataDirectory = userDataDirectory;
        this.force = force;
        this.trust = trust;
        hasOverwriteConsent = _ -> overwrite;
        this.strict = strict;
    }

    /** Sets the files that the user agrees to replace, in place of the constructor's {@code overwrite}. */
    public void setOverwriteConsent(Predicate<Path> hasConsent) {
        hasOverwriteConsent = hasConsent;
    }

    /** Overrides the link of every input, with an absolute value for {@link PaletteLinkResolver#parse}. */
    public void setLink(String newLink) {
        link = newLink;
    }

    /** Sets the receiver of short descriptions of the progress through an export of a project file. */
    public void setStatusListener(Consumer<String> listener) {
        statusListener = listener;
    }

    /** Reuses the inputs that earlier builds with {@code cache} decoded. Those builds must have ended. */
    public void setInputCache(AtlasInputCache cache) {
        cache.startBuild();
        inputCache = Optional.of(cache);
    }

    /** Stages all outputs of a document, or none if one fails. */
    public void add(Path document, Consumer<String> warningSink) {
        // Most sprites of a large project have no presets. One cache for each directory lists those, so none is read
        // again.
        IncrementalBuildCache directoryCache =
                directoryCaches.computeIfAbsent(document.resolveSibling(""), this::openCache);
        String state = IncrementalBuildCache.getFileState(document) + " " + document.getFileName();
        if (!force && directoryCache.findUpToDate(state).isPresent()) {
            results.add(new Result(document, List.of(), List.of(), /* skipped= */ true));
            return;
        }
        IncrementalBuildCache cache = openCache(document);
        String fingerprint = computeFingerprint(AtomicFile.read(document));
        Optional<BuildFiles> cachedFiles = force ? Optional.empty() : cache.findUpToDate(fingerprint);
        List<ExportOutput> plannedOutputs = cachedFiles.isPresent() ? List.of() : planOutputs(document, warningSink);
        BuildFiles buildFiles = cachedFiles.orElseGet(() -> BuildFiles.of(plannedOutputs));
        // A file without presets may itself be the output of another document.
        if (buildFiles.outputs().isEmpty()) {
            directoryCache.addBuiltUnit(state, buildFiles);
        } else if (cachedFiles.isPresent()) {
            transaction.protectInput(document);
            protectFiles(buildFiles);
        } else {
            transaction.protectInput(document);
            stageOutputs(plannedOutputs, document, cache);
            cache.addBuiltUnit(fingerprint, buildFiles);
        }
        results.add(new Result(document, buildFiles.sources(), buildFiles.outputs(), cachedFiles.isPresent()));
    }

    /**
     * Stages the stale outputs of the exports of a project file that {@code filter} accepts. A failure of one export,
     * or of one input that has outputs of its own, goes to {@code errorHandler}, and the others continue.
     *
     * @param warningSink may be called on any thread
     * @throws FileException if {@code projectFile} is invalid
     * @throws OutputNameConflictException if an output would replace an input or another output
     */
    public void addProject(
            Path projectFile,
            Predicate<ProjectExport> filter,
            Consumer<String> warningSink,
            Consumer<InvalidRequestException> errorHandler) {
        List<ProjectExport> exports = ProjectFile.read(projectFile).exports();
        IncrementalBuildCache cache = openCache(projectFile);
        for (ProjectExport export : exports) {
            String fingerprint =
                    computeFingerprint(ProjectFile.formatExport(export).getBytes(StandardCharsets.UTF_8));
            if (filter.test(export)) {
                new ExportBuild(
                                projectFile,
                                link.isEmpty() ? export : export.withLink(link),
                                cache,
                                warningSink,
                                errorHandler)
                        .addStaleUnits(fingerprint);
            } else {
                cache.retainStamps(fingerprint);
            }
        }
    }

    /** Inputs whose outputs are built together. */
    private record Unit(String fingerprint, List<ProjectExport.Input> inputs) {}

    /** The build of one export of a project file. */
    private final class ExportBuild {
        private final Path projectFile;
        private final ProjectExport export;
        private final IncrementalBuildCache cache;
        private final Consumer<String> warningSink;
        private final Consumer<InvalidRequestException> errorHandler;

        ExportBuild(
                Path projectFile,
                ProjectExport export,
                IncrementalBuildCache cache,
                Consumer<String> warningSink,
                Consumer<InvalidRequestException> errorHandler) {
            this.projectFile = projectFile;
            this.export = export;
            this.cache = cache;
            this.warningSink = warningSink;
            this.errorHandler = errorHandler;
        }

        void addStaleUnits(String exportFingerprint) {
            try {
                List<Unit> units = findStaleUnits(exportFingerprint);
                for (int start = 0; start < units.size(); start += BATCH_UNIT_COUNT) {
                    statusListener.accept(start + " of " + units.size() + " built");
                    addUnits(units.subList(start, Math.min(units.size(), start + BATCH_UNIT_COUNT)));
                }

            } catch (OutputNameConflictException conflict) {
                throw conflict;
            } catch (OverwriteException | OutsideProjectException rejection) {
                errorHandler.accept(rejection);
            } catch (InvalidRequestException failure) {
                errorHandler.accept(export.preset().addContext(failure));
            }
        }

        private List<Unit> findStaleUnits(String exportFingerprint) {
            List<Unit> staleUnits = new ArrayList<>();
            for (List<ProjectExport.Input> inputs : export.findInputGroups(ProjectFile.getDirectory(projectFile))) {
                // The state is read before the content, so that a save during the build leaves the unit stale.
                StringBuilder fingerprint = new StringBuilder(exportFingerprint);
                for (ProjectExport.Input input : inputs) {
                    transaction.protectInput(input.file());
                    fingerprint.append('\t').append(IncrementalBuildCache.getFileState(input.file()));
                    fingerprint.append(' ').append(input.file());
                }
                Unit unit = new Unit(fingerprint.toString(), inputs);
                Optional<BuildFiles> cachedFiles = force ? Optional.empty() : cache.findUpToDate(unit.fingerprint);
                if (cachedFiles.isPresent()) {
                    protectFiles(cachedFiles.get());
                    addResult(cachedFiles.get(), true);
                } else {
                    staleUnits.add(unit);
                }
            }
            return staleUnits;
        }

        private void addUnits(List<Unit> units) {
            Queue<InvalidRequestException> failures = new ConcurrentLinkedQueue<>();
            List<List<ExportOutput>> outputsByUnit = ParallelJobs.streamElements(units)
                    .map(unit -> planUnit(unit, failures::add))
                    .toList();
            failures.forEach(failure -> errorHandler.accept(export.preset().addContext(failure)));
            List<ExportOutput> outputs =
                    outputsByUnit.stream().flatMap(List::stream).toList();
            requirePermission(projectFile, export.preset(), outputs);
            stageOutputs(outputs, projectFile, cache);
            for (int index = 0; index < units.size(); index++) {
                if (!outputsByUnit.get(index).isEmpty()) {
                    BuildFiles buildFiles = BuildFiles.of(outputsByUnit.get(index));
                    cache.addBuiltUnit(units.get(index).fingerprint, buildFiles);
                    addResult(buildFiles, false);
                }
            }
        }

        /** Returns no outputs on a failure. */
        private List<ExportOutput> planUnit(Unit unit, Consumer<InvalidRequestException> failureSink) {
            try {
                return export.planOutputs(unit.inputs, ProjectFile.getDirectory(projectFile), inputCache, warningSink);
            } catch (InvalidRequestException failure) {
                failureSink.accept(failure);
                return List.of();
            }
        }

        private void addResult(BuildFiles buildFiles, boolean skipped) {
            results.add(new Result(projectFile, buildFiles.sources(), buildFiles.outputs(), skipped));
        }
    }

    private IncrementalBuildCache openCache(Path owner) {
        IncrementalBuildCache cache = new IncrementalBuildCache(userDataDirectory, owner);
        caches.add(cache);
        return cache;
    }

    private String computeFingerprint(byte[] content) {
        return IncrementalBuildCache.computeFingerprint(content)
                + (strict ? " strict" : "")
                + (link.isEmpty() ? "" : " link " + link);
    }

    /** Prevents other outputs from replacing the files of a unit that is up to date. */
    private void protectFiles(BuildFiles buildFiles) {
        buildFiles.sources().forEach(transaction::protectInput);
        transaction.reservePaths(buildFiles.outputs());
    }

    private void stageOutputs(List<ExportOutput> outputs, Path owner, IncrementalBuildCache cache) {
        transaction.setOverwriteConsent(hasOverwriteConsent.or(cache::isUnmodifiedOutput));
        transaction.addPresetOutputs(outputs, owner);
    }

    private void requirePermission(Path owner, ExportPreset preset, List<ExportOutput> outputs) {
        ProjectDirectory project = ProjectDirectory.of(owner);
        List<Path> externalPaths = project.findExternalPaths(outputs);
        if (!externalPaths.isEmpty()
                && !trust
                && !permissions.isGranted(
                        owner, ExportPermissions.Permission.of(ExportPermissions.Action.WRITE_OUTSIDE, preset))) {
            throw new OutsideProjectException(preset, project, externalPaths);
        }
    }

    /**
     * Commits all outputs. A failure to update the build cache is only reported to {@code warningSink}, since it merely
     * slows the next build.
     */
    public List<Result> commit(Consumer<String> warningSink) {
        transaction.commit();
        try {
            caches.forEach(IncrementalBuildCache::save);
        } catch (FileException exception) {
            warningSink.accept("cannot update the build cache, so the next build will not skip unchanged documents: "
                    + exception.getMessage());
        }
        return List.copyOf(results);
    }

    @Override
    public void close() {
        transaction.close();
    }

    private List<ExportOutput> planOutputs(Path document, Consumer<String> warningSink) {
        LoadedSprite loaded = SpriteFiles.openLazily(
                document, QuantizationOptions.DEFAULT, PaletteLinkResolver.parse(link, Path.of("")));
        loaded.sprite().settings().onReadError(warningSink);
        List<ExportPreset> presets = ExportPreset.readAll(loaded.sprite());
        if (!presets.isEmpty()) {
            loaded.warnings().forEach(warningSink);
        }
        List<ExportOutput> plannedOutputs = new ArrayList<>();
        for (ExportPreset preset : presets) {
            preset.requireLosslessIfStrict(loaded.warnings());
            List<ExportOutput> presetOutputs = preset.planOutputsWithContext(loaded.sprite(), document, warningSink);
            requirePermission(document, preset, presetOutputs);
            plannedOutputs.addAll(presetOutputs);
        }
        return plannedOutputs;
    }
}
