package inkstack.document.edit;

import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.util.Keyed;
import inkstack.util.NameSuffixes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inserts, removes and reorders layers. A background layer always stays at the bottom. */
public final class LayerEdits {
    private LayerEdits() {}

    /** An insertion position relative to an anchor layer. */
    public enum InsertPosition implements Keyed {
        ABOVE("above"),
        BELOW("below"),
        INSIDE("inside");

        private final String key;

        InsertPosition(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** Inserts {@code layers}, bottom first. Their ids must be unused. */
    public static Sprite insertLayers(Sprite sprite, List<Layer> layers, InsertPosition position, int anchorId) {
        Sprite result = sprite.withLayers(flatMapLayers(sprite.layers(), anchor -> {
            if (anchor.id() != anchorId) {
                return List.of(anchor);
            }
            return switch (position) {
                case ABOVE -> concat(List.of(anchor), layers);
                case BELOW -> concat(layers, List.of(anchor));
                case INSIDE -> List.of(anchor.withChildren(concat(anchor.children(), layers)));
            };
        }));
        if (result.getAllLayers().stream().skip(1).anyMatch(layer -> layer.hasFlag(Layer.Flag.BACKGROUND))) {
            throw new InvalidRequestException(
                    "the background must be the bottom layer; convert it to a normal layer first");
        }
        if (computeTreeDepth(result.layers()) > SpriteLimits.MAX_GROUP_DEPTH) {
            throw new InvalidRequestException("groups would be nested " + computeTreeDepth(result.layers())
                    + " deep (max " + SpriteLimits.MAX_GROUP_DEPTH + ")");
        }
        return result;
    }

    /** Returns an unused layer name such as "Layer 3". */
    public static String createUnusedName(Sprite sprite, String prefix) {
        return NameSuffixes.createNumberedName(
                prefix, sprite.getAllLayers().stream().map(Layer::name).toList());
    }

    public static Sprite deleteLayers(Sprite sprite, List<Integer> ids) {
        LayerLocks.requireReplaceable(sprite, findOutermostLayers(sprite.layers(), ids));
        Sprite result = removeLayers(sprite, ids);
        if (result.layers().isEmpty()) {
            throw new InvalidRequestException("a sprite needs at least one layer");
        }
        return result;
    }

    /** Moves layers next to the anchor. Does nothing if the anchor is one of them or a descendant of one. */
    public static Sprite moveLayers(Sprite sprite, List<Integer> ids, InsertPosition position, int anchorId) {
        Sprite remainingSprite = removeLayers(sprite, ids);
        return remainingSprite.findLayer(anchorId).isEmpty()
                ? sprite
                : insertLayers(remainingSprite, findOutermostLayers(sprite.layers(), ids), position, anchorId);
    }

    /** Inserts copies next to the anchor. Their ids start at {@link Sprite#getUnusedLayerId}. */
    public static Sprite duplicateLayers(Sprite original, List<Integer> ids, InsertPosition position, int anchorId) {
        boolean copiesBackground =
                original.getLayersById(ids).stream().anyMatch(layer -> layer.hasFlag(Layer.Flag.BACKGROUND));
        Sprite sprite = copiesBackground ? BackgroundLayerConversion.withUnusedTransparentIndex(original) : original;
        AtomicInteger nextId = new AtomicInteger(sprite.getUnusedLayerId());
        List<Layer> renamedLayers = findOutermostLayers(sprite.layers(), ids).stream()
                .map(layer -> layer.withName(layer.name() + " copy"))
                .toList();
        SpriteLimits.requireLayerCount(sprite.getAllLayers().size()
                + (long) LayerTree.flatten(renamedLayers).size());
        return insertLayers(
                sprite,
                LayerTree.map(
                        renamedLayers,
                        layer -> BackgroundLayerConversion.toTransparentLayer(sprite, layer)
                                .withId(nextId.getAndIncrement())),
                position,
                anchorId);
    }

    /**
     * Moves layers into a new group at the position of the topmost. The group's id is {@link Sprite#getUnusedLayerId}.
     */
    public static Sprite groupLayers(Sprite sprite, List<Integer> ids) {
        List<Layer> members = findOutermostLayers(sprite.layers(), ids);
        Layer group = Layer.createGroup(sprite.getUnusedLayerId(), createUnusedName(sprite, "Group"), List.of());
        return moveLayers(
                insertLayers(
                        sprite,
                        List.of(group),
                        InsertPosition.ABOVE,
                        members.getLast().id()),
                ids,
                InsertPosition.INSIDE,
                group.id());
    }

    /**
     * Returns whether the layer and its ancestors are visible, and all other layers except its descendants are hidden.
     */
    public static boolean isSolo(Sprite sprite, int id) {
        return soloLayer(sprite, id).equals(sprite);
    }

    public static Sprite soloLayer(Sprite sprite, int id) {
        List<Integer> path =
                LayerTree.findPath(sprite.layers(), id).stream().map(Layer::id).toList();
        Set<Integer> descendantIds = LayerTree.flatten(sprite.getLayer(id).children()).stream()
                .map(Layer::id)
                .collect(Collectors.toSet());
        return sprite.mapLayers(layer -> descendantIds.contains(layer.id())
                ? layer
                : layer.withFlag(Layer.Flag.HIDDEN, !path.contains(layer.id())));
    }

    /** Converts the bottom layer to a background layer, or a background layer to a normal one. */
    public static Sprite setBackground(Sprite sprite, int id, boolean background) {
        if (background
                && (sprite.layers().getFirst().id() != id || sprite.getLayer(id).kind() != Layer.Kind.IMAGE)) {
            throw new InvalidRequestException("only the bottom image layer can be the background");
        }
        if (background && sprite.getLayer(id).hasFlag(Layer.Flag.HEIGHT)) {
            throw new InvalidRequestException("a Height layer cannot be the background");
        }
        LayerLocks.requireUnlocked(sprite, List.of(id));
        Sprite preparedSprite = background ? sprite : BackgroundLayerConversion.withUnusedTransparentIndex(sprite);
        return preparedSprite.updateLayer(id, layer -> {
            if (!background) {
                return BackgroundLayerConversion.toTransparentLayer(preparedSprite, layer);
            }
            Layer backgroundLayer = layer.withFlag(Layer.Flag.BACKGROUND, true);
            CelTrack backgroundCels = layer.cels().map(cel -> CelEdits.toBackgroundCel(preparedSprite, cel));
            int firstUnusedId = backgroundCels.getUnusedId();
            return backgroundLayer.withCels(CelTrack.of(
                    preparedSprite.getFrameCount(),
                    frame -> backgroundCels.get(frame) != null
                            ? backgroundCels.get(frame)
                            : CelEdits.createEmptyCel(preparedSprite, backgroundLayer, firstUnusedId + frame)));
        });
    }

    /** Returns the layers with the same parent as the given layer, including it. */
    public static List<Layer> getSiblings(Sprite sprite, int id) {
        List<Layer> path = LayerTree.findPath(sprite.layers(), id);
        return path.size() == 1 ? sprite.layers() : path.get(path.size() - 2).children();
    }

    static Sprite removeLayers(Sprite sprite, List<Integer> ids) {
        Set<Integer> removedIds = new HashSet<>(ids);
        return sprite.withLayers(
                flatMapLayers(sprite.layers(), layer -> removedIds.contains(layer.id()) ? List.of() : List.of(layer)));
    }

    /** Returns the layers with the given ids, bottom first, except descendants of one of them. */
    static List<Layer> findOutermostLayers(List<Layer> layers, List<Integer> ids) {
        return findOutermostLayers(layers, new HashSet<>(ids));
    }

    private static List<Layer> findOutermostLayers(List<Layer> layers, Set<Integer> ids) {
        return layers.stream()
                .flatMap(layer -> ids.contains(layer.id())
                        ? Stream.of(layer)
                        : findOutermostLayers(layer.children(), ids).stream())
                .toList();
    }

    private static List<Layer> flatMapLayers(List<Layer> layers, Function<Layer, List<Layer>> replacer) {
        return layers.stream()
                .map(layer -> layer.isGroup() ? layer.withChildren(flatMapLayers(layer.children(), replacer)) : layer)
                .flatMap(layer -> replacer.apply(layer).stream())
                .toList();
    }

    private static int computeTreeDepth(List<Layer> layers) {
        return layers.stream()
                .mapToInt(layer -> 1 + computeTreeDepth(layer.children()))
                .max()
                .orElse(0);
    }

    private static List<Layer> concat(List<Layer> lower, List<Layer> upper) {
        return Stream.concat(lower.stream(), upper.stream()).toList();
    }
}
