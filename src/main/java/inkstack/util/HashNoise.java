package inkstack.util;

/** Deterministic noise: each value is a hash of a position and a seed. */
public final class HashNoise {
    private HashNoise() {}

    /** Returns white noise in [0, 1). */
    public static double sampleWhite(int x, int y, int seed) {
        int hash = x * 0x2c1b3c6d + y * 0x297a2d39 + seed * 0x51ed270b;
        hash = (hash ^ (hash >>> 15)) * 0x85ebca6b;
        hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
        return ((hash ^ (hash >>> 16)) >>> 8) / (double) (1 << 24);
    }
}
