package inkstack.generate.sprite;

import static inkstack.generate.postprocess.ShadingMode.BEVELED;
import static inkstack.generate.postprocess.ShadingMode.FLAT;
import static inkstack.generate.postprocess.ShadingMode.ROUND;
import static inkstack.generate.sprite.ImplicitShape.box;
import static inkstack.generate.sprite.ImplicitShape.disc;
import static inkstack.generate.sprite.ImplicitShape.oval;
import static inkstack.generate.sprite.ImplicitShape.polygon;
import static inkstack.generate.sprite.ImplicitShape.taperedLine;

/** Ears, horns and similar parts. They are drawn before the head, which covers their base. */
enum HeadAttachment {
    POINTED_EARS,
    ROUND_EARS,
    LONG_EARS,
    DROOPING_EARS,
    FINS,
    HORNS,
    BULL_HORNS,
    ANTLERS,
    ANTENNAE,
    CREST,
    SPROUT,
    CROWN,
    FLAME;

    /** Returns whether the attachment joins the head without an inner outline. */
    boolean isMergedWithHead() {
        return this == POINTED_EARS || this == LONG_EARS || this == FINS;
    }

    void draw(SpriteComposer composer, HeadBounds head, CreatureMaterials materials) {
        double radiusX = head.radiusX();
        double radiusY = head.radiusY();
        composer.beginLayer("Headgear");
        switch (this) {
            case POINTED_EARS ->
                composer.addPart(
                                head.attachToTop(
                                        polygon(radiusX - 5.5, 1, radiusX - 1, -3.6, radiusX, -3.6, radiusX, 5)),
                                materials.skin(),
                                FLAT)
                        .addMarking(
                                head.attachToTop(polygon(radiusX - 4, 2, radiusX - 1.2, -1.6, radiusX - 1.2, 3)),
                                materials.belly());
            case ROUND_EARS ->
                composer.addPart(head.attachToTop(disc(radiusX - 1.5, 0.5, 2.7)), materials.skin(), ROUND)
                        .addMarking(head.attachToTop(disc(radiusX - 1.5, 0.8, 1.3)), materials.belly());
            case LONG_EARS ->
                composer.addPart(head.attachToTop(oval(3.5, -0.5, 1.9, 4.6)), materials.skin(), FLAT)
                        .addMarking(head.attachToTop(box(3, -3, 4, 2)), materials.belly());
            case DROOPING_EARS ->
                composer.addPart(
                        head.attachToTop(
                                taperedLine(1.6, 2, radiusX - 2.5, 1.5, radiusX + 0.5, 2.5, radiusX + 1.2, 6.5)),
                        materials.trim(),
                        ROUND);
            case FINS ->
                composer.addPart(
                        head.attachToTop(polygon(
                                radiusX - 2,
                                radiusY - 3,
                                radiusX + 4.2,
                                radiusY - 5,
                                radiusX + 2.5,
                                radiusY - 0.5,
                                radiusX - 2,
                                radiusY + 2.5)),
                        materials.skin(),
                        BEVELED);
            case HORNS ->
                composer.addPart(
                        head.attachToTop(taperedLine(1.9, 0.6, radiusX - 3.5, 2, radiusX - 2, -0.8, radiusX - 2.5, -3)),
                        materials.bone(),
                        ROUND);
            case BULL_HORNS ->
                composer.addPart(
                        head.attachToTop(
                                taperedLine(1.9, 0.7, radiusX - 2, 3, radiusX + 1.2, 1.5, radiusX + 1.5, -2.2)),
                        materials.bone(),
                        ROUND);
            case ANTLERS ->
                composer.addPart(
                        head.attachToTop(taperedLine(0.9, 0.7, 3, 1, 3.5, -1.5, 6.5, -2, 7.5, -3.6)
                                .union(box(3, -4.2, 4, 0))),
                        materials.bone(),
                        FLAT);
            case ANTENNAE -> {
                composer.addPart(
                        head.attachToTop(taperedLine(0.6, 0.6, 2.5, 1, 2.5, -0.5, 4.5, -2.5)),
                        materials.allocator().createOutlineRamp(),
                        FLAT);
                composer.addPart(head.attachToTop(disc(5, -2.8, 1.6)), materials.trim(), ROUND);
            }
            case CREST ->
                composer.addPart(
                        head.attachToTop(polygon(0, -4.4, 2.5, 0, 5.5, -2.6, 5, 3, 0, 3)), materials.trim(), BEVELED);
            case SPROUT ->
                composer.addPart(
                        head.attachToTop(box(0, -1.5, 1, 2).union(taperedLine(1, 1.5, 1, -1.5, 3.5, -2.8))),
                        materials.allocator().createLightRamp(0x63c74d),
                        ROUND);
            case CROWN ->
                composer.addPart(
                        head.attachToTop(
                                box(0, -2, 4, 2).union(box(0, -4, 1, 0)).union(box(3, -4, 4, 0))),
                        materials.allocator().createLightRamp(MaterialAllocator.GOLD),
                        BEVELED);
            case FLAME ->
                composer.addPart(
                        taperedLine(3, 0.6, 0, 0.5, 0, -1.8, 2.5, -4).translate(head.x(), head.getTop()),
                        materials.trim(),
                        ROUND);
        }
    }
}
