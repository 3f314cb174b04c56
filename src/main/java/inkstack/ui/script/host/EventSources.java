package inkstack.ui.script.host;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.Signal;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.ui.script.dialog.ScriptEvent;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.JFrame;
import javax.swing.Timer;

/** Posts a script's timer ticks, and the changes of the editor that it listens to. */
final class EventSources {
    private static final int APP_TARGET_ID = 0;

    /** Has no handler: every call makes Lua compare the state that its listeners watch. */
    static final ScriptEvent POLL_EVENT =
            new ScriptEvent(APP_TARGET_ID, "poll", Map.of(), ScriptEvent.Kind.NOTIFICATION);

    private final ScriptProcess process;
    private final Editor editor;
    private final Map<Integer, Timer> timersById = new ConcurrentHashMap<>();
    private final List<Signal.Subscription> subscriptions = new ArrayList<>();
    private volatile Set<String> eventNames = Set.of();

    /** Call it on the event thread. */
    EventSources(ScriptProcess process) {
        this.process = process;
        editor = process.getWorkbench().getEditor();
        subscriptions.add(editor.watchValue(this::describeState, _ -> {
            if (!eventNames.isEmpty()) {
                process.postEvent(POLL_EVENT);
            }
        }));
        subscriptions.add(editor.getCommands().addInterceptor(this::interceptCommand));
        JFrame window = process.getWorkbench().getWindow();
        ComponentAdapter resizeListener = new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (eventNames.contains("resize")) {
                    process.postEvent(
                            new ScriptEvent(APP_TARGET_ID, "resize", Map.of(), ScriptEvent.Kind.NOTIFICATION));
                }
            }
        };
        window.addComponentListener(resizeListener);
        subscriptions.add(() -> window.removeComponentListener(resizeListener));
    }

    /** Returns a value that differs after each committed change that scripts can observe, and not during a stroke. */
    private List<Object> describeState() {
        DocumentSnapshot snapshot = editor.getDocument().getCommittedSnapshot();
        return List.of(
                editor.getDocuments().stream()
                        .map(document -> List.of(document, document.getRevision(), document.getFile()))
                        .toList(),
                editor.getDocument(),
                snapshot.layerId(),
                snapshot.frame(),
                editor.getForegroundColor().getSpec(),
                editor.getBackgroundColor().getSpec());
    }

    void register(LuaFunctions functions) {
        functions.addProcedure(
                "setEventNames", arguments -> eventNames = Set.copyOf(arguments.getList(1, LuaTable::getString)));
        functions.addProcedure(
                "startTimer",
                arguments -> process.runOnEventThread(() -> {
                    ScriptEvent tick =
                            new ScriptEvent(arguments.getInt(1), "tick", Map.of(), ScriptEvent.Kind.NOTIFICATION);
                    Timer timer =
                            new Timer(Math.max(1, (int) (1000 * arguments.getDouble(2))), _ -> process.postEvent(tick));
                    timersById.put(arguments.getInt(1), timer);
                    timer.start();
                }));
        functions.addProcedure(
                "stopTimer",
                arguments -> Optional.ofNullable(timersById.remove(arguments.getInt(1)))
                        .ifPresent(Timer::stop));
    }

    private void interceptCommand(Command command, Runnable continuation) {
        Optional<Map<String, String>> fields = CommandNames.findName(command).map(name -> Map.of("name", name));
        if (fields.isEmpty()) {
            continuation.run();
            return;
        }
        Runnable runCommand = () -> {
            continuation.run();
            if (eventNames.contains("aftercommand")) {
                process.postQuery(
                        new ScriptEvent(APP_TARGET_ID, "aftercommand", fields.get(), ScriptEvent.Kind.ACTION), _ -> {});
            }
        };
        if (eventNames.contains("beforecommand")) {
            process.postQuery(
                    new ScriptEvent(APP_TARGET_ID, "beforecommand", fields.get(), ScriptEvent.Kind.ACTION),
                    isStopped -> {
                        if (!isStopped) {
                            runCommand.run();
                        }
                    });
        } else {
            runCommand.run();
        }
    }

    /** Thread-safe. Returns whether a timer runs or a listener is registered. */
    boolean isActive() {
        return !timersById.isEmpty() || !eventNames.isEmpty();
    }

    void close() {
        timersById.values().forEach(Timer::stop);
        subscriptions.forEach(Signal.Subscription::cancel);
    }
}
