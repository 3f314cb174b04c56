package inkstack.cli;

import inkstack.export.ExportField;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.RoleFileResolver;
import inkstack.export.ViewOutputFile;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code inkstack render}: renders sprites and scenes in a 2.5D view to images, loops or camera JSON. */
final class RenderCommand extends ViewCommand {
    private final Parameter<Path> files = arguments.addFiles("FILE", "Sprites, images or scenes.");
    private final Parameter<String> output = arguments.addOutput(true, AbstractExportCommand.OUTPUT_HELP);
    private final Parameter<Boolean> bare =
            arguments.addFlag("bare", "The subject alone, unlit, on a transparent background.");
    private final Parameter<Integer> zoom =
            arguments.addInteger("enlarge", 1, "Scale the rendered image by an integer factor.");
    private final Parameter<Double> seconds =
            arguments.addDecimal("seconds", 0.0, "S", "A loop's length. Default: that of its slowest motion.");
    private final Parameter<Boolean> orbit = arguments.addFlag("orbit", "Circle the subject once in a loop.");
    private final OutputOptions outputOptions = new OutputOptions(this);

    RenderCommand() {
        super("Draw a sprite or a scene in a 2.5D view: a still (.png), a loop (.gif, .apng) or the camera (.json).");
    }

    @Override
    protected void run() {
        OutputPathTemplate pattern = new OutputPathTemplate(arguments.get(output));
        ViewOutputFile viewOutput = new ViewOutputFile(
                arguments.get(zoom), Math.round(arguments.get(seconds) * 1000), arguments.get(orbit));
        List<ExportOutput> outputs = new ArrayList<>();
        forEachFile(input.selectFirstFiles(arguments.getAll(files)), file -> {
            RoleFileResolver resolver = RoleFileResolver.forDocument(file);
            if (SceneFile.isSceneFile(file)) {
                PreviewRequest request =
                        loadRoles(readSceneRequest(file, resolver), resolver).withSubjectOnly(arguments.get(bare));
                outputs.add(viewOutput.createOutput(
                        request,
                        resolveScenePath(pattern, file, request.variantName(), input.getOutfitName()),
                        createWarningSink(file)));
                return;
            }
            List<ExportOutput> fileOutputs = new ArrayList<>();
            for (ExportPart part :
                    pattern.splitIntoFiles(readPart(file), pattern.getFields(), Path.of(""), createWarningSink(file))) {
                PreviewRequest request = loadRoles(
                        createRenderRequest(part.sprite(), resolver).withSubjectOnly(arguments.get(bare)), resolver);
                fileOutputs.add(viewOutput.createOutput(
                        request.withColors(
                                part.fieldValues().getOrDefault(ExportField.VARIANT, ""), request.colorFilter()),
                        pattern.resolve(Path.of(""), part),
                        createWarningSink(file)));
            }
            outputs.addAll(fileOutputs);
        });
        try (OutputTransaction outputSet = outputOptions.createTransaction(
                Stream.concat(input.collectInputFiles(arguments.getAll(files)).stream(), listLoadedFiles())
                        .toList())) {
            outputSet.add(outputs);
            outputSet.commit();
        }
    }
}
