package inkstack.ui.scene.tools;

import inkstack.editor.Editor;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.editor.scene.tools.AssetCatalog;
import inkstack.editor.scene.tools.SheetSelection;
import inkstack.editor.scene.tools.StampTool;
import inkstack.io.core.FileNames;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.ui.files.FileOpener;
import inkstack.ui.scene.SceneWorkspace;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDragEvent;
import java.awt.dnd.DropTargetDropEvent;
import java.awt.dnd.DropTargetEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Adds the sprites, meshes and sheet selections that are dropped on the viewport. Other files open as they do elsewhere in the window. */
final class ViewportDropTarget extends DropTargetAdapter {
    /** The distance along x between the nodes of one drop. */
    private static final double FILE_SPACING = 2;

    private final SceneWorkspace workspace;
    private final AssetCatalog catalog;
    private final FileOpener opener;

    private ViewportDropTarget(SceneWorkspace workspace, AssetCatalog catalog, FileOpener opener) {
        this.workspace = workspace;
        this.catalog = catalog;
        this.opener = opener;
    }

    static void install(SceneWorkspace workspace, AssetCatalog catalog, FileOpener opener, JComponent viewport) {
        // With the MOVE action the drag source would delete the file.
        viewport.setDropTarget(
                new DropTarget(viewport, DnDConstants.ACTION_COPY, new ViewportDropTarget(workspace, catalog, opener)));
    }

    @Override
    public void dragEnter(DropTargetDragEvent event) {
        dragOver(event);
    }

    @Override
    public void dragOver(DropTargetDragEvent event) {
        boolean isSelection = event.isDataFlavorSupported(SheetView.SELECTION_FLAVOR);
        if (!isSelection && !event.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            event.rejectDrag();
            return;
        }
        event.acceptDrag(DnDConstants.ACTION_COPY);
        workspace
                .getActiveView()
                .ifPresent(view -> StampTool.showPreview(
                        view,
                        PointerState.ofPixel(event.getLocation().x, event.getLocation().y),
                        catalog.getSelection().get().filter(_ -> isSelection).orElse(null)));
        workspace.repaintOverlays();
    }

    @Override
    public void dragExit(DropTargetEvent event) {
        workspace.clearGuides();
    }

    @Override
    public void drop(DropTargetDropEvent event) {
        workspace.clearGuides();
        event.acceptDrop(DnDConstants.ACTION_COPY);
        SceneView view = workspace.getActiveView().orElseThrow();
        Vector3 position = StampTool.findPosition(
                        view, PointerState.ofPixel(event.getLocation().x, event.getLocation().y))
                .orElse(view.getCamera().target());
        try {
            if (event.isDataFlavorSupported(SheetView.SELECTION_FLAVOR)) {
                addSelection(view, catalog.requireSelection(), position);
            } else if (event.getTransferable().getTransferData(DataFlavor.javaFileListFlavor)
                    instanceof List<?> files) {
                // The drag source blocks until this method returns, so dialogs are deferred.
                SwingUtilities.invokeLater(() -> addFiles(
                        view,
                        files.stream()
                                .map(file ->
                                        ((File) file).toPath().toAbsolutePath().normalize())
                                .toList(),
                        position));
            }
            event.dropComplete(true);
        } catch (IOException | UnsupportedFlavorException _) {
            workspace.getEditor().getStatus().showWarning("cannot read the files from the other program");
            event.dropComplete(false);
        }
        workspace.focusViewport();
    }

    private void addFiles(SceneView view, List<Path> files, Vector3 firstPosition) {
        List<Path> otherFiles = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            Vector3 position = firstPosition.add((index - otherFiles.size()) * FILE_SPACING, 0, 0);
            if (FileNames.getExtension(file).equals("obj")) {
                addNode(
                        view,
                        SceneNode.of(NodeType.MESH)
                                .with(NodeProperties.NAME, FileNames.getBaseName(file))
                                .with(SourceProperties.SOURCE, file.toString())
                                .with(NodeProperties.POSITION, position));
            } else if (AssetCatalog.isSpriteFile(file)) {
                catalog.loadSelection(file, selection -> {
                    catalog.getSelection().set(Optional.of(selection));
                    catalog.addFiles(List.of(file));
                    addSelection(view, selection, position);
                });
            } else {
                otherFiles.add(file);
            }
        }
        if (!otherFiles.isEmpty()) {
            opener.openFiles(otherFiles);
        }
    }

    private void addSelection(SceneView view, SheetSelection selection, Vector3 position) {
        addNode(view, selection.createNode(position, view.getDocument().getScene()));
    }

    /** Selects the new node and the selection tool, so that it can be adjusted at once. */
    private void addNode(SceneView view, SceneNode node) {
        Editor editor = workspace.getEditor();
        editor.getStatus()
                .runReportingErrors(() -> view.getDocument()
                        .editSnapshot(
                                "Add " + node.type().getLabel(),
                                snapshot -> SceneEdits.addNodes(snapshot, List.of(node))));
        editor.getCommands().run("scene.tool.select");
    }
}
