package inkstack.scenegraph.render;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.scene.SpriteStack;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stack prepared for {@link SliceCompositor}. Layer 0 has the opaque voxels, and each further layer the translucent
 * ones of some slices, so that they blend over each other.
 */
final class SliceLayers {
    /** The most combinations of pivot, spacing and gap fill that are cached for one frame. */
    static final int MAX_VARIANT_COUNT = 16;
    /** Bounds the cost of a frame. Translucent slices that share a layer hide each other. */
    private static final int MAX_TRANSLUCENT_LAYER_COUNT = 16;

    private final double pivotX;
    private final double pivotY;
    private final double spacing;
    private final boolean fillsGaps;
    private final BitSet translucentIndices;
    private final List<SpriteStack> layers = new ArrayList<>();
    private List<IndexedImage> slices = List.of();

    SliceLayers(NodeInstance node, BitSet translucentIndices) {
        pivotX = node.getAnchorX();
        pivotY = node.getAnchorY();
        spacing = node.get(NodeProperties.SPACING);
        fillsGaps = node.get(NodeProperties.FILL_GAPS);
        this.translucentIndices = translucentIndices;
    }

    boolean matches(NodeInstance node) {
        return pivotX == node.getAnchorX()
                && pivotY == node.getAnchorY()
                && spacing == node.get(NodeProperties.SPACING)
                && fillsGaps == node.get(NodeProperties.FILL_GAPS);
    }

    List<SpriteStack> getLayers() {
        return layers;
    }

    /** @param newSlices not empty */
    SliceLayers update(List<IndexedImage> newSlices) {
        if (ObjectIdentity.isSame(slices, newSlices)) {
            return this;
        }
        slices = newSlices;
        int[] translucentSlices = IntStream.range(0, translucentIndices.isEmpty() ? 0 : slices.size())
                .filter(index -> slices.get(index).getTransparentIndex() != IndexedImage.OPAQUE
                        && slices.get(index).getUsedIndices().intersects(translucentIndices))
                .toArray();
        if (translucentSlices.length == 0
                && layers.size() == 1
                && translucentIndices.isEmpty()
                && layers.getFirst().tryUpdate(slices)) {
            return this;
        }
        layers.clear();
        if (translucentSlices.length == 0) {
            layers.add(createStack(slices));
            return this;
        }
        addFilteredLayer(0, slices.size() - 1, false);
        int layerCount = Math.min(MAX_TRANSLUCENT_LAYER_COUNT, translucentSlices.length);
        for (int layer = 0; layer < layerCount; layer++) {
            addFilteredLayer(
                    translucentSlices[layer * translucentSlices.length / layerCount],
                    translucentSlices[(layer + 1) * translucentSlices.length / layerCount - 1],
                    true);
        }
        return this;
    }

    /** Adds the translucent or the opaque voxels of the slices from {@code first} to {@code last}, inclusive. */
    private void addFilteredLayer(int first, int last, boolean translucent) {
        List<IndexedImage> colors = new ArrayList<>();

        for (int sliceIndex = 0; sliceIndex <= last; sliceIndex++) {
            IndexedImage slice = slices.get(sliceIndex);
            int transparentIndex = slice.getTransparentIndex();
            if (sliceIndex < first || (translucent && transparentIndex == IndexedImage.OPAQUE)) {
                slice = IndexedImage.createBlank(slice.getWidth(), slice.getHeight(), 0);
            } else if (transparentIndex != IndexedImage.OPAQUE) {
                slice = slice.remap(
                        IntStream.range(0, Palette.MAX_SIZE)
                                .map(index -> translucentIndices.get(index) == translucent ? index : transparentIndex)
                                .toArray(),
                        transparentIndex);
            }
            colors.add(slice);
        }
        layers.add(createStack(colors));
    }

    private SpriteStack createStack(List<IndexedImage> images) {
        return new SpriteStack(images, pivotX, pivotY, spacing, fillsGaps);
    }
}
