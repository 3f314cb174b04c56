package inkstack.script.api;

import inkstack.document.SpriteLimits;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import java.util.HashMap;
import java.util.Map;

/** Selections. A reference has the field {@code sprite}, {@code mask} (the id of a detached mask) or {@code bounds}. */
final class SelectionFunctions {
    private final ScriptSession session;
    private final Map<Integer, Mask> masksById = new HashMap<>();

    SelectionFunctions(ScriptSession session) {
        this.session = session;
    }

    void register(LuaFunctions functions) {
        functions.addFunction(
                "getSelectionBounds",
                arguments -> getMask(arguments.getTable(1)).getBounds());
        functions.addFunction(
                "isSelected",
                arguments -> getMask(arguments.getTable(1)).contains(arguments.getInt(2), arguments.getInt(3)));
        functions.addProcedure(
                "combineSelection",
                arguments -> setMask(
                        arguments.getTable(1),
                        combineMasks(
                                getMask(arguments.getTable(1)), getMask(arguments.getTable(2)), arguments.getInt(3))));
        functions.addProcedure(
                "translateSelection",
                arguments -> setMask(
                        arguments.getTable(1),
                        getMask(arguments.getTable(1)).translate(arguments.getInt(2), arguments.getInt(3))));
        functions.addProcedure("releaseMask", arguments -> masksById.remove(arguments.getInt(1)));
    }

    /** {@code mode} is a {@code SelectionMode} constant. */
    static Mask combineMasks(Mask current, Mask operand, int mode) {
        return switch (DocumentFunctions.requireRange("selection mode", mode, 0, 3)) {
            case 0 -> operand;
            case 1 -> current.union(operand);
            case 2 -> current.subtract(operand);
            default -> current.intersect(operand);
        };
    }

    private Mask getMask(LuaTable reference) {
        if (reference.has("sprite")) {
            return session.getDocument(reference.getInt("sprite")).getSnapshot().selection();
        }
        if (reference.has("mask")) {
            return masksById.getOrDefault(reference.getInt("mask"), Mask.EMPTY);
        }
        Rect bounds = reference.getRect("bounds");
        if (bounds.isEmpty()) {
            return Mask.EMPTY;
        }
        SpriteLimits.requireSize(bounds.width(), bounds.height());
        return Mask.of(bounds);
    }

    private void setMask(LuaTable reference, Mask mask) {
        if (reference.has("sprite")) {
            ScriptDocument document = session.getDocument(reference.getInt("sprite"));
            document.editSnapshot(document.getSnapshot().withSelection(mask));
        } else {
            masksById.put(reference.getInt("mask"), mask);
        }
    }
}
