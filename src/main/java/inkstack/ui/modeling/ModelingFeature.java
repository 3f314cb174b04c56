package inkstack.ui.modeling;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.modeling.solid.DrawnView;
import inkstack.modeling.solid.DrawnViews;
import inkstack.operation.stack.SolidOperations;
import inkstack.ui.files.FileOpener;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.Workbench;
import java.util.List;

/** Installs the commands that make a stack from drawings or a model, the Solid panel, and the export of a scene as a mesh. */
public final class ModelingFeature {
    private static final int MENU_GROUP = 10;
    private static final int EXPORT_MENU_GROUP = 90;

    private ModelingFeature() {}

    public static void install(SceneWorkspace scenes, FileOpener opener) {
        Workbench workbench = scenes.getWorkbench();
        Editor editor = workbench.getEditor();
        MenuPosition position = MenuPosition.Menu.STACK.getGroupPosition(MENU_GROUP);
        MenuPosition importPosition =
                MenuPosition.Menu.STACK.getSubmenuPosition(MENU_GROUP, "Import").withOrder(2);
        editor.getCommands()
                .add(
                        Command.of(
                                        "stack.new-views",
                                        "New Side, Front and Top Views…",
                                        () -> ViewSheetDialogs.createBlankSheet(workbench))
                                .allowWithoutDocument()
                                .setMenuPosition(position),
                        Command.of("stack.import-views", "Import Views…", () -> ViewSheetDialogs.importSheet(workbench))
                                .setKeywords(List.of("side", "front", "top"))
                                .allowWithoutDocument()
                                .setMenuPosition(importPosition),
                        OperationRunner.createCommand(
                                        SolidOperations.FROM_VIEWS,
                                        document -> SolidDialogs.openSolid(editor, document, DrawnViews::buildStack))
                                .setMenuPosition(position),
                        OperationRunner.createDialogCommand(
                                        SolidOperations.FROM_DRAWING,
                                        document -> SolidDialogs.convertDrawing(workbench, document))
                                .setMenuPosition(position),
                        Command.of("stack.import-model", "Import 3D Model…", () -> SolidDialogs.chooseModel(workbench))
                                .setKeywords(List.of("obj", "gltf", "glb", "mesh", "voxelize"))
                                .allowWithoutDocument()
                                .setMenuPosition(importPosition),
                        scenes.createCommand(
                                        "scene.export-model",
                                        "Export Scene as 3D Model…",
                                        _ -> true,
                                        view -> SceneMeshExport.exportScene(scenes, view.getDocument()))
                                .setKeywords(List.of("obj", "gltf", "glb", "mesh"))
                                .setMenuPosition(MenuPosition.Menu.SCENE.getGroupPosition(EXPORT_MENU_GROUP)));
        opener.setModelImporter(file -> SolidDialogs.importModel(workbench, file));
        Workbench.DockedPanel panel =
                workbench.addDockedPanel(Workbench.DockPosition.RIGHT_TOP, "Solid", () -> new SolidPanel(editor));
        editor.watchValue(() -> DrawnViews.definesSolid(editor.getSprite()), hasViews -> {
            panel.setAvailable(hasViews);
            // Layers named Front and Top may as well be parts of a character.
            if (hasViews && DrawnViews.findViews(editor.getSprite()).contains(DrawnView.SIDE)) {
                panel.reveal();
            }
        });
    }
}
