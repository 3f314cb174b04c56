package inkstack.generate.world;

import inkstack.generate.SeededRandom;
import inkstack.util.HashNoise;

/** Noise that repeats every {@code period} pixels on both axes, so that it tiles seamlessly. */
record TileableNoise(int seed, int period) {
    /** Consumes one random value, so that a seed variation either keeps or replaces the entire field. */
    static TileableNoise of(SeededRandom random, int period) {
        return new TileableNoise(random.nextInt(0, 1 << 30), period);
    }

    /** Returns white noise in [0, 1). */
    double sampleWhite(int x, int y, int z) {
        return HashNoise.sampleWhite(Math.floorMod(x, period), Math.floorMod(y, period), seed + z);
    }

    /** Returns value noise in [-1, 1], with {@code frequency} lattice cells per period. */
    double sampleSmooth(double x, double y, int frequency) {
        double u = (x + 0.5) * frequency / period;
        double v = (y + 0.5) * frequency / period;
        int left = Math.floorMod((int) Math.floor(u), frequency);
        int top = Math.floorMod((int) Math.floor(v), frequency);
        int right = left + 1 < frequency ? left + 1 : 0;
        int bottom = top + 1 < frequency ? top + 1 : 0;
        int latticeSeed = seed + frequency;
        return 2
                        * interpolateBilinear(
                                HashNoise.sampleWhite(left, top, latticeSeed),
                                HashNoise.sampleWhite(right, top, latticeSeed),
                                HashNoise.sampleWhite(left, bottom, latticeSeed),
                                HashNoise.sampleWhite(right, bottom, latticeSeed),
                                smoothstep(u - Math.floor(u)),
                                smoothstep(v - Math.floor(v)))
                - 1;
    }

    /**
     * Sums octaves of {@link #sampleSmooth}, each with twice the frequency and half the amplitude of the previous one.
     */
    double sampleFractal(double x, double y, int frequency, int octaveCount) {
        double sum = 0;
        for (int octave = 0; octave < octaveCount; octave++) {
            sum += sampleSmooth(x + 37 * octave, y + 59 * octave, frequency << octave) / (1 << octave);
        }
        return sum;
    }

    /** Interpolates between four corner values; {@code u} and {@code v} are in [0, 1]. */
    static double interpolateBilinear(
            double topLeft, double topRight, double bottomLeft, double bottomRight, double u, double v) {
        return (topLeft + (topRight - topLeft) * u) * (1 - v) + (bottomLeft + (bottomRight - bottomLeft) * u) * v;
    }

    /** Returns the cubic Hermite curve of {@code value}, clamped to [0, 1]. */
    static double smoothstep(double value) {
        double t = Math.clamp(value, 0, 1);
        return t * t * (3 - 2 * t);
    }
}
