package inkstack.document.stack;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Flips and 90° rotations of a whole stack that move voxels between slices. Transforms within a slice are ordinary
 * canvas transforms.
 */
public enum StackTransform {
    /** Reverses the slice order. Slices keep their layers. */
    FLIP_UPSIDE_DOWN,
    /** Rotates the top toward the viewer, which is the bottom edge of the canvas. */
    TIP_FORWARD,
    TIP_BACKWARD,
    /** Rotates the top toward the left edge of the canvas. */
    TIP_LEFT,
    TIP_RIGHT;

    /** Applies the transform. A rotation reslices the model, so each slice becomes one image layer. */
    public Sprite applyTo(Sprite sprite) {
        if (this == FLIP_UPSIDE_DOWN) {
            Sprite preparedSprite = BackgroundLayerConversion.withoutBackground(sprite);
            return SpriteStacks.withLayersAsSlices(
                    preparedSprite, StackSlices.getSliceLayers(preparedSprite).reversed());
        }
        if (LayerTree.flatten(StackSlices.getSliceLayers(sprite)).stream()
                .anyMatch(layer -> layer.hasFlag(Layer.Flag.HIDDEN))) {
            throw new InvalidRequestException(
                    "rotating reslices the model and would lose what is hidden; show or delete the hidden layers first");
        }
        LayerLocks.requireReplaceable(sprite, StackSlices.getSliceLayers(sprite));
        Sprite source = BackgroundLayerConversion.withUnusedTransparentIndex(sprite)
                .withRegions(List.of())
                .withPivot(null);
        return SpriteStacks.withSlices(
                source,
                IntStream.range(0, source.getFrameCount())
                        .mapToObj(frame -> rotateVolume(VoxelVolume.of(source, frame)))
                        .toList());
    }

    private List<IndexedImage> rotateVolume(VoxelVolume volume) {
        int sliceCount = this == TIP_FORWARD || this == TIP_BACKWARD ? volume.getDepth() : volume.getWidth();
        return IntStream.range(0, sliceCount)
                .mapToObj(sliceIndex -> switch (this) {
                    case TIP_FORWARD ->
                        Orientation.FLIP_VERTICAL.apply(volume.getRowSection(sliceCount - 1 - sliceIndex));
                    case TIP_BACKWARD -> volume.getRowSection(sliceIndex);
                    case TIP_LEFT -> Orientation.TRANSPOSE.apply(volume.getColumnSection(sliceIndex));
                    default -> Orientation.CLOCKWISE.apply(volume.getColumnSection(sliceCount - 1 - sliceIndex));
                })
                .toList();
    }
}
