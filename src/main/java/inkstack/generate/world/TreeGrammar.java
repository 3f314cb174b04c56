package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;

/** Builds a voxel plant: a broadleaf tree, pine, palm, mushroom or cactus. */
final class TreeGrammar {
    private final SeededRandom random;
    private final GeneratorPalette palette;
    private final VoxelBuilder voxels = new VoxelBuilder();
    private final TileableNoise noise;

    private TreeGrammar(SeededRandom random, GeneratorPalette palette) {
        this.random = random;
        this.palette = palette;
        noise = TileableNoise.of(random, VoxelBuilder.SIZE);
    }

    static VoxelBuilder build(SeededRandom random, GeneratorPalette palette) {
        TreeGrammar tree = new TreeGrammar(random, palette);
        random.forkInvariant()
                .nextElement(List.<Runnable>of(
                        tree::buildBroadleaf,
                        tree::buildBroadleaf,
                        tree::buildBroadleaf,
                        tree::buildPine,
                        tree::buildPine,
                        tree::buildPalm,
                        tree::buildMushrooms,
                        tree::buildCactus))
                .run();
        return tree.voxels;
    }

    private void buildBroadleaf() {
        MaterialRamp leaves = palette.createRampForColor(
                random.nextElement(List.of(0xf6757a, 0x3e8948, 0x3e8948, 0xf77622, 0x3e8948, 0x3e8948, 0xfeae34)));
        MaterialRamp fruit = MaterialRamp.ofSingleIndex(
                palette.findNearestIndex(random.nextElement(List.of(0xe43b44, 0xfee761, 0xffffff))));
        double fruitProbability = random.nextBoolean(0.35) ? 0.035 : 0;
        int height = random.nextInt(13, 17);
        double crownRadius = random.nextDouble(5, 8);
        int branchCount = random.nextInt(4, 6);
        double startAngle = random.nextDouble(0, Math.PI);
        addTrunk(height, random.nextDouble(1.8, 2.5));
        for (int branch = 0; branch < branchCount; branch++) {
            double angle = startAngle + 2 * Math.PI * branch / branchCount;
            addLeafCluster(
                    crownRadius * StrictMath.cos(angle),
                    crownRadius * StrictMath.sin(angle),
                    height + random.nextDouble(-1, 2),
                    random.nextDouble(4.8, 6.2),
                    leaves);
        }
        addLeafCluster(
                random.nextDouble(-1, 1), random.nextDouble(-1, 1), height + 10 - crownRadius * 0.6, 7.2, leaves);
        voxels.recolor((x, y, z) ->
                z >= height && noise.sampleWhite(x >> 1, y >> 1, z >> 1) < fruitProbability ? fruit : null);
    }

    private void addLeafCluster(double centerX, double centerY, double centerZ, double radius, MaterialRamp leaves) {
        voxels.fillEllipsoid(centerX, centerY, centerZ, radius, radius * 0.85, (x, y, z) -> {
            double light = z
                    + 0.3
                            * noise.sampleSmooth(
                                    (int) (centerX + x * radius + 16), (int) (centerY + y * radius + 16), 12);
            return VoxelBuilder.createUnlitRamp(leaves, light > 0.68 ? 1 : light > 0.05 ? 0 : light > -0.5 ? -1 : -2);
        });
    }

    private void buildPine() {
        MaterialRamp needles = palette.createRampForColor(random.nextElement(List.of(0x3e8948, 0x265c42)));
        MaterialRamp snow = random.nextBoolean(0.3) ? palette.createRampForColor(0xc0cbdc) : needles;
        int tierCount = random.nextInt(3, 4);
        double width = random.nextDouble(8, 10.5);
        int lobeCount = random.nextInt(6, 9);
        int tierHeight = 22 / tierCount;
        addTrunk(10, 1.8);
        for (int tier = 0; tier < tierCount; tier++) {
            double twist = random.nextDouble(0, Math.PI);
            for (int heightOffset = 0; heightOffset < tierHeight + 4; heightOffset++) {
                double radius = 0.9 + width * (1 - 0.72 * tier / tierCount) * (1 - heightOffset / (tierHeight + 3.0));
                MaterialRamp ramp = heightOffset < 3
                        ? VoxelBuilder.createUnlitRamp(needles, Math.min(0, heightOffset - 1))
                        : VoxelBuilder.createUnlitRamp(snow, 1);
                MaterialRamp shadowRamp = VoxelBuilder.createUnlitRamp(needles, -1);
                boolean shaded = heightOffset > tierHeight - 2 && tier < tierCount - 1;
                voxels.fillDisc(
                        0,
                        0,
                        7 + tier * tierHeight + heightOffset,
                        radius,
                        (x, y, _) -> Math.sqrt(x * x + y * y)
                                        < 0.88 + 0.12 * StrictMath.sin(lobeCount * StrictMath.atan2(y, x) + twist)
                                ? (shaded ? shadowRamp : ramp)
                                : null);
            }
        }
    }

    private void buildPalm() {
        MaterialRamp bark = palette.createRampForColor(0xc28569);
        MaterialRamp fronds = palette.createRampForColor(0x3e8948);
        int height = random.nextInt(18, 24);
        double lean = random.nextDouble(2, 6);
        for (int z = 0; z < height; z++) {
            MaterialRamp ring = VoxelBuilder.createUnlitRamp(bark, z % 3 == 0 ? -1 : 0);
            voxels.fillDisc(
                    lean * (z * z / (double) (height * height) - 1), 0, z, 2.3 - 0.9 * z / height, (_, _, _) -> ring);
        }
        int frondCount = random.nextInt(5, 7);
        for (int frond = 0; frond < frondCount; frond++) {
            double angle = 2 * Math.PI * (frond + random.nextDouble(0, 0.3)) / frondCount;
            double length = random.nextDouble(10, 13);
            double droop = random.nextDouble(11, 15);
            for (double t = 0; t < 1; t += 0.04) {
                double radialDistance = length * t;
                int topShade = t < 0.55 ? 1 : 0;
                voxels.fillEllipsoid(
                        radialDistance * StrictMath.cos(angle),
                        radialDistance * StrictMath.sin(angle),
                        height + t * (10 - droop * t),
                        0.8 + 1.5 * StrictMath.sin(Math.PI * t),
                        1.1,
                        (_, _, z) -> VoxelBuilder.createUnlitRamp(fronds, z > 0 ? topShade : -1));
            }
            if (frond % 2 == 0) {
                voxels.fillEllipsoid(
                        2.5 * StrictMath.cos(angle),
                        2.5 * StrictMath.sin(angle),
                        height - 2,
                        1.6,
                        1.6,
                        (_, _, _) -> VoxelBuilder.createUnlitRamp(bark, -2));
            }
        }
    }

    private void buildMushrooms() {
        MaterialRamp cap =
                palette.createRampForColor(random.nextElement(List.of(0xe43b44, 0xb55088, 0x0099db, 0xf77622)));
        addMushroom(-2, -1, random.nextInt(11, 15), random.nextDouble(8, 11), cap);
        addMushroom(8, 8, random.nextInt(4, 6), random.nextDouble(3.5, 4.5), cap);
    }

    private void addMushroom(int centerX, int centerY, int height, double radius, MaterialRamp cap) {
        MaterialRamp stem = palette.createRampForColor(0xead4aa);
        for (int z = 0; z < height; z++) {
            int shade = z > height - 3 ? -1 : 0;
            voxels.fillDisc(
                    centerX,
                    centerY,
                    z,
                    radius * (0.38 - 0.12 * z / height),
                    (x, _, _) -> VoxelBuilder.createUnlitRamp(stem, x > 0.4 ? -1 : shade));
        }
        double startAngle = random.nextDouble(0, Math.PI);
        voxels.fillEllipsoid(centerX, centerY, height, radius, radius * random.nextDouble(0.6, 0.85), (x, y, z) -> {
            double angularWave = StrictMath.sin(6 * StrictMath.atan2(y, x) + startAngle);
            boolean inMarking = z > 0.9 ? x * x + y * y < 0.05 : angularWave > 0.2 + 14 * (z - 0.55) * (z - 0.55);
            return z < 0
                    ? null
                    : inMarking
                            ? VoxelBuilder.createUnlitRamp(stem, 1)
                            : VoxelBuilder.createUnlitRamp(cap, z < 0.2 ? -1 : 0);
        });
    }

    private void buildCactus() {
        MaterialRamp skin = palette.createRampForColor(0x3e8948);
        VoxelBuilder.EllipsoidShader ribShader = (x, y, z) -> VoxelBuilder.createUnlitRamp(
                skin, z > 0.6 ? 1 : StrictMath.sin(5 * StrictMath.atan2(y, x)) > 0.3 ? -1 : 0);
        int height = random.nextInt(17, 24);
        for (int z = 0; z < height; z++) {
            voxels.fillEllipsoid(0, 0, z, 3.3, 3, ribShader);
        }
        int armCount = random.nextInt(2, 3);
        for (int arm = 0; arm < armCount; arm++) {
            double angle = 2 * Math.PI * arm / armCount - 0.5;
            int elbowHeight = random.nextInt(6, 11);
            int length = 7 + random.nextInt(4, 7);
            for (int step = 2; step <= length; step++) {
                double radialDistance = Math.min(step, 7);
                voxels.fillEllipsoid(
                        radialDistance * StrictMath.cos(angle),
                        radialDistance * StrictMath.sin(angle),
                        elbowHeight + step - radialDistance,
                        2.2,
                        2.2,
                        ribShader);
            }
        }
        MaterialRamp bloom = palette.createRampForColor(random.nextElement(List.of(0xf6757a, 0xfeae34)));
        voxels.fillEllipsoid(1, 1, height + 2, 2, 1.4, (_, _, _) -> bloom);
    }

    /** Adds a trunk that widens at its base. */
    private void addTrunk(int height, double radius) {
        MaterialRamp bark = palette.createRampForColor(0x733e39);
        for (int z = 0; z < height; z++) {
            voxels.fillDisc(
                    0,
                    0,
                    z,
                    radius + 1.8 / (1 + z * z * 0.5),
                    (x, y, _) -> VoxelBuilder.createUnlitRamp(bark, x + y < -0.4 ? 1 : x + y > 0.7 ? -1 : 0));
        }
    }
}
