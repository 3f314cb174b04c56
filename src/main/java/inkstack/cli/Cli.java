package inkstack.cli;

import inkstack.export.batch.BatchInterpreter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Parses and runs a command line. Only the invoked command is instantiated. */
public final class Cli {
    public static final int EXIT_BAD_INPUT = 2;

    private final Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
    private final PrintWriter out;
    private final PrintWriter err;
    private Consumer<String> statusListener = _ -> {};

    public Cli(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
        addCommand("info", InfoCommand::new);
        addCommand("export", ExportCommand::new);
        addCommand("sheet", SheetCommand::new);
        addCommand("slices", SlicesCommand::new);
        addCommand("stack", StackCommand::new);
        addCommand("render", RenderCommand::new);
        addCommand("scene", SceneCommand::new);
        addCommand("check", CheckCommand::new);
        addCommand("palette", PaletteCommand::new);
        addCommand("link", LinkCommand::new);
        addCommand("ramp", RampCommand::new);
        addCommand("generate", GenerateCommand::new);
        addCommand("build", BuildCommand::new);
    }

    /** Registers a command, such as one that requires a window. */
    public Cli addCommand(String name, Supplier<Subcommand> commandFactory) {
        commands.put(name, commandFactory);
        return this;
    }

    /**
     * Sets the receiver of short ASCII descriptions of the current work, such as "file 3 of 20". It is called frequently
     * and from any thread, and with an empty string when the command is idle.
     */
    public Cli setStatusListener(Consumer<String> listener) {
        statusListener = listener;
        return this;
    }

    /** Returns whether the arguments are empty or are files for the editor to open. */
    public boolean shouldOpenEditor(String... args) {
        for (String arg : args) {
            if (arg.startsWith("-")) {
                return false;
            }
        }
        // A lowercase word is treated as a command, possibly mistyped, unless it names a file or a directory.
        return args.length == 0
                || (!commands.containsKey(args[0]) && (!args[0].matches("[a-z]+") || Files.exists(Path.of(args[0]))));
    }

    /** Returns the exit status. */
    public int run(String... args) {
        int status = runCommand(args);
        if (out.checkError()) {
            err.println("inkstack: writing to standard output failed");
            err.flush();
            return EXIT_BAD_INPUT;
        }
        return status;
    }

    private int runCommand(String... args) {
        try {
            if (args.length == 2 && args[0].equals("help")) {
                return runCommand(args[1], "--help");
            }
            Supplier<Subcommand> command = args.length == 0 ? null : commands.get(args[0]);
            if (command == null && BatchInterpreter.isBatchCommand(List.of(args))) {
                return runBatch(args);
            }
            return command == null
                    ? runRoot(args)
                    : new ArgumentParser(out, err)
                            .execute(
                                    args[0],
                                    command.get().setStatusListener(statusListener),
                                    Arrays.asList(args).subList(1, args.length));
        } catch (OutOfMemoryError error) {
            err.println("inkstack: not enough memory; increase the Java heap size with -Xmx");
            return EXIT_BAD_INPUT;
        } finally {
            statusListener.accept("");
            out.flush();
            err.flush();
        }
    }

    private int runBatch(String... args) {
        statusListener.accept("running");
        try {
            new BatchInterpreter(
                            List.of(args),
                            out,
                            err,
                            (script, parameters, sprites) ->
                                    new BatchScriptHost(out, err).runScript(script, parameters, sprites))
                    .run(getVersion());
            return 0;
        } catch (RuntimeException exception) {
            err.println("inkstack: " + Subcommand.formatError(exception));
            return EXIT_BAD_INPUT;
        }
    }

    private static String getVersion() {
        return "Inkstack "
                + Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(development build)");
    }

    private int runRoot(String... args) {
        String first = args.length == 0 ? "help" : args[0];
        switch (first) {
            case "help", "-h", "--help" -> new ArgumentParser(out, err).printOverview(commands);
            case "completion" -> new ArgumentParser(out, err).printCompletion(commands);
            case "-V", "--version" -> out.println(getVersion());
            default -> {
                err.println("inkstack: “" + first + "” is not a command. Available commands: "
                        + String.join(", ", commands.keySet()) + ".");
                err.println("See 'inkstack --help'.");
                return EXIT_BAD_INPUT;
            }
        }
        return 0;
    }
}
