package inkstack.editor.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ExportField;
import inkstack.export.Exporter;
import inkstack.export.NameTemplate;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetLayout;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.ConsolePlatform;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.util.NameSuffixes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Default settings for the export dialog, and helpers that edit them. */
public final class ExportDefaults {
    private ExportDefaults() {}

    /** Returns the default preset of {@code exporter} for a sprite stored in {@code baseFile}. */
    public static ExportPreset createDefaultPreset(Exporter exporter, Sprite sprite, Path baseFile) {
        ExportPreset preset = ExportPreset.of(exporter);
        if (exporter instanceof SheetExporter) {
            return preset.withOption(
                    SheetOptions.LAYOUT, sprite.tags().size() > 1 ? SheetLayout.TAGS : SheetLayout.GRID);
        }
        String sourceExtension = FileNames.getExtension(baseFile.toString());
        if (exporter.getExtensions().contains(sourceExtension)
                && preset.output().startsWith("{name}.")) {
            // The default output would be the source file, which an export refuses to overwrite.
            return preset.withOutput(preset.output().replace("{name}.", "{name}-export."));
        }
        boolean isSingleFile =
                sprite.getFrameCount() == 1 && !sourceExtension.equals(FileNames.getExtension(preset.output()));
        return isSingleFile && preset.output().contains(ExportField.FRAME.getPlaceholder())
                ? preset.withOutput(togglePlaceholder(preset.output(), ExportField.FRAME))
                : preset;
    }

    /**
     * Returns a new export of {@code projectFile}: a packed atlas of the sprites that share the directory and the
     * extension of {@code document}, or else of every {@code .aseprite} and PNG file.
     */
    public static ProjectExport createAtlasExport(Path projectFile, Optional<Path> document) {
        String glob = document.filter(file -> file.normalize().startsWith(ProjectFile.getDirectory(projectFile)))
                .map(file -> ProjectExport.createSiblingGlob(FileNames.relativizeFromFile(projectFile, file)))
                .orElse("**.{aseprite,ase,png}");
        return ProjectExport.of(
                List.of(glob),
                ExportPreset.of(new SheetExporter())
                        .withName("Atlas")
                        .withOutput("build/atlas.png")
                        .withOption(SheetOptions.LAYOUT, SheetLayout.PACKED)
                        .withOption(SheetOptions.FORMAT, SheetFormat.JSON_HASH)
                        .withOption(SheetOptions.FRAME_NAMES, ExportField.PATH.getPlaceholder()));
    }

    /** Returns a new export of {@code projectFile} that writes {@code sceneFile} as a GLB model. */
    public static ProjectExport createSceneExport(Path projectFile, Path sceneFile) {
        return ProjectExport.of(
                List.of(ProjectExport.createLiteralGlob(FileNames.relativizeFromFile(projectFile, sceneFile))),
                ExportPreset.of(ExporterRegistry.getById("glb"))
                        .withName(String.valueOf(sceneFile.getFileName()))
                        .withOutput("build/{name}.glb"));
    }

    /**
     * Returns an export of {@code projectFile} that runs {@code preset} on {@code document} and writes to {@code build}.
     * Empty if {@code document} is outside the project, or for a PNG or a sheet, whose project equivalent is an atlas.
     */
    public static Optional<ProjectExport> convertToProjectExport(Path projectFile, Path document, ExportPreset preset) {
        if (List.of("png", "sheet").contains(preset.kind())
                || !document.normalize().startsWith(ProjectFile.getDirectory(projectFile))) {
            return Optional.empty();
        }
        String fileName = preset.output().substring(preset.output().lastIndexOf('/') + 1);
        return Optional.of(ProjectExport.of(
                List.of(ProjectExport.createLiteralGlob(FileNames.relativizeFromFile(projectFile, document))),
                preset.withOutput("build/" + fileName).withOnSave(false)));
    }

    /** Returns the most likely exporter for {@code sprite}. */
    public static Exporter getDefaultExporter(Sprite sprite) {
        String defaultExporterId =
                !sprite.tilesets().isEmpty() ? "tiled" : sprite.getFrameCount() > 1 ? "sheet" : "png";
        return ExporterRegistry.getById(
                SpriteStacks.isStack(sprite)
                        ? "slices"
                        : switch (getConsolePlatform(sprite)) {
                            case NES -> "nes";
                            case GAMEBOY, GBC -> "gameboy";
                            case SNES, SNES_MODE7 -> "snes";
                            case GENESIS -> "genesis";
                            case PICO_8 -> "pico-8";
                            case NONE -> defaultExporterId;
                        });
    }

    /**
     * Returns the console of the sprite's style; {@code NONE} if the style is unreadable, which the Style panel
     * reports.
     */
    private static ConsolePlatform getConsolePlatform(Sprite sprite) {
        try {
            return DocumentStyle.of(sprite)
                    .loadProfile()
                    .map(profile -> profile.get(ProfileSchema.CONSOLE))
                    .orElse(ConsolePlatform.NONE);
        } catch (InvalidRequestException _) {
            return ConsolePlatform.NONE;
        }
    }

    /** Removes the placeholder of {@code field} from {@code pattern} or, if absent, inserts it before the extension. */
    public static String togglePlaceholder(String pattern, ExportField field) {
        String placeholder = field.getPlaceholder();
        if (new NameTemplate(pattern).containsKey(field.getKey())) {
            String regex = "\\{" + field.getKey() + "\\d*}";
            return pattern.replaceAll("-" + regex + "|" + regex + "/?", "");
        }
        String extension = FileNames.getExtension(pattern);
        int end = extension.isEmpty() ? pattern.length() : pattern.lastIndexOf('.');
        return pattern.substring(0, end) + "-" + placeholder + pattern.substring(end);
    }

    /** Returns a copy of {@code original} whose name and output are unique among {@code existingPresets}. */
    public static ExportPreset duplicatePreset(ExportPreset original, List<ExportPreset> existingPresets) {
        List<String> names = existingPresets.stream().map(ExportPreset::name).toList();
        String name = names.contains(original.name())
                ? NameSuffixes.makeUnique(original.name().replaceFirst(" \\d+$", ""), names)
                : original.name();
        String output = NameSuffixes.findUnusedName(
                original.output(),
                number -> original.output().replaceFirst("(-\\d+)?(\\.\\w+)?$", "-" + number + "$2"),
                existingPresets.stream().map(ExportPreset::output).toList()::contains);
        return original.withName(name).withOutput(output);
    }

    /** Returns {@code preset} without the option values that its exporter cannot parse or does not use. */
    public static ExportPreset removeUnusedOptions(ExportPreset preset) {
        return ExporterRegistry.findById(preset.kind())
                .map(exporter -> {
                    ParameterTexts validValues = ParameterTexts.NONE;
                    for (Parameter<?> option : exporter.getOptions()) {
                        validValues = copyOption(option, preset.getOptionValues(), validValues);
                    }
                    ParameterTexts usedValues = ParameterTexts.NONE;
                    for (Parameter<?> option : exporter.getOptions()) {
                        usedValues = exporter.isOptionApplicable(option, validValues)
                                ? copyOption(option, validValues, usedValues)
                                : usedValues;
                    }
                    return preset.withOptionValues(usedValues);
                })
                .orElse(preset);
    }

    private static <T> ParameterTexts copyOption(Parameter<T> option, ParameterTexts source, ParameterTexts target) {
        return target.with(option, source.get(option)).withoutDefaults(List.of(option));
    }
}
