package inkstack.operation.timeline;

import static inkstack.operation.Operation.SPRITE_COST;
import static inkstack.operation.OperationParameters.LAYER_ID;
import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getLayer;
import static inkstack.operation.OperationParameters.getName;
import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.color.BlendMode;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.edit.LayerEdits;
import inkstack.document.edit.LayerMerge;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.UserDataParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The operations on layers. Those without a layer parameter apply to the layers of the timeline's range. */
public final class LayerOperations {
    public static final Parameter<Layer.Flag> FLAG = Parameter.ofChoice(
            "flag",
            "Flag",
            ParameterType.ChoiceType.of(
                    new Layer.Flag[] {Layer.Flag.HIDDEN, Layer.Flag.LOCKED, Layer.Flag.CONTINUOUS, Layer.Flag.COLLAPSED
                    },
                    Layer.Flag::getKey));
    public static final Parameter<Boolean> ENABLED = Parameter.ofBoolean("enabled", "Enabled", true);
    public static final Parameter<BlendMode> BLEND_MODE =
            Parameter.ofEnum("blend-mode", "Blend mode", BlendMode.NORMAL);
    public static final Parameter<Integer> OPACITY = Parameter.ofInteger("opacity", "Opacity", 0, 255, 255);
    public static final Parameter<LayerEdits.InsertPosition> POSITION =
            Parameter.ofEnum("position", "Position", LayerEdits.InsertPosition.ABOVE);
    public static final Parameter<Boolean> COPY = Parameter.ofBoolean("copy", "Copy", false);

    /** The ids of the layers that stay hidden when soloing ends. */
    public static final Parameter<List<Integer>> HIDDEN_LAYER_IDS = createIndexList("hidden-layers", "Hidden layers");

    public static final Operation NEW = create("layer.new", "New Layer", LayerOperations::addLayer);
    public static final Operation NEW_GROUP = create("layer.new-group", "New Group", LayerOperations::addGroup);
    public static final Operation GROUP = create("layer.group", "Group Layers", LayerOperations::groupLayers);
    public static final Operation DUPLICATE =
            create("layer.duplicate", "Duplicate Layer", LayerOperations::duplicateLayers);
    public static final Operation DELETE = create("layer.delete", "Delete Layer", LayerOperations::deleteLayers);
    public static final Operation RAISE = create("layer.raise", "Move Layer Up", snapshot -> moveLayer(snapshot, 1));
    public static final Operation LOWER = create("layer.lower", "Move Layer Down", snapshot -> moveLayer(snapshot, -1));
    public static final Operation MERGE_DOWN = create("layer.merge-down", "Merge Down", LayerOperations::mergeDown)
            .withPrecondition(new Operation.Precondition(
                    "a layer below",
                    snapshot -> LayerMerge.findLayerBelow(snapshot.sprite(), snapshot.layerId())
                            .isPresent()));
    public static final Operation FLATTEN = create(
            "layer.flatten", "Flatten", snapshot -> snapshot.withSprite(LayerMerge.flattenVisible(snapshot.sprite())));
    public static final Operation TOGGLE_BACKGROUND =
            create("layer.background", "Background Layer", LayerOperations::toggleBackground);
    public static final Operation TOGGLE_HIDDEN =
            Operation.of("layer.hide", "Hide Layer", (snapshot, _) -> toggleFlag(snapshot, Layer.Flag.HIDDEN));
    public static final Operation TOGGLE_LOCKED =
            Operation.of("layer.lock", "Lock Layer", (snapshot, _) -> toggleFlag(snapshot, Layer.Flag.LOCKED));
    public static final Operation TOGGLE_CONTINUOUS = Operation.of(
            "layer.continuous",
            "Link Cels in New Frames",
            (snapshot, _) -> toggleFlag(snapshot, Layer.Flag.CONTINUOUS));
    public static final Operation TOGGLE_SOLO = Operation.ofSprite(
            "layer.solo", "Show Only This Layer", LayerOperations::toggleSolo, LAYER_ID, HIDDEN_LAYER_IDS);
    public static final Operation RENAME = createLayerEdit(
            "layer.rename",
            "Rename Layer",
            (layer, arguments) -> layer.withName(getName(arguments, layer.name())),
            LAYER_ID,
            NAME);
    /** Sets the name, the color and the user data. An argument that is not set leaves its property unchanged. */
    public static final Operation SET_PROPERTIES = createLayerEdit(
            "layer.properties",
            "Layer Properties",
            (layer, arguments) -> layer.withName(getName(arguments, layer.name()))
                    .withUserData(UserDataParameters.applyArguments(layer.userData(), arguments)),
            LAYER_ID,
            NAME,
            UserDataParameters.LABEL_COLOR,
            UserDataParameters.TEXT);

    public static final Operation SET_FLAG = createLayerEdit(
            "layer.flag",
            "Layer Flag",
            (layer, arguments) -> layer.withFlag(arguments.get(FLAG), arguments.get(ENABLED)),
            LAYER_ID,
            FLAG,
            ENABLED);

    /** Sets the blend mode, the opacity or both. */
    public static final Operation SET_BLENDING = createLayerEdit(
            "layer.blending",
            "Layer Blending",
            (layer, arguments) -> layer.withBlending(
                    getOrDefault(arguments, BLEND_MODE, layer.blendMode()),
                    getOrDefault(arguments, OPACITY, layer.opacity())),
            LAYER_ID,
            BLEND_MODE,
            OPACITY);

    /** Moves or copies the layers of the range to a position relative to the given layer. */
    public static final Operation MOVE = Operation.ofSprite(
                    "layer.move", "Move Layer", LayerOperations::transferLayers, LAYER_ID, POSITION, COPY)
            .withCost(SPRITE_COST);

    private LayerOperations() {}

    private static Operation create(String id, String label, UnaryOperator<DocumentSnapshot> edit) {
        return Operation.of(id, label, (snapshot, _) -> edit.apply(snapshot)).withCost(SPRITE_COST);
    }

    private static Operation createLayerEdit(
            String id, String label, BiFunction<Layer, ParameterValues, Layer> edit, Parameter<?>... parameters) {
        return Operation.ofSprite(
                id,
                label,
                (snapshot, arguments) -> snapshot.sprite()
                        .updateLayer(getLayer(snapshot, arguments).id(), layer -> edit.apply(layer, arguments)),
                parameters);
    }

    private static Sprite transferLayers(DocumentSnapshot snapshot, ParameterValues arguments) {
        List<Integer> layerIds = snapshot.range().layerIds();
        int anchorId = getLayer(snapshot, arguments).id();
        return arguments.get(COPY)
                ? LayerEdits.duplicateLayers(snapshot.sprite(), layerIds, arguments.get(POSITION), anchorId)
                : LayerEdits.moveLayers(snapshot.sprite(), layerIds, arguments.get(POSITION), anchorId);
    }

    private static Sprite toggleSolo(DocumentSnapshot snapshot, ParameterValues arguments) {
        int layerId = getLayer(snapshot, arguments).id();
        return LayerEdits.isSolo(snapshot.sprite(), layerId)
                ? snapshot.sprite()
                        .mapLayers(layer -> layer.withFlag(
                                Layer.Flag.HIDDEN,
                                arguments.get(HIDDEN_LAYER_IDS).contains(layer.id())))
                : LayerEdits.soloLayer(snapshot.sprite(), layerId);
    }

    private static DocumentSnapshot toggleBackground(DocumentSnapshot snapshot) {
        return snapshot.withSprite(LayerEdits.setBackground(
                snapshot.sprite(), snapshot.layerId(), !snapshot.getLayer().hasFlag(Layer.Flag.BACKGROUND)));
    }

    private static DocumentSnapshot insertLayer(DocumentSnapshot snapshot, Layer layer) {
        boolean intoGroup = snapshot.getLayer().isGroup()
                && !layer.isGroup()
                && !snapshot.getLayer().hasFlag(Layer.Flag.COLLAPSED);
        Sprite sprite = snapshot.sprite().layers().size() == 1
                ? BackgroundLayerConversion.withUnusedTransparentIndex(snapshot.sprite())
                : snapshot.sprite();
        return snapshot.withSprite(LayerEdits.insertLayers(
                        sprite,
                        List.of(layer),
                        intoGroup ? LayerEdits.InsertPosition.INSIDE : LayerEdits.InsertPosition.ABOVE,
                        snapshot.layerId()))
                .withCurrentCel(layer.id(), snapshot.frame());
    }

    private static DocumentSnapshot addLayer(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        return insertLayer(
                snapshot,
                Layer.createImageLayer(sprite.getUnusedLayerId(), LayerEdits.createUnusedName(sprite, "Layer")));
    }

    private static DocumentSnapshot addGroup(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        return snapshot.range().layerIds().size() > 1
                ? groupLayers(snapshot)
                : insertLayer(
                        snapshot,
                        Layer.createGroup(
                                sprite.getUnusedLayerId(), LayerEdits.createUnusedName(sprite, "Group"), List.of()));
    }

    private static DocumentSnapshot groupLayers(DocumentSnapshot snapshot) {
        return snapshot.withSprite(
                LayerEdits.groupLayers(snapshot.sprite(), snapshot.range().layerIds()));
    }

    private static DocumentSnapshot duplicateLayers(DocumentSnapshot snapshot) {
        Sprite sprite = LayerEdits.duplicateLayers(
                snapshot.sprite(), snapshot.range().layerIds(), LayerEdits.InsertPosition.ABOVE, snapshot.layerId());
        return snapshot.withSprite(sprite).withCurrentCel(sprite.getUnusedLayerId() - 1, snapshot.frame());
    }

    private static DocumentSnapshot deleteLayers(DocumentSnapshot snapshot) {

        Sprite result =
                LayerEdits.deleteLayers(snapshot.sprite(), snapshot.range().layerIds());
        int index = snapshot.sprite().getAllLayers().stream()
                .map(Layer::id)
                .toList()
                .indexOf(snapshot.layerId());
        List<Layer> remainingLayers = result.getAllLayers();
        Layer newCurrentLayer = remainingLayers.get(Math.clamp(index - 1, 0, remainingLayers.size() - 1));
        return snapshot.withSprite(result).withCurrentCel(newCurrentLayer.id(), snapshot.frame());
    }

    /** Moves the layer past its next sibling or, at the end of a group, out of the group. */
    private static DocumentSnapshot moveLayer(DocumentSnapshot snapshot, int step) {
        Sprite sprite = snapshot.sprite();
        List<Integer> siblings = LayerEdits.getSiblings(sprite, snapshot.layerId()).stream()
                .map(Layer::id)
                .toList();
        List<Layer> path = LayerTree.findPath(sprite.layers(), snapshot.layerId());
        int nextIndex = siblings.indexOf(snapshot.layerId()) + step;
        int anchorId = nextIndex >= 0 && nextIndex < siblings.size()
                ? siblings.get(nextIndex)
                : path.get(Math.max(0, path.size() - 2)).id();
        return snapshot.withSprite(LayerEdits.moveLayers(
                sprite,
                List.of(snapshot.layerId()),
                step > 0 ? LayerEdits.InsertPosition.ABOVE : LayerEdits.InsertPosition.BELOW,
                anchorId));
    }

    private static DocumentSnapshot mergeDown(DocumentSnapshot snapshot) {
        int lowerLayerId = LayerMerge.findLayerBelow(snapshot.sprite(), snapshot.layerId())
                .orElseThrow()
                .id();
        return snapshot.withSprite(LayerMerge.mergeDown(snapshot.sprite(), snapshot.layerId()))
                .withCurrentCel(lowerLayerId, snapshot.frame());
    }

    /** Sets {@code flag} on all selected layers to the opposite of its value on the current layer. */
    private static DocumentSnapshot toggleFlag(DocumentSnapshot snapshot, Layer.Flag flag) {
        boolean enabled = !snapshot.getLayer().hasFlag(flag);
        return snapshot.withSprite(
                snapshot.sprite().updateLayers(snapshot.range().layerIds(), layer -> layer.withFlag(flag, enabled)));
    }
}
