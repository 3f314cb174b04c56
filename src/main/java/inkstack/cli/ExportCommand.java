package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.registry.ExporterRegistry;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.SortedMap;
import java.util.TreeMap;

/** {@code inkstack export}: converts sprites with the exporter that {@code --as} or the output extension selects. */
final class ExportCommand extends AbstractExportCommand {
    private final Parameter<String> exporterId = arguments.addText(
            "as",
            "KIND",
            "The export type, if the extension does not determine it.",
            CommandArguments.listChoices(() -> ExporterRegistry.getIds().iterator()));
    private final Parameter<String> settings = arguments.addText(
            "set",
            "KEY=VALUE",
            "An option of that export type, such as depth=rgba; may be repeated.",
            CommandArguments.REPEATABLE);

    ExportCommand() {
        super(
                "Convert sprites to the format that the output's extension names.\n"
                        + "Writes .png (one file per frame), .gif, .apng, .aseprite, .tmx, .tsx, .vox, .glb, .obj, .chr, .2bpp, .4bpp, .gen and .p8.");
    }

    @Override
    protected Exporter selectExporter(OutputPathTemplate pathTemplate) {
        return arguments.has(exporterId)
                ? ExporterRegistry.getById(arguments.get(exporterId))
                : ExporterRegistry.getByExtension(pathTemplate);
    }

    @Override
    protected ParameterTexts getOptionValues() {
        SortedMap<String, String> texts = new TreeMap<>();
        for (String setting : arguments.getAll(settings)) {
            String[] keyAndValue = setting.split("=", 2);
            if (keyAndValue.length < 2) {
                throw new InvalidRequestException("invalid value “" + setting + "” for --set; expected KEY=VALUE");
            }
            texts.put(keyAndValue[0], keyAndValue[1]);
        }
        return new ParameterTexts(texts);
    }
}
