package inkstack.generate;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The only source of randomness for a generator. A variation of a seed reproduces most of that seed's values. Every
 * call consumes exactly one value, so code that makes a variable number of calls needs its own {@link #fork}.
 */
public final class SeededRandom {
    /** The fraction of values that each variation replaces. */
    private static final double MUTATION_RATE = 0.35;

    private final long[] streamSeeds;
    private final List<Random> streams;

    private SeededRandom(long[] streamSeeds) {
        this.streamSeeds = streamSeeds;
        streams = Arrays.stream(streamSeeds).mapToObj(Random::new).toList();
    }

    public static SeededRandom of(Seed seed) {
        long[] streamSeeds = new long[1 + seed.variations().size()];
        streamSeeds[0] = mixBits(seed.number(), 0);
        for (int i = 1; i < streamSeeds.length; i++) {
            streamSeeds[i] = mixBits(streamSeeds[i - 1], seed.variations().get(i - 1));
        }
        return new SeededRandom(streamSeeds);
    }

    /**
     * Returns an independent stream, unaffected by calls on any other. The same {@code name} always gives the same
     * values.
     */
    public SeededRandom fork(String name) {
        return new SeededRandom(Arrays.stream(streamSeeds)
                .map(key -> mixBits(key, name.hashCode()))
                .toArray());
    }

    /** Returns a stream that is identical for all variations of the seed, for choosing the result's category. */
    public SeededRandom forkInvariant() {
        return new SeededRandom(new long[] {mixBits(streamSeeds[0], -1)});
    }

    /** Returns a value in [0, 1). */
    public double nextDouble() {
        double value = streams.getFirst().nextDouble();
        for (Random variation : streams.subList(1, streams.size())) {
            double sample = variation.nextDouble();
            value = sample < MUTATION_RATE ? sample / MUTATION_RATE : value;
        }
        return value;
    }

    /** Returns true with the given probability, from 0 to 1. */
    public boolean nextBoolean(double probability) {
        return nextDouble() < probability;
    }

    /** Returns an integer from {@code min} to {@code max}, both inclusive. */
    public int nextInt(int min, int max) {
        return min + (int) (nextDouble() * (max - min + 1));
    }

    /** Returns a value in [min, max). */
    public double nextDouble(double min, double max) {
        return min + nextDouble() * (max - min);
    }

    public <T> T nextElement(List<T> choices) {
        return choices.get(nextInt(0, choices.size() - 1));
    }

    /** The SplitMix64 finalizer. Without it, {@link Random} gives similar first values for adjacent seeds. */
    private static long mixBits(long key, long salt) {
        long bits = key + (2 * salt + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
