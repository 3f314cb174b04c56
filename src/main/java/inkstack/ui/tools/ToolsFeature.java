package inkstack.ui.tools;

import inkstack.editor.Editor;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.ui.widgets.Workbench;
import java.util.List;

/** Installs the tool bar, tool options, cursors, handles, clipboard commands and filters. */
public final class ToolsFeature {
    private ToolsFeature() {}

    /** Returns the bar to which other features add the options of their tools. */
    public static OptionsBar install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ToolManager toolManager = ToolManager.of(editor);
        SystemClipboard.install(workbench, toolManager);
        FilterCommands.install(workbench);
        SelectionDialogs.install(workbench, toolManager);
        workbench.setStripContent(Workbench.Strip.TOOLS, () -> ToolBar.of(toolManager));
        OptionsBar optionsBar = new OptionsBar(toolManager);
        BrushLibraryMenu.install(workbench, toolManager, optionsBar);
        optionsBar.addGroup(
                tool -> tool.hasTrait(ToolDescriptor.Trait.FREEHAND) || tool.hasTrait(ToolDescriptor.Trait.SPRAY),
                () -> List.of(DynamicsPopup.createButton(toolManager)));
        workbench.setStripContent(Workbench.Strip.OPTIONS, optionsBar::buildComponent);
        ToolCursor.install(workbench, toolManager);
        SelectionOverlay.install(workbench, toolManager);
        SymmetryAxisOverlay.install(workbench, toolManager);
        return optionsBar;
    }
}
