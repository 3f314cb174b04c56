package inkstack.generate.sprite;

import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import java.util.List;
import java.util.function.Consumer;

/** Generates collectible items: weapons, armor and treasure. */
public final class ItemGenerator implements SpriteGenerator {
    static final int SIZE = 24;

    private static final List<Consumer<ItemContext>> WEIGHTED_PAINTERS = List.of(
            WeaponPainter::drawSword,
            WeaponPainter::drawSword,
            WeaponPainter::drawSword,
            WeaponPainter::drawAxe,
            WeaponPainter::drawMace,
            WeaponPainter::drawStaff,
            WeaponPainter::drawBow,
            EquipmentPainter::drawShield,
            EquipmentPainter::drawShield,
            EquipmentPainter::drawHelmet,
            EquipmentPainter::drawBook,
            EquipmentPainter::drawKey,
            TreasurePainter::drawPotion,
            TreasurePainter::drawPotion,
            TreasurePainter::drawPotion,
            TreasurePainter::drawRing,
            TreasurePainter::drawGem,
            TreasurePainter::drawChest);

    @Override
    public String getName() {
        return "item";
    }

    @Override
    public String getDescription() {
        return "Weapons, shields, potions, keys and treasure, 24×24";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        ItemContext context = ItemContext.createRandom(new SpriteComposer(palette, SIZE), random, palette);
        random.forkInvariant().nextElement(WEIGHTED_PAINTERS).accept(context);
        return context.composer().buildSprite();
    }
}
