package inkstack.editor.tools;

import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.Tool;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A tool with its user interface metadata. Its command id is {@code tool.<id>}.
 *
 * @param hint the status bar text that describes its buttons and modifiers
 * @param shortcuts the default shortcuts, in the syntax of {@link Command#setShortcuts}
 * @param availability tests whether the tool is available for a sprite
 */
public record ToolDescriptor(
        String id,
        String label,
        String icon,
        String hint,
        Tool tool,
        List<String> shortcuts,
        Set<Trait> traits,
        Predicate<Sprite> availability) {
    /** A tool capability, which determines the options displayed for the tool. */
    public enum Trait {
        BRUSH,
        ERASER,
        /** Reworks existing pixels, with a brush size of its own. */
        EFFECT,
        INK,
        FREEHAND,
        SPRAY,
        FILLED,
        FLOOD,
        GRADIENT,
        TEXT,
        SYMMETRY,
        SAMPLES,
        SELECTS,
        MOVES,
        PANS,
        /** Alt and Ctrl do not switch temporarily to the eyedropper and move tools. */
        KEEPS_MODIFIERS
    }

    public static ToolDescriptor of(String id, String label, String icon, String hint, Tool tool) {
        return new ToolDescriptor(id, label, icon, hint, tool, List.of(), Set.of(), _ -> true);
    }

    public ToolDescriptor withShortcuts(String... keyStrokes) {
        return new ToolDescriptor(id, label, icon, hint, tool, List.of(keyStrokes), traits, availability);
    }

    public ToolDescriptor withTraits(Trait... newTraits) {
        return new ToolDescriptor(id, label, icon, hint, tool, shortcuts, Set.of(newTraits), availability);
    }

    public ToolDescriptor withAvailability(Predicate<Sprite> condition) {
        return new ToolDescriptor(id, label, icon, hint, tool, shortcuts, traits, condition);
    }

    public boolean hasTrait(Trait trait) {
        return traits.contains(trait);
    }

    public String getCommandId() {
        return "tool." + id;
    }
}
