package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.OutputTransaction;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.stack.SliceSheetExporter;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.modeling.solid.DrawingSolids;
import inkstack.modeling.solid.DrawnView;
import inkstack.modeling.solid.DrawnViews;
import inkstack.modeling.solid.ViewSheets;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterValues;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** {@code inkstack stack}: builds a stack from drawn views, from one drawing or from a 3D model. */
final class StackCommand extends Subcommand {
    private final Parameter<Path> source = arguments.addPositional(
            CommandArguments.createPath("FILE"),
            "0..1",
            "A sprite with views as layers or regions, a drawing for --shape, or an .obj, .gltf or .glb model.",
            null);
    private final Parameter<String> output =
            arguments.addOutput(true, "Where to write: .aseprite, .png (a row of slices), .vox, .glb or .obj.");
    private final Map<DrawnView, Parameter<Path>> viewFiles = new EnumMap<>(DrawnView.class);
    private final OutputOptions outputOptions;
    private final SpriteInputOptions input;

    StackCommand() {
        super("Make a stack from drawn views, from one drawing, or from a 3D model.");
        for (DrawnView view : DrawnView.values()) {
            viewFiles.put(
                    view,
                    arguments.addOption(
                            CommandArguments.createPath(view.getKey()),
                            "FILE",
                            switch (view) {
                                case SIDE -> "The side, with the nose to the right.";
                                case OTHER_SIDE -> "The other side, with the nose to the left.";
                                case FRONT -> "The view from the front.";
                                case BACK -> "The view from behind.";
                                case TOP -> "The view from above, with the nose to the right.";
                                case BOTTOM -> "The view from below, with the nose to the right.";
                            }));
        }
        arguments.addOption(DrawingSolids.SHAPE, "NAME", "Make FILE solid: extrude, inflate or lathe.");
        arguments.addOption(
                DrawingSolids.VIEW, "VIEW", "With --shape: what FILE shows, such as side (default), front or top.");
        arguments.addOption(DrawingSolids.THICKNESS, "N", "With extrude or inflate: the thickness in voxels.");
        arguments.addOption(
                DrawingSolids.PROJECT, "", "With lathe: project the drawing's colors instead of revolving them.");
        outputOptions = new OutputOptions(this);
        input = new SpriteInputOptions(arguments.createSection(), this::printMessage);
    }

    @Override
    protected void run() {
        Map<DrawnView, Path> views = new EnumMap<>(DrawnView.class);
        viewFiles.forEach((view, option) -> arguments.find(option).ifPresent(file -> views.put(view, file)));
        requireValidCombination(!views.isEmpty());
        OutputPathTemplate pathTemplate = new OutputPathTemplate(arguments.get(output));
        Exporter exporter = FileNames.getExtension(pathTemplate.text()).equals("png")
                ? new SliceSheetExporter()
                : ExporterRegistry.getByExtension(pathTemplate);
        ExportRequest request = new ExportRequest(exporter, pathTemplate, Path.of(""), ParameterTexts.NONE);
        List<Path> files = views.isEmpty() ? List.of(arguments.get(source)) : List.copyOf(views.values());
        try (OutputTransaction transaction = outputOptions.createTransaction(input.collectInputFiles(files))) {
            ExportPart part = views.isEmpty() ? buildFromFile(files.getFirst()) : buildFromViews(views);
            if (SpriteStacks.isBlank(part.sprite())) {
                throw new InvalidRequestException("the solid is empty; expected views whose opaque pixels overlap");
            }
            transaction.add(request.planOutputs(List.of(part), this::reportLoss));
            transaction.commit();
        }
    }

    private void requireValidCombination(boolean hasViews) {
        if (hasViews == arguments.has(source)) {
            throw new InvalidRequestException("expected either FILE or views such as --side and --front");
        }
        ParameterValues options = arguments.getValues(DrawingSolids.OPTIONS);
        for (Parameter<?> option : DrawingSolids.OPTIONS) {
            boolean isPresent =
                    option.isAnyOf(DrawingSolids.PROJECT) ? options.get(DrawingSolids.PROJECT) : arguments.has(option);
            if (isPresent
                    && (hasViews
                            || !arguments.has(DrawingSolids.SHAPE)
                            || !DrawingSolids.isApplicable(option, options))) {
                throw new InvalidRequestException(
                        "--" + option.key() + " requires FILE and a --shape that it applies to");
            }
        }
    }

    private ExportPart buildFromFile(Path file) {
        ExportPart part = readPart(file);
        if (SpriteStacks.isStack(part.sprite()) && !arguments.has(DrawingSolids.SHAPE)) {
            return part;
        }
        return withSolid(
                part,
                FileException.callWithFileContext(
                        file,
                        () -> arguments.has(DrawingSolids.SHAPE)
                                ? DrawingSolids.buildStack(part.sprite(), arguments.getValues(DrawingSolids.OPTIONS))
                                : DrawnViews.buildStack(part.sprite())));
    }

    private ExportPart buildFromViews(Map<DrawnView, Path> views) {
        Map<DrawnView, Sprite> drawings = new EnumMap<>(DrawnView.class);
        List<ExportPart> parts = new ArrayList<>();
        views.forEach((view, file) -> {
            parts.add(readPart(file));
            drawings.put(view, parts.getLast().sprite());
        });
        return withSolid(parts.getFirst(), DrawnViews.buildStack(ViewSheets.combineDrawings(drawings)));
    }

    private ExportPart readPart(Path file) {
        return input.readPart(file, SpriteInputOptions.ReadMode.LAYERS, createWarningSink(file));
    }

    /** The scale is 1, because the solid of scaled drawings is already larger on all three axes. */
    private static ExportPart withSolid(ExportPart drawing, Sprite stack) {
        return new ExportPart(stack, drawing.fieldValues(), drawing.baseDirectory(), 1, drawing.extension(), stack);
    }
}
