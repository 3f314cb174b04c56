package inkstack.scenegraph.asset;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Splits a planar polygon, convex or concave, into triangles by ear clipping. */
final class PolygonTriangulator {
    /** Ear clipping takes cubic time in the worst case, so a polygon with more vertices is split as a fan. */
    private static final int MAX_CLIPPED_VERTICES = 512;

    private PolygonTriangulator() {}

    /** Returns three indices into {@code vertices} per triangle, in the polygon's winding order. */
    static List<int[]> triangulate(List<Vector3d> vertices) {
        Vector3d normal = new Vector3d();
        for (int index = 2; index < vertices.size(); index++) {
            normal.add(computeCross(vertices.getFirst(), vertices.get(index - 1), vertices.get(index)));
        }
        List<Integer> remaining = new ArrayList<>();
        while (remaining.size() < vertices.size()) {
            remaining.add(remaining.size());
        }
        List<int[]> triangles = new ArrayList<>();
        for (int position = 1;
                remaining.size() > 3 && vertices.size() <= MAX_CLIPPED_VERTICES && position <= remaining.size();
                position++) {
            int[] ear = {
                remaining.get(position - 1),
                remaining.get(position % remaining.size()),
                remaining.get((position + 1) % remaining.size())
            };
            if (isEar(vertices, remaining, ear, normal)) {
                triangles.add(ear);
                remaining.remove(/* index */ position % remaining.size());
                position = 0;
            }
        }
        // One triangle remains, unless the polygon is degenerate, intersects itself or exceeds the limit.
        for (int position = 2; position < remaining.size(); position++) {
            triangles.add(new int[] {remaining.getFirst(), remaining.get(position - 1), remaining.get(position)});
        }
        return triangles;
    }

    private static boolean isEar(List<Vector3d> vertices, List<Integer> remaining, int[] ear, Vector3d normal) {
        Vector3d a = vertices.get(ear[0]);
        Vector3d b = vertices.get(ear[1]);
        Vector3d c = vertices.get(ear[2]);
        if (!(computeCross(a, b, c).dot(normal) > 0)) {
            return false;
        }
        for (int index : remaining) {
            Vector3d point = vertices.get(index);
            if (!point.equals(a)
                    && !point.equals(b)
                    && !point.equals(c)
                    && computeCross(a, b, point).dot(normal) >= 0
                    && computeCross(b, c, point).dot(normal) >= 0
                    && computeCross(c, a, point).dot(normal) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns {@code (second - origin) × (third - origin)}. */
    private static Vector3d computeCross(Vector3d origin, Vector3d second, Vector3d third) {
        return second.sub(origin, new Vector3d()).cross(third.sub(origin, new Vector3d()));
    }
}
