package inkstack.export.batch;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.FrameRange;
import inkstack.export.PlaybackSequence;
import inkstack.export.SpriteFilters;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Rect;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Applies the options that select layers, frames and pixels. */
final class BatchSelection {
    /** The options that leave out part of a sprite. */
    private static final List<BatchOption> FILTERS = List.of(
            BatchOption.LAYER,
            BatchOption.IGNORE_LAYER,
            BatchOption.TAG,
            BatchOption.FRAME_RANGE,
            BatchOption.CROP,
            BatchOption.SLICE,
            BatchOption.IGNORE_EMPTY);

    /**
     * Consecutive frames of a sprite with some of its layers.
     *
     * @param sprite has all frames and tags of the document
     * @param layerName the layer of a split by layer; otherwise null
     * @param tag the selected tag, or that of a split by tag; otherwise null
     */
    record Clip(
            Sprite sprite,
            @Nullable String layerName,
            @Nullable Tag tag,
            int firstFrame,
            int lastFrame) {
        int getFrameCount() {
            return lastFrame - firstFrame + 1;
        }
    }

    private final BatchArguments arguments;

    BatchSelection(BatchArguments arguments) {
        this.arguments = arguments;
    }

    boolean hasFilter() {
        return arguments.has(FILTERS.toArray(new BatchOption[0]));
    }

    /**
     * Returns {@code source} with only the selected layers visible. One command line may name the layers of several
     * files, so it is an error only if no {@code --layer} matches.
     */
    Sprite selectLayers(Sprite source) {
        Sprite sprite = arguments.has(BatchOption.ALL_LAYERS)
                ? source.mapLayers(layer -> layer.withFlag(Layer.Flag.HIDDEN, false))
                : source;
        if (arguments.has(BatchOption.LAYER)) {
            List<Layer> layers = findSelectedLayers(sprite);
            sprite = SpriteFilters.selectLayers(
                    sprite,
                    layers.isEmpty()
                            ? SpriteFilters.getLayersByName(sprite, arguments.getValue(BatchOption.LAYER))
                            : layers);
        }
        return arguments.has(BatchOption.IGNORE_LAYER)
                ? SpriteFilters.hideLayers(sprite, arguments.getValues(BatchOption.IGNORE_LAYER))
                : sprite;
    }

    private List<Layer> findSelectedLayers(Sprite sprite) {
        return arguments.getValues(BatchOption.LAYER).stream()
                .flatMap(name -> SpriteFilters.findLayersByName(sprite, name).stream())
                .toList();
    }

    /** Returns the selected frames of the result of {@link #selectLayers}, by layer and then by tag. */
    List<Clip> split(Sprite sprite, boolean splitsLayers, boolean splitsTags, Consumer<String> warningSink) {
        if (splitsTags && !arguments.has(BatchOption.TAG) && !sprite.tags().isEmpty()) {
            int untaggedCount = PlaybackSequence.findUntaggedFrames(sprite).size();
            if (untaggedCount > 0) {
                warningSink.accept(
                        "splitting by tag left out " + TextFormatting.formatCount(untaggedCount, "untagged frame"));
            }
        }
        List<Clip> clips = new ArrayList<>();
        if (splitsLayers) {
            SpriteFilters.forEachVisibleLayer(
                    sprite, (name, layerSprite) -> addClips(clips, layerSprite, name, splitsTags));
        } else {
            addClips(clips, sprite, null, splitsTags);
        }
        return clips;
    }

    private void addClips(List<Clip> clips, Sprite sprite, @Nullable String layerName, boolean splitsTags) {
        if (arguments.has(BatchOption.TAG)) {
            clips.add(createClip(
                    sprite, layerName, SpriteFilters.getTagByName(sprite, arguments.getValue(BatchOption.TAG))));
        } else if (splitsTags && !sprite.tags().isEmpty()) {
            sprite.tags().forEach(tag -> clips.add(createClip(sprite, layerName, tag)));
        } else {
            clips.add(createClip(sprite, layerName, null));
        }
    }

    /** A range counts from the start of {@code tag}, and its end is clamped. */
    private Clip createClip(Sprite sprite, @Nullable String layerName, @Nullable Tag tag) {
        int firstFrame = tag == null ? 0 : tag.from();
        int frameCount = tag == null ? sprite.getFrameCount() : tag.getFrameCount();
        // Aseprite Wizard passes the range as '[0, 0]', with the quotes.
        FrameRange range = arguments.has(BatchOption.FRAME_RANGE)
                ? FrameRange.parse(arguments.getValue(BatchOption.FRAME_RANGE).replaceAll("['\\[\\]]", ""), frameCount)
                : new FrameRange(0, frameCount - 1);
        return new Clip(sprite, layerName, tag, firstFrame + range.from(), firstFrame + range.to());
    }

    /** Applies {@code --crop}. */
    Sprite cropSprite(Sprite sprite) {
        return arguments.has(BatchOption.CROP)
                ? SpriteFilters.cropSprite(sprite, arguments.getValue(BatchOption.CROP))
                : sprite;
    }

    /** Returns the bounds of the visible pixels in the inclusive frame range; empty if there are none. */
    static Rect computeContentBounds(Sprite sprite, int firstFrame, int lastFrame) {
        Rect bounds = Rect.EMPTY;
        for (int frame = firstFrame; frame <= lastFrame; frame++) {
            bounds = bounds.union(EncodableImage.of(sprite, frame).computeContentBounds());
        }
        return bounds;
    }

    /** Returns the rectangle that trimming keeps: {@link #computeContentBounds}, or one pixel, expanded for {@code --trim-by-grid}. */
    Rect computeTrimBounds(Sprite sprite, int firstFrame, int lastFrame) {
        Rect content = computeContentBounds(sprite, firstFrame, lastFrame);
        Rect bounds = content.isEmpty() ? Rect.ofSize(1, 1) : content;
        return arguments.has(BatchOption.TRIM_BY_GRID)
                ? expandToGrid(bounds, sprite.grid()).intersect(sprite.getBounds())
                : bounds;
    }

    /** Returns the bounding rectangle of the grid cells that {@code area} overlaps. */
    static Rect expandToGrid(Rect area, Rect cell) {
        int left = area.x() - Math.floorMod(area.x() - cell.x(), cell.width());
        int top = area.y() - Math.floorMod(area.y() - cell.y(), cell.height());
        return new Rect(
                left,
                top,
                Math.ceilDiv(area.getRight() - left, cell.width()) * cell.width(),
                Math.ceilDiv(area.getBottom() - top, cell.height()) * cell.height());
    }
}
