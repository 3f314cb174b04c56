package inkstack.operation.palette;

import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getName;
import static inkstack.operation.OperationParameters.getOrDefault;
import static inkstack.operation.OperationParameters.requireLayer;

import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.util.NameSuffixes;
import java.util.Collection;
import java.util.List;

/** The operations on outfits. */
public final class OutfitOperations {
    public static final Parameter<String> OUTFIT =
            Parameter.ofText("outfit", "Outfit", ParameterType.TextKind.OUTFIT_NAME);

    /** Not set: the visible layers for a new outfit, and otherwise the outfit's own. */
    public static final Parameter<List<Integer>> LAYER_IDS = createIndexList("layers", "Layers");

    /** In the order in which they apply. */
    public static final Parameter<List<String>> VARIANTS =
            Parameter.ofList("variants", "Variants", new ParameterType.TextType(ParameterType.TextKind.VARIANT_NAME));

    public static final Operation NEW = Operation.ofSprite(
                    "outfit.new", "New Outfit", OutfitOperations::addOutfit, NAME, LAYER_IDS, VARIANTS)
            .withUndoLabel("Add Outfit");

    /** Changes those of the name, the layers and the variants that are set. */
    public static final Operation EDIT = Operation.ofSprite(
            "outfit.edit", "Edit Outfit", OutfitOperations::editOutfit, OUTFIT, NAME, LAYER_IDS, VARIANTS);

    public static final Operation RENAME = Operation.ofSprite(
            "outfit.rename",
            "Rename Outfit",
            (snapshot, arguments) -> editOutfit(
                    snapshot,
                    EDIT.with(OUTFIT, arguments.get(OUTFIT))
                            .with(NAME, arguments.get(NAME))
                            .getArguments()),
            OUTFIT,
            NAME);

    public static final Operation DELETE = Operation.ofSprite(
            "outfit.delete",
            "Delete Outfit",
            (snapshot, arguments) -> Outfits.removeOutfits(
                    snapshot.sprite(), List.of(getOutfit(snapshot, arguments).name())),
            OUTFIT);

    /** Sets the visibility of the layers. The displayed variants are not part of the document. */
    public static final Operation SHOW = Operation.ofSprite(
            "outfit.show",
            "Show Outfit",
            (snapshot, arguments) -> Outfits.showLayers(
                    snapshot.sprite(), getOutfit(snapshot, arguments).name()),
            OUTFIT);

    private OutfitOperations() {}

    private static Sprite addOutfit(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        return Outfits.putOutfit(
                sprite,
                "",
                new Outfit(
                        NameSuffixes.makeUnique(getName(arguments, "Outfit"), Outfits.getNames(sprite)),
                        arguments.get(VARIANTS)),
                getLayerIds(snapshot, arguments, Outfits.getVisibleLayerIds(sprite)));
    }

    private static Sprite editOutfit(DocumentSnapshot snapshot, ParameterValues arguments) {
        Outfit outfit = getOutfit(snapshot, arguments);
        return Outfits.putOutfit(
                snapshot.sprite(),
                outfit.name(),
                new Outfit(getName(arguments, outfit.name()), getOrDefault(arguments, VARIANTS, outfit.variants())),
                getLayerIds(snapshot, arguments, Outfits.getLayerIds(snapshot.sprite(), outfit.name())));
    }

    private static Collection<Integer> getLayerIds(
            DocumentSnapshot snapshot, ParameterValues arguments, Collection<Integer> defaultIds) {
        return arguments.has(LAYER_IDS)
                ? arguments.get(LAYER_IDS).stream()
                        .map(id -> requireLayer(snapshot, id).id())
                        .toList()
                : defaultIds;
    }

    private static Outfit getOutfit(DocumentSnapshot snapshot, ParameterValues arguments) {
        return Outfits.getOutfit(snapshot.sprite(), arguments.get(OUTFIT));
    }
}
