package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.editor.GestureFactory;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.Transaction;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tool that edits the cells over which the pointer is dragged, as one undo step. */
public abstract class CellTool implements SceneTool {
    /** Computes a gesture's result from the state before it. */
    interface Edit {
        SceneSnapshot apply(SceneSnapshot snapshot, Point currentCell);
    }

    CellTool() {}

    /** Returns the tile size of the grid; null for that of the tile map under the pointer. */
    @Nullable
    Size getTileSize() {
        return null;
    }

    /** Returns the cells that a press on {@code target} edits first. */
    Rect getHoverArea(CellTarget target) {
        return CellTarget.toArea(target.cell());
    }

    abstract @Nullable Gesture beginGesture(SceneView view, PointerState press, CellTarget target);

    @Override
    public final @Nullable Gesture press(SceneView view, PointerState pointer) {
        return beginGesture(
                view,
                pointer,
                CellTarget.find(view, pointer, getTileSize())
                        .orElseThrow(() -> new InvalidRequestException(
                                "the pointer is not over the ground plane; orbit to look down at it")));
    }

    @Override
    public final void hover(SceneView view, PointerState pointer) {
        CellTarget.find(view, pointer, getTileSize())
                .ifPresent(target ->
                        view.setGuides(List.of(target.grid().createOutline(getHoverArea(target), target.height()))));
    }

    /** Applies {@code edit} at the press and whenever {@code cellAt} yields another cell. */
    static Gesture beginDrag(
            SceneView view,
            PointerState press,
            String label,
            Function<PointerState, Optional<Point>> cellAt,
            Edit edit) {
        Transaction<SceneSnapshot> transaction = view.getDocument().beginTransaction(label);
        ObservableProperty<Optional<Point>> currentCell = new ObservableProperty<>(Optional.empty());
        return GestureFactory.createTransactional(transaction, press, pointer -> {
            Optional<Point> cell = cellAt.apply(pointer);
            if (cell.isPresent() && !cell.equals(currentCell.get())) {
                currentCell.set(cell);
                transaction.update(edit.apply(transaction.getBaseSnapshot(), cell.get()));
            }
        });
    }

    /** Applies {@code edit} to the rectangle between {@code target} and the pointer. */
    static Gesture beginRectangle(
            SceneView view,
            PointerState press,
            CellTarget target,
            String label,
            BiFunction<SceneSnapshot, Rect, SceneSnapshot> edit) {
        return beginDrag(
                view, press, label, pointer -> target.findCellOnPlane(view, press, pointer), (snapshot, cell) -> {
                    Rect area = Rect.fromCorners(target.cell(), cell);
                    view.setGuides(target.createGuides(area));
                    return edit.apply(snapshot, area);
                });
    }
}
