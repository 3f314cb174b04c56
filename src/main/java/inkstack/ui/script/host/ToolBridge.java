package inkstack.ui.script.host;

import inkstack.color.Palette;
import inkstack.editor.ActiveColor;
import inkstack.editor.Editor;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.script.session.ScriptSession;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Copies the active colors and tool between the editor and a script's session. Confined to the event thread. */
final class ToolBridge {
    /** The tools whose ids differ in scripts. */
    private static final Map<String, String> SCRIPT_IDS_BY_TOOL_ID = Map.of(
            "bucket", "paint_bucket",
            "marquee", "rectangular_marquee",
            "oval-marquee", "elliptical_marquee",
            "polygon-lasso", "polygonal_lasso",
            "wand", "magic_wand");

    private final Editor editor;
    private final ScriptSession session;

    // The session's values when they were last copied, so that only the script's changes are published.
    private ScriptSession.PaintColor foreground;
    private ScriptSession.PaintColor background;
    private String toolId;

    ToolBridge(Editor editor, ScriptSession session) {
        this.editor = editor;
        this.session = session;
        foreground = session.getForeground();
        background = session.getBackground();
        toolId = session.getToolId();
    }

    void loadState() {
        foreground = toPaintColor(editor.getForegroundColor());
        background = toPaintColor(editor.getBackgroundColor());
        toolId = getScriptId(ToolManager.of(editor).getSelectedTool().get());
        session.setForeground(foreground);
        session.setBackground(background);
        session.setToolId(toolId);
        session.setSelectedColors(PaletteEditController.getSelectedIndices(editor.getDocument()));
    }

    void publishState(Palette palette) {
        if (!session.getForeground().equals(foreground)) {
            foreground = session.getForeground();
            applyColor(foreground, editor.getForegroundColor(), palette);
        }
        if (!session.getBackground().equals(background)) {
            background = session.getBackground();
            applyColor(background, editor.getBackgroundColor(), palette);
        }
        if (!session.getToolId().equals(toolId)) {
            toolId = session.getToolId();
            ToolManager tools = ToolManager.of(editor);
            tools.getDescriptors().get().stream()
                    .filter(tool -> getScriptId(tool).equals(toolId.replace("filled_", "")))
                    .forEach(tool -> tools.selectTool(tool.id()));
        }
    }

    private static String getScriptId(ToolDescriptor tool) {
        return SCRIPT_IDS_BY_TOOL_ID.getOrDefault(tool.id(), tool.id());
    }

    private ScriptSession.PaintColor toPaintColor(ActiveColor color) {
        Palette palette = editor.getSprite().palette();
        int index = Math.min(color.getIndex().get(), palette.size() - 1);
        OptionalInt mixedColor = color.getMixedColor().get();
        return new ScriptSession.PaintColor(mixedColor.orElse(palette.get(index)), mixedColor.isPresent() ? -1 : index);
    }

    private void applyColor(ScriptSession.PaintColor color, ActiveColor target, Palette palette) {
        // An entry that the script has added is not in the editor's palette yet.
        int entryCount = Math.min(palette.size(), editor.getSprite().palette().size());
        IntStream.concat(
                        IntStream.of(color.index()),
                        IntStream.range(0, entryCount).filter(index -> palette.get(index) == color.argb()))
                .filter(index -> index >= 0 && index < entryCount)
                .findFirst()
                .ifPresentOrElse(
                        target::selectIndex, () -> target.getMixedColor().set(OptionalInt.of(color.argb())));
    }
}
