package inkstack.scene;

import inkstack.raster.Projection;
import inkstack.raster.Surface;

/** Samples {@link SunShadows} at each pixel of a {@link RowGeometry}. Each thread needs its own. */
final class ShadowMapSampler {
    /** The offset along the normal, in world units, that prevents self-shadowing (shadow acne). */
    private static final double NORMAL_BIAS = 0.11;

    // The signed fields of a surface's entry, from the most significant bit: the bias of the map's column, row and
    // depth, and then the steps in sunlight and in shadow.
    private static final int BIAS_BITS = 7;
    private static final int STEP_BITS = 5;
    private static final int SUNLIT_FIELD = 3 * BIAS_BITS;
    private static final int SHADED_FIELD = SUNLIT_FIELD + STEP_BITS;

    private final RowGeometry geometry;
    private final Projection screenToMap = new Projection();
    private final int[] entriesBySurface = new int[Surface.COUNT];

    /** By component of the map: the bias that a field of 1 represents. */
    private final float[] biasUnits = new float[3];

    private final int[] entries;

    /** The column of each pixel in the map, then its offset, and then the depth that the map has there. */
    private final int[] texels;

    /** The row of each pixel in the map, and then all ones if it is outside the map, where it has no occluder. */
    private final int[] mapRows;

    private final int[] mapDepths;

    ShadowMapSampler(RowGeometry geometry) {
        this.geometry = geometry;
        int width = geometry.cells.length;
        entries = new int[width];
        texels = new int[width];
        mapRows = new int[width];
        mapDepths = new int[width];
    }

    /** Starts a frame. The steps are by surface code. */
    void begin(SunShadows shadows, Camera camera, int[] sunlitSteps, int[] shadedSteps) {
        Projection matrix = shadows.getProjection();
        screenToMap.setComposition(camera.getUnprojection(), matrix);
        for (int surface = 0; surface < Surface.COUNT; surface++) {
            entriesBySurface[surface] = RowGeometry.packField(sunlitSteps[surface], SUNLIT_FIELD, STEP_BITS)
                    | RowGeometry.packField(shadedSteps[surface], SHADED_FIELD, STEP_BITS);
        }
        for (int component = 0; component < 3; component++) {
            double x = matrix.get(component, 0);
            double y = matrix.get(component, 1);
            double z = matrix.get(component, 2);
            double unit = Math.sqrt(x * x + y * y + z * z) / ((1 << (BIAS_BITS - 1)) - 1);
            biasUnits[component] = (float) (NORMAL_BIAS * unit);
            for (int surface = 0; surface < Surface.COUNT; surface++) {
                double bias = Lighting.computeNormalDot(surface, x, y, z) / unit;
                entriesBySurface[surface] |= RowGeometry.packField(bias, component * BIAS_BITS, BIAS_BITS);
            }
        }
    }

    /** Writes each pixel's steps in sunlight or in shadow to {@code steps}. The geometry must have the row's depths. */
    void sampleRow(SunShadows shadows, int[] steps) {
        geometry.lookUpSurfaces(entriesBySurface, entries, 0, entries.length);
        project(Projection.X, texels);
        project(Projection.Y, mapRows);
        project(Projection.DEPTH, mapDepths);
        computeOffsets(shadows.getWidth(), shadows.getHeight());
        selectLayers(shadows.getPackedMap().spriteLayerOffset);
        fetchOccluders(shadows.getPackedMap().texels);
        selectSteps(steps);
    }

    private void project(int component, int[] result) {
        float[] columnNumbers = geometry.columnNumbers;
        float[] depths = geometry.depths;
        float[] viewDepths = geometry.viewDepths;
        float offset = (float) screenToMap.transformComponent(component, 0, geometry.row, 0);
        float perColumn = (float) screenToMap.get(component, 0);
        float perDepth = (float) screenToMap.get(component, 2);
        float biasUnit = biasUnits[component];
        int field = component * BIAS_BITS;
        for (int column = 0; column < result.length; column++) {
            result[column] = RowGeometry.floorToInt(
                    (offset + perColumn * columnNumbers[column] + perDepth * depths[column]) * viewDepths[column]
                            + biasUnit * RowGeometry.unpackField(entries[column], field, BIAS_BITS));
        }
    }

    private void computeOffsets(int mapWidth, int mapHeight) {
        for (int column = 0; column < texels.length; column++) {
            int x = texels[column];
            int y = mapRows[column];
            texels[column] = PackedShadowMap.computeOffset(x, y, mapWidth);
            mapRows[column] = (x | y | (mapWidth - 1 - x) | (mapHeight - 1 - y)) >> (Integer.SIZE - 1);
        }
    }

    /** Sprites ignore moving casters and other sprites, or they would shadow themselves. */
    private void selectLayers(int spriteLayerOffset) {
        int[] cells = geometry.cells;
        for (int column = 0; column < texels.length; column++) {
            int layerOffset = RowGeometry.matchSurface(cells[column], Surface.SPRITE) * spriteLayerOffset;
            texels[column] = (layerOffset + texels[column]) & ~mapRows[column];
        }
    }

    /** This loop does nothing else, so that the cache misses of many pixels overlap. */
    private void fetchOccluders(char[] map) {
        for (int column = 0; column < texels.length; column++) {
            texels[column] = map[texels[column]];
        }
    }

    private void selectSteps(int[] steps) {
        for (int column = 0; column < steps.length; column++) {
            int depth = Math.max(0, mapDepths[column] >> PackedShadowMap.OMITTED_DEPTH_BITS);
            int shadowMask = ((depth - texels[column]) & ~mapRows[column]) >> (Integer.SIZE - 1);
            int entry = entries[column];
            // The mask moves the shaded field to the position of the sunlit one.
            steps[column] = RowGeometry.unpackField(
                    entry ^ ((entry ^ (entry << STEP_BITS)) & shadowMask), SUNLIT_FIELD, STEP_BITS);
        }
    }
}
