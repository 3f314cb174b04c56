package inkstack.export;

import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import inkstack.io.core.StagedFile;
import inkstack.io.core.TemporaryFiles;
import inkstack.util.ParallelJobs;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Outputs that land together. Each is written beside its place as it is added, and none replaces an earlier file until
 * {@link #commit}, so a failure or a cancellation leaves what was there. Every output passes the {@link OverwritePolicy}.
 */
public final class OutputTransaction implements AutoCloseable {
    private final Map<Path, Boolean> caseSensitivityByDirectory = new HashMap<>();
    private final Map<Path, Path> realDirectories = new HashMap<>();
    private final Set<Path> visitedDirectories = new HashSet<>();
    private final List<OutputManifest> manifests = new ArrayList<>();
    private final Set<String> inputKeys = new HashSet<>();
    private final Set<String> outputKeys = new HashSet<>();
    private final List<StagedFile> stagedFiles = new ArrayList<>();
    /** The directories that this transaction creates, deepest first. */
    private final Set<Path> createdDirectories = new TreeSet<>(Comparator.reverseOrder());

    private final DoubleConsumer progressListener;

    private Predicate<Path> hasOverwriteConsent = _ -> false;
    private Runnable commitPrecondition = () -> {};

    /** Creates a transaction in which no output may overwrite one of {@code inputs}. */
    public OutputTransaction(Collection<Path> inputs) {
        this(inputs, _ -> {});
    }

    /**
     * Creates a transaction with progress reporting. {@code progressListener} is called frequently, from any thread,
     * with the completed fraction of the current {@link #add}; it cancels by throwing.
     */
    public OutputTransaction(Collection<Path> inputs, DoubleConsumer progressListener) {
        for (Path input : inputs) {
            protectInput(input);
        }
        this.progressListener = progressListener;
    }

    /** Stages and commits {@code outputs} in one call. */
    public static void write(List<ExportOutput> outputs, Collection<Path> inputs) {
        try (OutputTransaction transaction = new OutputTransaction(inputs)) {
            transaction.add(outputs);
            transaction.commit();
        }
    }

    /** Sets the existing files that the user has agreed to replace. Inputs stay protected. */
    public synchronized void setOverwriteConsent(Predicate<Path> hasConsent) {
        hasOverwriteConsent = hasConsent;
    }

    /** Sets a check that {@link #commit} runs first. If it throws, no file changes. */
    public synchronized void setCommitPrecondition(Runnable precondition) {
        commitPrecondition = precondition;
    }

    /**
     * Adds outputs whose primary paths the user chose for this run: all of them or, on a failure, none.
     *
     * @throws OverwriteException if one would replace a file of another format, or an unrelated secondary file
     */
    public void add(List<ExportOutput> outputs) {
        addOutputs(outputs, null);
    }

    /**
     * As {@link #add}, for outputs whose paths the presets of {@code document} chose.
     *
     * @throws OverwriteException if one would replace a file that those presets did not write
     */
    public void addPresetOutputs(List<ExportOutput> outputs, Path document) {
        addOutputs(outputs, document);
    }

    private synchronized void addOutputs(List<ExportOutput> outputs, @Nullable Path presetDocument) {
        for (ExportOutput output : outputs) {
            for (Path source : output.sources()) {
                protectInput(source);
            }
            reservePath(output.path());
        }
        Map<Path, StagedFile> files = stageOutputs(outputs);
        try {
            manifests.addAll(checkOverwrites(outputs, files, presetDocument));
        } catch (RuntimeException firstFailure) {
            files.values().forEach(StagedFile::close);
            throw firstFailure;
        }
        outputs.forEach(output -> stagedFiles.add(files.get(output.path())));
    }

    /** Returns the manifests to save on commit. */
    private Set<OutputManifest> checkOverwrites(
            List<ExportOutput> outputs, Map<Path, StagedFile> files, @Nullable Path presetDocument) {
        Map<Path, Path> temporaryPaths = new HashMap<>();
        files.forEach((path, file) -> temporaryPaths.put(path, file.getTemporaryPath()));
        Map<Path, List<ExportOutput>> jobs = new LinkedHashMap<>();
        for (ExportOutput output : outputs) {
            jobs.computeIfAbsent(output.primaryPath(), _ -> new ArrayList<>()).add(output);
        }
        OverwritePolicy check = new OverwritePolicy(temporaryPaths, presetDocument);
        OutputManifest presetManifest = presetDocument == null ? null : new OutputManifest(presetDocument);
        Set<OutputManifest> usedManifests = new LinkedHashSet<>();
        List<Path> conflicts = new ArrayList<>();
        jobs.forEach((primaryPath, jobOutputs) -> {
            OutputManifest manifest = presetManifest == null ? new OutputManifest(primaryPath) : presetManifest;
            for (ExportOutput output : jobOutputs) {
                if (Files.exists(output.path())
                        && !hasOverwriteConsent.test(output.path())
                        && !check.isReplaceable(output, jobOutputs, manifest)) {
                    conflicts.add(output.path());
                }
            }
            if (presetManifest != null
                    || manifest.containsPath(primaryPath)
                    || jobOutputs.stream().anyMatch(OutputManifest::isExtraPage)) {
                manifest.addOutputs(jobOutputs);
                usedManifests.add(manifest);
            }
        });
        if (!conflicts.isEmpty()) {
            throw new OverwriteException(conflicts);
        }
        return usedManifests;
    }

    private Map<Path, StagedFile> stageOutputs(List<ExportOutput> outputs) {
        Map<Path, StagedFile> files = new ConcurrentHashMap<>();
        AtomicInteger finishedCount = new AtomicInteger();
        AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
        // A parallel stream that throws does not wait for its other tasks, which would leak their temporary files.
        ParallelJobs.streamElements(outputs)
                .filter(_ -> firstFailure.get() == null)
                .forEach(output -> {
                    try {
                        files.put(
                                output.path(),
                                stageOutput(
                                        output,
                                        () -> progressListener.accept((double) finishedCount.get() / outputs.size())));
                        finishedCount.incrementAndGet();
                    } catch (RuntimeException | OutOfMemoryError throwable) {
                        firstFailure.compareAndSet(null, throwable);
                    }
                });
        Throwable cause = firstFailure.get();
        if (cause != null) {
            files.values().forEach(StagedFile::close);
            if (cause instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) cause;
        }
        return files;
    }

    /** Registers another input file that no output may overwrite. */
    public void protectInput(Path input) {
        String pathKey = toPathKey(resolveLinks(input));
        if (outputKeys.contains(pathKey)) {
            throw OutputNameConflictException.forOverwrittenInput(input);
        }
        inputKeys.add(pathKey);
    }

    /** Reserves output paths, as {@link #add} does, for files that are already up to date. */
    public void reservePaths(List<Path> paths) {
        paths.forEach(this::reservePath);
    }

    private void reservePath(Path path) {
        FileNames.requireWritableName(path);
        Path realPath = resolveLinks(path);
        String pathKey = toPathKey(realPath);
        if (inputKeys.contains(pathKey)) {
            throw OutputNameConflictException.forOverwrittenInput(path);
        }
        if (!outputKeys.add(pathKey)) {
            throw OutputNameConflictException.forDuplicateOutput(path);
        }
        for (Path directory = realPath.getParent();
                directory != null
                        && visitedDirectories.add(directory)
                        && !Files.exists(directory, LinkOption.NOFOLLOW_LINKS);
                directory = directory.getParent()) {
            createdDirectories.add(directory);
        }
    }

    /** Replaces all files and deletes the stale pages of sheets or, on a failure, changes nothing. */
    public synchronized void commit() {
        commitPrecondition.run();
        List<Path> stalePages = manifests.stream()
                .flatMap(manifest -> manifest.findStalePages().stream())
                .filter(page -> {
                    String pathKey = toPathKey(RealPaths.of(page));
                    return !inputKeys.contains(pathKey) && outputKeys.add(pathKey);
                })
                .toList();
        TemporaryFiles.runCommit(() -> {
            StagedFile.commitAll(stagedFiles, stalePages);
            manifests.forEach(OutputManifest::saveEntries);
        });
    }

    /** Deletes uncommitted temporary files and the directories that were created only for them. */
    @Override
    public synchronized void close() {

        for (StagedFile file : stagedFiles) {
            file.close();
        }
        for (Path directory : createdDirectories) {
            try {
                if (Files.isDirectory(directory)) {
                    Files.delete(directory);
                }
            } catch (IOException _) {
                // The directory holds committed files.
            }
        }
    }

    private static StagedFile stageOutput(ExportOutput output, Runnable callback) {
        callback.run();
        return AtomicFile.stageWithoutSync(
                output.path(), out -> output.content().writeTo(withWriteCallback(out, callback)));
    }

    private static OutputStream withWriteCallback(OutputStream target, Runnable callback) {
        return new FilterOutputStream(target) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                callback.run();
                target.write(bytes, offset, length);
            }
        };
    }

    /** Like {@link RealPaths#of}, but resolves each directory once, since a project has thousands of files in a few. */
    private Path resolveLinks(Path path) {
        Path directory = path.getParent();
        String name = String.valueOf(path.getFileName());
        // A tilde may mark a short name on Windows.
        return directory == null || name.startsWith(".") || name.contains("~") || Files.isSymbolicLink(path)
                ? RealPaths.of(path)
                : realDirectories.computeIfAbsent(directory, RealPaths::of).resolve(name);
    }

    /** Returns a key that is equal for real paths of the same file. */
    private String toPathKey(Path realPath) {
        return caseSensitivityByDirectory.computeIfAbsent(realPath.resolveSibling(""), FileNames::isCaseSensitive)
                ? realPath.toString()
                : FileNames.foldCase(realPath.toString());
    }
}
