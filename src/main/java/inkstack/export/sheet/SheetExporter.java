package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.export.CycleBaker;
import inkstack.export.ExportField;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.PngExporter;
import inkstack.export.SpriteFeature;
import inkstack.io.core.FileNames;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Orientation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Exports a sprite sheet and the data file for one engine. */
public final class SheetExporter extends Exporter {

    public SheetExporter() {
        super("sheet", "Sprite sheet", "{name}-sheet.png");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return SheetOptions.ALL;
    }

    @Override
    public boolean canCombineParts() {
        return true;
    }

    @Override
    public boolean isOptionApplicable(Parameter<?> option, ParameterTexts values) {
        SheetFormat format = values.get(SheetOptions.FORMAT);
        if (option.isAnyOf(SheetOptions.FLIP_GREEN)) {
            return values.get(SheetOptions.MAPS).includes(SheetMaps.NORMAL);
        }
        if (format == SheetFormat.GAMEMAKER) {
            return option.isAnyOf(SheetOptions.FORMAT, SheetOptions.MAPS, CycleBaker.OPTION, PngExporter.DEPTH);
        }
        if (format == SheetFormat.TILED
                && option.isAnyOf(
                        SheetOptions.TRIM,
                        SheetOptions.MAX_SIZE,
                        SheetOptions.POWER_OF_TWO,
                        SheetOptions.MERGE,
                        SheetOptions.WIDTH,
                        SheetOptions.HEIGHT)) {
            return false;
        }
        if (option.isAnyOf(SheetOptions.ROTATE)) {
            return values.get(SheetOptions.LAYOUT) == SheetLayout.PACKED && format.getRotation() != Orientation.UPRIGHT;
        }
        if (option.isAnyOf(SheetOptions.FRAME_NAMES)) {
            return format == SheetFormat.JSON_ARRAY || format == SheetFormat.JSON_HASH || format == SheetFormat.PIXI;
        }
        if (option.isAnyOf(SheetOptions.COLUMNS)) {
            return values.get(SheetOptions.LAYOUT) == SheetLayout.GRID
                    || values.get(SheetOptions.LAYOUT) == SheetLayout.BY_ROWS;
        }
        if (option.isAnyOf(SheetOptions.ROWS)) {
            return values.get(SheetOptions.LAYOUT) == SheetLayout.BY_COLUMNS;
        }
        if (option.isAnyOf(SheetOptions.WIDTH, SheetOptions.HEIGHT)) {
            return values.get(SheetOptions.MAX_SIZE) == 0;
        }
        if (option.isAnyOf(CycleBaker.OPTION)) {
            return !values.get(SheetOptions.SWAPS).usesLookup();
        }
        if (option.isAnyOf(PngExporter.DEPTH)) {
            return values.get(SheetOptions.SWAPS) != VariantExportMode.INDEX_LOOKUP;
        }
        return !option.isAnyOf(SheetOptions.DATA) || format != SheetFormat.NONE;
    }

    @Override
    public boolean isFlattening(ParameterTexts values) {
        return !values.get(SheetOptions.SPLIT_LAYERS) && values.get(SheetOptions.MAPS) == SheetMaps.NONE;
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        Set<SpriteFeature> features = EnumSet.noneOf(SpriteFeature.class);
        features.addAll(
                switch (job.getOption(SheetOptions.FORMAT)) {
                    case NONE, JSON_ARRAY, JSON_HASH -> Set.<SpriteFeature>of();
                    case PHASER -> EnumSet.of(SpriteFeature.FRAME_NAMES);
                    case PIXI -> EnumSet.of(SpriteFeature.USER_DATA);
                    case GODOT, LIBGDX -> EnumSet.of(SpriteFeature.USER_DATA, SpriteFeature.FRAME_NAMES);
                    case TILED ->
                        EnumSet.of(
                                SpriteFeature.PLAY_COUNTS,
                                SpriteFeature.PIVOTS,
                                SpriteFeature.REGIONS,
                                SpriteFeature.USER_DATA,
                                SpriteFeature.FRAME_NAMES);
                    case GAMEMAKER ->
                        EnumSet.of(
                                SpriteFeature.UNEQUAL_DURATIONS,
                                SpriteFeature.TAGS,
                                SpriteFeature.PLAY_COUNTS,
                                SpriteFeature.PIVOTS,
                                SpriteFeature.REGIONS,
                                SpriteFeature.USER_DATA,
                                SpriteFeature.FRAME_NAMES);
                });
        if (job.parts().getFirst().fieldValues().containsKey(ExportField.TAG)) {
            // A selected tag's direction is written out as frames.
            features.remove(SpriteFeature.TAGS);
        }
        if (job.getOption(SheetOptions.SWAPS).usesLookup()) {
            features.add(SpriteFeature.COLOR_CYCLES);
        }
        return features;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        FileNames.requireExtension(job.path(), "png");
        for (Parameter<?> option : getOptions()) {
            if (!isOptionApplicable(option, job.options())
                    && !job.getOption(option).equals(option.defaultValue())) {
                throw new InvalidRequestException(
                        "option “" + option.key() + "” is incompatible with the other sheet options"
                                + (option.isAnyOf(SheetOptions.ROTATE)
                                        ? "; expected the packed layout, and JSON, PixiJS or libGDX data"
                                        : ""));
            }
        }
        SheetFormat format = job.getOption(SheetOptions.FORMAT);
        if (format == SheetFormat.GAMEMAKER) {
            return GameMakerStripWriter.planOutputs(job);
        }
        if (format == SheetFormat.TILED
                && job.parts().size() == 1
                && !job.getSprite().tilesets().isEmpty()) {
            if (job.getOption(SheetOptions.MAPS) != SheetMaps.NONE) {
                throw new InvalidRequestException(
                        "option “maps” applies to frames, but format “tiled” exports this sprite's tile sets");
            }
            return TiledExporter.planTilesets(job, resolveDataPath(job));
        }
        SheetMaps maps = job.getOption(SheetOptions.MAPS);
        List<ExportPart> parts = splitParts(job);
        SpriteSheet sheet = SpriteSheetBuilder.build(
                job.getOption(SheetOptions.SWAPS).usesLookup() ? LookupPaletteMerger.mergePalettes(parts) : parts,
                FrameSurfaces.computeEntries(parts, maps),
                format == SheetFormat.TILED ? TsxWriter.toGridOptions(job.options()) : job.options());
        List<ExportOutput> outputs = new ArrayList<>();
        for (SheetPage page : sheet.pages()) {
            outputs.add(createPageOutput(
                    outputs.isEmpty() ? job.path() : job.resolveSibling("-page" + (outputs.size() + 1) + ".png"),
                    page,
                    job));
        }
        Path dataPath = resolveDataPath(job);
        List<String> pageNames = outputs.stream()
                .map(page -> FileNames.relativizeFromFile(dataPath, page.path()))
                .toList();
        for (int pageIndex = 0; pageIndex < pageNames.size(); pageIndex++) {
            Path pagePath = outputs.get(pageIndex).path();
            outputs.addAll(SheetMapWriter.createOutputs(
                    sheet.pages().get(pageIndex),
                    job,
                    suffix -> pagePath.resolveSibling(FileNames.getBaseName(pagePath) + suffix + ".png")));
        }
        SheetImagePaths imagePaths = new SheetImagePaths(pageNames, maps, null, "");
        if (job.getOption(SheetOptions.SWAPS).usesLookup()) {
            PaletteLookupTexture lookup = new PaletteLookupTexture(sheet, job.getOption(SheetOptions.SWAPS));
            Path lookupPath = job.resolveSibling("-lookup.png");
            outputs.add(ExportOutput.ofPng(lookupPath, lookup::toImage));
            imagePaths =
                    new SheetImagePaths(pageNames, maps, lookup, FileNames.relativizeFromFile(dataPath, lookupPath));
        }
        if (format == SheetFormat.PIXI) {
            outputs.addAll(PixiJsonWriter.createOutputs(sheet, imagePaths, dataPath));
        } else if (format != SheetFormat.NONE) {
            outputs.add(ExportOutput.ofText(dataPath, formatData(sheet, imagePaths, job)));
        }
        return outputs;
    }

    private static String formatData(SpriteSheet sheet, SheetImagePaths imagePaths, ExportJob job) {
        SheetFormat format = job.getOption(SheetOptions.FORMAT);
        return switch (format) {
            case GODOT -> GodotSpriteFramesWriter.format(sheet, imagePaths);
            case LIBGDX -> GdxAtlasWriter.format(sheet, imagePaths);
            case TILED ->
                TsxWriter.formatFramesAsTileset(sheet, imagePaths.pages().getFirst(), job);
            default -> SheetJsonWriter.format(sheet, imagePaths, format);
        };
    }

    static ExportOutput createPageOutput(Path path, SheetPage page, ExportJob job) {
        ParameterTexts options = job.options();
        PixelRatio pixelRatio = PixelRatio.of(job.getSprite());
        for (ExportPart part : job.parts()) {
            if (PixelRatio.of(part.sprite()).toAspect() != pixelRatio.toAspect()) {
                job.warn("a sheet has one pixel ratio, so “" + part.getName() + "” took that of the first sprite, "
                        + pixelRatio.width() + ":" + pixelRatio.height());
            }
        }
        ExportOutput image = options.get(SheetOptions.SWAPS) == VariantExportMode.INDEX_LOOKUP
                ? ExportOutput.of(
                        path, out -> PngWriter.writeIndices((EncodableImage.Indexed) page.render(), pixelRatio, out))
                : ExportOutput.ofPng(path, page::render, options.get(PngExporter.DEPTH), pixelRatio);
        return image.withPreview(ExportOutput.Preview.ofStill(page::render, page.areas()));
    }

    private static List<ExportPart> splitParts(ExportJob job) {
        Set<ExportField> fields = EnumSet.noneOf(ExportField.class);
        if (job.getOption(SheetOptions.SWAPS) == VariantExportMode.BAKED) {
            fields.add(ExportField.VARIANT);
        }
        if (job.getOption(SheetOptions.SPLIT_LAYERS)) {
            fields.add(ExportField.LAYER);
        }
        if (job.getOption(SheetOptions.SPLIT_TAGS)) {
            fields.add(ExportField.TAG);
        }
        List<ExportPart> parts = new ArrayList<>();
        for (ExportPart inputPart : job.parts()) {
            for (ExportPart part : inputPart.split(fields, job.warningSink())) {
                parts.add(bakeCycles(part, job));
            }
        }
        return parts;
    }

    private static ExportPart bakeCycles(ExportPart part, ExportJob job) {
        return job.getOption(CycleBaker.OPTION)
                        && !job.getOption(SheetOptions.SWAPS).usesLookup()
                ? part.withSprite(CycleBaker.bake(part.sprite(), job.warningSink()))
                : part;
    }

    private static Path resolveDataPath(ExportJob job) {
        String dataTemplate = job.getOption(SheetOptions.DATA);
        if (dataTemplate.isEmpty()) {
            return job.resolveSibling("." + job.getOption(SheetOptions.FORMAT).getExtension());
        }
        OutputPathTemplate pathTemplate = new OutputPathTemplate(dataTemplate);
        ExportPart firstPart = job.parts().getFirst();
        if (!firstPart.fieldValues().keySet().containsAll(pathTemplate.getFields())) {
            throw new InvalidRequestException("data file path “" + dataTemplate
                    + "” may contain only placeholders that the sheet path also contains");
        }
        return pathTemplate.resolve(job.path().resolveSibling(""), firstPart);
    }
}
