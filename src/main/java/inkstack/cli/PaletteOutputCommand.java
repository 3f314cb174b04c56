package inkstack.cli;

import inkstack.color.Argb;
import inkstack.color.NamedPalette;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.io.palette.PaletteFiles;
import inkstack.parameter.Parameter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Base class of commands that print a palette, one color per line, or write it to a file. */
abstract class PaletteOutputCommand extends Subcommand {
    final Parameter<Path> output = arguments.addOption(
            CommandArguments.createPath("output"),
            "OUT",
            "Write .gpl, .hex, .pal, .txt, .act, .ase or .png, and print nothing.",
            option -> option.names("-o", "--output"));
    private final AdjustmentOption adjustment = new AdjustmentOption(arguments);
    private final OutputOptions outputOptions = new OutputOptions(this);

    PaletteOutputCommand(String summary) {
        super(summary);
    }

    /** Applies {@code --adjust} first. The output never replaces one of {@code inputs}. */
    final void writePalette(NamedPalette source, List<Path> inputs) {
        NamedPalette namedPalette = new NamedPalette(
                source.name(),
                source.author(),
                source.palette().map(adjustment.findAdjustment().orElse(IntUnaryOperator.identity())));
        if (arguments.has(output)) {
            Path file = arguments.get(output);
            try (OutputTransaction outputs = outputOptions.createTransaction(inputs)) {
                outputs.add(List.of(ExportOutput.of(file, PaletteFiles.createContent(namedPalette, file))));
                PaletteFiles.listLosses(namedPalette, file).forEach(createWarningSink(file));
                outputs.commit();
            }
        } else {
            outputOptions.requireLosslessIfStrict();
            Arrays.stream(namedPalette.palette().toArray()).forEach(color -> getOut().println(Argb.toHex(color)));
        }
    }
}
