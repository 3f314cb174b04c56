package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ProfileFiles;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.FileNames;
import inkstack.operation.registry.OperationRegistry;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.script.session.ScriptAccess;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import java.util.List;
import java.util.Map;

/** The queries of the {@code inkstack} namespace. Its edits are operations. */
final class InkstackFunctions {
    private InkstackFunctions() {}

    static void register(DocumentFunctions functions, ScriptAccess access) {
        functions
                .functions()
                .addFunction(
                        "listOperations",
                        _ -> OperationRegistry.getAll().stream()
                                .map(operation -> describeEntry(
                                        operation.getId(),
                                        operation.getLabel(),
                                        operation.getSchema().getParameters()))
                                .toList());
        functions
                .functions()
                .addFunction(
                        "listExporters",
                        _ -> ExporterRegistry.getAll().stream()
                                .map(exporter ->
                                        describeEntry(exporter.getId(), exporter.getTitle(), exporter.getOptions()))
                                .toList());
        functions
                .functions()
                .addFunction(
                        "listViews",
                        _ -> ViewRegistry.getAll().stream()
                                .map(view -> describeEntry(view.getId(), view.getLabel(), view.getControls()))
                                .toList());
        functions.addFunction(
                "getWorkingPalette",
                (document, arguments) -> PaletteFunctions.toLua(
                        SpriteRecoloring.bakeVariants(document.getSprite(), arguments.getString(2, ""))
                                .palette()));
        functions.addFunction(
                "listRamps",
                (document, _) -> SpriteRamps.of(document.getSprite()).getArtRamps().stream()
                        .map(ramp -> Map.of("name", ramp.name(), "indices", ramp.indices()))
                        .toList());
        functions.addFunction(
                "listVariants",
                (document, _) -> document.getSprite().colorScheme().variants().stream()
                        .map(variant -> Map.of("name", variant.name()))
                        .toList());
        functions.addFunction(
                "listOutfits",
                (document, _) -> Outfits.getOutfits(document.getSprite()).stream()
                        .map(outfit -> Map.of(
                                "name", outfit.name(),
                                "variants", outfit.variants(),
                                "layers",
                                        Outfits.getLayerIds(document.getSprite(), outfit.name()).stream()
                                                .sorted()
                                                .toList()))
                        .toList());
        functions.addFunction(
                "renderVariant",
                (document, arguments) -> ScriptImage.renderFrame(
                                SpriteRecoloring.bakeVariants(document.getSprite(), arguments.getString(2)),
                                DocumentFunctions.toFrameIndex(document.getSprite(), arguments.getInt(3)),
                                PixelFormat.RGB)
                        .toLua());
        functions.addFunction("isStack", (document, _) -> SpriteStacks.isStack(document.getSprite()));
        functions.addFunction(
                "checkStyle",
                (document, arguments) -> new StyleChecker(
                                loadProfile(document.getSprite(), arguments.getString(2, ""), access))
                        .checkAllFrames(document.getSprite()).stream()
                                .map(InkstackFunctions::describeFinding)
                                .toList());
    }

    private static Map<String, Object> describeEntry(String id, String label, List<Parameter<?>> parameters) {
        return Map.of(
                "id",
                id,
                "label",
                label,
                "parameters",
                parameters.stream()
                        .map(parameter -> Map.of(
                                "key",
                                parameter.key(),
                                "label",
                                parameter.label(),
                                "values",
                                parameter.type().describeValues()))
                        .toList());
    }

    /** {@code name} is a built-in style, a {@code .json} file, or empty for the sprite's own style. */
    private static StyleProfile loadProfile(Sprite sprite, String name, ScriptAccess access) {
        if (name.isEmpty()) {
            return DocumentStyle.of(sprite)
                    .loadProfile()
                    .orElseThrow(() ->
                            new InvalidRequestException("the sprite has no style; expected a “profile” argument"));
        }
        return FileNames.getExtension(name).equals("json")
                ? ProfileFiles.read(access.requireReadable(name))
                : BuiltInProfiles.get(name);
    }

    private static Map<String, Object> describeFinding(StyleFinding finding) {
        return Map.of(
                "key", finding.getKey(),
                "rule", finding.rule().getKey(),
                "severity", finding.getSeverity().getKey(),
                "frameNumber", finding.frame() + 1,
                "bounds", finding.getBounds(),
                "message", finding.getMessage(),
                "hasFix", finding.hasFix());
    }
}
