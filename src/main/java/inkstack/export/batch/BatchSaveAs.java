package inkstack.export.batch;

import inkstack.document.InvalidRequestException;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.edit.SpriteTransforms;
import inkstack.export.AsepriteExporter;
import inkstack.export.ExportField;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.Exporter;
import inkstack.export.NameTemplate;
import inkstack.export.PngExporter;
import inkstack.export.SpriteFilters;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plans the files of one {@code --save-as}. */
final class BatchSaveAs {
    private final BatchDocument document;
    private final BatchArguments arguments;
    private final BatchSelection selection;
    private final Consumer<String> warningSink;
    private final String target;

    /** The {@code --filename-format}, or else {@link #target}. */
    private final String pathFormat;

    private final Exporter exporter;
    private final boolean splitsLayers;
    private final boolean splitsTags;
    private final boolean splitsRegions;
    private final List<ExportOutput> outputs = new ArrayList<>();

    /** {@code arguments} end with the {@code --save-as}. */
    BatchSaveAs(BatchDocument document, BatchArguments arguments, Consumer<String> warningSink) {
        this.document = document;
        this.arguments = arguments;
        this.warningSink = warningSink;
        selection = new BatchSelection(arguments);
        target = arguments.getValue(BatchOption.SAVE_AS);
        boolean usesFormat = !arguments.getValue(BatchOption.FILENAME_FORMAT).isEmpty()
                && new NameTemplate(String.valueOf(Path.of(target).getFileName()))
                        .getPlaceholders()
                        .isEmpty();
        pathFormat = usesFormat ? arguments.getValue(BatchOption.FILENAME_FORMAT) : target;
        exporter = ExporterRegistry.getByExtension(pathFormat.endsWith("}") ? target : pathFormat);
        NameTemplate template = new NameTemplate(pathFormat);
        splitsLayers = arguments.has(BatchOption.SPLIT_LAYERS)
                || template.containsKey("layer")
                || template.containsKey("group");
        splitsTags = arguments.has(BatchOption.SPLIT_TAGS) || template.containsKey("tag");
        splitsRegions = arguments.has(BatchOption.SPLIT_SLICES) || template.containsKey("slice");
    }

    /** Returns whether the outputs hold the whole document, so that they may replace its own files. */
    boolean isWholeDocument() {
        return document.isComplete() && !selection.hasFilter() && !splitsLayers && !splitsTags && !splitsRegions;
    }

    List<ExportOutput> planOutputs() {
        Sprite sprite = selection.cropSprite(selection.selectLayers(document.getSprite()));
        for (BatchSelection.Clip clip : selection.split(sprite, splitsLayers, splitsTags, warningSink)) {
            if (arguments.has(BatchOption.SLICE) || splitsRegions) {
                selectRegions(sprite).forEach(region -> addClip(clip, region));
            } else {
                addClip(clip, null);
            }
        }
        if (outputs.isEmpty()) {
            warningSink.accept("--save-as " + target + " wrote no file, because all selected frames are empty");
        }
        return outputs;
    }

    private List<Region> selectRegions(Sprite sprite) {
        String name = arguments.getValue(BatchOption.SLICE);
        List<Region> regions = sprite.regions().stream()
                .filter(region -> name.isEmpty() || region.name().equals(name))
                .toList();
        if (regions.isEmpty()) {
            throw name.isEmpty()
                    ? new InvalidRequestException("the sprite has no slices; expected at least 1 to split by slice")
                    : SpriteFilters.createNotFoundException(
                            "slice", name, sprite.regions().stream().map(Region::name));
        }
        return regions;
    }

    private void addClip(BatchSelection.Clip clip, @Nullable Region region) {
        NameTemplate requested = new NameTemplate(pathFormat);
        boolean hasFrameNumber = requested.containsKey("frame") || requested.containsKey("tagframe");
        boolean isSequence = hasFrameNumber || exporter.isStillImage();
        NameTemplate template = completeTemplate(clip, isSequence && !hasFrameNumber && clip.getFrameCount() > 1);
        Rect trimBounds =
                region == null && arguments.has(BatchOption.TRIM, BatchOption.TRIM_SPRITE, BatchOption.TRIM_BY_GRID)
                        ? selection.computeTrimBounds(clip.sprite(), clip.firstFrame(), clip.lastFrame())
                        : clip.sprite().getBounds();
        int framesPerFile = isSequence ? 1 : clip.getFrameCount();
        for (int firstFrame = clip.firstFrame(); firstFrame <= clip.lastFrame(); firstFrame += framesPerFile) {
            int lastFrame = firstFrame + framesPerFile - 1;
            Rect area = region == null ? trimBounds : SpriteFilters.computeRegionBounds(region, firstFrame, lastFrame);
            if (area.isEmpty()) {
                continue;
            }
            ExportPart part = createPart(clip, firstFrame, lastFrame, area);
            if (!arguments.has(BatchOption.IGNORE_EMPTY)
                    || !BatchSelection.computeContentBounds(part.sprite(), 0, framesPerFile - 1)
                            .isEmpty()) {
                BatchNameFields fields = new BatchNameFields(
                        target, clip, region == null ? "" : region.name(), firstFrame, firstFrame - clip.firstFrame());
                addOutputs(part, Path.of(fields.formatName(template, FileNames::sanitize)));
            }
        }
    }

    /**
     * Adds the placeholders that tell the files apart, as in {@code output (Layer 1) #run 1.png}. The trailing digits of
     * the name give the first frame number and its width.
     */
    private NameTemplate completeTemplate(BatchSelection.Clip clip, boolean needsFrameNumber) {
        NameTemplate requested = new NameTemplate(pathFormat);
        int dotIndex = pathFormat.lastIndexOf('.');
        boolean hasExtension = dotIndex > Math.max(pathFormat.lastIndexOf('/'), pathFormat.lastIndexOf('\\'));
        String stem = hasExtension ? pathFormat.substring(0, dotIndex) : pathFormat;
        String suffix = (splitsLayers && !requested.containsKey("layer") ? " ({layer})" : "")
                + (splitsTags && clip.tag() != null && !requested.containsKey("tag") ? " #{tag}" : "")
                + (splitsRegions && !requested.containsKey("slice") ? " ({slice})" : "");
        if (!needsFrameNumber) {
            return new NameTemplate(stem + suffix + pathFormat.substring(stem.length()));
        }
        int digitsIndex = NameTemplate.findTrailingDigits(stem);
        String digits = digitsIndex < stem.length() ? stem.substring(digitsIndex) : "1";
        return new NameTemplate(stem.substring(0, digitsIndex) + suffix + (suffix.isEmpty() ? "" : " ") + "{frame"
                + digits + "}" + pathFormat.substring(stem.length()));
    }

    private ExportPart createPart(BatchSelection.Clip clip, int firstFrame, int lastFrame, Rect area) {
        Sprite sprite = clip.sprite();
        Tag tag = clip.tag();
        if (tag != null) {
            sprite = SpriteFilters.selectTag(sprite, tag.withRange(firstFrame, lastFrame));
        } else if (lastFrame - firstFrame + 1 < sprite.getFrameCount()) {
            sprite = SpriteFilters.selectFrameRange(sprite, firstFrame, lastFrame);
        }
        ExportPart part = ExportPart.of(
                document.getPath(),
                area.equals(sprite.getBounds()) ? sprite : SpriteTransforms.resizeCanvas(sprite, area));
        return tag == null ? part : part.withFieldValue(ExportField.TAG, tag.name(), part.sprite());
    }

    private void addOutputs(ExportPart part, Path path) {
        if (exporter instanceof AsepriteExporter && RealPaths.of(path).equals(RealPaths.of(document.getPath()))) {
            // The exporter would mark the source as an export, which other exports may replace.
            outputs.add(ExportOutput.of(path, out -> AsepriteWriter.write(part.sprite(), out)));
            return;
        }
        ParameterTexts options = ParameterTexts.NONE;
        if (exporter instanceof AsepriteExporter) {
            options = AsepriteExporter.SOURCE_MODE_OPTIONS;
        } else if (exporter instanceof PngExporter) {
            options = options.with(PngExporter.DEPTH, document.getPngDepth());
        }
        outputs.addAll(ExportRequest.planJob(exporter, new ExportJob(List.of(part), path, options, warningSink)));
    }
}
