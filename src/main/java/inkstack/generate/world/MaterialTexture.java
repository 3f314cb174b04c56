package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.raster.IndexedImage;

/** One generated instance of a {@link SurfaceMaterial}: a pattern and its ramps. */
record MaterialTexture(String name, SeamlessPattern pattern, MaterialRamp primary, MaterialRamp accent) {
    /** Returns the palette index at a pixel. Coordinates wrap. */
    int getIndex(int x, int y) {
        return getShadedIndex(x, y, 0);
    }

    /** Like {@link #getIndex}, but {@code shadeOffset} steps lighter. */
    int getShadedIndex(int x, int y, int shadeOffset) {
        char symbol = pattern.getSymbol(x, y);
        return (DecalPattern.isAccent(symbol) ? accent : primary)
                .getIndex(DecalPattern.getShadeOffset(symbol) + shadeOffset);
    }

    /**
     * Shifts the primary ramp by one step if its base equals that of {@code background}, as happens with small
     * palettes.
     */
    MaterialTexture withContrastTo(MaterialTexture background, GeneratorPalette palette) {
        return primary.base() != background.primary.base()
                ? this
                : new MaterialTexture(
                        name,
                        pattern,
                        palette.createRampForIndex(
                                primary.shadow() != primary.base() ? primary.shadow() : primary.light()),
                        accent);
    }

    IndexedImage renderTile(int transparentIndex) {
        return GeneratedSpriteFactory.createImage(
                SeamlessPattern.SIZE, SeamlessPattern.SIZE, transparentIndex, this::getIndex);
    }

    /** Renders one tile with {@code decal} centered on it. */
    IndexedImage renderTileWithDecal(IndexedImage decal) {
        return renderTile(decal.getTransparentIndex()).toBuilder()
                .draw(
                        decal,
                        (SeamlessPattern.SIZE - decal.getWidth()) / 2,
                        (SeamlessPattern.SIZE - decal.getHeight()) / 2)
                .build();
    }
}
