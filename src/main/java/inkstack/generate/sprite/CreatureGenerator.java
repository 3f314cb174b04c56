package inkstack.generate.sprite;

import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import java.util.List;

/** Generates monsters and mascots from a body plan, matching limbs, a head attachment and a face. */
public final class CreatureGenerator implements SpriteGenerator {
    private static final int SIZE = 24;

    @Override
    public String getName() {
        return "creature";
    }

    @Override
    public String getDescription() {
        return "Monsters and mascots with faces, limbs and horns, 24×24";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        SpriteComposer composer = new SpriteComposer(palette, SIZE);
        CreatureMaterials materials = CreatureMaterials.createRandom(random.fork("coat"), palette);
        CreatureBodyPainter bodyPainter = new CreatureBodyPainter(
                composer,
                materials,
                random.fork("body"),
                random.fork("headgear").nextElement(List.of(HeadAttachment.values())));
        CreatureBodyPainter.BodyPlan plan = random.forkInvariant().nextElement(CreatureBodyPainter.WEIGHTED_PLANS);
        FacePainter.drawFace(
                composer,
                bodyPainter.drawBody(plan),
                materials,
                random.fork("face"),
                plan == CreatureBodyPainter.BodyPlan.BIRD);
        return composer.buildSprite();
    }
}
