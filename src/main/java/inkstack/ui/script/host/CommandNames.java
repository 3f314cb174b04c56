package inkstack.ui.script.host;

import inkstack.editor.Command;
import inkstack.script.lua.LuaTable;
import java.util.Map;
import java.util.Optional;

/** Maps between the editor's command ids and Aseprite's command names. */
final class CommandNames {
    /** The commands that {@code beforecommand} and {@code aftercommand} report when the user runs them. */
    private static final Map<String, String> NAMES_BY_ID = Map.ofEntries(
            Map.entry("file.new", "NewFile"),
            Map.entry("file.open", "OpenFile"),
            Map.entry("file.save", "SaveFile"),
            Map.entry("file.save-as", "SaveFileAs"),
            Map.entry("file.close", "CloseFile"),
            Map.entry("file.close-all", "CloseAllFiles"),
            Map.entry("edit.undo", "Undo"),
            Map.entry("edit.redo", "Redo"),
            Map.entry("edit.cut", "Cut"),
            Map.entry("edit.copy", "Copy"),
            Map.entry("edit.copy-merged", "CopyMerged"),
            Map.entry("edit.paste", "Paste"),
            Map.entry("edit.clear", "Clear"),
            Map.entry("layer.new", "NewLayer"),
            Map.entry("layer.delete", "RemoveLayer"),
            Map.entry("layer.duplicate", "DuplicateLayer"),
            Map.entry("layer.merge-down", "MergeDownLayer"),
            Map.entry("frame.new", "NewFrame"),
            Map.entry("frame.delete", "RemoveFrame"));

    private CommandNames() {}

    static Optional<String> findName(Command command) {
        return Optional.ofNullable(NAMES_BY_ID.get(command.getId()));
    }

    /** Returns the id of the command that implements an {@code app.command} entry that needs the window. */
    static Optional<String> findViewCommandId(String name, LuaTable parameters) {
        return Optional.ofNullable(
                switch (name) {
                    case "FitScreen" -> "view.fit";
                    case "ShowGrid" -> "view.grid";
                    case "ShowPixelGrid" -> "view.pixel-grid";
                    case "SnapToGrid" -> "view.snap";
                    case "ShowOnionSkin" -> "frame.onion-skin";
                    case "PlayAnimation" -> "frame.play";
                    case "Zoom" ->
                        switch (parameters.getString("action", "")) {
                            case "in" -> "view.zoom-in";
                            case "out" -> "view.zoom-out";
                            default -> null;
                        };
                    default -> null;
                });
    }
}
