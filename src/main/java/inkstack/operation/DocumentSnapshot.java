package inkstack.operation;

import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.Mask;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable document state, as restored by undo. The constructor clamps the layer, frame and range to the sprite.
 *
 * @param selection the selected pixels; empty for no selection
 * @param range the cel range selected in the timeline; always contains the current cel
 */
public record DocumentSnapshot(Sprite sprite, int layerId, int frame, Mask selection, CelRange range) {
    public DocumentSnapshot {
        Set<Integer> layerIds = sprite.getAllLayers().stream().map(Layer::id).collect(Collectors.toSet());
        layerId = layerIds.contains(layerId) ? layerId : findTopEditableLayerId(sprite);
        frame = Math.clamp(frame, 0, sprite.getFrameCount() - 1);
        if (!range.contains(layerId, frame)
                || range.to() >= sprite.getFrameCount()
                || !layerIds.containsAll(range.layerIds())) {
            range = CelRange.of(layerId, frame);
        }
    }

    /**
     * Returns a snapshot at frame 0 on the topmost editable layer. A stack starts at its middle slice or, if that is
     * empty, its bottom slice.
     */
    public static DocumentSnapshot of(Sprite sprite) {
        DocumentSnapshot topSnapshot = new DocumentSnapshot(sprite, -1, 0, Mask.EMPTY, CelRange.of(-1, 0));
        List<Layer> slices = StackSlices.getSliceLayers(sprite);
        if (!SpriteStacks.isStack(sprite) || slices.isEmpty()) {
            return topSnapshot;
        }
        int middleLevel = slices.size() / 2;
        boolean hasContent = !Composition.of(sprite, List.of(slices.get(middleLevel)), 0)
                .getCels()
                .isEmpty();
        return topSnapshot.withCurrentCel(
                StackSlices.findPaintLayer(sprite, hasContent ? middleLevel : 0, topSnapshot.layerId)
                        .id(),
                0);
    }

    private static int findTopEditableLayerId(Sprite sprite) {
        List<Layer> layers = sprite.getAllLayers();
        return layers.stream()
                .filter(layer -> !layer.isGroup()
                        && findNonEditableReason(sprite, layer.id()).isEmpty())
                .reduce((_, upper) -> upper)
                .orElse(layers.getLast())
                .id();
    }

    /**
     * Returns a user-facing reason if the layer or an ancestor group is locked, hidden or a reference layer; empty if
     * it is editable.
     */
    public static Optional<String> findNonEditableReason(Sprite sprite, int layerId) {
        for (Layer layer : LayerTree.findPath(sprite.layers(), layerId)) {
            if (layer.hasFlag(Layer.Flag.LOCKED)
                    || layer.hasFlag(Layer.Flag.HIDDEN)
                    || layer.hasFlag(Layer.Flag.REFERENCE)) {
                String state = layer.hasFlag(Layer.Flag.LOCKED)
                        ? "locked"
                        : layer.hasFlag(Layer.Flag.HIDDEN) ? "hidden" : "a reference layer";
                return Optional.of("“" + layer.name() + "” is " + state);
            }
        }
        return Optional.empty();
    }

    public Layer getLayer() {
        return sprite.getLayer(layerId);
    }

    public @Nullable Cel getCel() {
        return getLayer().getCel(frame);
    }

    public DocumentSnapshot withSprite(Sprite newSprite) {
        return new DocumentSnapshot(newSprite, layerId, frame, selection, range);
    }

    public DocumentSnapshot withSelection(Mask newSelection) {
        return new DocumentSnapshot(sprite, layerId, frame, newSelection, range);
    }

    /** Returns a copy with {@code newRange}, which must contain the current cel. */
    public DocumentSnapshot withRange(CelRange newRange) {
        return new DocumentSnapshot(sprite, layerId, frame, selection, newRange);
    }

    /** Returns a copy whose current cel and range are the given cel. */
    public DocumentSnapshot withCurrentCel(int newLayerId, int newFrame) {
        return new DocumentSnapshot(sprite, newLayerId, newFrame, selection, CelRange.of(newLayerId, newFrame));
    }
}
