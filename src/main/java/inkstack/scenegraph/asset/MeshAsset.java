package inkstack.scenegraph.asset;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The immutable triangles and materials of a Wavefront OBJ file, in world units with y up. */
public final class MeshAsset {
    /** The largest OBJ or material file. */
    public static final int MAX_FILE_BYTES = 16 << 20;

    /** The values of one vertex in the array: x, y, z, u and v. */
    static final int VERTEX_STRIDE = 5;

    /**
     * A material as the MTL file defines it.
     *
     * @param name the {@code usemtl} name; empty for faces that have none
     * @param color the ARGB value of {@code Kd}
     * @param texturePath the path of {@code map_Kd} relative to the scene file; empty for none
     */
    public record Material(String name, int color, String texturePath) {}

    private final List<String> files;
    private final float[] vertices;
    private final int[] materialIndices;
    private final List<Material> materials;
    private final @Nullable String error;
    private final Bounds bounds;
    private final Map<Double, MeshAsset> fittedBySize = new HashMap<>();
    private @Nullable MeshHeightMap heightMap;

    MeshAsset(
            List<String> files,
            float[] vertices,
            int[] materialIndices,
            List<Material> materials,
            @Nullable String error) {
        this.files = List.copyOf(files);
        this.vertices = vertices;
        this.materialIndices = materialIndices;
        this.materials = List.copyOf(materials);
        this.error = error;
        DoubleSummaryStatistics x = summarizeAxis(vertices, 0);
        DoubleSummaryStatistics y = summarizeAxis(vertices, 1);
        DoubleSummaryStatistics z = summarizeAxis(vertices, 2);
        bounds = vertices.length == 0
                ? Bounds.EMPTY
                : new Bounds(x.getMin(), y.getMin(), z.getMin(), x.getMax(), y.getMax(), z.getMax());
    }

    /** Returns why the file cannot be read, or null. A mesh with an error has no triangles. */
    public @Nullable String getError() {
        return error;
    }

    public int getTriangleCount() {
        return materialIndices.length;
    }

    /**
     * Returns one value of a vertex. Triangles wind counterclockwise.
     *
     * @param vertexIndex three times the triangle's index, plus 0 to 2
     * @param component 0 to 2 for x, y and z; 3 and 4 for u and v, from the texture's top-left corner. Those are NaN in a face that has none.
     */
    public double getVertexComponent(int vertexIndex, int component) {
        return vertices[vertexIndex * VERTEX_STRIDE + component];
    }

    /** Returns the triangle's index in {@link #getMaterials}. */
    public int getMaterialIndex(int triangleIndex) {
        return materialIndices[triangleIndex];
    }

    public List<Material> getMaterials() {
        return materials;
    }

    public Bounds getBounds() {
        return bounds;
    }

    /** Returns a cached copy whose longest side is {@code size}, with the center of its base at the origin. */
    public MeshAsset fitToSize(double size) {
        return fittedBySize.computeIfAbsent(size, _ -> {
            double scale = size / bounds.getLongestSide();
            double[] origin = {(bounds.minX() + bounds.maxX()) / 2, bounds.minY(), (bounds.minZ() + bounds.maxZ()) / 2};
            float[] newVertices = vertices.clone();
            for (int offset = 0; offset < vertices.length; offset += VERTEX_STRIDE) {
                for (int axis = 0; axis < 3; axis++) {
                    newVertices[offset + axis] = (float) ((vertices[offset + axis] - origin[axis]) * scale);
                }
            }
            return new MeshAsset(files, newVertices, materialIndices, materials, error);
        });
    }

    /** Returns the height of the top surface within {@code radius} of (x, z) along each axis; negative infinity if there is none. */
    public double getMaxHeight(double x, double z, double radius) {
        if (heightMap == null) {
            heightMap = new MeshHeightMap(this);
        }
        return heightMap.getMaxHeight(x, z, radius);
    }

    /** Returns the OBJ file and the material files that it names. */
    public List<String> getFiles() {
        return files;
    }

    private static DoubleSummaryStatistics summarizeAxis(float[] vertices, int axis) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (int offset = axis; offset < vertices.length; offset += VERTEX_STRIDE) {
            range.accept(vertices[offset]);
        }
        return range;
    }
}
