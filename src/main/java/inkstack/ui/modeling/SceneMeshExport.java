package inkstack.ui.modeling;

import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.SaveService;
import inkstack.editor.scene.LiveAssetLibrary;
import inkstack.editor.scene.SceneAssets;
import inkstack.export.OutputTransaction;
import inkstack.export.mesh.MeshExporter;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.util.TextFormatting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Exports a scene document as one GLB or OBJ model, with the unsaved edits of its open sprites. */
final class SceneMeshExport {
    private SceneMeshExport() {}

    static void exportScene(SceneWorkspace scenes, SceneDocument document) {
        Editor editor = scenes.getEditor();
        document.commitTransaction();
        Path scenePath = SaveService.suggestSavePath(document);
        Path suggestedPath = scenePath.resolveSibling(
                String.valueOf(scenePath.getFileName()).replace(SceneFile.EXTENSION, "") + ".glb");
        new NativeFileChooser(
                        scenes.getWorkbench(), "Export Scene as 3D Model", "GLB and OBJ models", List.of("glb", "obj"))
                .showSaveDialog(suggestedPath)
                .ifPresent(file -> {
                    Scene scene = document.getScene();
                    LiveAssetLibrary assets = scenes.getAssets().createLibrary();
                    SceneAssets.Snapshot snapshot = scenes.getAssets().getSnapshot();
                    editor.getTasks()
                            .submitJob(
                                    "Exporting " + file.getFileName(),
                                    _ -> {
                                        assets.synchronize(snapshot);
                                        SceneWorld world = new SceneWorld(scene, assets.getLibrary());
                                        world.requireValid(scenePath);
                                        List<String> messages =
                                                new ArrayList<>(List.of("Exported " + file.getFileName()));
                                        OutputTransaction.write(
                                                MeshExporter.planSceneOutputs(
                                                        world,
                                                        file,
                                                        warning -> messages.add(TextFormatting.capitalize(warning))),
                                                assets.getLibrary().listPaths().stream()
                                                        .map(Path::of)
                                                        .toList());
                                        return String.join(". ", messages);
                                    },
                                    editor.getStatus()::showMessage);
                });
    }
}
