package inkstack.editor.tools;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Moves the selected pixels or, with no selection, the cels of the timeline's range. Cels keep pixels that leave the
 * canvas.
 */
final class MoveTool implements Tool {
    private final ToolManager toolManager;

    MoveTool(ToolManager toolManager) {
        this.toolManager = toolManager;
    }

    /**
     * Returns the drag offset for content at {@code startBounds}: constrained to one axis with Shift, and snapped to
     * the grid if enabled.
     */
    static Point computeDragOffset(
            PointerSnapping snapping, Rect startBounds, PointerState press, PointerState pointer) {
        int dx = pointer.getPixel().x() - press.getPixel().x();
        int dy = pointer.getPixel().y() - press.getPixel().y();
        if (dx == 0 && dy == 0) {
            return Point.ORIGIN;
        }
        Point offset = snapping.snapPosition(new SubpixelPoint(startBounds.x() + dx, startBounds.y() + dy))
                .translate(-startBounds.x(), -startBounds.y());
        if (!pointer.shift()) {
            return offset;
        }
        return Math.abs(dx) >= Math.abs(dy) ? new Point(offset.x(), 0) : new Point(0, offset.y());
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {

        if (document.hasSelection()) {
            TransformHandle moveHandle = new TransformHandle(TransformHandle.Action.MOVE, 0, 0, press.getPosition());
            return toolManager
                    .getTransformer(document)
                    .beginDrag(
                            toolManager
                                    .getSelectionHandles(document)
                                    .findHandleAt(press)
                                    .orElse(moveHandle),
                            press);
        }
        boolean isOptionInverted =
                press.ctrl() && toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.MOVES);
        if (toolManager.getOptions().autoSelectsLayer.get() != isOptionInverted) {
            selectLayerAt(document, press.getPixel());
        }
        DocumentSnapshot snapshot = document.getSnapshot();
        List<TargetCel> targets = getMovableCels(snapshot);
        Cel firstCel = Objects.requireNonNull(snapshot.sprite()
                .getLayer(targets.getFirst().layerId())
                .getCel(targets.getFirst().frame()));
        Rect startBounds = firstCel.image().computeOpaqueBounds().translate(firstCel.x(), firstCel.y());
        EditTransaction transaction = document.beginTransaction("Move");
        return GestureFactory.createTransactional(transaction, press, pointer -> {
            Point offset = computeDragOffset(toolManager.getSnapping(document), startBounds, press, pointer);
            Sprite movedSprite = translateCels(transaction.getBaseSnapshot().sprite(), targets, offset);
            transaction.update(
                    transaction.acceptsStep(movedSprite)
                            ? movedSprite
                            : transaction.getBaseSnapshot().sprite());
            toolManager
                    .getEditor()
                    .getStatus()
                    .getHint()
                    .set("Moved by " + offset.x() + ", " + offset.y() + " · Shift keeps to one axis");
        });
    }

    private static Sprite translateCels(Sprite sprite, List<TargetCel> targets, Point offset) {
        Map<Integer, Set<Integer>> framesByLayer = targets.stream()
                .collect(Collectors.groupingBy(
                        TargetCel::layerId, Collectors.mapping(TargetCel::frame, Collectors.toSet())));
        return sprite.mapLayers(layer -> framesByLayer.containsKey(layer.id())
                ? layer.withCels(layer.cels()
                        .map(
                                framesByLayer.get(layer.id())::contains,
                                cel -> cel.withPosition(
                                        clampPosition(cel.x() + offset.x()), clampPosition(cel.y() + offset.y()))))
                : layer);
    }

    private static int clampPosition(int position) {
        return Math.clamp(position, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION);
    }

    private List<TargetCel> getMovableCels(DocumentSnapshot snapshot) {
        List<TargetCel> targets = TargetCel.ofRange(snapshot).stream()
                .filter(target -> {
                    Layer layer = snapshot.sprite().getLayer(target.layerId());
                    return layer.getCel(target.frame()) != null && !isPositionLocked(layer);
                })
                .toList();
        if (targets.isEmpty()) {
            throw new InvalidRequestException(
                    isPositionLocked(snapshot.getLayer())
                            ? "“" + snapshot.getLayer().name() + "” cannot be moved: select its pixels to move them"
                            : "There is nothing here to move");
        }
        return targets;
    }

    private static boolean isPositionLocked(Layer layer) {
        return layer.hasFlag(Layer.Flag.BACKGROUND) || layer.hasFlag(Layer.Flag.POSITION_LOCKED);
    }

    private static void selectLayerAt(EditorDocument document, Point pixel) {
        DocumentSnapshot snapshot = document.getSnapshot();
        LayerTree.flatten(SpriteStacks.getDisplayedLayers(snapshot.sprite(), snapshot.layerId())).stream()
                .filter(layer -> {
                    Cel cel = layer.getCel(snapshot.frame());
                    return cel != null
                            && cel.image().isOpaqueAt(pixel.x() - cel.x(), pixel.y() - cel.y())
                            && DocumentSnapshot.findNonEditableReason(snapshot.sprite(), layer.id())
                                    .isEmpty();
                })
                .reduce((_, upper) -> upper)
                .filter(layer -> !snapshot.range().contains(layer.id(), snapshot.frame()))
                .ifPresent(layer -> document.selectCel(layer.id(), snapshot.frame()));
    }
}
