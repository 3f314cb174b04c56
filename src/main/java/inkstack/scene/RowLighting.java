package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;
import inkstack.raster.Surface;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Computes the ramp steps of one framebuffer row for {@link Lighting}. Each thread needs its own. */
final class RowLighting {
    private static final double OVERHEAD_PITCH = 70;
    private static final double DROP_SHADOW_THICKNESS = 0.3;

    /** Wrap lighting: a face's fraction of a light is this value plus twice its cosine, limited to 0 to 1. */
    private static final float WRAP_OFFSET = 0.6f;

    /** An offset that makes the fraction 0 or 1 at any angle. */
    private static final float SATURATED_WRAP_OFFSET = 4;

    /** It keeps the distance of a pixel at a light's center from being 0. */
    private static final float MIN_DISTANCE = 1e-6f;

    /** An ellipse with a smaller determinant, relative to its terms, is too elongated to be solved accurately. */
    private static final double MIN_RELATIVE_DETERMINANT = 1e-6;

    private final RowGeometry geometry;
    private final ShadowMapSampler shadowSampler;
    private final RowStipple stipple;
    private final int[] steps;

    /** The sum of the point lights at each pixel. */
    private final float[] lightSteps;

    private final float[] wrapOffsets;

    // For the current light: its distance from each pixel, that distance times the cosine, and the pixel's effective y.
    private final float[] distances;
    private final float[] normalDots;
    private final float[] overheadHeights;

    /** The first column and the end column of each volume in the current row. */
    private int[] volumeColumns = {};

    private final Vector3d center = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d perColumn = new Vector3d();
    private final Vector3d perDepth = new Vector3d();

    // The state of Lighting. The steps are by surface code, and only the first volumeCount volumes are in use.
    private final int[] sunlitSteps;
    private final int[] shadedSteps;
    private final List<LightVolume> volumes;
    private @Nullable SunShadows shadows;
    private int volumeCount;

    /** Whether the camera is so steep that a sprite's depth plane reaches far above the sprite. */
    private boolean isOverhead;

    RowLighting(int width, int[] sunlitSteps, int[] shadedSteps, List<LightVolume> volumes) {
        this.sunlitSteps = sunlitSteps;
        this.shadedSteps = shadedSteps;
        this.volumes = volumes;
        geometry = new RowGeometry(width);
        shadowSampler = new ShadowMapSampler(geometry);
        stipple = new RowStipple(geometry);
        steps = new int[width];
        lightSteps = new float[width];
        wrapOffsets = new float[width];
        distances = new float[width];
        normalDots = new float[width];
        overheadHeights = new float[width];
    }

    int getWidth() {
        return steps.length;
    }

    /** Starts a frame. */
    void begin(Camera camera, Stipple lightStipple, @Nullable SunShadows newShadows, int newVolumeCount) {
        stipple.begin(lightStipple, camera);
        isOverhead = camera.getPitch() > OVERHEAD_PITCH;
        shadows = newShadows;
        if (newShadows != null) {
            shadowSampler.begin(newShadows, camera, sunlitSteps, shadedSteps);
        }
        volumeCount = newVolumeCount;
        volumeColumns = volumeColumns.length < 2 * volumeCount ? new int[4 * volumeCount] : volumeColumns;
    }

    /** Returns the integer steps of each pixel, in an array that is valid until the next call. */
    int[] computeSteps(Framebuffer framebuffer, int row) {
        geometry.setRow(framebuffer, row);
        if (shadows == null) {
            geometry.lookUpSurfaces(sunlitSteps, steps, 0, steps.length);
        } else {
            geometry.computeDepths(0, steps.length);
            shadowSampler.sampleRow(shadows, steps);
        }
        int start = steps.length;
        int end = 0;
        for (int index = 0; index < volumeCount; index++) {
            if (!findColumns(index)) {
                continue;
            }
            if (volumes.get(index).strength > 0) {
                start = Math.min(start, volumeColumns[2 * index]);
                end = Math.max(end, volumeColumns[2 * index + 1]);
            } else {
                addDropShadow(volumes.get(index));
            }
        }
        if (start < end) {
            addPointLights(start, end);
        }
        limitSteps();
        return steps;
    }

    /** The columns from {@code start} to {@code end} (exclusive) contain those of all point lights. */
    private void addPointLights(int start, int end) {
        geometry.computePositions(start, end);
        geometry.computeNormals(start, end);
        computeWrapOffsets(start, end);
        Arrays.fill(lightSteps, start, end, 0);
        for (int index = 0; index < volumeCount; index++) {
            LightVolume volume = volumes.get(index);
            int firstColumn = volumeColumns[2 * index];
            int endColumn = volumeColumns[2 * index + 1];
            if (firstColumn < endColumn && volume.strength > 0) {
                setCenter(volume);
                float[] heights = isOverhead ? computeOverheadHeights(firstColumn, endColumn) : geometry.positions[1];
                computeDistances(heights, firstColumn, endColumn);
                computeNormalDots(firstColumn, endColumn);
                addPointLight(volume, firstColumn, endColumn);
            }
        }
        roundLightSteps(stipple.computeThresholds(start, end), start, end);
    }

    private void setCenter(LightVolume volume) {
        center.set(volume.x, volume.y, volume.z).sub(geometry.origin[0], geometry.origin[1], geometry.origin[2]);
    }

    /**
     * Stores the columns of a volume's section in this row, and returns whether there are any. In columns c and depths d, the
     * sphere is {@code |offset + c·perColumn + d·perDepth| < radius·(d·wPerDepth + w)}, which is an ellipse unless it reaches
     * the eye's plane.
     */
    private boolean findColumns(int volumeIndex) {
        LightVolume volume = volumes.get(volumeIndex);
        int row = geometry.row;
        if (row < volume.firstRow || row >= volume.endRow) {
            return setColumns(volumeIndex, 0, 0);
        }
        if (isOverhead || volume.strength == 0) {
            return setColumns(volumeIndex, volume.firstColumn, volume.endColumn);
        }
        Projection matrix = geometry.unprojection;
        double wPerDepth = matrix.get(Projection.W, 2);
        double w = matrix.get(Projection.W, 3);
        setCenter(volume);
        offset.set(
                        matrix.transformComponent(0, 0, row, 0),
                        matrix.transformComponent(1, 0, row, 0),
                        matrix.transformComponent(2, 0, row, 0))
                .fma(-w, center);
        perColumn.set(matrix.get(0, 0), matrix.get(1, 0), matrix.get(2, 0));
        perDepth.set(matrix.get(0, 2), matrix.get(1, 2), matrix.get(2, 2)).fma(-wPerDepth, center);
        double radiusSquared = volume.radius * volume.radius;
        // The coefficients of c², 2cd, d², 2c and 2d.
        double cc = perColumn.lengthSquared();
        double cd = perColumn.dot(perDepth);
        double dd = perDepth.lengthSquared() - radiusSquared * wPerDepth * wPerDepth;
        double c = perColumn.dot(offset);
        double d = perDepth.dot(offset) - radiusSquared * wPerDepth * w;
        double determinant = cc * dd - cd * cd;
        if (determinant <= MIN_RELATIVE_DETERMINANT * cc * Math.abs(dd)) {
            return setColumns(volumeIndex, volume.firstColumn, volume.endColumn);
        }
        double centerColumn = (cd * d - dd * c) / determinant;
        double centerDepth = (cd * c - cc * d) / determinant;
        double scale =
                (radiusSquared * w * w - offset.lengthSquared() - c * centerColumn - d * centerDepth) / determinant;
        if (scale <= 0) {
            return setColumns(volumeIndex, 0, 0);
        }
        double columnRadius = Math.sqrt(scale * dd);
        return setColumns(
                volumeIndex,
                Math.max(volume.firstColumn, (int) (centerColumn - columnRadius)),
                Math.min(volume.endColumn, (int) (centerColumn + columnRadius + 1)));
    }

    private boolean setColumns(int volumeIndex, int firstColumn, int endColumn) {
        volumeColumns[2 * volumeIndex] = firstColumn;
        volumeColumns[2 * volumeIndex + 1] = endColumn;
        return firstColumn < endColumn;
    }

    private void addDropShadow(LightVolume shadow) {
        setCenter(shadow);
        geometry.computePositions(shadow.firstColumn, shadow.endColumn);
        for (int column = shadow.firstColumn; column < shadow.endColumn; column++) {
            int surface = Framebuffer.unpackSurface(geometry.cells[column]);
            double x = center.x - geometry.positions[0][column];
            double z = center.z - geometry.positions[2][column];
            if (Surface.getNormalY(surface) > 0.7
                    && Math.abs(center.y - geometry.positions[1][column]) < DROP_SHADOW_THICKNESS
                    && x * x + z * z < shadow.radius * shadow.radius) {
                steps[column] = shadedSteps[surface] - 1;
            }
        }
    }

    /** A sprite receives the full light at any angle, and an unlit pixel none. */
    private void computeWrapOffsets(int start, int end) {
        int[] cells = geometry.cells;
        for (int column = start; column < end; column++) {
            int sign = RowGeometry.matchSurface(cells[column], Surface.SPRITE)
                    - RowGeometry.matchSurface(cells[column], Surface.UNLIT);
            wrapOffsets[column] = WRAP_OFFSET + SATURATED_WRAP_OFFSET * sign;
        }
    }

    /** Returns the y of each pixel, lowered to the light's for a sprite. */
    private float[] computeOverheadHeights(int start, int end) {
        float[] heights = geometry.positions[1];
        int[] cells = geometry.cells;
        float lightY = (float) center.y;
        for (int column = start; column < end; column++) {
            overheadHeights[column] = heights[column]
                    - RowGeometry.matchSurface(cells[column], Surface.SPRITE)
                            * clampToNonNegative(heights[column] - lightY);
        }
        return overheadHeights;
    }

    private void computeDistances(float[] heights, int start, int end) {
        float[] xCoordinates = geometry.positions[0];
        float[] zCoordinates = geometry.positions[2];
        float lightX = (float) center.x;
        float lightY = (float) center.y;
        float lightZ = (float) center.z;
        for (int column = start; column < end; column++) {
            float x = lightX - xCoordinates[column];
            float y = lightY - heights[column];
            float z = lightZ - zCoordinates[column];
            distances[column] = (float) Math.sqrt(x * x + y * y + z * z) + MIN_DISTANCE;
        }
    }

    private void computeNormalDots(int start, int end) {
        float[] xCoordinates = geometry.positions[0];
        float[] yCoordinates = geometry.positions[1];
        float[] zCoordinates = geometry.positions[2];
        float[] xNormals = geometry.normals[0];
        float[] yNormals = geometry.normals[1];
        float[] zNormals = geometry.normals[2];
        float lightX = (float) center.x;
        float lightY = (float) center.y;
        float lightZ = (float) center.z;
        for (int column = start; column < end; column++) {
            normalDots[column] = (lightX - xCoordinates[column]) * xNormals[column]
                    + (lightY - yCoordinates[column]) * yNormals[column]
                    + (lightZ - zCoordinates[column]) * zNormals[column];
        }
    }

    private void addPointLight(LightVolume light, int start, int end) {
        float strength = (float) light.strength;
        float falloff = (float) (light.strength / light.radius);
        for (int column = start; column < end; column++) {
            float fraction = wrapOffsets[column] + 2 * normalDots[column] / distances[column];
            lightSteps[column] += clampToNonNegative(strength - falloff * distances[column])
                    * (clampToNonNegative(fraction) - clampToNonNegative(fraction - 1));
        }
    }

    /** Returns {@code max(0, value)}, with fewer instructions than the handling of NaN in {@link Math#max} needs. */
    private static float clampToNonNegative(float value) {
        return 0.5f * (value + Math.abs(value));
    }

    /** Dithering would obscure a sprite's own detail, so its threshold is 0.5. */
    private void roundLightSteps(float[] thresholds, int start, int end) {
        int[] cells = geometry.cells;
        for (int column = start; column < end; column++) {
            float threshold = thresholds[column]
                    + RowGeometry.matchSurface(cells[column], Surface.SPRITE) * (0.5f - thresholds[column]);
            steps[column] -= RowGeometry.floorToInt(threshold - lightSteps[column]);
        }
    }

    /** Sprites are never shaded lighter than their original colors. */
    private void limitSteps() {
        int[] cells = geometry.cells;
        for (int column = 0; column < steps.length; column++) {
            // The limit is 0 for a sprite, and otherwise exceeds any step count.
            steps[column] =
                    Math.min(steps[column], (Framebuffer.unpackSurface(cells[column]) ^ Surface.SPRITE) << Short.SIZE);
        }
    }
}
