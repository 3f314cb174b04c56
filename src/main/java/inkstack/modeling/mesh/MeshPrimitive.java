package inkstack.modeling.mesh;

import inkstack.document.InvalidRequestException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** Indexed, flat-shaded triangles of one material, which wind counterclockwise. Equal vertices are stored once. */
public final class MeshPrimitive {
    /** The maximum number of triangles in one primitive. */
    static final int MAX_TRIANGLES = 2_000_000;

    /** A position, and texture coordinates from the texture's top-left corner. */
    public record Vertex(float x, float y, float z, float u, float v) {
        static Vertex of(double x, double y, double z, double u, double v) {
            // Adding zero converts -0.0, which a record distinguishes from 0.0.
            return new Vertex((float) x + 0f, (float) y + 0f, (float) z + 0f, (float) u + 0f, (float) v + 0f);
        }

        /** The generated hash collides on the coordinates of a regular grid, whose low bits are all zero. */
        @Override
        public int hashCode() {
            long hash = 0;
            for (float value : new float[] {x, y, z, u, v}) {
                hash = (Long.rotateLeft(hash, 29) + Float.floatToIntBits(value)) * 0x9e3779b97f4a7c15L;
            }
            return Long.hashCode(hash);
        }

        public Vector3d getPosition() {
            return new Vector3d(x, y, z);
        }
    }

    /** A unit vector. */
    public record Normal(float x, float y, float z) {}

    public record ShadedVertex(Vertex vertex, Normal normal) {}

    private final MeshMaterial material;
    private final Map<ShadedVertex, Integer> indexByVertex = new LinkedHashMap<>();
    private int[] indices = new int[48];
    private int indexCount;

    MeshPrimitive(MeshMaterial material) {
        this.material = material;
    }

    public MeshMaterial getMaterial() {
        return material;
    }

    /** Returns the vertices in index order. */
    public Collection<ShadedVertex> getVertices() {
        return indexByVertex.keySet();
    }

    /** Returns three indices per triangle. */
    public int[] getIndices() {
        return Arrays.copyOf(indices, indexCount);
    }

    boolean isEmpty() {
        return indexCount == 0;
    }

    /** Adds a convex polygon with no three collinear vertices. */
    void addPolygon(List<Vertex> vertices) {
        for (int index = 2; index < vertices.size(); index++) {
            addTriangle(vertices.getFirst(), vertices.get(index - 1), vertices.get(index));
        }
    }

    /**
     * Fills the space between two chains of vertices with triangles that use every vertex, which avoids T-junctions.
     * Seen from the front, both chains run upward.
     */
    void addStrip(List<Vertex> left, List<Vertex> right) {
        int leftIndex = 0;
        int rightIndex = 0;
        while (leftIndex + rightIndex < left.size() + right.size() - 2) {
            Vertex leftVertex = left.get(leftIndex);
            Vertex rightVertex = right.get(rightIndex);
            boolean advancesLeft =
                    rightIndex == right.size() - 1 || (leftIndex < left.size() - 1 && leftIndex < rightIndex);
            addTriangle(leftVertex, rightVertex, advancesLeft ? left.get(++leftIndex) : right.get(++rightIndex));
        }
    }

    /**
     * Adds a triangle, unless it has no area.
     *
     * @throws InvalidRequestException if the primitive exceeds {@link #MAX_TRIANGLES}
     */
    void addTriangle(Vertex first, Vertex second, Vertex third) {
        Vector3d cross = second.getPosition()
                .sub(first.getPosition())
                .cross(third.getPosition().sub(first.getPosition()))
                .normalize();
        if (!cross.isFinite()) {
            return;
        }
        requireTriangleCount(indexCount / 3 + 1L);
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indexCount);
        }
        Normal normal = new Normal((float) cross.x + 0f, (float) cross.y + 0f, (float) cross.z + 0f);
        for (Vertex vertex : List.of(first, second, third)) {
            indices[indexCount++] =
                    indexByVertex.computeIfAbsent(new ShadedVertex(vertex, normal), _ -> indexByVertex.size());
        }
    }

    /** Throws {@link InvalidRequestException} if a mesh of at least {@code minTriangleCount} triangles is too large. */
    static void requireTriangleCount(long minTriangleCount) {
        if (minTriangleCount > MAX_TRIANGLES) {
            throw new InvalidRequestException("the mesh has too many triangles; expected at most " + MAX_TRIANGLES);
        }
    }
}
