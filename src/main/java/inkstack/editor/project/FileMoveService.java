package inkstack.editor.project;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.BackgroundTasks;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.files.SaveService;
import inkstack.export.RoleFileResolver;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.util.TextFormatting;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Renames and moves the files of the open project, and updates what refers to them on disk and in open documents. Undo
 * is the opposite move, so it retains whatever was edited or saved in between. Confined to the event thread.
 */
public final class FileMoveService {
    private record CompletedMove(Map<Path, Path> moves, List<Path> createdDirectories) {}

    private final Editor editor;

    private final Deque<CompletedMove> undoStack = new ArrayDeque<>();
    private final Deque<Map<Path, Path>> redoStack = new ArrayDeque<>();
    private BackgroundTasks.@Nullable Task task;
    private List<Object> revisionsAfterMove = List.of();

    public FileMoveService(Editor editor) {
        this.editor = editor;

        editor.getProjectDirectory().onChange(() -> {
            undoStack.clear();
            redoStack.clear();
        });
    }

    /**
     * Returns the path in the project that {@code relativePath} names.
     *
     * @throws InvalidRequestException if it is invalid, outside the project, or hidden from the panel
     */
    public Path resolveTarget(String relativePath) {
        Path directory = editor.getProjectDirectory().get().orElseThrow();
        try {
            Path target = directory.resolve(relativePath.strip()).normalize();
            if (!target.equals(directory)
                    && (!target.startsWith(directory)
                            || FileNames.relativizeFromDirectory(directory, target)
                                    .matches("(.*/)?\\..*"))) {
                throw new InvalidRequestException("invalid path “" + relativePath
                        + "”; expected one inside the project, with no name that starts with a period");
            }
            return target;
        } catch (InvalidPathException exception) {
            throw new InvalidRequestException(FileNames.describeInvalidPath(exception));
        }
    }

    /** Moves each key of {@code targetsBySource}, a file or a directory, in the background: all of them or none. */
    public void moveFiles(Map<Path, Path> targetsBySource) {
        Map<Path, Path> moves = new LinkedHashMap<>(targetsBySource);
        moves.entrySet()
                .removeIf(
                        move -> move.getKey().toString().equals(move.getValue().toString()));
        if (!moves.isEmpty()) {
            startMove(moves, completed -> {
                undoStack.push(completed);
                redoStack.clear();
            });
        }
    }

    /** Returns whether a move is the latest change: no document has been opened, closed or edited since. */
    public boolean isMoveLatestChange() {
        return (canUndo() || canRedo()) && revisionsAfterMove.equals(listRevisions());
    }

    private List<Object> listRevisions() {
        return editor.getOpenDocuments().stream().map(Document::getRevision).toList();
    }

    public boolean canUndo() {
        return !undoStack.isEmpty();
    }

    public boolean canRedo() {
        return !redoStack.isEmpty();
    }

    public void undoMove() {
        CompletedMove lastMove = undoStack.element();
        Map<Path, Path> oppositeMoves = new LinkedHashMap<>();
        lastMove.moves.forEach((source, target) -> oppositeMoves.put(target, source));
        startMove(oppositeMoves, _ -> {
            undoStack.remove(lastMove);
            redoStack.push(lastMove.moves);
            // Deleting a directory fails unless it is empty.
            lastMove.createdDirectories.forEach(directory -> directory.toFile().delete());
        });
    }

    public void redoMove() {
        Map<Path, Path> moves = redoStack.element();
        startMove(moves, completed -> {
            redoStack.remove(moves);
            undoStack.push(completed);
        });
    }

    private void startMove(Map<Path, Path> moves, Consumer<CompletedMove> onCompleted) {
        if (editor.getTasks().getRunningTasks().get().stream().anyMatch(running -> running.equals(task))) {
            throw new InvalidRequestException("another move is in progress");
        }
        Path directory = editor.getProjectDirectory().get().orElseThrow();
        task = editor.getTasks()
                .submitJob(
                        "Updating references",
                        progress -> {
                            MovePlan plan = new MovePlan(moves);
                            try {
                                plan.stageRewrites(directory, progress);
                                progress.accept(1);
                            } catch (RuntimeException failure) {
                                plan.close();
                                throw failure;
                            }
                            // Not in the result handler, which a late Cancel would skip with the files still staged.
                            editor.getEventThread().execute(() -> commitMove(plan, moves, onCompleted));
                            return plan;
                        },
                        _ -> {});
    }

    /** Runs on the event thread, so that no save starts between the move and the update of the open documents. */
    private void commitMove(MovePlan plan, Map<Path, Path> moves, Consumer<CompletedMove> onCompleted) {
        try (plan) {
            editor.commitPendingInput(editor.getActiveDocument());
            Set<Document<?>> currentDocuments = new HashSet<>();
            for (Document<?> document : editor.getOpenDocuments()) {
                if (document.isBusy() || SaveService.isSaveInProgress(document)) {
                    throw new InvalidRequestException(
                            "“" + document.getName() + "” is being saved or edited, so nothing was moved");
                }
                document.commitTransaction();
                DocumentSource.of(document)
                        .filter(DocumentSource::isCurrent)
                        .ifPresent(_ -> currentDocuments.add(document));
            }
            plan.commit();
            PathMapping mapping = plan.getMapping();
            editor.getSharedPalettes()
                    .moveFiles(
                            mapping::mapPath,
                            () -> editor.getOpenDocuments()
                                    .forEach(document ->
                                            updateDocument(document, mapping, currentDocuments.contains(document))));
            new RecentFiles(editor.getPreferences()).replaceAll(mapping::mapPath);
            onCompleted.accept(new CompletedMove(moves, plan.getCreatedDirectories()));
            showSummary(moves, plan);
            editor.notifyFilesMoved(mapping::mapPath);
            revisionsAfterMove = listRevisions();
        } catch (InvalidRequestException failure) {
            editor.getStatus().showError(String.valueOf(failure.getMessage()));
        }
    }

    /** {@code wasCurrent} is false if another program had changed the file, which must still be detected. */
    private static void updateDocument(Document<?> document, PathMapping mapping, boolean wasCurrent) {
        Optional<DocumentSource> source = DocumentSource.of(document);
        Path owner = source.map(DocumentSource::path)
                .orElseGet(() -> Path.of("unsaved").toAbsolutePath());
        UnaryOperator<String> mapper = reference -> mapping.mapReference(reference, owner);
        switch (document) {
            case SceneDocument scene ->
                scene.mapHistory(snapshot -> snapshot.withScene(snapshot.scene().mapFiles(mapper)));
            case EditorDocument sprite -> {
                ViewSettings viewSettings = sprite.getSprite().getSetting(ViewSettings.SETTING);
                ViewSettings newViewSettings = RoleFileResolver.mapPaths(viewSettings, mapper);
                sprite.mapHistory(snapshot -> {
                    Sprite mapped = PathMapping.mapSprite(snapshot.sprite(), mapper);
                    return mapped.equals(snapshot.sprite()) ? snapshot : snapshot.withSprite(mapped);
                });
                if (!newViewSettings.equals(viewSettings)) {
                    // View settings are also stored outside the history.
                    sprite.storeViewState(ViewSettings.SETTING, newViewSettings);
                }
            }
        }
        source.ifPresent(previous -> {
            Path file = mapping.mapPath(owner);
            new DocumentSource(
                            file,
                            wasCurrent ? FileFingerprint.of(file) : previous.fingerprint(),
                            previous.converted(),
                            previous.imageFormat())
                    .attachTo(document);
        });
    }

    private void showSummary(Map<Path, Path> moves, MovePlan plan) {
        Map.Entry<Path, Path> first = moves.entrySet().iterator().next();
        int rewrittenCount = plan.getRewrittenFiles().size();
        String summary = (moves.size() > 1
                        ? "Moved " + moves.size() + " files"
                        : "Moved " + first.getKey().getFileName() + " to "
                                + FileNames.relativizeFromFile(first.getKey(), first.getValue()))
                + (rewrittenCount == 0 ? "" : ", and updated " + TextFormatting.formatCount(rewrittenCount, "file"));
        if (plan.getWarnings().isEmpty()) {
            editor.getStatus().showMessage(summary);
        } else {
            editor.getStatus().showWarning(summary + "; " + String.join("; ", plan.getWarnings()));
        }
    }
}
