package inkstack.script.lua;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;
import party.iroiro.luajava.lua54.Lua54Consts;

/**
 * A Lua 5.4 interpreter with the standard libraries except {@code package} and {@code io}. Its globals are
 * unrestricted, so only trusted modules may see them. Not thread-safe.
 */
public final class LuaState implements LuaFunctions, AutoCloseable {
    private final LimitedAllocator allocator = new LimitedAllocator();
    private final Lua mainThread = new Lua54();

    /** The Lua thread whose call into Java is running; a nested call into Lua uses its stack. */
    private Lua currentThread = mainThread;

    /** Defines {@code native.setAllocationLimit(heapBytes, limitBytes)}; see {@link LimitedAllocator}. */
    public LuaState() {
        for (String library : List.of("_G", "coroutine", "string", "table", "utf8", "math", "os", "debug")) {
            mainThread.openLibrary(library);
        }
        mainThread.pushNil();
        mainThread.setGlobal("java");
        mainThread.newTable();
        mainThread.setGlobal("native");
        addProcedure(
                "setAllocationLimit",
                arguments -> allocator.install(
                        mainThread.getPointer(), (long) arguments.getDouble(1), (long) arguments.getDouble(2)));
    }

    @Override
    public void addFunction(String name, Implementation implementation) {
        currentThread.getGlobal("native");
        currentThread.push((JFunction) lua -> callImplementation(lua, implementation));
        currentThread.setField(-2, name);
        currentThread.pop(1);
    }

    /** Returns the result count, or -1 to raise the message on the stack. The library would expose an exception to Lua. */
    private int callImplementation(Lua lua, Implementation implementation) {
        Lua previousThread = currentThread;
        currentThread = lua;
        boolean wasEnforced = allocator.setEnforced(false);
        try {
            LuaStack.pushValue(lua, implementation.call(LuaStack.readValues(lua, 1)));
            return 1;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            lua.setTop(0);
            LuaStack.pushValue(
                    lua,
                    failure instanceof OutOfMemoryError
                            ? "not enough memory"
                            : Objects.requireNonNullElseGet(failure.getMessage(), failure::toString));
            return -1;
        } finally {
            currentThread = previousThread;
            allocator.setEnforced(wasEnforced);
        }
    }

    /** Runs trusted source code, and returns its results. */
    public LuaTable runChunk(String name, byte[] source) {
        LuaStack.pushChunk(currentThread, source, source.length, name);
        return callTop();
    }

    /**
     * Calls {@code function}, and returns its results, keyed from 1.
     *
     * @throws ScriptException if it raises an error
     */
    public LuaTable call(LuaCallback function, @Nullable Object... arguments) {
        LuaStack.pushValue(currentThread, function);
        return callTop(arguments);
    }

    private LuaTable callTop(@Nullable Object... arguments) {
        Lua lua = currentThread;
        int functionIndex = lua.getTop();
        try {
            for (Object argument : arguments) {
                LuaStack.pushValue(lua, argument);
            }
            // Lua.pCall would decode the message as modified UTF-8.
            allocator.setEnforced(true);
            int status = lua.getLuaNatives().lua_pcall(lua.getPointer(), arguments.length, -1, 0);
            allocator.setEnforced(false);
            if (status == Lua54Consts.LUA_ERRMEM) {
                // Lua calls no message handler for this error, so its position is unknown.
                throw new ScriptException(
                        "the script exceeded the memory limit of " + (allocator.getLimitBytes() >> 20) + " MiB");
            }
            if (status != 0) {
                throw new ScriptException(new String(LuaStack.readBytes(lua, -1), StandardCharsets.UTF_8));
            }
            return LuaStack.readValues(lua, functionIndex);
        } finally {
            lua.setTop(functionIndex - 1);
        }
    }

    /** Lets Lua collect {@code function}, which must not be called again. */
    public void release(LuaCallback function) {
        currentThread.unref(function.reference());
    }

    @Override
    public void close() {
        mainThread.close();
        allocator.close();
    }
}
