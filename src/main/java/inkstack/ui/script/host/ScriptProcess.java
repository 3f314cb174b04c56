package inkstack.ui.script.host;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.files.DocumentSource;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.ScriptRuntime;
import inkstack.script.lua.LuaCallback;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.ScriptException;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import inkstack.ui.script.dialog.DialogFunctions;
import inkstack.ui.script.dialog.ScriptContext;
import inkstack.ui.script.dialog.ScriptEvent;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * One script in the window: a Lua state on its own thread, which lives while the script has a dialog, a timer or a
 * listener. Each outermost call is one undo step, or changes nothing if it fails. Unless noted, call the methods on the
 * event thread.
 */
public final class ScriptProcess implements ScriptContext {
    private static final int STACK_BYTES = 16 << 20;
    private static final int MONITOR_INTERVAL_MILLIS = 200;
    private static final Duration SLOW_CALL_DURATION = Duration.ofMillis(400);
    private static final Duration BUSY_RETRY_INTERVAL = Duration.ofMillis(20);

    /** From this many modal dialogs in one call, each offers to stop the script, which may be in an endless loop. */
    private static final int MAX_PLAIN_MODAL_COUNT = 3;

    private final Workbench workbench;
    private final ScriptIdentity identity;
    private final ScriptOutput output;
    private final boolean isResident;
    private final ScriptSession session = new ScriptSession();
    private final CallQueue queue = new CallQueue();
    private final DocumentBridge bridge;
    private final ScriptPermissions permissions;
    private final WindowScriptHost host;
    private final DialogFunctions dialogs = new DialogFunctions(this);
    private final EventSources eventSources;
    private final ObservableProperty<Boolean> stopOffered = new ObservableProperty<>(false);
    private final Signal endSignal = new Signal();
    private final Timer monitorTimer = new Timer(MONITOR_INTERVAL_MILLIS, _ -> updateStopControls());
    private final AtomicInteger modalCount = new AtomicInteger();
    private Signal.@Nullable Subscription statusBarTask;
    private volatile @Nullable ScriptRuntime runtime;
    private volatile boolean isStopped;

    /** The time at which the script last began to compute; null while it waits for the user. */
    private volatile @Nullable Long busyStartNanos;

    /** Confined to the script's thread. */
    private @Nullable LuaCallback dispatcher;

    /** A resident process, such as an extension or the console, lives until it is stopped. */
    public ScriptProcess(Workbench workbench, ScriptIdentity identity, ScriptOutput output, boolean isResident) {
        this.workbench = workbench;
        this.identity = identity;
        this.output = output;
        this.isResident = isResident;
        Editor editor = workbench.getEditor();
        bridge = new DocumentBridge(editor, session, identity.title(), message -> output.appendWarning(message + "\n"));
        permissions = new ScriptPermissions(
                this, identity, editor.getProjectDirectory().get());
        host = new WindowScriptHost(this, bridge, permissions, output, findWorkingDirectory(editor, identity));
        eventSources = new EventSources(this);
    }

    private static Path findWorkingDirectory(Editor editor, ScriptIdentity identity) {
        return editor.getProjectDirectory()
                .get()
                .or(() -> DocumentSource.of(editor.getActiveDocument())
                        .map(DocumentSource::path)
                        .or(() -> identity.files().stream().findFirst())
                        .map(file -> file.resolveSibling("")))
                .orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    /** Starts the thread with {@code firstCall}. If that fails, the process ends. */
    public void start(Consumer<ScriptRuntime> firstCall) {
        monitorTimer.start();
        Thread.ofPlatform()
                .name("Script " + identity.title())
                .daemon()
                .stackSize(STACK_BYTES)
                .start(() -> runCalls(new CallQueue.Call(firstCall, true, null, () -> {})));
    }

    /** Queues {@code body}, which runs on the script's thread. {@code completion} follows on the event thread. */
    public void postCall(Consumer<ScriptRuntime> body, Runnable completion) {
        queue.add(new CallQueue.Call(body, true, null, completion));
    }

    @Override
    public void postEvent(ScriptEvent event) {
        queue.add(new CallQueue.Call(
                currentRuntime -> dispatchEvent(currentRuntime, event),
                event.kind() != ScriptEvent.Kind.NOTIFICATION,
                event.kind() == ScriptEvent.Kind.ACTION ? null : List.of(event.targetId(), event.name()),
                () -> {}));
    }

    /** Queues an event that locks nothing and is never replaced. {@code resultHandler} learns if Lua returned true. */
    void postQuery(ScriptEvent event, Consumer<Boolean> resultHandler) {
        AtomicBoolean result = new AtomicBoolean();
        queue.add(new CallQueue.Call(
                currentRuntime -> result.set(dispatchEvent(currentRuntime, event)),
                false,
                null,
                () -> resultHandler.accept(result.get())));
    }

    private boolean dispatchEvent(ScriptRuntime currentRuntime, ScriptEvent event) {
        return currentRuntime
                .call(Objects.requireNonNull(dispatcher), event.targetId(), event.name(), event.fields())
                .getBoolean(1);
    }

    private void runCalls(CallQueue.Call firstCall) {
        try (ScriptRuntime newRuntime = new ScriptRuntime(host, session)) {
            runtime = newRuntime;
            permissions.loadGrants();
            LuaFunctions functions = newRuntime.getFunctions();
            functions.addProcedure("setDispatcher", arguments -> dispatcher = arguments.getCallback(1));
            functions.addFunction("isRestoredFromHistory", _ -> bridge.isRestoredFromHistory());
            dialogs.register(functions);
            eventSources.register(functions);
            ViewFunctions.register(functions, this);
            newRuntime.loadModule("host", "import 'window'");
            if (runOutermostCall(newRuntime, firstCall)) {
                while (isResident || dialogs.hasOpenDialog() || eventSources.isActive() || !queue.isEmpty()) {
                    runOutermostCall(newRuntime, queue.take());
                }
            }
        } catch (CancellationException _) {
            // The method stop has restored the documents.
        } catch (InvalidRequestException failure) {
            reportFailure(failure);
        } finally {
            SwingUtilities.invokeLater(this::end);
        }
    }

    /** Returns whether the call succeeded. */
    private boolean runOutermostCall(ScriptRuntime currentRuntime, CallQueue.Call call) {
        modalCount.set(0);
        busyStartNanos = System.nanoTime();
        try {
            while (!callOnEventThread(() -> bridge.beginCall(call.locks()))) {
                LockSupport.parkNanos(BUSY_RETRY_INTERVAL.toNanos());
            }
            call.body().accept(currentRuntime);
            bridge.readSources();
            runOnEventThread(bridge::commitCall);
            return true;
        } catch (InvalidRequestException failure) {
            bridge.readSources();
            runOnEventThread(bridge::revertCall);
            reportFailure(failure);
            return false;
        } finally {
            busyStartNanos = null;
            SwingUtilities.invokeLater(call.completion());
        }
    }

    @Override
    public void handleEventsUntil(BooleanSupplier condition) {
        ScriptRuntime currentRuntime = Objects.requireNonNull(runtime);
        modalCount.incrementAndGet();
        while (!condition.getAsBoolean()) {
            host.refresh();
            busyStartNanos = null;
            CallQueue.Call call = queue.take();
            busyStartNanos = System.nanoTime();
            runNestedCall(currentRuntime, call);
        }
    }

    private void runNestedCall(ScriptRuntime currentRuntime, CallQueue.Call call) {
        Map<ScriptDocument, DocumentSnapshot> originals = new HashMap<>();
        session.getDocuments().forEach(document -> originals.put(document, document.getSnapshot()));
        try {
            call.body().accept(currentRuntime);
        } catch (ScriptException failure) {
            if (currentRuntime.isAborted()) {
                throw failure;
            }
            // An empty call writes back the pixels that Lua holds, so that they cannot overwrite the restored state.
            dispatchEvent(currentRuntime, EventSources.POLL_EVENT);
            originals.forEach(ScriptDocument::amendSnapshot);
            reportFailure(failure);
        } finally {
            SwingUtilities.invokeLater(call.completion());
        }
    }

    private void reportFailure(InvalidRequestException failure) {
        if (!isStopped) {
            output.appendError(failure.getMessage() + "\n");
        }
    }

    /** Counts an alert, and returns whether it must offer to stop the script. Call it on the script's thread. */
    boolean countAlert() {
        return modalCount.incrementAndGet() > MAX_PLAIN_MODAL_COUNT;
    }

    @Override
    public <T> T callOnEventThread(Supplier<T> action) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(
                () -> {
                    if (isStopped) {
                        throw new CancellationException("the script was cancelled");
                    }
                    return action.get();
                },
                SwingUtilities::invokeLater);
        try {
            return result.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private void updateStopControls() {
        Long startNanos = busyStartNanos;
        boolean isSlow = startNanos != null && System.nanoTime() - startNanos > SLOW_CALL_DURATION.toNanos();
        stopOffered.set(isSlow || modalCount.get() > MAX_PLAIN_MODAL_COUNT);
        setStatusBarTaskVisible(isSlow);
    }

    private void setStatusBarTaskVisible(boolean isVisible) {
        if (isVisible && statusBarTask == null) {
            statusBarTask = workbench.getEditor().getTasks().showExternalTask(identity.title(), this::stop);
        } else if (!isVisible && statusBarTask != null) {
            statusBarTask.cancel();
            statusBarTask = null;
        }
    }

    /** The documents are restored at once, even if the script's thread is stuck in a native function. */
    @Override
    public void stop() {
        if (!isStopped) {
            end();
            output.appendWarning("The script “" + identity.title() + "” was cancelled.\n");
            workbench.getEditor().getStatus().showMessage("Stopped " + identity.title());
        }
    }

    /** Ends the process without a message, when its work is complete. */
    public void end() {
        if (isStopped) {
            return;
        }
        isStopped = true;
        ScriptRuntime currentRuntime = runtime;
        if (currentRuntime != null) {
            currentRuntime.cancel();
        }
        queue.close();
        monitorTimer.stop();
        eventSources.close();
        dialogs.closeDialogs();
        bridge.revertCall();
        setStatusBarTaskVisible(false);
        endSignal.fire();
    }

    /** Adds a listener that runs once, when the process has ended or was stopped. */
    public void onEnd(Runnable listener) {
        endSignal.subscribe(listener);
    }

    @Override
    public Workbench getWorkbench() {
        return workbench;
    }

    @Override
    public String getTitle() {
        return identity.title();
    }

    @Override
    public ObservableProperty<Boolean> getStopOffered() {
        return stopOffered;
    }

    @Override
    public void grantFile(Path file, boolean isWritable) {
        permissions.grantFile(file, isWritable);
    }
}
