package inkstack.io.vox;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.core.ByteReader;
import inkstack.io.core.HeapGuard;
import inkstack.io.vox.SceneGraph.ModelInstance;
import inkstack.raster.IndexedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/**
 * Rasterizes model instances into slices, on a canvas that contains the bounding box of every instance in every frame.
 */
final class SceneSlicer {
    private static final long MAX_VOXELS_DRAWN = 1L << 29;

    private final List<VoxModel> models;
    private final VoxelVector minCorner;
    private final int width;
    private final int depth;
    private final int height;

    private SceneSlicer(List<VoxModel> models, VoxelVector minCorner, VoxelVector size) {
        SpriteLimits.requireSize(size.x(), size.y());
        SpriteStacks.requireSliceCount(size.z());
        this.models = models;
        this.minCorner = minCorner;
        width = (int) size.x();
        depth = (int) size.y();
        height = (int) size.z();
    }

    /** Returns the slices of each frame, from bottom to top. */
    static List<List<IndexedImage>> sliceFrames(List<VoxModel> models, List<List<ModelInstance>> frames) {
        List<List<ModelInstance>> distinctFrames = frames.stream().distinct().toList();
        List<ModelInstance> instances =
                distinctFrames.stream().flatMap(List::stream).toList();
        if (instances.isEmpty()) {
            throw new InvalidRequestException("scene has no visible models; expected at least 1");
        }
        if (instances.stream()
                .anyMatch(instance -> instance.modelIndex() < 0 || instance.modelIndex() >= models.size())) {
            throw new InvalidRequestException(
                    "invalid model index in the scene graph; expected a non-negative index below " + models.size());
        }
        VoxelVector minCorner = reduceCorners(models, instances, Math::min);
        SceneSlicer slicer = new SceneSlicer(
                models, minCorner, reduceCorners(models, instances, Math::max).minus(minCorner));
        slicer.requireCapacity(instances, distinctFrames.size(), frames.size());
        Map<List<ModelInstance>, List<IndexedImage>> sliceCache = new HashMap<>();
        return frames.stream()
                .map(frame -> sliceCache.computeIfAbsent(frame, slicer::rasterizeFrame))
                .toList();
    }

    private static VoxelVector reduceCorners(
            List<VoxModel> models, List<ModelInstance> instances, LongBinaryOperator selector) {
        return instances.stream()
                .flatMap(instance -> {
                    VoxelVector size = models.get(instance.modelIndex()).size();
                    return Stream.of(VoxelVector.ZERO, size)
                            .map(corner -> instance.transform().apply(corner.minus(size.halve())));
                })
                .reduce((first, second) -> first.combine(second, selector))
                .orElseThrow();
    }

    private void requireCapacity(List<ModelInstance> instances, long distinctFrameCount, long frameCount) {
        long voxelCount = instances.stream()
                .mapToLong(instance -> models.get(instance.modelIndex()).getVoxelCount())
                .sum();
        if (voxelCount > MAX_VOXELS_DRAWN) {
            throw new InvalidRequestException(
                    "scene has " + voxelCount + " voxels; expected at most " + MAX_VOXELS_DRAWN);
        }
        long rowCount = distinctFrameCount * height * depth;
        long celBytes = 64;
        HeapGuard.requireAvailable(rowCount * 2 * Integer.BYTES
                + Math.min(rowCount, voxelCount) * (width + 16)
                + frameCount * height * celBytes);
    }

    private List<IndexedImage> rasterizeFrame(List<ModelInstance> frame) {
        IndexedImage blank = IndexedImage.createBlank(width, depth, 0);
        List<IndexedImage.Builder> slices =
                Stream.generate(blank::toBuilder).limit(height).toList();
        for (ModelInstance instance : frame) {
            VoxModel model = models.get(instance.modelIndex());
            NodeTransform transform = instance.transform();
            VoxelVector start = transform
                    .applyToVoxel(VoxelVector.ZERO.minus(model.size().halve()))
                    .minus(minCorner);
            for (ByteReader voxels = model.voxels().duplicate(); voxels.hasRemaining(); ) {
                VoxelVector voxel = new VoxelVector(voxels.readUint8(), voxels.readUint8(), voxels.readUint8());
                int index = voxels.readUint8();
                if (voxel.x() >= model.size().x()
                        || voxel.y() >= model.size().y()
                        || voxel.z() >= model.size().z()) {
                    throw new InvalidRequestException("voxel (" + voxel.x() + ", " + voxel.y() + ", " + voxel.z()
                            + ") is outside its model of size " + model.size().x() + "×"
                            + model.size().y() + "×" + model.size().z());
                }
                if (index != 0) {
                    slices.get((int) (start.z() + NodeTransform.dot(transform.zRow(), voxel)))
                            .set(
                                    (int) (start.x() + NodeTransform.dot(transform.xRow(), voxel)),
                                    depth - 1 - (int) (start.y() + NodeTransform.dot(transform.yRow(), voxel)),
                                    index);
                }
            }
        }
        return slices.stream().map(IndexedImage.Builder::build).toList();
    }
}
