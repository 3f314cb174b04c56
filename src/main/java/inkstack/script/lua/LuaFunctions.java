package inkstack.script.lua;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Registers Java functions in the {@code native} table, which only the API's own Lua modules can reach. */
public interface LuaFunctions {
    /** A Java function that Lua calls. An exception becomes a Lua error with the same message. */
    @FunctionalInterface
    interface Implementation {
        /**
         * Computes the result: null, a Boolean, Number, String, {@code byte[]} (a Lua string), {@code int[]},
         * {@link Point}, {@link Rect}, {@link LuaCallback} or {@link LuaTable}, or a List or Map of those.
         *
         * @param arguments keyed by position, from 1
         */
        @Nullable
        Object call(LuaTable arguments);
    }

    /** Defines {@code native[name]}, replacing any earlier definition. */
    void addFunction(String name, Implementation implementation);

    /** Like {@link #addFunction}, for a function whose result is nil. */
    default void addProcedure(String name, Consumer<LuaTable> procedure) {
        addFunction(name, arguments -> {
            procedure.accept(arguments);
            return null;
        });
    }
}
