package inkstack.generate.world;

import inkstack.generate.SeededRandom;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** A square of {@link DecalPattern} symbols whose coordinates wrap, so that it tiles seamlessly. */
final class SeamlessPattern {
    static final int SIZE = 16;
    private static final int CANDIDATE_COUNT = 12;
    private final char[] symbols = new char[SIZE * SIZE];

    /** Creates a pattern from a function that returns each pixel's offset from the base shade. */
    SeamlessPattern(IntBinaryOperator shadeFunction) {
        for (int index = 0; index < symbols.length; index++) {
            symbols[index] = DecalPattern.toSymbol(shadeFunction.applyAsInt(index % SIZE, index / SIZE));
        }
    }

    static SeamlessPattern createFlat() {
        return new SeamlessPattern((_, _) -> 0);
    }

    char getSymbol(int x, int y) {
        return symbols[getArrayIndex(x, y)];
    }

    SeamlessPattern stamp(DecalPattern decal, int left, int top) {
        for (int y = 0; y < decal.getHeight(); y++) {
            for (int x = 0; x < decal.getWidth(); x++) {
                if (decal.getSymbol(x, y) != DecalPattern.TRANSPARENT_SYMBOL) {
                    symbols[getArrayIndex(left + x, top + y)] = decal.getSymbol(x, y);
                }
            }
        }
        return this;
    }

    /** Stamps {@code count} randomly chosen decals at evenly distributed positions. */
    SeamlessPattern scatter(SeededRandom random, int count, String... decals) {
        SeededRandom decalRandom = random.fork("motifs");
        for (Point position : distributePoints(random, count)) {
            DecalPattern decal = DecalPattern.of(decalRandom.nextElement(List.of(decals)));
            stamp(decal, position.x() - decal.getWidth() / 2, position.y() - decal.getHeight() / 2);
        }
        return this;
    }

    /** Returns evenly distributed points by best-candidate sampling, using wrapped distances. */
    static List<Point> distributePoints(SeededRandom random, int count) {
        TileableNoise noise = TileableNoise.of(random, SIZE);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int pointIndex = i;
            points.add(IntStream.range(0, CANDIDATE_COUNT)
                    .mapToObj(candidateIndex ->
                            new Point((int) (SIZE * noise.sampleWhite(candidateIndex, 0, pointIndex)), (int)
                                    (SIZE * noise.sampleWhite(candidateIndex, 1, pointIndex))))
                    .max(Comparator.comparingInt(candidate -> points.stream()
                            .mapToInt(other -> distanceSquared(other, candidate.x(), candidate.y()))
                            .min()
                            .orElse(0)))
                    .orElseThrow());
        }
        return points;
    }

    /** Returns the squared distance by the shortest path, which may wrap around an edge. */
    static int distanceSquared(Point from, int x, int y) {
        int dx = Math.floorMod(x - from.x() + SIZE / 2, SIZE) - SIZE / 2;
        int dy = Math.floorMod(y - from.y() + SIZE / 2, SIZE) - SIZE / 2;
        return dx * dx + dy * dy;
    }

    /** Returns the row-major index of a pixel, wrapping both coordinates. */
    static int getArrayIndex(int x, int y) {
        return Math.floorMod(y, SIZE) * SIZE + Math.floorMod(x, SIZE);
    }
}
