package inkstack.export;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.HeightLayers;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.edit.FrameEdits;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.VariantEdits;
import inkstack.io.core.HeapGuard;
import inkstack.raster.Rect;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Derives sprites that are restricted to some frames or layers, or recolored with an outfit or variants. */
public final class SpriteFilters {
    private SpriteFilters() {}

    /** Returns a sprite with only the tag's frames and only that tag. */
    public static Sprite selectTag(Sprite sprite, Tag tag) {
        return selectFrames(sprite, tag.from(), tag.to()).withTags(List.of(tag.withRange(0, tag.getFrameCount() - 1)));
    }

    /** Returns a sprite with the frames {@code firstFrame} to {@code lastFrame} inclusive, without tags. */
    public static Sprite selectFrames(Sprite sprite, int firstFrame, int lastFrame) {
        return FrameEdits.selectFrames(
                sprite, IntStream.rangeClosed(firstFrame, lastFrame).boxed().toList());
    }

    /**
     * Returns a sprite with the frames {@code firstFrame} to {@code lastFrame} inclusive, and the parts of its tags
     * that lie within them.
     */
    public static Sprite selectFrameRange(Sprite sprite, int firstFrame, int lastFrame) {
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : sprite.tags()) {
            if (tag.from() <= lastFrame && tag.to() >= firstFrame) {
                tags.add(tag.withRange(
                        Math.max(tag.from(), firstFrame) - firstFrame, Math.min(tag.to(), lastFrame) - firstFrame));
            }
        }
        return selectFrames(sprite, firstFrame, lastFrame).withTags(tags);
    }

    /** Scales by a positive {@code factor}, rounding each side down to at least 1 pixel. Throws if the result is too large. */
    public static Sprite scaleSprite(Sprite sprite, double factor) {
        // The addend keeps a product such as 100 × 0.29 from rounding down to 28.
        long width = Math.max(1, (long) (sprite.width() * factor + 1e-9));
        long height = Math.max(1, (long) (sprite.height() * factor + 1e-9));
        SpriteLimits.requireSize(width, height);
        long byteCount = sprite.streamCels()
                .mapToLong(cel -> cel.image().estimateUnsharedBytes(null))
                .sum();
        HeapGuard.requireAvailable((long) (byteCount * factor * factor));
        return SpriteTransforms.resample(sprite, (int) width, (int) height);
    }

    /** Returns the first tag named {@code name}. Throws if there is none. */
    public static Tag getTagByName(Sprite sprite, String name) {
        return sprite.findTag(name)
                .orElseThrow(() -> createNotFoundException(
                        "tag", name, sprite.tags().stream().map(Tag::name)));
    }

    /** Returns the bounding rectangle of {@code region} over the inclusive frame range; empty if it is hidden in all of them. */
    public static Rect computeRegionBounds(Region region, int firstFrame, int lastFrame) {
        Rect bounds = Rect.EMPTY;
        for (int frame = firstFrame; frame <= lastFrame; frame++) {
            bounds = bounds.union(region.getKeyAt(frame).bounds());
        }
        return bounds;
    }

    /** Crops to {@code text}, which is {@code X,Y,WIDTH,HEIGHT}. Throws unless that rectangle overlaps the canvas. */
    public static Sprite cropSprite(Sprite sprite, String text) {
        Rect area = TextFormatting.parseIntegers(text, 4)
                .map(numbers -> new Rect(numbers[0], numbers[1], numbers[2], numbers[3]))
                .filter(rect ->
                        !rect.isEmpty() && !rect.intersect(sprite.getBounds()).isEmpty())
                .orElseThrow(() -> new InvalidRequestException(
                        "invalid crop “" + text + "”; expected X,Y,WIDTH,HEIGHT of a rectangle that overlaps the "
                                + sprite.width() + "×" + sprite.height() + " canvas"));
        return SpriteTransforms.resizeCanvas(sprite, area);
    }

    /** Hides the layers that match any of {@code names}; see {@link #findLayersByName}. */
    public static Sprite hideLayers(Sprite sprite, List<String> names) {
        return sprite.updateLayers(
                names.stream()
                        .flatMap(name -> findLayersByName(sprite, name).stream())
                        .map(Layer::id)
                        .collect(Collectors.toSet()),
                layer -> layer.withFlag(Layer.Flag.HIDDEN, true));
    }

    /** Returns the layers that match {@code name}, which is a layer name or a path such as {@code group/layer}. */
    public static List<Layer> findLayersByName(Sprite sprite, String name) {
        return sprite.getAllLayers().stream()
                .filter(layer -> layer.name().equals(name)
                        || formatLayerPath(sprite, layer).equals(name))
                .toList();
    }

    /** Returns the names of the layer's groups and its own, as in {@code group/layer}. */
    public static String formatLayerPath(Sprite sprite, Layer layer) {
        return LayerTree.findPath(sprite.layers(), layer.id()).stream()
                .map(Layer::name)
                .collect(Collectors.joining("/"));
    }

    /** Like {@link #findLayersByName}, but throws if there are none. */
    public static List<Layer> getLayersByName(Sprite sprite, String name) {
        List<Layer> matches = findLayersByName(sprite, name);
        if (matches.isEmpty()) {
            throw createNotFoundException(
                    "layer", name, sprite.getAllLayers().stream().map(Layer::name));
        }
        return matches;
    }

    /** Returns a sprite with only the selected layers and their ancestor groups, all made visible. */
    public static Sprite selectLayers(Sprite sprite, List<Layer> selectedLayers) {
        return withColorLayers(
                sprite,
                retainLayers(
                        sprite.layers(), selectedLayers.stream().map(Layer::id).collect(Collectors.toSet())));
    }

    /** Returns {@code sprite} with {@code layers} and its visible Height layers, which apply to every color layer. */
    private static Sprite withColorLayers(Sprite sprite, List<Layer> layers) {
        List<Layer> retainedLayers = new ArrayList<>(layers);
        for (Layer heightLayer : HeightLayers.getVisibleLayers(sprite.layers())) {
            if (LayerTree.findPath(layers, heightLayer.id()).isEmpty()) {
                retainedLayers.add(sprite.getLayer(heightLayer.id()));
            }
        }
        return sprite.withLayers(retainedLayers);
    }

    /** For each visible layer, passes its name and a sprite with only that layer and its ancestor groups. */
    public static void forEachVisibleLayer(Sprite sprite, BiConsumer<String, Sprite> consumer) {
        visitVisibleLayers(
                sprite.layers(), (name, root) -> consumer.accept(name, withColorLayers(sprite, List.of(root))));
    }

    private static void visitVisibleLayers(List<Layer> layers, BiConsumer<String, Layer> consumer) {
        for (Layer layer : layers) {
            if (layer.isRendered() && layer.isGroup()) {
                visitVisibleLayers(
                        layer.children(), (name, child) -> consumer.accept(name, layer.withChildren(List.of(child))));
            } else if (layer.isRendered()) {
                consumer.accept(layer.name(), layer);
            }
        }
    }

    private static List<Layer> retainLayers(List<Layer> layers, Set<Integer> ids) {
        List<Layer> retained = new ArrayList<>();
        for (Layer layer : layers) {
            List<Layer> retainedChildren = retainLayers(layer.children(), ids);
            if (ids.contains(layer.id())) {
                retained.add(layer.withFlag(Layer.Flag.HIDDEN, false));
            } else if (!retainedChildren.isEmpty()) {
                retained.add(layer.withChildren(retainedChildren).withFlag(Layer.Flag.HIDDEN, false));
            }
        }
        return retained;
    }

    /** Returns the sprite in the layers and colors of an outfit, without outfits. Its variants still apply on top. */
    static Sprite selectOutfit(Sprite sprite, String name) {
        Outfit outfit = Outfits.getOutfit(sprite, name);
        Sprite result = Outfits.removeOutfits(Outfits.showLayers(sprite, name), Outfits.getNames(sprite));
        return outfit.variants().isEmpty()
                ? result
                : SpriteRecoloring.bakeVariants(result, sprite.colorScheme().formatSelector(outfit.variants()));
    }

    /**
     * Returns the sprite in the colors of {@code selector}, without its variants. So that an outfit can still be
     * selected, each one that has variants gets a new one, with its own colors followed by those of {@code selector}.
     */
    static Sprite selectVariant(Sprite sprite, String selector) {
        ColorScheme scheme = sprite.colorScheme();
        Sprite result = selector.equals(ExportField.BASE_VARIANT)
                        && scheme.findVariant(selector).isEmpty()
                ? PaletteLink.removeFrom(sprite).withColorScheme(scheme.withVariants(List.of()))
                : SpriteRecoloring.applyVariant(sprite, selector);
        for (Outfit outfit : Outfits.getOutfits(sprite)) {
            String outfitSelector = scheme.formatSelector(outfit.variants());
            if (outfit.variants().isEmpty()
                    || scheme.findUnknownVariant(outfitSelector).isPresent()) {
                continue;
            }
            Palette palette = scheme.applyVariant(scheme.applyVariant(sprite.palette(), outfitSelector), selector);
            PaletteVariant variant = PaletteVariant.ofName(outfit.name() + " (" + selector.replace('+', ' ') + ")");
            for (int index = 0; index < palette.size(); index++) {
                if (palette.get(index) != result.palette().get(index)) {
                    variant = variant.withColor(index, palette.get(index));
                }
            }
            Outfit bakedOutfit = new Outfit(outfit.name(), List.of(variant.name()));
            result = Outfits.mapOutfits(
                    VariantEdits.addVariant(result, variant),
                    other -> other.name().equals(outfit.name()) ? bakedOutfit : other);
        }
        return result;
    }

    public static InvalidRequestException createNotFoundException(
            String kind, String name, Stream<String> availableNames) {
        String nameList = availableNames.limit(20).collect(Collectors.joining(", "));
        return new InvalidRequestException("unknown " + kind + " “" + name + "”; "
                + (nameList.isEmpty() ? "the sprite has none" : "expected one of: " + nameList));
    }
}
