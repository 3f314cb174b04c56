package inkstack.generate.sprite;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;

/** The ramps of a creature's materials. */
record CreatureMaterials(
        MaterialAllocator allocator, MaterialRamp skin, MaterialRamp trim, MaterialRamp belly, MaterialRamp bone) {
    static CreatureMaterials createRandom(SeededRandom random, GeneratorPalette palette) {
        int skin = random.nextElement(MaterialAllocator.BRIGHT_COLORS);
        MaterialAllocator allocator = new MaterialAllocator(palette, skin);
        return new CreatureMaterials(
                allocator,
                allocator.createMatteRamp(skin),
                allocator.createLightRamp(
                        MaterialAllocator.pickContrastingColor(random, MaterialAllocator.BRIGHT_COLORS, skin)),
                allocator.isColorLimited()
                        ? allocator.createWhiteRamp()
                        : allocator.createLightRamp(MaterialAllocator.CREAM),
                allocator.createLightRamp(random.nextBoolean(0.6) ? MaterialAllocator.CREAM : MaterialAllocator.GOLD));
    }
}
