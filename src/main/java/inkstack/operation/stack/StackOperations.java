package inkstack.operation.stack;

import static inkstack.operation.Operation.SPRITE_COST;

import inkstack.document.Sprite;
import inkstack.document.edit.FrameEdits;
import inkstack.document.stack.FrameSliceConverter;
import inkstack.document.stack.SliceEdits;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.StackTransform;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.SliceRange;
import inkstack.operation.canvas.CanvasOperations;
import inkstack.raster.Orientation;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The operations on a sprite stack. Slice operations apply to its {@link SliceRange}. */
public final class StackOperations {
    static final Operation.Precondition IN_SLICE = new Operation.Precondition(
            "a slice of a stack", snapshot -> SliceRange.of(snapshot).isPresent());

    private static final Operation.Precondition STACK =
            new Operation.Precondition("a stack", snapshot -> SpriteStacks.isStack(snapshot.sprite()));

    public static final Operation ADD_SLICE = createSliceEdit(
                    "stack.add",
                    "New Slice Above",
                    (snapshot, range) -> selectLevel(
                            snapshot,
                            SliceEdits.addSliceAbove(snapshot.sprite(), range.current()),
                            range.current() + 1))
            .withUndoLabel("New Slice");
    public static final Operation DUPLICATE_SLICE = createSliceEdit(
            "stack.duplicate",
            "Duplicate Slice",
            (snapshot, range) -> selectLevel(
                    snapshot, SliceEdits.duplicateSlice(snapshot.sprite(), range.current()), range.current() + 1));
    public static final Operation COPY_UP =
            createSliceEdit("stack.copy-up", "Copy Upward", StackOperations::copySliceUp);
    public static final Operation DELETE_SLICES = createSliceEdit(
            "stack.delete",
            "Delete Slices",
            (snapshot, range) -> selectLevel(
                    snapshot, SliceEdits.deleteSlices(snapshot.sprite(), range.low(), range.high()), range.low() - 1));
    public static final Operation NEW_FRAME = createSliceEdit(
                    "stack.animate", "New Frame for These Slices", StackOperations::addFrameForSlices)
            .withUndoLabel("New Frame");
    public static final Operation FLIP_X =
            createOrientation("stack.flip-x", "Flip Slices Horizontally", Orientation.FLIP_HORIZONTAL);
    public static final Operation FLIP_Y =
            createOrientation("stack.flip-y", "Flip Slices Vertically", Orientation.FLIP_VERTICAL);
    public static final Operation FLIP_Z =
            createTransform("stack.flip-z", "Flip Upside Down", StackTransform.FLIP_UPSIDE_DOWN);
    public static final Operation ROTATE_CLOCKWISE =
            createOrientation("stack.turn-right", "Rotate Clockwise", Orientation.CLOCKWISE);
    public static final Operation ROTATE_COUNTERCLOCKWISE =
            createOrientation("stack.turn-left", "Rotate Counterclockwise", Orientation.COUNTERCLOCKWISE);
    public static final Operation TIP_FORWARD =
            createTransform("stack.tip-forward", "Tip Forward", StackTransform.TIP_FORWARD);
    public static final Operation TIP_BACKWARD =
            createTransform("stack.tip-backward", "Tip Backward", StackTransform.TIP_BACKWARD);
    public static final Operation TIP_LEFT = createTransform("stack.tip-left", "Tip Left", StackTransform.TIP_LEFT);
    public static final Operation TIP_RIGHT = createTransform("stack.tip-right", "Tip Right", StackTransform.TIP_RIGHT);
    public static final Operation TOGGLE_STACK = createConversion(
            "stack.mark",
            "Layers Are Slices",
            sprite -> SpriteStacks.withStackFlag(sprite, !SpriteStacks.isStack(sprite)));
    public static final Operation FROM_FRAMES = createConversion(
                    "stack.from-frames", "Convert Frames to Slices", FrameSliceConverter::toSlices)
            .withPrecondition(new Operation.Precondition(
                    "a sprite with at least 2 frames that is not a stack",
                    snapshot -> snapshot.sprite().getFrameCount() > 1 && !SpriteStacks.isStack(snapshot.sprite())));
    public static final Operation TO_FRAMES = createConversion(
                    "stack.to-frames", "Convert Slices to Frames", FrameSliceConverter::toFrames)
            .withPrecondition(STACK);

    private StackOperations() {}

    private static Operation createSliceEdit(
            String id, String label, BiFunction<DocumentSnapshot, SliceRange, DocumentSnapshot> edit) {
        return Operation.of(
                        id,
                        label,
                        (snapshot, _) ->
                                edit.apply(snapshot, SliceRange.of(snapshot).orElseThrow()))
                .withPrecondition(IN_SLICE)
                .withCost(SPRITE_COST);
    }

    private static Operation createOrientation(String id, String label, Orientation orientation) {
        return CanvasOperations.createOrientation(id, label, orientation).withPrecondition(STACK);
    }

    private static Operation createTransform(String id, String label, StackTransform transform) {
        return CanvasOperations.create(id, label, (snapshot, _) -> transform.applyTo(snapshot.sprite()))
                .withPrecondition(STACK);
    }

    private static Operation createConversion(String id, String label, UnaryOperator<Sprite> conversion) {
        return Operation.ofSprite(id, label, (snapshot, _) -> conversion.apply(snapshot.sprite()))
                .withCost(SPRITE_COST);
    }

    /** Copies the lowest selected slice to the rest of the range, or to the slice above if only one is selected. */
    private static DocumentSnapshot copySliceUp(DocumentSnapshot snapshot, SliceRange range) {
        int topLevel = Math.max(range.low() + 1, range.high());
        return selectLevel(
                snapshot, SliceEdits.copySliceUp(snapshot.sprite(), range.low(), topLevel, snapshot.frame()), topLevel);
    }

    private static DocumentSnapshot addFrameForSlices(DocumentSnapshot snapshot, SliceRange range) {
        int nextFrame = snapshot.frame() + 1;
        Sprite linkedSprite = FrameEdits.insertFrames(
                snapshot.sprite(), snapshot.frame(), snapshot.frame(), nextFrame, FrameEdits.NewFrameContent.LINKS);
        return snapshot.withSprite(SliceEdits.unlinkSlices(linkedSprite, range.low(), range.high(), nextFrame))
                .withCurrentCel(snapshot.layerId(), nextFrame)
                .withRange(snapshot.range().withFrames(nextFrame, nextFrame));
    }

    private static DocumentSnapshot selectLevel(DocumentSnapshot snapshot, Sprite newSprite, int level) {
        return SliceRange.selectLevels(snapshot.withSprite(newSprite), level, level);
    }
}
