package inkstack.document.stack;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.document.edit.FrameEdits;
import inkstack.document.palette.BackgroundLayerConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts between a sprite stack and a sprite with one slice per frame. Layers are preserved in both directions if
 * every slice has the same structure. The frames of an animated stack are concatenated under the tags “Frame 1”, “Frame
 * 2” and so on; its own tags, region keys and reference cels follow their frames.
 */
public final class FrameSliceConverter {
    private FrameSliceConverter() {}

    /** Converts each frame to a slice, with the first frame at the bottom. */
    public static Sprite toSlices(Sprite sprite) {
        Sprite source = BackgroundLayerConversion.withoutBackground(sprite);
        int animationFrameCount = countAnimationFrames(source);
        int sliceCount = source.getFrameCount() / animationFrameCount;
        SpriteStacks.requireSliceCount(sliceCount);
        List<Layer> layers = StackSlices.getSliceLayers(source);
        Layer template = layers.size() == 1 ? layers.getFirst() : Layer.createGroup(0, "", layers);
        int idsPerSlice = LayerTree.flatten(List.of(template)).size();
        SpriteLimits.requireLayerCount((long) sliceCount * idsPerSlice);
        List<Layer> slices = IntStream.range(0, sliceCount)
                .mapToObj(sliceIndex -> {
                    Layer slice = LayerTree.map(
                                    List.of(template),
                                    layer -> layer.withCels(CelTrack.of(
                                            animationFrameCount,
                                            animationFrame -> layer.getCel(animationFrame * sliceCount + sliceIndex))))
                            .getFirst();
                    return SpriteStacks.copyWithNewIds(slice, source.getUnusedLayerId() + sliceIndex * idsPerSlice)
                            .withName(SpriteStacks.getDefaultSliceName(sliceIndex));
                })
                .toList();
        List<Tag> tags = new ArrayList<>(source.tags());
        createFrameTags(animationFrameCount, sliceCount)
                .forEach(frameTag -> findFrameTag(tags, frameTag).ifPresent(tags::remove));
        List<Tag> stackTags = tags.stream()
                .filter(tag -> tag.getFrameCount() >= sliceCount)
                .map(tag -> tag.withRange(tag.from() / sliceCount, tag.to() / sliceCount))
                .toList();
        Sprite resampled = FrameEdits.remapFrames(source, animationFrameCount, frame -> frame * sliceCount);
        return SpriteStacks.withStackFlag(SpriteStacks.withLayersAsSlices(resampled.withTags(stackTags), slices), true);
    }

    /** Converts each slice to a frame, bottom slice first. Rejects locked layers, because the slices are merged. */
    public static Sprite toFrames(Sprite sprite) {
        LayerLocks.requireReplaceable(sprite, StackSlices.getSliceLayers(sprite));
        Sprite source = BackgroundLayerConversion.withUnusedTransparentIndex(sprite);
        int sliceCount = StackSlices.getSliceLayers(source).size();
        SpriteStacks.requireSliceCount(sliceCount);
        SpriteLimits.requireFrameCount((long) sliceCount * source.getFrameCount());
        List<Layer> slices = normalizeSlices(source);
        Layer mergedLayer = interleaveLayers(slices, source.getFrameCount());
        List<Tag> tags = new ArrayList<>(createFrameTags(source.getFrameCount(), sliceCount));
        source.tags().forEach(tag -> tags.add(tag.withRange(tag.from() * sliceCount, (tag.to() + 1) * sliceCount - 1)));
        Sprite resampled =
                FrameEdits.remapFrames(source, source.getFrameCount() * sliceCount, frame -> frame / sliceCount);
        List<Layer> layers = mergedLayer.isGroup() && !mergedLayer.children().isEmpty()
                ? mergedLayer.children()
                : List.of(mergedLayer.withName("Slices"));
        return SpriteStacks.withStackFlag(SpriteStacks.withLayersAsSlices(resampled.withTags(tags), layers), false);
    }

    /** Returns the number of tags from {@link #createFrameTags} that divide the timeline, or 1 if there are none. */
    private static int countAnimationFrames(Sprite sprite) {
        return sprite.tags().stream()
                .filter(tag -> tag.from() == 0 && sprite.getFrameCount() % tag.getFrameCount() == 0)
                .mapToInt(tag -> sprite.getFrameCount() / tag.getFrameCount())
                .filter(count -> createFrameTags(count, sprite.getFrameCount() / count).stream()
                        .allMatch(frameTag ->
                                findFrameTag(sprite.tags(), frameTag).isPresent()))
                .max()
                .orElse(1);
    }

    private static Optional<Tag> findFrameTag(List<Tag> tags, Tag frameTag) {
        return tags.stream()
                .filter(tag -> tag.from() == frameTag.from()
                        && tag.to() == frameTag.to()
                        && tag.name().equals(frameTag.name()))
                .findFirst();
    }

    private static List<Tag> createFrameTags(int animationFrameCount, int sliceCount) {
        return IntStream.range(0, animationFrameCount == 1 ? 0 : animationFrameCount)
                .mapToObj(animationFrame -> new Tag(
                        "Frame " + (animationFrame + 1),
                        animationFrame * sliceCount,
                        (animationFrame + 1) * sliceCount - 1))
                .toList();
    }

    /**
     * Returns the slices, made visible, with a uniform structure: unchanged if they already have one, otherwise
     * flattened.
     */
    private static List<Layer> normalizeSlices(Sprite sprite) {
        List<Layer> slices = StackSlices.getSliceLayers(sprite).stream()
                .map(slice -> slice.withFlag(Layer.Flag.HIDDEN, false))
                .toList();
        if (slices.stream().map(FrameSliceConverter::getStructure).distinct().count() == 1) {
            return slices;
        }
        return slices.stream()
                .map(slice -> Layer.createImageLayer(slice.id(), slice.name())
                        .withCels(CelTrack.ofImages(IntStream.range(0, sprite.getFrameCount())
                                .mapToObj(frame -> StackSlices.renderSlice(sprite, slice, frame)
                                        .withTransparentIndex(sprite.transparentIndex()))
                                .toList())))
                .toList();
    }

    /** Returns a slice without its name, ids and cels, for comparing structure. */
    private static List<Layer> getStructure(Layer slice) {
        return LayerTree.map(
                List.of(slice.withName("")),
                layer -> layer.withId(0).withCels(CelTrack.EMPTY).withFlag(Layer.Flag.COLLAPSED, false));
    }

    /** Combines the corresponding layer of every slice into one layer. Cels linked across frames stay linked. */
    private static Layer interleaveLayers(List<Layer> matchingLayers, int animationFrameCount) {
        int sliceCount = matchingLayers.size();
        Layer firstLayer = matchingLayers.getFirst();
        return firstLayer
                .withCels(CelTrack.of(animationFrameCount * sliceCount, frame -> {
                            Cel cel = matchingLayers.get(frame % sliceCount).getCel(frame / sliceCount);
                            return cel == null ? null : cel.withId(cel.id() * sliceCount + frame % sliceCount);
                        })
                        .renumberIds(0))
                .withChildren(IntStream.range(0, firstLayer.children().size())
                        .mapToObj(childIndex -> interleaveLayers(
                                matchingLayers.stream()
                                        .map(matchingLayer ->
                                                matchingLayer.children().get(childIndex))
                                        .toList(),
                                animationFrameCount))
                        .toList());
    }
}
