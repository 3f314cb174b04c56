package inkstack.export.sheet;

import inkstack.document.AnimationFrame;
import inkstack.document.ColorMode;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.io.encode.EncodableImage;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.JsonObjectBuilder;
import inkstack.util.UniqueNameAllocator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A sheet of frames that the caller has selected and named, with data as Aseprite's command line writes it: tags and
 * slices keep their names and the frame numbers of their sprites.
 */
public final class AsepriteSheet {
    /**
     * One entry of {@code frames}.
     *
     * @param part a sprite of one frame; consecutive parts with equal field values form a row of {@link SheetLayout#BY_ROWS}
     * @param origin the position of that sprite's canvas on {@code sourceCanvas}
     */
    public record Frame(String name, ExportPart part, Point origin, Rect sourceCanvas) {}

    /** The lists of {@code meta}. */
    public enum Listing {
        TAGS,
        LAYERS,
        SLICES
    }

    private final List<Frame> frames;
    private final ParameterTexts options;
    private final int innerPadding;
    private final SpriteSheet sheet;

    /**
     * Lays out {@code frames}, of which there is at least one.
     *
     * @param options values of {@link SheetOptions}, with no page limit
     * @param innerPadding the transparent pixels on each side of a frame that its rectangle includes
     */
    public AsepriteSheet(List<Frame> frames, ParameterTexts options, int innerPadding) {
        this.frames = frames;
        this.options = options.with(SheetOptions.SPACING, options.get(SheetOptions.SPACING) + 2 * innerPadding)
                .with(SheetOptions.BORDER, options.get(SheetOptions.BORDER) + innerPadding);
        this.options.validate(SheetOptions.ALL, "sheet");
        this.innerPadding = innerPadding;
        sheet = SpriteSheetBuilder.build(frames.stream().map(Frame::part).toList(), this.options);
    }

    /** Returns the sheet as a sprite of one frame, for an exporter of another format than PNG. */
    public Sprite toSprite() {
        EncodableImage image = sheet.pages().getFirst().render();
        return image instanceof EncodableImage.Indexed indexed
                ? Sprite.of(indexed.image(), indexed.palette())
                : SingleLayerSpriteFactory.fromTrueColor(
                                List.of(image.colors()), null, List.of(AnimationFrame.DEFAULT), List.of())
                        .toSprite();
    }

    public ExportOutput planPng(Path path, Consumer<String> warningSink) {
        return SheetExporter.createPageOutput(
                path,
                sheet.pages().getFirst(),
                new ExportJob(frames.stream().map(Frame::part).toList(), path, options, warningSink));
    }

    /**
     * Returns the JSON text.
     *
     * @param imagePath the value of {@code meta.image}; null if no image is written
     * @param sprites the sprites whose tags, visible layers and regions {@code listings} selects
     */
    public String formatData(@Nullable String imagePath, List<Sprite> sprites, Set<Listing> listings) {
        JsonObjectBuilder frameHash = new JsonObjectBuilder();
        List<JsonObjectBuilder> frameArray = new ArrayList<>();
        UniqueNameAllocator keys = new UniqueNameAllocator();
        for (int index = 0; index < frames.size(); index++) {
            JsonObjectBuilder fields =
                    buildFrame(frames.get(index), sheet.parts().get(index));
            frameHash.put(keys.allocateName(frames.get(index).name), fields);
            frameArray.add(new JsonObjectBuilder()
                    .put("filename", frames.get(index).name)
                    .putAll(fields));
        }
        List<JsonObjectBuilder> tags = new ArrayList<>();
        List<JsonObjectBuilder> slices = new ArrayList<>();
        LayersJsonBuilder layers = new LayersJsonBuilder();
        for (Sprite sprite : sprites) {
            for (Tag tag : sprite.tags()) {
                tags.add(SheetJsonWriter.buildTag(tag.name(), tag, 0));
            }
            for (Region region : sprite.regions()) {
                slices.add(SlicesJsonBuilder.buildSlice(region.name(), region.keys(), region.userData()));
            }
            layers.addSprite(sprite, 0);
        }
        return new JsonObjectBuilder()
                .put("frames", options.get(SheetOptions.FORMAT) == SheetFormat.JSON_ARRAY ? frameArray : frameHash)
                .put(
                        "meta",
                        AtlasJson.buildImage(sheet.pages().getFirst(), imagePath)
                                .put("format", isIndexed() ? "I8" : "RGBA8888")
                                .put("frameTags", listings.contains(Listing.TAGS) ? tags : null)
                                .put("layers", listings.contains(Listing.LAYERS) ? layers.toJson() : null)
                                .put("slices", listings.contains(Listing.SLICES) ? slices : null))
                .toPrettyJson();
    }

    /** Aseprite's {@code meta.format} gives the sprites' color mode, whatever the PNG's bit depth is. */
    private boolean isIndexed() {
        for (Frame frame : frames) {
            if (ColorMode.of(frame.part.sprite()) != ColorMode.INDEXED) {
                return false;
            }
        }
        return sheet.pages().getFirst().indexed();
    }

    private JsonObjectBuilder buildFrame(Frame frame, SpriteSheet.PartFrames partFrames) {
        SpriteSheet.Cell cell = partFrames.cells().getFirst();
        Rect source = new Rect(
                frame.origin.x() + cell.offset().x(),
                frame.origin.y() + cell.offset().y(),
                cell.area().width(),
                cell.area().height());
        return AtlasJson.buildTexture(cell.area().grow(innerPadding), source, frame.sourceCanvas)
                .put("duration", partFrames.getDurationMillis(0));
    }
}
