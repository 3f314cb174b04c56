package inkstack.editor.stack;

import inkstack.color.Palette;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.operation.stack.VoxelSelection;
import inkstack.parameter.Vector3;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.util.ParallelJobs;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renders a stack as solid voxels, and after an edit only the pixels that may have changed. The rasterizer finds the
 * plane that is visible in each pixel, and {@link ModelShader} colors it, so geometry depends on occupancy alone. Not
 * thread-safe.
 */
public final class ModelRenderer {
    private static final Texture FLAT_TEXTURE = Texture.flat(0);

    private final Rasterizer rasterizer = new Rasterizer();
    private Framebuffer framebuffer = Framebuffer.createTagged(1, 1);
    private List<IndexedImage> slices = List.of();
    private BitSet[] occupancies = new BitSet[0];
    private SliceFaces[] faces = new SliceFaces[0];
    private @Nullable Settings previousSettings;

    /**
     * Everything but the voxels that determines the image.
     *
     * @param shaded whether faces are darkened by direction and in corners
     * @param selectionColor the ARGB color that tints the selection
     */
    public record Settings(
            OrbitCamera camera,
            int width,
            int height,
            Palette palette,
            boolean shaded,
            boolean showsGrid,
            VoxelSelection selection,
            int selectionColor) {}

    /**
     * Renders {@code volume}, and returns the area that was written.
     *
     * @param pixels row-major ARGB pixels, transparent where there is no voxel; they must hold the previous result if
     *     {@code settings} are unchanged
     */
    public Rect renderVolume(VoxelVolume volume, Settings settings, int[] pixels) {
        boolean isResized = slices.size() != volume.getHeight()
                || !slices.getFirst().getBounds().equals(volume.getBounds().getFootprint());
        Optional<VoxelBox> changedBox = updateGeometry(volume, isResized);
        Projection projection =
                settings.camera().createProjection(settings.width(), settings.height(), volume.getBounds());
        Rect view = Rect.ofSize(settings.width(), settings.height());
        Rect area = isResized || !settings.equals(previousSettings)
                ? view
                : changedBox
                        .map(box -> projectBox(projection, box).intersect(view))
                        .orElse(Rect.EMPTY);
        previousSettings = settings;
        if (framebuffer.getWidth() != view.width() || framebuffer.getHeight() != view.height()) {
            framebuffer = Framebuffer.createTagged(view.width(), view.height());
        }
        if (!area.isEmpty()) {
            drawFaces(settings.camera(), projection, area);
            ParallelJobs.streamIndices(area.height(), area.equals(view))
                    .forEach(new ModelShader(volume, settings, framebuffer, area, pixels)::shadeRow);
        }
        return area;
    }

    /** Returns the pixels that {@code box} may cover, with a margin of one pixel. */
    public static Rect projectBox(Projection projection, VoxelBox box) {
        Vector3 center = OrbitCamera.getCenter(box);
        double x = projection.transformComponent(Projection.X, center.x(), center.y(), center.z());
        double y = projection.transformComponent(Projection.Y, center.x(), center.y(), center.z());
        double radiusX = computeRadius(projection, Projection.X, box.getSize());
        double radiusY = computeRadius(projection, Projection.Y, box.getSize());
        return Rect.ofEdges(
                (int) (x - radiusX) - 1, (int) (y - radiusY) - 1, (int) (x + radiusX) + 2, (int) (y + radiusY) + 2);
    }

    private static double computeRadius(Projection projection, int component, Voxel size) {
        return (Math.abs(projection.get(component, 0)) * size.x()
                        + Math.abs(projection.get(component, 1)) * size.y()
                        + Math.abs(projection.get(component, 2)) * size.z())
                / 2;
    }

    /** Returns the changed voxels and their neighbors, whose corners they may darken. */
    private Optional<VoxelBox> updateGeometry(VoxelVolume volume, boolean isResized) {
        int count = volume.getHeight();
        if (isResized) {
            // The occupancies have an empty slice at each end.
            occupancies = Stream.generate(BitSet::new).limit(count + 2L).toArray(BitSet[]::new);
            faces = new SliceFaces[count];
        }
        BitSet outdatedSlices = new BitSet();
        Optional<VoxelBox> changedBox = Optional.empty();
        for (int z = 0; z < count; z++) {
            IndexedImage slice = volume.slices().get(z);
            Rect area =
                    isResized || slice.getTransparentIndex() != slices.get(z).getTransparentIndex()
                            ? slice.getBounds()
                            : slice.computeDifferenceBounds(slices.get(z));
            if (!area.isEmpty()) {
                VoxelBox box = VoxelBox.of(area.grow(1), z - 1, z + 1);
                changedBox = Optional.of(changedBox.map(box::union).orElse(box));
                BitSet occupancy = SliceFaces.computeOccupancy(slice);
                if (isResized || !occupancy.equals(occupancies[z + 1])) {
                    occupancies[z + 1] = occupancy;
                    outdatedSlices.set(Math.max(0, z - 1), Math.min(count, z + 2));
                }
            }
        }
        outdatedSlices.stream()
                .forEach(z -> faces[z] =
                        new SliceFaces(occupancies[z], occupancies[z + 1], occupancies[z + 2], volume.getWidth()));
        slices = volume.slices();
        return changedBox;
    }

    private void drawFaces(OrbitCamera camera, Projection projection, Rect area) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            int offset = y * framebuffer.getWidth();
            Arrays.fill(framebuffer.getCells(), offset + area.x(), offset + area.getRight(), 0);
        }
        rasterizer.aim(framebuffer, projection);
        for (VoxelFace face :
                Arrays.stream(VoxelFace.values()).filter(camera::isFacing).toList()) {
            for (int z = 0; z < faces.length; z++) {
                for (Rect rectangle : faces[z].getRectangles(face)) {
                    VoxelBox box = VoxelBox.of(rectangle, z, z);
                    if (!projectBox(projection, box).intersect(area).isEmpty()) {
                        drawFace(box, face);
                    }
                }
            }
        }
    }

    private void drawFace(VoxelBox box, VoxelFace face) {
        framebuffer.setTag(ModelShader.toTag(face.getAxis(), box.min().getCoordinate(face.getAxis())), null);
        for (int cornerIndex = 0; cornerIndex < 4; cornerIndex++) {
            Voxel corner = box.getFaceCorner(face, cornerIndex);
            rasterizer.addVertex(corner.x(), corner.y(), corner.z(), 0, 0);
        }
        rasterizer.fillDoubleSided(FLAT_TEXTURE, Surface.UNLIT);
    }
}
