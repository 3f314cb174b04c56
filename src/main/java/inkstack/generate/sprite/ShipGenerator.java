package inkstack.generate.sprite;

import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;

/** Generates top-down spacecraft that point up, with a hull, wings, weapons, engines and a cockpit. */
public final class ShipGenerator implements SpriteGenerator {
    private static final int SIZE = 32;

    @Override
    public String getName() {
        return "ship";
    }

    @Override
    public String getDescription() {
        return "Spacecraft from above, with wings, guns, engines and a cockpit, 32×32";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        SpriteComposer composer = new SpriteComposer(palette, SIZE);
        new ShipBuilder(composer, random, palette).build();
        return composer.buildSprite();
    }
}
