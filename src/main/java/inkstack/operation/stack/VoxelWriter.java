package inkstack.operation.stack;

import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes voxels into the existing layers of a stack, in the current frame. Voxels outside the stack are ignored, and
 * those of locked or hidden layers are skipped. Not thread-safe.
 *
 * <p>In a slice that is a group, a color goes to the layer that {@link StackSlices#findPaintLayer} selects, or to the
 * layer that covers it at that pixel. Removing a voxel clears every visible layer.
 */
public final class VoxelWriter {
    private final Sprite sprite;
    private final int frame;
    private final String currentLayerName;
    private final List<Layer> sliceLayers;
    private final @Nullable SliceTarget[] targets;
    private Optional<String> skipReason = Optional.empty();
    private int maxIndex = -1;

    /** The layers of one slice, topmost first. {@code paintLayer} is among them unless it is hidden or a group. */
    private record SliceTarget(List<LayerTarget> visibleLayers, LayerTarget paintLayer) {
        /** Returns whether {@code paintLayer} is the only visible layer, is editable, and has transparency. */
        boolean isSingleEditableLayer() {
            return visibleLayers.size() == 1
                    && visibleLayers.getFirst().equals(paintLayer)
                    && findNonErasableReason(paintLayer).isEmpty();
        }
    }

    /** One layer with its pixels before and after the edit. */
    private final class LayerTarget {
        final Layer layer;
        final IndexedImage original;
        final Optional<String> nonEditableReason;
        IndexedImage.@Nullable Builder builder;

        LayerTarget(Layer layer) {
            this.layer = layer;
            original = CelPixels.read(sprite, layer, frame);
            nonEditableReason = layer.isGroup()
                    ? Optional.of("“" + layer.name() + "” is a group with no layer")
                    : DocumentSnapshot.findNonEditableReason(sprite, layer.id());
        }

        IndexedImage.Builder getBuilder() {
            if (builder == null) {
                builder = original.toBuilder();
            }
            return builder;
        }

        boolean isOpaqueAt(int x, int y) {
            return (builder == null ? original.get(x, y) : builder.get(x, y)) != original.getTransparentIndex();
        }
    }

    public VoxelWriter(DocumentSnapshot snapshot) {
        sprite = snapshot.sprite();
        frame = snapshot.frame();
        currentLayerName = snapshot.getLayer().name();
        sliceLayers = StackSlices.getSliceLayers(sprite);
        targets = new SliceTarget[sliceLayers.size()];
    }

    /**
     * Applies {@code mode} to {@code voxel}.
     *
     * @param index the palette index; the transparent one changes a voxel only in {@link VoxelMode#REPLACE}
     * @param trueColor as {@link IndexedImage#getTrueColor} returns it
     */
    public void writeVoxel(Voxel voxel, VoxelMode mode, int index, int trueColor) {
        int x = voxel.x();
        int y = voxel.y();
        if (voxel.z() < 0
                || voxel.z() >= targets.length
                || x < 0
                || y < 0
                || x >= sprite.width()
                || y >= sprite.height()) {
            return;
        }
        SliceTarget slice = getTarget(voxel.z());
        boolean isTransparent = index == sprite.transparentIndex();
        if (mode == VoxelMode.REMOVE || (mode == VoxelMode.REPLACE && isTransparent)) {
            clearPixel(slice, x, y);
            return;
        }
        boolean isSolid = false;
        boolean isAbovePaintLayer = true;
        LayerTarget target = slice.paintLayer();
        for (LayerTarget layer : slice.visibleLayers()) {
            isAbovePaintLayer &= !layer.equals(slice.paintLayer());
            if (layer.isOpaqueAt(x, y)) {
                isSolid = true;
                target = isAbovePaintLayer && target.layer.isRendered() ? layer : target;
                break;
            }
        }
        if (!isTransparent
                && mode != (isSolid ? VoxelMode.ADD : VoxelMode.PAINT)
                && acceptsEdit(target.nonEditableReason)) {
            maxIndex = Math.max(maxIndex, index);
            if (trueColor == IndexedImage.NO_TRUE_COLOR) {
                target.getBuilder().set(x, y, index).clearTrueColors(y, x, x + 1);
            } else {
                target.getBuilder().setTrueColor(x, y, index, trueColor);
            }
        }
    }

    /** Calls {@link #writeVoxel} for each voxel of {@code box}, or does the equivalent a row at a time. */
    public void writeBox(VoxelBox box, VoxelMode mode, int index, int trueColor) {
        Rect area = box.getFootprint().intersect(sprite.getBounds());
        int lastSlice = Math.min(box.max().z(), targets.length - 1);
        for (int z = Math.max(0, box.min().z()); z <= lastSlice && !area.isEmpty(); z++) {
            SliceTarget slice = getTarget(z);
            if (trueColor == IndexedImage.NO_TRUE_COLOR && slice.isSingleEditableLayer()) {
                writeArea(slice.paintLayer(), area, mode, index);
            } else {
                VoxelBox.of(area, z, z).forEachVoxel(voxel -> writeVoxel(voxel, mode, index, trueColor));
            }
        }
    }

    private void writeArea(LayerTarget target, Rect area, VoxelMode mode, int index) {
        int transparentIndex = sprite.transparentIndex();
        if (mode == VoxelMode.REMOVE || (mode == VoxelMode.REPLACE && index == transparentIndex)) {
            target.getBuilder().fill(area, transparentIndex);
            return;
        }
        for (int y = area.y(); y < area.getBottom() && index != transparentIndex; y++) {
            IndexedImage.Builder builder = target.getBuilder();
            byte[] row = builder.getRow(y);
            boolean hasWritten = false;
            for (int x = area.x(); x < area.getRight(); x++) {
                if (mode != (row[x] != (byte) transparentIndex ? VoxelMode.ADD : VoxelMode.PAINT)) {
                    row[x] = (byte) index;
                    hasWritten = true;
                }
            }
            maxIndex = hasWritten ? Math.max(maxIndex, index) : maxIndex;
            if (mode != VoxelMode.ADD) {
                builder.clearTrueColors(y, area.x(), area.getRight());
            }
        }
    }

    /** Returns why the last skipped voxel was skipped; empty if none was. */
    public Optional<String> getSkipReason() {
        return skipReason;
    }

    /** Returns the highest palette index that was written; -1 if none was. */
    public int getMaxIndex() {
        return maxIndex;
    }

    public Sprite buildSprite() {
        Map<Integer, IndexedImage> imagesByLayerId = new LinkedHashMap<>();
        for (SliceTarget slice : targets) {
            if (slice != null) {
                slice.visibleLayers().stream()
                        .filter(target -> target.builder != null)
                        .forEach(target -> imagesByLayerId.put(
                                target.layer.id(), target.getBuilder().build()));
            }
        }
        return CelPixels.writeAll(sprite, frame, imagesByLayerId);
    }

    private void clearPixel(SliceTarget slice, int x, int y) {
        for (LayerTarget layer : slice.visibleLayers()) {
            if (layer.isOpaqueAt(x, y) && !acceptsEdit(findNonErasableReason(layer))) {
                return;
            }
        }
        for (LayerTarget layer : slice.visibleLayers()) {
            if (layer.isOpaqueAt(x, y)) {
                layer.getBuilder().set(x, y, layer.original.getTransparentIndex());
            }
        }
    }

    private static Optional<String> findNonErasableReason(LayerTarget target) {
        return target.original.getTransparentIndex() == IndexedImage.OPAQUE
                ? Optional.of("“" + target.layer.name() + "” is a background layer, which has no transparency")
                : target.nonEditableReason;
    }

    private boolean acceptsEdit(Optional<String> rejectionReason) {
        if (rejectionReason.isPresent()) {
            skipReason = rejectionReason;
        }
        return rejectionReason.isEmpty();
    }

    private SliceTarget getTarget(int sliceIndex) {
        SliceTarget target = targets[sliceIndex];
        if (target == null) {
            Layer slice = sliceLayers.get(sliceIndex);
            Layer paintLayer = StackSlices.findPaintLayerByName(slice, currentLayerName);
            List<LayerTarget> layers = listVisibleLayers(slice).reversed().stream()
                    .map(LayerTarget::new)
                    .toList();
            target = new SliceTarget(
                    layers,
                    layers.stream()
                            .filter(layer -> layer.layer.id() == paintLayer.id())
                            .findFirst()
                            .orElseGet(() -> new LayerTarget(paintLayer)));
            targets[sliceIndex] = target;
        }
        return target;
    }

    /** Returns the visible layers of {@code slice} that have pixels, bottom first. */
    static List<Layer> listVisibleLayers(Layer slice) {
        return LayerTree.getRenderedLayers(List.of(slice));
    }
}
