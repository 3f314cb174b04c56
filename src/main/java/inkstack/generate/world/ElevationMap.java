package inkstack.generate.world;

import inkstack.generate.SeededRandom;
import java.util.Arrays;

/**
 * A square, tileable height field of domain-warped hill and ridge noise, with river valleys and a given fraction of
 * water.
 */
final class ElevationMap {
    private final int size;
    private final int terraceCount;
    private final double[] elevations;

    /**
     * Generates the height field.
     *
     * @param waterFraction the fraction of the area below sea level
     * @param ridgeWeight the weight of ridged noise
     * @param terraceCount the number of terraces; 0 for smooth slopes
     */
    ElevationMap(SeededRandom random, int size, double waterFraction, double ridgeWeight, int terraceCount) {
        this.size = size;
        this.terraceCount = terraceCount;
        TileableNoise hills = TileableNoise.of(random, size);
        TileableNoise crests = TileableNoise.of(random, size);
        TileableNoise warp = TileableNoise.of(random, size);
        int frequency = random.nextInt(3, 4);
        double riverDepth = random.nextDouble(0, 0.5);
        double[] rawHeights = new double[size * size];
        Arrays.setAll(rawHeights, index -> {
            int column = index % size;
            int row = index / size;
            double x = column + size * 0.05 * warp.sampleSmooth(column, row + size / 3.0, 6);
            double y = row + size * 0.05 * warp.sampleSmooth(column + size / 3.0, row, 7);
            double valley = 1 - TileableNoise.smoothstep(Math.abs(warp.sampleFractal(x, y, 2, 3)) * 5);
            return hills.sampleFractal(x, y, frequency, 5)
                    - 1.4 * ridgeWeight * Math.abs(crests.sampleFractal(x, y, 5, 3))
                    - riverDepth * valley;
        });
        double[] sorted = rawHeights.clone();
        Arrays.sort(sorted);
        double seaLevel = sorted[(int) (waterFraction * rawHeights.length)];
        elevations = Arrays.stream(rawHeights)
                .map(value -> (value - seaLevel)
                        / (value < seaLevel
                                ? seaLevel - sorted[rawHeights.length / 50]
                                : sorted[rawHeights.length - 1] - seaLevel))
                .toArray();
    }

    /** Returns the elevation: 0 at sea level, 1 at the highest peak, and down to about -1 under water. */
    double getElevation(int x, int y) {
        return elevations[Math.floorMod(y, size) * size + Math.floorMod(x, size)];
    }

    /** Returns the surface height in [0, 1]; all water is at 0. */
    double getHeight(int x, int y) {
        double elevation = Math.max(0, getElevation(x, y));
        if (terraceCount == 0) {
            return elevation * (0.25 + 0.75 * elevation);
        }
        double terracePosition = elevation * terraceCount;
        return 0.7
                * (Math.floor(terracePosition) + TileableNoise.smoothstep((terracePosition % 1 - 0.75) * 4))
                / terraceCount;
    }
}
