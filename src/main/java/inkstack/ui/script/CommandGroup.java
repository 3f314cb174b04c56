package inkstack.ui.script;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Registered commands that are replaced together. Unlike those of a dynamic group, they can have shortcuts. */
final class CommandGroup {
    private final CommandRegistry registry;
    private final Map<String, Command> commandsById = new LinkedHashMap<>();

    CommandGroup(CommandRegistry registry) {
        this.registry = registry;
    }

    /** Of several commands with the same id, the last one is used. */
    void setCommands(List<Command> commands) {
        commandsById.values().forEach(registry::remove);
        commandsById.clear();
        commands.forEach(command -> commandsById.put(command.getId(), command.allowWithoutDocument()));
        commandsById.values().forEach(registry::add);
    }
}
