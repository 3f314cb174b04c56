package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.AnimationExporter;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.ExportSelection;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.PngExporter;
import inkstack.export.ProfileFiles;
import inkstack.export.registry.ExporterRegistry;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.GeneratorRunner;
import inkstack.generate.Seed;
import inkstack.generate.SpriteGenerator;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.io.palette.PaletteFiles;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.StyleProfile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code inkstack generate}: generates sprites or maps from a seed. */
final class GenerateCommand extends Subcommand {
    private static final int MAX_COUNT = 10_000;

    private final Parameter<String> generatorName = arguments.addPositional(
            Parameter.ofText("KIND", "Generator", ""),
            "1",
            "What to generate.",
            () -> GeneratorRegistry.getNames().iterator());
    private final Parameter<String> output =
            arguments.addOutput(true, "Where to write. {name} is the kind and the seed, as in ship-7.");
    private final Parameter<String> seed = arguments.addOption(
            Parameter.ofText("seed", "Seed", "1"),
            "N",
            "An integer (default: 1). 7.1, 7.2 and so on are variations of 7.");
    private final Parameter<Integer> countOption = arguments.addOption(
            Parameter.ofInteger("count", "Count", 1, MAX_COUNT, 1), "N", "Write this many, counting up from the seed.");
    private final Parameter<String> style =
            arguments.addText("style", "NAME|FILE", "Keep this profile's exact rules, and use its palette.");
    private final Parameter<String> paletteOption =
            arguments.addText("palette", "FILE|NAME", "Use these colors. A sprite also gives its ramps and its style.");
    private final Parameter<Integer> scale = arguments.addInteger("scale", 1, "Scale by an integer factor.");
    private final OutputOptions outputOptions = new OutputOptions(this);

    private final LinkOption link = new LinkOption(arguments);

    GenerateCommand() {
        super("Generate a sprite or a map from a seed.\n"
                + "A .png holds one image, and an .aseprite file the editable layers.");
    }

    @Override
    protected void run() {
        SpriteGenerator generator = GeneratorRegistry.getByName(arguments.get(generatorName));
        Seed firstSeed = Seed.parse(arguments.get(seed));
        OutputPathTemplate pathTemplate = new OutputPathTemplate(arguments.get(output));
        int count = arguments.get(countOption);

        if (count > 1 && !pathTemplate.getFields().contains(ExportField.NAME)) {
            throw new InvalidRequestException("more than one result needs {name} in the output, as in out/{name}.png");
        }
        ExportSelection selection = new ExportSelection("", List.of(), "", arguments.get(scale));
        ExportRequest request = new ExportRequest(
                ExporterRegistry.getByExtension(pathTemplate), pathTemplate, Path.of(""), ParameterTexts.NONE);
        boolean isFlatOutput =
                request.exporter() instanceof PngExporter || request.exporter() instanceof AnimationExporter;
        GeneratorRunner runner = new GeneratorRunner(createGeneratorPalette());
        try (OutputTransaction transaction = outputOptions.createTransaction(
                Stream.concat(arguments.getAll(style).stream(), arguments.getAll(paletteOption).stream())
                        .map(Path::of)
                        .toList())) {
            for (int i = 0; i < count; i++) {
                Sprite result = runner.generate(generator, firstSeed.plus(i));
                ExportPart part = selection.applyTo(ExportPart.of(
                        generator.getName() + "-" + firstSeed.plus(i),
                        isFlatOutput ? generator.toSingleImage(result) : result));
                transaction.add(request.planOutputs(List.of(part), this::reportLoss));
            }
            transaction.commit();
        }
    }

    private GeneratorPalette createGeneratorPalette() {
        StyleProfile profile = arguments.find(style).map(ProfileFiles::resolve).orElse(null);
        if (!arguments.has(paletteOption)) {
            return GeneratorPalette.ofStyle(profile);
        }
        String palette = arguments.get(paletteOption);
        if (!List.of("ase", "aseprite").contains(FileNames.getExtension(palette))
                || PaletteFiles.isPalette(Path.of(palette))) {
            return GeneratorPalette.ofPalette(PaletteFiles.resolve(palette).palette(), profile);
        }
        Sprite document = SpriteFiles.open(Path.of(palette), link.getResolver()).sprite();
        return profile == null ? GeneratorPalette.of(document) : GeneratorPalette.of(document, profile);
    }
}
