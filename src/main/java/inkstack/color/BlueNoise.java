package inkstack.color;

import java.util.Arrays;
import java.util.Random;

/** A 64×64 blue-noise threshold map, generated on first use by Ulichney's void-and-cluster method. */
final class BlueNoise {
    private static final int SIZE = 64;
    private static final int CELL_COUNT = SIZE * SIZE;
    private static final int KERNEL_RADIUS = 6;
    private static final double SIGMA = 1.5;
    private static final int[] KERNEL = createKernel();
    private static final int[] RANKS = computeRanks();

    private final boolean[] dots;
    private final int[] density;

    private BlueNoise(boolean[] dots, int[] density) {
        this.dots = dots;
        this.density = density;
    }

    /** Returns the threshold of pixel (x, y), between -0.5 and 0.5. The map tiles the plane. */
    static double getThreshold(int x, int y) {
        return (RANKS[toCellIndex(x, y)] + 0.5) / CELL_COUNT - 0.5;
    }

    private static int toCellIndex(int x, int y) {
        return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
    }

    private static int[] createKernel() {
        int[] weights = new int[2 * KERNEL_RADIUS * KERNEL_RADIUS + 1];
        Arrays.setAll(weights, squaredDistance -> (int) (1e7 * StrictMath.exp(-squaredDistance / (2 * SIGMA * SIGMA))));
        return weights;
    }

    private static int[] computeRanks() {
        int initialDotCount = CELL_COUNT / 10;
        BlueNoise growingPattern = createInitialPattern(initialDotCount);
        BlueNoise shrinkingPattern = new BlueNoise(growingPattern.dots.clone(), growingPattern.density.clone());
        int[] ranks = new int[CELL_COUNT];
        for (int rank = initialDotCount - 1; rank >= 0; rank--) {
            ranks[shrinkingPattern.removeTightestCluster()] = rank;
        }
        for (int rank = initialDotCount; rank < CELL_COUNT; rank++) {
            ranks[growingPattern.fillLargestVoid()] = rank;
        }
        return ranks;
    }

    private static BlueNoise createInitialPattern(int targetCount) {
        BlueNoise pattern = new BlueNoise(new boolean[CELL_COUNT], new int[CELL_COUNT]);
        Random random = new Random(1);
        for (int dotCount = 0; dotCount < targetCount; ) {
            int cellIndex = random.nextInt(CELL_COUNT);
            if (!pattern.dots[cellIndex]) {
                pattern.toggleDot(cellIndex);
                dotCount++;
            }
        }
        boolean converged = false;
        while (!converged) {
            converged = pattern.removeTightestCluster() == pattern.fillLargestVoid();
        }
        return pattern;
    }

    private int removeTightestCluster() {
        return toggleExtreme(true, 1);
    }

    private int fillLargestVoid() {
        return toggleExtreme(false, -1);
    }

    private int toggleExtreme(boolean dotState, int sign) {
        int bestIndex = 0;
        int maxScore = Integer.MIN_VALUE;
        for (int cellIndex = 0; cellIndex < CELL_COUNT; cellIndex++) {
            if (sign * density[cellIndex] > maxScore && dots[cellIndex] == dotState) {
                maxScore = sign * density[cellIndex];
                bestIndex = cellIndex;
            }
        }
        toggleDot(bestIndex);
        return bestIndex;
    }

    private void toggleDot(int cellIndex) {
        dots[cellIndex] = !dots[cellIndex];
        int sign = dots[cellIndex] ? 1 : -1;
        for (int dy = -KERNEL_RADIUS; dy <= KERNEL_RADIUS; dy++) {
            for (int dx = -KERNEL_RADIUS; dx <= KERNEL_RADIUS; dx++) {
                density[toCellIndex(cellIndex % SIZE + dx, cellIndex / SIZE + dy)] += sign * KERNEL[dx * dx + dy * dy];
            }
        }
    }
}
