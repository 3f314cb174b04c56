package inkstack.ui.preview;

import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.SaveService;
import inkstack.editor.templates.SampleProject;
import inkstack.export.OutputTransaction;
import inkstack.export.PreviewSceneCopy;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.map.MapSceneBuilder;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import inkstack.util.NameSuffixes;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Registers the commands that pin a scene, and that create one from the current sprite or from the village sample. */
final class PreviewSceneCommands {
    static final String PIN_COMMAND_ID = "scene.pin";
    static final String COPY_COMMAND_ID = "preview.copy-scene";

    private final Workbench workbench;
    private final Editor editor;
    private final PreviewModel preview;

    /** The actions that wait for the first save of a document. */
    private final Map<Document<?>, Consumer<Path>> pendingActions = new HashMap<>();

    private PreviewSceneCommands(Workbench workbench, PreviewModel preview) {
        this.workbench = workbench;
        this.preview = preview;
        editor = workbench.getEditor();
    }

    static void install(Workbench workbench, PreviewModel preview) {
        new PreviewSceneCommands(workbench, preview).addCommands();
    }

    private void addCommands() {
        MenuPosition newScenePosition = MenuPosition.Menu.SCENE.getGroupPosition(5);
        editor.getCommands()
                .add(
                        Command.of(PIN_COMMAND_ID, "Pin in Preview", this::togglePin)
                                .allowAnyDocument()
                                .setIcon("pin")
                                .setEnabledCondition(() -> editor.getActiveDocument() instanceof SceneDocument)
                                .setCheckedCondition(this::isActiveDocumentPinned)
                                .setMenuPosition(MenuPosition.Menu.SCENE.getGroupPosition(50)),
                        Command.of(
                                        "file.new-scene-from-map",
                                        "New Scene from Map",
                                        document -> runWithFile(document, file -> openMapScene(document, file)))
                                .setMenuPosition(newScenePosition),
                        Command.of(
                                        COPY_COMMAND_ID,
                                        "New Scene from Preview…",
                                        document -> runWithFile(document, this::copyPreviewScene))
                                .setKeywords(List.of("copy", "village", "built-in"))
                                .setEnabledCondition(
                                        () -> preview.getPinnedDocument().get().isEmpty())
                                .setMenuPosition(newScenePosition),
                        Command.of("sample.village-scene", "Village: Project with a scene…", this::copySampleProject)
                                .allowWithoutDocument()
                                .setMenuPosition(MenuPosition.Menu.HELP.getSubmenuPosition(20, "Open a Sample")));
        editor.onDocumentSaved(document -> Optional.ofNullable(pendingActions.remove(document))
                .ifPresent(action -> editor.getStatus()
                        .runReportingErrors(() -> findFile(document).ifPresent(action))));
    }

    private boolean isActiveDocumentPinned() {
        return preview.getPinnedDocument()
                .get()
                .filter(editor.getActiveDocument()::equals)
                .isPresent();
    }

    private void togglePin() {
        if (isActiveDocumentPinned()) {
            preview.getPinnedDocument().set(Optional.empty());
        } else if (editor.getActiveDocument() instanceof SceneDocument document) {
            preview.getPinnedDocument().set(Optional.of(document));
            editor.getStatus()
                    .showMessage("The preview now shows " + document.getName() + " in the tab of every sprite");
        }
    }

    private static Optional<Path> findFile(Document<?> document) {
        return DocumentSource.of(document).map(source -> source.path().normalize());
    }

    /** Runs {@code action} with the file of the active {@code document}, which is saved first if it has none. */
    private void runWithFile(EditorDocument document, Consumer<Path> action) {
        findFile(document).ifPresentOrElse(action, () -> {
            if (!Dialogs.showConfirmDialog(
                    workbench.getWindow(),
                    "Save the Sprite",
                    Dialogs.createMessage(
                            "A scene refers to the files of its sprites. Save “" + document.getName() + "” first?"),
                    "Save…")) {
                return;
            }
            editor.getCommands().run("file.save");
            if (SaveService.isSaveInProgress(document)) {
                pendingActions.put(document, action);
            } else {
                findFile(document).ifPresent(action);
            }
        });
    }

    private void openMapScene(EditorDocument mapDocument, Path mapFile) {
        Sprite map = mapDocument.getSprite();
        List<Map.Entry<Path, Sprite>> otherSprites = editor.getDocuments().reversed().stream()
                .filter(document -> !document.equals(mapDocument))
                .flatMap(document -> findFile(document).map(file -> Map.entry(file, document.getSprite())).stream())
                .toList();
        editor.getTasks()
                .submitJob(
                        "Building a scene from " + mapDocument.getName(),
                        _ -> {
                            Scene scene = MapSceneBuilder.buildScene(map, mapFile.toString());
                            return otherSprites.stream()
                                    .filter(entry -> SpriteKind.classify(entry.getValue()) == SpriteKind.CHARACTER)
                                    .findFirst()
                                    .map(entry -> scene.withSlot(
                                            MapSceneBuilder.HERO, entry.getKey().toString()))
                                    .orElse(scene);
                        },
                        scene -> {
                            String name = NameSuffixes.makeUnique(
                                    FileNames.getBaseName(mapFile),
                                    editor.getOpenDocuments().stream()
                                            .map(Document::getName)
                                            .toList());
                            openPinnedScene(new SceneDocument(name, scene)).markUnsaved();
                        });
    }

    private void copyPreviewScene(Path spriteFile) {
        ViewDefinition view = preview.getView();
        PreviewRequestSupplier requestSupplier = preview.createRequestSupplier(view, preview.createLibrary());
        Map<String, Path> spriteFiles = new HashMap<>(Map.of(ViewContext.SUBJECT_PATH, spriteFile));
        preview.getSettings().get().roles().forEach((role, name) -> {
            if (new File(name).isAbsolute()) {
                spriteFiles.put(role.getSourcePath(), Path.of(name));
            }
        });
        List<Path> inputFiles = preview.listInputFiles();
        copyScene(
                spriteFile.resolveSibling(FileNames.getBaseName(spriteFile) + "-" + view.getId() + SceneFile.EXTENSION),
                sceneFile -> {
                    PreviewRequest request = requestSupplier.createCompleteRequest();
                    OutputTransaction.write(
                            PreviewSceneCopy.createOutputs(view, request, spriteFiles, sceneFile), inputFiles);
                });
    }

    private void copySampleProject() {
        new NativeFileChooser(workbench, "Choose Where to Create the Village Project")
                .showOpenDialog()
                .ifPresent(directory -> editor.getTasks()
                        .submitJob(
                                "Creating the village project",
                                _ -> SampleProject.writeProject(directory),
                                sceneFile -> editor.getTasks()
                                        .submitJob(
                                                "Opening " + sceneFile.getFileName(),
                                                _ -> LoadedScene.read(sceneFile),
                                                loaded -> {
                                                    editor.getProjectDirectory()
                                                            .set(Optional.ofNullable(sceneFile.getParent()));
                                                    openPinnedScene(loaded.toDocument());
                                                })));
    }

    /** Prompts for a scene file, passes it to {@code sceneWriter} on a background thread, and opens the result. */
    private void copyScene(Path suggestedPath, Consumer<Path> sceneWriter) {
        new NativeFileChooser(workbench, "New Scene from Preview", "Scenes", List.of(SceneFile.EXTENSION.substring(1)))
                .showSaveDialog(suggestedPath)
                .ifPresent(sceneFile -> {
                    new SaveService(editor).requireNotOpen(sceneFile);
                    editor.getTasks()
                            .submitJob(
                                    "Copying the scene to " + sceneFile.getFileName(),
                                    _ -> {
                                        sceneWriter.accept(sceneFile);
                                        return LoadedScene.read(sceneFile);
                                    },
                                    loaded -> openPinnedScene(loaded.toDocument()));
                });
    }

    private SceneDocument openPinnedScene(SceneDocument document) {
        preview.getPinnedDocument().set(Optional.of(editor.openDocument(document)));
        return document;
    }
}
