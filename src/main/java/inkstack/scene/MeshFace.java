package inkstack.scene;

import inkstack.raster.Rasterizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** A planar, convex face of a {@link Mesh}, with counterclockwise winding as seen from outside. */
record MeshFace(List<Vertex> vertices, Vector3d normal, Attributes attributes) {
    /** Twice the smallest area of a convex corner. */
    private static final double EPSILON = 1e-6;

    /** The error of world and texture coordinates that a file stores with four decimal places. */
    private static final double ROUNDING_TOLERANCE = 2e-4;

    private static final double TEXEL_TOLERANCE = 0.01;

    /** A world position and its texture coordinates. */
    record Vertex(Vector3d position, double u, double v) {}

    /**
     * The render state of a face.
     *
     * @param tiled true if u and v are in texels, so that textures of any size have the same scale; false if they are
     *     from 0 to 1
     */
    record Attributes(int material, int surface, boolean tiled, boolean doubleSided) {
        /** Replaces the generated equals, whose bootstrap adds tens of milliseconds to a CLI run. */
        boolean matches(Attributes other) {
            return material == other.material
                    && surface == other.surface
                    && tiled == other.tiled
                    && doubleSided == other.doubleSided;
        }
    }

    /**
     * Merges a triangle into this face if they share an edge, a plane and a texture mapping, and the result is convex.
     * Imported meshes are triangulated, and most of the drawing cost is per span.
     */
    Optional<MeshFace> mergeWithTriangle(MeshFace triangle) {
        if (triangle.vertices.size() != 3
                || vertices.size() == Rasterizer.MAX_VERTICES
                || !attributes.matches(triangle.attributes)) {
            return Optional.empty();
        }
        for (int edge = 0; edge < vertices.size(); edge++) {
            for (int triangleEdge = 0; triangleEdge < 3; triangleEdge++) {
                if (getPosition(edge).equals(triangle.getPosition(triangleEdge + 1))
                        && getPosition(edge + 1).equals(triangle.getPosition(triangleEdge))
                        && triangle.vertices.stream().allMatch(this::isConsistentWith)) {
                    return withVertexAfter(edge, triangle.vertices.get((triangleEdge + 2) % 3));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<MeshFace> withVertexAfter(int edge, Vertex newVertex) {
        List<Vertex> newVertices = new ArrayList<>(vertices);
        newVertices.add(edge + 1, newVertex);
        MeshFace mergedFace = new MeshFace(newVertices, normal, attributes);
        for (int vertexIndex = edge; vertexIndex <= edge + 2; vertexIndex++) {
            if (computeDoubleArea(
                            mergedFace.getPosition(vertexIndex - 1),
                            mergedFace.getPosition(vertexIndex),
                            mergedFace.getPosition(vertexIndex + 1))
                    < EPSILON) {
                return Optional.empty();
            }
        }
        return Optional.of(mergedFace);
    }

    /** Returns whether a vertex is in this face's plane and has the u and v that this face's mapping gives there. */
    private boolean isConsistentWith(Vertex vertex) {
        double totalArea = computeDoubleArea(getPosition(0), getPosition(1), getPosition(2));
        double u = 0;
        double v = 0;
        for (int vertexIndex = 0; vertexIndex < 3; vertexIndex++) {
            double weight = computeDoubleArea(
                            vertex.position, getPosition((vertexIndex + 1) % 3), getPosition((vertexIndex + 2) % 3))
                    / totalArea;
            u += weight * vertices.get(vertexIndex).u;
            v += weight * vertices.get(vertexIndex).v;
        }
        double uvTolerance = attributes.tiled ? TEXEL_TOLERANCE : ROUNDING_TOLERANCE;
        return Math.abs(normal.dot(vertex.position) - normal.dot(getPosition(0))) < ROUNDING_TOLERANCE
                && Math.abs(u - vertex.u) < uvTolerance
                && Math.abs(v - vertex.v) < uvTolerance;
    }

    /** Returns twice the signed area of a triangle; negative if its winding is opposite to this face's. */
    private double computeDoubleArea(Vector3d a, Vector3d b, Vector3d c) {
        return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).dot(normal);
    }

    private Vector3d getPosition(int vertexIndex) {
        return vertices.get(Math.floorMod(vertexIndex, vertices.size())).position;
    }
}
