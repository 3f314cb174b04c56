package inkstack.modeling.mesh;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.io.encode.EncodableImage;
import inkstack.modeling.PixelCodes;
import inkstack.modeling.VoxelGrid;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.Camera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Converts a stack to the surface of its voxels. Coplanar faces of one color merge into rectangles, and each rectangle
 * has a vertex wherever another one's corner touches its edge, so the mesh has no T-junctions.
 */
public final class StackMesher {
    /** Texel i of the texture's first row is palette entry i. Further rows hold true colors. */
    private static final int TEXTURE_WIDTH = Palette.MAX_SIZE;

    /**
     * Maps a stack's voxel coordinates to the mesh's.
     *
     * @param pivotX the slice column at the origin
     * @param pivotY the slice row at the origin
     * @param voxelSize the width of a voxel in the mesh's units
     * @param spacing the height of a voxel, as a multiple of its width
     */
    record Placement(double pivotX, double pivotY, double voxelSize, double spacing) {}

    /**
     * A merged face in the plane at {@code position} on {@code axis}. The area's x and y are on the next two axes, cyclically.
     *
     * @param signedCode the pixel code, negated if the face looks toward the negative end of the axis
     */
    private record Face(int axis, int position, Rect area, int signedCode) {}

    private final Rect footprint;
    private final Placement placement;
    private final VoxelGrid grid;
    private final int[] colors;
    private final int textureHeight;
    private final List<Face> faces = new ArrayList<>();

    /** The lattice points that are a corner of a face, by {@link #getLatticeOffset}. */
    private final BitSet corners = new BitSet();

    private StackMesher(List<IndexedImage> slices, Rect footprint, Palette palette, Placement placement) {
        this.footprint = footprint;
        this.placement = placement;
        grid = new VoxelGrid(footprint.width(), footprint.height(), slices.size());
        PixelCodes codes = new PixelCodes();
        for (int z = 0; z < slices.size(); z++) {
            for (int y = 0; y < footprint.height(); y++) {
                for (int x = 0; x < footprint.width(); x++) {
                    grid.set(
                            grid.getOffset(x, y, z),
                            codes.encodePixel(slices.get(z), footprint.x() + x, footprint.y() + y));
                }
            }
        }
        colors = codes.getColors(palette);
        textureHeight = Math.ceilDiv(colors.length, TEXTURE_WIDTH);
    }

    /**
     * Returns the surface of one frame, with the pivot of the bottom slice at the origin; empty if it has no voxels.
     * A slice's columns run along +x, and its rows along +z.
     *
     * @param scale multiplies the size of a voxel, which is otherwise a sixteenth of a unit
     */
    public static List<MeshPrimitive> buildMesh(Sprite stack, int frame, int scale) {
        Optional<Point> pivot = stack.getPivot();
        return buildMesh(
                StackSlices.getSliceLayers(stack).stream()
                        .map(slice ->
                                Composition.of(stack, List.of(slice), frame).renderLossless(stack.getBounds()))
                        .toList(),
                stack.getFramePalette(frame),
                new Placement(
                        pivot.map(point -> (double) point.x()).orElse(stack.width() / 2.0),
                        pivot.map(point -> (double) point.y()).orElse(stack.height() / 2.0),
                        (double) scale / Camera.PIXELS_PER_UNIT,
                        1),
                false);
    }

    /** Returns a primitive for the opaque voxels and one for the translucent ones, each only if there are any. */
    static List<MeshPrimitive> buildMesh(
            List<IndexedImage> slices, Palette palette, Placement placement, boolean unlit) {
        Rect footprint = slices.stream().map(IndexedImage::computeOpaqueBounds).reduce(Rect.EMPTY, Rect::union);
        return footprint.isEmpty()
                ? List.of()
                : new StackMesher(slices, footprint, palette, placement).buildPrimitives(unlit);
    }

    private List<MeshPrimitive> buildPrimitives(boolean unlit) {
        for (int axis = 0; axis < 3; axis++) {
            for (int position = 0; position <= grid.getSize(axis); position++) {
                mergeFaces(axis, position, findFaces(axis, position));
            }
        }
        EncodableImage texture = EncodableImage.of(
                new ArgbImage(TEXTURE_WIDTH, textureHeight, Arrays.copyOf(colors, TEXTURE_WIDTH * textureHeight)));
        MeshPrimitive opaque = new MeshPrimitive(
                new MeshMaterial(Argb.WHITE, texture, MeshMaterial.AlphaMode.OPAQUE, false, false, unlit));
        MeshPrimitive translucent = new MeshPrimitive(
                new MeshMaterial(Argb.WHITE, texture, MeshMaterial.AlphaMode.BLEND, false, false, unlit));
        for (Face face : faces) {
            triangulateFace(face, Argb.isOpaque(colors[Math.abs(face.signedCode()) - 1]) ? opaque : translucent);
        }
        return Stream.of(opaque, translucent)
                .filter(primitive -> !primitive.isEmpty())
                .toList();
    }

    /** Returns the signed code of each unit face in a plane, or 0. A face belongs to the more opaque of its two voxels. */
    private int[] findFaces(int axis, int position) {
        int width = grid.getSize((axis + 1) % 3);
        int height = grid.getSize((axis + 2) % 3);
        int[] signedCodes = new int[width * height];
        for (int v = 0; v < height; v++) {
            for (int u = 0; u < width; u++) {
                int offset = position * grid.getStride(axis)
                        + u * grid.getStride((axis + 1) % 3)
                        + v * grid.getStride((axis + 2) % 3);
                int lower = position > 0 ? grid.get(offset - grid.getStride(axis)) : VoxelGrid.EMPTY;
                int upper = position < grid.getSize(axis) ? grid.get(offset) : VoxelGrid.EMPTY;
                int difference = getOpacityRank(lower) - getOpacityRank(upper);
                signedCodes[v * width + u] = difference > 0 ? lower : difference < 0 ? -upper : 0;
            }
        }
        return signedCodes;
    }

    private int getOpacityRank(int code) {
        int alpha = code == VoxelGrid.EMPTY ? 0 : Argb.alpha(colors[code - 1]);
        return alpha == 0 ? 0 : alpha < 255 ? 1 : 2;
    }

    /** Covers the faces greedily with rectangles, and clears {@code signedCodes}. */
    private void mergeFaces(int axis, int position, int[] signedCodes) {
        int width = grid.getSize((axis + 1) % 3);
        for (int start = 0; start < signedCodes.length; start++) {
            int signedCode = signedCodes[start];
            if (signedCode == 0) {
                continue;
            }
            int columnCount = countEqual(signedCodes, start, width - start % width, signedCode);
            int rowCount = 0;
            for (int offset = start;
                    offset < signedCodes.length
                            && countEqual(signedCodes, offset, columnCount, signedCode) == columnCount;
                    offset += width) {
                Arrays.fill(signedCodes, offset, offset + columnCount, 0);
                rowCount++;
            }
            Face face =
                    new Face(axis, position, new Rect(start % width, start / width, columnCount, rowCount), signedCode);
            faces.add(face);
            MeshPrimitive.requireTriangleCount(2L * faces.size());
            for (int corner = 0; corner < 4; corner++) {
                corners.set(getLatticeOffset(getLatticePoint(face, corner % 2 * columnCount, corner / 2 * rowCount)));
            }
        }
    }

    private static int countEqual(int[] values, int start, int maxCount, int expected) {
        int count = 0;
        while (count < maxCount && values[start + count] == expected) {
            count++;
        }
        return count;
    }

    /** Two opposite corners are left out of the strip, since each is collinear with both of its chains. */
    private void triangulateFace(Face face, MeshPrimitive primitive) {
        int width = face.area().width();
        int height = face.area().height();
        List<MeshPrimitive.Vertex> uFirst = new ArrayList<>();
        List<MeshPrimitive.Vertex> vFirst = new ArrayList<>();
        for (int step = 1; step < width + height; step++) {
            addIfCorner(uFirst, face, Math.min(step, width), Math.max(0, step - width));
            addIfCorner(vFirst, face, Math.max(0, step - height), Math.min(step, height));
        }
        // Exchanging the grid's y and z for the mesh's reverses the winding.
        List<MeshPrimitive.Vertex> left = face.signedCode() > 0 ? uFirst : vFirst;
        List<MeshPrimitive.Vertex> right = face.signedCode() > 0 ? vFirst : uFirst;
        primitive.addTriangle(createVertex(face, getLatticePoint(face, 0, 0)), right.getFirst(), left.getFirst());
        primitive.addStrip(left, right);
        primitive.addTriangle(
                left.getLast(), right.getLast(), createVertex(face, getLatticePoint(face, width, height)));
    }

    private void addIfCorner(List<MeshPrimitive.Vertex> chain, Face face, int u, int v) {
        int[] point = getLatticePoint(face, u, v);
        if (corners.get(getLatticeOffset(point))) {
            chain.add(createVertex(face, point));
        }
    }

    /** Returns the grid coordinates of the point (u, v) from the minimum corner of {@code face}. */
    private static int[] getLatticePoint(Face face, int u, int v) {
        int[] point = new int[3];
        point[face.axis()] = face.position();
        point[(face.axis() + 1) % 3] = face.area().x() + u;
        point[(face.axis() + 2) % 3] = face.area().y() + v;
        return point;
    }

    private int getLatticeOffset(int[] point) {
        return (point[VoxelGrid.Z] * (footprint.height() + 1) + point[VoxelGrid.Y]) * (footprint.width() + 1)
                + point[VoxelGrid.X];
    }

    private MeshPrimitive.Vertex createVertex(Face face, int[] point) {
        int texel = Math.abs(face.signedCode()) - 1;
        int texelRow = texel / TEXTURE_WIDTH;
        return MeshPrimitive.Vertex.of(
                (footprint.x() + point[VoxelGrid.X] - placement.pivotX()) * placement.voxelSize(),
                point[VoxelGrid.Z] * placement.spacing() * placement.voxelSize(),
                (footprint.y() + point[VoxelGrid.Y] - placement.pivotY()) * placement.voxelSize(),
                (texel % TEXTURE_WIDTH + 0.5) / TEXTURE_WIDTH,
                (texelRow + 0.5) / textureHeight);
    }
}
