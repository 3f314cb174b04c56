package inkstack.generate.sprite;

import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.postprocess.LightDirection;
import inkstack.generate.postprocess.OutlineStyle;
import inkstack.generate.postprocess.ShadingMap;
import inkstack.generate.postprocess.ShadingMode;
import inkstack.generate.postprocess.SilhouetteOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.rule.PointSets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Composes a square sprite from parts, back to front. Each part is despeckled and shaded when added, and the composite
 * is outlined last. Shapes measure x from the center of the canvas and y from its top.
 */
final class SpriteComposer {
    private static final LightDirection LIGHT_DIRECTION = LightDirection.TOP_LEFT;

    private final GeneratorPalette palette;
    private final boolean colorLimited;
    private final int size;
    /** The canvas without the one-pixel margin reserved for the outline. */
    private final Rect drawableBounds;

    private final Map<String, IndexedImage.Builder> layers = new LinkedHashMap<>();
    private final IndexedImage.Builder composite;
    private String currentLayerName = "";

    SpriteComposer(GeneratorPalette palette, int size) {
        this.palette = palette;
        this.size = size;
        colorLimited = MaterialAllocator.hasLimitedColors(palette);
        drawableBounds = new Rect(1, 1, size - 2, size - 2);
        composite = IndexedImage.builder(size, size, palette.getTransparentIndex());
    }

    /** Starts a layer above the existing ones. A layer that stays empty is omitted. */
    SpriteComposer beginLayer(String name) {
        currentLayerName = name;
        return this;
    }

    /** Adds a part without an inner outline, unless it is shaded and the style has only two colors. */
    Part addPart(ImplicitShape shape, MaterialRamp ramp, ShadingMode shadingMode) {
        return addPart(shape, ramp, shadingMode, isLineArt() && shadingMode != ShadingMode.FLAT);
    }

    /** Adds a part with an inner outline where it overlaps earlier parts. */
    Part addOutlinedPart(ImplicitShape shape, MaterialRamp ramp, ShadingMode shadingMode) {
        return addPart(shape, ramp, shadingMode, true);
    }

    private Part addPart(ImplicitShape shape, MaterialRamp ramp, ShadingMode shadingMode, boolean outlined) {
        Mask mask =
                shadingMode == ShadingMode.FLAT ? rasterize(shape) : SilhouetteOperations.despeckle(rasterize(shape));
        IndexedImage background = composite.build();
        PointSets.forEach(outlined ? SilhouetteOperations.computeOuterBorder(mask) : Mask.EMPTY, (x, y) -> {
            if (background.isOpaqueAt(x, y)) {
                setPixel(
                        x,
                        y,
                        colorLimited
                                ? palette.getOutlineIndex()
                                : palette.createRampForIndex(background.get(x, y))
                                        .deepShadow());
            }
        });
        Part part = new Part(mask, new ShadingMap(mask, shadingMode, LIGHT_DIRECTION));
        part.fillMask(mask, ramp);
        return part;
    }

    private boolean isLineArt() {
        return palette.getMaxColors() < 3;
    }

    /** Draws {@code pattern}, whose rows are separated by spaces. Characters absent from {@code legend} are skipped. */
    void stampPattern(int left, int top, String pattern, Map<Character, Integer> legend) {
        List<String> lines = List.of(pattern.split(" ", -1));
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                Integer index = legend.get(lines.get(y).charAt(x));
                if (index != null) {
                    setPixel(size / 2 + left + x, top + y, index);
                }
            }
        }
    }

    Sprite buildSprite() {
        IndexedImage outline = OutlineStyle.of(palette).createOutline(composite.build(), LIGHT_DIRECTION, palette);
        List<Layer> spriteLayers = new ArrayList<>();
        if (!outline.computeOpaqueBounds().isEmpty()) {
            spriteLayers.add(Layer.createImageLayer(0, "Outline").withCels(CelTrack.ofImages(List.of(outline))));
        }
        layers.forEach((name, image) -> spriteLayers.add(
                Layer.createImageLayer(spriteLayers.size(), name).withCels(CelTrack.ofImages(List.of(image.build())))));
        return palette.createSprite(size, size).withLayers(spriteLayers);
    }

    private Mask rasterize(ImplicitShape shape) {
        Mask.Builder mask = Mask.builder(drawableBounds);
        PointSets.forEach(Mask.of(drawableBounds), (x, y) -> {
            if (shape.contains(x + 0.5 - size / 2.0, y + 0.5)) {
                mask.add(x, y);
            }
        });
        return mask.build();
    }

    private void setPixel(int x, int y, int index) {
        if (drawableBounds.contains(x, y)) {
            layers.computeIfAbsent(
                            currentLayerName, _ -> IndexedImage.builder(size, size, palette.getTransparentIndex()))
                    .set(x, y, index);
            composite.set(x, y, index);
        }
    }

    /** An added part, to which markings can be applied. */
    final class Part {
        private final Mask mask;
        private final ShadingMap shading;

        private Part(Mask mask, ShadingMap shading) {
            this.mask = mask;
            this.shading = shading;
        }

        /** Paints a marking, such as a stripe, clipped to the part and using its shading. */
        Part addMarking(ImplicitShape marking, MaterialRamp ramp) {
            Mask markingMask = rasterize(marking).intersect(mask);
            // In two-color art another material is drawn in the outline color. A single-index ramp is only shading, and
            // is unchanged.
            fillMask(
                    markingMask,
                    isLineArt() && ramp.deepShadow() != ramp.base()
                            ? MaterialRamp.ofSingleIndex(palette.getOutlineIndex())
                            : ramp);
            return this;
        }

        private void fillMask(Mask area, MaterialRamp ramp) {
            PointSets.forEach(area, (x, y) -> setPixel(x, y, ramp.getIndex(shading.getShadeOffset(x, y))));
        }
    }
}
