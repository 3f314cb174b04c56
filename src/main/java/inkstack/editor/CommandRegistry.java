package inkstack.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The registry of all commands and their user-assigned shortcuts. */
public final class CommandRegistry {
    private final Map<String, Command> commandsById = new LinkedHashMap<>();
    private final List<DynamicGroup> dynamicGroups = new ArrayList<>();
    private final Signal changeSignal = new Signal();
    private final List<Interceptor> interceptors = new ArrayList<>();
    private final Editor editor;

    /** Decides whether and when a command runs. */
    @FunctionalInterface
    public interface Interceptor {
        /** Runs {@code continuation} now, later on the event thread, or never. */
        void intercept(Command command, Runnable continuation);
    }

    /** Commands that are recreated each time their menu opens, such as recent files. */
    public record DynamicGroup(MenuPosition position, Supplier<List<Command>> commands) {}

    public CommandRegistry(Editor editor) {
        this.editor = editor;
    }

    public void add(Command... commands) {
        for (Command command : commands) {
            if (commandsById.putIfAbsent(command.getId(), command) != null) {
                throw new IllegalArgumentException("Duplicate command id: " + command.getId());
            }
        }
    }

    /** Unregisters {@code command}. The shortcuts that the user assigned to its id stay stored. */
    public void remove(Command command) {
        commandsById.remove(command.getId(), command);
    }

    public Signal.Subscription addInterceptor(Interceptor interceptor) {
        interceptors.add(interceptor);
        return () -> interceptors.remove(interceptor);
    }

    public void addDynamicGroup(MenuPosition position, Supplier<List<Command>> commands) {
        dynamicGroups.add(new DynamicGroup(position, commands));
    }

    public List<Command> getCommands() {
        return List.copyOf(commandsById.values());
    }

    /** Returns the registered commands, followed by the current commands of the dynamic groups. */
    public List<Command> getCommandsIncludingDynamic() {
        return Stream.concat(
                        commandsById.values().stream(),
                        dynamicGroups.stream()
                                .flatMap(group -> group.commands().get().stream()
                                        .map(command -> command.setMenuPosition(group.position()))))
                .toList();
    }

    public Command get(String id) {
        return Objects.requireNonNull(commandsById.get(id), id);
    }

    public boolean isEnabled(Command command) {
        return command.isEnabled(editor);
    }

    public boolean isChecked(Command command) {
        return command.isChecked(editor.getDocument());
    }

    public void run(String id) {
        run(get(id));
    }

    /**
     * Runs {@code command} if it is enabled, deferring it while the document is busy. An invalid request is shown in
     * the status bar.
     */
    public void run(Command command) {
        run(command, List.copyOf(interceptors));
    }

    private void run(Command command, List<Interceptor> remainingInterceptors) {
        EditorDocument document = editor.getDocument();
        if (command.waitsForEdits() && document.isBusy()) {
            document.runAfterPendingEdit(() -> {
                if (editor.getDocument().equals(document)) {
                    run(command, remainingInterceptors);
                }
            });
        } else if (!remainingInterceptors.isEmpty() && isEnabled(command)) {
            remainingInterceptors.getFirst().intercept(command, () -> {
                if (editor.getDocument().equals(document)) {
                    run(command, remainingInterceptors.subList(1, remainingInterceptors.size()));
                }
            });
        } else if (isEnabled(command)) {
            editor.getStatus().runReportingErrors(() -> command.getAction().accept(document));
            changeSignal.fire();
        }
    }

    /** Adds a listener that runs after any command runs or any shortcut changes. */
    public Signal.Subscription onChange(Runnable listener) {
        return changeSignal.subscribe(listener);
    }

    public List<String> getShortcuts(Command command) {
        String shortcutList =
                editor.getPreferences().get(getPreferenceKey(command), String.join(",", command.getDefaultShortcuts()));
        return shortcutList.isEmpty() ? List.of() : List.of(shortcutList.split(",", -1));
    }

    public void setShortcuts(Command command, List<String> shortcuts) {
        editor.getPreferences().put(getPreferenceKey(command), String.join(",", shortcuts));
        changeSignal.fire();
    }

    public void resetShortcuts() {
        commandsById.values().forEach(command -> editor.getPreferences().remove(getPreferenceKey(command)));
        changeSignal.fire();
    }

    private static String getPreferenceKey(Command command) {
        return "keys." + command.getId();
    }
}
