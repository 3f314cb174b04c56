package inkstack.scenegraph.asset;

import java.util.Arrays;
import org.joml.Vector3d;

/** The top surface of a mesh, sampled on a grid for collision. */
final class MeshHeightMap {
    private static final int MAX_CELLS_PER_SIDE = 1024;
    private static final int MIN_CELLS_PER_SIDE = 32;
    private static final double PREFERRED_CELL_SIZE = 0.125;

    private final Bounds bounds;
    private final double cellSize;
    private final int columnCount;
    private final int rowCount;
    private final float[] heights;

    MeshHeightMap(MeshAsset mesh) {
        bounds = mesh.getBounds();
        double side = bounds.getLongestSide();
        cellSize = Math.clamp(PREFERRED_CELL_SIZE, side / MAX_CELLS_PER_SIDE, side / MIN_CELLS_PER_SIDE);
        columnCount = toColumn(bounds.maxX()) + 1;
        rowCount = toRow(bounds.maxZ()) + 1;
        heights = new float[columnCount * rowCount];
        Arrays.fill(heights, Float.NEGATIVE_INFINITY);
        for (int triangle = 0; triangle < mesh.getTriangleCount(); triangle++) {
            Vector3d a = getVertex(mesh, 3 * triangle);
            Vector3d b = getVertex(mesh, 3 * triangle + 1);
            Vector3d c = getVertex(mesh, 3 * triangle + 2);
            addInterior(a, b, c);
            // A vertical face covers no cell center, but is an obstacle.
            addEdge(a, b);
            addEdge(b, c);
            addEdge(c, a);
        }
    }

    double getMaxHeight(double x, double z, double radius) {
        double maxHeight = Double.NEGATIVE_INFINITY;
        for (int row = Math.max(0, toRow(z - radius)); row <= Math.min(rowCount - 1, toRow(z + radius)); row++) {
            for (int column = Math.max(0, toColumn(x - radius));
                    column <= Math.min(columnCount - 1, toColumn(x + radius));
                    column++) {
                maxHeight = Math.max(maxHeight, heights[row * columnCount + column]);
            }
        }
        return maxHeight;
    }

    private void addInterior(Vector3d a, Vector3d b, Vector3d c) {
        double area = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
        if (area == 0) {
            return;
        }
        Vector3d min = new Vector3d(a).min(b).min(c);
        Vector3d max = new Vector3d(a).max(b).max(c);
        for (int row = toRow(min.z); row <= toRow(max.z); row++) {
            for (int column = toColumn(min.x); column <= toColumn(max.x); column++) {
                double dx = bounds.minX() + (column + 0.5) * cellSize - a.x;
                double dz = bounds.minZ() + (row + 0.5) * cellSize - a.z;
                double weightB = (dx * (c.z - a.z) - (c.x - a.x) * dz) / area;
                double weightC = ((b.x - a.x) * dz - dx * (b.z - a.z)) / area;
                if (weightB >= 0 && weightC >= 0 && weightB + weightC <= 1) {
                    raiseCell(column, row, a.y + weightB * (b.y - a.y) + weightC * (c.y - a.y));
                }
            }
        }
    }

    private void addEdge(Vector3d start, Vector3d end) {
        int stepCount = 1 + (int) (Math.max(Math.abs(end.x - start.x), Math.abs(end.z - start.z)) / cellSize);
        Vector3d point = new Vector3d();
        for (int step = 0; step <= stepCount; step++) {
            start.lerp(end, (double) step / stepCount, point);
            raiseCell(
                    Math.clamp(toColumn(point.x), 0, columnCount - 1),
                    Math.clamp(toRow(point.z), 0, rowCount - 1),
                    point.y);
        }
    }

    private void raiseCell(int column, int row, double height) {
        heights[row * columnCount + column] = Math.max(heights[row * columnCount + column], (float) height);
    }

    private int toColumn(double x) {
        return (int) Math.floor((x - bounds.minX()) / cellSize);
    }

    private int toRow(double z) {
        return (int) Math.floor((z - bounds.minZ()) / cellSize);
    }

    private static Vector3d getVertex(MeshAsset mesh, int index) {
        return new Vector3d(
                mesh.getVertexComponent(index, 0),
                mesh.getVertexComponent(index, 1),
                mesh.getVertexComponent(index, 2));
    }
}
