package inkstack.cli;

import inkstack.export.CycleBaker;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.PngExporter;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetLayout;
import inkstack.export.sheet.SheetOptions;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;

/** {@code inkstack sheet}: exports a sprite sheet and its engine data. */
final class SheetCommand extends AbstractExportCommand {
    private final Parameter<Path> data = arguments.addOption(
            CommandArguments.createPath("data"),
            "FILE",
            "Where to write the data; - is standard output. With --format alone it goes beside the sheet.");

    private final Parameter<Boolean> noCycles;

    SheetCommand() {
        super("Lay the frames of sprites out on a sheet, with the data that an engine reads.");
        arguments.addOption(
                SheetOptions.FORMAT,
                "NAME",
                "json-array (default), json-hash, phaser, pixi, godot, libgdx, tiled or gamemaker.");
        arguments.addOption(
                SheetOptions.LAYOUT, "NAME", "row (default), column, grid, tags, by-rows, by-columns or packed.");
        arguments.addOption(SheetOptions.COLUMNS, "N", "A grid with this many columns.");
        arguments.addOption(SheetOptions.ROWS, "N", "Fill columns of this many rows.");
        arguments.addOption(SheetOptions.WIDTH, "N", "A fixed sheet width, at which rows wrap.");
        arguments.addOption(SheetOptions.HEIGHT, "N", "A fixed sheet height, at which columns wrap.");
        arguments.addOption(SheetOptions.TRIM, "", "Trim each frame's transparent edges.");
        arguments.addOption(SheetOptions.MERGE, "", "Merge duplicate frames.");
        arguments.addOption(SheetOptions.ROTATE, "", "Pack, and rotate frames by 90 degrees where that saves space.");
        arguments.addOption(SheetOptions.SPACING, "N", "Pixels between frames.");
        arguments.addOption(SheetOptions.BORDER, "N", "Pixels around the sheet.");
        arguments.addOption(SheetOptions.EXTRUDE, "N", "Repeat each frame's edge pixels outward.");
        arguments.addOption(SheetOptions.POWER_OF_TWO, "", "Round the sheet's sides up to powers of two.");
        arguments.addOption(SheetOptions.MAX_SIZE, "N", "The longest side of a page; further pages take the rest.");
        arguments.addOption(SheetOptions.SPLIT_LAYERS, "", "Give each visible layer its own frames.");
        arguments.addOption(SheetOptions.SPLIT_TAGS, "", "List the frames tag by tag, leaving out those in no tag.");
        arguments.addOption(
                SheetOptions.FRAME_NAMES, "TEMPLATE", "Name the frames in JSON data, as in {name}/{tag}/{frame}.");
        arguments.addOption(SheetOptions.SWAPS, "HOW", "Export the variants: baked, index-lookup or color-lookup.");
        arguments.addOption(
                SheetOptions.MAPS, "LIST", "Also write maps in the sheet's layout: normal, height or normal,height.");
        arguments.addOption(SheetOptions.FLIP_GREEN, "", "Make the normal map's green point down, as in DirectX.");
        arguments.addOption(PngExporter.DEPTH, "BITS", "auto (default), 1, 2, 4, 8 or rgba.");
        noCycles = arguments.addFlag("no-cycles", "Leave color cycles unbaked.");
    }

    @Override
    protected Exporter selectExporter(OutputPathTemplate pathTemplate) {
        return new SheetExporter();
    }

    @Override
    protected ParameterTexts getOptionValues() {
        String dataFile = arguments
                .find(data)
                .map(path -> path.toString().equals(STANDARD_OUTPUT) ? path : path.toAbsolutePath())
                .map(Path::toString)
                .orElse("");
        SheetFormat impliedFormat = arguments.has(data) ? SheetFormat.forFile(dataFile) : SheetFormat.NONE;
        ParameterTexts values = arguments.collectValues(new SheetExporter().getOptions());
        if (values.has(SheetOptions.COLUMNS) && !values.has(SheetOptions.LAYOUT)) {
            values = values.with(SheetOptions.LAYOUT, SheetLayout.GRID);
        }
        if (values.get(SheetOptions.ROTATE) && !values.has(SheetOptions.LAYOUT)) {
            values = values.with(SheetOptions.LAYOUT, SheetLayout.PACKED);
        }
        if (values.has(SheetOptions.ROWS) && !values.has(SheetOptions.LAYOUT)) {
            values = values.with(SheetOptions.LAYOUT, SheetLayout.BY_COLUMNS);
        }
        return values.with(
                        SheetOptions.FORMAT, arguments.find(SheetOptions.FORMAT).orElse(impliedFormat))
                .with(SheetOptions.DATA, dataFile)
                .with(CycleBaker.OPTION, !arguments.get(noCycles));
    }
}
