package inkstack.ui.sprite;

import static inkstack.editor.MenuPosition.Menu.SPRITE;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.WIDTH;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.canvas.CanvasOperations;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.ui.widgets.Workbench;
import inkstack.util.NameSuffixes;
import java.util.List;

/** Installs the commands of the Sprite menu that edit the canvas, regions and poses. */
public final class SpriteFeature {
    private SpriteFeature() {}

    public static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        editor.getCommands()
                .add(
                        OperationRunner.createDialogCommand(
                                        CanvasOperations.RESIZE, document -> resizeCanvas(workbench, document))
                                .setShortcuts("C")
                                .setMenuPosition(SPRITE.getGroupPosition(10)),
                        OperationRunner.createDialogCommand(
                                        CanvasOperations.SCALE, document -> resizeSprite(workbench, document))
                                .setShortcuts("ctrl alt I")
                                .setMenuPosition(SPRITE.getGroupPosition(10)),
                        OperationRunner.createCommand(editor, CanvasOperations.CROP)
                                .setMenuPosition(SPRITE.getGroupPosition(10)),
                        OperationRunner.createCommand(editor, CanvasOperations.TRIM)
                                .setMenuPosition(SPRITE.getGroupPosition(10)));
        for (Operation operation : List.of(
                CanvasOperations.ROTATE_CLOCKWISE,
                CanvasOperations.ROTATE_COUNTERCLOCKWISE,
                CanvasOperations.ROTATE_180,
                CanvasOperations.FLIP_HORIZONTAL,
                CanvasOperations.FLIP_VERTICAL)) {
            editor.getCommands()
                    .add(OperationRunner.createCommand(editor, operation).setMenuPosition(SPRITE.getGroupPosition(20)));
        }
        editor.getCommands()
                .add(Command.of("sprite.poses", PoseTableDialog.TITLE + "…", document -> editPoses(workbench, document))
                        .setKeywords(List.of("direction", "idle", "walk", "jump", "forward"))
                        .setMenuPosition(SPRITE.getGroupPosition(30)));
        editor.getCommands()
                .add(Command.of("sprite.duplicate", "Duplicate Sprite", document -> duplicateSprite(editor, document))
                        .setMenuPosition(SPRITE.getGroupPosition(10)));
        RegionCommands.install(workbench);
        ReferenceImage.install(workbench);
    }

    private static void editPoses(Workbench workbench, EditorDocument document) {
        new PoseTableDialog(document.getSprite())
                .showDialog(workbench.getWindow())
                .filter(table -> !table.equals(document.getSprite().getSetting(PoseTable.SETTING)))
                .ifPresent(table -> document.editSprite(
                        PoseTableDialog.TITLE, sprite -> sprite.withSetting(PoseTable.SETTING, table)));
    }

    private static void resizeCanvas(Workbench workbench, EditorDocument document) {
        CanvasSizeDialog.showDialog(workbench.getWindow(), workbench.getEditor(), document.getSprite())
                .ifPresent(bounds -> OperationRunner.run(
                        workbench.getEditor(), document, CanvasOperations.withBounds(CanvasOperations.RESIZE, bounds)));
    }

    private static void resizeSprite(Workbench workbench, EditorDocument document) {
        SpriteSizeDialog.showDialog(workbench.getWindow(), document.getSprite())
                .ifPresent(size -> OperationRunner.run(
                        workbench.getEditor(),
                        document,
                        CanvasOperations.SCALE.with(WIDTH, size.width()).with(HEIGHT, size.height())));
    }

    /** Opens an unsaved copy that has no file, at the same cel. */
    private static void duplicateSprite(Editor editor, EditorDocument document) {
        document.commitTransaction();
        String name = NameSuffixes.makeUnique(
                document.getBaseName() + " copy",
                editor.getDocuments().stream().map(EditorDocument::getName).toList());
        EditorDocument copy = new EditorDocument(name, document.getSprite());
        copy.selectCel(document.getSnapshot().layerId(), document.getSnapshot().frame());
        editor.openDocument(copy).markUnsaved();
    }
}
