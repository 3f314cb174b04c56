package inkstack.generate.sprite;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.generate.postprocess.ShadingMode;
import java.util.List;

/**
 * The composer, random stream and materials for one item.
 *
 * @param metal the ramp of blades and plates
 * @param trim the ramp of guards, borders and clasps
 * @param accent the item's identifying color, used for its gemstone, cloth or contents
 */
record ItemContext(
        SpriteComposer composer,
        SeededRandom random,
        MaterialAllocator allocator,
        MaterialRamp metal,
        MaterialRamp trim,
        MaterialRamp accent,
        MaterialRamp wood) {
    static ItemContext createRandom(SpriteComposer composer, SeededRandom random, GeneratorPalette palette) {
        int accent = random.nextElement(MaterialAllocator.GEM_COLORS);
        MaterialAllocator allocator = new MaterialAllocator(palette, accent);
        int metal = random.nextElement(List.of(
                MaterialAllocator.STEEL,
                MaterialAllocator.STEEL,
                MaterialAllocator.STEEL,
                MaterialAllocator.STEEL,
                0x8b9bb4,
                0x40d8f0,
                0xe4a672));
        int trim = random.nextBoolean(accent == 0xf77622 ? 0 : 0.75) ? MaterialAllocator.GOLD : MaterialAllocator.STEEL;
        return new ItemContext(
                composer,
                random.fork("parts"),
                allocator,
                allocator.createLightRamp(metal),
                allocator.createLightRamp(trim),
                allocator.createMidtoneRamp(accent),
                allocator.createMidtoneRamp(MaterialAllocator.WOOD));
    }

    /** Adds a gemstone on a separate layer. */
    void addGemstone(ImplicitShape shape) {
        composer.beginLayer("Stone").addOutlinedPart(shape, accent, ShadingMode.GLOSSY);
    }
}
