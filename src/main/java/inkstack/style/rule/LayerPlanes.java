package inkstack.style.rule;

import inkstack.document.Cel;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The visible layers of a frame, unflattened: one image with a plane for each layer, stacked vertically from the front
 * layer to the back. Rules that count hardware sprites run on it unchanged, since no sprite spans two planes.
 *
 * @param planeHeight the canvas height, rounded up to whole sprites
 */
public record LayerPlanes(List<Layer> layers, int planeHeight, IndexedImage image) {
    /** A layer with no cel in the frame has a blank plane, so that all frames have the same plane count. */
    static LayerPlanes of(Sprite sprite, Composition composition, int frameIndex, int cellHeight) {
        Iterator<Layer> drawingOrder = composition.getLayers().iterator();
        List<Layer> layers = new ArrayList<>();
        for (Layer layer : LayerTree.getRenderedLayers(sprite.layers())) {
            layers.addFirst(layer.getCel(frameIndex) == null ? layer : drawingOrder.next());
        }
        int planeHeight = Math.ceilDiv(sprite.height(), cellHeight) * cellHeight;
        IndexedImage.Builder image = IndexedImage.builder(
                sprite.width(), planeHeight * Math.max(1, layers.size()), sprite.transparentIndex());
        for (int plane = 0; plane < layers.size(); plane++) {
            Cel cel = layers.get(plane).getCel(frameIndex);
            if (cel != null) {
                image.paste(cel.getPixels(sprite.getBounds()), 0, plane * planeHeight);
            }
        }
        return new LayerPlanes(List.copyOf(layers), planeHeight, image.build());
    }

    /** Returns the layer that row {@code y} of the image belongs to. */
    Layer getLayerAt(int y) {
        return layers.get(y / planeHeight);
    }

    /** Returns whether each plane has the same size, layer id and layer name in {@code other}. */
    boolean hasSameLayout(LayerPlanes other) {
        return image.getBounds().equals(other.image.getBounds())
                && image.getTransparentIndex() == other.image.getTransparentIndex()
                && getLayerKeys().equals(other.getLayerKeys());
    }

    private List<String> getLayerKeys() {
        return layers.stream().map(layer -> layer.id() + " " + layer.name()).toList();
    }

    /** Returns {@code result} with its violations in canvas coordinates. */
    public RuleResult toCanvas(RuleResult result) {
        return new RuleResult(
                result.violations().stream().map(this::toCanvas).toList(),
                result.usages(),
                result.excess(),
                result.decided());
    }

    private RuleViolation toCanvas(RuleViolation violation) {
        QuickFix fix = violation.fix();
        int height = planeHeight;
        return new RuleViolation(
                toCanvas(violation.extent()),
                violation.message(),
                fix == null
                        ? null
                        : new QuickFix(fix.label(), fixBuilder -> fix.edit().accept(fixBuilder.splitLayers(height))),
                violation.getSubject());
    }

    /** Returns the union of the planes of {@code pixels}, in canvas coordinates. */
    public LazyMask toCanvas(LazyMask pixels) {
        int top = pixels.bounds().y() / planeHeight * planeHeight;
        if (pixels.bounds().getBottom() <= top + planeHeight) {
            return new LazyMask(
                    pixels.bounds().translate(0, -top),
                    pixels.count(),
                    () -> pixels.mask().get().translate(0, -top));
        }
        Mask.Builder union = Mask.builder(Rect.ofSize(image.getWidth(), planeHeight));
        pixels.mask().get().forEachSpan((y, left, right) -> union.addSpan(y % planeHeight, left, right));
        return LazyMask.of(union.build());
    }
}
