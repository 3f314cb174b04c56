package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.ROUND;
import static inkstack.generate.sprite.ImplicitShape.above;
import static inkstack.generate.sprite.ImplicitShape.below;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;

/** Draws one ship on a 32×32 canvas. Each part defines its right half, which is mirrored. */
final class ShipBuilder {
    private enum WingType {
        DELTA,
        SWEPT,
        FORWARD,
        STRAIGHT,
        CRESCENT,
        CROSS,
        SAUCER,
        BOOMS
    }

    private static final int STERN_Y = 26;

    private final SpriteComposer composer;
    private final SeededRandom random;
    private final MaterialAllocator allocator;
    private final MaterialRamp hull;
    private final MaterialRamp plating;
    private final MaterialRamp stripe;
    private final MaterialRamp glass;
    private final WingType wingType;
    private final int hullHalfWidth;
    private final int halfWingspan;

    ShipBuilder(SpriteComposer composer, SeededRandom random, GeneratorPalette palette) {
        this.composer = composer;
        this.random = random;
        int primaryColor = random.nextElement(MaterialAllocator.BRIGHT_COLORS.subList(0, 10));
        allocator = new MaterialAllocator(palette, primaryColor);
        MaterialRamp paintRamp = allocator.createMidtoneRamp(primaryColor);
        MaterialRamp metalRamp = allocator.createLightRamp(random.nextElement(
                List.of(MaterialAllocator.STEEL, MaterialAllocator.STEEL, 0x8b9bb4, MaterialAllocator.CREAM)));
        boolean paintedHull = random.nextBoolean(0.45);
        boolean paintedWings = random.nextBoolean(paintedHull ? 0.4 : 0.7);
        hull = paintedHull ? paintRamp : metalRamp;
        plating = paintedWings ? paintRamp : metalRamp;
        stripe = paintedWings ? metalRamp : paintRamp;
        int glassColor = MaterialAllocator.pickContrastingColor(
                random, List.of(0x0099db, 0x20c8e8, 0xfeae34, 0x63c74d), primaryColor);
        glass = paintedHull ? allocator.createLightRamp(glassColor) : allocator.createMidtoneRamp(glassColor);
        wingType = random.forkInvariant().nextElement(List.of(WingType.values()));
        hullHalfWidth = random.nextInt(3, 4);
        halfWingspan = random.nextInt(12, 15);
    }

    void build() {
        addEngines(random.fork("engines"));
        addWeapons(random.fork("weapons"));
        addWings(random.fork("wings"));
        addFuselage(random.fork("hull"));
    }

    private void addEngines(SeededRandom partRandom) {
        int offset = partRandom.nextElement(List.of(0, hullHalfWidth, hullHalfWidth + 1));
        double length = partRandom.nextDouble(3.5, 5);
        boolean blueExhaust = partRandom.nextBoolean(0.3);
        composer.beginLayer("Exhaust")
                .addPart(
                        oval(offset, STERN_Y + 1, 2.2, length, 1.5)
                                .intersect(below(STERN_Y))
                                .mirrorX(),
                        allocator.createMidtoneRamp(blueExhaust ? 0x0099db : 0xf77622),
                        FLAT)
                .addMarking(
                        box(offset - 1, STERN_Y, offset + 1, STERN_Y + length - 1)
                                .mirrorX(),
                        allocator.createLightRamp(blueExhaust ? 0xc0f8ff : 0xfee761));
        composer.beginLayer("Engines")
                .addOutlinedPart(
                        box(offset - 2, 19, offset + 2, STERN_Y + 1).mirrorX(),
                        allocator.createMidtoneRamp(MaterialAllocator.IRON),
                        BEVELED);
    }

    private void addWeapons(SeededRandom partRandom) {
        int mountX = partRandom.nextInt(hullHalfWidth + 3, 9);
        int muzzleY = partRandom.nextInt(7, 11);
        if (partRandom.nextBoolean(0.65) && wingType != WingType.BOOMS && wingType != WingType.SAUCER) {
            composer.beginLayer("Guns")
                    .addPart(
                            box(mountX, muzzleY, mountX + 1, 20)
                                    .union(box(mountX - 1, muzzleY + 3, mountX + 1, 20))
                                    .mirrorX(),
                            allocator.createLightRamp(0x8b9bb4),
                            BEVELED);
        }
    }

    private void addWings(SeededRandom partRandom) {
        int rootY = partRandom.nextInt(10, 13);
        int tipY = partRandom.nextInt(20, 23);
        composer.beginLayer("Wings");
        if (partRandom.nextBoolean(0.35) && wingType != WingType.SAUCER && wingType != WingType.BOOMS) {
            composer.addPart(
                    polygon(1, 5, hullHalfWidth + 4, 10, hullHalfWidth + 4, 11.5, 1, 11)
                            .mirrorX(),
                    stripe,
                    BEVELED);
        }
        ImplicitShape shape = switch (wingType) {
            case DELTA -> polygon(0, rootY - 5, halfWingspan, tipY, halfWingspan, tipY + 2, 0, 24);
            case SWEPT -> polygon(0, rootY - 1, halfWingspan, tipY - 2, halfWingspan, tipY + 4, 6, 21, 0, 22);
            case FORWARD -> polygon(0, 16, 7, 16, halfWingspan, rootY - 3, halfWingspan, rootY + 3, 8, 24, 0, 24);
            case STRAIGHT -> polygon(0, rootY + 1, halfWingspan, rootY + 4, halfWingspan, rootY + 9, 0, rootY + 11);
            case CRESCENT ->
                tipY % 2 == 0
                        ? oval(0, 13, halfWingspan, 11.5).subtract(oval(0, 7, halfWingspan - 3, 9.5))
                        : oval(0, 22, halfWingspan, 11).subtract(oval(0, 28, halfWingspan - 3, 7.5));
            case CROSS ->
                polygon(
                        0,
                        14,
                        halfWingspan - 1,
                        rootY - 3,
                        halfWingspan - 1,
                        rootY + 1,
                        6,
                        18,
                        halfWingspan,
                        tipY + 1,
                        halfWingspan,
                        tipY + 5,
                        0,
                        22);
            case SAUCER -> oval(0, 16, halfWingspan - 2, 9.5, rootY % 2 == 0 ? 2 : 1.5);
            case BOOMS ->
                polygon(0, rootY + 2, halfWingspan - 4, rootY + 4, halfWingspan - 4, rootY + 10, 0, rootY + 10);
        };
        int stripeX = partRandom.nextInt(7, halfWingspan - 4);
        ImplicitShape marking = partRandom.nextElement(List.of(
                box(stripeX, 0, stripeX + 2, 32),
                shape.subtract(shape.translate(0, 2.2)),
                box(halfWingspan - 3, 0, 16, 32),
                shape.subtract(shape.translate(0, -2.2))));
        composer.addOutlinedPart(shape.mirrorX(), plating, wingType == WingType.SAUCER ? ROUND : BEVELED)
                .addMarking(
                        (wingType == WingType.SAUCER
                                        ? oval(0, 16, halfWingspan - 4.5, 7)
                                                .subtract(oval(0, 16, halfWingspan - 6, 5.5))
                                        : marking)
                                .mirrorX(),
                        stripe);
        int frontY = partRandom.nextInt(4, 9);
        boolean hasPods = partRandom.nextBoolean(0.5);
        if (wingType == WingType.BOOMS) {
            addPod(halfWingspan - 4, frontY, 26, 2.4);
        } else if (hasPods && (wingType == WingType.DELTA || wingType == WingType.SWEPT)) {
            addPod(halfWingspan - 1, tipY - 7, tipY + 4, 1.3);
        } else if (wingType == WingType.STRAIGHT) {
            addPod(halfWingspan - 2, rootY - 2, rootY + 12, hasPods ? 2.2 : 1.3);
        }
    }

    private void addPod(int x, int frontY, int backY, double radius) {
        composer.addOutlinedPart(
                        oval(x, (frontY + backY) / 2.0, radius, (backY - frontY) / 2.0, 2.6)
                                .mirrorX(),
                        hull,
                        ROUND)
                .addMarking(above(frontY + 3), hull.equals(plating) ? stripe : plating);
    }

    private void addFuselage(SeededRandom partRandom) {
        int noseY = wingType == WingType.SAUCER || wingType == WingType.BOOMS
                ? partRandom.nextInt(5, 8)
                : partRandom.nextInt(1, 4);
        ImplicitShape needle = polygon(
                0, noseY - 1, 1.2, noseY, hullHalfWidth, noseY + 10, hullHalfWidth, 22, hullHalfWidth - 1, 25, 0, 25);
        ImplicitShape bullet = oval(0, noseY + 10, hullHalfWidth, 10).union(oval(0, 19, hullHalfWidth, 6, 4));
        ImplicitShape wedge = polygon(0, noseY, 2, noseY, hullHalfWidth + 2, 20, hullHalfWidth, 25, 0, 25);
        ImplicitShape bulb = oval(0, noseY + 7, hullHalfWidth + 1, 6.5).union(box(0, noseY + 8, hullHalfWidth - 1, 25));
        ImplicitShape forked = polygon(
                0,
                noseY + 5,
                1,
                noseY + 5,
                1,
                noseY,
                3,
                noseY,
                hullHalfWidth + 1,
                noseY + 8,
                hullHalfWidth + 1,
                21,
                hullHalfWidth - 1,
                25,
                0,
                25);
        ImplicitShape body = partRandom.nextElement(List.of(needle, needle, bullet, wedge, bulb, forked));
        ImplicitShape marking = partRandom.nextElement(List.of(
                above(noseY + 4),
                box(0, 18, 1, 25),
                box(0, 20, 8, 22),
                above(noseY + 3).union(box(0, 19, 1, 25))));
        composer.beginLayer("Hull")
                .addOutlinedPart(body.mirrorX(), hull, ROUND)
                .addMarking(marking.mirrorX(), hull.equals(plating) ? stripe : plating);
        int cockpitY = noseY + (body.equals(bulb) ? 7 : partRandom.nextInt(9, 11));
        composer.beginLayer("Cockpit")
                .addOutlinedPart(oval(0, cockpitY, 2.1, partRandom.nextDouble(2.6, 3.8), 2.2), glass, ROUND)
                .addMarking(box(-1, cockpitY - 2, 0, cockpitY), allocator.createWhiteRamp());
    }
}
