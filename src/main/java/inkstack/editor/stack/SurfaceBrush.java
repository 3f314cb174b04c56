package inkstack.editor.stack;

import inkstack.document.stack.VoxelVolume;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelMode;
import inkstack.raster.Point;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one canvas tool applies to a stack from one viewpoint: which surface it paints at a face, and with what effect.
 *
 * @param base the stack before the stroke
 * @param volume all voxels of {@code base}, of which {@code viewpoint} may display only the lower slices
 */
record SurfaceBrush(
        DocumentSnapshot base, VoxelVolume volume, Viewpoint viewpoint, ToolDescriptor tool, VoxelMode mode) {
    /** Whether the tool follows the pointer from one surface to the next. Other tools stay on the first. */
    boolean isFreehand() {
        return viewpoint.section().isEmpty()
                && Stream.of(Trait.FREEHAND, Trait.SPRAY, Trait.EFFECT).anyMatch(tool::hasTrait);
    }

    /** Returns the face under {@code pointer} if the tool can paint there. */
    Optional<FaceHit> pickFace(PointerState pointer) {
        return viewpoint.section().isPresent() || mode == VoxelMode.ADD
                ? viewpoint.pickFace(pointer)
                : viewpoint.pickSolid(pointer);
    }

    SurfaceImage createImage(FaceHit hit) {
        boolean floods = tool.hasTrait(Trait.FLOOD);
        boolean isPlanar = viewpoint.section().isPresent()
                || !viewpoint.volume().isSolid(hit.voxel())
                || (mode == VoxelMode.ADD && !isFreehand() && !floods);
        PaintSurface surface =
                isPlanar ? PaintSurface.ofPlane(viewpoint, hit) : PaintSurface.ofConnectedFaces(viewpoint, hit);
        if (mode == VoxelMode.ADD && !floods) {
            surface.extendAlongPlane();
        }
        return new SurfaceImage(
                base, volume, surface, mode, floods && (mode == VoxelMode.ADD || mode == VoxelMode.REMOVE));
    }

    /** Returns {@code pointer} in the pixels of {@code surface}. Off the surface, it is in the plane of its start. */
    PointerState toSurface(PointerState pointer, PaintSurface surface) {
        Point pixel = surface.getGrid()
                .toPixel(pickFace(pointer)
                        .map(FaceHit::voxel)
                        .filter(surface::contains)
                        .orElseGet(() -> viewpoint.intersectPlane(pointer, surface.getStart())));
        return pointer.withPosition(pixel.x() + 0.5, pixel.y() + 0.5);
    }

    SurfaceBrush withViewpoint(Viewpoint newViewpoint) {
        return new SurfaceBrush(
                base,
                volume,
                new Viewpoint(newViewpoint.camera(), viewpoint.volume(), viewpoint.section()),
                tool,
                mode);
    }
}
