package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;
import java.util.function.Function;

/**
 * A surface material: a pattern and its possible colors.
 *
 * @param colors the candidate base colors, as {@code 0xRRGGBB}
 * @param accentColors the candidate colors of details such as flowers and embers
 */
record SurfaceMaterial(
        String name,
        Function<SeededRandom, SeamlessPattern> patternFactory,
        List<Integer> colors,
        List<Integer> accentColors) {
    static final SurfaceMaterial GRASS = of("Grass", NaturalPatterns::createGrass, 0x63c74d, 0x3e8948, 0x5aa845);
    static final SurfaceMaterial MEADOW = new SurfaceMaterial(
            "Meadow",
            NaturalPatterns::createMeadow,
            List.of(0x3e8948, 0x63c74d),
            List.of(0xffffff, 0xf6757a, 0xfee761));
    static final SurfaceMaterial HEDGE = of("Hedge", NaturalPatterns::createLeaves, 0x3e8948);
    static final SurfaceMaterial EARTH = of("Earth", NaturalPatterns::createEarth, 0xb86f50, 0xc28569, 0x733e39);
    static final SurfaceMaterial SAND = of("Sand", NaturalPatterns::createSand, 0xead4aa, 0xe4a672);
    static final SurfaceMaterial SNOW = of("Snow", NaturalPatterns::createSand, 0xf4f8ff);
    static final SurfaceMaterial ICE = of("Ice", NaturalPatterns::createIce, 0x6fd8f0, 0xc0cbdc);
    static final SurfaceMaterial WATER = of("Water", NaturalPatterns::createWater, 0x0099db, 0x0099db, 0x124e89);
    static final SurfaceMaterial LAVA = of("Lava", NaturalPatterns::createLava, 0xf77622, 0xe43b44);
    static final SurfaceMaterial SLIME = of("Slime", NaturalPatterns::createBubbles, 0x63c74d, 0xb55088);
    static final SurfaceMaterial ROCK = of("Rock", MasonryPatterns::createRock, 0x8b9bb4, 0x5a6988, 0xb86f50);
    static final SurfaceMaterial BASALT = of("Basalt", MasonryPatterns::createRock, 0x3a4466, 0x68386c, 0x5a6988);
    static final SurfaceMaterial COBBLES = of("Cobbles", MasonryPatterns::createCobbles, 0x8b9bb4, 0xc28569, 0x5a6988);
    static final SurfaceMaterial FLAGSTONES =
            of("Flagstones", MasonryPatterns::createFlagstones, 0x8b9bb4, 0xc0cbdc, 0xe4a672, 0x5a6988);
    static final SurfaceMaterial BRICKS =
            of("Bricks", MasonryPatterns::createBricks, 0xbe4a2f, 0x8b9bb4, 0xe4a672, 0x5a6988, 0xb55088);
    static final SurfaceMaterial PLANKS = of("Planks", MasonryPatterns::createPlanks, 0xb86f50, 0xe4a672, 0xc28569);
    static final SurfaceMaterial PLATES = of("Plates", MasonryPatterns::createPlates, 0x8b9bb4, 0x5a6988, 0xfeae34);
    static final SurfaceMaterial CARPET = new SurfaceMaterial(
            "Carpet", MasonryPatterns::createCarpet, List.of(0xa22633, 0x124e89, 0x68386c), List.of(0xfeae34));

    private static SurfaceMaterial of(
            String name, Function<SeededRandom, SeamlessPattern> patternFactory, Integer... colors) {
        return new SurfaceMaterial(name, patternFactory, List.of(colors), List.of(colors));
    }

    /** Returns this material with {@code rgb} as its only base color. */
    SurfaceMaterial withColor(int rgb) {
        return new SurfaceMaterial(name, patternFactory, List.of(rgb), accentColors);
    }

    /**
     * Chooses colors and generates the pattern. Pass a forked {@code random}, because the number of values consumed
     * varies.
     */
    MaterialTexture createTexture(SeededRandom random, GeneratorPalette palette) {
        MaterialRamp primary = palette.createRampForColor(random.nextElement(colors));
        MaterialRamp accent = palette.createRampForColor(random.nextElement(accentColors));
        return new MaterialTexture(name, patternFactory.apply(random), primary, accent);
    }
}
