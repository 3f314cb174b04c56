package inkstack.operation.timeline;

import static inkstack.operation.Operation.SPRITE_COST;
import static inkstack.operation.OperationParameters.DURATION_MILLIS;
import static inkstack.operation.OperationParameters.createIndex;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getOrDefault;
import static inkstack.operation.OperationParameters.requireLayer;

import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.document.edit.CelEdits;
import inkstack.document.edit.FrameEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.UserDataParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The operations on the frames and cels of the timeline's range. */
public final class FrameOperations {
    /** The zero-based destination frame. */
    public static final Parameter<Integer> FRAME = createIndex("frame", "Frame");

    /** The id of the destination layer for each layer of the range. */
    public static final Parameter<List<Integer>> TARGET_LAYER_IDS = createIndexList("layers", "Layers");

    public static final Parameter<CelEdits.TransferMode> MODE =
            Parameter.ofEnum("mode", "Mode", CelEdits.TransferMode.MOVE);
    public static final Parameter<Integer> Z_INDEX =
            Parameter.ofInteger("z-index", "Z-Index", Short.MIN_VALUE, Short.MAX_VALUE, 0);

    private static final Operation.Precondition MULTIPLE_FRAMES = new Operation.Precondition(
            "a range of at least 2 frames", snapshot -> snapshot.range().getFrameCount() > 1);

    public static final Operation NEW =
            create("frame.new", "New Frame", snapshot -> insertFrames(snapshot, FrameEdits.NewFrameContent.COPIES));
    public static final Operation NEW_EMPTY =
            create("frame.new-empty", "New Empty Frame", FrameOperations::insertEmptyFrame);
    public static final Operation NEW_LINKED = create(
            "frame.new-linked",
            "New Linked Frame",
            snapshot -> insertFrames(snapshot, FrameEdits.NewFrameContent.LINKS));
    public static final Operation DELETE = create("frame.delete", "Delete Frame", FrameOperations::deleteFrames);
    public static final Operation REVERSE = create("frame.reverse", "Reverse Frames", FrameOperations::reverseFrames)
            .withPrecondition(MULTIPLE_FRAMES);
    public static final Operation SET_DURATION = Operation.ofSprite(
            "frame.duration",
            "Frame Duration",
            (snapshot, arguments) -> FrameEdits.setDuration(
                    snapshot.sprite(), snapshot.range().from(), snapshot.range().to(), arguments.get(DURATION_MILLIS)),
            DURATION_MILLIS);
    public static final Operation MOVE = Operation.of(
                    "frame.move",
                    "Move Frames",
                    (snapshot, arguments) -> dropFrames(
                            snapshot,
                            getIndex(arguments, FRAME, snapshot.sprite().getFrameCount() + 1),
                            arguments.get(LayerOperations.COPY)),
                    FRAME,
                    LayerOperations.COPY)
            .withCost(SPRITE_COST);
    public static final Operation DUPLICATE_CELS =
            create("cel.duplicate", "Duplicate Cels", snapshot -> duplicateCels(snapshot, CelEdits.TransferMode.COPY));
    public static final Operation DUPLICATE_CELS_LINKED = create(
            "cel.duplicate-linked",
            "Duplicate Cels as Links",
            snapshot -> duplicateCels(snapshot, CelEdits.TransferMode.LINK));
    public static final Operation LINK_CELS =
            create("cel.link", "Link Cels", createCelEdit(CelEdits::linkCels)).withPrecondition(MULTIPLE_FRAMES);
    public static final Operation UNLINK_CELS =
            create("cel.unlink", "Unlink Cels", createCelEdit(CelEdits::unlinkCels));
    public static final Operation CLEAR_CELS = create("cel.clear", "Clear Cels", createCelEdit(CelEdits::clearCels));
    public static final Operation MOVE_CELS = Operation.of(
                    "cel.move", "Move Cels", FrameOperations::moveCels, TARGET_LAYER_IDS, FRAME, MODE)
            .withCost(SPRITE_COST);

    /** Sets the z-index of the current cel and, if it differs from that cel's, the opacity of all cels of the range. A color or user data applies to them all. */
    public static final Operation SET_CEL_PROPERTIES = Operation.ofSprite(
                    "cel.properties",
                    "Cel Properties",
                    FrameOperations::setCelProperties,
                    LayerOperations.OPACITY,
                    Z_INDEX,
                    UserDataParameters.LABEL_COLOR,
                    UserDataParameters.TEXT)
            .withPrecondition(new Operation.Precondition("a cel", snapshot -> snapshot.getCel() != null));

    private FrameOperations() {}

    private static Operation create(String id, String label, UnaryOperator<DocumentSnapshot> edit) {
        return Operation.of(id, label, (snapshot, _) -> edit.apply(snapshot)).withCost(SPRITE_COST);
    }

    private static Sprite setCelProperties(DocumentSnapshot snapshot, ParameterValues arguments) {
        LayerLocks.requireUnlocked(snapshot.sprite(), snapshot.range().layerIds());
        Cel cel = Objects.requireNonNull(snapshot.getCel());
        int opacity = getOrDefault(arguments, LayerOperations.OPACITY, cel.opacity());
        return CelEdits.mapCels(
                snapshot.sprite()
                        .withCel(
                                snapshot.layerId(),
                                snapshot.frame(),
                                cel.withZIndex(getOrDefault(arguments, Z_INDEX, cel.zIndex()))),
                snapshot.range(),
                selectedCel -> (opacity == cel.opacity() ? selectedCel : selectedCel.withOpacity(opacity))
                        .withUserData(UserDataParameters.applyArguments(selectedCel.userData(), arguments)));
    }

    private static DocumentSnapshot moveCels(DocumentSnapshot snapshot, ParameterValues arguments) {
        List<Integer> sourceLayerIds = snapshot.range().layerIds();
        List<Integer> targetLayerIds = getOrDefault(arguments, TARGET_LAYER_IDS, sourceLayerIds);
        if (targetLayerIds.size() != sourceLayerIds.size()) {
            throw new InvalidRequestException(
                    "layers has " + targetLayerIds.size() + " ids; expected " + sourceLayerIds.size());
        }
        targetLayerIds.forEach(layerId -> requireLayer(snapshot, layerId));
        return transferCels(snapshot, targetLayerIds, arguments.get(FRAME), arguments.get(MODE));
    }

    /**
     * Moves, copies or links the selected cels to {@code targetLayers} and {@code targetFrame}, and selects them there.
     */
    private static DocumentSnapshot transferCels(
            DocumentSnapshot snapshot, List<Integer> targetLayers, int targetFrame, CelEdits.TransferMode mode) {
        CelRange range = snapshot.range();
        LayerLocks.requireUnlocked(snapshot.sprite(), targetLayers);
        if (mode == CelEdits.TransferMode.MOVE) {
            LayerLocks.requireUnlocked(snapshot.sprite(), range.layerIds());
        }
        return new DocumentSnapshot(
                CelEdits.transferCels(snapshot.sprite(), range, targetLayers, targetFrame, mode),
                targetLayers.get(range.layerIds().indexOf(snapshot.layerId())),
                snapshot.frame() + targetFrame - range.from(),
                snapshot.selection(),
                new CelRange(targetLayers, targetFrame, targetFrame + range.getFrameCount() - 1));
    }

    /** Moves or copies the selected frames to just before frame {@code insertionIndex}, and selects them there. */
    private static DocumentSnapshot dropFrames(DocumentSnapshot snapshot, int insertionIndex, boolean shouldCopy) {
        CelRange range = snapshot.range();
        if (shouldCopy) {
            return moveRangeTo(
                    snapshot,
                    FrameEdits.insertFrames(
                            snapshot.sprite(),
                            range.from(),
                            range.to(),
                            insertionIndex,
                            FrameEdits.NewFrameContent.COPIES),
                    insertionIndex);
        }
        int targetFrame = insertionIndex > range.to()
                ? insertionIndex - range.getFrameCount()
                : Math.min(insertionIndex, range.from());
        return moveRangeTo(
                snapshot, FrameEdits.moveFrames(snapshot.sprite(), range.from(), range.to(), targetFrame), targetFrame);
    }

    private static DocumentSnapshot insertFrames(DocumentSnapshot snapshot, FrameEdits.NewFrameContent content) {
        CelRange range = snapshot.range();
        return moveRangeTo(
                snapshot,
                FrameEdits.insertFrames(snapshot.sprite(), range.from(), range.to(), range.to() + 1, content),
                range.to() + 1);
    }

    /** Inserts one empty frame after the range, regardless of its length. */
    private static DocumentSnapshot insertEmptyFrame(DocumentSnapshot snapshot) {
        return insertFrames(
                snapshot.withCurrentCel(snapshot.layerId(), snapshot.range().to()), FrameEdits.NewFrameContent.EMPTY);
    }

    private static DocumentSnapshot reverseFrames(DocumentSnapshot snapshot) {
        CelRange range = snapshot.range();
        return snapshot.withSprite(FrameEdits.reverseFrames(snapshot.sprite(), range.from(), range.to()));
    }

    private static DocumentSnapshot moveRangeTo(DocumentSnapshot snapshot, Sprite sprite, int firstFrame) {
        CelRange range = snapshot.range();
        return new DocumentSnapshot(
                sprite,
                snapshot.layerId(),
                snapshot.frame() + firstFrame - range.from(),
                snapshot.selection(),
                range.withFrames(firstFrame, firstFrame + range.getFrameCount() - 1));
    }

    private static DocumentSnapshot deleteFrames(DocumentSnapshot snapshot) {
        CelRange range = snapshot.range();
        return snapshot.withSprite(FrameEdits.deleteFrames(snapshot.sprite(), range.from(), range.to()))
                .withCurrentCel(snapshot.layerId(), range.from());
    }

    /**
     * Duplicates the selected cels into the following frames, inserting new frames if any of those cels is occupied.
     */
    private static DocumentSnapshot duplicateCels(DocumentSnapshot snapshot, CelEdits.TransferMode mode) {
        CelRange range = snapshot.range();
        boolean isOccupied = range.layerIds().stream()
                .map(snapshot.sprite()::getLayer)
                .anyMatch(layer -> IntStream.rangeClosed(range.to() + 1, range.to() + range.getFrameCount())
                        .anyMatch(frame -> layer.getCel(frame) != null));
        Sprite targetSprite = isOccupied
                ? FrameEdits.insertFrames(
                        snapshot.sprite(), range.from(), range.to(), range.to() + 1, FrameEdits.NewFrameContent.EMPTY)
                : snapshot.sprite();
        return transferCels(snapshot.withSprite(targetSprite), range.layerIds(), range.to() + 1, mode);
    }

    private static UnaryOperator<DocumentSnapshot> createCelEdit(BiFunction<Sprite, CelRange, Sprite> change) {
        return snapshot -> {
            LayerLocks.requireUnlocked(snapshot.sprite(), snapshot.range().layerIds());
            return snapshot.withSprite(change.apply(snapshot.sprite(), snapshot.range()));
        };
    }
}
