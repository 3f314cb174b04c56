package inkstack.ui.script;

import inkstack.editor.Command;
import inkstack.io.core.FileNames;
import inkstack.script.BundledScript;
import inkstack.ui.script.host.ScriptIdentity;
import inkstack.ui.script.host.ScriptOutput;
import inkstack.ui.script.host.ScriptProcess;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Starts scripts, and tracks those that are running. Confined to the event thread. */
public final class ScriptLauncher {
    private final Workbench workbench;
    private final ScriptConsole console;
    private final List<ScriptProcess> processes = new ArrayList<>();
    private final Set<ScriptProcess> extensionProcesses = new HashSet<>();
    private @Nullable Runnable lastRun;
    private @Nullable ScriptProcess consoleProcess;

    ScriptLauncher(Workbench workbench) {
        this.workbench = workbench;
        console = new ScriptConsole(workbench, this::evaluateLine);
    }

    /** Runs {@code file}, which may read {@code readableDirectory} without a prompt. */
    public void runFile(Path file, Optional<Path> readableDirectory) {
        lastRun = () -> runFile(file, readableDirectory);
        ScriptIdentity identity =
                new ScriptIdentity(FileNames.getBaseName(file), List.of(file), readableDirectory, Optional.empty());
        createProcess(identity, false).start(runtime -> runtime.runFile(file, Map.of()));
    }

    void runBundledScript(BundledScript script) {
        lastRun = () -> runBundledScript(script);
        createProcess(new ScriptIdentity(script.title(), List.of(), Optional.empty(), Optional.empty()), false)
                .start(runtime -> runtime.runSource(script.name(), script.readSource()));
    }

    /** Returns a process that is not started yet. */
    ScriptProcess createProcess(ScriptIdentity identity, boolean isResident) {
        ScriptProcess process = new ScriptProcess(workbench, identity, console, isResident);
        processes.add(process);
        if (identity.writableDirectory().isPresent()) {
            extensionProcesses.add(process);
        }
        process.onEnd(() -> {
            processes.remove(process);
            extensionProcesses.remove(process);
        });
        return process;
    }

    /** Globals persist between lines. A line that is an expression prints its values. */
    private void evaluateLine(String line) {
        if (consoleProcess == null) {
            consoleProcess =
                    createProcess(new ScriptIdentity("Console", List.of(), Optional.empty(), Optional.empty()), true);
            consoleProcess.onEnd(() -> consoleProcess = null);
            consoleProcess.start(_ -> {});
        }
        consoleProcess.postCall(
                runtime -> {
                    List<String> results = runtime.runSource("console", line);
                    if (!results.isEmpty()) {
                        console.appendOutput(String.join("\t", results) + "\n");
                    }
                },
                () -> {});
    }

    ScriptOutput getOutput() {
        return console;
    }

    void showConsole() {
        console.showPanel();
    }

    boolean hasLastRun() {
        return lastRun != null;
    }

    void repeatLastRun() {
        Objects.requireNonNull(lastRun).run();
    }

    List<Command> listStopCommands() {
        return IntStream.range(0, processes.size())
                .mapToObj(index -> Command.of(
                                "scripts.stop." + index,
                                "Stop " + processes.get(index).getTitle(),
                                processes.get(index)::stop)
                        .allowWithoutDocument())
                .toList();
    }

    /** Stops every process except those of extensions. */
    void stopScripts() {
        processes.stream()
                .filter(process -> !extensionProcesses.contains(process))
                .toList()
                .forEach(ScriptProcess::stop);
    }
}
