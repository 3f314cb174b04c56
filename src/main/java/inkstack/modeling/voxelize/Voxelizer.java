package inkstack.modeling.voxelize;

import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import inkstack.modeling.VoxelGrid;
import inkstack.parameter.ParameterValues;
import inkstack.scene.Camera;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Finds the voxels of a model's surface by casting rays along the three axes. The rays through voxel centers give the
 * shape, which is closed wherever the model is. More rays between them give the colors, and the parts that are thinner
 * than a voxel.
 */
final class Voxelizer {
    /** Rays per voxel along each axis of a projection. It is odd, so that one passes through the center. */
    private static final int SUPERSAMPLING = 3;

    /** Bounds the time of a model whose triangles cover each other very many times. */
    private static final long MAX_SAMPLES = 200_000_000;

    /** In voxels. A face on a voxel boundary belongs to the voxel behind it. */
    private static final double BOUNDARY_TOLERANCE = 1e-3;

    /** In barycentric units. A ray through a shared edge hits both triangles, rather than neither. */
    private static final double EDGE_TOLERANCE = 1e-7;

    /** The nearest hit of each ray from one side of the grid. */
    private static final class SideBuffer {
        /** The coordinate along the ray's axis, negated if the rays start at its high end. */
        final float[] distances;

        /** The voxel's offset in the high half, and the ARGB color in the low half; 0 for no hit. */
        final long[] samples;

        SideBuffer(int rayCount) {
            distances = new float[rayCount];
            samples = new long[rayCount];
        }

        void addHit(int ray, double distance, long sample) {
            if (samples[ray] == 0 || (float) distance <= distances[ray]) {
                distances[ray] = (float) distance;
                samples[ray] = sample;
            }
        }
    }

    private final boolean isZUp;
    private final boolean isShaded;
    private final double scale;
    private final Vector3d translation = new Vector3d();
    private final VoxelGrid grid;

    /** By the sides of {@link VoxelGrid#findNeighbor}. */
    private final SideBuffer[] sides = new SideBuffer[6];

    private final Vector3d[] vertices = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d normal = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector4d vertexColor = new Vector4d();

    /** For each vertex, its barycentric weight as {@code x * u + y * v + z} at the ray (u, v). */
    private final Vector3d[] weightPlanes = {new Vector3d(), new Vector3d(), new Vector3d()};

    private Voxelizer(List<ModelPart> parts, ParameterValues options) {
        int size = options.get(ModelFile.SIZE);
        isZUp = options.get(ModelFile.UP).equals("z");
        isShaded = options.get(ModelFile.SHADE);
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (ModelPart part : parts) {
            for (int vertex : part.indices()) {
                readPosition(part, vertex, isZUp, edge);
                min.min(edge);
                max.max(edge);
            }
        }
        Vector3d extent = max.sub(min, new Vector3d());
        double longestSide = extent.get(extent.maxComponent());
        if (longestSide == 0) {
            throw new InvalidRequestException("the model has no extent");
        }
        scale = size == 0 ? Camera.PIXELS_PER_UNIT : size / longestSide;
        int[] sizes = IntStream.range(0, 3)
                .map(axis -> (int) Math.max(1, Math.ceil(extent.get(axis) * scale - BOUNDARY_TOLERANCE)))
                .toArray();
        if (Arrays.stream(sizes).anyMatch(side -> side > ModelFile.MAX_SIZE)) {
            throw new InvalidRequestException("the model's longest side is " + Math.round(longestSide * scale)
                    + " voxels; expected at most " + ModelFile.MAX_SIZE);
        }
        grid = new VoxelGrid(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z]);
        for (int axis = 0; axis < 3; axis++) {
            // Centering preserves symmetry. On z, the model starts at the bottom slice.
            double margin = axis == VoxelGrid.Z ? 0 : (sizes[axis] - extent.get(axis) * scale) / 2;
            translation.setComponent(axis, margin - min.get(axis) * scale);
        }
        Arrays.setAll(
                sides, side -> new SideBuffer(grid.getVoxelCount() / sizes[side / 2] * SUPERSAMPLING * SUPERSAMPLING));
    }

    /**
     * Returns a grid with the opaque ARGB color of each surface voxel.
     *
     * @param parts at least one triangle
     * @param options values of {@link ModelFile#OPTIONS}
     */
    static VoxelGrid computeSurface(List<ModelPart> parts, ParameterValues options) {
        Voxelizer voxelizer = new Voxelizer(parts, options);
        voxelizer.requireSampleCount(parts);
        for (ModelPart part : parts) {
            for (int offset = 0; offset < part.indices().length; offset += 3) {
                voxelizer.loadTriangle(part, offset);
                for (int axis = 0; axis < 3; axis++) {
                    voxelizer.castRays(part, offset, axis);
                }
            }
        }
        voxelizer.applyVisibleColors();
        return voxelizer.grid;
    }

    /** Maps the model's axes to the grid's. Either mapping is a reflection. */
    private static void readPosition(ModelPart part, int vertex, boolean isZUp, Vector3d result) {
        float y = part.positions()[3 * vertex + 1];
        float z = part.positions()[3 * vertex + 2];
        result.set(part.positions()[3 * vertex], isZUp ? -y : z, isZUp ? z : y);
    }

    /** Sets {@link #vertices} in voxels, and {@link #normal} to the outward normal with twice the triangle's area as its length. */
    private void loadTriangle(ModelPart part, int indexOffset) {
        for (int vertexIndex = 0; vertexIndex < 3; vertexIndex++) {
            readPosition(part, part.indices()[indexOffset + vertexIndex], isZUp, vertices[vertexIndex]);
            vertices[vertexIndex].mul(scale).add(translation);
        }
        vertices[2].sub(vertices[0], normal).cross(vertices[1].sub(vertices[0], edge));
    }

    private void requireSampleCount(List<ModelPart> parts) {
        double sampleCount = 0;
        for (ModelPart part : parts) {
            for (int offset = 0; offset < part.indices().length; offset += 3) {
                loadTriangle(part, offset);
                double projectedArea = (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z)) / 2;
                sampleCount += SUPERSAMPLING
                        * (SUPERSAMPLING * projectedArea
                                + vertices[0].distance(vertices[1])
                                + vertices[0].distance(vertices[2]));
            }
        }
        if (sampleCount > MAX_SAMPLES) {
            throw new InvalidRequestException("the model needs " + (long) sampleCount
                    + " samples at this size; expected at most " + MAX_SAMPLES + ", so choose fewer voxels");
        }
    }

    /** Intersects the loaded triangle with the rays along {@code axis}. */
    private void castRays(ModelPart part, int indexOffset, int axis) {
        int uAxis = (axis + 1) % 3;
        int vAxis = (axis + 2) % 3;
        double doubleArea = -normal.get(axis);
        if (Math.abs(doubleArea) < 1e-12) {
            return;
        }
        double minV = Double.POSITIVE_INFINITY;
        double maxV = Double.NEGATIVE_INFINITY;
        for (int vertexIndex = 0; vertexIndex < 3; vertexIndex++) {
            Vector3d start = vertices[(vertexIndex + 1) % 3];
            Vector3d end = vertices[(vertexIndex + 2) % 3];
            double du = end.get(uAxis) - start.get(uAxis);
            double dv = end.get(vAxis) - start.get(vAxis);
            weightPlanes[vertexIndex]
                    .set(-dv, du, dv * start.get(uAxis) - du * start.get(vAxis))
                    .div(doubleArea);
            minV = Math.min(minV, start.get(vAxis) - EDGE_TOLERANCE);
            maxV = Math.max(maxV, start.get(vAxis) + EDGE_TOLERANCE);
        }
        for (int row = findFirstRay(minV), lastRow = findLastRay(maxV, vAxis); row <= lastRow; row++) {
            double minU = 0;
            double maxU = grid.getSize(uAxis);
            for (Vector3d plane : weightPlanes) {
                double limit = -(plane.y * toCoordinate(row) + plane.z + EDGE_TOLERANCE) / plane.x;
                minU = plane.x > 0 ? Math.max(minU, limit) : minU;
                maxU = plane.x < 0 ? Math.min(maxU, limit) : maxU;
            }
            for (int column = findFirstRay(minU), lastColumn = findLastRay(maxU, uAxis);
                    column <= lastColumn;
                    column++) {
                addHit(part, indexOffset, axis, column, row);
            }
        }
    }

    private static double toCoordinate(int ray) {
        return (ray + 0.5) / SUPERSAMPLING;
    }

    private static int findFirstRay(double minCoordinate) {
        return (int) Math.max(0, Math.ceil(minCoordinate * SUPERSAMPLING - 0.5));
    }

    private int findLastRay(double maxCoordinate, int axis) {
        return (int) Math.min(grid.getSize(axis) * SUPERSAMPLING - 1, Math.floor(maxCoordinate * SUPERSAMPLING - 0.5));
    }

    private void addHit(ModelPart part, int indexOffset, int axis, int column, int row) {
        double depth = 0;
        double u = 0;
        double v = 0;
        float[] colors = part.colors();
        vertexColor.set(colors.length == 0 ? 1.0 : 0.0);
        for (int vertexIndex = 0; vertexIndex < 3; vertexIndex++) {
            double weight = weightPlanes[vertexIndex].dot(toCoordinate(column), toCoordinate(row), 1);
            int vertex = part.indices()[indexOffset + vertexIndex];
            depth += weight * vertices[vertexIndex].get(axis);
            if (part.uvs().length > 0) {
                u += weight * part.uvs()[2 * vertex];
                v += weight * part.uvs()[2 * vertex + 1];
            }
            if (colors.length > 0) {
                vertexColor.add(
                        weight * colors[4 * vertex],
                        weight * colors[4 * vertex + 1],
                        weight * colors[4 * vertex + 2],
                        weight * colors[4 * vertex + 3]);
            }
        }
        if (isShaded) {
            double brightness = computeBrightness();
            vertexColor.set(vertexColor.x * brightness, vertexColor.y * brightness, vertexColor.z * brightness);
        }
        int color = part.material().sampleColor(u, v, vertexColor);
        if (color == Argb.TRANSPARENT) {
            return;
        }
        int uAxis = (axis + 1) % 3;
        int level = Math.clamp(
                (long) Math.floor(depth - Math.copySign(BOUNDARY_TOLERANCE, normal.get(axis))),
                0,
                grid.getSize(axis) - 1);
        int offset = level * grid.getStride(axis)
                + column / SUPERSAMPLING * grid.getStride(uAxis)
                + row / SUPERSAMPLING * grid.getStride((axis + 2) % 3);
        if (column % SUPERSAMPLING == SUPERSAMPLING / 2 && row % SUPERSAMPLING == SUPERSAMPLING / 2) {
            grid.set(offset, color);
        }
        int ray = row * grid.getSize(uAxis) * SUPERSAMPLING + column;
        long sample = (long) offset << Integer.SIZE | Integer.toUnsignedLong(color);
        sides[2 * axis].addHit(ray, depth, sample);
        sides[2 * axis + 1].addHit(ray, -depth, sample);
    }

    /** Returns the linear brightness of the loaded triangle: 1 on top, 0.55 or 0.4 on the sides, so that edges are visible, and 0.1 below. */
    private double computeBrightness() {
        double length = normal.length();
        return 0.55 + 0.45 * normal.z / length - 0.15 * normal.x * normal.x / (length * length);
    }

    /** Recolors each voxel from the samples that are visible from outside, and adds the thin parts that only they found. */
    private void applyVisibleColors() {
        long[] samples = Arrays.stream(sides)
                .flatMapToLong(side -> Arrays.stream(side.samples))
                .filter(sample -> sample != 0)
                .toArray();
        Arrays.sort(samples);
        Map<Integer, Integer> candidateColors = new HashMap<>();
        for (int start = 0, end = 0; start < samples.length; start = end) {
            int offset = (int) (samples[start] >>> Integer.SIZE);
            while (end < samples.length && samples[end] >>> Integer.SIZE == offset) {
                end++;
            }
            if (grid.get(offset) == VoxelGrid.EMPTY) {
                candidateColors.put(offset, selectColor(samples, start, end));
            } else {
                grid.set(offset, selectColor(samples, start, end));
            }
        }
        // A candidate beside the shape would only thicken it, unless it joins a thin part to it.
        for (int offset : candidateColors.keySet().stream()
                .filter(candidate -> !hasFilledNeighbor(candidate, 0))
                .toList()) {
            for (int side = -1; side < sides.length; side++) {
                int target = side < 0 ? offset : grid.findNeighbor(offset, side);
                Integer color = candidateColors.get(target);
                if (color != null) {
                    grid.set(target, color);
                }
            }
        }
    }

    /** Returns whether the voxel or one within a step on each of the axes from {@code firstAxis} is filled. */
    private boolean hasFilledNeighbor(int offset, int firstAxis) {
        if (offset < 0 || firstAxis == 3) {
            return offset >= 0 && grid.get(offset) != VoxelGrid.EMPTY;
        }
        return hasFilledNeighbor(offset, firstAxis + 1)
                || hasFilledNeighbor(grid.findNeighbor(offset, 2 * firstAxis), firstAxis + 1)
                || hasFilledNeighbor(grid.findNeighbor(offset, 2 * firstAxis + 1), firstAxis + 1);
    }

    /** Returns the sampled color that is nearest to their mean, so that no color arises which the model lacks. */
    private static int selectColor(long[] samples, int start, int end) {
        Vector3d mean = new Vector3d();
        for (int index = start; index < end; index++) {
            int color = (int) samples[index];
            mean.add(Argb.red(color), Argb.green(color), Argb.blue(color));
        }
        mean.div(end - start);
        int nearestColor = 0;
        double minDistance = Double.POSITIVE_INFINITY;
        for (int index = start; index < end; index++) {
            int color = (int) samples[index];
            double distance = mean.distanceSquared(Argb.red(color), Argb.green(color), Argb.blue(color));
            if (distance < minDistance) {
                minDistance = distance;
                nearestColor = color;
            }
        }
        return nearestColor;
    }
}
