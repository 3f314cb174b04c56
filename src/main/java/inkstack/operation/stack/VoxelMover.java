package inkstack.operation.stack;

import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves the selected voxels of a stack's current frame, or all of them if nothing is selected. Between slices that are
 * groups, pixels go to the layer of the same name. Hidden layers stay.
 */
public final class VoxelMover {
    private final DocumentSnapshot snapshot;
    private final VoxelSelection selection;
    private final List<Layer> slices;
    private final List<Source> sources = new ArrayList<>();

    /** The opaque pixels that move out of one layer. */
    private record Source(int sliceIndex, Layer layer, IndexedImage image, Mask mask) {}

    public VoxelMover(DocumentSnapshot snapshot) {
        this.snapshot = snapshot;
        selection = VoxelSelection.of(snapshot);
        Sprite sprite = snapshot.sprite();
        slices = StackSlices.getSliceLayers(sprite);
        int high = selection.isEmpty() ? slices.size() - 1 : selection.high();
        for (int sliceIndex = selection.low(); sliceIndex <= high; sliceIndex++) {
            for (Layer layer : VoxelWriter.listVisibleLayers(slices.get(sliceIndex))) {
                IndexedImage image = CelPixels.read(sprite, layer, snapshot.frame());
                Mask mask = selection.isEmpty()
                        ? MaskOperations.selectNonTransparent(image)
                        : MaskOperations.selectNonTransparent(image).intersect(selection.footprint());
                if (!mask.isEmpty()) {
                    sources.add(new Source(sliceIndex, layer, image, mask));
                }
            }
        }
    }

    /** Returns the offset nearest to {@code offset} that keeps every moved voxel inside the stack. */
    public Voxel clampOffset(Voxel offset) {
        Voxel stackMax =
                VoxelBox.of(snapshot.sprite().getBounds(), 0, slices.size() - 1).max();
        return sources.stream()
                .map(source -> VoxelBox.of(source.mask().getBounds(), source.sliceIndex(), source.sliceIndex()))
                .reduce(VoxelBox::union)
                .map(bounds -> new VoxelBox(
                                Voxel.ORIGIN.addScaled(bounds.min(), -1), stackMax.addScaled(bounds.max(), -1))
                        .clampVoxel(offset))
                .orElse(Voxel.ORIGIN);
    }

    /**
     * Returns the snapshot with the voxels and the selection moved by the {@linkplain #clampOffset clamped} offset.
     *
     * @param copies whether the voxels also remain where they were
     * @throws InvalidRequestException if a layer that would change is locked or hidden
     */
    public DocumentSnapshot moveVoxels(Voxel requestedOffset, boolean copies) {
        Voxel offset = clampOffset(requestedOffset);
        if (offset.equals(Voxel.ORIGIN)) {
            return snapshot;
        }
        Map<Integer, IndexedImage.Builder> builders = new LinkedHashMap<>();
        for (Source source : sources) {
            if (!copies) {
                clearPixels(builders, source.layer(), source.mask());
            }
            Mask destination = source.mask().translate(offset.x(), offset.y());
            for (Layer layer : VoxelWriter.listVisibleLayers(slices.get(source.sliceIndex() + offset.z()))) {
                // A layer of a group could otherwise cover the moved pixels.
                if (slices.get(source.sliceIndex() + offset.z()).isGroup()) {
                    clearPixels(
                            builders,
                            layer,
                            MaskOperations.selectNonTransparent(readLayer(layer))
                                    .intersect(destination));
                }
            }
        }
        for (Source source : sources) {
            Layer target = offset.z() == 0
                    ? source.layer()
                    : StackSlices.findPaintLayerByName(
                            slices.get(source.sliceIndex() + offset.z()),
                            source.layer().name());
            IndexedImage.Builder builder = getBuilder(builders, target);
            source.mask()
                    .forEachSpan((y, left, right) -> builder.drawSpan(
                            source.image(),
                            offset.x(),
                            offset.y(),
                            y + offset.y(),
                            left + offset.x(),
                            right + offset.x()));
        }
        Map<Integer, IndexedImage> images = new LinkedHashMap<>();
        builders.forEach((layerId, builder) -> images.put(layerId, builder.build()));
        DocumentSnapshot moved = snapshot.withSprite(CelPixels.writeAll(snapshot.sprite(), snapshot.frame(), images));
        return selection.isEmpty()
                ? moved
                : new VoxelSelection(
                                selection.footprint().translate(offset.x(), offset.y()),
                                selection.low() + offset.z(),
                                selection.high() + offset.z())
                        .applyTo(moved);
    }

    private void clearPixels(Map<Integer, IndexedImage.Builder> builders, Layer layer, Mask mask) {
        if (!mask.isEmpty()) {
            IndexedImage.Builder builder = getBuilder(builders, layer);
            mask.forEachSpan((y, left, right) -> builder.fill(
                    Rect.ofEdges(left, y, right, y + 1), snapshot.sprite().transparentIndex()));
        }
    }

    private IndexedImage.Builder getBuilder(Map<Integer, IndexedImage.Builder> builders, Layer layer) {
        return builders.computeIfAbsent(layer.id(), layerId -> {
            TargetCel.ofCurrentCel(snapshot.withCurrentCel(layerId, snapshot.frame()));
            return readLayer(layer).toBuilder();
        });
    }

    private IndexedImage readLayer(Layer layer) {
        return CelPixels.read(snapshot.sprite(), layer, snapshot.frame());
    }
}
