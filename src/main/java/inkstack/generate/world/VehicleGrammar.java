package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.raster.Rect;
import java.util.List;

/**
 * Builds a voxel vehicle from a chassis, a cabin and cargo. It faces +x, the direction in which the preview drives it.
 */
final class VehicleGrammar {
    private final SeededRandom random;
    private final GeneratorPalette palette;
    private final VoxelBuilder voxels = new VoxelBuilder();
    private final MaterialRamp paint;
    private final MaterialRamp trim;
    private final MaterialRamp metal;
    private final MaterialRamp glass;
    private final MaterialRamp rubber;
    private final int halfLength;
    private final int halfWidth;

    private VehicleGrammar(SeededRandom random, GeneratorPalette palette) {
        this.random = random;
        this.palette = palette;
        paint = palette.createRampForColor(
                random.nextElement(List.of(0xe43b44, 0xa22633, 0xf77622, 0xfeae34, 0x3e8948, 0x0099db, 0xb55088)));
        trim = random.nextBoolean(0.5) ? paint : palette.createRampForColor(0xc0cbdc);
        metal = palette.createRampForColor(0x8b9bb4);
        glass = palette.createRampForColor(0x124e89);
        rubber = MaterialRamp.ofSingleIndex(palette.getOutlineIndex());
        halfLength = random.nextInt(11, 13);
        halfWidth = random.nextInt(5, 6);
    }

    static VoxelBuilder build(SeededRandom random, GeneratorPalette palette) {
        VehicleGrammar vehicle = new VehicleGrammar(random, palette);
        random.forkInvariant()
                .nextElement(List.<Runnable>of(
                        vehicle::buildCar,
                        vehicle::buildCar,
                        vehicle::buildCar,
                        vehicle::buildVan,
                        vehicle::buildTruck,
                        vehicle::buildTruck,
                        vehicle::buildRaceCar,
                        vehicle::buildTank,
                        vehicle::buildBoat))
                .run();
        return vehicle.voxels;
    }

    private void buildCar() {
        addChassis();
        int back = random.nextElement(List.of(1 - halfLength, 4 - halfLength, 4 - halfLength));
        addCabin(back, halfLength - 6, 7, 4);
        switch (random.nextInt(0, 4)) {
            case 0 -> {
                voxels.fillBox(-2, 0, -3, 0, 12, 13, MaterialRamp.ofSingleIndex(palette.findNearestIndex(0xff0044)));
                voxels.fillBox(-2, 0, 0, 3, 12, 13, MaterialRamp.ofSingleIndex(palette.findNearestIndex(0x2ce8f5)));
            }
            case 1 ->
                voxels.fill(
                        back + 3,
                        2,
                        -3,
                        3,
                        12,
                        14,
                        (x, _, _) -> palette.createRampForColor(x % 3 == 0 ? 0x733e39 : 0xb86f50));
            case 2 ->
                voxels.recolor((x, y, z) -> (y == -2 || y == 1) && (z == 11 || (z == 6 && !voxels.isSolid(x, y, 7)))
                        ? MaterialRamp.ofSingleIndex(palette.getLightestIndex())
                        : null);
            default -> {}
        }
    }

    private void buildVan() {
        addChassis();
        voxels.fillBox(-halfLength, halfLength - 1, -halfWidth, halfWidth, 7, 8, trim);
        addCabin(-halfLength, halfLength - 1, 8, 4);
        voxels.fillBox(4 - halfLength, random.nextInt(-2, 4), -2, 2, 13, 14, metal);
    }

    private void buildTruck() {
        addChassis();
        addCabin(1, halfLength - 2, 7, 4);
        MaterialRamp cargo = palette.createRampForColor(random.nextElement(List.of(0xc0cbdc, 0xead4aa, 0x3e8948)));
        switch (random.nextInt(0, 2)) {
            case 0 ->
                voxels.fill(
                        -halfLength, 0, -halfWidth, halfWidth, 7, 15, (_, _, z) -> z == 10 || z == 11 ? paint : cargo);
            case 1 ->
                voxels.fill(
                        -halfLength,
                        0,
                        -halfWidth,
                        halfWidth,
                        7,
                        15,
                        (x, y, z) -> (y + 0.5) * (y + 0.5) + (z - 9.5) * (z - 9.5) > 22
                                ? null
                                : x % 5 == -2
                                        ? metal
                                        : VoxelBuilder.createUnlitRamp(cargo, z > 12 ? 1 : z > 8 ? 0 : -1));
            default -> {
                Rect bed = Rect.ofEdges(1 - halfLength, 1 - halfWidth, 0, halfWidth - 1);
                voxels.fill(
                        -halfLength,
                        1,
                        -halfWidth,
                        halfWidth,
                        6,
                        9,
                        (x, y, z) ->
                                !bed.contains(x, y) ? paint : z == 6 ? VoxelBuilder.createUnlitRamp(paint, -2) : null);
                voxels.fillBox(3 - halfLength, 8 - halfLength, -2, 3, 7, 11, palette.createRampForColor(0xc28569));
            }
        }
    }

    private void buildRaceCar() {
        voxels.fill(-halfLength, halfLength, -4, 4, 1, 6, (x, y, z) -> {
            double lateralDistance = Math.abs(y + 0.5);
            return lateralDistance > (x < 2 ? 4 : 2) || z > (x < 4 && lateralDistance < 3 ? 4 : 3)
                    ? null
                    : lateralDistance < 1 ? MaterialRamp.ofSingleIndex(palette.getLightestIndex()) : paint;
        });
        voxels.fillBox(halfLength - 2, halfLength + 1, -6, 6, 1, 2, trim);
        voxels.fillMirroredBoxes(-halfLength, 2 - halfLength, 2, 3, 4, 8, rubber);
        voxels.fillBox(-halfLength - 1, 3 - halfLength, -6, 6, 8, 9, trim);
        voxels.fillBox(-4, 2, -2, 2, 4, 5, rubber);
        MaterialRamp helmet = palette.createRampForColor(random.nextElement(List.of(0xc0cbdc, 0xfeae34)));
        voxels.fillEllipsoid(-2, 0, 6, 2.4, 2.4, (x, _, z) -> x > 0.3 && Math.abs(z) < 0.4 ? glass : helmet);
        addWheels(5 - halfLength, 4, 8);
        addWheels(halfLength - 6, 3, 6);
    }

    private void buildTank() {
        MaterialRamp armor =
                palette.createRampForColor(random.nextElement(List.of(0x3e8948, 0xb86f50, 0x3e8948, 0x5a6988)));
        voxels.fill(1 - halfLength, halfLength - 1, -8, 8, 0, 5, (x, y, z) -> {
            boolean endFace = x == 1 - halfLength || x == halfLength - 2;
            if (Math.abs(y + 0.5) < 4 || (endFace && z % 4 == 0)) {
                return null;
            }
            return z % 4 == 0 || endFace
                    ? ((x + z & 1) == 0 ? rubber : VoxelBuilder.createUnlitRamp(metal, -2))
                    : (x & 3) == 0 ? rubber : VoxelBuilder.createUnlitRamp(metal, z == 2 ? 0 : -1);
        });
        voxels.fillBox(2 - halfLength, halfLength - 2, -5, 5, 2, 6, armor);
        voxels.fillBox(2 - halfLength, halfLength - 5, -6, 6, 5, 7, armor);
        for (int z = 7; z < 11; z++) {
            int shadeOffset = z == 7 ? -2 : z == 10 ? 1 : z - 9;
            voxels.fillDisc(-2, 0, z, z == 10 ? 4 : 5, (_, _, _) -> VoxelBuilder.createUnlitRamp(armor, shadeOffset));
        }
        voxels.fillDisc(-3, 0, 11, 2, (_, _, _) -> metal);
        int muzzleX = random.nextInt(14, 16);
        voxels.fillBox(2, muzzleX, -1, 1, 8, 11, VoxelBuilder.createUnlitRamp(armor, -2));
        voxels.fillBox(2, muzzleX - 2, -1, 1, 10, 11, armor);
        voxels.fillBox(muzzleX - 2, muzzleX, -1, 1, 8, 11, rubber);
    }

    private void buildBoat() {
        MaterialRamp deck = palette.createRampForColor(0xe4a672);
        voxels.fill(-halfLength, halfLength + 2, -7, 7, 0, 6, (x, y, z) -> {
            double bowFraction = Math.max(0, x) / (halfLength - 2 + z * 0.8);
            double hullDistance = (halfWidth - 2 + z * 0.6) * (1 - bowFraction * bowFraction) - Math.abs(y + 0.5);
            if (hullDistance < 0) {
                return null;
            }
            if (hullDistance < 1.4 || x == -halfLength) {
                return z == 5
                        ? MaterialRamp.ofSingleIndex(palette.getLightestIndex())
                        : VoxelBuilder.createUnlitRamp(paint, z < 2 ? -1 : 0);
            }
            return z == 5 ? null : VoxelBuilder.createUnlitRamp(deck, (y & 1) - 1);
        });
        if (random.nextBoolean(0.5)) {
            voxels.fillBox(1, 2, 0, 1, 4, 26, palette.createRampForColor(0x733e39));
            for (int z = 8; z < 24; z++) {
                MaterialRamp cloth = z / 3 % 2 == 0 ? trim : palette.createRampForColor(0xead4aa);
                int level = z;
                voxels.fill(
                        1 - (25 - z) * 3 / 4,
                        1,
                        -3,
                        3,
                        z,
                        z + 1,
                        (x, y, _) -> y == (x - level / 8) / 5 + 1 || y == (x - level / 8) / 5 ? cloth : null);
            }
            voxels.fillBox(-2, 1, 0, 1, 24, 26, paint);
        } else {
            MaterialRamp cabinRamp = palette.createRampForColor(0xc0cbdc);
            voxels.fill(
                    -4,
                    4,
                    -3,
                    3,
                    5,
                    12,
                    (x, y, z) -> z > 7 && z < 10 && x != -4 && x != 0 && !(x == 3 && (y == -3 || y == 2))
                            ? glass
                            : cabinRamp);
            for (int z = 5; z < 15; z++) {
                MaterialRamp band = z > 12 ? rubber : paint;
                voxels.fillDisc(-7, 0, z, 2, (_, _, _) -> band);
            }
        }
    }

    private void addChassis() {
        MaterialRamp lamp = MaterialRamp.ofSingleIndex(palette.findNearestIndex(0xfee761));
        voxels.fill(
                -halfLength,
                halfLength,
                -halfWidth,
                halfWidth,
                2,
                7,
                (x, _, z) -> z == 6 && (x == halfLength - 1 || x == -halfLength)
                        ? null
                        : z == 2 ? VoxelBuilder.createUnlitRamp(paint, -1) : paint);
        voxels.fillBox(-halfLength - 1, halfLength + 1, 1 - halfWidth, halfWidth - 1, 2, 3, metal);
        voxels.fillBox(halfLength - 1, halfLength, -2, 2, 3, 5, rubber);
        voxels.fillMirroredBoxes(halfLength - 1, halfLength, halfWidth - 2, halfWidth, 4, 6, lamp);
        voxels.fillMirroredBoxes(
                -halfLength,
                1 - halfLength,
                halfWidth - 2,
                halfWidth,
                4,
                5,
                MaterialRamp.ofSingleIndex(palette.findNearestIndex(0xff0044)));
        addWheels(5 - halfLength, halfWidth - 1, halfWidth + 1);
        addWheels(halfLength - 6, halfWidth - 1, halfWidth + 1);
    }

    /** Adds windows between pillars, a sloped windshield and a roof. */
    private void addCabin(int back, int front, int baseZ, int height) {
        voxels.fill(back, front, 1 - halfWidth, halfWidth - 1, baseZ, baseZ + height + 1, (x, y, z) -> {
            int frontX = front - 1 - (z - baseZ + 1) / 2;
            int backX = back + (z - baseZ) / 3;
            boolean sideWall = y == 1 - halfWidth || y == halfWidth - 2;
            if (x > frontX || x < backX) {
                return null;
            }
            if (z == baseZ + height
                    || (sideWall
                            && (x == frontX
                                    || x == backX
                                    || (x < frontX - 2 && x > backX + 2 && (front - x) % 7 == 0)))) {
                return trim;
            }
            return VoxelBuilder.createUnlitRamp(glass, z == baseZ + 1 || (x + y + z & 7) == 0 ? 1 : 0);
        });
    }

    private void addWheels(int axleX, int inner, int outer) {
        voxels.fillMirroredBoxes(axleX - 2, axleX + 3, inner, outer, 1, 4, rubber);
        voxels.fillMirroredBoxes(axleX - 1, axleX + 2, inner, outer, 0, 5, rubber);
        voxels.fillMirroredBoxes(axleX, axleX + 1, outer - 1, outer, 2, 3, VoxelBuilder.createUnlitRamp(metal, 1));
    }
}
