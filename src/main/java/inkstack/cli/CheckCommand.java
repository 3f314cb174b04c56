package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.ProfileFiles;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.ProjectFileScanner;
import inkstack.io.palette.PaletteFiles;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.StyleAutoFixer;
import inkstack.style.StyleChecker;
import inkstack.style.StyleProfile;
import inkstack.style.convert.StyleConverter;
import inkstack.util.TextFormatting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code inkstack check}: reports style findings as text or JSON. */
final class CheckCommand extends Subcommand {
    private static final int EXIT_VIOLATIONS = 1;

    private final Parameter<Path> paths =
            arguments.addFiles("FILE|DIR", "Sprites, images, or directories to search for them.");
    private final Parameter<String> style = arguments.addText(
            "style",
            "NAME|FILE",
            "A profile file, or a built-in style. By default, each document's own.",
            CommandArguments.listChoices(BuiltInProfiles.NAMES));
    private final Parameter<String> rules =
            arguments.addText("rule", "ID", "Only this rule; may be repeated.", CommandArguments.REPEATABLE);
    private final Parameter<Boolean> json = arguments.addFlag("json", "Print the findings as a JSON list.");
    private final Parameter<Boolean> fix =
            arguments.addFlag("fix", "Apply every fix, write the result, and report what is left.");
    private final Parameter<Boolean> convert =
            arguments.addFlag("convert", "As --fix, but flatten, shrink and choose new sub-palettes: for any image.");
    private final Parameter<String> output =
            arguments.addOutput(false, "Where --fix or --convert writes. May hold {name} and {frame}.");
    private final OutputOptions outputOptions = new OutputOptions(this);
    private final SpriteInputOptions input = new SpriteInputOptions(arguments.createSection(), this::printMessage);

    CheckCommand() {
        super("Check art against a style. Exits with 1 if an exact rule is broken.");
    }

    @Override
    protected void run() {
        if ((arguments.get(fix) && arguments.get(convert))
                || (arguments.get(fix) || arguments.get(convert)) != arguments.has(output)) {
            throw new InvalidRequestException(
                    "-o requires exactly one of --fix and --convert, and each of them requires -o");
        }
        List<RuleKind> ruleKinds =
                arguments.getAll(rules).stream().map(RuleKind::fromId).toList();
        Optional<StyleProfile> explicitProfile =
                arguments.find(style).map(ProfileFiles::resolve).map(profile -> filterRules(profile, ruleKinds));
        Optional<ExportRequest> request = arguments
                .find(output)
                .map(OutputPathTemplate::new)
                .map(pattern -> new ExportRequest(
                        ExporterRegistry.getByExtension(pattern), pattern, Path.of(""), ParameterTexts.NONE));
        FindingPrinter findingPrinter = new FindingPrinter(getOut(), arguments.get(json));
        SpriteInputOptions.ReadMode readMode = request.isEmpty()
                        && explicitProfile
                                .filter(profile -> !profile.get(ProfileSchema.SPRITE_PER_LAYER))
                                .isPresent()
                ? SpriteInputOptions.ReadMode.FLAT_FRAMES
                : SpriteInputOptions.ReadMode.LAYERS;
        List<Path> files = new ArrayList<>();
        forEachFile(arguments.getAll(paths), path -> files.addAll(findSpriteFiles(path)));
        try (OutputTransaction transaction = outputOptions.createTransaction(input.collectInputFiles(files))) {
            forEachFile(files, file -> {
                ExportPart part = input.readPart(file, readMode, createWarningSink(file));
                StyleProfile profile =
                        explicitProfile.orElseGet(() -> filterRules(getDocumentProfile(part.sprite()), ruleKinds));
                Sprite sprite = applyFixes(part.sprite(), profile, file);
                request.ifPresent(export ->
                        transaction.add(export.planOutputs(List.of(part.withSprite(sprite)), createWarningSink(file))));
                new StyleChecker(profile)
                        .checkAllFrames(
                                sprite, findings -> findingPrinter.format(file, findings), (findings, frame) -> {
                                    reportDetail((frame + 1) + " of " + sprite.getFrameCount() + " frames");
                                    findingPrinter.print(findings);
                                });
                getOut().flush();
            });
            transaction.commit();
        } finally {
            findingPrinter.finish();
        }
        if (!arguments.get(json)) {
            printMessage(TextFormatting.formatCount(files.size(), "file") + ": " + findingPrinter.formatTotals());
        }
        if (findingPrinter.hasErrors()) {
            raiseExitStatus(EXIT_VIOLATIONS);
        }
    }

    private static StyleProfile getDocumentProfile(Sprite sprite) {
        return DocumentStyle.of(sprite)
                .loadProfile()
                .orElseThrow(() -> new InvalidRequestException("the document has no style; specify one with --style"));
    }

    private static StyleProfile filterRules(StyleProfile profile, List<RuleKind> ruleKinds) {
        return ruleKinds.isEmpty() ? profile : profile.withOnlyRules(ruleKinds);
    }

    private Sprite applyFixes(Sprite sprite, StyleProfile profile, Path file) {
        if (!arguments.get(convert)) {
            return arguments.get(fix) ? StyleAutoFixer.fixAllFrames(sprite, profile) : sprite;
        }
        StyleConverter.Result result =
                new StyleConverter(profile, StyleConverter.OversizeMode.SHRINK).convert(sprite, _ -> {});
        result.changes().forEach(createWarningSink(file));
        return result.sprite();
    }

    /** Rejects a directory without sprites, so that a mistyped path cannot pass a build. */
    private static List<Path> findSpriteFiles(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> sprites = ProjectFileScanner.findFiles(
                path,
                file -> SpriteFiles.EXTENSIONS.contains(FileNames.getExtension(file)) && !PaletteFiles.isPalette(file),
                exception -> {
                    throw exception;
                });
        if (sprites.isEmpty()) {
            throw new FileException(path, "directory contains no sprites or images");
        }
        return sprites;
    }
}
