package inkstack.document;

import com.google.gson.annotations.SerializedName;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads, applies and edits a sprite's {@link Outfit}s. Names are unique ignoring case, because they become file names. */
public final class Outfits {
    /** The key in a layer's {@link UserData#preservedData} of its outfits' names, as lines of UTF-8. */
    public static final String LAYER_KEY = "outfits";

    private record OutfitList(@SerializedName("outfits") List<Outfit> outfits) {
        static final SettingKey<OutfitList> SETTING =
                new SettingKey<>("outfits", OutfitList.class, new OutfitList(List.of()));

        OutfitList {
            outfits = List.copyOf(outfits);
        }
    }

    private Outfits() {}

    public static List<Outfit> getOutfits(Sprite sprite) {
        return sprite.getSetting(OutfitList.SETTING).outfits();
    }

    public static List<String> getNames(Sprite sprite) {
        return getOutfits(sprite).stream().map(Outfit::name).toList();
    }

    public static Optional<Outfit> findOutfit(Sprite sprite, String name) {
        return getOutfits(sprite).stream()
                .filter(outfit -> outfit.name().equals(name))
                .findFirst();
    }

    /** Like {@link #findOutfit}. Throws {@link InvalidRequestException} if there is none. */
    public static Outfit getOutfit(Sprite sprite, String name) {
        return findOutfit(sprite, name)
                .orElseThrow(() -> new InvalidRequestException("unknown outfit “" + name + "”; "
                        + (getOutfits(sprite).isEmpty()
                                ? "the sprite has none"
                                : "expected one of: " + String.join(", ", getNames(sprite)))));
    }

    /** Returns the layers that an outfit can show, bottom first: all but groups and auxiliary layers. */
    public static List<Layer> getCandidateLayers(Sprite sprite) {
        return sprite.getAllLayers().stream()
                .filter(layer -> !layer.isGroup() && !layer.isAuxiliary())
                .toList();
    }

    /** Returns the ids of the layers that are part of the flattened image. */
    public static Set<Integer> getVisibleLayerIds(Sprite sprite) {
        return LayerTree.getRenderedLayers(sprite.layers()).stream()
                .map(Layer::id)
                .collect(Collectors.toSet());
    }

    /** Returns the ids of an outfit's layers. If no layer has any outfit, as after flattening, they are the visible ones. */
    public static Set<Integer> getLayerIds(Sprite sprite, String name) {
        List<Layer> layers = getCandidateLayers(sprite);
        return layers.stream().allMatch(layer -> getLayerOutfits(layer).isEmpty())
                ? getVisibleLayerIds(sprite)
                : layers.stream()
                        .filter(layer -> getLayerOutfits(layer).contains(name))
                        .map(Layer::id)
                        .collect(Collectors.toSet());
    }

    /** Shows the layers of an outfit and their groups, and hides the other layers. An empty {@code name} changes nothing. */
    public static Sprite showLayers(Sprite sprite, String name) {
        if (name.isEmpty()) {
            return sprite;
        }
        Set<Integer> layerIds = getLayerIds(sprite, name);
        return sprite.mapLayers(layer -> {
            if (layer.isGroup()) {
                return LayerTree.getRenderedLayers(layer.children()).isEmpty()
                        ? layer
                        : layer.withFlag(Layer.Flag.HIDDEN, false);
            }
            return layer.isAuxiliary() ? layer : layer.withFlag(Layer.Flag.HIDDEN, !layerIds.contains(layer.id()));
        });
    }

    /**
     * Appends {@code outfit}, or puts it at the position of the outfit {@code previousName}, whose export presets then name it.
     *
     * @param previousName empty to append
     * @throws InvalidRequestException if the name is invalid or used, a variant is unknown, or no layer is selected
     */
    public static Sprite putOutfit(Sprite sprite, String previousName, Outfit outfit, Collection<Integer> layerIds) {
        String name = outfit.name();
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new InvalidRequestException("invalid outfit name “" + name + "”; expected one line of text");
        }
        if (getNames(sprite).stream().anyMatch(other -> !other.equals(previousName) && other.equalsIgnoreCase(name))) {
            throw new InvalidRequestException("there is already an outfit “" + name + "”");
        }
        for (String variant : outfit.variants()) {
            if (sprite.colorScheme().findVariant(variant).isEmpty()) {
                throw new InvalidRequestException("no variant is named “" + variant + "”");
            }
        }
        if (getCandidateLayers(sprite).stream().noneMatch(layer -> layerIds.contains(layer.id()))) {
            throw new InvalidRequestException("outfit “" + name + "” has no layer; expected at least 1");
        }
        List<Outfit> outfits = new ArrayList<>(getOutfits(sprite));
        if (previousName.isEmpty()) {
            outfits.add(outfit);
        } else {
            outfits.set(outfits.indexOf(getOutfit(sprite, previousName)), outfit);
        }
        List<Set<Integer>> layerIdsByOutfit = outfits.stream()
                .map(other -> other.equals(outfit) ? Set.copyOf(layerIds) : getLayerIds(sprite, other.name()))
                .toList();
        return withOutfits(PresetReferences.renameOutfit(sprite, previousName, name), outfits)
                .mapLayers(layer -> withLayerOutfits(
                        layer,
                        outfits.stream()
                                .filter(other -> layerIdsByOutfit
                                        .get(outfits.indexOf(other))
                                        .contains(layer.id()))
                                .map(Outfit::name)
                                .toList()));
    }

    /** Removes the outfits in {@code names}, and leaves the layers' visibility as it is. */
    public static Sprite removeOutfits(Sprite sprite, Collection<String> names) {
        return withOutfits(
                        sprite,
                        getOutfits(sprite).stream()
                                .filter(outfit -> !names.contains(outfit.name()))
                                .toList())
                .mapLayers(layer -> withLayerOutfits(
                        layer,
                        getLayerOutfits(layer).stream()
                                .filter(name -> !names.contains(name))
                                .toList()));
    }

    /** Applies {@code mapper}, which must preserve the name, to each outfit. */
    public static Sprite mapOutfits(Sprite sprite, UnaryOperator<Outfit> mapper) {
        return withOutfits(sprite, getOutfits(sprite).stream().map(mapper).toList());
    }

    private static Sprite withOutfits(Sprite sprite, List<Outfit> outfits) {
        return outfits.equals(getOutfits(sprite))
                ? sprite
                : sprite.withSetting(OutfitList.SETTING, new OutfitList(outfits));
    }

    private static List<String> getLayerOutfits(Layer layer) {
        Blob names = layer.userData().preservedData().get(LAYER_KEY);
        return names == null
                ? List.of()
                : new String(names.toBytes(), StandardCharsets.UTF_8).lines().toList();
    }

    private static Layer withLayerOutfits(Layer layer, List<String> names) {
        return layer.isGroup() || names.equals(getLayerOutfits(layer))
                ? layer
                : layer.withUserData(layer.userData()
                        .withPreservedData(
                                LAYER_KEY,
                                names.isEmpty()
                                        ? null
                                        : String.join("\n", names).getBytes(StandardCharsets.UTF_8)));
    }
}
