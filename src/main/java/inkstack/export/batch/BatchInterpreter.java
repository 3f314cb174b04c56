package inkstack.export.batch;

import inkstack.color.DitherOptions;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.export.SpriteFilters;
import inkstack.export.sheetimport.NumberedImages;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.palette.PaletteFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Runs an Aseprite command line from left to right, and then writes its sheet. An instance runs once. */
public final class BatchInterpreter {
    private final BatchArguments arguments;
    private final PrintWriter out;
    private final PrintWriter err;
    private final BatchScriptRunner scriptRunner;

    /** The open sprites, in order. {@code --save-as} and {@code --palette} apply to the last. */
    private final List<BatchDocument> documents = new ArrayList<>();

    /** The sprites and palettes that have been read. */
    private final Set<Path> inputFiles = new LinkedHashSet<>();

    private final Set<String> reportedWarnings = ConcurrentHashMap.newKeySet();

    /** Throws {@link InvalidRequestException} if an option is unknown or lacks its value. */
    public BatchInterpreter(List<String> tokens, PrintWriter out, PrintWriter err, BatchScriptRunner scriptRunner) {
        this.scriptRunner = scriptRunner;
        this.arguments = BatchArguments.parse(tokens);
        this.out = out;
        this.err = err;
    }

    /**
     * Returns whether {@code tokens}, which do not start with a command, are an Aseprite command line: they start with
     * an option or a file, and have one of its options other than those of Inkstack's own help and version.
     */
    public static boolean isBatchCommand(List<String> tokens) {
        for (String token : tokens) {
            if (token.startsWith("-")
                    && !List.of("-h", "--help", "--version").contains(token)
                    && (BatchOption.findByName(BatchArguments.splitOption(token)[0])
                                    .isPresent()
                            || token.matches("-[bpv]+"))) {
                return !tokens.getFirst().matches("[a-z]+") || Files.exists(Path.of(tokens.getFirst()));
            }
        }
        return false;
    }

    /**
     * Runs the arguments, and stops at the first failure. The files of each earlier {@code --save-as} stay written.
     *
     * @param version the output of {@code --version}
     * @throws InvalidRequestException on a failure
     */
    public void run(String version) {
        if (arguments.has(BatchOption.HELP)) {
            BatchOption.printHelp(out);
            return;
        }
        if (arguments.has(BatchOption.VERSION)) {
            out.println(version);
            return;
        }
        BatchSheet sheet = hasSheet() ? new BatchSheet(arguments) : null;
        for (int index = 0; index < arguments.list().size(); index++) {
            executeArgument(arguments.list().get(index), arguments.getPrefix(index + 1));
        }
        if (sheet != null) {
            writeSheet(sheet);
        }
        reportIneffectiveOptions();
        for (String name : arguments.getValues(BatchOption.IGNORE_LAYER)) {
            if (documents.stream()
                    .allMatch(document -> SpriteFilters.findLayersByName(document.getSprite(), name)
                            .isEmpty())) {
                printWarning("--ignore-layer had no effect, because no layer is named “" + name + "”");
            }
        }
    }

    /** {@code current} ends with {@code argument}. */
    private void executeArgument(BatchArguments.Argument argument, BatchArguments current) {
        switch (argument.option()) {
            case FILE -> openFiles(current);
            case SAVE_AS -> saveDocument(getLastDocument(argument), current);
            case PALETTE -> {
                getLastDocument(argument)
                        .setPalette(PaletteFiles.resolve(argument.value()).palette());
                inputFiles.add(Path.of(argument.value()));
            }
            case SCRIPT -> runScript(Path.of(argument.value()), current);
            case SCALE -> scaleDocuments(argument);
            case COLOR_MODE -> convertDocuments(argument, current);
            default -> {
                // Any other option is a setting, which later arguments and the sheet read.
            }
        }
    }

    private void runScript(Path script, BatchArguments current) {
        Map<String, String> parameters = new HashMap<>();
        for (String parameter : current.getValues(BatchOption.SCRIPT_PARAM)) {
            String[] keyAndValue = parameter.split("=", 2);
            parameters.put(keyAndValue[0], keyAndValue.length == 2 ? keyAndValue[1] : "");
        }
        if (arguments.has(BatchOption.PREVIEW)) {
            out.println("would run " + script);
            return;
        }
        List<BatchDocument> inputs = List.copyOf(documents);
        List<BatchScriptRunner.OpenSprite> sprites = new ArrayList<>();
        for (BatchDocument input : inputs) {
            sprites.add(new BatchScriptRunner.OpenSprite(sprites.size(), input.getPath(), input.getSprite()));
        }
        documents.clear();
        for (BatchScriptRunner.OpenSprite result : scriptRunner.runScript(script, parameters, sprites)) {
            documents.add(
                    result.index() >= 0
                            ? inputs.get(result.index())
                            : new BatchDocument(List.of(result.file()), result.sprite(), current, true));
            documents.getLast().setSprite(result.sprite());
        }
    }

    private boolean hasSheet() {
        return arguments.has(BatchOption.SHEET, BatchOption.DATA);
    }

    private BatchDocument getLastDocument(BatchArguments.Argument argument) {
        if (documents.isEmpty()) {
            throw new InvalidRequestException("no sprite is open; expected a file before " + argument.option());
        }
        return documents.getLast();
    }

    /** Opens a run of file arguments at its end, so that a shell's expansion of {@code walk*.png} gives one sequence. */
    private void openFiles(BatchArguments current) {
        int count = current.list().size();
        if (count < arguments.list().size() && arguments.list().get(count).option() == BatchOption.FILE) {
            return;
        }
        List<Path> files = new ArrayList<>();
        boolean mayHaveSequence = false;
        for (int index = count - 1; index >= 0 && current.list().get(index).option() == BatchOption.FILE; index--) {
            files.add(Path.of(current.list().get(index).value()));
            mayHaveSequence |= NumberedImages.hasNumberedName(files.getLast());
        }
        if (mayHaveSequence && !current.has(BatchOption.ONEFRAME)) {
            NumberedImages.findAll(files.reversed()).forEach(images -> openDocument(images, current));
        } else {
            for (Path file : files.reversed()) {
                openDocument(new NumberedImages(List.of(file)), current);
            }
        }
    }

    private void openDocument(NumberedImages images, BatchArguments current) {
        Path file = images.getFirstFile();
        List<Path> files = images.files();
        for (Path path : files) {
            printProgress("reading " + path);
        }
        LoadedSprite loaded = images.isSequence() ? images.loadAnimation() : SpriteFiles.openLazily(file);
        // A plug-in reads a listing together with standard error.
        if (hasSheet() || arguments.has(BatchOption.SAVE_AS, BatchOption.VERBOSE, BatchOption.DEBUG)) {
            loaded.warnings().forEach(createWarningSink(file));
        }
        Sprite sprite = loaded.sprite();
        boolean isTruncated = current.has(BatchOption.ONEFRAME) && sprite.getFrameCount() > 1;
        BatchDocument document = new BatchDocument(
                files,
                isTruncated ? SpriteFilters.selectFrameRange(sprite, 0, 0) : sprite,
                current,
                loaded.warnings().isEmpty() && !isTruncated);
        documents.add(document);
        inputFiles.addAll(files);
        if (!hasSheet()) {
            runWithFileContext(document, () -> BatchListings.printListings(document, out));
        }
    }

    private void scaleDocuments(BatchArguments.Argument argument) {
        double factor = argument.value().matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(argument.value()) : 0;
        if (factor == 0) {
            throw argument.createValueException("a positive number");
        }
        for (BatchDocument document : factor == 1 ? List.<BatchDocument>of() : documents) {
            runWithFileContext(
                    document, () -> document.setSprite(SpriteFilters.scaleSprite(document.getSprite(), factor)));
        }
    }

    private void convertDocuments(BatchArguments.Argument argument, BatchArguments current) {
        ColorMode mode = ColorMode.fromKey(argument.requireChoice("rgb", "grayscale", "indexed"));
        DitherOptions dither = parseDither(current);
        for (BatchDocument document : documents) {
            runWithFileContext(
                    document, () -> document.convertColorMode(mode, dither, createWarningSink(document.getPath())));
        }
    }

    private static DitherOptions parseDither(BatchArguments current) {
        String matrix = current.findLast(BatchOption.DITHERING_MATRIX)
                .map(argument -> argument.requireChoice("bayer8x8", "bayer4x4", "bayer2x2"))
                .orElse("bayer8x8");
        String algorithm = current.findLast(BatchOption.DITHERING_ALGORITHM)
                .map(argument -> argument.requireChoice("none", "ordered", "old", "error-diffusion"))
                .orElse("none");
        return switch (algorithm) {
            case "none" -> DitherOptions.NONE;
            case "error-diffusion" -> DitherOptions.FLOYD_STEINBERG;
            default -> DitherOptions.parse(matrix.substring(0, matrix.indexOf('x')));
        };
    }

    private void saveDocument(BatchDocument document, BatchArguments current) {
        reportUnappliedPalette(document);
        BatchSaveAs saveAs = new BatchSaveAs(document, current, createWarningSink(document.getPath()));
        Set<Path> protectedFiles = new HashSet<>(inputFiles);
        if (saveAs.isWholeDocument()) {
            document.getFiles().forEach(protectedFiles::remove);
        }
        writeOutputs(FileException.callWithFileContext(document.getPath(), saveAs::planOutputs), protectedFiles);
    }

    private void writeSheet(BatchSheet sheet) {
        for (BatchDocument document : documents) {
            reportUnappliedPalette(document);
            runWithFileContext(document, () -> sheet.addDocument(document, createWarningSink(document.getPath())));
        }
        StringBuilder data = new StringBuilder();
        writeOutputs(sheet.planOutputs(data::append, this::printWarning), inputFiles);
        if (!arguments.has(BatchOption.PREVIEW)) {
            out.print(data);
        }
    }

    /** Writes all of {@code outputs} or none. As in Aseprite, they replace existing files, except {@code protectedFiles}. */
    private void writeOutputs(List<ExportOutput> outputs, Set<Path> protectedFiles) {
        try (OutputTransaction transaction = new OutputTransaction(protectedFiles)) {
            if (arguments.has(BatchOption.PREVIEW)) {
                transaction.reservePaths(
                        outputs.stream().map(ExportOutput::path).toList());
                outputs.forEach(output -> out.println("would write " + output.path()));
                return;
            }
            transaction.setOverwriteConsent(_ -> true);
            transaction.add(outputs);
            transaction.commit();
        }
        for (ExportOutput output : outputs) {
            printProgress("wrote " + output.path());
        }
    }

    private void reportUnappliedPalette(BatchDocument document) {
        if (document.hasUnappliedPalette()) {
            printWarning(document.getPath()
                    + ": --palette changed no color, because the sprite is not indexed; add --color-mode indexed");
        }
    }

    /** Reports the options that Aseprite ignores silently, because they are on the wrong side of the files. */
    private void reportIneffectiveOptions() {
        List<BatchArguments.Argument> list = arguments.list();
        for (int index = 0; index < list.size(); index++) {
            BatchOption option = list.get(index).option();
            if (option == BatchOption.FILE) {
                continue;
            }
            BatchArguments following = new BatchArguments(list.subList(index, list.size()));
            switch (option) {
                case SCALE, COLOR_MODE -> {
                    if (!arguments.getPrefix(index).hasFile()) {
                        printWarning(option + " had no effect; expected it after a file");
                    }
                }
                case LAYER, IGNORE_LAYER, ALL_LAYERS, TAG, FRAME_RANGE, SPLIT_LAYERS, SPLIT_TAGS -> {
                    if (!following.hasFile() && !following.has(BatchOption.SAVE_AS)) {
                        printWarning(option + " had no effect; expected it before a file");
                    }
                }
                case ONEFRAME,
                        SPLIT_GRID,
                        EXPORT_TILESET,
                        LIST_LAYERS,
                        LIST_LAYER_HIERARCHY,
                        LIST_TAGS,
                        LIST_SLICES -> {
                    if (!following.hasFile()
                            && !(hasSheet() && option.toString().startsWith("--list"))) {
                        printWarning(option + " had no effect; expected it before a file");
                    }
                }
                case SCRIPT_PARAM -> {
                    if (!following.has(BatchOption.SCRIPT)) {
                        printWarning(option + " had no effect; expected it before --script");
                    }
                }
                case SLICE, SPLIT_SLICES -> {
                    if (!following.has(BatchOption.SAVE_AS)) {
                        printWarning(option + " had no effect; expected it before --save-as");
                    }
                }
                default -> {}
            }
        }
    }

    private static void runWithFileContext(BatchDocument document, Runnable action) {
        try {
            action.run();
        } catch (InvalidRequestException exception) {
            throw FileException.wrap(document.getPath(), exception);
        }
    }

    private Consumer<String> createWarningSink(Path file) {
        return warning -> printWarning(file + ": " + warning);
    }

    /** Prints each distinct warning once. May be called on any thread. */
    private void printWarning(String warning) {
        if (reportedWarnings.add(warning)) {
            err.println(warning);
        }
    }

    private void printProgress(String message) {
        if (arguments.has(BatchOption.VERBOSE, BatchOption.DEBUG)) {
            err.println(message);
        }
    }
}
