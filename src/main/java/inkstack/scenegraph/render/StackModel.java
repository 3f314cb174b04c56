package inkstack.scenegraph.render;

import inkstack.raster.IndexedImage;
import inkstack.scene.SpriteStack;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drawable forms of one frame of a stack. Each is built on first use, and after an edit from its predecessor. */
final class StackModel {
    private final List<SliceLayers> layerVariants = new ArrayList<>();
    private List<IndexedImage> slices = List.of();
    private BitSet translucentIndices = new BitSet();
    private @Nullable VoxelMesh voxelMesh;
    private boolean isVoxelMeshCurrent;

    void update(List<IndexedImage> newSlices, BitSet newTranslucentIndices) {
        if (!newTranslucentIndices.equals(translucentIndices)) {
            translucentIndices = newTranslucentIndices;
            layerVariants.clear();
            voxelMesh = null;
        }
        if (!ObjectIdentity.isSame(slices, newSlices)) {
            slices = newSlices;
            isVoxelMeshCurrent = false;
        }
    }

    VoxelMesh getVoxelMesh() {
        if (voxelMesh == null || !isVoxelMeshCurrent) {
            voxelMesh = new VoxelMesh(slices, translucentIndices, voxelMesh);
            isVoxelMeshCurrent = true;
        }
        return voxelMesh;
    }

    /** Returns whether the stack is within {@link SpriteStack#MAX_VOXELS} at the node's spacing. */
    boolean canDrawSlices(NodeInstance node) {
        double rowCount = Math.max(slices.size() * node.get(NodeProperties.SPACING), 2 * Long.BYTES);
        return rowCount * slices.getFirst().getWidth() * slices.getFirst().getHeight() <= SpriteStack.MAX_VOXELS;
    }

    /** Returns the slices with the node's pivot, spacing and gap fill. */
    SliceLayers getLayers(NodeInstance node) {
        for (int index = 0; index < layerVariants.size(); index++) {
            if (layerVariants.get(index).matches(node)) {
                return layerVariants.get(index).update(slices);
            }
        }
        if (layerVariants.size() == SliceLayers.MAX_VARIANT_COUNT) {
            layerVariants.removeFirst();
        }
        layerVariants.add(new SliceLayers(node, translucentIndices));
        return layerVariants.getLast().update(slices);
    }
}
