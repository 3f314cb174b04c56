package inkstack.cli;

import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.color.VariantSelector;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.AdjustmentEdits;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.VariantDerivation;
import inkstack.document.palette.VariantEdits;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.ExportSelection;
import inkstack.export.SpriteFilters;
import inkstack.export.sheetimport.NumberedImages;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.palette.PaletteFiles;
import inkstack.modeling.voxelize.ModelFile;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The options shared by all commands that read a sprite. */
final class SpriteInputOptions {
    /** The data that a command uses, which determines how a large file is loaded. */
    enum ReadMode {
        LAYERS,
        /** Flattened frames only. */
        FLAT_FRAMES
    }

    private final CommandArguments arguments;
    private final Consumer<String> noteSink;
    private final Parameter<Boolean> sequence;

    /** The model that was read last, since listing its files and converting it both need it. */
    private Map<Path, ModelFile> cachedModel = Map.of();

    private final SlicingOptions slicing;
    private final Parameter<Integer> voxels;
    private final Parameter<String> upAxis;
    private final Parameter<String> forwardAxis;
    private final Parameter<Boolean> shade;
    private final Parameter<String> tag;
    private final Parameter<String> layers;
    private final Parameter<String> ignoredLayers;
    private final Parameter<String> frameRange;
    private final Parameter<String> crop;
    private final LinkOption link;
    private final Parameter<String> recolors;
    private final Parameter<String> outfit;
    private final Parameter<String> variant;
    private final AdjustmentOption adjustment;
    private final Parameter<String> palette;
    private final Parameter<Integer> colors;
    private final Parameter<String> dither;
    private final Parameter<Integer> scale;

    /** {@code noteSink} receives informational messages, which are not losses. */
    SpriteInputOptions(CommandArguments arguments, Consumer<String> noteSink) {
        this.noteSink = noteSink;
        this.arguments = arguments;
        sequence = arguments.addFlag("sequence", "Read walk1.png, walk2.png and so on as the frames of one sprite.");
        slicing = new SlicingOptions(arguments);
        voxels = arguments.addOption(
                ModelFile.SIZE, "N", "For a 3D model: its longest side (default: 32). 0 makes a unit 16 voxels.");
        upAxis = arguments.addOption(ModelFile.UP, "AXIS", "For a 3D model: y (default) or z.");
        forwardAxis = arguments.addOption(
                ModelFile.FORWARD, "AXIS", "For a 3D model: where it faces, +z (default), +x, -z or -x.");
        shade = arguments.addOption(
                ModelFile.SHADE, "", "For a 3D model: darken the faces that turn away from the sky.");
        tag = arguments.addText("tag", "NAME", "Only this tag's frames.");
        layers = arguments.addText(
                "layer", "NAME", "Only this layer or group; may be repeated.", CommandArguments.REPEATABLE);
        ignoredLayers = arguments.addText(
                "ignore-layer", "NAME", "Hide this layer or group; may be repeated.", CommandArguments.REPEATABLE);
        frameRange = arguments.addText("frame-range", "FROM,TO", "Only these frames, counted from 0.");
        crop = arguments.addText("crop", "X,Y,W,H", "Only this rectangle of the canvas.");
        link = new LinkOption(arguments);
        recolors = arguments.addText(
                "variant-from",
                "FILE",
                "Add the variant that this recolored copy shows; may be repeated.",
                CommandArguments.REPEATABLE);
        outfit = arguments.addText("outfit", "NAME", "In this outfit's layers and variants.");
        variant = arguments.addText(
                "variant",
                "NAME",
                "In this variant's colors; repeat it to apply several in order.",
                CommandArguments.REPEATABLE);
        adjustment = new AdjustmentOption(arguments);
        palette = arguments.addText("palette", "FILE|NAME", "Map to the nearest colors of this palette.");
        colors = arguments.addInteger("colors", Palette.MAX_SIZE, "Reduce to this many colors.");
        dither = arguments.addText("dither", "NAME", "How to mix missing colors, such as bayer4 or floyd-steinberg.");
        scale = arguments.addInteger("scale", 1, "Scale by an integer factor.");
    }

    /** Returns the {@link VariantSelector} of the {@code --variant} options. */
    String getVariantName() {
        return VariantSelector.format(arguments.getAll(variant));
    }

    /** Returns the outfit name, or an empty string for none. */
    String getOutfitName() {
        return arguments.get(outfit);
    }

    PaletteLinkResolver getLinkResolver() {
        return link.getResolver();
    }

    /** Throws {@link InvalidRequestException} if an option other than {@code --variant}, {@code --outfit} or {@code --link} is present. */
    void requireNoSpriteOptions() {
        for (Parameter<?> option : arguments.listSectionOptions()) {
            if (arguments.has(option) && !option.isAnyOf(variant, outfit, link.getParameter())) {
                throw new InvalidRequestException("--" + option.key() + " applies to a sprite, not to a scene");
            }
        }
    }

    /** Applies {@code --outfit} and {@code --variant} to the nodes that have them. Throws if none has, or if another option is present. */
    void applyToScene(SceneWorld world, Path file) {
        requireNoSpriteOptions();
        if (!getOutfitName().isEmpty()) {
            world.setScene(ViewCommand.applyOutfit(world.getScene(), world, file, getOutfitName()));
        }
        if (!getVariantName().isEmpty()) {
            ViewCommand.requireVariant(world, file, getVariantName());
            world.setScene(ViewContext.editEnvironment(
                    world.getScene(),
                    environment -> environment.with(EnvironmentProperties.VARIANT, getVariantName())));
        }
    }

    /** Loads a sprite and applies all options. Error messages include the path. */
    ExportPart readPart(Path file, ReadMode readMode, Consumer<String> warningSink) {
        slicing.requireValidCombination();
        NumberedImages images = arguments.get(sequence) ? NumberedImages.find(file) : new NumberedImages(List.of(file));

        Optional<IntUnaryOperator> colorAdjustment = adjustment.findAdjustment();
        // An adjustment and a derived variant need the layers' exact colors, so quantization follows them.
        boolean needsExactColors = colorAdjustment.isPresent() || arguments.has(recolors);
        LoadedSprite loaded = needsExactColors
                ? loadSprite(images, ReadMode.LAYERS, QuantizationOptions.DEFAULT)
                : loadSprite(images, readMode, parseQuantizationOptions());

        loaded.warnings().forEach(warningSink);
        loaded.sprite().settings().onReadError(warningSink);
        loaded.notes().forEach(note -> noteSink.accept(file + ": " + note));
        Sprite source = addDerivedVariants(file, loaded.sprite(), warningSink);
        Sprite adjusted = colorAdjustment
                .map(function -> AdjustmentEdits.adjustSprite(source, function))
                .orElse(source);
        Sprite sprite = needsExactColors ? quantizeSprite(adjusted, warningSink) : adjusted;
        ExportSelection selection = new ExportSelection(
                arguments.get(tag),
                arguments.getAll(layers),
                sprite.colorScheme().formatSelector(arguments.getAll(variant)),
                arguments.get(scale),
                getOutfitName(),
                arguments.getAll(ignoredLayers),
                arguments.get(frameRange),
                arguments.get(crop));
        for (String name : selection.ignoredLayers()) {
            if (SpriteFilters.findLayersByName(sprite, name).isEmpty()) {
                noteSink.accept(file + ": --ignore-layer had no effect, because no layer is named “" + name + "”");
            }
        }
        try {
            ExportPart part = ExportPart.of(file, slicing.applyTo(sprite, warningSink));
            return selection.applyTo(
                    images.isSequence()
                            ? part.withFieldValue(ExportField.NAME, images.getName(), part.sprite())
                            : part);
        } catch (InvalidRequestException exception) {
            throw new FileException(file, String.valueOf(exception.getMessage()));
        }
    }

    /** Returns {@code files} without those that {@code --sequence} reads as later frames of another. */
    List<Path> selectFirstFiles(List<Path> files) {
        return arguments.get(sequence)
                ? NumberedImages.findAll(files).stream()
                        .map(NumberedImages::getFirstFile)
                        .toList()
                : files;
    }

    /**
     * Returns the files that no output may overwrite: {@code files}, the files that maps, atlases and models refer to, and the palette.
     */
    List<Path> collectInputFiles(List<Path> files) {
        List<Path> inputFiles = new ArrayList<>(files);
        if (arguments.get(sequence)) {
            NumberedImages.findAll(files).forEach(images -> inputFiles.addAll(images.files()));
        }
        files.stream()
                .filter(file -> !SceneFile.isSceneFile(file))
                .forEach(file -> inputFiles.addAll(SpriteFiles.listReferencedFiles(file)));
        files.stream().filter(ModelFile::isModelFile).forEach(file -> inputFiles.addAll(getModelFiles(file)));
        arguments.getAll(recolors).forEach(recolor -> inputFiles.add(Path.of(recolor)));
        if (arguments.has(palette)) {
            inputFiles.add(Path.of(arguments.get(palette)));
        }
        inputFiles.addAll(link.listFiles());
        return inputFiles;
    }

    private Sprite addDerivedVariants(Path file, Sprite source, Consumer<String> warningSink) {
        Sprite sprite = source;
        for (String recolor : arguments.getAll(recolors)) {
            Path recolorFile = Path.of(recolor);
            Sprite copy = SpriteFiles.open(recolorFile).sprite();
            try {
                VariantDerivation.Result result = VariantDerivation.deriveVariant(
                        source,
                        copy,
                        VariantDerivation.suggestName(FileNames.getBaseName(file), FileNames.getBaseName(recolorFile)));
                result.findWarning().ifPresent(warningSink);
                sprite = VariantEdits.addVariant(sprite, result.variant());
            } catch (InvalidRequestException exception) {
                throw new FileException(file, "--variant-from " + recolor + ": " + exception.getMessage());
            }
        }
        return sprite;
    }

    private Sprite quantizeSprite(Sprite sprite, Consumer<String> warningSink) {
        SpriteRecoloring.Result result = SpriteRecoloring.reduceColors(sprite, parseQuantizationOptions());
        result.conversionWarnings().forEach(warningSink);
        return result.sprite();
    }

    private LoadedSprite loadSprite(NumberedImages images, ReadMode readMode, QuantizationOptions quantization) {
        Path file = images.getFirstFile();
        if (images.isSequence()) {
            LoadedSprite animation = images.loadAnimation();
            return SpriteFiles.quantize(
                    animation.withSprite(link.getResolver().resolveLink(animation.sprite(), file)), quantization);
        }
        if (SceneFile.isSceneFile(file)) {
            throw new FileException(file, "it is a scene; expected a sprite or an image");
        }

        if (ModelFile.isModelFile(file)) {
            ModelFile model = readModel(file);
            Sprite stack = FileException.callWithFileContext(
                    file, () -> model.toStack(arguments.getValues(ModelFile.OPTIONS), quantization));
            return new LoadedSprite(stack, model.getWarnings(), LoadedSprite.Fidelity.CONVERTED);
        }
        if (arguments.has(voxels) || arguments.has(upAxis) || arguments.has(forwardAxis) || arguments.get(shade)) {
            throw new FileException(file, "--voxels, --up, --forward and --shade require an .obj, .gltf or .glb file");
        }

        return readMode == ReadMode.FLAT_FRAMES
                        && !arguments.has(layers)
                        && !arguments.has(ignoredLayers)
                        && !arguments.has(outfit)
                        && !arguments.has(link.getParameter())
                ? SpriteFiles.openForFlattening(file, quantization)
                : SpriteFiles.openLazily(file, quantization, link.getResolver());
    }

    private ModelFile readModel(Path file) {
        ModelFile model = Objects.requireNonNullElseGet(cachedModel.get(file), () -> ModelFile.read(file));
        cachedModel = Map.of(file, model);
        return model;
    }

    private List<Path> getModelFiles(Path modelFile) {
        try {
            return readModel(modelFile).getFiles();
        } catch (FileException exception) {
            // The error is reported when the file itself is processed.
            return List.of();
        }
    }

    private QuantizationOptions parseQuantizationOptions() {
        try {
            return new QuantizationOptions(
                    arguments.get(colors),
                    arguments.has(palette)
                            ? PaletteFiles.resolve(arguments.get(palette)).palette()
                            : null,
                    DitherOptions.parse(arguments.find(dither).orElse("none")),
                    !arguments.has(colors) && !arguments.has(palette));
        } catch (IllegalArgumentException exception) {
            throw new InvalidRequestException(String.valueOf(exception.getMessage()));
        }
    }
}
