package inkstack.scene;

import inkstack.raster.FrustumCuller;
import inkstack.raster.Rasterizer;
import inkstack.raster.Texture;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** An immutable set of flat-shaded convex faces, each with a material index. Created by {@link MeshBuilder}. */
public final class Mesh {
    /** Each vertex is x, y, z, u and v. */
    private static final int VERTEX_STRIDE = 5;
    /** Each face's bounds are its plane normal and offset, then the center and radius of its bounding sphere. */
    private static final int BOUNDS_STRIDE = 8;

    private final float[] vertices;
    private final float[] bounds;
    /** The offset of each face's first vertex, followed by the end offset of the last face. */
    private final int[] faceOffsets;

    private final MeshFace.Attributes[] faceAttributes;

    Mesh(List<MeshFace> faces) {
        faceOffsets = new int[faces.size() + 1];
        faceAttributes = new MeshFace.Attributes[faces.size()];
        for (int faceIndex = 0; faceIndex < faceAttributes.length; faceIndex++) {
            faceAttributes[faceIndex] = faces.get(faceIndex).attributes();
            faceOffsets[faceIndex + 1] = faceOffsets[faceIndex]
                    + VERTEX_STRIDE * faces.get(faceIndex).vertices().size();
        }
        vertices = new float[faceOffsets[faceAttributes.length]];
        bounds = new float[BOUNDS_STRIDE * faceAttributes.length];
        for (int faceIndex = 0; faceIndex < faceAttributes.length; faceIndex++) {
            storeFace(faces.get(faceIndex), faceIndex);
        }
    }

    /** Returns the number of triangles that the faces would have if triangulated. */
    public int getTriangleCount() {
        return vertices.length / VERTEX_STRIDE - 2 * faceAttributes.length;
    }

    /**
     * Draws the faces that pass frustum and back-face culling.
     *
     * @param materials the texture for each material index
     */
    public void draw(Rasterizer rasterizer, Texture[] materials) {
        FrustumCuller culler = rasterizer.getCuller();
        for (int faceIndex = 0; faceIndex < faceAttributes.length; faceIndex++) {
            if (isFaceVisible(culler, faceIndex)) {
                drawFace(rasterizer, faceIndex, materials[getMaterial(faceIndex)], faceAttributes[faceIndex].surface());
            }
        }
    }

    public int getFaceCount() {
        return faceAttributes.length;
    }

    /** Returns the material index of a face. */
    public int getMaterial(int faceIndex) {
        return faceAttributes[faceIndex].material();
    }

    /** Returns whether a face is also visible from behind. */
    public boolean isDoubleSided(int faceIndex) {
        return faceAttributes[faceIndex].doubleSided();
    }

    /** Returns the x, y, z, u and v of each vertex of a face, counterclockwise. {@code texture} spans u and v from 0 to 1. */
    public List<double[]> getFaceVertices(int faceIndex, Texture texture) {
        boolean isTiled = faceAttributes[faceIndex].tiled();
        List<double[]> result = new ArrayList<>();
        for (int offset = faceOffsets[faceIndex]; offset != faceOffsets[faceIndex + 1]; offset += VERTEX_STRIDE) {
            result.add(new double[] {
                vertices[offset],
                vertices[offset + 1],
                vertices[offset + 2],
                vertices[offset + 3] / (isTiled ? texture.getWidth() : 1),
                vertices[offset + 4] / (isTiled ? texture.getHeight() : 1)
            });
        }
        return result;
    }

    /** Returns a component of a face's unit normal; {@code axis} is 0, 1 or 2 for x, y or z. */
    public double getNormal(int faceIndex, int axis) {
        return bounds[BOUNDS_STRIDE * faceIndex + axis];
    }

    /** Returns whether a face passes frustum and back-face culling. */
    public boolean isFaceVisible(FrustumCuller culler, int faceIndex) {
        int offset = BOUNDS_STRIDE * faceIndex;
        return !culler.isSphereOutside(bounds[offset + 4], bounds[offset + 5], bounds[offset + 6], bounds[offset + 7])
                && (isFrontFacing(culler, faceIndex) || faceAttributes[faceIndex].doubleSided());
    }

    /** Returns whether the eye of {@code culler} is on the side of a face that its normal points to. */
    public boolean isFrontFacing(FrustumCuller culler, int faceIndex) {
        int offset = BOUNDS_STRIDE * faceIndex;
        return culler.isFrontFacing(bounds[offset], bounds[offset + 1], bounds[offset + 2], bounds[offset + 3]);
    }

    /** Draws one face with the given {@link inkstack.raster.Surface} code instead of its own. */
    public void drawFace(Rasterizer rasterizer, int faceIndex, Texture texture, int surface) {
        MeshFace.Attributes attributes = faceAttributes[faceIndex];
        double uScale = attributes.tiled() ? 1.0 / texture.getWidth() : 1;
        double vScale = attributes.tiled() ? 1.0 / texture.getHeight() : 1;
        for (int offset = faceOffsets[faceIndex]; offset != faceOffsets[faceIndex + 1]; offset += VERTEX_STRIDE) {
            rasterizer.addVertex(
                    vertices[offset],
                    vertices[offset + 1],
                    vertices[offset + 2],
                    vertices[offset + 3] * uScale,
                    vertices[offset + 4] * vScale);
        }
        if (attributes.doubleSided()) {
            rasterizer.fillDoubleSided(texture, surface);
        } else {
            rasterizer.fillPolygon(texture, surface);
        }
    }

    private void storeFace(MeshFace face, int faceIndex) {
        Vector3d center = new Vector3d();
        int offset = faceOffsets[faceIndex];
        for (MeshFace.Vertex vertex : face.vertices()) {
            center.fma(1.0 / face.vertices().size(), vertex.position());
            putVector(vertices, offset, vertex.position(), vertex.u());
            vertices[offset + 4] = (float) vertex.v();
            offset += VERTEX_STRIDE;
        }
        double radius = 0;
        for (MeshFace.Vertex vertex : face.vertices()) {
            radius = Math.max(radius, center.distance(vertex.position()));
        }
        putVector(
                bounds,
                BOUNDS_STRIDE * faceIndex,
                face.normal(),
                face.normal().dot(face.vertices().getFirst().position()));
        putVector(bounds, BOUNDS_STRIDE * faceIndex + 4, center, radius);
    }

    private static void putVector(float[] target, int offset, Vector3d vector, double w) {
        target[offset] = (float) vector.x;
        target[offset + 1] = (float) vector.y;
        target[offset + 2] = (float) vector.z;
        target[offset + 3] = (float) w;
    }
}
