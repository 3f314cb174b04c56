package inkstack.editor.project;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.files.FileFingerprint;
import inkstack.export.OutputManifest;
import inkstack.export.preset.ProjectDirectory;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.ByteReader;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PngChunk;
import inkstack.io.core.PngLinkChunk;
import inkstack.io.core.ProjectFileScanner;
import inkstack.io.core.StagedFile;
import inkstack.io.encode.PngRewriter;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A move of files and directories, with the new content of each project file that refers to them. */
final class MovePlan implements AutoCloseable {
    private record Rewrite(
            Path file, FileFingerprint fingerprint, AtomicFile.ContentWriter originalContent, StagedFile stagedFile) {}

    private final Map<Path, Path> moves;
    private final PathMapping mapping;
    private final List<Rewrite> rewrites = new ArrayList<>();
    private final List<Runnable> manifestUpdates = new ArrayList<>();
    private final Set<String> warnings = new TreeSet<>();
    private final SortedSet<Path> createdDirectories = new TreeSet<>(Comparator.reverseOrder());

    /** {@code moves} holds each target by its source, as absolute, normalized paths. */
    MovePlan(Map<Path, Path> moves) {
        this.moves = moves;
        mapping = new PathMapping(moves);
    }

    PathMapping getMapping() {
        return mapping;
    }

    /** Returns the references that {@link #commit} leaves out of date, each as a clause. */
    Set<String> getWarnings() {
        return warnings;
    }

    /** Returns the directories that {@link #commit} created, deepest first. */
    List<Path> getCreatedDirectories() {
        return List.copyOf(createdDirectories);
    }

    /** Returns the paths, before the move, of the files whose content changes. */
    Set<Path> getRewrittenFiles() {
        return rewrites.stream().map(Rewrite::file).collect(Collectors.toSet());
    }

    /**
     * Reads the scenes, sprites and project files in {@code projectDirectory}, and stages those that change. Call it off
     * the event thread. {@code progress} cancels by throwing.
     */
    void stageRewrites(Path projectDirectory, DoubleConsumer progress) {
        requireValidMoves();
        List<Path> files = ProjectFileScanner.findFiles(
                projectDirectory, MovePlan::hasReferences, _ -> {}, LinkOption.NOFOLLOW_LINKS);
        for (int index = 0; index < files.size(); index++) {
            progress.accept((double) index / files.size());
            stageRewrite(files.get(index));
        }
    }

    /**
     * Replaces the staged files and moves the sources or, on a failure, restores them.
     *
     * @throws FileException if a file has changed since it was staged, or cannot be replaced or moved
     */
    void commit() {
        requireValidMoves();
        for (Rewrite rewrite : rewrites) {
            if (!FileFingerprint.of(rewrite.file).equals(rewrite.fingerprint)) {
                throw new FileException(rewrite.file, "it changed during the move, so nothing was moved");
            }
        }
        StagedFile.commitAll(rewrites.stream().map(Rewrite::stagedFile).toList(), List.of());
        List<Map.Entry<Path, Path>> completedMoves = new ArrayList<>();
        try {
            for (Map.Entry<Path, Path> move : moves.entrySet()) {
                moveFile(move.getKey(), move.getValue());
                completedMoves.add(move);
            }
        } catch (FileException failure) {
            completedMoves.reversed().forEach(move -> moveFile(move.getValue(), move.getKey()));
            rewrites.forEach(rewrite -> AtomicFile.write(rewrite.file, rewrite.originalContent));
            throw failure;
        }
        manifestUpdates.forEach(Runnable::run);
    }

    @Override
    public void close() {
        rewrites.forEach(rewrite -> rewrite.stagedFile.close());
    }

    private void requireValidMoves() {
        Set<Path> targets = new HashSet<>();
        moves.forEach((source, target) -> {
            FileNames.requireWritableName(target);
            if (!Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileException(source, "no such file or directory");
            }
            if (target.startsWith(source)) {
                throw new FileException(source, "it cannot be moved into itself");
            }
            // Where letter case is ignored, a source exists under the name that changes only its case.
            boolean isCaseChange =
                    !FileNames.isCaseSensitive(source) && source.toString().equalsIgnoreCase(target.toString());
            if (!targets.add(target) || (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !isCaseChange)) {
                throw new FileException(target, "it already exists, so nothing was moved");
            }
        });
    }

    private void moveFile(Path source, Path target) {
        try {
            Path directory = target.resolveSibling("");
            for (Path missing = directory; !Files.exists(missing); missing = missing.resolveSibling("")) {
                createdDirectories.add(missing);
            }
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException exception) {
            throw new FileException(source, exception);
        }
    }

    private static boolean hasReferences(Path file) {
        return SceneFile.isSceneFile(file)
                || ProjectFile.isProjectFile(file)
                || (List.of("aseprite", "ase", "png", "apng").contains(FileNames.getExtension(file))
                        && ProjectDirectory.isSpriteFile(file));
    }

    private void stageRewrite(Path file) {
        FileFingerprint fingerprint = FileFingerprint.of(file);
        AtomicBoolean isChanged = new AtomicBoolean();
        UnaryOperator<String> mapper = reference -> {
            String mapped = mapping.mapReference(reference, file);
            isChanged.compareAndSet(false, !mapped.equals(reference));
            return mapped;
        };
        AtomicFile.ContentWriter writer;
        try {
            writer = createWriter(file, mapper);
        } catch (InvalidRequestException failure) {
            if (!Files.isReadable(file) || mayHaveStaleReference(file, AtomicFile.read(file))) {
                warnings.add("references were not updated in "
                        + FileException.wrap(file, failure).getMessage());
            }
            return;
        }
        if (isChanged.get()) {
            byte[] content = AtomicFile.read(file);
            rewrites.add(new Rewrite(
                    file,
                    fingerprint,
                    out -> out.write(content),
                    FileException.callWithFileContext(file, () -> AtomicFile.stage(file, writer))));
        }
        if (isChanged.get() || mapping.isMoved(file)) {
            manifestUpdates.add(OutputManifest.prepareMove(file, mapping::mapPath));
        }
    }

    /** Returns whether {@code file} is moved, or its uncompressed {@code content} may name a moved file or directory. */
    private boolean mayHaveStaleReference(Path file, byte[] content) {
        String text = new String(content, StandardCharsets.ISO_8859_1);
        return mapping.isMoved(file)
                || moves.keySet().stream().map(MovePlan::getSearchText).anyMatch(text::contains);
    }

    /** Returns the start of the name of {@code source}, up to the first character that JSON text may encode otherwise. */
    private static String getSearchText(Path source) {
        return String.valueOf(source.getFileName()).replaceFirst("(?s)[^\\w .-].*", "");
    }

    /** Passes each reference of {@code file} to {@code mapper}, and returns a writer of the result. */
    private AtomicFile.ContentWriter createWriter(Path file, UnaryOperator<String> mapper) {
        if (SceneFile.isSceneFile(file)) {
            Scene scene = SceneFile.read(file).mapFiles(mapper);
            return out -> out.write(AtomicFile.encodeWithComments(SceneFile.format(scene), file));
        }
        if (ProjectFile.isProjectFile(file)) {
            ProjectFile original = ProjectFile.read(file);
            ProjectFile mapped = original.withExports(original.exports().stream()
                    .map(export -> mapExport(export, file, mapper))
                    .toList());
            return out -> out.write(AtomicFile.encodeWithComments(mapped.format(), file));
        }
        byte[] content = AtomicFile.read(file);
        boolean isPng = ByteReader.hasSignature(content, 0, PngChunk.SIGNATURE);
        // Decoding every sprite of a large project would take many seconds.
        if (isPng ? !PngLinkChunk.isPresentIn(content) : !mayHaveStaleReference(file, content)) {
            return out -> out.write(content);
        }
        LoadedSprite loaded = SpriteFiles.openLazily(file, QuantizationOptions.DEFAULT, (sprite, _) -> sprite);
        Sprite mapped = PathMapping.mapSprite(loaded.sprite(), mapper);
        if (isPng) {
            return out -> PngRewriter.writeWithLink(content, PngLinkChunk.encodeLink(mapped), out);
        }
        return out -> {
            if (loaded.isConverted()) {
                throw new InvalidRequestException(
                        "its references cannot be updated without losing other data, so nothing was moved");
            }
            AsepriteWriter.write(mapped, out);
        };
    }

    private ProjectExport mapExport(ProjectExport export, Path projectFile, UnaryOperator<String> mapper) {
        ProjectExport mapped = export.mapPaths(mapper);
        moves.forEach((source, target) -> {
            if (export.matchesInput(projectFile, source)
                    && !mapped.matchesInput(mapping.mapPath(projectFile), target)) {
                warnings.add("“" + target.getFileName() + "” no longer matches the inputs of the export “"
                        + export.preset().name() + "”");
            }
        });
        return mapped;
    }
}
