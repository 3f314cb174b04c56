package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Registers functions whose first argument is the id of a document. */
record DocumentFunctions(LuaFunctions functions, ScriptSession session) {
    @FunctionalInterface
    interface Implementation {
        @Nullable
        Object call(ScriptDocument document, LuaTable arguments);
    }

    void addFunction(String name, Implementation implementation) {
        functions.addFunction(
                name, arguments -> implementation.call(session.getDocument(arguments.getInt(1)), arguments));
    }

    void addProcedure(String name, BiConsumer<ScriptDocument, LuaTable> procedure) {
        functions.addProcedure(
                name, arguments -> procedure.accept(session.getDocument(arguments.getInt(1)), arguments));
    }

    /** Registers a function that replaces the sprite with the result of {@code edit}, as one undo step. */
    void addEdit(String name, BiFunction<ScriptDocument, LuaTable, Sprite> edit) {
        addProcedure(name, (document, arguments) -> document.editSprite(edit.apply(document, arguments)));
    }

    /** Converts a frame number, from 1, to an index. Throws {@link InvalidRequestException} if there is no such frame. */
    static int toFrameIndex(Sprite sprite, int frameNumber) {
        return requireRange("frame number", frameNumber, 1, sprite.getFrameCount()) - 1;
    }

    /** Returns {@code value}. Throws {@link InvalidRequestException} unless it is from {@code min} to {@code max}. */
    static int requireRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InvalidRequestException(name + " is " + value + "; expected " + min + " to " + max);
        }
        return value;
    }

    static Layer requireLayer(Sprite sprite, int layerId) {
        return sprite.findLayer(layerId).orElseThrow(() -> new InvalidRequestException("the layer was deleted"));
    }

    /** Returns a copy of {@code list} that {@code edit} has modified. */
    static <T> List<T> editList(List<T> list, Consumer<List<T>> edit) {
        List<T> copy = new ArrayList<>(list);
        edit.accept(copy);
        return copy;
    }
}
