package inkstack.document.stack;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.StackSlices;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Edits of individual slices, which are indexed from 0 at the bottom. Slice ranges are inclusive. */
public final class SliceEdits {
    private SliceEdits() {}

    /** Inserts an empty slice above {@code sliceIndex}. */
    public static Sprite addSliceAbove(Sprite sprite, int sliceIndex) {
        return insertAbove(
                sprite,
                sliceIndex,
                Layer.createImageLayer(sprite.getUnusedLayerId(), SpriteStacks.getDefaultSliceName(sliceIndex + 1)));
    }

    /** Inserts a copy of a slice, in all frames, above it. */
    public static Sprite duplicateSlice(Sprite sprite, int sliceIndex) {
        Sprite preparedSprite = sliceIndex == 0 ? BackgroundLayerConversion.withoutBackground(sprite) : sprite;
        return insertAbove(
                preparedSprite,
                sliceIndex,
                SpriteStacks.copyWithNewIds(
                        StackSlices.getSliceLayers(preparedSprite).get(sliceIndex), preparedSprite.getUnusedLayerId()));
    }

    /** Repeats each slice {@code repeatCount} times, for a model that was scaled up in the other two dimensions. */
    public static Sprite repeatSlices(Sprite original, int repeatCount) {
        Sprite sprite = repeatCount > 1 ? BackgroundLayerConversion.withoutBackground(original) : original;
        List<Layer> slices = StackSlices.getSliceLayers(sprite);
        SpriteStacks.requireSliceCount((long) slices.size() * repeatCount);
        int idsPerSlice = sprite.getUnusedLayerId();
        return SpriteStacks.withLayersAsSlices(
                sprite,
                slices.stream()
                        .flatMap(slice -> IntStream.range(0, repeatCount)
                                .mapToObj(copyIndex -> LayerTree.map(
                                                List.of(slice),
                                                layer -> layer.withId(layer.id() + copyIndex * idsPerSlice))
                                        .getFirst()))
                        .toList());
    }

    public static Sprite deleteSlices(Sprite sprite, int firstSlice, int lastSlice) {
        List<Layer> slices = new ArrayList<>(StackSlices.getSliceLayers(sprite));
        LayerLocks.requireReplaceable(sprite, slices.subList(firstSlice, lastSlice + 1));
        slices.subList(firstSlice, lastSlice + 1).clear();
        if (slices.isEmpty()) {
            throw new InvalidRequestException("a stack needs at least one slice");
        }

        return SpriteStacks.withLayersAsSlices(sprite, slices);
    }

    /**
     * Copies slice {@code sliceIndex} to the slices above it, up to {@code lastSlice}, adding slices if needed. A slice
     * that is empty in every frame receives all frames and layers; any other changes only in {@code frame}.
     */
    public static Sprite copySliceUp(Sprite original, int sliceIndex, int lastSlice, int frame) {
        Sprite sprite = StackSlices.getSliceLayers(original).get(sliceIndex).hasFlag(Layer.Flag.BACKGROUND)
                ? BackgroundLayerConversion.withUnusedTransparentIndex(original)
                : original;
        Layer source = StackSlices.getSliceLayers(sprite).get(sliceIndex).withFlag(Layer.Flag.HIDDEN, false);
        Sprite result = withSliceCount(sprite, lastSlice + 1);
        List<Layer> targets =
                StackSlices.getSliceLayers(result).subList(sliceIndex + 1, Math.max(sliceIndex, lastSlice) + 1);
        LayerLocks.requireReplaceable(result, targets);
        int idsPerSlice = LayerTree.flatten(List.of(source)).size();
        int nextId = result.getUnusedLayerId();
        IndexedImage image = StackSlices.renderSlice(sprite, source, frame);
        List<Layer> replacementLayers = new ArrayList<>();
        Map<Integer, IndexedImage> imagesByLayerId = new LinkedHashMap<>();
        for (Layer target : targets) {
            if (isEmpty(target) && !source.hasFlag(Layer.Flag.BACKGROUND)) {
                replacementLayers.add(SpriteStacks.copyWithNewIds(source, nextId)
                        .withId(target.id())
                        .withName(target.name())
                        .withFlag(Layer.Flag.LOCKED, false));
                nextId += idsPerSlice;
            } else {
                Layer paintLayer = StackSlices.findPaintLayerByName(target, target.name());
                replacementLayers.addAll(LayerTree.map(
                        List.of(target), layer -> layer.id() == paintLayer.id() ? layer : layer.withCel(frame, null)));
                imagesByLayerId.put(
                        paintLayer.id(), image.withTransparentIndex(sprite.getLayerTransparentIndex(paintLayer)));
            }
        }
        Sprite updatedSprite = CelPixels.writeAll(result.replaceLayers(replacementLayers), frame, imagesByLayerId);
        SpriteLimits.requireLayerCount(updatedSprite.getAllLayers().size());
        return updatedSprite;
    }

    /**
     * Gives the slices from {@code firstSlice} to {@code lastSlice} their own cels in {@code frame}. Other links are
     * unchanged.
     */
    public static Sprite unlinkSlices(Sprite sprite, int firstSlice, int lastSlice, int frame) {
        List<Integer> ids =
                LayerTree.flatten(StackSlices.getSliceLayers(sprite).subList(firstSlice, lastSlice + 1)).stream()
                        .map(Layer::id)
                        .toList();
        return sprite.updateLayers(ids, layer -> {
            Cel cel = layer.getCel(frame);
            return cel == null
                    ? layer
                    : layer.withCel(frame, cel.withId(layer.cels().getUnusedId()));
        });
    }

    private static boolean isEmpty(Layer slice) {
        return LayerTree.flatten(List.of(slice)).stream()
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .allMatch(cel -> cel.image().computeOpaqueBounds().isEmpty());
    }

    /** Appends empty slices until there are at least {@code sliceCount}. */
    private static Sprite withSliceCount(Sprite sprite, int sliceCount) {
        List<Layer> slices = new ArrayList<>(StackSlices.getSliceLayers(sprite));
        if (sliceCount <= slices.size()) {
            return sprite;
        }
        SpriteStacks.requireSliceCount(sliceCount);
        for (int id = sprite.getUnusedLayerId(); slices.size() < sliceCount; id++) {
            slices.add(Layer.createImageLayer(id, SpriteStacks.getDefaultSliceName(slices.size())));
        }
        return SpriteStacks.withLayersAsSlices(sprite, slices);
    }

    private static Sprite insertAbove(Sprite sprite, int sliceIndex, Layer slice) {
        List<Layer> slices = new ArrayList<>(StackSlices.getSliceLayers(sprite));
        slices.add(sliceIndex + 1, slice);
        SpriteLimits.requireLayerCount(LayerTree.flatten(slices).size());
        return SpriteStacks.withLayersAsSlices(sprite, slices);
    }
}
