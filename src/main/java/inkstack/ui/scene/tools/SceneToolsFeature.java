package inkstack.ui.scene.tools;

import inkstack.editor.MenuPosition;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.tools.AssetCatalog;
import inkstack.editor.scene.tools.AssetNodeKind;
import inkstack.editor.scene.tools.CuboidTool;
import inkstack.editor.scene.tools.RoadTool;
import inkstack.editor.scene.tools.StampTool;
import inkstack.editor.scene.tools.TerrainEdits;
import inkstack.editor.scene.tools.TerrainTool;
import inkstack.editor.scene.tools.TileTool;
import inkstack.editor.scene.tools.WallTool;
import inkstack.ui.files.FileOpener;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.Workbench;
import java.util.HashSet;
import java.util.Set;

/** Installs the Assets panel, the drop target of the viewport, and the tools that add nodes, tiles and terrain. */
public final class SceneToolsFeature {
    static final String TEXTURE_CLIFFS_COMMAND_ID = "scene.texture-cliffs";

    private final SceneWorkspace workspace;
    private final AssetCatalog catalog;
    private final StampTool stampTool;
    private final SceneOptionsBar options;

    /** The tools that use the selection of the Assets panel. */
    private final Set<SceneTool> sheetTools = new HashSet<>();

    private SceneToolsFeature(SceneWorkspace workspace) {
        this.workspace = workspace;
        catalog = new AssetCatalog(workspace.getEditor(), workspace.getAssets());
        stampTool = StampTool.forAssets(catalog);
        options = new SceneOptionsBar(workspace, catalog);
    }

    public static void install(SceneWorkspace workspace, FileOpener opener) {
        SceneToolsFeature feature = new SceneToolsFeature(workspace);
        feature.addTools();
        workspace
                .getEditor()
                .getCommands()
                .add(workspace
                        .createCommand(
                                TEXTURE_CLIFFS_COMMAND_ID,
                                "Texture Cliffs",
                                _ -> true,
                                view -> view.getDocument()
                                        .editScene(
                                                "Texture Cliffs",
                                                scene -> TerrainEdits.setCliffTexture(
                                                        scene, feature.catalog.requireSelection())))
                        .setMenuPosition(MenuPosition.Menu.SCENE.getGroupPosition(10)));
        workspace.addToolbarItem(feature.options::createComponent);
        Workbench.DockedPanel assetPanel = workspace
                .getWorkbench()
                .getSceneLayout()
                .addDockedPanel(
                        Workbench.DockPosition.RIGHT_BOTTOM,
                        "Assets",
                        () -> new AssetPanel(workspace, feature.catalog, feature::activateSheetTool).getComponent());
        workspace.getTool().onChange(() -> {
            if (feature.sheetTools.contains(workspace.getTool().get())
                    && feature.catalog.getSelection().get().isEmpty()) {
                assetPanel.reveal();
            }
        });
        workspace.onViewportCreated(
                viewport -> ViewportDropTarget.install(workspace, feature.catalog, opener, viewport));
    }

    private void addTools() {
        addSheetTool("stamp", "Stamp", "scene-stamp", "S", stampTool);
        addSheetTool("pencil", "Tile Pencil", "tool-pencil", "B", new TileTool(catalog, TileTool.Mode.PENCIL));
        addSheetTool(
                "rectangle", "Tile Rectangle", "scene-rectangle", "U", new TileTool(catalog, TileTool.Mode.RECTANGLE));
        addSheetTool("fill", "Tile Fill", "tool-bucket", "G", new TileTool(catalog, TileTool.Mode.FILL));
        workspace.addTool("eraser", "Tile Eraser", "tool-eraser", "E", new TileTool(catalog, TileTool.Mode.ERASER));
        addSheetTool("terrain", "Terrain", "scene-terrain", "T", options.addTool(new TerrainTool()));
        addSheetTool("road", "Road", "scene-road", "D", options.addTool(new RoadTool(catalog)));
        addSheetTool("wall", "Wall", "scene-wall", "W", options.addTool(new WallTool(catalog)));
        addSheetTool("box", "Box", "tile-box", "X", options.addTool(new CuboidTool(catalog, false)));
        addSheetTool("house", "House", "scene-house", "O", options.addTool(new CuboidTool(catalog, true)));
        workspace.addTool("light", "Light", "scene-light", "L", StampTool.forLights());
    }

    private void addSheetTool(String id, String label, String iconName, String shortcut, SceneTool tool) {
        workspace.addTool(id, label, iconName, shortcut, tool);
        sheetTools.add(tool);
    }

    /** Selects the stamp, unless the current tool can use the new selection, which no tile tool can for a character or a stack. */
    private void activateSheetTool() {
        boolean isFigure = catalog.getSelection()
                .get()
                .filter(selection -> selection.nodeKind() == AssetNodeKind.ANIMATION
                        || (selection.isWholeImage() && selection.nodeKind() != AssetNodeKind.FLOOR))
                .isPresent();
        if (isFigure || !sheetTools.contains(workspace.getTool().get())) {
            workspace.getEditor().getCommands().run("scene.tool.stamp");
        }
    }
}
