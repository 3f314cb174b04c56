package inkstack.operation.palette;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.getIndex;

import inkstack.document.palette.CycleEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;

/** The operations on color cycles. */
public final class CycleOperations {
    public static final Parameter<Integer> STEP_MILLIS =
            Parameter.ofInteger("step", "Milliseconds a step", 1, Integer.MAX_VALUE, 100);
    public static final Parameter<Boolean> REVERSE = Parameter.ofBoolean("reverse", "Run backward", false);

    public static final Operation ADD = Operation.ofSprite(
                    "cycle.add",
                    "Cycle Selected Colors",
                    (snapshot, arguments) ->
                            CycleEdits.addCycle(snapshot.sprite(), PaletteOperations.getEntries(snapshot, arguments)),
                    PaletteOperations.INDICES)
            .withUndoLabel("Add Cycle");
    public static final Operation SET_TIMING = Operation.ofSprite(
            "cycle.timing",
            "Change Cycle",
            (snapshot, arguments) -> CycleEdits.setTiming(
                    snapshot.sprite(),
                    getCycleIndex(snapshot, arguments),
                    arguments.get(STEP_MILLIS),
                    arguments.get(REVERSE)),
            INDEX,
            STEP_MILLIS,
            REVERSE);
    public static final Operation DELETE = Operation.ofSprite(
            "cycle.delete",
            "Delete Cycle",
            (snapshot, arguments) -> CycleEdits.removeCycle(snapshot.sprite(), getCycleIndex(snapshot, arguments)),
            INDEX);

    private CycleOperations() {}

    private static int getCycleIndex(DocumentSnapshot snapshot, ParameterValues arguments) {
        return getIndex(
                arguments, INDEX, snapshot.sprite().colorScheme().cycles().size());
    }
}
