package inkstack.editor.tools;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.RegionOperations;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Creates and edits regions. A drag on empty canvas creates one, and a drag of a {@link RegionHandle} keys the current
 * frame. Ctrl places a region's pivot, and the right button the sprite's.
 */
public final class RegionTool implements Tool {
    private static final DocumentLocal<Optional<String>> SELECTED_NAME = new DocumentLocal<>(Optional::empty);

    private final ToolManager toolManager;
    private final ObjIntConsumer<EditorDocument> doubleClickHandler;

    /** Creates the tool. {@code doubleClickHandler} receives the document and the index of a double-clicked region. */
    public RegionTool(ToolManager toolManager, ObjIntConsumer<EditorDocument> doubleClickHandler) {
        this.toolManager = toolManager;
        this.doubleClickHandler = doubleClickHandler;
    }

    /** Returns the index of the region that was last pressed or created; -1 if there is none, or if its name is ambiguous. */
    public static int getSelectedIndex(EditorDocument document) {
        List<String> names =
                document.getSprite().regions().stream().map(Region::name).toList();
        return SELECTED_NAME
                .get(document)
                .filter(name -> names.indexOf(name) == names.lastIndexOf(name))
                .map(names::indexOf)
                .orElse(-1);
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState pointer) {
        if (pointer.button() == PointerState.Button.RIGHT) {
            return beginDrag(
                    document,
                    "Pivot",
                    pointer,
                    (snapshot, current) -> snapshot.sprite().withPivot(roundPosition(current)));
        }
        int frame = document.getSnapshot().frame();
        List<Region> regions = document.getSprite().regions();
        double radius = toolManager.getHandleRadius(document);
        // The smallest region has priority, so that one inside another can be reached.
        int index = IntStream.range(0, regions.size())
                .boxed()
                .filter(candidate -> !pointer.shift()
                        && isHit(
                                regions.get(candidate).getKeyAt(frame),
                                pointer,
                                radius,
                                document.getSprite().getBounds()))
                .min(Comparator.comparingLong(candidate ->
                        computeArea(regions.get(candidate).getKeyAt(frame).bounds())))
                .orElse(-1);
        selectRegion(document, index < 0 ? null : regions.get(index));
        if (index < 0) {
            return beginDrag(document, "New Region", pointer, (snapshot, current) -> {
                if (current.getPixel().equals(pointer.getPixel())) {
                    return snapshot.sprite();
                }
                Sprite sprite =
                        RegionOperations.addRegion(snapshot, Rect.fromCorners(pointer.getPixel(), current.getPixel()));
                selectRegion(document, sprite.regions().getLast());
                return sprite;
            });
        }
        if (pointer.clickCount() == 2) {
            doubleClickHandler.accept(document, index);
            return null;
        }
        Region.Key key = regions.get(index).getKeyAt(frame);
        RegionHandle handle = RegionHandle.find(key, pointer, radius).orElseThrow();
        return beginDrag(
                document,
                (pointer.ctrl() ? RegionHandle.Part.PIVOT : handle.part()).undoLabel,
                pointer,
                (snapshot, current) -> {
                    Point position = roundPosition(current);
                    Region.Key newKey = pointer.ctrl()
                            ? new Region.Key(
                                    frame,
                                    key.bounds(),
                                    key.center(),
                                    new Point(
                                            position.x() - key.bounds().x(),
                                            position.y() - key.bounds().y()))
                            : handle.applyDrag(key, (int) Math.round(current.x() - pointer.x()), (int)
                                    Math.round(current.y() - pointer.y()));
                    return newKey.equals(key)
                            ? snapshot.sprite()
                            : RegionOperations.createKeyEdit(index, newKey, RegionOperations.Scope.of(snapshot))
                                    .computeUnvalidated(snapshot)
                                    .snapshot()
                                    .sprite();
                });
    }

    /** A region that covers the canvas, as one that only holds a pivot does, lets a drag inside it create another. */
    private static boolean isHit(Region.Key key, PointerState pointer, double radius, Rect canvas) {
        boolean ignoresInterior = key.bounds().contains(canvas) && !pointer.ctrl() && pointer.clickCount() != 2;
        return RegionHandle.find(key, pointer, radius)
                .filter(handle -> !ignoresInterior || handle.part() != RegionHandle.Part.INTERIOR)
                .isPresent();
    }

    private static void selectRegion(EditorDocument document, @Nullable Region region) {
        SELECTED_NAME.set(document, Optional.ofNullable(region).map(Region::name));
    }

    private static long computeArea(Rect bounds) {
        return (long) bounds.width() * bounds.height();
    }

    private static Point roundPosition(PointerState pointer) {
        return new Point((int) Math.round(pointer.x()), (int) Math.round(pointer.y()));
    }

    private static Gesture beginDrag(
            EditorDocument document,
            String label,
            PointerState press,
            BiFunction<DocumentSnapshot, PointerState, Sprite> change) {
        EditTransaction transaction = document.beginTransaction(label);
        return GestureFactory.createTransactional(
                transaction,
                press,
                pointer -> transaction.update(change.apply(transaction.getBaseSnapshot(), pointer)));
    }
}
