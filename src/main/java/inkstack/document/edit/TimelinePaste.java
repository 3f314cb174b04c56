package inkstack.document.edit;

import inkstack.document.AnimationFrame;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Pastes frames, cels or layers of a source sprite. Colors, durations, links and positions stay exact.
 *
 * @param source the sprite as it was when it was copied
 * @param range the copied layers and frames
 * @param isSameDocument whether the target is a later state of {@code source}, so that layer and cel ids correspond
 */
public record TimelinePaste(Sprite source, CelRange range, boolean isSameDocument) {
    /**
     * The outcome of a paste.
     *
     * @param range the pasted cels in {@code sprite}; its layers are listed bottom first
     */
    public record Result(Sprite sprite, CelRange range, List<String> warnings) {}

    /** Inserts the frames of the range, on all layers and with their regions, before frame {@code insertIndex}. */
    public Result pasteFrames(Sprite target, int insertIndex) {
        int frameCount = range.getFrameCount();
        int templateFrame = Math.max(0, insertIndex - 1);
        Sprite extended = FrameEdits.insertFrames(
                target, insertIndex, frameCount, _ -> templateFrame, FrameEdits.NewFrameContent.EMPTY);
        List<AnimationFrame> frames = new ArrayList<>(extended.frames());
        boolean sharesPalette = source.palette().equals(target.palette());
        for (int offset = 0; offset < frameCount; offset++) {
            AnimationFrame frame = source.frames().get(range.from() + offset);
            frames.set(insertIndex + offset, sharesPalette ? frame : new AnimationFrame(frame.durationMillis()));
        }
        extended = extended.withFrames(frames).withTags(mergeTags(target, insertIndex));
        extended = extended.withRegions(mergeRegions(extended, insertIndex));
        CelImporter importer = new CelImporter(source, range, extended, insertIndex);
        Sprite result = importer.buildSprite(importFrames(importer, extended));
        return new Result(
                result,
                CelRange.ofAllCels(result).withFrames(insertIndex, insertIndex + frameCount - 1),
                importer.listWarnings());
    }

    /**
     * Replaces the cels from {@code topLayerId} down and from {@code targetFrame} on. Near the bottom the block shifts up.
     * Missing frames and layers are added.
     */
    public Result pasteCels(Sprite target, int topLayerId, int targetFrame) {
        Set<Integer> copiedIds = Set.copyOf(range.layerIds());
        List<Layer> sourceLayers = listCelLayers(source.layers()).stream()
                .filter(layer -> copiedIds.contains(layer.id()))
                .toList();
        if (sourceLayers.isEmpty()) {
            throw new InvalidRequestException("the copied range has only groups, which have no cels");
        }
        Sprite extended = appendMissingFrames(target, targetFrame);
        List<Layer> targetLayers = listCelLayers(extended.layers());
        List<Layer> anchorLayers = listCelLayers(List.of(extended.getLayer(topLayerId)));
        if (anchorLayers.isEmpty()) {
            throw new InvalidRequestException(
                    "“" + extended.getLayer(topLayerId).name() + "” is an empty group: choose a layer");
        }
        int topIndex = targetLayers.stream()
                .map(Layer::id)
                .toList()
                .indexOf(anchorLayers.getLast().id());
        int bottomIndex = Math.max(0, topIndex + 1 - sourceLayers.size());
        CelImporter importer = new CelImporter(source, range, extended, targetFrame);
        List<Layer> replacedLayers = new ArrayList<>();
        List<Layer> addedLayers = new ArrayList<>();
        for (int offset = 0; offset < sourceLayers.size(); offset++) {
            if (bottomIndex + offset < targetLayers.size()) {
                replacedLayers.add(
                        importCels(importer, sourceLayers.get(offset), targetLayers.get(bottomIndex + offset)));
            } else {
                addedLayers.add(importer.importLayer(sourceLayers.get(offset)));
            }
        }
        LayerLocks.requireReplaceable(extended, replacedLayers);
        return new Result(
                importer.buildSprite(
                        Stream.concat(extended.replaceLayers(replacedLayers).layers().stream(), addedLayers.stream())
                                .toList()),
                new CelRange(
                        Stream.concat(replacedLayers.stream(), addedLayers.stream())
                                .map(Layer::id)
                                .toList(),
                        targetFrame,
                        targetFrame + range.getFrameCount() - 1),
                importer.listWarnings());
    }

    /** Inserts the layers of the range, with all their frames, above the layer {@code anchorId}. Missing frames are added. */
    public Result pasteLayers(Sprite target, int anchorId) {
        CelRange allFrames = range.withFrames(0, source.getFrameCount() - 1);
        Sprite extended = new TimelinePaste(source, allFrames, isSameDocument).appendMissingFrames(target, 0);
        CelImporter importer = new CelImporter(source, allFrames, extended, 0);
        List<Layer> layers = LayerEdits.findOutermostLayers(source.layers(), range.layerIds()).stream()
                .map(importer::importLayer)
                .toList();
        return new Result(
                importer.buildSprite(
                        LayerEdits.insertLayers(extended, layers, LayerEdits.InsertPosition.ABOVE, anchorId)
                                .layers()),
                new CelRange(LayerTree.flatten(layers).stream().map(Layer::id).toList(), 0, allFrames.to()),
                importer.listWarnings());
    }

    /** Appends frames, with the source's durations, until the range fits at {@code targetFrame}. */
    private Sprite appendMissingFrames(Sprite target, int targetFrame) {
        Sprite extended = FrameEdits.extendToFrameCount(target, targetFrame + range.getFrameCount());
        List<AnimationFrame> frames = new ArrayList<>(extended.frames());
        for (int frame = target.getFrameCount(); frame < frames.size(); frame++) {
            frames.set(
                    frame,
                    frames.get(frame)
                            .withDuration(source.frames()
                                    .get(frame - targetFrame + range.from())
                                    .durationMillis()));
        }
        return extended.withFrames(frames).withTags(target.tags());
    }

    private Layer importCels(CelImporter importer, Layer sourceLayer, Layer targetLayer) {
        return importer.importCels(
                sourceLayer,
                targetLayer,
                isSameDocument && sourceLayer.id() == targetLayer.id() && targetLayer.hasFlag(Layer.Flag.CONTINUOUS));
    }

    private List<Layer> importFrames(CelImporter importer, Sprite target) {
        Map<Integer, Layer> targetsById = new HashMap<>();
        target.getAllLayers().forEach(layer -> targetsById.put(layer.id(), layer));
        List<Layer> sourceLayers = listCelLayers(source.layers()).stream()
                .filter(this::hasCopiedCels)
                .toList();
        // The id of a deleted layer is reused, so the name must match too.
        boolean hasSameLayers = isSameDocument
                && sourceLayers.stream().allMatch(layer -> {
                    Layer targetLayer = targetsById.get(layer.id());
                    return targetLayer != null
                            && targetLayer.name().equals(layer.name())
                            && importer.canStoreCels(layer, targetLayer);
                });
        return hasSameLayers
                ? target.replaceLayers(sourceLayers.stream()
                                .map(layer -> importCels(
                                        importer, layer, Objects.requireNonNull(targetsById.get(layer.id()))))
                                .toList())
                        .layers()
                : mergeLayers(importer, source.layers(), target.layers());
    }

    /**
     * Gives the cels of each source layer to a target layer that renders them the same, preferably one of its name, or
     * else to a new layer. The stacking order is preserved.
     */
    private List<Layer> mergeLayers(CelImporter importer, List<Layer> sourceLayers, List<Layer> targetLayers) {
        List<Layer> result = new ArrayList<>(targetLayers);
        Set<String> sourceNames = sourceLayers.stream().map(Layer::name).collect(Collectors.toSet());
        int nextIndex = 0;
        for (Layer layer : sourceLayers.stream().filter(this::hasCopiedCels).toList()) {
            List<Integer> candidates = IntStream.range(nextIndex, result.size())
                    .filter(index ->
                            rendersAlike(layer, result.get(index)) && importer.canStoreCels(layer, result.get(index)))
                    .boxed()
                    .toList();
            int matchIndex = candidates.stream()
                    .filter(index -> result.get(index).name().equals(layer.name()))
                    .findFirst()
                    .or(() -> candidates.stream()
                            .filter(index ->
                                    !sourceNames.contains(result.get(index).name()))
                            .findFirst())
                    .orElse(-1);
            if (matchIndex < 0) {
                // A new layer goes above the background, whose empty cels are opaque.
                matchIndex =
                        nextIndex == 0 && !result.isEmpty() && result.getFirst().hasFlag(Layer.Flag.BACKGROUND)
                                ? 1
                                : nextIndex;
                result.add(matchIndex, importer.importLayer(layer));
            } else {
                Layer match = result.get(matchIndex);
                result.set(
                        matchIndex,
                        layer.isGroup()
                                ? match.withChildren(mergeLayers(importer, layer.children(), match.children()))
                                : importCels(importer, layer, match));
            }
            nextIndex = matchIndex + 1;
        }
        return result;
    }

    private static boolean rendersAlike(Layer sourceLayer, Layer targetLayer) {
        return sourceLayer.kind() == targetLayer.kind()
                && sourceLayer.opacity() == targetLayer.opacity()
                && sourceLayer.blendMode() == targetLayer.blendMode()
                && (sourceLayer.hasFlag(Layer.Flag.BACKGROUND) || !targetLayer.hasFlag(Layer.Flag.BACKGROUND))
                && Stream.of(Layer.Flag.HIDDEN, Layer.Flag.REFERENCE, Layer.Flag.HEIGHT, Layer.Flag.ISOLATED)
                        .allMatch(flag -> sourceLayer.hasFlag(flag) == targetLayer.hasFlag(flag));
    }

    private boolean hasCopiedCels(Layer layer) {
        return layer.children().stream().anyMatch(this::hasCopiedCels)
                || IntStream.rangeClosed(range.from(), range.to()).anyMatch(frame -> layer.getCel(frame) != null);
    }

    /** Extends only the tags that surround the new frames, and adds the copied tags unless the document still has them. */
    private List<Tag> mergeTags(Sprite target, int insertIndex) {
        int count = range.getFrameCount();
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : target.tags()) {
            tags.add(tag.withRange(
                    tag.from() + (tag.from() >= insertIndex ? count : 0),
                    tag.to() + (tag.to() >= insertIndex ? count : 0)));
        }
        int offset = insertIndex - range.from();
        for (Tag tag : source.tags()) {
            if (range.containsFrame(tag.from())
                    && range.containsFrame(tag.to())
                    && !(isSameDocument && target.findTag(tag.name()).isPresent())) {
                tags.add(tag.withName(NameSuffixes.makeUnique(
                                tag.name(), tags.stream().map(Tag::name).toList()))
                        .withRange(tag.from() + offset, tag.to() + offset));
            }
        }
        return tags;
    }

    /** Keys regions by name. A target region that the source lacks is hidden in the new frames, unless it is static. */
    private List<Region> mergeRegions(Sprite target, int insertIndex) {
        int lastFrame = insertIndex + range.getFrameCount() - 1;
        List<Region> unmatched = new ArrayList<>(source.regions());
        List<Region> regions = new ArrayList<>();
        for (Region region : target.regions()) {
            Optional<Region> match = unmatched.stream()
                    .filter(other -> other.name().equals(region.name()))
                    .findFirst();
            match.ifPresent(unmatched::remove);
            Region merged = match.isEmpty() && region.isStatic()
                    ? region
                    : region.withKeysIn(
                            insertIndex,
                            lastFrame,
                            target.getFrameCount(),
                            frame -> match.orElse(region.withKeys(List.of()))
                                    .getKeyAt(frame - insertIndex + range.from()));
            // A region that is hidden in every frame retains its keys, since it must have one.
            regions.add(merged.keys().isEmpty() ? region : merged);
        }
        for (Region region : unmatched) {
            Region copy = region.withKeys(List.of())
                    .withKeysIn(
                            insertIndex,
                            lastFrame,
                            target.getFrameCount(),
                            frame -> region.getKeyAt(frame - insertIndex + range.from()));
            if (!copy.keys().isEmpty()) {
                regions.add(copy);
            }
        }
        return regions;
    }

    private static List<Layer> listCelLayers(List<Layer> roots) {
        return LayerTree.flatten(roots).stream()
                .filter(layer -> !layer.isGroup())
                .toList();
    }
}
