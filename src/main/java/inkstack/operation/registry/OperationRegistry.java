package inkstack.operation.registry;

import inkstack.document.InvalidRequestException;
import inkstack.operation.Operation;
import inkstack.operation.canvas.AdjustmentOperations;
import inkstack.operation.canvas.CanvasOperations;
import inkstack.operation.canvas.FilterOperations;
import inkstack.operation.canvas.PixelOperations;
import inkstack.operation.canvas.RegionOperations;
import inkstack.operation.canvas.SelectionOperations;
import inkstack.operation.canvas.TransformOperations;
import inkstack.operation.palette.ColorModeOperations;
import inkstack.operation.palette.CycleOperations;
import inkstack.operation.palette.OutfitOperations;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.palette.RampOperations;
import inkstack.operation.palette.SharedPaletteOperations;
import inkstack.operation.palette.VariantOperations;
import inkstack.operation.relief.ReliefOperations;
import inkstack.operation.stack.SolidOperations;
import inkstack.operation.stack.StackOperations;
import inkstack.operation.stack.VoxelOperations;
import inkstack.operation.style.StyleOperations;
import inkstack.operation.tiles.TileOperations;
import inkstack.operation.timeline.FrameOperations;
import inkstack.operation.timeline.LayerOperations;
import inkstack.operation.timeline.PasteOperations;
import inkstack.operation.timeline.TagOperations;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists every operation: the public {@link Operation} constants of the classes named here. */
public final class OperationRegistry {
    private static final List<Operation> OPERATIONS = Stream.of(
                    LayerOperations.class,
                    FrameOperations.class,
                    TagOperations.class,
                    PasteOperations.class,
                    CanvasOperations.class,
                    RegionOperations.class,
                    SelectionOperations.class,
                    PixelOperations.class,
                    TransformOperations.class,
                    FilterOperations.class,
                    AdjustmentOperations.class,
                    PaletteOperations.class,
                    ColorModeOperations.class,
                    RampOperations.class,
                    VariantOperations.class,
                    OutfitOperations.class,
                    CycleOperations.class,
                    SharedPaletteOperations.class,
                    StackOperations.class,
                    SolidOperations.class,
                    ReliefOperations.class,
                    VoxelOperations.class,
                    TileOperations.class,
                    StyleOperations.class)
            .flatMap(type -> Arrays.stream(type.getFields()))
            .filter(field -> field.getType().equals(Operation.class))
            .map(OperationRegistry::readConstant)
            .sorted(Comparator.comparing(Operation::getId))
            .toList();

    private OperationRegistry() {}

    /** Returns the operations in order of their ids, with no argument set. */
    public static List<Operation> getAll() {
        return OPERATIONS;
    }

    /** Returns the operation with {@code id}. Throws {@link InvalidRequestException} if there is none. */
    public static Operation get(String id) {
        return OPERATIONS.stream()
                .filter(operation -> operation.getId().equals(id))
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException("unknown operation “" + id + "”"));
    }

    private static Operation readConstant(Field field) {
        try {
            return (Operation) Objects.requireNonNull(field.get(null));
        } catch (IllegalAccessException exception) {
            throw new IllegalStateException("Cannot read " + field, exception);
        }
    }
}
