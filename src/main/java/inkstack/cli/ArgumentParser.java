package inkstack.cli;

import inkstack.document.InvalidRequestException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Parses a command's arguments and prints help. A separate class, so that the editor starts without loading picocli.
 */
final class ArgumentParser {
    private final PrintWriter out;
    private final PrintWriter err;

    ArgumentParser(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
        // Prevents picocli from loading converters for option types that no command uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
    }

    /** Parses {@code arguments}, runs the command, and returns the exit status. */
    int execute(String name, Subcommand command, List<String> arguments) {
        CommandLine commandLine = new CommandLine(command.toSpec().name("inkstack " + name)).setExpandAtFiles(false);
        try {
            commandLine.parseArgs(arguments.toArray(new String[0]));
            command.arguments.validate();
        } catch (CommandLine.ParameterException | InvalidRequestException exception) {
            err.println("inkstack: " + exception.getMessage());
            if (exception instanceof CommandLine.UnmatchedArgumentException unmatched) {
                unmatched.printSuggestions(err);
            }
            err.println("See 'inkstack " + name + " --help'.");
            return Cli.EXIT_BAD_INPUT;
        }
        if (commandLine.isUsageHelpRequested()) {
            commandLine.usage(out);
            return 0;
        }
        return command.execute(out, err);
    }

    void printOverview(Map<String, Supplier<Subcommand>> commands) {
        createRootCommand(commands).usage(out);
    }

    void printCompletion(Map<String, Supplier<Subcommand>> commands) {
        out.print(AutoComplete.bash("inkstack", createRootCommand(commands)));
    }

    private static CommandLine createRootCommand(Map<String, Supplier<Subcommand>> commands) {
        CommandSpec root = CommandSpec.create().name("inkstack").mixinStandardHelpOptions(true);
        root.usageMessage()
                .width(Subcommand.HELP_WIDTH)
                .customSynopsis(
                        "inkstack [FILE...]           open the editor",
                        "       inkstack COMMAND [OPTIONS]   see 'inkstack COMMAND --help'",
                        "       inkstack -b [OPTIONS]        Aseprite's batch mode; see 'inkstack -b --help'")
                .footer("%n'inkstack completion' prints a script that completes these in bash and zsh.");
        commands.forEach(
                (name, command) -> root.addSubcommand(name, command.get().toSpec()));
        return new CommandLine(root);
    }
}
