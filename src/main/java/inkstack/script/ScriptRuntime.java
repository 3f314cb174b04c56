package inkstack.script;

import inkstack.io.core.AtomicFile;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.api.ScriptApi;
import inkstack.script.lua.LuaCallback;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaState;
import inkstack.script.lua.LuaTable;
import inkstack.script.lua.ScriptException;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptHost;
import inkstack.script.session.ScriptSession;
import inkstack.style.StyleLockValidator;
import inkstack.util.ClasspathResources;
import inkstack.util.ObjectIdentity;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sandboxed Lua state with the scripting API. It lives until it is closed, so dialogs and plugins can keep
 * callbacks. Use it on one thread at a time, never the event thread; only {@link #cancel} is thread-safe.
 *
 * <p>Each outermost {@code run} or {@link #call} is atomic: afterwards every {@link ScriptDocument} of the session holds
 * one resulting snapshot, or, if it threw {@link ScriptException}, the snapshot that it had before.
 *
 * <p>To extend the API, register Java functions with {@link #getFunctions}, and then pass a Lua module that wraps them
 * to {@link #loadModule}. {@code bootstrap.lua} describes what a module sees.
 */
public final class ScriptRuntime implements AutoCloseable {
    private final ScriptSession session;
    private final LuaState state = new LuaState();
    private final LuaTable entryPoints;
    private volatile @Nullable String abortReason;
    private int callDepth;

    public ScriptRuntime(ScriptHost host, ScriptSession session) {
        this.session = session;
        state.addFunction("getAbortReason", _ -> abortReason);
        state.addProcedure("abort", arguments -> abortReason = arguments.getString(1));
        state.addFunction("getMemoryLimit", _ -> host.getMemoryLimitBytes());
        state.addFunction("readModule", arguments -> readModule(arguments.getString(1)));
        ScriptApi.register(state, host, session, () -> abortReason != null);
        entryPoints = state.runChunk("=[api]bootstrap", readModule("bootstrap")).getTable(1);
    }

    private static byte[] readModule(String name) {
        return ClasspathResources.readBytes(ScriptRuntime.class, name + ".lua");
    }

    public LuaFunctions getFunctions() {
        return state;
    }

    /** Runs trusted Lua source as a module, which others can then import by {@code name}. */
    public void loadModule(String name, String source) {
        state.call(entryPoints.getCallback("loadModule"), name, source);
    }

    /**
     * Runs a script. Reading {@code file} itself needs no permission.
     *
     * @param parameters the content of {@code app.params}
     */
    public void runFile(Path file, Map<String, String> parameters) {
        call(entryPoints.getCallback("runFile"), file.toAbsolutePath().toString(), AtomicFile.read(file), parameters);
    }

    /** Runs untrusted source, such as a line of a console, and returns its results as text. Errors start with {@code name}. */
    public List<String> runSource(String name, String source) {
        return call(entryPoints.getCallback("runSource"), name, source).getList(1, LuaTable::getString);
    }

    /**
     * Calls a Lua function, and returns its results, keyed from 1. A registered function may call this too, as a modal
     * dialog does for its events; such a nested call reverts nothing if it fails.
     */
    public LuaTable call(LuaCallback function, @Nullable Object... arguments) {
        Runnable rollback = callDepth == 0 ? session.createCheckpoint() : () -> {};
        Map<ScriptDocument, DocumentSnapshot> originals = new HashMap<>();
        if (callDepth == 0) {
            session.getDocuments().forEach(document -> originals.put(document, document.getSnapshot()));
        }
        callDepth++;
        try {
            LuaTable results = state.call(
                    entryPoints.getCallback("invoke"),
                    Stream.concat(Stream.of(function), Arrays.stream(arguments)).toArray());
            requireNotAborted();
            originals.forEach(ScriptRuntime::requireStyleLock);
            return results;
        } catch (RuntimeException failure) {
            rollback.run();
            if (callDepth == 1) {
                abortReason = null;
                state.call(entryPoints.getCallback("discardEdits"));
            }
            throw failure;
        } finally {
            callDepth--;
        }
    }

    private void requireNotAborted() {
        String reason = abortReason;
        if (reason != null) {
            throw new ScriptException(reason);
        }
    }

    private static void requireStyleLock(ScriptDocument document, DocumentSnapshot original) {
        if (!ObjectIdentity.isSame(original.sprite(), document.getSprite())) {
            new StyleLockValidator()
                    .findViolationInAnyFrame(
                            original.sprite(),
                            document.getSprite(),
                            document.getSnapshot().frame())
                    .ifPresent(message -> {
                        throw new ScriptException(message);
                    });
        }
    }

    /** Lets Lua collect {@code function}, which must not be called again. */
    public void release(LuaCallback function) {
        state.release(function);
    }

    /** Makes the running call fail, or the next one if none is running. The script cannot catch the error. */
    public void cancel() {
        abortReason = "the script was cancelled";
    }

    /** Returns whether the running call was cancelled or exceeded a limit, so that every nested call fails. */
    public boolean isAborted() {
        return abortReason != null;
    }

    /** Frees the Lua state. No call may be running. */
    @Override
    public void close() {
        state.close();
    }
}
