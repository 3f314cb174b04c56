package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.GLOSSY;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.disc;
import static inkstack.generate.sprite.ImplicitShape.leftOf;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;
import static inkstack.generate.sprite.ImplicitShape.taperedLine;

import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;

/**
 * Draws weapons along the diagonal from bottom left to top right. In a weapon's coordinates, y is -21 at the handle end
 * and 21 at the tip.
 */
final class WeaponPainter {
    private WeaponPainter() {}

    static void drawSword(ItemContext context) {
        SeededRandom random = context.random();
        int tipY = random.nextElement(List.of(21, 21, 19, 14));
        int pommelY = tipY < 19 ? -14 : -18;
        int guardY = pommelY + 9;
        double halfWidth = random.nextElement(List.of(1.5, 2.5, 2.5, 3.5));
        ImplicitShape straight = polygon(0, tipY + 1, halfWidth, tipY - halfWidth + 0.6, halfWidth, guardY, 0, guardY)
                .union(box(0, guardY, 0, tipY))
                .mirrorX();
        ImplicitShape leaf = oval(0, (tipY + guardY) / 2.0 + 1, halfWidth + 1.4, (tipY - guardY) / 2.0, 1.7)
                .union(box(-1.5, guardY, 1.5, tipY - 4));
        ImplicitShape saber =
                polygon(-1.5, guardY, -1.5, tipY - 10, -3.5, tipY - 3, 0.5, tipY - 3, 4.5, tipY - 10, 2.5, guardY);
        ImplicitShape barbed = straight.union(polygon(0, guardY + 3, halfWidth + 3, guardY + 5, 0, guardY + 12)
                .mirrorX());
        SpriteComposer.Part blade = context.composer()
                .beginLayer("Blade")
                .addPart(
                        rotateToDiagonal(random.nextElement(List.of(straight, straight, leaf, saber, barbed))),
                        context.metal(),
                        FLAT);
        blade.addMarking(
                        rotateToDiagonal(leftOf(-0.5)),
                        MaterialRamp.ofSingleIndex(context.metal().light()))
                .addMarking(
                        rotateToDiagonal(box(0.5, -30, 30, 30)),
                        MaterialRamp.ofSingleIndex(context.metal().shadow()));
        if (random.nextBoolean(0.35) && halfWidth > 2) {
            blade.addMarking(rotateToDiagonal(box(-0.5, guardY, 0.5, tipY - 8)), context.accent());
        }
        context.composer()
                .beginLayer("Hilt")
                .addPart(
                        rotateToDiagonal(box(-1.5, pommelY, 1.5, guardY)),
                        random.nextBoolean(0.5) ? context.wood() : context.accent(),
                        BEVELED);
        double extent = halfWidth + random.nextInt(3, 4);
        ImplicitShape bar = box(0, guardY - 1.5, extent, guardY + 1.5);
        ImplicitShape horns = taperedLine(1.8, 1.2, 0, guardY - 0.5, extent - 1.5, guardY, extent + 0.5, guardY + 3.5);
        ImplicitShape ballEndedBar = bar.union(disc(extent, guardY, 2.3));
        context.composer()
                .addOutlinedPart(
                        rotateToDiagonal(random.nextElement(List.of(bar, horns, ballEndedBar))
                                .mirrorX()),
                        context.trim(),
                        BEVELED);
        context.composer().addPart(rotateToDiagonal(disc(0, pommelY, 2.5)), context.trim(), BEVELED);
        if (random.nextBoolean(0.5)) {
            context.composer()
                    .beginLayer("Stone")
                    .addPart(rotateToDiagonal(disc(0, guardY, 1.6)), context.accent(), BEVELED);
        }
    }

    static void drawAxe(ItemContext context) {
        SeededRandom random = context.random();
        double extent = random.nextInt(10, 12);
        ImplicitShape blade = random.nextElement(List.of(
                        oval(3, 7, extent - 2, 10).subtract(disc(1, 16, 5.2)).subtract(disc(1, -2, 5.2)),
                        polygon(0, 10.5, 4, 10.5, extent - 1, 13, extent, 6, extent - 2, -2, 5, 4.5, 0, 4.5)))
                .subtract(leftOf(0));
        ImplicitShape back = random.nextElement(
                List.of(blade.mirrorX(), blade.mirrorX(), box(-4.5, 4.5, 0, 9.5), polygon(0, 2.5, -8.5, 7, 0, 11.5)));
        ImplicitShape head = blade.union(back);
        drawShaft(context, 15);
        context.composer()
                .beginLayer("Head")
                .addOutlinedPart(rotateToDiagonal(head), context.metal(), FLAT)
                .addMarking(
                        rotateToDiagonal(box(-extent + 3.5, -30, extent - 3.5, 30)),
                        MaterialRamp.ofSingleIndex(context.metal().shadow()))
                .addMarking(rotateToDiagonal(box(-1.5, -30, 1.5, 30)), context.trim());
    }

    static void drawMace(ItemContext context) {
        SeededRandom random = context.random();
        drawShaft(context, 14);
        context.composer().beginLayer("Head");
        if (random.nextBoolean(0.5)) {
            double extent = random.nextInt(7, 9) + 0.5;
            context.composer()
                    .addOutlinedPart(rotateToDiagonal(box(-extent, 3.5, extent, 12.5)), context.metal(), BEVELED)
                    .addMarking(
                            rotateToDiagonal(box(extent - 4, 0, extent - 2, 20).mirrorX()), context.accent());
            return;
        }
        ImplicitShape spikes = oval(4.5, 7.5, 7, 2.9, 1)
                .union(oval(4.5, 7.5, 2.9, 7, 1))
                .union(rotateToDiagonal(oval(0, 9, 9, 3.2, 1).union(oval(0, 9, 3.2, 9, 1))));
        context.composer().addPart(spikes, context.trim(), FLAT);
        context.composer()
                .addPart(
                        disc(4.5, 7.5, random.nextDouble(3.2, 3.9)),
                        random.nextBoolean(0.5) ? context.metal() : context.accent(),
                        GLOSSY);
    }

    static void drawStaff(ItemContext context) {
        SeededRandom random = context.random();
        drawShaft(context, 8);
        ImplicitShape fork = disc(0, 11, 7.4).subtract(disc(0, 13, 5.6));
        ImplicitShape wings = polygon(0, 2, 9, 7, 8, 12, 0, 8).mirrorX();
        ImplicitShape collar = box(-3.5, 3.5, 3.5, 7.5);
        context.composer()
                .beginLayer("Head")
                .addPart(rotateToDiagonal(random.nextElement(List.of(fork, wings, collar))), context.trim(), BEVELED);
        context.addGemstone(random.nextBoolean(0.6) ? disc(6, 6, 3.3) : rotateToDiagonal(oval(0, 13, 4.6, 8.2, 1.2)));
    }

    static void drawBow(ItemContext context) {
        SeededRandom random = context.random();
        ImplicitShape stave = random.nextBoolean(0.5)
                ? taperedLine(2.2, 1.2, 0, 6, 7, 5, 13, 1, 17, -4)
                : taperedLine(2.2, 1.2, 0, 5, 7, 6, 12, 1, 14, -3, 18, -2);
        context.composer()
                .beginLayer("String")
                .addPart(
                        rotateToDiagonal(box(-15, -3.5, 15, -2.5)),
                        context.allocator().createLightRamp(MaterialAllocator.CREAM),
                        FLAT);
        context.composer()
                .beginLayer("Stave")
                .addPart(
                        rotateToDiagonal(stave.mirrorX()),
                        random.nextBoolean(0.6) ? context.wood() : context.accent(),
                        BEVELED)
                .addMarking(rotateToDiagonal(box(13, -30, 30, 30).mirrorX()), context.trim());
        context.composer()
                .beginLayer("Arrow")
                .addPart(
                        rotateToDiagonal(box(-0.5, -13, 0.5, 12)),
                        context.allocator().createLightRamp(MaterialAllocator.CREAM),
                        FLAT);
        context.composer().addPart(rotateToDiagonal(polygon(-4, 11.5, 0, 18, 4, 11.5)), context.metal(), BEVELED);
        context.composer()
                .addPart(
                        rotateToDiagonal(
                                polygon(0, -7, 2.6, -10, 2.6, -15, 0, -12).mirrorX()),
                        context.accent(),
                        FLAT);
    }

    private static void drawShaft(ItemContext context, int top) {
        SeededRandom random = context.random();
        SpriteComposer.Part shaft = context.composer()
                .beginLayer("Haft")
                .addPart(rotateToDiagonal(box(-1.5, -18, 1.5, top)), context.wood(), BEVELED);
        if (random.nextBoolean(0.6)) {
            shaft.addMarking(rotateToDiagonal(box(-2, -13.5, 2, -7.5)), context.accent());
        }
        context.composer()
                .addPart(rotateToDiagonal(disc(0, -18, random.nextBoolean(0.5) ? 2.5 : 1.6)), context.trim(), BEVELED);
    }

    private static ImplicitShape rotateToDiagonal(ImplicitShape shape) {
        return shape.rotateDiagonal(ItemGenerator.SIZE / 2.0);
    }
}
