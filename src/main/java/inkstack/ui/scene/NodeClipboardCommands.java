package inkstack.ui.scene;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.SceneDocument;
import inkstack.editor.scene.SceneEdits;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.ui.widgets.ClipboardAccess;
import inkstack.util.TextFormatting;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.util.List;

/** Cuts, copies and pastes nodes. The clipboard holds the text of a scene file, with absolute asset paths. */
final class NodeClipboardCommands {
    private NodeClipboardCommands() {}

    static void install(SceneWorkspace workspace) {
        Editor editor = workspace.getEditor();
        MenuPosition position = MenuPosition.Menu.SCENE.getGroupPosition(15);
        editor.getCommands()
                .add(
                        workspace
                                .createCommand("scene.cut", "Cut Nodes", SceneCommands::hasSelection, view -> {
                                    copyNodes(view.getDocument());
                                    view.getDocument().editSnapshot("Cut", SceneEdits::deleteSelection);
                                })
                                .setShortcuts("ctrl X")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.copy",
                                        "Copy Nodes",
                                        SceneCommands::hasSelection,
                                        view -> editor.getStatus()
                                                .showMessage("Copied "
                                                        + TextFormatting.formatCount(
                                                                copyNodes(view.getDocument()), "node")))
                                .setShortcuts("ctrl C")
                                .setMenuPosition(position),
                        workspace
                                .createCommand(
                                        "scene.paste",
                                        "Paste Nodes",
                                        _ -> true,
                                        view -> pasteNodes(editor, view.getDocument()))
                                .setShortcuts("ctrl V")
                                .setMenuPosition(position));
    }

    /** Returns the number of copied nodes. */
    private static int copyNodes(SceneDocument document) {
        List<SceneNode> nodes = document.getSnapshot().getSelectedNodes();
        ClipboardAccess.writeContent(new StringSelection(SceneFile.format(Scene.EMPTY.addNodes(nodes))));
        return nodes.size();
    }

    /** Adds the nodes at their original positions, and shows their handles. */
    private static void pasteNodes(Editor editor, SceneDocument document) {
        editor.getTasks().submitJob("Reading the clipboard", _ -> readNodes(), nodes -> {
            document.editSnapshot("Paste", snapshot -> SceneEdits.addNodes(snapshot, nodes));
            editor.getCommands().run("scene.tool.select");
            editor.getStatus()
                    .showMessage("Pasted " + TextFormatting.formatCount(nodes.size(), "node")
                            + " in place; F frames the selection");
        });
    }

    private static List<SceneNode> readNodes() {
        return ClipboardAccess.readContent(DataFlavor.stringFlavor)
                .map(String.class::cast)
                .filter(text -> text.contains("\"nodes\""))
                .map(text -> SceneFile.parse(text).getNodes())
                .orElseThrow(() -> new InvalidRequestException("the clipboard contains no scene nodes"));
    }
}
