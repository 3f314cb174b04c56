package inkstack.operation.timeline;

import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getOrDefault;
import static inkstack.operation.timeline.TagOperations.FIRST_FRAME;
import static inkstack.operation.timeline.TagOperations.LAST_FRAME;

import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.edit.TimelinePaste;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** The operations that paste frames, cels and layers. By default they copy the timeline's range of the document itself. */
public final class PasteOperations {
    public static final Parameter<Optional<Sprite>> SOURCE = Parameter.ofInstance("source", "Source", "a sprite");

    /** Whether {@link #SOURCE} is an earlier state of the document. */
    public static final Parameter<Boolean> SAME_DOCUMENT = Parameter.ofBoolean("same-document", "Same document", false);

    /** The ids of the copied layers in the source. */
    public static final Parameter<List<Integer>> SOURCE_LAYER_IDS =
            OperationParameters.createIndexList("layers", "Layers");

    /** Inserts frames before the timeline's range. */
    public static final Operation PASTE_FRAMES = create(
            "frame.paste",
            "Paste Frames",
            (paste, snapshot) ->
                    paste.pasteFrames(snapshot.sprite(), snapshot.range().from()));

    public static final Operation PASTE_FRAMES_AFTER = create(
            "frame.paste-after",
            "Paste Frames After",
            (paste, snapshot) ->
                    paste.pasteFrames(snapshot.sprite(), snapshot.range().to() + 1));

    /** Replaces cels, starting at the top-left cel of the timeline's range. */
    public static final Operation PASTE_CELS = create(
            "cel.paste",
            "Paste Cels",
            (paste, snapshot) -> paste.pasteCels(
                    snapshot.sprite(),
                    findTopLayerId(snapshot),
                    snapshot.range().from()));

    /** Inserts layers above the current layer. */
    public static final Operation PASTE_LAYERS = create("layer.paste", "Paste Layers", (paste, snapshot) -> {
        TimelinePaste.Result result = paste.pasteLayers(snapshot.sprite(), snapshot.layerId());
        return new TimelinePaste.Result(
                result.sprite(), result.range().withFrames(snapshot.frame(), snapshot.frame()), result.warnings());
    });

    private PasteOperations() {}

    private static Operation create(
            String id, String label, BiFunction<TimelinePaste, DocumentSnapshot, TimelinePaste.Result> edit) {
        return Operation.ofResult(
                        id,
                        label,
                        (snapshot, arguments) -> {
                            TimelinePaste.Result result = edit.apply(createPaste(snapshot, arguments), snapshot);
                            CelRange range = result.range();
                            int layerId = range.layerIds().contains(snapshot.layerId())
                                    ? snapshot.layerId()
                                    : range.layerIds().getLast();
                            return new Operation.Result(
                                    new DocumentSnapshot(
                                            result.sprite(), layerId, range.from(), snapshot.selection(), range),
                                    Optional.empty(),
                                    result.warnings());
                        },
                        SOURCE,
                        SAME_DOCUMENT,
                        SOURCE_LAYER_IDS,
                        FIRST_FRAME,
                        LAST_FRAME)
                .withCost((snapshot, arguments) -> EditCostEstimate.of(snapshot.sprite())
                        .plus(EditCostEstimate.of(arguments.get(SOURCE).orElse(snapshot.sprite()))));
    }

    private static TimelinePaste createPaste(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite source = arguments.get(SOURCE).orElse(snapshot.sprite());
        CelRange defaultRange = arguments.get(SOURCE).map(CelRange::ofAllCels).orElse(snapshot.range());
        int firstFrame = getIndex(arguments, FIRST_FRAME, source.getFrameCount(), defaultRange.from());
        int lastFrame = getIndex(arguments, LAST_FRAME, source.getFrameCount(), defaultRange.to());
        List<Integer> layerIds = getOrDefault(arguments, SOURCE_LAYER_IDS, defaultRange.layerIds());
        if (layerIds.isEmpty()
                || !Set.copyOf(CelRange.ofAllCels(source).layerIds()).containsAll(layerIds)) {
            throw new InvalidRequestException(
                    "layers is " + layerIds + "; expected one or more layer ids of the source");
        }
        return new TimelinePaste(
                source,
                new CelRange(layerIds, Math.min(firstFrame, lastFrame), Math.max(firstFrame, lastFrame)),
                arguments.get(SOURCE).isEmpty() || arguments.get(SAME_DOCUMENT));
    }

    /** A range over all layers comes from a click on a frame number, so the current layer is the anchor there. */
    private static int findTopLayerId(DocumentSnapshot snapshot) {
        Set<Integer> selectedIds = Set.copyOf(snapshot.range().layerIds());
        List<Integer> allIds = CelRange.ofAllCels(snapshot.sprite()).layerIds();
        return selectedIds.size() == allIds.size()
                ? snapshot.layerId()
                : allIds.stream().filter(selectedIds::contains).toList().getLast();
    }
}
