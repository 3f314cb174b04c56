package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.raster.Rect;
import java.util.List;

/** Builds a voxel building: a cottage with an optional wing and chimney, a shop with an awning, or a tower. */
final class HouseGrammar {
    private static final int STOREY_HEIGHT = 7;

    private enum WallStyle {
        TIMBERED,
        PLASTERED,
        BRICK,
        LOGS
    }

    private final SeededRandom random;
    private final GeneratorPalette palette;
    private final VoxelBuilder voxels = new VoxelBuilder();
    private final WallStyle wallStyle;
    private final MaterialRamp wall;
    private final MaterialRamp roof;
    private final MaterialRamp wood;
    private final MaterialRamp stone;
    private final MaterialRamp glass;

    private HouseGrammar(SeededRandom random, GeneratorPalette palette) {
        this.random = random;
        this.palette = palette;
        wallStyle = random.nextElement(List.of(WallStyle.values()));
        wall = palette.createRampForColor(random.nextElement(
                switch (wallStyle) {
                    case TIMBERED -> List.of(0xead4aa);
                    case PLASTERED -> List.of(0xead4aa, 0xe8b796, 0xc0cbdc);
                    case BRICK -> List.of(0xc0cbdc, 0xe4a672);
                    case LOGS -> List.of(0xc28569);
                }));
        roof = palette.createRampForColor(
                random.nextElement(List.of(0xbe4a2f, 0xe43b44, 0x5a6988, 0x0099db, 0x3e8948, 0xa22633, 0xb55088)));
        wood = palette.createRampForColor(0x733e39);
        stone = palette.createRampForColor(0x8b9bb4);
        glass = palette.createRampForColor(random.nextElement(List.of(0x124e89, 0x124e89, 0xfeae34)));
    }

    static VoxelBuilder build(SeededRandom random, GeneratorPalette palette) {
        HouseGrammar house = new HouseGrammar(random, palette);
        random.forkInvariant()
                .nextElement(List.<Runnable>of(
                        house::buildCottage,
                        house::buildCottage,
                        house::buildCottage,
                        house::buildCottage,
                        house::buildShop,
                        house::buildTower))
                .run();
        return house.voxels;
    }

    private void buildCottage() {
        int halfLength = random.nextInt(8, 11);
        int halfDepth = random.nextInt(6, 7);
        int eavesHeight = 3 + STOREY_HEIGHT * random.nextInt(1, 2);
        boolean hipped = random.nextBoolean(0.3);
        int wingDepth = random.nextBoolean(0.55) ? random.nextInt(2, 4) : 0;
        int doorX = random.nextInt(-1, 1) * (halfLength - 6);
        addWalls(Rect.ofEdges(-halfLength, -halfDepth, halfLength, halfDepth), eavesHeight);
        addRoof(Rect.ofEdges(-halfLength, -halfDepth, halfLength, halfDepth), eavesHeight, true, hipped);
        if (wingDepth > 0) {
            Rect wingBounds = Rect.ofEdges(doorX - 5, 0, doorX + 5, halfDepth + wingDepth);
            addWalls(wingBounds, eavesHeight);
            addRoof(wingBounds, eavesHeight, false, false);
        }
        addDoor(doorX, halfDepth + wingDepth);
        if (random.nextBoolean(0.8)) {
            int x = doorX > 0 ? 3 - halfLength : halfLength - 6;
            voxels.fillBox(x, x + 3, -4, -1, eavesHeight, eavesHeight + halfDepth + 3, stone);
            voxels.fillBox(
                    x + 1,
                    x + 2,
                    -3,
                    -2,
                    eavesHeight + halfDepth + 2,
                    eavesHeight + halfDepth + 3,
                    MaterialRamp.ofSingleIndex(palette.getOutlineIndex()));
        }
    }

    private void buildShop() {
        int halfLength = random.nextInt(8, 11);
        int halfDepth = random.nextInt(6, 8);
        int top = 3 + STOREY_HEIGHT * random.nextInt(2, 3);
        Rect footprint = Rect.ofEdges(-halfLength, -halfDepth, halfLength, halfDepth);
        addWalls(footprint, top);
        addDoor(0, halfDepth);
        voxels.fill(
                -halfLength - 1,
                halfLength + 1,
                -halfDepth - 1,
                halfDepth + 1,
                top - 1,
                top + 1,
                (x, y, z) -> !footprint.grow(-1).contains(x, y)
                        ? roof
                        : z < top ? VoxelBuilder.createUnlitRamp(stone, -1) : null);
        voxels.fillBox(2 - halfLength, 7 - halfLength, 3 - halfDepth, 7 - halfDepth, top, top + 3, stone);
        MaterialRamp awningRamp = MaterialRamp.ofSingleIndex(palette.getLightestIndex());
        for (int offset = 0; offset < 4; offset++) {
            voxels.fill(
                    1 - halfLength,
                    halfLength - 1,
                    halfDepth + offset,
                    halfDepth + offset + 1,
                    STOREY_HEIGHT + 3 - offset / 2,
                    STOREY_HEIGHT + 4 - offset / 2 + offset % 2,
                    (x, _, _) -> (x & 2) == 0 ? awningRamp : VoxelBuilder.createUnlitRamp(roof, 0));
        }
    }

    private void buildTower() {
        int radius = random.nextInt(6, 7);
        int height = random.nextInt(15, 21);
        boolean pointed = random.nextBoolean(0.6);
        MaterialRamp masonry = wallStyle == WallStyle.PLASTERED ? wall : stone;
        for (int level = 0; level < height; level++) {
            int z = level;
            voxels.fillDisc(0, 0, z, radius + (z < 2 ? 0.8 : 0.2), (x, y, _) -> {
                boolean slit = z > height - 8 && z < height - 3 && Math.min(Math.abs(x), Math.abs(y)) * radius < 1;
                boolean dark = z % 3 == 0 && StrictMath.sin(7 * StrictMath.atan2(y, x) + z) > 0;
                return slit
                        ? VoxelBuilder.createUnlitRamp(glass, 0)
                        : VoxelBuilder.createUnlitRamp(masonry, dark || z < 2 || z == height - 1 ? -1 : 0);
            });
        }
        addDoor(0, radius);
        for (int heightOffset = 0; heightOffset < (pointed ? 13 : 5); heightOffset++) {
            int z = heightOffset;
            voxels.fillDisc(0, 0, height + z, pointed ? (radius + 2.2) * (1 - z / 13.5) : radius + 1.5, (x, y, _) -> {
                if (pointed) {
                    return VoxelBuilder.createUnlitRamp(roof, z % 3 == 0 ? -1 : x + y < -0.5 ? 1 : 0);
                }
                if (x * x + y * y < 0.55) {
                    return z == 0 ? VoxelBuilder.createUnlitRamp(wood, 0) : null;
                }
                return z < 3 || StrictMath.sin(8 * StrictMath.atan2(y, x)) > 0 ? masonry : null;
            });
        }
        if (!pointed) {
            voxels.fillBox(0, 1, 0, 1, height, height + 14, wood);
            voxels.fillBox(1, 7, 0, 2, height + 10, height + 14, roof);
        }
    }

    private void addWalls(Rect footprint, int height) {
        voxels.fill(footprint.x(), footprint.getRight(), footprint.y(), footprint.getBottom(), 0, height, (x, y, z) -> {
            boolean endWall = x == footprint.x() || x == footprint.getRight() - 1;
            boolean sideWall = y == footprint.y() || y == footprint.getBottom() - 1;
            if (z < 1) {
                return stone;
            }
            if (endWall && sideWall) {
                return wallStyle == WallStyle.TIMBERED || wallStyle == WallStyle.LOGS ? wood : wall;
            }
            int level = (z - 1) % STOREY_HEIGHT;
            int wallOffset = endWall ? y - footprint.y() : x - footprint.x();
            if ((endWall || sideWall)
                    && z < height - 2
                    && level >= 1
                    && level <= 4
                    && isWindow(wallOffset, endWall ? footprint.height() : footprint.width())) {
                return level == 1 ? wood : VoxelBuilder.createUnlitRamp(glass, level == 2 ? 1 : 0);
            }
            boolean mortarLine = wallStyle == WallStyle.LOGS
                    ? z % 2 == 0
                    : wallStyle == WallStyle.BRICK && z % 2 == 0 && (wallOffset + z * 3 / 2) % 6 < 2;
            return wallStyle == WallStyle.TIMBERED && level == STOREY_HEIGHT - 1
                    ? wood
                    : mortarLine ? palette.createRampForIndex(wall.shadow()) : wall;
        });
    }

    /** Windows are 3 voxels wide, in bays of 6 that are centered on the wall. */
    private static boolean isWindow(int wallOffset, int length) {
        int bayCount = (length - 1) / 6;
        int offset = wallOffset - (length - (bayCount * 6 - 3)) / 2;
        return offset >= 0 && offset < bayCount * 6 && offset % 6 < 3;
    }

    /** Adds a 45° roof. A roof whose ridge is along y belongs to a wing, and ends inside the main roof. */
    private void addRoof(Rect footprint, int eavesHeight, boolean ridgeAlongX, boolean hipped) {
        Rect roofBounds = footprint.grow(1);
        int ridgeHeight = (ridgeAlongX ? roofBounds.height() : roofBounds.width()) / 2 - 1;
        voxels.fill(
                roofBounds.x(),
                roofBounds.getRight(),
                roofBounds.y(),
                roofBounds.getBottom(),
                eavesHeight - 1,
                eavesHeight + ridgeHeight + 1,
                (x, y, z) -> {
                    int endDistance = Math.min(x - roofBounds.x(), roofBounds.getRight() - 1 - x);
                    int sideDistance = Math.min(y - roofBounds.y(), roofBounds.getBottom() - 1 - y);
                    int heightOffset =
                            hipped ? Math.min(endDistance, sideDistance) : ridgeAlongX ? sideDistance : endDistance;
                    int depthBelowSurface = eavesHeight + heightOffset - z;
                    if (depthBelowSurface < 0 || (!ridgeAlongX && z >= eavesHeight && voxels.isSolid(x, y, z))) {
                        return null;
                    }
                    if (depthBelowSurface > 1) {
                        return footprint.contains(x, y) ? wall : null;
                    }
                    boolean gableEdge = !hipped && (ridgeAlongX ? endDistance : roofBounds.getBottom() - 1 - y) == 0;
                    boolean facesEnd = hipped ? endDistance < sideDistance : !ridgeAlongX;
                    int rowShade = heightOffset % 3 == 1 ? -1 : 0;
                    return VoxelBuilder.createUnlitRamp(
                            roof,
                            depthBelowSurface == 1 && (gableEdge || heightOffset == 0)
                                    ? -2
                                    : gableEdge
                                                    || heightOffset == ridgeHeight
                                                    || (hipped && endDistance == sideDistance)
                                            ? 1
                                            : facesEnd ? -1 : rowShade);
                });
    }

    /** Adds a door to the wall whose exclusive y bound is {@code frontY}. */
    private void addDoor(int centerX, int frontY) {
        voxels.fillBox(
                centerX - 4, centerX + 4, frontY - 1, frontY, 1, 6, wallStyle == WallStyle.PLASTERED ? wall : stone);
        voxels.fillBox(centerX - 2, centerX + 2, frontY - 2, frontY, 1, 7, VoxelBuilder.createUnlitRamp(wood, 0));
        voxels.fillBox(
                centerX + 1,
                centerX + 2,
                frontY - 1,
                frontY,
                3,
                4,
                MaterialRamp.ofSingleIndex(palette.findNearestIndex(0xfeae34)));
        voxels.fillBox(centerX - 3, centerX + 3, frontY, frontY + 2, 0, 1, stone);
    }
}
