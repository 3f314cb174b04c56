package inkstack.generate.world;

import inkstack.generate.SeededRandom;
import inkstack.raster.Point;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seamless patterns of blocks separated by joints, lit from the top left. */
final class MasonryPatterns {
    private static final int SIZE = SeamlessPattern.SIZE;

    /** Assigns each pixel of a pattern to a cell. A cell's last row and column are its joint. */
    record CellMap(List<Integer> cellIds) {
        static CellMap of(IntBinaryOperator cellFunction) {
            return new CellMap(IntStream.range(0, SIZE * SIZE)
                    .map(index -> cellFunction.applyAsInt(index % SIZE, index / SIZE))
                    .boxed()
                    .toList());
        }

        int getCellId(int x, int y) {
            return cellIds.get(SeamlessPattern.getArrayIndex(x, y));
        }

        boolean isJoint(int x, int y) {
            return getCellId(x, y) != getCellId(x + 1, y) || getCellId(x, y) != getCellId(x, y + 1);
        }

        /** Counts the joints among the four pixels at {@code distance} to the left, right, top and bottom. */
        int countJointsAtDistance(int x, int y, int distance) {
            return (int) Stream.of(
                            isJoint(x - distance, y),
                            isJoint(x + distance, y),
                            isJoint(x, y - distance),
                            isJoint(x, y + distance))
                    .filter(joint -> joint)
                    .count();
        }
    }

    private MasonryPatterns() {}

    /** Assigns each pixel to the nearest of {@code sites}. */
    static CellMap createVoronoiCells(List<Point> sites) {
        return CellMap.of((x, y) -> IntStream.range(0, sites.size())
                .boxed()
                .min(Comparator.comparingInt(site -> SeamlessPattern.distanceSquared(sites.get(site), x, y)))
                .orElseThrow());
    }

    static SeamlessPattern createRock(SeededRandom random) {
        CellMap slabs = createVoronoiCells(SeamlessPattern.distributePoints(random, random.nextInt(3, 5)));
        TileableNoise crackNoise = TileableNoise.of(random, SIZE);
        return new SeamlessPattern((x, y) -> {
            double crackStrength = crackNoise.sampleSmooth(x, y, 3);
            return slabs.isJoint(x, y) && crackStrength > -0.25
                    ? -1
                    : slabs.isJoint(x, y - 1) && crackStrength > 0.1 ? 1 : 0;
        });
    }

    static SeamlessPattern createCobbles(SeededRandom random) {
        CellMap stones = createVoronoiCells(SeamlessPattern.distributePoints(random, random.nextInt(5, 8)));
        int jointShade = random.nextBoolean(0.5) ? -2 : -1;
        return new SeamlessPattern((x, y) -> {
            if (stones.isJoint(x, y)) {
                return jointShade;
            }
            if (stones.isJoint(x, y + 1) && (jointShade == -2 || stones.countJointsAtDistance(x, y, 1) > 1)) {
                return -1;
            }
            return stones.isJoint(x, y - 1) && !stones.isJoint(x + 2, y) ? 1 : 0;
        });
    }

    static SeamlessPattern createBricks(SeededRandom random) {
        int height = random.nextBoolean(0.75) ? 4 : 8;
        CellMap bricks = CellMap.of((x, y) -> y / height * 2 + (x + y / height % 2 * 4) % SIZE / 8);
        TileableNoise wear = TileableNoise.of(random, SIZE);
        int jointShade = random.nextBoolean(0.6) ? -2 : -1;
        return new SeamlessPattern((x, y) -> {
            double age = wear.sampleWhite(0, 0, bricks.getCellId(x, y));
            if (bricks.isJoint(x, y)) {
                return jointShade;
            }
            if (jointShade == -2 && age < 0.25) {
                return bricks.isJoint(x, y - 1) ? 0 : -1;
            }
            return bricks.isJoint(x, y - 1) && age > 0.4 && !bricks.isJoint(x + 1, y) ? 1 : 0;
        });
    }

    /** Returns two rows of two stones each. */
    static SeamlessPattern createFlagstones(SeededRandom random) {
        boolean square = random.nextBoolean(0.35);
        int rowHeight = square ? 8 : random.nextInt(6, 10);
        int upperWidth = square ? 8 : random.nextInt(6, 10);
        int shift = square ? 0 : random.nextInt(3, 5);
        CellMap stones =
                CellMap.of((x, y) -> y < rowHeight ? (x < upperWidth ? 0 : 1) : (x + shift) % SIZE < 8 ? 2 : 3);
        return new SeamlessPattern((x, y) ->
                        stones.isJoint(x, y) || (stones.isJoint(x + 1, y) && stones.isJoint(x, y + 1))
                                ? -1
                                : stones.isJoint(x, y - 1)
                                                && (stones.isJoint(x - 1, y)
                                                        || stones.isJoint(x - 2, y)
                                                        || stones.isJoint(x - 3, y))
                                        ? 1
                                        : 0)
                .scatter(random, random.nextInt(0, 2), "-. .-", "--");
    }

    static SeamlessPattern createPlanks(SeededRandom random) {
        boolean vertical = random.nextBoolean(0.4);
        int startOffset = random.nextInt(0, SIZE - 1);
        int stagger = random.nextElement(List.of(5, 8, 11));
        TileableNoise grain = TileableNoise.of(random, SIZE);
        IntBinaryOperator shadeFunction = (x, y) -> {
            int plankOffset = Math.floorMod(x - startOffset - y / 4 * stagger, SIZE);
            int streakLength = 3 + (int) (grain.sampleWhite(0, y / 4, 0) * 8);
            if (y % 4 == 3 || plankOffset == 0) {
                return plankOffset == 0 && y % 4 == 3 ? -2 : -1;
            }
            return y % 4 == 0 && plankOffset < streakLength
                    ? 1
                    : y % 4 == 1
                                    && plankOffset > streakLength + 1
                                    && plankOffset < streakLength + 5
                                    && streakLength % 2 == 0
                            ? -1
                            : 0;
        };
        return new SeamlessPattern(vertical ? (x, y) -> shadeFunction.applyAsInt(y, x) : shadeFunction);
    }

    static SeamlessPattern createPlates(SeededRandom random) {
        int height = random.nextBoolean(0.6) ? SIZE : 8;
        SeamlessPattern plate = new SeamlessPattern(
                (x, y) -> x == SIZE - 1 || y % height == height - 1 ? -2 : x == 0 || y % height == 0 ? 1 : 0);
        for (int y : height == SIZE ? List.of(2, 11) : List.of(3, 11)) {
            plate.stamp(DecalPattern.of("+o........+o o-........o-"), 2, y);
        }
        DecalPattern detail = DecalPattern.of(random.nextElement(List.of(
                ".",
                "====== ++++++ ====== ++++++ ====== ++++++",
                "...+.. ..+... .+..+. +..+..",
                "------ -oooo+ -o==o+ -o==o+ -oooo+ -+++++")));
        return height == SIZE ? plate.stamp(detail, 5, 5) : plate;
    }

    static SeamlessPattern createCarpet(SeededRandom random) {
        DecalPattern ornament = DecalPattern.of(random.nextElement(List.of(
                "..-.. .-.-. -.3.- .-.-. ..-..", "..... ..2.. .232. ..2.. .....", "-...- .-.-. ..2.. .-.-. -...-")));
        return SeamlessPattern.createFlat().stamp(ornament, 1, 1).stamp(ornament, 9, 9);
    }
}
