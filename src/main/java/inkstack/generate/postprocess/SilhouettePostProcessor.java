package inkstack.generate.postprocess;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.paint.CelFilter;
import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.style.rule.PointSets;
import org.jspecify.annotations.Nullable;

/**
 * Applies the generators' despeckling, shading and outlining to a hand-drawn silhouette.
 *
 * @param ramp the ramp for the entire shape; null to shift each pixel along the ramp of its own color
 */
public record SilhouettePostProcessor(
        boolean despeckle,
        ShadingMode shadingMode,
        LightDirection light,
        @Nullable Ramp ramp,
        OutlineStyle outlineStyle) {
    /**
     * Returns a filter that applies these steps. It leaves an opaque layer unchanged, because that has no silhouette.
     */
    public CelFilter toCelFilter(GeneratorPalette palette) {
        return new CelFilter(
                1, source -> source.getTransparentIndex() == IndexedImage.OPAQUE ? source : applyTo(source, palette));
    }

    /** Returns a processed image of the same size, so {@code source} needs a margin for the outline. */
    public IndexedImage applyTo(IndexedImage source, GeneratorPalette palette) {
        IndexedImage shape = despeckle ? despeckleImage(source) : source;
        IndexedImage outline =
                outlineStyle.createOutline(applyShading(shape, ShadingMode.FLAT, palette), light, palette);
        return applyShading(shape, shadingMode, palette).toBuilder()
                .draw(outline, 0, 0)
                .build();
    }

    private static IndexedImage despeckleImage(IndexedImage source) {
        Mask originalMask = MaskOperations.selectNonTransparent(source);
        Mask despeckledMask = SilhouetteOperations.despeckle(originalMask);
        IndexedImage.Builder builder = source.toBuilder();
        PointSets.forEach(
                originalMask.subtract(despeckledMask), (x, y) -> builder.set(x, y, source.getTransparentIndex()));
        PointSets.forEach(despeckledMask.subtract(originalMask), (x, y) -> builder.copyPixel(x, y, source, x - 1, y));
        return builder.build();
    }

    private IndexedImage applyShading(IndexedImage source, ShadingMode mode, GeneratorPalette palette) {
        Mask shape = MaskOperations.selectNonTransparent(source);
        ShadingMap shading = new ShadingMap(shape, mode, light);
        MaterialRamp[] rampsByIndex = new MaterialRamp[Palette.MAX_SIZE];
        source.getUsedIndices().stream()
                .filter(index -> index < palette.getPalette().size())
                .forEach(index -> rampsByIndex[index] = getRampForIndex(index, palette));
        IndexedImage.Builder builder = source.toBuilder();
        PointSets.forEach(shape, (x, y) -> {
            MaterialRamp materialRamp = rampsByIndex[source.get(x, y)];
            int index = materialRamp == null ? source.get(x, y) : materialRamp.getIndex(shading.getShadeOffset(x, y));
            // Setting a pixel discards its true color.
            if (ramp != null || index != source.get(x, y)) {
                builder.set(x, y, index);
            }
        });
        return builder.build();
    }

    /** Without an explicit ramp, the darkest color is treated as line art and is not shaded. */
    private MaterialRamp getRampForIndex(int index, GeneratorPalette palette) {
        if (ramp != null) {
            return MaterialRamp.fromRamp(ramp, ramp.indices().size() / 2);
        }
        return index == palette.getOutlineIndex()
                ? MaterialRamp.ofSingleIndex(index)
                : palette.createRampForIndex(index);
    }
}
