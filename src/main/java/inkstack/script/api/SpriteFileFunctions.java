package inkstack.script.api;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorModeEdits;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.SpriteFilters;
import inkstack.export.batch.BatchExport;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptAccess;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens, saves and exports sprites and images. */
record SpriteFileFunctions(ScriptSession session, ScriptAccess access) {
    void register(LuaFunctions functions) {
        DocumentFunctions documentFunctions = new DocumentFunctions(functions, session);
        functions.addFunction("openSprite", arguments -> {
            Path file = access.requireReadable(arguments.getString(1));
            Sprite sprite = readSprite(file);
            if (sprite == null) {
                return null;
            }
            Sprite opened = arguments.getBoolean(2) ? SpriteFilters.selectFrameRange(sprite, 0, 0) : sprite;
            return session.addDocument(DocumentSnapshot.of(opened), file).getId();
        });
        functions.addFunction("readImageFile", arguments -> {
            Sprite sprite = readSprite(access.requireReadable(arguments.getString(1)));
            return sprite == null
                    ? null
                    : ScriptImage.renderFrame(sprite, 0, PixelFormat.of(ColorModeEdits.findStorableMode(sprite)))
                            .toLua();
        });
        functions.addProcedure("writeImageFile", arguments -> {
            ScriptImage image = ScriptImage.fromLua(arguments.getTable(2));
            Palette palette = PaletteFunctions.fromLua(arguments, 3);
            PixelWriter writer = new PixelWriter(image.format, palette, image.transparentValue);
            IndexedImage pixels = writer.writeImage(image, null);
            Sprite sprite =
                    image.format.toColorMode().applyTo(writer.extendPalette(Sprite.of(pixels, palette), pixels));
            exportSprite(sprite, "Sprite", List.of("--save-as", toAbsolutePath(arguments.getString(1))));
        });
        documentFunctions.addProcedure(
                "exportSprite",
                (document, arguments) -> exportSprite(
                        document.getSprite(), document.getFileName(), arguments.getList(2, LuaTable::getString)));
        documentFunctions.addProcedure(
                "markSaved", (document, arguments) -> document.markSaved(access.resolvePath(arguments.getString(2))));
        documentFunctions.addFunction(
                "runExporter", (document, arguments) -> runExporter(document, arguments.getTable(2)));
        functions.addFunction("toAbsolutePath", arguments -> toAbsolutePath(arguments.getString(1)));
    }

    private String toAbsolutePath(String name) {
        return access.host().getWorkingDirectory().resolve(name).toString();
    }

    /** Returns null, after a warning, if the file cannot be read. */
    private @Nullable Sprite readSprite(Path file) {
        try {
            LoadedSprite loaded = SpriteFiles.open(file);
            loaded.warnings().forEach(warning -> access.host().warn(file + ": " + warning));
            return loaded.sprite();
        } catch (FileException exception) {
            access.host().warn(String.valueOf(exception.getMessage()));
            return null;
        }
    }

    /** The options are those of batch mode. */
    private void exportSprite(Sprite sprite, String fileName, List<String> options) {
        writeOutputs(warningSink -> BatchExport.planOutputs(sprite, Path.of(fileName), options, warningSink));
    }

    /** {@code arguments} has the fields {@code filename}, {@code options} and, optionally, {@code type}. */
    private List<String> runExporter(ScriptDocument document, LuaTable arguments) {
        OutputPathTemplate template = new OutputPathTemplate(arguments.getString("filename"));
        Exporter exporter = arguments.has("type")
                ? ExporterRegistry.getById(arguments.getString("type"))
                : ExporterRegistry.getByExtension(template);
        ExportRequest request = new ExportRequest(
                exporter,
                template,
                access.host().getWorkingDirectory(),
                arguments.getParameterTexts(
                        "options", exporter.getOptions(), ParameterTexts.NONE, exporter.getId() + " export"));
        ExportPart part = ExportPart.of(access.resolvePath(document.getFileName()), document.getSprite());
        return writeOutputs(warningSink -> request.planOutputs(List.of(part), warningSink));
    }

    /** Returns the written paths. All outputs, and the files that they are made from, are permitted before one is written. */
    private List<String> writeOutputs(Function<Consumer<String>, List<ExportOutput>> planner) {
        List<String> warnings = Collections.synchronizedList(new ArrayList<>());
        List<ExportOutput> outputs = planner.apply(warnings::add);
        for (ExportOutput output : outputs) {
            output.sources().forEach(source -> access.requireReadable(source.toString()));
            access.requireWritable(output.path().toString());
        }
        try (OutputTransaction transaction = new OutputTransaction(List.of())) {
            transaction.setOverwriteConsent(_ -> true);
            transaction.add(outputs);
            transaction.commit();
        }
        warnings.stream().distinct().forEach(access.host()::warn);
        return outputs.stream().map(output -> output.path().toString()).toList();
    }
}
