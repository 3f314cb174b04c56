package inkstack.scene;

import inkstack.raster.Rasterizer;
import inkstack.raster.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/**
 * Builds a {@link Mesh} from faces and simple solids, in world units. The transform, material and flags apply to all
 * subsequent faces. Not thread-safe.
 */
public final class MeshBuilder {
    private final List<MeshFace> faces = new ArrayList<>();
    private final Vector3d origin = new Vector3d();

    private double sinHeading;
    private double cosHeading = 1;
    private int material;
    private boolean doubleSided;

    /**
     * Sets the local origin to world position (x, y, z), and rotates local +z to {@code heading} degrees: 0 is +z and
     * 90 is +x.
     */
    public MeshBuilder setTransform(double x, double y, double z, double heading) {
        origin.set(x, y, z);
        sinHeading = Degrees.sin(heading);
        cosHeading = Degrees.cos(heading);
        return this;
    }

    /** Sets the material index, which selects a texture in {@link Mesh#draw}; initially 0. */
    public MeshBuilder setMaterial(int materialIndex) {
        material = materialIndex;
        return this;
    }

    /** Sets whether faces are also visible from behind. */
    public MeshBuilder setDoubleSided(boolean enabled) {
        doubleSided = enabled;
        return this;
    }

    /** Transforms a local point to a new world-space vector. */
    public Vector3d toWorld(double x, double y, double z) {
        return new Vector3d(x * cosHeading + z * sinHeading, y, z * cosHeading - x * sinHeading).add(origin);
    }

    /**
     * Adds a planar, convex face. Its texture repeats at 16 texels per unit: upright from the first vertex on a wall or
     * slope, and aligned to world x and z on a floor.
     *
     * @param xyz the x, y and z of each vertex, counterclockwise as seen from outside
     * @throws IllegalArgumentException unless there are 3 to {@link Rasterizer#MAX_VERTICES} complete vertices
     */
    public MeshBuilder addFace(double... xyz) {
        Vector3d[] points = toWorldPoints(xyz);
        Vector3d normal = computeNormal(points);
        boolean horizontal = Math.abs(normal.y) > 0.9999;
        Vector3d uAxis = horizontal ? new Vector3d(1, 0, 0) : new Vector3d(normal.z, 0, -normal.x).normalize();
        Vector3d vAxis = uAxis.cross(normal, new Vector3d());
        Vector3d uvOrigin = horizontal ? new Vector3d() : points[0];
        double[] uv = new double[2 * points.length];
        for (int vertex = 0; vertex < points.length; vertex++) {
            uv[2 * vertex] = (uAxis.dot(points[vertex]) - uAxis.dot(uvOrigin)) * Camera.PIXELS_PER_UNIT;
            uv[2 * vertex + 1] = (vAxis.dot(points[vertex]) - vAxis.dot(uvOrigin)) * Camera.PIXELS_PER_UNIT;
        }
        return addTransformedFace(points, normal, uv, true);
    }

    /**
     * Like {@link #addFace}, with explicit texture coordinates.
     *
     * @param uv the u and v of each vertex, from (0, 0) at the texture's top left to (1, 1) at its bottom right
     */
    public MeshBuilder addMappedFace(double[] xyz, double[] uv) {
        Vector3d[] points = toWorldPoints(xyz);
        return addTransformedFace(points, computeNormal(points), uv, false);
    }

    /** Like {@link #addMappedFace}, with {@code uv} in texels, so that a texture of any size repeats at the same scale. */
    public MeshBuilder addTiledFace(double[] xyz, double[] uv) {
        Vector3d[] points = toWorldPoints(xyz);
        return addTransformedFace(points, computeNormal(points), uv, true);
    }

    /** Adds a rectangle that faces local +z and shows its texture once. */
    public MeshBuilder addPanel(double left, double bottom, double right, double top, double z) {
        return addMappedFace(
                new double[] {left, bottom, z, right, bottom, z, right, top, z, left, top, z},
                new double[] {0, 1, 1, 1, 1, 0, 0, 0});
    }

    /** Adds the four vertical faces of a box, given by its minimum and maximum x, y and z. */
    public MeshBuilder addWalls(double left, double bottom, double back, double right, double top, double front) {
        return addFace(left, bottom, front, right, bottom, front, right, top, front, left, top, front)
                .addFace(right, bottom, front, right, bottom, back, right, top, back, right, top, front)
                .addFace(right, bottom, back, left, bottom, back, left, top, back, right, top, back)
                .addFace(left, bottom, back, left, bottom, front, left, top, front, left, top, back);
    }

    /**
     * Adds an upward-facing rectangle at height {@code y}, from x = {@code left} to {@code right} and z = {@code back}
     * to {@code front}.
     */
    public MeshBuilder floor(double left, double back, double right, double front, double y) {
        return addFace(left, y, front, right, y, front, right, y, back, left, y, back);
    }

    /** Adds the four walls and the top of a box, given by its minimum and maximum x, y and z. */
    public MeshBuilder box(double left, double bottom, double back, double right, double top, double front) {
        return addWalls(left, bottom, back, right, top, front).floor(left, back, right, front, top);
    }

    /** Returns a mesh of the faces added so far. The builder remains usable. */
    public Mesh build() {
        return new Mesh(faces);
    }

    private Vector3d[] toWorldPoints(double[] xyz) {
        if (xyz.length % 3 != 0 || xyz.length < 9 || xyz.length > 3 * Rasterizer.MAX_VERTICES) {
            throw new IllegalArgumentException("face has " + xyz.length + " coordinates; expected x, y and z for 3 to "
                    + Rasterizer.MAX_VERTICES + " vertices");
        }
        Vector3d[] points = new Vector3d[xyz.length / 3];
        Arrays.setAll(points, vertex -> toWorld(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]));
        return points;
    }

    private static Vector3d computeNormal(Vector3d[] points) {
        return points[1]
                .sub(points[0], new Vector3d())
                .cross(points[2].sub(points[0], new Vector3d()))
                .normalize();
    }

    /** Skips a degenerate face, which has no finite normal. */
    private MeshBuilder addTransformedFace(Vector3d[] points, Vector3d normal, double[] uv, boolean tiled) {
        if (!normal.isFinite()) {
            return this;
        }
        int surface = Surface.fromNormal(normal.x, normal.y, normal.z);
        List<MeshFace.Vertex> vertices = new ArrayList<>(points.length);
        for (int vertex = 0; vertex < points.length; vertex++) {
            vertices.add(new MeshFace.Vertex(points[vertex], uv[2 * vertex], uv[2 * vertex + 1]));
        }
        MeshFace face = new MeshFace(vertices, normal, new MeshFace.Attributes(material, surface, tiled, doubleSided));
        Optional<MeshFace> mergedFace =
                faces.isEmpty() ? Optional.empty() : faces.getLast().mergeWithTriangle(face);
        if (mergedFace.isPresent()) {
            faces.removeLast();
        }
        faces.add(mergedFace.orElse(face));
        return this;
    }
}
