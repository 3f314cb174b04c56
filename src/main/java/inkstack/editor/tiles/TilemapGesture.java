package inkstack.editor.tiles;

import inkstack.document.Sprite;
import inkstack.document.TileMap;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.LineRasterizer;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A drag on the current tilemap layer, as one undo step. Each move is applied to the tilemap from the start of the
 * drag.
 */
final class TilemapGesture {
    /** The tilemap edit that a drag performs. */
    @FunctionalInterface
    interface Operation {
        /**
         * Returns the edited tilemap. {@code path} lists every grid position that the pointer has crossed, in order and
         * without gaps.
         */
        TileMap apply(TileMap map, List<Point> path, PointerState pointer, Rect cellBounds);
    }

    private final EditTransaction transaction;
    private final TileMap map;
    private final BiFunction<TileMap, Point, Point> gridLocator;
    private final Operation operation;
    private final List<Point> path = new ArrayList<>();
    private boolean shift;

    private TilemapGesture(
            EditorDocument document, String label, BiFunction<TileMap, Point, Point> gridLocator, Operation operation) {
        this.gridLocator = gridLocator;
        this.operation = operation;
        map = getTilemap(document.getSnapshot());
        transaction = document.beginTransaction(label);
    }

    /** Begins a gesture. {@code gridLocator} maps a pixel to its cell or grid vertex. */
    static Gesture begin(
            EditorDocument document,
            String label,
            PointerState press,
            BiFunction<TileMap, Point, Point> gridLocator,
            Operation operation) {
        TargetCel.requireEditable(document.getSnapshot());
        TilemapGesture gesture = new TilemapGesture(document, label, gridLocator, operation);
        return GestureFactory.createTransactional(gesture.transaction, press, gesture::moveTo);
    }

    static TileMap getTilemap(DocumentSnapshot snapshot) {
        return TileMap.of(snapshot.sprite(), snapshot.layerId(), snapshot.frame());
    }

    static Point getCellAt(TileMap map, Point pixel) {
        return map.findCell(pixel.x(), pixel.y());
    }

    private void moveTo(PointerState pointer) {
        Point position = gridLocator.apply(map, pointer.getPixel());
        if (path.isEmpty()) {
            path.add(position);
            updateTransaction(pointer);
        } else if (!position.equals(path.getLast()) || pointer.shift() != shift) {
            LineRasterizer.rasterizeLine(path.getLast(), position).stream()
                    .skip(1)
                    .forEach(path::add);
            updateTransaction(pointer);
        }
    }

    private void updateTransaction(PointerState pointer) {
        DocumentSnapshot base = transaction.getBaseSnapshot();
        shift = pointer.shift();
        Sprite result = operation
                .apply(map, path, pointer, map.getEditableCells(base.sprite().getBounds()))
                .writeToSprite(base.sprite(), base.layerId(), base.frame());
        if (transaction.acceptsStep(result)) {
            transaction.update(result);
        }
    }
}
