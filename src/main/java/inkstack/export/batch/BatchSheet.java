package inkstack.export.batch;

import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.document.edit.SpriteTransforms;
import inkstack.export.CycleBaker;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.NameTemplate;
import inkstack.export.PngExporter;
import inkstack.export.SpriteFilters;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.AsepriteSheet;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetLayout;
import inkstack.export.sheet.SheetOptions;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.io.core.FileNames;
import inkstack.io.encode.PngBitDepth;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Plans the sheet and the data of {@code --sheet} and {@code --data}, after all other options have run. */
final class BatchSheet {
    private final BatchArguments arguments;
    private final ParameterTexts layoutOptions;
    private final List<AsepriteSheet.Frame> frames = new ArrayList<>();
    private final List<Sprite> listedSprites = new ArrayList<>();
    private PngBitDepth depth = PngBitDepth.AUTO;
    private int rowCount;

    /** Throws {@link InvalidRequestException} if a sheet option in {@code arguments}, the whole command line, is invalid. */
    BatchSheet(BatchArguments arguments) {
        this.arguments = arguments;
        SheetLayout layout = parseLayout();
        boolean isArray = arguments.has(BatchOption.FORMAT)
                && arguments
                        .findLast(BatchOption.FORMAT)
                        .orElseThrow()
                        .requireChoice("json-hash", "json-array")
                        .equals("json-array");
        layoutOptions = ParameterTexts.NONE
                .with(SheetOptions.FORMAT, isArray ? SheetFormat.JSON_ARRAY : SheetFormat.JSON_HASH)
                .with(SheetOptions.LAYOUT, layout)
                .with(SheetOptions.COLUMNS, arguments.getCount(BatchOption.SHEET_COLUMNS))
                .with(SheetOptions.ROWS, arguments.getCount(BatchOption.SHEET_ROWS))
                .with(SheetOptions.WIDTH, arguments.getCount(BatchOption.SHEET_WIDTH))
                .with(SheetOptions.HEIGHT, arguments.getCount(BatchOption.SHEET_HEIGHT))
                .with(SheetOptions.BORDER, arguments.getCount(BatchOption.BORDER_PADDING))
                .with(SheetOptions.SPACING, arguments.getCount(BatchOption.SHAPE_PADDING))
                .with(SheetOptions.EXTRUDE, arguments.has(BatchOption.EXTRUDE) ? 1 : 0)
                .with(SheetOptions.TRIM, arguments.has(BatchOption.TRIM) && !arguments.has(BatchOption.TRIM_BY_GRID))
                .with(SheetOptions.MERGE, layout == SheetLayout.PACKED || arguments.has(BatchOption.MERGE_DUPLICATES));
        layoutOptions.validate(new SheetExporter().getOptions(), "sheet");
    }

    private SheetLayout parseLayout() {
        BatchArguments.Argument type = arguments
                .findLast(BatchOption.SHEET_TYPE, BatchOption.SHEET_PACK)
                .orElse(null);
        if (type == null) {
            boolean limitsOnlyHeight = arguments.has(BatchOption.SHEET_ROWS, BatchOption.SHEET_HEIGHT)
                    && !arguments.has(BatchOption.SHEET_COLUMNS, BatchOption.SHEET_WIDTH);
            return limitsOnlyHeight ? SheetLayout.BY_COLUMNS : SheetLayout.BY_ROWS;
        }
        if (type.option() == BatchOption.SHEET_PACK) {
            return SheetLayout.PACKED;
        }
        return switch (type.requireChoice("horizontal", "vertical", "rows", "columns", "packed")) {
            case "horizontal" -> SheetLayout.ROW;
            case "vertical" -> SheetLayout.COLUMN;
            case "rows" -> SheetLayout.BY_ROWS;
            case "columns" -> SheetLayout.BY_COLUMNS;
            default -> SheetLayout.PACKED;
        };
    }

    /** Adds the frames that the arguments before the document's file select. */
    void addDocument(BatchDocument document, Consumer<String> warningSink) {
        BatchArguments opening = document.getOpeningArguments();
        BatchSelection selection = new BatchSelection(opening);
        // Cycles are baked with all layers, so that the sheets of single layers have the same frames.
        Sprite source = opening.has(BatchOption.FRAME_RANGE, BatchOption.ONEFRAME, BatchOption.EXPORT_TILESET)
                ? document.getSprite()
                : CycleBaker.bake(document.getSprite(), warningSink);
        Sprite sprite = new BatchSelection(arguments).cropSprite(selection.selectLayers(source));
        listedSprites.add(renameTags(document, sprite));
        if (document.getPngDepth() != PngBitDepth.AUTO) {
            depth = document.getPngDepth();
        }
        if (opening.has(BatchOption.EXPORT_TILESET)) {
            addTilesets(document, sprite);
            return;
        }
        Rect area = arguments.has(BatchOption.TRIM_SPRITE)
                ? new BatchSelection(arguments).computeTrimBounds(sprite, 0, sprite.getFrameCount() - 1)
                : sprite.getBounds();
        for (BatchSelection.Clip clip : selection.split(
                sprite, opening.has(BatchOption.SPLIT_LAYERS), opening.has(BatchOption.SPLIT_TAGS), warningSink)) {
            addClip(document, clip, opening.has(BatchOption.SPLIT_GRID) ? computeGridCells(sprite) : List.of(), area);
        }
    }

    private Sprite renameTags(BatchDocument document, Sprite sprite) {
        if (arguments.getValue(BatchOption.TAGNAME_FORMAT).isEmpty()) {
            return sprite;
        }
        NameTemplate template = new NameTemplate(arguments.getValue(BatchOption.TAGNAME_FORMAT));
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : sprite.tags()) {
            BatchSelection.Clip clip = new BatchSelection.Clip(sprite, null, tag, tag.from(), tag.to());
            String name = new BatchNameFields(document.getPath().toString(), clip, "", tag.from(), tag.from())
                    .formatName(template, UnaryOperator.identity());
            tags.add(tag.withName(name));
        }
        return sprite.withTags(tags);
    }

    /** Each tile is a frame, starting with the empty tile 0, so that positions equal tile indices. */
    private void addTilesets(BatchDocument document, Sprite sprite) {
        Set<Integer> tilesetIds = new LinkedHashSet<>();
        for (Layer layer : LayerTree.getRenderedLayers(sprite.layers())) {
            if (layer.tilesetId() != Layer.NO_TILESET && tilesetIds.add(layer.tilesetId())) {
                Sprite tiles = Sprite.ofFrames(
                        sprite.getTileset(layer.tilesetId()).tiles().stream()
                                .map(Tileset.Tile::image)
                                .toList(),
                        sprite.palette());
                addClip(
                        document,
                        new BatchSelection.Clip(
                                ColorMode.of(sprite).applyTo(tiles), layer.name(), null, 0, tiles.getFrameCount() - 1),
                        List.of(),
                        tiles.getBounds());
            }
        }
        if (tilesetIds.isEmpty()) {
            throw new InvalidRequestException("no tilemap layer is visible; expected at least 1 for --export-tileset");
        }
    }

    private static List<Rect> computeGridCells(Sprite sprite) {
        Rect area = BatchSelection.expandToGrid(sprite.getBounds(), sprite.grid());
        return new SheetGrid(sprite.grid().width(), sprite.grid().height())
                .computeCells(area.width(), area.height()).stream()
                        .map(cell -> cell.translate(area.x(), area.y()))
                        .toList();
    }

    /** Adds each of {@code gridCells} of each frame or, if there are none, its {@code area}. */
    private void addClip(BatchDocument document, BatchSelection.Clip clip, List<Rect> gridCells, Rect area) {
        int imagesPerFrame = Math.max(1, gridCells.size());
        SpriteLimits.requireFrameCount((long) imagesPerFrame * clip.getFrameCount());
        NameTemplate template = createNameTemplate(clip, imagesPerFrame * clip.getFrameCount());
        ExportPart row = ExportPart.of(document.getPath(), clip.sprite()).withPath(Integer.toString(rowCount++));
        for (int index = 0; index < imagesPerFrame * clip.getFrameCount(); index++) {
            int frame = clip.firstFrame() + index / imagesPerFrame;
            Sprite image = SpriteFilters.selectFrames(clip.sprite(), frame, frame);
            if (!gridCells.isEmpty()) {
                image = SpriteTransforms.resizeCanvas(image, gridCells.get(index % imagesPerFrame));
            }
            if (arguments.has(BatchOption.IGNORE_EMPTY)
                    && BatchSelection.computeContentBounds(image, 0, 0).isEmpty()) {
                continue;
            }
            Rect canvas = image.getBounds();
            Rect keptArea = gridCells.isEmpty() ? area : canvas;
            if (arguments.has(BatchOption.TRIM_BY_GRID)
                    && (arguments.has(BatchOption.TRIM) || !arguments.has(BatchOption.TRIM_SPRITE))) {
                keptArea = new BatchSelection(arguments).computeTrimBounds(image, 0, 0);
            }
            frames.add(new AsepriteSheet.Frame(
                    new BatchNameFields(document.getPath().toString(), clip, "", frame, index)
                            .formatName(template, UnaryOperator.identity()),
                    row.withSprite(keptArea.equals(canvas) ? image : SpriteTransforms.resizeCanvas(image, keptArea)),
                    new Point(keptArea.x(), keptArea.y()),
                    canvas));
        }
    }

    private NameTemplate createNameTemplate(BatchSelection.Clip clip, int imageCount) {
        String format = arguments.getValue(BatchOption.FILENAME_FORMAT);
        return new NameTemplate(
                format.isEmpty()
                        ? "{title}" + (clip.layerName() == null ? "" : " ({layer})")
                                + (clip.tag() == null ? "" : " #{tag}") + (imageCount > 1 ? " {frame}" : "")
                                + ".{extension}"
                        : format);
    }

    /** Returns the files to write. Without a {@code --data} file, the JSON goes to {@code dataSink}. */
    List<ExportOutput> planOutputs(Consumer<String> dataSink, Consumer<String> warningSink) {
        if (frames.isEmpty()) {
            throw new InvalidRequestException(
                    "the sheet has no frames; expected a file with at least 1 selected frame");
        }
        ParameterTexts options = layoutOptions.with(PngExporter.DEPTH, depth);
        if (options.get(SheetOptions.LAYOUT) == SheetLayout.PACKED && hasEqualFrameSizes()) {
            // The packer reorders frames, but engines address the cells of a tileset texture by position.
            options = options.with(SheetOptions.LAYOUT, SheetLayout.GRID);
        }
        AsepriteSheet sheet = new AsepriteSheet(frames, options, arguments.getCount(BatchOption.INNER_PADDING));
        String imageFile = arguments.getValue(BatchOption.SHEET);
        String dataFile = arguments.getValue(BatchOption.DATA);
        List<ExportOutput> outputs = new ArrayList<>();
        String imageReference = null;
        if (!imageFile.isEmpty()) {
            outputs.addAll(planImage(sheet, Path.of(imageFile), warningSink));
            imageReference = dataFile.isEmpty()
                    ? String.valueOf(Path.of(imageFile).getFileName())
                    : FileNames.relativizeFromFile(Path.of(dataFile), Path.of(imageFile));
        }
        String data = sheet.formatData(imageReference, listedSprites, getListings());
        if (dataFile.isEmpty()) {
            dataSink.accept(data);
        } else {
            outputs.add(ExportOutput.ofText(Path.of(dataFile), data));
        }
        return outputs;
    }

    private boolean hasEqualFrameSizes() {
        Rect firstBounds = frames.getFirst().part().sprite().getBounds();
        return !layoutOptions.get(SheetOptions.TRIM)
                && frames.stream()
                        .allMatch(frame -> frame.part().sprite().getBounds().equals(firstBounds));
    }

    private static List<ExportOutput> planImage(AsepriteSheet sheet, Path path, Consumer<String> warningSink) {
        if (FileNames.getExtension(path).equals("png")) {
            return List.of(sheet.planPng(path, warningSink));
        }
        return ExportRequest.planJob(
                ExporterRegistry.getByExtension(path.toString()),
                new ExportJob(List.of(ExportPart.of(path, sheet.toSprite())), path, ParameterTexts.NONE, warningSink));
    }

    private Set<AsepriteSheet.Listing> getListings() {
        Set<AsepriteSheet.Listing> listings = EnumSet.noneOf(AsepriteSheet.Listing.class);
        if (arguments.has(BatchOption.LIST_TAGS)) {
            listings.add(AsepriteSheet.Listing.TAGS);
        }
        if (arguments.has(BatchOption.LIST_LAYERS, BatchOption.LIST_LAYER_HIERARCHY)) {
            listings.add(AsepriteSheet.Listing.LAYERS);
        }
        if (arguments.has(BatchOption.LIST_SLICES)) {
            listings.add(AsepriteSheet.Listing.SLICES);
        }
        return listings;
    }
}
