package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.OutputTransaction;
import inkstack.parameter.Parameter;
import java.nio.file.Path;
import java.util.Collection;

/** The {@code --overwrite} and {@code --strict} flags of the commands that write files. */
final class OutputOptions {
    private final Subcommand command;
    private final Parameter<Boolean> overwrite;
    private final Parameter<Boolean> strict;

    OutputOptions(Subcommand command) {
        this.command = command;
        overwrite = command.arguments.addFlag(
                "overwrite", "Also replace files that an earlier run of this export did not write.");
        strict = command.arguments.addFlag("strict", "Fail, and write nothing, if any data would be lost.");
    }

    boolean allowsOverwrite() {
        return command.arguments.get(overwrite);
    }

    boolean isStrict() {
        return command.arguments.get(strict);
    }

    /** Returns a transaction whose commit first calls {@link #requireLosslessIfStrict}. */
    OutputTransaction createTransaction(Collection<Path> inputs) {
        OutputTransaction transaction = new OutputTransaction(inputs, fraction -> {
            command.reportDetail(fraction == 0 ? "writing" : "writing " + (int) (100 * fraction) + "%");
        });
        transaction.setOverwriteConsent(_ -> allowsOverwrite());
        transaction.setCommitPrecondition(this::requireLosslessIfStrict);
        return transaction;
    }

    /** Throws if {@code --strict} is set and the command has reported a loss since the previous call. */
    void requireLosslessIfStrict() {
        int lossCount = command.resetLossCount();
        if (isStrict() && lossCount > 0) {
            throw new InvalidRequestException("nothing was written, because --strict forbids the "
                    + (lossCount == 1 ? "loss" : lossCount + " losses") + " above");
        }
    }
}
