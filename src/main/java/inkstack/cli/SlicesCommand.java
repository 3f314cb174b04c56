package inkstack.cli;

import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.stack.SliceSheetExporter;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;

/** {@code inkstack slices}: exports the slices of a stack as a sheet. */
final class SlicesCommand extends AbstractExportCommand {

    private final Parameter<Boolean> topFirst;

    SlicesCommand() {
        super("Lay the slices of a stack out on a sheet, the bottom one first.");
        arguments.addOption(
                SliceSheetExporter.LAYOUT, "NAME", "row (default), column or grid. Each frame gets its own.");
        arguments.addOption(SliceSheetExporter.COLUMNS, "N", "A grid with this many columns.");
        topFirst = arguments.addFlag("write-top-first", "Put the top slice first on the sheet that is written.");
    }

    @Override
    protected Exporter selectExporter(OutputPathTemplate pathTemplate) {
        return new SliceSheetExporter();
    }

    @Override
    protected ParameterTexts getOptionValues() {
        ParameterTexts values = arguments.collectValues(new SliceSheetExporter().getOptions());
        if (values.has(SliceSheetExporter.COLUMNS) && !values.has(SliceSheetExporter.LAYOUT)) {
            values = values.withText(SliceSheetExporter.LAYOUT, "grid");
        }
        return values.with(SliceSheetExporter.TOP_FIRST, arguments.get(topFirst));
    }
}
