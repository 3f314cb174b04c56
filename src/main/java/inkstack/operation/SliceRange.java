package inkstack.operation;

import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The selected slices of a stack, as levels from the bottom. Derived from the timeline's layer range, so either view
 * can set it.
 *
 * @param current the slice on the canvas; strokes paint all slices from {@code low} to {@code high}, inclusive
 */
public record SliceRange(int current, int low, int high) {
    /** Empty unless the sprite is a stack and the current layer is in one of its slices. */
    public static Optional<SliceRange> of(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        int current = SpriteStacks.isStack(sprite) ? StackSlices.findSliceIndex(sprite, snapshot.layerId()) : -1;
        if (current < 0) {
            return Optional.empty();
        }
        List<Layer> slices = StackSlices.getSliceLayers(sprite);
        Set<Integer> selectedLayerIds = Set.copyOf(snapshot.range().layerIds());
        IntSummaryStatistics levels = IntStream.range(0, slices.size())
                .filter(level -> LayerTree.flatten(List.of(slices.get(level))).stream()
                        .anyMatch(layer -> selectedLayerIds.contains(layer.id())))
                .summaryStatistics();
        return Optional.of(new SliceRange(current, levels.getMin(), levels.getMax()));
    }

    /**
     * Selects levels {@code anchorLevel} to {@code leadLevel}, making the latter current. Levels are clamped to the
     * stack.
     */
    public static DocumentSnapshot selectLevels(DocumentSnapshot snapshot, int anchorLevel, int leadLevel) {
        Sprite sprite = snapshot.sprite();
        IntUnaryOperator clampLevel =
                level -> Math.clamp(level, 0, StackSlices.getSliceLayers(sprite).size() - 1);
        List<Integer> layerIds = IntStream.rangeClosed(
                        clampLevel.applyAsInt(Math.min(anchorLevel, leadLevel)),
                        clampLevel.applyAsInt(Math.max(anchorLevel, leadLevel)))
                .mapToObj(level -> StackSlices.findPaintLayer(sprite, level, snapshot.layerId())
                        .id())
                .toList();
        return snapshot.withCurrentCel(
                        layerIds.get(leadLevel < anchorLevel ? 0 : layerIds.size() - 1), snapshot.frame())
                .withRange(new CelRange(layerIds, snapshot.frame(), snapshot.frame()));
    }

    /**
     * Returns the layers that a stroke paints: the current layer, and one editable layer in each other slice of the
     * range.
     */
    public static List<Integer> getTargetLayerIds(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        Stream<Integer> otherLayerIds = of(snapshot).stream()
                .flatMap(range -> IntStream.rangeClosed(range.low, range.high)
                        .filter(level -> level != range.current)
                        .boxed())
                .map(level -> StackSlices.findPaintLayer(sprite, level, snapshot.layerId()))
                .filter(layer -> !layer.isGroup()
                        && DocumentSnapshot.findNonEditableReason(sprite, layer.id())
                                .isEmpty())
                .map(Layer::id);
        return Stream.concat(Stream.of(snapshot.layerId()), otherLayerIds).toList();
    }

    /** Returns the end of the range that stays fixed while the range is extended. */
    public int getAnchor() {
        return current == high ? low : high;
    }

    public boolean contains(int level) {
        return level >= low && level <= high;
    }
}
