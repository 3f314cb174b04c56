package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.SceneAssetLoader;
import inkstack.export.mesh.MeshExporter;
import inkstack.export.preset.ProjectExport;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.runtime.SceneWorld;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Base class of commands that read sprites and write them with an {@link Exporter}. */
abstract class AbstractExportCommand extends Subcommand {
    /** The file name that stands for standard output. */
    static final String STANDARD_OUTPUT = "-";

    static final String OUTPUT_HELP =
            "Where to write. May hold {name}, {path}, {frame}, {frame001}, {tag}, {layer}, {slice}, {region}, {variant} and {outfit}.";

    private final Parameter<Path> sources = arguments.addFiles(
            "FILE", "Sprites, images, directories of them, or 3D models; for .glb and .obj, also scenes.");
    private final Parameter<String> output = arguments.addOutput(true, OUTPUT_HELP);
    private final OutputOptions outputOptions = new OutputOptions(this);
    private final SpriteInputOptions input = new SpriteInputOptions(arguments.createSection(), this::printMessage);

    AbstractExportCommand(String summary) {
        super(summary);
    }

    protected abstract Exporter selectExporter(OutputPathTemplate pathTemplate);

    protected abstract ParameterTexts getOptionValues();

    @Override
    protected final void run() {

        if (arguments.get(output).equals(STANDARD_OUTPUT)) {
            throw new InvalidRequestException("--output must name a file; only --data accepts “-” for standard output");
        }
        Map<Path, String> pathsByFile = new HashMap<>();
        List<Path> files = input.selectFirstFiles(arguments.getAll(sources).stream()
                .flatMap(source -> expandDirectory(source, pathsByFile).stream())
                .toList());
        OutputPathTemplate pathTemplate = new OutputPathTemplate(arguments.get(output));
        ExportRequest request =
                new ExportRequest(selectExporter(pathTemplate), pathTemplate, Path.of(""), getOptionValues());
        SpriteInputOptions.ReadMode readMode =
                request.isFlattening() ? SpriteInputOptions.ReadMode.FLAT_FRAMES : SpriteInputOptions.ReadMode.LAYERS;
        boolean printsData =
                STANDARD_OUTPUT.equals(request.options().textByKey().get(SheetOptions.DATA.key()));
        StringBuilder printedData = new StringBuilder();
        try (OutputTransaction transaction = outputOptions.createTransaction(input.collectInputFiles(files))) {
            Consumer<List<ExportOutput>> addOutputs = printsData
                    ? planned -> printedData.append(addOutputsExceptData(planned, transaction))
                    : transaction::add;
            if (files.size() > 1 && request.exporter().canCombineParts() && !pathTemplate.isPerInput()) {
                List<ExportPart> parts = new ArrayList<>();
                forEachFile(files, file -> parts.add(readPart(file, readMode, pathsByFile)));
                if (parts.size() < files.size()) {
                    throw new InvalidRequestException(pathTemplate.text() + " was not written, because "
                            + (files.size() - parts.size()) + " of its " + files.size() + " inputs failed");
                }
                addOutputs.accept(request.planOutputs(parts, this::reportLoss));
            } else {
                forEachFile(
                        files,
                        file -> addOutputs.accept(
                                SceneFile.isSceneFile(file) && request.exporter() instanceof MeshExporter meshExporter
                                        ? planSceneMesh(file, meshExporter, pathTemplate, transaction)
                                        : request.planOutputs(
                                                List.of(readPart(file, readMode, pathsByFile)),
                                                createWarningSink(file))));
            }
            transaction.commit();
        }
        getOut().print(printedData);
    }

    private List<ExportOutput> planSceneMesh(
            Path file, MeshExporter exporter, OutputPathTemplate pathTemplate, OutputTransaction transaction) {
        SceneAssetLoader loader = new SceneAssetLoader(file, input.getLinkResolver());
        SceneWorld world = new SceneWorld(SceneFile.read(file), new AssetLibrary(loader));
        world.requireValid(file);
        input.applyToScene(world, file);
        loader.getFiles().forEach(transaction::protectInput);
        Path path = ViewCommand.resolveScenePath(pathTemplate, file, input.getVariantName(), input.getOutfitName());
        FileNames.requireExtension(path, exporter.getId());
        return MeshExporter.planSceneOutputs(world, path, createWarningSink(file));
    }

    /** Returns {@code source}, or the sprites in it if it is a directory. Adds their {@code {path}} to {@code pathsByFile}. */
    private List<Path> expandDirectory(Path source, Map<Path, String> pathsByFile) {
        if (!Files.isDirectory(source)) {
            return List.of(source);
        }
        List<ProjectExport.Input> inputs = ProjectExport.findDirectoryInputs(source, arguments.get(output));
        if (inputs.isEmpty()) {
            throw new FileException(source, "directory contains no sprites or images");
        }
        inputs.forEach(match -> pathsByFile.put(match.file(), match.path()));
        return inputs.stream().map(ProjectExport.Input::file).toList();
    }

    private ExportPart readPart(Path file, SpriteInputOptions.ReadMode readMode, Map<Path, String> pathsByFile) {
        ExportPart part = input.readPart(file, readMode, createWarningSink(file));
        String path = pathsByFile.get(file);
        // A numbered sequence has another name than its first file.
        return path == null ? part : part.withPath(path.substring(0, path.lastIndexOf('/') + 1) + part.getName());
    }

    /** Returns the text of the data files, which the exporter planned under the name {@link #STANDARD_OUTPUT}. */
    private static String addOutputsExceptData(List<ExportOutput> planned, OutputTransaction transaction) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        List<ExportOutput> images = new ArrayList<>();
        Set<Path> printedJobs = new HashSet<>();
        for (ExportOutput output : planned) {
            if (FileNames.getExtension(output.path()).equals("png")) {
                images.add(output);
            } else if (!printedJobs.add(output.primaryPath())) {
                throw new InvalidRequestException(
                        "this sheet has several data files, so --data must name a file, not “-”");
            } else {
                try {
                    output.content().writeTo(data);
                } catch (IOException failure) {
                    throw new FileException(output.path(), failure);
                }
            }
        }
        transaction.add(images);
        return data.toString(StandardCharsets.UTF_8);
    }
}
