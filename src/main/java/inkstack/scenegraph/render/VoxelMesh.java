package inkstack.scenegraph.render;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stack as solid voxels: the exposed faces in each plane of the voxel grid form one textured quad for each side. Axes 0, 1 and 2 are
 * a slice's x, a slice's y and the slice index.
 */
final class VoxelMesh {
    private static final int SLICE_AXIS = 2;
    private static final int EMPTY = -1;

    /** {@code u} and {@code v} are the voxel coordinates of the texture's top-left corner. */
    private record Quad(Texture texture, int u, int v) {}

    private final List<IndexedImage> slices;
    private final BitSet translucentIndices;

    /** Whether any voxel is translucent. Otherwise each back face is hidden. */
    private final boolean drawsBackFaces;

    private final Rect footprint;
    private final int[] minimum;
    private final int[] size;
    /** An index that no voxel has. */
    private final int transparentIndex;
    /** By axis, and by twice the plane plus 1 for the side that faces the positive axis; null where there are no faces. */
    private final @Nullable Quad[][] quads = new Quad[3][];

    /**
     * @param slices bottom first; not empty
     * @param previous a mesh with the same translucent indices, whose unchanged planes are reused
     */
    VoxelMesh(List<IndexedImage> slices, BitSet translucentIndices, @Nullable VoxelMesh previous) {
        this.slices = slices;
        this.translucentIndices = translucentIndices;
        drawsBackFaces = !translucentIndices.isEmpty()
                && slices.stream().anyMatch(slice -> slice.getUsedIndices().intersects(translucentIndices));
        transparentIndex = findUnusedIndex(slices);
        footprint = slices.stream().map(IndexedImage::computeOpaqueBounds).reduce(Rect.EMPTY, Rect::union);
        minimum = new int[] {footprint.x(), footprint.y(), 0};
        size = new int[] {footprint.width(), footprint.height(), slices.size()};
        VoxelMesh source = previous != null
                        && previous.footprint.equals(footprint)
                        && previous.transparentIndex == transparentIndex
                        && previous.slices.size() == slices.size()
                        && previous.slices
                                .getFirst()
                                .getBounds()
                                .equals(slices.getFirst().getBounds())
                ? previous
                : null;
        BitSet[] changedPlanes = source == null ? new BitSet[0] : findChangedPlanes(source);
        for (int axis = 0; axis < 3; axis++) {
            quads[axis] = new Quad[footprint.isEmpty() ? 0 : 2 * (size[axis] + 1)];
            for (int plane = 0; 2 * plane < quads[axis].length; plane++) {
                if (source == null || changedPlanes[axis].get(plane)) {
                    createQuads(axis, plane);
                } else {
                    System.arraycopy(source.quads[axis], 2 * plane, quads[axis], 2 * plane, 2);
                }
            }
        }
    }

    /** The context's transform must be in texels from the node's pivot. */
    void draw(DrawContext context, NodeInstance node, int surface) {
        double spacing = node.get(NodeProperties.SPACING);
        double anchorX = node.getAnchorX();
        double anchorY = node.getAnchorY();
        for (int axis = 0; axis < 3; axis++) {
            for (int index = 0; index < quads[axis].length; index++) {
                Quad quad = quads[axis][index];
                int position = minimum[axis] + index / 2;
                int sign = 2 * (index % 2) - 1;
                double offset = axis == SLICE_AXIS ? position * spacing : position - (axis == 0 ? anchorX : anchorY);
                if (quad == null
                        || !(drawsBackFaces
                                || context.culler.isFrontFacing(
                                        axis == 0 ? sign : 0,
                                        axis == SLICE_AXIS ? sign : 0,
                                        axis == 1 ? sign : 0,
                                        sign * offset))) {
                    continue;
                }
                for (int corner = 0; corner < 4; corner++) {
                    int cornerU = corner >> 1;
                    int cornerV = (corner ^ cornerU) & 1;
                    int u = quad.u() + cornerU * quad.texture().getWidth();
                    int v = quad.v() + cornerV * quad.texture().getHeight();
                    context.rasterizer.addVertex(
                            getCoordinate(0, axis, position, u, v) - anchorX,
                            getCoordinate(SLICE_AXIS, axis, position, u, v) * spacing,
                            getCoordinate(1, axis, position, u, v) - anchorY,
                            cornerU,
                            cornerV);
                }
                context.rasterizer.fillDoubleSided(
                        quad.texture(), context.writesVoxelAxes ? Surface.UP + axis : surface);
                if (context.consumeHit()) {
                    recordHit(context, node, quad, axis, position, sign);
                }
            }
        }
    }

    private void recordHit(DrawContext context, NodeInstance node, Quad quad, int axis, int position, int sign) {
        Point texel =
                context.findHitTexel(quad.texture().getWidth(), quad.texture().getHeight());
        int u = quad.u() + texel.x();
        int v = quad.v() + texel.y();
        int voxelPosition = sign > 0 ? position - 1 : position;
        context.setPolygonHit(axis == 0 ? sign : 0, axis == SLICE_AXIS ? sign : 0, axis == 1 ? sign : 0);
        StackGeometry.setHitVoxel(
                context.hit,
                node,
                getCoordinate(SLICE_AXIS, axis, voxelPosition, u, v),
                new Point(getCoordinate(0, axis, voxelPosition, u, v), getCoordinate(1, axis, voxelPosition, u, v)));
    }

    /** A face separates two voxels of different opacity, and has the color of the more opaque one. */
    private void createQuads(int axis, int plane) {
        int position = minimum[axis] + plane;
        int uAxis = axis == 0 ? 1 : 0;
        int vAxis = axis == SLICE_AXIS ? 1 : SLICE_AXIS;
        IndexedImage.Builder[] sides = new IndexedImage.Builder[2];
        Arrays.setAll(sides, _ -> IndexedImage.builder(size[uAxis], size[vAxis], transparentIndex));
        for (int v = 0; v < size[vAxis]; v++) {
            for (int u = 0; u < size[uAxis]; u++) {
                int before = getVoxel(axis, position - 1, minimum[uAxis] + u, minimum[vAxis] + v);
                int after = getVoxel(axis, position, minimum[uAxis] + u, minimum[vAxis] + v);
                if (getOpacityRank(before) > getOpacityRank(after)) {
                    sides[1].set(u, v, before);
                } else if (getOpacityRank(before) < getOpacityRank(after)) {
                    sides[0].set(u, v, after);
                }
            }
        }
        for (int side = 0; side < sides.length; side++) {
            IndexedImage image = sides[side].build();
            Rect area = image.computeOpaqueBounds();
            quads[axis][2 * plane + side] = area.isEmpty()
                    ? null
                    : new Quad(Texture.of(image.crop(area)), minimum[uAxis] + area.x(), minimum[vAxis] + area.y());
        }
    }

    /** Returns the coordinate on {@code targetAxis} of the point (u, v) in the plane at {@code position} on {@code planeAxis}. */
    private static int getCoordinate(int targetAxis, int planeAxis, int position, int u, int v) {
        return targetAxis == planeAxis ? position : targetAxis == (planeAxis == 0 ? 1 : 0) ? u : v;
    }

    /** Returns the palette index of a voxel, or {@link #EMPTY}. */
    private int getVoxel(int axis, int position, int u, int v) {
        int x = getCoordinate(0, axis, position, u, v);
        int y = getCoordinate(1, axis, position, u, v);
        int sliceIndex = getCoordinate(SLICE_AXIS, axis, position, u, v);
        return sliceIndex >= 0
                        && sliceIndex < slices.size()
                        && slices.get(sliceIndex).isOpaqueAt(x, y)
                ? slices.get(sliceIndex).get(x, y)
                : EMPTY;
    }

    private int getOpacityRank(int voxel) {
        return voxel == EMPTY ? 0 : translucentIndices.get(voxel) ? 1 : 2;
    }

    private BitSet[] findChangedPlanes(VoxelMesh previous) {
        BitSet[] planes = {new BitSet(), new BitSet(), new BitSet()};
        for (int index = 0; index < slices.size(); index++) {
            Rect area = slices.get(index)
                    .computeDifferenceBounds(previous.slices.get(index))
                    .intersect(footprint)
                    .translate(-footprint.x(), -footprint.y());
            if (!area.isEmpty()) {
                planes[0].set(area.x(), area.getRight() + 1);
                planes[1].set(area.y(), area.getBottom() + 1);
                planes[SLICE_AXIS].set(index, index + 2);
            }
        }
        return planes;
    }

    private static int findUnusedIndex(List<IndexedImage> slices) {
        if (slices.stream().noneMatch(slice -> slice.getTransparentIndex() == IndexedImage.OPAQUE)) {
            return slices.getFirst().getTransparentIndex();
        }
        BitSet usedIndices = new BitSet();
        slices.forEach(slice -> usedIndices.or(slice.getUsedIndices()));
        return usedIndices.nextClearBit(0) % Palette.MAX_SIZE;
    }
}
