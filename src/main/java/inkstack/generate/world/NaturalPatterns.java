package inkstack.generate.world;

import inkstack.generate.SeededRandom;

/**
 * Seamless patterns for ground, plants and liquids. Each is a flat base with a few clusters, because a tile repeats
 * many times on screen.
 */
final class NaturalPatterns {
    private NaturalPatterns() {}

    static SeamlessPattern createGrass(SeededRandom random) {
        int tuftCount = random.nextInt(3, 5);
        return random.nextBoolean(0.6)
                ? SeamlessPattern.createFlat()
                        .scatter(random, tuftCount, "-.- .-.", "-... -..- .-.-", ".-. .--", "..- -.- -..", "- -")
                : SeamlessPattern.createFlat()
                        .scatter(random, tuftCount, "+.+ -.- .-.", "+ -", ".+. .-. -.-", "-.- .-.");
    }

    static SeamlessPattern createMeadow(SeededRandom random) {
        return SeamlessPattern.createFlat()
                .scatter(
                        random,
                        random.nextInt(4, 5),
                        "-.- .-.",
                        "-... -..- .-.-",
                        "- -",
                        "33 33 --",
                        ".3. 3+3 .3. .-.");
    }

    static SeamlessPattern createLeaves(SeededRandom random) {
        return new SeamlessPattern((_, _) -> -1)
                .scatter(
                        random,
                        random.nextInt(9, 12),
                        ".++o. ++ooo ooooo .ooo= ..==.",
                        ".+o. +ooo oooo =oo= .==.",
                        ".oo. o+oo .oo= .==.");
    }

    static SeamlessPattern createEarth(SeededRandom random) {
        return SeamlessPattern.createFlat()
                .scatter(random, random.nextInt(4, 7), "++ --", "--", ".++. ++o- .--.", "--. .--", "++", "+ -");
    }

    static SeamlessPattern createSand(SeededRandom random) {
        return random.nextBoolean(0.6)
                ? SeamlessPattern.createFlat()
                        .scatter(random, random.nextInt(2, 4), "..--... --..---", "--... ..---", ".---. -...-", "--")
                : SeamlessPattern.createFlat().scatter(random, random.nextInt(4, 6), "-", "--", "+ -", "++");
    }

    static SeamlessPattern createIce(SeededRandom random) {
        return SeamlessPattern.createFlat()
                .scatter(
                        random,
                        random.nextInt(3, 4),
                        "...+ ..+. .+.. +...",
                        "..+..+ .+..+. +..+..",
                        ".+ +.",
                        "--... ..-.. ..--- .-...");
    }

    static SeamlessPattern createWater(SeededRandom random) {
        int waveCount = random.nextInt(2, 4);
        if (random.nextBoolean(0.25)) {
            MasonryPatterns.CellMap cells =
                    MasonryPatterns.createVoronoiCells(SeamlessPattern.distributePoints(random, waveCount));
            return new SeamlessPattern((x, y) -> cells.isJoint(x, y) ? 1 : 0);
        }
        return SeamlessPattern.createFlat()
                .scatter(random, waveCount, "+..+..+ .++.++.", ".++.. +..++", "+++", "++++. ..---", ".+++. +...+");
    }

    static SeamlessPattern createLava(SeededRandom random) {
        if (random.nextBoolean(0.35)) {
            return createBubbles(random);
        }
        MasonryPatterns.CellMap crust =
                MasonryPatterns.createVoronoiCells(SeamlessPattern.distributePoints(random, random.nextInt(3, 5)));
        return new SeamlessPattern(
                (x, y) -> crust.isJoint(x, y) ? 1 : crust.countJointsAtDistance(x, y, 1) > 0 ? 0 : -1);
    }

    static SeamlessPattern createBubbles(SeededRandom random) {
        return SeamlessPattern.createFlat()
                .scatter(random, random.nextInt(3, 5), ".++. +*o+ +oo+ .--.", ".+. +-+ .+.", "++ --", "---");
    }
}
