package inkstack.editor.stack;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.tools.SymmetrySettings;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelMode;
import inkstack.operation.stack.VoxelSelection;
import inkstack.operation.stack.VoxelWriter;
import inkstack.paint.FloodFill;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A {@link PaintSurface} as a flat sprite that the canvas tools can paint. The sprite is a stack with one slice for each
 * symmetric copy of the surface, all selected, so that an ink reads the voxels that it changes.
 */
final class SurfaceImage {
    private final PaintSurface surface;
    private final VoxelMode mode;
    private final VoxelSelection selection;
    private final List<UnaryOperator<Voxel>> transforms;
    private final List<IndexedImage> originals;
    private final DocumentSnapshot snapshot;

    /**
     * @param volume all voxels of {@code base}
     * @param limitsToColor whether to select only the area that has the color of the surface's start
     */
    SurfaceImage(
            DocumentSnapshot base, VoxelVolume volume, PaintSurface surface, VoxelMode mode, boolean limitsToColor) {
        this.surface = surface;
        this.mode = mode;
        selection = VoxelSelection.of(base);
        Sprite sprite = base.sprite();
        transforms = VoxelSymmetry.getTransforms(sprite);
        Rect bounds = surface.getGrid().getBounds();
        originals = transforms.stream()
                .map(transform -> mode == VoxelMode.REMOVE
                        ? IndexedImage.createBlank(bounds.width(), bounds.height(), sprite.transparentIndex())
                        : readImage(volume, voxel -> transform.apply(toTarget(voxel))))
                .toList();
        List<Layer> layers = IntStream.range(0, originals.size())
                .mapToObj(id -> Layer.createImageLayer(id, "Surface")
                        .withCel(base.frame(), new Cel(0, 0, 0, originals.get(id))))
                .toList();
        Mask.Builder editable = Mask.builder(bounds);
        forEachPixel((pixel, voxel) -> {
            if (selection.allowsVoxel(toTarget(voxel))) {
                editable.add(pixel.x(), pixel.y());
            }
        });
        Mask mask = editable.build();
        if (limitsToColor) {
            mask = mask.intersect(FloodFill.from(
                            readImage(volume, UnaryOperator.identity()),
                            surface.getGrid().toPixel(surface.getStart().voxel()),
                            FloodFill.Connectivity.FOUR)
                    .toMask());
        }
        snapshot = new DocumentSnapshot(
                sprite.withRegions(List.of())
                        .withPivot(null)
                        .withLayers(layers)
                        .withSize(bounds.width(), bounds.height())
                        .withSetting(SymmetrySettings.SETTING, new SymmetrySettings(false, false, 0, 0)),
                0,
                base.frame(),
                mask,
                new CelRange(layers.stream().map(Layer::id).toList(), base.frame(), base.frame()));
    }

    PaintSurface getSurface() {
        return surface;
    }

    DocumentSnapshot getSnapshot() {
        return snapshot;
    }

    /** Writes the pixels in which {@code painted}, an edit of {@link #getSnapshot}, differs from it. */
    void writeChanges(Sprite painted, VoxelWriter writer) {
        // The identity is written last, so that it prevails where a mirrored copy overlaps it.
        for (int copyIndex = originals.size() - 1; copyIndex >= 0; copyIndex--) {
            IndexedImage original = originals.get(copyIndex);
            IndexedImage image = CelPixels.read(painted, copyIndex, snapshot.frame());
            Rect area = image.computeDifferenceBounds(original);
            for (int row = area.y(); row < area.getBottom(); row++) {
                for (int column = area.x(); column < area.getRight(); column++) {
                    Voxel voxel = image.hasSamePixel(original, column, row) ? null : surface.findVoxel(column, row);
                    Voxel target =
                            voxel == null ? null : transforms.get(copyIndex).apply(toTarget(voxel));
                    if (target != null && selection.allowsVoxel(target)) {
                        writer.writeVoxel(target, mode, image.get(column, row), image.getTrueColor(column, row));
                    }
                }
            }
        }
    }

    private Voxel toTarget(Voxel surfaceVoxel) {
        return mode == VoxelMode.ADD ? surfaceVoxel.add(surface.getGrid().face().getNormal()) : surfaceVoxel;
    }

    private IndexedImage readImage(VoxelVolume volume, UnaryOperator<Voxel> transform) {
        Rect bounds = surface.getGrid().getBounds();
        IndexedImage.Builder builder = IndexedImage.builder(bounds.width(), bounds.height(), volume.transparentIndex());
        forEachPixel((pixel, voxel) -> {
            Voxel source = transform.apply(voxel);
            if (volume.isSolid(source)) {
                builder.copyPixel(pixel.x(), pixel.y(), volume.slices().get(source.z()), source.x(), source.y());
            }
        });
        return builder.build();
    }

    private void forEachPixel(BiConsumer<Point, Voxel> action) {
        Rect bounds = surface.getGrid().getBounds();
        for (int row = 0; row < bounds.height(); row++) {
            for (int column = 0; column < bounds.width(); column++) {
                Voxel voxel = surface.findVoxel(column, row);
                if (voxel != null) {
                    action.accept(new Point(column, row), voxel);
                }
            }
        }
    }
}
