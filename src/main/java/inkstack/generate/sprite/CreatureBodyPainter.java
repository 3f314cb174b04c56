package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.GLOSSY;
import static inkstack.generate.postprocess.ShadingMode.ROUND;
import static inkstack.generate.sprite.ImplicitShape.above;
import static inkstack.generate.sprite.ImplicitShape.below;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.disc;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;
import static inkstack.generate.sprite.ImplicitShape.taperedLine;

import inkstack.generate.SeededRandom;
import java.util.List;
import java.util.stream.Stream;

/** Draws creature bodies on a 24×24 canvas. */
record CreatureBodyPainter(
        SpriteComposer composer, CreatureMaterials materials, SeededRandom random, HeadAttachment headAttachment) {
    enum BodyPlan {
        BIPED,
        BALL,
        BEAST,
        SLIME,
        GHOST,
        SQUID,
        BAT,
        CRAB,
        BIRD,
        MUSHROOM
    }

    /** Plans with more variety are repeated, which increases their probability. */
    static final List<BodyPlan> WEIGHTED_PLANS = Stream.concat(
                    Stream.of(BodyPlan.values()),
                    Stream.of(BodyPlan.BIPED, BodyPlan.BIPED, BodyPlan.BALL, BodyPlan.BEAST))
            .toList();

    private static final int GROUND_Y = 23;

    /** Draws everything except the face, and returns the bounds in which to draw the face. */
    HeadBounds drawBody(BodyPlan plan) {
        return switch (plan) {
            case BIPED -> drawBiped();
            case BALL -> drawBall();
            case BEAST -> drawBeast();
            case SLIME -> drawSlime();
            case GHOST -> drawGhost();
            case SQUID -> drawSquid();
            case BAT -> drawBat();
            case CRAB -> drawCrab();
            case BIRD -> drawBird();
            case MUSHROOM -> drawMushroom();
        };
    }

    private HeadBounds drawBiped() {
        HeadBounds head = new HeadBounds(0, 10, random.nextInt(6, 8), 5);
        int torsoRadius = random.nextInt(4, 5);
        boolean hasClothing = random.nextBoolean(0.5);
        double handY = random.nextElement(List.of(19.0, 19.0, 17.0, 14.5));
        boolean hasTail = random.nextBoolean(0.4);
        if (hasTail) {
            composer.beginLayer("Tail")
                    .addPart(
                            taperedLine(1.4, 0.8, 3, 20.5, 8, 21, 10, 18),
                            MaterialAllocator.darken(materials.skin()),
                            FLAT);
        }
        composer.beginLayer("Limbs")
                .addPart(box(1, 19, 4, GROUND_Y).union(box(1, 22, 5, GROUND_Y)).mirrorX(), materials.skin(), ROUND);
        composer.addPart(
                taperedLine(1.2, 1.6, torsoRadius - 1, 16.5, torsoRadius + (handY < 18 ? 4 : 2.5), handY)
                        .mirrorX(),
                materials.skin(),
                ROUND);
        ImplicitShape torso = oval(0, 17, torsoRadius, 4, 3.5);
        if (hasClothing) {
            composer.beginLayer("Body")
                    .addPart(torso, materials.trim(), ROUND)
                    .addMarking(
                            box(-6, 19, 6, 20).subtract(box(-1, 19, 1, 20)),
                            materials.allocator().createOutlineRamp());
        } else {
            composer.beginLayer("Body")
                    .addPart(torso, materials.skin(), ROUND)
                    .addMarking(oval(0, 18, torsoRadius - 1.8, 2.6), materials.belly());
        }
        return drawHead(head, head.toShape(random.nextDouble(2.2, 3.4)), "Head");
    }

    private HeadBounds drawBall() {
        HeadBounds head = new HeadBounds(0, 13, random.nextInt(7, 8), random.nextInt(7, 8));
        composer.beginLayer("Limbs")
                .addPart(
                        oval(4.5, 22, 3, 2.2).mirrorX(),
                        random.nextBoolean(0.6) ? materials.trim() : materials.skin(),
                        ROUND);
        composer.addPart(
                taperedLine(
                                1.6,
                                1.6,
                                head.radiusX() - 1,
                                15,
                                head.radiusX() + 1.5,
                                random.nextElement(List.of(11.5, 17.5, 17.5)))
                        .mirrorX(),
                materials.skin(),
                ROUND);
        return drawHead(head, head.toShape(random.nextDouble(2, 2.8)), "Body");
    }

    private HeadBounds drawBeast() {
        HeadBounds head = new HeadBounds(-4, random.nextInt(10, 11), 6, 5);
        int backY = random.nextInt(13, 14);
        ImplicitShape tail = random.nextElement(List.of(
                taperedLine(1, 1, 7, 16, 9.8, 13, 9, 9),
                taperedLine(1.2, 2.3, 7, 16, 8.6, 10.5),
                disc(9, 14, 2),
                taperedLine(2, 0.6, 6, 17, 9.5, 14.5, 10.5, 10)));
        composer.beginLayer("Tail")
                .addPart(tail, materials.skin(), ROUND)
                .addMarking(above(11), random.nextBoolean(0.5) ? materials.belly() : materials.skin());
        if (random.nextBoolean(0.35)) {
            composer.addPart(
                    polygon(1, 16, 3.5, backY - 3.5, 5, backY, 6.5, backY - 2.5, 8, 17), materials.trim(), FLAT);
        }
        ImplicitShape legs = box(-5, 17, -2, GROUND_Y).union(box(5, 17, 8, GROUND_Y));
        composer.beginLayer("Body")
                .addPart(box(-1, 18, 1, 22).union(box(2, 18, 4, 22)), MaterialAllocator.darken(materials.skin()), FLAT);
        SpriteComposer.Part body = composer.addOutlinedPart(
                oval(1.5, (backY + 20) / 2.0, 7, (20 - backY) / 2.0, 3).union(legs), materials.skin(), ROUND);
        body.addMarking(
                random.nextElement(List.of(
                        below(22), oval(-3, 17, 3, 2.6), box(3, 0, 4, 17).union(box(6, 0, 7, 17)))),
                materials.belly());
        return drawHead(head, head.toShape(random.nextDouble(2.2, 3)), "Head");
    }

    private HeadBounds drawSlime() {
        double width = random.nextInt(8, 10);
        double height = random.nextInt(12, 15);
        HeadBounds head = new HeadBounds(0, 16, width - 1.5, height - 7);
        ImplicitShape dome =
                oval(0, 19, width, height - 4, 2.1).intersect(above(19)).union(oval(0, 19, width, 4.2, 3));
        if (random.nextBoolean(0.5)) {
            return drawHead(head, dome, "Body");
        }
        composer.beginLayer("Body")
                .addPart(
                        dome.union(
                                taperedLine(3.5, 0.7, 0, head.getTop() + 2, random.nextInt(-2, 2), head.getTop() - 4)),
                        materials.skin(),
                        GLOSSY);
        return head;
    }

    private HeadBounds drawGhost() {
        HeadBounds head = new HeadBounds(0, 11, random.nextInt(6, 7), 6);
        double radius = head.radiusX();
        ImplicitShape skirt = box(-radius, 11, radius, 19)
                .union(taperedLine(1.7, 1, 0, 18, 0, 21.5)
                        .union(taperedLine(1.7, 0.9, radius - 1.7, 18, radius - 0.8, 21.5))
                        .mirrorX());
        ImplicitShape wisp = taperedLine(radius - 0.6, 0.8, 0, 12, 0.5, 17.5, 4, 20.5, 8.5, 19.5);
        ImplicitShape arms = taperedLine(1.6, 1.2, radius - 1, 14, radius + 2.5, random.nextBoolean(0.5) ? 11.5 : 15.5)
                .mirrorX();
        return drawHead(
                head,
                head.toShape(2).union(random.nextBoolean(0.55) ? skirt : wisp).union(arms),
                "Body");
    }

    private HeadBounds drawSquid() {
        HeadBounds head = new HeadBounds(0, 11, random.nextInt(7, 8), 6);
        ImplicitShape outerTentacle = random.nextBoolean(0.5)
                ? taperedLine(1.7, 0.9, 5, 15, 7.5, 19, 9.8, 18.5, 10, 16)
                : taperedLine(1.6, 0.9, 5, 15, 6.5, 19, 9, 21.5);
        composer.beginLayer("Limbs")
                .addPart(
                        outerTentacle
                                .union(taperedLine(1.5, 1, 2, 15, 2, 20, 3.5, 22))
                                .mirrorX(),
                        random.nextBoolean(0.3) ? materials.trim() : materials.skin(),
                        ROUND);
        return drawHead(head, head.toShape(random.nextDouble(2, 2.6)), "Body");
    }

    private HeadBounds drawBat() {
        HeadBounds head = new HeadBounds(0, 13, 5, random.nextInt(5, 6));
        ImplicitShape membraneWing = polygon(3, 12, 8, 5, 11.5, 7, 11.5, 17, 9, 13.5, 7.5, 17, 4, 15);
        ImplicitShape featheredWing = taperedLine(1.8, 1.3, 4, 12, 8, 9.5, 10, 6)
                .union(taperedLine(1.6, 1, 4, 14, 10, 12))
                .union(taperedLine(1.4, 1, 4, 15, 8.5, 15.5));
        ImplicitShape insectWing = taperedLine(1.5, 2.9, 4, 12, 8.2, 8.5).union(taperedLine(1.2, 2.1, 4, 15, 8, 16.5));
        composer.beginLayer("Wings")
                .addPart(
                        random.nextElement(List.of(membraneWing, membraneWing, featheredWing, insectWing))
                                .mirrorX(),
                        random.nextBoolean(0.7) ? materials.trim() : materials.belly(),
                        BEVELED);
        composer.beginLayer("Limbs").addPart(box(1, 16, 3, 15 + head.radiusY()).mirrorX(), materials.bone(), FLAT);
        return drawHead(head, head.toShape(2.4), "Body");
    }

    private HeadBounds drawCrab() {
        HeadBounds head = new HeadBounds(0, 15, 7, 5);
        ImplicitShape legs =
                taperedLine(1, 0.7, 6, 17, 9.5, 18.5, 10.5, 22).union(taperedLine(1, 0.7, 4, 19, 6.5, 20.5, 6.5, 22.5));
        boolean hasClaws = random.nextBoolean(0.6);
        composer.beginLayer("Limbs")
                .addPart(
                        (hasClaws ? legs : legs.union(taperedLine(1, 0.7, 6, 13, 9, 10.5, 10.5, 14.5))).mirrorX(),
                        materials.skin(),
                        FLAT);
        if (!hasClaws) {
            return drawHead(head, head.toShape(2.3), "Body");
        }
        ImplicitShape claw = oval(7.5, 7, 3.3, 4)
                .subtract(polygon(7.5, 8, 5.5, 2, 8.5, 2))
                .union(taperedLine(1.1, 1.1, 8, 10, 6.5, 14));
        composer.addPart(claw.mirrorX(), random.nextBoolean(0.5) ? materials.trim() : materials.skin(), ROUND);
        composer.beginLayer("Body").addOutlinedPart(head.toShape(2.5), materials.skin(), GLOSSY);
        return head;
    }

    private HeadBounds drawBird() {
        HeadBounds head = new HeadBounds(0, 11, random.nextInt(6, 7), 6);
        double radius = head.radiusX();
        composer.beginLayer("Limbs")
                .addPart(
                        box(2, 19, 3, GROUND_Y).union(box(1, 22, 5, GROUND_Y)).mirrorX(),
                        materials.allocator().createLightRamp(MaterialAllocator.GOLD),
                        FLAT);
        composer.addPart(
                taperedLine(2.4, 0.8, radius - 0.5, 14.5, radius + 3.2, random.nextElement(List.of(10.0, 18.0, 18.0)))
                        .mirrorX(),
                random.nextBoolean(0.4) ? materials.trim() : materials.skin(),
                ROUND);
        random.nextElement(List.of(
                        HeadAttachment.CREST, HeadAttachment.FLAME, HeadAttachment.POINTED_EARS, HeadAttachment.CROWN))
                .draw(composer, head, materials);
        composer.beginLayer("Body")
                .addOutlinedPart(head.toShape(2.2).union(oval(0, 15, radius, 6, 2.3)), materials.skin(), ROUND)
                .addMarking(oval(0, 19, radius - 2.5, 3.6), materials.belly());
        return head;
    }

    private HeadBounds drawMushroom() {
        HeadBounds head = new HeadBounds(0, 16, random.nextInt(5, 6), 5);
        composer.beginLayer("Limbs").addPart(oval(3.5, 22, 2.6, 1.6).mirrorX(), materials.skin(), ROUND);
        composer.beginLayer("Body").addOutlinedPart(oval(0, 16, head.radiusX(), 5.4, 3.2), materials.belly(), ROUND);
        ImplicitShape cap = oval(0, 9, random.nextInt(9, 11), random.nextInt(6, 8), random.nextDouble(1.6, 2.3))
                .intersect(above(9))
                .union(oval(0, 9, 9.5, 2.2, 3));
        ImplicitShape spots = random.nextElement(List.of(
                disc(0, 5, 2.1).union(disc(6.5, 8, 1.7)).mirrorX(),
                disc(-4, 6, 2.1).union(disc(2, 4, 1.2)).union(disc(5.5, 8, 1.7))));
        composer.beginLayer("Cap").addOutlinedPart(cap, materials.skin(), ROUND).addMarking(spots, materials.belly());
        return head;
    }

    /** Draws the head attachment, then {@code shape}, which carries the face, on top of it. */
    private HeadBounds drawHead(HeadBounds head, ImplicitShape shape, String layerName) {
        headAttachment.draw(composer, head, materials);
        boolean mergesWithAttachment = headAttachment.isMergedWithHead() && layerName.equals("Body");
        composer.beginLayer(layerName);
        SpriteComposer.Part part = mergesWithAttachment
                ? composer.addPart(shape, materials.skin(), ROUND)
                : composer.addOutlinedPart(shape, materials.skin(), ROUND);
        ImplicitShape muzzle = oval(head.x(), head.y() + head.radiusY(), head.radiusX() - 2, head.radiusY() - 1);
        ImplicitShape foreheadStripe = box(head.x() - 1, 0, head.x() + 1, head.y() - 3);
        double markingSample = random.nextDouble();
        if (markingSample < 0.4) {
            part.addMarking(markingSample < 0.27 ? muzzle : foreheadStripe, materials.belly());
        }
        return head;
    }
}
