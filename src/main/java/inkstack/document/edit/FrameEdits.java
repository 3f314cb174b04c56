package inkstack.document.edit;

import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Inserts, removes and reorders frames, updating tags and regions. Frame ranges are inclusive. */
public final class FrameEdits {
    private FrameEdits() {}

    /** The cels of an inserted frame: none, copies of the template frame's, or links to them. */
    public enum NewFrameContent {
        EMPTY,
        COPIES,
        LINKS
    }

    /**
     * Inserts frames at {@code insertIndex}, using frames {@code from} to {@code to} as templates. A tag that ends just
     * before {@code insertIndex} is extended.
     */
    public static Sprite insertFrames(Sprite sprite, int from, int to, int insertIndex, NewFrameContent content) {
        return insertFrames(sprite, insertIndex, to - from + 1, offset -> from + offset, content);
    }

    /** Appends empty frames, with the duration of the last frame, until there are {@code frameCount}. */
    static Sprite extendToFrameCount(Sprite sprite, int frameCount) {
        int end = sprite.getFrameCount();
        return frameCount <= end
                ? sprite
                : insertFrames(sprite, end, frameCount - end, _ -> end - 1, NewFrameContent.EMPTY);
    }

    /** {@code templateFrameMapper} maps the 0-based offset of each new frame to an existing frame. */
    static Sprite insertFrames(
            Sprite sprite, int insertIndex, int count, IntUnaryOperator templateFrameMapper, NewFrameContent content) {
        SpriteLimits.requireFrameCount((long) sprite.getFrameCount() + count);
        IntUnaryOperator sourceFrameMapper = frame -> frame < insertIndex
                ? frame
                : frame < insertIndex + count ? templateFrameMapper.applyAsInt(frame - insertIndex) : frame - count;
        List<Tag> tags = sprite.tags().stream()
                .map(tag -> tag.withRange(
                        tag.from() + (tag.from() >= insertIndex ? count : 0),
                        tag.to() + (tag.to() >= insertIndex - 1 ? count : 0)))
                .toList();
        return remapFrames(sprite, sprite.getFrameCount() + count, sourceFrameMapper)
                .withTags(tags)
                .mapLayers(layer -> {
                    int firstUnusedId = layer.cels().getUnusedId();
                    CelTrack copies = layer.cels()
                            .withOnlyFrames(insertIndex, insertIndex + count - 1)
                            .renumberIds(firstUnusedId);
                    return layer.withCels(CelTrack.of(sprite.getFrameCount() + count, frame -> {
                        Cel cel = layer.getCel(frame);
                        if (cel == null
                                || frame < insertIndex
                                || frame >= insertIndex + count
                                || content == NewFrameContent.LINKS) {
                            return cel;
                        }
                        if (content == NewFrameContent.EMPTY) {
                            return CelEdits.createEmptyCel(sprite, layer, firstUnusedId + frame);
                        }
                        return layer.hasFlag(Layer.Flag.CONTINUOUS) ? cel : copies.get(frame);
                    }));
                });
    }

    public static Sprite deleteFrames(Sprite sprite, int from, int to) {
        int count = to - from + 1;
        if (count >= sprite.getFrameCount()) {
            throw new InvalidRequestException("a sprite needs at least one frame");
        }
        IntUnaryOperator toNewIndex = frame -> frame - Math.clamp(frame - from, 0, count);
        List<Tag> tags = sprite.tags().stream()
                .map(tag -> tag.withRange(toNewIndex.applyAsInt(tag.from()), toNewIndex.applyAsInt(tag.to() + 1) - 1))
                .filter(tag -> tag.getFrameCount() > 0)
                .toList();
        return remapFrames(sprite, sprite.getFrameCount() - count, frame -> frame < from ? frame : frame + count)
                .withTags(tags);
    }

    /**
     * Moves frames so that the first becomes frame {@code target}. A tag within the range moves with it; any other tag
     * keeps its unmoved frames and those inserted between them.
     */
    public static Sprite moveFrames(Sprite sprite, int from, int to, int target) {
        List<Integer> order = new ArrayList<>(
                IntStream.range(0, sprite.getFrameCount()).boxed().toList());
        List<Integer> movedFrames = List.copyOf(order.subList(from, to + 1));
        order.subList(from, to + 1).clear();
        order.addAll(target, movedFrames);
        List<Tag> tags = sprite.tags().stream()
                .map(tag -> remapTag(tag, order, from, to, target))
                .toList();
        return remapFrames(sprite, order.size(), order::get).withTags(tags);
    }

    private static Tag remapTag(Tag tag, List<Integer> order, int from, int to, int target) {
        if (tag.contains(from) && tag.contains(to) && tag.contains(target) && tag.contains(target + to - from)) {
            return tag;
        }
        boolean movesWithFrames = tag.from() >= from && tag.to() <= to;
        var indexStatistics = IntStream.range(0, order.size())
                .filter(newIndex -> tag.contains(order.get(newIndex))
                        && (movesWithFrames || order.get(newIndex) < from || order.get(newIndex) > to))
                .summaryStatistics();
        return tag.withRange(indexStatistics.getMin(), indexStatistics.getMax());
    }

    public static Sprite reverseFrames(Sprite sprite, int from, int to) {
        return remapFrames(
                sprite, sprite.getFrameCount(), frame -> frame < from || frame > to ? frame : from + to - frame);
    }

    public static Sprite setDuration(Sprite sprite, int from, int to, int durationMillis) {
        List<AnimationFrame> frames = new ArrayList<>(sprite.frames());
        frames.subList(from, to + 1).replaceAll(frame -> frame.withDuration(durationMillis));
        return sprite.withFrames(frames);
    }

    /** Returns a sprite with only {@code frames}, in that order, and no tags. A frame may be repeated. */
    public static Sprite selectFrames(Sprite sprite, List<Integer> frames) {
        return remapFrames(sprite, frames.size(), frames::get).withTags(List.of());
    }

    /** Frame {@code i} of the result is frame {@code sourceFrameMapper(i)}. The caller must update the tags. */
    public static Sprite remapFrames(Sprite sprite, int count, IntUnaryOperator sourceFrameMapper) {
        return sprite.withFrames(IntStream.range(0, count)
                        .map(sourceFrameMapper)
                        .mapToObj(sprite.frames()::get)
                        .toList())
                .withRegions(sprite.regions().stream()
                        .map(region -> remapRegion(region, count, sourceFrameMapper))
                        .filter(region -> !region.keys().isEmpty())
                        .toList())
                .mapLayers(layer ->
                        layer.withCels(CelTrack.of(count, frame -> layer.getCel(sourceFrameMapper.applyAsInt(frame)))));
    }

    private static Region remapRegion(Region region, int count, IntUnaryOperator sourceFrameMapper) {
        List<Region.Key> keys = new ArrayList<>();
        Optional<Region.Key> previousKey = Optional.empty();
        for (int frame = 0; frame < count; frame++) {
            Optional<Region.Key> key = region.findKey(sourceFrameMapper.applyAsInt(frame));
            if (!key.equals(previousKey)) {
                keys.add(region.getKeyAt(sourceFrameMapper.applyAsInt(frame)).withFrame(frame));
            }
            previousKey = key;
        }
        return region.withKeys(keys);
    }
}
