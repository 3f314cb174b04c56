package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.GLOSSY;
import static inkstack.generate.postprocess.ShadingMode.ROUND;
import static inkstack.generate.sprite.ImplicitShape.below;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.disc;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;
import static inkstack.generate.sprite.ImplicitShape.taperedLine;

import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;
import java.util.function.DoubleFunction;

/** Draws shields, helmets, books and keys. */
final class EquipmentPainter {
    private static final List<ImplicitShape> EMBLEMS = List.of(
            box(-1, -4, 1, 4).union(box(-3, -2, 3, 0)),
            oval(0, 0, 3.6, 4.6, 1),
            disc(0, 0, 3.7).subtract(disc(1.8, -1, 2.9)),
            disc(1.7, -1.3, 2).union(polygon(0, -1, 3.6, -0.6, 0, 3.8)).mirrorX(),
            polygon(0, -4.5, 3, -4.5, 1, -1, 3.5, -1, -2, 5, -0.5, 1, -3, 1),
            oval(0, 0, 5, 5, 0.75));

    private EquipmentPainter() {}

    static void drawShield(ItemContext context) {
        SeededRandom random = context.random();
        int halfWidth = random.nextInt(8, 9);
        DoubleFunction<ImplicitShape> heater = inset -> oval(0, 10, halfWidth - inset, 13 - inset * 1.2, 1.8)
                .intersect(below(10))
                .union(box(inset - halfWidth, 2 + inset, halfWidth - inset, 10));
        DoubleFunction<ImplicitShape> round = inset -> disc(0, 12, halfWidth + 1.2 - inset);
        DoubleFunction<ImplicitShape> kite = inset -> polygon(
                        0, 1 + inset, halfWidth - inset, 4 + inset * 0.7, halfWidth - inset, 13, 0, 23.5 - inset * 1.5)
                .mirrorX();
        DoubleFunction<ImplicitShape> tower = inset -> oval(0, 12, halfWidth - 1 - inset, 10 - inset, 4);
        DoubleFunction<ImplicitShape> outline = random.nextElement(List.of(heater, heater, round, kite, tower));
        context.composer()
                .beginLayer("Rim")
                .addPart(outline.apply(0), random.nextBoolean(0.5) ? context.trim() : context.metal(), BEVELED);
        SpriteComposer.Part field =
                context.composer().beginLayer("Field").addPart(outline.apply(2), context.accent(), ROUND);
        ImplicitShape quarters = (x, y) -> (x < 0) == (y < 11);
        ImplicitShape chevron = (x, y) -> Math.abs(y - Math.abs(x) - 9) < 2;
        ImplicitShape division = random.nextElement(List.of(
                quarters,
                chevron,
                box(-1, 0, 1, 24).union(box(-12, 9, 12, 11)),
                box(-2.5, -30, 2.5, 30).rotateDiagonal(11)));
        ImplicitShape emblem = random.nextElement(EMBLEMS).translate(0, 11);
        field.addMarking(
                random.nextBoolean(0.4) ? division : emblem,
                context.allocator().createLightRamp(random.nextBoolean(0.5) ? MaterialAllocator.CREAM : 0xfee761));
    }

    static void drawHelmet(ItemContext context) {
        SeededRandom random = context.random();
        SpriteComposer composer = context.composer().beginLayer("Crest");
        if (random.nextBoolean(0.5)) {
            composer.addPart(
                    taperedLine(2, 0.6, 6, 11, 9.2, 8, 9, 3).mirrorX(),
                    context.allocator().createLightRamp(MaterialAllocator.CREAM),
                    ROUND);
        } else {
            composer.addPart(taperedLine(1.6, 2, 0, 7, 1, 3.5, 5, 3, 8, 6), context.accent(), ROUND);
        }
        ImplicitShape shell = oval(0, 13, 7, 7, random.nextDouble(2, 3))
                .union(polygon(0, 13, 7, 13, 7, 20, 3, 22, 0, 22).mirrorX());
        ImplicitShape opening = random.nextElement(List.of(
                box(0, 13, 5, 15).union(box(0, 13, 1, 22)),
                box(1, 13, 5, 15).union(box(1, 13, 3, 22)).union(box(0, 18, 3, 22)),
                box(0, 13, 5, 15).union(box(1, 17, 2, 20)).union(box(3, 17, 4, 19))));
        composer.beginLayer("Shell")
                .addOutlinedPart(shell, context.metal(), GLOSSY)
                .addMarking(box(-8, 10, 8, 12), random.nextBoolean(0.5) ? context.trim() : context.accent())
                .addMarking(opening.mirrorX(), context.allocator().createOutlineRamp());
    }

    static void drawBook(ItemContext context) {
        SeededRandom random = context.random();
        SpriteComposer composer = context.composer().beginLayer("Pages");
        composer.addPart(oval(0, 19, 8, 3, 6), MaterialAllocator.darken(context.accent()), FLAT)
                .addMarking(box(-6, 18, 8, 21), context.allocator().createLightRamp(MaterialAllocator.CREAM));
        SpriteComposer.Part cover = composer.beginLayer("Cover")
                .addOutlinedPart(oval(0, 10, 8, 8, 9), context.accent(), BEVELED)
                .addMarking(
                        box(-6, 0, -5, 24),
                        MaterialRamp.ofSingleIndex(context.accent().deepShadow()));
        cover.addMarking(random.nextElement(EMBLEMS).translate(1, 10), context.trim());
        cover.addMarking(
                random.nextElement(List.of(
                        oval(8, 2, 4, 4, 1).union(oval(8, 18, 4, 4, 1)),
                        box(6, 9, 8, 12),
                        box(-8, 5, -6, 6).union(box(-8, 14, -6, 15)))),
                context.trim());
        if (random.nextBoolean(0.5)) {
            composer.addPart(box(2, 19, 4, 23), context.allocator().createMidtoneRamp(0xe43b44), FLAT);
        }
    }

    static void drawKey(ItemContext context) {
        SeededRandom random = context.random();
        ImplicitShape bow = random.nextElement(List.of(
                disc(0, 6, 5.1),
                oval(0, 6.5, 6.6, 6, 1.2),
                disc(0, 4, 3.2).union(disc(3.2, 7.5, 3.2)).mirrorX(),
                oval(0, 6, 5, 4.2, 4)));
        ImplicitShape teeth = random.nextElement(List.of(
                box(0, 17, 5, 19).union(box(0, 20, 5, 22)),
                box(0, 17, 5, 22).subtract(box(3, 19, 5, 20)),
                box(0, 17, 4, 19).union(box(0, 21, 6, 23))));
        ImplicitShape key =
                bow.union(box(-1, 9, 1, 23)).union(box(-2, 13, 2, 14)).union(teeth);
        boolean hasGemstone = random.nextBoolean(0.5);
        context.composer()
                .beginLayer("Key")
                .addPart(hasGemstone ? key : key.subtract(disc(0, 6, 2.2)), context.trim(), BEVELED);
        if (hasGemstone) {
            context.addGemstone(disc(0, 6, 2.2));
        }
    }
}
