package inkstack.document.edit;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Merges layers into one with the same appearance. Frames that are linked in all source layers stay linked. */
public final class LayerMerge {
    private LayerMerge() {}

    /** Returns the layer into which {@link #mergeDown} would merge the given layer, if any. */
    public static Optional<Layer> findLayerBelow(Sprite sprite, int id) {
        List<Layer> siblings = LayerEdits.getSiblings(sprite, id);
        return IntStream.range(1, siblings.size())
                .filter(index -> siblings.get(index).id() == id)
                .mapToObj(index -> siblings.get(index - 1))
                .findFirst();
    }

    public static Sprite mergeDown(Sprite sprite, int id) {
        Layer lowerLayer = findLayerBelow(sprite, id)
                .orElseThrow(() -> new InvalidRequestException("there is no layer below to merge into"));
        return mergeLayers(sprite, List.of(lowerLayer, sprite.getLayer(id)));
    }

    /** Merges all visible top-level layers. Hidden top-level layers are preserved. */
    public static Sprite flattenVisible(Sprite sprite) {
        List<Layer> visibleLayers =
                sprite.layers().stream().filter(Layer::isRendered).toList();
        return visibleLayers.isEmpty() ? sprite : mergeLayers(sprite, visibleLayers);
    }

    private static Sprite mergeLayers(Sprite sprite, List<Layer> layers) {
        LayerLocks.requireReplaceable(sprite, layers);
        List<Layer> sourceLayers = LayerTree.flatten(layers);
        sourceLayers.stream().filter(layer -> !layer.isRendered()).findFirst().ifPresent(layer -> {
            throw new InvalidRequestException("“" + layer.name()
                    + (layer.hasFlag(Layer.Flag.HEIGHT)
                            ? "” is a Height layer, which cannot be merged; move it out of the way or delete it first"
                            : "” is hidden or a reference layer, so merging would lose it; show or delete it first"));
        });
        Layer bottomLayer = layers.getFirst();
        Sprite updatedSprite = sprite;
        Map<List<Object>, Cel> celsByKey = new HashMap<>();
        List<Optional<Cel>> celsByFrame = new ArrayList<>();
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            List<Object> frameKey = new ArrayList<>(List.of(sprite.getFramePalette(frame)));
            Rect area = Rect.EMPTY;
            for (Layer sourceLayer : sourceLayers) {
                Cel cel = sourceLayer.getCel(frame);
                frameKey.add(cel == null ? List.of() : List.of(cel.id(), cel.zIndex()));
                area = cel == null ? area : area.union(cel.getBounds());
            }
            if (!area.isEmpty() && !celsByKey.containsKey(frameKey)) {
                updatedSprite = appendBlendedColors(updatedSprite, Composition.of(updatedSprite, layers, frame), area);
                IndexedImage image = Composition.of(updatedSprite, layers, frame)
                        .renderLossless(area)
                        .withTransparentIndex(sprite.getLayerTransparentIndex(bottomLayer));
                celsByKey.put(frameKey, new Cel(celsByKey.size(), area.x(), area.y(), image));
            }
            celsByFrame.add(Optional.ofNullable(celsByKey.get(frameKey)));
        }
        Layer result = bottomLayer
                .withTileset(Layer.NO_TILESET)
                .withChildren(List.of())
                .withBlending(layers.size() == 2 ? bottomLayer.blendMode() : BlendMode.NORMAL, 255)
                .withCels(CelTrack.of(
                        celsByFrame.size(), frame -> celsByFrame.get(frame).orElse(null)));
        return LayerEdits.removeLayers(
                        updatedSprite, layers.stream().skip(1).map(Layer::id).toList())
                .updateLayer(bottomLayer.id(), _ -> result);
    }

    /**
     * Appends the colors that blending produces until the palette is full. The remaining colors become true colors. A frame with true colors needs no entries.
     */
    private static Sprite appendBlendedColors(Sprite sprite, Composition composition, Rect area) {
        if (composition.isExactlyIndexed()
                || composition.hasTrueColor()
                || sprite.palette().size() == Palette.MAX_SIZE) {
            return sprite;
        }
        Set<Integer> paletteColors = Arrays.stream(
                        composition.getPalette().lookupTable(composition.getTransparentIndex()))
                .boxed()
                .collect(Collectors.toSet());
        int[] pixels = composition.renderArgb(composition.getPalette(), area).getPixels();
        int[] newColors = IntStream.range(0, pixels.length)
                .filter(pixelIndex -> pixelIndex == 0 || pixels[pixelIndex] != pixels[pixelIndex - 1])
                .map(pixelIndex -> pixels[pixelIndex])
                .filter(color -> color != Argb.TRANSPARENT && !paletteColors.contains(color))
                .distinct()
                .limit(Palette.MAX_SIZE - sprite.palette().size())
                .toArray();
        return sprite.withPalette(sprite.palette().append(newColors));
    }
}
