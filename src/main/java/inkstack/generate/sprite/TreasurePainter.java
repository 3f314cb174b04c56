package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.ROUND;
import static inkstack.generate.sprite.ImplicitShape.above;
import static inkstack.generate.sprite.ImplicitShape.below;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.disc;
import static inkstack.generate.sprite.ImplicitShape.leftOf;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;

import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/** Draws potions, jewelry and chests. */
final class TreasurePainter {
    private TreasurePainter() {}

    static void drawPotion(ItemContext context) {
        SeededRandom random = context.random();
        int neckRadius = random.nextInt(2, 3);
        int lipY = random.nextInt(4, 5);
        DoubleFunction<ImplicitShape> globe = inset -> disc(0, 15.5, 7.4 - inset);
        DoubleFunction<ImplicitShape> cone =
                inset -> polygon(0, 8, neckRadius - inset, 9, 8.4 - inset, 20, 7.6 - inset, 23 - inset, 0, 23 - inset)
                        .mirrorX();
        DoubleFunction<ImplicitShape> jar = inset -> oval(0, 16, 7 - inset, 7 - inset, 4);
        DoubleFunction<ImplicitShape> vial = inset -> oval(0, 15, 4 - inset, 8 - inset, 3.5);
        DoubleFunction<ImplicitShape> heart = inset -> disc(3.8, 13.5, 4.6 - inset)
                .union(polygon(0, 12, 8 - inset, 15.5, 0, 24 - inset * 1.5))
                .mirrorX();
        DoubleFunction<ImplicitShape> flask = random.nextElement(List.of(globe, globe, cone, jar, vial, heart));
        MaterialRamp glass = context.allocator().createLightRamp(0xc0cbdc);
        SpriteComposer composer = context.composer();
        composer.beginLayer("Stopper")
                .addPart(
                        random.nextBoolean(0.65) ? box(-2, lipY - 3, 2, lipY) : disc(0, lipY - 1.5, 2.3),
                        context.wood(),
                        BEVELED);
        composer.beginLayer("Glass")
                .addOutlinedPart(
                        flask.apply(0)
                                .union(box(-neckRadius, lipY, neckRadius, 12))
                                .union(box(-neckRadius - 1, lipY, neckRadius + 1, lipY + 2)),
                        glass,
                        BEVELED);
        int liquidY = random.nextInt(11, 14);
        SpriteComposer.Part liquid = composer.beginLayer("Liquid")
                .addPart(flask.apply(1).intersect(below(liquidY)), context.accent(), ROUND)
                .addMarking(
                        above(liquidY + 1),
                        MaterialRamp.ofSingleIndex(context.accent().light()));
        ImplicitShape bubbles = box(1, 16, 2, 17).union(box(-1, 19, 0, 20));
        liquid.addMarking(
                flask.apply(2)
                        .subtract(flask.apply(3))
                        .intersect(box(-12, liquidY + 1, -1, 18))
                        .union(bubbles),
                context.allocator().createWhiteRamp());
        if (random.nextBoolean(0.35)) {
            composer.beginLayer("Ribbon")
                    .addPart(box(-neckRadius, lipY + 3, neckRadius, lipY + 4), context.accent(), FLAT);
        }
    }

    static void drawRing(ItemContext context) {
        SeededRandom random = context.random();
        SpriteComposer composer = context.composer();
        if (random.nextBoolean(0.5)) {
            composer.beginLayer("Band")
                    .addPart(
                            disc(0, 15, 7.2)
                                    .subtract(disc(0, 15, random.nextDouble(4.2, 5)))
                                    .union(oval(0, 8, 5, 2.6)),
                            context.trim(),
                            BEVELED);
            context.addGemstone(oval(0, 6, random.nextInt(3, 4) + 0.3, 4, random.nextDouble(1.3, 2.6)));
            return;
        }
        composer.beginLayer("Chain")
                .addPart(
                        oval(0, 7, 7, 6).subtract(oval(0, 7, 5.7, 4.8)),
                        MaterialAllocator.darken(context.trim()),
                        FLAT);
        double exponent = random.nextElement(List.of(1.2, 2.0, 2.0));
        composer.beginLayer("Setting").addOutlinedPart(oval(0, 17, 6.2, 6.2, exponent), context.trim(), BEVELED);
        context.addGemstone(oval(0, 17, 3.3, 3.3, exponent));
    }

    static void drawGem(ItemContext context) {
        SeededRandom random = context.random();
        MaterialRamp accent = context.accent();
        MaterialRamp lightRamp = MaterialRamp.ofSingleIndex(accent.light());
        SpriteComposer composer = context.composer().beginLayer("Stone");
        if (random.nextBoolean(0.5)) {
            int halfWidth = random.nextInt(8, 10);
            composer.addPart(
                            polygon(0, 4, halfWidth - 4, 4, halfWidth + 0.4, 9.5, 0, 21.5)
                                    .mirrorX(),
                            accent,
                            FLAT)
                    .addMarking(polygon(0, 21.5, 3.5, 10, 12, 10), MaterialRamp.ofSingleIndex(accent.shadow()))
                    .addMarking(polygon(0, 21.5, -3.5, 10, -12, 10), lightRamp)
                    .addMarking(polygon(-2, 4, 2, 4, 4, 9, -4, 9), lightRamp)
                    .addMarking(box(-12, 9, 12, 10), MaterialRamp.ofSingleIndex(accent.highlight()));
        } else {
            int halfWidth = random.nextInt(5, 7);
            ImplicitShape centerFacet =
                    polygon(0, 6, halfWidth - 3, 9, halfWidth - 3, 15, 0, 18).mirrorX();
            composer.addPart(polygon(0, 1, halfWidth, 7, halfWidth, 17, 0, 23).mirrorX(), accent, FLAT)
                    .addMarking(leftOf(0).intersect(above(16)), lightRamp)
                    .addMarking(below(8).subtract(leftOf(0)), MaterialRamp.ofSingleIndex(accent.shadow()))
                    .addMarking(centerFacet.translate(1, 1), MaterialRamp.ofSingleIndex(accent.deepShadow()))
                    .addMarking(centerFacet, accent);
        }
        composer.beginLayer("Sparkle")
                .stampPattern(
                        -5,
                        5,
                        ".o. ooo .o.",
                        Map.of('o', context.allocator().createWhiteRamp().base()));
    }

    static void drawChest(ItemContext context) {
        SeededRandom random = context.random();
        int halfWidth = random.nextInt(9, 10);
        int strapX = random.nextElement(List.of(halfWidth - 2, halfWidth - 4));
        ImplicitShape box = oval(0, 12, halfWidth, random.nextInt(7, 8), random.nextDouble(3, 6))
                .intersect(above(12))
                .union(box(-halfWidth, 12, halfWidth, 21));
        MaterialRamp boardRamp = random.nextBoolean(0.6) ? context.wood() : context.accent();
        context.composer()
                .beginLayer("Box")
                .addPart(box, boardRamp, ROUND)
                .addMarking(
                        box(-12, 8, 12, 9).union(box(-12, 16, 12, 17)), MaterialRamp.ofSingleIndex(boardRamp.shadow()))
                .addMarking(
                        box(strapX, 0, strapX + 2, 24)
                                .union(box(0, 11, 12, 12))
                                .union(box(0, 20, 12, 21))
                                .mirrorX(),
                        context.trim())
                .addMarking(box(-12, 12, 12, 13), context.allocator().createOutlineRamp());
        context.composer()
                .beginLayer("Lock")
                .addOutlinedPart(oval(0, 13, 2.2, 3, 3), context.trim(), BEVELED)
                .addMarking(box(-1, 12, 1, 14), context.allocator().createOutlineRamp());
    }
}
