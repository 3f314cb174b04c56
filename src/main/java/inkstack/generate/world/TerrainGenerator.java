package inkstack.generate.world;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates a tileable color map with a hidden layer named Height, for the terrain view. */
public final class TerrainGenerator implements SpriteGenerator {
    private static final int SIZE = 256;
    private static final String HEIGHT_LAYER_NAME = "Height";
    private static final int GRAY_COUNT = 64;
    /** With fewer free palette entries than this, heights are encoded with the existing entries. */
    private static final int MIN_GRAY_COUNT = 16;
    /**
     * At or below this color count, elevation bands are not shaded; otherwise color reduction would merge rock with
     * water.
     */
    private static final int LIMITED_COLOR_COUNT = 8;

    /**
     * The shape and RGB colors of a landscape.
     *
     * @param waterFraction the fraction of the map below sea level
     * @param ridgeWeight the weight of sharp ridges relative to round hills
     * @param terraceCount the number of terraces; 0 for smooth slopes
     * @param waterColors deep water, shallow water and surf
     * @param bandColors beach, lowland, upland, mountains and peaks
     * @param forestDensity the fraction of the lowland covered by trees of {@code leafColor}
     */
    private record Biome(
            double waterFraction,
            double ridgeWeight,
            int terraceCount,
            List<Integer> waterColors,
            List<Integer> bandColors,
            double forestDensity,
            int leafColor) {}

    private static final List<Integer> SEA_COLORS = List.of(0x124e89, 0x0099db, 0x2ce8f5);
    private static final List<Biome> BIOMES = List.of(
            new Biome(
                    0.24,
                    0.6,
                    0,
                    List.of(0xe43b44, 0xf77622, 0xfee761),
                    List.of(0x3e2731, 0x3a4466, 0x5a6988, 0x8b9bb4, 0xc0cbdc),
                    0.08,
                    0x68386c),
            new Biome(
                    0.62, 0.1, 0, SEA_COLORS, List.of(0xead4aa, 0x63c74d, 0x63c74d, 0x3e8948, 0xb86f50), 0.5, 0x3e8948),
            new Biome(
                    0.16,
                    0.6,
                    0,
                    SEA_COLORS,
                    List.of(0x63c74d, 0x63c74d, 0x3e8948, 0x8b9bb4, 0xffffff),
                    0.45,
                    0x265c42),
            new Biome(
                    0.1, 0.1, 4, SEA_COLORS, List.of(0x63c74d, 0xead4aa, 0xe4a672, 0xd77643, 0xbe4a2f), 0.06, 0x3e8948),
            new Biome(
                    0.3, 0.15, 3, SEA_COLORS, List.of(0xead4aa, 0x63c74d, 0x63c74d, 0x3e8948, 0x3e8948), 0.3, 0x265c42),
            new Biome(
                    0.25,
                    0.35,
                    0,
                    SEA_COLORS,
                    List.of(0xead4aa, 0xe4a672, 0xc28569, 0x8b9bb4, 0xffffff),
                    0.55,
                    0xbe4a2f),
            new Biome(
                    0.35,
                    0.5,
                    0,
                    List.of(0x124e89, 0x0099db, 0xffffff),
                    List.of(0xc0cbdc, 0xffffff, 0xc0cbdc, 0x8b9bb4, 0xffffff),
                    0.25,
                    0x265c42),
            new Biome(
                    0.52,
                    0.2,
                    0,
                    SEA_COLORS,
                    List.of(0xead4aa, 0x63c74d, 0x3e8948, 0x8b9bb4, 0xffffff),
                    0.4,
                    0x265c42));

    /** The upper elevation of every band except the last, from 0 at sea level to 1 at the highest peak. */
    private static final List<Double> BAND_UPPER_BOUNDS = List.of(0.07, 0.38, 0.6, 0.8);

    @Override
    public String getName() {
        return "terrain";
    }

    @Override
    public String getDescription() {
        return "A color map with a Height layer, for the terrain view";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        int size = MapSizeLimit.computeUniqueTileSize(palette, SIZE);
        Biome biome = random.forkInvariant().nextElement(BIOMES);
        ElevationMap elevationMap = new ElevationMap(
                random.fork("land"),
                size,
                biome.waterFraction() + random.nextDouble(-0.06, 0.06),
                biome.ridgeWeight(),
                biome.terraceCount());
        TileableNoise detailNoise = TileableNoise.of(random, size);
        IndexedImage forest = renderForest(palette, biome, elevationMap, detailNoise);
        Sprite sprite = withHeightRamp(palette.createSprite(size, size));
        List<Integer> ramp = findHeightRamp(sprite).orElse(palette.getUsableIndices());
        IndexedImage heights = GeneratedSpriteFactory.createImage(
                size,
                size,
                palette.getTransparentIndex(),
                (x, y) -> ramp.get((int) Math.round((ramp.size() - 1)
                        * Math.min(1, elevationMap.getHeight(x, y) + (forest.isOpaqueAt(x, y) ? 0.04 : 0)))));
        return GeneratedSpriteFactory.withDefaultView(
                "terrain",
                sprite.withLayers(List.of(
                        GeneratedSpriteFactory.createImageLayer(
                                0, "Ground", renderGround(palette, biome, elevationMap, detailNoise)),
                        GeneratedSpriteFactory.createImageLayer(1, "Woods", forest),
                        GeneratedSpriteFactory.createImageLayer(2, HEIGHT_LAYER_NAME, heights)
                                .withFlag(Layer.Flag.HIDDEN, true))));
    }

    private static Optional<List<Integer>> findHeightRamp(Sprite sprite) {
        return sprite.colorScheme().ramps().stream()
                .filter(ramp -> ramp.name().equals(HEIGHT_LAYER_NAME))
                .map(Ramp::indices)
                .findFirst();
    }

    /**
     * Appends a gray ramp if none exists and the palette has capacity. As a ramp, it lets the shading ink raise and
     * lower the terrain.
     */
    private static Sprite withHeightRamp(Sprite sprite) {
        int firstIndex = sprite.palette().size();
        List<Integer> entries = IntStream.range(firstIndex, Math.min(firstIndex + GRAY_COUNT, Palette.MAX_SIZE))
                .boxed()
                .toList();
        if (findHeightRamp(sprite).isPresent() || entries.size() < MIN_GRAY_COUNT) {
            return sprite;
        }
        int[] grays = IntStream.range(0, entries.size())
                .map(step -> step * 255 / (entries.size() - 1))
                .map(gray -> Argb.of(gray, gray, gray))
                .toArray();
        ColorScheme scheme = sprite.colorScheme();
        return sprite.withPalette(sprite.palette().append(grays))
                .withColorScheme(scheme.withRamps(
                        Stream.concat(scheme.ramps().stream(), Stream.of(new Ramp(HEIGHT_LAYER_NAME, entries)))
                                .toList()));
    }

    private static IndexedImage renderGround(
            GeneratorPalette palette, Biome biome, ElevationMap elevationMap, TileableNoise detailNoise) {
        List<Integer> waterColors =
                biome.waterColors().stream().map(palette::findNearestIndex).toList();
        List<MaterialRamp> bandRamps =
                biome.bandColors().stream().map(rgb -> createRamp(palette, rgb)).toList();
        boolean hasSurf = palette.getMaxColors() > LIMITED_COLOR_COUNT;
        MaterialRamp cliff = createRamp(palette, 0xb86f50);
        int size = detailNoise.period();
        return GeneratedSpriteFactory.createImage(size, size, palette.getTransparentIndex(), (x, y) -> {
            double elevation = elevationMap.getElevation(x, y);
            double noisyElevation = elevation + 0.05 * detailNoise.sampleSmooth(x, y, size / 3);
            if (elevation < 0) {
                boolean adjacentToLand = elevationMap.getElevation(x - 1, y) >= 0
                        || elevationMap.getElevation(x + 1, y) >= 0
                        || elevationMap.getElevation(x, y - 1) >= 0
                        || elevationMap.getElevation(x, y + 1) >= 0;
                return waterColors.get(hasSurf && adjacentToLand ? 2 : noisyElevation > -0.45 ? 1 : 0);
            }
            double slopeToLight = elevationMap.getHeight(x + 1, y + 1) - elevationMap.getHeight(x - 1, y - 1);
            double steepness = Math.abs(slopeToLight)
                    + Math.abs(elevationMap.getHeight(x + 1, y - 1) - elevationMap.getHeight(x - 1, y + 1));
            if (biome.terraceCount() > 0 && steepness * size > 22) {
                return cliff.getIndex(slopeToLight < 0 ? -1 : 0);
            }
            double bandElevation = biome.terraceCount() > 0 || elevation < 0.15 ? elevation : noisyElevation;
            return bandRamps
                    .get((int) BAND_UPPER_BOUNDS.stream()
                            .filter(upperBound -> bandElevation > upperBound)
                            .count())
                    .getIndex(slopeToLight * size < -6 && elevation > 0.3 ? -1 : 0);
        });
    }

    private static MaterialRamp createRamp(GeneratorPalette palette, int rgb) {
        return palette.getMaxColors() > LIMITED_COLOR_COUNT || palette.isMonochrome()
                ? palette.createRampForColor(rgb)
                : MaterialRamp.ofSingleIndex(palette.findNearestIndex(rgb));
    }

    /** Draws trees on a staggered grid, in clusters on the lower slopes. */
    private static IndexedImage renderForest(
            GeneratorPalette palette, Biome biome, ElevationMap elevationMap, TileableNoise detailNoise) {
        int size = detailNoise.period();
        MaterialRamp leafRamp = createRamp(palette, biome.leafColor());
        IndexedImage tree = DecalPattern.of(".+o. +ooo ooo- .--.").toImage(palette, leafRamp, leafRamp);
        IndexedImage.Builder forest = IndexedImage.builder(size, size, palette.getTransparentIndex());
        for (int y = 0; y < size; y += 4) {
            for (int column = 0; column < size; column += 4) {
                int x = column + y / 2 % 4 + (int) (2 * detailNoise.sampleWhite(column, y, 1));
                double elevation = elevationMap.getElevation(x + 2, y + 2);
                double forestNoise = 0.5
                        + 0.6 * detailNoise.sampleSmooth(x, y, size / 16)
                        + 0.3 * (detailNoise.sampleWhite(x, y, 0) - 0.5);
                if (elevation > 0.16 && elevation < 0.55 && forestNoise < biome.forestDensity()) {
                    forest.draw(tree, x, y).draw(tree, x - size, y);
                }
            }
        }
        return forest.build();
    }
}
