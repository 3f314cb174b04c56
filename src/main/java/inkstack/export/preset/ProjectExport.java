package inkstack.export.preset;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportField;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportSelection;
import inkstack.export.OutputManifest;
import inkstack.export.OutputPathTemplate;
import inkstack.export.SceneAssetLoader;
import inkstack.export.mesh.MeshExporter;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.ParallelJobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An export of a {@link ProjectFile}: a preset that runs on the files that match some globs.
 *
 * @param inputs globs, relative to the project directory, as is the output of {@code preset}
 * @param storedValues the fields as they were read, which include the unknown ones
 */
public record ProjectExport(List<String> inputs, ExportPreset preset, ParameterValues storedValues) {
    /** A matching file. {@code path} is the value of {@link ExportField#PATH}. */
    public record Input(Path file, String path) {}

    public ProjectExport {
        inputs = List.copyOf(inputs);
    }

    public static ProjectExport of(List<String> inputs, ExportPreset preset) {
        return new ProjectExport(inputs, preset, ParameterValues.of(ProjectFile.EXPORT_SCHEMA));
    }

    /** Returns the glob for the files with the extension of {@code relativePath}, at any depth in its directory. */
    public static String createSiblingGlob(String relativePath) {
        int nameStart = relativePath.lastIndexOf('/') + 1;
        return InputGlob.escape(relativePath.substring(0, nameStart)) + "**"
                + InputGlob.escape(relativePath.substring(Math.max(nameStart, relativePath.lastIndexOf('.'))));
    }

    /** Returns the glob that matches only {@code relativePath}. */
    public static String createLiteralGlob(String relativePath) {
        return InputGlob.escape(relativePath);
    }

    public ProjectExport withInputs(List<String> newInputs) {
        return new ProjectExport(newInputs, preset, storedValues);
    }

    /** Returns the value of {@code link}, as {@code --link} takes it; empty if each input follows its own link. */
    public String getLink() {
        return storedValues.get(ProjectFile.LINK);
    }

    public ProjectExport withLink(String link) {
        return new ProjectExport(inputs, preset, storedValues.with(ProjectFile.LINK, link));
    }

    /** Applies {@code mapper} to the output, the palette file, each literal input and each glob's fixed prefix. */
    public ProjectExport mapPaths(UnaryOperator<String> mapper) {
        ProjectExport mapped = withInputs(inputs.stream()
                        .map(glob -> new InputGlob(glob).mapPath(mapper))
                        .toList())
                .withPreset(preset.withOutput(mapper.apply(preset.output())));
        return getLink().isEmpty() || getLink().equals(PaletteLinkResolver.NO_LINK)
                ? mapped
                : mapped.withLink(mapper.apply(getLink()));
    }

    /** Returns whether a glob matches the normalized path {@code file}, which need not exist. */
    public boolean matchesInput(Path projectFile, Path file) {
        return inputs.stream()
                .anyMatch(glob -> new InputGlob(glob).matches(ProjectFile.getDirectory(projectFile), file));
    }

    public ProjectExport withPreset(ExportPreset newPreset) {
        return new ProjectExport(inputs, newPreset, storedValues);
    }

    /**
     * Returns the inputs in groups whose outputs are independent: one group for each input if the output has
     * {@code {name}} or {@code {path}}, and otherwise one group.
     *
     * @param projectDirectory absolute and normalized
     * @throws InvalidRequestException if no file matches
     */
    List<List<Input>> findInputGroups(Path projectDirectory) {
        List<Input> matches = findInputs(projectDirectory);
        if (matches.isEmpty()) {
            throw new InvalidRequestException("no sprite matches “" + String.join("”, “", inputs) + "”");
        }
        return new OutputPathTemplate(preset.output()).isPerInput()
                ? matches.stream().map(List::of).toList()
                : List.of(matches);
    }

    /** Returns the matches of each glob in turn, without duplicates and without the outputs of this export. A glob from above the output directory also skips those of other exports in it. */
    List<Input> findInputs(Path projectDirectory) {
        Map<Path, Input> inputsByFile = new LinkedHashMap<>();
        Path outputDirectory = new OutputPathTemplate(preset.output().replaceFirst("[^/{]*(\\{.*)?$", "") + "_")
                .resolve(projectDirectory, Map.of())
                .resolveSibling("")
                .normalize();
        for (String text : inputs) {
            InputGlob glob = new InputGlob(text);
            Predicate<Path> isBuilt = glob.searchesAbove(projectDirectory, outputDirectory)
                    ? OutputManifest.createOutputFilter(projectDirectory.resolve(ProjectFile.FILE_NAME))
                    : _ -> false;
            glob.findInputs(projectDirectory).stream()
                    .filter(input -> !(input.file.startsWith(outputDirectory) && isBuilt.test(input.file)))
                    .forEach(input -> inputsByFile.putIfAbsent(input.file, input));
        }
        Predicate<Path> isOutput = createOutputFilter(preset.output(), projectDirectory, inputsByFile.values());
        return inputsByFile.values().stream()
                .filter(input -> !isOutput.test(input.file))
                .toList();
    }

    /**
     * Returns the sprites at any depth in {@code directory}, without the files that an export of them to the template
     * {@code output} writes. Both arguments may be relative to the working directory.
     */
    public static List<Input> findDirectoryInputs(Path directory, String output) {
        Path absoluteDirectory = directory.toAbsolutePath().normalize();
        List<Input> matches = new InputGlob("**").findInputs(absoluteDirectory);
        Predicate<Path> isOutput = createOutputFilter(output, Path.of("").toAbsolutePath(), matches);
        return matches.stream()
                .filter(input -> !isOutput.test(input.file))
                .map(input -> new Input(directory.resolve(absoluteDirectory.relativize(input.file)), input.path))
                .toList();
    }

    /** Returns a test for the files that an export to {@code output} writes for {@code matches} other than that file itself. */
    private static Predicate<Path> createOutputFilter(String output, Path projectDirectory, Collection<Input> matches) {
        OutputPathTemplate template = new OutputPathTemplate(output);
        String extension = FileNames.getExtension(output);
        if (matches.stream()
                .noneMatch(input -> FileNames.getExtension(input.file).equals(extension))) {
            return _ -> false;
        }
        // Only the outputs that a name or a path identifies can be told from inputs.
        Map<Path, Path> inputsByOutput = new HashMap<>();
        for (Input input :
                template.isPerInput() ? matches : matches.stream().limit(1).toList()) {
            Map<ExportField, String> fieldValues =
                    Map.of(ExportField.NAME, FileNames.getBaseName(input.file), ExportField.PATH, input.path);
            inputsByOutput.put(
                    template.resolve(projectDirectory, fieldValues).normalize(),
                    template.isPerInput() ? input.file : projectDirectory);
        }
        Pattern sheetSuffix = Pattern.compile("(-page\\d+|-lookup)?(-normal|-height)?(?=\\.png$)");
        return file -> {
            Path primaryPath = file.resolveSibling(
                    sheetSuffix.matcher(String.valueOf(file.getFileName())).replaceFirst(""));
            return !inputsByOutput.getOrDefault(file, file).equals(file)
                    || !inputsByOutput.getOrDefault(primaryPath, file).equals(file);
        };
    }

    /** Reads at most {@code maxCount} of the input sprites, without their pixels. Invalid ones are skipped. */
    public List<Sprite> readInputs(Path projectFile, int maxCount) {
        Path projectDirectory = ProjectFile.getDirectory(projectFile);
        PaletteLinkResolver linkResolver = PaletteLinkResolver.parse(getLink(), projectDirectory);
        return findInputs(projectDirectory).stream()
                .limit(maxCount)
                .<Sprite>mapMulti((input, sink) -> {
                    try {
                        sink.accept(SpriteFiles.openLazily(input.file, QuantizationOptions.DEFAULT, linkResolver)
                                .sprite());
                    } catch (FileException _) {
                        // A build reports it.
                    }
                })
                .toList();
    }

    /** Reads all inputs and returns the outputs, without writing anything. */
    public List<ExportOutput> planOutputs(Path projectFile, Consumer<String> warningSink) {
        Path projectDirectory = ProjectFile.getDirectory(projectFile);
        return findInputGroups(projectDirectory).stream()
                .flatMap(group -> planOutputs(group, projectDirectory, Optional.empty(), warningSink).stream())
                .toList();
    }

    /** Reads one of the {@link #findInputGroups groups}, and returns its outputs. */
    List<ExportOutput> planOutputs(
            List<Input> group,
            Path projectDirectory,
            Optional<AtlasInputCache> inputCache,
            Consumer<String> warningSink) {
        if (group.size() > 1 && !ExporterRegistry.getById(preset.kind()).canCombineParts()) {
            throw new InvalidRequestException(group.size() + " inputs cannot share one " + preset.kind()
                    + " file; add {path} or {name} to the output");
        }
        PaletteLinkResolver linkResolver = PaletteLinkResolver.parse(getLink(), projectDirectory);
        if (SceneFile.isSceneFile(group.getFirst().file)
                && ExporterRegistry.getById(preset.kind()) instanceof MeshExporter) {
            return planSceneMesh(group.getFirst(), linkResolver, projectDirectory, warningSink);
        }
        Set<Path> dependencies = new ConcurrentSkipListSet<>();
        List<ExportPart> parts = ParallelJobs.streamElements(group)
                .map(input -> FileException.callWithFileContext(
                        input.file,
                        () -> readPart(
                                input,
                                linkResolver,
                                inputCache.filter(_ -> group.size() > 1),
                                dependencies,
                                warningSink)))
                .toList();
        return preset.planOutputs(parts, dependencies, projectDirectory, warningSink);
    }

    /** Returns the outputs of a scene's mesh, whose sources are the scene and each asset that it loads. */
    private List<ExportOutput> planSceneMesh(
            Input input, PaletteLinkResolver linkResolver, Path projectDirectory, Consumer<String> warningSink) {
        OutputPathTemplate template = new OutputPathTemplate(preset.output());
        String path = input.path.replaceFirst("(?i)\\.scene$", "");
        Map<ExportField, String> fieldValues =
                Map.of(ExportField.PATH, path, ExportField.NAME, path.substring(path.lastIndexOf('/') + 1));
        if (!preset.subset().equals(ExportSelection.ALL)
                || !fieldValues.keySet().containsAll(template.getFields())) {
            throw new FileException(
                    input.file,
                    "a scene is exported whole; expected no tag, layers, variant or scale, and only {name} or {path} in the output");
        }
        SceneAssetLoader loader = new SceneAssetLoader(input.file, linkResolver);
        SceneWorld world = new SceneWorld(SceneFile.read(input.file), new AssetLibrary(loader));
        world.requireValid(input.file);
        List<String> losses = new ArrayList<>();
        List<ExportOutput> outputs =
                MeshExporter.planSceneOutputs(world, template.resolve(projectDirectory, fieldValues), losses::add);
        preset.requireLosslessIfStrict(losses);
        losses.forEach(warningSink);
        List<Path> sources = Stream.concat(
                        Stream.of(input.file), loader.getFiles().stream().sorted())
                .toList();
        return outputs.stream().map(output -> output.withSources(sources)).toList();
    }

    /** Adds the input's shared palette, and the images of a map or an atlas, to {@code dependencies}. */
    private ExportPart readPart(
            Input input,
            PaletteLinkResolver linkResolver,
            Optional<AtlasInputCache> inputCache,
            Set<Path> dependencies,
            Consumer<String> warningSink) {
        if (SceneFile.isSceneFile(input.file)) {
            throw new InvalidRequestException(
                    "a scene cannot be exported as " + preset.kind() + "; expected glb or obj");
        }
        Consumer<String> inputWarningSink = warning -> warningSink.accept("in " + input.path + ", " + warning);
        Supplier<AtlasInputCache.DecodedInput> decoder = () -> decodeInput(input.file, linkResolver);
        AtlasInputCache.DecodedInput decoded = inputCache
                .map(cache -> cache.getOrDecode(input.file, getLink(), decoder))
                .orElseGet(decoder);
        LoadedSprite loaded = decoded.loaded();
        // A sprite reports each unreadable setting once, but every build must report it.
        loaded.sprite()
                .settings()
                .onReadError(inputWarningSink.andThen(
                        _ -> inputCache.ifPresent(cache -> cache.removeInput(input.file, getLink()))));
        loaded.warnings().forEach(inputWarningSink);
        preset.requireLosslessIfStrict(loaded.warnings());
        dependencies.addAll(decoded.dependencies());
        return preset.createPart(loaded.sprite(), input.file).withPath(input.path);
    }

    private static AtlasInputCache.DecodedInput decodeInput(Path file, PaletteLinkResolver linkResolver) {
        LoadedSprite loaded = SpriteFiles.openLazily(file, QuantizationOptions.DEFAULT, linkResolver);
        return new AtlasInputCache.DecodedInput(
                loaded,
                Stream.concat(
                                PaletteLinkResolver.listPaletteFiles(loaded.sprite()).stream(),
                                SpriteFiles.listReferencedFiles(file).stream())
                        .toList());
    }
}
